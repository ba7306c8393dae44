use crate::scene::*;

fn seven(scene: Scene) -> Game {
    scene.before_roll().start().after_roll(7)
}

/// White and red are on (0,-1), where blue has just put the robber.
fn robbing(white: &str, red: &str) -> Game {
    seven(scene().beginners_pieces().hand(WHITE, white).hand(RED, red)).after([robber_to(0, -1)])
}

fn owed(game: &Game) -> Vec<u8> {
    let discards =
        |seat| game.decision_for(seat).filter(|asked| asked.question.kind() == Asked::Discard);
    game.seats().into_iter().map(|seat| discards(seat).map_or(0, |asked| asked.count)).collect()
}

#[test]
fn base_45_discards_then_the_robber_then_the_theft_then_the_main_phase() {
    let mut game = scene().beginners_pieces().hand(RED, "8 ore").before_roll().start();
    assert_eq!(told(&game.roll(7)[1..]), json!([{"type": "must_discard", "seat": 3, "count": 4}]));
    assert_eq!(game.refused_as(BLUE, robber_to(0, -1)), "not_your_move");
    let events = game.play_all([discard("4 ore"), robber_to(0, -1), rob(RED), draw(Card::Ore)]);
    assert_eq!(
        told(&events),
        json!([{"type": "discarded", "seat": 3, "cards": {"ore": 4}}, {"type": "robber_moved", "seat": 0, "hex": [0, -1]}, {"type": "stole", "seat": 0, "victim": 3, "resource": "ore"}])
    );
    assert_eq!(game.asks(), Asked::Main);
}

#[test]
fn base_46_more_than_seven_resource_cards_lose_half() {
    let scene =
        scene().hand(BLUE, "5 ore, 4 wool").hand(WHITE, "7 brick").holding(WHITE, [Knight; 3]);
    let game = seven(scene);
    assert_eq!(owed(&game), [4, 0, 0, 0]);
    assert_eq!(game.refused(discard("5 ore")), "wrong_count");
    assert_eq!(game.refused(discard("")), "wrong_count");
    assert_eq!(game.refused(discard("1 brick")), "missing_cards");
    game.after([discard("1 ore, 3 wool")]).assert_hands(["4 ore, 1 wool", "7 brick"]);
}

#[test]
fn base_case_w07_hands_of_7_8_9_and_17() {
    let scene = scene()
        .hand(BLUE, "7 brick")
        .hand(WHITE, "8 ore")
        .hand(ORANGE, "9 wool")
        .hand(RED, "17 grain");
    assert_eq!(owed(&seven(scene)), [0, 4, 4, 8]);
}

#[test]
fn every_discard_can_be_reached_one_listed_card_at_a_time() {
    let mut games = vec![seven(scene().hand(BLUE, "4 ore, 4 wool, 1 brick"))];
    for left in (1..=4).rev() {
        assert!(games.iter().all(|game| owed(game)[0] == left && game.legal_actions().len() <= 3));
        let onward = |game: &Game| -> Vec<Game> {
            game.legal_actions().into_iter().map(|card| game.after([card])).collect()
        };
        games = games.iter().flat_map(onward).collect();
    }
    // With the brick, 0 to 3 ore go; without it, 0 to 4.
    assert_eq!(set(games.iter().map(|game| game.hand(BLUE))).len(), 4 + 5);
}

#[test]
fn base_47_a_player_discards_once() {
    let game = seven(scene().hand(RED, "17 grain")).after([discard("8 grain")]);
    assert_eq!((game.hand_size(RED), game.asks()), (9, Asked::MoveRobber));
}

#[test]
fn base_48_discards_come_in_any_order_and_by_default_clockwise_from_the_roller() {
    let scene = scene().turn(ORANGE).hand(BLUE, "8 ore").hand(WHITE, "8 wool").hand(RED, "8 grain");
    let mut game = seven(scene);
    assert_eq!((game.to_move(), game.waiting_on()), (Some(RED), seats([BLUE, WHITE, RED])));
    assert_eq!(game.legal_actions_for(WHITE), [discard("1 wool")]);
    assert_eq!(game.decision_for(WHITE).unwrap().seat, Some(WHITE));
    assert_eq!(game.refused_as(ORANGE, discard("1 ore")), "not_your_move");
    game.play_as(WHITE, discard("3 wool"));
    assert_eq!((game.to_move(), owed(&game)), (Some(RED), vec![4, 1, 0, 4]));
    game.play(discard("4 grain"));
    assert_eq!(game.to_move(), Some(BLUE));
    game.play_all([discard("4 ore"), discard("1 wool")]);
    assert_eq!((game.to_move(), game.asks()), (Some(ORANGE), Asked::MoveRobber));
}

#[test]
fn base_49_the_robber_must_go_to_any_other_land_hex() {
    let game = seven(scene().beginners_pieces().robber(hex(1, 0)));
    game.assert_listed(
        ActionKind::MoveRobber,
        game.hexes().filter(|&at| at != hex(1, 0)).map(|hex| MoveRobber { hex }),
    );
    assert_eq!(game.refused(robber_to(1, 0)), "robber_must_move");
    assert_eq!(game.refused(robber_to(3, 0)), "off_board");
    assert_eq!(game.after([robber_to(0, 0)]).robber(), Some(hex(0, 0)));
}

#[test]
fn base_50_the_thief_must_choose_an_opponent_with_a_building_there() {
    let scene =
        scene().settlements(BLUE, [n(0, -1)]).cities(WHITE, [n(0, 0)]).roads(RED, [w(0, -1)]);
    let scene = scene.hand(BLUE, "1 ore").hand(WHITE, "1 ore").hand(RED, "1 ore");
    let game = seven(scene).after([robber_to(0, -1)]);
    assert_eq!(game.legal_actions(), [rob(WHITE)]);
    for victim in [BLUE, ORANGE, RED] {
        assert_eq!(game.refused(rob(victim)), "not_a_victim");
    }
    assert_eq!(game.refused(Pass), "decision_pending");
    assert_eq!(game.refused(EndTurn), "decision_pending");
}

#[test]
fn base_51_one_resource_card_passes_to_the_thief() {
    let scene = scene().beginners_pieces().hand(RED, "2 ore, 1 wool").holding(RED, [Knight]);
    let game = seven(scene).after([robber_to(0, -1), rob(RED)]);
    assert_eq!(game.refused(draw(Knight)), "cannot_be_drawn");
    game.after([draw(Card::Wool)]).assert_hands(["1 wool", "", "", "2 ore"]);
}

#[test]
fn a_theft_has_the_odds_of_the_hand() {
    let game = robbing("", "3 ore, 1 wool").after([rob(RED)]);
    assert_eq!(game.chance_outcomes(), [(draw(Card::Wool), 0.25), (draw(Card::Ore), 0.75)]);
    assert_eq!(game.refused(draw(Card::Brick)), "cannot_be_drawn");
}

#[test]
fn base_52_an_empty_hand_may_be_chosen_and_yields_nothing() {
    let mut game = robbing("", "1 ore");
    assert_eq!(game.play(rob(WHITE)), []);
    assert_eq!(game.asks(), Asked::Main);
    game.assert_hands(["", "", "", "1 ore"]);
}

#[test]
fn base_53_no_candidate_means_no_choice() {
    let game = seven(scene().hand(RED, "1 ore")).after([robber_to(0, -1)]);
    assert_eq!(game.refused(rob(RED)), "not_now");
}

#[test]
fn empty_handed_candidates_mean_no_theft() {
    let game = robbing("", "");
    assert_eq!((game.asks(), game.bank()), (Asked::Main, each(19)));
}

#[test]
fn base_case_w04_blue_rolls_a_seven() {
    let game = seven(
        scene().beginners_pieces().hand(BLUE, "1 ore").hand(WHITE, "1 ore").hand(RED, "1 ore"),
    );
    assert_eq!(game.legal_actions().len(), 18);
    assert_eq!(game.after([robber_to(0, -1)]).legal_actions(), [rob(WHITE), rob(RED)]);
    assert_eq!(game.after([robber_to(-2, 2)]).asks(), Asked::Main);
}

#[test]
fn base_54_the_robber_hinders_neither_building_nor_harbors() {
    let scene = scene()
        .robber(hex(2, -1))
        .roads(BLUE, [ne(2, -1)])
        .hand(BLUE, SETTLEMENT)
        .hand(BLUE, "2 ore");
    scene
        .start()
        .after([settlement(n(2, -1)), maritime("2 ore", "1 wool")])
        .assert_hands(["1 wool"]);
}

#[test]
fn there_is_no_way_round_moving_the_robber() {
    let scene = scene()
        .settlements(BLUE, [n(0, 0)])
        .hand(BLUE, ROAD)
        .hand(BLUE, "4 ore")
        .holding(BLUE, [Knight]);
    for game in [
        seven(scene.clone()),
        scene.start().after([PlayKnight]),
        scene.before_roll().start().after([PlayKnight]),
    ] {
        for action in
            [Roll, EndTurn, road(ne(0, 0)), maritime("4 ore", "1 wool"), offer("1 ore", "1 wool")]
        {
            assert_eq!(game.refused(action), "decision_pending");
        }
    }
}
