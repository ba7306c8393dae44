//! The island for 5 and 6 players.

use crate::{
    Resource::*,
    board::{Harbor, Island, places::*},
};

/// The beginners' layout with its harbors and starting pieces, and the tokens of the spiral
/// (FIVE-10, FIVE-13, FIVE-18, FIVE-19).
#[rustfmt::skip]
pub(super) const LARGE_ISLAND: Island = Island {
    rows: &[
        (-3, 0, "B10 W6 D"),
        (-2, -1, "B6 G2 O9 B11"),
        (-1, -2, "L3 O11 L5 G10 W4"),
        (0, -3, "D W5 G4 O6 W3 G8"),
        (1, -3, "L12 O10 W2 B4 L11"),
        (2, -3, "L8 G3 L9 G5"),
        (3, -3, "B9 W12 O8"),
    ],
    harbors: &[
        Harbor::new(nw(0, -3), None),
        Harbor::new(ne(1, -3), Some(Wool)),
        Harbor::new(ne(2, -2), None),
        Harbor::new(w(3, 0), None),
        Harbor::new(nw(1, 2), Some(Brick)),
        Harbor::new(w(0, 3), Some(Wool)),
        Harbor::new(nw(-2, 4), Some(Lumber)),
        Harbor::new(ne(-4, 4), None),
        Harbor::new(w(-3, 2), Some(Grain)),
        Harbor::new(ne(-4, 1), None),
        Harbor::new(w(-2, -1), Some(Ore)),
    ],
    tokens: &[2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6],
    starts: &[
        [(s(2, 0), ne(1, 1)), (n(0, 1), w(1, 0))],
        [(n(2, -1), nw(2, -1)), (n(0, 0), w(1, -1))],
        [(s(-3, 2), nw(-3, 3)), (n(-1, 1), nw(-1, 1))],
        [(n(-2, -1), ne(-2, -1)), (n(-2, 1), nw(-2, 1))],
        [(s(1, -4), w(1, -3)), (n(-1, 0), w(0, -1))],
        [(s(0, 2), ne(-1, 3)), (n(-1, 2), ne(-1, 2))],
    ],
};
