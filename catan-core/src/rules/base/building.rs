//! Where roads, settlements and cities may go (BASE-66 to BASE-74). The move generator and the
//! checks read the same sets.

use super::{bank, pieces, places};
use crate::rules::prelude::*;

/// The corners to which `seat` is connected (BASE-69).
#[inline]
pub(crate) fn reach<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    (&state.seats[seat].road_ends - &state.blockers(seat)) | &state.buildings_of(seat)
}

/// The corners from which `seat` may lay a road.
#[inline]
fn road_starts<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let mut corners = reach(state, seat);
    hooks::road_starts(state, seat, &mut corners);
    corners
}

#[inline]
fn open_edges_at<W: Width>(state: &State<W>, corners: CornerSet<W>) -> EdgeSet<W> {
    state.topology().edges_at::<W>(corners) - &state.closed_edges
}

/// The open edges that `seat` reaches, leaving aside what a module holds up for a time.
pub(super) fn edges_in_reach<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    open_edges_at(state, reach(state, seat))
}

/// Whether `seat` has a piece and a place for it, leaving aside what a module holds up for a time.
pub(crate) fn has_room<W: Width>(state: &State<W>, seat: Seat) -> bool {
    let owner = &state.seats[seat];
    !city_sites(state, seat).is_empty()
        || owner.supply.settlements > 0 && !(&owner.road_ends - &state.closed_corners).is_empty()
        || owner.supply.roads > 0 && !edges_in_reach(state, seat).is_empty()
}

/// Where `seat` may put a road, cost aside.
#[inline]
pub(crate) fn road_sites<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    if state.seats[seat].supply.roads == 0 {
        return EdgeSet::<W>::new();
    }
    let edges = open_edges_at(state, road_starts(state, seat));
    match hooks::edges_closed_to(state, seat) {
        Some(closed) => edges - &closed,
        None => edges,
    }
}

/// Lists an action for each of the [`road_sites`] of a neutral color. A search needs only a part of
/// them.
#[inline]
pub(crate) fn list_road_sites<W: Width>(
    state: &State<W>,
    seat: Seat,
    action: impl Fn(Edge) -> Action,
    out: &mut impl Sink,
) {
    if state.seats[seat].supply.roads != 0 && out.room() > 0 {
        list::edges_at(state, road_starts(state, seat), &state.closed_edges, action, out);
    }
}

/// Where `seat` may put a settlement, cost aside (BASE-71, BASE-72).
#[inline]
pub(crate) fn settlement_sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    if state.seats[seat].supply.settlements == 0 {
        return CornerSet::<W>::new();
    }
    let mut corners = state.seats[seat].road_ends.clone();
    hooks::settlement_reach(state, seat, &mut corners);
    if W::MODULAR {
        corners -= &state.occupied;
    }
    corners - &state.closed_corners
}

/// Where `seat` may put a city, cost aside (BASE-73).
#[inline]
pub(crate) fn city_sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    let has_piece = state.seats[seat].supply.cities > 0;
    let mut corners = if has_piece { state.settlements_of(seat) } else { CornerSet::<W>::new() };
    hooks::city_sites(state, seat, &mut corners);
    corners
}

#[inline]
pub(crate) fn list<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    if bank::can_afford(state, seat, Purchase::City) {
        for corner in city_sites(state, seat) {
            out.add(Action::BuildCity { corner: state.topology().corner(corner) });
        }
    }
    if bank::can_afford(state, seat, Purchase::Settlement) {
        list_settlements(state, settlement_sites(state, seat), out);
    }
    if bank::can_afford(state, seat, Purchase::Road) {
        list_roads(state, road_sites(state, seat), out);
    }
}

#[inline]
pub(crate) fn list_settlements<W: Width>(
    state: &State<W>,
    sites: CornerSet<W>,
    out: &mut impl Sink,
) {
    for corner in sites {
        out.add(Action::BuildSettlement { corner: state.topology().corner(corner) });
    }
}

#[inline]
pub(crate) fn list_roads<W: Width>(state: &State<W>, sites: EdgeSet<W>, out: &mut impl Sink) {
    for edge in sites {
        out.add(Action::BuildRoad { edge: state.topology().edge(edge) });
    }
}

pub(crate) fn buy_road<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    edge: Edge,
    log: &mut Events,
) -> Verdict {
    let edge = check_road(state, seat, edge)?;
    bank::buy(state, seat, Purchase::Road, log)?;
    pieces::put_road(state, seat, edge, log);
    Ok(())
}

pub(crate) fn free_road<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    edge: Edge,
    log: &mut Events,
) -> Verdict {
    let edge = check_road(state, seat, edge)?;
    pieces::put_road(state, seat, edge, log);
    Ok(())
}

pub(crate) fn buy_settlement<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let id = open_corner(state, corner)?;
    require!(
        state.seats[seat].supply.settlements > 0,
        NoPieceLeft { seat, piece: Piece::Settlement }
    );
    require!(
        settlement_sites(state, seat).contains(id),
        NotConnected { seat, place: corner.into() }
    );
    bank::buy(state, seat, Purchase::Settlement, log)?;
    pieces::put_settlement(state, seat, id, log);
    Ok(())
}

pub(crate) fn buy_city<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let id = check_city(state, seat, corner)?;
    bank::buy(state, seat, Purchase::City, log)?;
    pieces::put_city(state, seat, id, log);
    Ok(())
}

pub(crate) fn check_city<W: Width>(
    state: &State<W>,
    seat: Seat,
    corner: Corner,
) -> Verdict<CornerId> {
    let id = places::corner_id(state, corner)?;
    if city_sites(state, seat).contains(id) {
        return Ok(id);
    }
    require!(state.seats[seat].supply.cities > 0, NoPieceLeft { seat, piece: Piece::City });
    Err(IllegalAction::NoSettlementThere { seat, corner })
}

fn check_road<W: Width>(state: &State<W>, seat: Seat, edge: Edge) -> Verdict<EdgeId> {
    let id = open_edge(state, edge)?;
    require!(state.seats[seat].supply.roads > 0, NoPieceLeft { seat, piece: Piece::Road });
    let is_closed = hooks::edges_closed_to(state, seat).is_some_and(|edges| edges.contains(id));
    require!(!is_closed, Closed { place: edge.into() });
    let (ends, starts) = (state.topology().ends(id), road_starts(state, seat));
    if starts.contains(ends[0]) || starts.contains(ends[1]) {
        return Ok(id);
    }
    let blocked = state.blockers(seat) & &state.seats[seat].road_ends;
    Err(match ends.into_iter().find(|&end| blocked.contains(end)) {
        Some(end) => IllegalAction::RoadBlocked { edge, corner: state.topology().corner(end) },
        None => IllegalAction::NotConnected { seat, place: edge.into() },
    })
}

/// The edge, if anybody could put a road on it.
#[inline]
pub(crate) fn open_edge<W: Width>(state: &State<W>, edge: Edge) -> Verdict<EdgeId> {
    let (id, place) = (places::edge_id(state, edge)?, edge.into());
    if state.closed_edges.contains(id) {
        require!(state.road_owner(id).is_none(), Occupied { place });
        return Err(IllegalAction::Closed { place });
    }
    Ok(id)
}

/// The corner, if anybody could put a settlement on it.
#[inline]
pub(crate) fn open_corner<W: Width>(state: &State<W>, corner: Corner) -> Verdict<CornerId> {
    let (id, place) = (places::corner_id(state, corner)?, corner.into());
    if state.closed_corners.contains(id) || W::MODULAR && state.occupied.contains(id) {
        require!(!state.occupied.contains(id), Occupied { place });
        let topology = state.topology();
        return Err(match topology.neighbors(id).find(|&other| state.weight(other) > 0) {
            Some(other) => IllegalAction::TooClose { corner, neighbor: topology.corner(other) },
            None => IllegalAction::Closed { place },
        });
    }
    Ok(id)
}
