//! Cities & Knights.

mod actions;
mod barbarians;
mod economy;
mod hidden;
mod improvements;
mod knights;
mod options;
mod politics;
mod positions;
mod progress;
mod queries;
pub mod scenes;
mod science;
mod seafarers;
mod set_up;
mod trade;
mod variants;
mod winning;
