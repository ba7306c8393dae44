//! Where camels may go (CAR-3 to CAR-6).

use crate::{
    Counter, Point,
    rules::{
        base::{longest_road, score},
        prelude::*,
    },
};

/// An edge, and which of its ends has the head.
pub(super) type Camel = (EdgeId, Point);

/// How many camels the game has (CAR-3, MIX-39).
pub(super) fn supply(rules: &Ruleset) -> i32 {
    if rules.config.players >= 5 { 33 } else { 22 }
}

pub(super) fn left<W: Width>(state: &State<W>) -> i32 {
    supply(&state.rules) - state.modules.caravans.camels.len() as i32
}

pub(super) fn all<W: Width>(state: &State<W>) -> impl Iterator<Item = Camel> {
    let caravans = &state.modules.caravans;
    caravans
        .camels
        .iter()
        .map(|edge| (edge, if caravans.northward.contains(edge) { Point::N } else { Point::S }))
}

/// A camel's tail corner and head corner.
pub(super) fn ends<W: Width>(state: &State<W>, (edge, head): Camel) -> [CornerId; 2] {
    let [one, other] = state.topology().ends(edge);
    if state.topology().corner(one).point() == head { [other, one] } else { [one, other] }
}

/// The edges that no camel uses.
pub(super) fn barred<W: Width>(state: &State<W>) -> EdgeSet<W> {
    state.edge_set(&state.rules.params.caravans.closed_edges)
}

/// The legal placements, but for any whose tail is on `apart` (CAR-5).
pub(super) fn placements<W: Width>(
    state: &State<W>,
    apart: Option<CornerId>,
) -> impl Iterator<Item = Camel> + use<W> {
    let (caravans, topology) = (&state.modules.caravans, state.topology());
    let mut by_head = [EdgeSet::<W>::new(), EdgeSet::<W>::new()];
    let mut allow = |tail: CornerId, edges: EdgeSet<W>| {
        if !caravans.tails.contains(tail) && Some(tail) != apart && left(state) > 0 {
            by_head[usize::from(topology.corner(tail).point() == Point::N)] |=
                &(edges - &caravans.closed);
        }
    };
    for (tail, edge) in super::board::starts(&state.rules) {
        allow(state.corner(tail), EdgeSet::<W>::new().with(state.edge(edge)));
    }
    for head in &caravans.heads - &caravans.tails {
        allow(head, topology.edges_of::<W>(head));
    }
    let [north, south] = by_head;
    (&north | &south).into_iter().flat_map(move |edge| {
        [
            north.contains(edge).then_some((edge, Point::N)),
            south.contains(edge).then_some((edge, Point::S)),
        ]
        .into_iter()
        .flatten()
    })
}

/// Keeps up what follows from a camel that is on the board.
pub(super) fn note<W: Width>(state: &mut State<W>, camel: Camel) {
    let ([tail, head], one_scores) = (ends(state, camel), state.options().camel_touch_scores());
    let caravans = &mut state.modules.caravans;
    for corner in [tail, head] {
        if one_scores || caravans.heads.contains(corner) || caravans.tails.contains(corner) {
            caravans.scoring_corners.insert(corner);
        }
    }
    caravans.tails.insert(tail);
    caravans.heads.insert(head);
    caravans.closed.insert(camel.0);
}

/// A new camel may lengthen a road beside it, and give a building a point (CAR-14, CAR-15).
pub(super) fn place<W: Width>(state: &mut State<W>, camel @ (edge, head): Camel, log: &mut Events) {
    state.modules.caravans.camels.insert(edge);
    state.modules.caravans.northward.set(edge, head == Point::N);
    note(state, camel);
    let place = state.topology().edge(edge);
    tell::moved(None, Piece::Camel, None, Some(place), log);
    tell::level(None, Piece::Camel, place, head as u8, log);
    tell::counter(None, Counter::CamelsLeft, left(state), log);
    let alongside =
        state.rules.owners.filter(|seat| longest_road::network(state, seat).edges.contains(edge));
    longest_road::remeasure(state, alongside, log);
    score::update_all(state, log);
}
