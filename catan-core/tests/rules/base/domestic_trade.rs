use crate::scene::*;

fn with_hands() -> Scene {
    scene().hand(BLUE, "3 wool").hand(WHITE, "2 ore").hand(ORANGE, "1 ore, 1 grain")
}

#[test]
fn base_55_the_active_player_trades_with_one_other() {
    let mut game = with_hands().start();
    let events = game.play_all([offer_to(WHITE, "2 wool", "1 ore"), AcceptTrade, confirm(WHITE)]);
    assert_eq!(
        told(&events),
        json!([{"type": "trade_offered", "seat": 0, "give": {"wool": 2}, "get": {"ore": 1}, "partners": [1]}, {"type": "trade_accepted", "seat": 1}, {"type": "traded", "seat": 0, "partner": 1, "give": {"wool": 2}, "get": {"ore": 1}}])
    );
    game.assert_hands(["1 wool, 1 ore", "2 wool, 1 ore", "1 ore, 1 grain"]);
    assert_eq!(game.asks(), Asked::Main);
}

#[test]
fn base_55_other_players_never_trade_with_each_other() {
    let mut game = with_hands().start();
    assert_eq!(game.refused_as(WHITE, offer_to(ORANGE, "1 ore", "1 grain")), "not_a_partner");
    assert_eq!(game.refused(offer_to(BLUE, "1 wool", "1 ore")), "not_a_partner");
    assert_eq!(game.refused(offer_to(GREEN, "1 wool", "1 ore")), "not_a_partner");
    game.play_as(WHITE, offer("1 ore", "1 grain"));
    assert_eq!(game.waiting_on(), seats([BLUE]));
    assert_eq!(game.refused_as(ORANGE, AcceptTrade), "not_your_move");
}

#[test]
fn base_56_any_ratio_of_resource_cards_and_nothing_else() {
    let game = with_hands().start();
    game.after([offer_to(ORANGE, "3 wool", "1 ore, 1 grain"), AcceptTrade, confirm(ORANGE)])
        .assert_hands(["1 ore, 1 grain", "2 ore", "3 wool"]);
    assert_eq!(game.refused(offer("1 wool", "1 cloth")), "wrong_resource");
    assert_eq!(game.refused(offer("1 wool", "1 gold")), "wrong_resource");
}

#[test]
fn an_offer_with_an_empty_side_is_refused() {
    let game = with_hands().start();
    assert_eq!(game.refused(offer("1 wool", "")), "empty_side");
    assert_eq!(game.refused(offer("", "1 ore")), "empty_side");
    let game = game.after([offer("1 wool", "1 ore")]);
    assert_eq!(game.refused(counter_offer("1 ore", "")), "empty_side");
    assert_eq!(game.refused(counter_offer("", "1 wool")), "empty_side");
}

#[test]
fn base_57_a_resource_is_on_one_side_but_may_come_back_in_another_trade() {
    let mut game = with_hands().start();
    assert_eq!(game.refused(offer("2 wool", "1 wool")), "same_on_both_sides");
    game.play_all([offer_to(WHITE, "1 wool", "2 ore"), AcceptTrade, confirm(WHITE)]);
    game.play_all([offer_to(WHITE, "1 ore", "1 wool"), AcceptTrade, confirm(WHITE)]);
    game.assert_hands(["3 wool, 1 ore", "1 ore", "1 ore, 1 grain"]);
}

#[test]
fn base_case_w09_two_wool_for_ore_for_nothing_and_for_wool() {
    let game = with_hands().start();
    assert_eq!(game.after([offer("2 wool", "1 ore")]).asks(), Asked::AnswerOffer);
    assert_eq!(game.refused(offer("2 wool", "")), "empty_side");
    assert_eq!(game.refused(offer("2 wool", "1 wool, 1 ore")), "same_on_both_sides");
}

#[test]
fn base_58_an_offer_goes_to_any_or_all_opponents() {
    let game = with_hands().start();
    assert_eq!(game.after([offer("1 wool", "1 ore")]).waiting_on(), seats([WHITE, ORANGE, RED]));
    assert_eq!(
        game.refused(OfferTrade {
            give: cards("1 wool"),
            get: cards("1 ore"),
            partners: Some(seats([]))
        }),
        "no_partners"
    );
    let game = game.after([offer_to(ORANGE, "1 wool", "1 ore")]);
    assert_eq!(game.legal_actions(), [AcceptTrade, RejectTrade]);
    for answer in [
        AcceptTrade,
        RejectTrade,
        counter_offer("1 ore", "2 wool"),
        CancelTrade,
        EndTurn,
        confirm(ORANGE),
    ] {
        assert_eq!(game.refused_as(WHITE, answer), "not_your_move");
    }
}

#[test]
fn base_58_an_opponent_may_counter() {
    let mut game = with_hands().start().after([offer("1 wool", "1 ore")]);
    assert_eq!(game.refused(counter_offer("3 ore", "2 wool")), "missing_cards");
    assert_eq!(
        told(&game.play_as(ORANGE, counter_offer("1 grain", "2 wool"))),
        json!([{"type": "trade_countered", "seat": 2, "give": {"grain": 1}, "get": {"wool": 2}}])
    );
    assert_eq!(
        game.offers().map(|offer| (offer.seat, offer.give)).collect::<Vec<_>>(),
        [(BLUE, cards("1 wool")), (ORANGE, cards("1 grain"))]
    );
    game.play_as(BLUE, confirm(ORANGE));
    game.assert_hands(["1 wool, 1 grain", "2 ore", "1 ore, 2 wool"]);
}

#[test]
fn base_58_an_opponent_may_make_the_offer() {
    let mut game = with_hands().start();
    game.play_as(WHITE, offer("1 ore", "3 wool"));
    assert_eq!(game.legal_actions(), [AcceptTrade, RejectTrade, CancelTrade, EndTurn]);
    assert_eq!(game.legal_actions_for(WHITE), [CancelTrade]);
    assert_eq!(
        told(&game.clone().play(CancelTrade)),
        json!([{"type": "trade_canceled", "seat": 1}])
    );
    game.play(AcceptTrade);
    assert_eq!((game.to_move(), game.asks()), (Some(WHITE), Asked::CloseOffer));
    assert_eq!(game.refused(EndTurn), "decision_pending");
    game.play(confirm(BLUE));
    game.assert_hands(["1 ore", "3 wool, 1 ore", "1 ore, 1 grain"]);
    assert_eq!(game.to_move(), Some(BLUE));
}

#[test]
fn base_58_anyone_may_refuse_and_offers_have_no_limit() {
    let mut game = with_hands().start();
    for _ in 0..260 {
        game.play_all([offer("1 wool", "1 ore"), RejectTrade, RejectTrade]);
        assert_eq!(kinds(&game.play(RejectTrade)), [Told::TradeRejected, Told::TradeCanceled]);
    }
    assert_eq!((game.asks(), game.hands()), (Asked::Main, with_hands().start().hands()));
}

#[test]
fn base_59_the_active_player_picks_one_acceptance_or_none() {
    let game = with_hands().start().after([
        offer("1 wool", "1 ore"),
        AcceptTrade,
        AcceptTrade,
        RejectTrade,
    ]);
    assert_eq!(game.hands(), with_hands().start().hands());
    assert_eq!(game.legal_actions(), [confirm(WHITE), confirm(ORANGE), CancelTrade, EndTurn]);
    assert_eq!(game.refused(confirm(RED)), "not_accepted");
    assert_eq!(game.refused(confirm(BLUE)), "not_accepted");
    assert_eq!(game.after([CancelTrade]).hands(), game.hands());
    let game = game.after([confirm(ORANGE)]);
    game.assert_hands(["2 wool, 1 ore", "2 ore", "1 wool, 1 grain"]);
    assert_eq!(game.refused(confirm(WHITE)), "not_now");
}

#[test]
fn base_59_a_counter_offer_is_confirmed_only_with_the_cards() {
    let game = with_hands()
        .start()
        .after([offer_to(WHITE, "1 wool", "1 ore"), counter_offer("1 ore", "4 wool")]);
    assert_eq!(game.refused(confirm(WHITE)), "missing_cards");
}

#[test]
fn nobody_accepts_without_the_cards() {
    let game = with_hands().start().after([offer_to(ORANGE, "1 wool", "2 ore")]);
    for game in [Game::from_json(&game.to_json()).unwrap(), game] {
        assert_eq!(game.refused(AcceptTrade), "missing_cards");
    }
}

#[test]
fn base_60_an_offer_needs_only_its_makers_cards() {
    let game = with_hands().start();
    assert_eq!(game.refused(offer("4 wool", "1 ore")), "missing_cards");
    assert_eq!(game.after([offer("3 wool", "19 brick")]).legal_actions(), [RejectTrade]);
}

#[test]
fn base_60_an_offer_binds_nobody_and_lapses_with_the_turn() {
    let mut game = with_hands().start().after([offer("1 wool", "1 ore"), AcceptTrade]);
    assert_eq!(game.refused_as(WHITE, AcceptTrade), "not_your_move");
    assert_eq!(game.refused_as(BLUE, BuyDevelopmentCard), "decision_pending");
    assert_eq!(kinds(&game.play_as(BLUE, EndTurn)), [Told::TradeCanceled, Told::TurnStarted]);
    assert_eq!((game.offers().count(), game.hands()), (0, with_hands().start().hands()));
}
