use core::fmt;

use super::{Corner, Hex, Point};
use crate::wire::names;

names! {
    /// One of the six sides of a hex, or a spoke from the plaza of a trade hex to a corner.
    ///
    /// ```
    /// assert_eq!("e".parse(), Ok(catan_core::Side::E));
    /// ```
    pub enum Side: u8 as "side" {
        /// The upper right.
        NE = 0 "NE",
        /// The upper left.
        NW = 1 "NW",
        /// The left.
        W = 2 "W",
        /// The right.
        E = 3 "E",
        /// The lower right.
        SE = 4 "SE",
        /// The lower left.
        SW = 5 "SW",
        /// The spoke to the top.
        CN = 6 "CN",
        /// The spoke to the bottom.
        CS = 7 "CS",
        /// The spoke to the upper right.
        CNE = 8 "CNE",
        /// The spoke to the lower right.
        CSE = 9 "CSE",
        /// The spoke to the lower left.
        CSW = 10 "CSW",
        /// The spoke to the upper left.
        CNW = 11 "CNW",
    }
}

impl Side {
    pub(crate) const CLOCKWISE: [Side; 6] =
        [Side::NE, Side::E, Side::SE, Side::SW, Side::W, Side::NW];
    pub(crate) const SPOKES: [Side; 6] =
        [Side::CN, Side::CS, Side::CNE, Side::CSE, Side::CSW, Side::CNW];

    /// The corner that a spoke runs to.
    pub(crate) const fn spoke_end(self) -> Option<Point> {
        Point::from_number((self as u8).wrapping_sub(Self::CN as u8))
    }
}

/// An edge, where roads lie. Each is the north-east, north-west or west side of exactly one hex,
/// and goes by that name: `[q, r, "NE"]` in JSON. Its other name is accepted on input.
///
/// ```
/// # use catan_core::{Edge, Side};
/// assert_eq!(Edge::new(0, 0, Side::E), Edge::new(1, 0, Side::W));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    hex: Hex,
    side: Side,
}

impl Edge {
    /// The edge on `side` of the hex `(q, r)`.
    ///
    /// ```
    /// # use catan_core::{Edge, Side};
    /// assert_eq!(Edge::new(0, 0, Side::SE).to_string(), "(0,1,NW)");
    /// ```
    #[inline]
    pub const fn new(q: i8, r: i8, side: Side) -> Self {
        let hex = Hex::new(q, r);
        let (hex, side) = match side {
            Side::E => (hex.neighbor(side), Side::W),
            Side::SE => (hex.neighbor(side), Side::NW),
            Side::SW => (hex.neighbor(side), Side::NE),
            _ => (hex, side),
        };
        Self { hex, side }
    }

    /// The hex that names this edge. It may lie off the board.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Edge::new(0, 0, Side::E).hex(), Hex::new(1, 0));
    /// ```
    pub const fn hex(self) -> Hex {
        self.hex
    }

    /// Which side of [`hex`](Self::hex) this is: [`Side::NE`], [`Side::NW`], [`Side::W`] or a
    /// spoke.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Edge::new(0, 0, Side::E).side(), Side::W);
    /// ```
    pub const fn side(self) -> Side {
        self.side
    }

    /// The hexes on its two sides, on the board or not. A spoke has its hex on both.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Edge::new(0, 0, Side::W).hexes(), [Hex::new(0, 0), Hex::new(-1, 0)]);
    /// ```
    pub const fn hexes(self) -> [Hex; 2] {
        [self.hex, self.hex.neighbor(self.side)]
    }

    /// Its two ends.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert!(Edge::new(0, 0, Side::NE).corners().contains(&Corner::new(0, 0, Point::N)));
    /// ```
    #[inline]
    pub const fn corners(self) -> [Corner; 2] {
        let (q, r) = (self.hex.q(), self.hex.r());
        if let Some(point) = self.side.spoke_end() {
            return [Corner::new(q, r, Point::C), Corner::new(q, r, point)];
        }
        match self.side {
            Side::NE => [Corner::new(q, r, Point::N), Corner::new(q, r, Point::NE)],
            Side::NW => [Corner::new(q, r, Point::N), Corner::new(q, r, Point::NW)],
            _ => [Corner::new(q, r, Point::NW), Corner::new(q, r, Point::SW)],
        }
    }

    /// Where to draw its middle, in the units of [`Hex::pixel`].
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Edge::new(0, 0, Side::NE).pixel().1, -0.75);
    /// ```
    pub fn pixel(self) -> (f64, f64) {
        let [(x1, y1), (x2, y2)] = self.corners().map(Corner::pixel);
        ((x1 + x2) / 2.0, (y1 + y2) / 2.0)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{},{})", self.hex.q(), self.hex.r(), self.side)
    }
}
