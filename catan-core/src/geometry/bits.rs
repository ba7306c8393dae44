//! The bits of a set of places, in each size that a board may need.

use alloc::vec::Vec;
use core::num::NonZero;

use super::width::Data;

/// A set of small numbers. The default is empty.
pub(crate) trait Bits: Data {
    /// The numbers below `count`.
    fn below(count: usize) -> Self {
        let mut bits = Self::default();
        (0..count).for_each(|bit| bits.insert(bit));
        bits
    }

    /// The set with these bits, if that is how this type stores one.
    #[inline]
    fn from_mask(_: &[u64; 4]) -> Option<Self> {
        None
    }

    #[inline]
    fn len(&self) -> usize {
        let (mut rest, word) = (self.clone(), &mut 0);
        core::iter::from_fn(|| rest.pop(word)).count()
    }

    /// For a small `count`, this is quicker than [`len`](Self::len).
    #[inline]
    fn has_more_than(&self, count: usize) -> bool {
        let (mut rest, word) = (self.clone(), &mut 0);
        core::iter::from_fn(|| rest.pop(word)).nth(count).is_some()
    }

    /// The bits, from the lowest word on.
    fn words(&self) -> impl Iterator<Item = u64>;
    fn contains(&self, bit: usize) -> bool;
    fn insert(&mut self, bit: usize);
    fn remove(&mut self, bit: usize);
    fn is_empty(&self) -> bool;
    /// Combines two sets word by word. `op(0, 0)` must be 0.
    fn zip(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self;
    /// For iterating: takes out the lowest bit. `word` starts at 0, and remembers how far the search
    /// has come. The set is good for nothing else afterward.
    fn pop(&mut self, word: &mut usize) -> Option<usize>;
}

#[inline]
fn pop_word(word: &mut u64) -> Option<usize> {
    let bit = NonZero::new(*word)?.trailing_zeros();
    *word &= *word - 1;
    Some(bit as usize)
}

/// The positions of the bits that are set, in ascending order.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || pop_word(&mut word).map(|bit| bit as u8))
}

impl Bits for u32 {
    #[inline]
    fn words(&self) -> impl Iterator<Item = u64> {
        core::iter::once((*self).into())
    }

    #[inline]
    fn below(count: usize) -> Self {
        !u32::MAX.unbounded_shl(count as u32)
    }

    #[inline]
    fn has_more_than(&self, count: usize) -> bool {
        (0..count).fold(*self, |bits, _| bits & bits.wrapping_sub(1)) != 0
    }

    #[inline]
    fn contains(&self, bit: usize) -> bool {
        self >> bit & 1 == 1
    }

    #[inline]
    fn insert(&mut self, bit: usize) {
        *self |= 1 << bit;
    }

    #[inline]
    fn remove(&mut self, bit: usize) {
        *self &= !(1 << bit);
    }

    #[inline]
    fn is_empty(&self) -> bool {
        *self == 0
    }

    #[inline]
    fn zip(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        op((*self).into(), (*other).into()) as u32
    }

    #[inline]
    fn pop(&mut self, _: &mut usize) -> Option<usize> {
        let bit = NonZero::new(*self)?.trailing_zeros();
        *self &= *self - 1;
        Some(bit as usize)
    }
}

/// 128 bits. It is stored as two words, since a `u128` would pad the state to 16 bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TwoWords(u64, u64);

impl TwoWords {
    #[inline]
    fn get(&self) -> u128 {
        u128::from(self.1) << 64 | u128::from(self.0)
    }

    #[inline]
    fn new(bits: u128) -> Self {
        Self(bits as u64, (bits >> 64) as u64)
    }

    #[inline]
    fn single(bit: usize) -> Self {
        let [low, high, ..] = SINGLES[bit % 128].0;
        Self(low, high)
    }
}

impl Bits for TwoWords {
    #[inline]
    fn words(&self) -> impl Iterator<Item = u64> {
        [self.0, self.1].into_iter()
    }

    fn below(count: usize) -> Self {
        Self::new(!u128::MAX.unbounded_shl(count as u32))
    }

    #[inline]
    fn from_mask(mask: &[u64; 4]) -> Option<Self> {
        Some(Self(mask[0], mask[1]))
    }

    #[inline]
    fn len(&self) -> usize {
        self.get().count_ones() as usize
    }

    #[inline]
    fn has_more_than(&self, count: usize) -> bool {
        (0..count).fold(self.get(), |bits, _| bits & bits.wrapping_sub(1)) != 0
    }

    #[inline]
    fn contains(&self, bit: usize) -> bool {
        (if bit < 64 { self.0 } else { self.1 }) >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, bit: usize) {
        *self = self.zip(&Self::single(bit), |word, one| word | one);
    }

    #[inline]
    fn remove(&mut self, bit: usize) {
        *self = self.zip(&Self::single(bit), |word, one| word & !one);
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0 | self.1 == 0
    }

    #[inline]
    fn zip(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        Self(op(self.0, other.0), op(self.1, other.1))
    }

    #[inline]
    fn pop(&mut self, _: &mut usize) -> Option<usize> {
        let bits = NonZero::new(self.get())?;
        *self = Self::new(bits.get() & (bits.get() - 1));
        Some(bits.trailing_zeros() as usize)
    }
}

/// 256 bits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FourWords(pub(super) [u64; 4]);

impl Bits for FourWords {
    #[inline]
    fn words(&self) -> impl Iterator<Item = u64> {
        self.0.into_iter()
    }

    fn below(count: usize) -> Self {
        Self(core::array::from_fn(|word| {
            !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32)
        }))
    }

    #[inline]
    fn from_mask(mask: &[u64; 4]) -> Option<Self> {
        Some(Self(*mask))
    }

    #[inline]
    fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The words laid over each other have no more bits than the set, and often settle it.
    #[inline]
    fn has_more_than(&self, count: usize) -> bool {
        let [a, b, c, d] = self.0;
        let overlaid = a | b | c | d;
        (0..count).fold(overlaid, |bits, _| bits & bits.wrapping_sub(1)) != 0
            || a & b | (a | b) & (c | d) | c & d != 0 && self.len() > count
    }

    #[inline]
    fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64 % 4] >> (bit % 64) & 1 == 1
    }

    // These two work on the whole set: a store to one word would stall the next load of them all.
    #[inline]
    fn insert(&mut self, bit: usize) {
        *self = self.zip(&SINGLES[bit % 256], |word, one| word | one);
    }

    #[inline]
    fn remove(&mut self, bit: usize) {
        *self = self.zip(&SINGLES[bit % 256], |word, one| word & !one);
    }

    #[inline]
    fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline]
    fn zip(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([op(a, e), op(b, f), op(c, g), op(d, h)])
    }

    /// The words move down as they run out, so that all of them stay in registers.
    #[inline]
    fn pop(&mut self, word: &mut usize) -> Option<usize> {
        while self.0[0] == 0 {
            let [_, b, c, d] = self.0;
            if b | c | d == 0 {
                return None;
            }
            (self.0, *word) = ([b, c, d, 0], *word + 1);
        }
        pop_word(&mut self.0[0]).map(|bit| *word * 64 + bit)
    }
}

/// The set of each single bit.
static SINGLES: [FourWords; 256] = {
    let (mut singles, mut bit) = ([const { FourWords([0; 4]) }; 256], 0);
    while bit < 256 {
        singles[bit].0[bit / 64] = 1 << (bit % 64);
        bit += 1;
    }
    singles
};

/// Any number of bits, for the boards with more than 256 edges. Its methods stay out
/// of line, or they would triple the code of the rules.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ManyWords(
    /// Never ends in a zero, so that equal sets are equal here.
    Vec<u64>,
);

impl ManyWords {
    fn trim(&mut self) {
        while self.0.pop_if(|word| *word == 0).is_some() {}
    }

    #[inline(never)]
    fn combine(&self, other: &Self, op: &dyn Fn(u64, u64) -> u64) -> Self {
        // Each `op` is one of `&`, `|` and `& !`, which these three results tell apart.
        let [both, left, right] = [op(!0, !0), op(!0, 0), op(0, !0)];
        let mut words = Vec::with_capacity(self.0.len().max(other.0.len()));
        words.extend(
            self.0.iter().zip(&other.0).map(|(a, b)| a & b & both | a & !b & left | !a & b & right),
        );
        let shared = words.len();
        words.extend(self.0[shared..].iter().map(|a| a & left));
        words.extend(other.0[shared..].iter().map(|b| b & right));
        let mut result = Self(words);
        result.trim();
        result
    }
}

impl Clone for ManyWords {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline(never)]
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Bits for ManyWords {
    #[inline]
    fn words(&self) -> impl Iterator<Item = u64> {
        self.0.iter().copied()
    }

    fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn contains(&self, bit: usize) -> bool {
        self.0.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    #[inline(never)]
    fn insert(&mut self, bit: usize) {
        if self.0.len() <= bit / 64 {
            self.0.resize(bit / 64 + 1, 0);
        }
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    #[inline(never)]
    fn remove(&mut self, bit: usize) {
        if let Some(word) = self.0.get_mut(bit / 64) {
            *word &= !(1 << (bit % 64));
            self.trim();
        }
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    fn zip(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        self.combine(other, &op)
    }

    #[inline(never)]
    fn pop(&mut self, word: &mut usize) -> Option<usize> {
        loop {
            if let Some(bit) = pop_word(self.0.get_mut(*word)?) {
                return Some(*word * 64 + bit);
            }
            *word += 1;
        }
    }
}
