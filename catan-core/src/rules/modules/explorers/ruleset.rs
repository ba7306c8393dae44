//! What the module declares, and what each scenario makes of the ruleset (EXP-1 to EXP-4, EXP-32,
//! EXP-34).

use super::{
    ExplorersAndPirates,
    boards::{self, Scenario},
    fish, geography, lairs,
    missions::{self, Mission},
    sailing, setup,
    state::{self, CREWS, HARBOR_SETTLEMENTS, SETTLERS, scenario},
};
use crate::{
    Board, Counter, Error, Freight, Module, ShipNumber,
    rules::{base::components, prelude::*, ranges::Ranges},
    state::NO_AWARD,
};

impl HasData for ExplorersAndPirates {
    type State<W: Width> = state::Boxed;
    type Params = state::Params;
}

impl Extension for ExplorersAndPirates {
    /// These are the words of Land Ho!, but for the terrains and the questions.
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Gold],
        players: 2..=6,
        boards: &[
            Board::AllMissions,
            Board::LandHo,
            Board::PirateLairs,
            Board::FishForCatan,
            Board::SpicesForCatan,
        ],
        has_own_water: true,
        has_wide_boards: true,
        terrains: {
            use Terrain::*;
            &[Shoal, Council, SwiftVoyageFarm, PirateBonusFarm, FastGoldFarm]
        },
        actions: {
            use ActionKind::*;
            &[
                Pass,
                BuildHarborSettlement,
                LaunchShip,
                RebuildShip,
                BuildSettler,
                BuildSettlerAboard,
                ThrowFromBasin,
                ThrowOverboard,
                Sail,
                PayWool,
                TransferFreight,
                LandSettler,
            ]
        },
        questions: {
            use QuestionKind::*;
            &[
                NeutralSettlement,
                FogTerrain,
                FogNumber,
                Plunder,
                PlaceHarborSettlement,
                NeutralHarborSettlement,
                PlaceHomeSettlement,
                PlaceHomeRoad,
                PlaceShip,
                Voyage,
                PlacePirateShip,
                ChaseDie,
                FishDie,
                HeroDie,
                LairNumber,
                RebuildShip,
            ]
        },
        pieces: &[Piece::HarborSettlement, Piece::FirstShip, Piece::SecondShip, Piece::ThirdShip],
        prices: &[
            (Purchase::HarborSettlement, [0, 0, 0, 2, 2]),
            (Purchase::Ship, [0, 1, 1, 0, 0]),
            (Purchase::Settler, [1, 1, 1, 1, 0]),
            (Purchase::Crew, [0, 0, 1, 0, 1]),
            (Purchase::LongVoyage, [0, 0, 1, 0, 0]),
        ],
        ..Spec::module(Module::ExplorersAndPirates)
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        let (board, players) = (Board::LandHo, rules.config.players);
        if rules.board == Some(board) {
            conflict_unless!(players <= 4, BoardPlayers { board, most: 4, players });
            conflict_unless!(!rules.config.options.shuffled_island(), FixedIsland { board });
        }
        conflict_unless!(lairs::tokens(rules).all(|number| number != 7), SevenOnLair);
        rules.params.explorers.scenario = Scenario::of(rules.board);
        Ok(())
    }

    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        rules.plan =
            scenario(rules).plan(boards::is_wide(rules), rules.config.options.shuffled_island());
        (rules.has_robber, rules.road_minimum, rules.supply.cities, rules.bank_rate) =
            (false, NO_AWARD, 0, 3);
        components::remove_deck(rules);
        if rules.config.players == 2 {
            rules.owners = Seats::first(4);
        }
        rules.script = setup::script(rules);
        Ok(())
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        let scenario = scenario(rules);
        let buildings = rules.supply.settlements as u8 + 2 * HARBOR_SETTLEMENTS as u8;
        rules.most_points = buildings + missions::MOST_POINTS * scenario.missions.len() as u8;
        rules.target = scenario.target;
        rules.actions.retain(|&kind| kind != ActionKind::BuildCity);
        rules.pieces.retain(|&piece| piece != Piece::City);
        if scenario.has_crews() {
            add_missions(rules, scenario);
        }
        Ok(())
    }

    fn precompute(rules: &mut Ruleset) {
        geography::precompute(rules);
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::PublicVictoryPoints], rules.most_points.into());
        ranges.set([Counter::ShipsLeft], ShipNumber::PIECES.len() as i32);
        ranges.set([Counter::HarborSettlementsLeft], HARBOR_SETTLEMENTS as i32);
        ranges.set([Counter::SettlersLeft], SETTLERS.into());
        ranges.set([Counter::CrewsLeft], CREWS as i32);
        ranges.set([Counter::FishHaulsLeft], fish::all_hauls(rules));
        ranges.set(ShipNumber::POINT_COUNTERS, sailing::MOST_POINTS.into());
        for mission in scenario(rules).missions {
            ranges.set([mission.counter()], mission.last_space().into());
        }
        let loaded = ShipNumber::PIECES.into_iter().chain([Piece::HarborSettlement]);
        ranges.pieces.extend(loaded.map(|piece| (piece, Freight::ALL.len() as i32)));
        ranges
            .pieces
            .extend([(Piece::Crew, lairs::CREWS_TO_CAPTURE.into()), (Piece::DieFace, 1 + 6)]);
    }
}

/// The words that Land Ho! does without.
fn add_missions(rules: &mut Ruleset, scenario: &Scenario) {
    use ActionKind::*;
    rules.actions.extend([
        MovePirate,
        BuildCrew,
        BuildCrewAboard,
        LandCrew,
        PickUp,
        ChasePirateShip,
    ]);
    rules.actions.extend((rules.owners != rules.players).then_some(BuildNeutralSettlement));
    rules.pieces.extend([Piece::PirateShip, Piece::Crew]);
    for &mission in scenario.missions {
        let (actions, pieces): (&[_], &[_]) = match mission {
            Mission::Lairs => (&[], &[Piece::Lair]),
            Mission::Fish => (&[Deliver, RollForFish], &[Piece::FishHaul, Piece::DieFace]),
            Mission::Spices => (&[Deliver, UseFastGold], &[Piece::DieFace]),
        };
        rules.actions.extend(actions);
        rules.pieces.extend(pieces);
        rules.awards.push(mission.award());
    }
}
