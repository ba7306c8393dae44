//! Putting pieces on the board, and keeping up the data that follows from them. Nothing here asks
//! whether a piece may go there.

use super::{longest_road, maritime, score};
use crate::{
    error::{Error, ensure},
    geometry::Id,
    rules::prelude::*,
    state::Claims,
};

pub(crate) fn put_road<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    lay_road(state, seat, edge, None, log);
}

/// A road that has `left` another edge is moved, not built.
#[inline(always)]
pub(crate) fn lay_road<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    edge: EdgeId,
    left: Option<EdgeId>,
    log: &mut Events,
) {
    state.seats[seat].roads.insert(edge);
    note_road(state, seat, edge);
    let place = state.topology().edge(edge).into();
    log.push(Event::Built { seat, piece: Piece::Road, place });
    longest_road::extend(state, seat, edge, log);
    if left.is_none() {
        hooks::built(state, seat, Piece::Road, place, log);
    }
    hooks::arrived(state, seat, Piece::Road, edge, left, log);
}

pub(crate) fn put_settlement<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    log: &mut Events,
) {
    state.seats[seat].corner_pieces.insert(corner);
    state.settlements.insert(corner);
    note_settlement(state, seat, corner);
    maritime::open_harbors(state, seat, |end| end == corner);
    let place = state.topology().corner(corner).into();
    log.push(Event::Built { seat, piece: Piece::Settlement, place });
    score::update(state, seat, log);
    longest_road::remeasure(state, longest_road::passing(state, seat, corner), log);
    hooks::built(state, seat, Piece::Settlement, place, log);
}

pub(crate) fn put_city<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    log: &mut Events,
) {
    state.settlements.remove(corner);
    state.cities.insert(corner);
    note_upgrade(state, seat, corner);
    let place = state.topology().corner(corner).into();
    log.push(Event::Built { seat, piece: Piece::City, place });
    score::update(state, seat, log);
    hooks::built(state, seat, Piece::City, place, log);
}

/// The city of `seat` counts as a settlement from now on. Whether the pieces are
/// exchanged, and what is told, is up to the caller.
pub(crate) fn downgrade<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId) {
    state.cities.remove(corner);
    state.settlements.insert(corner);
    change_claims(state, seat, corner, Claims::lower);
}

/// The buildings of `seat` that score and open harbors.
#[inline]
pub(crate) fn active_buildings<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    match hooks::disabled_buildings(state) {
        Some(disabled_buildings) => state.buildings_of(seat) - &disabled_buildings,
        None => state.buildings_of(seat),
    }
}

/// The roads of `seat` that are not damaged.
#[inline]
pub(crate) fn intact_roads<W: Width>(state: &State<W>, seat: Seat) -> EdgeSet<W> {
    &state.seats[seat].roads - &hooks::damaged_roads(state).unwrap_or_default()
}

#[inline]
fn note_road<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId) {
    let owner = &mut state.seats[seat];
    owner.supply.roads = owner.supply.roads.saturating_sub(1);
    owner.road_ends.extend(state.rules.topology.ends(edge));
    state.closed_edges.insert(edge);
}

fn note_settlement<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId) {
    let supply = &mut state.seats[seat].supply;
    supply.settlements = supply.settlements.saturating_sub(1);
    state.occupied.insert(corner);
    state.closed_corners.insert(corner);
    state.closed_corners.extend(state.rules.topology.neighbors(corner));
    change_claims(state, seat, corner, Claims::raise);
}

fn note_upgrade<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId) {
    let supply = &mut state.seats[seat].supply;
    supply.settlements = supply.settlements.saturating_add(1);
    supply.cities = supply.cities.saturating_sub(1);
    change_claims(state, seat, corner, Claims::raise);
}

/// A neutral color claims nothing, so it is neither paid nor robbed.
fn change_claims<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    change: impl Fn(&mut Claims, Seat),
) {
    if state.rules.players.contains(seat) {
        for hex in state.rules.topology.hexes_at(corner) {
            change(&mut state.claims.as_mut()[hex.index()], seat);
        }
    }
}

/// Works out what follows from the pieces, as if each were put down now.
pub(crate) fn derive<W: Width>(state: &mut State<W>) {
    state.occupied = CornerSet::<W>::new();
    state.closed_corners = CornerSet::<W>::new();
    state.closed_edges = EdgeSet::<W>::new();
    state.claims.as_mut().fill(Default::default());
    state.barren = HexSet::<W>::new();
    for seat in state.rules.owners {
        let owner = &mut state.seats[seat];
        owner.supply = state.rules.supply;
        owner.road_ends = CornerSet::<W>::new();
        for edge in owner.roads.iter() {
            note_road(state, seat, edge);
        }
        for corner in state.cities_of(seat) {
            note_settlement(state, seat, corner);
            note_upgrade(state, seat, corner);
        }
        for corner in state.settlements_of(seat) {
            note_settlement(state, seat, corner);
        }
    }
}

/// Nobody has more pieces on the board than the supply holds (BASE-13).
pub(crate) fn check_supply<W: Width>(state: &State<W>) -> Result<(), Error> {
    let full = state.rules.supply;
    for seat in state.rules.owners {
        let left = state.seats[seat].supply;
        for (name, left, limit) in [
            ("roads", left.roads, full.roads),
            ("settlements", left.settlements, full.settlements),
            ("cities", left.cities, full.cities),
        ] {
            let count = i16::from(limit) - i16::from(left);
            ensure!(left >= 0, "{seat} has {count} {name}; the supply is {limit}");
        }
    }
    Ok(())
}

/// BASE-71, and one piece to a place.
pub(crate) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let topology = state.topology();
    let (mut corner_pieces, mut roads) = (CornerSet::<W>::new(), EdgeSet::<W>::new());
    for seat in state.rules.owners {
        let owner = &state.seats[seat];
        // The supply bounds the search for the longest road, so that much is checked early.
        let (count, limit) = (owner.roads.len(), state.rules.supply.roads);
        ensure!(count <= limit as usize, "{seat} has {count} roads; the supply is {limit}");
        ensure!(
            (&corner_pieces & &owner.corner_pieces).is_empty(),
            "{seat} shares a corner with another color"
        );
        ensure!((&roads & &owner.roads).is_empty(), "{seat} shares an edge with another color");
        (corner_pieces, roads) = (corner_pieces | &owner.corner_pieces, roads | &owner.roads);
    }
    let buildings = state.buildings();
    ensure!((&buildings - &corner_pieces).is_empty(), "a building has no owner");
    ensure!((&state.settlements & &state.cities).is_empty(), "a settlement shares a city's corner");
    for corner in buildings.iter() {
        for neighbor in topology.neighbors(corner) {
            let [one, other] = [corner, neighbor].map(|corner| topology.corner(corner));
            ensure!(
                !buildings.contains(neighbor),
                "the buildings at {one} and {other} break the distance rule"
            );
        }
    }
    if let Some(hex) = state.robber {
        ensure!(state.rules.has_robber, "this game has no robber");
        ensure!(state.layout.land().contains(hex), "the robber is at sea");
    }
    Ok(())
}
