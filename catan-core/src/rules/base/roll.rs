//! The roll, and the order of what follows it.

use super::{production, seven};
use crate::{
    rules::{chance, prelude::*},
    state::AfterRoll,
};

#[inline]
pub(crate) fn roll<W: Width>(state: &mut State<W>, log: &mut Events) {
    chance::roll(state, log);
}

/// BASE-117: whether this is one of the turns in which a 7 does not count.
#[inline]
pub(crate) fn rerolls_sevens<W: Width>(state: &State<W>) -> bool {
    state.turn.number
        <= u32::from(state.options().reroll_sevens_rounds()) * u32::from(state.rules.setup.players)
}

#[inline]
pub(crate) fn rolled<W: Width>(state: &mut State<W>, dice: [u8; 2], log: &mut Events) {
    let seat = state.turn.seat;
    if rerolls_sevens(state) && dice[0] + dice[1] == 7 {
        log.push(Event::Rerolled { seat, dice });
        return state.agenda.draw(Question::Dice);
    }
    state.turn.dice = dice;
    state.turn.phase = Phase::Main;
    log.push(Event::Rolled { seat, dice });
    produce(state, log);
}

pub(crate) fn resume<W: Width>(state: &mut State<W>, _: AfterRoll, log: &mut Events) {
    if state.turn.roll() >= 2 {
        produce(state, log);
    }
}

#[inline]
fn produce<W: Width>(state: &mut State<W>, log: &mut Events) {
    match state.turn.roll() {
        7 => seven::strike(state, log),
        roll => production::pay(state, roll, log),
    }
}
