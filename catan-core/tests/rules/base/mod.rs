//! The base game.

mod board;
mod building;
mod components;
mod coordinates;
mod development;
mod domestic_trade;
mod hidden;
mod longest_road;
mod maritime_trade;
mod offer_cap;
mod options;
mod production;
mod set_up;
mod seven;
mod tickets;
mod turn;
mod winning;
