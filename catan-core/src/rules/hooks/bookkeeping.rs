use alloc::vec::Vec;

use super::HookResult;
use crate::{Counter, Error, Placed, rules::prelude::*};

role! {
    /// How an extension keeps its state right, and shows it to the queries of every language.
    trait Bookkeeping {
        /// Works out its derived data afresh, and its share of the base game's.
        fn derive(state: &mut State<W>);
        /// Checks its invariants, other than that derived data is up to date.
        fn check(state: &State<W>) -> Result<(), Error>;

        /// Adds its pieces.
        fn pieces(state: &State<W>, out: &mut Vec<Placed>);
        /// The value of one of its counters.
        fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32>;
        /// How many a seat holds of one of its cards.
        fn held(state: &State<W>, seat: Seat, card: Card) -> Option<u8>;
        /// Who holds one of its awards.
        fn holder(state: &State<W>, award: Award) -> Option<Seat>;
    }
}
