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
        - state.modules.sea.ships[seat].len() as i32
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

/// The sides of the pirate's hex (SEA-12, SEA-17).
#[inline]
fn blockade<W: Width>(state: &State<W>) -> EdgeSet<W> {
    state.modules.sea.pirate.map(|hex| state.topology().side_set::<W>(hex)).unwrap_or_default()
}

/// The edges that could take a ship now, if one were connected.
#[inline]
fn free_water<W: Width>(state: &State<W>) -> EdgeSet<W> {
    &state.modules.sea.open_water - &blockade(state)
}

/// The corners from which `seat` may lay a ship (SEA-10 to SEA-12).
#[inline]
fn starts<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    (&state.modules.sea.ship_ends[seat] - &state.blockers(seat)) | &state.buildings_of(seat)
}

/// Where `seat` may put a ship, cost aside.
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    if supply(state, seat) <= 0 {
        return EdgeSet::<W>::new();
    }
    let mut edges = state.topology().edges_at::<W>(starts(state, seat)) & &free_water(state);
    if state.rules.params.sea.has_ship_limits {
        hooks::limit_ships(state, seat, None, &mut edges);
    }
    edges
}

pub(crate) fn list_sites<W: Width>(state: &State<W>, sites: EdgeSet<W>, out: &mut impl Sink) {
    list::edges(state, sites, |edge| Action::BuildShip { edge }, out);
}

/// Where the ships of one color may move (SEA-23).
struct Berths<'a, W: Width> {
    state: &'a State<W>,
    seat: Seat,
    water: EdgeSet<W>,
    starts: CornerSet<W>,
    /// The starts that only one ship connects.
    tips: CornerSet<W>,
}

impl<'a, W: Width> Berths<'a, W> {
    #[inline(always)]
    fn new(state: &'a State<W>, seat: Seat) -> Self {
        let tips = &state.modules.sea.ship_tips[seat] - &state.buildings_of(seat);
        Self { state, seat, water: free_water(state), starts: starts(state, seat), tips }
    }

    /// The ship on `edge` may go to those of the edges that end at one of the corners.
    #[inline(always)]
    fn of(&self, edge: EdgeId) -> (CornerSet<W>, EdgeSet<W>) {
        let (&Self { state, seat, .. }, mut water) = (self, self.water.clone());
        if state.rules.params.sea.has_ship_limits {
            hooks::limit_ships(state, seat, Some(edge), &mut water);
        }
        (&self.starts - &(state.topology().end_set::<W>(edge) & &self.tips), water)
    }

    #[inline(always)]
    fn has_any(&self, edge: EdgeId) -> bool {
        let (starts, water) = self.of(edge);
        self.leads_to(starts, &water)
    }

    /// Whether there is a berth that suits every ship, so that none needs a test of its own.
    #[inline(always)]
    fn has_one_for_all(&self) -> bool {
        !self.state.rules.params.sea.has_ship_limits
            && self.leads_to(&self.starts - &self.tips, &self.water)
    }

    #[inline(always)]
    fn leads_to(&self, starts: CornerSet<W>, water: &EdgeSet<W>) -> bool {
        starts.into_iter().any(|corner| self.state.topology().edges_of::<W>(corner).meets(water))
    }
}

pub(super) fn list_destinations<W: Width>(
    state: &State<W>,
    seat: Seat,
    edge: EdgeId,
    out: &mut impl Sink,
) {
    let (starts, water) = Berths::new(state, seat).of(edge);
    list::edges_at(state, starts, water, choose::EDGE, out);
}

/// Those `among` the ships of `seat` that are not tied down (SEA-18 to SEA-22, SEA-126).
#[inline]
fn open<W: Width>(state: &State<W>, seat: Seat, among: EdgeSet<W>) -> EdgeSet<W> {
    let (sea, topology) = (&state.modules.sea, state.topology());
    let mut route_closers = state.buildings_of(seat);
    hooks::route_closers(state, seat, &mut route_closers);
    let mut open = open_ends::loose_edges::<W>(
        topology,
        &sea.ships[seat],
        &sea.ship_tips[seat],
        &route_closers,
    ) & &among;
    if sea.rings.contains(seat) && open != among {
        open |= &open_ends::open_on_rings::<W>(
            topology,
            &sea.ships[seat],
            &route_closers,
            &(among - &open),
        );
    }
    // A piece that is no building needs a road or a ship at its corner.
    for corner in
        (&state.seats[seat].corner_pieces - &state.buildings()) - &state.seats[seat].road_ends
    {
        let lifelines = topology.edges_of::<W>(corner) & &sea.ships[seat];
        if lifelines.sole().is_some() {
            open -= &lifelines;
        }
    }
    open
}

/// The ships that the seat on turn may lift (SEA-15 to SEA-17).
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
    let seat = state.turn.seat;
    if bank::can_afford(state, seat, Purchase::Ship) {
        list_sites(state, sites(state, seat), out);
    }
    let mut ships = movable(state);
    if ships.is_empty() {
        return;
    }
    let berths = Berths::new(state, seat);
    if !berths.has_one_for_all() {
        ships = ships.filter(|edge| berths.has_any(edge));
    }
    list::edges(state, ships, |edge| Action::MoveShip { edge, to: None }, out);
}

/// Why a ship cannot go on `edge`, which is not among its sites.
#[cold]
pub(super) fn why_not<W: Width>(state: &State<W>, seat: Seat, edge: Edge) -> IllegalAction {
    let place = edge.into();
    let Some(id) = state.topology().edge_id(edge) else { return IllegalAction::OffBoard { place } };
    let stopped = state.blockers(seat) & &state.modules.sea.ship_ends[seat];
    if !waterways(state).contains(id) {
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
    require!(!blockade(state).contains(id), PirateBlocks { edge });
    require!(!open(state, seat, EdgeSet::<W>::new().with(id)).is_empty(), ShipNotOpen { edge });
    require!(Berths::new(state, seat).has_any(id), NowhereToGo { piece, place });
    state.agenda.ask(seat, Question::MoveShip { edge });
    Ok(())
}

fn launch<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId) {
    let (sea, topology) = (&mut state.modules.sea, &state.rules.topology);
    let ends = topology.end_set::<W>(edge);
    let gained = &ends - &sea.ship_ends[seat];
    sea.ships[seat].insert(edge);
    sea.ship_ends[seat] |= &gained;
    sea.ship_tips[seat] = (&sea.ship_tips[seat] - &ends) | &gained;
    if gained.is_empty()
        && !sea.rings.contains(seat)
        && open_ends::has_ring::<W>(topology, &sea.ships[seat])
    {
        sea.rings = sea.rings.with(seat);
    }
    sea.open_water.remove(edge);
    state.closed_edges.insert(edge);
}

fn lift<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId) {
    let (sea, topology) = (&mut state.modules.sea, &state.rules.topology);
    let ends = topology.end_set::<W>(edge);
    let lost = &ends & &sea.ship_tips[seat];
    sea.ships[seat].remove(edge);
    sea.ship_ends[seat] -= &lost;
    let is_tip = |end| (topology.edges_of::<W>(end) & &sea.ships[seat]).sole().is_some();
    sea.ship_tips[seat] = (&sea.ship_tips[seat] - &lost) | &(ends - &lost).filter(is_tip);
    if lost.is_empty() && !open_ends::has_ring::<W>(topology, &sea.ships[seat]) {
        sea.rings = sea.rings.without(seat);
    }
    sea.open_water.insert(edge);
    let is_ashore = topology.beside(edge).any(|hex| state.layout.land().contains(hex));
    state.closed_edges.set(edge, !is_ashore || hooks::bars_road(state, edge));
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
    launch(state, seat, edge);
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
pub(crate) fn sink<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId) {
    state.modules.sea.ships[seat].remove(edge);
    state.modules.sea.new_ships.remove(edge);
}

/// Moves a ship, and counts the route only once it has arrived (SEA-23, SEA-30).
pub(super) fn sail<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    from: EdgeId,
    to: EdgeId,
    log: &mut Events,
) {
    state.modules.sea.has_moved = true;
    lift(state, seat, from);
    launch(state, seat, to);

    let [old, new] = [from, to].map(|edge| Some(state.topology().edge(edge)));
    tell::moved(seat, Piece::Ship, old, new, log);
    longest_road::relocate(state, seat, [from, to], log);
    hooks::arrived(state, seat, Piece::Ship, to, Some(from), log);
}
