//! The games that `catan.simulate` plays.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use catan_core::{
    Config, Error, History,
    agents::{self, Match},
};
use pyo3::prelude::*;

use crate::{
    agents::lineup,
    error::unusable,
    input::{self, Arg, read},
    interrupt,
    workers::{self, Workers},
};

/// A game's winner, its steps, and perhaps its record.
type Played = (Option<usize>, u32, Option<String>);

/// The seed of a series' game number `n`. From a game's seed, `1 + seat` gives that of an agent.
#[pyfunction]
pub fn nth_seed(seed: u64, n: u64) -> u64 {
    agents::nth_seed(seed, n)
}

/// Plays the games of a series from number `first` on, and gives each one's winner, steps and, if
/// asked, record. `check` is called now and then, and may raise to stop them.
#[pyfunction]
#[pyo3(signature = (config, agents, seed, turn_limit, threads, with_records, first, count, check=None))]
#[allow(clippy::too_many_arguments)] // They are those of `simulate`.
pub fn play_games(
    config: Arg,
    agents: Arg,
    seed: Arg,
    turn_limit: Option<Arg>,
    threads: Option<Arg>,
    with_records: bool,
    first: u64,
    count: u16,
    check: Option<Py<PyAny>>,
) -> PyResult<Vec<Played>> {
    let (py, seed) = (seed.py(), input::seed(seed.py(), Some(seed))?);
    let config =
        Config::from_json(&input::json(config, "invalid_config", "")?).map_err(unusable)?;
    let names = Vec::from_iter(read::<Vec<String>>(agents, "agents")?.into_iter().map(Some));
    let lineup = Arc::new(lineup(config, &names, turn_limit)?);
    let workers = Workers::new(workers::threads(threads)?.min(count.into()))?;

    let check = |py: Python<'_>| {
        py.check_signals()?;
        check.iter().try_for_each(|check| check.call0(py).map(drop))
    };
    let mut results = vec![Played::default(); count.into()];
    let jobs = results.iter_mut().enumerate();
    let done = interrupt::with_stop_flag(py, check, |stop| {
        workers.try_for_each(jobs, |(number, result)| {
            if !stop.load(Relaxed) {
                let seed = nth_seed(seed, first.wrapping_add(number as u64));
                *result = play(Match::new(lineup.clone(), seed)?, with_records, stop)?;
            }
            Ok(())
        })
    });
    done?.map(|()| results).map_err(unusable)
}

fn play(mut contest: Match, with_record: bool, stop: &AtomicBool) -> Result<Played, Error> {
    let mut history = with_record.then(|| History::new(contest.game().clone()));
    let is_stopped = || stop.load(Relaxed);
    contest.advance_until(&mut Vec::new(), is_stopped, |action| {
        if let Some(history) = &mut history {
            history.apply(action).expect("the same game has accepted it");
        }
    })?;
    let record = history.filter(|_| !is_stopped()).map(|history| history.record().to_json());
    let game = contest.game();
    Ok((game.winner().map(|seat| seat.index()), game.step(), record))
}
