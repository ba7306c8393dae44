//! What the five scenarios of Traders & Barbarians share: their boards, gold, and the grain that
//! takes a piece further.

mod boards;
pub(super) mod gold;
mod rows;

pub(crate) use boards::{Marks, is_trade_hex};
pub(crate) use gold::Gold;

use super::{common, pairs};
use crate::{
    Error,
    rules::{base::bank, hooks::Rules, prelude::*},
};

pub(crate) struct Traders;

impl Rules for Traders {
    fn is_on(rules: &Ruleset) -> bool {
        pairs::SCENARIOS.iter().any(|&module| rules.setup.has(module))
    }

    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        boards::lay_out(rules);
        Ok(())
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.most_points = rules.most_points.max(common::OPEN_TARGET);
        Ok(())
    }
}

/// BARB-25, WAG-21, MIX-28, MIX-29: lists the ways in which the seat on turn can pay for more steps.
pub(super) fn list_grain<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if bank::can_afford(state, state.turn.seat, Purchase::LongMove) {
        out.add(Action::PayGrain);
    }
    pairs::list_fish_for_grain(state, out);
}

/// Plays one of those.
pub(super) fn pay_grain<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) {
    if action == Action::PayGrain {
        bank::pay(state, state.turn.seat, Purchase::LongMove.price(), log);
    } else {
        pairs::pay_fish(state, action, log);
    }
}

/// The numbers of some marks of the board.
pub(super) fn edges<W: Width>(state: &State<W>, marks: &[Edge]) -> EdgeSet<W> {
    marks.iter().map(|&edge| state.edge(edge)).collect()
}

pub(super) fn hexes<W: Width>(state: &State<W>, marks: &[Hex]) -> HexSet<W> {
    marks.iter().map(|&hex| state.hex(hex)).collect()
}
