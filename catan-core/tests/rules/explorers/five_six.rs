//! Five and six players.

use super::*;

fn wide(board: Board) -> Scene {
    scenario(board).players(6)
}

#[test]
fn exp_82_player_2_builds_and_moves_but_does_not_trade_with_players() {
    let buy = BuyResource { resource: Ore };
    let scene = wide(AllMissions).purse(BLUE, 4).purse(RED, 4).vessel(RED, First, AT_DOCK, Empty);
    let mut game = scene.start().after([buy, buy, EndTurn, RollForFish, die(1), Pass]);
    assert_eq!((game.turn(), game.asks()), (RED, Asked::Main));
    assert_eq!(game.count(RED, Counter::VictoryPointTarget), 17);
    game.play_all([buy, buy]);
    game.refused(offer("1 ore", "1 gold"));
    game.play_all([EndTurn, RollForFish, die(1), sail(nw(0, 0)), Pass]);
    assert_eq!((game.turn(), game.asks()), (WHITE, Asked::Roll));
}

#[test]
fn exp_82_player_2_settles_lairs() {
    let scene = wide(PirateLairs).vessel(RED, First, NORTHWARD[0], TwoCrews);
    let mut game = scene.vessel(RED, Second, NORTHWARD[0], Crew).start();
    game.play_all([EndTurn, EndTurn, sail(NORTHWARD[1]), terrain(Terrain::Gold)]);
    game.play_all([land_crew(LAIR), land_crew(LAIR), Sail { ship: Second, edge: NORTHWARD[1] }]);
    game.play_all([LandCrew { ship: Second, hex: LAIR }, Pass, number(8)]);
    assert_eq!((game.count(RED, Counter::LairMission), game.turn()), (2, WHITE));
}

#[test]
fn exp_82_a_special_building_phase_has_no_movement() {
    let scene = wide(PirateLairs).option("five_six_turn", "special_building_phase");
    let scene = scene.harbor_settlement(WHITE, s(0, -1), Empty).hand(WHITE, SHIP);
    let mut game = scene.start().after([EndTurn, launch(First, nw(0, 0))]);
    while game.asks() != Asked::Roll {
        assert_ne!(game.asks(), Asked::Voyage);
        game.play(EndTurn);
    }
}

#[test]
fn exp_83_more_cards_hauls_tokens_and_marked_corners() {
    let game = wide(AllMissions).players(5).new_game();
    assert_eq!((game.bank(), game.count(None, Counter::FishHaulsLeft)), (each(24), 8));
    let coast =
        path(&[(1, -4), (0, -3), (-1, -2), (-1, -1), (-1, 0), (-2, 1), (-3, 2), (-3, 3), (-3, 4)]);
    let marked = places(coast.iter().flat_map(|at| [at.corners()[1], at.corners()[2]]));
    assert_eq!((marked.len(), offered(&game, ActionKind::BuildHarborSettlement)), (18, marked));

    let found = finding(wide(AllMissions), NORTHWARD).after([terrain(Terrain::Gold)]);
    let game = wide(AllMissions).set("board", found.map()).crews(BLUE, [LAIR; 3]).voyage();
    assert_numbers(&game.after([Pass]), &[2, 3, 5, 6, 8, 11, 9, 10]);
}

#[test]
fn exp_84_the_wide_boards() {
    let boards = [
        "I I . . n . n         | I I . . n . n n         | I I . . n . n . n",
        "I I . . n n n n       | I I . . n n n n n       | I I . . n n n n n n",
        "I I . . n n n n n     | I I . . n n n . . n     | I I . . n n n n n n n",
        "I I I . . n . n . n   | I I I . . n . n n . n   | I I I . . n . n . n . n",
        "I I I I . . . . . . x | I I I I C . . . . . . x | I I I I C . . . . . . . x",
        "I I I . . s . s . s   | I I I . . s . s s . s   | I I I . . s . s . s . s",
        "I I . . s s s s s     | I I . . s s s . . s     | I I . . s s s s s s s",
        "I I . . s s s s       | I I . . s s s s s       | I I . . s s s s s s",
        "I I . . s . s         | I I . . s . s s         | I I . . s . s . s",
    ];
    for (board, column, size) in
        [(PirateLairs, 0, 79), (FishForCatan, 1, 88), (SpicesForCatan, 1, 88), (AllMissions, 2, 97)]
    {
        assert_eq!(printed(&boards, column).len(), size);
        for players in [5, 6] {
            assert_board(&scenario(board).players(players).new_game(), printed(&boards, column));
        }
    }
}

#[test]
fn exp_85_the_wide_island_has_fixed_numbers_and_shuffled_terrain() {
    let wanted = [2, 9, 11, 8, 4, 10, 10, 3, 8, 6, 5, 4, 5, 3, 10, 6, 8, 4, 11, 6, 12, 9];
    for board in [PirateLairs, AllMissions] {
        let games = Vec::from_iter(wide(board).deals(12));
        for game in &games {
            assert_eq!(numbers(game, game.hexes()), wanted);
            assert_eq!(terrain_counts(game), [3, 5, 6, 3, 5, 0]);
        }
        let is_fixed = |tile: &Tile| games.iter().all(|game| game.tile(tile.hex) == Some(*tile));
        let fixed = Vec::from_iter(island(&games[0]).into_iter().filter(is_fixed));
        assert_eq!(fixed, tiles(&[(0, -4, "pasture 6")]));
    }
}

#[test]
fn exp_86_each_region_has_three_more_numbers() {
    let drawing = |way| finding(wide(AllMissions), way).after([terrain(Terrain::Hills)]);
    assert_numbers(&drawing(NORTHWARD), &[3, 4, 5, 6, 9, 10, 2, 5, 9]);
    assert_numbers(&drawing(SOUTHWARD), &[4, 5, 8, 9, 10, 11, 3, 4, 10]);
}

#[test]
fn exp_87_the_hexes_of_each_wide_region() {
    for (board, others) in [
        (PirateLairs, [1, 4, 0, 0]),
        (FishForCatan, [0, 4, 3, 0]),
        (SpicesForCatan, [1, 0, 3, 1]),
        (AllMissions, [1, 4, 3, 1]),
    ] {
        assert_hexes(&finding(wide(board), NORTHWARD), [1, 2, 1, 2, 3], others);
        assert_hexes(&finding(wide(board), SOUTHWARD), [2, 1, 2, 2, 2], others);
    }
}
