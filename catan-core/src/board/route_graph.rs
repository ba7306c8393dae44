//! One color's edges, numbered afresh for a search. The board's sets take several words, and these
//! nearly always fit in one.

use super::Topology;
use crate::geometry::{Bits, CornerId, EdgeId, Id, SegmentId, Set, TwoWords, ones};

/// Some edges of a [`RouteGraph`].
pub(crate) type Segments<B> = Set<SegmentId, B>;

/// The bits of [`Segments`].
pub(crate) trait SegmentBits: Bits + Copy {
    /// How many segments they hold. Any further edges are left out.
    const MOST: usize;
    type PerSegment<T: Copy>: AsRef<[T]> + AsMut<[T]>;

    fn per_segment<T: Copy>(value: T) -> Self::PerSegment<T>;
}

impl SegmentBits for u32 {
    const MOST: usize = 32;
    type PerSegment<T: Copy> = [T; 32];

    #[inline]
    fn per_segment<T: Copy>(value: T) -> [T; 32] {
        [value; 32]
    }
}

/// Room for the 60 roads and 60 ships of the largest supply.
impl SegmentBits for TwoWords {
    const MOST: usize = 128;
    type PerSegment<T: Copy> = [T; 128];

    #[inline]
    fn per_segment<T: Copy>(value: T) -> [T; 128] {
        [value; 128]
    }
}

/// Evaluates the body with `$graph` as an empty [`RouteGraph`], in the smallest bits that hold
/// `$count` edges.
macro_rules! with_route_graph {
    ($W:ty, $topology:expr, $count:expr, $graph:ident => $body:expr) => {
        if $count <= <u32 as $crate::board::SegmentBits>::MOST {
            with_route_graph!(@ u32, $W, $topology, $graph => $body)
        } else {
            with_route_graph!(@ $crate::geometry::TwoWords, $W, $topology, $graph => $body)
        }
    };
    (@ $B:ty, $W:ty, $topology:expr, $graph:ident => $body:expr) => {{
        let mut at_corners = <$W>::per_corner($topology.corners().len());
        let $graph = &mut $crate::board::RouteGraph::<$B>::empty($topology, at_corners.as_mut());
        $body
    }};
}
pub(crate) use with_route_graph;

pub(crate) struct RouteGraph<'a, B: SegmentBits> {
    topology: &'a Topology,
    count: usize,
    ends: B::PerSegment<[CornerId; 2]>,
    at_corners: &'a mut [Segments<B>],
}

impl<'a, B: SegmentBits> RouteGraph<'a, B> {
    /// `at_corners` is an empty set for each corner of the board.
    #[inline(always)]
    pub(crate) fn empty(topology: &'a Topology, at_corners: &'a mut [Segments<B>]) -> Self {
        Self { topology, count: 0, ends: B::per_segment(Default::default()), at_corners }
    }

    /// Adds edges, and returns their segments.
    #[inline]
    pub(crate) fn add(&mut self, edges: Set<EdgeId, impl Bits>) -> Segments<B> {
        let before = self.all();
        for (index, word) in edges.words().enumerate() {
            if word != 0 {
                self.add_word(64 * index, word);
            }
        }
        self.all() - &before
    }

    /// Adds the edges from the number `first` on whose bits are set. Out of line, its loop has all
    /// that it needs in registers.
    #[inline(never)]
    fn add_word(&mut self, first: usize, word: u64) {
        let (all_ends, at_corners) = (&self.topology.all_ends()[first..], &mut *self.at_corners);
        let mut count = self.count;
        for edge in ones(word) {
            let Some(slot) = self.ends.as_mut().get_mut(count) else { break };
            *slot = all_ends[usize::from(edge)];
            for end in *slot {
                at_corners[end.index()].insert(SegmentId::new(count));
            }
            count += 1;
        }
        self.count = count;
    }

    /// From now on nothing leaves `corner`.
    #[inline]
    pub(crate) fn block(&mut self, corner: CornerId) {
        self.at_corners[corner.index()] = Segments::new();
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

    #[inline]
    pub(crate) fn ends(&self, segment: SegmentId) -> [CornerId; 2] {
        self.ends.as_ref()[segment.index() % B::MOST]
    }

    /// The segments that end at `corner`.
    #[inline]
    pub(crate) fn segments_at(&self, corner: CornerId) -> Segments<B> {
        self.at_corners[corner.index()]
    }

    /// The other end of a segment that ends at `corner`.
    #[inline]
    pub(crate) fn across(&self, segment: SegmentId, corner: CornerId) -> CornerId {
        let [a, b] = self.ends(segment);
        CornerId::new(a.index() ^ b.index() ^ corner.index())
    }

    /// The ends of some segments at which three or more of `among` meet.
    pub(crate) fn forks(
        &self,
        segments: Segments<B>,
        among: Segments<B>,
    ) -> impl Iterator<Item = CornerId> {
        segments.into_iter().flat_map(move |segment| {
            // Each comes once, with the first of its segments.
            self.ends(segment).into_iter().filter(move |&end| {
                let meeting = self.segments_at(end);
                (meeting & &among).has_more_than(2)
                    && (meeting & &segments).first() == Some(segment)
            })
        })
    }

    /// What is left of `segments` when loose ends are cut back for as long as there are any: the
    /// rings, and the ways between them.
    pub(crate) fn core(&self, segments: &Segments<B>) -> Segments<B> {
        let mut rest = *segments;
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
        stops: &Set<CornerId, impl Bits>,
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
