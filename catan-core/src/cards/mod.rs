//! The kinds of card, and counts of them.

mod counts;
mod hand;
mod kinds;

pub use counts::Cards;
pub(crate) use hand::{Hand, Kind};
pub use kinds::{Card, Resource};

/// How many development cards there are of each kind.
pub(crate) type Developments = Hand<Card>;
