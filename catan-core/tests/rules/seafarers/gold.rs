use super::scenes::*;

/// On the gold 10, blue has a city and white a settlement.
fn gold_field() -> Scene {
    shores().cities(BLUE, [Z]).settlements(WHITE, [s(3, 0)]).before_roll()
}

#[test]
fn sea_31_a_settlement_picks_one_and_a_city_two() {
    let game = gold_field().start().after_roll(10);
    assert_eq!(game.legal_actions(), Resource::BASIC.map(take));
    assert_eq!(game.decision().unwrap().count, 2);
    game.after([take(Ore), take(Ore), take(Wool)]).assert_hands(["2 ore", "1 wool"]);
    let game = game.after([take(Ore), take(Brick), take(Ore)]);
    game.assert_hands(["1 brick, 1 ore", "1 ore"]);
    assert_eq!(game.asks(), Asked::Main);
    assert_eq!(gold_field().start().after_roll(9).asks(), Asked::Main);
}

#[test]
fn sea_32_the_robber_blocks_gold() {
    assert!(gold_field().start().after_roll(7).allows(robber_to(3, 0)));
    let game = gold_field().robber(hex(3, 0)).start().after_roll(10);
    assert_eq!(game.asks(), Asked::Main);
    game.assert_hands([]);
}

#[test]
fn sea_33_ordinary_production_is_paid_first() {
    // Orange is on the forest 10, and the bank has one lumber.
    let scene = gold_field().settlements(ORANGE, [n(-2, 1)]).hand(RED, "18 lumber");
    let game = scene.start().after_roll(10);
    assert_eq!(game.hand(ORANGE), cards("1 lumber"));
    assert_eq!(game.legal_actions(), [Brick, Wool, Grain, Ore].map(take));
}

#[test]
fn sea_34_players_pick_in_turn_order_and_openly() {
    let mut game = gold_field().turn(WHITE).start().after_roll(10);
    assert_eq!(game.refused_as(BLUE, take(Ore)), "not_your_move");
    let events = game.play_as(WHITE, take(Ore));
    assert_eq!(told_to(ORANGE, &events), told(&events));
    assert_says(told(&events), "ore");
    game.play_as(BLUE, take(Ore));
    assert_eq!(game.waiting_on(), seats([BLUE]));
}

#[test]
fn sea_35_picks_must_be_taken_until_the_bank_is_empty() {
    let scene = gold_field().hand(RED, "19 brick, 19 lumber, 18 wool, 19 grain, 18 ore");
    let game = scene.start().after_roll(10);
    assert_eq!([Pass, EndTurn].map(|it| game.refused(it)), ["decision_pending"; 2]);
    assert!(!game.allows(take(Brick)));
    let game = game.after([take(Ore), take(Wool)]);
    assert_eq!((game.asks(), game.hand(WHITE)), (Asked::Main, Cards::NONE));
}
