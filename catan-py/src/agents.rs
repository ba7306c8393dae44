//! `catan.agents`.

use catan_core::{
    Config,
    agents::{self, Agent as _, BuiltIn, Lineup},
};
use pyo3::prelude::*;

use crate::{
    encoding::with_view,
    error::{INVALID_VALUE, invalid, unusable},
    input::{self, Arg, read},
    interrupt,
    lock::Lock,
    message,
    output::{Answer, ToPy},
    record::Record,
};

/// Random games take about 320 turns.
pub const TURN_LIMIT: usize = 2000;

/// A built-in player for one seat of one game. `catan.agents.make` makes one.
///
/// A copy or a pickle has its generator and all that it has counted. Threads that share one take turns.
#[pyclass(frozen, module = "catan.agents")]
pub struct Agent {
    name: &'static str,
    core: Lock<BuiltIn>,
}

impl From<BuiltIn> for Agent {
    fn from(core: BuiltIn) -> Self {
        Self { name: core.name(), core: Lock::new(core) }
    }
}

#[pymethods]
impl Agent {
    /// Which of `NAMES` it has.
    #[getter]
    fn name(&self) -> &'static str {
        self.name
    }

    /// Picks the viewer's move, from `among` if that is given. Raises `CatanError` if none of them
    /// is among the viewer's legal actions.
    #[pyo3(signature = (view, *, among=None))]
    fn choose(&self, view: Arg, among: Option<Arg>) -> Answer {
        let (py, view) = (view.py(), with_view(view, |view| view.clone().into_owned())?);
        let actions = |among: Arg| -> PyResult<Vec<_>> {
            let not_a_list = |_| invalid(INVALID_VALUE, "among", "expected a list of actions");
            among.try_iter().map_err(not_a_list)?.map(|item| message::action(&item?)).collect()
        };
        let among = among.map(actions).transpose()?;
        let choice = self.core.with(py, |core| {
            interrupt::with_stop_check(py, |stop| match &among {
                Some(among) => core.choose_among(&view, among, stop),
                None => core.choose_until(&view, &view.legal_actions(), stop),
            })
        })?;
        choice.ok_or_else(|| invalid(INVALID_VALUE, "view", "the viewer has no move")).to_py(py)
    }

    /// Each seat's chance to win, and the viewer's after each legal action, judged only by what the
    /// viewer may know. It changes none of the agent's later choices.
    ///
    /// `search` uses its own budget and the cards that it has counted. `heuristic` and `random` give
    /// the estimates of a `search` that has seen nothing but this view.
    fn evaluate(&self, view: Arg) -> Answer {
        let (py, view) = (view.py(), with_view(view, |view| view.clone().into_owned())?);
        let evaluation = self.core.with(py, |core| {
            interrupt::with_stop_check(py, |stop| core.evaluate_until(&view, stop))
        })?;
        evaluation.to_py(py)
    }

    /// Takes note of an event, as seen by the agent's seat.
    fn observe(&self, event: Arg) -> PyResult<()> {
        let (py, event) = (event.py(), message::event(event)?);
        self.core.with(py, |core| {
            core.observe(event);
            Ok(())
        })
    }

    /// Counts the cards anew from all that a seat has seen of a game, in place of the events that it
    /// has observed. That is for an agent that joins late, or plays on after an undo.
    fn recall(&self, record: Arg, seat: Arg) -> PyResult<()> {
        let not_a_record = |_| invalid(INVALID_VALUE, "record", "expected a Record");
        let (py, record) =
            (record.py(), record.cast_exact::<Record>().map_err(not_a_record)?.get());
        let seat = input::require_player(record.0.start(), input::seat(seat)?)?;
        self.core.with(py, |core| core.recall(&record.0, seat).map_err(unusable))
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.core.with(py, |core| Ok(core.clone().into()))
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: Arg) -> PyResult<Self> {
        self.__copy__(py)
    }

    /// Pickles name this.
    #[staticmethod]
    fn _unpickle(text: &str) -> PyResult<Self> {
        BuiltIn::from_json(text).map(Self::from).map_err(unusable)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let text = self.core.with(py, |core| Ok(core.to_json()))?;
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (text,)))
    }

    fn __repr__(&self) -> String {
        format!("<catan.agents.Agent: {}>", self.name)
    }
}

/// A built-in agent, by one of `NAMES`. The same seed, events and views give the same choices.
///
/// `budget` is about how many steps of sampled games `search` plays for one decision. The name
/// may give it too: `"search:500"`.
#[pyfunction]
#[pyo3(signature = (name, seed=None, *, budget=None), text_signature = "(name, seed=0, *, budget=None)")]
pub fn make(name: Arg, seed: Option<Arg>, budget: Option<Arg>) -> PyResult<Agent> {
    let budget = budget.map(self::budget).transpose()?;
    let seed = seed.map_or(Ok(0), |seed| input::seed(seed.py(), Some(seed)))?;
    let name: String = read(name, "name")?;
    let agent = match budget {
        Some(_) if name.contains(':') => {
            return Err(invalid(INVALID_VALUE, "budget", "the name has a budget already"));
        }
        Some(steps) => BuiltIn::with_budget(&name, seed, steps),
        None => BuiltIn::new(&name, seed),
    };
    agent.map(Agent::from).map_err(unusable)
}

pub fn budget(value: Arg) -> PyResult<u32> {
    input::count(value, "budget", 0..=u32::MAX as usize).map(|steps| steps as u32)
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
