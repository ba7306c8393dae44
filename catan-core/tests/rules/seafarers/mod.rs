//! Seafarers.

mod boards;
mod cloth;
mod digests;
mod five_six;
mod fog;
mod gold;
mod knights;
mod moving;
mod naive;
mod pirate;
mod pirate_islands;
mod positions;
mod printed;
pub mod scenes;
mod set_up;
mod ships;
mod tribe;
mod wonders;
