//! The pirate ship, and chasing it (EXP-53 to EXP-60).

use super::{
    fish, sailing, spices,
    state::{Hexes, own_fleet, scenario, surroundings},
};
use crate::{
    ShipNumber,
    rules::{base::robber, mechanics::gold, prelude::*},
};

/// The seat on turn must put its own pirate ship on the board.
pub(super) fn activate<W: Width>(state: &mut State<W>, _: &mut Events) {
    if scenario(&state.rules).has_crews() {
        state.agenda.ask(state.turn.seat, Question::PlacePirateShip);
    }
}

/// The water on which a pirate can be (EXP-55).
pub(super) fn waters<W: Width>(state: &State<W>) -> Hexes {
    let hexes =
        state.modules.explorers.derived.water - &state.rules.params.explorers.barred_to_pirate;
    hexes.only_if(scenario(&state.rules).has_crews())
}

/// A player's own pirate must change its hex. One that replaces an opponent's need not, except in
/// the 6th edition (EXP-53, EXP-54).
pub(super) fn list_sites<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let mut hexes = waters(state);
    if let Some((owner, hex)) = state.modules.explorers.pirate
        && (owner == state.turn.seat || state.options().is_sixth_edition())
    {
        hexes.remove(hex);
    }
    for hex in hexes.into_iter().take(out.room()) {
        out.add(Action::MovePirate { hex: state.topology().hex(hex) });
    }
}

pub(super) fn place<W: Width>(state: &mut State<W>, hex: Hex, log: &mut Events) {
    let (seat, id) = (state.turn.seat, state.hex(hex));
    let mut from = None;
    if let Some((owner, old)) = state.modules.explorers.pirate.replace((seat, id)) {
        from = Some(state.topology().hex(old));
        if owner != seat {
            tell::moved(owner, Piece::PirateShip, from.take(), None, log);
        }
    }
    tell::moved(seat, Piece::PirateShip, from, Some(hex), log);
    fish::remove_haul(state, id, log);
    state.agenda.ask(seat, Question::Plunder);
}

/// The opponents with a ship on an edge of the pirate's hex (EXP-57).
pub(super) fn list_victims<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let explorers = &state.modules.explorers;
    if let Some((_, hex)) = explorers.pirate {
        let is_beside = |edge| surroundings(&state.rules, edge).sides.contains(hex);
        let victims =
            explorers.fleets.seats_with(|fleet| fleet.afloat().any(|(_, it)| is_beside(it.edge)));
        robber::list_victims(victims, state.turn.seat, out);
    }
}

/// A victim without cards pays 1 gold, if it has any.
pub(super) fn rob<W: Width>(state: &mut State<W>, victim: Seat, log: &mut Events) {
    let thief = state.turn.seat;
    if state.seats[victim].hand.is_empty() {
        gold::pass(state, victim, thief, u8::from(state.modules.gold.held[victim] > 0), log);
    } else {
        state.agenda.draw(Question::StolenCard { thief, victim });
    }
}

/// Each ship that touches an opponent's pirate may try once, before it sails (EXP-59).
#[inline]
pub(super) fn list_chases<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let Some((_, hex)) = state.modules.explorers.pirate.filter(|it| it.0 != state.turn.seat) else {
        return;
    };
    for (number, ship) in own_fleet(state).afloat() {
        let voyage = sailing::voyage(state, number);
        if surroundings(&state.rules, ship.edge).touched.contains(hex)
            && !voyage.has_sailed
            && !voyage.has_chased
        {
            out.add(Action::ChasePirateShip { ship: number });
        }
    }
}

pub(super) fn chase<W: Width>(state: &mut State<W>, ship: ShipNumber, log: &mut Events) {
    sailing::finish_others(state, None, log);
    state.modules.explorers.movement.voyages[ship as usize].has_chased = true;
    state.agenda.draw(Question::ChaseDie);
}

/// A 6 wins, and so does the face of each of the player's Pirate Bonus farms (EXP-60, EXP-78).
pub(super) fn chase_rolled<W: Width>(state: &mut State<W>, face: u8, log: &mut Events) {
    log.push(Event::DieRolled { seat: state.turn.seat, face });
    let shows_it = |farm| spices::bonus_face(state.topology().hex(farm)) == face;
    if face == 6 || spices::farms_of(state, Terrain::PirateBonusFarm).any(shows_it) {
        activate(state, log);
    }
}
