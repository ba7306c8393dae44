//! Reading the arguments that make a batch.

use catan_core::{Config, agents::nth_seed, batch::Setup};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::{prelude::*, types::PyDict};

use super::runner;
use crate::{
    agents,
    error::{INVALID_VALUE, invalid, unusable},
    game::Game,
    input::{self, Arg, read},
};

type Names = Vec<Option<String>>;

/// Reads one seed for each game, or makes them from one for all.
pub fn seeds(py: Python<'_>, value: Option<Arg>, count: usize) -> PyResult<Vec<u64>> {
    let array = value.and_then(|value| value.cast::<PyArray1<u64>>().ok()?.to_vec().ok());
    if let Some(seeds) = array.filter(|seeds| seeds.len() == count) {
        return Ok(seeds);
    }
    let mut seeds = Vec::new();
    seeds.try_reserve_exact(count + 1).map_err(|error| runner::exception(error.into()))?;
    if let Some(list) = value.filter(|value| value.len().is_ok()) {
        let fault = || invalid(INVALID_VALUE, "seed", format_args!("expected 1 or {count} seeds"));
        for seed in list.try_iter().map_err(|_| fault())?.take(count + 1) {
            py.check_signals()?;
            seeds.push(input::seed(py, Some(&seed?))?);
        }
        return Some(seeds).filter(|seeds| seeds.len() == count).ok_or_else(fault);
    }
    let seed = value.map_or(Ok(0), |value| input::seed(py, Some(value)))?;
    seeds.extend((0..count as u64).map(|game| nth_seed(seed, game)));
    Ok(seeds)
}

pub fn flag(value: Option<Arg>, name: &str, default: bool) -> PyResult<bool> {
    value.map_or(Ok(default), |value| read(value, name))
}

/// Reads the numbers of some games.
pub fn indices(value: Arg) -> PyResult<Vec<usize>> {
    serde_json::from_str(&input::json(value, INVALID_VALUE, "indices")?)
        .map_err(|_| invalid(INVALID_VALUE, "indices", "expected a list of whole numbers from 0"))
}

/// Copies a list of games, without their histories.
pub fn games(value: Arg, name: &str) -> PyResult<Vec<catan_core::Game>> {
    let fault = || invalid(INVALID_VALUE, name, "expected a list of Games");
    let length = value.len().map_err(|_| fault())?;
    let mut games = Vec::new();
    for item in value.try_iter().map_err(|_| fault())?.take(length) {
        value.py().check_signals()?;
        let game =
            catan_core::Game::clone(&item?.cast::<Game>().map_err(|_| fault())?.get().lock());
        games.try_reserve(1).map_err(|error| runner::exception(error.into()))?;
        games.push(game);
    }
    Ok(games)
}

/// The rules that `keys` give. With `starts`, a rule that is left out is that of the first.
pub fn config(
    py: Python<'_>,
    keys: &[(&str, Option<Arg>)],
    starts: Option<&[catan_core::Game]>,
) -> PyResult<Config> {
    let Some(starts) = starts else { return input::config(py, keys) };
    let first =
        starts.first().ok_or_else(|| invalid(INVALID_VALUE, "starts", "the list is empty"))?;
    let theirs = py.import("json")?.call_method1("loads", (first.config().to_json(),))?;
    let theirs = theirs.cast_into::<PyDict>()?;
    for &(key, value) in keys {
        if value.is_some() && ["position", "colors"].contains(&key) {
            return Err(invalid(INVALID_VALUE, key, "the starts have their own pieces"));
        }
        if let (Some(board), "board") = (value, key)
            && !board.eq(theirs.get_item(key)?)?
        {
            return Err(invalid(INVALID_VALUE, key, "the starts have their own boards"));
        }
        value.map(|value| theirs.set_item(key, value)).transpose()?;
    }
    Config::from_json(&input::json(&theirs, "invalid_config", "")?).map_err(unusable)
}

/// `agents` is a list by seat, or one of those for each game.
pub fn setup(
    config: Config,
    agents: Option<Arg>,
    turn_limit: Option<Arg>,
    plays_forced: bool,
) -> PyResult<Setup> {
    let players = catan_core::Game::new(config.clone()).map_err(unusable)?.seats().len();
    let text = agents.map(|agents| input::json(agents, INVALID_VALUE, "agents")).transpose()?;
    let wanted =
        "expected a list with a name or None for each seat, or one such list for each game";
    let fault = |_| invalid(INVALID_VALUE, "agents", wanted);
    let (mut for_all, mut by_game): (Names, Option<Vec<Names>>) = (vec![None; players], None);
    match text {
        Some(text) if text.starts_with("[[") => {
            by_game = serde_json::from_str(&text).map_err(fault)?
        }
        Some(text) => for_all = serde_json::from_str(&text).map_err(fault)?,
        None => {}
    }
    let setup = Setup::new(agents::lineup(config, &for_all, turn_limit)?.play_forced(plays_forced));
    if by_game
        .iter()
        .flatten()
        .chain([&for_all])
        .any(|it| it.len() == players && !it.contains(&None))
    {
        return Err(invalid(INVALID_VALUE, "agents", "leave the caller a seat, with None"));
    }
    let Some(by_game) = by_game else { return Ok(setup) };
    let by_game = by_game.iter().map(|names| Vec::from_iter(names.iter().map(Option::as_deref)));
    setup.agents(Vec::from_iter(by_game).iter().map(Vec::as_slice)).map_err(unusable)
}
