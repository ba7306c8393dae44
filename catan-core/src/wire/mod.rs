//! How values travel: names, JSON, and the schema that the bindings are made from.

mod fields;
mod json;
mod macros;
pub mod schema;

pub(crate) use fields::Fields;
pub(crate) use json::{Json, Object, Wire, check_length, from_text, quote, to_text};
pub(crate) use macros::{kinds, names, serde_via_wire, text_form};
