//! Building and moving ships (SEA-8 to SEA-24).

use super::state::waterways;
use crate::rules::{
    base::{bank, longest_road, places},
    mechanics::open_ends,
    prelude::*,
};

/// The ships of one color (SEA-8).
pub(super) const SHIPS: u8 = 15;

/// The ships in the supply of `seat` (SEA-114).
#[inline]
pub(crate) fn supply<W: Width>(state: &State<W>, seat: Seat) -> i32 {
    let all = state.rules.plan.map_rules.components.ships.unwrap_or(SHIPS);
    i32::from(all)
        - i32::from(state.modules.sea.routes[seat].count)
        - i32::from(hooks::ships_set_aside(state, seat).unwrap_or(0))
}

/// The ships of `seat` that are on the board, but for one that is `lifted`.
pub(crate) fn besides<W: Width>(
    state: &State<W>,
    seat: Seat,
    lifted: Option<EdgeId>,
) -> EdgeSet<W> {
    &state.modules.sea.ships[seat] - &lifted.into_iter().collect()
}

/// The edges that could take a ship now, if one were connected.
#[inline]
fn free_water<W: Width>(state: &State<W>) -> EdgeSet<W> {
    &state.modules.sea.open_water - &state.modules.sea.pirate_sides
}

/// The free edges to which `seat` is connected for a ship, without one that is `lifted` (SEA-10 to
/// SEA-12).
#[inline(always)]
fn connected<W: Width>(state: &State<W>, seat: Seat, lifted: Option<EdgeId>) -> EdgeSet<W> {
    let (routes, topology) = (&state.modules.sea.routes[seat], state.topology());
    let (mut reach, blocked) = (routes.reach.clone(), state.blockers(seat) & &routes.ends);
    if !blocked.is_empty() {
        blocked.into_iter().for_each(|corner| reach.remove_if(topology, corner, true));
    }
    if let Some(edge) = lifted {
        // A tip with a building stays connected, and one with another's piece never was.
        let free_tips = (&routes.tips - &state.buildings()) - &state.blockers(seat);
        for end in topology.ends(edge) {
            reach.remove_if(topology, end, free_tips.contains(end));
        }
    }
    let mut edges = reach.edges & &free_water(state);
    if state.rules.params.sea.has_ship_limits {
        hooks::limit_ships(state, seat, lifted, &mut edges);
    }
    edges
}

/// Where `seat` may put a ship, cost aside.
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    if supply(state, seat) > 0 { connected(state, seat, None) } else { EdgeSet::<W>::new() }
}

/// Where the ship of `seat` on `edge` may move (SEA-23).
#[inline(never)]
pub(super) fn destinations<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId) -> EdgeSet<W> {
    connected(state, seat, Some(edge))
}

/// Whether every ship of `seat` is sure to have a destination. A ship that is lifted takes away only
/// the edges at its free tips, and those are at most four.
#[inline]
fn has_room_for_all<W: Width>(state: &State<W>, seat: Seat) -> bool {
    if state.rules.params.sea.has_ship_limits {
        return false;
    }
    let edges = connected(state, seat, None);
    !(&edges - &state.modules.sea.routes[seat].at_free_tips).is_empty() || edges.has_more_than(4)
}

pub(crate) fn list_sites<W: Width>(state: &State<W>, sites: EdgeSet<W>, out: &mut impl Sink) {
    list::edges(state, sites, |edge| Action::BuildShip { edge }, out);
}

/// The ships of `seat` that are not tied down (SEA-18 to SEA-22, SEA-126).
#[inline]
fn open<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    let routes = &state.modules.sea.routes[seat];
    let mut closers = CornerSet::<W>::new();
    hooks::route_closers(state, seat, &mut closers);
    if closers.meets(&routes.ends) {
        return open_despite(state, seat, closers | &state.buildings_of(seat));
    }
    (&routes.at_free_tips & &state.modules.sea.ships[seat]) | &routes.open_on_rings
}

/// The same where more than buildings close the routes.
#[inline(never)]
fn open_despite<W: Width>(state: &State<W>, seat: Seat, closers: CornerSet<W>) -> EdgeSet<W> {
    let (sea, topology, owner) = (&state.modules.sea, state.topology(), &state.seats[seat]);
    let (ships, routes) = (&sea.ships[seat], &sea.routes[seat]);
    let mut open = open_ends::loose_edges::<W>(topology, ships, &routes.tips, &closers);
    // One more closer never opens a ship.
    if !routes.open_on_rings.is_empty() {
        open |= &open_ends::open_on_rings::<W>(topology, ships, &closers, &routes.open_on_rings);
    }
    // A piece that is no building needs a road or a ship at its corner.
    let on_one_ship =
        ((&owner.corner_pieces - &state.buildings()) - &owner.road_ends) & &routes.tips;
    open - &topology.edges_at::<W>(on_one_ship)
}

/// The ships that the seat on turn may lift (SEA-15 to SEA-17).
#[inline]
pub(super) fn movable<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let (seat, sea) = (state.turn.seat, &state.modules.sea);
    if sea.has_moved || !state.turn.rights.maneuver {
        return EdgeSet::<W>::new();
    }
    (open(state, seat) - &sea.new_ships) - &state.modules.sea.pirate_sides
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let seat = state.turn.seat;
    if bank::can_afford(state, seat, Purchase::Ship) {
        list_sites(state, sites(state, seat), out);
    }
    let mut ships = movable(state);
    if ships.is_empty() {
        return;
    }
    if !has_room_for_all(state, seat) {
        ships = ships.filter(|edge| !destinations(state, seat, edge).is_empty());
    }
    list::edges(state, ships, |edge| Action::MoveShip { edge, to: None }, out);
}

pub(super) fn add_options<W: Width>(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
    let (sea, edge) = (&state.modules.sea, |id| state.topology().edge(id));
    match out.kind {
        ActionKind::BuildShip => out.add_at(Button::buying(state, seat, Purchase::Ship), || {
            require!(supply(state, seat) > 0, NoPieceLeft { seat, piece: Piece::Ship });
            let by_the_pirate =
                || (&sea.routes[seat].reach.edges & &sea.open_water & &sea.pirate_sides).first();
            let site = sites(state, seat).first().or_else(by_the_pirate);
            Ok(site.map(|id| Action::BuildShip { edge: edge(id) }))
        }),
        ActionKind::MoveShip => out.add_at(Button::AFTER_ROLL, || {
            let any = || sea.ships[seat].first().filter(|_| sea.has_moved);
            let ship = movable(state).first().or_else(|| open(state, seat).first()).or_else(any);
            Ok(ship.map(|id| Action::MoveShip { edge: edge(id), to: None }))
        }),
        _ => {}
    }
}

/// Why a ship cannot go on `edge`, which is not among its sites.
#[cold]
pub(super) fn why_not<W: Width>(state: &State<W>, seat: Seat, edge: Edge) -> IllegalAction {
    let place = edge.into();
    let Some(id) = state.topology().edge_id(edge) else { return IllegalAction::OffBoard { place } };
    let stopped = state.blockers(seat) & &state.modules.sea.routes[seat].ends;
    if !waterways(state).contains(id) {
        IllegalAction::NeedsWater { edge }
    } else if !state.modules.sea.open_water.contains(id) {
        IllegalAction::Occupied { place }
    } else if state.modules.sea.pirate_sides.contains(id) {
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
    let (seat, id) = (state.turn.seat, places::edge_id(state, edge)?);
    require!(supply(state, seat) > 0, NoPieceLeft { seat, piece: Piece::Ship });
    if !sites(state, seat).contains(id) {
        return Err(why_not(state, seat, edge));
    }
    bank::buy(state, seat, Purchase::Ship, log)?;
    put(state, seat, id, log);
    Ok(())
}

pub(super) fn begin_move<W: Width>(state: &mut State<W>, edge: Edge) -> Verdict {
    let (seat, id, sea) = (state.turn.seat, places::edge_id(state, edge)?, &state.modules.sea);
    let (action, piece, place) = (ActionKind::MoveShip, Piece::Ship, edge.into());
    require!(state.turn.rights.maneuver, NotInThisPart { action });
    require!(sea.ships[seat].contains(id), NoSuchPiece { seat, piece, place });
    require!(!sea.has_moved, OncePerTurn { action });
    require!(!sea.new_ships.contains(id), ShipTooNew { edge });
    require!(!state.modules.sea.pirate_sides.contains(id), PirateBlocks { edge });
    require!(open(state, seat).contains(id), ShipNotOpen { edge });
    require!(!destinations(state, seat, id).is_empty(), NowhereToGo { piece, place });
    state.agenda.ask(seat, Question::MoveShip { edge });
    Ok(())
}

/// Puts a ship on `edge`, and takes it off the edge that it has `left`. It makes no event.
fn place<W: Width>(state: &mut State<W>, seat: Seat, left: Option<EdgeId>, edge: EdgeId) {
    let buildings = state.buildings_of(seat);
    let (sea, topology) = (&mut state.modules.sea, &state.rules.topology);
    sea.ships[seat].insert(edge);
    sea.open_water.remove(edge);
    state.closed_edges.insert(edge);
    if let Some(left) = left {
        sea.ships[seat].remove(left);
        sea.open_water.insert(left);
    }
    sea.routes[seat].update(topology, &sea.ships[seat], &buildings, left, edge);
    if let Some(left) = left {
        let is_ashore = sea.land_sides.contains(left);
        state.closed_edges.set(left, !is_ashore || hooks::bars_road(state, left));
    }
}

pub(crate) fn put<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    lay(state, seat, edge, None, log);
}

/// A ship that has `left` another edge is moved, not built.
pub(crate) fn lay<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    edge: EdgeId,
    left: Option<EdgeId>,
    log: &mut Events,
) {
    place(state, seat, None, edge);
    state.modules.sea.new_ships.insert(edge);
    let place = state.topology().edge(edge).into();
    log.push(Event::Built { seat, piece: Piece::Ship, place });
    longest_road::extend(state, seat, edge, log);
    if left.is_none() {
        hooks::built(state, seat, Piece::Ship, place, log);
    }
    hooks::arrived(state, seat, Piece::Ship, edge, left, log);
}

/// Takes a ship off the board. The caller then has everything recounted.
pub(crate) fn remove<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId) {
    state.modules.sea.ships[seat].remove(edge);
    state.modules.sea.new_ships.remove(edge);
}

/// Moves a ship, and counts the route only once it has arrived (SEA-23, SEA-30).
pub(super) fn relocate<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    from: EdgeId,
    to: EdgeId,
    log: &mut Events,
) {
    state.modules.sea.has_moved = true;
    place(state, seat, Some(from), to);
    let [old, new] = [from, to].map(|edge| Some(state.topology().edge(edge)));
    tell::moved(seat, Piece::Ship, old, new, log);
    longest_road::relocate(state, seat, [from, to], log);
    hooks::arrived(state, seat, Piece::Ship, to, Some(from), log);
}
