//! The Pirate Islands: each player sends a line of warships against a fortress (SEA-95 to SEA-111).

mod battles;
mod line;
mod marks;

use alloc::vec::Vec;

pub(crate) use line::Ways;

use super::{sea, ships};
use crate::{
    Board, Counter, Error, Placed,
    cards::Developments,
    error::ensure,
    random::Random,
    rules::{
        base::{bank, pieces},
        chance::Odds,
        hooks::Rules,
        modules::common,
        prelude::*,
    },
    state::{AfterRoll, NO_AWARD},
    store::{Reader, Writer},
};

pub(crate) struct PirateIslands;

/// SEA-98.
const STRENGTH: u8 = 3;

/// The printed ship, and one for each starting settlement (SEA-98, SEA-99).
const STARTING_SHIPS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Forts {
    /// 0 once the fortress has fallen.
    strengths: BySeat<u8>,
    /// They are the first so many ships of the line.
    warships: BySeat<u8>,
    /// The building at which each line begins, once that is settled.
    line_starts: BySeat<Option<CornerId>>,
}

fn has_ordinary_ship<W: Width>(state: &State<W>, seat: Seat) -> bool {
    usize::from(state.modules.forts.warships[seat]) < line::of(state, seat).count()
}

impl Rules for PirateIslands {
    const ACTIONS: &[ActionKind] = &[ActionKind::Pass, ActionKind::AttackFortress];
    const PIECES: &[Piece] = &[Piece::Fortress, Piece::Beachhead];
    const AFTER_ROLL: &[AfterRoll] = &[AfterRoll::Fleet];
    const NEEDS_SEA: bool = true;
    const NEEDS_PRINTED_BOARD: bool = true;
    const LIMITS_SHIPS: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has_board(Board::PirateIslands)
    }

    /// SEA-95, SEA-96.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        (rules.has_robber, rules.road_minimum, rules.army_minimum) = (false, NO_AWARD, NO_AWARD);
        let points = rules.deck.count(Card::VictoryPoint);
        rules.deck -= Hand::of(Card::VictoryPoint, points);
        rules.deck += Hand::of(Card::Knight, if rules.setup.players >= 4 { points } else { 0 });
        rules
            .actions
            .retain(|kind| !matches!(kind, ActionKind::MovePirate | ActionKind::MovePirateToFrame));
        Ok(())
    }

    fn survey(rules: &mut Ruleset) {
        rules.modules.ways = BySeat::of(rules.players, |seat| Ways::of(rules, seat));
    }

    fn dealt<W: Width>(state: &mut State<W>, _: &mut Random) {
        state.modules.forts.strengths = BySeat::of(state.rules.players, |_| STRENGTH);
    }

    /// SEA-98.
    fn set_up<W: Width>(state: &mut State<W>, log: &mut Events) {
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            pieces::put_settlement(state, seat, state.corner(color.settlement), log);
            ships::put(state, seat, state.edge(color.ship), log);
        }
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        if state.turn.phase == Phase::Main && battles::check_attack(state).is_ok() {
            out.add(Action::AttackFortress);
        }
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, _: &mut Events) -> Option<Verdict> {
        (action == Action::AttackFortress && state.turn.phase == Phase::Main)
            .then(|| battles::attack(state))
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::LostCard { victim } => Some(Odds::Resources(state.seats[victim].hand)),
            Question::FortressDie => battles::check_attack(state).ok().map(|()| Odds::DIE),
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
            (Question::LostCard { victim: seat }, Action::Draw { card }) => {
                let cards = card.resource().map_or(Hand::EMPTY, Hand::one);
                bank::deposit(state, seat, cards);
                log.push(Event::Discarded { seat, cards: cards.into() });
            }
            (Question::FortressDie, Action::Die { face }) => battles::rolled(state, face, log),
            _ => {}
        }
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, log: &mut Events) {
        if let Step::Raid { seat } = step {
            battles::raid(state, seat, log);
        }
    }

    fn after_roll<W: Width>(state: &mut State<W>, stage: AfterRoll, log: &mut Events) {
        if stage == AfterRoll::Fleet {
            battles::sail(state, log);
        }
    }

    fn explain<W: Width>(_: &State<W>, _: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        let IllegalAction::ShipNotConnected { seat, edge } = refusal else { return None };
        Some(IllegalAction::OffTheLine { seat, edge })
    }

    /// SEA-98, SEA-102.
    fn derive<W: Width>(state: &mut State<W>) {
        let (east, topology) = (&state.modules.sea.starting_land, &state.rules.topology);
        let mut open = topology.corners_on::<W>(east);
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            open.extend(topology.corner_id(color.beachhead));
            state.seats[seat].supply.settlements = state.seats[seat]
                .supply
                .settlements
                .saturating_sub((state.modules.forts.strengths[seat] > 0).into());
        }
        state.closed_corners |= &(CornerSet::<W>::below(topology.corners().len()) - &open);
        state.closed_edges |=
            &(EdgeSet::<W>::below(topology.edges().len()) - &topology.sides_on::<W>(east));
    }

    /// SEA-111.
    fn target<W: Width>(state: &State<W>, seat: Seat, target: &mut u8) {
        if state.modules.forts.strengths[seat] > 0 {
            *target = u8::MAX;
        }
    }

    /// SEA-103.
    fn playable<W: Width>(state: &State<W>, cards: &mut Developments) {
        if !has_ordinary_ship(state, state.turn.seat) {
            *cards -= cards.only(Card::Knight);
        }
    }

    fn knight_card<W: Width>(state: &mut State<W>, log: &mut Events) -> bool {
        let seat = state.turn.seat;
        let count = state.modules.forts.warships[seat];
        if let Some(edge) = line::of(state, seat).nth(count.into()) {
            common::tell_level(seat, Piece::Ship, state.topology().edge(edge), 1, log);
        }
        state.modules.forts.warships[seat] += 1;
        common::tell(seat, Counter::Warships, count + 1, log);
        true
    }

    /// A fortress falls only to two warships or more, and every warship takes a knight card.
    fn is_hopeless<W: Width>(state: &State<W>) -> bool {
        let forts = &state.modules.forts;
        state.rules.players.into_iter().all(|seat| {
            let knights =
                state.deck.count(Card::Knight) + state.seats[seat].developments.count(Card::Knight);
            forts.strengths[seat] > 0 && forts.warships[seat] + knights < 2
        })
    }

    /// SEA-107.
    fn summon_robber<W: Width>(state: &mut State<W>, _: &mut Events) -> bool {
        state.agenda.ask(state.turn.seat, Question::MaySteal);
        true
    }

    /// After the set-up a ship goes only where it lengthens the line (SEA-99 to SEA-101).
    fn ship_sites<W: Width>(
        state: &State<W>,
        seat: Seat,
        ships: &EdgeSet<W>,
        edges: &mut EdgeSet<W>,
    ) {
        if state.turn.phase != Phase::Setup {
            *edges &= &line::sites(state, seat, ships);
        }
    }

    /// Of the line's ships only the last moves (SEA-101).
    fn ship_moves<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId, edges: &mut EdgeSet<W>) {
        if line::of(state, seat).skip_while(|&ship| ship != edge).count() > 1 {
            *edges = EdgeSet::<W>::new();
        }
    }

    /// The first ship to be built or moved settles where the line begins. Until then the only
    /// warship can be a starting ship, which hands its arms on if the line begins elsewhere.
    fn arrived<W: Width>(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        edge: EdgeId,
        _: Option<EdgeId>,
        log: &mut Events,
    ) {
        if piece != Piece::Ship || state.modules.forts.line_starts[seat].is_some() {
            return;
        }
        state.modules.forts.line_starts[seat] = line::start_chosen_by(state, seat, edge);
        if state.modules.forts.warships[seat] > 0 {
            let armed = line::of(state, seat).next();
            for ship in state.modules.sea.ships[seat].iter() {
                let level = (Some(ship) == armed).into();
                common::tell_level(seat, Piece::Ship, state.topology().edge(ship), level, log);
            }
        }
    }

    fn bars_road<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
        let east = &state.modules.sea.starting_land;
        !state.topology().beside(edge).any(|hex| east.contains(hex))
    }

    fn bars_pirate<W: Width>(_: &State<W>) -> bool {
        true
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        let forts = &state.modules.forts;
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            for edge in line::of(state, seat).take(forts.warships[seat].into()) {
                common::set_level(out, Piece::Ship, state.topology().edge(edge), 1);
            }
            out.push(Placed::new(Piece::Beachhead, seat, color.beachhead));
            let fortress =
                Placed::new(Piece::Fortress, seat, color.fortress).at_level(forts.strengths[seat]);
            out.extend(Some(fortress).filter(|fortress| fortress.level > 0));
        }
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::Warships)
            .map(|seat| state.modules.forts.warships[seat].into())
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        position.each(state.rules.players, |seat, fields| {
            let start =
                fields.optional_with("line_start", |json| state.topology().read_corner(json))?;
            let start = start.or_else(|| line::evident_start(state, seat));
            let forts = &mut state.modules.forts;
            forts.line_starts[seat] = start;
            forts.strengths[seat] = fields.optional("fortress")?.unwrap_or(STRENGTH);
            ensure!(
                forts.strengths[seat] <= STRENGTH,
                "a fortress has a strength of at most {STRENGTH}"
            );
            forts.warships[seat] = fields.or_default(Counter::Warships.name())?;
            Ok(())
        })
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        let forts = &state.modules.forts;
        for seat in state.rules.players {
            position.seats[seat]
                .put("fortress", forts.strengths[seat])
                .put(Counter::Warships.name(), forts.warships[seat]);
            let start =
                forts.line_starts[seat].filter(|&it| Some(it) != line::evident_start(state, seat));
            position.seats[seat]
                .put_if_any("line_start", start.map(|it| state.topology().corner(it)));
        }
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let (forts, sea) = (&state.modules.forts, &state.modules.sea);
        let (east, topology) = (&state.modules.sea.starting_land, state.topology());
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            let (ships, fortress) = (&sea.ships[seat], battles::fortress(state, seat));
            let line: EdgeSet<W> = line::of(state, seat).collect();
            let starts: CornerSet<W> = line::possible_starts(state, seat).collect();
            ensure!(
                forts.line_starts[seat].is_none_or(|start| starts.contains(start)),
                "the line of {seat} must start at one of its buildings on the eastern island"
            );
            let others = ships - &line;
            ensure!(
                others.len() <= STARTING_SHIPS
                    && (others - &topology.edges_at::<W>(starts)).is_empty(),
                "the ships of {seat} are not one line to its fortress"
            );
            ensure!(
                usize::from(forts.warships[seat]) <= line.len(),
                "{seat} has more warships than ships in its line"
            );
            let is_built_over = state
                .topology()
                .neighbors(fortress)
                .chain([fortress])
                .any(|corner| state.weight(corner) > 0);
            ensure!(
                forts.strengths[seat] == 0 || !is_built_over,
                "a building stands at the fortress of {seat}"
            );
            let open = topology.corners_on::<W>(east).with(state.corner(color.beachhead));
            sea::check_buildings(state, seat, &open.with(fortress))?;
            ensure!(
                (&state.seats[seat].roads - &topology.sides_on::<W>(east)).is_empty(),
                "a road of {seat} is off the eastern island"
            );
        }
        let is_on_circuit =
            |hex| marks::printed(&state.rules).circuit.contains(&state.topology().hex(hex));
        ensure!(sea.pirate.is_none_or(is_on_circuit), "the fleet is off its circuit");
        Ok(())
    }
}
