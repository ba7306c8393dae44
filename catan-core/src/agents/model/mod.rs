//! The agents' own picture of the board, in arrays, made from public information.

mod adjacency;
mod amounts;
mod board_cache;
mod board_info;
mod memo;
mod places;

pub(super) use adjacency::Adjacency;
pub(super) use amounts::Amounts;
pub use board_cache::BoardCache;
pub(super) use board_info::BoardInfo;
pub(super) use memo::{Memo, RouteFactors, SiteFactors};
pub(super) use places::{CornerInfo, EdgeInfo};

use crate::{Counter, Seat, Table};

/// `base` to a whole power. `powi` is not in `core`, and may differ by platform.
#[inline]
pub(super) fn power(base: f32, exponent: i32) -> f32 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

/// The greatest of some numbers, or negative infinity.
#[inline]
pub(super) fn max_of(numbers: impl IntoIterator<Item = f32>) -> f32 {
    numbers.into_iter().fold(f32::NEG_INFINITY, |best, next| if next > best { next } else { best })
}

/// `amount` if the condition holds, and otherwise nothing.
#[inline]
pub(super) fn when(condition: bool, amount: f32) -> f32 {
    if condition { amount } else { 0.0 }
}

/// A counter, or 0 if the game has none such.
#[inline]
pub(super) fn count(table: &Table, seat: impl Into<Option<Seat>>, counter: Counter) -> i32 {
    table.counter(seat, counter).unwrap_or(0)
}

#[inline]
pub(super) fn turn_number(table: &Table) -> i32 {
    count(table, None, Counter::TurnNumber)
}

/// How many progress cards a seat holds.
pub(super) fn progress_cards(table: &Table, seat: Seat) -> i32 {
    let tracks = [Counter::ScienceCards, Counter::TradeCards, Counter::PoliticsCards];
    tracks.into_iter().map(|cards| count(table, seat, cards)).sum()
}

/// How far a seat has come toward winning, from 0 to 1.
pub(super) fn progress_to_win(table: &Table, seat: Seat) -> f32 {
    (table.public_victory_points(seat).max(0) as f32 / target(table, seat)).min(1.0)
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
