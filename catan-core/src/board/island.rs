//! A printed island as data, and the base game's in each edition.

use super::{Harbor, Row, Tile, places::*, tiles_of};
use crate::{Corner, Edge, Resource::*};

/// One color's first and second settlement on the beginners' layout, each with its road.
pub(crate) type Start = [(Corner, Edge); 2];

/// An island as it comes in the box. The variable set-ups deal the same tiles and harbors anew.
#[derive(Debug)]
pub(crate) struct Island {
    pub(crate) rows: &'static [Row],
    /// Clockwise from the north-west.
    pub(crate) harbors: &'static [Harbor],
    /// The number tokens in the order of their letters.
    pub(crate) tokens: &'static [u8],
    /// The beginners' pieces, in the order of [`Color`](crate::Color).
    pub(crate) starts: &'static [Start],
}

impl Island {
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        tiles_of(self.rows)
    }
}

/// The beginners' layout with its harbors and starting pieces, and the tokens of the spiral
/// (BASE-17, BASE-18, BASE-19, BASE-25).
pub(crate) const BASE_ISLAND: Island = Island {
    rows: &[
        (-2, 0, "O10 W2 L9"),
        (-1, -1, "G12 B6 W4 B10"),
        (0, -2, "G9 L11 D L3 O8"),
        (1, -2, "L8 O3 G4 W5"),
        (2, -2, "B5 G6 W11"),
    ],
    harbors: &[
        Harbor::new(nw(0, -2), None),
        Harbor::new(ne(1, -2), Some(Grain)),
        Harbor::new(ne(2, -1), Some(Ore)),
        Harbor::new(w(3, 0), None),
        Harbor::new(nw(1, 2), Some(Wool)),
        Harbor::new(nw(-1, 3), None),
        Harbor::new(ne(-3, 3), None),
        Harbor::new(w(-2, 1), Some(Brick)),
        Harbor::new(w(-1, -1), Some(Lumber)),
    ],
    tokens: &[5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
    starts: &[
        [(n(0, 2), w(1, 1)), (n(-2, 2), ne(-2, 2))],
        [(n(1, 1), w(2, 0)), (n(-1, 0), nw(-1, 0))],
        [(s(2, -2), ne(1, -1)), (n(-1, 2), ne(-1, 2))],
        [(n(0, -1), ne(0, -1)), (n(-2, 1), ne(-2, 1))],
    ],
};

/// The 6th edition's fixed set-up, which takes the place of the beginners' layout (SIX-4, SIX-5).
pub(crate) const SIXTH_EDITION_ISLAND: Island = Island {
    rows: &[
        (-2, 0, "D G8 W11"),
        (-1, -1, "B6 W3 L4 O9"),
        (0, -2, "L10 G5 B12 L11 W5"),
        (1, -2, "G2 B9 O4 L8"),
        (2, -2, "O6 G3 W10"),
    ],
    harbors: &[
        Harbor::new(nw(0, -2), None),
        Harbor::new(nw(2, -2), Some(Wool)),
        Harbor::new(ne(2, -1), None),
        Harbor::new(w(3, 0), None),
        Harbor::new(w(1, 2), Some(Brick)),
        Harbor::new(nw(-1, 3), Some(Lumber)),
        Harbor::new(ne(-3, 3), None),
        Harbor::new(w(-2, 1), Some(Grain)),
        Harbor::new(w(-1, -1), Some(Ore)),
    ],
    tokens: BASE_ISLAND.tokens,
    starts: &[
        [(n(1, 1), nw(1, 1)), (n(-1, 2), nw(-1, 2))],
        [(n(0, 2), nw(0, 2)), (n(-1, 1), nw(-1, 1))],
        [(n(1, 0), w(2, -1)), (n(-1, 0), nw(-1, 0))],
        [(n(-2, 2), nw(-2, 2)), (n(1, -1), nw(1, -1))],
    ],
};
