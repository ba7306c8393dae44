//! The 6th edition.

mod base;
mod knights;
mod names;
mod pirate_islands;
mod scenarios;
mod sea_boards;
mod seafarers;

use crate::scene::*;

fn sixth(scene: Scene) -> Scene {
    scene.option("edition", 6)
}

/// The value that an option has in this game unless it is named.
fn default_of(game: &Game, name: &str) -> schema::Value {
    game.config().settings().unwrap().into_iter().find(|it| it.name == name).unwrap().default
}
