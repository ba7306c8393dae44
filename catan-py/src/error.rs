//! The core's errors as Python exceptions.

use std::fmt::Display;

use pyo3::{import_exception, prelude::*};

import_exception!(catan, CatanError);
import_exception!(catan, IllegalAction);

/// The code of a bad argument that is no part of a config, an action or a document.
pub const INVALID_VALUE: &str = "invalid_value";

/// Data that the core could not use.
pub fn unusable(error: catan_core::Error) -> PyErr {
    CatanError::new_err((error.to_string(), error.code(), error.path().to_owned(), error.to_json()))
}

/// An action that the rules do not allow.
pub fn refused(refusal: catan_core::IllegalAction) -> PyErr {
    IllegalAction::new_err((refusal.to_string(), refusal.code(), "", refusal.to_json()))
}

/// A fault that the binding has found, worded like those of the core.
pub fn invalid(code: &str, path: &str, reason: impl Display) -> PyErr {
    let colon = if path.is_empty() { "" } else { ": " };
    let message = format!("{}: {path}{colon}{reason}", code.replace('_', " "));
    CatanError::new_err((message, code.to_owned(), path.to_owned()))
}

/// Makes an `IllegalAction` of a `CatanError`, so that one handler catches any bad move.
pub fn as_illegal(py: Python<'_>, error: PyErr) -> PyErr {
    if !error.is_instance_of::<CatanError>(py) {
        return error;
    }
    let (value, class) = (error.value(py), py.get_type::<IllegalAction>());
    let copy = || class.call1((value.str()?, value.getattr("code")?, value.getattr("path")?));
    copy().map_or_else(|failure| failure, PyErr::from_value)
}
