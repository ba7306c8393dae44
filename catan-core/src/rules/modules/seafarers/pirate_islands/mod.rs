//! The Pirate Islands: each player sends a line of warships against a fortress (SEA-95 to SEA-111).

mod battles;
pub(crate) mod coast;
mod line;
mod marks;

use alloc::vec::Vec;

use line::Ways;

use super::sites;
use crate::{
    Board, Counter, Error, Placed,
    cards::Developments,
    error::ensure,
    random::Random,
    rules::{
        base::{bank, pieces},
        chance::Odds,
        hooks::{Rule, ShipLimit},
        keys::{Reader, Writer},
        mechanics::sea::ships,
        prelude::*,
        ranges::Ranges,
    },
    state::NO_AWARD,
};

pub(crate) struct PirateIslands;

/// A fortress's strength at the start (SEA-98).
const STRENGTH: u8 = 3;

/// The printed ship, and one for each starting settlement (SEA-98, SEA-99).
const STARTING_SHIPS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PirateIslandsState<W: Width> {
    /// 0 once the fortress has fallen.
    strengths: BySeat<u8>,
    /// They are the first so many ships of the line.
    warships: BySeat<u8>,
    /// The building at which each line begins, once that is settled.
    line_starts: BySeat<Option<CornerId>>,
    /// The ships that were built or moved along the eastern coast, off the line.
    coastal_ships: BySeat<EdgeSet<W>>,
    /// Derived, for each line whose start is settled.
    limits: BySeat<Option<line::Limits<W>>>,
}

fn has_ordinary_ship<W: Width>(state: &State<W>, seat: Seat) -> bool {
    usize::from(state.modules.pirate_islands.warships[seat]) < line::of(state, seat).count()
}

fn other_beachheads<W: Width>(state: &State<W>, seat: Seat) -> impl Iterator<Item = Corner> {
    let colors = marks::printed(&state.rules).colors;
    state.opponents(seat).into_iter().map(|other| colors[other.index()].beachhead)
}

/// A knight card turns the first ordinary ship of the line into a warship (SEA-103).
fn arm_ship<W: Width>(state: &mut State<W>, log: &mut Events) {
    let seat = state.turn.seat;
    let count = state.modules.pirate_islands.warships[seat];
    if let Some(edge) = line::of(state, seat).nth(count.into()) {
        tell::level(seat, Piece::Ship, state.topology().edge(edge), 1, log);
    }
    state.modules.pirate_islands.warships[seat] += 1;
    tell::counter(seat, Counter::Warships, count + 1, log);
}

/// A ship goes on the line, or in the 6th edition along the eastern coast (SIX-16).
fn limit_ships<W: Width>(
    state: &State<W>,
    seat: Seat,
    lifted: Option<EdgeId>,
    edges: &mut EdgeSet<W>,
) {
    if coast::is_open(state) {
        let on_coast = coast::sites(state, seat, lifted) & &*edges;
        limit_to_line(state, seat, lifted, edges);
        *edges |= &on_coast;
    } else {
        limit_to_line(state, seat, lifted, edges);
    }
}

/// After the set-up a ship goes only where it lengthens the line, and of the line's own ships only
/// the last moves (SEA-99 to SEA-101).
#[inline]
fn limit_to_line<W: Width>(
    state: &State<W>,
    seat: Seat,
    lifted: Option<EdgeId>,
    edges: &mut EdgeSet<W>,
) {
    if let Some(limits) = &state.modules.pirate_islands.limits[seat]
        && state.turn.phase != Phase::Setup
    {
        *edges &= &limits.sites(lifted);
    } else if lifted
        .is_some_and(|edge| line::of(state, seat).skip_while(|&ship| ship != edge).count() > 1)
    {
        *edges = EdgeSet::<W>::new();
    } else if state.turn.phase != Phase::Setup {
        *edges &= &line::sites(state, seat, &ships::besides(state, seat, lifted));
    }
}

/// The first ship to be built or moved settles where the line begins. Until then the only
/// warship can be a starting ship, and if the line begins elsewhere, its first ship becomes
/// the warship instead.
fn settle_start<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    edge: EdgeId,
    left: Option<EdgeId>,
    log: &mut Events,
) {
    let mut earlier_ships = ships::besides(state, seat, Some(edge));
    earlier_ships.extend(left);
    let old = line::first_of(state, seat, &earlier_ships)
        .map(|ship| if Some(ship) == left { edge } else { ship });
    state.modules.pirate_islands.line_starts[seat] = line::start_chosen_by(state, seat, edge);
    let new = line::of(state, seat).next();
    if state.modules.pirate_islands.warships[seat] > 0 && old != new {
        for (ship, level) in old.map(|it| (it, 0)).into_iter().chain(new.map(|it| (it, 1))) {
            tell::level(seat, Piece::Ship, state.topology().edge(ship), level, log);
        }
    }
}

impl HasData for PirateIslands {
    type State<W: Width> = PirateIslandsState<W>;
    type Params = BySeat<Ways>;
}

impl Extension for PirateIslands {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Prompts, Mechanic::Sea],
        plays_on_maps: false,
        actions: &[ActionKind::Pass, ActionKind::AttackFortress],
        questions: &[QuestionKind::LostCard, QuestionKind::FortressDie],
        pieces: &[Piece::Fortress, Piece::Beachhead],
        ..Spec::when(When::Board(Board::PirateIslands))
    };

    /// There is no robber and no award. The point cards leave the deck, or with 4 players or more
    /// count as knights (SEA-95, SEA-96).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        (rules.has_robber, rules.road_minimum, rules.army_minimum) = (false, NO_AWARD, NO_AWARD);
        let points = rules.deck.count(Card::VictoryPoint);
        rules.deck -= Hand::of(Card::VictoryPoint, points);
        rules.deck += Hand::of(Card::Knight, if rules.config.players >= 4 { points } else { 0 });
        rules
            .actions
            .retain(|kind| !matches!(kind, ActionKind::MovePirate | ActionKind::MovePirateToFrame));
        if !rules.config.options.is_sixth_edition() {
            rules.skip_before_end(BeforeEnd::Fortress);
        }
        Ok(())
    }

    fn precompute(rules: &mut Ruleset) {
        rules.params.pirate_islands = BySeat::of(rules.players, |seat| Ways::of(rules, seat));
    }

    fn widen_ranges(_: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::Warships], ranges.most[&Counter::ShipsLeft]);
        ranges.pieces.extend([(Piece::Ship, 2), (Piece::Fortress, 1 + i32::from(STRENGTH))]);
    }
}

impl<W: Width> Moves<W> for PirateIslands {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        if battles::check_attack(state).is_ok() {
            out.add(Action::AttackFortress);
        }
    }

    fn act(state: &mut State<W>, action: Action, _: &mut Events) -> Option<Verdict> {
        (action == Action::AttackFortress && state.turn.phase == Phase::Main)
            .then(|| battles::attack(state))
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::LostCard { victim } => Some(Odds::Resources(state.seats[victim].hand)),
            Question::FortressDie => battles::check_attack(state).ok().map(|()| Odds::DIE),
            _ => None,
        }
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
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

    fn run(state: &mut State<W>, step: Step, log: &mut Events) {
        if let Step::Raid { seat } = step {
            battles::raid(state, seat, log);
        }
    }

    fn explain(state: &State<W>, _: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        use IllegalAction::*;
        match refusal {
            ShipNotConnected { seat, edge } => Some(OffTheLine { seat, edge }),
            NotConnected { seat, place } => other_beachheads(state, seat)
                .any(|it| place == it.into())
                .then_some(Closed { place }),
            NoEffect { card, .. } => {
                Some(NoEffect { card, obstacle: Some(crate::Obstacle::NoShipToArm) })
            }
            _ => None,
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        if out.kind == ActionKind::AttackFortress {
            let is_won = state.modules.pirate_islands.strengths[seat] == 0;
            out.add(Button::AFTER_ROLL.idle_if(is_won), || Ok(Action::AttackFortress));
        }
    }
}

impl<W: Width> Adjustments<W> for PirateIslands {
    /// Nobody wins while their fortress stands (SEA-111).
    fn target(state: &State<W>, seat: Seat, target: &mut u8) {
        if state.modules.pirate_islands.strengths[seat] > 0 {
            *target = u8::MAX;
        }
    }

    /// A fortress falls only to two warships or more, and every warship takes a knight card.
    fn is_hopeless(state: &State<W>) -> bool {
        let module = &state.modules.pirate_islands;
        crate::rules::resignation::contenders(state).into_iter().all(|seat| {
            let knights =
                state.deck.count(Card::Knight) + state.seats[seat].developments.count(Card::Knight);
            module.strengths[seat] > 0 && module.warships[seat] + knights < 2
        })
    }

    /// A knight card needs a ship to arm (SEA-103).
    fn playable(state: &State<W>, cards: &mut Developments) {
        if !has_ordinary_ship(state, state.turn.seat) {
            *cards -= cards.only(Card::Knight);
        }
    }
}

impl<W: Width> Places<W> for PirateIslands {
    const SHIP_LIMIT: Option<ShipLimit<W>> = Some(limit_ships);

    /// A line may pass the beachhead of another player, who alone may build there (SEA-102).
    /// Revision 1 overlooked that.
    fn settlement_reach(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        if state.rules.revision >= 2 {
            other_beachheads(state, seat).for_each(|corner| corners.remove(state.corner(corner)));
        }
    }

    fn bars_road(state: &State<W>, edge: EdgeId) -> bool {
        let east = &state.modules.sea.starting_land;
        !state.topology().beside(edge).any(|hex| east.contains(hex))
    }
}

impl<W: Width> Robbery<W> for PirateIslands {
    fn bars_pirate(_: &State<W>) -> bool {
        true
    }
}

impl<W: Width> Reactions<W> for PirateIslands {
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] =
        &[(AfterRoll::Fleet, battles::advance_fleet)];

    const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] =
        &[(BeforeEnd::Fortress, battles::attack_if_able)];

    fn dealt(state: &mut State<W>, _: &mut Random) {
        state.modules.pirate_islands.strengths = BySeat::of(state.rules.players, |_| STRENGTH);
    }

    /// Each player has a printed settlement and ship (SEA-98).
    fn set_up(state: &mut State<W>, log: &mut Events) {
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            pieces::put_settlement(state, seat, state.corner(color.settlement), log);
            ships::put(state, seat, state.edge(color.ship), log);
        }
    }

    fn arrived(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        edge: EdgeId,
        left: Option<EdgeId>,
        log: &mut Events,
    ) {
        if piece == Piece::Ship {
            if coast::is_open(state) && !coast::lengthens_line(state, seat, edge) {
                state.modules.pirate_islands.coastal_ships[seat].insert(edge);
            } else if state.modules.pirate_islands.line_starts[seat].is_none() {
                settle_start(state, seat, edge, left, log);
            }
            if let Some(left) = left {
                state.modules.pirate_islands.coastal_ships[seat].remove(left);
            }
            state.modules.pirate_islands.limits[seat] = line::Limits::of(state, seat);
        }
    }
}

impl<W: Width> Slots<W> for PirateIslands {
    const KNIGHT_CARD: Option<Rule<W>> = Some(arm_ship);

    /// On a 7 the roller may rob anybody (SEA-107).
    const SUMMON_ROBBER: Option<Rule<W>> =
        Some(|state, _| state.agenda.ask(state.turn.seat, Question::MaySteal));
}

impl<W: Width> Bookkeeping<W> for PirateIslands {
    /// A fortress takes a settlement piece. Off the eastern island only a beachhead can be built on
    /// (SEA-98, SEA-102).
    fn derive(state: &mut State<W>) {
        state.modules.pirate_islands.limits =
            BySeat::of(state.rules.players, |seat| line::Limits::of(state, seat));
        let (east, topology) = (&state.modules.sea.starting_land, &state.rules.topology);
        let mut open = topology.corners_on::<W>(east);
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            open.extend(topology.corner_id(color.beachhead));
            state.seats[seat].supply.settlements = state.seats[seat]
                .supply
                .settlements
                .saturating_sub((state.modules.pirate_islands.strengths[seat] > 0).into());
        }
        state.closed_corners |= &(CornerSet::<W>::below(topology.corners().len()) - &open);
        state.closed_edges |=
            &(EdgeSet::<W>::below(topology.edges().len()) - &topology.sides_on::<W>(east));
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        let (module, sea) = (&state.modules.pirate_islands, &state.modules.sea);
        let (east, topology) = (&state.modules.sea.starting_land, state.topology());
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            let (ships, fortress) = (&sea.ships[seat], battles::fortress(state, seat));
            let line: EdgeSet<W> = line::of(state, seat).collect();
            let starts: CornerSet<W> = line::possible_starts(state, seat).collect();
            ensure!(
                module.line_starts[seat].is_none_or(|start| starts.contains(start)),
                "the line of {seat} must start at one of its buildings on the eastern island"
            );
            coast::check(state, seat)?;
            let others = (ships - &line) - &module.coastal_ships[seat];
            ensure!(
                others.len() <= STARTING_SHIPS
                    && (others - &topology.edges_at::<W>(starts)).is_empty(),
                "the ships of {seat} are not one line to its fortress"
            );
            ensure!(
                usize::from(module.warships[seat]) <= line.len(),
                "{seat} has more warships than ships in its line"
            );
            let is_built_over = state
                .topology()
                .neighbors(fortress)
                .chain([fortress])
                .any(|corner| state.weight(corner) > 0);
            ensure!(
                module.strengths[seat] == 0 || !is_built_over,
                "a building stands at the fortress of {seat}"
            );
            let open = topology.corners_on::<W>(east).with(state.corner(color.beachhead));
            sites::check_buildings(state, seat, &open.with(fortress))?;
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

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        let module = &state.modules.pirate_islands;
        for (seat, color) in
            state.rules.players.into_iter().zip(marks::printed(&state.rules).colors)
        {
            for edge in line::of(state, seat).take(module.warships[seat].into()) {
                Placed::set_level(out, Piece::Ship, state.topology().edge(edge), 1);
            }
            out.push(Placed::new(Piece::Beachhead, seat, color.beachhead));
            let fortress =
                Placed::new(Piece::Fortress, seat, color.fortress).at_level(module.strengths[seat]);
            out.extend(Some(fortress).filter(|fortress| fortress.level > 0));
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        seat.filter(|_| counter == Counter::Warships)
            .map(|seat| state.modules.pirate_islands.warships[seat].into())
    }
}

impl<W: Width> Storage<W> for PirateIslands {
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error> {
        position.each(state.rules.players, |seat, fields| {
            if state.options().is_sixth_edition() {
                let edges = state.topology().read_edges::<W>(fields, "coastal_ships")?;
                state.modules.pirate_islands.coastal_ships[seat] = edges.unwrap_or_default();
            }
            let start =
                fields.optional_with("line_start", |json| state.topology().read_corner(json))?;
            let start = start.or_else(|| line::evident_start(state, seat));
            let module = &mut state.modules.pirate_islands;
            module.line_starts[seat] = start;
            module.strengths[seat] = fields.optional("fortress")?.unwrap_or(STRENGTH);
            ensure!(
                module.strengths[seat] <= STRENGTH,
                "a fortress has a strength of at most {STRENGTH}"
            );
            module.warships[seat] = fields.or_default(Counter::Warships.name())?;
            Ok(())
        })
    }

    fn write_position(state: &State<W>, position: &mut Writer) {
        let module = &state.modules.pirate_islands;
        for seat in state.rules.players {
            position.seats[seat]
                .put("fortress", module.strengths[seat])
                .put(Counter::Warships.name(), module.warships[seat]);
            let start =
                module.line_starts[seat].filter(|&it| Some(it) != line::evident_start(state, seat));
            position.seats[seat]
                .put_if_any("line_start", start.map(|it| state.topology().corner(it)))
                .put_if_any(
                    "coastal_ships",
                    state.topology().edge_list(module.coastal_ships[seat].iter()),
                );
        }
    }
}
