use crate::scene::*;

#[test]
fn base_35_a_turn_is_one_roll_a_main_phase_and_an_end() {
    let mut game = scene().before_roll().start();
    assert_eq!(game.refused(EndTurn), "decision_pending");
    let events = game.play_all([Roll, Dice { dice: [5, 3] }]);
    assert_eq!(told(&events), json!([{"type": "rolled", "seat": 0, "dice": [5, 3]}]));
    assert_eq!((game.dice(), game.legal_actions()), (Some([5, 3]), vec![EndTurn]));
    assert_eq!(game.refused(Roll), "already_rolled");
    assert_eq!(told(&game.play(EndTurn)), json!([{"type": "turn_started", "seat": 1}]));
    assert_eq!((game.to_move(), game.asks(), game.dice()), (Some(WHITE), Asked::Roll, None));
}

#[test]
fn base_36_building_trading_buying_and_playing_come_in_any_order() {
    let scene = scene().settlements(BLUE, [n(0, 0)]).holding(BLUE, [YearOfPlenty]);
    let mut game = scene.hand(BLUE, "1 brick, 1 lumber, 5 ore").start();
    game.play_all([road(ne(0, 0)), maritime("4 ore", "1 wool"), plenty("2 grain")]);
    game.buy(Knight);
    assert!(game.allows(EndTurn));
    game.assert_hands(["1 grain"]);
}

#[test]
fn base_37_no_trading_building_or_buying_before_the_roll_is_resolved() {
    let scene = scene()
        .settlements(BLUE, [n(0, 0)])
        .hand(BLUE, "1 brick, 1 lumber, 1 wool, 2 grain, 4 ore");
    let before = scene.hand(WHITE, "1 wool").before_roll().start();
    for action in [
        road(ne(0, 0)),
        city(n(0, 0)),
        BuyDevelopmentCard,
        maritime("4 ore", "1 wool"),
        offer("1 ore", "1 wool"),
    ] {
        assert_eq!(before.refused(action), "decision_pending");
        assert_eq!(before.after([Roll]).refused(action), "chance_pending");
        assert_eq!(before.after_roll(7).refused(action), "decision_pending");
        before.after_roll(2).play(action);
    }
    assert_eq!(before.refused_as(WHITE, offer("1 wool", "1 ore")), "not_your_move");
}

#[test]
fn base_38_a_player_off_turn_can_only_make_an_offer() {
    let scene = scene().settlements(WHITE, [n(0, 0)]).hand(WHITE, SETTLEMENT).hand(WHITE, "4 ore");
    let mut game = scene.holding(WHITE, [Knight]).start();
    assert!(game.legal_actions_for(WHITE).is_empty());
    for action in
        [road(ne(0, 0)), BuyDevelopmentCard, PlayKnight, maritime("4 ore", "1 wool"), EndTurn]
    {
        assert_eq!(game.refused_as(WHITE, action), "not_your_move");
    }
    game.play_as(WHITE, offer("1 ore", "1 wool"));
}

#[test]
fn early_and_repeated_requests_are_refused() {
    let mut game = scene().hand(BLUE, DEVELOPMENT_CARD).seeded(1).start();
    assert_eq!(game.refused_as(WHITE, Roll), "not_your_move");
    game.play_as(BLUE, BuyDevelopmentCard);
    assert_eq!(game.refused_as(BLUE, BuyDevelopmentCard), "cannot_afford");
    game.play_as(BLUE, EndTurn);
    assert_eq!(game.refused_as(BLUE, EndTurn), "not_your_move");
    assert_eq!(game.refused_as(BLUE, Roll), "not_your_move");
}
