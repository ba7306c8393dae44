//! Each entry is what the layout calls it.

use catan_core::{Resource::*, encode::Encoding, *};

use crate::properties::observation;

const CORNER: Corner = Corner::new(0, -1, Point::N);

/// Seat 1 is on turn. Seat 2 has a city on the harbor in the north-west.
fn scene() -> Game {
    let position = r#"{"turn": 1, "rolled": true, "robber": [1, 0], "seats": [
        {"hand": {"ore": 3}, "development_cards": {"monopoly": 1}},
        {"settlements": [[0, -1, "N"]], "roads": [[0, -1, "NE"]], "hand": {"wool": 8}},
        {"cities": [[0, -2, "N"]], "knights_played": 3, "hand": {"brick": 3}}]}"#;
    let config = Config::new(3).board(Board::Beginner).listed_offers(1);
    Game::new(config.position(Position::from_json(position).unwrap())).unwrap()
}

fn entry(game: &Game, viewer: u8, block: &str, row: usize, column: &str) -> f32 {
    let encoding = Encoding::new(game);
    let block = encoding.observation_blocks().iter().find(|it| it.name == block).unwrap();
    let column = block.columns.iter().position(|name| name == column).unwrap();
    observation(&encoding, &game.view(Seat::new(viewer)))[block.range()]
        [row * block.columns.len() + column]
}

#[test]
fn cards_and_counters_are_where_the_layout_says() {
    let game = scene();
    assert_eq!(entry(&game, 0, "hand", 0, "ore"), 3.0);
    assert_eq!(entry(&game, 0, "hand", 0, "monopoly"), 1.0);
    assert_eq!(entry(&game, 1, "hand", 0, "ore"), 0.0);
    assert_eq!(entry(&game, 1, "bank", 0, "wool"), 11.0);
    assert_eq!(entry(&game, 1, "game", 0, "deck_size"), 21.0);
    assert_eq!(entry(&game, 1, "question", 0, "main"), 1.0);
    for (viewer, row_of_seat_2) in [(0, 2), (1, 1), (2, 0)] {
        assert_eq!(entry(&game, viewer, "seats", row_of_seat_2, "largest_army"), 1.0);
        assert_eq!(entry(&game, viewer, "seats", row_of_seat_2, "public_victory_points"), 4.0);
        assert_eq!(entry(&game, viewer, "seats", row_of_seat_2, "rate_ore"), 3.0);
        assert_eq!(entry(&game, viewer, "seats", row_of_seat_2, "on_turn"), 0.0);
    }
    assert_eq!(entry(&game, 2, "seats", 2, "on_turn"), 1.0);
}

#[test]
fn the_board_is_where_the_layout_says() {
    let game = scene();
    let (corner, road) = (game.index_of(CORNER), game.index_of(Edge::new(0, -1, Side::NE)));
    let harbor = game.index_of(Corner::new(0, -2, Point::N)).unwrap();
    assert_eq!(entry(&game, 1, "corners", corner.unwrap(), "settlement_0"), 1.0);
    assert_eq!(entry(&game, 0, "corners", corner.unwrap(), "settlement_0"), 0.0);
    assert_eq!(entry(&game, 2, "edges", road.unwrap(), "road_2"), 1.0);
    assert_eq!(entry(&game, 1, "corners", harbor, "city_1"), 1.0);
    assert_eq!(entry(&game, 1, "corners", harbor, "harbor_any"), 1.0);
    assert_eq!(entry(&game, 1, "hexes", game.index_of(Hex::new(1, 0)).unwrap(), "robber"), 1.0);
    for (column, value) in [("mountains", 1.0), ("number", 10.0), ("pips", 3.0), ("hills", 0.0)] {
        assert_eq!(entry(&game, 1, "hexes", 0, column), value);
    }
    assert!(Encoding::new(&game).edge_corners()[road.unwrap()].contains(&corner.unwrap()));
}

#[test]
fn an_open_offer_and_its_answers_are_observed() {
    let mut game = scene();
    let (give, get) = (Cards::of(Wool, 2), Cards::of(Ore, 1));
    game.apply(Action::OfferTrade { give, get, partners: None }).unwrap();
    game.apply_as(Seat::new(0), Action::AcceptTrade).unwrap();
    let seen = |row, column| entry(&game, 2, "seats", row, column);
    assert_eq!([seen(2, "offer_maker"), seen(2, "give_wool"), seen(2, "get_ore")], [1.0, 2.0, 1.0]);
    assert_eq!([seen(1, "offer_maker"), seen(1, "give_ore"), seen(1, "owed")], [0.0, 1.0, 0.0]);
    assert_eq!([seen(0, "owed"), entry(&game, 2, "question", 0, "answer_offer")], [1.0, 1.0]);
}

#[test]
fn the_question_is_observed_with_its_count_and_fields() {
    let mut game = scene();
    game.set_chance(Chance::Manual);
    for action in [Action::EndTurn, Action::Roll, Action::Dice { dice: [3, 4] }] {
        game.apply(action).unwrap();
    }
    assert_eq!(entry(&game, 1, "question", 0, "discard"), 1.0);
    assert_eq!(entry(&game, 1, "seats", 0, "owed"), 4.0);

    let mut game = Game::new(Config::new(3)).unwrap();
    game.apply(Action::BuildSettlement { corner: CORNER }).unwrap();
    assert_eq!(entry(&game, 0, "corners", game.index_of(CORNER).unwrap(), "named"), 1.0);
}

#[test]
fn an_index_is_relative_to_the_mover_and_its_rates() {
    let game = scene();
    let encoding = Encoding::new(&game);
    let meaning = |seat, name: &str, offset| {
        let block = encoding.action_blocks().iter().find(|block| block.name == name).unwrap();
        encoding.action(&game.view(Seat::new(seat)), block.start + offset).unwrap()
    };
    assert_eq!(meaning(0, "steal", 1), Action::Steal { victim: Seat::new(1) });
    assert_eq!(meaning(2, "steal", 1), Action::Steal { victim: Seat::new(0) });
    let trade = |rate| Action::MaritimeTrade { give: Cards::of(Brick, rate), get: [Lumber].into() };
    assert_eq!(meaning(0, "maritime_trade", 0), trade(4));
    assert_eq!(meaning(2, "maritime_trade", 0), trade(3));
    assert_eq!(encoding.index(&game.view(Seat::new(2)), trade(4)), None);
}

#[test]
fn a_game_by_other_rules_or_a_wrong_length_is_refused() {
    let (game, other) = (scene(), Game::new(Config::new(3)).unwrap());
    let encoding = Encoding::new(&game);
    let mut mask = vec![false; encoding.action_count()];
    let error = encoding.mask(&other.view(None), &mut mask).unwrap_err();
    assert!(error.to_string().contains("other players, modules, board or options"));
    let error = encoding.observe(&game.view(None), &mut [0.0; 7]).unwrap_err();
    assert!(error.to_string().ends_with("entries, not 7"));
}

/// Trained models depend on this. Whatever changes it must also raise the version.
#[test]
fn the_layout_of_the_base_game_is_frozen() {
    let encoding = Encoding::new(&Game::new(Config::new(4)).unwrap());
    let blocks = [54, 54, 72, 1, 1, 1, 20, 5, 20, 5, 19, 4, 1, 1, 4, 1, 1, 1];
    assert!(encoding.action_blocks().iter().map(|block| block.range().len()).eq(blocks));
    assert_eq!((Encoding::VERSION, encoding.fingerprint()), (1, 0x23f2_24a9_2fea_9eb9));
}
