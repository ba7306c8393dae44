//! The roll, and the order of what follows it.

use super::{production, seven};
use crate::rules::{chance, flow, prelude::*};

#[inline(always)]
pub(crate) fn roll<W: Width>(state: &mut State<W>, log: &mut Events) {
    match hooks::roll(state) {
        Some(rule) => rule(state, log),
        None => chance::roll(state, log),
    }
}

/// Whether this is one of the turns in which a 7 does not count (BASE-117).
#[inline]
pub(crate) fn rerolls_sevens<W: Width>(state: &State<W>) -> bool {
    state.turn.number.saturating_sub(1) < state.rules.turns_without_seven
}

#[inline]
pub(crate) fn rolled<W: Width>(state: &mut State<W>, dice: [u8; 2], log: &mut Events) {
    if rerolls_sevens(state) && dice[0] + dice[1] == 7 || hooks::rerolls(state, dice) {
        return reroll(state, dice, log);
    }
    accept_roll(state, dice, log);
}

/// These dice are the turn's roll.
#[inline]
pub(crate) fn accept_roll<W: Width>(state: &mut State<W>, dice: [u8; 2], log: &mut Events) {
    let (seat, sum) = (state.turn.seat, dice[0] + dice[1]);
    state.turn.dice = dice;
    state.turn.phase = Phase::Main;
    log.push(Event::Rolled { seat, dice });
    // The base game has only the one stage.
    if W::MODULAR && state.rules.after_roll != 1 << AfterRoll::Produce as u8 {
        resume(state, AfterRoll::ALL[0], log)
    } else {
        produce(state, sum, log)
    }
}

#[cold]
fn reroll<W: Width>(state: &mut State<W>, dice: [u8; 2], log: &mut Events) {
    log.push(Event::Rerolled { seat: state.turn.seat, dice });
    match hooks::roll(state) {
        Some(rule) => rule(state, log),
        None => state.agenda.draw(Question::Dice),
    }
}

/// Runs the stages from `first` on.
#[inline(never)]
pub(crate) fn resume<W: Width>(state: &mut State<W>, first: AfterRoll, log: &mut Events) {
    let Some(sum) = state.turn.roll() else { return };
    let stages = state.rules.after_roll & u64::MAX << first as u8;
    let rest = |stage| Step::AfterRoll { stage: AfterRoll::ALL[stage] };
    flow::run_stages(state, stages, rest, |state, stage| match AfterRoll::ALL[stage] {
        AfterRoll::Produce => produce(state, sum, log),
        stage => hooks::after_roll(state, stage, log),
    });
}

#[inline]
fn produce<W: Width>(state: &mut State<W>, sum: u8, log: &mut Events) {
    if sum == 7 { seven::resolve_seven(state, log) } else { production::pay(state, sum, log) }
}
