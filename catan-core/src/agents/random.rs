//! The agent `random`.

use super::{Agent, nth_seed};
use crate::{
    Action, View,
    random::{Random, Stream},
};

pub(super) struct Uniform(Random);

impl Uniform {
    /// The seed is scrambled, so that it may be the game's own.
    pub(super) fn new(seed: u64) -> Self {
        Self(Random::new(nth_seed(seed, 0), Stream::Sample))
    }
}

impl Agent for Uniform {
    fn choose(&mut self, _: &View<'_>, legal: &[Action]) -> Option<Action> {
        (!legal.is_empty()).then(|| legal[self.0.below(legal.len() as u32) as usize])
    }
}
