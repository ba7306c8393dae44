//! Worked cases. In Land Ho! the seats are blue, red, orange and white, in that order.

use super::*;

#[test]
fn exp_case_1_the_opening_of_land_ho() {
    let game = scenario(LandHo).new_game();
    assert_eq!(counts(&game, Counter::PublicVictoryPoints), [3; 4]);
    game.assert_hands([
        "1 ore, 1 wool, 1 grain",
        "1 ore, 1 lumber, 1 brick",
        "1 wool, 1 brick",
        "1 grain, 1 wool, 1 ore",
    ]);
}

#[test]
fn exp_case_2_a_first_roll_of_9() {
    let game = scenario(LandHo).new_game().after_roll(9);
    assert_eq!(game.hand(Seat::new(1)), cards("1 ore, 2 lumber, 1 brick"));
    assert_eq!(gold(&game), [3, 2, 3, 3]);
}

#[test]
fn exp_case_3_reds_first_voyage() {
    let mut game = scenario(LandHo).new_game();
    game.play_all([Roll, dice(2), EndTurn, Pass, Roll, dice(2), EndTurn]);
    game.play_all([ne(1, -2), nw(2, -2), ne(2, -2)].map(sail));
    game.play_all([terrain(Terrain::Forest), number(5)]);
    assert_eq!(game.tile(hex(3, -2)).unwrap().terrain, Terrain::Forest);
    assert_eq!(points_left(&game), [0; 3]);
    assert_eq!(game.after([land_settler(s(3, -3))]).victory_points(Seat::new(1)), 4);
}

#[test]
fn exp_case_4_two_crews_win_a_tie_at_a_lair() {
    let scene = one_ship(AT_LAIR, Crew).crews(WHITE, [LAIR; 2]).set_for(WHITE, "lair_mission", 1);
    let game = scene.voyage().after([land_crew(LAIR), Pass, die(4), die(3), number(8)]);
    assert_eq!(
        (gold(&game), counts(&game, Counter::LairMission)),
        (vec![4, 4, 2, 2], vec![1, 3, 0, 0])
    );
    assert_eq!(game.victory_points(WHITE), 2 + 1);
    assert_eq!([BLUE, WHITE].map(|seat| game.places(seat, Piece::Crew).len()), [1, 1]);
}

#[test]
fn exp_case_5_both_swift_voyages_and_a_wool() {
    let scene = one_ship(AT_HOME, Empty).vessel(BLUE, Second, AT_DOCK, Empty);
    let scene = scene.vessel(BLUE, Third, AT_DOCK, Empty).crews(BLUE, SWIFT_VOYAGE);
    assert_eq!(points_left(&scene.hand(BLUE, "1 wool").voyage().after([PAY_WOOL])), [8, 6, 6]);
}

#[test]
fn exp_case_6_souths_pirate_bonus_does_not_win_with_a_5() {
    assert_eq!(pirate::winning_faces(&PIRATE_BONUS[1..]), [4, 6]);
}

#[test]
fn exp_case_7_two_ships_pay_one_tribute_each() {
    let scene = one_ship(AT_FOREST, Empty).vessel(BLUE, Second, AT_FOREST, Empty);
    let mut game = scene.pirate_ship(WHITE, OPEN_SEA).purse(BLUE, 5).voyage();
    for ship in [First, Second] {
        game.play_all([ne(2, 0), AT_FOREST].map(|edge| Sail { ship, edge }));
    }
    assert_eq!(gold(&game), [3, 2, 2, 2]);
}

#[test]
fn exp_case_8_a_gold_field_and_no_card_make_3_gold() {
    let scene = charted_with(&[(LAIR, "gold 8")]).settlements(BLUE, [n(1, 0)]);
    assert_eq!(gold(&scene.before_roll().start().after_roll(8))[0], 2 + 3);
}
