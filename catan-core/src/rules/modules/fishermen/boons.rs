//! What fish buy (FISH-12, FISH-13).

use core::ops::Range;

use super::tokens;
use crate::{
    Boon,
    rules::{
        base::{bank, development, robber, score},
        flow,
        mechanics::sea::pirate,
        prelude::*,
    },
};

#[inline]
fn full_price(boon: Boon) -> u8 {
    match boon {
        Boon::RemoveRobber | Boon::RemovePirate | Boon::Grain => 2,
        Boon::Steal => 3,
        Boon::Resource => 4,
        Boon::Road => 5,
        Boon::Bridge => 6,
        Boon::DevelopmentCard => 7,
    }
}

#[inline]
fn discount<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    let discount = state.rules.params.fishermen.discount_when_behind;
    if discount > 0 && score::ahead_of(state, seat) == state.opponents(seat) { discount } else { 0 }
}

fn price<W: Width>(state: &State<W>, boon: Boon) -> u8 {
    full_price(boon) - discount(state, state.turn.seat)
}

/// The question that follows the purchase, for those that have one.
fn question<W: Width>(state: &State<W>, boon: Boon) -> Option<Question> {
    match boon {
        Boon::Steal => {
            Some(Question::Steal { victims: bank::card_holders(state).without(state.turn.seat) })
        }
        Boon::Resource => Some(Question::TakeResource),
        Boon::Road => Some(Question::FreeRoad),
        Boon::Bridge => Some(Question::FreeBridge),
        Boon::DevelopmentCard => state.rules.params.fishermen.card_question,
        _ => None,
    }
}

/// Whether the purchase could have an effect, as an action of the turn.
#[inline]
fn is_useful<W: Width>(state: &State<W>, boon: Boon) -> bool {
    match (boon, question(state, boon)) {
        (Boon::RemoveRobber, _) => state.robber.is_some() && !hooks::robber_is_dormant(state),
        // Since revision 2, only for a player who may move it (MIX-23).
        (Boon::RemovePirate, _) => {
            state.modules.sea.pirate.is_some()
                && (pirate::is_movable(state) || state.rules.revision < 2)
        }
        _ if state.turn.phase != Phase::Main => false,
        (_, Some(question)) => flow::can_answer(state, question, state.turn.seat),
        _ => boon == Boon::DevelopmentCard && development::deck_size(state) > 0,
    }
}

/// With how many threes the seat on turn can pay beside so many `twos`, so that its ones make up
/// the rest and no token could be left out (FISH-13).
#[inline]
fn possible_threes<W: Width>(state: &State<W>, price: u8, twos: u8) -> Range<u8> {
    let held = state.modules.fishermen.held[state.turn.seat].0;
    if twos > held[1] {
        return 0..0;
    }
    let smallest = if twos > 0 { 2 } else { 3 };
    let fewest = price.saturating_sub(held[0] + 2 * twos).div_ceil(3);
    let too_many = (price + smallest).saturating_sub(2 * twos).div_ceil(3);
    fewest..too_many.min(held[2] + 1)
}

#[inline]
fn list_at_price<W: Width>(state: &State<W>, boon: Boon, price: u8, out: &mut impl Sink) {
    let most = state.modules.fishermen.held[state.turn.seat].0[1].min(price.div_ceil(2));
    for twos in 0..most + 1 {
        possible_threes(state, price, twos)
            .for_each(|threes| out.add(Action::SpendFish { boon, twos, threes }));
    }
}

pub(crate) fn list_payments<W: Width>(state: &State<W>, boon: Boon, out: &mut impl Sink) {
    if state.turn.rights.maneuver {
        list_at_price(state, boon, price(state, boon), out);
    }
}

#[inline]
fn fish_of<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    let [ones, twos, threes, _] = state.modules.fishermen.held[seat].0;
    ones + 2 * twos + 3 * threes
}

#[inline]
fn list_among<W: Width>(state: &State<W>, boons: &[Boon], out: &mut impl Sink) {
    let fish = fish_of(state, state.turn.seat);
    if fish > 0 && state.turn.rights.maneuver {
        let discount = discount(state, state.turn.seat);
        for &boon in boons {
            let price = full_price(boon) - discount;
            if fish >= price && is_useful(state, boon) {
                list_at_price(state, boon, price, out);
            }
        }
    }
}

/// Before the roll, fish only remove the robber or the pirate.
#[inline]
pub(super) fn list_removals<W: Width>(state: &State<W>, out: &mut impl Sink) {
    list_among(state, &[Boon::RemoveRobber, Boon::RemovePirate], out);
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    list_among(state, Boon::ALL, out);
}

/// Adds an option for each boon that this game has.
pub(super) fn add_options<W: Width>(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
    let (rules, discount) = (&state.rules, discount(state, seat));
    for &boon in Boon::ALL {
        let is_in_game = match boon {
            Boon::RemoveRobber => rules.has_robber,
            Boon::RemovePirate => rules.actions.contains(&ActionKind::MovePirate),
            Boon::Bridge => rules.actions.contains(&ActionKind::BuildBridge),
            Boon::Grain => rules.actions.contains(&ActionKind::PayGrain),
            _ => true,
        };
        let is_idle = boon == Boon::Grain || fish_of(state, seat) == 0;
        let tokens = full_price(boon) - discount;
        if is_in_game {
            let button = Button { boon: Some(boon), tokens, is_idle, ..Button::IN_TURN };
            out.add(button, || Ok(Action::SpendFish { boon, twos: 0, threes: 0 }));
        }
    }
}

/// Pays, if the tokens are right.
pub(crate) fn pay<W: Width>(
    state: &mut State<W>,
    boon: Boon,
    twos: u8,
    threes: u8,
    log: &mut Events,
) -> Verdict {
    let price = price(state, boon);
    let seat = state.turn.seat;
    require!(
        possible_threes(state, price, twos).contains(&threes),
        WrongFish { price, seat, have: fish_of(state, seat) }
    );
    let tokens = [price.saturating_sub(2 * twos + 3 * threes), twos, threes];
    tokens::spend(state, seat, Some(boon), tokens, log);
    Ok(())
}

pub(super) fn buy<W: Width>(
    state: &mut State<W>,
    boon: Boon,
    twos: u8,
    threes: u8,
    log: &mut Events,
) -> Verdict {
    require!(state.turn.rights.maneuver, NotInThisPart { action: ActionKind::SpendFish });
    require!(is_useful(state, boon), UselessBoon { boon });
    pay(state, boon, twos, threes, log)?;
    match (boon, question(state, boon)) {
        (_, Some(question)) => state.agenda.ask(state.turn.seat, question),
        (Boon::RemoveRobber, _) => robber::put(state, None, log),
        (Boon::RemovePirate, _) => pirate::put(state, None, log),
        _ => development::deal(state),
    }
    Ok(())
}
