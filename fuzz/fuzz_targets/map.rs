//! The parser of maps. One that loads is played by some of the rulesets that take it.

#![no_main]

use catan_core::{Config, Game, History, Map, Module, Terrain};
use catan_harness::rulesets;
use serde_json::json;

/// The game's map, with some of the keys that only a user's map has.
fn write(game: &History) -> String {
    let (map, random) = (game.map(), &mut fastrand::Rng::with_seed(game.key()));
    let hexes = |is_wanted: fn(Terrain) -> bool| {
        let tiles = map.tiles().iter().filter(|tile| is_wanted(tile.terrain));
        Vec::from_iter(tiles.map(|tile| tile.hex))
    };
    let (land, sea) = (hexes(Terrain::is_land), hexes(|terrain| terrain == Terrain::Sea));
    let (start, joined) = (random.choice(&land), [land.first(), land.last()]);
    let groups = [
        json!({"start": [start], "barred": Vec::from_iter(game.corners().step_by(7))}),
        json!({"area_bonus": [2, -1], "joined_areas": [joined], "deserts_divide": true}),
        json!({"pirate": random.choice(sea), "frame": false}),
        json!({"pools": Vec::from_iter(land.chunks(8))}),
        json!({"number_path": Vec::from_iter(game.hexes()), "number_tokens": [4, 6, 9]}),
        json!({"shuffled_harbors": Vec::from_iter(map.harbors().iter().map(|it| it.edge))}),
        json!({"components": {
            "roads": 9, "ships": 20, "settlements": 3, "cities": 6, "bank": 8, "deck": {"knight": 3},
        }}),
    ];
    let mut document = json!(map);
    document["fog"] = json!({"terrains": {"sea": 12, "gold": 4, "hills": 9}, "numbers": [5, 8]});
    for keys in groups.iter().filter(|_| random.bool()) {
        document.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    }
    document.to_string()
}

fn read(text: &str) -> Option<()> {
    let map = Map::from_json(text).ok()?;
    assert_eq!(Map::from_json(&map.to_json()).as_ref(), Ok(&map));
    let random = &mut fastrand::Rng::with_seed(text.len() as u64);
    let configs = (0..8).map(|_| random.choice(rulesets::all()).unwrap().config().map(map.clone()));
    let sailing = Config::new(3).module(Module::Seafarers).map(map.clone());
    configs.chain([sailing]).flat_map(Game::new).take(2).for_each(catan_fuzz::play_on);
    Some(())
}

catan_fuzz::parser!(write: write, read: read);
