//! The roll, and the order of what follows it.

use super::{production, seven};
use crate::{
    rules::{chance, prelude::*},
    state::{AfterRoll, Frame},
};

#[inline]
pub(crate) fn roll<W: Width>(state: &mut State<W>, log: &mut Events) {
    if !hooks::roll(state, log) {
        chance::roll(state, log);
    }
}

/// BASE-117: whether this is one of the turns in which a 7 does not count.
#[inline]
pub(crate) fn rerolls_sevens<W: Width>(state: &State<W>) -> bool {
    state.turn.number
        <= u32::from(state.options().reroll_sevens_rounds()) * u32::from(state.rules.setup.players)
}

#[inline]
pub(crate) fn rolled<W: Width>(state: &mut State<W>, dice: [u8; 2], log: &mut Events) {
    let (seat, sum) = (state.turn.seat, dice[0] + dice[1]);
    if rerolls_sevens(state) && sum == 7 || hooks::rerolls(state, dice) {
        return reroll(state, dice, log);
    }
    state.turn.dice = dice;
    state.turn.phase = Phase::Main;
    log.push(Event::Rolled { seat, dice });
    // The base game has only the one stage.
    if state.modules.any() {
        resume(state, AfterRoll::ALL[0], log)
    } else {
        produce(state, sum, log)
    }
}

#[cold]
fn reroll<W: Width>(state: &mut State<W>, dice: [u8; 2], log: &mut Events) {
    log.push(Event::Rerolled { seat: state.turn.seat, dice });
    if !hooks::roll(state, log) {
        state.agenda.draw(Question::Dice);
    }
}

/// Runs the stages from `first` on. If one of them leaves frames to answer, the rest wait beneath.
#[inline(never)]
pub(crate) fn resume<W: Width>(state: &mut State<W>, first: AfterRoll, log: &mut Events) {
    let (Some(sum), depth) = (state.turn.roll(), state.agenda.len()) else { return };
    for &stage in AfterRoll::ALL {
        if stage < first {
            continue;
        }
        if state.agenda.len() > depth {
            return state.agenda.insert(depth, Frame::Do(Step::AfterRoll { stage }));
        }
        if stage == AfterRoll::Produce {
            produce(state, sum, log)
        } else {
            hooks::after_roll(state, stage, log)
        }
    }
}

#[inline]
fn produce<W: Width>(state: &mut State<W>, sum: u8, log: &mut Events) {
    if sum == 7 { seven::strike(state, log) } else { production::pay(state, sum, log) }
}
