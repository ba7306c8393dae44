//! Random play with properties checked, for the engine's tests, soak and fuzzers.
//!
//! It knows the engine by its public API, and finds modules, boards, options, actions and events
//! by asking for them, so that a new one is covered as soon as it exists. A property that does not
//! hold panics, and [`play`] adds the config and the step.
//!
//! The developers' tools are its binaries: `soak`, `tournament`, `tune`, `throughput` and `record`.

mod census;
pub mod inputs;
mod player;
mod playouts;
pub mod properties;
pub mod rulesets;
mod trial;

pub use census::Census;
pub use player::{Player, Request};
pub use playouts::Playouts;
pub use trial::{Failure, Property, STEP_LIMIT, Step, Trial, play};
