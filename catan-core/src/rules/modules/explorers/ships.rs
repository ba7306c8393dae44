//! Building ships, and taking them off the board (EXP-38, EXP-39, EXP-52).

use tinyvec::ArrayVec;

use super::{
    geography, harbors,
    state::{HARBOR_SETTLEMENTS, Ship, own_fleet, surroundings},
};
use crate::{
    Freight, ShipNumber,
    geometry::Id,
    rules::{
        base::{bank, pieces, places},
        prelude::*,
    },
};

/// A ship of the seat on turn.
#[inline]
pub(super) fn find<W: Width>(state: &State<W>, ship: ShipNumber) -> Verdict<Ship> {
    own_fleet(state).ships[ship as usize]
        .ok_or(IllegalAction::ShipNotBuilt { seat: state.turn.seat, ship })
}

/// The first ship in the supply of the seat on turn.
pub(super) fn next<W: Width>(state: &State<W>) -> Option<ShipNumber> {
    ShipNumber::ALL.iter().copied().find(|&ship| own_fleet(state).ships[ship as usize].is_none())
}

/// A ship that is taken off the board to be built again leaves room on its own route.
#[inline(always)]
fn is_site<W: Width>(state: &State<W>, ship: ShipNumber, edge: EdgeId) -> bool {
    let is_own_route = || own_fleet(state).ships[ship as usize].is_some_and(|old| old.edge == edge);
    (!geography::is_full(state, edge) || is_own_route())
        && !surroundings(&state.rules, edge).touched.meets(&state.modules.explorers.derived.fog)
}

/// Lists where a new ship may go, cost aside. With all three on the board, any may be the new one.
pub(super) fn list_sites<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (topology, next) = (state.topology(), next(state));
    let links = own_fleet(state).harbors.iter().flat_map(|harbor| topology.links(harbor.corner));
    let mut edges =
        ArrayVec::<[EdgeId; 3 * HARBOR_SETTLEMENTS]>::from_iter(links.map(|(edge, _)| edge));
    edges.sort_unstable();
    for &ship in ShipNumber::ALL.iter().filter(|&&ship| next.is_none_or(|next| next == ship)) {
        for &edge in edges.iter().filter(|&&edge| is_site(state, ship, edge)).take(out.room()) {
            out.add(Action::LaunchShip { ship, edge: topology.edge(edge) });
        }
    }
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if bank::can_afford(state, state.turn.seat, Purchase::Ship) {
        match next(state) {
            Some(_) => list_sites(state, out),
            None if has_site(state) => out.add(Action::RebuildShip),
            None => {}
        }
    }
}

#[inline]
fn has_site<W: Width>(state: &State<W>) -> bool {
    let mut edges =
        own_fleet(state).harbors.iter().flat_map(|it| state.topology().links(it.corner));
    edges.any(|(edge, _)| ShipNumber::ALL.iter().any(|&ship| is_site(state, ship, edge)))
}

pub(super) fn buy<W: Width>(
    state: &mut State<W>,
    ship: ShipNumber,
    edge: Edge,
    log: &mut Events,
) -> Verdict {
    let (seat, id, purchase) = (state.turn.seat, places::edge_id(state, edge)?, Purchase::Ship);
    let next = next(state).ok_or(IllegalAction::SupplyEmpty { seat, purchase })?;
    require!(ship == next, NotTheNextShip { next });
    require!(harbors::basin(state, id).is_some(), NoHarborSettlement { seat, place: edge.into() });
    require!(geography::is_sea_route(state, id), NeedsWater { edge });
    require!(!geography::is_full(state, id), RouteFull { edge });
    require!(is_site(state, ship, id), NextToFog { edge });
    bank::buy(state, seat, purchase, log)?;
    launch(state, ship, edge, log);
    Ok(())
}

/// With all three on the board, a player may take one off to build it again (EXP-39).
pub(super) fn buy_again<W: Width>(state: &mut State<W>, log: &mut Events) -> Verdict {
    let seat = state.turn.seat;
    if let Some(next) = next(state) {
        return Err(IllegalAction::NotTheNextShip { next });
    }
    require!(has_site(state), NoTarget { seat, action: ActionKind::RebuildShip });
    bank::buy(state, seat, Purchase::Ship, log)?;
    state.agenda.ask(seat, Question::RebuildShip);
    Ok(())
}

pub(super) fn launch<W: Width>(
    state: &mut State<W>,
    ship: ShipNumber,
    edge: Edge,
    log: &mut Events,
) {
    remove(state, ship, log);
    put(
        state,
        state.turn.seat,
        ship,
        Ship { edge: state.edge(edge), freight: Freight::Empty },
        log,
    );
}

pub(super) fn put<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    number: ShipNumber,
    ship: Ship,
    log: &mut Events,
) {
    let (piece, place) =
        (ShipNumber::PIECES[number as usize], state.topology().edge(ship.edge).into());
    let explorers = &mut state.modules.explorers;
    explorers.fleets[seat].ships[number as usize] = Some(ship);
    explorers.derived.routes[ship.edge.index()] += 1;
    explorers.note_freight(seat, Freight::Empty, ship.freight);
    log.push(Event::Built { seat, piece, place });
    if ship.freight != Freight::Empty {
        tell::level(seat, piece, place, ship.freight as u8, log);
    }
}

/// A ship of the seat on turn goes back to the supply with its freight, if it is on the board.
fn remove<W: Width>(state: &mut State<W>, number: ShipNumber, log: &mut Events) {
    let (seat, explorers) = (state.turn.seat, &mut state.modules.explorers);
    if let Some(ship) = explorers.fleets[seat].ships[number as usize].take() {
        explorers.derived.routes[ship.edge.index()] -= 1;
        explorers.note_freight(seat, ship.freight, Freight::Empty);
        let place = state.topology().edge(ship.edge).into();
        log.push(Event::Removed { seat, piece: ShipNumber::PIECES[number as usize], place });
    }
}

/// Changes what a ship of the seat on turn carries.
pub(super) fn load<W: Width>(
    state: &mut State<W>,
    number: ShipNumber,
    freight: Freight,
    log: &mut Events,
) {
    let (seat, explorers) = (state.turn.seat, &mut *state.modules.explorers);
    if let Some(ship) = &mut explorers.fleets[seat].ships[number as usize] {
        let (edge, before) =
            (state.rules.topology.edge(ship.edge), core::mem::replace(&mut ship.freight, freight));
        explorers.note_freight(seat, before, freight);
        tell::level(seat, ShipNumber::PIECES[number as usize], edge, freight as u8, log);
    }
}

/// A settler needs no road, only an open corner at an end of its ship (EXP-52).
#[inline]
pub(super) fn list_landings<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (seat, topology) = (state.turn.seat, state.topology());
    for (number, ship) in own_fleet(state).afloat().filter(|(_, it)| it.freight == Freight::Settler)
    {
        let [one, other] = topology.ends(ship.edge);
        for end in [one.min(other), one.max(other)] {
            let corner = topology.corner(end);
            if !state.closed_corners.contains(end)
                && state.seats[seat].supply.settlements > 0
                && geography::closed_hex(state, seat, corner.into()).is_none()
            {
                out.add(Action::LandSettler { ship: number, corner });
            }
        }
    }
}

pub(super) fn land_settler<W: Width>(
    state: &mut State<W>,
    ship: ShipNumber,
    corner: Corner,
    log: &mut Events,
) {
    remove(state, ship, log);
    pieces::put_settlement(state, state.turn.seat, state.corner(corner), log);
}
