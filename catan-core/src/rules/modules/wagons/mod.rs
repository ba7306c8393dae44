//! Traders & Barbarians, the scenario: wagons carry goods between three trade hexes.

pub(crate) mod barbarians;
mod board;
pub(crate) mod journey;
mod position;

use alloc::vec::Vec;

use crate::{
    Counter, Error, Module, Placed, Point,
    board::Pirate,
    error::ensure,
    random::Random,
    rules::{
        base::{bank, components, development, score},
        chance::Odds,
        hooks::{Rule, ShipLimit},
        prelude::*,
        ranges::{BYTE, Ranges},
    },
    state::NO_AWARD,
};

pub(crate) struct TradersAndBarbarians;

/// The kinds of trade hex, in the order of their stacks.
pub(crate) const TRADE_HEXES: [Terrain; 3] =
    [Terrain::Quarry, Terrain::Glassworks, Terrain::TradeCastle];

#[derive(Debug)]
pub(crate) struct Params {
    /// Each player's gold at the start (WAG-8).
    pub(crate) starting_gold: u16,
    /// Whether a 2 or a 12 that no hex bears is thrown again.
    pub(crate) rerolls_unused_totals: bool,
    /// Whether three barbarians roam the paths by themselves.
    pub(crate) has_own_barbarians: bool,
    /// The outer sides of the trade hexes, where nothing goes.
    pub(crate) closed_edges: Vec<Edge>,
    /// Their outer corners and their plazas, where nothing is built.
    closed_corners: Vec<Corner>,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            starting_gold: 5,
            rerolls_unused_totals: true,
            has_own_barbarians: true,
            closed_edges: Vec::new(),
            closed_corners: Vec::new(),
        }
    }
}

struct Level {
    /// Brick, lumber, wool, grain and ore.
    price: [u8; 5],
    points: u8,
    gold: i16,
    /// The least roll that drives a barbarian off.
    drives_off: u8,
}

/// The wagon's five levels (WAG-15).
const LEVELS: [Level; 5] = [
    Level { price: [0, 0, 0, 0, 0], points: 4, gold: 1, drives_off: 7 },
    Level { price: [0, 1, 1, 0, 1], points: 5, gold: 2, drives_off: 6 },
    Level { price: [0, 1, 1, 0, 1], points: 6, gold: 3, drives_off: 5 },
    Level { price: [0, 2, 1, 0, 1], points: 7, gold: 4, drives_off: 4 },
    Level { price: [0, 2, 1, 0, 1], points: 7, gold: 5, drives_off: 3 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Wagon {
    at: Option<CornerId>,
    level: u8,
    cargo: Option<Card>,
    deliveries: u8,
}

impl Default for Wagon {
    fn default() -> Self {
        Self { at: None, level: 1, cargo: None, deliveries: 0 }
    }
}

impl Wagon {
    /// Its row of [`LEVELS`].
    fn upgrades(self) -> usize {
        usize::from(self.level) - 1
    }

    fn next_price(self) -> Option<Hand> {
        LEVELS.get(usize::from(self.level)).map(|level| Hand::five(level.price))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WagonsState<W: Width> {
    by_seat: BySeat<Wagon>,
    stacks: [journey::Stack; 3],
    /// The barbarians, and those of them that have been tried this turn.
    pub(crate) barbarians: EdgeSet<W>,
    pub(crate) tried: EdgeSet<W>,
    /// Where each belongs to a hex: those that belong to the second of their edge's two.
    pub(crate) of_second_hex: EdgeSet<W>,
    journey: journey::Journey,
    /// Whether this turn's last toll on a neutral road went to the bank (MIX-11).
    bank_had_toll: bool,
    /// Derived: the outer sides of the trade hexes, where nothing goes (WAG-4).
    pub(crate) closed: EdgeSet<W>,
    /// Derived: the closed corners other than plazas. Only an edge at sea leads to one.
    outer_corners: CornerSet<W>,
}

fn upgrade<W: Width>(state: &mut State<W>, log: &mut Events) -> Verdict {
    let (seat, purchase) = (state.turn.seat, Purchase::WagonLevel);
    require!(
        state.modules.wagons.by_seat[seat].next_price().is_some(),
        TopLevel { seat, purchase }
    );
    bank::buy(state, seat, purchase, log)?;
    state.modules.wagons.by_seat[seat].level += 1;
    tell::counter(seat, Counter::WagonLevel, state.modules.wagons.by_seat[seat].level, log);
    score::update(state, seat, log);
    Ok(())
}

impl HasData for TradersAndBarbarians {
    type State<W: Width> = WagonsState<W>;
    type Params = Params;
}

impl Extension for TradersAndBarbarians {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Island, Mechanic::Gold],
        plays_with: {
            use Module::*;
            &[
                FriendlyRobber,
                Harbormaster,
                EventCards,
                CatanForTwo,
                CitiesAndKnights,
                Seafarers,
                Fishermen,
                Rivers,
                Caravans,
            ]
        },
        players: 2..=6,
        terrains: &TRADE_HEXES,
        actions: {
            use ActionKind::*;
            &[Pass, ChooseEdge, PayGrain, UpgradeWagon, MoveWagon, DriveOff, PlaySwiftJourney]
        },
        questions: {
            use QuestionKind::*;
            &[Journey, SwiftJourney, Cargo, DriveOffDie, PickBarbarian, PlaceBarbarian]
        },
        pieces: &[Piece::Barbarian, Piece::Wagon],
        prices: &[(Purchase::LongMove, [0, 0, 0, 1, 0])],
        ..Spec::module(Module::TradersAndBarbarians)
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        board::choose(rules);
        Ok(())
    }

    /// There is no robber, pirate or Longest Road. The deck has knights, points, Road Building and
    /// Swift Journey (WAG-7, WAG-12, MIX-25, MIX-41).
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        board::lay_plazas(rules);
        (rules.has_robber, rules.road_minimum, rules.plan.map_rules.pirate) =
            (false, NO_AWARD, Pirate::None);
        rules.deck = Hand::from_counts(if rules.config.players >= 5 {
            [22, 3, 6, 0, 0, 6, 0, 0]
        } else {
            [16, 3, 3, 0, 0, 3, 0, 0]
        });
        Ok(())
    }

    /// Players start with a city, and the target is 13 (WAG-9, WAG-30).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        components::start_with_a_city(rules);
        rules.target += 3;
        Ok(())
    }

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::WagonLevel], LEVELS.len() as i32);
        ranges.set([Counter::Cargo], Card::Tools as i32);
        ranges.set([Counter::Deliveries, Counter::MovementPoints], BYTE);
        ranges.add_points(BYTE + 1);
    }
}

impl<W: Width> Moves<W> for TradersAndBarbarians {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        let seat = state.turn.seat;
        if state.modules.wagons.by_seat[seat]
            .next_price()
            .is_some_and(|price| state.seats[seat].hand.covers(price))
        {
            out.add(Action::UpgradeWagon);
        }
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        (action == Action::UpgradeWagon && state.turn.phase == Phase::Main)
            .then(|| upgrade(state, log))
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            _ if seat != state.turn.seat => {}
            Question::Journey => journey::list(state, out),
            Question::SwiftJourney => {
                list::pass(true, out);
                if development::playable(state, state.turn.seat).has(Card::SwiftJourney) {
                    out.add(Action::PlaySwiftJourney);
                }
            }
            _ => barbarians::list_answers(state, question, out),
        }
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (Question::Journey | Question::SwiftJourney, _) => journey::answer(state, action, log),
            (_, Action::ChooseEdge { edge }) => {
                barbarians::answer(state, question, seat, edge, log)
            }
            _ => {}
        }
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::Cargo => journey::cargo_odds(state),
            Question::DriveOffDie { .. } => Some(Odds::DIE),
            _ => None,
        }
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        match (question, outcome) {
            (Question::Cargo, Action::Draw { card }) => journey::load(state, card, log),
            (Question::DriveOffDie { edge }, Action::Die { face }) => {
                journey::rolled(state, edge, face, log)
            }
            _ => {}
        }
    }

    fn run(state: &mut State<W>, step: Step, log: &mut Events) {
        if step == Step::Arrival {
            journey::end(state, log);
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::UpgradeWagon {
            out.add(Button::buying(state, seat, Purchase::WagonLevel), || Ok(Action::UpgradeWagon));
        }
    }
}

impl<W: Width> Adjustments<W> for TradersAndBarbarians {
    /// Each delivery is a point, and so is the last level (WAG-16, WAG-26).
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        let wagon = state.modules.wagons.by_seat[seat];
        points.add(PointSource::Deliveries, wagon.deliveries);
        points.add(PointSource::Wagon, wagon.next_price().is_none());
    }

    fn can_change_points(state: &State<W>) -> bool {
        let wagons = &state.modules.wagons;
        let is_busy = |seat| {
            wagons.by_seat[seat].cargo.is_some() || wagons.by_seat[seat].next_price().is_some()
        };
        wagons.stacks != [journey::Stack::EMPTY; 3] || state.rules.players.into_iter().any(is_busy)
    }

    fn price(state: &State<W>, seat: Seat, purchase: Purchase) -> Option<Hand> {
        state.modules.wagons.by_seat[seat].next_price().filter(|_| purchase == Purchase::WagonLevel)
    }

    /// A 2 or a 12 is thrown again if no hex bears it (WAG-10).
    fn rerolls(state: &State<W>, dice: [u8; 2]) -> bool {
        let is_unused = |total| {
            // Revision 1 overlooked the isles' 2.
            state.layout.numbered(total).is_empty()
                || state.rules.has_sea() && state.rules.revision < 2
        };
        matches!(dice, [1, 1] | [6, 6])
            && is_unused(dice[0] + dice[1])
            && state.rules.params.wagons.rerolls_unused_totals
    }
}

impl<W: Width> Places<W> for TradersAndBarbarians {
    const SHIP_LIMIT: Option<ShipLimit<W>> =
        Some(|state, _, _, edges| *edges -= &state.modules.wagons.closed);

    fn bars_road(state: &State<W>, edge: EdgeId) -> bool {
        let wagons = &state.modules.wagons;
        wagons.closed.contains(edge)
            || state.options().barbarians_block_roads() && wagons.barbarians.contains(edge)
    }
}

impl<W: Width> Reactions<W> for TradersAndBarbarians {
    const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] = &[(BeforeEnd::Journey, |state, log| {
        if state.turn.rights.maneuver {
            journey::begin(state, log);
        }
    })];

    /// Lays out the cargo and the barbarians, and gives out the starting gold (WAG-5, WAG-6,
    /// WAG-8).
    fn dealt(state: &mut State<W>, _: &mut Random) {
        state.modules.wagons.stacks = journey::full_stacks(&state.rules);
        if state.rules.params.wagons.has_own_barbarians {
            state.modules.wagons.barbarians =
                state.edge_set(&board::barbarian_starts(&state.rules));
        }
        state.modules.gold.held =
            BySeat::of(state.rules.players, |_| state.rules.params.wagons.starting_gold);
    }

    /// The wagon starts at the city (WAG-9).
    fn started(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
        let before = state.modules.wagons.by_seat[seat].at.replace(corner);
        let [old, new] =
            [before, Some(corner)].map(|at| at.map(|corner| state.topology().corner(corner)));
        tell::moved(seat, Piece::Wagon, old, new, log);
    }

    fn turn_began(state: &mut State<W>) {
        let wagons = &mut state.modules.wagons;
        (wagons.tried, wagons.bank_had_toll) = Default::default();
    }
}

impl<W: Width> Slots<W> for TradersAndBarbarians {
    /// A 7 or a knight moves a barbarian (WAG-11, WAG-13).
    const SUMMON_ROBBER: Option<Rule<W>> = Some(|state, _| {
        state.agenda.ask(state.turn.seat, Question::PickBarbarian { near: None, steals: true });
    });
}

impl<W: Width> Bookkeeping<W> for TradersAndBarbarians {
    /// Nothing is built on a plaza, or on the outer side of a trade hex (WAG-3, WAG-4).
    fn derive(state: &mut State<W>) {
        let params = &state.rules.params.wagons;
        let corners: CornerSet<W> =
            params.closed_corners.iter().map(|&corner| state.corner(corner)).collect();
        state.modules.wagons.closed = state.edge_set(&params.closed_edges);
        state.modules.wagons.outer_corners =
            corners.filter(|corner| state.topology().corner(corner).point() != Point::C);
        state.closed_corners |= &corners;
        state.closed_edges |= &state.modules.wagons.closed;
        if state.rules.config.options.barbarians_block_roads() {
            state.closed_edges |= &state.modules.wagons.barbarians;
        }
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        let (wagons, params) = (&state.modules.wagons, &state.rules.params.wagons);
        let count = board::barbarian_starts(&state.rules).len();
        ensure!(
            wagons.barbarians.len() == count || !params.has_own_barbarians,
            "there are {count} barbarians on the paths"
        );
        ensure!(!wagons.barbarians.meets(&wagons.closed), "a barbarian is on a closed edge");
        ensure!(
            wagons
                .by_seat
                .0
                .iter()
                .filter_map(|wagon| wagon.at)
                .all(|at| !wagons.outer_corners.contains(at)),
            "a wagon is on a closed corner"
        );
        ensure!(
            state.seats.0.iter().all(|owner| !owner.roads.meets(&wagons.closed)),
            "a road is on a closed edge"
        );
        for &corner in &params.closed_corners {
            ensure!(state.weight(state.corner(corner)) == 0, "nothing may be built on {corner}");
        }
        Ok(())
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        let (wagons, topology) = (&state.modules.wagons, state.topology());
        out.extend(
            wagons
                .barbarians
                .iter()
                .map(|edge| Placed::new(Piece::Barbarian, None, topology.edge(edge))),
        );
        for seat in state.rules.players {
            out.extend(
                wagons.by_seat[seat]
                    .at
                    .map(|corner| Placed::new(Piece::Wagon, seat, topology.corner(corner))),
            );
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let wagons = &state.modules.wagons;
        Some(match (counter, seat.map(|seat| wagons.by_seat[seat])) {
            (Counter::MovementPoints, None) => wagons.journey.points.into(),
            (Counter::WagonLevel, Some(wagon)) => wagon.level.into(),
            (Counter::Cargo, Some(wagon)) => wagon.cargo.map_or(0, |card| card as i32),
            (Counter::Deliveries, Some(wagon)) => wagon.deliveries.into(),
            _ => return None,
        })
    }
}

unused_roles!(TradersAndBarbarians: Robbery);
