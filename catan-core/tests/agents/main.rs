//! The built-in agents.

#![cfg(feature = "agents")]

mod analysis;
mod choices;
mod games;
mod matches;
mod series;
