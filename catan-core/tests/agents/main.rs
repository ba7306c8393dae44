//! The built-in agents.

#![cfg(feature = "agents")]

mod choices;
mod games;
mod matches;
mod series;
