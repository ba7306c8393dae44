//! How a game ends.

use core::fmt;

use crate::{
    Seat, schema,
    wire::{kinds, serde_via_wire},
};

kinds! {
    /// The variants of [`Outcome`], without their fields.
    ///
    /// ```
    /// assert_eq!(catan_core::OutcomeKind::Won.name(), "won");
    /// ```
    pub enum OutcomeKind;

    /// How a game ended.
    ///
    /// ```
    /// # use catan_core::*;
    /// match Game::new(Config::new(4))?.outcome() {
    ///     Some(Outcome::Won { winner, .. }) => println!("{winner} won"),
    ///     Some(_) => println!("nobody won"),
    ///     None => println!("still playing"),
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Outcome as "outcome", growing = all(), {
        /// A seat reached its target.
        Won = 1 "won" {
            /// Who won.
            winner: Seat,
        },
        /// Nobody can ever reach the target.
        Stalemate = 2 "stalemate",
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        schema::show_message(self, f)
    }
}

serde_via_wire!(Outcome);
