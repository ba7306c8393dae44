//! Which pieces of a network are open: the ships that may move (SEA-18 to SEA-22), and the roads
//! that the Diplomat may take (CK-103). A closer is a corner that closes a route.

use crate::{
    board::{RouteGraph, SegmentBits, Segments, Topology, with_route_graph},
    geometry::{Bits, SegmentId, Set},
    rules::prelude::*,
};

/// The corners that `edges` lead to from `start`, going on from none of `stops`.
pub(crate) fn reach<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    start: CornerSet<W>,
    stops: &CornerSet<W>,
) -> CornerSet<W> {
    let mut todo = topology.edges_at::<W>(&start - stops) & edges;
    let (mut reached, mut rest) = (start, edges - &todo);
    while let Some(edge) = todo.first() {
        let [one, other] = topology.ends(edge);
        // The edge was found from the end that is reached and is no stop.
        let to = if reached.contains(one) && !stops.contains(one) { other } else { one };
        todo.remove(edge);
        reached.insert(to);
        if !stops.contains(to) {
            todo |= &(topology.edges_of::<W>(to) & &rest);
            rest -= &todo;
        }
    }
    reached
}

/// The pieces that are open because one end, which is among their `tips`, leads nowhere.
#[inline]
pub(crate) fn loose_edges<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    tips: &CornerSet<W>,
    closers: &CornerSet<W>,
) -> EdgeSet<W> {
    topology.edges_at::<W>(tips - closers) & edges
}

/// The other open pieces `among` the `edges`.
#[inline(never)]
pub(crate) fn open_on_rings<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    closers: &CornerSet<W>,
    among: &EdgeSet<W>,
) -> EdgeSet<W> {
    with_route_graph!(W, topology, edges.len(), graph => {
        let all = graph.add(edges.clone());
        let core = graph.core(&all);
        if core.is_empty() {
            return EdgeSet::<W>::new();
        }
        let (mut judged, mut open) = (all - &core, Segments::new());
        among.filter(|edge| {
            let Some(segment) = graph.segment(edge) else { return false };
            if !judged.contains(segment) {
                let run = unforked_run(graph, closers, segment);
                judged |= &run;
                if is_open_on_a_ring(graph, &core, closers, segment) {
                    open |= &run;
                }
            }
            open.contains(segment)
        })
    })
}

/// Away from the closers, the pieces between two forks are all open or all closed.
fn unforked_run<B: SegmentBits>(
    graph: &RouteGraph<B>,
    closers: &Set<CornerId, impl Bits>,
    segment: SegmentId,
) -> Segments<B> {
    let avoids_closers =
        |segment| !graph.ends(segment).into_iter().any(|end| closers.contains(end));
    let mut run = Segments::new().with(segment);
    for mut corner in graph.ends(segment).into_iter().filter(|_| avoids_closers(segment)) {
        while let Some(next) =
            (graph.segments_at(corner) - &run).sole().filter(|&next| avoids_closers(next))
            && !graph.segments_at(corner).has_more_than(2)
        {
            run.insert(next);
            corner = graph.across(next, corner);
        }
    }
    run
}

fn is_open_on_a_ring<B: SegmentBits>(
    graph: &RouteGraph<B>,
    core: &Segments<B>,
    closers: &Set<CornerId, impl Bits>,
    segment: SegmentId,
) -> bool {
    let (others, [one, other]) = (graph.all().without(segment), graph.ends(segment));
    let (free, far) = if closers.contains(one) { (other, one) } else { (one, other) };
    // The rest of the ring has no closer, but perhaps for this piece's far end.
    let around = graph.flood([free; 2], &others, closers);
    if !graph.segments_at(far).meets(&around) {
        return false;
    }
    // The piece is closed if separate ways lead from its two ends to closers. By Menger's
    // theorem they do unless one corner lies on every way, and then a fork of the core does.
    let goals = closers.filter(|closer| graph.segments_at(closer).meets(&around));
    let cuts = |fork| {
        let ways = graph.flood([one, other], &others, &closers.clone().with(fork));
        let ways = ways.with(segment);
        !goals.iter().any(|goal| goal != fork && graph.segments_at(goal).meets(&ways))
    };
    !goals.has_more_than(1) || graph.forks(around & core, graph.all()).any(cuts)
}
