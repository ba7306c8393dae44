//! The shape of a set of edges: its loose ends and its rings.

use super::Topology;
use crate::geometry::{CornerSet, EdgeSet, Width};

impl Topology {
    /// The corners with exactly one of `edges`.
    #[inline]
    pub(crate) fn tips<W: Width>(&self, edges: &EdgeSet<W>) -> CornerSet<W> {
        let (mut once, mut twice) = (CornerSet::<W>::new(), CornerSet::<W>::new());
        for edge in edges.iter() {
            let ends = self.ends(edge).into_iter().collect();
            twice |= &(&once & &ends);
            once |= &ends;
        }
        once - &twice
    }

    /// What is left when loose ends are cut back for as long as there are any: the rings, and the
    /// ways between them.
    pub(crate) fn core<W: Width>(&self, edges: &EdgeSet<W>) -> EdgeSet<W> {
        let mut rest = edges.clone();
        for mut corner in self.tips::<W>(edges) {
            loop {
                let mut ways = (self.spokes::<W>(corner) & &rest).into_iter();
                let (Some(edge), None) = (ways.next(), ways.next()) else { break };
                rest.remove(edge);
                corner = self.across(edge, corner);
            }
        }
        rest
    }
}
