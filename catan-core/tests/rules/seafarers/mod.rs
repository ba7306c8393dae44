//! Seafarers.

mod boards;
mod cloth;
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
mod set_up;
mod ships;
mod tribe;
pub mod waters;
mod wonders;
