//! The bounds of an observation's entries.

use std::collections::BTreeSet;

use catan_core::{Config, Counter, Game, Map, Position, Seat, encode::Encoding};
use catan_harness::{Player, rulesets};
use serde_json::{Value, json};

use crate::properties::observation;

struct Bounds {
    encoding: Encoding,
    low: Vec<f32>,
    high: Vec<f32>,
}

/// The entries that were out of bounds.
type Faults = BTreeSet<String>;

impl Bounds {
    fn of(game: &Game) -> Self {
        let encoding = Encoding::new(game);
        let (low, high) = (encoding.low(), encoding.high());
        assert!(low.len() == encoding.observation_size() && high.len() == low.len());
        assert!(low.iter().zip(&high).all(|(least, most)| least < most));
        Self { encoding, low, high }
    }

    fn check(&self, game: &Game, faults: &mut Faults) {
        let seat = game.to_move().unwrap_or(Seat::new(0));
        let seen = observation(&self.encoding, &game.view(seat));
        let is_outside = |&at: &usize| seen[at] < self.low[at] || seen[at] > self.high[at];
        for at in (0..seen.len()).filter(is_outside) {
            let mut blocks = self.encoding.observation_blocks().iter();
            let block = blocks.find(|block| block.range().contains(&at)).unwrap();
            let column = &block.columns[(at - block.start) % block.columns.len()];
            let (name, least, most) = (block.name, self.low[at], self.high[at]);
            faults.insert(format!("{name}.{column} is {}, not {least} to {most}", seen[at]));
        }
    }

    fn check_play(&self, game: &mut Game, steps: u32, faults: &mut Faults) {
        let mut player = Player::new(game.key());
        self.check(game, faults);
        for _ in 0..steps {
            if game.is_over() {
                break;
            }
            player.choose(game).apply(game).unwrap();
            self.check(game, faults);
        }
    }
}

fn check_games(configs: impl IntoIterator<Item = Config>, steps: u32) -> usize {
    let (mut faults, mut count) = (Faults::new(), 0);
    for mut game in configs.into_iter().filter_map(|config| Game::new(config).ok()) {
        Bounds::of(&game).check_play(&mut game, steps, &mut faults);
        count += 1;
    }
    assert!(faults.is_empty(), "{faults:#?}");
    count
}

#[test]
fn the_base_game_has_the_bounds_of_its_box() {
    let Bounds { encoding, high, .. } = Bounds::of(&Game::new(Config::new(4)).unwrap());
    for (name, column, most) in [
        ("hexes", "number", 12),
        ("hexes", "pips", 5),
        ("hexes", "robber", 1),
        ("corners", "city_3", 1),
        ("edges", "road_0", 1),
        ("seats", "hand_size", 95),
        ("seats", "road_length", 15),
        ("seats", "public_victory_points", 17),
        ("hand", "ore", 19),
        ("hand", "knight", 14),
        ("game", "deck_size", 25),
        ("question", "main", 1),
    ] {
        let block = encoding.observation_blocks().iter().find(|it| it.name == name).unwrap();
        let at = block.columns.iter().position(|it| it == column).unwrap();
        assert_eq!(high[block.start + at], most as f32, "{name}.{column}");
    }
}

#[test]
fn whole_games_stay_within_the_bounds() {
    assert!(
        check_games(rulesets::slice(40, 6).into_iter().chain(rulesets::head_starts(6)), 5000) > 40
    );
}

#[test]
fn games_of_the_sixth_edition_stay_within_the_bounds() {
    let configs = Vec::from_iter(rulesets::sixth_edition().into_iter().map(|it| it.config()));
    assert_eq!(check_games(configs.clone(), 2000), configs.len());
}

#[test]
fn every_combination_of_modules_starts_within_the_bounds() {
    let configs = rulesets::combinations().into_iter().zip(0..).map(|(it, seed)| it.varied(seed));
    assert!(check_games(configs, 60) > 100);
}

#[test]
fn maps_with_other_components_stay_within_the_bounds() {
    let many = json!({"roads": 60, "settlements": 30, "cities": 30, "bank": 120,
        "deck": {"knight": 60, "victory_point": 9, "monopoly": 30}});
    let few = json!({"roads": 4, "settlements": 2, "cities": 0, "bank": 5, "deck": {}});
    let changes = [("components", many), ("components", few), ("area_bonus", json!([-3, 9, -1]))];
    let configs = rulesets::alone().into_iter().flat_map(|(_, ruleset)| {
        changes.iter().filter_map(move |(key, value)| {
            let mut map = serde_json::to_value(Game::new(ruleset.config()).ok()?.map()).ok()?;
            map[key] = value.clone();
            Some(ruleset.config().map(Map::from_json(&map.to_string()).ok()?))
        })
    });
    assert!(check_games(configs, 1500) > 20);
}

/// The paths of the numbers in a position, but for coordinates, and of the counters that it may lack.
fn numbers(json: &Value, path: &str, found: &mut Vec<(String, String)>) {
    match json {
        Value::Object(entries) => {
            let given = entries.iter().filter(|(_, value)| value.is_number()).map(|it| &**it.0);
            let may_lack = ["", "/seats/0"].contains(&path).then_some(Counter::ALL);
            let counters = may_lack.into_iter().flatten().map(|counter| counter.name());
            found.extend(given.chain(counters).map(|key| (path.into(), key.into())));
            entries.iter().for_each(|(key, value)| numbers(value, &format!("{path}/{key}"), found));
        }
        Value::Array(items) if !items.is_empty() => numbers(&items[0], &format!("{path}/0"), found),
        _ => {}
    }
}

#[test]
fn a_position_with_any_number_that_is_accepted_stays_within_the_bounds() {
    let (mut faults, mut accepted) = (Faults::new(), 0);
    for (_, ruleset) in rulesets::alone() {
        let mut game = Game::new(ruleset.config()).unwrap();
        let bounds = Bounds::of(&game);
        bounds.check_play(&mut game, 80, &mut faults);
        let (position, mut paths) = (serde_json::to_value(game.position()).unwrap(), Vec::new());
        numbers(&position, "", &mut paths);
        for ((path, key), number) in paths.iter().flat_map(|it| [6, 13, 40, 255].map(|n| (it, n))) {
            let mut changed = position.clone();
            changed.pointer_mut(path).unwrap()[key] = number.into();
            let position = Position::from_json(&changed.to_string());
            if position.and_then(|it| game.reset(&ruleset.config().position(it))).is_ok() {
                bounds.check_play(&mut game, 5, &mut faults);
                accepted += 1;
            }
        }
    }
    assert!(faults.is_empty() && accepted > 100, "{accepted} positions: {faults:#?}");
}
