//! How values travel: names, JSON, and the schema that the bindings are made from.

mod digest;
mod fields;
mod json;
mod long_list;
mod macros;
pub mod schema;

pub(crate) use digest::digest;
pub(crate) use fields::Fields;
pub(crate) use json::{Json, Object, Wire, check_length, from_text, quote, to_text};
pub(crate) use long_list::split_off_list;
pub(crate) use macros::{kinds, names, serde_via_wire, text_form};
