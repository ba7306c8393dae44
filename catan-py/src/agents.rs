//! `catan.agents`, and the games that `catan.simulate` plays.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use catan_core::{
    Config, Error, History,
    agents::{self, Lineup, Match, nth_seed},
};
use pyo3::prelude::*;

use crate::{
    crew::{self, Crew},
    encoding::with_view,
    error::{INVALID_VALUE, invalid, unusable},
    input::{self, Arg, read},
    message,
    output::{Answer, ToPy},
};

/// Random games take about 320 turns.
const TURN_LIMIT: usize = 2000;

/// A built-in player for one seat of one game. `catan.agents.make` makes one.
#[pyclass(module = "catan.agents")]
pub struct Agent {
    name: String,
    core: Box<dyn agents::Agent>,
}

#[pymethods]
impl Agent {
    /// Picks the viewer's move, from `among` if that is given. Raises `CatanError` if none of them
    /// is among the viewer's legal actions.
    #[pyo3(signature = (view, *, among=None))]
    fn choose(&mut self, view: Arg, among: Option<Arg>) -> Answer {
        let (py, view) = (view.py(), with_view(view, |view| view.clone().into_owned())?);
        let mut legal = view.legal_actions();
        if let Some(among) = among {
            let not_a_list = |_| invalid(INVALID_VALUE, "among", "expected a list of actions");
            let items = among.try_iter().map_err(not_a_list)?;
            let among: Vec<_> =
                items.map(|item| message::action(&item?)).collect::<PyResult<_>>()?;
            legal.retain(|action| among.contains(action));
        }
        let choice = py.detach(|| self.core.choose(&view, &legal));
        choice.ok_or_else(|| invalid(INVALID_VALUE, "view", "the viewer has no move")).to_py(py)
    }

    /// Takes note of an event, as seen by the agent's seat.
    fn observe(&mut self, event: Arg) -> PyResult<()> {
        message::event(event).map(|event| self.core.observe(event))
    }

    fn __repr__(&self) -> String {
        format!("<catan.agents.Agent: {}>", self.name)
    }
}

/// A built-in agent, by one of `NAMES`. The same seed, events and views give the same choices.
///
/// `budget` is about how many steps of sampled games `search` plays for one decision.
#[pyfunction]
#[pyo3(signature = (name, seed=None, *, budget=None), text_signature = "(name, seed=0, *, budget=None)")]
pub fn make(name: Arg, seed: Option<Arg>, budget: Option<Arg>) -> PyResult<Agent> {
    let budget = budget.map(|it| input::count(it, "budget", 0..=u32::MAX as usize)).transpose()?;
    let budget = budget.map_or(agents::DEFAULT_BUDGET, |steps| steps as u32);
    let seed = seed.map_or(Ok(0), |seed| input::seed(seed.py(), Some(seed)))?;
    let name: String = read(name, "name")?;
    Ok(Agent { core: agents::make_with_budget(&name, seed, budget).map_err(unusable)?, name })
}

/// The names of the built-in agents.
#[pyfunction]
pub fn agent_names() -> Vec<&'static str> {
    agents::names().collect()
}

pub fn lineup(
    config: Config,
    names: &[Option<String>],
    turn_limit: Option<Arg>,
) -> PyResult<Lineup> {
    let turn_limit = turn_limit
        .map_or(Ok(TURN_LIMIT), |limit| input::count(limit, "turn_limit", 1..=u32::MAX as usize))?;
    let names: Vec<_> = names.iter().map(Option::as_deref).collect();
    Ok(Lineup::new(config, &names).map_err(unusable)?.turn_limit(turn_limit as u32))
}

/// A game's winner, its steps, and perhaps its record.
type Played = (Option<usize>, u32, Option<String>);

/// Plays the games of a series from number `first` on, and gives each one's winner, steps and, if
/// asked, record.
#[pyfunction]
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
) -> PyResult<Vec<Played>> {
    let (py, seed) = (seed.py(), input::seed(seed.py(), Some(seed))?);
    let config =
        Config::from_json(&input::json(config, "invalid_config", "")?).map_err(unusable)?;
    let names = Vec::from_iter(read::<Vec<String>>(agents, "agents")?.into_iter().map(Some));
    let lineup = Arc::new(lineup(config, &names, turn_limit)?);
    let crew = Crew::new(crew::threads(threads)?.min(count.into()))?;

    let mut results = vec![Played::default(); count.into()];
    let jobs = results.iter_mut().enumerate();
    let done = interruptibly(py, |stop| {
        crew.run(jobs, |(number, result)| {
            if !stop.load(Relaxed) {
                let seed = nth_seed(seed, first.wrapping_add(number as u64));
                *result = play(Match::new(lineup.clone(), seed)?, with_records)?;
            }
            Ok(())
        })
    });
    done?.map(|()| results).map_err(unusable)
}

fn play(mut contest: Match, with_record: bool) -> Result<Played, Error> {
    let mut history = with_record.then(|| History::new(contest.game().clone()));
    contest.advance(&mut Vec::new(), |action| {
        if let Some(history) = &mut history {
            history.apply(action).expect("the same game has accepted it");
        }
    })?;
    let (game, record) = (contest.game(), history.map(|history| history.record().to_json()));
    Ok((game.winner().map(|seat| seat.index()), game.step(), record))
}

/// Works on another thread, while this one listens for Ctrl-C and then sets the flag.
fn interruptibly<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&AtomicBool) -> T + Send,
) -> PyResult<T> {
    let stop = AtomicBool::new(false);
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, end) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().spawn_scoped(scope, || (work(&stop), drop(alive)).0)?;
            while end.recv_timeout(Duration::from_millis(50))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| stop.store(true, Relaxed))?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
