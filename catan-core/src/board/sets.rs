//! What follows from a whole set of places: what it touches, and its loose ends.

use super::Topology;
use crate::geometry::{CornerSet, EdgeId, EdgeSet, HexId, HexSet, Width};

impl Topology {
    /// All the corners of some hexes.
    pub(crate) fn corners_on<W: Width>(&self, hexes: &HexSet<W>) -> CornerSet<W> {
        hexes.iter().fold(CornerSet::<W>::new(), |all, hex| all | &self.corner_set::<W>(hex))
    }

    /// All the sides of some hexes.
    pub(crate) fn sides_on<W: Width>(&self, hexes: &HexSet<W>) -> EdgeSet<W> {
        hexes.iter().fold(EdgeSet::<W>::new(), |all, hex| all | &self.side_set::<W>(hex))
    }

    /// The edges that have one of `hexes` on one side only.
    pub(crate) fn border<W: Width>(&self, hexes: &HexSet<W>) -> EdgeSet<W> {
        hexes.iter().fold(EdgeSet::<W>::new(), |border, hex| {
            let sides = self.side_set::<W>(hex);
            (&border | &sides) - &(border & &sides)
        })
    }

    #[inline]
    pub(crate) fn end_set<W: Width>(&self, edge: EdgeId) -> CornerSet<W> {
        self.ends(edge).into_iter().collect()
    }

    /// All the ends of some edges.
    #[inline]
    pub(crate) fn ends_of<W: Width>(&self, edges: &EdgeSet<W>) -> CornerSet<W> {
        let mut corners = CornerSet::<W>::new();
        edges.iter().for_each(|edge| corners.extend(self.ends(edge)));
        corners
    }

    /// All the edges that end at some corners.
    #[inline]
    pub(crate) fn edges_at<W: Width>(&self, corners: CornerSet<W>) -> EdgeSet<W> {
        let add = |edges: EdgeSet<W>, corner| edges | &self.edges_of::<W>(corner);
        corners.into_iter().fold(EdgeSet::<W>::new(), add)
    }

    /// The hexes of `within` that are joined to `seeds` through `within`.
    pub(crate) fn flood<W: Width>(
        &self,
        seeds: impl IntoIterator<Item = HexId>,
        within: &HexSet<W>,
    ) -> HexSet<W> {
        let mut fresh = seeds.into_iter().collect::<HexSet<W>>() & within;
        let mut reached = fresh.clone();
        while !fresh.is_empty() {
            fresh = (fresh.iter().flat_map(|hex| self.around(hex)).collect::<HexSet<W>>() & within)
                - &reached;
            reached |= &fresh;
        }
        reached
    }

    /// The corners with exactly one of `edges`.
    #[inline]
    pub(crate) fn tips<W: Width>(&self, edges: &EdgeSet<W>) -> CornerSet<W> {
        let (mut once, mut twice) = (CornerSet::<W>::new(), CornerSet::<W>::new());
        for edge in edges.iter() {
            let ends = self.end_set::<W>(edge);
            twice |= &(&once & &ends);
            once |= &ends;
        }
        once - &twice
    }
}
