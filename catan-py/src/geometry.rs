//! `catan.geometry`: places on the endless grid, whatever the board.

use catan_core::{Corner, Edge, Hex, Place};
use pyo3::prelude::*;

use crate::{
    error::{INVALID_VALUE, invalid},
    input::{Arg, read},
    output::{Answer, ToPy},
};

/// The name that the engine uses for a corner, given any of its three.
#[pyfunction]
pub fn corner(py: Python<'_>, corner: Arg) -> Answer {
    read::<Corner>(corner, "corner").to_py(py)
}

/// The name that the engine uses for an edge, given either of its two.
#[pyfunction]
pub fn edge(py: Python<'_>, edge: Arg) -> Answer {
    read::<Edge>(edge, "edge").to_py(py)
}

/// The hex across one side of a hex.
#[pyfunction]
pub fn neighbor(py: Python<'_>, hex: Arg, side: Arg) -> Answer {
    read::<Hex>(hex, "hex")?.neighbor(read(side, "side")?).to_py(py)
}

/// The six hexes around a hex, clockwise from the north-east, or the three corners next to a
/// corner.
#[pyfunction]
pub fn neighbors(py: Python<'_>, place: Arg) -> Answer {
    match read(place, "place")? {
        Place::Hex(hex) => hex.neighbors().to_vec().to_py(py),
        Place::Corner(corner) => Vec::from_iter(corner.neighbors()).to_py(py),
        other => Err(wrong_place("a hex or a corner", other)),
    }
}

/// The three hexes that meet at a corner, or the two beside an edge.
#[pyfunction]
pub fn hexes(py: Python<'_>, place: Arg) -> Answer {
    match read(place, "place")? {
        Place::Corner(corner) => Vec::from_iter(corner.hexes()).to_py(py),
        Place::Edge(edge) => edge.hexes().to_vec().to_py(py),
        other => Err(wrong_place("a corner or an edge", other)),
    }
}

/// The six corners of a hex, clockwise from the top, or the two ends of an edge.
#[pyfunction]
pub fn corners(py: Python<'_>, place: Arg) -> Answer {
    match read(place, "place")? {
        Place::Hex(hex) => hex.corners().to_vec().to_py(py),
        Place::Edge(edge) => edge.corners().to_vec().to_py(py),
        other => Err(wrong_place("a hex or an edge", other)),
    }
}

/// The six edges of a hex, clockwise from the north-east, or the three that end at a corner.
#[pyfunction]
pub fn edges(py: Python<'_>, place: Arg) -> Answer {
    match read(place, "place")? {
        Place::Hex(hex) => hex.edges().to_vec().to_py(py),
        Place::Corner(corner) => Vec::from_iter(corner.edges()).to_py(py),
        other => Err(wrong_place("a hex or a corner", other)),
    }
}

/// Where to draw the middle of a place, as `(x, y)` with `y` growing downward. An edge is 1 long.
#[pyfunction]
pub fn pixel(place: Arg) -> PyResult<(f64, f64)> {
    read(place, "place").map(Place::pixel)
}

fn wrong_place(wanted: &str, found: Place) -> PyErr {
    invalid(INVALID_VALUE, "place", format_args!("expected {wanted}, found {found}"))
}
