//! What several modules share. Those with a state or hooks are in the registry, and are on when a
//! module needs them. While one is off its state is empty, so any module may read it.

pub(super) mod gifts;
pub(super) mod gold;
pub(super) mod island;
pub(super) mod open_ends;
pub(super) mod prompts;
pub(super) mod sea;
