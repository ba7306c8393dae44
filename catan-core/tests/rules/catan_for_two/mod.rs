//! Catan for Two.

mod neutrals;
mod rolls;
mod tokens;

use crate::scene::*;

pub const NORTH: Seat = Seat::new(2);
pub const SOUTH: Seat = Seat::new(3);

/// Two players, and the neutral colors' first settlements.
pub fn two() -> Scene {
    let scene = scene().players(2).module(Module::CatanForTwo);
    scene.settlements(NORTH, [s(1, -2)]).settlements(SOUTH, [n(-1, 2)])
}

pub const fn neutral_road(neutral: Seat, edge: Edge) -> Action {
    BuildNeutralRoad { neutral, edge }
}

const fn neutral_settlement(neutral: Seat, corner: Corner) -> Action {
    BuildNeutralSettlement { neutral, corner }
}

/// The trade tokens of blue, of white and in the supply.
fn tokens(game: &Game) -> [i32; 3] {
    [Some(BLUE), Some(WHITE), None].map(|seat| game.count(seat, Counter::TradeTokens))
}
