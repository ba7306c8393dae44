//! Landings and conquest (BARB-7 to BARB-15).

use crate::{
    Counter,
    rules::{self, prelude::*},
};

/// This many conquer a hex (BARB-11).
pub(super) const CONQUEST: u8 = 3;

/// How many barbarians the game has (BARB-3, MIX-40).
pub(super) fn all_barbarians(rules: &Ruleset) -> u8 {
    if rules.config.players >= 5 { 48 } else { 36 }
}

/// Each coastal hex in battle order, with its place in that order and its barbarians.
pub(super) fn hexes<W: Width>(state: &State<W>) -> impl Iterator<Item = (usize, HexId, u8)> {
    let counts = state
        .rules
        .params
        .barbarian_attack
        .tables
        .coast
        .iter()
        .zip(state.modules.barbarian_attack.barbarians);
    counts.enumerate().map(|(index, (&hex, count))| (index, hex, count))
}

/// The coastal hexes whose count of barbarians passes `test`.
pub(super) fn hexes_where<W: Width>(state: &State<W>, test: impl Fn(u8) -> bool) -> HexSet<W> {
    hexes(state).filter(|&(.., count)| test(count)).map(|(_, hex, _)| hex).collect()
}

/// Changes the number of barbarians on a coastal hex.
pub(super) fn change<W: Width>(state: &mut State<W>, hex: HexId, by: i8, log: &mut Events) {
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
    let supply = &mut state.modules.barbarian_attack.supply;
    *supply = supply.saturating_add_signed(-by);
    tell::counter(None, Counter::BarbariansLeft, *supply, log);
    change(state, hex, by, log);
}

/// A barbarian lands on each coastal hex with `number` that is not yet conquered (BARB-9, BARB-10).
pub(super) fn land<W: Width>(state: &mut State<W>, number: u8, log: &mut Events) {
    for index in 0..state.rules.params.barbarian_attack.tables.coast.len() {
        let (hex, module) = (
            state.rules.params.barbarian_attack.tables.coast[index],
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
    let (conquered, topology) =
        (hexes_where(state, |count| count >= CONQUEST), &state.rules.topology);
    let (corners, edges) =
        (topology.corners_on::<W>(&conquered), topology.sides_on::<W>(&conquered));
    let free = state.layout.land() - &conquered;
    state.modules.barbarian_attack.disabled_buildings =
        corners.filter(|corner| !topology.hexes_at(corner).any(|hex| free.contains(hex)));
    state.barren |= &conquered;
    state.closed_corners |= &corners;
    state.closed_edges |= &edges;
    state.modules.barbarian_attack.conquered_edges = edges;
}
