//! Counts of the cards or tokens of one module.

use core::ops::{Index, IndexMut};

use super::{Card, Hand, read_counts, write_counts};
use crate::{
    error::{Error, ensure},
    geometry::ones,
    random::Random,
    wire::{Json, Wire},
};

/// How many there are of each of the `N` kinds of [`Card`] from number `FIRST` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pile<const FIRST: u8, const N: usize>(pub(crate) [u8; N]);

impl<const FIRST: u8, const N: usize> Pile<FIRST, N> {
    pub(crate) const EMPTY: Self = Self([0; N]);

    const KINDS: [Card; N] = {
        let (mut kinds, mut at) = ([Card::Brick; N], 0);
        while at < N {
            kinds[at] =
                Card::from_number(FIRST + at as u8).expect("a family's numbers have no gap");
            at += 1;
        }
        kinds
    };

    /// The count of any card, of this family or not.
    #[inline]
    pub(crate) fn count(&self, card: Card) -> u8 {
        self.0.get(usize::from((card as u8).wrapping_sub(FIRST))).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn total(&self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The kinds that it has at all.
    #[inline]
    pub(crate) fn kinds(self) -> impl Iterator<Item = Card> {
        let (words, rest) = self.0.as_chunks();
        let last = rest.iter().rfold(0, |bits, &count| bits << 1 | u64::from(count > 0));
        let add = |bits, &counts| bits << 8 | Hand::<Card>::from_counts(counts).kinds().bits();
        let bits = words.iter().rfold(last, add);
        ones(bits).map(|at| Self::KINDS[usize::from(at)])
    }

    /// Every card, copies too.
    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        self.kinds().flat_map(move |card| core::iter::repeat_n(card, self[card].into()))
    }

    /// The cards of the kinds that pass `test`.
    pub(crate) fn filter(mut self, test: impl Fn(Card) -> bool) -> Self {
        self.kinds().filter(|&card| !test(card)).for_each(|card| self[card] = 0);
        self
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(count, more)| *count = count.saturating_add(more));
    }

    /// Takes out cards that a position has put elsewhere.
    pub(crate) fn remove(&mut self, other: Self) -> Result<(), Error> {
        for card in other.kinds() {
            let (count, left) = (other[card], self[card]);
            ensure!(count <= left, "that is {count} {card}, and the game has only {left} left");
            self[card] -= count;
        }
        Ok(())
    }

    /// Takes out a random card, of the kinds that pass `test`.
    pub(crate) fn draw(
        &mut self,
        random: &mut Random,
        test: impl Fn(Card) -> bool,
    ) -> Option<Card> {
        let choice = self.filter(test);
        let card = choice.cards().nth(random.below(choice.total()) as usize)?;
        self[card] -= 1;
        Some(card)
    }
}

impl<const FIRST: u8, const N: usize> Default for Pile<FIRST, N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const FIRST: u8, const N: usize> Index<Card> for Pile<FIRST, N> {
    type Output = u8;

    #[inline]
    fn index(&self, card: Card) -> &u8 {
        &self.0[usize::from(card as u8 - FIRST)]
    }
}

impl<const FIRST: u8, const N: usize> IndexMut<Card> for Pile<FIRST, N> {
    #[inline]
    fn index_mut(&mut self, card: Card) -> &mut u8 {
        &mut self.0[usize::from(card as u8 - FIRST)]
    }
}

impl<const FIRST: u8, const N: usize> Wire for Pile<FIRST, N> {
    fn read(json: &Json) -> Result<Self, Error> {
        let mut pile = Self::EMPTY;
        read_counts(json, |card: Card, count| {
            let is_ours = usize::from((card as u8).wrapping_sub(FIRST)) < N;
            ensure!(is_ours, "{card} does not belong here");
            pile[card] = count;
            Ok(())
        })?;
        Ok(pile)
    }

    fn write(&self) -> Json {
        write_counts(self.kinds().map(|card| (card.name(), self[card])))
    }
}
