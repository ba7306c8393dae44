use crate::*;

#[track_caller]
fn assert_impossible(scene: Scene, parts: &[&str]) {
    assert_fault(scene.try_start(), "invalid_position", parts);
}

#[test]
fn what_is_left_out_has_its_natural_value() {
    let position = json!({"seats": [{"hand": {"ore": 3}, "development_cards": {"knight": 1}}, {"knights_played": 3}]});
    let game = game_of(json!({"position": position})).unwrap();
    assert_eq!((game.to_move(), game.legal_actions()), (Some(BLUE), vec![PlayKnight, Roll]));
    assert_eq!((game.bank(), game.count(None, Counter::DeckSize)), (each(19).with(Ore, 16), 21));
    assert_eq!(
        (game.largest_army_holder(), game.robber()),
        (Some(WHITE), Some(hexes_of(&game, Terrain::Desert)[0]))
    );
}

#[test]
fn impossible_pieces_are_refused() {
    assert_impossible(
        scene().settlements(RED, [n(0, 0), n(9, 9)]),
        &["seats[3].settlements[1]", "not on the board"],
    );
    assert_impossible(scene().roads(BLUE, [w(1, -3)]), &["seats[0].roads[0]", "not on the board"]);
    assert_impossible(
        scene().settlements(BLUE, [n(0, 0)]).cities(RED, [n(0, 0)]),
        &["two buildings"],
    );
    assert_impossible(scene().roads(BLUE, [w(0, 0)]).roads(RED, [w(0, 0)]), &["two roads"]);
    assert_impossible(
        scene().settlements(BLUE, [n(0, 0)]).cities(RED, [s(0, -1)]),
        &["distance rule"],
    );
    assert_impossible(scene().worth(BLUE, 14), &["6 settlements"]);
    assert_impossible(scene().worth(BLUE, 8).cities(BLUE, [n(0, 0)]), &["5 cities"]);
    assert_impossible(
        scene().roads(BLUE, line(hex(-2, 0), 8)).roads(BLUE, line(hex(-2, 1), 8)),
        &["16 roads"],
    );
    assert_impossible(scene().roads(BLUE, scene().start().edges()), &["72 roads"]);
    assert_impossible(scene().robber(hex(3, 0)), &["robber", "not on the board"]);
}

#[test]
fn impossible_cards_are_refused() {
    assert_impossible(
        scene().hand(BLUE, "10 ore").hand(RED, "10 ore"),
        &["seats[3].hand", "10 ore", "only 9"],
    );
    for count in [20, 127, 128, 147, 255, 256] {
        assert_impossible(
            scene().set_for(BLUE, "hand", json!({"ore": count})),
            &["seats[0].hand", &count.to_string()],
        );
        assert_impossible(
            scene().set_for(BLUE, "knights_played", count),
            &["knights_played", &count.to_string()],
        );
    }
    assert_impossible(scene().hand(BLUE, "1 cloth"), &["cloth"]);
    assert_impossible(scene().hand(BLUE, "1 gold"), &["gold"]);
    assert_impossible(
        scene().set_for(BLUE, "hand", json!({"knight": 1})),
        &["\"knight\"", "brick"],
    );
    assert_impossible(scene().holding(BLUE, [Card::Ore]), &["development_cards", "ore"]);
    assert_impossible(scene().holding(BLUE, [Monopoly; 3]), &["3 monopoly"]);
    assert_impossible(
        scene().holding(BLUE, [Knight; 10]).knights_played(RED, 5),
        &["5 knight", "only 4"],
    );
    assert_impossible(
        scene().set_for(RED, "new_development_cards", json!({"knight": 1})),
        &["only the seat on turn"],
    );
    assert_impossible(scene().set("bank", each(18)), &["the bank holds"]);
    assert_impossible(scene().set("deck", json!({"victory_point": 6})), &["deck", "only 5"]);
}

#[test]
fn an_award_must_be_earned() {
    let scene = scene().roads(BLUE, line(hex(-2, 0), 5)).knights_played(BLUE, 2);
    assert_impossible(
        scene.clone().holder(Award::LongestRoad, RED),
        &["seat 3 holds longest_road with 0"],
    );
    assert_impossible(scene.clone().holder(Award::LargestArmy, BLUE), &["largest_army with 2"]);
    assert_impossible(scene.holder(Award::LongestRoad, GREEN), &["longest_road", "seat 4"]);
}

#[test]
fn an_impossible_turn_is_refused() {
    assert_impossible(scene().turn(GREEN), &["turn", "seat 4"]);
    assert_impossible(scene().set_for(GREEN, "roads", ()), &["5 seats", "has 4"]);
    assert_impossible(scene().set("dice", [0, 7]), &["dice", "1 to 6"]);
    assert_impossible(scene().set("rolled", "yes"), &["rolled", "true or false"]);
}

#[test]
fn a_key_that_no_module_of_the_game_has_is_refused() {
    assert_impossible(scene().set("roled", true), &["\"roled\"", "rolled"]);
    assert_impossible(
        scene().set_for(WHITE, "towns", [n(0, 0)]),
        &["seats[1]", "\"towns\"", "cities"],
    );
    assert_impossible(scene().set_for(BLUE, "axe", hex(1, 0)), &["unknown key \"axe\""]);
    assert_fault(game_of(json!({"position": []})), "invalid_position", &["expected an object"]);
}

#[test]
fn an_open_offer_must_be_one_that_could_have_been_made() {
    let with = |key: &str, value: Value| {
        let mut offer = json!({"seat": 0, "give": {"ore": 1}, "get": {"wool": 1}, "waiting": [1]});
        offer[key] = value;
        scene().hand(BLUE, "1 ore").hand(RED, "1 wool").set("offer", offer)
    };
    assert_eq!(with("accepted", json!([3])).start().legal_actions_for(BLUE)[0], confirm(RED));
    assert_impossible(with("accepted", json!([2])), &["needs 1 wool; seat 2 has 0"]);
    assert_impossible(with("accepted", json!([1])), &["twice"]);
    assert_impossible(with("give", json!({"ore": 2})), &["needs 2 ore"]);
    assert_impossible(with("get", json!({})), &["at least one card"]);
    assert_impossible(with("waiting", json!([])), &["no partner"]);
    assert_impossible(with("waiting", json!([5])), &["may not trade with"]);
    assert_impossible(with("seat", json!(2)), &["may not trade with"]);
    assert_impossible(with("seat", json!(0)).before_roll(), &["before the roll"]);
    assert_impossible(with("seat", json!(0)).option("domestic_trade", false), &["may not trade"]);
}

#[test]
fn a_games_position_starts_the_same_game() {
    let mut game = scene()
        .beginners_pieces()
        .hand(BLUE, DEVELOPMENT_CARD)
        .hand(RED, "2 ore")
        .holding(BLUE, [Monopoly])
        .start();
    game.buy(Knight);
    game.play(monopoly(Wool));
    let copy = Game::new(game.config().position(game.position())).unwrap();
    assert_eq!((copy.key(), copy.position()), (game.key(), game.position()));
    assert_eq!(copy.refused(PlayKnight), "card_already_played");
}

#[test]
fn a_seven_counts_whatever_the_turn_number() {
    let game = scene().set("turn_number", 0).before_roll().start();
    assert_eq!(game.after_roll(7).asks(), Asked::MoveRobber);
}

#[test]
fn a_games_position_brings_its_board_whatever_the_seed() {
    let alone = catan_harness::rulesets::alone().into_iter().map(|(_, ruleset)| ruleset);
    for ruleset in alone.chain(catan_harness::rulesets::sixth_edition()) {
        let (mut game, mut random) =
            (Game::new(ruleset.config().seed(1)).unwrap(), fastrand::Rng::with_seed(1));
        let is_due = |game: &Game| game.step() > 600 && game.asks() == Asked::Roll;
        while !game.is_over() && !is_due(&game) {
            game.apply(random.choice(game.legal_actions()).unwrap()).unwrap();
        }
        let twin = Game::new(game.config().position(game.position()).seed(2));
        let twin = twin.unwrap_or_else(|error| panic!("{ruleset}: {error}"));
        assert_eq!((twin.map(), twin.pieces()), (game.map(), game.pieces()), "{ruleset}");
    }
}

#[test]
fn a_config_that_asks_for_another_board_gets_it() {
    let position = Game::new(Config::new(4).seed(1)).unwrap().position();
    let map = Game::new(Config::new(4).seed(2)).unwrap().map();
    let base = Config::new(4).seed(3);
    for config in
        [base.clone().map(map), base.clone().board(Board::Beginner), base.module(Module::Fishermen)]
    {
        let wanted = Game::new(config.clone()).unwrap().map();
        let game = Game::new(config.position(position.clone())).unwrap();
        assert_eq!(game.map().tiles(), wanted.tiles());
    }
}

#[test]
fn a_map_with_fog_that_differs_from_a_positions_board_wins() {
    let config = Config::new(3).module(Module::Seafarers);
    let game = Game::new(config.clone().board(Board::FogIslands)).unwrap();
    let mut map = json!(game.map());
    let hexes = map["hexes"].as_array_mut().unwrap();
    let tile = hexes.iter_mut().find(|tile| tile["number"] == 5).unwrap();
    tile["number"] = json!(9);
    let hex: Hex = serde_json::from_value(tile["hex"].clone()).unwrap();
    let config = config.map(serde_json::from_value(map).unwrap()).position(game.position());
    assert_eq!(Game::new(config).unwrap().tile(hex).unwrap().number, Some(9));
}

#[test]
fn a_position_of_fishermen_at_sea_keeps_its_board_with_or_without_a_lake() {
    let sea = Config::new(4).module(Module::Seafarers).variable_setup(true);
    for board in [Board::NewShores, Board::ThroughTheDesert] {
        let fishing = sea.clone().board(board).module(Module::Fishermen);
        for lender in [sea.clone().board(board), fishing.clone()] {
            let game = Game::new(lender).unwrap();
            let twin = Game::new(fishing.clone().seed(1).position(game.position())).unwrap();
            assert_eq!(twin.map().tiles(), game.map().tiles());
        }
    }
}
