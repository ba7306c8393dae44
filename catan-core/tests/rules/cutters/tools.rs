use super::*;
use catan_core::Terrain::{Fields, Forest, Pasture};

/// A's other two hexes, both forest.
const NINE: Hex = hex(0, -1);
const TWO: Hex = hex(-1, -1);
/// Forests away from A.
const SOUTH: [Hex; 6] = [hex(-2, 1), hex(-1, 1), hex(0, 1), hex(1, 1), hex(-1, 2), hex(1, 0)];

/// A can pay for two tools.
fn ready(changes: &[(Hex, Terrain)]) -> Scene {
    cutters_board(changes).hand(A, TOOL).hand(A, TOOL)
}

/// A is about to roll, with its axe on the shared 4.
fn clearing() -> Scene {
    cutters_board(&[]).set_for(A, "axe", SHARED).before_roll()
}

/// Nobody but A rolls anything that pays.
fn round_to_a(game: &mut Game) {
    game.play_all([EndTurn, Roll, dice(12), EndTurn, Roll, dice(12), EndTurn]);
}

#[test]
fn cut_07_each_player_has_one_axe_and_one_plow() {
    let scene = ready(&[(NINE, Pasture), (TWO, Pasture)])
        .set_for(B, "axe", OTHER)
        .settlements(A, [n(0, 2)]);
    let game = scene.start().after([axe(SHARED), plow(NINE)]);
    assert_eq!(game.refused(axe(hex(0, 1))), "no_piece_left");
    assert_eq!(game.refused(plow(TWO)), "no_piece_left");
}

#[test]
fn cut_09_tools_are_placed_in_the_main_phase() {
    let game = ready(&[]).before_roll().start();
    assert_eq!(game.refused(axe(SHARED)), "decision_pending");
    assert!(game.after_roll(12).allows(axe(SHARED)));
    assert_eq!(game.after_roll(7).refused(axe(SHARED)), "decision_pending");
    assert_eq!(ready(&[]).new_game().refused(axe(SHARED)), "decision_pending");
    assert_eq!(ready(&[]).turn(B).start().refused_as(A, axe(SHARED)), "not_your_move");
}

#[test]
fn cut_10_a_tool_costs_a_lumber_and_an_ore() {
    for tool in [axe(SHARED), plow(NINE)] {
        let with = |hand| cutters_board(&[(NINE, Pasture)]).hand(A, hand).start();
        assert_eq!(with(TOOL).after([tool]).bank(), each(19));
        assert_eq!(
            ["2 lumber", "2 ore"].map(|hand| with(hand).refused(tool)),
            ["cannot_afford"; 2]
        );
    }
}

#[test]
fn cut_11_the_axe_works_forest_and_the_plow_pasture() {
    let game = ready(&[(NINE, Pasture), (TWO, Fields)])
        .settlements(A, [n(2, 0)])
        .set_for(B, "settlements", ())
        .start();
    game.assert_listed(ActionKind::PlaceAxe, [SHARED, OTHER].map(axe));
    game.assert_listed(ActionKind::PlacePlow, [plow(NINE)]);
    for action in [axe(NINE), axe(TWO), axe(hex(2, 0)), plow(SHARED), plow(TWO), plow(hex(0, 0))] {
        assert_eq!(game.refused(action), "wrong_terrain");
    }
    assert_eq!(game.refused(axe(hex(3, 0))), "off_board");
}

#[test]
fn cut_12_it_takes_a_settlement_or_a_city_on_the_hex() {
    assert_eq!(ready(&[]).roads(A, [w(2, -1)]).start().refused(axe(OTHER)), "no_building_there");
    assert!(cutters_board(&[]).turn(B).hand(B, TOOL).start().allows(axe(SHARED)));
}

#[test]
fn cut_13_nobody_is_asked_and_anybody_may_plow_a_cleared_hex() {
    let mut game =
        clearing().hand(B, TOOL).start().after([Roll, dice(12), EndTurn, Roll, dice(12)]);
    game.play(plow(SHARED));
    assert_eq!((game.to_move(), game.asks()), (Some(B), Asked::Main));
}

#[test]
fn cut_14_a_hex_holds_one_tool() {
    assert_eq!(ready(&[]).set_for(B, "axe", SHARED).start().refused(axe(SHARED)), "occupied");
    assert_eq!(
        ready(&[(SHARED, Pasture)]).set_for(B, "plow", SHARED).start().refused(plow(SHARED)),
        "occupied"
    );
}

#[test]
fn cut_case_c03_one_tool_to_a_hex_and_only_beside_ones_buildings() {
    let game = ready(&[]).hand(B, TOOL).start();
    assert_eq!(game.refused(axe(OTHER)), "no_building_there");
    let game = game.after([axe(SHARED), EndTurn, Roll, dice(12)]);
    assert_eq!(game.refused(axe(SHARED)), "occupied");
    assert_eq!(game.refused(plow(SHARED)), "wrong_terrain");
}

#[test]
fn cut_15_both_tools_may_be_placed_in_one_turn() {
    let game = ready(&[(NINE, Pasture)]).start().after([axe(SHARED)]);
    assert_eq!(game.refused(axe(TWO)), "no_piece_left");
    assert_eq!(game.after([plow(NINE)]).places(A, Piece::Plow), [NINE.into()]);
}

#[test]
fn cut_16_placing_a_tool_reserves_its_tile() {
    let scene = ready(&[(NINE, Pasture)]);
    assert_eq!(
        told(&scene.start().play(axe(SHARED))[1..]),
        json!([{"type": "built", "seat": 0, "piece": "axe", "place": [-1, 0]}, {"type": "counter_changed", "counter": "pasture_tiles", "value": 2}])
    );
    assert_eq!(stock(&scene.start().after([plow(NINE)])), [3, 3]);
    assert!(scene.clone().set("pasture_tiles", 1).start().allows(axe(SHARED)));
    assert_eq!(scene.clone().set("pasture_tiles", 0).start().refused(axe(SHARED)), "no_tile_left");
    assert_eq!(scene.set("fields_tiles", 0).start().refused(plow(NINE)), "no_tile_left");
}

#[test]
fn cut_17_a_pasture_under_a_plow_is_still_on_the_board() {
    let game = ready(&[(NINE, Pasture)]).set("pasture_tiles", 0).start().after([plow(NINE)]);
    assert_eq!(game.refused(axe(SHARED)), "no_tile_left");
}

#[test]
fn cut_case_c05_the_last_pasture_tile_comes_back_when_the_plow_finishes() {
    let scene = ready(&[(NINE, Pasture), (SOUTH[0], Pasture), (SOUTH[1], Pasture)]);
    let mut game = scene.set_for(B, "axe", OTHER).start();
    assert_eq!(game.refused(axe(SHARED)), "no_tile_left");
    game.play(plow(NINE));
    assert_eq!(game.refused(axe(SHARED)), "no_tile_left");
    round_to_a(&mut game);
    assert!(game.after_roll(12).allows(axe(SHARED)));
}

#[test]
fn cut_case_c06_three_fields_and_a_plow_use_up_the_fields() {
    let scene = ready(&[
        (NINE, Pasture),
        (OTHER, Pasture),
        (SOUTH[0], Fields),
        (SOUTH[1], Fields),
        (SOUTH[2], Fields),
    ]);
    assert_eq!(scene.set_for(B, "plow", OTHER).start().refused(plow(NINE)), "no_tile_left");
}

#[test]
fn cut_18_a_tool_and_the_robber_share_a_hex() {
    assert!(ready(&[]).robber(SHARED).start().allows(axe(SHARED)));
    let game = ready(&[]).hand(B, "1 wool").holding(A, [Knight]).start();
    assert_eq!(game.after([axe(SHARED), PlayKnight, robber_to(-1, 0)]).legal_actions(), [rob(B)]);
}

#[test]
fn cut_19_a_placed_tool_stays_through_the_round() {
    let mut game = ready(&[]).start().after([axe(SHARED)]);
    assert_eq!(game.legal_actions(), [EndTurn]);
    round_to_a(&mut game);
    assert_eq!((game.places(A, Piece::Axe), terrain(&game, SHARED)), (vec![SHARED.into()], Forest));
}

#[test]
fn cut_20_a_worked_hex_produces_nothing_and_causes_no_shortage() {
    let game = clearing().hand(C, "18 lumber").turn(C).start();
    game.after_roll(4).assert_hands(["", "1 lumber", "18 lumber"]);
    assert_eq!(game.production(n(-1, 0)), cards("5 lumber"));
}

#[test]
fn cut_case_c01_a_round_of_fours() {
    let mut game = cutters_board(&[]).hand(A, TOOL).start().after([axe(SHARED)]);
    assert_eq!(stock(&game), [3, 4]);
    for hand in ["1 lumber", "2 lumber", "3 lumber"] {
        assert_eq!(terrain(&game, SHARED), Forest);
        game.play_all([EndTurn, Roll, dice(4)]);
        game.assert_hands(["", hand]);
    }
    game.after([EndTurn, Roll, dice(4)]).assert_hands(["1 wool", "4 lumber, 2 wool"]);
}

#[test]
fn cut_21_a_worked_hex_keeps_its_terrain_and_may_be_built_on() {
    let game = ready(&[]).roads(A, [w(1, -2)]).hand(A, SETTLEMENT).start().after([axe(NINE)]);
    assert!(terrain(&game, NINE) == Forest && game.allows(settlement(n(0, -1))));
}

#[test]
fn cut_22_tools_finish_after_their_owners_next_roll() {
    let scene = cutters_board(&[(NINE, Pasture)])
        .set_for(A, "axe", SHARED)
        .set_for(A, "plow", NINE)
        .set_for(B, "axe", OTHER);
    let game = scene.before_roll().start().after_roll(12);
    assert_eq!([SHARED, NINE, OTHER].map(|at| terrain(&game, at)), [Pasture, Fields, Forest]);
}

#[test]
fn cut_23_finishing_is_free_ignores_the_robber_and_begins_with_the_axe() {
    let scene = cutters_board(&[(TWO, Pasture)])
        .set_for(A, "axe", SHARED)
        .set_for(A, "plow", TWO)
        .robber(SHARED);
    assert_eq!(
        told(&scene.before_roll().start().roll(12)[1..]),
        json!([{"type": "removed", "seat": 0, "piece": "axe", "place": [-1, 0]}, {"type": "tile_changed", "hex": [-1, 0], "terrain": "pasture", "number": 4}, {"type": "removed", "seat": 0, "piece": "plow", "place": [-1, -1]}, {"type": "tile_changed", "hex": [-1, -1], "terrain": "fields", "number": 2}, {"type": "counter_changed", "counter": "pasture_tiles", "value": 3}])
    );
}

#[test]
fn cut_24_on_a_seven_tools_finish_after_the_theft() {
    let mut game = clearing().hand(B, "8 ore").start().after_roll(7);
    for step in [discard("4 ore"), robber_to(2, -1), rob(B), draw(Card::Ore)] {
        assert_eq!(terrain(&game, SHARED), Forest);
        game.play(step);
    }
    assert_eq!(terrain(&game, SHARED), Pasture);
}

#[test]
fn cut_case_c04_a_hex_cleared_under_the_robber_pays_nothing() {
    let game = clearing().hand(B, "1 ore").start().after([
        Roll,
        dice(7),
        robber_to(-1, 0),
        rob(B),
        draw(Card::Ore),
    ]);
    assert_eq!(terrain(&game, SHARED), Pasture);
    game.after([EndTurn, Roll, dice(4)]).assert_hands(["1 ore", "1 lumber"]);
}

#[test]
fn cut_25_the_hex_keeps_its_number_and_pays_from_the_next_roll() {
    let game = cutters_board(&[(SHARED, Pasture)])
        .set_for(A, "plow", SHARED)
        .before_roll()
        .start()
        .after_roll(4);
    game.assert_hands(["", "1 lumber"]);
    game.after([EndTurn, Roll, dice(4)]).assert_hands(["1 grain", "2 lumber, 2 grain"]);
}

#[test]
fn cut_26_a_plowed_pasture_goes_back_to_the_stock() {
    let game = cutters_board(&[(SHARED, Pasture)]).set_for(A, "plow", SHARED).before_roll().start();
    assert_eq!([stock(&game), stock(&game.after_roll(12))], [[3, 3], [4, 3]]);
}

#[test]
fn cut_27_a_returned_tool_may_be_placed_again_at_once() {
    assert!(clearing().hand(A, TOOL).start().after_roll(12).allows(axe(NINE)));
}

#[test]
fn cut_28_forest_to_fields_takes_two_turns_and_two_payments() {
    let mut game = ready(&[]).start();
    for tool in [axe(SHARED), plow(SHARED)] {
        game.play(tool);
        round_to_a(&mut game);
        game.roll(12);
    }
    assert_eq!((terrain(&game, SHARED), game.bank()), (Fields, each(19)));
}

#[test]
fn cut_case_c02_plowing_at_once_while_the_axe_moves_on() {
    let mut game = clearing()
        .hand(A, "2 lumber, 2 ore")
        .start()
        .after_roll(12)
        .after([plow(SHARED), axe(NINE)]);
    assert_eq!(stock(&game), [2, 3]);
    round_to_a(&mut game);
    game.roll(4);
    assert_eq!(
        ([SHARED, NINE].map(|at| terrain(&game, at)), stock(&game)),
        ([Fields, Pasture], [3, 3])
    );
    assert_eq!(game.bank()[Wool], 19);
}

#[test]
fn cut_29_four_pastures_and_four_fields_are_the_end_of_it() {
    let fields = SOUTH[..4].iter().map(|&at| (at, Fields));
    let changes: Vec<_> =
        fields.chain([SOUTH[4], SOUTH[5], OTHER, NINE].map(|at| (at, Pasture))).collect();
    let game = ready(&changes).start();
    assert_eq!((hexes_of(&game, Forest).len(), game.legal_actions()), (4, vec![EndTurn]));
}

#[test]
fn cut_30_tools_give_no_points_and_do_not_delay_a_win() {
    assert_eq!(clearing().start().after_roll(12).victory_points(A), 1);
    let game = ready(&[])
        .option("victory_point_target", 3)
        .holding(A, [VictoryPoint])
        .hand(A, CITY)
        .start();
    assert_eq!(game.after([axe(SHARED), city(n(-1, 0))]).winner(), Some(A));
}

#[test]
fn cut_31_tools_and_the_stock_are_public() {
    let seen = View::from_json(&clearing().start().view(None).to_json()).unwrap().sample(0);
    assert_eq!((seen.places(A, Piece::Axe), stock(&seen)), (vec![SHARED.into()], [3, 4]));
}

#[test]
fn cut_45_a_tool_ends_trading_as_building_does() {
    let game = ready(&[])
        .hand(A, "4 wool")
        .option("trade_before_build", true)
        .start()
        .after([axe(SHARED)]);
    assert_eq!(game.refused(maritime("4 wool", "1 ore")), "trading_ended");
}

#[test]
fn cut_45_a_seven_that_is_rolled_again_finishes_nothing() {
    let game = clearing().option("reroll_sevens_rounds", 1).start().after_roll(7);
    assert_eq!(
        [terrain(&game, SHARED), terrain(&game.after([dice(12)]), SHARED)],
        [Forest, Pasture]
    );
}
