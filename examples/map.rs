//! A map of your own: a home island, and a gold field across the sea. docs/maps.md has every key.
//!
//! `cargo run --example map [PICTURE.svg]`

use std::{env, error::Error, fs};

use catan_core::{Config, Game, Map, Module, agents, render::Style};

const MAP: &str = r#"{
    "hexes": [
        {"hex": [0, -1], "terrain": "forest", "number": 5},
        {"hex": [1, -1], "terrain": "hills", "number": 9},
        {"hex": [2, -1], "terrain": "sea"},
        {"hex": [3, -1], "terrain": "gold", "number": 4},
        {"hex": [-1, 0], "terrain": "fields", "number": 6},
        {"hex": [0, 0], "terrain": "desert"},
        {"hex": [1, 0], "terrain": "pasture", "number": 8},
        {"hex": [2, 0], "terrain": "sea"},
        {"hex": [3, 0], "terrain": "mountains", "number": 11},
        {"hex": [-1, 1], "terrain": "mountains", "number": 10},
        {"hex": [0, 1], "terrain": "forest", "number": 3},
        {"hex": [1, 1], "terrain": "sea"}
    ],
    "harbors": [{"edge": [-1, 0, "W"]}, {"edge": [0, -1, "NW"], "resource": "lumber"}],
    "start": [[0, 0]],
    "area_bonus": [2]
}"#;

fn main() -> Result<(), Box<dyn Error>> {
    let map = Map::from_json(MAP)?;
    let config = Config::new(2).module(Module::Seafarers).map(map).victory_point_target(8);
    let mut game = Game::new(config.seed(7))?;
    println!("{} hexes, {} harbors", game.hexes().len(), game.map().harbors().len());

    let mut agent = agents::make("heuristic", 0)?;
    while let Some(seat) = game.to_move() {
        let view = game.view(seat);
        let action = agent.choose(&view, &view.legal_actions());
        game.apply_as(seat, action.ok_or("the agent made no move")?)?;
    }
    let winner = game.winner().ok_or("nobody can reach the target on this map")?;
    println!("{winner} wins with {} points", game.victory_points(winner));

    if let Some(path) = env::args_os().nth(1) {
        fs::write(path, game.to_svg(None, &Style::new()))?;
    }
    Ok(())
}
