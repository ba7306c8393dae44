//! What `catan-harness`'s `tune` needs of the agents' insides. It is no part of the stable API.

use alloc::boxed::Box;

use super::{Agent, search::Search};
pub use super::{
    heuristic::Weights,
    model::BoardCache,
    playout::Playout,
    search::Style,
    value::{Chances, FIRST, INPUTS, Network, PARTS, SECOND},
};

/// The agent `search`, in any style.
pub fn search(seed: u64, style: Style) -> Box<dyn Agent> {
    Box::new(Search::new(seed, style))
}
