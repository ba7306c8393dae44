//! What lies next to what. Places are numbered as by [`Table::index_of`].

use alloc::{vec, vec::Vec};

use tinyvec::ArrayVec;

use crate::{Edge, Hex, Table};

#[derive(Default)]
pub(crate) struct Adjacency {
    pub(crate) hexes: Vec<Hex>,

    pub(crate) edges: Vec<Edge>,
    /// By corner: each edge that leaves it, with that edge's far end. A plaza has up to 6.
    pub(crate) links: Vec<ArrayVec<[(usize, usize); 6]>>,
    /// By corner: its hexes.
    pub(crate) hexes_at: Vec<ArrayVec<[usize; 3]>>,
    /// By hex: its corners.
    pub(crate) corners_of: Vec<[usize; 6]>,
    /// By edge: its corners.
    pub(crate) ends: Vec<[usize; 2]>,
}

impl Adjacency {
    /// Becomes the adjacency of `table`, unless it is that already.
    pub(crate) fn fit(&mut self, table: &Table) {
        if !table.hexes().eq(self.hexes.iter().copied())
            || !table.edges().eq(self.edges.iter().copied())
        {
            *self = Self::new(table);
        }
    }

    fn new(table: &Table) -> Self {
        let mut adjacency = Self {
            hexes: table.hexes().collect(),

            edges: table.edges().collect(),
            links: vec![ArrayVec::new(); table.corners().len()],
            hexes_at: vec![ArrayVec::new(); table.corners().len()],
            corners_of: table.hex_corners().collect(),
            ends: table.edge_ends().collect(),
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
