//! Holding a tracker against a view, and dealing games that agree with both.

use super::{
    Tracker,
    deal::deal,
    events::{refill, victory_point},
    ledger::{Checked, Contradiction, Ledger, of_kind, require, total},
};
use crate::{
    Card, Error, Game, View,
    error::{ensure, invalid},
    game::{AnyState, with_state},
    random::{Random, Stream},
    rules::{
        base::{longest_road, score},
        piles::{self, ByHolder, Counts, Family, Holder, KINDS, Piles, counts_of, hand_of},
        prelude::*,
        secrets::Sight,
    },
    state::Generators,
};

/// How often the hands are dealt again because a pending question needs another card in one.
const MOST_DEALS: usize = 64;

pub(super) fn piles_of(view: &View<'_>, family: Family) -> Option<Piles> {
    with_state!(&view.0, state => piles::read(state, family, Sight::Of(view.seat())))
}

impl Tracker {
    /// A copy that also knows all that `view` shows.
    pub(crate) fn with_view(&self, view: &View<'_>) -> Result<Self, Error> {
        let name =
            |seat: Option<Seat>| seat.map_or("a spectator".into(), |it| alloc::format!("{it}"));
        let (own, other) = (self.seat, view.seat());
        ensure!(
            own == other,
            "the tracker is that of {}, and the view that of {}",
            name(own),
            name(other)
        );
        let mut tracker = self.clone();
        let fits = require(self.seats == view.seats()).and_then(|()| tracker.take_in(view));
        fits.map(|()| tracker).map_err(|_| misfit())
    }

    pub(super) fn take_in(&mut self, view: &View<'_>) -> Checked {
        for family in Family::ALL {
            let (ledger, piles) = (self.ledger(family), piles_of(view, family).unwrap_or_default());
            if family == Family::Fish && total(&piles.counts[Holder::STOCK]) > 0 {
                refill(ledger)?;
            }
            take_in_piles(ledger, &piles)?;
            if family == Family::Developments && view.is_over() {
                for seat in view.seats() {
                    let shown = piles.counts[seat][victory_point()];
                    ledger.prove(seat.into(), &of_kind(victory_point(), shown))?;
                    ledger.limit(seat.into(), victory_point(), shown)?;
                }
            }
        }
        let hands = self.ledger(Family::Resources);
        view.offers()
            .try_for_each(|offer| hands.prove(offer.seat.into(), &counts_of(offer.give.hand())))
    }

    /// Deals anew all that is hidden in `game`, whose view the tracker has taken in.
    pub(crate) fn redeal(&self, game: &mut Game, seed: u64) -> Result<(), Error> {
        let random = &mut Random::new(seed, Stream::Sample);
        with_state!(game.state_mut(), state => state.generators = Generators::new(seed));
        self.deal_all(game.state_mut(), random).map_err(|_| misfit())
    }

    fn deal_all(&self, game: &mut AnyState, random: &mut Random) -> Checked {
        let ledger = |family: Family| &self.ledgers[family as usize];
        deal_developments(ledger(Family::Developments), game, self.seat, random)?;
        for _ in 0..MOST_DEALS {
            let hands = deal(ledger(Family::Resources), random)?;
            if with_state!(&mut *game, state => set_hands(state, &hands, self.seat, random)) {
                break;
            }
        }
        if matches!(game, AnyState::Plain(_)) {
            return Ok(());
        }
        for family in [Family::Science, Family::Trade, Family::Politics, Family::Fish] {
            if ledger(family).sure != ByHolder::default() || ledger(family).pool != [0; KINDS] {
                let piles = deal_piles(ledger(family), family, random)?;
                with_state!(&mut *game, state => hooks::set_piles(state, family, &piles));
            }
        }
        Ok(())
    }
}

fn misfit() -> Error {
    invalid!(
        "the view does not fit the events that the tracker has seen; it must observe each event of the game once"
    )
}

fn take_in_piles(ledger: &mut Ledger, piles: &Piles) -> Checked {
    let copies =
        |kind: usize| piles.counts.0.iter().map(|counts| u16::from(counts[kind])).sum::<u16>();
    require((0..KINDS).all(|kind| ledger.copies(kind) == copies(kind)))?;
    // The viewer remembers its own discards, which the view shows face down.
    let mut under = piles.under.iter().zip(&ledger.under);
    require(piles.under.len() == ledger.under.len())?;
    require(under.all(|(shown, known)| shown.is_none() || shown == known))?;
    for holder in Holder::all() {
        let counts = &piles.counts[holder];
        require(holder.0 > Holder::STOCK.0 || ledger.size(holder) == total(counts))?;
        if piles.is_seen[holder] {
            ledger.prove(holder, counts)?;
        }
    }
    Ok(())
}

/// Says whether the hands stayed as dealt when the modules made up their secrets.
fn set_hands<W: Width>(
    state: &mut State<W>,
    hands: &ByHolder<Counts>,
    viewer: Option<Seat>,
    random: &mut Random,
) -> bool {
    let players = state.rules.players;
    players.iter().for_each(|seat| state.seats[seat].hand = hand_of(hands[seat]));
    hooks::redeal(state, Sight::Of(viewer), random);
    !W::MODULAR || players.iter().all(|seat| state.seats[seat].hand == hand_of(hands[seat]))
}

/// The seat on turn has not won, so it is dealt again with fewer victory point cards if it would have.
fn deal_developments(
    ledger: &Ledger,
    game: &mut AnyState,
    viewer: Option<Seat>,
    random: &mut Random,
) -> Checked {
    let counts = deal(ledger, random)?;
    let winner = with_state!(&mut *game, state => set_developments(state, &counts, viewer, random));
    let Some(seat) = winner else { return Ok(()) };
    let (mut ledger, dealt) = (ledger.clone(), counts[seat][victory_point()]);
    ledger.limit(seat.into(), victory_point(), dealt.checked_sub(1).ok_or(Contradiction)?)?;
    deal_developments(&ledger, game, viewer, random)
}

/// Returns the seat on turn if it has won with these cards.
fn set_developments<W: Width>(
    state: &mut State<W>,
    counts: &ByHolder<Counts>,
    viewer: Option<Seat>,
    random: &mut Random,
) -> Option<Seat> {
    for seat in state.rules.players {
        state.seats[seat].developments = hand_of(counts[seat]);
    }
    state.deck = hand_of(counts[Holder::STOCK]);
    let seat = state.turn.seat;
    if viewer == Some(seat) {
        return None;
    }
    let held = state.seats[seat].developments;
    let mut old: Hand<Card> = held;
    (0..state.turn.bought.total()).for_each(|_| old -= Hand::one(old.pick(random)));
    state.turn.bought = held - old;
    (score::has_won(state) && !longest_road::is_suspended(state)).then_some(seat)
}

fn deal_piles(ledger: &Ledger, family: Family, random: &mut Random) -> Checked<Piles> {
    let mut piles =
        Piles { counts: deal(ledger, random)?, under: ledger.under, ..Piles::default() };
    let mut left = piles.counts[Holder::FACE_DOWN];
    for card in piles.under.iter_mut().filter(|card| card.is_none()) {
        let position = random.below(total(&left).into()) as usize;
        let mut kinds = (0..KINDS).flat_map(|kind| core::iter::repeat_n(kind, left[kind].into()));
        let kind = kinds.nth(position).ok_or(Contradiction)?;
        left[kind] -= 1;
        *card = family.cards().nth(kind);
    }
    Ok(piles)
}
