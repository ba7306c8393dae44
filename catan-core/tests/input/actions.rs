use crate::*;

fn read(action: Value) -> Result<Action, Error> {
    Action::from_json(&action.to_string())
}

#[test]
fn a_malformed_action_names_its_fault() {
    for (action, parts) in [
        (json!({"type": "build_raod"}), &["\"build_raod\"", "build_road", "end_turn"][..]),
        (json!({"kind": "roll"}), &["\"type\" is missing", "\"kind\""]),
        (json!({"type": "roll", "dice": [3, 4]}), &["unknown key \"dice\""]),
        (json!({"type": "build_road", "egde": [0, 0, "W"]}), &["\"edge\" is missing", "\"egde\""]),
        (json!({"type": "build_road", "edge": [0, 0]}), &["edge: expected an edge"]),
        (json!({"type": "build_road", "edge": [0, 0, "N"]}), &["\"N\"", "NE", "NW"]),
        (json!({"type": "build_city", "corner": [0, 0, "W"]}), &["corner: ", "\"W\""]),
        (json!({"type": "move_robber", "hex": [0, 1000]}), &["hex: ", "1000"]),
        (json!({"type": "move_robber", "hex": [0.5, 0]}), &["0.5"]),
        (
            json!({"type": "play_monopoly", "resource": "iron"}),
            &["\"iron\"", "brick, lumber, wool, grain, ore"],
        ),
        (json!({"type": "steal", "victim": "red"}), &["victim: expected the number of a seat"]),
        (json!({"type": "dice", "dice": [1, 2, 3]}), &["two dice"]),
        (
            json!({"type": "offer_trade", "give": {}, "get": {}, "partners": [6]}),
            &["partners[0]", "seat 6"],
        ),
    ] {
        assert_fault(read(action), "invalid_action", parts);
    }
}

#[test]
fn a_count_that_is_no_byte_is_refused_and_not_wrapped() {
    for count in
        [json!(256), json!(257), json!(-1), json!(1.5), json!("1"), json!(u64::MAX), json!(1e30)]
    {
        assert_fault(
            read(json!({"type": "discard", "cards": {"ore": count}})),
            "invalid_action",
            &["cards.ore", "0 to 255"],
        );
    }
}

#[test]
fn a_large_count_is_refused_as_what_it_is() {
    let scene = scene().hand(BLUE, "9 ore").hand(WHITE, "1 wool").holding(BLUE, [YearOfPlenty]);
    let (game, seven) = (scene.start(), scene.before_roll().start().after_roll(7));
    for count in [20, 64, 127, 128, 129, 132, 252, 255] {
        let (ore, wool) = (format!("{count} ore"), format!("{count} wool"));
        assert_eq!(game.refused(offer(&ore, "1 wool")), "missing_cards");
        assert_eq!(game.refused(maritime("4 ore", &wool)), "uneven_trade");
        assert_eq!(game.refused(plenty(&ore)), "wrong_count");
        assert_eq!(seven.refused(discard(&ore)), "wrong_count");
        let asked = game.after([offer_to(WHITE, "1 ore", &wool)]);
        assert_eq!(asked.refused(AcceptTrade), "missing_cards");
        assert_eq!(asked.refused(counter_offer(&wool, "1 ore")), "missing_cards");
        assert_eq!(
            asked.after([counter_offer("1 wool", &ore)]).refused(confirm(WHITE)),
            "missing_cards"
        );
    }
    assert_eq!(game.refused(maritime("128 ore", "32 wool")), "missing_cards");
    // These add up to 2 and to 4 in a byte.
    assert_eq!(game.refused(plenty("129 ore, 129 wool")), "wrong_count");
    assert_eq!(seven.refused(discard("255 ore, 5 wool")), "wrong_count");
    assert_eq!(each(255).checked_add(cards("1 ore")), None);
    assert_eq!(Cards::NONE.checked_sub(cards("1 ore")), None);
}

#[test]
fn a_place_far_off_the_board_is_refused() {
    let scene = scene().set_for(BLUE, "hand", each(3)).holding(BLUE, [Knight]);
    let (game, robbing, opening) =
        (scene.start(), scene.start().after([PlayKnight]), scene.board(Board::Spiral).new_game());
    let far = [i8::MIN, -64, -4, 4, 64, i8::MAX];
    for (q, r) in
        far.into_iter().flat_map(|q| far.into_iter().chain([0]).flat_map(move |r| [(q, r), (r, q)]))
    {
        for action in hex(q, r)
            .edges()
            .map(road)
            .into_iter()
            .chain(hex(q, r).corners().into_iter().flat_map(|at| [settlement(at), city(at)]))
        {
            assert_eq!(game.refused(action), "off_board");
        }
        assert_eq!(robbing.refused(robber_to(q, r)), "off_board");
        assert_eq!(opening.refused(settlement(n(q, r))), "off_board");
        assert_eq!((game.tile(hex(q, r)), game.production(n(q, r))), (None, Cards::NONE));
    }
}

#[test]
fn a_seat_that_is_not_in_the_game_can_do_nothing_and_has_nothing() {
    let scene =
        scene().beginners_pieces().hand(RED, "1 ore").hand(BLUE, "1 ore").holding(BLUE, [Knight]);
    let game = scene.start();
    let (robbing, trading) =
        (game.after([PlayKnight, robber_to(0, -1)]), game.after([offer("1 ore", "1 wool")]));
    for stranger in [4, 6, 8, 9, 11, 64, 255].map(Seat::new) {
        for game in [&game, &robbing, &trading] {
            assert_eq!(game.refused_as(stranger, EndTurn), "no_such_seat");
            assert_eq!(game.decision_for(stranger), None);
        }
        game.refused(offer_to(stranger, "1 ore", "1 wool"));
        assert_eq!(robbing.refused(rob(stranger)), "not_a_victim");
        assert_eq!(trading.refused_as(BLUE, confirm(stranger)), "not_accepted");
        assert_eq!(
            (game.hand(stranger), game.victory_points(stranger), game.view(stranger).seat()),
            (Cards::NONE, 0, None)
        );
        assert_eq!(game.counter(stranger, Counter::HandSize), None);
    }
}

#[test]
fn a_seat_cannot_play_chance() {
    let game = scene().before_roll().start();
    for game in [game.after([Roll]), game] {
        assert_eq!(game.refused_as(BLUE, dice(8)), "chance_by_seat");
    }
    assert_eq!(scene().start().refused(dice(8)), "not_now");
}

#[test]
fn an_action_of_a_module_that_is_off_is_refused() {
    let game = scene().hand(BLUE, "1 lumber, 1 brick, 1 ore").start();
    for action in [PlaceAxe { hex: hex(1, 0) }, RepairRoad { edge: ne(0, 0) }, ForceTrade, Pass] {
        assert_eq!(game.refused(action), "not_now");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let scene = scene()
        .settlements(ORANGE, [n(0, 0)])
        .roads(ORANGE, [ne(0, 0)])
        .hand(ORANGE, "2 grain, 1 ore");
    let game = scene.turn(ORANGE).start();
    let why = |seat, action| game.check(seat, action).unwrap_err().to_string();
    assert_eq!(why(ORANGE, city(n(0, 0))), "a city needs 3 ore; seat 2 has 1");
    assert_says(why(ORANGE, settlement(s(1, -1))), &format!("next to the building at {}", n(0, 0)));
    assert_says(why(ORANGE, road(w(9, 9))), &format!("{} is not on the board", w(9, 9)));
    assert_says(why(ORANGE, maritime("2 grain", "1 ore")), "rate is 4:1");
    assert_says(why(ORANGE, PlayRoadBuilding), "has no Road Building card");
    assert_says(why(RED, EndTurn), "waits on seat 2");
}

#[test]
fn a_refusal_leaves_the_generator_and_empties_the_buffer() {
    let (mut game, mut events) = (scene().seeded(9).new_game(), Events::default());
    game.apply_into(Roll, &mut events).unwrap();
    let save = game.to_json();
    assert!(!events.is_empty() && game.apply_into(Roll, &mut events).is_err());
    assert_eq!((game.to_json(), events.len()), (save, 0));
}

#[test]
fn every_spelling_of_a_place_is_read() {
    let corners = ["N", "NE", "SE", "S", "SW", "NW"]
        .map(|point| read(json!({"type": "build_city", "corner": [1, -1, point]})).unwrap());
    assert_eq!(corners, hex(1, -1).corners().map(city));
    let edges = ["NE", "E", "SE", "SW", "W", "NW"]
        .map(|side| read(json!({"type": "build_road", "edge": [1, -1, side]})).unwrap());
    assert_eq!(edges, hex(1, -1).edges().map(road));
}

#[test]
fn actions_are_written_and_read_as_documented() {
    for (action, text) in [
        (Roll, json!({"type": "roll"})),
        (road(w(0, 1)), json!({"type": "build_road", "edge": [0, 1, "W"]})),
        (settlement(s(0, 1)), json!({"type": "build_settlement", "corner": [0, 1, "S"]})),
        (plenty("2 ore"), json!({"type": "play_year_of_plenty", "cards": {"ore": 2}})),
        (
            maritime("4 ore", "1 wool"),
            json!({"type": "maritime_trade", "give": {"ore": 4}, "get": {"wool": 1}}),
        ),
        (
            offer("1 ore", "1 wool"),
            json!({"type": "offer_trade", "give": {"ore": 1}, "get": {"wool": 1}}),
        ),
        (confirm(RED), json!({"type": "confirm_trade", "partner": 3})),
        (Dice { dice: [6, 1] }, json!({"type": "dice", "dice": [6, 1]})),
        (draw(VictoryPoint), json!({"type": "draw", "card": "victory_point"})),
    ] {
        assert_eq!((json!(action), read(text.clone())), (text, Ok(action)));
    }
}
