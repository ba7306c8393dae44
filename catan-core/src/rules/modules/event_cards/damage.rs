//! Damaged roads (EVT-19 to EVT-24).

use crate::rules::{
    base::{bank, places},
    prelude::*,
};

pub(super) fn damaged<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    &state.seats[seat].roads & &state.modules.event_cards.damaged
}

pub(super) fn list_repairs<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    list::edges(state, damaged(state, seat), |edge| Action::RepairRoad { edge }, out);
}

/// A repair costs what a road does (EVT-21).
pub(super) fn buy_repair<W: Width>(state: &mut State<W>, edge: Edge, log: &mut Events) -> Verdict {
    let seat = state.turn.seat;
    require!(
        damaged(state, seat).contains(places::edge_id(state, edge)?),
        NotDamaged { seat, edge }
    );
    bank::buy(state, seat, Purchase::Repair, log)?;
    repair(state, seat, edge, log);
    Ok(())
}

pub(super) fn repair<W: Width>(state: &mut State<W>, seat: Seat, edge: Edge, log: &mut Events) {
    let id = state.edge(edge);
    state.modules.event_cards.damaged.remove(id);
    log.push(Event::RoadRepaired { seat, edge });
}

pub(super) fn damage<W: Width>(state: &mut State<W>, seat: Seat, edge: Edge, log: &mut Events) {
    let id = state.edge(edge);
    state.modules.event_cards.damaged.insert(id);
    log.push(Event::RoadDamaged { seat, edge });
}

/// The damaged road that keeps `seat` from building on `site`, or with none from building a road.
pub(super) fn in_the_way<W: Width>(
    state: &State<W>,
    seat: Seat,
    site: Option<Corner>,
) -> Option<Edge> {
    let mut edges = damaged(state, seat).into_iter().map(|id| state.topology().edge(id));
    edges.find(|edge| site.is_none_or(|corner| edge.corners().contains(&corner)))
}
