//! The games that `catan.simulate` plays.

use std::{
    cell::OnceCell,
    sync::{Mutex, PoisonError, atomic::Ordering::Relaxed},
};

use catan_core::{
    Config, Error,
    agents::{Failure, Played, Row, Seating, Series},
    limits::MAX_PLAYERS,
};
use pyo3::{exceptions::PyBaseException, prelude::*};

use crate::{
    agents::TURN_LIMIT,
    error::unusable,
    game::Game,
    guests::{PlainFailure, PyGuests, match_rules, plain},
    input, interrupt,
    workers::{self, Workers},
};

/// The fields of `catan._plan.Plan` that the core needs.
#[derive(FromPyObject)]
pub struct Plan<'py> {
    config: Bound<'py, PyAny>,
    start: Option<Bound<'py, Game>>,
    built_in: Vec<Option<String>>,
    names: Vec<String>,
    rotate: bool,
    shares: Option<u64>,
    seed: Bound<'py, PyAny>,
    turn_limit: Option<Bound<'py, PyAny>>,
    on_failure: Bound<'py, PyAny>,
    on_stall: Bound<'py, PyAny>,
    threads: Option<Bound<'py, PyAny>>,
    with_records: bool,
}

impl Plan<'_> {
    fn series(&self) -> PyResult<Series> {
        let config = input::json(&self.config, "invalid_config", "")?;
        let config = Config::from_json(&config).map_err(unusable)?;
        let seed = input::seed(self.seed.py(), Some(&self.seed))?;
        let mut rules = match_rules(self.turn_limit.as_ref(), &self.on_failure, &self.on_stall)?;
        if self.turn_limit.is_none() {
            rules.turn_limit = TURN_LIMIT as u32;
        }
        let unpaired = self.shares.map_or(Seating::Fixed, Seating::Shares);
        let seating = if self.rotate { Seating::Rotated } else { unpaired };
        let pool = Vec::from_iter(self.built_in.iter().map(Option::as_deref));
        let mut series = Series::new(config, &pool, seating, seed, rules);
        if let Some(start) = &self.start {
            series = series.and_then(|it| it.starting_from((**start.get().lock()).clone()));
        }
        if self.with_records {
            series = series.and_then(|it| it.with_records(self.names.clone()));
        }
        series.map_err(unusable)
    }
}

/// A finished game, with its record as text.
struct Finished {
    number: u64,
    /// Its fields as `catan._results.ROW` lays them out.
    packed: Vec<u8>,
    winner: Option<usize>,
    steps: u32,
    failures: Vec<PlainFailure>,
    record: Option<String>,
}

impl Finished {
    fn new(number: u64, row: &Row) -> Self {
        let (seats, winner) = (0..usize::from(MAX_PLAYERS), row.winner.map(|seat| seat.index()));
        let mut packed = [number.to_le_bytes(), row.seed.to_le_bytes()].concat();
        packed.extend(seats.clone().map(|seat| row.agents.get(seat).map_or(0, |&it| it)));
        packed.push(winner.map_or(u8::MAX, |seat| seat as u8));
        packed.extend([row.turns, row.steps].map(u32::to_le_bytes).as_flattened());
        let points = seats.map(|seat| row.points.get(seat).map_or(0, |&it| it as i16));
        packed.extend(points.flat_map(i16::to_le_bytes));
        let failures = row.failures.iter().map(plain).collect();
        let record = row.record.as_ref().map(catan_core::Record::to_json);
        Self { number, packed, winner, steps: row.steps, failures, record }
    }
}

/// The fields of `catan._results.Chunk`, and what has stopped it.
#[derive(Default, IntoPyObject)]
pub struct Chunk {
    rows: Vec<u8>,
    wins: Vec<u64>,
    steps: u64,
    failures: Vec<(u64, Vec<PlainFailure>)>,
    records: Vec<(u64, String)>,
    /// The game's number, the agent's position in the pool, and how it has failed.
    failed: Option<(u64, u8, PlainFailure)>,
    raised: Option<Py<PyBaseException>>,
}

#[derive(Default)]
struct Results {
    finished: Vec<Finished>,
    failed: Option<(u64, Failure)>,
}

/// Keeps what became of a game, and says whether it was finished.
fn keep(results: &Mutex<Results>, number: u64, played: Played) -> bool {
    let lock = || results.lock().unwrap_or_else(PoisonError::into_inner);
    match played {
        Played::Finished(row) => {
            let finished = Finished::new(number, &row);
            lock().finished.push(finished);
            return true;
        }
        Played::Failed(failure) => lock().failed = Some((number, failure)),
        _ => {}
    }
    false
}

/// Plays the games of a series from number `first` on. `guests` has an item for each agent of the
/// pool. `check` is called now and then, and may raise to stop them. Whatever is raised comes back
/// in the result, with the games that were finished.
#[pyfunction]
pub fn play_games(
    py: Python<'_>,
    plan: Plan<'_>,
    guests: Vec<Py<PyAny>>,
    first: u64,
    count: u16,
    check: Py<PyAny>,
) -> PyResult<Chunk> {
    let (series, threads) = (plan.series()?, workers::threads(plan.threads.as_ref())?);
    let numbers = (0..count).map(|offset| first.wrapping_add(offset.into()));
    let results = Mutex::default();
    let done = if plan.built_in.contains(&None) {
        play_with_guests(py, &series, &guests, numbers, &results)
    } else {
        let workers = Workers::new(threads.min(count.into()))?;
        let check = |py: Python<'_>| py.check_signals().and_then(|()| check.call0(py).map(drop));
        interrupt::with_stop_flag(py, check, |stop| {
            workers.try_for_each(numbers, |number| {
                if !stop.load(Relaxed) {
                    let played = series.play(number, &mut Vec::new(), || stop.load(Relaxed))?;
                    keep(&results, number, played);
                }
                Ok(())
            })
        })
    };
    let Results { mut finished, failed } =
        results.into_inner().unwrap_or_else(PoisonError::into_inner);
    let mut chunk = Chunk { wins: vec![0; series.seated(0).len()], ..Chunk::default() };
    chunk.failed =
        failed.map(|(number, it)| (number, series.seated(number)[it.seat.index()], plain(&it)));
    finished.sort_unstable_by_key(|game| game.number);
    for Finished { number, packed, winner, steps, failures, record } in finished {
        chunk.rows.extend(packed);
        winner.into_iter().for_each(|seat| chunk.wins[seat] += 1);
        chunk.steps += u64::from(steps);
        chunk.failures.extend((!failures.is_empty()).then_some((number, failures)));
        chunk.records.extend(record.map(|record| (number, record)));
    }
    // Left to Python, a signal since the last check would be raised in place of the result.
    let done = done.and_then(|it| it.map_err(unusable)).and_then(|()| py.check_signals());
    chunk.raised = done.err().map(|it| it.into_value(py));
    Ok(chunk)
}

/// On the calling thread, one game after the other, since a guest plays one at a time.
fn play_with_guests(
    py: Python<'_>,
    series: &Series,
    guests: &[Py<PyAny>],
    numbers: impl Iterator<Item = u64> + Send,
    results: &Mutex<Results>,
) -> PyResult<Result<(), Error>> {
    interrupt::with_stop_check(py, |is_signalled| {
        let raised = OnceCell::new();
        let stop = || raised.get().is_some() || is_signalled();
        for number in numbers {
            let seated = series.seated(number).into_iter();
            let by_seat = seated.filter_map(|at| guests.get(usize::from(at))).collect();
            match series.play(number, &mut PyGuests { by_seat, raised: &raised }, stop) {
                Ok(played) => {
                    if !keep(results, number, played) || stop() {
                        break;
                    }
                }
                Err(error) => return Ok(Err(error)),
            }
        }
        raised.into_inner().map_or(Ok(Ok(())), Err)
    })?
}
