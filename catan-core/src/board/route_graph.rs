//! One color's edges, numbered afresh for a search. The board's sets take several words, and these
//! nearly always fit in one.

use super::Topology;
use crate::geometry::{Bits, CornerId, CornerSet, EdgeId, EdgeSet, Id, SegmentId, Set, Width};

/// More than the 60 roads and 60 ships of the largest supply. Any further edges are left out.
const MOST_SEGMENTS: usize = 128;

/// Some edges of a [`RouteGraph`].
pub(crate) type Segments<B> = Set<SegmentId, B>;

/// Evaluates the body with `$graph` as an empty [`RouteGraph`], in the smallest bits that hold
/// `$edges`.
macro_rules! with_route_graph {
    ($W:ty, $topology:expr, $edges:expr, $graph:ident => $body:expr) => {
        if $edges.len() <= u32::BITS as usize {
            let $graph = &mut $crate::board::RouteGraph::<$W, u32>::empty($topology);
            $body
        } else {
            let $graph =
                &mut $crate::board::RouteGraph::<$W, $crate::geometry::TwoWords>::empty($topology);
            $body
        }
    };
}
pub(crate) use with_route_graph;

pub(crate) struct RouteGraph<'a, W: Width, B: Bits> {
    topology: &'a Topology,
    count: usize,
    ends: [[CornerId; 2]; MOST_SEGMENTS],
    at_corners: W::PerCorner<Segments<B>>,
}

impl<'a, W: Width, B: Bits> RouteGraph<'a, W, B> {
    #[inline(always)]
    pub(crate) fn empty(topology: &'a Topology) -> Self {
        let (ends, at_corners) =
            ([Default::default(); MOST_SEGMENTS], W::per_corner(topology.corners().len()));
        Self { topology, count: 0, ends, at_corners }
    }

    /// Adds edges, and returns their segments.
    #[inline]
    pub(crate) fn add(&mut self, edges: &EdgeSet<W>) -> Segments<B> {
        let (mut count, mut segments) = (self.count, Segments::new());
        for (index, edge) in (count..MOST_SEGMENTS).zip(edges.iter()) {
            let (segment, ends) = (SegmentId::new(index), self.topology.ends(edge));
            segments.insert(segment);
            (self.ends[index], count) = (ends, index + 1);
            for end in ends {
                self.at_corners.as_mut()[end.index()].insert(segment);
            }
        }
        self.count = count;
        segments
    }

    #[inline]
    pub(crate) fn all(&self) -> Segments<B> {
        Segments::below(self.count)
    }

    #[inline]
    pub(crate) fn segment(&self, edge: EdgeId) -> Option<SegmentId> {
        let [one, other] = self.topology.ends(edge);
        (self.segments_at(one) & &self.segments_at(other)).first()
    }

    /// Those of `edges` that the graph has.
    #[inline]
    pub(crate) fn segments(&self, edges: &EdgeSet<W>) -> Segments<B> {
        edges.iter().filter_map(|edge| self.segment(edge)).collect()
    }

    #[inline]
    pub(crate) fn ends(&self, segment: SegmentId) -> [CornerId; 2] {
        self.ends[segment.index() % MOST_SEGMENTS]
    }

    /// The segments that end at `corner`.
    #[inline]
    pub(crate) fn segments_at(&self, corner: CornerId) -> Segments<B> {
        self.at_corners.as_ref()[corner.index()].clone()
    }

    /// The other end of a segment that ends at `corner`.
    #[inline]
    pub(crate) fn across(&self, segment: SegmentId, corner: CornerId) -> CornerId {
        let [a, b] = self.ends(segment);
        CornerId::new(a.index() ^ b.index() ^ corner.index())
    }

    /// The ends of some segments at which three or more of `among` meet.
    pub(crate) fn forks(&self, segments: &Segments<B>, among: &Segments<B>) -> CornerSet<W> {
        let ends = segments.iter().flat_map(|segment| self.ends(segment));
        ends.filter(|&end| (self.segments_at(end) & among).has_more_than(2)).collect()
    }

    /// What is left of `segments` when loose ends are cut back for as long as there are any: the
    /// rings, and the ways between them.
    pub(crate) fn core(&self, segments: &Segments<B>) -> Segments<B> {
        let mut rest = segments.clone();
        for segment in segments.iter() {
            for mut corner in self.ends(segment) {
                while let Some(loose) = (self.segments_at(corner) & &rest).sole() {
                    rest.remove(loose);
                    corner = self.across(loose, corner);
                }
            }
        }
        rest
    }

    /// Those of `segments` that can be reached from `starts`, going on from none of `stops`.
    pub(crate) fn flood(
        &self,
        starts: [CornerId; 2],
        segments: &Segments<B>,
        stops: &CornerSet<W>,
    ) -> Segments<B> {
        let exits = |end| if stops.contains(end) { Segments::new() } else { self.segments_at(end) };
        let onward = |[one, other]: [CornerId; 2]| (exits(one) | &exits(other)) & segments;
        let (mut reached, mut done) = (onward(starts), Segments::new());
        while let Some(segment) = (&reached - &done).first() {
            done.insert(segment);
            reached |= &onward(self.ends(segment));
        }
        reached
    }
}
