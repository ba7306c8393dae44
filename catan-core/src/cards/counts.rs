//! [`Cards`]: the counts that actions, events and queries hold.

use core::{fmt, ops::Index};

use super::{Hand, Resource, read_counts, write_counts};
use crate::{
    Error,
    wire::{Json, Wire, serde_via_wire},
};

/// A count from 0 to 255 of each [`Resource`]. In JSON it is `{"brick": 1, "ore": 2}`.
///
/// ```
/// # use catan_core::{Cards, Resource::*};
/// let city = Cards::of(Ore, 3).with(Grain, 2);
/// assert_eq!(city[Ore], 3);
/// assert_eq!(city.to_string(), "2 grain, 3 ore");
/// assert_eq!(Cards::from([Ore, Ore]), Cards::of(Ore, 2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    hand: [u8; 8],
    gold: u8,
}

impl Cards {
    /// No cards.
    pub const NONE: Self = Self { hand: [0; 8], gold: 0 };

    /// `count` of one resource.
    ///
    /// ```
    /// # use catan_core::{Cards, Resource::*};
    /// assert_eq!(Cards::of(Wool, 4).total(), 4);
    /// ```
    pub const fn of(resource: Resource, count: u8) -> Self {
        Self::NONE.with(resource, count)
    }

    /// These cards, with the count of `resource` set to `count`.
    ///
    /// ```
    /// # use catan_core::{Cards, Resource::*};
    /// assert_eq!(Cards::of(Wool, 4).with(Wool, 1)[Wool], 1);
    /// ```
    #[must_use]
    pub const fn with(mut self, resource: Resource, count: u8) -> Self {
        match resource {
            Resource::Gold => self.gold = count,
            _ => self.hand[resource as usize] = count,
        }
        self
    }

    /// How many there are in all.
    ///
    /// ```
    /// # use catan_core::{Cards, Resource::*};
    /// assert_eq!(Cards::from([Wool, Ore]).total(), 2);
    /// ```
    pub fn total(self) -> u32 {
        self.hand().total() + u32::from(self.gold)
    }

    /// Whether every count is 0.
    ///
    /// ```
    /// assert!(catan_core::Cards::NONE.is_empty());
    /// ```
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The resources whose count is not 0, with their counts.
    ///
    /// ```
    /// # use catan_core::{Cards, Resource::*};
    /// assert!(Cards::from([Ore, Brick, Ore]).iter().eq([(Brick, 1), (Ore, 2)]));
    /// ```
    pub fn iter(self) -> impl Iterator<Item = (Resource, u8)> {
        Resource::ALL.iter().map(move |&kind| (kind, self[kind])).filter(|&(_, count)| count > 0)
    }

    /// Whether these hold all of `other`.
    ///
    /// ```
    /// # use catan_core::{Cards, Resource::*};
    /// assert!(Cards::of(Ore, 3).contains(Cards::of(Ore, 2)));
    /// ```
    pub fn contains(self, other: Self) -> bool {
        other.iter().all(|(resource, count)| self[resource] >= count)
    }

    /// Both together, unless a count would pass 255.
    ///
    /// ```
    /// # use catan_core::{Cards, Resource::*};
    /// assert_eq!(Cards::of(Ore, 1).checked_add(Cards::of(Ore, 2)), Some(Cards::of(Ore, 3)));
    /// ```
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.combine(other, u8::checked_add)
    }

    /// These less `other`, unless they do not hold it all.
    ///
    /// ```
    /// # use catan_core::{Cards, Resource::*};
    /// assert_eq!(Cards::of(Ore, 1).checked_sub(Cards::of(Ore, 2)), None);
    /// ```
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.combine(other, u8::checked_sub)
    }

    fn combine(self, other: Self, op: fn(u8, u8) -> Option<u8>) -> Option<Self> {
        other
            .iter()
            .try_fold(self, |sum, (kind, count)| Some(sum.with(kind, op(sum[kind], count)?)))
    }

    /// All but the gold.
    #[inline]
    pub(crate) const fn hand(self) -> Hand {
        Hand::from_counts(self.hand)
    }
}

impl From<Hand> for Cards {
    #[inline]
    fn from(hand: Hand) -> Self {
        Self { hand: hand.counts(), gold: 0 }
    }
}

/// One card for each item, up to 255 of a kind.
impl<const N: usize> From<[Resource; N]> for Cards {
    fn from(resources: [Resource; N]) -> Self {
        resources
            .into_iter()
            .fold(Self::NONE, |sum, kind| sum.with(kind, sum[kind].saturating_add(1)))
    }
}

impl Index<Resource> for Cards {
    type Output = u8;

    #[inline]
    fn index(&self, resource: Resource) -> &u8 {
        self.hand.get(resource as usize).unwrap_or(&self.gold)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        for (index, (resource, count)) in self.iter().enumerate() {
            write!(f, "{}{count} {resource}", if index == 0 { "" } else { ", " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Wire for Cards {
    fn read(json: &Json) -> Result<Self, Error> {
        let mut cards = Self::NONE;
        read_counts(json, |resource, count| {
            cards = cards.with(resource, count);
            Ok(())
        })?;
        Ok(cards)
    }

    fn write(&self) -> Json {
        write_counts(self.iter().map(|(resource, count)| (resource.name(), count)))
    }
}

serde_via_wire!(Cards);
