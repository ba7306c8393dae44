//! `catan.VectorGame`: many games, stepped in one call.

mod batch;

use batch::{Batch, Outputs, Task};
use catan_core::{Seats, agents::nth_seed};
use numpy::Element;
use pyo3::{exceptions::PyMemoryError, prelude::*};

use crate::{
    agents,
    arrays::{self, Buffer},
    crew::{self, Crew},
    encoding::Encoding,
    error::{INVALID_VALUE, IllegalAction, invalid, unusable},
    input::{self, Arg, read},
    output::{Answer, ToPy},
};

const MAX_GAMES: usize = 1 << 24;

/// `n` games by the same rules, each waiting for a decision of the caller. They are stepped
/// together, on threads and without the GIL, and go the same way on any number of threads.
///
/// The rules are given as to `Game`. `seed` is a number, or one for each game. `agents` has for each
/// seat the name of a built-in agent, or None for the caller; by default the caller plays all.
/// `play_forced` also plays for the caller where only one action is legal. A game is truncated
/// after `turn_limit` turns. Without `auto_reset`, a game that has ended waits for `reset`.
#[pyclass(module = "catan")]
pub struct VectorGame {
    batch: Batch,
    encoding: Py<Encoding>,
}

/// Reads one seed for each game, or makes them from one for all.
fn seeds(py: Python<'_>, value: Option<Arg>, count: usize) -> PyResult<Vec<u64>> {
    if let Some(list) = value.filter(|value| value.len().is_ok()) {
        let fault = || invalid(INVALID_VALUE, "seed", format_args!("expected 1 or {count} seeds"));
        let seeds = list.try_iter().map_err(|_| fault())?.take(count + 1);
        let seeds = seeds.map(|seed| input::seed(py, Some(&seed?)));
        return Some(seeds.collect::<PyResult<Vec<_>>>()?)
            .filter(|seeds| seeds.len() == count)
            .ok_or_else(fault);
    }
    let seed = value.map_or(Ok(0), |value| input::seed(py, Some(value)))?;
    Ok((0..count as u64).map(|game| nth_seed(seed, game)).collect())
}

fn entries<'a, T: Element>(buffer: &'a mut Option<Buffer<'_, T>>) -> &'a mut [T] {
    buffer.as_mut().map(Buffer::entries).unwrap_or_default()
}

impl VectorGame {
    fn len(&self) -> usize {
        self.batch.slots.len()
    }

    fn mask_shape(&self) -> [usize; 2] {
        [self.len(), self.batch.plan.encoding.action_count()]
    }

    fn observation_shape(&self) -> [usize; 2] {
        [self.len(), self.batch.plan.encoding.observation_size()]
    }

    fn only(&self, only: Option<Arg>) -> PyResult<Option<Vec<bool>>> {
        only.map(|only| arrays::flags(only, "only", self.len())).transpose()
    }

    fn run(
        &mut self,
        py: Python<'_>,
        task: Task,
        only: Option<&[bool]>,
        out: Outputs,
    ) -> PyResult<()> {
        let batch = &mut self.batch;
        py.detach(|| batch.run(task, only, out)).map_err(unusable)
    }

    fn refusal(&self, game: usize, index: i64) -> PyErr {
        let (view, encoding) = (self.batch.slots[game].view(), &self.batch.plan.encoding);
        let action = index.try_into().ok().and_then(|index| encoding.action(&view, index));
        let (reason, code) = match action.map(|action| (action, view.check(action))) {
            Some((action, Err(refusal))) => (format!("{action}: {refusal}"), refusal.code()),
            Some((action, Ok(()))) => (format!("{action} is not listed now"), "invalid_action"),
            None => (format!("expected 0 to {}", encoding.action_count() - 1), "invalid_action"),
        };
        let message = format!("game {game} cannot play index {index}: {reason}");
        IllegalAction::new_err((message, code, format!("indices[{game}]")))
    }
}

#[pymethods]
impl VectorGame {
    #[new]
    #[pyo3(
        signature = (n, players=None, *, modules=None, board=None, options=None, position=None, colors=None, seed=None, threads=None, agents=None, play_forced=None, turn_limit=None, auto_reset=None),
        text_signature = "(n, players=4, *, modules=None, board=None, options=None, position=None, colors=None, seed=0, threads=None, agents=None, play_forced=False, turn_limit=2000, auto_reset=True)"
    )]
    #[allow(clippy::too_many_arguments)] // They are Python's keywords.
    fn new(
        n: Arg,
        players: Option<Arg>,
        modules: Option<Arg>,
        board: Option<Arg>,
        options: Option<Arg>,
        position: Option<Arg>,
        colors: Option<Arg>,
        seed: Option<Arg>,
        threads: Option<Arg>,
        agents: Option<Arg>,
        play_forced: Option<Arg>,
        turn_limit: Option<Arg>,
        auto_reset: Option<Arg>,
    ) -> PyResult<Self> {
        let (py, count) = (n.py(), input::count(n, "n", 1..=MAX_GAMES)?);
        let keys = [
            ("players", players),
            ("modules", modules),
            ("board", board),
            ("options", options),
            ("position", position),
            ("colors", colors),
        ];
        let config = input::config(py, &keys)?;
        let example = catan_core::Game::new(config.clone()).map_err(unusable)?;
        let players = example.seats().len();
        let names = agents.map_or(Ok(vec![None; players]), |agents| read(agents, "agents"))?;
        let lineup = agents::lineup(config, &names, turn_limit)?
            .play_forced(play_forced.map_or(Ok(false), |flag| read(flag, "play_forced"))?);
        let seats = example.seats().into_iter();
        let callers: Seats = seats.filter(|seat| names[seat.index()].is_none()).collect();
        if callers.is_empty() {
            return Err(invalid(INVALID_VALUE, "agents", "leave the caller a seat, with None"));
        }
        let auto_reset = auto_reset.map_or(Ok(true), |flag| read(flag, "auto_reset"))?;
        let (seeds, crew) = (seeds(py, seed, count)?, Crew::new(crew::threads(threads)?)?);
        let batch =
            py.detach(|| Batch::new(lineup, callers, auto_reset, count, crew)).map_err(unusable)?;
        let batch =
            batch.ok_or_else(|| PyMemoryError::new_err(format!("no room for {n} games")))?;
        let mut this = Self { batch, encoding: Py::new(py, Encoding::of(example.view(None)))? };
        this.run(py, Task::Reset(Some(&seeds)), None, Outputs::default())?;
        Ok(this)
    }

    /// The layout of the masks and observations.
    #[getter]
    fn encoding(&self, py: Python<'_>) -> Py<Encoding> {
        self.encoding.clone_ref(py)
    }

    /// How many players each game has.
    #[getter]
    fn players(&self) -> usize {
        self.batch.plan.players
    }

    /// Starts new games: all, or those that the booleans in `only` pick.
    ///
    /// With a seed they are the games of a new `VectorGame`. Without, each is the next of its series.
    #[pyo3(signature = (seed=None, *, only=None))]
    fn reset(&mut self, py: Python<'_>, seed: Option<Arg>, only: Option<Arg>) -> PyResult<()> {
        let seeds = seed.map(|seed| seeds(py, Some(seed), self.len())).transpose()?;
        let only = self.only(only)?;
        self.run(py, Task::Reset(seeds.as_deref()), only.as_deref(), Outputs::default())
    }

    /// Plays one index in each game, or in those that the booleans in `only` pick.
    ///
    /// Returns `rewards` [n, players], `terminated` [n] and `truncated` [n], in new arrays or in the
    /// three of `out`. The winner gets 1, and the others share -1. Arrays given as `masks` and
    /// `observations` are filled in the same pass. A game that has already ended ignores its index.
    ///
    /// One illegal index raises an `IllegalAction` that names the game, and no game moves.
    #[pyo3(signature = (indices, *, only=None, out=None, masks=None, observations=None))]
    fn step<'py>(
        &mut self,
        indices: Arg<'_, 'py>,
        only: Option<Arg>,
        out: Option<Arg<'_, 'py>>,
        masks: Option<Arg<'_, 'py>>,
        observations: Option<Arg<'_, 'py>>,
    ) -> PyResult<(Py<PyAny>, Py<PyAny>, Py<PyAny>)> {
        let (py, count) = (indices.py(), self.len());
        let (indices, only) = (arrays::integers(indices, "indices", count)?, self.only(only)?);
        if let Some(game) = self.batch.find_illegal(&indices, only.as_deref()) {
            return Err(self.refusal(game, indices[game]));
        }
        let out = out.map(|out| out.extract::<[Bound<'py, PyAny>; 3]>()).transpose();
        let out = out.map_err(|_| invalid(INVALID_VALUE, "out", "expected three arrays"))?;
        let given = |at: usize| out.as_ref().map(|arrays| &arrays[at]);
        let mut rewards = Buffer::new(py, given(0), "out[0]", &[count, self.players()])?;
        let mut terminated = Buffer::new(py, given(1), "out[1]", &[count])?;
        let mut truncated = Buffer::new(py, given(2), "out[2]", &[count])?;
        let masks = masks.map(|_| Buffer::new(py, masks, "masks", &self.mask_shape()));
        let observations = observations
            .map(|_| Buffer::new(py, observations, "observations", &self.observation_shape()));
        let (mut masks, mut observations) = (masks.transpose()?, observations.transpose()?);
        let outputs = Outputs {
            rewards: rewards.entries(),
            terminated: terminated.entries(),
            truncated: truncated.entries(),
            masks: entries(&mut masks),
            observations: entries(&mut observations),
        };
        self.run(py, Task::Step(&indices), only.as_deref(), outputs)?;
        Ok((rewards.finish(), terminated.finish(), truncated.finish()))
    }

    /// The legal indices of each game, as booleans [n, actions], in a new array or in `out`. A game
    /// that has ended has none.
    #[pyo3(signature = (out=None))]
    fn masks<'py>(&mut self, py: Python<'py>, out: Option<Arg<'_, 'py>>) -> Answer {
        let mut out = Buffer::new(py, out, "out", &self.mask_shape())?;
        self.run(py, Task::Look, None, Outputs { masks: out.entries(), ..Outputs::default() })?;
        Ok(out.finish())
    }

    /// What the seat in `seats()` knows of each game, as float32 [n, features], in a new array or in
    /// `out`.
    #[pyo3(signature = (out=None))]
    fn observations<'py>(&mut self, py: Python<'py>, out: Option<Arg<'_, 'py>>) -> Answer {
        let mut out = Buffer::new(py, out, "out", &self.observation_shape())?;
        let outputs = Outputs { observations: out.entries(), ..Outputs::default() };
        self.run(py, Task::Look, None, outputs)?;
        Ok(out.finish())
    }

    /// The seat to move in each game, as int64 [n], in a new array or in `out`. In a game that has
    /// ended it is the caller's seat that was asked last.
    #[pyo3(signature = (out=None))]
    fn seats<'py>(&self, py: Python<'py>, out: Option<Arg<'_, 'py>>) -> Answer {
        let mut out = Buffer::new(py, out, "out", &[self.len()])?;
        for (entry, slot) in out.entries().iter_mut().zip(&self.batch.slots) {
            *entry = slot.seat.index() as i64;
        }
        Ok(out.finish())
    }

    /// A copy of one game, with its secrets and no history.
    fn game(&self, index: Arg) -> Answer {
        let slot = &self.batch.slots[input::count(index, "index", 0..=self.len() - 1)?];
        slot.contest.game().clone().to_py(index.py())
    }

    fn __len__(&self) -> usize {
        self.len()
    }

    fn __repr__(&self) -> String {
        format!("<catan.VectorGame: {} games of {} players>", self.len(), self.players())
    }
}
