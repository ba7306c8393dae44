//! Seats as the viewer counts them.

use crate::{Seat, View};

/// Counts seats clockwise from the viewer. Neutral colors keep their numbers.
#[derive(Clone, Copy)]
pub(super) struct RelativeSeats {
    viewer: u8,
    players: u8,
}

impl RelativeSeats {
    #[inline]
    pub(super) fn of(view: &View<'_>) -> Self {
        Self { viewer: view.seat().unwrap_or_default().0, players: view.players() }
    }

    #[inline]
    pub(super) fn relative(self, seat: Seat) -> usize {
        let is_behind = seat.0 < self.viewer;
        let ahead = seat.index() + usize::from(self.players) * usize::from(is_behind);
        if seat.0 < self.players { ahead - usize::from(self.viewer) } else { seat.index() }
    }

    #[inline]
    pub(super) fn absolute(self, seat: Seat) -> Seat {
        if seat.0 >= self.players {
            return seat;
        }
        let ahead = seat.0 + self.viewer;
        Seat(if ahead >= self.players { ahead - self.players } else { ahead })
    }
}
