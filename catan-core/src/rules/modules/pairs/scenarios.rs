//! The scenarios with each other, with Seafarers, and with 5 or 6 players (MIX-23 to MIX-41).

use crate::{
    Boon,
    Module::*,
    config::Setup,
    rules::{
        modules::{fishermen::boons, five_six, seafarers::pirate},
        prelude::*,
    },
};

/// MIX-22, MIX-24: the number of players whose Seafarers board is used.
pub(crate) fn seafarers_size(setup: &Setup) -> u8 {
    let has_own_island =
        super::SCENARIOS.into_iter().any(|module| module != Fishermen && setup.has(module));
    if has_own_island { 4 } else { setup.players }
}

/// MIX-23: whether the pirate is on a hex that touches `corner`.
#[inline]
pub(crate) fn pirate_blocks<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    state.modules.sea.pirate.is_some_and(|hex| state.topology().corners_of(hex).contains(&corner))
}

/// Only a player who may move the pirate may pay fish to remove it (MIX-23).
#[inline]
pub(crate) fn can_remove_pirate<W: Width>(state: &State<W>) -> bool {
    state.modules.sea.pirate.is_some() && (pirate::is_movable(state) || state.rules.revision < 2)
}

pub(crate) fn remove_pirate<W: Width>(state: &mut State<W>, log: &mut Events) {
    pirate::put(state, None, log);
}

pub(crate) fn ships<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    state.modules.sea.ships[seat].clone()
}

/// MIX-28, MIX-29.
pub(crate) fn list_fish_for_grain<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if state.rules.setup.has(Fishermen) {
        boons::list_payments(state, Boon::Grain, out);
    }
}

/// Plays one of those.
pub(crate) fn pay_fish<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) {
    if let Action::SpendFish { boon, twos, threes } = action {
        boons::pay(state, boon, twos, threes, log).expect("a listed payment is right");
    }
}

/// MIX-31: conquest closes bridge sites too.
pub(crate) fn conquered_edges<W: Width>(state: &State<W>) -> EdgeSet<W> {
    state.modules.siege.lost_edges.clone()
}

/// MIX-31, MIX-32: whether a Poor Settler loses points.
pub(crate) fn poverty_costs(rules: &Ruleset) -> bool {
    !rules.setup.has(BarbarianAttack) && !rules.setup.has(TradersAndBarbarians)
}

/// RIV-8, MIX-32.
pub(crate) fn bridge_reward(rules: &Ruleset) -> i16 {
    if rules.setup.has(TradersAndBarbarians) { 2 } else { 3 }
}

/// WAG-8, MIX-32.
pub(crate) fn starting_gold(rules: &Ruleset) -> u16 {
    if rules.setup.has(Rivers) { 3 } else { 5 }
}

#[inline]
pub(crate) fn is_bridge_site<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
    state.modules.rivers.sites.contains(edge)
}

/// An event card stands even if no hex bears its number (MIX-6).
pub(crate) fn rerolls_twos_and_twelves(rules: &Ruleset) -> bool {
    !rules.setup.has(EventCards)
}

/// MIX-39: the active player of the vote on a camel that closes this part of a turn. A Special
/// Building Phase has one vote, after its last chance.
#[inline]
pub(crate) fn vote_caller<W: Width>(state: &State<W>) -> Option<Seat> {
    let active = if state.turn.rights.maneuver { state.turn.seat } else { five_six::roller(state) };
    (!five_six::more_builders_follow(state)).then_some(active)
}
