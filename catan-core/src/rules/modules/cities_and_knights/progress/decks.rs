//! The three decks (CK-72 to CK-77).

use tinyvec::ArrayVec;

use super::{ALL, ProgressCards};
use crate::{
    Track,
    rules::{chance::Odds, prelude::*},
};

/// A card under its deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Returned {
    pub(super) card: Card,
    /// Whether it was played, so that everybody knows it.
    pub(super) is_known: bool,
}

/// Only to fill the unused slots of a queue.
impl Default for Returned {
    fn default() -> Self {
        Self { card: Card::Alchemist, is_known: false }
    }
}

/// The cards that nobody has drawn yet lie in no order, on top of those that came back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Decks {
    pub(super) unseen: ProgressCards,
    /// For each track, from the top down.
    pub(super) returned: [ArrayVec<[Returned; 18]>; 3],
}

impl Default for Decks {
    fn default() -> Self {
        Self { unseen: ALL, returned: Default::default() }
    }
}

impl Decks {
    pub(crate) fn size(&self, track: Track) -> u32 {
        let unseen: u32 = self.unseen_counts(track).iter().map(|&count| u32::from(count)).sum();
        unseen + self.returned[track as usize].len() as u32
    }

    fn unseen_counts(&self, track: Track) -> &[u8] {
        let cards = track.cards();
        &self.unseen.0[usize::from(cards.start - super::FIRST)..][..cards.len()]
    }

    pub(crate) fn odds(&self, track: Track) -> Odds {
        let counts = self.unseen_counts(track);
        match self.returned[track as usize].first() {
            Some(top) if counts.iter().all(|&count| count == 0) => {
                Odds::cards(top.card as u8, &[1])
            }
            _ => Odds::cards(track.cards().start, counts),
        }
    }

    /// Takes the card that chance has picked.
    pub(super) fn take(&mut self, track: Track, card: Card) {
        if self.unseen[card] > 0 {
            self.unseen[card] -= 1;
        } else {
            self.returned[track as usize].remove(0);
        }
    }

    pub(super) fn put_under(&mut self, card: Card, is_known: bool) {
        self.returned[super::track_of(card) as usize].push(Returned { card, is_known });
    }
}
