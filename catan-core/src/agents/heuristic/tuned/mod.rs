//! The weights that self-play has found, for each family of rulesets.

mod base;
mod knights;
mod scenarios;

pub(super) use base::BASE;
pub(super) use knights::KNIGHTS;
pub(super) use scenarios::SCENARIOS;

use super::Weights;
