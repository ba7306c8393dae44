//! A wagon's journey (WAG-14, WAG-17 to WAG-29).

use super::{LEVELS, TRADE_HEXES, Wagon, barbarians};
use crate::{
    Counter,
    cards::Pile,
    rules::{
        base::{bank, development, longest_road, score},
        chance::Odds,
        mechanics::gold,
        prelude::*,
    },
};

pub(super) type Stack = Pile<{ Card::Marble as u8 }, 4>;

/// Marble, sand, glass and tools (WAG-5, MIX-41).
pub(super) fn full_stacks(rules: &Ruleset) -> [Stack; 3] {
    let each = if rules.config.players >= 5 { 9 } else { 6 };
    [Pile([each, each, 0, 0]), Pile([0, 0, each, each]), Pile([0, each, 0, each])]
}

fn takes(trade_hex: Terrain, cargo: Card) -> bool {
    trade_hex
        == match cargo {
            Card::Tools => Terrain::Quarry,
            Card::Sand => Terrain::Glassworks,
            _ => Terrain::TradeCastle,
        }
}

/// What lasts for one journey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Journey {
    pub(super) points: u8,
    pub(super) grain_paid: bool,
    pub(super) has_moved: bool,
}

fn wagon<W: Width>(state: &State<W>) -> Wagon {
    state.modules.wagons.by_seat[state.turn.seat]
}

fn set_points<W: Width>(state: &mut State<W>, points: u8, log: &mut Events) {
    state.modules.wagons.journey.points = points;
    tell::counter(None, Counter::MovementPoints, points, log);
}

pub(super) fn begin<W: Width>(state: &mut State<W>, log: &mut Events) {
    if wagon(state).at.is_some() {
        state.modules.wagons.journey = Journey::default();
        set_points(state, LEVELS[wagon(state).upgrades()].points, log);
        state.agenda.then(Step::Arrival);
        state.agenda.ask(state.turn.seat, Question::Journey);
    }
}

/// A player with any card that could be played is asked, since its kind is hidden (WAG-14).
pub(super) fn end<W: Width>(state: &mut State<W>, log: &mut Events) {
    let (journey, turn) = (core::mem::take(&mut state.modules.wagons.journey), &state.turn);
    tell::counter(None, Counter::MovementPoints, 0, log);
    if journey.has_moved
        && !turn.card_played
        && state.seats[turn.seat].developments.total() > turn.bought.total()
    {
        state.agenda.ask(turn.seat, Question::SwiftJourney);
    }
}

/// Whose road, ship or bridge a wagon would use on `edge`.
#[inline(always)]
pub(super) fn route_owner<W: Width>(state: &State<W>, edge: EdgeId) -> Option<Seat> {
    if !state.closed_edges.contains(edge) {
        return None;
    }
    state.road_owner(edge).or_else(|| longest_road::owner(state, edge))
}

/// What one step costs.
struct StepCost {
    points: u8,
    toll: u8,
    owner: Option<Seat>,
}

/// An edge takes 1 point with a road and 2 without, and more for a river or a barbarian. Another's
/// road costs gold (WAG-18, WAG-19, MIX-6, MIX-32).
#[inline(always)]
fn step_cost<W: Width>(state: &State<W>, edge: EdgeId) -> StepCost {
    let owner = route_owner(state, edge)
        .filter(|_| hooks::damaged_roads(state).is_none_or(|roads| !roads.contains(edge)));
    let is_river = u8::from(hooks::crosses_river(state, edge));
    let points = if owner.is_some() { 1 } else { 2 + is_river }
        + 2 * u8::from(state.modules.wagons.barbarians.contains(edge));
    let owner = owner.filter(|&owner| owner != state.turn.seat);
    StepCost { points, toll: owner.map_or(0, |_| 1 + is_river), owner }
}

pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (wagons, topology) = (&state.modules.wagons, state.topology());
    let Some(corner) = wagon(state).at else { return };
    list::pass(true, out);
    if out.room() == 0 {
        return;
    }
    if can_use_grain(state) && bank::can_afford(state, state.turn.seat, Purchase::LongMove) {
        out.add(Action::PayGrain);
    }
    let edges = topology.edges_of::<W>(corner) - &wagons.closed;
    // The wagon needs the points and the toll, and keeps off closed corners (WAG-4, WAG-20).
    let is_open = |edge| {
        let StepCost { points, toll, .. } = step_cost(state, edge);
        points <= wagons.journey.points
            && u16::from(toll) <= state.modules.gold.held[state.turn.seat]
            && !wagons.outer_corners.contains(topology.across(edge, corner))
    };
    let open = list::wanted_edges(state, edges.clone(), out).filter(is_open);
    list::edges(state, open, |edge| Action::MoveWagon { edge }, out);
    // An upgraded wagon may try once a turn to drive off each barbarian beside it (WAG-23, WAG-25).
    if wagon(state).upgrades() > 0 {
        list::edges(
            state,
            (edges & &wagons.barbarians) - &wagons.tried,
            |edge| Action::DriveOff { edge },
            out,
        );
    }
}

pub(super) fn answer<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) {
    let seat = state.turn.seat;
    match action {
        Action::MoveWagon { edge } => step(state, state.edge(edge), log),
        Action::DriveOff { edge } => {
            let id = state.edge(edge);
            state.modules.wagons.tried.insert(id);
            state.agenda.ask(seat, Question::Journey);
            state.agenda.draw(Question::DriveOffDie { edge });
        }
        Action::PayGrain => {
            bank::pay(state, seat, bank::price(state, seat, Purchase::LongMove), log);
            use_grain(state, log);
        }
        Action::PlaySwiftJourney => {
            development::spend(state, seat, Card::SwiftJourney, log);
            begin(state, log);
        }
        _ => {}
    }
}

/// Grain can be paid once in a journey (WAG-21).
pub(crate) fn can_use_grain<W: Width>(state: &State<W>) -> bool {
    wagon(state).at.is_some() && !state.modules.wagons.journey.grain_paid
}

/// The seat on turn has paid for 2 more points.
pub(crate) fn use_grain<W: Width>(state: &mut State<W>, log: &mut Events) {
    state.modules.wagons.journey.grain_paid = true;
    set_points(state, state.modules.wagons.journey.points.saturating_add(2), log);
    state.agenda.ask(state.turn.seat, Question::Journey);
}

fn step<W: Width>(state: &mut State<W>, edge: EdgeId, log: &mut Events) {
    let (seat, StepCost { points, toll, owner }) = (state.turn.seat, step_cost(state, edge));
    let Some(from) = wagon(state).at else { return };
    let to = state.topology().across(edge, from);
    state.modules.wagons.by_seat[seat].at = Some(to);
    state.modules.wagons.journey.has_moved = true;
    let [old, new] = [from, to].map(|corner| Some(state.topology().corner(corner)));
    tell::moved(seat, Piece::Wagon, old, new, log);
    set_points(state, state.modules.wagons.journey.points - points, log);
    if let Some(owner) = owner {
        pay_toll(state, owner, toll, log);
    }
    match trade_hex(state) {
        Some(trade_hex) => arrive(state, TRADE_HEXES[trade_hex], log),
        None => state.agenda.ask(seat, Question::Journey),
    }
}

/// Tolls on neutral roads go to the bank and to the opponent by turns (MIX-11, WAG-19).
fn pay_toll<W: Width>(state: &mut State<W>, owner: Seat, toll: u8, log: &mut Events) {
    let seat = state.turn.seat;
    if state.rules.players.contains(owner) {
        return gold::pass(state, seat, owner, toll, log);
    }
    state.modules.wagons.bank_had_toll ^= true;
    if state.modules.wagons.bank_had_toll {
        gold::add(state, seat, -i16::from(toll), log);
    } else {
        gold::pass(state, seat, state.rules.left_of(seat, 1), toll, log);
    }
}

/// The stack of the plaza that the wagon is on, if it is on one.
fn trade_hex<W: Width>(state: &State<W>) -> Option<usize> {
    let corner = state.topology().corner(wagon(state).at?);
    let terrain = (corner.point() == crate::Point::C)
        .then(|| state.layout.terrain(state.hex(corner.hex())))?;
    TRADE_HEXES.iter().position(|&trade_hex| trade_hex == terrain)
}

/// On a plaza the wagon delivers what that hex takes, and then draws new cargo (WAG-26 to WAG-28).
fn arrive<W: Width>(state: &mut State<W>, trade_hex: Terrain, log: &mut Events) {
    let seat = state.turn.seat;
    let wagon = &mut state.modules.wagons.by_seat[seat];
    if let Some(card) = wagon.cargo.take_if(|cargo| takes(trade_hex, *cargo)) {
        wagon.deliveries = wagon.deliveries.saturating_add(1);
        let reward = LEVELS[wagon.upgrades()].gold;
        log.push(Event::Delivered { seat, card });
        gold::add(state, seat, reward, log);
        score::update(state, seat, log);
    }
    state.agenda.draw(Question::Cargo);
}

/// An empty wagon draws from the stack of its plaza (WAG-27, WAG-29).
pub(super) fn cargo_odds<W: Width>(state: &State<W>) -> Option<Odds> {
    trade_hex(state)
        .filter(|_| wagon(state).cargo.is_none())
        .map(|trade_hex| Odds::pile(state.modules.wagons.stacks[trade_hex]))
}

pub(super) fn load<W: Width>(state: &mut State<W>, card: Card, log: &mut Events) {
    let (seat, Some(trade_hex)) = (state.turn.seat, trade_hex(state)) else { return };
    state.modules.wagons.stacks[trade_hex][card] -= 1;
    state.modules.wagons.by_seat[seat].cargo = Some(card);
    log.push(Event::DrewFaceUp { seat, card });
}

/// A high enough die moves the barbarian to an edge with no road (WAG-24).
pub(super) fn rolled<W: Width>(state: &mut State<W>, edge: Edge, face: u8, log: &mut Events) {
    log.push(Event::DieRolled { seat: state.turn.seat, face });
    if face >= LEVELS[wagon(state).upgrades()].drives_off {
        barbarians::ask_where(state, edge, false, false);
    }
}
