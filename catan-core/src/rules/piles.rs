//! Where the cards lie that can be hidden, in one form for every family of them.

use core::ops::{Index, IndexMut, Range};

use tinyvec::ArrayVec;

use super::{
    prelude::*,
    secrets::{Sight, shows_hand},
};
use crate::{Track, cards::Kind, limits::MAX_PLAYERS};

/// Cards that look alike from behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Resources,
    Developments,
    Science,
    Trade,
    Politics,
    Fish,
}

/// The most kinds in a family: those of science.
pub(crate) const KINDS: usize = 10;

/// How many there are of each kind of a family, in the order of their numbers.
pub(crate) type Counts = [u8; KINDS];

impl Family {
    pub(crate) const ALL: [Self; 6] = [
        Self::Resources,
        Self::Developments,
        Self::Science,
        Self::Trade,
        Self::Politics,
        Self::Fish,
    ];

    #[inline]
    const fn numbers(self) -> Range<u8> {
        match self {
            Self::Resources => Card::Brick as u8..Card::Coin as u8 + 1,
            Self::Developments => Card::Knight as u8..Card::SwiftJourney as u8 + 1,
            Self::Science => Track::Science.cards(),
            Self::Trade => Track::Trade.cards(),
            Self::Politics => Track::Politics.cards(),
            Self::Fish => Card::OneFish as u8..Card::ThreeFish as u8 + 1,
        }
    }

    /// The family of `card`, and its place in that family's [`Counts`].
    #[inline]
    pub(crate) fn of(card: Card) -> Option<(Self, usize)> {
        let family = Self::ALL.into_iter().find(|it| it.numbers().contains(&(card as u8)))?;
        Some((family, usize::from(card as u8 - family.numbers().start)))
    }

    pub(crate) fn of_track(track: Track) -> Self {
        [Self::Science, Self::Trade, Self::Politics][track as usize]
    }

    pub(crate) fn track(self) -> Option<Track> {
        Track::ALL.iter().copied().find(|&track| Self::of_track(track) == self)
    }

    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        self.numbers().filter_map(Card::from_number)
    }

    pub(crate) fn counts(self, count: impl Fn(Card) -> u8) -> Counts {
        let mut counts = Counts::default();
        counts.iter_mut().zip(self.cards()).for_each(|(slot, card)| *slot = count(card));
        counts
    }
}

#[inline]
pub(crate) fn counts_of<K: Kind>(hand: Hand<K>) -> Counts {
    let mut counts = Counts::default();
    counts[..8].copy_from_slice(&hand.counts());
    counts
}

#[inline]
pub(crate) fn hand_of<K: Kind>(counts: Counts) -> Hand<K> {
    Hand::from_counts(core::array::from_fn(|kind| counts[kind]))
}

/// Where a card can be: with a seat, or in one of three piles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holder(pub(crate) u8);

pub(crate) const HOLDERS: usize = MAX_PLAYERS as usize + 3;

impl Holder {
    /// What cards are drawn from: the bank, a deck or the supply.
    pub(crate) const STOCK: Self = Self(MAX_PLAYERS);
    /// The cards that were played or spent, and have not gone back into the stock.
    pub(crate) const FACE_UP: Self = Self(MAX_PLAYERS + 1);
    /// The cards that were discarded unseen.
    pub(crate) const FACE_DOWN: Self = Self(MAX_PLAYERS + 2);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..HOLDERS as u8).map(Self)
    }
}

impl From<Seat> for Holder {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(seat.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ByHolder<T>(pub(crate) [T; HOLDERS]);

impl<T, H: Into<Holder>> Index<H> for ByHolder<T> {
    type Output = T;

    #[inline]
    fn index(&self, holder: H) -> &T {
        &self.0[usize::from(holder.into().0)]
    }
}

impl<T, H: Into<Holder>> IndexMut<H> for ByHolder<T> {
    #[inline]
    fn index_mut(&mut self, holder: H) -> &mut T {
        &mut self.0[usize::from(holder.into().0)]
    }
}

/// The cards under a deck from the top down, with `None` for one that is not known. They come up in
/// this order once the stock is empty. A deck has 18 cards.
pub(crate) type Under = ArrayVec<[Option<Card>; 18]>;

/// Where all the cards of one family are. Those that are shown as soon as they are drawn, such as
/// the old boot, are left out.
#[derive(Default)]
pub(crate) struct Piles {
    pub(crate) counts: ByHolder<Counts>,
    /// Whose cards the viewer sees. It always sees those that are face up.
    pub(crate) is_seen: ByHolder<bool>,
    /// The order of the face-up and face-down cards, if they keep one.
    pub(crate) under: Under,
}

/// The piles of a family, if the game has it.
pub(crate) fn read<W: Width>(state: &State<W>, family: Family, sight: Sight) -> Option<Piles> {
    let mut piles = Piles::default();
    match family {
        Family::Resources => {
            for seat in state.rules.players {
                piles.counts[seat] = counts_of(state.seats[seat].hand);
                piles.is_seen[seat] = sight.sees(seat) || shows_hand(state, sight, seat);
            }
            (piles.counts[Holder::STOCK], piles.is_seen[Holder::STOCK]) =
                (counts_of(state.bank), true);
        }
        Family::Developments if !state.rules.deck.is_empty() => {
            let mut played = state.rules.deck - state.deck;
            for seat in state.rules.players {
                piles.counts[seat] = counts_of(state.seats[seat].developments);
                piles.is_seen[seat] = sight.sees(seat);
                played -= state.seats[seat].developments;
            }
            piles.counts[Holder::STOCK] = counts_of(state.deck);
            piles.counts[Holder::FACE_UP] = counts_of(played);
        }
        _ => piles = hooks::piles(state, family, sight)?,
    }
    piles.is_seen[Holder::FACE_UP] = true;
    Some(piles)
}
