//! The core's values and errors to JavaScript's.

use std::fmt::Display;

use catan_core::{Cards, Error, IllegalAction, Move, PointSource, Table};
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

use crate::{Handle, Object};

/// JSON text, or a [`Handle`].
pub type Answer = Result<JsValue, Fault>;

pub fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every value is printable")
}

pub fn json(value: impl Serialize) -> Answer {
    parsed(text(&value))
}

/// What is JSON text already.
pub fn parsed(json: String) -> Answer {
    Ok(json.into())
}

pub fn handle(object: impl Into<Object>) -> Answer {
    Ok(Handle(object.into()).into())
}

pub fn list(items: impl IntoIterator<Item = String>) -> Answer {
    parsed(format!("[{}]", Vec::from_iter(items).join(",")))
}

/// The text of a JSON object, from `key: value` or from fields that are `..of` a struct.
macro_rules! object {
    ($($key:ident: $value:expr),*) => {{
        let entries = [$(concat!("\"", stringify!($key), "\":").to_owned() + &$crate::answer::text(&$value)),*];
        format!("{{{}}}", entries.join(","))
    }};
    ($of:ident => $($key:ident),*) => { $crate::answer::object!($($key: $of.$key),*) };
}
pub(crate) use object;

/// An object with its keys in this order.
pub struct Entries<T>(pub Vec<(&'static str, T)>);

impl<T: Serialize> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// A hand or the bank, which shows each of the game's kinds, even at 0.
pub fn every_kind(table: &Table, cards: Cards) -> Entries<u8> {
    let extra = cards.iter().filter(|(kind, _)| !table.resources().any(|usual| usual == *kind));
    let counts = table.resources().map(|kind| (kind, cards[kind])).chain(extra);
    Entries(counts.map(|(kind, count)| (kind.name(), count)).collect())
}

pub fn points(points: Vec<(PointSource, i32)>) -> Answer {
    json(Entries(points.into_iter().map(|(source, count)| (source.name(), count)).collect()))
}

pub fn step(it: &Move) -> String {
    object!(it => seat, action, chance)
}

/// An error as JSON text, which `errors.ts` makes an exception of.
pub struct Fault(String);

impl Fault {
    pub fn new(code: &str, path: &str, message: impl Display) -> Self {
        Self(object!(code: code, path: path, message: message.to_string()))
    }

    pub fn invalid(path: &str, reason: impl Display) -> Self {
        Self::new("invalid_value", path, format_args!("invalid value: {path}: {reason}"))
    }

    pub fn unknown(name: &str) -> Self {
        Self::invalid("this", format_args!("it has no call {name}"))
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self(error.to_json())
    }
}

impl From<IllegalAction> for Fault {
    fn from(refusal: IllegalAction) -> Self {
        Self(object!(code: refusal.code(), message: refusal.to_string(), refusal: refusal))
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        fault.0.into()
    }
}
