//! Cities & Knights.

mod barbarians;
mod economy;
mod hidden;
mod improvements;
mod knights;
mod options;
mod politics;
mod positions;
mod progress;
mod science;
mod seafarers;
mod set_up;
pub mod table;
mod trade;
mod variants;
mod winning;
