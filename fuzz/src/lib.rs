//! What the fuzz targets share.

pub mod c_calls;
pub mod mutate;

use std::sync::LazyLock;

use catan_core::{Action, Config, Game, View};
use catan_harness::{
    Player, Trial,
    properties::{Invariants, Lists},
    rulesets,
};

/// A few moments of a game of each module.
pub static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut games = Vec::new();
    for (_, ruleset) in rulesets::alone() {
        let mut trial = Trial::new(Game::new(ruleset.config()).unwrap(), Vec::new());
        for steps in [0, 301, 102, 103] {
            trial.play_on(&mut Player::new(0), steps);
            games.push(trial.game().clone());
        }
    }
    games
});

/// Declares a target that reads JSON: how to write a sound document from a game's history, which
/// is what mutation starts from, and what to do with a text.
#[macro_export]
macro_rules! parser {
    (write: $write:expr, read: $read:expr $(,)?) => {
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
            let read: fn(&str) -> Option<()> = $read;
            std::str::from_utf8(bytes).ok().and_then(read);
        });
        libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate::mutate(bytes, size, most, seed, $write)
        });
    };
}

/// Whatever loads must save and load again, have views, and play on.
pub fn play_on(game: Game) {
    assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(&game));
    let view = game.view(game.to_move());
    assert_eq!(View::from_json(&view.to_json()).as_ref(), Ok(&view));
    view.sample(0).check_invariants().unwrap();
    let mut player = Player::new(game.key());
    Trial::new(game, vec![Box::new(Invariants::ALWAYS), Box::new(Lists)]).play_on(&mut player, 48);
}

/// Plays a config, if it is one that starts a game.
pub fn play_config(text: &str) -> Option<()> {
    let config = Config::from_json(text).ok()?;
    assert_eq!(Config::from_json(&config.to_json()).as_ref(), Ok(&config));
    let _ = config.settings();
    let game = Game::new(config.clone()).ok()?;
    config.check().unwrap();
    play_on(game);
    Some(())
}

/// An action leaves each of the games sound, or is refused and changes nothing.
pub fn try_everywhere(action: Action) {
    for before in GAMES.iter() {
        let mut game = before.clone();
        match game.apply(action) {
            Ok(_) => game.check_invariants().unwrap(),
            Err(refusal) => assert!(game == *before && !refusal.to_string().is_empty()),
        }
    }
}
