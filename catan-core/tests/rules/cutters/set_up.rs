use super::*;

fn cutters() -> Scene {
    scene().module(Module::Cutters).board(Board::Spiral)
}

/// The size of the largest connected group of hills and mountains.
fn largest_cluster(game: Game) -> usize {
    let rocky = [hexes_of(&game, Terrain::Hills), hexes_of(&game, Terrain::Mountains)].concat();
    let grow = |group: Vec<Hex>, _| -> Vec<Hex> {
        let joins =
            |at: &Hex| group.iter().any(|member| member == at || member.neighbors().contains(at));
        rocky.iter().copied().filter(joins).collect()
    };
    rocky.iter().map(|&first| rocky.iter().fold(vec![first], grow).len()).max().unwrap()
}

#[test]
fn cut_01_three_or_four_players_and_three_other_modules() {
    for players in [2, 5, 6] {
        assert_says(cutters().players(players).fault(), "3 or 4 players");
    }
    assert_says(cutters().module(Module::CatanForTwo).fault(), "cannot be played with");
    let all = cutters()
        .module(Module::FriendlyRobber)
        .module(Module::Harbormaster)
        .module(Module::EventCards);
    assert_eq!(all.players(3).new_game().modules().count(), 4);
}

#[test]
fn cut_02_the_island_starts_as_forest() {
    for board in [Board::Spiral, Board::Random] {
        cutters()
            .board(board)
            .deals(20)
            .for_each(|game| assert_eq!(terrain_counts(&game), [3, 12, 0, 0, 3, 1]));
    }
}

#[test]
fn cut_03_at_most_two_hills_and_mountains_lie_together() {
    assert_eq!(cutters().deals(200).map(largest_cluster).max(), Some(2));
}

#[test]
fn cut_04_tokens_harbors_robber_and_placement_are_the_usual() {
    let mut game = cutters().new_game();
    assert_eq!(
        (token_counts(&game), harbor_counts(&game)),
        ([1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1], (4, [1; 5]))
    );
    assert_eq!(game.robber(), Some(hexes_of(&game, Terrain::Desert)[0]));
    assert_eq!(game.set_up(), [0, 1, 2, 3, 3, 2, 1, 0]);
    assert!(game.bank()[Lumber] < 19 && game.bank()[Wool] == 19);
}

#[test]
fn cut_05_there_is_no_beginners_layout() {
    assert_says(cutters().board(Board::Beginner).fault(), "cannot be played on the board beginner");
}

#[test]
fn cut_06_the_bank_has_wool_and_grain_from_the_start() {
    assert_eq!((cutters().new_game().bank(), deck_of(cutters())), (each(19), [14, 5, 2, 2, 2]));
    let game = cutters().hand(A, "4 lumber").holding(A, [YearOfPlenty]).start();
    game.after([maritime("4 lumber", "1 wool"), plenty("2 grain")])
        .assert_hands(["1 wool, 2 grain"]);
}

#[test]
fn cut_08_the_stock_has_four_tiles_of_each_kind() {
    assert_eq!(stock(&cutters().new_game()), [4, 4]);
}

#[test]
fn cut_43_clusters_can_be_allowed() {
    assert!(
        cutters().option("spread_hills_mountains", false).deals(20).map(largest_cluster).max()
            > Some(2)
    );
}

#[test]
fn impossible_tools_and_stocks_are_refused() {
    assert_says(cutters_board(&[]).set_for(A, "plow", SHARED).fault(), "not pasture");
    assert_says(
        cutters_board(&[]).set_for(A, "axe", SHARED).set_for(B, "axe", SHARED).fault(),
        "two tools",
    );
    assert_says(
        cutters_board(&[]).set_for(A, "axe", SHARED).set("pasture_tiles", 4).fault(),
        "leave 3",
    );
    let pastures =
        |count| map(&[(0, -2, &vec!["pasture 5"; count].join(", ")), (1, -2, "forest 4")]);
    assert_says(cutters().board(pastures(5)).fault(), "only 4 pasture tiles");
    assert_says(cutters().board(pastures(4)).set_for(A, "axe", hex(-2, 1)).fault(), "more than 4");
}
