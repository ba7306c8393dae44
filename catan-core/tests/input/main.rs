//! What the engine reads: bad input gets an error that names the cause, and good input comes back
//! as it was written.

mod actions;
mod configs;
mod history;
mod maps;
mod phrases;
mod positions;
mod saves;
#[path = "../rules/scene/mod.rs"]
mod scene;
mod text;
mod tiles;
mod views;
mod wording;

use std::fmt::Debug;

use scene::*;
use serde_json::Value;

/// Asserts an error's code, and that its sentence has each of `parts`.
#[track_caller]
fn assert_fault<T: Debug>(result: Result<T, Error>, code: &str, parts: &[&str]) {
    let error = result.expect_err(&format!("{parts:?} is expected"));
    assert_eq!(error.code(), code, "{error}");
    for part in parts {
        assert_says(&error, part);
    }
}

fn game_of(config: Value) -> Result<Game, Error> {
    Game::new(Config::from_json(&config.to_string())?)
}

/// The document with `value` under a path such as `"position/seats/0/hand"`.
fn edited(text: &str, path: &str, value: Value) -> String {
    let mut document: Value = serde_json::from_str(text).unwrap();
    *path.split('/').fold(&mut document, |json, key| match key.parse::<usize>() {
        Ok(index) => &mut json[index],
        Err(_) => &mut json[key],
    }) = value;
    document.to_string()
}

/// A seeded game after so many random steps, or at its end.
fn played(seed: u64, steps: usize) -> History {
    let mut history = History::new(Game::new(Config::new(4).seed(seed)).unwrap());
    let mut random = fastrand::Rng::with_seed(seed);
    while history.moves().len() < steps && !history.is_over() {
        history.apply(random.choice(history.legal_actions()).unwrap()).unwrap();
    }
    history
}
