//! Fractions of cards.

use core::{
    array,
    ops::{Add, AddAssign, Index, IndexMut, Mul, Sub},
};

use crate::{Cards, Resource};

/// A number for each resource and commodity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Amounts(pub(crate) [f32; 8]);

impl Amounts {
    /// So much of one kind. Gold is no card, and so is nothing.
    #[inline]
    pub(crate) fn of(resource: Resource, amount: f32) -> Self {
        Self(array::from_fn(|kind| if kind == resource as usize { amount } else { 0.0 }))
    }

    #[inline]
    pub(crate) fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self(array::from_fn(|kind| change(self.0[kind])))
    }

    #[inline]
    pub(crate) fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|kind| join(self.0[kind], other.0[kind])))
    }

    /// What this has more of than `other`.
    #[inline]
    pub(crate) fn beyond(self, other: Self) -> Self {
        (self - other).map(|more| if more > 0.0 { more } else { 0.0 })
    }

    /// The whole part of each number of trades.
    #[inline]
    pub(crate) fn whole(self) -> Self {
        // Adding so large a number rounds to a whole number, in a way that vectorizes. Trades come
        // in quarters at the least, so taking 0.4 off first makes it round down.
        const SHIFT: f32 = 12_582_912.0;
        self.map(|amount| (amount - 0.4 + SHIFT) - SHIFT)
    }

    #[inline]
    pub(crate) fn total(self) -> f32 {
        let [a, b, c, d, e, f, g, h] = self.0;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.zip(other, |a, b| a * b).total()
    }
}

impl From<Cards> for Amounts {
    #[inline]
    fn from(cards: Cards) -> Self {
        Self(array::from_fn(|kind| cards[Resource::ALL[kind]].into()))
    }
}

impl Add for Amounts {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl AddAssign for Amounts {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Amounts {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl Mul<f32> for Amounts {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|amount| amount * factor)
    }
}

/// Not for gold.
impl Index<Resource> for Amounts {
    type Output = f32;

    #[inline]
    fn index(&self, resource: Resource) -> &f32 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Amounts {
    #[inline]
    fn index_mut(&mut self, resource: Resource) -> &mut f32 {
        &mut self.0[resource as usize]
    }
}
