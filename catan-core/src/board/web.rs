//! One color's edges, numbered afresh for a search. The board's sets take several words, and these
//! nearly always fit in one.

use super::Topology;
use crate::geometry::{Bits, CornerId, CornerSet, EdgeId, EdgeSet, Id, Set, StrandId, Width};

/// More than the 60 roads and 60 ships of the largest supply. Any further edges are left out.
const MOST_STRANDS: usize = 128;

/// Some edges of a [`Web`].
pub(crate) type Strands<B> = Set<StrandId, B>;

/// Evaluates the body with `$web` as an empty [`Web`], in the smallest bits that hold `$edges`.
macro_rules! with_web {
    ($W:ty, $topology:expr, $edges:expr, $web:ident => $body:expr) => {
        if $edges.len() <= u32::BITS as usize {
            let $web = &mut $crate::board::Web::<$W, u32>::empty($topology);
            $body
        } else {
            let $web = &mut $crate::board::Web::<$W, $crate::geometry::TwoWords>::empty($topology);
            $body
        }
    };
}
pub(crate) use with_web;

pub(crate) struct Web<'a, W: Width, B: Bits> {
    topology: &'a Topology,
    count: usize,
    ends: [[CornerId; 2]; MOST_STRANDS],
    at_corners: W::PerCorner<Strands<B>>,
}

impl<'a, W: Width, B: Bits> Web<'a, W, B> {
    #[inline(always)]
    pub(crate) fn empty(topology: &'a Topology) -> Self {
        let (ends, at_corners) =
            ([Default::default(); MOST_STRANDS], W::per_corner(topology.corners().len()));
        Self { topology, count: 0, ends, at_corners }
    }

    /// Adds edges, and returns their strands.
    #[inline]
    pub(crate) fn spin(&mut self, edges: &EdgeSet<W>) -> Strands<B> {
        let (mut count, mut strands) = (self.count, Strands::new());
        for (index, edge) in (count..MOST_STRANDS).zip(edges.iter()) {
            let (strand, ends) = (StrandId::new(index), self.topology.ends(edge));
            strands.insert(strand);
            (self.ends[index], count) = (ends, index + 1);
            for end in ends {
                self.at_corners.as_mut()[end.index()].insert(strand);
            }
        }
        self.count = count;
        strands
    }

    #[inline]
    pub(crate) fn all(&self) -> Strands<B> {
        Strands::below(self.count)
    }

    #[inline]
    pub(crate) fn strand(&self, edge: EdgeId) -> Option<StrandId> {
        let [one, other] = self.topology.ends(edge);
        (self.strands_of(one) & &self.strands_of(other)).first()
    }

    /// Those of `edges` that the web has.
    #[inline]
    pub(crate) fn strands(&self, edges: &EdgeSet<W>) -> Strands<B> {
        edges.iter().filter_map(|edge| self.strand(edge)).collect()
    }

    #[inline]
    pub(crate) fn ends(&self, strand: StrandId) -> [CornerId; 2] {
        self.ends[strand.index() % MOST_STRANDS]
    }

    /// The strands that end at `corner`.
    #[inline]
    pub(crate) fn strands_of(&self, corner: CornerId) -> Strands<B> {
        self.at_corners.as_ref()[corner.index()].clone()
    }

    /// The other end of a strand that ends at `corner`.
    #[inline]
    pub(crate) fn across(&self, strand: StrandId, corner: CornerId) -> CornerId {
        let [a, b] = self.ends(strand);
        CornerId::new(a.index() ^ b.index() ^ corner.index())
    }

    /// The ends of some strands at which three or more of `among` meet.
    pub(crate) fn forks(&self, strands: &Strands<B>, among: &Strands<B>) -> CornerSet<W> {
        let ends = strands.iter().flat_map(|strand| self.ends(strand));
        ends.filter(|&end| (self.strands_of(end) & among).has_more_than(2)).collect()
    }

    /// What is left of `strands` when loose ends are cut back for as long as there are any: the
    /// rings, and the ways between them.
    pub(crate) fn core(&self, strands: &Strands<B>) -> Strands<B> {
        let mut rest = strands.clone();
        for strand in strands.iter() {
            for mut corner in self.ends(strand) {
                while let Some(loose) = (self.strands_of(corner) & &rest).sole() {
                    rest.remove(loose);
                    corner = self.across(loose, corner);
                }
            }
        }
        rest
    }

    /// Those of `strands` that can be reached from `starts`, going on from none of `stops`.
    pub(crate) fn flood(
        &self,
        starts: [CornerId; 2],
        strands: &Strands<B>,
        stops: &CornerSet<W>,
    ) -> Strands<B> {
        let exits = |end| if stops.contains(end) { Strands::new() } else { self.strands_of(end) };
        let onward = |[one, other]: [CornerId; 2]| (exits(one) | &exits(other)) & strands;
        let (mut reached, mut done) = (onward(starts), Strands::new());
        while let Some(strand) = (&reached - &done).first() {
            done.insert(strand);
            reached |= &onward(self.ends(strand));
        }
        reached
    }
}
