//! The scenarios, the pieces and the boards.

use super::*;

const SCENARIOS: [Board; 5] = [LandHo, PirateLairs, FishForCatan, SpicesForCatan, AllMissions];

/// Land Ho!, Pirate Lairs, Spices and the last scenario.
pub(super) const BOARDS: [&str; 7] = [
    "I I . . n n       | I I . . n n n       | I I . . n n n n       | I I . . n n n n n",
    "I I . . n n n     | I I . . n n n n     | I I . . n n n n n     | I I . . n n n n n n",
    "I I . . n . n n   | I I . . n n . n n   | I I . . n n . n . n   | I I . . n n . n . n n",
    "I I I . . . . . x | I I I . . . . . . x | I I I C . . . . . . x | I I I C . . . . . . . x",
    "I I . . s . s s   | I I . . s s . s s   | I I . . s s . s . s   | I I . . s s . s . s s",
    "I I . . s s s     | I I . . s s s s     | I I . . s s s s s     | I I . . s s s s s s",
    "I I . . s s       | I I . . s s s       | I I . . s s s s       | I I . . s s s s s",
];

#[test]
fn exp_01_cities_cards_the_robber_harbors_and_both_awards_are_gone() {
    let scene = charted().settlements(BLUE, [HOME]).roads(BLUE, line(hex(-3, 0), 5));
    let game = scene.hand(BLUE, "5 wool, 5 grain, 5 ore").start();
    assert!(!game.allows(city(HOME)) && !game.allows(BuyDevelopmentCard));
    assert_eq!((game.robber(), game.map().harbors().len()), (None, 0));
    assert_eq!((game.longest_road_holder(), game.victory_points(BLUE)), (None, 1));
    assert!(charted().knights_played(BLUE, 3).try_start().is_err());
}

#[test]
fn exp_02_each_scenario_has_its_missions_target_and_players() {
    use Counter::*;
    for (board, missions, target, most) in [
        (LandHo, [false, false, false], 8, 4),
        (PirateLairs, [true, false, false], 12, 6),
        (FishForCatan, [true, true, false], 15, 6),
        (SpicesForCatan, [false, true, true], 15, 6),
        (AllMissions, [true, true, true], 17, 6),
    ] {
        let game = scenario(board).harbor_settlement(BLUE, HOME, Empty).hand(BLUE, CREW).start();
        let tracks = [LairMission, FishMission, SpiceMission];
        assert_eq!(tracks.map(|track| game.counter(BLUE, track).is_some()), missions, "{board}");
        assert_eq!(game.count(BLUE, VictoryPointTarget), target, "{board}");
        assert_eq!(game.allows(BuildCrew { corner: HOME }), board != LandHo, "{board}");
        let sizes = (1..=7).filter(|&size| scenario(board).players(size).try_new_game().is_ok());
        assert_eq!(Vec::from_iter(sizes), Vec::from_iter(2..=most), "{board}");
    }
}

#[test]
fn exp_02_the_last_scenario_is_the_default() {
    let game = Game::new(Config::new(4).module(Module::ExplorersAndPirates)).unwrap();
    assert_board(&game, printed(&BOARDS, 3));
}

#[test]
fn exp_03_a_players_pieces_and_gold() {
    use Counter::*;
    let game = scenario(AllMissions).new_game();
    let supply =
        [RoadsLeft, SettlementsLeft, HarborSettlementsLeft, ShipsLeft, SettlersLeft, CrewsLeft];
    assert_eq!(supply.map(|counter| game.count(RED, counter)), [15, 5, 4, 3, 2, 9]);
    assert_eq!(gold(&game), [2; 4]);
}

#[test]
fn exp_04_the_bank_has_19_of_each_card_6_hauls_and_endless_gold() {
    let game = scenario(AllMissions).new_game();
    assert_eq!((game.bank(), game.count(None, Counter::FishHaulsLeft)), (each(19), 6));
    assert_eq!(gold(&charted().purse(BLUE, 200).before_roll().start().after_roll(2))[0], 201);
}

#[test]
fn exp_07_land_takes_roads_water_takes_ships_and_a_face_down_hex_neither() {
    let scene = charted_with(&[(LAIR, "gold 8")]).crews(BLUE, [FARM]);
    let takes = |scene: &Scene, edge| {
        let (road, ship) =
            (scene.clone().roads(BLUE, [edge]), scene.clone().vessel(BLUE, First, edge, Empty));
        [road.try_start().is_ok(), ship.try_start().is_ok()]
    };
    // Between a gold field and a forest, beside a farm, and between a shoal or the Council and sea.
    assert_eq!(takes(&scene, w(3, -1)), [true, false]);
    assert_eq!(takes(&scene, AT_FARM), [true, true]);
    assert_eq!(takes(&scene, AT_SHOAL), [false, true]);
    assert_eq!(takes(&scene, AT_DOCK), [false, true]);
    assert_eq!(takes(&scenario(AllMissions), w(3, -1)), [false, false]);
}

#[test]
fn exp_08_the_frame_is_water_with_no_edges_of_its_own() {
    let game = one_ship(w(-3, 0), Empty).voyage();
    assert_eq!(set(game.edges()), set(game.hexes().flat_map(Hex::edges)));
    assert_eq!(set(game.corners()), set(game.hexes().flat_map(Hex::corners)));
    assert_eq!(offered(&game, ActionKind::Sail), places([nw(-3, 0), ne(-4, 1)]));
}

#[test]
fn exp_09_a_ship_keeps_to_sea_routes_and_touches_what_is_at_its_ends() {
    let game = one_ship(AT_HOME, Empty).voyage();
    assert_eq!(offered(&game, ActionKind::Sail), places([w(0, -1), nw(0, 0), w(0, 0)]));
    assert_eq!(game.refused(sail(nw(-1, 0))), "needs_water");
    // Only one end of this edge is a corner of the lair.
    assert!(one_ship(nw(1, 0), Crew).voyage().allows(land_crew(LAIR)));
    assert!(!one_ship(AT_DOCK, Crew).voyage().allows(land_crew(LAIR)));
}

#[test]
fn exp_10_a_route_holds_two_ships_and_a_road() {
    let scene = one_ship(nw(0, 0), Empty).vessel(WHITE, First, AT_HOME, Empty);
    assert!(scene.clone().roads(RED, [AT_HOME]).voyage().allows(sail(AT_HOME)));
    let full = scene.vessel(RED, First, AT_HOME, Empty);
    assert_eq!(full.voyage().refused(sail(AT_HOME)), "route_full");
    assert!(full.settlements(BLUE, [HOME]).hand(BLUE, ROAD).start().allows(road(AT_HOME)));
}

#[test]
fn exp_10_a_ship_connects_nothing() {
    let game = one_ship(AT_HOME, Empty).hand(BLUE, SETTLEMENT).start();
    assert_eq!(game.refused(road(nw(-1, 0))), "not_connected");
    assert_eq!(game.refused(settlement(HOME)), "not_connected");
}

#[test]
fn exp_11_the_boards_for_up_to_four_players() {
    for (board, column, size) in [
        (LandHo, 0, 51),
        (PirateLairs, 1, 58),
        (FishForCatan, 1, 58),
        (SpicesForCatan, 2, 65),
        (AllMissions, 3, 72),
    ] {
        let mut wanted = printed(&BOARDS, column);
        if board == FishForCatan {
            wanted.iter_mut().find(|(at, _)| *at == hex(0, 0)).unwrap().1 = 'C';
        }
        assert_eq!(wanted.len(), size);
        assert_board(&scenario(board).new_game(), wanted);
    }
}

#[test]
fn exp_12_the_printed_islands() {
    let land_ho = tiles(&[
        (-3, 0, "mountains 11, forest 9"),
        (-2, -1, "fields 3, pasture 8"),
        (-1, -2, "hills 4, pasture 10"),
        (0, -3, "pasture 6, mountains 12, forest 8"),
        (1, -3, "fields 10, pasture 4"),
        (2, -3, "forest 11, hills 6"),
        (3, -3, "mountains 3, forest 5"),
    ]);
    let pirate_lairs = tiles(&[
        (-3, 0, "pasture 11, forest 9"),
        (-2, -1, "fields 3, pasture 8"),
        (-1, -2, "hills 4, mountains 10"),
        (0, -3, "pasture 6, mountains 12, forest 8"),
        (1, -3, "fields 10, pasture 4"),
        (2, -3, "forest 11, mountains 6"),
        (3, -3, "hills 3, forest 5"),
    ]);
    scenario(LandHo).deals(3).for_each(|game| assert_eq!(island(&game), land_ho));
    scenario(PirateLairs).deals(3).for_each(|game| assert_eq!(island(&game), pirate_lairs));
    for game in SCENARIOS.into_iter().flat_map(|board| scenario(board).deals(3)) {
        assert_eq!(
            numbers(&game, game.hexes()),
            [11, 9, 3, 8, 4, 10, 6, 12, 8, 10, 4, 11, 6, 3, 5]
        );
    }
}

#[test]
fn exp_13_all_of_the_island_but_one_pasture_is_shuffled() {
    let by_option = scenario(PirateLairs).option("shuffled_island", true);
    for scene in
        [FishForCatan, SpicesForCatan, AllMissions].map(scenario).into_iter().chain([by_option])
    {
        let games = Vec::from_iter(scene.deals(12));
        games.iter().for_each(|game| assert_eq!(terrain_counts(game), [2, 4, 4, 2, 3, 0]));
        let is_fixed = |tile: &Tile| games.iter().all(|game| game.tile(tile.hex) == Some(*tile));
        let fixed = Vec::from_iter(island(&games[0]).into_iter().filter(is_fixed));
        assert_eq!(fixed, tiles(&[(0, -3, "pasture 6")]));
    }
    assert_says(scenario(LandHo).option("shuffled_island", true).fault(), "never shuffled");
}
