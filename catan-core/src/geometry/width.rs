//! The two sizes of board that the state is built for, and the bits of their sets.

use alloc::{vec, vec::Vec};
use core::{fmt::Debug, hash::Hash, ops::DerefMut};

use tinyvec::ArrayVec;

/// What all state is.
pub(crate) trait Data: Clone + Default + Debug + Eq + Hash + Send + Sync + 'static {}
impl<T: Clone + Default + Debug + Eq + Hash + Send + Sync + 'static> Data for T {}

/// How the state stores what grows with the board.
pub(crate) trait Width: Data {
    /// Whether a module can be on. If not, every hook compiles to nothing.
    const MODULAR: bool;

    /// The bits of a set of corners or edges.
    type Bits: Bits;
    /// The bits of a set of hexes.
    type HexBits: Bits;
    /// A value for each hex.
    type PerHex<T: Data + Copy>: Data + AsRef<[T]> + AsMut<[T]>;
    /// A value for each harbor.
    type PerHarbor<T: Data + Copy>: Data + DerefMut<Target = [T]> + FromIterator<T>;

    fn per_hex<T: Data + Copy>(hexes: usize) -> Self::PerHex<T>;
}

/// All inline, for boards up to the size of the 5-6 player island.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Narrow<const MODULAR: bool>;

const NARROW_HEXES: usize = 32;
const NARROW_HARBORS: usize = 11;

pub(crate) fn fits_narrow(hexes: usize, corners: usize, edges: usize, harbors: usize) -> bool {
    hexes <= NARROW_HEXES && corners.max(edges) <= 128 && harbors <= NARROW_HARBORS
}

impl<const MODULAR: bool> Width for Narrow<MODULAR> {
    const MODULAR: bool = MODULAR;

    type Bits = TwoWords;
    type HexBits = u32;
    type PerHex<T: Data + Copy> = [T; NARROW_HEXES];
    type PerHarbor<T: Data + Copy> = ArrayVec<[T; NARROW_HARBORS]>;

    fn per_hex<T: Data + Copy>(_: usize) -> Self::PerHex<T> {
        Default::default()
    }
}

/// Sized by the board, for all others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Wide;

impl Width for Wide {
    const MODULAR: bool = true;

    type Bits = ManyWords;
    type HexBits = ManyWords;
    type PerHex<T: Data + Copy> = Vec<T>;
    type PerHarbor<T: Data + Copy> = Vec<T>;

    fn per_hex<T: Data + Copy>(hexes: usize) -> Vec<T> {
        vec![T::default(); hexes]
    }
}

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
    fn from_mask(_: u128) -> Option<Self> {
        None
    }

    fn contains(&self, bit: usize) -> bool;
    fn insert(&mut self, bit: usize);
    fn remove(&mut self, bit: usize);
    fn is_empty(&self) -> bool;
    /// Combines two sets word by word. `op(0, 0)` must be 0.
    fn zip(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self;
    /// Takes out the lowest bit. `word` starts at 0, and remembers how far the search has come.
    fn pop(&mut self, word: &mut usize) -> Option<usize>;
}

#[inline]
fn pop_word(word: &mut u64) -> Option<usize> {
    let bits = *word;
    *word &= bits.wrapping_sub(1);
    (bits != 0).then(|| bits.trailing_zeros() as usize)
}

/// The positions of the bits that are set, in ascending order.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || pop_word(&mut word).map(|bit| bit as u8))
}

impl Bits for u32 {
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
        let mut word = u64::from(*self);
        let bit = pop_word(&mut word);
        *self = word as u32;
        bit
    }
}

/// 128 bits. It is stored as two words, since a `u128` would pad the state to 16 bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
}

impl Bits for TwoWords {
    fn below(count: usize) -> Self {
        Self::new(!u128::MAX.unbounded_shl(count as u32))
    }

    #[inline]
    fn from_mask(mask: u128) -> Option<Self> {
        Some(Self::new(mask))
    }

    #[inline]
    fn contains(&self, bit: usize) -> bool {
        (if bit < 64 { self.0 } else { self.1 }) >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, bit: usize) {
        *self = Self::new(self.get() | 1 << bit);
    }

    #[inline]
    fn remove(&mut self, bit: usize) {
        *self = Self::new(self.get() & !(1 << bit));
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
        let bits = self.get();
        *self = Self::new(bits & bits.wrapping_sub(1));
        (bits != 0).then(|| bits.trailing_zeros() as usize)
    }
}

/// Any number of bits. The first 256 are inline, which covers every published board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ManyWords {
    head: [u64; HEAD],
    /// Never ends in a zero, so that equal sets are equal here.
    tail: Vec<u64>,
}

const HEAD: usize = 4;

impl ManyWords {
    #[inline]
    fn word(&self, index: usize) -> u64 {
        *self.head.get(index).or_else(|| self.tail.get(index - HEAD)).unwrap_or(&0)
    }

    #[inline]
    fn word_mut(&mut self, index: usize) -> Option<&mut u64> {
        self.head.get_mut(index).or_else(|| self.tail.get_mut(index - HEAD))
    }

    fn trim(&mut self) {
        while self.tail.pop_if(|word| *word == 0).is_some() {}
    }
}

impl Bits for ManyWords {
    #[inline]
    fn contains(&self, bit: usize) -> bool {
        self.word(bit / 64) >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, bit: usize) {
        let mask = 1 << (bit % 64);
        if let Some(word) = self.word_mut(bit / 64) {
            *word |= mask;
        } else {
            self.tail.resize(bit / 64 - HEAD, 0);
            self.tail.push(mask);
        }
    }

    #[inline]
    fn remove(&mut self, bit: usize) {
        if let Some(word) = self.word_mut(bit / 64) {
            *word &= !(1 << (bit % 64));
            self.trim();
        }
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.head == [0; HEAD] && self.tail.is_empty()
    }

    #[inline]
    fn zip(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let head = core::array::from_fn(|index| op(self.head[index], other.head[index]));
        let mut result = Self { head, tail: Vec::new() };
        let more = self.tail.len().max(other.tail.len());
        if more > 0 {
            result.tail.extend((HEAD..HEAD + more).map(|at| op(self.word(at), other.word(at))));
            result.trim();
        }
        result
    }

    #[inline]
    fn pop(&mut self, word: &mut usize) -> Option<usize> {
        loop {
            if let Some(bit) = pop_word(self.word_mut(*word)?) {
                return Some(*word * 64 + bit);
            }
            *word += 1;
        }
    }
}
