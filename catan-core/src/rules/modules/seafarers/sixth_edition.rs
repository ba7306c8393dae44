//! The boards that the 6th edition prints otherwise (SIX-21 to SIX-27).

use super::boards::*;
use crate::{
    Board,
    HarborKind::*,
    board::{Pirate, RobberStart, Stacks, places::*},
};

/// A scenario's boards for up to 3 players, for 4 and for more, given those of the 5th edition.
pub(super) fn reprint(board: Board, [three, four, large]: [Printed; 3]) -> [Printed; 3] {
    let pirate_on_frame = |printed| Printed { pirate: Pirate::Frame, ..printed };
    let pirate_in_west = |printed, q| Printed { pirate: Pirate::At(hex(q, 0)), ..printed };
    match board {
        Board::NewShores => [three, NEW_SHORES, Printed { robber: RobberStart::Desert, ..large }],
        Board::FourIslands => [
            pirate_on_frame(three),
            pirate_on_frame(four),
            Printed { robber: RobberStart::At(hex(-2, -3)), ..large },
        ],
        Board::FogIslands => [pirate_on_frame(three), pirate_on_frame(four), LARGE_FOG_ISLANDS],
        Board::ThroughTheDesert => [pirate_on_frame(SMALL_DESERT), pirate_on_frame(four), large],
        Board::NewWorld => {
            [pirate_in_west(three, -3), pirate_in_west(four, -3), pirate_in_west(large, -5)]
        }
        _ => [three, four, large],
    }
}

/// The board for 4 has other harbors, which are not shuffled (SIX-23).
#[rustfmt::skip]
const NEW_SHORES: Printed = Printed {
    harbors: &[
        (w(-1, -1), Generic), (nw(1, -1), Ore), (ne(1, 0), Generic), (nw(1, 2), Grain),
        (w(0, 3), Generic), (ne(-3, 4), Lumber), (w(-3, 3), Generic), (ne(-4, 2), Brick),
        (nw(-3, 1), Wool),
    ],
    has_fixed_harbors: true,
    ..NEW_SHORES_4
};

/// The board for 3 has a 12 on its north-eastern pasture (SIX-26).
#[rustfmt::skip]
const SMALL_DESERT: Printed = Printed {
    rows: &[
        (-3,  0, "      $4  D   ~   O8"),
        (-2, -1, "    L3  D   L4  ~   W12"),
        (-1, -2, "  G6  D   B5  W6  ~   ~"),
        ( 0, -3, "~   ~   O3  L10 ~   $5  ~"),
        ( 1, -3, "  L11 B6  G2  B9  ~   ~"),
        ( 2, -3, "    O10 G9  L8  ~   G9"),
        ( 3, -3, "      W8  W4  ~   O5"),
    ],
    ..THROUGH_THE_DESERT_3
};

/// For 5 and 6 players the fog lies between two islands (SIX-27).
#[rustfmt::skip]
const LARGE_FOG_ISLANDS: Printed = Printed {
    rows: &[
        (-3, -2, "      L10 ~   ?   ?   ~   L9  G2"),
        (-2, -3, "    W6  ~   ?   ?   ?   ~   G5  O12"),
        (-1, -4, "  G12 B4  ~   ?   ?   ?   ~   W4  B8"),
        ( 0, -5, "~   O11 W5  ~   ?   ?   ~   L6  W3  ~"),
        ( 1, -5, "  G6  L3  ~   ?   ?   ?   ~   O9  G4"),
        ( 2, -5, "    B9  W8  ~   ?   ?   ?   ~   B10"),
        ( 3, -5, "      B11 O10 ~   ?   ?   ~   L8"),
    ],
    harbors: &[
        (nw(-3, -2), Generic), (w(-2, -1), Wool), (w(-4, 0), Ore), (w(-5, 2), Generic),
        (ne(-4, 3), Generic), (ne(3, -3), Lumber), (ne(2, -1), Wool), (ne(4, -1), Generic),
        (ne(3, 1), Brick), (nw(3, 2), Grain), (w(2, 2), Generic),
    ],
    has_fixed_harbors: true,
    start: &[hex(-2, -3), hex(3, -3)],
    robber: RobberStart::At(hex(-4, -1)),
    pirate: Pirate::Frame,
};

/// What lies under that fog: hills, forest, pasture, fields, mountains, desert, sea and gold, and
/// the count of each number.
pub(super) const LARGE_FOG: Stacks =
    Stacks { terrains: [2, 2, 2, 2, 3, 1, 3, 3], numbers: [0, 0, 2, 2, 1, 2, 1, 0, 1, 1, 1, 2, 1] };
