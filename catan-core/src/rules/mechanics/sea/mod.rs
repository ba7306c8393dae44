//! The sea: ships, the pirate, gold fields, fog, areas, and harbors that players place.

pub(crate) mod areas;
mod fog;
pub(crate) mod gold_fields;
pub(crate) mod harbors;
pub(crate) mod pirate;
mod position;
mod routes;
pub(crate) mod ships;
mod state;

use alloc::vec::Vec;

use crate::{
    Counter, Error, Placed,
    error::ensure,
    random::Random,
    rules::{
        base::{components, longest_road::Network, pieces},
        chance::Odds,
        prelude::*,
        ranges::Ranges,
    },
};

pub(crate) struct Sea;

#[derive(Debug, Default)]
pub(crate) struct Params {
    /// Whether any extension has a say in where a ship goes.
    has_ship_limits: bool,
}

impl HasData for Sea {
    type State<W: Width> = state::SeaState<W>;
    type Params = Params;
}

impl Extension for Sea {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Prompts],
        terrains: &[Terrain::Gold, Terrain::Fog],
        actions: {
            use ActionKind::*;
            &[TakeResource, ChooseEdge, BuildShip, MoveShip]
        },
        questions: &[QuestionKind::MoveShip, QuestionKind::FogTerrain, QuestionKind::FogNumber],
        pieces: &[Piece::Ship, Piece::Pirate],
        prices: &[(Purchase::Ship, [0, 1, 1, 0, 0])],
        also_answers: &[QuestionKind::MoveRobber, QuestionKind::FreeRoad, QuestionKind::PlaceRoad],
        ..Spec::when(When::Needed(Mechanic::Sea))
    };

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        let hidden = rules.plan.tiles.iter().filter(|tile| tile.terrain == Terrain::Fog).count();
        fog::check_stack(&rules.plan.map_rules.fog, hidden)?;
        rules.params.sea.has_ship_limits = hooks::has_ship_limits(rules);
        if pirate::is_in_play(rules) {
            rules.actions.extend([ActionKind::MovePirate, ActionKind::MovePirateToFrame]);
        }
        components::allow_high_targets(rules);
        Ok(())
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        let ships = rules.plan.map_rules.components.ships.unwrap_or(ships::SHIPS).into();
        ranges.set([Counter::ShipsLeft], ships);
        ranges.raise(Counter::RoadLength, ships);
        ranges.set([Counter::HeldHarbors], rules.plan.loose_harbors as i32);
        // A map's bonus may be negative.
        let bonuses = (0..=u8::MAX).map(|count| i32::from(areas::bonus_for(rules, count)));
        let (least, most) = bonuses.fold((0, 0), |(least, most), it| (it.min(least), it.max(most)));
        ranges.least.insert(Counter::AreaBonus, least);
        ranges.set([Counter::AreaBonus], most);
        ranges.add_points(least);
        ranges.add_points(most);
    }
}

impl<W: Width> Moves<W> for Sea {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        ships::list(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            _ if state.turn.phase != Phase::Main => None,
            Action::BuildShip { edge } => Some(ships::buy(state, edge, log)),
            Action::MoveShip { edge, .. } => Some(ships::begin_move(state, edge)),
            _ => None,
        }
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            Question::MoveRobber => pirate::list_moves(state, out),
            Question::MoveShip { edge }
                if state.modules.sea.ships[seat].contains(state.edge(edge)) =>
            {
                let edges = ships::destinations(state, seat, state.edge(edge));
                list::edges(state, edges, choose::EDGE, out);
            }
            // A free road may be a ship, and so may a starting one (SEA-43, SEA-46).
            Question::FreeRoad => ships::list_sites(state, ships::sites(state, seat), out),
            Question::PlaceRoad { corner } => {
                let edges = state.topology().edges_of::<W>(state.corner(corner));
                ships::list_sites(state, ships::sites(state, seat) & &edges, out);
            }
            _ => {}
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
            (Question::MoveShip { edge }, Action::ChooseEdge { edge: to }) => {
                ships::relocate(state, seat, state.edge(edge), state.edge(to), log)
            }
            (_, Action::BuildShip { edge }) => ships::put(state, seat, state.edge(edge), log),
            _ => pirate::play_move(state, seat, action, log),
        }
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        fog::odds(state, question)
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        fog::resolve(state, question, outcome, log);
    }

    fn explain(state: &State<W>, action: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        let (topology, is_land) = (state.topology(), |hex| state.layout.land().contains(hex));
        match (refusal, action) {
            (IllegalAction::Closed { place: place @ Place::Edge(edge) }, _) => {
                let id = topology.edge_id(edge)?;
                if state.modules.sea.ships.0.iter().any(|ships| ships.contains(id)) {
                    return Some(IllegalAction::Occupied { place });
                }
                (!topology.beside(id).any(is_land)).then_some(IllegalAction::NeedsLand { place })
            }
            (IllegalAction::Closed { place: place @ Place::Corner(corner) }, _) => {
                let is_ashore = corner.hexes().filter_map(|hex| topology.hex_id(hex)).any(is_land);
                (!is_ashore).then_some(IllegalAction::NeedsLand { place })
            }
            (IllegalAction::NotAChoice { seat, .. }, Action::BuildShip { edge })
            | (
                IllegalAction::NotAChoice { seat, question: Question::MoveShip { .. } },
                Action::ChooseEdge { edge },
            ) => Some(ships::why_not(state, seat, edge))
                .filter(|reason| !matches!(reason, IllegalAction::ShipNotConnected { .. })),
            (IllegalAction::NotAChoice { .. }, Action::MovePirate { hex }) => {
                pirate::why_not(state, hex)
            }
            _ => None,
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        ships::add_options(state, seat, out);
    }
}

impl<W: Width> Adjustments<W> for Sea {
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        points.add(PointSource::AreaBonus, areas::bonus(state, seat));
    }

    fn yields_any(state: &State<W>, hex: HexId) -> bool {
        state.modules.sea.gold.contains(hex)
    }

    /// A ship can always be moved, and with it perhaps the Longest Trade Route.
    fn can_change_points(_: &State<W>) -> bool {
        true
    }
}

impl<W: Width> Places<W> for Sea {
    /// SEA-47 follows: only a neighbor could have taken a corner's roads (SEA-45, SEA-74).
    fn start_sites(state: &State<W>, corners: &mut CornerSet<W>) {
        *corners &= &state.topology().corners_on::<W>(&state.modules.sea.starting_land);
    }

    /// A ship leads to a settlement as a road does (SEA-13).
    fn settlement_reach(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        *corners |= &state.modules.sea.routes[seat].ends;
    }

    /// Ships count for the longest route, which changes between road and ship only at an own
    /// building (SEA-26, SEA-27).
    fn network(state: &State<W>, seat: Seat, network: &mut Network<W>) {
        network.ships = state.modules.sea.ships[seat].clone();
        network.edges |= &network.ships;
        network.ends |= &state.modules.sea.routes[seat].ends;
        network.junctions = pieces::active_buildings(state, seat);
    }
}

impl<W: Width> Reactions<W> for Sea {
    fn dealt(state: &mut State<W>, _: &mut Random) {
        state.modules.sea.fog = state.rules.plan.map_rules.fog;
        state.modules.sea.pirate = pirate::start(state);
    }

    /// A starting settlement gets a pick for each gold field beside it (SEA-48).
    fn started(state: &mut State<W>, seat: Seat, corner: CornerId, _: &mut Events) {
        let is_gold = |&hex: &HexId| {
            state.layout.terrain(hex) == Terrain::Gold && state.layout.number(hex).is_some()
        };
        let picks = state.topology().hexes_at(corner).filter(is_gold).count();
        state.agenda.ask_times(seat, picks as u8, Question::TakeResource);
    }

    fn turn_began(state: &mut State<W>) {
        let sea = &mut state.modules.sea;
        (sea.new_ships, sea.has_moved) = Default::default();
    }

    /// The picks from gold fields follow the ordinary production (SEA-33, SEA-34).
    fn produced(state: &mut State<W>, roll: u8, _: Seats, _: &mut Events) {
        let picks = gold_fields::picks(state, roll);
        if picks != BySeat::default() {
            state.agenda.ask_each(picks, Question::TakeResource);
        }
    }

    fn built(state: &mut State<W>, seat: Seat, piece: Piece, place: Place, log: &mut Events) {
        let (Piece::Settlement, Place::Corner(corner)) = (piece, place) else { return };
        state::derive_routes(state, seat);
        if state.turn.phase != Phase::Setup
            && state.rules.players.contains(seat)
            && !state.rules.plan.map_rules.area_bonus.is_empty()
        {
            areas::reward(state, seat, state.corner(corner), log);
        }
    }

    fn arrived(
        state: &mut State<W>,
        seat: Seat,
        _: Piece,
        edge: EdgeId,
        _: Option<EdgeId>,
        _: &mut Events,
    ) {
        state.modules.sea.open_water.remove(edge);
        fog::explore(state, seat, edge);
    }
}

impl<W: Width> Bookkeeping<W> for Sea {
    fn derive(state: &mut State<W>) {
        state::derive(state);
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        for seat in state.rules.owners {
            ensure!(ships::supply(state, seat) >= 0, "{seat} has more ships than the supply");
        }
        harbors::check(state, 0)?;
        let is_foggy = |&hex: &HexId| state.layout.terrain(hex) == Terrain::Fog;
        fog::check_stack(
            &state.modules.sea.fog,
            state.topology().hexes().filter(is_foggy).count(),
        )?;
        state::check(state)
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        let (sea, topology) = (&state.modules.sea, state.topology());
        for seat in state.rules.owners {
            out.extend(
                sea.ships[seat]
                    .iter()
                    .map(|edge| Placed::new(Piece::Ship, seat, topology.edge(edge))),
            );
        }
        out.extend(sea.pirate.map(|hex| Placed::new(Piece::Pirate, None, topology.hex(hex))));
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        match counter {
            Counter::ShipsLeft => Some(ships::supply(state, seat?)),
            Counter::AreaBonus => Some(areas::bonus(state, seat?).into()),
            Counter::HeldHarbors if state.rules.plan.loose_harbors > 0 => {
                Some(harbors::held(state, seat?) as i32)
            }
            _ => None,
        }
    }
}

unused_roles!(Sea: Robbery, Slots);
