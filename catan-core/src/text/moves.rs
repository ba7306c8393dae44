//! A step of a record as a line of its log.

use alloc::{format, string::String};

use super::join;
use crate::{Event, Move, Seat, Wording};

impl Move {
    /// What happened, given the step's events. With a `viewer` it tells only what that seat saw.
    pub(crate) fn tell(&self, events: &[Event], viewer: Option<Seat>, wording: &Wording) -> String {
        let seen = |&event: &Event| viewer.map_or(event, |seat| event.seen_by(seat));
        let mover = self.seat.map_or("chance".into(), |seat| format!("{seat}"));
        if !events.is_empty() {
            join(events.iter().map(|event| wording.tell(seen(event), None)), "; ")
        } else if viewer.is_none() || viewer == self.seat {
            format!("{mover}: {}", wording.tell(self.action, None))
        } else {
            format!("{mover} decides")
        }
    }
}
