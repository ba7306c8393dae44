//! Which pieces of a network are open: the ships that may move (SEA-18 to SEA-22), and the roads
//! that the Diplomat may take (CK-103). An anchor is a corner that closes a route.

use crate::{board::Topology, rules::prelude::*};

/// The corners that `edges` lead to from `start`, going on from none of `stops`.
pub(crate) fn reach<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    start: CornerSet<W>,
    stops: &CornerSet<W>,
) -> CornerSet<W> {
    let (mut todo, mut reached) = (&start - stops, start);
    while let Some(corner) = todo.first() {
        todo.remove(corner);
        for (edge, to) in topology.links(corner) {
            if edges.contains(edge) && !reached.contains(to) {
                reached.insert(to);
                todo.set(to, !stops.contains(to));
            }
        }
    }
    reached
}

pub(crate) fn has_ring<W: Width>(topology: &Topology, edges: &EdgeSet<W>) -> bool {
    !topology.core::<W>(edges).is_empty()
}

/// The pieces that are open because one end leads nowhere.
#[inline]
pub(crate) fn loose_edges<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    anchors: &CornerSet<W>,
) -> EdgeSet<W> {
    topology.edges_at::<W>(topology.tips::<W>(edges) - anchors) & edges
}

/// The other open pieces `among` the `edges`.
#[inline(never)]
pub(crate) fn open_on_rings<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    anchors: &CornerSet<W>,
    among: &EdgeSet<W>,
) -> EdgeSet<W> {
    let (mut todo, mut open) = (topology.core::<W>(edges) & among, EdgeSet::<W>::new());
    if todo.is_empty() {
        return open;
    }
    let anchored = topology.edges_at::<W>(topology.ends_of::<W>(&todo) & anchors);
    while let Some(edge) = todo.first() {
        // Away from the anchors, the pieces between two forks are all open or all closed.
        let mut stretch = EdgeSet::<W>::new().with(edge);
        for mut corner in topology.ends(edge).into_iter().filter(|_| !anchored.contains(edge)) {
            let mut last = edge;
            loop {
                let mut ways = (topology.spokes::<W>(corner) & edges).without(last).into_iter();
                let (Some(next), None) = (ways.next(), ways.next()) else { break };
                if !todo.contains(next) || anchored.contains(next) || stretch.contains(next) {
                    break;
                }
                stretch.insert(next);
                (last, corner) = (next, topology.across(next, corner));
            }
        }
        todo -= &stretch;
        if is_open_on_a_ring::<W>(topology, edges, anchors, edge) {
            open |= &stretch;
        }
    }
    open
}

fn is_open_on_a_ring<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    anchors: &CornerSet<W>,
    edge: EdgeId,
) -> bool {
    let (others, [one, other]) = (edges.clone().without(edge), topology.ends(edge));
    let (free, far) = if anchors.contains(one) { (other, one) } else { (one, other) };
    // The rest of the ring has no anchor, but perhaps for this piece's far end.
    let around = reach::<W>(topology, &others, CornerSet::<W>::new().with(free), anchors);
    if !around.contains(far) {
        return false;
    }
    // The piece is closed if separate ways lead from its two ends to anchors. By Menger's theorem
    // they do unless one corner lies on every way, and then a fork does.
    let ends = CornerSet::<W>::new().with(one).with(other);
    let cuts = |corner| {
        !reach::<W>(topology, &others, ends.clone(), &anchors.clone().with(corner))
            .without(corner)
            .meets(anchors)
    };
    let is_fork = |&corner: &CornerId| (topology.spokes::<W>(corner) & edges).len() > 2;
    (&around & anchors).len() < 2 || around.into_iter().filter(is_fork).any(cuts)
}
