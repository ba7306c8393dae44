//! Coordinates on a grid of pointy-top hexes, and sets of places.

mod bits;
mod corner;
mod edge;
mod hex;
mod place;
mod set;
mod width;

pub(crate) use bits::{Bits, TwoWords, ones};
pub use corner::{Corner, Point};
pub use edge::{Edge, Side};
pub use hex::Hex;
pub use place::Place;
pub(crate) use set::{CornerId, CornerSet, EdgeId, EdgeSet, HexId, HexSet, Id, SegmentId, Set};
pub(crate) use width::{Data, Large, Small, Unbounded, Width, fits_large, fits_small};
