//! The rules that hold only where two modules meet, a file for each pair or family of pairs.
//!
//! A pair uses its modules, and never the reverse: only the registry names a pair. Most pairs need
//! nothing here, and many only change a parameter.

pub(super) mod barbarian_attack_wagons;
pub(super) mod event_cards_others;
pub(super) mod fishermen_grain;
pub(super) mod fishermen_seafarers;
pub(super) mod knights_barbarian_attack;
pub(super) mod knights_others;
pub(super) mod knights_rivers;
pub(super) mod knights_seafarers;
pub(super) mod knights_wagons;
pub(super) mod scenarios;
pub(super) mod scenarios_seafarers;
pub(super) mod two_barbarian_attack;
pub(super) mod two_knights;
pub(super) mod two_others;
pub(super) mod two_rivers;
pub(super) mod two_seafarers;
pub(super) mod two_wagons;
