//! The parser of maps. One that loads is played by some of the rulesets that take it.

#![no_main]

use catan_core::{Game, Map};
use catan_harness::rulesets;

fn read(text: &str) -> Option<()> {
    let map = Map::from_json(text).ok()?;
    assert_eq!(Map::from_json(&map.to_json()).as_ref(), Ok(&map));
    let random = &mut fastrand::Rng::with_seed(text.len() as u64);
    let configs = (0..8).map(|_| random.choice(rulesets::all()).unwrap().config().map(map.clone()));
    configs.flat_map(Game::new).take(2).for_each(catan_fuzz::play_on);
    Some(())
}

catan_fuzz::parser!(write: |game| game.map().to_json(), read: read);
