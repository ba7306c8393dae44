//! Players that a [`Referee`](super::Referee) does not own, and how they can fail.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::Agent;
use crate::{
    Action, Error, Event, Seat, View,
    wire::{Fields, Json, Object, Wire, names},
};

/// The players of the seats that have no built-in agent: your own agents, another language's, or
/// other programs. An `Err` is the reason why one has failed, for people to read.
///
/// It is implemented for a list of [`Agent`]s by seat, as [`Referee`](super::Referee)'s example
/// shows.
pub trait Guests {
    /// The viewer's game is about to be played.
    fn begin(&mut self, view: &View<'_>) -> Result<(), String> {
        let _ = view;
        Ok(())
    }

    /// The viewer's move. It may be any that the rules accept, whether or not it is in `legal`.
    fn ask(&mut self, view: &View<'_>, legal: &[Action]) -> Result<Action, String>;

    /// What has happened in one step, as `seat` may know it.
    fn tell(&mut self, seat: Seat, events: &[Event]) -> Result<(), String>;

    /// The viewer's game is over, or has been cut off.
    fn end(&mut self, view: &View<'_>) {
        let _ = view;
    }
}

impl Guests for Vec<Option<Box<dyn Agent>>> {
    fn ask(&mut self, view: &View<'_>, legal: &[Action]) -> Result<Action, String> {
        let agent = view.seat().and_then(|seat| self.get_mut(seat.index())?.as_mut());
        Ok(agent.ok_or("the seat has no agent")?.choose(view, legal).ok_or("it made no move")?)
    }

    fn tell(&mut self, seat: Seat, events: &[Event]) -> Result<(), String> {
        if let Some(Some(agent)) = self.get_mut(seat.index()) {
            events.iter().for_each(|&event| agent.observe(event));
        }
        Ok(())
    }
}

names! {
    /// What follows when a guest fails.
    ///
    /// ```
    /// # use catan_core::agents::OnFailure;
    /// assert_eq!("forfeit".parse(), Ok(OnFailure::Forfeit));
    /// ```
    pub enum OnFailure: u8 as "answer_to_a_failure" {
        /// The game stops where it is, and the failure is returned.
        Stop = 0 "stop",
        /// The seat can no longer win. From then on it rolls, passes and turns offers down, and
        /// answers anything else at random. The last seat left wins.
        Forfeit = 1 "forfeit",
        /// A random legal move is played, and the guest is asked again at its next move.
        Random = 2 "random",
    }
}

/// A guest's failure: an illegal move, an error of its own, or a turn that it never ends.
/// [`Referee`](super::Referee)'s example shows one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the agent in {seat} failed at step {step}: {reason}")]
#[non_exhaustive]
pub struct Failure {
    /// Whose it is.
    pub seat: Seat,
    /// The game's [`step`](crate::Table::step) when it happened.
    pub step: u32,
    /// What happened, for people to read.
    pub reason: String,
}

impl Wire for Failure {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let (seat, step) = (fields.required("seat")?, fields.required("step")?);
            Ok(Self { seat, step, reason: fields.required("reason")? })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("seat", self.seat).put("step", self.step);
        object.put("reason", self.reason.clone()).finish()
    }
}
