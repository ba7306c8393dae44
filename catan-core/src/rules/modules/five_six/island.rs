use crate::{
    Corner, Edge,
    Point::{N, S},
    Resource::*,
    Side::{NE, NW, W},
    Terrain::*,
    board::{Harbor, Island},
};

/// FIVE-10, FIVE-13, FIVE-18 and FIVE-19.
#[rustfmt::skip]
pub(super) const LARGE_ISLAND: Island = Island {
    rows: &[
        (-3, 0, &[(Hills, 10), (Pasture, 6), (Desert, 0)]),
        (-2, -1, &[(Hills, 6), (Fields, 2), (Mountains, 9), (Hills, 11)]),
        (-1, -2, &[(Forest, 3), (Mountains, 11), (Forest, 5), (Fields, 10), (Pasture, 4)]),
        (0, -3, &[(Desert, 0), (Pasture, 5), (Fields, 4), (Mountains, 6), (Pasture, 3), (Fields, 8)]),
        (1, -3, &[(Forest, 12), (Mountains, 10), (Pasture, 2), (Hills, 4), (Forest, 11)]),
        (2, -3, &[(Forest, 8), (Fields, 3), (Forest, 9), (Fields, 5)]),
        (3, -3, &[(Hills, 9), (Pasture, 12), (Mountains, 8)]),
    ],
    harbors: &[
        Harbor::new(Edge::new(0, -3, NW), None),
        Harbor::new(Edge::new(1, -3, NE), Some(Wool)),
        Harbor::new(Edge::new(2, -2, NE), None),
        Harbor::new(Edge::new(3, 0, W), None),
        Harbor::new(Edge::new(1, 2, NW), Some(Brick)),
        Harbor::new(Edge::new(0, 3, W), Some(Wool)),
        Harbor::new(Edge::new(-2, 4, NW), Some(Lumber)),
        Harbor::new(Edge::new(-4, 4, NE), None),
        Harbor::new(Edge::new(-3, 2, W), Some(Grain)),
        Harbor::new(Edge::new(-4, 1, NE), None),
        Harbor::new(Edge::new(-2, -1, W), Some(Ore)),
    ],
    tokens: &[2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6],
    starts: &[
        [(Corner::new(2, 0, S), Edge::new(1, 1, NE)), (Corner::new(0, 1, N), Edge::new(1, 0, W))],
        [(Corner::new(2, -1, N), Edge::new(2, -1, NW)), (Corner::new(0, 0, N), Edge::new(1, -1, W))],
        [(Corner::new(-3, 2, S), Edge::new(-3, 3, NW)), (Corner::new(-1, 1, N), Edge::new(-1, 1, NW))],
        [(Corner::new(-2, -1, N), Edge::new(-2, -1, NE)), (Corner::new(-2, 1, N), Edge::new(-2, 1, NW))],
        [(Corner::new(1, -4, S), Edge::new(1, -3, W)), (Corner::new(-1, 0, N), Edge::new(0, -1, W))],
        [(Corner::new(0, 2, S), Edge::new(-1, 3, NE)), (Corner::new(-1, 2, N), Edge::new(-1, 2, NE))],
    ],
};
