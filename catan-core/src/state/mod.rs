//! A game as plain data. No rule lives here.

mod agenda;
mod offer;
mod ruleset;
mod turn;

pub(crate) use agenda::{Agenda, Frame, Pending};
pub(crate) use offer::{Offer, Terms};
pub(crate) use ruleset::{NO_AWARD, Placement, RULES_REVISION, Ruleset, Shared, Supply};
pub(crate) use turn::{Phase, Rights, Turn};

use crate::{
    Chance, Seat, Seats,
    board::{Layout, Topology},
    cards::{Developments, Hand},
    config::Options,
    geometry::{CornerId, CornerSet, EdgeId, EdgeSet, HexId, HexSet, Id, Width},
    random::{Random, Stream},
    rules::ModuleStates,
    seat::BySeat,
};

/// Declares a struct whose `clone_from` goes field by field, and so keeps what is allocated.
macro_rules! cloned_in_place {
    ($(#[$meta:meta])* pub(crate) struct $name:ident<W: Width> {
        $($(#[$field_meta:meta])* pub(crate) $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        pub(crate) struct $name<W: Width> {
            $($(#[$field_meta])* pub(crate) $field: $type,)*
        }

        impl<W: Width> $name<W> {
            /// The name of the first field in which the two differ.
            pub(crate) fn first_difference(&self, other: &Self) -> Option<&'static str> {
                $(if self.$field != other.$field {
                    return Some(stringify!($field));
                })*
                None
            }
        }

        impl<W: Width> PartialEq for $name<W> {
            fn eq(&self, other: &Self) -> bool {
                self.first_difference(other).is_none()
            }
        }

        impl<W: Width> Clone for $name<W> {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone(),)* }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}

cloned_in_place! {
    /// All of a game. The fields marked *derived* follow from the others: the rules keep them up
    /// as they go, and `rules::derive` works them out afresh.
    #[derive(Eq, Hash)]
    #[allow(clippy::derived_hash_with_manual_eq)] // It compares every field, as a derived one would.
    pub(crate) struct State<W: Width> {
        pub(crate) rules: Shared,
        pub(crate) layout: Layout<W>,
        pub(crate) seats: BySeat<SeatState<W>>,
        pub(crate) settlements: CornerSet<W>,
        pub(crate) cities: CornerSet<W>,
        /// Derived: everybody's `corner_pieces`.
        pub(crate) occupied: CornerSet<W>,
        /// Derived: where no settlement may go. That is at least each building and its neighbors.
        pub(crate) closed_corners: CornerSet<W>,
        /// Derived: where no road may go. That is at least each road.
        pub(crate) closed_edges: EdgeSet<W>,
        /// Derived.
        pub(crate) claims: W::PerHex<Claims>,
        /// Derived: the hexes that a module has stopped from producing.
        pub(crate) barren: HexSet<W>,
        pub(crate) robber: Option<HexId>,
        pub(crate) bank: Hand,
        /// Only the counts: a draw is random, so there is no hidden order to leak.
        pub(crate) deck: Developments,
        pub(crate) longest_road: Option<Seat>,
        pub(crate) largest_army: Option<Seat>,
        /// Derived: the points with which each player wins.
        pub(crate) targets: BySeat<u8>,
        pub(crate) winner: Option<Seat>,
        pub(crate) resigned: Seats,
        pub(crate) turn: Turn,
        /// Blank outside [`Phase::Offer`].
        pub(crate) offer: Offer,
        pub(crate) agenda: Agenda,
        pub(crate) chance: Chance,
        pub(crate) generators: Generators,
        /// How many actions have been applied.
        pub(crate) step: u32,
        pub(crate) revealed: Revealed,
        pub(crate) modules: ModuleStates<W>,
    }
}

/// What one color has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SeatState<W: Width> {
    /// The corners that hold one of its pieces, and so stop other colors' roads.
    pub(crate) corner_pieces: CornerSet<W>,
    pub(crate) roads: EdgeSet<W>,
    /// Derived: both ends of each road.
    pub(crate) road_ends: CornerSet<W>,
    pub(crate) hand: Hand,
    /// Unplayed cards, those bought this turn included.
    pub(crate) developments: Developments,
    pub(crate) knights_played: u8,
    /// Derived: the best rate at the bank for each kind.
    pub(crate) rates: Hand,
    /// Derived: whether 3:1 is open, even where a better rate is.
    pub(crate) has_generic_harbor: bool,
    /// Derived.
    pub(crate) supply: Supply,
    /// Derived.
    pub(crate) road_length: u8,
    /// Derived: all but victory point cards.
    pub(crate) points: i16,
}

/// How many cards one hex owes each player when it produces, in four bits a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Claims(u32);

impl Claims {
    #[inline]
    pub(crate) fn of(self, seat: Seat) -> u8 {
        (self.0 >> (4 * seat.0) & 0xf) as u8
    }

    /// Who is owed anything.
    #[inline]
    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> {
        // A count is at most 7, so adding 7 sets its top bit unless it is 0.
        let mut tops = (self.0 + 0x77_7777) & 0x88_8888;
        core::iter::from_fn(move || {
            let seat = (tops != 0).then(|| Seat(tops.trailing_zeros() as u8 / 4));
            tops &= tops.wrapping_sub(1);
            seat
        })
    }

    /// Claims of every one of `seats`. The counts mean nothing.
    #[inline]
    pub(crate) fn of_all(seats: Seats) -> Self {
        Self(seats.into_iter().map(|seat| 0xf << (4 * seat.0)).sum())
    }

    /// Whether the seats of [`of_all`](Self::of_all) have any of these.
    #[inline]
    pub(crate) fn meets(self, all: Self) -> bool {
        self.0 & all.0 != 0
    }

    /// Claims of every seat that has one in either. The counts mean nothing.
    #[inline]
    pub(crate) fn merge(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn raise(&mut self, seat: Seat) {
        self.0 += 1 << (4 * seat.0);
    }

    pub(crate) fn lower(&mut self, seat: Seat) {
        self.0 -= 1 << (4 * seat.0);
    }
}

/// Whether the step under way, and the one before it, have shown anybody something new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Revealed {
    pub(crate) now: bool,
    pub(crate) last: bool,
}

/// Where chance comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Generators {
    /// For production alone, so that a seed's n-th roll is the same whatever is played.
    pub(crate) rolls: Random,
    pub(crate) draws: Random,
}

impl Generators {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rolls: Random::new(seed, Stream::Rolls), draws: Random::new(seed, Stream::Draws) }
    }
}

impl<W: Width> State<W> {
    /// A table with a board and nothing on it. The derived fields are not yet filled in.
    pub(crate) fn new(rules: Shared, layout: Layout<W>) -> Self {
        Self {
            layout,
            seats: BySeat::default(),
            settlements: CornerSet::<W>::new(),
            cities: CornerSet::<W>::new(),
            occupied: CornerSet::<W>::new(),
            closed_corners: CornerSet::<W>::new(),
            closed_edges: EdgeSet::<W>::new(),
            claims: W::per_hex(rules.topology.hexes().len()),
            barren: HexSet::<W>::new(),
            robber: None,
            bank: rules.bank,
            deck: rules.deck,
            longest_road: None,
            largest_army: None,
            targets: BySeat::default(),
            winner: None,
            resigned: Seats::NONE,
            turn: Turn::default(),
            offer: Offer::default(),
            agenda: Agenda::default(),
            chance: Chance::Seeded,
            generators: Generators::default(),
            step: 0,
            revealed: Revealed::default(),
            modules: ModuleStates::new(&rules),
            rules,
        }
    }

    #[inline]
    pub(crate) fn topology(&self) -> &Topology {
        &self.rules.topology
    }

    #[inline]
    pub(crate) fn options(&self) -> &Options {
        &self.rules.config.options
    }

    #[inline]
    pub(crate) fn settlements_of(&self, seat: Seat) -> CornerSet<W> {
        &self.seats[seat].corner_pieces & &self.settlements
    }

    #[inline]
    pub(crate) fn cities_of(&self, seat: Seat) -> CornerSet<W> {
        &self.seats[seat].corner_pieces & &self.cities
    }

    #[inline]
    pub(crate) fn buildings(&self) -> CornerSet<W> {
        &self.settlements | &self.cities
    }

    #[inline]
    pub(crate) fn buildings_of(&self, seat: Seat) -> CornerSet<W> {
        self.buildings() & &self.seats[seat].corner_pieces
    }

    /// The corners that `seat`'s roads may reach but not pass.
    #[inline]
    pub(crate) fn blockers(&self, seat: Seat) -> CornerSet<W> {
        &self.occupied - &self.seats[seat].corner_pieces
    }

    /// Whose piece stands on `corner`.
    #[inline]
    pub(crate) fn owner_at(&self, corner: CornerId) -> Option<Seat> {
        self.seats.seats_with(|owner| owner.corner_pieces.contains(corner)).into_iter().next()
    }

    /// Whose road lies on `edge`.
    #[inline]
    pub(crate) fn road_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.rules.owners.into_iter().find(|&seat| self.seats[seat].roads.contains(edge))
    }

    #[inline]
    pub(crate) fn opponents(&self, seat: Seat) -> Seats {
        self.rules.players.without(seat)
    }

    /// 1 for a settlement, 2 for a city, else 0.
    pub(crate) fn weight(&self, corner: CornerId) -> u8 {
        u8::from(self.settlements.contains(corner)) + 2 * u8::from(self.cities.contains(corner))
    }

    #[inline]
    pub(crate) fn claims(&self, hex: HexId) -> Claims {
        self.claims.as_ref()[hex.index()]
    }
}
