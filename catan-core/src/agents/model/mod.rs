//! The agents' own picture of the board, in arrays, made from the public queries.

mod amounts;
mod atlas;
mod survey;

pub(super) use amounts::Amounts;
pub(super) use atlas::Atlas;
pub(super) use survey::{Lane, Spot, Survey};

use crate::{Counter, Seat, Table};

/// `base` to a whole power. `powi` is not in `core`, and may differ by platform.
#[inline]
pub(super) fn power(base: f32, exponent: i32) -> f32 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

/// The greatest of some numbers, or negative infinity.
#[inline]
pub(super) fn most(numbers: impl IntoIterator<Item = f32>) -> f32 {
    numbers.into_iter().fold(f32::NEG_INFINITY, |best, next| if next > best { next } else { best })
}

/// `amount` if the condition holds, and otherwise nothing.
#[inline]
pub(super) fn when(condition: bool, amount: f32) -> f32 {
    if condition { amount } else { 0.0 }
}

/// The points that a seat needs. Where a scenario asks for something else first, or in place of
/// them, it is the usual 10.
#[inline]
pub(super) fn target(table: &Table, seat: Seat) -> f32 {
    table
        .counter(seat, Counter::VictoryPointTarget)
        .filter(|target| (1..100).contains(target))
        .unwrap_or(10) as f32
}
