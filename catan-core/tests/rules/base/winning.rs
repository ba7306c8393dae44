use super::longest_road::{CUT, race};
use crate::scene::*;

/// White has 8 points, and red's cut will hand it Longest Road.
fn white_about_to_gain() -> Scene {
    race([7, 5, 4], Some(BLUE)).cities(WHITE, (-3..=0).map(|q| n(q, 3)))
}

#[test]
fn base_100_buildings_awards_and_cards_are_worth_their_points() {
    let scene = scene().turn(RED);
    for (scene, points) in [
        (scene.clone().settlements(BLUE, [n(0, 0)]), 1),
        (scene.clone().cities(BLUE, [n(0, 0)]), 2),
        (scene.clone().roads(BLUE, line(hex(-2, 0), 5)), 2),
        (scene.clone().knights_played(BLUE, 3), 2),
        (scene.holding(BLUE, [VictoryPoint]), 1),
    ] {
        assert_eq!(scene.start().victory_points(BLUE), points);
    }
}

#[test]
fn base_101_the_tenth_point_ends_the_game() {
    let builder =
        |points| scene().worth(BLUE, points).roads(BLUE, [ne(0, 0)]).hand(BLUE, SETTLEMENT).start();
    assert!(!builder(8).after([settlement(n(0, 0))]).is_over());
    let mut game = builder(9);
    assert_eq!(told(&game.play(settlement(n(0, 0))))[3], json!({"type": "game_over", "winner": 0}));
    assert_eq!((game.winner(), game.to_move(), game.legal_actions()), (Some(BLUE), None, vec![]));
    assert_eq!(game.refused(EndTurn), "game_over");
}

#[test]
fn base_102_a_win_drops_the_second_free_road() {
    let scene = scene()
        .worth(BLUE, 7)
        .holding(BLUE, [VictoryPoint, RoadBuilding])
        .roads(BLUE, line(hex(-2, 0), 4));
    let game = scene.start().after([PlayRoadBuilding, road(nw(0, 0))]);
    assert_eq!((game.winner(), game.decision()), (Some(BLUE), None));
}

#[test]
fn base_case_w10_a_bought_victory_point_wins_after_a_knight() {
    let mut game =
        scene().worth(BLUE, 9).holding(BLUE, [Knight]).hand(BLUE, DEVELOPMENT_CARD).start();
    game.play_all([PlayKnight, robber_to(1, 0)]);
    game.buy(VictoryPoint);
    assert_eq!(game.winner(), Some(BLUE));
}

#[test]
fn base_case_w11_a_third_knight_wins_before_the_robber_and_the_roll() {
    let scene = scene().worth(BLUE, 8).knights_played(BLUE, 2).holding(BLUE, [Knight]);
    let game = scene.before_roll().start().after([PlayKnight]);
    assert_eq!((game.winner(), game.robber(), game.dice()), (Some(BLUE), Some(hex(0, 0)), None));
}

#[test]
fn base_103_points_gained_off_turn_must_last_until_ones_own() {
    let scene = white_about_to_gain().hand(BLUE, "2 brick, 2 lumber");
    let mut game = scene.start().after([CUT, EndTurn, Roll, dice(2), road(ne(1, 0))]);
    assert_eq!((game.victory_points(WHITE), game.is_over()), (10, false));
    game.play_all([road(nw(2, 0)), EndTurn]);
    assert_eq!((game.victory_points(WHITE), game.is_over()), (8, false));
}

#[test]
fn base_case_w12_the_win_comes_as_the_turn_begins() {
    let mut game = white_about_to_gain().start().after([CUT, EndTurn, Roll, dice(2)]);
    assert_eq!(kinds(&game.play(EndTurn)), [Told::TurnStarted, Told::GameOver]);
    assert_eq!(game.winner(), Some(WHITE));
}

#[test]
fn whoever_is_on_turn_first_wins_even_with_fewer_points() {
    let game =
        scene().turn(RED).worth(WHITE, 12).worth(BLUE, 9).holding(BLUE, [VictoryPoint]).start();
    assert_eq!((game.winner(), game.after([EndTurn]).winner()), (None, Some(BLUE)));
}

#[test]
fn base_104_a_played_game_ends_with_one_winner() {
    let (mut game, mut random) = (scene().seeded(1).new_game(), fastrand::Rng::with_seed(1));
    while let Some(action) = random.choice(game.legal_actions()) {
        game.apply(action).unwrap();
    }
    assert!(matches!(game.outcome(), Some(Outcome::Won { winner, .. }) if winner == game.turn()));
}

/// One hex, with all its corners and edges taken, and nothing in the deck that scores.
fn full_island() -> Scene {
    let scene =
        scene().players(3).board(map(&[(0, 0, "hills 5")])).set("deck", json!({"monopoly": 1}));
    scene
        .cities(BLUE, [n(0, 0)])
        .cities(WHITE, [n(0, 1)])
        .roads(BLUE, hex(0, 0).edges())
        .turn(ORANGE)
        .cities(ORANGE, [n(-1, 1)])
}

#[test]
fn base_104_a_game_that_nobody_can_win_ends_in_a_stalemate() {
    let game = full_island().start().after([EndTurn]);
    assert_eq!(
        (game.outcome().map(|outcome| outcome.kind()), game.winner()),
        (Some(OutcomeKind::Stalemate), None)
    );
}

#[test]
fn base_104_there_is_no_stalemate_while_points_can_change() {
    let no_city = || full_island().set_for(ORANGE, "cities", ());
    for scene in [
        full_island().set("deck", json!({"knight": 1})),
        full_island().set("deck", json!({"victory_point": 1})),
        full_island().holding(WHITE, [Knight]),
        full_island().set_for(BLUE, "roads", &hex(0, 0).edges()[1..]),
        no_city(),
        no_city().settlements(ORANGE, [n(-1, 1)]),
    ] {
        assert!(!scene.start().after([EndTurn]).is_over(), "{scene:?}");
    }
    let scene = full_island().option("victory_point_target", 5).holding(WHITE, [VictoryPoint; 3]);
    assert_eq!(scene.start().after([EndTurn, Roll, dice(2), EndTurn]).winner(), Some(WHITE));
}

#[test]
fn base_104_a_game_on_a_map_or_with_a_module_is_given_up_after_ten_thousand_turns() {
    let barren = scene().board(map(&[(0, 0, "desert, desert, hills 5")]));
    let outcome = |scene: &Scene, turn: u32| {
        let game = scene.clone().set("turn_number", turn).start().after([EndTurn]);
        game.outcome().map(|outcome| outcome.kind())
    };
    for scene in [barren, scene().module(Module::Harbormaster)] {
        assert_eq!(outcome(&scene, 9_999), None);
        assert_eq!(outcome(&scene, 10_000), Some(OutcomeKind::Stalemate));
    }
    assert_eq!(outcome(&scene(), 10_000), None);
}
