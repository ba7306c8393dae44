//! The fleet's attacks, and the attacks on the fortresses (SEA-104 to SEA-111).

use super::{line, marks};
use crate::{
    Counter,
    rules::{
        self,
        base::{pieces, robber, score},
        modules::{
            common,
            seafarers::{pirate, ships},
        },
        prelude::*,
    },
    state::BeforeEnd,
};

/// SEA-104.
fn fleet_strength<W: Width>(state: &State<W>) -> u8 {
    state.turn.dice[0].min(state.turn.dice[1])
}

/// SEA-104, SEA-105.
pub(super) fn sail<W: Width>(state: &mut State<W>, log: &mut Events) {
    let marks::Marks { circuit, calm, .. } = marks::printed(&state.rules);
    let Some(at) = circuit.iter().position(|&hex| Some(state.hex(hex)) == state.modules.sea.pirate)
    else {
        return;
    };
    let hex = circuit[(at + usize::from(fleet_strength(state))) % circuit.len()];
    pirate::put(state, Some(state.hex(hex)), log);
    let targets = robber::neighbors(state, state.hex(hex));
    if calm != Some(hex) && !targets.is_empty() {
        targets.backward(state.turn.seat).for_each(|seat| state.agenda.then(Step::Raid { seat }));
    }
}

/// SEA-106.
pub(super) fn raid<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    let (strength, warships) = (fleet_strength(state), state.modules.forts.warships[seat]);
    log.push(Event::FleetAttacked { seat, strength });
    if warships > strength {
        state.agenda.ask(seat, Question::TakeResource);
    } else if warships < strength {
        (0..=state.cities_of(seat).len())
            .for_each(|_| state.agenda.draw(Question::LostCard { victim: seat }));
    }
}

pub(super) fn fortress<W: Width>(state: &State<W>, seat: Seat) -> CornerId {
    state.corner(marks::printed(&state.rules).colors[seat.index()].fortress)
}

/// SEA-108, SEA-121.
#[inline]
pub(super) fn check_attack<W: Width>(state: &State<W>) -> Verdict {
    let (seat, sea) = (state.turn.seat, &state.modules.sea);
    require!(state.turn.rights.maneuver, NotInThisPart { action: ActionKind::AttackFortress });
    let is_reached = state.modules.forts.strengths[seat] > 0
        && sea.ship_ends[seat].contains(fortress(state, seat));
    require!(is_reached, FortressOutOfReach { seat });
    Ok(())
}

pub(super) fn attack<W: Width>(state: &mut State<W>) -> Verdict {
    check_attack(state)?;
    state.agenda.then(Step::BeforeEnd { stage: BeforeEnd::ALL[0] });
    state.agenda.draw(Question::FortressDie);
    Ok(())
}

/// SEA-109.
pub(super) fn rolled<W: Width>(state: &mut State<W>, face: u8, log: &mut Events) {
    let seat = state.turn.seat;
    let warships = state.modules.forts.warships[seat];
    log.push(Event::DieRolled { seat, face });
    if warships > face {
        return weaken(state, seat, log);
    }
    for _ in 0..if warships == face { 1 } else { 2 } {
        if let Some(edge) = line::of(state, seat).last() {
            ships::sink(state, seat, edge);
            log.push(Event::Removed {
                seat,
                piece: Piece::Ship,
                place: state.topology().edge(edge).into(),
            });
        }
    }
    let left = line::of(state, seat).count() as u8;
    if left < warships {
        state.modules.forts.warships[seat] = left;
        common::tell(seat, Counter::Warships, left, log);
    }
    rules::recount(state, log);
}

/// SEA-110.
fn weaken<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    let corner = fortress(state, seat);
    let place = state.topology().corner(corner);
    state.modules.forts.strengths[seat] -= 1;
    let strength = state.modules.forts.strengths[seat];
    if strength > 0 {
        return common::tell_level(seat, Piece::Fortress, place, strength, log);
    }
    log.push(Event::Removed { seat, piece: Piece::Fortress, place: place.into() });
    state.seats[seat].supply.settlements += 1;
    pieces::put_settlement(state, seat, corner, log);
    score::retarget(state);
    if state.modules.forts.strengths == BySeat::default() {
        pirate::put(state, None, log);
    }
}
