use crate::scene::*;

const PLAYS: [(Card, Action); 4] = [
    (Knight, PlayKnight),
    (RoadBuilding, PlayRoadBuilding),
    (YearOfPlenty, PlayYearOfPlenty { cards: Cards::of(Ore, 2) }),
    (Monopoly, monopoly(Ore)),
];

/// Blue has a settlement, and these development cards.
fn holding(cards: impl IntoIterator<Item = Card>) -> Scene {
    scene().settlements(BLUE, [n(0, 0)]).holding(BLUE, cards)
}

/// Plays a card, and gives the first answer to all that it asks.
fn resolved(game: &Game, play: Action) -> Game {
    let mut game = game.after([play]);
    while !matches!(game.asks(), Asked::Roll | Asked::Main) {
        game.play(game.legal_actions()[0]);
    }
    game
}

#[test]
fn base_75_cards_are_bought_until_the_deck_is_empty() {
    let mut game =
        scene().set("deck", json!({"monopoly": 1})).hand(BLUE, "2 wool, 2 grain, 2 ore").start();
    assert_eq!(game.after([BuyDevelopmentCard]).refused(draw(Knight)), "cannot_be_drawn");
    assert_eq!(
        told(&game.buy(Monopoly))[1],
        json!({"type": "drew", "seat": 0, "card": "monopoly"})
    );
    assert_eq!((game.held(BLUE, Monopoly), game.count(None, Counter::DeckSize)), (1, 0));
    assert_eq!(game.refused(BuyDevelopmentCard), "deck_empty");
}

#[test]
fn base_76_any_number_may_be_held_and_none_is_discarded() {
    let mut game = holding([Knight; 13]).hand(BLUE, DEVELOPMENT_CARD).start();
    game.buy(Knight);
    game.play_all([EndTurn, Roll, dice(7)]);
    assert_eq!((game.held(BLUE, Knight), game.asks()), (14, Asked::MoveRobber));
    assert!(Action::from_json(r#"{"type": "discard", "cards": {"knight": 1}}"#).is_err());
}

#[test]
fn base_77_one_card_a_turn_and_only_in_ones_own() {
    let all = PLAYS.map(|(card, _)| card);
    let start = holding(all).holding(BLUE, all).start();
    for (_, first) in PLAYS {
        for (_, second) in PLAYS {
            assert_eq!(resolved(&start, first).refused(second), "card_already_played");
        }
        assert_eq!(start.after([EndTurn]).refused_as(BLUE, first), "not_your_move");
        assert_eq!(holding([]).start().refused(first), "card_not_held");
    }
}

#[test]
fn a_knight_before_the_roll_is_the_turns_card() {
    let mut game =
        resolved(&holding([Knight, Monopoly]).before_roll().start(), PlayKnight).after_roll(2);
    assert_eq!(game.refused(monopoly(Ore)), "card_already_played");
    game.pass_to(BLUE);
    assert!(game.allows(monopoly(Ore)));
}

#[test]
fn base_78_a_new_card_waits_for_the_next_turn() {
    for (card, play) in PLAYS {
        let mut game = holding([]).hand(BLUE, DEVELOPMENT_CARD).start();
        game.buy(card);
        assert_eq!(game.refused(play), "card_too_new");
        game.pass_to(BLUE);
        assert!(game.allows(play));
    }
}

#[test]
fn an_older_copy_is_playable() {
    let mut game = holding([Knight]).hand(BLUE, DEVELOPMENT_CARD).start();
    game.buy(Knight);
    assert_eq!(resolved(&game, PlayKnight).held(BLUE, Knight), 1);
}

#[test]
fn base_79_any_card_may_be_played_in_the_main_phase() {
    for (card, play) in PLAYS {
        assert!(holding([card]).start().allows(play));
        assert_eq!(resolved(&holding([card]).start(), play).asks(), Asked::Main);
    }
}

#[test]
fn any_card_may_be_played_before_the_roll_which_still_follows() {
    for (card, play) in PLAYS {
        let game = holding([card, card]).before_roll().start();
        assert!(game.allows(play));
        assert_eq!(resolved(&game, play).legal_actions(), [Roll]);
    }
}

#[test]
fn base_80_no_card_interrupts_a_roll_or_another_card() {
    let scene = holding([Monopoly, RoadBuilding]).settlements(RED, [n(0, -1)]).hand(RED, "8 ore");
    let mut game = scene.before_roll().start();
    assert_eq!(game.after([PlayRoadBuilding]).refused(monopoly(Ore)), "decision_pending");
    for step in [Roll, dice(7), discard("4 ore"), robber_to(0, -1), rob(RED)] {
        game.play(step);
        assert!(game.check(BLUE, monopoly(Ore)).is_err());
    }
    assert!(game.after([draw(Card::Ore)]).allows(monopoly(Ore)));
}

#[test]
fn base_81_a_knight_moves_the_robber_and_steals_without_discards() {
    let mut game = holding([Knight]).settlements(RED, [n(0, -1)]).hand(RED, "9 ore").start();
    assert_eq!(
        told(&game.play(PlayKnight)),
        json!([{"type": "played", "seat": 0, "card": "knight"}])
    );
    assert_eq!(game.refused(robber_to(0, 0)), "robber_must_move");
    game.play_all([robber_to(0, -1), rob(RED), draw(Card::Ore)]);
    game.assert_hands(["1 ore", "", "", "8 ore"]);
    assert_eq!((game.held(BLUE, Knight), game.count(BLUE, Counter::KnightsPlayed)), (0, 1));
}

#[test]
fn base_81_a_knight_and_a_seven_may_bring_the_robber_back() {
    let game = holding([Knight]).before_roll().start();
    assert_eq!(
        game.after([PlayKnight, robber_to(1, 0), Roll, dice(7), robber_to(0, 0)]).robber(),
        Some(hex(0, 0))
    );
}

#[test]
fn base_82_the_second_free_road_may_join_the_first() {
    let mut game = holding([RoadBuilding]).start().after([PlayRoadBuilding]);
    assert_eq!(game.decision().unwrap().count, 2);
    assert_eq!(game.refused(road(nw(1, 0))), "not_connected");
    game.play_all([road(ne(0, 0)), road(nw(1, 0))]);
    assert_eq!((game.road_length(BLUE), game.asks()), (2, Asked::Main));
}

#[test]
fn free_roads_cost_nothing_and_a_third_has_its_price() {
    let game =
        holding([RoadBuilding]).start().after([PlayRoadBuilding, road(ne(0, 0)), road(nw(0, 0))]);
    assert_eq!(game.bank(), each(19));
    assert_eq!(game.refused(road(w(1, -1))), "cannot_afford");
}

#[test]
fn base_83_road_building_needs_a_piece_and_an_edge() {
    let with_roads = |more| {
        holding([RoadBuilding])
            .roads(BLUE, line(hex(-2, 0), 9))
            .roads(BLUE, line(hex(-2, 2), more))
            .start()
    };
    assert_eq!(with_roads(6).refused(PlayRoadBuilding), "no_piece_left");
    assert_eq!(with_roads(5).after([PlayRoadBuilding, road(w(1, -1))]).asks(), Asked::Main);
    assert_eq!(
        with_roads(4).after([PlayRoadBuilding, road(w(1, -1))]).refused(EndTurn),
        "decision_pending"
    );

    let hemmed_in = holding([RoadBuilding]).roads(RED, [nw(0, 0), w(1, -1), nw(1, 0), w(1, 0)]);
    assert_eq!(hemmed_in.start().after([PlayRoadBuilding, road(ne(0, 0))]).asks(), Asked::Main);
    assert_eq!(hemmed_in.roads(RED, [ne(0, 0)]).start().refused(PlayRoadBuilding), "no_road_site");
}

#[test]
fn base_84_year_of_plenty_takes_any_two_cards_of_the_bank() {
    assert_eq!(holding([YearOfPlenty]).start().listed(ActionKind::PlayYearOfPlenty).len(), 15);
    let game = holding([YearOfPlenty]).hand(RED, "18 ore, 19 wool, 17 grain").start();
    assert_eq!(game.listed(ActionKind::PlayYearOfPlenty).len(), 6 + 3);
    assert_eq!(game.refused(plenty("2 ore")), "bank_short");
    assert_eq!(game.refused(plenty("1 wool, 1 brick")), "bank_short");
    assert_eq!(game.refused(plenty("1 brick")), "wrong_count");
    assert_eq!(game.refused(plenty("3 brick")), "wrong_count");
    assert_eq!(game.refused(plenty("2 cloth")), "wrong_resource");
    game.after([plenty("2 grain")]).assert_hands(["2 grain", "", "", "18 ore, 19 wool, 17 grain"]);
    assert!(game.after([plenty(ROAD)]).allows(road(ne(0, 0))));
}

#[test]
fn base_85_year_of_plenty_takes_a_last_card_and_needs_one() {
    let leaving = |ore: u8| {
        holding([YearOfPlenty]).set_for(RED, "hand", each(19).with(Ore, 19 - ore)).start()
    };
    leaving(2).assert_listed(ActionKind::PlayYearOfPlenty, [plenty("2 ore")]);
    leaving(1).assert_listed(ActionKind::PlayYearOfPlenty, [plenty("1 ore")]);
    assert_eq!(leaving(1).after([plenty("1 ore")]).hand(BLUE), cards("1 ore"));
    leaving(0).assert_listed(ActionKind::PlayYearOfPlenty, []);
    assert_eq!(leaving(0).refused(plenty("")), "bank_empty");
}

#[test]
fn base_86_monopoly_takes_one_resource_from_every_opponent() {
    let game = holding([Monopoly])
        .hand(BLUE, "1 ore")
        .hand(WHITE, "3 ore, 1 wool")
        .hand(RED, "2 ore")
        .start();
    game.assert_listed(ActionKind::PlayMonopoly, Resource::BASIC.map(monopoly));
    game.after([monopoly(Ore)]).assert_hands(["6 ore", "1 wool"]);
    assert_eq!(game.after([monopoly(Brick)]).hands(), game.hands());
    assert_eq!(game.refused(monopoly(Resource::Cloth)), "wrong_resource");
}

#[test]
fn base_87_a_played_progress_card_leaves_the_game() {
    for (card, play) in PLAYS {
        let game = resolved(&holding([card]).start(), play);
        assert_eq!((game.held(BLUE, card), game.count(None, Counter::DeckSize)), (0, 24));
    }
}

#[test]
fn base_88_a_victory_point_card_counts_at_once_and_stays_hidden() {
    let mut game = holding([Monopoly]).hand(BLUE, "2 wool, 2 grain, 2 ore").start();
    game.buy(VictoryPoint);
    game.play(monopoly(Ore));
    game.buy(VictoryPoint);
    assert_eq!((game.victory_points(BLUE), game.public_victory_points(BLUE)), (3, 1));
    assert_eq!(holding([VictoryPoint]).start().legal_actions(), [EndTurn]);
}

#[test]
fn base_97_the_third_played_knight_takes_largest_army() {
    let after =
        |played| holding([Knight; 4]).knights_played(BLUE, played).start().after([PlayKnight]);
    assert_eq!(after(1).largest_army_holder(), None);
    assert_eq!((after(2).largest_army_holder(), after(2).victory_points(BLUE)), (Some(BLUE), 3));
}

#[test]
fn base_98_it_takes_more_knights_than_the_holder_has() {
    let after = |played| {
        let scene = holding([Knight]).knights_played(BLUE, played).knights_played(RED, 4);
        scene.holder(Award::LargestArmy, RED).start().after([PlayKnight])
    };
    assert_eq!(after(3).largest_army_holder(), Some(RED));
    assert_eq!((after(4).largest_army_holder(), after(4).victory_points(RED)), (Some(BLUE), 0));
}

#[test]
fn base_99_the_award_moves_before_the_robber() {
    let mut game = holding([Knight]).knights_played(BLUE, 2).start();
    assert_eq!(
        told(&game.play(PlayKnight)[1..]),
        json!([{"type": "award_changed", "award": "largest_army", "seat": 0}, {"type": "points_changed", "seat": 0, "points": 3}])
    );
    assert_eq!(game.asks(), Asked::MoveRobber);
}
