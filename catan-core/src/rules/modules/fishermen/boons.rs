//! What fish buy (FISH-12, FISH-13).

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
fn price<W: Width>(state: &State<W>, boon: Boon) -> u8 {
    let fish = match boon {
        Boon::RemoveRobber | Boon::RemovePirate | Boon::Grain => 2,
        Boon::Steal => 3,
        Boon::Resource => 4,
        Boon::Road => 5,
        Boon::Bridge => 6,
        Boon::DevelopmentCard => 7,
    };
    let (seat, discount) = (state.turn.seat, state.rules.params.fishermen.discount_when_behind);
    if discount > 0 && score::ahead_of(state, seat) == state.opponents(seat) {
        fish - discount
    } else {
        fish
    }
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

/// The tokens of a payment, if the seat on turn holds them and none could be left out (FISH-13).
#[inline]
fn payment<W: Width>(state: &State<W>, price: u8, twos: u8, threes: u8) -> Option<[u8; 3]> {
    let held = state.modules.fishermen.held[state.turn.seat].0;
    if twos > held[1] || threes > held[2] {
        return None;
    }
    let large = 2 * twos + 3 * threes;
    let (ones, smallest) = (price.saturating_sub(large), if twos > 0 { 2 } else { 3 });
    (ones <= held[0] && large < price + smallest).then_some([ones, twos, threes])
}

pub(crate) fn list_payments<W: Width>(state: &State<W>, boon: Boon, out: &mut impl Sink) {
    let (held, price) = (state.modules.fishermen.held[state.turn.seat].0, price(state, boon));
    for (twos, threes) in
        (0..=held[1]).flat_map(|twos| (0..=held[2]).map(move |threes| (twos, threes)))
    {
        if state.turn.rights.maneuver && payment(state, price, twos, threes).is_some() {
            out.add(Action::SpendFish { boon, twos, threes });
        }
    }
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let [ones, twos, threes, _] = state.modules.fishermen.held[state.turn.seat].0;
    let fish = ones + 2 * twos + 3 * threes;
    if fish > 0 {
        let boons =
            Boon::ALL.iter().filter(|&&boon| fish >= price(state, boon) && is_useful(state, boon));
        boons.for_each(|&boon| list_payments(state, boon, out));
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
    let tokens = payment(state, price, twos, threes).ok_or(IllegalAction::WrongFish { price })?;
    tokens::spend(state, state.turn.seat, Some(boon), tokens, log);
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
