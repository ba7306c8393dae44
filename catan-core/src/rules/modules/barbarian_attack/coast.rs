//! Landings and conquest (BARB-7 to BARB-15).

use crate::{
    Counter,
    rules::{self, prelude::*},
};

/// This many conquer a hex (BARB-11).
pub(crate) const CONQUEST: u8 = 3;

/// How many barbarians the game has (BARB-3, MIX-40).
pub(super) fn all_barbarians(rules: &Ruleset) -> u8 {
    if rules.config.players >= 5 { 48 } else { 36 }
}

/// The supply, if these are out of it. An endless one stays full.
pub(super) fn rest(rules: &Ruleset, elsewhere: impl IntoIterator<Item = u8>) -> u8 {
    let counted =
        elsewhere.into_iter().filter(|_| !rules.params.barbarian_attack.has_endless_supply);
    counted.fold(all_barbarians(rules), u8::saturating_sub)
}

/// Each hex that can have barbarians, in battle order, with its place in that order and its
/// barbarians.
pub(crate) fn hexes<W: Width>(state: &State<W>) -> impl Iterator<Item = (usize, HexId, u8)> {
    let counts = state
        .rules
        .params
        .barbarian_attack
        .tables
        .hexes
        .iter()
        .zip(state.modules.barbarian_attack.barbarians);
    counts.enumerate().map(|(index, (&hex, count))| (index, hex, count))
}

/// The hexes whose count of barbarians passes `test`.
pub(crate) fn hexes_where<W: Width>(state: &State<W>, test: impl Fn(u8) -> bool) -> HexSet<W> {
    hexes(state).filter(|&(.., count)| test(count)).map(|(_, hex, _)| hex).collect()
}

pub(crate) fn count<W: Width>(state: &State<W>, hex: HexId) -> u8 {
    hexes(state).find(|&(_, at, _)| at == hex).map_or(0, |(.., count)| count)
}

pub(super) fn conquered<W: Width>(state: &State<W>) -> HexSet<W> {
    hexes_where(state, |count| count >= CONQUEST)
}

/// The hexes of the coast that have room for a barbarian.
pub(super) fn open_coast<W: Width>(state: &State<W>) -> HexSet<W> {
    let coast = hexes(state).take(state.rules.params.barbarian_attack.tables.coast);
    coast.filter(|&(.., count)| count < CONQUEST).map(|(_, hex, _)| hex).collect()
}

/// Whether all the land at `corner` is conquered (BARB-13).
pub(crate) fn is_surrounded<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    let is_free = |hex| state.layout.land().contains(hex) && count(state, hex) < CONQUEST;
    !state.topology().hexes_at(corner).any(is_free)
}

/// Changes the number of barbarians on a hex, and lets other rules follow.
pub(crate) fn change<W: Width>(state: &mut State<W>, hex: HexId, by: i8, log: &mut Events) {
    change_count(state, hex, by, log);
    hooks::barbarians_changed(state, hex, by, log);
}

pub(crate) fn change_count<W: Width>(state: &mut State<W>, hex: HexId, by: i8, log: &mut Events) {
    let Some((index, _, before)) = hexes(state).find(|&(_, at, _)| at == hex) else { return };
    let (after, place) = (before.saturating_add_signed(by), state.topology().hex(hex));
    state.modules.barbarian_attack.barbarians[index] = after;
    if before == 0 || after == 0 {
        let [old, new] = [before, after].map(|count| (count > 0).then_some(place));
        tell::moved(None, Piece::Barbarian, old, new, log);
    }
    if after > 0 {
        tell::level(None, Piece::Barbarian, place, after, log);
    }
    if before.max(after) == CONQUEST {
        rules::recount(state, log);
    }
}

/// Moves one barbarian from the supply to `hex`, or with `-1` back.
pub(super) fn from_supply<W: Width>(state: &mut State<W>, hex: HexId, by: i8, log: &mut Events) {
    if !state.rules.params.barbarian_attack.has_endless_supply {
        let supply = &mut state.modules.barbarian_attack.supply;
        *supply = supply.saturating_add_signed(-by);
        tell::counter(None, Counter::BarbariansLeft, *supply, log);
    }
    change(state, hex, by, log);
}

/// A barbarian lands on each coastal hex with `number` that is not yet conquered (BARB-9, BARB-10).
pub(crate) fn land<W: Width>(state: &mut State<W>, number: u8, log: &mut Events) {
    for index in 0..state.rules.params.barbarian_attack.tables.coast {
        let (hex, module) = (
            state.rules.params.barbarian_attack.tables.hexes[index],
            &state.modules.barbarian_attack,
        );
        if state.layout.numbered(number).contains(hex)
            && module.barbarians[index] < CONQUEST
            && module.supply > 0
        {
            from_supply(state, hex, 1, log);
        }
    }
}

/// A landing takes three different numbers, none of them a 7 (BARB-8).
pub(super) fn rolled<W: Width>(
    state: &mut State<W>,
    first: Option<u8>,
    second: Option<u8>,
    dice: [u8; 2],
    log: &mut Events,
) {
    let number = Some(dice[0] + dice[1]);
    log.push(Event::LandingRolled { dice });
    if [Some(7), first, second].contains(&number) {
        return state.agenda.draw(Question::LandingRoll { first, second });
    }
    if second.is_none() {
        state
            .agenda
            .draw(Question::LandingRoll { first: first.or(number), second: first.and(number) });
    }
    land(state, dice[0] + dice[1], log);
}

/// A conquered hex produces nothing, and nothing is built beside it. A building with no other land
/// is conquered too (BARB-11 to BARB-13).
pub(super) fn derive<W: Width>(state: &mut State<W>) {
    let (conquered, topology) = (conquered(state), &state.rules.topology);
    let spokes =
        state.rules.plan.spokes.iter().filter(|spoke| conquered.contains(state.hex(spoke.hex())));
    let spokes: EdgeSet<W> = spokes.map(|&spoke| state.edge(spoke)).collect();
    let (corners, edges) =
        (topology.corners_on::<W>(&conquered), topology.sides_on::<W>(&conquered) | &spokes);
    let free = state.layout.land() - &conquered;
    state.modules.barbarian_attack.disabled_buildings =
        corners.filter(|corner| !topology.hexes_at(corner).any(|hex| free.contains(hex)));
    state.barren |= &conquered;
    state.closed_corners |= &corners;
    state.closed_edges |= &edges;
    state.modules.barbarian_attack.conquered_edges = edges;
}
