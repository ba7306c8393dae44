//! What the module keeps of a game, and of a board.

use alloc::{boxed::Box, vec::Vec};
use core::ops::{Deref, DerefMut};

use tinyvec::ArrayVec;

use super::boards::Scenario;
use crate::{
    Freight, ShipNumber,
    geometry::{Id, Large},
    rules::prelude::*,
};

/// A set of hexes. Every board has fewer than 128, so these never allocate, whatever the width.
pub(super) type Hexes = HexSet<Large>;

/// Each player's pieces (EXP-3).
pub(super) const HARBOR_SETTLEMENTS: usize = 4;
pub(super) const SETTLERS: u8 = 2;
pub(super) const CREWS: usize = 9;

/// The number of an edge that not even the widest board has. It is never a sea route.
pub(super) const OFF_BOARD: usize = 326;

#[derive(Debug, Default)]
pub(crate) struct Params {
    pub(super) scenario: &'static Scenario,
    /// By edge.
    pub(super) surroundings: Vec<Surroundings>,
    /// The hexes that the pirate stays off, even though they are water.
    pub(super) barred_to_pirate: Hexes,
}

/// What a ship on one edge has around it (EXP-9).
#[derive(Debug)]
pub(super) struct Surroundings {
    /// The edges that share a corner with it. On the frame, [`OFF_BOARD`] makes up the number.
    pub(super) next: [(EdgeId, Edge); 4],
    pub(super) sides: Hexes,
    /// The hexes at either end.
    pub(super) touched: Hexes,
    pub(super) is_on_frame: bool,
    /// Whether one of its ends is a dock of the Council.
    pub(super) is_at_dock: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ship {
    pub(super) edge: EdgeId,
    pub(super) freight: Freight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct HarborSettlement {
    pub(super) corner: CornerId,
    pub(super) freight: Freight,
}

/// One color's pieces on the board, and its spaces on the tracks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Fleet {
    pub(super) ships: [Option<Ship>; 3],
    /// Sorted by corner. To the base rules each is a settlement.
    pub(super) harbors: ArrayVec<[HarborSettlement; HARBOR_SETTLEMENTS]>,
    /// The hex of each crew that is ashore, sorted.
    pub(super) crews: ArrayVec<[HexId; CREWS]>,
    /// By mission.
    pub(super) spaces: [u8; 3],
    /// Derived: all its freight, as [`Freight::counts`] has it.
    pub(super) stowed: u16,
}

/// What lasts for one ship's movement phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Voyage {
    pub(super) points: u8,
    pub(super) has_sailed: bool,
    pub(super) is_finished: bool,
    pub(super) wool_paid: bool,
    pub(super) tribute_paid: bool,
    pub(super) has_chased: bool,
}

/// What lasts for one movement phase, and for the settling of its lairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Movement {
    pub(super) voyages: [Voyage; 3],
    pub(super) has_fished: bool,
    pub(super) transfers: u8,
    /// Who can still be the hero of the lair that is being settled, and what each has rolled.
    pub(super) rivals: Seats,
    pub(super) faces: BySeat<u8>,
}

/// What follows from the board and the pieces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Derived {
    pub(super) water: Hexes,
    pub(super) fog: Hexes,
    pub(super) farms: Hexes,
    /// The gold fields that have a lair, and those that no longer do.
    pub(super) lairs: Hexes,
    pub(super) gold_fields: Hexes,
    /// The fish hauls in all holds and basins.
    pub(super) hauls_stowed: u8,
    /// By edge: how many ships lie there, or [`NO_ROUTE`].
    pub(super) routes: [u8; OFF_BOARD + 1],
    /// By edge: the owner of the harbor settlement at an end, and what its basin holds. The distance
    /// rule allows only one.
    pub(super) basins: [Option<(Seat, Freight)>; OFF_BOARD + 1],
}

/// What an edge with no water beside it has in place of a count of ships.
pub(super) const NO_ROUTE: u8 = 128;

impl Default for Derived {
    fn default() -> Self {
        let none = Hexes::new();
        Self {
            water: none,
            fog: none,
            farms: none,
            lairs: none,
            gold_fields: none,
            hauls_stowed: 0,
            routes: [NO_ROUTE; OFF_BOARD + 1],
            basins: [None; OFF_BOARD + 1],
        }
    }
}

/// The face-down hexes and tokens are not in here: they are what the board does not show, and each
/// is drawn when it is turned up. So there is no hidden order to leak (EXP-18).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Explorers {
    pub(super) fleets: BySeat<Fleet>,
    pub(super) pirate: Option<(Seat, HexId)>,
    /// The shoal that shows each face of the die, from 1 on.
    pub(super) shoals: [Option<HexId>; 6],
    pub(super) hauls: Hexes,
    /// The lairs that have their third crew and are not yet settled, in the order of capture.
    pub(super) captured: ArrayVec<[HexId; 8]>,
    /// Who holds each mission's bonus.
    pub(super) leaders: [Option<Seat>; 3],
    pub(super) fast_gold_used: u8,
    pub(super) movement: Movement,
    pub(super) derived: Derived,
}

/// The state in a box of its own, so that the games of other modules do not copy it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Boxed(Option<Box<Explorers>>);

impl Boxed {
    /// A game's first derivation calls this, before anything else reads the state.
    pub(super) fn allocate(&mut self) {
        self.0.get_or_insert_default();
    }
}

impl Deref for Boxed {
    type Target = Explorers;

    #[inline]
    fn deref(&self) -> &Explorers {
        self.0.as_ref().expect("every game is derived before it is read")
    }
}

impl DerefMut for Boxed {
    #[inline]
    fn deref_mut(&mut self) -> &mut Explorers {
        self.0.as_mut().expect("every game is derived before it is played")
    }
}

impl Fleet {
    /// The ships that are on the board.
    #[inline]
    pub(super) fn afloat(&self) -> impl Iterator<Item = (ShipNumber, Ship)> {
        ShipNumber::ALL.iter().filter_map(|&number| Some((number, self.ships[number as usize]?)))
    }

    #[inline]
    pub(super) fn harbor_on(&self, corner: CornerId) -> Option<HarborSettlement> {
        self.harbors.iter().copied().find(|harbor| harbor.corner == corner)
    }

    #[inline]
    pub(super) fn crews_on(&self, hex: HexId) -> u8 {
        self.crews.iter().filter(|&&other| other == hex).count() as u8
    }
}

#[inline]
pub(super) fn scenario(rules: &Ruleset) -> &'static Scenario {
    rules.params.explorers.scenario
}

#[inline]
pub(super) fn surroundings(rules: &Ruleset, edge: EdgeId) -> &Surroundings {
    &rules.params.explorers.surroundings[edge.index()]
}

/// The pieces of the seat on turn.
#[inline]
pub(super) fn own_fleet<W: Width>(state: &State<W>) -> &Fleet {
    &state.modules.explorers.fleets[state.turn.seat]
}
