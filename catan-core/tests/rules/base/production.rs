use crate::scene::*;

fn beginners() -> Scene {
    scene().beginners_pieces().before_roll()
}

#[test]
fn base_39_two_dice_fall_independently() {
    let outcomes = beginners().start().after([Roll]).chance_outcomes();
    assert_eq!(
        set(outcomes.iter().map(|&(action, _)| action)),
        set((1..=6).flat_map(|a| (1..=6).map(move |b| Dice { dice: [a, b] })))
    );
    assert!(outcomes.iter().all(|&(_, odds)| odds == 1.0 / 36.0));
}

#[test]
fn base_39_every_hex_of_the_number_produces_but_the_robbers() {
    let scene = scene().settlements(BLUE, [n(0, -1), n(-1, 2)]).before_roll();
    scene.start().after_roll(6).assert_hands(["1 brick, 1 grain"]);
    scene.start().after_roll(9).assert_hands([]);
    scene.robber(hex(0, -1)).start().after_roll(6).assert_hands(["1 grain"]);
}

#[test]
fn base_40_a_settlement_gets_one_card_and_a_city_two() {
    let scene =
        scene().settlements(WHITE, [n(0, -1)]).cities(WHITE, [n(0, 0)]).cities(RED, [n(-1, 0)]);
    let mut game = scene.before_roll().start();
    assert_eq!(
        told(&game.roll(6)[1..]),
        json!([{"type": "produced", "seat": 1, "cards": {"brick": 3}}, {"type": "produced", "seat": 3, "cards": {"brick": 2}}])
    );
    game.assert_hands(["", "3 brick", "", "2 brick"]);
    assert_eq!((game.bank()[Brick], game.asks()), (14, Asked::Main));
}

#[test]
fn base_41_a_bank_that_just_covers_all_hexes_together_pays_in_full() {
    let two_hexes = scene().board(map(&[(0, 0, "hills 5, desert, hills 5")])).before_roll();
    let scene = two_hexes.cities(BLUE, [n(0, 0)]).settlements(WHITE, [n(2, 0)]);
    scene
        .clone()
        .hand(RED, "16 brick")
        .start()
        .after_roll(5)
        .assert_hands(["2 brick", "1 brick", "", "16 brick"]);
    scene.hand(RED, "17 brick").start().after_roll(5).assert_hands(["", "", "", "17 brick"]);
}

#[test]
fn base_42_several_claimants_of_a_short_resource_get_none() {
    let mut game = beginners().hand(ORANGE, "18 lumber").start();
    assert_eq!(told(&game.roll(8))[1], json!({"type": "bank_short", "resource": "lumber"}));
    game.assert_hands(["", "1 ore", "18 lumber"]);
}

#[test]
fn base_43_a_lone_claimant_takes_what_is_left_and_is_owed_nothing_later() {
    let scene = scene().cities(BLUE, [n(0, -1), n(0, 0)]).hand(WHITE, "16 brick");
    let mut game = scene.before_roll().start().after_roll(6);
    game.assert_hands(["3 brick", "16 brick"]);
    game.play_all([EndTurn, Roll, dice(9), maritime("4 brick", "1 ore"), EndTurn, Roll, dice(9)]);
    game.assert_hands(["3 brick", "12 brick, 1 ore"]);
}

#[test]
fn base_44_a_hand_has_no_limit() {
    let mut game = beginners()
        .hand(BLUE, "19 brick, 18 lumber, 19 wool, 19 grain, 19 ore")
        .robber(hex(-1, 0))
        .start();
    game.play_all([Roll, dice(12), EndTurn]);
    assert_eq!(game.hand_size(BLUE), 94);
}

#[test]
fn base_case_w01_an_eight_pays_all_but_the_robbers_hex() {
    beginners().start().after_roll(8).assert_hands(["1 lumber", "1 ore", "", "1 lumber"]);
    beginners().robber(hex(-2, 1)).start().after_roll(8).assert_hands(["", "1 ore"]);
}

#[test]
fn base_case_w02_a_four_with_one_grain_in_the_bank() {
    beginners().start().after_roll(4).assert_hands(["1 grain", "", "1 wool, 1 grain"]);
    beginners()
        .hand(RED, "18 grain")
        .start()
        .after_roll(4)
        .assert_hands(["", "", "1 wool", "18 grain"]);
}

#[test]
fn base_case_w03_a_city_takes_the_last_grain() {
    let scene = beginners().set_for(ORANGE, "settlements", [s(2, -2)]).cities(ORANGE, [n(-1, 2)]);
    scene
        .hand(BLUE, "18 grain")
        .start()
        .after_roll(6)
        .assert_hands(["18 grain", "1 brick", "1 grain", "1 brick"]);
}

#[test]
fn the_robber_blocks_one_hex_of_three() {
    assert_eq!(beginners().start().production(n(0, -1)), cards("5 brick, 1 wool, 3 ore"));
    let game = beginners().robber(hex(0, -1)).start();
    assert_eq!(game.production(n(0, -1)), cards("1 wool, 3 ore"));
    assert_eq!(
        [6, 2, 10].map(|sum| game.after_roll(sum).hand(RED)),
        ["", "1 wool", "1 ore"].map(cards)
    );
}
