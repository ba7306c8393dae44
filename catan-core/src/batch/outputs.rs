//! The arrays that a call writes.

use super::Plan;
use crate::{Error, error::ensure};

/// The arrays that a call is to write, each with a row for every game. By default there are none.
/// [The module](super) has an example.
#[derive(Debug, Default)]
#[must_use]
pub struct Outputs<'a> {
    pub(super) rewards: &'a mut [f32],
    pub(super) terminated: &'a mut [bool],
    pub(super) truncated: &'a mut [bool],
    pub(super) masks: &'a mut [bool],
    pub(super) observations: &'a mut [f32],
    pub(super) observations_i8: &'a mut [i8],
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
    pub fn observations(self, observations: &'a mut [f32]) -> Self {
        Self { observations, ..self }
    }

    /// The same in bytes, as by [`Encoding::observe_i8`](crate::encode::Encoding::observe_i8).
    pub fn observations_i8(self, observations_i8: &'a mut [i8]) -> Self {
        Self { observations_i8, ..self }
    }

    /// How many entries of observations are wanted.
    pub(super) fn features(&self) -> usize {
        self.observations.len() + self.observations_i8.len()
    }

    pub(super) fn check(&self, plan: &Plan, games: usize) -> Result<(), Error> {
        for (name, found, width) in [
            ("rewards", self.rewards.len(), plan.players),
            ("terminated", self.terminated.len(), 1),
            ("truncated", self.truncated.len(), 1),
            ("masks", self.masks.len(), plan.encoding.action_count()),
            ("observations", self.observations.len(), plan.encoding.observation_size()),
            ("observations", self.observations_i8.len(), plan.encoding.observation_size()),
        ] {
            let fits = found == 0 || Some(found) == games.checked_mul(width);
            ensure!(fits, "{name} has {found} entries, not {games} rows of {width}");
        }
        Ok(())
    }

    /// Takes the rows of the first games.
    pub(super) fn split_off(&mut self, plan: &Plan, games: usize) -> Self {
        fn take<'a, T>(array: &mut &'a mut [T], length: usize) -> &'a mut [T] {
            array.split_off_mut(..length).unwrap_or_default()
        }
        Self {
            rewards: take(&mut self.rewards, games * plan.players),
            terminated: take(&mut self.terminated, games),
            truncated: take(&mut self.truncated, games),
            masks: take(&mut self.masks, games * plan.encoding.action_count()),
            observations: take(&mut self.observations, games * plan.encoding.observation_size()),
            observations_i8: take(
                &mut self.observations_i8,
                games * plan.encoding.observation_size(),
            ),
        }
    }
}
