//! Random play with properties checked, for the engine's tests, soak and fuzzers.
//!
//! It knows the engine by its public API, and finds modules, boards, options, actions and events
//! by asking for them, so that a new one is covered as soon as it exists. A property that does not
//! hold panics, and [`play`] adds the config and the step.
//!
//! The developers' tools are its binaries: `soak`, `tournament`, `tune`, `blind_spots`, `calibration`,
//! `throughput`, `record`, `stored_games` and `agent_moves`.

mod census;
mod choices;
mod greedy_trader;
pub mod inputs;
mod missed_wins;
mod networks;
mod player;
mod playouts;
pub mod properties;
pub mod rulesets;
mod self_play;
mod trial;

pub use census::Census;
pub use choices::{Choices, Share};
pub use greedy_trader::GreedyTrader;
pub use missed_wins::{Verdict, judge_turn};
pub use networks::read_network;
pub use player::{Player, Request};
pub use playouts::Playouts;
pub use self_play::{count_choices, judge_turns};
pub use trial::{Failure, Property, STEP_LIMIT, Step, Trial, play, play_with};
