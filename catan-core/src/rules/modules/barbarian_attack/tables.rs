//! What the shape of the island settles for every game on it.

use alloc::vec::Vec;

use crate::{
    geometry::{Id, Large},
    rules::prelude::*,
};

/// How many edges a knight may move (BARB-25).
const STEPS: u8 = 3;
const STEPS_WITH_GRAIN: u8 = 5;

/// Its sets are those of [`Large`], which holds every printed board.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    /// In battle order.
    pub(super) coast: Vec<HexId>,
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
        Self { coast: super::board::coast(rules).map(id).collect(), edges, ranges: [near, far] }
    }

    #[inline]
    pub(super) fn edges<W: Width>(&self) -> EdgeSet<W> {
        self.edges.resized()
    }

    /// The edges that a knight on `edge` can walk to (BARB-25).
    #[inline]
    pub(super) fn range<W: Width>(&self, edge: EdgeId, grain_paid: bool) -> EdgeSet<W> {
        self.ranges[usize::from(grain_paid)][edge.index()].resized()
    }
}
