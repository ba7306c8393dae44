//! The fleet's attacks, and the attacks on the fortresses (SEA-104 to SEA-111).

use super::{line, marks};
use crate::{
    Counter,
    rules::{
        self,
        base::{pieces, robber, score},
        mechanics::sea::{pirate, ships},
        prelude::*,
    },
};

/// The lower die is the fleet's strength (SEA-104).
fn fleet_strength<W: Width>(state: &State<W>) -> u8 {
    state.turn.dice[0].min(state.turn.dice[1])
}

/// The fleet advances by its strength, and attacks everybody who has built on its hex (SEA-104,
/// SEA-105).
pub(super) fn advance_fleet<W: Width>(state: &mut State<W>, log: &mut Events) {
    let marks::Marks { circuit, safe_hex, .. } = marks::printed(&state.rules);
    let fleet = state.modules.sea.pirate.map(|hex| state.topology().hex(hex));
    let Some(at) = circuit.iter().position(|&hex| Some(hex) == fleet) else {
        return;
    };
    let hex = circuit[(at + usize::from(fleet_strength(state))) % circuit.len()];
    pirate::put(state, Some(state.hex(hex)), log);
    let targets = robber::neighbors(state, state.hex(hex));
    if safe_hex != Some(hex) && !targets.is_empty() {
        targets.backward(state.turn.seat).for_each(|seat| state.agenda.then(Step::Raid { seat }));
    }
}

/// A weaker player loses a card, and one more for each city. A stronger one takes a resource
/// (SEA-106).
pub(super) fn raid<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    let (strength, warships) = (fleet_strength(state), state.modules.pirate_islands.warships[seat]);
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

/// An attack needs a line that reaches the fortress, and a part of the turn that may move pieces
/// (SEA-108, SEA-121).
#[inline]
pub(super) fn check_attack<W: Width>(state: &State<W>) -> Verdict {
    let (seat, sea) = (state.turn.seat, &state.modules.sea);
    require!(state.turn.rights.maneuver, NotInThisPart { action: ActionKind::AttackFortress });
    let is_reached = state.modules.pirate_islands.strengths[seat] > 0
        && sea.routes[seat].ends.contains(fortress(state, seat));
    require!(is_reached, FortressOutOfReach { seat });
    Ok(())
}

pub(super) fn attack<W: Width>(state: &mut State<W>) -> Verdict {
    check_attack(state)?;
    state.agenda.then(Step::BeforeEnd { stage: BeforeEnd::ALL[0] });
    // In the 6th edition the end of the turn brings the attack by itself.
    if !state.options().is_sixth_edition() {
        state.agenda.draw(Question::FortressDie);
    }
    Ok(())
}

/// In the 6th edition a player who can attack must do so (SIX-17).
pub(super) fn attack_if_able<W: Width>(state: &mut State<W>, _: &mut Events) {
    if check_attack(state).is_ok() {
        state.agenda.draw(Question::FortressDie);
    }
}

/// More warships than the die weaken the fortress. As many lose one ship, and fewer lose two
/// (SEA-109).
pub(super) fn rolled<W: Width>(state: &mut State<W>, face: u8, log: &mut Events) {
    let seat = state.turn.seat;
    let warships = state.modules.pirate_islands.warships[seat];
    log.push(Event::DieRolled { seat, face });
    if warships > face {
        return weaken(state, seat, log);
    }
    for _ in 0..if warships == face { 1 } else { 2 } {
        if let Some(edge) = line::of(state, seat).last() {
            ships::remove(state, seat, edge);
            log.push(Event::Removed {
                seat,
                piece: Piece::Ship,
                place: state.topology().edge(edge).into(),
            });
        }
    }
    let left = line::of(state, seat).count() as u8;
    if left < warships {
        state.modules.pirate_islands.warships[seat] = left;
        tell::counter(seat, Counter::Warships, left, log);
    }
    rules::recount(state, log);
}

/// A fortress with no strength left becomes a settlement. The fleet leaves with the last (SEA-110).
fn weaken<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) {
    let corner = fortress(state, seat);
    let place = state.topology().corner(corner);
    state.modules.pirate_islands.strengths[seat] -= 1;
    let strength = state.modules.pirate_islands.strengths[seat];
    if strength > 0 {
        return tell::level(seat, Piece::Fortress, place, strength, log);
    }
    log.push(Event::Removed { seat, piece: Piece::Fortress, place: place.into() });
    state.seats[seat].supply.settlements += 1;
    pieces::put_settlement(state, seat, corner, log);
    score::retarget(state);
    if state.modules.pirate_islands.strengths == BySeat::default() {
        pirate::put(state, None, log);
    }
}
