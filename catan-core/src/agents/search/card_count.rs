//! Counting cards.

use alloc::vec::Vec;

use crate::{
    Error, Event, Game, Resource, Seat,
    agents::model::Amounts,
    limits::MAX_PLAYERS,
    wire::{Json, Wire},
};

/// What each seat is expected to hold, by the events seen. It may have missed some.
#[derive(Clone, Default)]
pub(super) struct CardCount([Amounts; MAX_PLAYERS as usize]);

impl CardCount {
    pub(super) fn observe(&mut self, event: Event) {
        match event {
            Event::Produced { seat, cards, .. } | Event::Received { seat, cards, .. } => {
                self.add(seat, cards.into());
            }
            Event::Paid { seat, cards, .. } | Event::Discarded { seat, cards, .. } => {
                self.take(seat, cards.into());
            }
            Event::MaritimeTraded { seat, give, get, .. } => {
                self.take(seat, give.into());
                self.add(seat, get.into());
            }
            Event::Traded { seat, partner, give, get, .. } => {
                self.pass(seat, partner, give.into());
                self.pass(partner, seat, get.into());
            }
            Event::Stole { seat: to, victim: from, resource, .. }
            | Event::Gave { seat: from, receiver: to, resource, .. } => {
                self.pass(from, to, self.one_card(from, resource));
            }
            Event::Monopolized { seat, victim, resource, count, .. } => {
                self.pass(victim, seat, Amounts::of(resource, count.into()));
            }
            Event::HandShown { victim, cards: Some(cards), .. } => {
                self.take(victim, self.hand(victim));
                self.add(victim, cards.into());
            }
            _ => {}
        }
    }

    /// How many of the expected cards the hands of `game` lack.
    pub(super) fn missing_cards(&self, game: &Game) -> f32 {
        let seats = game.seats().into_iter();
        seats.map(|seat| self.hand(seat).beyond(game.hand(seat).into()).total()).sum()
    }

    fn hand(&self, seat: Seat) -> Amounts {
        self.0.get(seat.index()).copied().unwrap_or_default()
    }

    /// An unseen card is a little of each that the hand holds.
    fn one_card(&self, seat: Seat, resource: Option<Resource>) -> Amounts {
        let hand = self.hand(seat);
        resource.map_or(hand * (1.0 / hand.total().max(1.0)), |kind| Amounts::of(kind, 1.0))
    }

    fn add(&mut self, seat: Seat, cards: Amounts) {
        if let Some(hand) = self.0.get_mut(seat.index()) {
            *hand += cards;
        }
    }

    /// Where more goes than was expected, the doubtful part of the other kinds was that.
    fn take(&mut self, seat: Seat, cards: Amounts) {
        if let Some(hand) = self.0.get_mut(seat.index()) {
            let (excess, left) = (cards.beyond(*hand).total(), hand.beyond(cards));
            let doubt = left.map(|amount| amount - (amount + 0.001) as u32 as f32);
            *hand = left.beyond(doubt * (excess / doubt.total().max(0.001)).min(1.0));
        }
    }

    fn pass(&mut self, from: Seat, to: Seat, cards: Amounts) {
        self.take(from, cards);
        self.add(to, cards);
    }
}

/// Each amount is kept as the bits of its `f32`, so that it comes back exactly.
impl Wire for CardCount {
    fn read(json: &Json) -> Result<Self, Error> {
        let hand = |json: &Json| {
            let amounts = json.items(|bits| u32::read(bits).map(f32::from_bits))?;
            amounts.try_into().map(Amounts).map_err(|_| json.is_not("an amount of each kind"))
        };
        json.items(hand)?.try_into().map(Self).map_err(|_| json.is_not("a hand for each seat"))
    }

    fn write(&self) -> Json {
        Json::list_of(self.0.map(|hand| Vec::from(hand.0.map(f32::to_bits))))
    }
}
