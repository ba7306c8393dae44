//! Plain text for people and language models: views and actions written out, and actions read back.

mod catalog;
mod describe;
mod drawing;
#[cfg(any(feature = "agents", feature = "render"))]
mod moves;
mod parse;
mod tell;
mod tokens;
mod view;

pub use catalog::catalog;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use crate::{Harbor, Purchase, Table, Tile, words::Spaced};

fn is_for_sale(table: &Table, purchase: Purchase) -> bool {
    table.purchases().any(|it| it == purchase)
}

/// Whether ships carry freight, in a movement phase of their own.
fn has_voyages(table: &Table) -> bool {
    table.rules().actions.contains(&crate::ActionKind::Sail)
}

fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// `forest 6`
fn tile_name(tile: Tile) -> String {
    format!("{} {}", Spaced(tile.terrain.name()), join(tile.numbers(), "/")).trim_end().into()
}

/// `two crews`, for the level of a ship or a harbor settlement.
fn freight_name(level: u8) -> Option<String> {
    crate::Wording::new().word("freight", crate::Freight::from_number(level)?.name())
}

/// `3:1` or `2:1 ore`
fn harbor_rate(harbor: &Harbor) -> String {
    harbor.resource.map_or("3:1".into(), |resource| format!("2:1 {resource}"))
}

/// `1 card` or `2 cards`
fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
