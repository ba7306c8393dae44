use super::*;

/// The robber is off the desert, and blue has a knight to discard.
fn spender() -> Scene {
    two().robber(hex(2, 0)).knights_played(BLUE, 1).hand(WHITE, "2 ore, 1 wool")
}

fn armies(blue: u8, white: u8, holder: Option<Seat>) -> Scene {
    two().knights_played(BLUE, blue).knights_played(WHITE, white).set("largest_army", holder)
}

#[test]
fn two_04_each_player_starts_with_five_of_twenty_public_tokens() {
    let game = two().new_game();
    assert_eq!(tokens(&game), [5, 5, 10]);
    assert_eq!(game.view(BLUE).counter(WHITE, Counter::TradeTokens), Some(5));
    let game = two().hand(BLUE, "7 ore").before_roll().start().after_roll(7);
    assert_eq!(game.asks(), Asked::MoveRobber);
    assert_says(two().set_for(BLUE, "trade_tokens", 16).fault(), "more than the 20");
}

#[test]
fn two_15_a_settlement_earns_tokens_by_the_desert_and_the_coast() {
    for (corner, earned) in [(n(1, 1), 0), (n(0, -2), 1), (n(0, 1), 2), (n(-2, 0), 3)] {
        let scene = two().deserts([hex(-2, 0)]);
        let paid = scene.clone().roads(BLUE, [corner.hex().edges()[0]]).hand(BLUE, SETTLEMENT);
        for game in [scene.new_game(), paid.start()] {
            assert_eq!(
                tokens(&game.after([settlement(corner)])),
                [5 + earned, 5, 10 - earned],
                "{corner}"
            );
        }
        let game = scene.settlements(BLUE, [corner]).hand(BLUE, CITY).start();
        assert_eq!(tokens(&game.after([city(corner)])), [5, 5, 10]);
    }
}

#[test]
fn two_16_a_face_up_knight_is_worth_two_tokens_once_a_turn() {
    assert_eq!(two().holding(BLUE, [Knight]).start().refused(DiscardKnight), "no_knight_played");
    let mut game = armies(2, 0, None).holding(BLUE, [Knight]).start();
    assert_eq!(
        told(&game.play(DiscardKnight)),
        json!([{"type": "counter_changed", "seat": 0, "counter": "knights_played", "value": 1}, {"type": "counter_changed", "seat": 0, "counter": "trade_tokens", "value": 7}])
    );
    assert_eq!(game.refused(DiscardKnight), "once_per_turn");
    assert!(game.allows(PlayKnight) && game.count(None, Counter::DeckSize) == 22);
    assert!(game.after([EndTurn, Roll, dice(2), Roll, dice(3), EndTurn]).allows(DiscardKnight));
}

#[test]
fn two_17_a_holder_who_discards_needs_three_and_the_lead() {
    for (blue, white, before, after) in [
        (4, 2, Some(BLUE), Some(BLUE)),
        (3, 0, Some(BLUE), None),
        (5, 3, Some(BLUE), Some(BLUE)),
        (3, 3, None, Some(WHITE)),
        (4, 4, Some(WHITE), Some(WHITE)),
    ] {
        assert_eq!(
            armies(blue, white, before).start().after([DiscardKnight]).largest_army_holder(),
            after
        );
    }
}

#[test]
fn two_case_4_a_discard_into_a_tie_and_out_of_one() {
    let game = armies(4, 3, Some(BLUE)).holding(BLUE, [Knight]).start().after([DiscardKnight]);
    assert_eq!(
        (game.largest_army_holder(), game.victory_points(BLUE), tokens(&game)),
        (None, 0, [7, 5, 8])
    );
    assert_eq!(game.after([PlayKnight]).largest_army_holder(), Some(BLUE));
    assert_eq!(armies(3, 3, Some(BLUE)).start().after([DiscardKnight]).victory_points(WHITE), 2);
}

#[test]
fn two_18_a_short_supply_gives_what_it_has_and_takes_back_what_is_spent() {
    let game = spender().set_for(WHITE, "trade_tokens", 14).start().after([DiscardKnight]);
    assert_eq!([tokens(&game), tokens(&game.after([DismissRobber]))], [[6, 14, 0], [5, 14, 1]]);
}

#[test]
fn two_19_the_leader_pays_two_tokens_and_otherwise_one() {
    for (points, price) in [(1, 1), (2, 1), (3, 2)] {
        let with = |count| {
            spender()
                .worth(BLUE, points)
                .worth(WHITE, 2)
                .set_for(BLUE, "trade_tokens", count)
                .start()
        };
        for action in [DismissRobber, ForceTrade] {
            assert_eq!(tokens(&with(price).after([action]))[0], 0);
            assert_eq!(with(price - 1).refused(action), "too_few_tokens");
        }
    }
}

#[test]
fn two_case_3_a_hidden_point_does_not_raise_the_price() {
    let game = spender().worth(BLUE, 5).worth(WHITE, 5).holding(BLUE, [VictoryPoint]).start();
    assert_eq!(tokens(&game.after([DismissRobber])), [4, 5, 11]);
}

#[test]
fn two_20_one_token_action_a_turn_before_a_roll_or_after_both() {
    let start = spender().before_roll().start();
    for game in [start.clone(), start.after_roll(2), start.after_roll(2).after_roll(3)] {
        assert!(
            [ForceTrade, DismissRobber, DiscardKnight]
                .into_iter()
                .all(|action| game.allows(action))
        );
        assert_eq!(game.refused_as(WHITE, DismissRobber), "not_your_move");
    }
    assert_eq!(start.after_roll(7).refused(ForceTrade), "decision_pending");
    let game = start.after([DismissRobber]).after_roll(2).after_roll(3);
    assert_eq!(game.refused(ForceTrade), "tokens_already_spent");
    assert!(game.allows(DiscardKnight));
    assert!(game.after([EndTurn, Roll, dice(2), Roll, dice(3), EndTurn]).allows(ForceTrade));
}

#[test]
fn two_21_a_forced_trade_takes_two_random_cards_and_gives_any_two() {
    let mut game = spender().hand(BLUE, "1 brick").start().after([ForceTrade]);
    assert_eq!(
        game.chance_outcomes(),
        [(draw(Card::Wool), 1.0 / 3.0), (draw(Card::Ore), 2.0 / 3.0)]
    );
    game.play_all([draw(Card::Wool), draw(Card::Ore)]);
    assert_eq!(game.legal_actions(), [Brick, Wool, Ore].map(|card| give(WHITE, card)));
    game.play(give(WHITE, Brick));
    assert_eq!(game.refused(EndTurn), "decision_pending");
    game.play(give(WHITE, Ore));
    game.assert_hands(["1 wool", "1 brick, 2 ore"]);
    assert_eq!(game.asks(), Asked::Main);
}

#[test]
fn two_22_a_forced_trade_needs_a_card_to_take_and_two_to_give() {
    let allowed =
        |blue, white| two().hand(BLUE, blue).hand(WHITE, white).start().allows(ForceTrade);
    assert_eq!(
        [
            allowed("3 ore", ""),
            allowed("", "1 wool"),
            allowed("1 ore", "1 wool"),
            allowed("", "2 wool")
        ],
        [false, false, true, true]
    );
}

#[test]
fn two_case_5_one_card_is_taken_and_two_are_given() {
    let scene = two().hand(WHITE, "1 wool");
    assert_eq!(scene.start().refused(ForceTrade), "too_few_to_trade");
    let game = scene.hand(BLUE, "1 ore").start();
    game.after([ForceTrade, draw(Card::Wool), give(WHITE, Ore), give(WHITE, Wool)])
        .assert_hands(["", "1 wool, 1 ore"]);
}

#[test]
fn two_23_the_robber_is_sent_to_the_desert_and_robs_nobody() {
    let game = spender().settlements(WHITE, [n(0, 1)]).start().after([DismissRobber]);
    assert_eq!((game.robber(), game.asks()), (Some(hex(0, 0)), Asked::Main));
    assert_eq!(two().start().refused(DismissRobber), "robber_is_away");
    assert_eq!(two().set("robber", "off_board").start().refused(DismissRobber), "robber_is_away");
    assert_eq!(
        spender().deserts([hex(1, 1)]).start().after([DismissRobber]).legal_actions(),
        [robber_to(0, 0), robber_to(1, 1)]
    );
    let no_desert = scene().players(2).module(Module::CatanForTwo).board(map(&[(0, 0, "hills 5")]));
    assert_eq!(no_desert.robber(hex(0, 0)).start().after([DismissRobber]).robber(), None);
}
