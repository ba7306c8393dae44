//! The search for the longest walk along one color's network.

use super::longest_road::{Network, network};
use crate::{
    board::{RouteGraph, Segments, with_route_graph},
    geometry::{Bits, SegmentId},
    rules::prelude::*,
};

/// The count is exact for a network of up to this many pieces. A printed game has at most 33.
const MOST_EXACT_PIECES: usize = 48;

/// How many forks the count of a larger network explores. A map's 120 pieces can lie so densely
/// that an exact count would take hours.
const MOST_FORKS: u32 = 2_000_000;

/// What has happened to a network since its length was last worked out.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Any,
    Added(EdgeId),
    Moved { from: EdgeId, to: EdgeId },
}

#[inline(never)]
pub(super) fn longest<W: Width>(state: &State<W>, seat: Seat, change: Change) -> u8 {
    let mut network = network(state, seat);
    // A count that may stop early must start afresh, or its result would depend on the order in
    // which the pieces were built.
    let is_exact = network.edges.len() <= MOST_EXACT_PIECES;
    let (change, forks) = if is_exact { (change, u32::MAX) } else { (Change::Any, MOST_FORKS) };
    if let Change::Moved { from, .. } = change {
        // One graph serves for before and after.
        network.edges.insert(from);
        network.ships.insert(from);
    }
    with_route_graph!(W, state.topology(), &network.edges, graph => {
        Walker::new(graph, &network, state.blockers(seat), forks).after(change, state.seats[seat].road_length)
    })
}

struct Walker<'a, W: Width, B: Bits> {
    graph: &'a RouteGraph<'a, W, B>,
    ships: Segments<B>,
    doubled: Segments<B>,
    junctions: CornerSet<W>,
    blockers: CornerSet<W>,
    /// The segments that any walk of a count has come to.
    seen: Segments<B>,
    forks_left: u32,
}

impl<'a, W: Width, B: Bits> Walker<'a, W, B> {
    #[inline]
    fn new<'t: 'a>(
        graph: &'a mut RouteGraph<'t, W, B>,
        network: &Network<W>,
        blockers: CornerSet<W>,
        forks: u32,
    ) -> Self {
        graph.add(&(&network.edges - &network.ships));
        let ships = graph.add(&network.ships);
        Self {
            graph,
            ships,
            doubled: graph.segments(&(&network.doubled & &network.edges)),
            junctions: network.junctions.clone(),
            blockers,
            seen: Segments::new(),
            forks_left: forks,
        }
    }

    /// The longest walk, which was `old` before the change.
    #[inline]
    fn after(&mut self, change: Change, old: u8) -> u8 {
        let (graph, all) = (self.graph, self.graph.all());
        match change {
            Change::Any => self.measure(&all, u8::MAX),
            // Any longer walk uses the new edge.
            Change::Added(edge) => match self.longest_with(edge, &all) {
                Some(length) => length.max(old),
                None => self.measure(&all, u8::MAX),
            },
            Change::Moved { from, to } => {
                let without = |edge| &all - &graph.segment(edge).into_iter().collect();
                let (before, now) = (without(to), without(from));
                match self.longest_with(to, &now) {
                    Some(length) if length >= old => length,
                    Some(_) if self.longest_with(from, &before).is_some_and(|was| was < old) => old,
                    Some(_) => self.measure(&now, old),
                    None => self.measure(&now, u8::MAX),
                }
            }
        }
    }

    /// The segments by which a walk that came along `segment` may leave `corner`.
    #[inline(always)]
    fn onward(&self, segment: SegmentId, corner: CornerId, unused: &Segments<B>) -> Segments<B> {
        let ways = self.graph.segments_at(corner) & unused;
        let ways = if self.blockers.contains(corner) { Segments::new() } else { ways };
        let kin =
            if self.ships.contains(segment) { &ways & &self.ships } else { &ways - &self.ships };
        if W::SEA && kin != ways && !self.junctions.contains(corner) { kin } else { ways }
    }

    /// The end of `segment` at which every walk along it stops, if it has one.
    #[inline]
    fn dead_end(&self, segment: SegmentId, usable: &Segments<B>) -> Option<CornerId> {
        let others = usable.clone().without(segment);
        self.graph
            .ends(segment)
            .into_iter()
            .find(|&end| self.onward(segment, end, &others).is_empty())
    }

    /// The longest walk that uses `edge`, if the edge has a dead end, where that walk must start.
    #[inline]
    fn longest_with(&mut self, edge: EdgeId, usable: &Segments<B>) -> Option<u8> {
        let segment = self.graph.segment(edge)?;
        Some(self.walk(self.dead_end(segment, usable)?, segment, usable.clone()))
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
            self.seen.insert(segment);
            unused.remove(segment);
            length += 1 + u8::from(W::MODULAR && self.doubled.contains(segment));
            corner = self.graph.across(segment, corner);
            let mut ways = self.onward(segment, corner, &unused).into_iter();
            let Some(way) = ways.next() else { return longest.max(length) };
            for fork in ways {
                if self.forks_left > 0 {
                    self.forks_left -= 1;
                    longest = longest.max(length + self.walk(corner, fork, unused.clone()));
                }
            }
            segment = way;
        }
    }

    /// The longest walk, which is known to be `at_most` so long.
    fn measure(&mut self, usable: &Segments<B>, at_most: u8) -> u8 {
        let (graph, mut core, mut longest) = (self.graph, usable.clone(), 0);
        self.seen = Segments::new();
        // A longest walk starts at a dead end...
        for mut segment in usable.iter() {
            let end = core.contains(segment).then(|| self.dead_end(segment, &core));
            let Some(mut corner) = end.flatten() else { continue };
            longest = longest.max(self.walk(corner, segment, core.clone()));
            if longest >= at_most {
                return longest;
            }
            // No other walk needs the way from there to the first fork.
            loop {
                core.remove(segment);
                corner = graph.across(segment, corner);
                let Some(next) = self.onward(segment, corner, &core).sole() else { break };
                segment = next;
            }
        }
        // ...or starts and ends with a ring, which it may go round either way...
        for corner in graph.forks(&core, &core) {
            for segment in (graph.segments_at(corner) & &core).into_iter().skip(1) {
                longest = longest.max(self.walk(corner, segment, core.clone()));
            }
        }
        // ...or is a plain ring.
        while let Some(segment) = (usable - &self.seen).first() {
            longest = longest.max(self.walk(graph.ends(segment)[0], segment, usable.clone()));
        }
        longest
    }
}
