//! Friendly Robber.

use crate::scene::*;

fn friendly() -> Scene {
    scene().module(Module::FriendlyRobber).before_roll()
}

/// A row of three hexes, the robber on the first, and an islet with red's settlement. White has 2
/// points and touches the whole row; orange has 4 and touches the first hex. Both hold a card.
fn crowded(row: &str) -> Scene {
    let scene = friendly().board(map(&[(0, 0, row), (2, 4, "hills 5")])).robber(hex(0, 0));
    let scene = scene.settlements(WHITE, [n(0, 1), n(2, 0)]).settlements(RED, [n(4, 2)]);
    scene.cities(ORANGE, [n(0, 0), n(-1, 1)]).hand(WHITE, "1 ore").hand(ORANGE, "1 wool")
}

fn choices(scene: Scene) -> Vec<Action> {
    scene.start().after_roll(7).legal_actions()
}

#[test]
fn rob_01_two_points_are_protected_and_three_are_not() {
    let on_the_hills = |seat, more| {
        friendly().settlements(seat, [n(0, -1)]).worth(seat, more).start().after_roll(7)
    };
    for seat in [RED, BLUE] {
        assert_eq!(on_the_hills(seat, 1).refused(robber_to(0, -1)), "protected_seat");
        assert!(on_the_hills(seat, 2).allows(robber_to(0, -1)));
    }
}

#[test]
fn rob_01_protection_is_judged_at_each_move() {
    let scene =
        friendly().settlements(BLUE, [n(0, -1)]).holding(BLUE, [Knight]).knights_played(BLUE, 2);
    assert!(!scene.start().after_roll(7).allows(robber_to(0, -1)));
    assert!(scene.start().after([PlayKnight]).allows(robber_to(0, -1)));
}

#[test]
fn rob_02_only_the_hexes_of_a_protected_players_buildings_are_closed() {
    let game = friendly().cities(RED, [n(0, -1)]).roads(RED, [w(1, 1)]).start().after_roll(7);
    let closed = [hex(0, 0), hex(0, -1), hex(0, -2), hex(1, -2)];
    game.assert_listed(
        ActionKind::MoveRobber,
        game.hexes().filter(|at| !closed.contains(at)).map(|hex| MoveRobber { hex }),
    );
}

#[test]
fn the_robber_is_friendly_after_a_seven_and_after_a_knight() {
    let scene = scene().beginners_pieces().holding(BLUE, [Knight]).before_roll();
    for start in [vec![PlayKnight], vec![Roll, dice(7)]] {
        assert!(scene.start().after(start.clone()).allows(robber_to(0, -1)));
        assert!(
            !scene
                .clone()
                .module(Module::FriendlyRobber)
                .start()
                .after(start)
                .allows(robber_to(0, -1))
        );
    }
}

#[test]
fn rob_case_1_one_protected_player_closes_a_shared_hex() {
    let scene = friendly()
        .worth(BLUE, 4)
        .settlements(WHITE, [n(0, -1)])
        .worth(WHITE, 2)
        .cities(ORANGE, [n(0, 0)]);
    let game = scene.start().after_roll(7);
    assert_says(game.check(BLUE, robber_to(0, -1)).unwrap_err(), "spares seat 2");
    assert!(game.allows(robber_to(0, -2)));
}

#[test]
fn rob_03_an_open_hex_must_be_taken_even_if_it_is_empty() {
    let game =
        crowded("desert, hills 5, forest 6").set_for(RED, "settlements", ()).start().after_roll(7);
    assert_eq!(game.legal_actions(), [robber_to(4, 2)]);
    assert_eq!(game.refused(robber_to(0, 0)), "robber_must_move");
}

#[test]
fn rob_case_4_the_only_open_hex_is_the_movers_own() {
    let scene = crowded("desert, hills 5, forest 6").set_for(RED, "settlements", ());
    assert_eq!(
        choices(scene.cities(BLUE, [n(4, 2)]).settlements(BLUE, [s(4, 2)])),
        [robber_to(4, 2)]
    );
}

#[test]
fn rob_04_with_no_open_hex_the_robber_goes_to_a_desert() {
    assert_eq!(choices(crowded("hills 5, desert, forest 6")), [robber_to(1, 0)]);
    assert_eq!(choices(crowded("hills 5, desert, desert")), [robber_to(1, 0), robber_to(2, 0)]);
}

#[test]
fn rob_case_3_the_robber_stays_on_the_desert_and_robs_the_unprotected() {
    let game = crowded("desert, hills 5, forest 6").start().after([Roll, dice(7), robber_to(0, 0)]);
    assert_eq!(game.legal_actions(), [rob(ORANGE)]);
}

#[test]
fn rob_05_without_a_desert_the_robber_leaves_the_board_for_a_time() {
    let scene = crowded("fields 4, hills 5, forest 6");
    let mut game = scene.holding(RED, [Knight]).knights_played(RED, 2).start();
    assert_eq!(told(&game.roll(7)[1..]), json!([{"type": "robber_moved", "seat": 0}]));
    assert_eq!((game.robber(), game.asks()), (None, Asked::Main));
    game.play(EndTurn);
    assert_eq!(kinds(&game.roll(7)), [Told::Rolled]);
    game.pass_to(RED);
    assert_eq!(game.after([PlayKnight]).legal_actions(), [robber_to(4, 2)]);
}

#[test]
fn rob_06_a_protected_player_on_the_desert_is_not_robbed() {
    let scene = crowded("desert, hills 5, forest 6");
    let moves = [Roll, dice(7), robber_to(0, 0)];
    assert_eq!(scene.start().after(moves).refused(rob(WHITE)), "not_a_victim");
    assert_eq!(scene.set_for(ORANGE, "hand", ()).start().after(moves).asks(), Asked::Main);
}

#[test]
fn rob_07_protected_players_discard() {
    assert_eq!(
        friendly().worth(RED, 2).hand(RED, "8 ore").start().after_roll(7).waiting_on(),
        seats([RED])
    );
}

#[test]
fn rob_case_2_a_hidden_point_does_not_end_protection() {
    let scene = friendly().settlements(ORANGE, [n(0, -1), n(2, 0)]).holding(ORANGE, [VictoryPoint]);
    let game = scene.hand(ORANGE, "9 ore").start().after([Roll, dice(7), discard("4 ore")]);
    assert_eq!(game.refused(robber_to(0, -1)), "protected_seat");
}

#[test]
fn rob_08_monopoly_reaches_protected_players() {
    friendly()
        .worth(RED, 2)
        .hand(RED, "3 ore")
        .holding(BLUE, [Monopoly])
        .start()
        .after([monopoly(Ore)])
        .assert_hands(["3 ore"]);
}

#[test]
fn rob_09_the_target_is_unchanged() {
    assert_eq!(
        [9, 10].map(|points| friendly().worth(BLUE, points).start().is_over()),
        [false, true]
    );
}

#[test]
fn the_desert_may_be_always_open() {
    let scene = friendly().robber(hex(2, 0)).settlements(RED, [n(0, 0)]).hand(RED, "1 ore");
    assert_eq!(scene.start().after_roll(7).refused(robber_to(0, 0)), "protected_seat");
    let game = scene.option("friendly_desert_always_open", true).start().after_roll(7);
    assert_eq!(game.refused(robber_to(0, -1)), "protected_seat");
    assert_eq!(game.after([robber_to(0, 0)]).asks(), Asked::Main);
}

#[test]
fn the_mover_may_be_left_unprotected() {
    let game = friendly()
        .beginners_pieces()
        .option("friendly_to_opponents_only", true)
        .start()
        .after_roll(7);
    assert!(game.allows(robber_to(-2, 2)) && !game.allows(robber_to(0, -1)));
}
