//! The core's schema and options, as Python data.

use catan_core::{
    IllegalAction, Setting,
    schema::{self, Field, FieldType, Value, Word},
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyRange};

use crate::output::{Answer, ToPy, dataclass};

/// Each vocabulary's name, with its words.
#[pyfunction]
pub fn vocabularies(py: Python<'_>) -> Answer {
    let all = schema::VOCABULARIES.iter().map(|list| (list.name, list.words.iter().collect()));
    all.collect::<Vec<(_, Vec<_>)>>().to_py(py)
}

/// The codes with which the rules refuse an action.
#[pyfunction]
pub fn refusal_codes() -> &'static [&'static str] {
    IllegalAction::CODES
}

/// The Python form of a value, unless it is of a type that came after this binding.
pub fn value_to_py(py: Python<'_>, holds: FieldType, value: Value) -> Option<Answer> {
    Some(match (value, holds) {
        (Value::None, _) => Ok(py.None()),
        (Value::Bool(flag), _) => flag.to_py(py),
        (Value::Int(number), _) => number.to_py(py),
        (Value::Dice(dice), _) => dice.to_py(py),
        (Value::Seat(seat), _) => seat.to_py(py),
        (Value::Seats(seats), _) => seats.to_py(py),
        (Value::Hex(hex), _) => hex.to_py(py),
        (Value::Corner(corner), _) => corner.to_py(py),
        (Value::Edge(edge), _) => edge.to_py(py),
        (Value::Place(place), _) => place.to_py(py),
        (Value::Cards(cards), _) => cards.to_py(py),
        (Value::Name(number), FieldType::Name(words)) => words.get(number)?.name.to_py(py),
        _ => return None,
    })
}

/// The lines of a doc comment, without their leading space.
fn prose(doc: &str) -> String {
    doc.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// A vocabulary's name, or the variant's in lower case.
impl ToPy for FieldType {
    fn to_py(self, py: Python<'_>) -> Answer {
        match self {
            Self::Name(words) => words.name.to_py(py),
            other => format!("{other:?}").to_lowercase().to_py(py),
        }
    }
}

impl ToPy for &Word {
    fn to_py(self, py: Python<'_>) -> Answer {
        dataclass!(
            py,
            "catan._schema",
            "Word",
            self.name,
            prose(self.doc),
            self.fields.iter().collect::<Vec<_>>()
        )
    }
}

impl ToPy for &Field {
    fn to_py(self, py: Python<'_>) -> Answer {
        dataclass!(
            py,
            "catan._schema",
            "Field",
            self.name,
            prose(self.doc),
            self.holds,
            self.optional
        )
    }
}

impl ToPy for Setting {
    fn to_py(self, py: Python<'_>) -> Answer {
        let Self { name, doc, holds, default, range, module, .. } = self;
        let range = range.map(|range| {
            PyRange::new(py, *range.start() as isize, *range.end() as isize + 1)?.into_py_any(py)
        });
        let default = value_to_py(py, holds, default);
        dataclass!(
            py,
            "catan._values",
            "Setting",
            name,
            prose(doc).replace('\n', " "),
            holds,
            default,
            range,
            module
        )
    }
}
