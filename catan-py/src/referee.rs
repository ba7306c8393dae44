//! The game that a `catan.Match` plays.

use std::cell::{Cell, OnceCell};

use catan_core::{Action, Events, agents};
use pyo3::prelude::*;

use crate::{
    error::{invalid, unusable},
    game::Game,
    guests::{PlainFailure, PyGuests, match_rules, plain},
    input::{self, Arg},
    interrupt,
    lock::Lock,
    message,
};

/// The core's referee. It plays on a copy of a game, and repeats each move on the game itself.
#[pyclass(frozen, module = "catan._native")]
pub struct Referee(Lock<agents::Referee>);

impl Referee {
    /// Works with the referee at the game's present state, which its owner may have changed.
    fn at<T>(
        &self,
        py: Python<'_>,
        game: &Game,
        work: impl FnOnce(&mut agents::Referee) -> PyResult<T>,
    ) -> PyResult<T> {
        self.0.with(py, |referee| {
            let verdict = referee.set_game(&game.lock());
            verdict.map_err(unusable).and_then(|()| work(referee))
        })
    }
}

#[pymethods]
impl Referee {
    #[new]
    fn new(
        game: &Game,
        agents: Vec<Option<String>>,
        seed: Arg,
        turn_limit: Option<Arg>,
        on_failure: Arg,
    ) -> PyResult<Self> {
        let rules = match_rules(turn_limit, on_failure, on_failure)?;
        let seed = input::seed(seed.py(), Some(seed))?;
        let agents = Vec::from_iter(agents.iter().map(Option::as_deref));
        let game = catan_core::Game::clone(&game.lock());
        agents::Referee::new(game, &agents, seed, rules).map(Lock::new).map(Self).map_err(unusable)
    }

    /// Plays one move or all. It gives the events of the last, and the failure that stopped it.
    fn play(
        &self,
        py: Python<'_>,
        game: &Game,
        guests: Vec<Py<PyAny>>,
        once: bool,
    ) -> PyResult<(Py<PyAny>, Option<PlainFailure>)> {
        let mut last = Events::default();
        let (verdict, raised, is_changed) = self.at(py, game, |referee| {
            interrupt::with_stop_check(py, |is_signalled| {
                let (raised, is_changed) = (OnceCell::new(), Cell::new(false));
                let guests = &mut PyGuests { by_seat: guests.iter().collect(), raised: &raised };
                let stop = || raised.get().is_some() || is_changed.get() || is_signalled();
                let mut before = referee.game().clone();
                let repeat = |after: &catan_core::Game, action: Action, events: &Events| {
                    let mut game = game.lock();
                    is_changed.set(**game != before || game.apply(action).is_err());
                    before.clone_from(after);
                    last.clone_from(events);
                };
                let verdict = match once {
                    true => referee.step(guests, stop, repeat).map(drop),
                    false => referee.play(guests, stop, repeat),
                };
                (verdict, raised.into_inner(), is_changed.get())
            })
        })?;
        raised.map_or(Ok(()), Err)?;
        if is_changed {
            let reason = "an agent or another thread has changed the game during a move";
            return Err(invalid("in_use", "", reason));
        }
        Ok((message::list(py, &last)?, verdict.as_ref().err().map(plain)))
    }

    /// Whether the match is over, its winner, and the failures.
    fn status(
        &self,
        py: Python<'_>,
        game: &Game,
    ) -> PyResult<(bool, Option<usize>, Vec<PlainFailure>)> {
        self.at(py, game, |it| {
            let failures = it.failures().iter().map(plain).collect();
            Ok((it.is_over(), it.winner().map(|seat| seat.index()), failures))
        })
    }

    /// Pickles name this.
    #[staticmethod]
    fn _unpickle(text: &str) -> PyResult<Self> {
        agents::Referee::from_json(text).map(Lock::new).map(Self).map_err(unusable)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let text = self.0.with(py, |referee| Ok(referee.to_json()))?;
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (text,)))
    }
}
