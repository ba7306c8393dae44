//! The areas of the land: where players start, and the bonus for settling a new one.

use crate::{
    Counter,
    geometry::Id,
    rules::{base::score, prelude::*},
};

/// An area is a connected piece of land. A board can have deserts divide areas, or join several
/// into one (SEA-7, SEA-60, SEA-72).
pub(super) fn number<W: Width>(state: &State<W>) -> W::PerHex<u16> {
    let (topology, map_rules) = (state.topology(), &state.rules.plan.map_rules);
    let mut areas = W::per_hex::<u16>(topology.hexes().len());
    let mut rest = state
        .layout
        .land()
        .filter(|hex| !map_rules.deserts_divide || state.layout.terrain(hex) != Terrain::Desert);
    while let Some(first) = rest.first() {
        let area = topology.flood::<W>([first], &rest);
        area.iter().for_each(|hex| areas.as_mut()[hex.index()] = first.index() as u16 + 1);
        rest -= &area;
    }
    for group in &map_rules.joined {
        let mut kept = None;
        for hex in topology.hex_ids(group) {
            let area = areas.as_ref()[hex.index()];
            if area > 0 {
                let kept = *kept.get_or_insert(area);
                areas
                    .as_mut()
                    .iter_mut()
                    .filter(|other| **other == area)
                    .for_each(|other| *other = kept);
            }
        }
    }
    areas
}

/// The area of a corner, if it has one.
fn area_at<W: Width>(state: &State<W>, corner: CornerId) -> Option<u16> {
    let areas = state.modules.sea.areas.as_ref();
    state.topology().hexes_at(corner).map(|hex| areas[hex.index()]).find(|&area| area > 0)
}

pub(super) fn starting_land<W: Width>(state: &State<W>) -> HexSet<W> {
    let (areas, start) = (state.modules.sea.areas.as_ref(), &state.rules.plan.map_rules.start);
    let area = |hex: HexId| areas[hex.index()];
    // An area's number is that of one of its hexes, plus 1.
    let mark = |hex| usize::from(area(hex)).checked_sub(1).map(HexId::new);
    let named: HexSet<W> = state.topology().hex_ids(start).filter_map(mark).collect();
    let is_start = |mark| start.is_empty() || named.contains(mark);
    state.layout.land().filter(|hex| mark(hex).is_some_and(is_start))
}

/// The points for the areas settled so far (SEA-49).
pub(super) fn bonus<W: Width>(state: &State<W>, seat: Seat) -> i16 {
    bonus_for(&state.rules, state.modules.sea.new_areas[seat])
}

/// The points for so many new areas.
pub(super) fn bonus_for(rules: &Ruleset, areas: u8) -> i16 {
    let bonuses = &rules.plan.map_rules.area_bonus;
    let repeated = bonuses.iter().chain(bonuses.last().into_iter().cycle());
    repeated.take(areas.into()).map(|&points| i16::from(points)).sum()
}

/// `seat` has built a settlement on `corner` (SEA-49).
pub(super) fn reward<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    log: &mut Events,
) {
    let area = area_at(state, corner);
    let mut others = state.buildings_of(seat).without(corner).into_iter();
    if area.is_some() && !others.any(|other| area_at(state, other) == area) {
        let count = &mut state.modules.sea.new_areas[seat];
        *count = count.saturating_add(1);
        tell::counter(seat, Counter::AreaBonus, bonus(state, seat), log);
        score::update(state, seat, log);
    }
}
