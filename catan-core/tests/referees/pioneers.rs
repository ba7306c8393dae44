//! Files that come with Pioneers.

use catan_core::{Config, Game, Module};
use catan_harness::{play, properties};
use libtest_mimic::Trial;

use crate::{folder, read, trial};

/// Each file's hexes, corners, edges, land, usable harbors, sum of numbers, and warnings.
const SAMPLES: [(&str, [usize; 6], &[&str]); 8] = [
    ("default", [37, 96, 132, 19, 9, 126], &[]),
    ("5-6-player", [52, 130, 181, 30, 11, 196], &[]),
    ("four-islands", [58, 146, 203, 15, 0, 107], &[]),
    ("seafarers-gold", [81, 198, 278, 39, 13, 265], &[]),
    ("conquest+ports", [113, 266, 378, 55, 7, 370], &[]),
    ("iles", [72, 178, 249, 21, 5, 140], &["num-bridges"]),
    ("star", [26, 102, 127, 26, 0, 190], &[]),
    ("north_america", [304, 678, 981, 127, 16, 934], &[]),
];

pub fn trials() -> Vec<Trial> {
    let of_sample = |(name, figures, warned)| {
        let text = read(folder("maps").join(format!("{name}.game")));
        let has_figures = move |text: String| assert_figures(&text, figures, warned);
        [
            trial(format!("the_map_{name}_has_its_figures"), text.clone(), has_figures),
            trial(format!("the_map_{name}_plays_with_every_property"), text, assert_plays),
        ]
    };
    SAMPLES.into_iter().flat_map(of_sample).collect()
}

fn assert_figures(text: &str, figures: [usize; 6], warned: &[&str]) {
    let import = Config::from_pioneers(&text.replace("random-terrain", "")).unwrap();
    // With ships, the sea is part of the board.
    let game = Game::new(import.config.module(Module::Seafarers)).unwrap();
    let tiles = Vec::from_iter(game.hexes().filter_map(|hex| game.tile(hex)));
    let land = tiles.iter().filter(|tile| tile.terrain.is_land()).count();
    let sum = tiles.iter().filter_map(|tile| tile.number).map(usize::from).sum();
    let (corners, edges) = (game.corners().len(), game.edges().len());
    assert_eq!([tiles.len(), corners, edges, land, game.map().harbors().len(), sum], figures);

    assert_eq!(import.warnings.len(), warned.len(), "{:?}", import.warnings);
    for (warning, part) in import.warnings.iter().zip(warned) {
        assert!(warning.to_string().contains(part), "{warning}");
    }
}

fn assert_plays(text: String) {
    let config = Config::from_pioneers(&text).unwrap().config.victory_point_target(6).seed(0);
    let end = play(&config, properties::all()).unwrap_or_else(|failure| panic!("{failure}"));
    assert!(end.winner().is_some());
}
