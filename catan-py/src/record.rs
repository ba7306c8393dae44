//! `catan.Record`: a whole game for keeping.

use std::sync::Arc;

use pyo3::prelude::*;

use crate::{
    analysis::Analysis,
    error::{invalid, unusable},
    input::{self, Arg},
    interrupt,
    output::{Answer, ToPy},
    pictures,
    table::summary,
};

/// A whole game for keeping: its start, each step with its outcomes of chance, and its end.
///
/// It shows every hand and the generator, so it is for trusted parties, or for after the game.
#[pyclass(frozen, eq, module = "catan")]
#[derive(PartialEq)]
pub struct Record(pub Arc<catan_core::Record>);

/// A record of more steps than this takes long enough to be worth a thread.
const LONG_RECORD: usize = 2000;

impl Record {
    /// Does work that grows with the steps. Other threads run meanwhile, and Ctrl-C is answered.
    pub fn work<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&catan_core::Record) -> T + Send + 'static,
    ) -> PyResult<T> {
        let record = self.0.clone();
        interrupt::in_background(py, record.moves().len() > LONG_RECORD, move || work(&record))
    }
}

#[pymethods]
impl Record {
    /// A new game as it was before the first step.
    fn start(&self, py: Python<'_>) -> Answer {
        self.0.start().clone().to_py(py)
    }

    /// The steps.
    fn moves(&self, py: Python<'_>) -> Answer {
        self.0.moves().to_vec().to_py(py)
    }

    /// A new game as it was after the last step, with no history. It is there even if the steps
    /// no longer replay because a rule has been corrected since.
    fn end(&self, py: Python<'_>) -> Answer {
        self.0.end().clone().to_py(py)
    }

    /// Who played each seat. The list is empty if the record does not say.
    #[getter]
    fn agents(&self) -> Vec<String> {
        self.0.agents().to_vec()
    }

    /// An equal record that says who played each seat.
    fn with_agents(&self, names: Arg) -> PyResult<Self> {
        let (py, names) = (names.py(), input::read::<Vec<String>>(names, "names")?);
        self.work(py, |it| it.clone().with_agents(names))?.map(Arc::new).map(Self).map_err(unusable)
    }

    /// Plays the steps again by the rules, and returns the game with its history.
    ///
    /// Raises `CatanError` unless they lead to the stored end.
    fn replay(&self, py: Python<'_>) -> Answer {
        self.work(py, catan_core::Record::replay)?.map_err(unusable).to_py(py)
    }

    /// All that happened from the start to the end, with nothing hidden. Raises `CatanError` as
    /// `replay` does.
    fn events(&self, py: Python<'_>) -> Answer {
        self.work(py, catan_core::Record::events)?.map_err(unusable).to_py(py)
    }

    /// The decisions of all seats, or of one, as arrays for imitation learning.
    ///
    /// A move that stands for listed steps, such as a whole discard, gets a row for each. Any other
    /// move that was not listed, such as a counter-offer, has no row: a warning counts those, and the
    /// result's `left_out` names them. `dtype` is that of the observations, as for `Encoding`.
    #[pyo3(signature = (seat=None, *, dtype=None), text_signature = "($self, seat=None, *, dtype='float32')")]
    fn to_arrays(&self, py: Python<'_>, seat: Option<Arg>, dtype: Option<Arg>) -> Answer {
        crate::encoding::examples(py, self, seat, crate::arrays::Dtype::read(dtype)?)
    }

    /// What `search` makes of the game. It takes some seconds, and the same arguments give the same
    /// analysis.
    ///
    /// `budget` and `seed` are those of `search`. By default the budget is less in a long game. With
    /// `seat`, only that seat's moves are judged, and nothing is told that was hidden from it. Raises
    /// `CatanError` as `replay` does.
    #[pyo3(
        signature = (*, budget=None, seed=None, seat=None),
        text_signature = "($self, *, budget=None, seed=0, seat=None)"
    )]
    fn analyze(
        &self,
        py: Python<'_>,
        budget: Option<Arg>,
        seed: Option<Arg>,
        seat: Option<Arg>,
    ) -> PyResult<Analysis> {
        Analysis::of(py, self, budget, seed, seat)
    }

    /// One HTML page that steps through the game, with its log, the points and the chances to win.
    /// It shows every hand, and needs no other file. Raises `CatanError` as `replay` does.
    #[pyo3(
        signature = (*, names=None, coordinates=None),
        text_signature = "($self, *, names=None, coordinates=False)"
    )]
    fn to_html(
        &self,
        py: Python<'_>,
        names: Option<Arg>,
        coordinates: Option<Arg>,
    ) -> PyResult<String> {
        let style = pictures::style(names, coordinates)?;
        let record = self.0.clone();
        // Each step is drawn, so on a large map even a short record takes long.
        interrupt::in_background(py, true, move || record.to_html(&style))?.map_err(unusable)
    }

    /// The JSON form, on one line.
    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        self.work(py, catan_core::Record::to_json)
    }

    /// Reads the JSON form.
    #[staticmethod]
    fn from_json(text: Arg) -> PyResult<Self> {
        input::load(text, "invalid_record", catan_core::Record::from_json).map(Arc::new).map(Self)
    }

    /// A pickle is trusted, so the limit on a text's size does not apply.
    #[staticmethod]
    fn _unpickle(py: Python<'_>, text: String) -> PyResult<Self> {
        let is_long = text.len() > input::LONG_TEXT;
        let record = interrupt::in_background(py, is_long, move || serde_json::from_str(&text))?;
        record.map(Arc::new).map(Self).map_err(|reason| invalid("invalid_record", "", reason))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (self.to_json(py)?,)))
    }

    fn __repr__(&self) -> String {
        format!("<catan.Record: {}>", summary(self.0.end()))
    }
}
