//! Where two modules meet. A module never reads another's state but through this folder.

mod allowed;

pub(crate) use allowed::check;

use super::{cities_and_knights::knights, event_cards};
use crate::{
    Incident,
    Module::*,
    rules::{base::development, prelude::*},
};

/// MIX-4, Catan for Two with Event Cards: the second card stands even if its number is the same.
pub(super) fn second_roll_may_repeat(rules: &Ruleset) -> bool {
    rules.setup.has(EventCards)
}

/// MIX-6, MIX-13: what Conflict and Tournament compare.
pub(super) fn armies<W: Width>(state: &State<W>) -> BySeat<u8> {
    if state.rules.setup.has(CitiesAndKnights) {
        return knights::active_strengths(state);
    }
    development::armies(state)
}

/// MIX-13: under an Epidemic a city gets no commodity, and only one pick from gold.
#[inline]
pub(super) fn cities_yield_one<W: Width>(state: &State<W>) -> bool {
    state.rules.setup.has(EventCards)
        && state.modules.event_cards.incident() == Some(Incident::Epidemic)
}

/// MIX-13: the Alchemist stands in for an event card.
pub(super) fn roll_replaced<W: Width>(state: &mut State<W>) {
    event_cards::skip_card(state);
}

/// MIX-13: the roads that the Diplomat can take.
pub(super) fn intact_roads<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    &state.seats[seat].roads - &state.modules.event_cards.damaged
}

/// CK-17: nothing moves the robber before the barbarians' first attack.
pub(super) fn robber_is_dormant<W: Width>(state: &State<W>) -> bool {
    state.rules.setup.has(CitiesAndKnights) && !state.modules.realm.has_been_attacked
}

pub(super) fn chasing_corners<W: Width>(_: &State<W>, _: Piece) -> CornerSet<W> {
    CornerSet::<W>::new()
}
pub(super) fn knight_promoted<W: Width>(_: &mut State<W>) {}
pub(super) fn gold_picks<W: Width>(_: &State<W>, _: u8) -> BySeat<u8> {
    BySeat::default()
}
pub(super) fn wake_pirate<W: Width>(_: &mut State<W>, _: &mut Events) {}
pub(super) fn bishop(_: &Ruleset) -> Question {
    Question::Bishop
}
pub(super) fn piece_dismissed<W: Width>(
    _: &mut State<W>,
    _: Seat,
    _: Piece,
    _: EdgeId,
    _: &mut Events,
) {
}
