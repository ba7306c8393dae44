//! Points, the win, and the order of the decisions.

use super::{barbarians::before_attack, scenes::*};

#[test]
fn ck_111_metropolises_cards_and_the_merchant_score_but_knights_and_walls_do_not() {
    let mut scene = two_road_networks().turn(BLUE);
    type Step = fn(Scene) -> Scene;
    let steps: [(Step, i32); 7] = [
        (|scene| scene.active(RED, B, 3).levels(RED, [4; 3]).progress(RED, FOUR), 3),
        (|scene| scene.walled(RED, [C]), 5),
        (|scene| scene.metropolis(RED, Trade, E), 9),
        (|scene| scene.defenders(RED, 2), 11),
        (|scene| scene.set_for(RED, "laid_cards", json!({"printer": 1, "constitution": 1})), 13),
        (|scene| scene.set_for(RED, "merchant", hex(0, 0)), 14),
        (|scene| scene.settlements(RED, [G]).pieces(RED, "reduced_cities", [G]), 15),
    ];
    for (step, points) in steps {
        scene = step(scene);
        assert_eq!(scene.start().public_victory_points(RED), points);
    }
}

#[test]
fn ck_112_thirteen_points_win() {
    let scene = |points| with(Merchant).settlements(RED, [E]).defenders(RED, points);
    let winner = |points| scene(points).start().after([progress(Merchant), on(0, 0)]).winner();
    assert_eq!([winner(10), winner(11)], [None, Some(RED)]);
}

#[test]
fn ck_112_a_drawn_point_ends_the_game_before_the_other_draws() {
    let scene = knights_scene()
        .cities(RED, [C])
        .defenders(RED, 10)
        .levels(RED, [1; 3])
        .levels(BLUE, [1; 3]);
    let game =
        scene.before_roll().start().after(throw(2, 2, EventFace::Science)).after([draw(Printer)]);
    assert_eq!((game.winner(), game.hand(RED)), (Some(RED), Cards::NONE));
}

#[test]
fn ck_case_37_the_defender_wins_before_production() {
    let game = before_attack([0; 4], [1, 0, 0, 0])
        .cities(RED, [C])
        .defenders(RED, 10)
        .start()
        .after(sail(4));
    assert_eq!((game.winner(), game.hand(RED)), (Some(RED), Cards::NONE));
}

/// Blue has 12 points with the merchant, and draws the Printer on red's roll.
fn thirteen_off_turn() -> Game {
    let scene = with(Merchant).settlements(RED, [E]).settlements(BLUE, [Y]).defenders(BLUE, 10);
    let scene = scene.set_for(BLUE, "merchant", hex(0, 0)).levels(BLUE, [1; 3]).before_roll();
    scene.start().after(throw(1, 1, EventFace::Science)).after([draw(Printer)])
}

#[test]
fn ck_113_a_win_waits_for_the_players_own_turn() {
    let game = thirteen_off_turn();
    assert_eq!((game.victory_points(BLUE), game.winner()), (13, None));
    assert_eq!(game.after([EndTurn]).winner(), Some(BLUE));
}

#[test]
fn ck_case_36_the_merchant_is_taken_in_time() {
    let game = thirteen_off_turn().after([progress(Merchant), on(0, 0), EndTurn]);
    assert_eq!((game.victory_points(BLUE), game.asks()), (12, Asked::Roll));
}

/// Gives the first answer to each question of a roll, and says who was asked what.
fn questions(scene: Scene, sum: u8) -> Vec<(Seat, Asked)> {
    let (mut game, mut asked) = (scene.start().after(sail(sum)), Vec::new());
    while game.asks() != Asked::Main {
        let action = *game.legal_actions().last().unwrap();
        match game.to_move() {
            Some(seat) => {
                asked.push((seat, game.asks()));
                game.answer(seat, game.asks(), action)
            }
            None => game.play(action),
        };
    }
    asked.dedup();
    asked
}

#[test]
fn ck_114_the_decisions_of_a_lost_attack_on_a_seven() {
    use Asked::*;
    let scene = before_attack([1, 1, 1, 1], [0, 1, 0, 1]).option("choose_defenders", true);
    let asked = questions(scene.hand(WHITE, "8 ore").levels(BLUE, [3, 0, 0]), 7);
    let wanted = [
        (BLUE, SendKnight),
        (ORANGE, SendKnight),
        (RED, LoseCity),
        (WHITE, LoseCity),
        (WHITE, Discard),
        (RED, MoveRobber),
    ];
    assert_eq!(asked[..6], wanted);
}

#[test]
fn ck_114_the_decisions_of_a_tied_defense() {
    use Asked::*;
    let scene = before_attack([0; 4], [0, 1, 0, 1])
        .progress(BLUE, FOUR)
        .levels(WHITE, [3; 3])
        .levels(RED, [3; 3]);
    let wanted = [
        (BLUE, ChooseDeck),
        (BLUE, DiscardProgressCard),
        (ORANGE, ChooseDeck),
        (RED, Aqueduct),
        (WHITE, Aqueduct),
    ];
    assert_eq!(questions(scene, 2), wanted);
}
