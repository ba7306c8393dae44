//! Counts of up to eight kinds of card, packed a byte each into one word, so that paying a
//! cost is one subtraction.

use core::{
    fmt,
    marker::PhantomData,
    ops::{Add, AddAssign, Sub, SubAssign},
    str::FromStr,
};

use super::{Card, Resource, read_counts, write_counts};
use crate::{
    error::{Error, ensure},
    random::Random,
    wire::{Json, Wire},
};

/// The top bit of each byte.
const TOPS: u64 = 0x8080_8080_8080_8080;
const ONES: u64 = TOPS >> 7;

/// A family of cards that a [`Hand`] can count.
pub(crate) trait Kind: Copy + PartialEq + fmt::Display + FromStr<Err = Error> {
    /// What one is called in an error.
    const FAMILY: &str;

    fn card(self) -> Card;
    fn from_lane(lane: usize) -> Self;
    /// Its byte, or 8 or more if it is not of the family.
    fn lane(self) -> usize;
}

impl Kind for Resource {
    const FAMILY: &str = "resource card";

    #[inline]
    fn card(self) -> Card {
        Card::ALL[self as usize % 8]
    }

    #[inline]
    fn from_lane(lane: usize) -> Self {
        Self::from_number(lane as u8 % 8).unwrap_or(Self::Gold)
    }

    #[inline]
    fn lane(self) -> usize {
        self as usize
    }
}

impl Kind for Card {
    const FAMILY: &str = "development card";

    fn card(self) -> Card {
        self
    }

    #[inline]
    fn from_lane(lane: usize) -> Self {
        Self::from_number(Self::Knight as u8 + lane as u8).unwrap_or(Self::Knight)
    }

    #[inline]
    fn lane(self) -> usize {
        (self as usize).wrapping_sub(Self::Knight as usize)
    }
}

/// No pile in a game has more than 127 of a kind, which leaves each byte's top bit free for
/// comparisons. What a user asks for may be larger, and is only ever the `other` of
/// [`covers`](Self::covers) until it has passed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Hand<K = Resource>(u64, PhantomData<K>);

impl<K: Kind> Hand<K> {
    pub(crate) const EMPTY: Self = Self::new(0);

    const fn new(bytes: u64) -> Self {
        Self(bytes, PhantomData)
    }

    #[inline]
    pub(crate) const fn from_counts(counts: [u8; 8]) -> Self {
        Self::new(u64::from_le_bytes(counts))
    }

    /// The counts of the first five kinds: the basic resources, or the development cards.
    pub(crate) const fn five([a, b, c, d, e]: [u8; 5]) -> Self {
        Self::from_counts([a, b, c, d, e, 0, 0, 0])
    }

    /// `count` of one kind, or nothing if the kind is not of this family.
    #[inline]
    pub(crate) fn of(kind: K, count: u8) -> Self {
        Self::new(if kind.lane() < 8 { u64::from(count) << (8 * kind.lane()) } else { 0 })
    }

    #[inline]
    pub(crate) fn one(kind: K) -> Self {
        Self::of(kind, 1)
    }

    #[inline]
    pub(crate) const fn counts(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub(crate) fn count(self, kind: K) -> u8 {
        if kind.lane() < 8 { (self.0 >> (8 * kind.lane())) as u8 } else { 0 }
    }

    #[inline]
    pub(crate) fn has(self, kind: K) -> bool {
        self.count(kind) > 0
    }

    /// The cards of one kind alone.
    #[inline]
    pub(crate) fn only(self, kind: K) -> Self {
        Self::new(self.0 & Self::of(kind, u8::MAX).0)
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn total(self) -> u32 {
        const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
        let pairs = (self.0 & EVEN) + (self.0 >> 8 & EVEN);
        (pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32
    }

    #[inline]
    pub(crate) fn times(self, factor: u8) -> Self {
        Self::new(self.0 * u64::from(factor))
    }

    /// The top bit of each byte in which this has at least as many as `other`.
    #[inline]
    fn at_least(self, other: Self) -> u64 {
        ((self.0 | TOPS) - (other.0 & !TOPS)) & !other.0 & TOPS
    }

    /// Whether this holds all of `other`.
    #[inline]
    pub(crate) fn covers(self, other: Self) -> bool {
        self.at_least(other) == TOPS
    }

    /// The kinds of which this has at least as many as `other`.
    #[inline]
    pub(crate) fn reaching(self, other: Self) -> Kinds<K> {
        Kinds(self.at_least(other), PhantomData)
    }

    /// The kinds of which this has fewer than `other`.
    #[inline]
    pub(crate) fn short_of(self, other: Self) -> Kinds<K> {
        Kinds(self.at_least(other) ^ TOPS, PhantomData)
    }

    /// The kinds that this has at all.
    #[inline]
    pub(crate) fn kinds(self) -> Kinds<K> {
        Kinds(self.at_least(Self::new(ONES)) | self.0 & TOPS, PhantomData)
    }

    /// The lesser count of each kind.
    pub(crate) fn min(self, other: Self) -> Self {
        let others = (self.at_least(other) >> 7) * 0xff;
        Self::new(other.0 & others | self.0 & !others)
    }

    /// The kind of a random card. The hand must not be empty.
    #[inline]
    pub(crate) fn pick(self, random: &mut Random) -> K {
        let position = random.below(self.total());
        let mut before = 0;
        let passed = self.counts().into_iter().filter(|&count| {
            before += u32::from(count);
            before <= position
        });
        K::from_lane(passed.count())
    }
}

/// A set of kinds, which iterates in their order.
#[derive(Clone, Copy)]
pub(crate) struct Kinds<K>(u64, PhantomData<K>);

impl<K: Kind> Kinds<K> {
    #[inline]
    pub(crate) fn len(self) -> usize {
        ((self.0 >> 7).wrapping_mul(ONES) >> 56) as usize
    }

    /// A bit for each kind, by its byte.
    #[inline]
    pub(super) fn bits(self) -> u64 {
        self.0.wrapping_mul(0x0002_0408_1020_4081) >> 56
    }

    /// Takes out the first kind, and gives one card of it.
    #[inline]
    pub(crate) fn pop_one(&mut self) -> Hand<K> {
        let first = self.0 & self.0.wrapping_neg();
        self.0 ^= first;
        Hand::new(first >> 7)
    }

    #[inline]
    pub(crate) fn within(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }

    #[inline]
    pub(crate) fn outside(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }

    #[inline]
    pub(crate) fn without(self, kind: K) -> Self {
        Self(self.0 & !Hand::of(kind, u8::MAX).0, PhantomData)
    }
}

impl<K: Kind> Iterator for Kinds<K> {
    type Item = K;

    #[inline]
    fn next(&mut self) -> Option<K> {
        let tops = self.0;
        self.0 &= tops.wrapping_sub(1);
        (tops != 0).then(|| K::from_lane(tops.trailing_zeros() as usize / 8))
    }
}

impl<K: Kind> Default for Hand<K> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Kind> Add for Hand<K> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

impl<K: Kind> Sub for Hand<K> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        debug_assert!(self.covers(other));
        Self::new(self.0 - other.0)
    }
}

impl<K: Kind> AddAssign for Hand<K> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<K: Kind> SubAssign for Hand<K> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<K: Kind> core::iter::Sum for Hand<K> {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(hands: I) -> Self {
        hands.fold(Self::EMPTY, Add::add)
    }
}

impl<K: Kind> fmt::Debug for Hand<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.kinds().map(|kind| (kind.card(), self.count(kind)));
        f.debug_map().entries(counts).finish()
    }
}

impl<K: Kind> Wire for Hand<K> {
    fn read(json: &Json) -> Result<Self, Error> {
        let mut hand = Self::EMPTY;
        read_counts(json, |kind: K, count| {
            ensure!(kind.lane() < 8, "{kind} is not a {}", K::FAMILY);
            ensure!(count < 128, "no game has {count} {kind} cards");
            hand += Self::of(kind, count);
            Ok(())
        })?;
        Ok(hand)
    }

    fn write(&self) -> Json {
        write_counts(self.kinds().map(|kind| (kind.card().name(), self.count(kind))))
    }
}
