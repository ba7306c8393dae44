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

/// Those of `edges` that have somebody's road, ship or bridge.
#[inline(always)]
fn with_routes<W: Width>(state: &State<W>, edges: &EdgeSet<W>) -> EdgeSet<W> {
    let roads = state.seats.0.iter().fold(EdgeSet::<W>::new(), |all, owner| all | &owner.roads);
    // Every route closes its edge, and nearly all are roads.
    let has_others = (edges - &roads).meets(&state.closed_edges);
    edges & &if has_others { longest_road::taken(state) } else { roads }
}

/// What the steps along some edges cost the seat on turn.
struct StepCosts<'a, W: Width> {
    state: &'a State<W>,
    /// The edges with a road, ship or bridge that can be used, and those that are another's.
    built: EdgeSet<W>,
    foreign: EdgeSet<W>,
}

impl<'a, W: Width> StepCosts<'a, W> {
    #[inline(always)]
    fn new(state: &'a State<W>, edges: &EdgeSet<W>) -> Self {
        let built = with_routes(state, edges) - &hooks::damaged_roads(state).unwrap_or_default();
        let foreign = &built - &longest_road::network(state, state.turn.seat).edges;
        Self { state, built, foreign }
    }

    /// The points and the toll. An edge takes 1 point with a road and 2 without, and more for a
    /// river or a barbarian. Another's road costs gold (WAG-18, WAG-19, MIX-6, MIX-32).
    #[inline(always)]
    fn of(&self, edge: EdgeId) -> (u8, u8) {
        let extra = 1 + u8::from(hooks::crosses_river(self.state, edge));
        let barbarians = u8::from(self.state.modules.wagons.barbarians.contains(edge));
        let points = 1 + extra * u8::from(!self.built.contains(edge)) + 2 * barbarians;
        (points, extra * u8::from(self.foreign.contains(edge)))
    }
}

pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    let (wagons, topology) = (&state.modules.wagons, state.topology());
    let Some(corner) = wagon(state).at else { return };
    list::pass(true, out);
    if can_use_grain(state) && bank::can_afford(state, state.turn.seat, Purchase::LongMove) {
        out.add(Action::PayGrain);
    }
    if out.room() == 0 {
        return;
    }
    let edges = topology.edges_of::<W>(corner) - &wagons.closed;
    let wanted = list::wanted_edges(state, edges.clone(), out);
    let (costs, gold) = (StepCosts::new(state, &wanted), state.modules.gold.held[state.turn.seat]);
    for edge in wanted {
        // The wagon needs the points and the toll, and keeps off closed corners (WAG-4, WAG-20).
        let (points, toll) = costs.of(edge);
        if points <= wagons.journey.points
            && u16::from(toll) <= gold
            && !wagons.outer_corners.contains(topology.across(edge, corner))
        {
            out.add(Action::MoveWagon { edge: topology.edge(edge) });
        }
    }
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
    let seat = state.turn.seat;
    let (points, toll) = StepCosts::new(state, &EdgeSet::<W>::new().with(edge)).of(edge);
    let Some(from) = wagon(state).at else { return };
    let to = state.topology().across(edge, from);
    state.modules.wagons.by_seat[seat].at = Some(to);
    state.modules.wagons.journey.has_moved = true;
    let [old, new] = [from, to].map(|corner| Some(state.topology().corner(corner)));
    tell::moved(seat, Piece::Wagon, old, new, log);
    set_points(state, state.modules.wagons.journey.points - points, log);
    if toll > 0
        && let Some(owner) = longest_road::owner(state, edge)
    {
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
