//! Python's agents as the core's guests. `catan._guests` has the other half.

use std::cell::OnceCell;

use catan_core::{
    Action, Event, Seat,
    agents::{Failure, Guests, MatchRules},
};
use pyo3::{prelude::*, types::PyString};

use crate::{
    input::{self, Arg, read},
    message,
    output::{Answer, ToPy},
    view::View,
};

/// A failure's seat, step and reason.
pub type PlainFailure = (usize, u32, String);

pub fn plain(failure: &Failure) -> PlainFailure {
    (failure.seat.index(), failure.step, failure.reason.clone())
}

pub fn match_rules(
    turn_limit: Option<Arg>,
    on_failure: Arg,
    on_stall: Arg,
) -> PyResult<MatchRules> {
    let mut rules = MatchRules::default();
    if let Some(limit) = turn_limit {
        rules.turn_limit = input::count(limit, "turn_limit", 1..=u32::MAX as usize)? as u32;
    }
    rules.on_failure = read(on_failure, "on_failure")?;
    rules.on_stall = read(on_stall, "on_failure")?;
    Ok(rules)
}

/// A guest's method tells of a failure by returning a string. What it raises, such as
/// `KeyboardInterrupt`, is kept in `raised`, and must stop the game.
pub struct PyGuests<'a> {
    pub by_seat: Vec<&'a Py<PyAny>>,
    pub raised: &'a OnceCell<PyErr>,
}

impl PyGuests<'_> {
    fn call<T>(
        &self,
        seat: Option<Seat>,
        method: &str,
        argument: impl FnOnce(Python<'_>) -> Answer,
        read: impl FnOnce(Arg) -> PyResult<T>,
    ) -> Result<T, String> {
        let guest =
            seat.and_then(|seat| self.by_seat.get(seat.index())).ok_or("there is no guest")?;
        let answer = Python::attach(|py| {
            let answer = guest.bind(py).call_method1(method, (argument(py)?,))?;
            match answer.cast::<PyString>() {
                Ok(reason) => Ok(Err(reason.to_string_lossy().into_owned())),
                Err(_) => read(&answer).map(Ok),
            }
        });
        answer.unwrap_or_else(|error| {
            self.raised.get_or_init(|| error);
            Err(String::new())
        })
    }

    fn show<T>(
        &self,
        view: &catan_core::View<'_>,
        method: &str,
        read: impl FnOnce(Arg) -> PyResult<T>,
    ) -> Result<T, String> {
        self.call(view.seat(), method, |py| View(view.clone().into_owned()).to_py(py), read)
    }
}

impl Guests for PyGuests<'_> {
    fn begin(&mut self, view: &catan_core::View<'_>) -> Result<(), String> {
        self.show(view, "begin", |_| Ok(()))
    }

    fn ask(&mut self, view: &catan_core::View<'_>, _: &[Action]) -> Result<Action, String> {
        self.show(view, "ask", message::action)
    }

    fn tell(&mut self, seat: Seat, events: &[Event]) -> Result<(), String> {
        self.call(Some(seat), "tell", |py| message::list(py, events), |_| Ok(()))
    }

    fn end(&mut self, view: &catan_core::View<'_>) {
        // The game's result stands, whatever a guest makes of it.
        let _ = self.show(view, "end", |_| Ok(()));
    }
}
