//! `catan.MoveOption`: one button of a client.

use catan_core::{MoveOption, Phrase};
use pyo3::prelude::*;

use crate::{
    error::refused,
    input::{Arg, read},
    message,
    output::{Answer, Parsed, ToPy},
};

/// One button of a client: a kind of move with its price, and either its legal actions or the one
/// reason why there are none. `str` gives the words on the button.
///
/// An offer or a counter-offer is composed by the player, so its option can have neither actions
/// nor a refusal. So can that of throwing freight away, which is then idle.
// A client reads few fields of most options, so each is converted only when it is read.
#[pyclass(frozen, name = "MoveOption", module = "catan")]
pub struct PyOption(pub MoveOption);

impl ToPy for MoveOption {
    fn to_py(self, py: Python<'_>) -> Answer {
        Ok(Py::new(py, PyOption(self))?.into_any())
    }
}

#[pymethods]
impl PyOption {
    /// The type of its actions, such as "build_city".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind.name()
    }

    /// Its track, where each has an option of its own.
    #[getter]
    fn track(&self) -> Option<&'static str> {
        self.0.track.map(|track| track.name())
    }

    /// Its progress card.
    #[getter]
    fn card(&self) -> Option<&'static str> {
        self.0.card.map(|card| card.name())
    }

    /// What the fish buy.
    #[getter]
    fn boon(&self) -> Option<&'static str> {
        self.0.boon.map(|boon| boon.name())
    }

    /// The wonder that is claimed.
    #[getter]
    fn wonder(&self) -> Option<&'static str> {
        self.0.wonder.map(|wonder| wonder.name())
    }

    /// The cards and the gold that it costs now. It is empty for a free piece, and for a trade.
    #[getter]
    fn price(&self, py: Python<'_>) -> Answer {
        self.0.price.to_py(py)
    }

    /// The fish or the trade tokens that it costs.
    #[getter]
    fn tokens(&self) -> u8 {
        self.0.tokens
    }

    /// Its legal actions.
    #[getter]
    fn actions(&self, py: Python<'_>) -> Answer {
        message::list(py, &self.0.actions)
    }

    /// Why it cannot be played, if it cannot.
    #[getter]
    fn refusal(&self, py: Python<'_>) -> Option<Py<PyAny>> {
        self.0.refusal.map(|refusal| refused(refusal).into_value(py).into_any())
    }

    /// Whether a client may leave it out: it answers a question that is not asked, or needs a card
    /// or a piece that the seat does not have.
    #[getter]
    fn is_idle(&self) -> bool {
        self.0.is_idle
    }

    /// The option as dicts and lists, to send to a client that has no engine.
    fn to_dict(&self, py: Python<'_>) -> Answer {
        Parsed(serde_json::to_string(&self.0).expect("every option is printable")).to_py(py)
    }

    #[staticmethod]
    fn _unpickle(data: Arg) -> PyResult<Self> {
        read(data, "option").map(Self)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Py<PyAny>,))> {
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (self.to_dict(py)?,)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        self.0.kind as u64
    }

    fn __str__(&self) -> String {
        Phrase::from(&self.0).to_string()
    }

    fn __repr__(&self) -> String {
        let state = match (self.0.refusal, self.0.actions.len()) {
            (Some(refusal), _) => refusal.to_string(),
            (None, 0) => "allowed".into(),
            (None, 1) => "1 action".into(),
            (None, count) => format!("{count} actions"),
        };
        format!("<catan.MoveOption to {}: {state}>", self.__str__())
    }
}
