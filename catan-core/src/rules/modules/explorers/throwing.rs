//! Throwing freight away (EXP-41).
//!
//! It is accepted at any time, but listed only where it makes room or refills an empty supply.
//! Freight does no harm, so nothing is lost by keeping it until then, and a random player who could
//! always throw would hardly ever bring anything anywhere.

use super::{
    fish,
    freight::{Store, purchase_of},
    harbors,
    state::{Fleet, Ship, own_fleet, scenario, surroundings},
};
use crate::{
    Freight::{self, *},
    rules::{base::bank, prelude::*},
};

/// The supplies are what is not on the board, so the piece needs no more than taking off.
pub(super) fn throw_away<W: Width>(
    state: &mut State<W>,
    piece: Freight,
    store: Store,
    log: &mut Events,
) -> Verdict {
    let (place, before) = store.find(state)?;
    let after =
        before.without(piece).ok_or(IllegalAction::NoSuchFreight { freight: piece, place })?;
    store.fill(state, after, log);
    Ok(())
}

/// Lists the throws that pass a test of the piece, and of the basin or the ship that has it.
#[inline]
fn list<W: Width>(
    state: &State<W>,
    in_basin: impl Fn(Freight, Freight, CornerId) -> bool,
    aboard: impl Fn(Freight, Ship) -> bool,
    out: &mut impl Sink,
) {
    let fleet = own_fleet(state);
    let kinds =
        |it: Freight| it.pieces().iter().copied().take(if it == CrewAndSack { 2 } else { 1 });
    for harbor in fleet.harbors.iter().filter(|it| it.freight != Empty) {
        for freight in
            kinds(harbor.freight).filter(|&it| in_basin(it, harbor.freight, harbor.corner))
        {
            out.add(Action::ThrowFromBasin {
                corner: state.topology().corner(harbor.corner),
                freight,
            });
        }
    }
    for (number, ship) in fleet.afloat().filter(|(_, it)| it.freight != Empty) {
        for freight in kinds(ship.freight).filter(|&it| aboard(it, ship)) {
            out.add(Action::ThrowOverboard { ship: number, freight });
        }
    }
}

/// In the action phase a throw serves a purchase that the player can pay for.
#[inline]
pub(super) fn list_for_purchases<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let can_pay = |piece| bank::can_afford(state, state.turn.seat, purchase_of(piece));
    let (for_settler, for_crew) =
        (can_pay(Settler), can_pay(Crew) && scenario(&state.rules).has_crews());
    if !for_settler && !for_crew || own_fleet(state).stowed == 0 {
        return;
    }
    let wanted = [(Settler, for_settler), (Crew, for_crew)];
    let refills = |piece| wanted.contains(&(piece, true)) && own_fleet(state).left(piece) <= 0;
    let makes_room = |piece, all: Freight| {
        wanted.iter().any(|&(new, is_wanted)| is_wanted && new != piece && all.with(new).is_none())
    };
    list(
        state,
        |piece, all, _| refills(piece) || makes_room(piece, all),
        |piece, ship| {
            refills(piece)
                || makes_room(piece, ship.freight) && harbors::is_moored(state, ship.edge)
        },
        out,
    );
}

pub(super) fn list_all<W: Width>(state: &State<W>, out: &mut impl Sink) {
    list(state, |_, _, _| true, |_, _| true, out);
}

/// Whether a fleet has a piece of two slots, and two small ones.
#[inline]
pub(super) fn may_block_sharing(fleet: &Fleet) -> bool {
    fleet.stowed(Settler) + fleet.stowed(FishHaul) > 0
        && fleet.stowed(Crew) + fleet.stowed(Sack) > 1
}

/// In the movement phase a throw serves loading, or the roll for fish.
#[inline(never)]
pub(super) fn list_for_loading<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (explorers, fleet) = (&state.modules.explorers, own_fleet(state));
    let refills = |piece| piece == FishHaul && fish::hauls_left(state) <= 0;
    // A ship and a basin can always swap, but a large piece keeps them from sharing two small ones.
    let blocks_sharing =
        |piece, other: Freight| matches!(piece, Settler | FishHaul) && other.pieces().len() == 2;
    let blocks_ship = |piece, corner| {
        let is_moored = |ship: Ship| state.topology().ends(ship.edge).contains(&corner);
        fleet.afloat().any(|(_, ship)| blocks_sharing(piece, ship.freight) && is_moored(ship))
    };
    let has_more_to_load = |piece, ship: Ship| {
        let touched = &surroundings(&state.rules, ship.edge).touched;
        let mut gold_fields = (touched & &explorers.derived.gold_fields).into_iter();
        piece != FishHaul && touched.meets(&explorers.hauls)
            || piece != Crew
                && ship.freight.with(Crew).is_none()
                && gold_fields.any(|hex| fleet.crews.contains(&hex))
            || harbors::touched(state, ship.edge)
                .is_some_and(|it| blocks_sharing(piece, it.freight))
    };
    list(
        state,
        |piece, _, corner| refills(piece) || blocks_ship(piece, corner),
        |piece, ship| refills(piece) || has_more_to_load(piece, ship),
        out,
    );
}
