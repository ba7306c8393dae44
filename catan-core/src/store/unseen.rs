//! The cards that a viewer cannot see, and dealing them anew.

use crate::{
    cards::{Developments, Kind},
    error::{Error, ensure},
    random::Random,
    rules::{
        base::{longest_road, score},
        prelude::*,
        secrets::{Sight, shows_hand},
    },
};

/// All that a viewer knows of the hidden cards. The hidden development cards lie in the deck
/// meanwhile, since the viewer cannot tell the two apart.
#[derive(Default)]
pub(crate) struct Unseen {
    /// The hidden hands together: what is neither in the bank nor in the viewer's hand.
    pub(super) cards: Hand,
    pub(super) hands: BySeat<u32>,
    pub(super) developments: BySeat<u32>,
    /// How many of those of the seat on turn are new.
    pub(super) bought: u32,
}

impl Unseen {
    /// The development cards of `seat` that everybody knows (BASE-111).
    pub(crate) fn shown<W: Width>(state: &State<W>, seat: Seat) -> Developments {
        state.seats[seat]
            .developments
            .only(Card::VictoryPoint)
            .times((state.turn.phase == Phase::Over).into())
    }

    /// Takes the hidden cards off the table. What is left depends on none of them.
    pub(crate) fn gather<W: Width>(state: &mut State<W>, sight: Sight) -> Self {
        let mut unseen = Self::default();
        for seat in state.rules.players.filter(|seat| !sight.sees(seat)) {
            if !shows_hand(state, sight, seat) {
                let hand = core::mem::take(&mut state.seats[seat].hand);
                unseen.cards += hand;
                unseen.hands[seat] = hand.total();
            }

            let hidden = state.seats[seat].developments - Self::shown(state, seat);
            state.seats[seat].developments -= hidden;
            state.deck += hidden;
            unseen.developments[seat] = hidden.total();
            if seat == state.turn.seat {
                unseen.bought = core::mem::take(&mut state.turn.bought).total();
            }
        }
        unseen
    }

    /// Deals the hidden cards at random, in agreement with all that is public. Only a forged view
    /// can make it fail.
    pub(crate) fn deal<W: Width>(
        mut self,
        state: &mut State<W>,
        sight: Sight,
        random: &mut Random,
    ) -> Result<(), Error> {
        let players = state.rules.players;
        let sizes: u64 = self.hands.0.iter().map(|&size| u64::from(size)).sum();
        ensure!(
            sizes == u64::from(self.cards.total()),
            "the hidden hands have {sizes} cards, but {} are unseen",
            self.cards.total()
        );

        // Whoever stands by an offer holds those cards (BASE-60).
        for seat in self.hands.seats() {
            let pledged = state.offer.terms_of(seat).map_or(Hand::EMPTY, |terms| terms.give.hand());
            ensure!(
                self.cards.covers(pledged) && self.hands[seat] >= pledged.total(),
                "{seat} cannot hold what it offers"
            );
            self.cards -= pledged;
            self.hands[seat] -= pledged.total();
            state.seats[seat].hand += pledged;
        }
        for seat in players {
            state.seats[seat].hand += draw(&mut self.cards, self.hands[seat], random)?;
        }

        // After the end, every victory point card in a hand has been shown.
        let is_over = state.turn.phase == Phase::Over;
        let set_aside = state.deck.only(Card::VictoryPoint).times(is_over.into());
        state.deck -= set_aside;
        self.deal_on_turn(state, random)?;
        for seat in players.without(state.turn.seat) {
            state.seats[seat].developments +=
                draw(&mut state.deck, self.developments[seat], random)?;
        }
        state.deck += set_aside;
        hooks::redeal(state, sight, random);
        Ok(())
    }

    /// The seat on turn has not won, so it is dealt again if it would have.
    fn deal_on_turn<W: Width>(
        &self,
        state: &mut State<W>,
        random: &mut Random,
    ) -> Result<(), Error> {
        const FAIR_TRIES: u32 = 64;
        let (seat, count) = (state.turn.seat, self.developments[state.turn.seat]);
        for attempt in 0..=FAIR_TRIES {
            // The last try takes as few victory point cards as it can.
            let others = state.deck - state.deck.only(Card::VictoryPoint);
            let least = if attempt == FAIR_TRIES { count.min(others.total()) } else { 0 };
            let mut cards = draw(&mut { others }, least, random)?;
            state.deck -= cards;
            cards += draw(&mut state.deck, count - least, random)?;
            state.seats[seat].developments += cards;
            if !score::has_won(state) || longest_road::is_suspended(state) {
                state.turn.bought += draw(&mut cards, self.bought, random)?;
                return Ok(());
            }
            state.seats[seat].developments -= cards;
            state.deck += cards;
        }
        Err(crate::error::invalid!("{seat} has already won"))
    }
}

fn draw<K: Kind>(pile: &mut Hand<K>, count: u32, random: &mut Random) -> Result<Hand<K>, Error> {
    ensure!(count <= pile.total(), "more cards are hidden than are left");
    let before = *pile;
    (0..count).for_each(|_| *pile -= Hand::one(pile.pick(random)));
    Ok(before - *pile)
}
