//! Building and moving ships (SEA-8 to SEA-24).

use super::{sea, wonders};
use crate::rules::{
    base::{bank, building, longest_road},
    modules::common,
    prelude::*,
};

/// SEA-8.
pub(super) const SHIPS: u8 = 15;

/// SEA-114: the ships in the supply of `seat`.
#[inline]
pub(crate) fn supply<W: Width>(state: &State<W>, seat: Seat) -> i32 {
    let all = state.rules.plan.chart.components.ships.unwrap_or(SHIPS);
    i32::from(all)
        - state.modules.sea.ships[seat].len() as i32
        - i32::from(wonders::has_claimed(state, seat))
}

/// SEA-12, SEA-17: the sides of the pirate's hex.
#[inline]
fn blockade<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let mut sides = EdgeSet::<W>::new();
    if let Some(hex) = state.modules.sea.pirate {
        sides.extend(state.topology().sides_of(hex));
    }
    sides
}

/// The edges that could take a ship now, if one were connected.
#[inline]
fn free_water<W: Width>(state: &State<W>) -> EdgeSet<W> {
    &state.modules.sea.open_water - &blockade(state)
}

/// SEA-10 to SEA-12: the free edges that ships with these `ends`, or buildings, connect to.
#[inline]
fn connected<W: Width>(state: &State<W>, seat: Seat, ends: &CornerSet<W>) -> EdgeSet<W> {
    let starts = (ends - &state.blockers(seat)) | &state.buildings_of(seat);
    state.topology().edges_at::<W>(starts) & &free_water(state)
}

/// Where `seat` may put a ship, cost aside.
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    if supply(state, seat) <= 0 {
        return EdgeSet::<W>::new();
    }
    let sea = &state.modules.sea;
    let mut edges = connected(state, seat, &sea.ship_ends[seat]);
    hooks::ship_sites(state, seat, &sea.ships[seat], &mut edges);
    edges
}

pub(super) fn list_sites<W: Width>(state: &State<W>, sites: EdgeSet<W>, out: &mut impl Sink) {
    common::list_edges(state, sites, |edge| Action::BuildShip { edge }, out);
}

/// Of `edges`, those that the other modules let the ship on `edge` move to.
#[inline]
fn permitted<W: Width>(
    state: &State<W>,
    seat: Seat,
    edge: EdgeId,
    mut edges: EdgeSet<W>,
) -> EdgeSet<W> {
    hooks::ship_sites(
        state,
        seat,
        &state.modules.sea.ships[seat].clone().without(edge),
        &mut edges,
    );
    hooks::ship_moves(state, seat, edge, &mut edges);
    edges
}

/// SEA-23.
pub(super) fn destinations<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId) -> EdgeSet<W> {
    permitted(state, seat, edge, connected(state, seat, &ends_without(state, seat, edge)))
}

#[inline]
fn ends_without<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId) -> CornerSet<W> {
    let (sea, topology) = (&state.modules.sea, state.topology());
    let (rest, mut ends) = (sea.ships[seat].clone().without(edge), sea.ship_ends[seat].clone());
    for end in topology.ends(edge) {
        ends.set(end, topology.spokes::<W>(end).meets(&rest));
    }
    ends
}

/// SEA-18 to SEA-22, SEA-126: those `among` the ships of `seat` that are not tied down.
#[inline]
fn open<W: Width>(state: &State<W>, seat: Seat, among: EdgeSet<W>) -> EdgeSet<W> {
    let (sea, topology) = (&state.modules.sea, state.topology());
    let mut anchors = state.buildings_of(seat);
    hooks::anchors(state, seat, &mut anchors);
    let mut open = common::loose_edges::<W>(topology, &sea.ships[seat], &anchors) & &among;
    if sea.rings.contains(seat) && open != among {
        open |= &common::open_on_rings::<W>(topology, &sea.ships[seat], &anchors, &among);
    }
    // A piece that is no building needs a road or a ship at its corner.
    for corner in (&state.seats[seat].posts - &state.buildings()) - &state.seats[seat].road_ends {
        let lifelines = topology.spokes::<W>(corner) & &sea.ships[seat];
        if lifelines.len() == 1 {
            open -= &lifelines;
        }
    }
    open
}

/// SEA-15 to SEA-17: the ships that the seat on turn may lift.
#[inline]
pub(super) fn movable<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let (seat, sea) = (state.turn.seat, &state.modules.sea);
    if sea.has_moved || !state.turn.rights.maneuver || sea.ships[seat].is_empty() {
        return EdgeSet::<W>::new();
    }
    open(state, seat, (&sea.ships[seat] - &sea.new_ships) - &blockade(state))
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (seat, topology) = (state.turn.seat, state.topology());
    if bank::can_afford(state, seat, Purchase::Ship) {
        list_sites(state, sites(state, seat), out);
    }
    let movable = movable(state);
    if !movable.is_empty() {
        // Lifting a ship takes away no site but those at its own ends, so the rest are tried first.
        let sites = connected(state, seat, &state.modules.sea.ship_ends[seat]);
        let can_go = |edge| {
            let [one, other] = topology.ends(edge).map(|end| topology.spokes::<W>(end));
            let elsewhere = (&sites - &one) - &other;
            !permitted(state, seat, edge, elsewhere).is_empty()
                || !destinations(state, seat, edge).is_empty()
        };
        common::list_edges(
            state,
            movable.filter(can_go),
            |edge| Action::MoveShip { edge, to: None },
            out,
        );
    }
}

/// Why a ship cannot go on `edge`, which is not among its sites.
#[cold]
pub(super) fn why_not<W: Width>(state: &State<W>, seat: Seat, edge: Edge) -> IllegalAction {
    let place = edge.into();
    let Some(id) = state.topology().edge_id(edge) else { return IllegalAction::OffBoard { place } };
    let stopped = state.blockers(seat) & &state.modules.sea.ship_ends[seat];
    if !sea::waterways(state).contains(id) {
        IllegalAction::NeedsWater { edge }
    } else if !state.modules.sea.open_water.contains(id) {
        IllegalAction::Occupied { place }
    } else if blockade(state).contains(id) {
        IllegalAction::PirateBlocks { edge }
    } else if let Some(end) =
        state.topology().ends(id).into_iter().find(|&end| stopped.contains(end))
    {
        IllegalAction::RoadBlocked { edge, corner: state.topology().corner(end) }
    } else {
        IllegalAction::ShipNotConnected { seat, edge }
    }
}

pub(super) fn buy<W: Width>(state: &mut State<W>, edge: Edge, log: &mut Events) -> Verdict {
    let (seat, id) = (state.turn.seat, building::edge_id(state, edge)?);
    require!(supply(state, seat) > 0, NoPieceLeft { seat, piece: Piece::Ship });
    if !sites(state, seat).contains(id) {
        return Err(why_not(state, seat, edge));
    }
    bank::buy(state, seat, Purchase::Ship, log)?;
    put(state, seat, id, log);
    Ok(())
}

pub(super) fn begin_move<W: Width>(state: &mut State<W>, edge: Edge) -> Verdict {
    let (seat, id, sea) = (state.turn.seat, building::edge_id(state, edge)?, &state.modules.sea);
    let (action, piece, place) = (ActionKind::MoveShip, Piece::Ship, edge.into());
    require!(state.turn.rights.maneuver, NotInThisPart { action });
    require!(sea.ships[seat].contains(id), NoSuchPiece { seat, piece, place });
    require!(!sea.has_moved, OncePerTurn { action });
    require!(!sea.new_ships.contains(id), ShipTooNew { edge });
    require!(!blockade(state).contains(id), PirateBlocks { edge });
    require!(!open(state, seat, EdgeSet::<W>::new().with(id)).is_empty(), ShipNotOpen { edge });
    require!(!destinations(state, seat, id).is_empty(), NowhereToGo { piece, place });
    state.agenda.ask(seat, Question::MoveShip { edge });
    Ok(())
}

fn launch<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId) {
    let (sea, topology) = (&mut state.modules.sea, &state.rules.topology);
    let ends = topology.ends(edge);
    sea.ships[seat].insert(edge);
    if ends.iter().all(|&end| sea.ship_ends[seat].contains(end))
        && common::has_ring::<W>(topology, &sea.ships[seat])
    {
        sea.rings = sea.rings.with(seat);
    }
    sea.ship_ends[seat].extend(ends);
    sea.open_water.remove(edge);
    state.closed_edges.insert(edge);
}

pub(crate) fn put<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    launch(state, seat, edge);
    state.modules.sea.new_ships.insert(edge);
    let place = state.topology().edge(edge).into();
    log.push(Event::Built { seat, piece: Piece::Ship, place });
    longest_road::extend(state, seat, edge, log);
    hooks::built(state, seat, Piece::Ship, place, log);
    hooks::ship_arrived(state, seat, edge, None, log);
}

/// Takes a ship off the board. The caller then has everything recounted.
pub(crate) fn sink<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId) {
    state.modules.sea.ships[seat].remove(edge);
    state.modules.sea.new_ships.remove(edge);
}

/// SEA-23, SEA-30.
pub(super) fn sail<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    from: EdgeId,
    to: EdgeId,
    log: &mut Events,
) {
    let (ends, before) = (ends_without(state, seat, from), longest_road::network(state, seat));
    let (sea, topology) = (&mut state.modules.sea, &state.rules.topology);
    sea.ships[seat].remove(from);
    (sea.ship_ends[seat], sea.has_moved) = (ends, true);
    if sea.rings.contains(seat) && !common::has_ring::<W>(topology, &sea.ships[seat]) {
        sea.rings = sea.rings.without(seat);
    }
    sea.open_water.insert(from);
    let is_ashore = topology.beside(from).any(|hex| state.layout.land().contains(hex));
    state.closed_edges.set(from, !is_ashore || hooks::bars_road(state, from));
    launch(state, seat, to);

    let [old, new] = [from, to].map(|edge| Some(state.topology().edge(edge)));
    common::tell_move(seat, Piece::Ship, old, new, log);
    longest_road::relocate(state, seat, before, [from, to], log);
    hooks::ship_arrived(state, seat, to, Some(from), log);
}
