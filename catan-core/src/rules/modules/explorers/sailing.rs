//! A ship's points and steps (EXP-43 to EXP-47, EXP-58, EXP-77).

use tinyvec::TinyVec;

use super::{
    discovery,
    geography::{self, SHIPS_ON_A_ROUTE},
    ships, spices,
    state::{Explorers, NO_ROUTE, Ship, Surroundings, Voyage, own_fleet, surroundings},
};
use crate::{
    ShipNumber,
    geometry::Id,
    rules::{base::bank, mechanics::gold, prelude::*},
};

const POINTS: u8 = 4;
const POINTS_FOR_WOOL: u8 = 2;
/// With both Swift Voyage farms and the wool.
pub(super) const MOST_POINTS: u8 = POINTS + 2 + POINTS_FOR_WOOL;

#[inline]
pub(super) fn voyage<W: Width>(state: &State<W>, ship: ShipNumber) -> Voyage {
    state.modules.explorers.movement.voyages[ship as usize]
}

#[inline]
fn set_points<W: Width>(state: &mut State<W>, ship: ShipNumber, points: u8, log: &mut Events) {
    let voyage = &mut state.modules.explorers.movement.voyages[ship as usize];
    if core::mem::replace(&mut voyage.points, points) != points {
        tell::counter(None, ShipNumber::POINT_COUNTERS[ship as usize], points, log);
    }
}

/// Each ship that is not finished gains points.
pub(super) fn add_points<W: Width>(state: &mut State<W>, more: u8, log: &mut Events) {
    for &ship in ShipNumber::ALL {
        let Voyage { points, is_finished, .. } = voyage(state, ship);
        if !is_finished && own_fleet(state).ships[ship as usize].is_some() {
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

#[inline(always)]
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
/// else while it passes, so that is all one action (EXP-46). Of two ways to one route the lesser is
/// taken, so the order of the fields puts points before tribute.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    to: EdgeId,
    points: u8,
    owes_tribute: bool,
}

/// Whether a ship's steps are simply to the routes next to it, with no pirate to pay and no full
/// route to pass.
#[inline(always)]
fn is_unhindered(explorers: &Explorers, around: &Surroundings) -> bool {
    let is_full =
        |&(to, _): &(EdgeId, Edge)| explorers.derived.routes[to.index()] == SHIPS_ON_A_ROUTE;
    !around.next.iter().any(is_full)
        && explorers.pirate.is_none_or(|(_, hex)| !around.touched.contains(hex))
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

/// Visits the cheapest way to each route at which a ship on `from` can stop next.
#[inline(never)]
fn each_way<W: Width>(
    state: &State<W>,
    ship: ShipNumber,
    from: EdgeId,
    visit: &mut dyn FnMut(Way),
) {
    let (voyage, has_gold) = (voyage(state, ship), state.modules.gold.held[state.turn.seat] > 0);
    let routes = &state.modules.explorers.derived.routes;
    let mut ways = TinyVec::<[Way; 12]>::new();
    ways.push(Way { to: from, points: 0, owes_tribute: is_under_pirate(state, voyage, from) });
    let mut at = 0;
    while let Some(&way) = ways.get(at) {
        if way.points < voyage.points && (at == 0 || routes[way.to.index()] >= SHIPS_ON_A_ROUTE) {
            let next_edges = surroundings(&state.rules, way.to).next.into_iter().map(|(to, _)| to);
            for to in next_edges.filter(|to| routes[to.index()] < NO_ROUTE) {
                let owes_tribute = way.owes_tribute || is_under_pirate(state, voyage, to);
                let next = Way { to, points: way.points + 1, owes_tribute };
                if has_gold || !owes_tribute {
                    match ways.iter_mut().find(|it| it.to == to) {
                        Some(known) => *known = next.min(*known),
                        None => ways.push(next),
                    }
                }
            }
        }
        at += 1;
    }
    ways.sort_unstable();
    let can_stop = |way: &&Way| way.to != from && routes[way.to.index()] < SHIPS_ON_A_ROUTE;
    ways.iter().filter(can_stop).copied().for_each(visit);
}

#[inline(always)]
fn list_steps<W: Width>(
    state: &State<W>,
    explorers: &Explorers,
    ship: ShipNumber,
    from: EdgeId,
    out: &mut impl Sink,
) {
    let around = surroundings(&state.rules, from);
    if explorers.movement.voyages[ship as usize].points == 0 {
        return;
    }
    if !is_unhindered(explorers, around) {
        let mut add =
            |way: Way| out.add(Action::Sail { ship, edge: state.topology().edge(way.to) });
        return each_way(state, ship, from, &mut add);
    }
    for &(to, edge) in &around.next {
        if explorers.derived.routes[to.index()] < SHIPS_ON_A_ROUTE {
            out.add(Action::Sail { ship, edge });
        }
    }
}

#[inline(always)]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let explorers = &*state.modules.explorers;
    for (number, ship) in explorers.fleets[state.turn.seat].afloat() {
        list_steps(state, explorers, number, ship.edge, out);
    }
}

/// Lists at least this one step, if it is legal.
#[inline(always)]
pub(super) fn list_one<W: Width>(
    state: &State<W>,
    ship: ShipNumber,
    edge: Edge,
    out: &mut impl Sink,
) {
    let explorers = &*state.modules.explorers;
    let Some(Ship { edge: from, .. }) = explorers.fleets[state.turn.seat].ships[ship as usize]
    else {
        return;
    };
    let has_room = |&(to, next): &(EdgeId, Edge)| {
        next == edge && explorers.derived.routes[to.index()] < SHIPS_ON_A_ROUTE
    };
    // With gold in hand, no pirate stands in the way of a single step.
    if surroundings(&state.rules, from).next.iter().any(has_room)
        && explorers.movement.voyages[ship as usize].points > 0
        && state.modules.gold.held[state.turn.seat] > 0
    {
        out.add(Action::Sail { ship, edge });
    } else {
        list_steps(state, explorers, ship, from, out);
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
    if !surroundings(&state.rules, from).next.iter().any(|&(next, _)| next == to) {
        each_way(state, number, from, &mut |longer| {
            way = if longer.to == to { longer } else { way }
        });
    }
    finish_others(state, Some(number), log);
    if way.owes_tribute {
        gold::add(state, seat, -1, log);
    }
    ship.edge = to;
    let explorers = &mut *state.modules.explorers;
    explorers.fleets[seat].ships[number as usize] = Some(ship);
    explorers.derived.routes[from.index()] -= 1;
    explorers.derived.routes[to.index()] += 1;
    let voyage = &mut explorers.movement.voyages[number as usize];
    voyage.has_sailed = true;
    voyage.tribute_paid |= way.owes_tribute;
    let found = surroundings(&state.rules, to).touched & &explorers.derived.fog;
    let piece = ShipNumber::PIECES[number as usize];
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
    require!(voyage.points > 0, NoPointsLeft { ship: number });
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
