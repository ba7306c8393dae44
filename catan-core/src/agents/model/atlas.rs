//! What lies next to what. Places are numbered as by [`Table::index_of`].

use alloc::{vec, vec::Vec};

use crate::{Corner, Edge, Hex, Table};

#[derive(Default)]
pub(crate) struct Atlas {
    pub(crate) hexes: Vec<Hex>,
    pub(crate) corners: Vec<Corner>,
    pub(crate) edges: Vec<Edge>,
    /// By corner: each edge that leaves it, and the corner at that edge's far end.
    pub(crate) links: Vec<Vec<(usize, usize)>>,
    /// By corner: its hexes.
    pub(crate) touching: Vec<Vec<usize>>,
    /// By hex: its corners.
    pub(crate) rim: Vec<Vec<usize>>,
    /// By edge: its corners.
    pub(crate) ends: Vec<[usize; 2]>,
}

impl Atlas {
    /// Becomes the atlas of `table`, unless it is that already.
    pub(crate) fn fit(&mut self, table: &Table) {
        if table.edges().len() != self.edges.len() || !table.hexes().eq(self.hexes.iter().copied())
        {
            *self = Self::new(table);
        }
    }

    fn new(table: &Table) -> Self {
        let index = |corner: Corner| table.index_of(corner);
        let ends = table.edges().map(|edge| edge.corners().map(|end| index(end).unwrap_or(0)));
        let rim = table.hexes().map(|hex| hex.corners().into_iter().filter_map(index).collect());
        let mut atlas = Self {
            hexes: table.hexes().collect(),
            corners: table.corners().collect(),
            edges: table.edges().collect(),
            links: vec![Vec::new(); table.corners().len()],
            touching: vec![Vec::new(); table.corners().len()],
            rim: rim.collect(),
            ends: ends.collect(),
        };
        for (edge, &[a, b]) in atlas.ends.iter().enumerate() {
            atlas.links[a].push((edge, b));
            atlas.links[b].push((edge, a));
        }
        for (hex, rim) in atlas.rim.iter().enumerate() {
            rim.iter().for_each(|&corner| atlas.touching[corner].push(hex));
        }
        atlas
    }
}
