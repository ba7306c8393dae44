//! Seafarers: ships, gold fields, the pirate, fog and area bonuses. A scenario that has rules of its
//! own is a module by itself, in a file of this folder.

mod boards;
pub(super) mod cloth;
mod fog;
mod harbors;
pub(super) mod new_world;
pub(super) mod pirate;
pub(super) mod pirate_islands;
mod position;
mod scenarios;
mod sea;
pub(super) mod ships;
pub(super) mod tribe;
pub(super) mod wonders;

use alloc::vec::Vec;

pub(super) use sea::Sea;
pub(crate) use {
    cloth::ClothForCatan, new_world::NewWorld, pirate_islands::PirateIslands,
    tribe::ForgottenTribe, wonders::WondersOfCatan,
};

use super::{common, pairs};
use crate::{
    Counter, Error, Placed,
    board::Layout,
    error::ensure,
    random::Random,
    rules::{
        base::{longest_road::Network, pieces, production, score},
        chance::Odds,
        hooks::Rules,
        prelude::*,
    },
    store::{Reader, Writer},
};

pub(crate) struct Seafarers;

/// SEA-31, SEA-32: the picks that `roll` earns.
#[inline]
pub(super) fn gold_picks<W: Width>(state: &State<W>, roll: u8) -> BySeat<u8> {
    let mut picks = BySeat::<u8>::default();
    for hex in production::producing(state, roll) & &state.modules.sea.gold {
        let most = if pairs::cities_yield_one(state) { 1 } else { 2 };
        for corner in state.topology().corner_set::<W>(hex) & &state.buildings() {
            if let Some(seat) =
                state.owner_at(corner).filter(|&seat| state.rules.players.contains(seat))
            {
                picks[seat] = picks[seat].saturating_add(state.weight(corner).min(most));
            }
        }
    }
    picks
}

/// SEA-49: `seat` has built a settlement on `corner`.
fn reward_area<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
    let area = sea::area_at(state, corner);
    let mut others = state.buildings_of(seat).without(corner).into_iter();
    if area.is_some() && !others.any(|other| sea::area_at(state, other) == area) {
        let count = &mut state.modules.sea.new_areas[seat];
        *count = count.saturating_add(1);
        common::tell(seat, Counter::AreaBonus, sea::area_bonus(state, seat), log);
        score::update(state, seat, log);
    }
}

/// Where `seat` may put a ship in answer to `question`.
fn free_ship_sites<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
) -> Option<EdgeSet<W>> {
    Some(match question {
        // SEA-43, SEA-46, SEA-132.
        Question::FreeRoad => ships::sites(state, seat),
        Question::PlaceRoad { corner } => {
            ships::sites(state, seat) & &state.topology().edges_of::<W>(state.corner(corner))
        }
        Question::Rebuild { piece: Piece::Ship, edge } => {
            ships::sites(state, seat).without(state.edge(edge))
        }
        _ => return None,
    })
}

impl Rules for Seafarers {
    const ACTIONS: &[ActionKind] = {
        use ActionKind::*;
        &[TakeResource, ChooseEdge, BuildShip, MoveShip]
    };
    const PIECES: &[Piece] = &[Piece::Ship, Piece::Pirate];
    const NEEDS_SEA: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        rules.has_sea
    }

    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        if let Some(board) = rules.setup.board() {
            return scenarios::lay_out(rules, board, pairs::seafarers_size(&rules.setup));
        }
        ensure!(
            !rules.setup.options.variable_setup(),
            "variable_setup is for a scenario; a map says what is shuffled"
        );
        let hidden = rules.plan.tiles.iter().filter(|tile| tile.terrain == Terrain::Fog).count();
        fog::check_stack(&rules.plan.chart.fog, hidden)
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        if pirate::is_in_play(rules) {
            rules.actions.extend([ActionKind::MovePirate, ActionKind::MovePirateToFrame]);
        }
        rules.most_points = rules.most_points.max(common::OPEN_TARGET);
        Ok(())
    }

    fn misnumbered<W: Width>(rules: &Ruleset, layout: &Layout<W>, hexes: &mut HexSet<W>) {
        scenarios::misnumbered(rules, layout, hexes);
    }

    fn dealt<W: Width>(state: &mut State<W>, _: &mut Random) {
        state.modules.sea.fog = state.rules.plan.chart.fog;
        state.modules.sea.pirate = pirate::start(state).filter(|_| !state.rules.robber_waits);
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        if state.turn.phase == Phase::Main {
            ships::list(state, out);
        }
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        match action {
            _ if state.turn.phase != Phase::Main => None,
            Action::BuildShip { edge } => Some(ships::buy(state, edge, log)),
            Action::MoveShip { edge, .. } => Some(ships::begin_move(state, edge)),
            _ => None,
        }
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        match question {
            Question::MoveRobber | Question::ChasePirate => pirate::list_moves(state, out),
            Question::MoveShip { edge }
                if state.modules.sea.ships[seat].contains(state.edge(edge)) =>
            {
                ships::list_destinations(state, seat, state.edge(edge), out);
            }
            _ => {
                let Some(sites) = free_ship_sites(state, question, seat) else { return };
                common::list_pass(
                    matches!(question, Question::Rebuild { .. }) && !sites.is_empty(),
                    out,
                );
                ships::list_sites(state, sites, out);
            }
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
            (Question::MoveShip { edge }, Action::ChooseEdge { edge: to }) => {
                ships::sail(state, seat, state.edge(edge), state.edge(to), log)
            }
            (Question::Rebuild { edge: left, .. }, Action::BuildShip { edge }) => {
                let left = (state.rules.revision >= 2).then(|| state.edge(left));
                ships::lay(state, seat, state.edge(edge), left, log)
            }
            (_, Action::BuildShip { edge }) => ships::put(state, seat, state.edge(edge), log),
            (_, Action::MovePirate { hex }) => pirate::raid(state, seat, state.hex(hex), log),
            (_, Action::MovePirateToFrame) => pirate::put(state, None, log),
            (_, Action::PlaceHarbor { edge, harbor }) => {
                harbors::place(state, seat, edge, harbor, log)
            }
            _ => {}
        }
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        fog::odds(state, question)
    }

    fn resolve<W: Width>(
        state: &mut State<W>,
        question: Question,
        outcome: Action,
        log: &mut Events,
    ) {
        fog::resolve(state, question, outcome, log);
    }

    fn explain<W: Width>(
        state: &State<W>,
        action: Action,
        refusal: IllegalAction,
    ) -> Option<IllegalAction> {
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

    fn derive<W: Width>(state: &mut State<W>) {
        sea::derive(state);
    }

    fn points<W: Width>(state: &State<W>, seat: Seat, points: &mut i16) {
        *points = points.saturating_add(sea::area_bonus(state, seat));
    }

    /// SEA-26, SEA-27.
    fn network<W: Width>(state: &State<W>, seat: Seat, network: &mut Network<W>) {
        network.ships = state.modules.sea.ships[seat].clone();
        network.edges |= &network.ships;
        network.junctions = pieces::working(state, seat);
    }

    /// SEA-13.
    fn settlement_reach<W: Width>(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        *corners |= &state.modules.sea.ship_ends[seat];
    }

    /// SEA-45, SEA-74. SEA-47 follows: only a neighbor could have taken a corner's roads.
    fn start_sites<W: Width>(state: &State<W>, corners: &mut CornerSet<W>) {
        *corners &= &state.topology().corners_on::<W>(&state.modules.sea.starting_land);
    }

    /// A ship can always be moved, and with it perhaps the Longest Trade Route.
    fn can_change_points<W: Width>(_: &State<W>) -> bool {
        true
    }

    /// SEA-48.
    fn started<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, _: &mut Events) {
        let is_gold = |&hex: &HexId| {
            state.layout.terrain(hex) == Terrain::Gold && state.layout.number(hex).is_some()
        };
        let picks = state.topology().hexes_at(corner).filter(is_gold).count();
        state.agenda.ask_times(seat, picks as u8, Question::TakeResource);
    }

    fn turn_began<W: Width>(state: &mut State<W>) {
        let sea = &mut state.modules.sea;
        (sea.new_ships, sea.has_moved) = Default::default();
    }

    /// SEA-33, SEA-34.
    fn produced<W: Width>(state: &mut State<W>, roll: u8, _: Seats) {
        let picks = gold_picks(state, roll);
        if picks != BySeat::default() {
            state.agenda.ask_each(picks, Question::TakeResource);
        }
    }

    fn built<W: Width>(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        place: Place,
        log: &mut Events,
    ) {
        if let (Piece::Settlement, Place::Corner(corner)) = (piece, place)
            && state.turn.phase != Phase::Setup
            && state.rules.players.contains(seat)
            && !state.rules.plan.chart.area_bonus.is_empty()
        {
            reward_area(state, seat, state.corner(corner), log);
        }
    }

    fn arrived<W: Width>(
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

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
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

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        match counter {
            Counter::ShipsLeft => Some(ships::supply(state, seat?)),
            Counter::AreaBonus => Some(sea::area_bonus(state, seat?).into()),
            Counter::HeldHarbors if state.rules.loose_harbors > 0 => {
                Some(harbors::held(state, seat?) as i32)
            }
            _ => None,
        }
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
        for seat in state.rules.owners {
            ensure!(ships::supply(state, seat) >= 0, "{seat} has more ships than the supply");
        }
        let most = state.rules.plan.harbors.len() + state.rules.loose_harbors;
        ensure!(
            harbors::in_play(state) + tribe::harbor_gifts(state) <= most,
            "the game has only {most} harbors"
        );
        let is_foggy = |&hex: &HexId| state.layout.terrain(hex) == Terrain::Fog;
        fog::check_stack(
            &state.modules.sea.fog,
            state.topology().hexes().filter(is_foggy).count(),
        )?;
        sea::check(state)
    }
}
