//! Cutters of Catan.

mod exhaustion;
mod maps;
mod set_up;
mod tools;

use crate::scene::*;

pub const A: Seat = BLUE;
pub const B: Seat = WHITE;
pub const C: Seat = ORANGE;
pub const TOOL: &str = "1 lumber, 1 ore";
/// The two 4s. A and B have built on the first, and only B on the second.
pub const SHARED: Hex = hex(-1, 0);
pub const OTHER: Hex = hex(2, -1);

/// The board of the worked cases, with some of its forests already cleared.
pub fn cutters_board(changes: &[(Hex, Terrain)]) -> Scene {
    let island = map(&[
        (-2, 0, "hills 5, forest 10, mountains 8"),
        (-1, -1, "forest 2, forest 9, forest 11, forest 4"),
        (0, -2, "mountains 6, forest 4, desert, forest 3, hills 11"),
        (1, -2, "forest 3, forest 5, forest 6, forest 12"),
        (2, -2, "hills 8, forest 10, mountains 9"),
    ]);
    let scene = scene().players(3).module(Module::Cutters).board(redrawn(&island, changes));
    scene.settlements(A, [n(-1, 0)]).cities(B, [s(-1, 0)]).settlements(B, [s(2, -1)])
}

pub const fn axe(hex: Hex) -> Action {
    PlaceAxe { hex }
}

const fn plow(hex: Hex) -> Action {
    PlacePlow { hex }
}

pub fn terrain(game: &Game, hex: Hex) -> Terrain {
    game.tile(hex).unwrap().terrain
}

/// The pasture and fields tiles in the stock.
fn stock(game: &Game) -> [i32; 2] {
    [Counter::PastureTiles, Counter::FieldsTiles].map(|tiles| game.count(None, tiles))
}
