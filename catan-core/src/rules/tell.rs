//! The events with which every module tells of its counters and pieces.

use super::prelude::*;
use crate::Counter;

/// Tells a counter's new value.
#[inline]
pub(crate) fn counter(
    seat: impl Into<Option<Seat>>,
    counter: Counter,
    value: impl Into<i32>,
    log: &mut Events,
) {
    log.push(Event::CounterChanged { seat: seat.into(), counter, value: value.into() });
}

#[inline]
pub(crate) fn level(
    seat: impl Into<Option<Seat>>,
    piece: Piece,
    place: impl Into<Place>,
    level: u8,
    log: &mut Events,
) {
    log.push(Event::LevelChanged { seat: seat.into(), piece, place: place.into(), level });
}

/// `None` is off the board.
#[inline]
pub(crate) fn moved<P: Into<Place>>(
    seat: impl Into<Option<Seat>>,
    piece: Piece,
    place: Option<P>,
    to: Option<P>,
    log: &mut Events,
) {
    log.push(Event::Moved {
        seat: seat.into(),
        piece,
        place: place.map(P::into),
        to: to.map(P::into),
    });
}
