//! Explorers & Pirates: ships explore a face-down sea, carry settlers and crews, and run missions.

mod boards;
mod check;
mod discovery;
mod fish;
mod freight;
mod geography;
mod harbors;
mod lairs;
mod missions;
mod movement;
mod options;
mod pirate;
mod position;
mod ruleset;
mod sailing;
mod setup;
mod ships;
mod shore;
mod spices;
mod state;
mod throwing;

use alloc::vec::Vec;

use self::{
    freight::Store,
    missions::Mission,
    state::{HARBOR_SETTLEMENTS, Movement, scenario},
};
use crate::{
    Board, Counter, Error, Freight, Placed, ShipNumber,
    random::Random,
    rules::{chance::Odds, hooks::Rule, mechanics::gold, prelude::*},
};

pub(crate) struct ExplorersAndPirates;

const STARTING_GOLD: u16 = 2;

#[inline(never)]
fn list_rare_answers<W: Width>(state: &State<W>, question: Question, out: &mut impl Sink) {
    match question {
        Question::PlacePirateShip => pirate::list_sites(state, out),
        Question::RebuildShip => ships::list_sites(state, out),
        Question::Plunder => pirate::list_victims(state, out),
        _ => setup::list(state, question, out),
    }
}

impl<W: Width> Moves<W> for ExplorersAndPirates {
    fn list_main(state: &State<W>, out: &mut impl Sink) {
        harbors::list(state, out);
        ships::list(state, out);
        freight::list_purchases(state, out);
        spices::list_fast_gold(state, out);
        throwing::list_for_purchases(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        use {Action::*, Freight::*, Store::*};
        let has_crews = scenario(&state.rules).has_crews();
        Some(match action {
            _ if state.turn.phase != Phase::Main => return None,
            BuildHarborSettlement { corner } => harbors::buy(state, corner, log),
            LaunchShip { ship, edge } => ships::buy(state, ship, edge, log),
            RebuildShip => ships::buy_again(state, log),
            BuildSettler { corner } => freight::buy(state, Settler, Basin(corner), log),
            BuildSettlerAboard { ship } => freight::buy(state, Settler, Hold(ship), log),
            BuildCrew { corner } if has_crews => freight::buy(state, Crew, Basin(corner), log),
            BuildCrewAboard { ship } if has_crews => freight::buy(state, Crew, Hold(ship), log),
            UseFastGold { resource } => spices::use_fast_gold(state, resource, log),
            ThrowFromBasin { corner, freight } => {
                throwing::throw_away(state, freight, Basin(corner), log)
            }
            ThrowOverboard { ship, freight } => {
                throwing::throw_away(state, freight, Hold(ship), log)
            }
            _ => return None,
        })
    }

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            _ if seat != state.turn.seat => {}
            Question::Voyage => movement::list(state, out),
            _ => list_rare_answers(state, question, out),
        }
    }

    fn answer(state: &mut State<W>, question: Question, _: Seat, action: Action, log: &mut Events) {
        match (question, action) {
            (Question::Voyage, _) => movement::answer(state, action, log),
            (Question::RebuildShip, Action::LaunchShip { ship, edge }) => {
                ships::launch(state, ship, edge, log)
            }
            (_, Action::MovePirate { hex }) => pirate::place(state, hex, log),
            (_, Action::Steal { victim }) => pirate::rob(state, victim, log),
            _ => setup::answer(state, question, action, log),
        }
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::FogTerrain { hex, .. } => discovery::odds(state, hex, None),
            Question::FogNumber { hex, terrain, .. } => discovery::odds(state, hex, Some(terrain)),
            Question::ChaseDie | Question::FishDie | Question::HeroDie { .. } => Some(Odds::DIE),
            Question::LairNumber { hex } => lairs::token_odds(state, hex),
            _ => None,
        }
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        use {Action::*, Question::*};
        match (question, outcome) {
            (FogTerrain { hex, .. }, DrawTerrain { terrain }) => {
                discovery::terrain_drawn(state, hex, terrain, log)
            }
            (FogNumber { hex, terrain, .. }, DrawNumber { number }) => {
                discovery::reveal(state, hex, terrain, Some(number), log);
            }
            (ChaseDie, Die { face }) => pirate::chase_rolled(state, face, log),
            (FishDie, Die { face }) => fish::rolled(state, face, log),
            (HeroDie { seat }, Die { face }) => lairs::hero_rolled(state, seat, face, log),
            (LairNumber { hex }, DrawNumber { number }) => lairs::settle(state, hex, number, log),
            _ => {}
        }
    }

    fn run(state: &mut State<W>, step: Step, _: &mut Events) {
        if step == Step::SettleLairs {
            lairs::go_on(state);
        }
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        options::add(state, seat, out);
    }

    fn explain(state: &State<W>, action: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        let seat = state.turn.seat;
        match (refusal, action) {
            (IllegalAction::Closed { place } | IllegalAction::NotConnected { place, .. }, _) => {
                let closed =
                    geography::closed_hex(state, seat, place).map(|id| state.topology().hex(id));
                let at_sea = geography::is_at_sea(state, place)
                    .then_some(IllegalAction::NeedsLand { place });
                closed.map(|hex| IllegalAction::HexClosed { seat, hex }).or(at_sea)
            }
            (
                IllegalAction::NotAChoice { question: Question::Voyage, .. }
                | IllegalAction::DecisionPending { question: Question::Voyage, .. },
                Action::Sail { ship, edge },
            ) => sailing::why_not(state, ship, edge).err(),
            _ => None,
        }
    }
}

impl<W: Width> Adjustments<W> for ExplorersAndPirates {
    /// The base rules have counted each harbor settlement as a settlement (EXP-80).
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        let harbors = state.modules.explorers.fleets[seat].harbors.len() as i32;
        points.add(PointSource::Settlements, -harbors);
        points.add(PointSource::HarborSettlements, 2 * harbors);
        missions::add_points(state, seat, points);
    }

    /// A ship can always set out again, with a settler or on a mission.
    fn can_change_points(_: &State<W>) -> bool {
        true
    }

    fn gold_yield(state: &State<W>, hex: HexId) -> Option<u8> {
        state.modules.explorers.derived.gold_fields.contains(hex).then_some(lairs::YIELD)
    }
}

/// A farm is closed to each player who has no crew on it (EXP-35).
impl<W: Width> Places<W> for ExplorersAndPirates {
    fn settlement_reach(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        for farm in geography::closed_farms(state, seat) {
            state.topology().corners_of(farm).into_iter().for_each(|corner| corners.remove(corner));
        }
    }

    fn edges_closed_to(state: &State<W>, seat: Seat) -> Option<EdgeSet<W>> {
        let farms = Some(geography::closed_farms(state, seat)).filter(|farms| !farms.is_empty())?;
        Some(farms.into_iter().flat_map(|farm| state.topology().sides_of(farm)).collect())
    }
}

impl<W: Width> Reactions<W> for ExplorersAndPirates {
    const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] = &[(BeforeEnd::Voyage, movement::begin)];

    fn dealt(state: &mut State<W>, _: &mut Random) {
        state.modules.gold.held = BySeat::of(state.rules.players, |_| STARTING_GOLD);
    }

    fn set_up(state: &mut State<W>, log: &mut Events) {
        if scenario(&state.rules).board == Board::LandHo {
            setup::put_printed(state, log);
        }
    }

    fn turn_began(state: &mut State<W>) {
        let explorers = &mut state.modules.explorers;
        (explorers.fast_gold_used, explorers.movement) = (0, Movement::default());
    }

    /// Whoever got no card takes 1 gold, on top of any from gold fields (EXP-28, EXP-29).
    fn produced(state: &mut State<W>, roll: u8, paid: Seats, log: &mut Events) {
        let yields = lairs::yields(state, roll);
        for seat in state.rules.players {
            let count = yields[seat] + u8::from(!paid.contains(seat));
            if count > 0 {
                gold::add(state, seat, count.into(), log);
            }
        }
    }
}

impl<W: Width> Slots<W> for ExplorersAndPirates {
    const SUMMON_ROBBER: Option<Rule<W>> = Some(pirate::activate);
}

impl<W: Width> Bookkeeping<W> for ExplorersAndPirates {
    fn derive(state: &mut State<W>) {
        state.modules.explorers.allocate();
        geography::derive(state);
        state.modules.explorers.count_freight();
        // A harbor settlement is not one of the settlement pieces (EXP-37).
        for seat in state.rules.owners {
            state.seats[seat].supply.settlements +=
                state.modules.explorers.fleets[seat].harbors.len() as i8;
        }
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        check::check(state)
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        let (explorers, topology) = (&state.modules.explorers, state.topology());
        let on_hex = |piece, owner: Option<Seat>, hex| Placed::new(piece, owner, topology.hex(hex));
        for seat in state.rules.owners {
            let fleet = &explorers.fleets[seat];
            for harbor in &fleet.harbors {
                let place = Place::from(topology.corner(harbor.corner));
                out.retain(|piece| piece.place != place);
                out.push(
                    Placed::new(Piece::HarborSettlement, seat, place)
                        .at_level(harbor.freight as u8),
                );
            }
            for (number, ship) in fleet.afloat() {
                let piece = Placed::new(
                    ShipNumber::PIECES[number as usize],
                    seat,
                    topology.edge(ship.edge),
                );
                out.push(piece.at_level(ship.freight as u8));
            }
            out.extend(fleet.crews.iter().map(|&hex| on_hex(Piece::Crew, Some(seat), hex)));
        }
        out.extend(
            explorers.pirate.map(|(owner, hex)| on_hex(Piece::PirateShip, Some(owner), hex)),
        );
        out.extend(explorers.derived.lairs.iter().map(|hex| on_hex(Piece::Lair, None, hex)));
        out.extend(explorers.hauls.iter().map(|hex| on_hex(Piece::FishHaul, None, hex)));
        let shoals =
            explorers.shoals.into_iter().zip(1..).filter_map(|(hex, face)| Some((hex?, face)));
        let farms = explorers
            .derived
            .farms
            .filter(|hex| state.layout.terrain(hex) == Terrain::PirateBonusFarm);
        let farms = farms.into_iter().map(|hex| (hex, spices::bonus_face(topology.hex(hex))));
        out.extend(
            shoals.chain(farms).map(|(hex, face)| on_hex(Piece::DieFace, None, hex).at_level(face)),
        );
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let (explorers, scenario) = (&state.modules.explorers, scenario(&state.rules));
        let Some(fleet) = seat.map(|seat| &explorers.fleets[seat]) else {
            if counter == Counter::FishHaulsLeft && scenario.has(Mission::Fish) {
                return Some(fish::hauls_left(state));
            }
            let ship = ShipNumber::POINT_COUNTERS.iter().position(|&other| other == counter)?;
            return Some(explorers.movement.voyages[ship].points.into());
        };
        Some(match counter {
            Counter::ShipsLeft => (fleet.ships.len() - fleet.afloat().count()) as i32,
            Counter::HarborSettlementsLeft => (HARBOR_SETTLEMENTS - fleet.harbors.len()) as i32,
            Counter::SettlersLeft => fleet.left(Freight::Settler),
            Counter::CrewsLeft if scenario.has_crews() => fleet.left(Freight::Crew),
            _ => {
                let mission = scenario.missions.iter().find(|it| it.counter() == counter)?;
                fleet.spaces[*mission as usize].into()
            }
        })
    }

    fn holder(state: &State<W>, award: Award) -> Option<Seat> {
        let mission = scenario(&state.rules).missions.iter().find(|it| it.award() == award)?;
        state.modules.explorers.leaders[*mission as usize]
    }
}

unused_roles!(ExplorersAndPirates: Robbery);
