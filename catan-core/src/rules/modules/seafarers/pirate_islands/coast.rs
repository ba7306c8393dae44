//! The 6th edition's ships along the coast of the eastern island. They are no part of a line, and
//! so never become warships (SIX-16).

use super::line;
use crate::{
    error::{Error, ensure},
    rules::{mechanics::sea::ships, prelude::*},
};

fn edges<W: Width>(state: &State<W>) -> EdgeSet<W> {
    state.topology().border::<W>(&state.modules.sea.starting_land)
}

/// Whether a ship may be placed off the line. A starting ship follows its own rule.
#[inline]
pub(super) fn is_open<W: Width>(state: &State<W>) -> bool {
    state.options().is_sixth_edition() && state.turn.phase != Phase::Setup
}

/// Where a new ship may go off the line, or one that is `lifted`. The line's own ships stay in it.
pub(super) fn sites<W: Width>(state: &State<W>, seat: Seat, lifted: Option<EdgeId>) -> EdgeSet<W> {
    let is_of_line = lifted.is_some_and(|edge| line::of(state, seat).any(|ship| ship == edge));
    edges(state).only_if(!is_of_line)
}

/// Whether a ship on `edge` would lengthen the line of `seat`, which it then belongs to.
pub(crate) fn lengthens_line<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId) -> bool {
    line::sites(state, seat, &ships::besides(state, seat, Some(edge))).contains(edge)
}

pub(super) fn check<W: Width>(state: &State<W>, seat: Seat) -> Result<(), Error> {
    let on_coast = edges(state) & &state.modules.sea.ships[seat];
    ensure!(
        (&state.modules.pirate_islands.coastal_ships[seat] - &on_coast).is_empty(),
        "the coastal_ships of {seat} must be among its ships, on the coast of the eastern island"
    );
    Ok(())
}
