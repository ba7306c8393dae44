//! Files that come with Pioneers. They are not the project's to publish, and are read from
//! `CATAN_MAPS`, or else from `shared/maps` beside the checkout.

use std::fs;

use super::*;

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

fn read(name: &str) -> Option<String> {
    let folder = catan_harness::outside::folder("maps", name)?;
    Some(fs::read_to_string(folder.join(format!("{name}.game"))).unwrap())
}

#[test]
fn the_samples_have_their_figures() {
    for (name, figures, warned) in SAMPLES {
        let Some(text) = read(name) else { return };
        let Import { config, warnings, .. } = import(&text.replace("random-terrain", ""));
        // With ships, the sea is part of the board.
        let game = Game::new(config.module(Module::Seafarers)).unwrap();
        let land = game.hexes().filter(|&hex| is_land(&game, hex)).count();
        let sum = all_numbers(&game).into_iter().map(usize::from).sum();
        let (hexes, corners, edges) =
            (game.hexes().len(), game.corners().len(), game.edges().len());
        assert_eq!([hexes, corners, edges, land, harbors(&game).len(), sum], figures, "{name}");
        assert_eq!(warnings.len(), warned.len(), "{name}: {warnings:?}");
        warnings.iter().zip(warned).for_each(|(warning, part)| assert_says(warning, part));
    }
}

#[test]
fn the_samples_play_with_every_property() {
    for (name, ..) in SAMPLES {
        let Some(text) = read(name) else { return };
        let end = &play_out(&import(&text).config.victory_point_target(6), 1)[0];
        assert!(end.winner().is_some(), "{name}");
    }
}
