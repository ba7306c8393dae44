//! The movement phase: one question, asked again after each answer until the player passes
//! (EXP-26, EXP-42, EXP-50).

use super::{
    fish,
    freight::{self, Store},
    missions, pirate, sailing, ships, shore,
    state::{Hexes, Movement, own_fleet, surroundings},
    throwing,
};
use crate::{Freight, ShipNumber, rules::prelude::*};

pub(super) fn begin<W: Width>(state: &mut State<W>, log: &mut Events) {
    if !state.turn.rights.maneuver {
        return;
    }
    state.agenda.then(Step::SettleLairs);
    if own_fleet(state).afloat().next().is_some() || fish::may_roll(state) {
        sailing::give_points(state, log);
        state.agenda.ask(state.turn.seat, Question::Voyage);
    }
}

/// What lies near the ships. Most often nothing does, and they can only sail. A flag only says
/// that a list is worth making: the rule is in the list.
#[derive(Default)]
struct Nearby {
    /// A ship is at a basin of its own, and one of the two has freight.
    basin: bool,
    /// A ship might load more, or share with a basin, after a throw.
    use_for_room: bool,
    /// A ship touches a haul, or a crew of its own on a gold field.
    pickup: bool,
    /// A ship carries a settler.
    settler: bool,
    /// A ship with freight touches a lair or a farm.
    lair_or_farm: bool,
    /// A ship with freight is at a dock.
    dock: bool,
    /// A ship touches an opponent's pirate.
    pirate: bool,
}

#[inline(always)]
fn look_around<W: Width>(state: &State<W>) -> Nearby {
    let (explorers, seat, mut near) =
        (&*state.modules.explorers, state.turn.seat, Nearby::default());
    let (fleet, derived) = (&explorers.fleets[seat], &explorers.derived);
    let (mut touched, mut touched_if_loaded) = (Hexes::new(), Hexes::new());
    for (_, ship) in fleet.afloat() {
        let around = surroundings(&state.rules, ship.edge);
        touched |= &around.touched;
        if let Some(basin) = derived.basin(seat, ship.edge) {
            near.basin |= basin != Freight::Empty || ship.freight != Freight::Empty;
            near.use_for_room |= throwing::blocks_sharing(basin, ship.freight)
                || throwing::blocks_sharing(ship.freight, basin);
        }
        if ship.freight != Freight::Empty {
            touched_if_loaded |= &around.touched;
            near.settler |= ship.freight == Freight::Settler;
            near.dock |= around.is_at_dock;
        }
    }
    let mut offering = explorers.hauls;
    offering.extend(fleet.crews.iter().copied().filter(|&hex| derived.gold_fields.contains(hex)));
    near.pickup = touched.meets(&offering);
    near.use_for_room |= touched_if_loaded.meets(&offering);
    near.lair_or_farm = touched_if_loaded.meets(&(derived.lairs | &derived.farms));
    near.pirate =
        explorers.pirate.is_some_and(|(owner, hex)| owner != seat && touched.contains(hex));
    near
}

#[inline(always)]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    out.add_constant(&Action::Pass);
    match out.sought() {
        _ if out.room() == 0 => {}
        // Most answers are steps, and checking one needs nothing else of the list.
        Some(&Action::Sail { ship, edge }) => sailing::list_one(state, ship, edge, out),
        Some(Action::ThrowFromBasin { .. } | Action::ThrowOverboard { .. }) => {
            throwing::list_all(state, out)
        }
        _ => list_moves(state, out),
    }
}

#[inline(never)]
fn list_moves<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (near, fleet) = (look_around(state), own_fleet(state));
    let is_out_of_hauls = fleet.stowed(Freight::FishHaul) > 0 && fish::hauls_left(state) <= 0;
    if is_out_of_hauls || near.use_for_room {
        throwing::list_for_loading(state, out);
    }
    if out.sought().is_none() {
        sailing::list(state, out);
    }
    sailing::list_wool(state, out);
    if near.basin {
        freight::list_transfers(state, out);
    }
    if near.settler {
        ships::list_landings(state, out);
    }
    if near.lair_or_farm {
        shore::list_landings(state, out);
    }
    if near.pickup {
        shore::list_pickups(state, out);
    }
    if near.dock {
        missions::list_deliveries(state, out);
    }
    if near.pirate {
        pirate::list_chases(state, out);
    }
    if fish::may_roll(state) {
        out.add(Action::RollForFish);
    }
}

pub(super) fn answer<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) {
    use Action::*;
    if action == Pass {
        ShipNumber::ALL.iter().for_each(|&ship| sailing::finish(state, ship, log));
        state.modules.explorers.movement = Movement::default();
        return;
    }
    state.agenda.ask(state.turn.seat, Question::Voyage);
    match action {
        Sail { ship, edge } => sailing::sail(state, ship, edge, log),
        PayWool { ship } => sailing::pay_wool(state, ship, log),
        ThrowFromBasin { corner, freight } => {
            _ = throwing::throw_away(state, freight, Store::Basin(corner), log)
        }
        ThrowOverboard { ship, freight } => {
            _ = throwing::throw_away(state, freight, Store::Hold(ship), log)
        }
        TransferFreight { ship, freight } => freight::transfer(state, ship, freight, log),
        LandSettler { ship, corner } => {
            sailing::finish(state, ship, log);
            ships::land_settler(state, ship, corner, log);
        }
        LandCrew { ship, hex } => shore::land(state, ship, state.hex(hex), log),
        PickUp { ship, hex } => shore::pick_up(state, ship, state.hex(hex), log),
        Deliver { ship } => missions::deliver(state, ship, log),
        ChasePirateShip { ship } => pirate::chase(state, ship, log),
        RollForFish => fish::roll(state, log),
        _ => {}
    }
}
