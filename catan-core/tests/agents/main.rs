//! The built-in agents.

#![cfg(feature = "agents")]

mod analysis;
mod blind_spots;
mod certain_wins;
mod choices;
mod games;
mod matches;
mod passive;
mod series;
mod trade;
