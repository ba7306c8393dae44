//! The board and the placement rounds (BASE-17 to BASE-34).

use alloc::vec::Vec;

use super::{bank, building, components, pieces, places, production, turn};
use crate::{
    Color,
    board::Layout,
    error::{Error, ensure},
    random::Random,
    rules::prelude::*,
    state::{Placement, Shared, Turn},
};

/// A table with a newly dealt board.
pub(crate) fn deal<W: Width>(rules: Shared, random: &mut Random) -> State<W> {
    let layout = rules.plan.deal(&rules.topology, random, &*rules);
    let mut state = empty_state(rules, layout);
    hooks::dealt(&mut state, random);
    state
}

/// A table with this board as it is, and all else dealt anew.
pub(crate) fn deal_onto<W: Width>(
    rules: Shared,
    layout: Layout<W>,
    random: &mut Random,
) -> State<W> {
    let mut state = empty_state(rules, layout.clone());
    hooks::dealt(&mut state, random);
    State { layout, ..state }
}

/// A state with this board, no pieces, and the robber at its start.
pub(crate) fn empty_state<W: Width>(rules: Shared, layout: Layout<W>) -> State<W> {
    let plan = &rules.plan;
    let robber =
        plan.robber_hex(plan.robber, &rules.topology, &layout).filter(|_| rules.has_robber);
    State { robber, ..State::new(rules, layout) }
}

/// Begins a game that has no position to start from.
pub(crate) fn start<W: Width>(
    state: &mut State<W>,
    random: &mut Random,
    log: &mut Events,
) -> Result<(), Error> {
    if state.rules.plan.starts.is_empty() {
        check_room(state)?;
        state.agenda.then(Step::Placement { line: 0 });
        hooks::set_up(state, log);
        return Ok(());
    }
    components::check_starts(&state.rules)?;
    for (seat, color) in state.rules.owners.into_iter().zip(owner_colors(&state.rules, random)) {
        let is_player = state.rules.players.contains(seat);
        for (round, (corner, edge)) in
            state.rules.plan.starts[color as usize].into_iter().enumerate()
        {
            let topology = state.topology();
            let (corner, edge) = topology
                .corner_id(corner)
                .zip(topology.edge_id(edge))
                .expect("printed on the board");
            put_starting_settlement(state, seat, corner, is_player && round == 1, log);
            if is_player {
                pieces::put_road(state, seat, edge, log);
            }
        }
    }
    turn::begin(state, Seat(0), log);
    Ok(())
}

/// The color of each owner. Those that no player takes come last, and are drawn at random unless
/// the config names the players' colors.
fn owner_colors(rules: &Ruleset, random: &mut Random) -> Vec<Color> {
    let mut colors = rules.config.colors.clone();
    let mut rest = components::colors(rules).to_vec();
    rest.retain(|color| !colors.contains(color));
    if rest.len() > rules.players.len() {
        let unused = random.below(rest.len() as u32) as usize;
        rest[unused..].rotate_left(1);
    }
    colors.append(&mut rest);
    colors
}

/// Refuses a map that plainly cannot hold the starting settlements. No two corners of one point
/// are adjacent, so that many always fit. If players still crowd each other out, whoever has no
/// place left goes without.
fn check_room<W: Width>(state: &State<W>) -> Result<(), Error> {
    let topology = state.topology();
    let sites = sites(state, Seat(0));
    let tops = sites.iter().filter(|&id| topology.corner(id).point() == crate::Point::N).count();
    let (room, needed) = (tops.max(sites.len() - tops), state.rules.script.len());
    ensure!(
        room >= needed,
        "the map has room for {room} settlements, and the set-up needs {needed}"
    );
    Ok(())
}

/// Asks for the next starting settlement, or begins the first turn after the last (BASE-30,
/// BASE-34).
pub(crate) fn follow_script<W: Width>(state: &mut State<W>, line: u8, log: &mut Events) {
    let Some(&Placement { seat, question }) = state.rules.script.get(usize::from(line)) else {
        return turn::begin(state, Seat(0), log);
    };
    turn::switch(state, Turn { seat, ..Turn::default() }, None, log);
    state.agenda.then(Step::Placement { line: line + 1 });
    state.agenda.ask(seat, question);
}

/// A starting settlement needs no road, only a corner that the distance rule allows (BASE-31).
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    if state.seats[seat].supply.settlements == 0 {
        return CornerSet::<W>::new();
    }
    let mut corners =
        CornerSet::<W>::below(state.topology().corners().len()) - &state.closed_corners;
    let (topology, map_rules) = (state.topology(), &state.rules.plan.map_rules);
    map_rules
        .barred
        .iter()
        .filter_map(|&corner| topology.corner_id(corner))
        .for_each(|corner| corners.remove(corner));
    hooks::start_sites(state, &mut corners);
    corners
}

pub(crate) fn city_sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    if state.seats[seat].supply.cities > 0 { sites(state, seat) } else { CornerSet::<W>::new() }
}

/// A starting road touches the settlement just placed (BASE-32).
pub(crate) fn road_sites<W: Width>(state: &State<W>, seat: Seat, corner: Corner) -> EdgeSet<W> {
    let corner = state.topology().corner_id(corner).filter(|_| state.seats[seat].supply.roads > 0);
    corner.map_or_else(EdgeSet::<W>::new, |id| {
        state.topology().edges_of::<W>(id) - &state.closed_edges
    })
}

pub(crate) fn place_settlement<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    yields: bool,
    log: &mut Events,
) -> Verdict {
    let id = building::open_corner(state, corner)?;
    require!(sites(state, seat).contains(id), NotAStart { corner });
    state.agenda.ask(seat, Question::PlaceRoad { corner });
    put_starting_settlement(state, seat, id, yields, log);
    Ok(())
}

/// A starting city is a starting settlement, upgraded at once.
pub(crate) fn place_city<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    log: &mut Events,
) -> Verdict {
    let id = places::corner_id(state, corner)?;
    place_settlement(state, seat, corner, true, log)?;
    pieces::put_city(state, seat, id, log);
    Ok(())
}

/// The settlement that `yields` brings a card for each producing hex beside it (BASE-33).
fn put_starting_settlement<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    yields: bool,
    log: &mut Events,
) {
    pieces::put_settlement(state, seat, corner, log);
    if yields {
        let numbered =
            state.topology().hexes_at(corner).filter(|&hex| state.layout.number(hex).is_some());
        let cards = numbered.map(|hex| production::yield_of(state, hex)).sum();
        bank::grant(state, seat, cards, log);
        hooks::started(state, seat, corner, log);
    }
}

pub(crate) fn place_road<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    edge: Edge,
    log: &mut Events,
) -> Verdict {
    let id = building::open_edge(state, edge)?;
    require!(road_sites(state, seat, corner).contains(id), NotAtSettlement { edge, corner });
    pieces::put_road(state, seat, id, log);
    Ok(())
}
