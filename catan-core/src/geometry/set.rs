//! Dense numbers for the places of one board, and sets of them.

use core::{
    marker::PhantomData,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign},
};

use super::{
    bits::{Bits, FourWords},
    width::Width,
};

/// A place's position among those of its board, which are sorted by coordinate.
pub(crate) trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($name:ident)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u16);

        impl Id for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(index as u16)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }
        }
    )*};
}
ids!(HexId CornerId EdgeId SegmentId);

pub(crate) type HexSet<W> = Set<HexId, <W as Width>::HexBits>;
pub(crate) type CornerSet<W> = Set<CornerId, <W as Width>::Bits>;
pub(crate) type EdgeSet<W> = Set<EdgeId, <W as Width>::Bits>;

/// A set of places. `&`, `|` and `-` work on references, and on a result and a reference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Set<I, B>(B, PhantomData<I>);

impl<I: Id, B: Bits> Set<I, B> {
    #[inline]
    pub(crate) fn new() -> Self {
        Self(B::default(), PhantomData)
    }

    /// The set of `ids`. A set of fixed size is made from `mask`, which holds the same.
    #[inline]
    pub(crate) fn from_mask_or<T: Iterator<Item = I>>(
        mask: &[u64; 4],
        ids: impl FnOnce() -> T,
    ) -> Self {
        B::from_mask(mask).map_or_else(|| ids().collect(), |bits| Self(bits, PhantomData))
    }

    /// The first `count` places.
    pub(crate) fn below(count: usize) -> Self {
        Self(B::below(count), PhantomData)
    }

    #[inline]
    pub(crate) fn contains(&self, id: I) -> bool {
        self.0.contains(id.index())
    }

    #[inline]
    pub(crate) fn insert(&mut self, id: I) {
        self.0.insert(id.index());
    }

    #[inline]
    pub(crate) fn remove(&mut self, id: I) {
        self.0.remove(id.index());
    }

    #[inline]
    pub(crate) fn set(&mut self, id: I, is_member: bool) {
        if is_member { self.insert(id) } else { self.remove(id) }
    }

    #[inline]
    pub(crate) fn with(mut self, id: I) -> Self {
        self.insert(id);
        self
    }

    /// The places that pass `test`.
    #[inline]
    pub(crate) fn filter(&self, mut test: impl FnMut(I) -> bool) -> Self {
        self.iter().filter(|&id| test(id)).collect()
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<I> {
        self.iter().next()
    }

    /// The only place, if there is exactly one.
    #[inline]
    pub(crate) fn sole(&self) -> Option<I> {
        let mut ids = self.iter();
        ids.next().filter(|_| ids.next().is_none())
    }

    /// Whether the two have a place in common.
    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn without(mut self, id: I) -> Self {
        self.remove(id);
        self
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// For a small `count`, this is quicker than [`len`](Self::len).
    #[inline]
    pub(crate) fn has_more_than(&self, count: usize) -> bool {
        self.0.has_more_than(count)
    }

    /// This set or the empty one, with no branch: for a condition that is hard to predict.
    #[inline]
    pub(crate) fn only_if(&self, condition: bool) -> Self {
        let mask = core::hint::select_unpredictable(condition, u64::MAX, 0);
        Self(self.0.zip(&self.0, |word, _| word & mask), PhantomData)
    }

    /// The places as bits, 64 to a word.
    #[inline]
    pub(crate) fn words(&self) -> impl Iterator<Item = u64> {
        self.0.words()
    }

    /// The places in ascending order. The iterator holds a copy, so the set may change meanwhile.
    #[inline]
    pub(crate) fn iter(&self) -> Iter<I, B> {
        Iter { bits: self.0.clone(), word: 0, id: PhantomData }
    }
}

impl<I: Id> Set<I, FourWords> {
    /// The same set in other bits, which must have room for it.
    #[inline]
    pub(crate) fn resized<B: Bits>(&self) -> Set<I, B> {
        Set::from_mask_or(&self.0.0, || self.iter())
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $op:expr;)*) => {$(
        impl<I, B: Bits> $trait for &Set<I, B> {
            type Output = Set<I, B>;

            #[inline]
            fn $method(self, other: Self) -> Set<I, B> {
                Set(self.0.zip(&other.0, $op), PhantomData)
            }
        }

        impl<I, B: Bits> $trait<&Self> for Set<I, B> {
            type Output = Self;

            #[inline]
            fn $method(self, other: &Self) -> Self {
                $trait::$method(&self, other)
            }
        }
    )*};
}

operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

pub(crate) struct Iter<I, B> {
    bits: B,
    word: usize,
    id: PhantomData<I>,
}

impl<I: Id, B: Bits> Iterator for Iter<I, B> {
    type Item = I;

    #[inline]
    fn next(&mut self) -> Option<I> {
        self.bits.pop(&mut self.word).map(I::new)
    }
}

impl<I: Id, B: Bits> IntoIterator for Set<I, B> {
    type Item = I;
    type IntoIter = Iter<I, B>;

    #[inline]
    fn into_iter(self) -> Iter<I, B> {
        Iter { bits: self.0, word: 0, id: PhantomData }
    }
}

impl<I, B: Bits> BitOrAssign<&Self> for Set<I, B> {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        *self = &*self | other;
    }
}

impl<I, B: Bits> BitAndAssign<&Self> for Set<I, B> {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        *self = &*self & other;
    }
}

impl<I, B: Bits> SubAssign<&Self> for Set<I, B> {
    #[inline]
    fn sub_assign(&mut self, other: &Self) {
        *self = &*self - other;
    }
}

impl<I: Id, B: Bits> Extend<I> for Set<I, B> {
    #[inline]
    fn extend<T: IntoIterator<Item = I>>(&mut self, ids: T) {
        ids.into_iter().for_each(|id| self.insert(id));
    }
}

impl<I: Id, B: Bits> FromIterator<I> for Set<I, B> {
    #[inline]
    fn from_iter<T: IntoIterator<Item = I>>(ids: T) -> Self {
        let mut set = Self::new();
        set.extend(ids);
        set
    }
}
