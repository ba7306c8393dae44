//! What hexes, corners and edges have in common: [`Place`], and their JSON forms.

use alloc::vec;
use core::fmt;

use super::{Corner, Edge, Hex, Point};
use crate::{
    Error,
    wire::{Json, Wire, serde_via_wire},
};

/// A hex, a corner or an edge. JSON tells them apart by the third item: none, `"N"`, `"S"` or
/// `"C"`, or a side. Unlike the other enums, this one never gains a variant.
///
/// ```
/// # use catan_core::*;
/// assert_eq!(Place::from(Hex::new(0, 0)), Place::Hex(Hex::new(0, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// A hex.
    Hex(Hex),
    /// A corner.
    Corner(Corner),
    /// An edge.
    Edge(Edge),
}

impl Place {
    /// Where to draw it, in the units of [`Hex::pixel`].
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Place::from(Corner::new(0, 0, Point::S)).pixel(), (0.0, 1.0));
    /// ```
    pub fn pixel(self) -> (f64, f64) {
        match self {
            Self::Hex(hex) => hex.pixel(),
            Self::Corner(corner) => corner.pixel(),
            Self::Edge(edge) => edge.pixel(),
        }
    }
}

macro_rules! places {
    ($($kind:ident)*) => {
        $(impl From<$kind> for Place {
            fn from(place: $kind) -> Self {
                Self::$kind(place)
            }
        }

        impl fmt::Debug for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        })*

        impl fmt::Display for Place {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$kind(place) => fmt::Display::fmt(place, f),)*
                }
            }
        }
    };
}
places!(Hex Corner Edge);

fn read_three<T: Wire>(json: &Json, shape: &str) -> Result<(i8, i8, T), Error> {
    let [q, r, part] = json.list().unwrap_or_default() else { return Err(json.is_not(shape)) };
    Ok((read_coordinate(q)?, read_coordinate(r)?, T::read(part)?))
}

fn read_coordinate(json: &Json) -> Result<i8, Error> {
    i8::read(json).map_err(|_| json.is_not("a coordinate on the board"))
}

fn write_three(hex: Hex, part: impl Wire) -> Json {
    Json::List(vec![hex.q().write(), hex.r().write(), part.write()])
}

impl Wire for Hex {
    fn read(json: &Json) -> Result<Self, Error> {
        let [q, r] = json.list().unwrap_or_default() else {
            return Err(json.is_not("a hex, such as [0, 1]"));
        };
        Ok(Self::new(read_coordinate(q)?, read_coordinate(r)?))
    }

    fn write(&self) -> Json {
        Json::list_of([self.q(), self.r()])
    }
}

impl Wire for Corner {
    fn read(json: &Json) -> Result<Self, Error> {
        let (q, r, point) = read_three(json, r#"a corner, such as [0, 1, "N"]"#)?;
        Ok(Self::new(q, r, point))
    }

    fn write(&self) -> Json {
        write_three(self.hex(), self.point())
    }
}

impl Wire for Edge {
    fn read(json: &Json) -> Result<Self, Error> {
        let (q, r, side) = read_three(json, r#"an edge, such as [0, 1, "NE"]"#)?;
        Ok(Self::new(q, r, side))
    }

    fn write(&self) -> Json {
        write_three(self.hex(), self.side())
    }
}

impl Wire for Place {
    fn read(json: &Json) -> Result<Self, Error> {
        match json.list()?.get(2).map(Point::read) {
            None => Hex::read(json).map(Self::Hex),
            Some(Ok(Point::N | Point::S | Point::C)) => Corner::read(json).map(Self::Corner),
            Some(_) => Edge::read(json).map(Self::Edge),
        }
    }

    fn write(&self) -> Json {
        match self {
            Self::Hex(hex) => hex.write(),
            Self::Corner(corner) => corner.write(),
            Self::Edge(edge) => edge.write(),
        }
    }
}

serde_via_wire!(Hex, Corner, Edge, Place);
