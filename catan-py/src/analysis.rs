//! `catan.Analysis`: what `search` makes of a record.

use std::sync::Arc;

use catan_core::agents::{self, AnalysisOptions, Evaluation, Judgment, TurningPoint};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    agents::budget,
    error::{invalid, unusable},
    input::{self, Arg},
    interrupt,
    output::{Answer, ToPy, dataclass},
    pictures,
    record::Record,
};

/// What `search` makes of a whole game, from `Record.analyze`.
#[pyclass(frozen, module = "catan")]
pub struct Analysis(Arc<agents::Analysis>);

#[pymethods]
impl Analysis {
    /// By seat, the chances to win at the start and after each step. They are estimated with every
    /// card known, or else from what `seat` knew.
    #[getter]
    fn chances(&self, py: Python<'_>) -> Answer {
        self.0.chances().to_vec().to_py(py)
    }

    /// Up to five steps at which those chances changed most, in the order of play. Each is a dict:
    /// `step`, the `seat` whose chance changed most, that chance `before` and `after`, and `events`.
    #[getter]
    fn turning_points(&self, py: Python<'_>) -> Answer {
        self.0.turning_points().to_vec().to_py(py)
    }

    /// A dict for each move of a seat, judged by what that seat could know.
    ///
    /// `step` is its position in `Record.moves()`, `seat` the mover, and `chances` each seat's chance
    /// to win before it. `best` is `played` unless another action is better, and `loss` is by how much.
    #[getter]
    fn decisions(&self, py: Python<'_>) -> Answer {
        self.0.decisions().to_vec().to_py(py)
    }

    /// Up to five of the decisions that lost most, the worst first.
    #[getter]
    fn costliest_moves(&self, py: Python<'_>) -> Answer {
        self.0.costliest_moves().to_vec().to_py(py)
    }

    /// The turning points and the costliest moves in plain words.
    fn to_text(&self, py: Python<'_>) -> PyResult<String> {
        self.write(py, agents::Analysis::to_text)
    }

    /// One JSON object, with the keys `chances`, `decisions`, `turning_points` and
    /// `costliest_moves`.
    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        self.write(py, agents::Analysis::to_json)
    }

    /// The page of `Record.to_html`, with the costliest moves too. If the analysis is for one seat,
    /// the page shows only what that seat knew.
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
        self.write(py, move |analysis| analysis.to_html(&style))
    }

    /// A pickle is trusted, so the limit on a text's size does not apply.
    #[staticmethod]
    fn _unpickle(py: Python<'_>, text: String) -> PyResult<Self> {
        let analysis = interrupt::in_background(py, true, move || serde_json::from_str(&text))?;
        analysis.map(Arc::new).map(Self).map_err(|reason| invalid("invalid_save", "", reason))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let text = self.write(py, |it| serde_json::to_string(it).expect("it is printable"))?;
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (text,)))
    }

    fn __repr__(&self) -> String {
        format!("<catan.Analysis of {} decisions>", self.0.decisions().len())
    }
}

impl Analysis {
    pub fn of(
        py: Python<'_>,
        record: &Record,
        steps: Option<Arg>,
        seed: Option<Arg>,
        seat: Option<Arg>,
    ) -> PyResult<Self> {
        let mut options = AnalysisOptions::default();
        options.budget = steps.map(budget).transpose()?;
        options.seed = seed.map_or(Ok(0), |seed| input::seed(py, Some(seed)))?;
        let player = |seat| input::require_player(record.0.start(), input::seat(seat)?);
        options.seat = seat.map(player).transpose()?;
        let analysis =
            interrupt::with_stop_check(py, |stop| record.0.analyze_until(options, stop))?;
        Ok(Self(analysis.map_err(unusable)?.expect("only a signal stops it").into()))
    }

    fn write(
        &self,
        py: Python<'_>,
        write: impl FnOnce(&agents::Analysis) -> String + Send + 'static,
    ) -> PyResult<String> {
        let analysis = self.0.clone();
        interrupt::in_background(py, true, move || write(&analysis))
    }
}

/// A dict of some of a value's fields, by their names.
macro_rules! fields {
    ($py:expr, $value:expr, $($field:ident),*) => {{
        let dict = PyDict::new($py);
        $(dict.set_item(stringify!($field), $value.$field.to_py($py)?)?;)*
        Ok(dict.into_any().unbind())
    }};
}

impl ToPy for Judgment {
    fn to_py(self, py: Python<'_>) -> Answer {
        fields!(py, self, step, seat, chances, played, best, loss)
    }
}

impl ToPy for TurningPoint {
    fn to_py(self, py: Python<'_>) -> Answer {
        fields!(py, self, step, seat, before, after, events)
    }
}

impl ToPy for Evaluation {
    fn to_py(self, py: Python<'_>) -> Answer {
        dataclass!(py, "catan._values", "Evaluation", self.chances, self.actions)
    }
}
