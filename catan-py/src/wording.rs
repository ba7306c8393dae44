//! `catan.Wording` and `catan.catalog`: sentences, with names and in any language.

use catan_core::{Cards, Conflict, Decision, IllegalAction, Phrase, Place};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict, PyInt, PyMapping, PyString, PyTuple},
};

use crate::{
    error::{CatanError, INVALID_VALUE, invalid, unusable},
    input::{self, Arg, read, require_seat},
    message::{self, AnyMessage},
    options::PyOption,
    output::{Answer, CHANCE, Parsed, ToPy},
    table::{Table, ask},
};

/// What a lobby shows, and the template of every sentence, as dicts and lists in English.
///
/// It has the numbers of `players`; the `modules`, `boards`, `options` and `agents`, each with its
/// `name`, `title` and `description`; the `conflicts` between modules; and the `templates`, which
/// `Wording` takes back in another language.
#[pyfunction]
pub fn catalog(py: Python<'_>) -> Answer {
    Parsed(catan_core::catalog()).to_py(py)
}

/// Puts events, questions, refusals and moves into words.
///
/// `names` are those of the seats. `templates` is a translation of `catalog()["templates"]`, as
/// dicts or as JSON text. What it lacks is said in English. `edition` is 5 or 6, and says whose
/// words it uses where it is given no table.
#[pyclass(frozen, module = "catan")]
pub struct Wording {
    core: catan_core::Wording,
    /// What it was made from, for a pickle.
    given: Given,
}

/// The names, the text of the templates and the edition.
type Given = (Vec<String>, String, u32);

#[pymethods]
impl Wording {
    #[new]
    #[pyo3(signature = (names=None, templates=None, edition=None))]
    fn new(names: Option<Arg>, templates: Option<Arg>, edition: Option<Arg>) -> PyResult<Self> {
        const CODE: &str = "invalid_wording";
        let names: Vec<String> = names.map_or(Ok(Vec::new()), |names| read(names, "names"))?;
        let templates = match templates {
            None => "{}".into(),
            Some(text) if text.is_instance_of::<PyString>() || text.is_instance_of::<PyBytes>() => {
                input::text(text, CODE)?
            }
            Some(data) => input::json(data, CODE, "")?,
        };
        let edition: u32 = edition.map_or(Ok(5), |edition| read(edition, "edition"))?;
        let core = catan_core::Wording::new().names(&names).translate(&templates);
        let core = core.and_then(|core| core.edition(edition)).map_err(unusable)?;
        Ok(Self { core, given: (names, templates, edition) })
    }

    /// The words for an event, an action, a question, a `Decision`, a `MoveOption`, an error or
    /// its dict, a dict of cards, a seat or a place.
    ///
    /// With a game or a view as `table`, it names places as players do, by terrains and numbers,
    /// and a prompt speaks of ships only if the game has them. Without one it gives coordinates.
    #[pyo3(signature = (what, table=None))]
    fn tell(&self, what: Arg, table: Option<Arg>) -> Answer {
        let phrase = match phrase(what)? {
            Ok(phrase) => phrase,
            Err(message) => return message.to_py(what.py()),
        };
        match table {
            Some(table) => ask(as_table(table)?, |table| self.core.tell(phrase, Some(table))),
            None => self.core.tell(phrase, None).to_py(what.py()),
        }
    }

    /// What a player looks for on a seat's sheet, or with None on the game's, in a few words each:
    /// awards, and the counters that matter now. Points and hands are no part of it.
    #[pyo3(signature = (table, seat=None))]
    fn notes(&self, table: Arg, seat: Option<Arg>) -> Answer {
        let seat = seat.map(input::seat).transpose()?;
        ask(as_table(table)?, |table| {
            let seat = seat.map(|seat| require_seat(table, seat)).transpose();
            seat.map(|seat| self.core.notes(table, seat))
        })
    }

    /// A template that has no slots, by its family and key: `("resource", "ore")`, or
    /// `("card", "spy.description")`. It is None if there is no such template.
    fn word(&self, family: Arg, key: Arg) -> PyResult<Option<String>> {
        Ok(self.core.word(&read::<String>(family, "family")?, &read::<String>(key, "key")?))
    }

    /// `catalog()` in this wording's language and edition.
    fn catalog(&self, py: Python<'_>) -> Answer {
        Parsed(self.core.catalog()).to_py(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyAny>, Given) {
        (py.get_type::<Self>().into_any(), self.given.clone())
    }
}

fn as_table<'a, 'py>(table: Arg<'a, 'py>) -> PyResult<&'a Bound<'py, Table>> {
    table.cast().map_err(|_| invalid(INVALID_VALUE, "table", "expected a Game or a View"))
}

/// An error that has no template keeps its message.
fn phrase(what: Arg) -> PyResult<Result<Phrase, String>> {
    let py = what.py();
    Ok(Ok(match message::of(what) {
        Some(AnyMessage::Event(event)) => event.into(),
        Some(AnyMessage::Action(action)) => action.into(),
        Some(AnyMessage::Question(question)) => question.into(),
        _ if what.is_instance_of::<PyOption>() => (&what.cast::<PyOption>()?.get().0).into(),
        _ if what.is_instance_of::<CatanError>() => return phrase(&what.call_method0("to_dict")?),
        _ if what.is_instance(&py.import("catan._values")?.getattr("Decision")?)? => {
            let (fields, seat) = (PyDict::new(py), what.getattr("seat")?);
            fields.set_item("seat", (!seat.eq(CHANCE)?).then_some(seat))?;
            fields.set_item("question", what.getattr("question")?.call_method0("to_dict")?)?;
            fields.set_item("count", what.getattr("count")?)?;
            read::<Decision>(&fields, "what")?.into()
        }
        _ if what.cast::<PyMapping>().is_ok() => return from_dict(what.cast()?),
        _ if what.is_instance_of::<PyInt>() => input::seat(what)?.into(),
        _ if what.is_instance_of::<PyTuple>() => read::<Place>(what, "what")?.into(),
        _ => {
            let reason = format!("a value of type {} has no words", what.get_type().name()?);
            return Err(invalid(INVALID_VALUE, "what", reason));
        }
    }))
}

fn from_dict(data: &Bound<'_, PyMapping>) -> PyResult<Result<Phrase, String>> {
    Ok(Ok(if data.contains("conflict")? {
        read::<Conflict>(&data.get_item("conflict")?, "what.conflict")?.into()
    } else if data.contains("message")? {
        return read(&data.get_item("message")?, "what.message").map(Err);
    } else if data.contains("code")? {
        read::<IllegalAction>(data, "what")?.into()
    } else if data.contains("type")? {
        let reason = "make an Event, an Action or a Question of it first, by from_dict";
        return Err(invalid(INVALID_VALUE, "what", reason));
    } else {
        read::<Cards>(data, "what")?.into()
    }))
}
