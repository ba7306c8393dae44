//! Generated configs, games and actions, for the tests of clients and bots.
//!
//! With the `arbitrary` feature, [`Config`](crate::Config), [`Game`](crate::Game),
//! [`Action`](crate::Action) and [`Seat`](crate::Seat) implement [`arbitrary::Arbitrary`]. Every
//! such config starts a game, and every such game was reached by legal play. They range over all
//! modules, boards and options, so the same bytes may give another value in a later release.
//!
//! ```
//! use arbitrary::Unstructured;
//! use catan_core::{Game, testing::action_near};
//!
//! let mut bytes = Unstructured::new(b"what a fuzzer came up with");
//! let mut game: Game = bytes.arbitrary()?;
//! while !bytes.is_empty() {
//!     let _ = game.apply(action_near(&game, &mut bytes)?);
//!     game.check_invariants()?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `proptest` feature adds the module `strategies`.

mod actions;
mod configs;
mod games;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use actions::action_near;
pub use configs::vary_options;
