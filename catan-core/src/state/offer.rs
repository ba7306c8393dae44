use alloc::boxed::Box;

use crate::{Cards, Seat, Seats, seat::BySeat};

/// A trade as one side sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Terms {
    pub(crate) give: Cards,
    pub(crate) get: Cards,
}

impl Terms {
    /// The same trade from the other side.
    pub(crate) fn reversed(self) -> Self {
        Self { give: self.get, get: self.give }
    }
}

/// An open offer and its answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Offer {
    pub(crate) maker: Seat,
    pub(crate) terms: Terms,
    /// Who has yet to answer.
    pub(crate) waiting: Seats,
    /// Who has accepted or countered.
    pub(crate) willing: Seats,
    /// Who has turned it down. No rule reads this.
    pub(crate) rejected: Seats,
    /// Boxed, since no listed action makes one and every clone would pay for the room.
    counters: Option<Box<BySeat<Option<Terms>>>>,
}

impl Offer {
    pub(crate) fn new(maker: Seat, terms: Terms, waiting: Seats) -> Self {
        Self { maker, terms, waiting, ..Self::default() }
    }

    pub(crate) fn counter(&self, seat: Seat) -> Option<Terms> {
        self.counters.as_ref()?[seat]
    }

    pub(crate) fn set_counter(&mut self, seat: Seat, terms: Terms) {
        self.counters.get_or_insert_default()[seat] = Some(terms);
    }

    /// `seat` turns the offer down, whatever it has answered before.
    pub(crate) fn reject(&mut self, seat: Seat) {
        (self.waiting, self.willing) = (self.waiting.without(seat), self.willing.without(seat));
        self.rejected = self.rejected.with(seat);
        if let Some(counters) = &mut self.counters {
            counters[seat] = None;
        }
        self.counters.take_if(|counters| counters.seats().is_empty());
    }

    /// The trade that `seat` stands ready to make, from its own side.
    pub(crate) fn terms_of(&self, seat: Seat) -> Option<Terms> {
        if seat == self.maker {
            return Some(self.terms);
        }
        self.willing.contains(seat).then(|| self.counter(seat).unwrap_or(self.terms.reversed()))
    }
}
