//! The rules, each as a position, some actions and the rulebook's answer.
//!
//! A test is named for its rule in `docs/rules/`: `base_31_...` tests BASE-31. Worked cases are
//! `base_case_...`.

mod barbarian_attack;
mod base;
mod caravans;
mod catan_for_two;
mod cities_and_knights;
mod clients;
mod combinations;
mod coverage;
mod cutters;
mod event_cards;
mod explorers;
mod fishermen;
mod five_six;
mod friendly_robber;
mod harbormaster;
mod maps;
mod pioneers;
mod rivers;
mod scenario_scenes;
mod scene;
mod seafarers;
mod sixth_edition;
mod wagons;
