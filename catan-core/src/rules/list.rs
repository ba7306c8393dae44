//! Listing one action for each place, seat or kind of a set.

use super::prelude::*;
use crate::geometry::{Bits, Id, Set};

/// The actions that answer a question with just a choice.
pub(crate) mod choose {
    use super::*;

    pub(crate) const HEX: fn(Hex) -> Action = |hex| Action::ChooseHex { hex };
    pub(crate) const CORNER: fn(Corner) -> Action = |corner| Action::ChooseCorner { corner };
    pub(crate) const EDGE: fn(Edge) -> Action = |edge| Action::ChooseEdge { edge };
}

#[inline]
fn each<I: Id, B: Bits>(set: Set<I, B>, action: impl Fn(I) -> Action, out: &mut impl Sink) {
    for id in set {
        if out.room() == 0 {
            return;
        }
        out.add(action(id));
    }
}

/// For a large set it pays to count the places first.
#[inline]
fn each_of_many<I: Id, B: Bits>(set: Set<I, B>, action: impl Fn(I) -> Action, out: &mut impl Sink) {
    for (index, mut word) in set.words().enumerate() {
        out.add_many(word.count_ones() as usize, || {
            let bit = word.trailing_zeros() as usize;
            word &= word.wrapping_sub(1);
            action(I::new(64 * index + bit))
        });
    }
}

#[inline(always)]
pub(crate) fn hexes<W: Width>(
    state: &State<W>,
    mut hexes: HexSet<W>,
    action: impl Fn(Hex) -> Action,
    out: &mut impl Sink,
) {
    if let Some(&(Action::ChooseHex { hex } | Action::MovePirate { hex })) = out.sought() {
        hexes &= &state.topology().hex_id(hex).into_iter().collect();
    }
    let topology = state.topology();
    each_of_many(hexes, |hex| action(topology.hex(hex)), out);
}

#[inline]
pub(crate) fn corners<W: Width>(
    state: &State<W>,
    corners: CornerSet<W>,
    action: impl Fn(Corner) -> Action,
    out: &mut impl Sink,
) {
    each(corners, |corner| action(state.topology().corner(corner)), out);
}

#[inline]
pub(crate) fn edges<W: Width>(
    state: &State<W>,
    edges: EdgeSet<W>,
    action: impl Fn(Edge) -> Action,
    out: &mut impl Sink,
) {
    each(wanted_edges(state, edges, out), |edge| action(state.topology().edge(edge)), out);
}

/// [`edges`], for a set that is usually large.
#[inline]
pub(crate) fn many_edges<W: Width>(
    state: &State<W>,
    edges: EdgeSet<W>,
    action: impl Fn(Edge) -> Action,
    out: &mut impl Sink,
) {
    let topology = state.topology();
    each_of_many(wanted_edges(state, edges, out), |edge| action(topology.edge(edge)), out);
}

/// Lists the edges that end at one of `corners`, but for those that are `closed`.
#[inline]
pub(crate) fn edges_at<W: Width>(
    state: &State<W>,
    corners: CornerSet<W>,
    closed: &EdgeSet<W>,
    action: impl Fn(Edge) -> Action,
    out: &mut impl Sink,
) {
    let topology = state.topology();
    let edges = if let Some(edge) = sought_edge(out) {
        let is_at_one =
            |&edge: &_| topology.ends(edge).into_iter().any(|end| corners.contains(end));
        topology.edge_id(edge).filter(is_at_one).into_iter().collect::<EdgeSet<W>>() - closed
    } else if out.room() == 1 {
        let mut parts = corners.into_iter().map(|corner| topology.edges_of::<W>(corner) - closed);
        parts.find(|part| !part.is_empty()).unwrap_or_default()
    } else {
        topology.edges_at::<W>(corners) - closed
    };
    each(edges, |edge| action(topology.edge(edge)), out);
}

/// The edge of the action that `out` seeks, for the answers that are common.
#[inline]
fn sought_edge(out: &impl Sink) -> Option<Edge> {
    match *out.sought()? {
        Action::ChooseEdge { edge }
        | Action::MoveWagon { edge }
        | Action::MoveCastleKnight { edge, .. }
        | Action::BuildNeutralRoad { edge, .. } => Some(edge),
        _ => None,
    }
}

/// Those of `edges` that are worth listing: all of them, unless `out` seeks an action on one.
#[inline]
pub(crate) fn wanted_edges<W: Width>(
    state: &State<W>,
    edges: EdgeSet<W>,
    out: &impl Sink,
) -> EdgeSet<W> {
    match sought_edge(out) {
        Some(edge) => edges & &state.topology().edge_id(edge).into_iter().collect(),
        None => edges,
    }
}

pub(crate) fn opponents(seats: Seats, seat: Seat, out: &mut impl Sink) {
    seats
        .without(seat)
        .clockwise(seat)
        .for_each(|opponent| out.add(Action::ChooseOpponent { opponent }));
}

pub(crate) fn resources(kinds: impl Iterator<Item = Resource>, out: &mut impl Sink) {
    kinds.for_each(|resource| out.add(Action::ChooseResource { resource }));
}

pub(crate) fn cards(cards: impl Iterator<Item = Card>, out: &mut impl Sink) {
    cards.for_each(|card| out.add(Action::ChooseCard { card }));
}

/// Lists `pass` for a question that may be declined, unless there is nothing to decline.
pub(crate) fn pass(has_choice: bool, out: &mut impl Sink) {
    if has_choice {
        out.add(Action::Pass);
    }
}
