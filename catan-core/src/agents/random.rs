//! The agent `random`.

use super::{Agent, nth_seed};
use crate::{
    Action, Error, View,
    random::{Random, Stream},
    wire::{Json, Wire},
};

#[derive(Clone)]
pub(super) struct RandomAgent(Random);

impl RandomAgent {
    /// The seed is scrambled, so that it may be the game's own.
    pub(super) fn new(seed: u64) -> Self {
        Self(Random::new(nth_seed(seed, 0), Stream::Sample))
    }
}

impl Agent for RandomAgent {
    fn choose(&mut self, _: &View<'_>, legal: &[Action]) -> Option<Action> {
        (!legal.is_empty()).then(|| legal[self.0.below(legal.len() as u32) as usize])
    }
}

impl Wire for RandomAgent {
    fn read(json: &Json) -> Result<Self, Error> {
        Random::read(json).map(Self)
    }

    fn write(&self) -> Json {
        self.0.write()
    }
}
