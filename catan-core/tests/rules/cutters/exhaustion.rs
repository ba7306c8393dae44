use super::*;
use catan_core::Terrain::{Desert, Fields, Pasture};

const TWO: Hex = hex(-1, -1);
const ONE: Action = Die { face: 1 };

fn with_exhaustion(changes: &[(Hex, Terrain)]) -> Scene {
    cutters_board(changes).option("land_exhaustion", true).before_roll()
}

/// Both 4s are farmed.
fn farmed() -> Scene {
    with_exhaustion(&[(SHARED, Fields), (OTHER, Pasture)])
}

fn is_at_risk(scene: Scene, sum: u8) -> bool {
    scene.start().after_roll(sum).asks() == Asked::EcologyDie
}

const fn exhaust(hex: Hex) -> Action {
    ExhaustHex { hex }
}

#[test]
fn cut_32_a_number_is_at_risk_when_all_its_hexes_are_farmed() {
    assert!(is_at_risk(farmed(), 4));
    assert!(!is_at_risk(with_exhaustion(&[(SHARED, Fields)]), 4));
    assert!(!is_at_risk(with_exhaustion(&[(hex(1, -1), Pasture)]), 11), "hills bear the other 11");
    assert!(!is_at_risk(with_exhaustion(&[(TWO, Desert)]), 2), "no hex bears the 2");
}

#[test]
fn cut_33_only_terrain_counts() {
    assert!(is_at_risk(farmed().robber(SHARED).set_for(B, "plow", OTHER), 4));
    assert!(is_at_risk(with_exhaustion(&[(hex(1, 1), Pasture)]), 12), "nobody has built there");
}

#[test]
fn cut_case_c07_forest_and_mountains_keep_a_number_safe() {
    assert!(!is_at_risk(with_exhaustion(&[(SHARED, Pasture)]).set_for(B, "axe", OTHER), 4));
    assert!(!is_at_risk(with_exhaustion(&[(hex(0, -1), Fields)]), 9));
}

#[test]
fn cut_34_a_number_on_a_single_hex_can_be_at_risk() {
    assert!(is_at_risk(with_exhaustion(&[(TWO, Pasture)]), 2));
    assert!(is_at_risk(with_exhaustion(&[(SHARED, Desert), (OTHER, Fields)]), 4));
}

#[test]
fn cut_35_the_ecology_die_does_nothing_on_two_to_six() {
    let game = farmed().start().after_roll(4);
    assert_eq!(game.chance_outcomes(), [1, 2, 3, 4, 5, 6].map(|face| (Die { face }, 1.0 / 6.0)));
    assert_eq!(game.refused(Die { face: 7 }), "no_such_face");
    for face in 2..=6 {
        assert_eq!(
            told(&game.clone().play(Die { face })),
            json!([{"type": "ecology_rolled", "seat": 0, "face": face}])
        );
        assert_eq!(game.after([Die { face }]).asks(), Asked::Main);
    }
    assert_eq!(farmed().start().after([Roll, dice(7), robber_to(1, 1)]).asks(), Asked::Main);
}

#[test]
fn cut_36_on_a_one_the_active_player_must_choose_a_hex() {
    let game = farmed().turn(C).start().after([Roll, dice(4), ONE]);
    assert_eq!(
        (game.to_move(), set(game.legal_actions())),
        (Some(C), set([SHARED, OTHER].map(exhaust)))
    );
    assert_eq!(game.refused(exhaust(TWO)), "not_a_choice");
    assert_eq!(game.refused(EndTurn), "decision_pending");
}

#[test]
fn cut_case_c08_the_fours_turn_to_desert_one_by_one() {
    let mut game = farmed().turn(C).start().after_roll(4);
    game.assert_hands(["1 grain", "2 grain, 1 wool"]);
    game.play_all([ONE, exhaust(SHARED), EndTurn, Roll, dice(4), ONE]);
    assert_eq!(game.legal_actions(), [exhaust(OTHER)]);
    game.play_all([exhaust(OTHER), EndTurn]);
    assert_eq!((kinds(&game.roll(4)), game.asks()), (vec![Told::Rolled], Asked::Main));
}

#[test]
fn cut_37_production_then_the_die_then_the_choice_then_the_tools() {
    let mut game = farmed().set_for(A, "axe", TWO).holding(A, [Monopoly]).start();
    assert_eq!(kinds(&game.roll(4)), [Told::Rolled, Told::Produced, Told::Produced]);
    assert_eq!(game.refused(monopoly(Ore)), "chance_pending");
    assert_eq!(kinds(&game.play(ONE)), [Told::EcologyRolled]);
    assert_eq!(game.refused(monopoly(Ore)), "decision_pending");
    assert_eq!(
        kinds(&game.play(exhaust(OTHER))),
        [Told::TileChanged, Told::Removed, Told::TileChanged]
    );
}

#[test]
fn cut_case_c09_a_hex_that_has_just_been_cleared_counts_from_the_next_roll() {
    let game = with_exhaustion(&[(SHARED, Pasture)])
        .set_for(B, "axe", OTHER)
        .turn(B)
        .start()
        .after_roll(4);
    assert_eq!((game.asks(), terrain(&game, OTHER)), (Asked::Main, Pasture));
    assert_eq!(game.after([EndTurn, Roll, dice(4)]).asks(), Asked::EcologyDie);
}

#[test]
fn cut_38_the_new_desert_has_no_number_and_cannot_be_worked() {
    let game = farmed().hand(A, TOOL).start().after([Roll, dice(4), ONE, exhaust(SHARED)]);
    assert_eq!(game.tile(SHARED), Some(Tile::new(SHARED, Desert, None)));
    assert_eq!(game.refused(axe(SHARED)), "wrong_terrain");
    assert_eq!(game.refused(plow(SHARED)), "wrong_terrain");
}

#[test]
fn cut_39_the_pieces_and_the_robber_stay() {
    for robber in [SHARED, TWO] {
        let game = farmed().robber(robber).roads(A, [nw(-1, 0)]).start();
        let after = game.after([Roll, dice(4), ONE, exhaust(SHARED)]);
        assert_eq!(after.pieces(), game.pieces());
        assert_eq!(
            after.after([EndTurn, Roll, dice(7)]).allows(robber_to(-1, 0)),
            robber != SHARED
        );
    }
}

#[test]
fn cut_40_a_plow_on_the_hex_returns_with_its_tile() {
    let game = farmed().set_for(B, "plow", OTHER).start().after([Roll, dice(4), ONE]);
    assert_eq!(stock(&game), [3, 2]);
    assert_eq!(game.after([exhaust(SHARED)]).places(B, Piece::Plow), [OTHER.into()]);
    let after = game.after([exhaust(OTHER)]);
    assert_eq!(
        (after.places(B, Piece::Plow), stock(&after), after.hands()),
        (vec![], [3, 3], game.hands())
    );
}

#[test]
fn cut_case_c10_the_rollers_own_plow_is_lost_work() {
    let game = with_exhaustion(&[(TWO, Pasture)]).set_for(A, "plow", TWO).start().after([
        Roll,
        dice(2),
        ONE,
        exhaust(TWO),
    ]);
    assert_eq!((terrain(&game, TWO), stock(&game), game.bank()), (Desert, [3, 4], each(19)));
    assert_eq!(game.places(A, Piece::Plow), []);
}

fn stocks_after_exhaustion(scene: Scene) -> [[i32; 2]; 2] {
    [SHARED, OTHER].map(|at| stock(&scene.start().after([Roll, dice(4), ONE, exhaust(at)])))
}

#[test]
fn cut_41_an_exhausted_tile_leaves_the_game() {
    assert_eq!(stocks_after_exhaustion(farmed()), [[3, 3], [3, 3]]);
}

#[test]
fn cut_42_land_wears_out_only_with_the_option() {
    assert!(!is_at_risk(farmed().option("land_exhaustion", ()), 4));
    assert_says(scene().option("land_exhaustion", true).fault(), "needs the module cutters");
}

#[test]
fn cut_44_an_exhausted_tile_may_return_to_the_stock() {
    assert_eq!(
        stocks_after_exhaustion(farmed().option("exhausted_tiles_return", true)),
        [[3, 4], [4, 3]]
    );
}
