//! Random play with properties checked, for the engine's tests, soak and fuzzers.
//!
//! It knows the engine by its public API, and finds modules, boards, options, actions and events
//! by asking for them, so that a new one is covered as soon as it exists. A property that does not
//! hold panics, and [`play`] adds the config and the step.

mod census;
pub mod inputs;
pub mod outside;
mod player;
pub mod properties;
pub mod rulesets;
mod trial;

pub use census::Census;
pub use player::{Player, Request};
pub use trial::{Failure, Property, STEP_LIMIT, Step, Trial, play};
