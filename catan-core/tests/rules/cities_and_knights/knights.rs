//! Knights.

use super::scenes::*;

#[track_caller]
fn assert_reaches<const N: usize>(scene: Scene, from: Corner, corners: [Corner; N]) {
    scene.start().after([lift(from)]).assert_choices(corners.map(at));
}

/// White has a road of five, far from the others.
pub fn with_rival_road(scene: Scene) -> Scene {
    scene.roads(WHITE, line(hex(-2, 2), 5))
}

#[test]
fn ck_39_a_new_knight_is_basic_idle_and_on_a_free_corner_of_a_road() {
    let mut game = two_road_networks().idle(BLUE, D, 1).idle(RED, F, 2).hand(RED, KNIGHT).start();
    game.assert_listed(ActionKind::BuildKnight, [B, C, E, G].map(recruit));
    assert_eq!(
        [A, D, F, X, n(9, 9)].map(|corner| game.refused(recruit(corner))),
        ["occupied", "occupied", "occupied", "not_connected", "off_board"]
    );
    assert_eq!(
        told(&game.play(recruit(B))[1..]),
        json!([
            {"type": "built", "seat": 3, "piece": "knight", "place": B},
            {"type": "level_changed", "seat": 3, "piece": "knight", "place": B, "level": 1},
        ])
    );
    assert_eq!((game.knight_on(B), game.victory_points(RED)), (Some((RED, 1, false)), 1));
}

#[test]
fn ck_39_a_settlement_keeps_no_distance_from_a_knight() {
    let game = two_road_networks().idle(BLUE, D, 1).idle(RED, B, 1).hand(RED, SETTLEMENT).start();
    assert!(game.allows(settlement(C)));
}

#[test]
fn ck_case_11_a_third_knight_waits_for_a_promotion() {
    let game =
        two_road_networks().idle(RED, B, 1).idle(RED, C, 1).hand(RED, "2 wool, 2 ore").start();
    assert_eq!(game.refused(recruit(E)), "no_knight_left");
    assert!(game.after([promote(B)]).allows(recruit(E)));
}

#[test]
fn ck_40_only_an_own_idle_knight_is_activated() {
    let scene =
        knights_scene().idle(RED, B, 2).active(RED, C, 1).idle(BLUE, D, 1).settlements(RED, [A]);
    let mut game = scene.hand(RED, "1 grain").start();
    game.assert_listed(ActionKind::ActivateKnight, [activate(B)]);
    assert_eq!(
        [C, D, A].map(|corner| game.refused(activate(corner))),
        ["knight_is_active", "no_such_piece", "no_such_piece"]
    );
    assert_eq!(
        told(&game.play(activate(B))[1..]),
        json!([{"type": "level_changed", "seat": 3, "piece": "knight", "place": B, "level": 6}])
    );
}

#[test]
fn ck_41_a_promotion_needs_the_next_piece_and_keeps_the_state() {
    let scene = two_road_networks().levels(RED, [0, 0, 3]).active(RED, B, 1).active(RED, D, 2);
    let game = scene.idle(RED, E, 2).idle(RED, F, 3).hand(RED, "3 wool, 3 ore").start();
    game.assert_listed(ActionKind::PromoteKnight, [D, E].map(promote));
    assert_eq!([B, F].map(|at| game.refused(promote(at))), ["no_knight_left", "top_level"]);
    let game = game.after([promote(D), promote(B)]);
    assert_eq!([B, D].map(|at| game.knight_on(at)), [Some((RED, 2, true)), Some((RED, 3, true))]);
    assert_eq!(game.refused(promote(E)), "no_knight_left");
    assert!(game.allows(lift(B)));
}

#[test]
fn ck_42_one_promotion_a_turn_wherever_the_knight_goes() {
    let scene =
        two_road_networks().levels(RED, [0, 0, 3]).active(RED, B, 1).hand(RED, "4 wool, 4 ore");
    let game = scene.start().after([promote(B), march(B, E), recruit(B)]);
    assert_eq!(game.refused(promote(E)), "already_promoted");
    assert!(game.allows(promote(B)));
    assert!(next_round(&game).allows(promote(E)));
}

#[test]
fn ck_case_10_built_promoted_and_activated_in_one_turn() {
    let scene = two_road_networks().levels(RED, [0, 0, 3]).progress(RED, [Smith]);
    let game = scene.hand(RED, "3 wool, 3 ore, 1 grain").start();
    let game = game.after([recruit(C), activate(C), promote(C)]);
    game.assert_hands(["", "", "", KNIGHT]);
    assert_eq!(
        [lift(C), promote(C), progress(Smith)].map(|action| game.refused(action)),
        ["knight_not_ready", "already_promoted", "no_effect"]
    );
}

#[test]
fn ck_43_a_knight_acts_if_it_was_active_as_the_turn_began() {
    let scene = two_road_networks().idle(RED, E, 1).active(BLUE, X, 1).robber_active();
    let game = scene.hand(RED, "1 grain").start();
    for game in [game.clone(), game.after([activate(E)])] {
        assert_eq!([lift(E), chase(E)].map(|action| game.refused(action)), ["knight_not_ready"; 2]);
    }
    assert_eq!(game.refused(lift(X)), "no_such_piece");
    assert_eq!(game.refused_as(BLUE, lift(X)), "not_your_move");
    let game = next_round(&game.after([activate(E)]));
    assert!(game.allows(lift(E)) && game.allows(chase(E)));
}

#[test]
fn ck_44_each_knight_acts_once_for_free() {
    let game = two_road_networks().active(RED, B, 1).active(RED, C, 2).start();
    let game = game.after([march(B, G), march(C, B)]);
    assert_eq!([G, B].map(|at| game.knight_on(at)), [Some((RED, 1, false)), Some((RED, 2, false))]);
    assert_eq!(game.legal_actions(), [EndTurn]);
}

#[test]
fn ck_case_16_a_knight_activated_again_defends_but_does_not_act() {
    let game = two_road_networks().active(RED, E, 1).robber_active().hand(RED, "1 grain").start();
    let game = game.after([chase(E), robber_to(0, -1), activate(E)]);
    assert_eq!(
        (game.count(RED, Counter::ActiveStrength), game.legal_actions()),
        (1, vec![EndTurn])
    );
}

#[test]
fn ck_45_no_action_merely_rests_or_removes_a_knight() {
    let game = knights_scene().active(RED, C, 1).idle(RED, B, 1).robber_active().start();
    assert_eq!(game.legal_actions(), [EndTurn]);
    assert_eq!(game.refused(RetireKnight { corner: C }), "not_now");
    assert_eq!(game.refused(lift(C)), "nowhere_to_go");
    assert_eq!(two_road_networks().active(RED, C, 1).start().refused(march(C, C)), "not_a_choice");
}

#[test]
fn ck_46_the_way_passes_own_pieces_and_ends_at_foreign_ones() {
    let scene = two_road_networks().active(RED, B, 1);
    assert_reaches(scene.clone().idle(RED, C, 1).settlements(RED, [E]), B, [D, F, G]);
    assert_reaches(scene.clone().settlements(WHITE, [E]), B, [C, D]);
    assert_reaches(scene.clone().idle(WHITE, F, 1), B, [C, D, E]);
    let game = scene.hand(RED, ROAD).start();
    assert_eq!(game.refused(march(B, Z)), "not_a_choice");
    game.after([road(between(F, Z)), march(B, Z)]).assert_resolved();
}

#[test]
fn ck_47_a_move_is_two_steps_or_one() {
    let start = two_road_networks().active(RED, B, 2).start();
    assert_eq!(start.legal_actions(), [EndTurn, lift(B)]);
    let mut game = start.after([lift(B)]);
    assert_eq!(
        told(&game.answer(RED, Asked::MoveKnight, at(F))),
        json!([
            {"type": "moved", "seat": 3, "piece": "knight", "place": B, "to": F},
            {"type": "level_changed", "seat": 3, "piece": "knight", "place": F, "level": 2},
        ])
    );
    assert_eq!([B, F].map(|corner| game.knight_on(corner)), [None, Some((RED, 2, false))]);
    assert_eq!(start.after([march(B, F)]).position(), game.position());
}

#[test]
fn ck_case_13_an_equal_knight_bars_the_way() {
    assert_reaches(two_road_networks().active(RED, B, 1).idle(BLUE, D, 1), B, [C]);
}

#[test]
fn ck_48_only_a_weaker_foreign_knight_is_displaced() {
    for (own, other) in (1..=3).flat_map(|own| (1..=3).map(move |other| (own, other))) {
        let game =
            two_road_networks().active(RED, B, own).active(BLUE, D, other).start().after([lift(B)]);
        assert_eq!((game.allows(at(D)), game.allows(at(E))), (own > other, false));
    }
    assert_reaches(two_road_networks().active(RED, B, 3).idle(RED, C, 1).idle(BLUE, D, 2), B, [D]);
}

#[test]
fn ck_case_14_a_promoted_knight_displaces() {
    let scene = two_road_networks().active(RED, B, 1).active(BLUE, D, 1).hand(RED, KNIGHT);
    let mut game = scene.start().after([promote(B), march(B, D)]);
    assert_eq!(game.legal_actions(), [at(X)]);
    game.answer(BLUE, Asked::Retreat, at(X));
    assert_eq!([D, X].map(|at| game.knight_on(at)), [Some((RED, 2, false)), Some((BLUE, 1, true))]);
    assert_eq!((game.road_length(RED), game.longest_road_holder()), (6, Some(RED)));
    game.assert_resolved();
}

#[test]
fn ck_49_the_owner_retreats_along_their_own_roads_and_displaces_nobody() {
    let scene = two_road_networks().roads(BLUE, way([Y, Z, F])).active(RED, F, 3).idle(BLUE, D, 2);
    let mut game = scene.start().after([march(F, D)]);
    game.assert_choices([X, Z, F].map(at));
    game.answer(BLUE, Asked::Retreat, at(F));
    assert_eq!(game.knight_on(F), Some((BLUE, 2, false)));
    scene.idle(WHITE, Z, 1).start().after([march(F, D)]).assert_choices([at(X)]);
}

#[test]
fn ck_50_a_retreat_cannot_be_declined() {
    let game = two_road_networks().active(RED, B, 2).idle(BLUE, D, 1).start().after([march(B, D)]);
    assert_eq!(game.refused(Pass), "decision_pending");
}

#[test]
fn ck_case_15_a_knight_with_no_retreat_goes_to_the_supply() {
    let mut game = two_road_networks().active(RED, B, 2).idle(BLUE, D, 1).idle(BLUE, X, 1).start();
    assert_eq!(
        only(Told::Removed, &game.play(march(B, D))),
        json!([{"type": "removed", "seat": 0, "piece": "knight", "place": D}])
    );
    game.assert_resolved();
    assert_eq!(game.places(BLUE, Piece::Knight), [X.into()]);
}

#[test]
fn ck_51_a_knight_at_the_robber_chases_it_and_steals() {
    let scene = two_road_networks()
        .active(RED, E, 1)
        .active(RED, C, 1)
        .hand(BLUE, "9 coin")
        .robber_active();
    let mut game = scene.start();
    game.assert_listed(ActionKind::ChaseRobber, [chase(E)]);
    let others = [chase(C), ChasePirate { corner: E }, ChaseBarbarian { corner: E }];
    assert_eq!(others.map(|action| game.refused(action)), ["nothing_to_chase"; 3]);
    game.play(chase(E));
    assert_eq!((game.legal_actions().len(), game.allows(robber_to(1, -1))), (18, false));
    game.answer(RED, Asked::ChaseRobber, robber_to(0, 0));
    game.steal(BLUE, Card::Coin);
    game.assert_hands(["8 coin", "", "", "1 coin"]);
    assert_eq!(game.knight_on(E), Some((RED, 1, false)));
    assert!(scene.robber(hex(0, 0)).start().after([chase(E)]).allows(robber_to(1, -1)));
}

#[test]
fn ck_52_no_settlement_goes_where_a_knight_stands() {
    let game = two_road_networks().active(RED, C, 1).idle(BLUE, G, 1).hand(RED, SETTLEMENT).start();
    assert_eq!([C, G].map(|corner| game.refused(settlement(corner))), ["occupied"; 2]);
    assert!(game.after([march(C, B)]).allows(settlement(C)));
}

#[test]
fn ck_53_a_road_goes_up_to_a_foreign_knight_and_no_further() {
    let scene = knights_scene().roads(RED, way([A, B])).hand(RED, ROAD).hand(RED, ROAD);
    let [first, second] = [between(B, C), between(C, D)].map(road);
    assert_eq!(
        scene.clone().idle(BLUE, C, 1).start().after([first]).refused(second),
        "road_blocked"
    );
    assert!(scene.idle(RED, C, 1).start().after([first]).allows(second));
}

#[test]
fn ck_54_a_foreign_knight_cuts_a_road_and_an_own_one_does_not() {
    let length = |seat, corner| two_road_networks().idle(seat, corner, 1).start().road_length(RED);
    assert_eq!([length(RED, D), length(BLUE, D), length(BLUE, F), length(BLUE, G)], [6, 3, 5, 6]);
}

#[test]
fn ck_case_12_a_new_knight_hands_longest_road_on() {
    let scene = with_rival_road(two_road_networks()).turn(BLUE).hand(BLUE, KNIGHT);
    let game = scene.start().after([recruit(D)]);
    assert_eq!((game.road_length(RED), game.longest_road_holder()), (3, Some(WHITE)));
    let game = scene.roads(ORANGE, line(hex(0, -2), 5)).start().after([recruit(D)]);
    assert_eq!(game.longest_road_holder(), None);
}

#[test]
fn ck_55_longest_road_follows_a_knight_that_comes_or_goes() {
    let scene = with_rival_road(two_road_networks()).turn(BLUE);
    let holder = |from, to| {
        scene.clone().active(BLUE, from, 1).start().after([march(from, to)]).longest_road_holder()
    };
    assert_eq!([holder(X, D), holder(D, X)], [Some(WHITE), Some(RED)]);
}

#[test]
fn ck_55_a_displacement_is_judged_once_and_wins_nothing_halfway() {
    let scene = with_rival_road(two_road_networks()).roads(BLUE, way([Y, Z, F])).defenders(RED, 10);
    let scene = scene.active(RED, B, 2).idle(BLUE, D, 1).holder(Award::LongestRoad, WHITE);
    let game = scene.start().after([march(B, D)]);
    assert_eq!((game.road_length(RED), game.longest_road_holder()), (6, Some(WHITE)));
    let tie = game.after([at(F)]);
    assert_eq!(
        (tie.road_length(RED), tie.longest_road_holder(), tie.winner()),
        (5, Some(WHITE), None)
    );
    assert_eq!(game.after([at(X)]).winner(), Some(RED));
}

#[test]
fn ck_56_a_road_that_is_cut_off_still_takes_a_knight() {
    let game = two_road_networks().idle(BLUE, D, 3).hand(RED, KNIGHT).start().after([recruit(G)]);
    assert_eq!(game.places(RED, Piece::Road).len(), 6);
}
