//! Seats, places, cards and numbers as C holds them.

use catan_core::{
    Cards, Corner, Edge, Hex, Place, Point, Resource, Seat, Seats, Side, limits::MAX_PLAYERS,
};

use crate::status::{Fault, Result};

/// No seat, set of seats or word. As a viewer, a spectator.
pub const CATAN_NONE: u8 = 255;
/// No number.
pub const CATAN_NO_VALUE: i32 = -2147483647 - 1;
/// The most players in a game.
pub const CATAN_MAX_PLAYERS: u8 = 6;
const _: () = assert!(CATAN_MAX_PLAYERS == MAX_PLAYERS);

/// No place.
pub const CATAN_PLACE_NONE: u8 = 0;
/// A hex.
pub const CATAN_PLACE_HEX: u8 = 1;
/// A corner of a hex.
pub const CATAN_PLACE_CORNER: u8 = 2;
/// An edge of a hex.
pub const CATAN_PLACE_EDGE: u8 = 3;

/// A hex, a corner or an edge. The library names a corner by N or S and an edge by NE, NW or W,
/// and accepts their other names.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct catan_place {
    /// One of CATAN_PLACE_*.
    pub kind: u8,
    /// The hex's place in its row, growing to the east.
    pub q: i8,
    /// The hex's row, growing to the south-east.
    pub r: i8,
    /// For a corner a CATAN_POINT_*, for an edge a CATAN_SIDE_*, and otherwise 0.
    pub part: u8,
}

/// A number of each resource.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct catan_cards {
    /// Indexed by CATAN_RESOURCE_*. The rest are 0.
    pub count: [u8; 16],
}

/// A value that has a C form.
pub(crate) trait Flat: Sized {
    type C: Copy + PartialEq + std::fmt::Debug;
    /// What stands for `None`.
    const NONE: Self::C;
    /// What it is, for an error's message.
    const WHAT: &str;

    fn flatten(self) -> Self::C;
    fn read(flat: Self::C) -> Option<Self>;

    /// Reads what C calls `name`.
    fn checked(flat: Self::C, name: impl std::fmt::Display) -> Result<Self> {
        Self::read(flat).ok_or_else(|| {
            Fault::out_of_range(format_args!("`{name}` must be {}, not {flat:?}", Self::WHAT))
        })
    }
}

/// Implements [`Flat`] from its parts, in the trait's order.
macro_rules! flat {
    ($type:ty => $c:ty, $none:expr, $what:literal, |$value:ident| $flatten:expr, |$flat:ident| $read:expr) => {
        impl Flat for $type {
            type C = $c;
            const NONE: $c = $none;
            const WHAT: &str = $what;

            #[inline(always)]
            fn flatten(self) -> $c {
                let $value = self;
                $flatten
            }

            #[inline(always)]
            fn read($flat: $c) -> Option<Self> {
                $read
            }
        }
    };
}

const NOWHERE: catan_place = catan_place { kind: CATAN_PLACE_NONE, q: 0, r: 0, part: 0 };

#[inline(always)]
fn place(kind: u8, hex: Hex, part: u8) -> catan_place {
    catan_place { kind, q: hex.q(), r: hex.r(), part }
}

flat!(bool => i32, CATAN_NO_VALUE, "0 or 1",
    |flag| flag.into(),
    |flat| matches!(flat, 0 | 1).then_some(flat == 1));
flat!(u8 => i32, CATAN_NO_VALUE, "0 to 255",
    |number| number.into(),
    |flat| flat.try_into().ok());
flat!(i32 => i32, CATAN_NO_VALUE, "a number",
    |number| number,
    |flat| (flat != CATAN_NO_VALUE).then_some(flat));
flat!([u8; 2] => [u8; 2], [CATAN_NONE; 2], "two dice",
    |dice| dice,
    |flat| Some(flat));
flat!(Seat => u8, CATAN_NONE, "a seat",
    |seat| seat.index() as u8,
    |flat| (flat != CATAN_NONE).then_some(Seat::new(flat)));
flat!(Seats => u8, CATAN_NONE, "a bit for each seat",
    |seats| seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.index()),
    |flat| (flat >> MAX_PLAYERS == 0)
        .then(|| (0..MAX_PLAYERS).filter(|seat| flat >> seat & 1 == 1).map(Seat::new).collect()));
flat!(Hex => catan_place, NOWHERE, "a hex",
    |hex| place(CATAN_PLACE_HEX, hex, 0),
    |flat| (flat.kind == CATAN_PLACE_HEX && flat.part == 0).then_some(Hex::new(flat.q, flat.r)));
flat!(Corner => catan_place, NOWHERE, "a corner",
    |corner| place(CATAN_PLACE_CORNER, corner.hex(), corner.point() as u8),
    |flat| Point::from_number(flat.part)
        .filter(|_| flat.kind == CATAN_PLACE_CORNER)
        .map(|point| Corner::new(flat.q, flat.r, point)));
flat!(Edge => catan_place, NOWHERE, "an edge",
    |edge| place(CATAN_PLACE_EDGE, edge.hex(), edge.side() as u8),
    |flat| Side::from_number(flat.part)
        .filter(|_| flat.kind == CATAN_PLACE_EDGE)
        .map(|side| Edge::new(flat.q, flat.r, side)));
flat!(Place => catan_place, NOWHERE, "a hex, a corner or an edge",
|place| match place {
    Place::Hex(hex) => hex.flatten(),
    Place::Corner(corner) => corner.flatten(),
    Place::Edge(edge) => edge.flatten(),
},
|flat| match flat.kind {
    CATAN_PLACE_HEX => Flat::read(flat).map(Place::Hex),
    CATAN_PLACE_CORNER => Flat::read(flat).map(Place::Corner),
    _ => Flat::read(flat).map(Place::Edge),
});
flat!(Cards => catan_cards, catan_cards { count: [CATAN_NONE; 16] }, "counts of resources",
|cards| {
    let mut count = [0; 16];
    Resource::ALL.iter().for_each(|&kind| count[kind as usize] = cards[kind]);
    catan_cards { count }
},
|flat| {
    let add = |cards: Cards, &kind| cards.with(kind, flat.count[kind as usize]);
    let cards = Resource::ALL.iter().fold(Cards::NONE, add);
    flat.count[Resource::ALL.len()..].iter().all(|&count| count == 0).then_some(cards)
});

impl<T: Flat> Flat for Option<T> {
    type C = T::C;
    const NONE: T::C = T::NONE;
    const WHAT: &str = T::WHAT;

    #[inline(always)]
    fn flatten(self) -> T::C {
        self.map_or(T::NONE, T::flatten)
    }

    #[inline(always)]
    fn read(flat: T::C) -> Option<Self> {
        if flat == T::NONE { Some(None) } else { T::read(flat).map(Some) }
    }
}

/// Reads a parameter that is a seat, or as an `Option` perhaps CATAN_NONE. Parameters are wider
/// than members, so that C does not wrap a wrong number into a right one.
pub(crate) fn read_seat<T: Flat<C = u8>>(seat: u32) -> Result<T> {
    let found = u8::try_from(seat).ok().and_then(T::read);
    found.ok_or_else(|| Fault::out_of_range(format_args!("{seat} is not a seat")))
}
