//! The scenarios in which only some of the land may be settled.

use crate::{Error, error::invalid, rules::prelude::*};

/// Settlements go only where there is a number (SEA-79, SEA-86).
pub(super) fn close_unnumbered<W: Width>(state: &mut State<W>) {
    let (topology, numbered) = (&state.rules.topology, state.layout.with_numbers());
    state.closed_corners |=
        &(topology.corners_on::<W>(state.layout.land()) - &topology.corners_on::<W>(&numbered));
}

/// Refuses a building off the `open` corners.
pub(super) fn check_buildings<W: Width>(
    state: &State<W>,
    seat: Seat,
    open: &CornerSet<W>,
) -> Result<(), Error> {
    let Some(corner) = (state.buildings_of(seat) - open).first() else { return Ok(()) };
    Err(invalid!("{seat} cannot have built on {}", state.topology().corner(corner)))
}

/// Refuses a building that touches no hex with a number (SEA-79, SEA-86).
pub(super) fn check_numbered<W: Width>(state: &State<W>) -> Result<(), Error> {
    let open = state.topology().corners_on::<W>(&state.layout.with_numbers());
    state.rules.owners.into_iter().try_for_each(|seat| check_buildings(state, seat, &open))
}
