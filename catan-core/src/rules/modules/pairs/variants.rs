//! Event Cards and Friendly Robber with the other modules (MIX-6, MIX-13, MIX-21).

use crate::{
    Incident,
    Module::*,
    rules::{
        base::development,
        modules::{cities_and_knights::knights, event_cards, friendly_robber},
        prelude::*,
    },
};

/// MIX-6, MIX-13: what Conflict and Tournament compare.
pub(crate) fn armies<W: Width>(state: &State<W>) -> BySeat<u8> {
    if state.rules.setup.has(CitiesAndKnights) {
        knights::active_strengths(state)
    } else if state.rules.setup.has(BarbarianAttack) {
        BySeat::of(state.rules.players, |seat| state.modules.siege.knights[seat].len() as u8)
    } else {
        development::armies(state)
    }
}

/// MIX-13: under an Epidemic a city gets no commodity, and only one pick from gold.
#[inline]
pub(crate) fn cities_yield_one<W: Width>(state: &State<W>) -> bool {
    state.rules.setup.has(EventCards)
        && state.modules.event_cards.incident() == Some(Incident::Epidemic)
}

/// MIX-6, MIX-13: the roads that lead to a bridge, and that the Diplomat can take.
pub(crate) fn intact_roads<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    event_cards::intact(state, seat)
}

/// MIX-6: to a wagon, a damaged road is a bare edge.
#[inline]
pub(crate) fn is_damaged<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
    state.modules.event_cards.damaged.contains(edge)
}

/// MIX-21: the players whose ships the pirate spares.
pub(crate) fn protected<W: Width>(state: &State<W>) -> Seats {
    if state.rules.setup.has(FriendlyRobber) {
        friendly_robber::protected(state)
    } else {
        Seats::NONE
    }
}
