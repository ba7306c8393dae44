//! Harbors that players hold and place (SEA-77, SEA-83).

use crate::{
    Error, HarborKind,
    error::ensure,
    rules::{self, base::maritime, prelude::*},
};

pub(crate) fn held<W: Width>(state: &State<W>, seat: Seat) -> usize {
    state.modules.sea.held_harbors[seat].into_iter().map(usize::from).sum()
}

/// The harbors on the board and in the players' hands.
pub(crate) fn in_play<W: Width>(state: &State<W>) -> usize {
    state.layout.harbors().count()
        + state.rules.players.into_iter().map(|seat| held(state, seat)).sum::<usize>()
}

pub(crate) fn receive<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    harbor: HarborKind,
    log: &mut Events,
) {
    state.modules.sea.held_harbors[seat][harbor as usize] += 1;
    log.push(Event::HarborReceived { seat, harbor });
    ask(state, seat);
}

/// Has `seat` place the harbors that it holds, as far as there are edges for them.
pub(crate) fn ask<W: Width>(state: &mut State<W>, seat: Seat) {
    let count = held(state, seat);
    if count > 0 {
        state.agenda.ask_times(seat, count as u8, Question::PlaceHarbor);
    }
}

/// Lists the placements on those of `edges` that are coast and share no corner with a harbor.
pub(crate) fn list<W: Width>(state: &State<W>, seat: Seat, edges: EdgeSet<W>, out: &mut impl Sink) {
    let topology = state.topology();
    let coast = edges & &topology.border::<W>(state.layout.land());
    let held = HarborKind::ALL
        .iter()
        .filter(|&&kind| state.modules.sea.held_harbors[seat][kind as usize] > 0);
    for edge in (coast - &topology.edges_at::<W>(maritime::harbor_corners(state)))
        .into_iter()
        .take(out.room())
    {
        held.clone()
            .for_each(|&harbor| out.add(Action::PlaceHarbor { edge: topology.edge(edge), harbor }));
    }
}

/// Plays a placement that [`list`] has listed.
pub(crate) fn place<W: Width>(state: &mut State<W>, seat: Seat, action: Action, log: &mut Events) {
    let Action::PlaceHarbor { edge, harbor } = action else { return };
    let id = state.edge(edge);
    state.modules.sea.held_harbors[seat][harbor as usize] -= 1;
    state.layout.add_harbor(id, harbor.resource());
    log.push(Event::HarborPlaced { seat, edge, harbor });
    if !state.occupied.is_empty() {
        rules::recount(state, log);
    }
}

/// The game must have enough harbors for those in play, and so many `others`.
pub(crate) fn check<W: Width>(state: &State<W>, others: usize) -> Result<(), Error> {
    let most = state.rules.plan.harbors.len() + state.rules.plan.loose_harbors;
    ensure!(in_play(state) + others <= most, "the game has only {most} harbors");
    Ok(())
}
