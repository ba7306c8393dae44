//! Coordinates on a grid of pointy-top hexes, and sets of places.

mod corner;
mod edge;
mod hex;
mod place;
mod set;
mod width;

pub use corner::{Corner, Point};
pub use edge::{Edge, Side};
pub use hex::Hex;
pub use place::Place;
pub(crate) use set::{CornerId, CornerSet, EdgeId, EdgeSet, HexId, HexSet, Id};
pub(crate) use width::{Narrow, Wide, Width, fits_narrow, ones};
