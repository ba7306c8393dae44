use super::*;

#[test]
fn two_05_the_first_roll_is_resolved_before_the_second() {
    let scene = two().settlements(WHITE, [n(2, 0)]).hand(WHITE, "8 wool").before_roll();
    let mut game = scene.start().after_roll(7);
    for step in [discard("4 wool"), robber_to(2, 0), rob(WHITE), draw(Card::Wool)] {
        assert!(game.check(BLUE, Roll).is_err());
        game.play(step);
    }
    assert_eq!(game.refused(EndTurn), "decision_pending");
    game.roll(10);
    game.assert_hands(["1 wool", "3 wool, 1 brick"]);
    assert_eq!(game.refused(Roll), "already_rolled");
}

#[test]
fn two_06_the_second_total_differs_from_the_first() {
    let mut game = two().before_roll().start().after([Roll, dice(7), robber_to(2, 0)]);
    assert_eq!(game.count(None, Counter::FirstRoll), 7);
    assert_eq!(kinds(&game.play_all([Roll, Dice { dice: [6, 1] }])), [Told::Rerolled]);
    game.play_all([dice(2), EndTurn]);
    assert_eq!(kinds(&game.roll(2)), [Told::Rolled]);
    assert_eq!(game.asks(), Asked::Roll);
}

#[test]
fn two_06_seeded_rolls_differ_too() {
    let mut game = two().seeded(1).before_roll().start();
    for _ in 0..50 {
        let totals = [(); 2].map(|()| {
            game.play(Roll);
            if game.asks() == Asked::MoveRobber {
                game.play(game.legal_actions()[0]);
            }
            game.dice().map(|[red, other]| red + other)
        });
        assert_ne!(totals[0], totals[1]);
        game.play(EndTurn);
    }
}

#[test]
fn two_case_1_three_eights_and_a_five() {
    let game = two().settlements(BLUE, [n(1, 1)]).before_roll().start();
    game.after([Roll, dice(8), Roll, dice(8), dice(8), dice(5)]).assert_hands(["1 ore, 1 wool"]);
}

#[test]
fn two_07_the_card_comes_at_any_point_and_building_after_both_rolls() {
    let start =
        two().holding(BLUE, [Monopoly; 2]).hand(BLUE, DEVELOPMENT_CARD).before_roll().start();
    let stages = [start.clone(), start.after_roll(2), start.after_roll(2).after_roll(3)];
    assert_eq!(stages.each_ref().map(|game| game.allows(monopoly(Ore))), [true; 3]);
    assert_eq!(stages.each_ref().map(|game| game.allows(BuyDevelopmentCard)), [false, false, true]);
    assert_eq!(stages[1].refused(offer("1 ore", "1 brick")), "decision_pending");
    assert_eq!(
        start.after([monopoly(Ore)]).after_roll(2).refused(monopoly(Ore)),
        "card_already_played"
    );
}

#[test]
fn two_24_trade_and_the_target_are_unchanged() {
    let game =
        two().hand(BLUE, "5 ore").hand(WHITE, "1 wool").start().after([offer("1 ore", "1 wool")]);
    assert_eq!(game.waiting_on(), seats([WHITE]));
    game.after([AcceptTrade, confirm(WHITE), maritime("4 ore", "1 wool")])
        .assert_hands(["2 wool", "1 ore"]);
    assert_eq!([9, 10].map(|points| two().worth(BLUE, points).start().is_over()), [false, true]);
}

#[test]
fn a_position_may_lie_between_the_rolls() {
    let game = two().set("first_roll", 8).before_roll().start();
    assert_eq!([8, 9].map(|sum| game.after_roll(sum).asks()), [Asked::Dice, Asked::Main]);
    assert_says(two().set("first_roll", 8).fault(), "between the rolls");
    assert_says(two().set("first_roll", 13).before_roll().fault(), "cannot show 13");
}
