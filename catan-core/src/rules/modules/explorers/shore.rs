//! What a ship puts on the hexes that it touches, and takes from them (EXP-63, EXP-64, EXP-69,
//! EXP-71, EXP-74).

use super::{
    fish, geography, lairs, sailing, ships,
    state::{own_fleet, surroundings},
};
use crate::{Freight, ShipNumber, rules::prelude::*};

/// A crew goes on a lair that is not yet captured, or on a farm where the player has none.
#[inline]
pub(super) fn list_landings<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let explorers = &state.modules.explorers;
    for (number, ship) in own_fleet(state).afloat() {
        if ship.freight.without(Freight::Crew).is_some() {
            let wanting =
                geography::closed_farms(state, state.turn.seat) | &explorers.derived.lairs;
            for hex in wanting & &surroundings(&state.rules, ship.edge).touched {
                if !explorers.captured.contains(&hex) {
                    out.add(Action::LandCrew { ship: number, hex: state.topology().hex(hex) });
                }
            }
        }
    }
}

pub(super) fn land<W: Width>(
    state: &mut State<W>,
    number: ShipNumber,
    hex: HexId,
    log: &mut Events,
) {
    let (seat, terrain) = (state.turn.seat, state.layout.terrain(hex));
    let Some(rest) =
        ships::find(state, number).ok().and_then(|it| it.freight.without(Freight::Crew))
    else {
        return;
    };
    // A farm gives a sack in return, which takes the crew's slot.
    let freight = rest.with(Freight::Sack).filter(|_| terrain != Terrain::Gold).unwrap_or(rest);
    ships::load(state, number, freight, log);
    let crews = &mut state.modules.explorers.fleets[seat].crews;
    crews.push(hex);
    crews.sort_unstable();
    tell::moved(seat, Piece::Crew, None, Some(state.topology().hex(hex)), log);
    match terrain {
        Terrain::Gold => lairs::note_capture(state, hex),
        Terrain::SwiftVoyageFarm => sailing::add_points(state, 1, log),
        _ => {}
    }
}

/// One crew of `seat` leaves a hex.
pub(super) fn remove<W: Width>(state: &mut State<W>, seat: Seat, hex: HexId, log: &mut Events) {
    let crews = &mut state.modules.explorers.fleets[seat].crews;
    if let Some(at) = crews.iter().position(|&other| other == hex) {
        crews.remove(at);
        tell::moved(seat, Piece::Crew, Some(state.topology().hex(hex)), None, log);
    }
}

/// An empty ship may load a haul. One with a free slot may load its owner's crew from a gold field
/// whose lair has been settled.
#[inline]
pub(super) fn list_pickups<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (explorers, fleet) = (&state.modules.explorers, own_fleet(state));
    let offering = explorers.hauls | &explorers.derived.gold_fields;
    for (number, ship) in fleet.afloat() {
        for hex in offering & &surroundings(&state.rules, ship.edge).touched {
            let is_haul = explorers.hauls.contains(hex);
            let piece = if is_haul { Freight::FishHaul } else { Freight::Crew };
            if ship.freight.with(piece).is_some() && (is_haul || fleet.crews.contains(&hex)) {
                out.add(Action::PickUp { ship: number, hex: state.topology().hex(hex) });
            }
        }
    }
}

pub(super) fn pick_up<W: Width>(
    state: &mut State<W>,
    number: ShipNumber,
    hex: HexId,
    log: &mut Events,
) {
    let Ok(ship) = ships::find(state, number) else { return };
    let piece = if state.modules.explorers.hauls.contains(hex) {
        fish::remove_haul(state, hex, log);
        Freight::FishHaul
    } else {
        remove(state, state.turn.seat, hex, log);
        Freight::Crew
    };
    ships::load(state, number, ship.freight.with(piece).unwrap_or(ship.freight), log);
}
