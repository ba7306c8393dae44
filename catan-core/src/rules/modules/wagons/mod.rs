//! Traders & Barbarians, the scenario: wagons carry goods between three trade hexes.

pub(super) mod bandits;
mod journey;
mod position;

use alloc::vec::Vec;

use super::{common, pairs, traders};
use crate::{
    Counter, Error, Module, Placed, Point,
    board::Pirate,
    error::ensure,
    random::Random,
    rules::{
        base::{bank, components, development, score},
        chance::Odds,
        hooks::Rules,
        prelude::*,
    },
    state::{BeforeEnd, NO_AWARD},
    store::{Reader, Writer},
};

pub(crate) struct TradersAndBarbarians;

struct Level {
    /// Brick, lumber, wool, grain and ore.
    price: [u8; 5],
    points: u8,
    gold: i16,
    /// The least roll that drives a barbarian off.
    drives_off: u8,
}

/// WAG-15.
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
pub(crate) struct Wagons<W: Width> {
    each: BySeat<Wagon>,
    stacks: [journey::Stack; 3],
    /// The barbarians, and those of them that have been tried this turn.
    pub(super) bandits: EdgeSet<W>,
    tried: EdgeSet<W>,
    journey: journey::Journey,
    /// MIX-11: whether this turn's last toll on a neutral road went to the bank.
    bank_had_toll: bool,
    /// Derived: WAG-4.
    closed: EdgeSet<W>,
    /// Derived: the closed corners other than plazas. Only an edge at sea leads to one.
    outskirts: CornerSet<W>,
}

fn upgrade<W: Width>(state: &mut State<W>, log: &mut Events) -> Verdict {
    let (seat, purchase) = (state.turn.seat, Purchase::WagonLevel);
    require!(state.modules.wagons.each[seat].next_price().is_some(), TopLevel { seat, purchase });
    bank::buy(state, seat, purchase, log)?;
    state.modules.wagons.each[seat].level += 1;
    common::tell(seat, Counter::WagonLevel, state.modules.wagons.each[seat].level, log);
    score::update(state, seat, log);
    Ok(())
}

impl Rules for TradersAndBarbarians {
    const ACTIONS: &[ActionKind] = {
        use ActionKind::*;
        &[Pass, ChooseEdge, PayGrain, UpgradeWagon, MoveWagon, DriveOff, PlaySwiftJourney]
    };
    const PIECES: &[Piece] = &[Piece::Barbarian, Piece::Wagon];
    const BEFORE_END: &[BeforeEnd] = &[BeforeEnd::Journey];
    const NEEDS_PRINTED_BOARD: bool = true;
    const LIMITS_SHIPS: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::TradersAndBarbarians)
    }

    /// WAG-7, WAG-12, MIX-25, MIX-41: knights, points, Road Building and Swift Journey.
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        (rules.has_robber, rules.road_minimum, rules.plan.chart.pirate) =
            (false, NO_AWARD, Pirate::None);
        rules.deck = Hand::from_counts(if rules.setup.players >= 5 {
            [22, 3, 6, 0, 0, 6, 0, 0]
        } else {
            [16, 3, 3, 0, 0, 3, 0, 0]
        });
        Ok(())
    }

    /// WAG-9, WAG-30.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        components::start_with_a_city(rules);
        rules.target += 3;
        Ok(())
    }

    /// WAG-5, WAG-6, WAG-8.
    fn dealt<W: Width>(state: &mut State<W>, _: &mut Random) {
        state.modules.wagons.stacks = journey::full_stacks(&state.rules);
        state.modules.wagons.bandits = traders::edges(state, &state.rules.modules.marks.bandits);
        state.modules.gold.held =
            BySeat::of(state.rules.players, |_| pairs::starting_gold(&state.rules));
    }

    /// WAG-9.
    fn started<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
        let before = state.modules.wagons.each[seat].at.replace(corner);
        let [old, new] =
            [before, Some(corner)].map(|at| at.map(|corner| state.topology().corner(corner)));
        common::tell_move(seat, Piece::Wagon, old, new, log);
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        let seat = state.turn.seat;
        if state.turn.phase == Phase::Main
            && state.modules.wagons.each[seat]
                .next_price()
                .is_some_and(|price| state.seats[seat].hand.covers(price))
        {
            out.add(Action::UpgradeWagon);
        }
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        (action == Action::UpgradeWagon && state.turn.phase == Phase::Main)
            .then(|| upgrade(state, log))
    }

    fn list_answers<W: Width>(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        match question {
            Question::Journey => journey::list(state, out),
            Question::SwiftJourney => {
                common::list_pass(true, out);
                if development::playable(state, state.turn.seat).has(Card::SwiftJourney) {
                    out.add(Action::PlaySwiftJourney);
                }
            }
            _ => bandits::list_answers(state, question, out),
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (Question::Journey | Question::SwiftJourney, _) => journey::answer(state, action, log),
            (_, Action::ChooseEdge { edge }) => bandits::answer(state, question, seat, edge, log),
            _ => {}
        }
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::Cargo => journey::cargo_odds(state),
            Question::DriveOffDie { .. } => Some(Odds::DIE),
            _ => None,
        }
    }

    fn resolve<W: Width>(
        state: &mut State<W>,
        question: Question,
        outcome: Action,
        log: &mut Events,
    ) {
        match (question, outcome) {
            (Question::Cargo, Action::Draw { card }) => journey::load(state, card, log),
            (Question::DriveOffDie { edge }, Action::Die { face }) => {
                journey::rolled(state, edge, face, log)
            }
            _ => {}
        }
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, log: &mut Events) {
        if step == Step::Arrival {
            journey::end(state, log);
        }
    }

    fn before_end<W: Width>(state: &mut State<W>, stage: BeforeEnd, log: &mut Events) {
        if stage == BeforeEnd::Journey && state.turn.rights.maneuver {
            journey::begin(state, log);
        }
    }

    /// WAG-3, WAG-4.
    fn derive<W: Width>(state: &mut State<W>) {
        let marks = &state.rules.modules.marks;
        let corners: CornerSet<W> =
            marks.closed_corners.iter().map(|&corner| state.corner(corner)).collect();
        state.modules.wagons.closed = traders::edges(state, &marks.closed_edges);
        state.modules.wagons.outskirts =
            corners.filter(|corner| state.topology().corner(corner).point() != Point::C);
        state.closed_corners |= &corners;
        state.closed_edges |= &state.modules.wagons.closed;
        if state.rules.setup.options.barbarians_block_roads() {
            state.closed_edges |= &state.modules.wagons.bandits;
        }
    }

    /// WAG-16, WAG-26.
    fn points<W: Width>(state: &State<W>, seat: Seat, points: &mut i16) {
        let wagon = state.modules.wagons.each[seat];
        *points += i16::from(wagon.deliveries) + i16::from(wagon.next_price().is_none());
    }

    fn price<W: Width>(state: &State<W>, seat: Seat, purchase: Purchase) -> Option<Hand> {
        state.modules.wagons.each[seat].next_price().filter(|_| purchase == Purchase::WagonLevel)
    }

    /// A 2 or a 12 is thrown again if no hex bears it (WAG-10).
    fn rerolls<W: Width>(state: &State<W>, dice: [u8; 2]) -> bool {
        let is_void = |total| {
            // Revision 1 overlooked the isles' 2.
            state.layout.numbered(total).is_empty()
                || state.rules.has_sea && state.rules.revision < 2
        };
        matches!(dice, [1, 1] | [6, 6])
            && is_void(dice[0] + dice[1])
            && pairs::rerolls_twos_and_twelves(&state.rules)
    }

    fn can_change_points<W: Width>(state: &State<W>) -> bool {
        let wagons = &state.modules.wagons;
        let is_busy =
            |seat| wagons.each[seat].cargo.is_some() || wagons.each[seat].next_price().is_some();
        wagons.stacks != [journey::Stack::EMPTY; 3] || state.rules.players.into_iter().any(is_busy)
    }

    /// WAG-11, WAG-13.
    fn summon_robber<W: Width>(state: &mut State<W>, _: &mut Events) -> bool {
        state.agenda.ask(state.turn.seat, Question::PickBarbarian { near: None, steals: true });
        true
    }

    fn turn_began<W: Width>(state: &mut State<W>) {
        let wagons = &mut state.modules.wagons;
        (wagons.tried, wagons.bank_had_toll) = Default::default();
    }

    fn ship_sites<W: Width>(state: &State<W>, _: Seat, _: &EdgeSet<W>, edges: &mut EdgeSet<W>) {
        *edges -= &state.modules.wagons.closed;
    }

    fn bars_road<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
        let wagons = &state.modules.wagons;
        wagons.closed.contains(edge)
            || state.options().barbarians_block_roads() && wagons.bandits.contains(edge)
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        let (wagons, topology) = (&state.modules.wagons, state.topology());
        out.extend(
            wagons
                .bandits
                .iter()
                .map(|edge| Placed::new(Piece::Barbarian, None, topology.edge(edge))),
        );
        for seat in state.rules.players {
            out.extend(
                wagons.each[seat]
                    .at
                    .map(|corner| Placed::new(Piece::Wagon, seat, topology.corner(corner))),
            );
        }
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let wagons = &state.modules.wagons;
        Some(match (counter, seat.map(|seat| wagons.each[seat])) {
            (Counter::MovementPoints, None) => wagons.journey.points.into(),
            (Counter::WagonLevel, Some(wagon)) => wagon.level.into(),
            (Counter::Cargo, Some(wagon)) => wagon.cargo.map_or(0, |card| card as i32),
            (Counter::Deliveries, Some(wagon)) => wagon.deliveries.into(),
            _ => return None,
        })
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        position::read(state, position)
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        position::write(state, position);
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let (wagons, marks) = (&state.modules.wagons, &state.rules.modules.marks);
        ensure!(
            wagons.bandits.len() == marks.bandits.len(),
            "there are {} barbarians on the paths",
            marks.bandits.len()
        );
        ensure!(!wagons.bandits.meets(&wagons.closed), "a barbarian is on a closed edge");
        ensure!(
            wagons
                .each
                .0
                .iter()
                .filter_map(|wagon| wagon.at)
                .all(|at| !wagons.outskirts.contains(at)),
            "a wagon is on a closed corner"
        );
        ensure!(
            state.seats.0.iter().all(|owner| !owner.roads.meets(&wagons.closed)),
            "a road is on a closed edge"
        );
        for &corner in &marks.closed_corners {
            ensure!(state.weight(state.corner(corner)) == 0, "nothing may be built on {corner}");
        }
        Ok(())
    }
}
