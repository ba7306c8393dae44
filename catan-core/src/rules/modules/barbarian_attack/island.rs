//! What the shape of the island settles for every game on it.

use alloc::vec::Vec;

use crate::{
    geometry::{Broad, Id},
    rules::prelude::*,
};

/// BARB-25.
const STEPS: u8 = 3;
const STEPS_WITH_GRAIN: u8 = 5;

/// Its sets are those of [`Broad`], which holds every printed board.
#[derive(Debug, Default)]
pub(crate) struct Island {
    /// In battle order.
    pub(super) coast: Vec<HexId>,
    edges: EdgeSet<Broad>,
    /// For each edge, how far a knight on it can go without grain, and how far with it.
    ranges: [Vec<EdgeSet<Broad>>; 2],
}

impl Island {
    pub(super) fn survey(rules: &Ruleset) -> Self {
        let (topology, marks) = (&rules.topology, &rules.modules.marks);
        let id = |&hex: &Hex| topology.hex_id(hex).unwrap_or_default();
        let edges = topology.sides_on::<Broad>(&marks.island.iter().map(id).collect());
        let one_further = |ranges: Vec<EdgeSet<Broad>>, _| {
            let range = |edge| {
                let next = topology.edges_at::<Broad>(topology.end_set::<Broad>(edge));
                let add = |all: EdgeSet<Broad>, next: EdgeId| all | &ranges[next.index()];
                (next & &edges).into_iter().fold(EdgeSet::<Broad>::new(), add)
            };
            topology.edges().map(range).collect()
        };
        let standing = topology.edges().map(|edge| EdgeSet::<Broad>::new().with(edge)).collect();
        let near: Vec<_> = (0..STEPS).fold(standing, one_further);
        let far = (STEPS..STEPS_WITH_GRAIN).fold(near.clone(), one_further);
        Self { coast: marks.coast.iter().map(id).collect(), edges, ranges: [near, far] }
    }

    #[inline]
    pub(super) fn edges<W: Width>(&self) -> EdgeSet<W> {
        self.edges.resized()
    }

    /// BARB-25: the edges that a knight on `edge` can walk to.
    #[inline]
    pub(super) fn range<W: Width>(&self, edge: EdgeId, is_fed: bool) -> EdgeSet<W> {
        self.ranges[usize::from(is_fed)][edge.index()].resized()
    }
}
