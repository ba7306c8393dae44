//! Seats, sets of seats, and tables keyed by seat.

use core::{
    fmt,
    ops::{BitAnd, Index, IndexMut},
};

use crate::{
    error::{Error, ensure},
    limits::MAX_PLAYERS,
    wire::{Json, Wire, serde_via_wire},
};

const SEATS: usize = MAX_PLAYERS as usize;

/// A place at the table, counted from 0 in playing order. Seat 0 starts.
///
/// ```
/// # use catan_core::Seat;
/// let seat = Seat::new(2);
/// assert_eq!(seat.index(), 2);
/// assert_eq!(seat.to_string(), "seat 2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The seat with this number. A game refuses the actions of a seat that it does not have.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(3))?;
    /// assert_eq!(game.check(Seat::new(3), Action::Roll).unwrap_err().code(), "no_such_seat");
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The seat's number.
    ///
    /// ```
    /// assert_eq!(["Ann", "Bo"][catan_core::Seat::new(1).index()], "Bo");
    /// ```
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Seats beyond the last share the top bit, which no game has.
    const fn bit(self) -> u8 {
        1 << if self.0 < 7 { self.0 } else { 7 }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// A set of seats. It iterates in ascending order.
///
/// ```
/// # use catan_core::{Seat, Seats};
/// let seats: Seats = [Seat::new(3), Seat::new(1)].into_iter().collect();
/// assert_eq!(seats.to_string(), "seats 1, 3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// Nobody.
    pub const NONE: Self = Self(0);

    /// This set and `seat`.
    ///
    /// ```
    /// # use catan_core::{Seat, Seats};
    /// assert_eq!(Seats::NONE.with(Seat::new(1)).len(), 1);
    /// ```
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | seat.bit())
    }

    /// This set less `seat`.
    ///
    /// ```
    /// # use catan_core::{Seat, Seats};
    /// assert!(Seats::from(Seat::new(1)).without(Seat::new(1)).is_empty());
    /// ```
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !seat.bit())
    }

    /// Whether `seat` is in the set.
    ///
    /// ```
    /// # use catan_core::{Seat, Seats};
    /// assert!(Seats::from(Seat::new(1)).contains(Seat::new(1)));
    /// ```
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & seat.bit() != 0
    }

    /// How many seats are in the set.
    ///
    /// ```
    /// assert_eq!(catan_core::Seats::NONE.len(), 0);
    /// ```
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no seat.
    ///
    /// ```
    /// assert!(catan_core::Seats::NONE.is_empty());
    /// ```
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats in ascending order.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(3))?;
    /// assert!(game.seats().iter().map(Seat::index).eq([0, 1, 2]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn iter(self) -> SeatsIter {
        self.into_iter()
    }

    /// Seats 0 to `count - 1`.
    pub(crate) const fn first(count: u8) -> Self {
        Self((1 << count) - 1)
    }

    /// The seat, if the set has exactly one.
    #[inline]
    pub(crate) fn sole(self) -> Option<Seat> {
        self.0.is_power_of_two().then(|| Seat(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub(crate) fn outside(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The seats that pass `test`.
    #[inline]
    pub(crate) fn filter(self, mut test: impl FnMut(Seat) -> bool) -> Self {
        Self(self.into_iter().fold(0, |bits, seat| bits | u8::from(test(seat)) << seat.0))
    }

    /// The reverse of [`clockwise`](Self::clockwise): the order in which to push frames.
    pub(crate) fn backward(self, start: Seat) -> impl Iterator<Item = Seat> {
        (0..8)
            .rev()
            .map(move |ahead| Seat((start.0 + ahead) % 8))
            .filter(move |&seat| self.contains(seat))
    }

    /// The seats in playing order, from `start` on.
    #[inline]
    pub(crate) fn clockwise(self, start: Seat) -> impl Iterator<Item = Seat> {
        let turned = Self(self.0.rotate_right(start.0.into()));
        turned.into_iter().map(move |seat| Seat((seat.0 + start.0) % 8))
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self::NONE.with(seat)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

/// The iterator of [`Seats`].
#[derive(Clone, Debug)]
pub struct SeatsIter(u8);

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatsIter;

    fn into_iter(self) -> SeatsIter {
        SeatsIter(self.0)
    }
}

impl Iterator for SeatsIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = Seat(core::num::NonZero::new(self.0)?.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(seat)
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["nobody", "seat", "seats"][self.len().min(2)])?;
        for (index, seat) in self.into_iter().enumerate() {
            write!(f, "{} {}", if index == 0 { "" } else { "," }, seat.0)?;
        }
        Ok(())
    }
}

impl Wire for Seat {
    fn read(json: &Json) -> Result<Self, Error> {
        u8::read(json).map(Self).map_err(|_| json.is_not("the number of a seat"))
    }

    fn write(&self) -> Json {
        self.0.write()
    }
}

impl Wire for Seats {
    fn read(json: &Json) -> Result<Self, Error> {
        let seats = json.items(|json| {
            let seat = Seat::read(json)?;
            ensure!(seat.0 < MAX_PLAYERS, "no game has a {seat}");
            Ok(seat)
        })?;
        Ok(seats.into_iter().collect())
    }

    fn write(&self) -> Json {
        Json::list_of(*self)
    }
}

serde_via_wire!(Seat, Seats);

/// One value for each seat that a game can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySeat<T>(pub(crate) [T; SEATS]);

impl<T: Default> BySeat<T> {
    /// For a seat that a user has named.
    pub(crate) fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(seat.index())
    }

    /// The values of `seats`. The others get the default.
    #[inline]
    pub(crate) fn of(seats: Seats, mut value: impl FnMut(Seat) -> T) -> Self {
        Self(core::array::from_fn(|index| {
            let seat = Seat(index as u8);
            if seats.contains(seat) { value(seat) } else { T::default() }
        }))
    }
}

impl<T> BySeat<T> {
    /// The seats whose value passes `test`. Every seat is tested, so there is no branch.
    #[inline]
    pub(crate) fn seats_with(&self, test: impl Fn(&T) -> bool) -> Seats {
        let bits = self.0.iter().enumerate().map(|(index, value)| u8::from(test(value)) << index);
        Seats(bits.sum())
    }
}

impl<T: Default + PartialEq> BySeat<T> {
    /// The seats whose value is not 0, or empty.
    #[inline]
    pub(crate) fn seats(&self) -> Seats {
        self.seats_with(|value| *value != T::default())
    }
}

impl BySeat<u8> {
    /// The counts as the bytes of one number, the first seat's the lowest.
    #[inline]
    pub(crate) fn bytes(self) -> u64 {
        let [a, b, c, d, e, f] = self.0;
        u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
    }

    #[inline]
    pub(crate) fn from_bytes(bytes: u64) -> Self {
        let [a, b, c, d, e, f, ..] = bytes.to_le_bytes();
        Self([a, b, c, d, e, f])
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
