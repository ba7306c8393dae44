//! Which pieces of a network are open: the ships that may move (SEA-18 to SEA-22), and the roads
//! that the Diplomat may take (CK-103). An anchor is a corner that closes a route.

use crate::{
    board::{Strands, Topology, Web, with_web},
    geometry::{Bits, StrandId},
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

#[inline(never)]
pub(crate) fn has_ring<W: Width>(topology: &Topology, edges: &EdgeSet<W>) -> bool {
    with_web!(W, topology, edges, web => {
        let all = web.spin(edges);
        !web.core(&all).is_empty()
    })
}

/// The pieces that are open because one end, which is among their `tips`, leads nowhere.
#[inline]
pub(crate) fn loose_edges<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    tips: &CornerSet<W>,
    anchors: &CornerSet<W>,
) -> EdgeSet<W> {
    topology.edges_at::<W>(tips - anchors) & edges
}

/// The other open pieces `among` the `edges`.
#[inline(never)]
pub(crate) fn open_on_rings<W: Width>(
    topology: &Topology,
    edges: &EdgeSet<W>,
    anchors: &CornerSet<W>,
    among: &EdgeSet<W>,
) -> EdgeSet<W> {
    with_web!(W, topology, edges, web => {
        let all = web.spin(edges);
        let core = web.core(&all);
        let (mut judged, mut open) = (all - &core, Strands::new());
        among.filter(|edge| {
            let Some(strand) = web.strand(edge) else { return false };
            if !judged.contains(strand) {
                let stretch = stretch(web, anchors, strand);
                judged |= &stretch;
                if is_open_on_a_ring(web, &core, anchors, strand) {
                    open |= &stretch;
                }
            }
            open.contains(strand)
        })
    })
}

/// Away from the anchors, the pieces between two forks are all open or all closed.
fn stretch<W: Width, B: Bits>(
    web: &Web<W, B>,
    anchors: &CornerSet<W>,
    strand: StrandId,
) -> Strands<B> {
    let is_afloat = |strand| !web.ends(strand).into_iter().any(|end| anchors.contains(end));
    let mut stretch = Strands::new().with(strand);
    for mut corner in web.ends(strand).into_iter().filter(|_| is_afloat(strand)) {
        while let Some(next) =
            (web.strands_of(corner) - &stretch).sole().filter(|&next| is_afloat(next))
            && !web.strands_of(corner).has_more_than(2)
        {
            stretch.insert(next);
            corner = web.across(next, corner);
        }
    }
    stretch
}

fn is_open_on_a_ring<W: Width, B: Bits>(
    web: &Web<W, B>,
    core: &Strands<B>,
    anchors: &CornerSet<W>,
    strand: StrandId,
) -> bool {
    let (others, [one, other]) = (web.all().without(strand), web.ends(strand));
    let (free, far) = if anchors.contains(one) { (other, one) } else { (one, other) };
    // The rest of the ring has no anchor, but perhaps for this piece's far end.
    let around = web.flood([free; 2], &others, anchors);
    if !web.strands_of(far).meets(&around) {
        return false;
    }
    // The piece is closed if separate ways lead from its two ends to anchors. By Menger's theorem
    // they do unless one corner lies on every way, and then a fork of the core does.
    let goals = anchors.filter(|anchor| web.strands_of(anchor).meets(&around));
    let cuts = |fork| {
        let ways = web.flood([one, other], &others, &anchors.clone().with(fork));
        let ways = ways.with(strand);
        !goals.iter().any(|goal| goal != fork && web.strands_of(goal).meets(&ways))
    };
    !goals.has_more_than(1) || web.forks(&(&around & core), &web.all()).into_iter().any(cuts)
}
