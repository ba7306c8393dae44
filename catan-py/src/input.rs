//! Python values to the core's. They go by way of JSON, so the core alone says what is valid.

use std::ops::RangeInclusive;

use catan_core::{Config, Error, Seat, Table, limits::MAX_TEXT_BYTES};
use pyo3::{
    intern,
    prelude::*,
    types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyMapping, PyString},
};
use serde::de::DeserializeOwned;

use crate::{
    error::{INVALID_VALUE, as_illegal, invalid, unusable},
    interrupt,
};

/// An argument that has not been checked yet.
pub type Arg<'a, 'py> = &'a Bound<'py, PyAny>;

/// No document nests half as deep as this, and one that contains itself nests deeper.
const MAX_DEPTH: usize = 32;

/// A document of more bytes than this takes long enough to be worth a thread.
pub const LONG_TEXT: usize = 1 << 20;

/// Reads the argument called `name`: a place, a word or a number.
pub fn read<T: DeserializeOwned>(value: Arg, name: &str) -> PyResult<T> {
    serde_json::from_str(&json(value, INVALID_VALUE, name)?).map_err(|error| {
        // The caller has never seen the text that this place is in.
        let place = format!(" at line {} column {}", error.line(), error.column());
        invalid(INVALID_VALUE, name, error.to_string().trim_end_matches(&place))
    })
}

/// Reads a whole number within a range.
pub fn count(value: Arg, name: &str, range: RangeInclusive<usize>) -> PyResult<usize> {
    read(value, name).ok().filter(|count| range.contains(count)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        invalid(INVALID_VALUE, name, format_args!("expected a whole number from {least} to {most}"))
    })
}

/// Reads the number of a seat, which a given game may yet lack.
pub fn seat(value: Arg) -> PyResult<Seat> {
    let plain = value.cast_exact::<PyInt>().ok().and_then(|number| number.extract().ok());
    plain.map_or_else(|| read(value, "seat"), |index| Ok(Seat::new(index)))
}

/// Refuses a seat that is neither a player's nor a neutral color's.
pub fn require_seat(table: &Table, seat: Seat) -> PyResult<Seat> {
    let exists = table.counter(seat, catan_core::Counter::PublicVictoryPoints).is_some();
    exists.then_some(seat).ok_or_else(|| no_such_seat(seat))
}

/// Refuses a seat that is not a player's.
pub fn require_player(table: &Table, seat: Seat) -> PyResult<Seat> {
    table.seats().contains(seat).then_some(seat).ok_or_else(|| no_such_seat(seat))
}

/// Reads the seat that asks for an action.
pub fn actor(value: Arg) -> PyResult<Seat> {
    seat(value).map_err(|error| as_illegal(value.py(), error))
}

/// Reads the ticket that comes with an action.
pub fn ticket(value: Arg) -> PyResult<u64> {
    let number = read::<f64>(value, "ticket").map_err(|_| {
        as_illegal(value.py(), invalid(INVALID_VALUE, "ticket", "expected a number"))
    })?;
    // A client may have only one type of number. What is not a whole one is nobody's ticket.
    Ok(if number as u64 as f64 == number { number as u64 } else { u64::MAX })
}

pub fn no_such_seat(seat: Seat) -> PyErr {
    invalid("no_such_seat", "", format_args!("this game has no {seat}"))
}

/// Reads a seed, or draws one from the operating system.
pub fn seed(py: Python<'_>, value: Option<Arg>) -> PyResult<u64> {
    let Some(value) = value else {
        let secrets = py.import(intern!(py, "secrets"))?;
        return secrets.call_method1(intern!(py, "randbits"), (64,))?.extract();
    };
    json(value, INVALID_VALUE, "seed")?
        .parse()
        .map_err(|_| invalid(INVALID_VALUE, "seed", "expected a whole number from 0 to 2**64 - 1"))
}

/// Reads a config from keyword arguments.
pub fn config(py: Python<'_>, keys: &[(&str, Option<Arg>)]) -> PyResult<Config> {
    let config = PyDict::new(py);
    keys.iter().try_for_each(|(key, value)| config.set_item(key, value))?;
    Config::from_json(&json(&config, "invalid_config", "")?).map_err(unusable)
}

/// Loads a document from a `str` or from `bytes`. Other threads run meanwhile.
pub fn load<T: Send + 'static>(
    text: Arg,
    code: &str,
    from_json: fn(&str) -> Result<T, Error>,
) -> PyResult<T> {
    let py = text.py();
    let text = self::text(text, code)?;
    interrupt::in_background(py, text.len() > LONG_TEXT, move || from_json(&text))?
        .map_err(unusable)
}

pub fn text(value: Arg, code: &str) -> PyResult<String> {
    if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_string_lossy().into_owned())
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        value.py().import("catan._text")?.call_method1("decode", (bytes,))?.extract()
    } else {
        let found = value.get_type().name()?;
        Err(invalid(code, "", format_args!("expected text, found a value of type {found}")))
    }
}

/// Writes a value as JSON. `code` and `path` describe it if it has no such form.
pub fn json(value: Arg, code: &str, path: &str) -> PyResult<String> {
    let mut writer = Writer { text: String::new(), code, path: path.to_owned() };
    writer.value(value, 0)?;
    Ok(writer.text)
}

/// Unlike `json.dumps`, this takes any mapping, iterable or integer type, and ends on any input.
struct Writer<'a> {
    text: String,
    code: &'a str,
    path: String,
}

impl Writer<'_> {
    fn value(&mut self, value: Arg, depth: usize) -> PyResult<()> {
        if depth > MAX_DEPTH {
            return Err(invalid(self.code, "", "the data nests too deeply, or contains itself"));
        }
        if self.text.len() > MAX_TEXT_BYTES {
            let reason = format!("the data takes more than {MAX_TEXT_BYTES} bytes as JSON");
            return Err(invalid("too_large", "", reason));
        }
        if value.is_none() {
            self.text.push_str("null");
        } else if let Ok(flag) = value.cast::<PyBool>() {
            self.scalar(flag.is_true());
        } else if let Ok(text) = value.cast::<PyString>() {
            self.scalar(text.to_string_lossy());
        } else if value.is_instance_of::<PyInt>() {
            self.integer(value)?;
        } else if let Ok(number) = value.cast::<PyFloat>() {
            let finite = Some(number.value()).filter(|number| number.is_finite());
            self.scalar(finite.ok_or_else(|| self.fault("the number is not finite"))?);
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            self.object(mapping, depth)?;
        } else if !value.is_instance_of::<PyBytes>() && value.try_iter().is_ok() {
            self.list(value, depth)?;
        } else if let Ok(flag) = value.extract::<bool>() {
            self.scalar(flag);
        } else if let Ok(number) = value.call_method0("__index__") {
            self.integer(&number)?;
        } else {
            let found = value.get_type().name()?;
            return Err(self.fault(format_args!("a value of type {found} cannot be used here")));
        }
        Ok(())
    }

    fn integer(&mut self, value: Arg) -> PyResult<()> {
        let number = value.extract::<i128>();
        self.scalar(number.map_err(|_| self.fault("the number is out of range"))?);
        Ok(())
    }

    fn object(&mut self, mapping: &Bound<'_, PyMapping>, depth: usize) -> PyResult<()> {
        self.text.push('{');
        for (index, entry) in mapping.items()?.iter().enumerate() {
            let (key, value): (Bound<PyAny>, Bound<PyAny>) = entry.extract()?;
            let key = key.cast::<PyString>().map_err(|_| self.fault("a key must be a string"))?;
            let key = key.to_string_lossy();
            self.text.push_str(if index == 0 { "" } else { "," });
            self.scalar(&key);
            self.text.push(':');
            let dot = if self.path.is_empty() { "" } else { "." };
            self.part(&format!("{dot}{}", key.escape_debug()), &value, depth)?;
        }
        self.text.push('}');
        Ok(())
    }

    fn list(&mut self, items: Arg, depth: usize) -> PyResult<()> {
        self.text.push('[');
        for (index, item) in items.try_iter()?.enumerate() {
            items.py().check_signals()?;
            self.text.push_str(if index == 0 { "" } else { "," });
            self.part(&format!("[{index}]"), &item?, depth)?;
        }
        self.text.push(']');
        Ok(())
    }

    fn part(&mut self, step: &str, value: Arg, depth: usize) -> PyResult<()> {
        let parent = self.path.len();
        self.path.push_str(step);
        self.value(value, depth + 1)?;
        self.path.truncate(parent);
        Ok(())
    }

    fn scalar(&mut self, value: impl serde::Serialize) {
        self.text.push_str(&serde_json::to_string(&value).expect("a scalar is printable"));
    }

    fn fault(&self, reason: impl std::fmt::Display) -> PyErr {
        invalid(self.code, &self.path, reason)
    }
}
