//! The trackers of the caller's seats in one game.

use alloc::vec::Vec;

use super::Runner;
use crate::{Event, Seat, Seats, Tracker, limits::MAX_PLAYERS};

/// With more events waiting than this, the older half is dropped, once every tracker has been told.
const MOST_WAITING: usize = 64;

/// A tracker is told of events only when it is read. So a step touches the memory of just one, and a
/// batch's trackers are far larger than a cache.
#[derive(Clone, Default)]
pub(super) struct Counting {
    seats: Seats,
    trackers: Vec<Tracker>,
    waiting: Vec<Event>,
    /// How many of those each tracker has been told.
    told: [u32; MAX_PLAYERS as usize],
}

impl Counting {
    /// Starts anew, with a tracker for each of some seats, in their order.
    pub(super) fn begin(&mut self, trackers: impl IntoIterator<Item = Tracker>) {
        self.trackers.clear();
        self.trackers.extend(trackers.into_iter().map(Tracker::without_estimates));
        self.seats = self.trackers.iter().filter_map(Tracker::seat).collect();
        self.waiting.clear();
        self.told = Default::default();
    }

    #[inline]
    pub(super) fn follow(&mut self, events: &[Event]) {
        if self.trackers.is_empty() {
            return;
        }
        self.waiting.extend_from_slice(events);
        if self.waiting.len() > MOST_WAITING {
            self.drop_older_half();
        }
    }

    /// The tracker of a seat, which has been told everything.
    #[inline]
    pub(super) fn tracker(&mut self, seat: Seat) -> Option<&Tracker> {
        let at = self.position(seat)?;
        self.tell(at);
        Some(&self.trackers[at])
    }

    /// All the trackers, which have been told everything.
    pub(super) fn into_trackers(mut self) -> Vec<Tracker> {
        (0..self.trackers.len()).for_each(|at| self.tell(at));
        self.trackers
    }

    /// Asks for the memory that [`tracker`](Self::tracker) and its reader will use.
    #[inline]
    pub(super) fn prefetch(&self, seat: Seat, runner: &impl Runner) {
        let Some(at) = self.position(seat) else { return };
        self.waiting[self.told[at] as usize..].iter().step_by(2).for_each(|it| runner.prefetch(it));
        let (points, seats, counts) = self.trackers[at].most_used();
        runner.prefetch(points);
        runner.prefetch(seats);
        counts.into_iter().for_each(|counts| runner.prefetch(counts));
    }

    #[inline]
    fn position(&self, seat: Seat) -> Option<usize> {
        self.seats.contains(seat).then(|| (self.seats & Seats::first(seat.0)).len())
    }

    fn drop_older_half(&mut self) {
        let half = self.waiting.len() / 2;
        for at in 0..self.trackers.len() {
            if self.told[at] < half as u32 {
                self.tell(at);
            }
            self.told[at] -= half as u32;
        }
        self.waiting.drain(..half);
    }

    #[inline(never)]
    fn tell(&mut self, at: usize) {
        for &event in &self.waiting[self.told[at] as usize..] {
            // Only a tracker from a damaged save can refuse the truth, and it stays sound.
            let _ = self.trackers[at].observe(event);
        }
        self.told[at] = self.waiting.len() as u32;
    }
}
