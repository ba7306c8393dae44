//! Bridges (RIV-4, RIV-6 to RIV-9).

use crate::rules::{
    base::{bank, longest_road, pieces, places},
    prelude::*,
};

/// Each player's bridges (RIV-7).
pub(super) const BRIDGES: usize = 3;

/// The sites that have nothing on them, and are not closed.
fn free_sites<W: Width>(state: &State<W>) -> EdgeSet<W> {
    (&state.modules.rivers.sites - &hooks::unbuildable_edges(state).unwrap_or_default())
        - &longest_road::taken(state)
}

/// Where `seat` may put a bridge, cost aside (RIV-6, MIX-6). A damaged road leads to none.
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    let (rivers, topology) = (&state.modules.rivers, state.topology());
    if left(state, seat) <= 0 {
        return EdgeSet::<W>::new();
    }
    let ends = topology.ends_of::<W>(&(pieces::intact_roads(state, seat) | &rivers.bridges[seat]));
    let starts = (ends - &state.blockers(seat)) | &state.buildings_of(seat);
    free_sites(state).filter(|site| topology.ends(site).into_iter().any(|end| starts.contains(end)))
}

/// The bridges that `seat` has not built (RIV-7).
#[inline]
pub(super) fn left<W: Width>(state: &State<W>, seat: Seat) -> i32 {
    BRIDGES as i32 - state.modules.rivers.bridges[seat].len() as i32
}

pub(super) fn list<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    list::edges(state, sites(state, seat), |edge| Action::BuildBridge { edge }, out);
}

pub(super) fn buy<W: Width>(state: &mut State<W>, edge: Edge, log: &mut Events) -> Verdict {
    let (seat, id, place) = (state.turn.seat, places::edge_id(state, edge)?, edge.into());
    require!(state.modules.rivers.sites.contains(id), NotABridgeSite { edge });
    require!(!hooks::unbuildable_edges(state).unwrap_or_default().contains(id), Closed { place });
    require!(free_sites(state).contains(id), Occupied { place });
    require!(left(state, seat) > 0, NoPieceLeft { seat, piece: Piece::Bridge });
    require!(sites(state, seat).contains(id), NotConnected { seat, place });
    bank::buy(state, seat, Purchase::Bridge, log)?;
    put(state, seat, id, log);
    Ok(())
}

pub(crate) fn put<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    state.modules.rivers.bridges[seat].insert(edge);
    state.seats[seat].road_ends.extend(state.rules.topology.ends(edge));
    let place = state.topology().edge(edge).into();
    log.push(Event::Built { seat, piece: Piece::Bridge, place });
    longest_road::extend(state, seat, edge, log);
    hooks::built(state, seat, Piece::Bridge, place, log);
    hooks::arrived(state, seat, Piece::Bridge, edge, None, log);
}
