//! Rolling for fish (EXP-4, EXP-70, EXP-83).

use super::{boards, missions::Mission, sailing, state::scenario};
use crate::rules::prelude::*;

#[inline]
pub(super) fn all_hauls(rules: &Ruleset) -> i32 {
    if boards::is_wide(rules) { 8 } else { 6 }
}

/// The hauls in the supply. Only an impossible position makes it negative.
#[inline]
pub(super) fn hauls_left<W: Width>(state: &State<W>) -> i32 {
    let explorers = &state.modules.explorers;
    all_hauls(&state.rules)
        - explorers.hauls.len() as i32
        - i32::from(explorers.derived.hauls_stowed)
}

#[inline]
pub(super) fn may_roll<W: Width>(state: &State<W>) -> bool {
    !state.modules.explorers.movement.has_fished
        && scenario(&state.rules).has(Mission::Fish)
        && hauls_left(state) > 0
}

pub(super) fn roll<W: Width>(state: &mut State<W>, log: &mut Events) {
    sailing::finish_others(state, None, log);
    state.modules.explorers.movement.has_fished = true;
    state.agenda.draw(Question::FishDie);
}

/// The shoal with this face gets a haul, unless it has one, or the pirate.
pub(super) fn rolled<W: Width>(state: &mut State<W>, face: u8, log: &mut Events) {
    log.push(Event::DieRolled { seat: state.turn.seat, face });
    let has_haul = hauls_left(state) > 0;
    let explorers = &mut state.modules.explorers;
    if let Some(hex) = explorers.shoals[usize::from(face) - 1]
        && has_haul
        && !explorers.hauls.contains(hex)
        && explorers.pirate.is_none_or(|(_, other)| other != hex)
    {
        explorers.hauls.insert(hex);
        tell::moved(None, Piece::FishHaul, None, Some(state.topology().hex(hex)), log);
    }
}

/// Takes the haul off a hex, if it has one.
pub(super) fn remove_haul<W: Width>(state: &mut State<W>, hex: HexId, log: &mut Events) {
    if state.modules.explorers.hauls.contains(hex) {
        state.modules.explorers.hauls.remove(hex);
        tell::moved(None, Piece::FishHaul, Some(state.topology().hex(hex)), None, log);
    }
}
