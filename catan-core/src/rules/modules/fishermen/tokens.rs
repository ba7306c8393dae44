//! Drawing and swapping fish tokens, and the old boot (FISH-3, FISH-6 to FISH-10, FISH-14 to
//! FISH-16).

use crate::{
    Boon, Counter,
    cards::Pile,
    rules::{base::score, prelude::*},
};

pub(super) type Tokens = Pile<{ Card::OneFish as u8 }, 4>;

/// The most tokens that a player may hold (FISH-8).
pub(super) const LIMIT: u32 = 7;

/// The tokens of one, two and three fish, and the old boot (FISH-3, MIX-37).
pub(super) fn all(rules: &Ruleset) -> Tokens {
    Pile(if rules.config.players >= 5 { [15, 15, 13, 1] } else { [11, 10, 8, 1] })
}

/// `seat` is owed `count` more tokens.
pub(super) fn catch<W: Width>(state: &mut State<W>, seat: Seat, count: u8) {
    let fish = &mut state.modules.fishermen;
    if fish.held[seat].total() >= LIMIT {
        return state.agenda.ask(seat, Question::SwapFish);
    }
    // An empty supply is refilled with the spent tokens (FISH-9).
    if fish.supply.is_empty() {
        fish.supply = core::mem::take(&mut fish.spent);
    }
    if count > 1 {
        state.agenda.then(Step::Catch { seat, count: count - 1 });
    }
    state.agenda.draw(Question::FishToken { seat });
}

/// Chance has picked the token.
pub(super) fn draw<W: Width>(state: &mut State<W>, seat: Seat, card: Card, log: &mut Events) {
    state.modules.fishermen.supply[card] -= 1;
    if card == Card::OldBoot {
        log.push(Event::DrewFaceUp { seat, card });
        return hand_boot(state, seat, log);
    }
    state.modules.fishermen.held[seat][card] += 1;
    log.push(Event::Caught { seat, card: Some(card) });
}

/// `seat` lays these tokens face up.
pub(super) fn spend<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    boon: Option<Boon>,
    [ones, twos, threes]: [u8; 3],
    log: &mut Events,
) {
    let (fish, tokens) = (&mut state.modules.fishermen, Pile([ones, twos, threes, 0]));
    tokens.cards().for_each(|card| fish.held[seat][card] -= 1);
    fish.spent.add(tokens);
    state.revealed.now = true;
    log.push(Event::FishSpent { seat, boon, ones, twos, threes });
}

pub(super) fn swap<W: Width>(state: &mut State<W>, seat: Seat, card: Card, log: &mut Events) {
    spend(
        state,
        seat,
        None,
        [Card::OneFish, Card::TwoFish, Card::ThreeFish].map(|kind| (kind == card).into()),
        log,
    );
    state.agenda.then(Step::Catch { seat, count: 1 });
}

fn hand_boot<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    if let Some(before) = state.modules.fishermen.boot.replace(seat) {
        tell::counter(before, Counter::OldBoot, 0, log);
    }
    tell::counter(seat, Counter::OldBoot, 1, log);
    score::retarget(state);
}

/// Who could be given the boot by the seat on turn (FISH-16).
#[inline]
pub(super) fn boot_receivers<W: Width>(state: &State<W>) -> Seats {
    let seat = state.turn.seat;
    if state.modules.fishermen.boot != Some(seat) || !state.turn.rights.maneuver {
        return Seats::NONE;
    }
    state.opponents(seat).filter(|other| !score::is_behind(state, other, seat))
}

pub(super) fn give_boot<W: Width>(
    state: &mut State<W>,
    receiver: Seat,
    log: &mut Events,
) -> Verdict {
    let seat = state.turn.seat;
    require!(state.turn.rights.maneuver, NotInThisPart { action: ActionKind::GiveBoot });
    require!(state.modules.fishermen.boot == Some(seat), NoBoot { seat });
    require!(boot_receivers(state).contains(receiver), NotForTheBoot { receiver });
    hand_boot(state, receiver, log);
    Ok(())
}
