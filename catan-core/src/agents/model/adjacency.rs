//! What lies next to what. Places are numbered as by [`Table::index_of`].

use alloc::{vec, vec::Vec};

use crate::{Corner, Edge, Hex, Table};

#[derive(Default)]
pub(crate) struct Adjacency {
    pub(crate) hexes: Vec<Hex>,
    pub(crate) corners: Vec<Corner>,
    pub(crate) edges: Vec<Edge>,
    /// By corner: each edge that leaves it, and the corner at that edge's far end.
    pub(crate) links: Vec<Vec<(usize, usize)>>,
    /// By corner: its hexes.
    pub(crate) hexes_at: Vec<Vec<usize>>,
    /// By hex: its corners.
    pub(crate) corners_of: Vec<Vec<usize>>,
    /// By edge: its corners.
    pub(crate) ends: Vec<[usize; 2]>,
}

impl Adjacency {
    /// Becomes the adjacency of `table`, unless it is that already.
    pub(crate) fn fit(&mut self, table: &Table) {
        if table.edges().len() != self.edges.len() || !table.hexes().eq(self.hexes.iter().copied())
        {
            *self = Self::new(table);
        }
    }

    fn new(table: &Table) -> Self {
        let index = |corner: Corner| table.index_of(corner);
        let ends = table.edges().map(|edge| edge.corners().map(|end| index(end).unwrap_or(0)));
        let corners_of =
            table.hexes().map(|hex| hex.corners().into_iter().filter_map(index).collect());
        let mut adjacency = Self {
            hexes: table.hexes().collect(),
            corners: table.corners().collect(),
            edges: table.edges().collect(),
            links: vec![Vec::new(); table.corners().len()],
            hexes_at: vec![Vec::new(); table.corners().len()],
            corners_of: corners_of.collect(),
            ends: ends.collect(),
        };
        for (edge, &[a, b]) in adjacency.ends.iter().enumerate() {
            adjacency.links[a].push((edge, b));
            adjacency.links[b].push((edge, a));
        }
        for (hex, corners_of) in adjacency.corners_of.iter().enumerate() {
            corners_of.iter().for_each(|&corner| adjacency.hexes_at[corner].push(hex));
        }
        adjacency
    }
}
