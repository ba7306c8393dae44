//! The starting pieces (EXP-20 to EXP-25).

use alloc::vec::Vec;

use super::{
    boards, harbors, ships,
    state::{HARBOR_SETTLEMENTS, Ship, own_fleet, scenario},
};
use crate::{
    Board, Freight, Point, ShipNumber,
    board::places::{n, ne, nw, s},
    rules::{
        base::{bank, building, pieces, production, setup},
        prelude::*,
    },
    state::Placement,
};

/// Land Ho!: the settlement, road, harbor settlement and ship of blue, red, orange and white.
const PRINTED: [(Corner, Edge, Corner, Edge); 4] = [
    (s(0, -3), nw(0, -2), n(-2, 3), ne(-2, 3)),
    (n(-3, 3), ne(-3, 3), s(1, -3), nw(1, -2)),
    (n(-3, 0), ne(-3, 0), n(-1, 0), ne(-1, 0)),
    (n(-3, 1), ne(-3, 1), s(-1, 0), nw(-1, 1)),
];

/// The rounds of placements. With 2 players, the neutral colors follow in the first two.
pub(super) fn script(rules: &Ruleset) -> Vec<Placement> {
    let (mut script, has_neutrals) = (Vec::new(), rules.owners != rules.players);
    if scenario(rules).board == Board::LandHo {
        return script;
    }
    let seats = || (0..rules.config.players).map(Seat);
    let ask = |question| move |seat| Placement { seat, question };
    script.extend(seats().map(ask(Question::PlaceHarborSettlement)));
    script.extend(seats().filter(|_| has_neutrals).map(ask(Question::NeutralHarborSettlement)));
    script.extend(seats().rev().map(ask(Question::PlaceHomeSettlement)));
    script.extend(seats().rev().filter(|_| has_neutrals).map(ask(Question::NeutralSettlement)));
    script.extend(
        seats().flat_map(|seat| {
            [Question::PlaceHomeRoad, Question::PlaceShip].map(|it| ask(it)(seat))
        }),
    );
    script
}

pub(super) fn put_printed<W: Width>(state: &mut State<W>, log: &mut Events) {
    for (seat, (settlement, road, harbor, ship)) in state.rules.owners.into_iter().zip(PRINTED) {
        harbors::put(state, seat, state.corner(harbor), log);
        put_settlement(state, seat, settlement, log);
        pieces::put_road(state, seat, state.edge(road), log);
        if state.rules.players.contains(seat) {
            put_ship(state, seat, ShipNumber::First, ship, log);
        }
    }
}

/// The color for which a player places, if the game has neutral ones.
fn neutral_of<W: Width>(state: &State<W>) -> Option<Seat> {
    let neutral = Seat(state.turn.seat.0 + state.rules.config.players);
    Some(neutral).filter(|&seat| state.rules.owners.contains(seat))
}

pub(super) fn list<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    let (seat, topology) = (state.turn.seat, state.topology());
    match (question, neutral_of(state)) {
        (Question::PlaceHarborSettlement, _) => list_marked_corners(state, seat, out),
        (Question::NeutralHarborSettlement, Some(neutral)) => {
            list_marked_corners(state, neutral, out)
        }
        (Question::PlaceHomeSettlement, _) => {
            building::list_settlements(state, setup::sites(state, seat), out)
        }
        (Question::NeutralSettlement, Some(neutral)) => {
            let action = |corner| Action::BuildNeutralSettlement { neutral, corner };
            list::corners(state, setup::sites(state, neutral), action, out);
        }
        (Question::PlaceHomeRoad, _) => {
            let homes =
                state.buildings_of(seat).filter(|at| own_fleet(state).harbor_on(at).is_none());
            building::list_roads(
                state,
                topology.edges_at::<W>(homes) & &building::road_sites(state, seat),
                out,
            );
        }
        (Question::PlaceShip, _)
            if own_fleet(state).left(Freight::Settler) > 0 && ships::next(state).is_some() =>
        {
            ships::list_sites(state, out);
        }
        _ => {}
    }
}

/// The eastern corners of each row's easternmost hex of the island (EXP-21).
fn list_marked_corners<W: Width>(state: &State<W>, owner: Seat, out: &mut impl Sink) {
    if state.modules.explorers.fleets[owner].harbors.len() < HARBOR_SETTLEMENTS {
        let corners_of =
            |hex: Hex| [Point::NE, Point::SE].map(|point| Corner::new(hex.q(), hex.r(), point));
        let marked = boards::east_coast(&state.rules.plan.tiles).flat_map(corners_of);
        let free = marked.map(|corner| state.corner(corner)).collect::<CornerSet<W>>()
            - &state.closed_corners;
        list::corners(state, free, |corner| Action::BuildHarborSettlement { corner }, out);
    }
}

pub(super) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    action: Action,
    log: &mut Events,
) {
    let seat = state.turn.seat;
    match action {
        Action::BuildHarborSettlement { corner } => {
            let neutral =
                neutral_of(state).filter(|_| question == Question::NeutralHarborSettlement);
            harbors::put(state, neutral.unwrap_or(seat), state.corner(corner), log);
        }
        Action::BuildSettlement { corner } => put_settlement(state, seat, corner, log),
        Action::BuildNeutralSettlement { neutral, corner } => {
            put_settlement(state, neutral, corner, log)
        }
        Action::BuildRoad { edge } => pieces::put_road(state, seat, state.edge(edge), log),
        Action::LaunchShip { ship, edge } => put_ship(state, seat, ship, edge, log),
        _ => {}
    }
}

/// A player takes a card for each hex at the settlement (EXP-25).
fn put_settlement<W: Width>(state: &mut State<W>, owner: Seat, corner: Corner, log: &mut Events) {
    let corner = state.corner(corner);
    pieces::put_settlement(state, owner, corner, log);
    if state.rules.players.contains(owner) {
        let cards =
            state.topology().hexes_at(corner).map(|hex| production::yield_of(state, hex)).sum();
        bank::grant(state, owner, cards, log);
    }
}

fn put_ship<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    number: ShipNumber,
    edge: Edge,
    log: &mut Events,
) {
    ships::put(
        state,
        seat,
        number,
        Ship { edge: state.edge(edge), freight: Freight::Settler },
        log,
    );
}
