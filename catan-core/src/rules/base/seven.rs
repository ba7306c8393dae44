//! The seven and its discards (BASE-45 to BASE-48).

use super::{bank, robber};
use crate::{
    error::{Error, ensure},
    rules::prelude::*,
    state::{Frame, Pending},
};

pub(crate) fn hand_limit<W: Width>(state: &State<W>, seat: Seat) -> u32 {
    let mut limit = state.options().discard_limit().into();
    hooks::hand_limit(state, seat, &mut limit);
    limit
}

/// Half a hand, rounded down (BASE-46).
#[inline]
pub(crate) fn half(hand: Hand) -> u8 {
    (hand.total() / 2).min(255) as u8
}

pub(crate) fn resolve_seven<W: Width>(state: &mut State<W>, log: &mut Events) {
    let owed = BySeat::of(state.rules.players, |seat| {
        let hand = state.seats[seat].hand;
        // A module only ever raises the limit.
        let is_over = hand.total() > state.options().discard_limit().into()
            && (!W::MODULAR || hand.total() > hand_limit(state, seat));
        if is_over { half(hand) } else { 0 }
    });
    if owed == BySeat::default() {
        return robber::summon(state, log);
    }
    state.agenda.then(Step::Robber);
    ask_discards(state, owed, log);
}

/// Each seat must discard so many cards.
#[inline]
pub(crate) fn ask_discards<W: Width>(state: &mut State<W>, owed: BySeat<u8>, log: &mut Events) {
    for seat in owed.seats().clockwise(state.turn.seat) {
        log.push(Event::MustDiscard { seat, count: owed[seat] });
    }
    state.agenda.ask_each(owed, Question::Discard);
}

#[inline]
pub(crate) fn list_discards<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    let mut kinds = state.seats[seat].hand.kinds();
    out.add_many(kinds.len(), || Action::Discard { cards: kinds.pop_one().into() });
}

/// Takes some or all of the cards owed, and says how many.
#[inline]
pub(crate) fn discard<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    owed: u8,
    cards: Cards,
    log: &mut Events,
) -> Verdict<u8> {
    let hand = bank::in_play(state, cards)?;
    let count = hand.total();
    require!((1..=owed.into()).contains(&count), WrongCount { wanted: owed, given: count as u16 });
    bank::check_holds(state, seat, hand)?;
    bank::deposit(state, seat, hand);
    log.push(Event::Discarded { seat, cards });
    Ok(count as u8)
}

/// Takes a legal discard after which the seat to move still owes some, so that the question stays
/// as it is. That is most discards. For any other it is `false`, and changes nothing.
#[inline]
pub(crate) fn discard_part<W: Width>(state: &mut State<W>, cards: Cards, log: &mut Events) -> bool {
    let Some(&Frame::Ask(Pending { question: Question::Discard, owed, seat })) = state.agenda.top()
    else {
        return false;
    };
    let Ok(count) = discard(state, seat, owed[seat].saturating_sub(1), cards, log) else {
        return false;
    };
    if let Some(Frame::Ask(pending)) = state.agenda.top_mut() {
        pending.owed[seat] -= count;
    }
    true
}

/// Nobody owes more cards than they hold, and nothing can take any before they are paid.
pub(crate) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let mut later = state.agenda.iter().take(state.agenda.len().saturating_sub(1));
    ensure!(
        !later.any(|frame| frame.asks(Question::Discard)),
        "a discard comes before all else on the agenda"
    );
    if let Some(Frame::Ask(Pending { question: Question::Discard, owed, .. })) = state.agenda.top()
    {
        for seat in owed.seats() {
            let held = state.seats[seat].hand.total();
            ensure!(
                u32::from(owed[seat]) <= held,
                "{seat} must discard {} of {held} cards",
                owed[seat]
            );
        }
    }
    Ok(())
}
