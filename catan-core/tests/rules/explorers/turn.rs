//! The roll, and trade.

use super::*;

#[test]
fn exp_05_a_seven_neither_counts_nor_takes_gold() {
    let scene = charted().before_roll().purse(WHITE, 20);
    assert_eq!(
        scene.clone().hand(WHITE, "7 ore").start().after_roll(7).asks(),
        Asked::PlacePirateShip
    );
    let game = scene.hand(WHITE, "8 ore").start().after_roll(7);
    assert!(!game.allows(discard("3 ore, 1 gold")));
    assert_eq!(game.after([discard("4 ore")]).view(RED).sample(1).count(WHITE, Counter::Gold), 20);
}

#[test]
fn exp_26_the_phases_of_a_turn_come_in_order() {
    let scene = one_ship(AT_LAIR, Crew).crews(BLUE, [LAIR; 2]).hand(BLUE, "3 ore");
    let mut game = scene.before_roll().start();
    let moves = [maritime("3 ore", "1 wool"), sail(ne(2, 0))];
    assert_eq!(moves.map(|action| game.allows(action)), [false, false]);
    game.roll(2);
    assert_eq!(moves.map(|action| game.allows(action)), [true, false]);
    game.play(EndTurn);
    assert_eq!(moves.map(|action| game.allows(action)), [false, true]);
    game.play_all([land_crew(LAIR), Pass]);
    assert_eq!((game.turn(), game.asks()), (BLUE, Asked::LairNumber));
    game.play(number(8));
    assert_eq!((game.turn(), game.asks()), (WHITE, Asked::Roll));
}

#[test]
fn exp_27_a_harbor_settlement_takes_one_card_like_a_settlement() {
    let scene = at_home(Empty).settlements(WHITE, [s(-1, 0)]).before_roll();
    scene.start().after_roll(8).assert_hands(["1 lumber", "1 lumber"]);
    scene.hand(RED, "18 lumber").start().after_roll(8).assert_hands(["", "", "", "18 lumber"]);
}

#[test]
fn exp_28_a_gold_field_pays_2_gold_for_each_building() {
    let scene = charted_with(&[(LAIR, "gold 8"), (hex(3, -2), "gold 2")]).before_roll();
    // Each also has a building on forest 8, and so gets nothing for going without a card.
    let scene = scene.settlements(BLUE, [HOME, n(1, 0)]).harbor_settlement(BLUE, n(2, 0), Empty);
    let game = scene.settlements(WHITE, [s(-1, 0), n(2, -1)]).start().after_roll(8);
    assert_eq!(gold(&game), [6, 4, 3, 3]);
    game.assert_hands(["1 lumber", "1 lumber"]);
}

#[test]
fn exp_28_farms_and_shoals_produce_nothing() {
    // The corner is between north's Pirate Bonus, which shows 5, the shoal 1 and the sea.
    let scene = charted().crews(BLUE, [PIRATE_BONUS[0]]).settlements(BLUE, [s(5, -2)]);
    let game = scene.before_roll().start().after_roll(5);
    game.assert_hands([]);
    assert_eq!(gold(&game), [3; 4]);
}

#[test]
fn exp_29_whoever_gets_no_card_takes_1_gold() {
    let scene = at_home(Empty).settlements(WHITE, [s(-1, 0)]).before_roll();
    assert_eq!(gold(&scene.start().after_roll(10)), [2, 3, 3, 3]);
    assert_eq!(gold(&scene.start().after_roll(7)), [2; 4]);
    assert_eq!(gold(&scene.clone().hand(RED, "18 lumber").start().after_roll(8)), [3; 4]);
    assert_eq!(gold(&scene.hand(RED, "19 ore").start().after_roll(10)), [3; 4]);
}

#[test]
fn exp_30_the_pirate_follows_the_discards_except_in_land_ho() {
    for (board, next) in [(PirateLairs, Asked::PlacePirateShip), (LandHo, Asked::Main)] {
        let game = scenario(board).hand(WHITE, "9 ore").before_roll().start().after_roll(7);
        let game = game.after([discard("4 ore")]);
        assert_eq!((game.to_move(), game.asks()), (Some(BLUE), next));
    }
}

#[test]
fn exp_31_players_trade_gold_like_a_card_even_after_building() {
    let mut game = at_home(Empty).hand(BLUE, SHIP).hand(WHITE, "1 ore").start();
    game.play(launch(First, AT_HOME));
    assert_eq!(game.refused(offer("2 gold", "1 gold, 1 ore")), "same_on_both_sides");
    assert_eq!(game.refused(offer("1 gold", "")), "empty_side");
    game.play_all([offer_to(WHITE, "2 gold", "1 ore"), AcceptTrade, confirm(WHITE)]);
    assert_eq!(gold(&game), [0, 4, 2, 2]);
    game.play_all([offer_to(WHITE, "1 ore", "3 gold"), AcceptTrade, confirm(WHITE)]);
    assert_eq!(gold(&game), [3, 1, 2, 2]);
}

#[test]
fn exp_32_the_bank_takes_three_alike_for_a_card_or_a_gold() {
    let mut game = charted().hand(BLUE, "14 ore").start();
    game.play_all([maritime("3 ore", "1 wool"), BuyGold { resource: Ore }].repeat(2));
    game.assert_hands(["2 ore, 2 wool"]);
    assert_eq!(gold(&game)[0], 4);
    assert!(!game.allows(maritime("2 ore", "1 wool")) && !game.allows(BuyGold { resource: Ore }));
}

#[test]
fn exp_33_two_gold_buy_a_card_twice_a_turn() {
    let buy = BuyResource { resource: Ore };
    let mut game = charted().purse(BLUE, 7).start().after([buy, buy]);
    game.assert_hands(["2 ore"]);
    assert_eq!((gold(&game)[0], game.refused(buy)), (3, "twice_per_turn"));
    next_round(&mut game);
    assert!(game.allows(buy));
    assert_eq!(charted().purse(BLUE, 1).start().refused(buy), "too_little_gold");
}

#[test]
fn exp_42_nothing_is_traded_or_built_while_ships_move() {
    let scene = at_home(Empty).vessel(BLUE, First, AT_HOME, Empty);
    let main = scene.hand(BLUE, "3 brick, 3 lumber, 3 wool, 3 grain, 3 ore").start();
    let voyage = main.after([EndTurn]);
    for action in [
        road(AT_HOME),
        launch(Second, AT_HOME),
        BuildCrew { corner: HOME },
        BuildSettlerAboard { ship: First },
        maritime("3 ore", "1 wool"),
        BuyResource { resource: Ore },
        BuyGold { resource: Ore },
        offer("1 ore", "1 wool"),
    ] {
        main.after([action]);
        voyage.refused(action);
    }
}
