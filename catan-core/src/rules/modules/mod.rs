//! A folder for each module, with all of its own rules, numbers and boards. A module uses the base
//! rules and the mechanics, and no other module.

pub(super) mod barbarian_attack;
pub(super) mod caravans;
pub(super) mod catan_for_two;
pub(super) mod cities_and_knights;
pub(super) mod cutters;
pub(super) mod event_cards;
pub(super) mod explorers;
pub(super) mod fishermen;
pub(super) mod five_six;
pub(super) mod friendly_robber;
pub(super) mod harbormaster;
pub(super) mod rivers;
pub(super) mod seafarers;
pub(super) mod wagons;
