//! Throwing freight away (EXP-41).
//!
//! It is accepted at any time, but listed only where it makes room or refills an empty supply.
//! Freight does no harm, so nothing is lost by keeping it until then, and a random player who could
//! always throw would hardly ever bring anything anywhere.

use super::{
    fish,
    freight::{Store, purchase_of},
    harbors,
    state::{Ship, own_fleet, scenario, surroundings},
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
    let after = before.without(piece).ok_or(IllegalAction::NoSuchFreight { place })?;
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
                || makes_room(piece, ship.freight) && harbors::basin(state, ship.edge).is_some()
        },
        out,
    );
}

pub(super) fn list_all<W: Width>(state: &State<W>, out: &mut impl Sink) {
    list(state, |_, _, _| true, |_, _| true, out);
}

/// A ship and a basin can always swap, but a piece of two slots in one keeps them from sharing out
/// two small ones of the other.
#[inline(always)]
pub(super) fn blocks_sharing(piece: Freight, other: Freight) -> bool {
    matches!(piece, Settler | FishHaul) && matches!(other, TwoCrews | TwoSacks | CrewAndSack)
}

/// In the movement phase a throw serves loading, or the roll for fish.
#[inline(never)]
pub(super) fn list_for_loading<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (explorers, fleet) = (&state.modules.explorers, own_fleet(state));
    let refills = |piece| piece == FishHaul && fish::hauls_left(state) <= 0;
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
            || harbors::basin(state, ship.edge).is_some_and(|basin| blocks_sharing(piece, basin))
    };
    list(
        state,
        |piece, _, corner| refills(piece) || blocks_ship(piece, corner),
        |piece, ship| refills(piece) || has_more_to_load(piece, ship),
        out,
    );
}
