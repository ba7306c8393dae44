//! The arrays that a call writes.

use super::Plan;
use crate::{Error, Seat, error::ensure};

/// The arrays that a call is to write, each with a row for every game. By default there are none.
/// [The module](super) has an example.
#[derive(Debug, Default)]
#[must_use]
pub struct Outputs<'a> {
    pub(super) rewards: &'a mut [f32],
    pub(super) terminated: &'a mut [bool],
    pub(super) truncated: &'a mut [bool],
    pub(super) masks: &'a mut [bool],
    pub(super) observations: Observations<'a>,
    pub(super) final_observations: Observations<'a>,
    pub(super) viewer: Option<Seat>,
}

/// Rows of observations in each type. Those that are not wanted are empty.
#[derive(Debug, Default)]
pub(super) struct Observations<'a> {
    pub(super) floats: &'a mut [f32],
    pub(super) bytes: &'a mut [i8],
}

impl Observations<'_> {
    pub(super) fn len(&self) -> usize {
        self.floats.len() + self.bytes.len()
    }

    fn split_off(&mut self, length: usize) -> Self {
        Self { floats: take(&mut self.floats, length), bytes: take(&mut self.bytes, length) }
    }
}

fn take<'a, T>(array: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    array.split_off_mut(..length).unwrap_or_default()
}

impl<'a> Outputs<'a> {
    /// An entry for each seat. In the step that ends a game the winner gets 1, and the others share
    /// -1. All else is 0.
    pub fn rewards(self, rewards: &'a mut [f32]) -> Self {
        Self { rewards, ..self }
    }

    /// Whether the game came to its end by the rules.
    pub fn terminated(self, terminated: &'a mut [bool]) -> Self {
        Self { terminated, ..self }
    }

    /// Whether the turn limit cut the game off.
    pub fn truncated(self, truncated: &'a mut [bool]) -> Self {
        Self { truncated, ..self }
    }

    /// Which indices are legal.
    pub fn masks(self, masks: &'a mut [bool]) -> Self {
        Self { masks, ..self }
    }

    /// What the seat to move knows.
    pub fn observations(mut self, observations: &'a mut [f32]) -> Self {
        self.observations.floats = observations;
        self
    }

    /// The same in bytes, as by [`Encoding::observe_i8`](crate::encode::Encoding::observe_i8).
    pub fn observations_i8(mut self, observations: &'a mut [i8]) -> Self {
        self.observations.bytes = observations;
        self
    }

    /// The end of each game that a step ends, before it restarts, as the seat that was asked last
    /// knows it. The rows of the other games are left as they are.
    pub fn final_observations(mut self, observations: &'a mut [f32]) -> Self {
        self.final_observations.floats = observations;
        self
    }

    /// The same in bytes.
    pub fn final_observations_i8(mut self, observations: &'a mut [i8]) -> Self {
        self.final_observations.bytes = observations;
        self
    }

    /// Whose the observations are, in place of the seat to move. It must be the caller's in every
    /// game.
    pub fn viewer(self, viewer: Option<Seat>) -> Self {
        Self { viewer, ..self }
    }

    pub(super) fn check(&self, plan: &Plan, games: usize) -> Result<(), Error> {
        let features = plan.encoding.observation_size();
        for (name, found, width) in [
            ("rewards", self.rewards.len(), plan.players),
            ("terminated", self.terminated.len(), 1),
            ("truncated", self.truncated.len(), 1),
            ("masks", self.masks.len(), plan.encoding.action_count()),
            ("observations", self.observations.floats.len(), features),
            ("observations", self.observations.bytes.len(), features),
            ("final_observations", self.final_observations.floats.len(), features),
            ("final_observations", self.final_observations.bytes.len(), features),
        ] {
            let fits = found == 0 || Some(found) == games.checked_mul(width);
            ensure!(fits, "{name} has {found} entries, not {games} rows of {width}");
        }
        Ok(())
    }

    /// Takes the rows of the first games.
    pub(super) fn split_off(&mut self, plan: &Plan, games: usize) -> Self {
        let features = games * plan.encoding.observation_size();
        Self {
            rewards: take(&mut self.rewards, games * plan.players),
            terminated: take(&mut self.terminated, games),
            truncated: take(&mut self.truncated, games),
            masks: take(&mut self.masks, games * plan.encoding.action_count()),
            observations: self.observations.split_off(features),
            final_observations: self.final_observations.split_off(features),
            viewer: self.viewer,
        }
    }
}
