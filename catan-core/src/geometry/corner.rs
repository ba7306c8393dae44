use core::fmt;

use super::{Edge, Hex, Side};
use crate::wire::names;

names! {
    /// One of the six corners of a hex.
    ///
    /// ```
    /// assert_eq!("sw".parse(), Ok(catan_core::Point::SW));
    /// ```
    pub enum Point: u8 as "point" {
        /// The top.
        N = 0 "N",
        /// The bottom.
        S = 1 "S",
        /// The upper right.
        NE = 2 "NE",
        /// The lower right.
        SE = 3 "SE",
        /// The lower left.
        SW = 4 "SW",
        /// The upper left.
        NW = 5 "NW",
        /// The center, which is a corner only as the plaza of a trade hex.
        C = 6 "C",
    }
}

/// A corner, where buildings stand. Each is the top or the bottom of exactly one hex, and goes by
/// that name: `[q, r, "N"]` or `[q, r, "S"]` in JSON. Its other names are accepted on input.
///
/// ```
/// # use catan_core::{Corner, Point};
/// assert_eq!(Corner::new(0, 0, Point::NE), Corner::new(1, -1, Point::S));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner {
    hex: Hex,
    point: Point,
}

impl Corner {
    /// The corner at `point` of the hex `(q, r)`.
    ///
    /// ```
    /// # use catan_core::{Corner, Point};
    /// assert_eq!(Corner::new(0, 0, Point::SE).to_string(), "(0,1,N)");
    /// ```
    #[inline]
    pub const fn new(q: i8, r: i8, point: Point) -> Self {
        let hex = Hex::new(q, r);
        let (hex, point) = match point {
            Point::N | Point::S | Point::C => (hex, point),
            Point::NE => (hex.neighbor(Side::NE), Point::S),
            Point::SE => (hex.neighbor(Side::SE), Point::N),
            Point::SW => (hex.neighbor(Side::SW), Point::N),
            Point::NW => (hex.neighbor(Side::NW), Point::S),
        };
        Self { hex, point }
    }

    /// The hex that names this corner. It may lie off the board.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Corner::new(0, 0, Point::SE).hex(), Hex::new(0, 1));
    /// ```
    pub const fn hex(self) -> Hex {
        self.hex
    }

    /// Which corner of [`hex`](Self::hex) this is: [`Point::N`] or [`Point::S`], or for a plaza
    /// [`Point::C`].
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Corner::new(0, 0, Point::SE).point(), Point::N);
    /// ```
    pub const fn point(self) -> Point {
        self.point
    }

    /// The hexes that meet here, on the board or not.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert!(Corner::new(0, 0, Point::N).hexes().any(|hex| hex == Hex::new(1, -1)));
    /// ```
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        let hex = self.hex;
        let hexes = match self.point {
            Point::N => [hex.neighbor(Side::NW), hex.neighbor(Side::NE), hex],
            _ => [hex, hex.neighbor(Side::SW), hex.neighbor(Side::SE)],
        };
        hexes.into_iter().take(if self.point == Point::C { 1 } else { 3 })
    }

    /// The edges that end here, on the board or not. Spokes are listed only for their plaza.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert!(Corner::new(0, 0, Point::N).edges().any(|edge| edge == Edge::new(1, -1, Side::W)));
    /// ```
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        let edge = |q, r, side| {
            let hex = self.hex.plus(q, r);
            Edge::new(hex.q(), hex.r(), side)
        };
        let (sides, spokes) = match self.point {
            Point::N => {
                (Some([edge(1, -1, Side::W), edge(0, 0, Side::NE), edge(0, 0, Side::NW)]), None)
            }
            Point::C => (None, Some(Side::SPOKES.map(|side| edge(0, 0, side)))),
            _ => (Some([edge(-1, 1, Side::NE), edge(0, 1, Side::NW), edge(0, 1, Side::W)]), None),
        };
        sides.into_iter().flatten().chain(spokes.into_iter().flatten())
    }

    /// The corners one edge away, on the board or not.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert!(Corner::new(0, 0, Point::N).neighbors().all(|other| other.point() == Point::S));
    /// ```
    pub fn neighbors(self) -> impl Iterator<Item = Corner> {
        self.edges().flat_map(Edge::corners).filter(move |&corner| corner != self)
    }

    /// Where to draw it, in the units of [`Hex::pixel`].
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Corner::new(0, 0, Point::N).pixel(), (0.0, -1.0));
    /// ```
    pub fn pixel(self) -> (f64, f64) {
        let (x, y) = self.hex.pixel();
        match self.point {
            Point::N => (x, y - 1.0),
            Point::C => (x, y),
            _ => (x, y + 1.0),
        }
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{},{})", self.hex.q(), self.hex.r(), self.point)
    }
}
