use crate::scene::*;

fn trader() -> Scene {
    let scene = scene().settlements(BLUE, [n(0, 0)]).hand(WHITE, "1 wool");
    scene.hand(BLUE, "1 brick, 1 lumber, 1 wool, 2 grain, 7 ore")
}

#[test]
fn base_112_paying_for_anything_ends_the_turns_trading() {
    let strict = trader().option("trade_before_build", true).start();
    for purchase in
        [vec![road(ne(0, 0))], vec![city(n(0, 0))], vec![BuyDevelopmentCard, draw(Knight)]]
    {
        assert!(trader().start().after(purchase.clone()).allows(maritime("4 ore", "1 wool")));
        let mut game = strict.after(purchase);
        assert_eq!(game.refused(maritime("4 ore", "1 wool")), "trading_ended");
        assert_eq!(game.refused(offer("1 ore", "1 wool")), "trading_ended");
        assert_eq!(game.refused_as(WHITE, offer("1 wool", "1 ore")), "trading_ended");
        game.pass_to(BLUE);
        assert!(game.after_roll(2).allows(maritime("4 ore", "1 wool")));
    }
}

#[test]
fn base_112_road_building_leaves_trade_open() {
    let game = trader().option("trade_before_build", true).holding(BLUE, [RoadBuilding]).start();
    assert!(
        game.after([PlayRoadBuilding, road(ne(0, 0)), road(nw(0, 0))])
            .allows(maritime("4 ore", "1 wool"))
    );
}

#[test]
fn base_113_the_win_waits_for_the_end_of_the_turn() {
    let scene = scene().worth(BLUE, 10).before_roll();
    assert_eq!(scene.start().winner(), Some(BLUE));
    let game = scene.option("win_at_end_of_turn", true).start().after_roll(2);
    assert_eq!((game.winner(), game.after([EndTurn]).winner()), (None, Some(BLUE)));
}

#[test]
fn base_114_progress_cards_go_back_into_the_deck_and_knights_do_not() {
    let scene = trader().option("played_cards_return_to_deck", true).set("deck", json!({}));
    let game = scene.holding(BLUE, [Monopoly, Knight]).start();
    assert_eq!(
        game.after([monopoly(Ore), BuyDevelopmentCard]).chance_outcomes(),
        [(draw(Monopoly), 1.0)]
    );
    assert_eq!(game.after([PlayKnight, robber_to(1, 0)]).refused(BuyDevelopmentCard), "deck_empty");
}

#[test]
fn base_115_the_target_is_from_3_to_22() {
    let to = |target: u8| scene().option("victory_point_target", target);
    for (target, points, wins) in
        [(3, 2, false), (3, 3, true), (12, 11, false), (12, 12, true), (22, 13, false)]
    {
        assert_eq!(to(target).worth(BLUE, points).start().is_over(), wins);
    }
    for target in [2, 23] {
        assert_says(to(target).fault(), "expected 3 to 22");
    }
}

#[test]
fn base_116_the_discard_limit_replaces_seven() {
    let limit = |limit: u8| scene().option("discard_limit", limit).before_roll();
    let game = limit(9).hand(BLUE, "9 ore").hand(RED, "10 wool").start().after_roll(7);
    assert_eq!((game.waiting_on(), game.decision().unwrap().count), (seats([RED]), 5));
    assert_eq!(game.count(BLUE, Counter::HandLimit), 9);
    assert_eq!(
        limit(1).hand(BLUE, "1 ore").hand(RED, "2 wool").start().after_roll(7).waiting_on(),
        seats([RED])
    );
    assert_says(limit(0).fault(), "discard_limit");
}

#[test]
fn base_117_early_sevens_are_rolled_again() {
    let mut game =
        scene().option("reroll_sevens_rounds", 2).holding(BLUE, [Knight]).before_roll().start();
    assert_eq!(game.after([PlayKnight]).asks(), Asked::MoveRobber);
    for _ in 0..2 * 4 {
        assert_eq!(
            kinds(&game.play_all([Roll, dice(7), dice(7), dice(5)])),
            [Told::Rerolled, Told::Rerolled, Told::Rolled]
        );
        game.play(EndTurn);
    }
    assert_eq!(game.after_roll(7).asks(), Asked::MoveRobber);
}

#[test]
fn base_117_seeded_sevens_are_rolled_again_too() {
    let sevens = |rounds: u8| {
        let games = scene().seeded(0).option("reroll_sevens_rounds", rounds).deals(60);
        games.filter(|game| game.after([Roll]).asks() != Asked::Main).count()
    };
    assert!(sevens(0) > 0 && sevens(1) == 0);
}

#[test]
fn base_118_domestic_trade_can_be_switched_off() {
    let game = trader().option("domestic_trade", false).option("listed_offers", 1).start();
    assert_eq!(game.refused(offer("1 ore", "1 wool")), "no_domestic_trade");
    assert_eq!(game.refused_as(WHITE, offer("1 wool", "1 ore")), "no_domestic_trade");
    assert!(game.allows(maritime("4 ore", "1 wool")));
}

#[test]
fn base_119_only_the_best_rate() {
    let game = trader().settlements(BLUE, [n(0, -2)]).option("best_rate_only", true).start();
    assert_eq!(game.refused(maritime("4 ore", "1 wool")), "wrong_rate");
    assert!(game.allows(maritime("3 ore", "1 wool")));
}

#[test]
fn a_menu_of_offers_is_listed_until_so_many_are_made() {
    let scene = scene().hand(BLUE, "2 ore, 1 wool").hand(WHITE, "1 brick");
    assert_eq!(scene.start().listed(ActionKind::OfferTrade), []);
    let mut game = scene.option("listed_offers", 2).start();
    game.play_as(WHITE, offer("1 brick", "1 ore"));
    game.play(RejectTrade);
    for _ in 0..2 {
        assert_eq!(game.listed(ActionKind::OfferTrade).len(), 4 * 3 + 4 * 2);
        assert!(
            [offer("2 ore", "1 wool"), offer("1 wool", "2 ore"), offer("1 ore", "1 brick")]
                .into_iter()
                .all(|offer| game.allows(offer))
        );
        game.play_all([offer_to(RED, "1 ore", "1 wool"), RejectTrade]);
    }
    assert_eq!(game.listed(ActionKind::OfferTrade), []);
    game.play(offer("1 ore", "1 wool"));
}
