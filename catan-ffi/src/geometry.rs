//! Places, apart from any board.

use catan_core::{Corner, Hex, Place};

use crate::prelude::*;

/// A position for drawing. An edge is 1 long, and the center of the hex (0, 0) is the origin.
#[repr(C)]
pub struct catan_pixel {
    /// Grows to the right.
    pub x: f64,
    /// Grows downward.
    pub y: f64,
}

pub(crate) fn no_such_kind(kind: u32) -> Fault {
    Fault::out_of_range(format_args!("`kind` must be a hex, a corner or an edge, not {kind}"))
}

fn adjacent(place: Place, kind: u32) -> Result<Vec<catan_place>> {
    fn all(places: impl IntoIterator<Item: Flat<C = catan_place>>) -> Vec<catan_place> {
        places.into_iter().map(Flat::flatten).collect()
    }
    Ok(match (place, kind.try_into()) {
        (Place::Hex(hex), Ok(CATAN_PLACE_HEX)) => all(hex.neighbors()),
        (Place::Hex(hex), Ok(CATAN_PLACE_CORNER)) => all(hex.corners()),
        (Place::Hex(hex), Ok(CATAN_PLACE_EDGE)) => all(hex.edges()),
        (Place::Corner(corner), Ok(CATAN_PLACE_HEX)) => all(corner.hexes()),
        (Place::Corner(corner), Ok(CATAN_PLACE_CORNER)) => all(corner.neighbors()),
        (Place::Corner(corner), Ok(CATAN_PLACE_EDGE)) => all(corner.edges()),
        (Place::Edge(edge), Ok(CATAN_PLACE_HEX)) => all(edge.hexes()),
        (Place::Edge(edge), Ok(CATAN_PLACE_CORNER)) => all(edge.corners()),
        (Place::Edge(edge), Ok(CATAN_PLACE_EDGE)) => {
            all(edge.corners().into_iter().flat_map(Corner::edges).filter(|&other| other != edge))
        }
        _ => return Err(no_such_kind(kind)),
    })
}

/// The name by which the library calls a place, so that places can be compared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_place_canonical(
    place: catan_place,
    out: *mut catan_place,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put(out, Place::checked(place, "place")?.flatten())) }
}

/// Lists the places of one CATAN_PLACE_* that are next to `place`, on the board or not. There are
/// at most 6, and around a hex they go clockwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_place_adjacent(
    place: catan_place,
    kind: u32,
    buffer: *mut catan_place,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put_list(buffer, capacity, count, adjacent(Flat::checked(place, "place")?, kind)?)
        })
    }
}

/// The hex across a CATAN_SIDE_* of `hex`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_place_neighbor(
    hex: catan_place,
    side: u32,
    out: *mut catan_place,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || put(out, Hex::checked(hex, "hex")?.neighbor(read_word(side)?).flatten()))
    }
}

/// Where to draw the middle of a place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_place_pixel(
    place: catan_place,
    out: *mut catan_pixel,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let (x, y) = Place::checked(place, "place")?.pixel();
            put(out, catan_pixel { x, y })
        })
    }
}

/// Writes a place for people: "(0,1,N)".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_place_to_text(
    place: catan_place,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put_text(buffer, capacity, length, Place::checked(place, "place")?.to_string())
        })
    }
}
