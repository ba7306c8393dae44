//! A ship's points and steps (EXP-43 to EXP-47, EXP-58, EXP-77).

use alloc::vec::Vec;

use super::{
    discovery, geography, ships, spices,
    state::{Voyage, own_fleet, surroundings},
};
use crate::{
    Counter, ShipNumber,
    geometry::Id,
    rules::{base::bank, mechanics::gold, prelude::*},
};

const POINTS: u8 = 4;
const POINTS_FOR_WOOL: u8 = 2;
/// With both Swift Voyage farms and the wool.
pub(super) const MOST_POINTS: u8 = POINTS + 2 + POINTS_FOR_WOOL;

/// By the ships' numbers.
pub(super) const COUNTERS: [Counter; 3] =
    [Counter::FirstShipPoints, Counter::SecondShipPoints, Counter::ThirdShipPoints];

#[inline]
pub(super) fn voyage<W: Width>(state: &State<W>, ship: ShipNumber) -> Voyage {
    state.modules.explorers.movement.voyages[ship as usize]
}

#[inline]
fn set_points<W: Width>(state: &mut State<W>, ship: ShipNumber, points: u8, log: &mut Events) {
    let voyage = &mut state.modules.explorers.movement.voyages[ship as usize];
    if core::mem::replace(&mut voyage.points, points) != points {
        tell::counter(None, COUNTERS[ship as usize], points, log);
    }
}

/// Each ship that is not finished gains points.
pub(super) fn add_points<W: Width>(state: &mut State<W>, more: u8, log: &mut Events) {
    for (ship, _) in own_fleet(state).afloat() {
        let Voyage { points, is_finished, .. } = voyage(state, ship);
        if !is_finished {
            set_points(state, ship, MOST_POINTS.min(points + more), log);
        }
    }
}

pub(super) fn give_points<W: Width>(state: &mut State<W>, log: &mut Events) {
    add_points(
        state,
        POINTS + spices::farms_of(state, Terrain::SwiftVoyageFarm).count() as u8,
        log,
    );
}

#[inline]
pub(super) fn finish<W: Width>(state: &mut State<W>, ship: ShipNumber, log: &mut Events) {
    state.modules.explorers.movement.voyages[ship as usize].is_finished = true;
    set_points(state, ship, 0, log);
}

/// Ships move one at a time, so whichever has sailed is finished, unless it is the one that goes
/// on (EXP-45).
#[inline]
pub(super) fn finish_others<W: Width>(
    state: &mut State<W>,
    going_on: Option<ShipNumber>,
    log: &mut Events,
) {
    for &ship in ShipNumber::ALL {
        if voyage(state, ship).has_sailed && Some(ship) != going_on {
            finish(state, ship, log);
        }
    }
}

#[inline]
pub(super) fn list_wool<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if bank::can_afford(state, state.turn.seat, Purchase::LongVoyage) {
        for (ship, _) in own_fleet(state).afloat() {
            if !voyage(state, ship).is_finished && !voyage(state, ship).wool_paid {
                out.add(Action::PayWool { ship });
            }
        }
    }
}

pub(super) fn pay_wool<W: Width>(state: &mut State<W>, ship: ShipNumber, log: &mut Events) {
    let seat = state.turn.seat;
    bank::pay(state, seat, bank::price(state, seat, Purchase::LongVoyage), log);
    state.modules.explorers.movement.voyages[ship as usize].wool_paid = true;
    set_points(state, ship, MOST_POINTS.min(voyage(state, ship).points + POINTS_FOR_WOOL), log);
}

/// A way to a sea route. It is one step, unless it passes over full routes: a ship does nothing
/// else while it passes, so that is all one action (EXP-46).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    to: EdgeId,
    points: u8,
    owes_tribute: bool,
}

/// Visits the cheapest way to each route at which a ship on `from` can stop next.
#[inline]
fn each_way<W: Width>(
    state: &State<W>,
    ship: ShipNumber,
    from: EdgeId,
    mut visit: impl FnMut(Way),
) {
    let voyage = voyage(state, ship);
    if voyage.points == 0 {
        return;
    }
    let start = Way { to: from, points: 0, owes_tribute: is_under_pirate(state, voyage, from) };
    let mut meets_full_route = false;
    each_step(state, voyage, start, |way| {
        if geography::is_full(state, way.to) { meets_full_route = true } else { visit(way) }
    });
    if meets_full_route {
        ways_over_full_routes(state, voyage, start).into_iter().for_each(visit);
    }
}

/// Whether a step from or onto `edge` would cost this ship gold (EXP-58).
#[inline]
fn is_under_pirate<W: Width>(state: &State<W>, voyage: Voyage, edge: EdgeId) -> bool {
    state.modules.explorers.pirate.is_some_and(|(owner, hex)| {
        surroundings(&state.rules, edge).sides.contains(hex)
            && owner != state.turn.seat
            && !voyage.tribute_paid
    })
}

#[inline]
fn each_step<W: Width>(state: &State<W>, voyage: Voyage, way: Way, mut visit: impl FnMut(Way)) {
    for &to in &surroundings(&state.rules, way.to).next {
        if geography::is_sea_route(state, to) {
            let owes_tribute = way.owes_tribute || is_under_pirate(state, voyage, to);
            if !owes_tribute || state.modules.gold.held[state.turn.seat] > 0 {
                visit(Way { to, points: way.points + 1, owes_tribute });
            }
        }
    }
}

/// The ways to the routes that are more than a step away.
#[inline(never)]
fn ways_over_full_routes<W: Width>(state: &State<W>, voyage: Voyage, start: Way) -> Vec<Way> {
    let mut ways = Vec::with_capacity(16);
    ways.push(start);
    let mut at = 0;
    while let Some(&way) = ways.get(at) {
        if way.points < voyage.points && (at == 0 || geography::is_full(state, way.to)) {
            each_step(state, voyage, way, |next| {
                match ways.iter_mut().find(|it| it.to == next.to) {
                    Some(known) => *known = next.min(*known),
                    None => ways.push(next),
                }
            });
        }
        at += 1;
    }
    ways.retain(|way| way.points > 1 && !geography::is_full(state, way.to));
    ways
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let sought =
        if let Some(&Action::Sail { ship, .. }) = out.sought() { Some(ship) } else { None };
    for (ship, hold) in own_fleet(state).afloat() {
        if sought.is_none_or(|sought| sought == ship) {
            each_way(state, ship, hold.edge, |way| {
                out.add(Action::Sail { ship, edge: state.topology().edge(way.to) });
            });
        }
    }
}

pub(super) fn sail<W: Width>(
    state: &mut State<W>,
    number: ShipNumber,
    edge: Edge,
    log: &mut Events,
) {
    let Ok(mut ship) = ships::find(state, number) else { return };
    let (seat, from, to, before) =
        (state.turn.seat, ship.edge, state.edge(edge), voyage(state, number));
    let owes_tribute = is_under_pirate(state, before, from) || is_under_pirate(state, before, to);
    let mut way = Way { to, points: 1, owes_tribute };
    if !surroundings(&state.rules, from).next.contains(&to) {
        each_way(state, number, from, |longer| way = if longer.to == to { longer } else { way });
    }
    finish_others(state, Some(number), log);
    if way.owes_tribute {
        gold::add(state, seat, -1, log);
    }
    ship.edge = to;
    let explorers = &mut *state.modules.explorers;
    explorers.fleets[seat].ships[number as usize] = Some(ship);
    explorers.derived.ship_counts[from.index()] -= 1;
    explorers.derived.ship_counts[to.index()] += 1;
    let voyage = &mut explorers.movement.voyages[number as usize];
    voyage.has_sailed = true;
    voyage.tribute_paid |= way.owes_tribute;
    let found = surroundings(&state.rules, to).touched & &explorers.derived.fog;
    let piece = ships::PIECES[number as usize];
    tell::moved(seat, piece, Some(state.topology().edge(from)), Some(edge), log);
    if found.is_empty() {
        set_points(state, number, before.points - way.points, log);
    } else {
        finish(state, number, log);
        found.into_iter().for_each(|hex| discovery::turn_up(state, hex));
    }
}

/// Why a ship cannot stop on `edge`, if there is a better reason than that it is too far.
pub(super) fn why_not<W: Width>(state: &State<W>, number: ShipNumber, edge: Edge) -> Verdict {
    let (seat, ship, voyage) =
        (state.turn.seat, ships::find(state, number)?, voyage(state, number));
    let to = crate::rules::base::places::edge_id(state, edge)?;
    require!(voyage.points > 0, ShipFinished { ship: number });
    require!(geography::is_sea_route(state, to), NeedsWater { edge });
    require!(!geography::is_full(state, to), RouteFull { edge });
    let owes_tribute =
        is_under_pirate(state, voyage, ship.edge) || is_under_pirate(state, voyage, to);
    require!(
        !owes_tribute || state.modules.gold.held[seat] > 0,
        TooLittleGold { seat, need: 1, have: 0 }
    );
    Ok(())
}
