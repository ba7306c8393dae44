use core::fmt;

use super::{Corner, Edge, Point, Side};

/// A hex, in axial coordinates: `q` grows to the east and `r` to the south-east. Hexes sort by
/// row, then from west to east. In JSON it is `[q, r]`.
///
/// ```
/// # use catan_core::Hex;
/// let hex = Hex::new(1, -2);
/// assert_eq!((hex.q(), hex.r()), (1, -2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    r: i8,
    q: i8,
}

impl Hex {
    /// The hex at `(q, r)`.
    ///
    /// ```
    /// assert_eq!(catan_core::Hex::new(0, 1).to_string(), "(0,1)");
    /// ```
    pub const fn new(q: i8, r: i8) -> Self {
        Self { r, q }
    }

    /// The place in the row, growing to the east.
    ///
    /// ```
    /// assert_eq!(catan_core::Hex::new(2, -1).q(), 2);
    /// ```
    pub const fn q(self) -> i8 {
        self.q
    }

    /// The row, growing to the south.
    ///
    /// ```
    /// assert_eq!(catan_core::Hex::new(2, -1).r(), -1);
    /// ```
    pub const fn r(self) -> i8 {
        self.r
    }

    /// The hex across `side`. Across a spoke lies the same hex.
    ///
    /// ```
    /// # use catan_core::{Hex, Side};
    /// assert_eq!(Hex::new(0, 0).neighbor(Side::NE), Hex::new(1, -1));
    /// ```
    #[must_use]
    pub const fn neighbor(self, side: Side) -> Self {
        match side {
            Side::NE => self.plus(1, -1),
            Side::E => self.plus(1, 0),
            Side::SE => self.plus(0, 1),
            Side::SW => self.plus(-1, 1),
            Side::W => self.plus(-1, 0),
            Side::NW => self.plus(0, -1),
            _ => self,
        }
    }

    /// The six neighbors, clockwise from the north-east.
    ///
    /// ```
    /// # use catan_core::Hex;
    /// assert_eq!(Hex::new(0, 0).neighbors()[1], Hex::new(1, 0));
    /// ```
    pub fn neighbors(self) -> [Hex; 6] {
        Side::CLOCKWISE.map(|side| self.neighbor(side))
    }

    /// The six corners, clockwise from the top.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Hex::new(0, 0).corners()[3], Corner::new(0, 0, Point::S));
    /// ```
    #[inline]
    pub fn corners(self) -> [Corner; 6] {
        let at = |point| Corner::new(self.q, self.r, point);
        [at(Point::N), at(Point::NE), at(Point::SE), at(Point::S), at(Point::SW), at(Point::NW)]
    }

    /// The six edges, clockwise from the north-east.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Hex::new(0, 0).edges()[1], Edge::new(1, 0, Side::W));
    /// ```
    #[inline]
    pub fn edges(self) -> [Edge; 6] {
        let at = |side| Edge::new(self.q, self.r, side);
        [at(Side::NE), at(Side::E), at(Side::SE), at(Side::SW), at(Side::W), at(Side::NW)]
    }

    /// Where to draw the center, as `(x, y)` with `y` growing downward. An edge is 1 long.
    ///
    /// ```
    /// assert_eq!(catan_core::Hex::new(-1, 2).pixel(), (0.0, 3.0));
    /// ```
    pub fn pixel(self) -> (f64, f64) {
        const SQRT_3: f64 = 1.732_050_807_568_877_2;
        let (q, r) = (f64::from(self.q), f64::from(self.r));
        (SQRT_3 * (q + r / 2.0), 1.5 * r)
    }

    /// Wraps at the ends of `i8`, which lie far off any board.
    pub(crate) const fn plus(self, q: i8, r: i8) -> Self {
        Self::new(self.q.wrapping_add(q), self.r.wrapping_add(r))
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.q, self.r)
    }
}
