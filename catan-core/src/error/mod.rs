//! What can go wrong: bad data ([`Error`]) and refused actions ([`IllegalAction`]).

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
};
use core::fmt;

use crate::{
    Conflict,
    wire::{Json, Object, to_text},
};

/// Data that the engine cannot use: a config, map, position, save, record or piece of JSON.
///
/// ```
/// # use catan_core::*;
/// let error = Config::from_json(r#"{"players": 4, "board": "spirl"}"#).unwrap_err();
/// assert_eq!(error.code(), "invalid_config");
/// assert_eq!(error.path(), "board");
/// assert!(error.to_string().contains("expected one of: spiral, random, beginner"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: Option<&'static str>,
    path: String,
    reason: String,
    conflict: Option<Conflict>,
}

/// Makes an [`Error`] from a format string.
macro_rules! invalid {
    ($($reason:tt)*) => { $crate::error::Error::new(format_args!($($reason)*)) };
}

/// Returns an [`Error`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($reason:tt)*) => {
        if !$condition {
            return Err($crate::error::invalid!($($reason)*));
        }
    };
}

pub(crate) use {ensure, invalid};

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(reason: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            code: None,
            path: String::new(),
            reason: reason.to_string(),
            conflict: None,
        }))
    }

    /// A stable name for the kind of fault: `invalid_` and what was being read (`invalid_config`,
    /// `invalid_map`, `invalid_position`, `invalid_action`, `invalid_save` and so on), or
    /// `too_large`, `newer_version`, `replay_failed` or `broken_invariant`.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::from_json("{").unwrap_err().code(), "invalid_save");
    /// ```
    pub fn code(&self) -> &'static str {
        self.0.code.unwrap_or("invalid_value")
    }

    /// Where in the data the fault lies. It is empty for a fault of the whole.
    ///
    /// ```
    /// # use catan_core::*;
    /// let error = Map::from_json(r#"{"hexes": [{"hex": [0, 0], "terrain": 1}]}"#).unwrap_err();
    /// assert_eq!(error.path(), "hexes[0].terrain");
    /// ```
    pub fn path(&self) -> &str {
        &self.0.path
    }

    /// Why a config's players, modules, board and options do not go together. There is none for
    /// malformed data. [`Conflict`] has an example.
    pub fn conflict(&self) -> Option<Conflict> {
        self.0.conflict
    }

    /// The error as a JSON object: its `code`, `path` and `message`, and any `conflict`.
    ///
    /// ```
    /// # use catan_core::*;
    /// let json = Config::new(7).check().unwrap_err().to_json();
    /// assert!(json.ends_with(r#""conflict":{"code":"players","least":2,"most":6,"players":7}}"#));
    /// ```
    pub fn to_json(&self) -> String {
        let mut object = Object::default();
        object.set("code", Json::Text(self.code().into())).put("path", self.0.path.clone());
        to_text(
            &object
                .put("message", self.to_string())
                .put_if_any("conflict", self.0.conflict)
                .finish(),
        )
    }

    pub(crate) fn with_conflict(mut self, conflict: Conflict) -> Self {
        self.0.conflict = Some(conflict);
        self
    }

    /// Sets the code, unless something nearer to the fault already has.
    #[inline(never)]
    pub(crate) fn coded(mut self, code: &'static str) -> Self {
        self.0.code.get_or_insert(code);
        self
    }

    /// Notes that the fault lies under `key`.
    #[inline(never)]
    pub(crate) fn at(mut self, key: impl fmt::Display) -> Self {
        let path = &self.0.path;
        let dot = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        self.0.path = format!("{key}{dot}{path}");
        self
    }

    /// Notes that the fault lies in an item of a list.
    #[inline(never)]
    pub(crate) fn at_index(self, index: usize) -> Self {
        self.at(format_args!("[{index}]"))
    }
}

impl fmt::Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(code) = self.code {
            write!(f, "{}: ", code.replace('_', " "))?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.reason)
    }
}
