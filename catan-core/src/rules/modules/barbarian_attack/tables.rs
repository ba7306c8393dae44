//! What the shape of the island settles for every game on it.

use alloc::vec::Vec;

use crate::{
    geometry::{Id, Large},
    rules::prelude::*,
};

/// How many edges a knight may move (BARB-25).
const STEPS: u8 = 3;
const STEPS_WITH_GRAIN: u8 = 5;

/// The ten hexes of the coast and the seven inland are the most that can have barbarians.
pub(super) const MOST_HEXES: usize = 17;

/// Its sets are those of [`Large`], which holds every printed board.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    /// Those that can have barbarians, in battle order, and how many of the first are the coast.
    pub(super) hexes: Vec<HexId>,
    pub(super) coast: usize,
    edges: EdgeSet<Large>,
    /// For each edge, how far a knight on it can go without grain, and how far with it.
    ranges: [Vec<EdgeSet<Large>>; 2],
}

impl Tables {
    pub(super) fn new(rules: &Ruleset) -> Self {
        let topology = &rules.topology;
        let id = |hex| topology.hex_id(hex).unwrap_or_default();
        let edges =
            topology.sides_on::<Large>(&rules.params.island.hexes().into_iter().map(id).collect());
        let one_further = |ranges: Vec<EdgeSet<Large>>, _| {
            let range = |edge| {
                let next = topology.edges_at::<Large>(topology.end_set::<Large>(edge));
                let add = |all: EdgeSet<Large>, next: EdgeId| all | &ranges[next.index()];
                (next & &edges).into_iter().fold(EdgeSet::<Large>::new(), add)
            };
            topology.edges().map(range).collect()
        };
        let standing = topology.edges().map(|edge| EdgeSet::<Large>::new().with(edge)).collect();
        let near: Vec<_> = (0..STEPS).fold(standing, one_further);
        let far = (STEPS..STEPS_WITH_GRAIN).fold(near.clone(), one_further);
        Self {
            hexes: super::board::invadable(rules).map(id).collect(),
            coast: super::board::coast(rules).count(),
            edges,
            ranges: [near, far],
        }
    }

    #[inline]
    pub(super) fn edges<W: Width>(&self) -> EdgeSet<W> {
        self.edges.resized()
    }

    /// The edges that a knight on `edge` can walk to (BARB-25).
    #[inline]
    pub(super) fn range<W: Width>(&self, edge: EdgeId, goes_far: bool) -> EdgeSet<W> {
        self.ranges[usize::from(goes_far)][edge.index()].resized()
    }
}
