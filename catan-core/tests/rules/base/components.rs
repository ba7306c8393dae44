use crate::scene::*;

fn every_board() -> impl Iterator<Item = Game> {
    [Board::Spiral, Board::Random, Board::Beginner]
        .into_iter()
        .flat_map(|board| scene().board(board).deals(10))
}

#[test]
fn base_08_every_board_has_the_terrains_of_the_box() {
    every_board().for_each(|game| assert_eq!(terrain_counts(&game), [3, 4, 4, 4, 3, 1]));
}

#[test]
fn base_08_each_terrain_produces_its_resource() {
    for (terrain, hand) in [
        ("hills 5", "1 brick"),
        ("forest 5", "1 lumber"),
        ("pasture 5", "1 wool"),
        ("fields 5", "1 grain"),
        ("mountains 5", "1 ore"),
        ("desert", ""),
    ] {
        let scene = scene().board(map(&[(0, 0, terrain)])).settlements(BLUE, [n(0, 0)]);
        scene.before_roll().start().after_roll(5).assert_hands([hand]);
    }
}

#[test]
fn base_09_every_hex_but_the_desert_has_one_of_eighteen_tokens() {
    for game in every_board() {
        assert_eq!(token_counts(&game), [1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1]);
        assert!(numbers(&game, hexes_of(&game, Terrain::Desert)).is_empty());
    }
}

#[test]
fn base_10_four_generic_harbors_and_one_for_each_resource() {
    every_board().for_each(|game| assert_eq!(harbor_counts(&game), (4, [1; 5])));
}

#[test]
fn base_11_the_bank_starts_with_nineteen_of_each() {
    assert_eq!(scene().board(Board::Spiral).new_game().bank(), each(19));
}

#[test]
fn costs_discards_and_maritime_payments_go_back_to_the_bank() {
    let mut game = scene().hand(BLUE, "9 ore, 1 wool, 1 grain").before_roll().start();
    game.roll(7);
    game.play_all([discard("4 ore"), discard("1 ore"), robber_to(1, 0)]);
    assert_eq!(game.bank(), cards("19 brick, 19 lumber, 18 wool, 18 grain, 15 ore"));
    assert_eq!(game.after([BuyDevelopmentCard]).bank(), each(19).with(Ore, 16));
    game.play(maritime("4 ore", "1 wool"));
    assert_eq!(game.bank(), each(19).with(Wool, 17).with(Grain, 18));
}

#[test]
fn base_12_the_development_deck() {
    assert_eq!(deck_of(scene()), [14, 5, 2, 2, 2]);
}

#[test]
fn base_13_the_supply_includes_the_starting_pieces() {
    let left = |game: Game| {
        [Counter::RoadsLeft, Counter::SettlementsLeft, Counter::CitiesLeft]
            .map(|counter| game.count(RED, counter))
    };
    assert_eq!(left(scene().start()), [15, 5, 4]);
    assert_eq!(left(scene().new_game()), [13, 3, 4]);
}

#[test]
fn base_14_two_dice_one_robber_and_two_unclaimed_awards() {
    let game = scene().new_game();
    assert_eq!((game.longest_road_holder(), game.largest_army_holder()), (None, None));
    assert_eq!(game.pieces().iter().filter(|piece| piece.kind == Piece::Robber).count(), 1);
    let game = game.after([Roll]);
    for dice in [[0, 3], [3, 0], [7, 1], [1, 7]] {
        assert_eq!(game.refused(Dice { dice }), "no_such_face");
    }
}

#[test]
fn base_15_the_robber_starts_on_the_desert() {
    every_board()
        .for_each(|game| assert_eq!(game.robber(), Some(hexes_of(&game, Terrain::Desert)[0])));
}

#[test]
fn base_16_seat_0_starts_and_play_goes_to_the_left() {
    for players in 2..=4 {
        let mut game = scene().players(players).board(Board::Spiral).new_game();
        game.set_up();
        for turn in 0..=players {
            assert_eq!(game.turn(), Seat::new(turn % players));
            game.play_all([Roll, dice(2), EndTurn]);
        }
    }
}

#[test]
fn base_16_two_players_cannot_have_the_beginners_pieces() {
    assert_says(scene().players(2).try_new_game().unwrap_err(), "3 players");
}
