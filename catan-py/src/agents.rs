//! `catan.agents`.

use catan_core::{
    Config,
    agents::{self, Lineup},
};
use pyo3::prelude::*;

use crate::{
    encoding::with_view,
    error::{INVALID_VALUE, invalid, unusable},
    input::{self, Arg, read},
    interrupt, message,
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
        let choice =
            interrupt::with_stop_check(py, |stop| self.core.choose_until(&view, &legal, stop))?;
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
