//! Large inputs, for the tests and benchmarks of the limits.

use catan_core::{
    Action, Config, Error, Event, Game, History, Map, Position, Record, View,
    limits::MAX_TEXT_BYTES,
};

/// Reads a text as far as a user would before playing.
pub type Reader = fn(&str) -> Result<(), Error>;

const ACTION: Reader = |text| Action::from_json(text).map(drop);
const EVENT: Reader = |text| Event::from_json(text).map(drop);
const CONFIG: Reader = |text| Game::new(Config::from_json(text)?).map(drop);
const MAP: Reader = |text| Game::new(Config::new(4).map(Map::from_json(text)?)).map(drop);
const POSITION: Reader =
    |text| Game::new(Config::new(4).position(Position::from_json(text)?)).map(drop);
const SAVE: Reader = |text| Game::from_json(text).map(drop);
const VIEW: Reader = |text| View::from_json(text).map(drop);
const RECORD: Reader = |text| Record::from_json(text)?.replay().map(drop);

/// Every parser.
pub const READERS: [Reader; 8] = [ACTION, EVENT, CONFIG, MAP, POSITION, SAVE, VIEW, RECORD];

/// As many items between `open` and `close` as the limit on text allows.
fn filled(open: &str, item: impl Fn(usize) -> String, close: &str) -> String {
    let mut text = format!("{open}{}", item(0));
    for item in (1..).map(item) {
        if text.len() + 1 + item.len() + close.len() > MAX_TEXT_BYTES {
            break;
        }
        text.extend([",", &item]);
    }
    text + close
}

/// Invalid texts as long as is allowed, each with its shape's name and the parser that it costs most.
pub fn hostile() -> Vec<(&'static str, Reader, String)> {
    let nested = |open: &str, close: &str| {
        let depth = (MAX_TEXT_BYTES - 1) / (open.len() + close.len());
        format!("{}0{}", open.repeat(depth), close.repeat(depth))
    };
    let hex = |n: usize| format!(r#"{{"hex":[{},{}],"terrain":"desert"}}"#, n % 63, n / 63 % 63);
    let burrow = format!("{}0{}", "[".repeat(100), "]".repeat(100));
    let long = "x".repeat(MAX_TEXT_BYTES - 16);
    vec![
        ("deep_lists", SAVE, nested("[", "]")),
        ("deep_objects", CONFIG, nested(r#"{"position":"#, "}")),
        ("many_burrows", CONFIG, filled(r#"{"position":{"seats":["#, |_| burrow.clone(), "]}}")),
        ("many_numbers", POSITION, filled(r#"{"seats":["#, |_| "0".into(), "]}")),
        ("many_seats", CONFIG, filled(r#"{"position":{"seats":["#, |_| "{}".into(), "]}}")),
        ("many_keys", ACTION, filled("{", |n| format!(r#""{n:x}":0"#), "}")),
        (
            "many_keys_of_a_position",
            CONFIG,
            filled(r#"{"position":{"#, |n| format!(r#""{n:x}":0"#), "}}"),
        ),
        ("one_key_many_times", POSITION, filled("{", |_| r#""seats":[]"#.into(), "}")),
        ("many_hexes", MAP, filled(r#"{"hexes":["#, hex, "]}")),
        (
            "many_roads",
            POSITION,
            filled(r#"{"seats":[{"roads":["#, |_| r#"[0,0,"W"]"#.into(), "]}]}"),
        ),
        ("long_key", POSITION, format!(r#"{{"{long}":0}}"#)),
        ("long_name", EVENT, format!(r#"{{"type":"{long}"}}"#)),
        ("long_number", CONFIG, format!(r#"{{"players":{}}}"#, "9".repeat(long.len()))),
    ]
}

/// A random base game has about this many steps.
pub const USUAL_STEPS: usize = 1200;

/// The record of a game that lasts `steps`, because nobody builds.
pub fn record_of(steps: usize) -> String {
    let mut history = History::new(Game::new(Config::new(4)).expect("the base game"));
    for _ in 0..steps {
        let last = *history.legal_actions().last().expect("nobody can win");
        history.apply(last).expect("a listed action is legal");
    }
    history.record().to_json()
}
