//! The three ships of Explorers & Pirates, and the piece and the counter of each.

use crate::{Counter, Piece, wire::names};

names! {
    /// One of a player's three ships in Explorers & Pirates.
    ///
    /// ```
    /// assert_eq!("second".parse(), Ok(catan_core::ShipNumber::Second));
    /// ```
    pub enum ShipNumber: u8 as "ship_number" {
        /// The piece `first_ship`.
        First = 0 "first",
        /// The piece `second_ship`.
        Second = 1 "second",
        /// The piece `third_ship`.
        Third = 2 "third",
    }
}

impl ShipNumber {
    /// Each ship as a piece on the board.
    pub(crate) const PIECES: [Piece; 3] = [Piece::FirstShip, Piece::SecondShip, Piece::ThirdShip];
    /// The counter of the points that each ship has left.
    pub(crate) const POINT_COUNTERS: [Counter; 3] =
        [Counter::FirstShipPoints, Counter::SecondShipPoints, Counter::ThirdShipPoints];
}
