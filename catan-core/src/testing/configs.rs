//! Configs that start a game, found by asking the rules what they allow.

use alloc::{string::ToString, vec::Vec};

use arbitrary::{Arbitrary, Result, Unstructured};
use serde_json::{Value as Json, json};

use super::actions::rarely;
use crate::{
    Board, Chance, Config, Game, Module, Setting,
    limits::MAX_PLAYERS,
    schema::{FieldType, Value},
};

/// `config` with some of its house options changed. Numbers stay near their defaults, so that a
/// game still takes about as long.
///
/// # Errors
///
/// Only those of `bytes`.
///
/// ```
/// # use catan_core::{Config, Game, testing::vary_options};
/// let config = vary_options(Config::new(4), &mut arbitrary::Unstructured::new(&[3; 99]))?;
/// assert_ne!(config, Config::new(4));
/// Game::new(config)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn vary_options(config: Config, bytes: &mut Unstructured<'_>) -> Result<Config> {
    vary(config, 2, bytes)
}

/// A config that starts a game: any allowed players, modules, board and options.
impl<'a> Arbitrary<'a> for Config {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let mut config = Self::new(bytes.int_in_range(2..=MAX_PLAYERS)?);
        for _ in 0..bytes.int_in_range(0..=6)? {
            let wider = config.clone().module(*bytes.choose(Module::ALL)?);
            if on_each_board(&wider).next().is_some() {
                config = wider;
            }
        }
        let config = bytes.choose(&on_each_board(&config).collect::<Vec<_>>())?.clone();
        let reach = if rarely(bytes)? { u8::MAX.into() } else { 2 };
        let config = vary(config, reach, bytes)?.chance(*bytes.choose(Chance::ALL)?);
        let config = config.seed(bytes.arbitrary::<u32>()?.into());
        Game::new(config.clone()).map(|_| config).map_err(|_| arbitrary::Error::IncorrectFormat)
    }
}

fn on_each_board(config: &Config) -> impl Iterator<Item = Config> {
    let configs = Board::ALL.iter().map(|&board| config.clone().board(board));
    configs.filter(|config| Game::new(config.clone()).is_ok())
}

/// Sets one option in four, a number to within `reach` of its default.
fn vary(mut config: Config, reach: i32, bytes: &mut Unstructured<'_>) -> Result<Config> {
    for setting in config.settings().unwrap_or_default() {
        if bytes.int_in_range(0..=3)? == 3 {
            let value = option_value(&setting, reach, bytes)?;
            config = with_option(&config, setting.name, value).unwrap_or(config);
        }
    }
    Ok(config)
}

fn option_value(setting: &Setting, reach: i32, bytes: &mut Unstructured<'_>) -> Result<Json> {
    Ok(match (setting.holds, setting.default) {
        (FieldType::Name(vocabulary), _) => json!(bytes.choose(vocabulary.words)?.name),
        (_, Value::Int(default)) => {
            let (least, most) = setting.range.clone().unwrap_or(0..=255).into_inner();
            let [least, most] = [-reach, reach].map(|away| (default + away).max(least).min(most));
            json!(bytes.int_in_range(least..=most)?)
        }
        (_, default) => json!(default != Value::Bool(true)),
    })
}

/// The config with one more option, unless the rules refuse that.
fn with_option(config: &Config, name: &str, value: Json) -> Option<Config> {
    let mut json = serde_json::to_value(config).ok()?;
    json["options"][name] = value;
    Config::from_json(&json.to_string()).ok().filter(|config| Game::new(config.clone()).is_ok())
}
