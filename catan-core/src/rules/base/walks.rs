//! The search for the longest walk along one color's network.

use super::longest_road::network;
use crate::{
    board::{RouteGraph, SegmentBits, Segments, with_route_graph},
    geometry::{Id, SegmentId},
    rules::prelude::*,
};

/// The count is exact for a network of up to this many pieces. A printed game has at most 33.
const MOST_EXACT_PIECES: usize = 48;

/// How many forks the count of a larger network explores. A map's 120 pieces can lie so densely
/// that an exact count would take hours.
const MOST_FORKS: u32 = 2_000_000;

/// What has happened to a network since its length was last worked out.
#[derive(Clone, Copy)]
pub(super) enum Change<E = EdgeId> {
    Any,
    Added(E),
    Moved { from: E, to: E },
}

impl Change {
    #[inline]
    fn on<B: SegmentBits>(self, graph: &RouteGraph<B>) -> Option<Change<SegmentId>> {
        Some(match self {
            Self::Any => Change::Any,
            Self::Added(edge) => Change::Added(graph.segment(edge)?),
            Self::Moved { from, to } => {
                Change::Moved { from: graph.segment(from)?, to: graph.segment(to)? }
            }
        })
    }
}

#[inline(never)]
pub(super) fn longest<W: Width>(state: &State<W>, seat: Seat, change: Change) -> u8 {
    let mut network = network(state, seat);
    let count = network.edges.len();
    // A count that may stop early must start afresh, or its result would depend on the order in
    // which the pieces were built.
    let is_exact = count <= MOST_EXACT_PIECES;
    let (change, forks) = if is_exact { (change, u32::MAX) } else { (Change::Any, MOST_FORKS) };
    if let Change::Moved { from, .. } = change {
        // One graph serves for before and after.
        network.edges.insert(from);
        network.ships.insert(from);
    }
    let most_edges = count + 1;
    with_route_graph!(W, state.topology(), most_edges, graph => {
        let roads = graph.add(&network.edges - &network.ships);
        let ships = if W::SEA { graph.add(network.ships.clone()) } else { Segments::new() };
        let change = change.on(graph).unwrap_or(Change::Any);
        let doubled = (network.doubled & &network.edges).into_iter().filter_map(|edge| graph.segment(edge)).collect();
        (state.blockers(seat) & &network.ends).into_iter().for_each(|corner| graph.block(corner));
        let mut walker = Walker::new(graph, roads, doubled, forks);
        if !ships.is_empty() {
            walker.add_ships(ships, network.junctions & &state.seats[seat].road_ends);
        }
        walker.after(change, state.seats[seat].road_length)
    })
}

struct Walker<'a, B: SegmentBits> {
    graph: &'a RouteGraph<'a, B>,
    /// For each segment, those onto which a walk may go on from it, if they meet it.
    joined: B::PerSegment<Segments<B>>,
    doubled: Segments<B>,
    /// The segments that no walk of a count has come to.
    unseen: Segments<B>,
    forks_left: u32,
}

impl<'a, B: SegmentBits> Walker<'a, B> {
    #[inline]
    fn new(
        graph: &'a RouteGraph<'a, B>,
        roads: Segments<B>,
        doubled: Segments<B>,
        forks: u32,
    ) -> Self {
        Self {
            graph,
            joined: B::per_segment(roads),
            doubled,
            unseen: Segments::new(),
            forks_left: forks,
        }
    }

    /// The last segments are `ships`. They join each other, and a road only at a junction.
    #[inline]
    fn add_ships(&mut self, ships: Segments<B>, junctions: impl IntoIterator<Item = CornerId>) {
        let joined = self.joined.as_mut();
        joined[ships.first().map_or(B::MOST, Id::index)..].fill(ships);
        for corner in junctions {
            let meeting = self.graph.segments_at(corner);
            for segment in meeting.only_if(meeting.meets(&ships)) {
                joined[segment.index()] |= &meeting;
            }
        }
    }

    /// The longest walk, which was `old` before the change.
    #[inline]
    fn after(&mut self, change: Change<SegmentId>, old: u8) -> u8 {
        let all = self.graph.all();
        match change {
            Change::Any => self.measure(all, u8::MAX),
            // Any longer walk uses the new edge.
            Change::Added(segment) => match self.longest_with(segment, all) {
                Some(length) => length.max(old),
                None => self.measure(all, u8::MAX),
            },
            Change::Moved { from, to } => {
                let (before, now) = (all.without(to), all.without(from));
                match self.longest_with(to, now) {
                    Some(length) if length >= old => length,
                    Some(_) if self.longest_with(from, before).is_some_and(|was| was < old) => old,
                    Some(_) => self.measure(now, old),
                    None => self.measure(now, u8::MAX),
                }
            }
        }
    }

    /// The segments by which a walk that came along `segment` may leave `corner`.
    #[inline(always)]
    fn onward(&self, segment: SegmentId, corner: CornerId, unused: Segments<B>) -> Segments<B> {
        self.graph.segments_at(corner) & &self.joined.as_ref()[segment.index() % B::MOST] & &unused
    }

    /// The end of `segment` at which every walk along it stops, if it has one.
    #[inline]
    fn dead_end(&self, segment: SegmentId, usable: Segments<B>) -> Option<CornerId> {
        let others = usable.without(segment);
        self.graph
            .ends(segment)
            .into_iter()
            .find(|&end| self.onward(segment, end, others).is_empty())
    }

    /// The longest walk that uses `segment`, if that has a dead end, where the walk must start.
    #[inline]
    fn longest_with(&mut self, segment: SegmentId, usable: Segments<B>) -> Option<u8> {
        Some(self.walk(self.dead_end(segment, usable)?, segment, usable))
    }

    /// The longest walk that leaves `corner` along `segment`. It recurses only where the way forks.
    fn walk(
        &mut self,
        mut corner: CornerId,
        mut segment: SegmentId,
        mut unused: Segments<B>,
    ) -> u8 {
        let (mut length, mut longest) = (0, 0);
        loop {
            unused.remove(segment);
            length += 1 + u8::from(self.doubled.contains(segment));
            corner = self.graph.across(segment, corner);
            let mut ways = self.onward(segment, corner, unused).into_iter();
            let Some(way) = ways.next() else {
                self.unseen &= &unused;
                return longest.max(length);
            };
            for fork in ways {
                if self.forks_left > 0 {
                    self.forks_left -= 1;
                    longest = longest.max(length + self.walk(corner, fork, unused));
                }
            }
            segment = way;
        }
    }

    /// The longest walk, which is known to be `at_most` so long.
    fn measure(&mut self, usable: Segments<B>, at_most: u8) -> u8 {
        let (graph, mut core, mut longest) = (self.graph, usable, 0);
        self.unseen = usable;
        // A longest walk starts at a dead end...
        for mut segment in usable {
            let end = core.contains(segment).then(|| self.dead_end(segment, core));
            let Some(mut corner) = end.flatten() else { continue };
            longest = longest.max(self.walk(corner, segment, core));
            if longest >= at_most {
                return longest;
            }
            // No other walk needs the way from there to the first fork.
            loop {
                core.remove(segment);
                corner = graph.across(segment, corner);
                let Some(next) = self.onward(segment, corner, core).sole() else { break };
                segment = next;
            }
        }
        // ...or starts and ends with a ring, which it may go round either way...
        for corner in graph.forks(core, core) {
            for segment in (graph.segments_at(corner) & &core).into_iter().skip(1) {
                longest = longest.max(self.walk(corner, segment, core));
            }
        }
        // ...or is a plain ring.
        while let Some(segment) = self.unseen.first() {
            longest = longest.max(self.walk(graph.ends(segment)[0], segment, usable));
        }
        longest
    }
}
