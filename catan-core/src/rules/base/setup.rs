//! The components, the board and the placement rounds (BASE-8 to BASE-34).

use alloc::vec::Vec;

use super::{bank, building, pieces, production, turn};
use crate::{
    ActionKind, Color,
    board::{BASE_ISLAND, Plan, Topology},
    config::{Ground, Setup},
    error::{Error, ensure},
    random::Random,
    rules::prelude::*,
    state::{Placement, Shared, Supply, Turn},
};

/// The base game's ruleset, for the modules to change. The topology comes after them.
pub(crate) fn ruleset(setup: &Setup) -> Ruleset {
    let players = Seats::first(setup.players);
    let line = |yields| {
        move |index| Placement { seat: Seat(index), question: Question::PlaceSettlement { yields } }
    };
    let seats = 0..setup.players;
    Ruleset {
        setup: setup.clone(),
        players,
        owners: players,
        plan: match &setup.ground {
            Ground::Named(board) => Plan::of_island(&BASE_ISLAND, *board),
            Ground::Drawn(map) => Plan::of_map(map),
        },
        topology: Topology::default(),
        script: seats.clone().map(line(false)).chain(seats.rev().map(line(true))).collect(),
        bank: Hand::five([19; 5]),
        deck: Hand::five([14, 5, 2, 2, 2]),
        supply: Supply { roads: 15, settlements: 5, cities: 4 },
        target: 10,
        // 4 cities, 5 settlements, both awards and 5 cards.
        most_points: 22,
        actions: (ActionKind::ALL.iter().copied())
            .filter(|&kind| kind <= ActionKind::EndTurn || kind == ActionKind::OfferTrade)
            .collect(),
        pieces: [Piece::Road, Piece::Settlement, Piece::City, Piece::Robber].into(),
        cards: Card::DEVELOPMENT.into(),
    }
}

/// BASE-20, BASE-21: a color for each player, out of those in the game.
pub(crate) fn check_colors(rules: &Ruleset) -> Result<(), Error> {
    let (colors, players) = (&rules.setup.colors, rules.players.len());
    if colors.is_empty() {
        return Ok(());
    }
    ensure!(
        !rules.plan.starts.is_empty(),
        "colors are only for the starting pieces of the beginner board"
    );
    ensure!(
        colors.len() == players,
        "{players} players need {players} colors, not {}",
        colors.len()
    );
    for (index, color) in colors.iter().enumerate() {
        ensure!(!colors[..index].contains(color), "two seats have the color {color}");
        ensure!(
            (*color as usize) < rules.owners.len(),
            "{color} is not used with {players} players"
        );
    }
    Ok(())
}

/// A table with a newly dealt board.
pub(crate) fn deal<W: Width>(rules: Shared, random: &mut Random) -> State<W> {
    let layout =
        rules.plan.deal(&rules.topology, random, |layout| hooks::accepts_terrains(&rules, layout));
    let robber = rules.plan.robber(&rules.topology, &layout);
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
        hooks::set_up(state, log);
        state.agenda.then(Step::Placement { line: 0 });
        return Ok(());
    }
    ensure!(
        state.rules.players.len() > 2,
        "the beginners' pieces need 3 players or more; give 2 players a position or another board"
    );
    for (seat, color) in state.rules.owners.into_iter().zip(seating(&state.rules, random)) {
        let is_player = state.rules.players.contains(seat);
        for (round, (corner, edge)) in
            state.rules.plan.starts[color as usize].into_iter().enumerate()
        {
            let topology = state.topology();
            let (corner, edge) = topology
                .corner_id(corner)
                .zip(topology.edge_id(edge))
                .expect("printed on the board");
            settle_at(state, seat, corner, is_player && round == 1, log);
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
fn seating(rules: &Ruleset, random: &mut Random) -> Vec<Color> {
    let mut colors = rules.setup.colors.clone();
    let mut rest: Vec<Color> = Color::ALL[..rules.owners.len()].to_vec();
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
    let tops =
        topology.corners().filter(|&id| topology.corner(id).point() == crate::Point::N).count();
    let (room, needed) = (tops.max(topology.corners().len() - tops), state.rules.script.len());
    ensure!(
        room >= needed,
        "the map has room for {room} settlements, and the set-up needs {needed}"
    );
    Ok(())
}

/// BASE-30, BASE-34.
pub(crate) fn follow_script<W: Width>(state: &mut State<W>, line: u8, log: &mut Events) {
    let Some(&Placement { seat, question }) = state.rules.script.get(usize::from(line)) else {
        return turn::begin(state, Seat(0), log);
    };
    turn::switch(state, Turn { seat, ..Turn::default() }, None, log);
    state.agenda.then(Step::Placement { line: line + 1 });
    state.agenda.ask(seat, question);
}

/// BASE-31.
pub(crate) fn sites<W: Width>(state: &State<W>, seat: Seat) -> CornerSet<W> {
    if state.seats[seat].supply.settlements == 0 {
        return CornerSet::<W>::new();
    }
    CornerSet::<W>::below(state.topology().corners().len()) - &state.closed_corners
}

/// BASE-32.
pub(crate) fn road_sites<W: Width>(state: &State<W>, seat: Seat, corner: Corner) -> EdgeSet<W> {
    let corner = state.topology().corner_id(corner).filter(|_| state.seats[seat].supply.roads > 0);
    corner
        .map_or_else(EdgeSet::<W>::new, |id| state.topology().spokes::<W>(id) - &state.closed_edges)
}

pub(crate) fn place_settlement<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: Corner,
    yields: bool,
    log: &mut Events,
) -> Verdict {
    let id = building::open_corner(state, corner)?;
    state.agenda.ask(seat, Question::PlaceRoad { corner });
    settle_at(state, seat, id, yields, log);
    Ok(())
}

/// BASE-33.
fn settle_at<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    corner: CornerId,
    yields: bool,
    log: &mut Events,
) {
    pieces::put_settlement(state, seat, corner, log);
    if yields {
        let cards =
            state.topology().hexes_at(corner).map(|hex| production::yield_of(state, hex)).sum();
        bank::grant(state, seat, cards, log);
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
