//! The kinds of card, and counts of them.

mod counts;
mod hand;
mod json;
mod kinds;
mod pile;

pub use counts::Cards;
pub(crate) use hand::{Hand, Kind};
pub(crate) use json::{read_counts, write_counts};
pub use kinds::{Card, Resource};
pub(crate) use pile::Pile;

/// How many development cards there are of each kind.
pub(crate) type Developments = Hand<Card>;
