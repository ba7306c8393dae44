//! The ways to earn and spend trade tokens that other modules bring (MIX-10, MIX-11, MIX-14).

use super::has_trade_tokens;
use crate::{
    Module::*,
    rules::{
        modules::{
            barbarian_attack::cards, catan_for_two::tokens, cities_and_knights::knights, common,
            wagons::bandits,
        },
        prelude::*,
    },
};

/// The actions that cost tokens.
const ACTIONS: [Action; 2] = [Action::ForceFullTrade, Action::ShiftBarbarian];

/// The price of one of those, if it may be played now.
fn check<W: Width>(state: &State<W>, action: Action) -> Verdict<u8> {
    let (setup, kind) = (&state.rules.setup, action.kind());
    require!(state.rules.actions.contains(&kind), NotNow { action: kind });
    if action == Action::ForceFullTrade {
        let price = tokens::check_price(state, 2 * tokens::price(state))?;
        return tokens::check_haul(state).map(|()| price);
    }
    let has_wagons = setup.has(TradersAndBarbarians);
    let price = tokens::check_price(state, if has_wagons { 1 } else { tokens::price(state) })?;
    require!(
        if has_wagons {
            !bandits::free_edges(state, true).is_empty()
        } else {
            cards::can_shift(state)
        },
        NoBarbarianToMove
    );
    Ok(price)
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if !has_trade_tokens(&state.rules) || state.rules.setup.modules().nth(1).is_none() {
        return;
    }
    if !state.modules.catan_for_two.has_discarded_knight {
        let own = knights::of(state, state.turn.seat);
        common::list_corners(state, own, |corner| Action::RetireKnight { corner }, out);
    }
    let payable = ACTIONS.into_iter().filter(|&action| check(state, action).is_ok());
    payable.for_each(|action| out.add(action));
}

pub(super) fn play<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Verdict {
    tokens::pay(state, check(state, action)?, log);
    if action == Action::ForceFullTrade {
        tokens::force_trade(state, None);
    } else if state.rules.setup.has(TradersAndBarbarians) {
        state.agenda.ask(state.turn.seat, Question::PickBarbarian { near: None, steals: false });
    } else {
        cards::begin_shift(state, 1);
    }
    Ok(())
}

/// MIX-14.
pub(super) fn retire<W: Width>(state: &mut State<W>, corner: Corner, log: &mut Events) -> Verdict {
    let (seat, id, action) =
        (state.turn.seat, knights::own(state, corner)?, ActionKind::RetireKnight);
    require!(has_trade_tokens(&state.rules), NotNow { action });
    require!(!state.modules.catan_for_two.has_discarded_knight, OncePerTurn { action });
    state.modules.catan_for_two.has_discarded_knight = true;
    tokens::earn(state, seat, state.modules.realm.knights.at(id).strength, log);
    knights::remove(state, seat, id, log);
    Ok(())
}
