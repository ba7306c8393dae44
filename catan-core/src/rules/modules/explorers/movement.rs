//! The movement phase: one question, asked again after each answer until the player passes
//! (EXP-26, EXP-42, EXP-50).

use super::{
    fish,
    freight::{self, Store},
    missions, pirate, sailing, ships, shore,
    state::{Movement, own_fleet},
    throwing,
};
use crate::{ShipNumber, rules::prelude::*};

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

pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    use Action::*;
    list::pass(true, out);
    if out.room() == 0 {
        return;
    }
    // Most answers are steps, and checking one needs nothing else of the list.
    if let Some(Sail { .. }) = out.sought() {
        return sailing::list(state, out);
    }
    throwing::list_for_loading(state, out);
    sailing::list(state, out);
    sailing::list_wool(state, out);
    freight::list_transfers(state, out);
    if own_fleet(state).afloat().any(|(_, ship)| ship.freight != crate::Freight::Empty) {
        ships::list_landings(state, out);
        shore::list_landings(state, out);
    }
    shore::list_pickups(state, out);
    missions::list_deliveries(state, out);
    pirate::list_chases(state, out);
    if fish::may_roll(state) {
        out.add(RollForFish);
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
