//! A printed island as data, and the base game's.

use super::{Harbor, Terrain, Tile};
use crate::{Corner, Edge, Hex, Point, Resource, Side};

/// One row of the beginners' layout: `r`, the first `q`, and the hexes from west to east, with 0
/// for no number.
pub(crate) type Row = (i8, i8, &'static [(Terrain, u8)]);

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
        self.rows.iter().flat_map(|&(r, first, row)| {
            row.iter().zip(first..).map(move |(&(terrain, number), q)| {
                Tile::new(Hex::new(q, r), terrain, (number != 0).then_some(number))
            })
        })
    }
}

/// BASE-17, BASE-18, BASE-19 and BASE-25.
pub(crate) const BASE_ISLAND: Island = {
    use Side::{NE, NW, W};
    use {Point::*, Resource::*, Terrain::*};
    Island {
        rows: &[
            (-2, 0, &[(Mountains, 10), (Pasture, 2), (Forest, 9)]),
            (-1, -1, &[(Fields, 12), (Hills, 6), (Pasture, 4), (Hills, 10)]),
            (0, -2, &[(Fields, 9), (Forest, 11), (Desert, 0), (Forest, 3), (Mountains, 8)]),
            (1, -2, &[(Forest, 8), (Mountains, 3), (Fields, 4), (Pasture, 5)]),
            (2, -2, &[(Hills, 5), (Fields, 6), (Pasture, 11)]),
        ],
        harbors: &[
            Harbor::new(Edge::new(0, -2, NW), None),
            Harbor::new(Edge::new(1, -2, NE), Some(Grain)),
            Harbor::new(Edge::new(2, -1, NE), Some(Ore)),
            Harbor::new(Edge::new(3, 0, W), None),
            Harbor::new(Edge::new(1, 2, NW), Some(Wool)),
            Harbor::new(Edge::new(-1, 3, NW), None),
            Harbor::new(Edge::new(-3, 3, NE), None),
            Harbor::new(Edge::new(-2, 1, W), Some(Brick)),
            Harbor::new(Edge::new(-1, -1, W), Some(Lumber)),
        ],
        tokens: &[5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
        starts: &[
            [
                (Corner::new(0, 2, N), Edge::new(1, 1, W)),
                (Corner::new(-2, 2, N), Edge::new(-2, 2, NE)),
            ],
            [
                (Corner::new(1, 1, N), Edge::new(2, 0, W)),
                (Corner::new(-1, 0, N), Edge::new(-1, 0, NW)),
            ],
            [
                (Corner::new(2, -2, S), Edge::new(1, -1, NE)),
                (Corner::new(-1, 2, N), Edge::new(-1, 2, NE)),
            ],
            [
                (Corner::new(0, -1, N), Edge::new(0, -1, NE)),
                (Corner::new(-2, 1, N), Edge::new(-2, 1, NE)),
            ],
        ],
    }
};
