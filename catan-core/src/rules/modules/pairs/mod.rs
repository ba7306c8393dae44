//! Where two modules meet. A module reaches another only through this folder. What several share
//! is in `common` and `traders`.

mod allowed;
mod knights;
mod scenarios;
mod targets;
mod two;
mod variants;

pub(crate) use allowed::{SCENARIOS, check};
pub(crate) use knights::*;
pub(crate) use scenarios::*;
pub(crate) use targets::Targets;
pub(crate) use two::*;
pub(crate) use variants::*;
