//! Resigning.

use catan_core::History;

use crate::scene::*;

#[test]
fn any_seat_may_resign_once_and_the_last_one_left_wins() {
    let mut game = scene().start();
    assert_eq!(game.listed(ActionKind::Resign), []);
    assert_eq!(told(&game.play_as(RED, Resign)), json!([{"type": "resigned", "seat": 3}]));
    assert_eq!(game.refused_as(RED, Resign), "has_resigned");
    assert_eq!(game.refused_as(RED, EndTurn), "has_resigned");
    assert_eq!(game.refused_as(GREEN, Resign), "no_such_seat");
    game.play_as(WHITE, Resign);
    game.play_as(BLUE, Resign);
    assert_eq!(game.winner(), Some(ORANGE));
    assert_eq!(game.refused_as(ORANGE, Resign), "game_over");
}

#[test]
fn the_engine_rolls_and_ends_the_turn_of_a_seat_that_has_resigned() {
    let mut game = scene().beginners_pieces().start();
    game.play_as(WHITE, Resign);
    game.play(EndTurn);
    assert_eq!((game.turn(), game.asks()), (WHITE, QuestionKind::Dice));
    game.play(dice(8));
    assert_eq!((game.to_move(), game.asks()), (Some(ORANGE), QuestionKind::Roll));
    assert!(game.hand_size(BLUE) > 0, "the roll pays as any other does");
}

#[test]
fn it_discards_for_that_seat_and_puts_its_robber_where_nobody_has_built() {
    let mut game = scene().beginners_pieces().hand(BLUE, "8 ore").before_roll().start();
    game.play_as(BLUE, Resign);
    game.play(dice(7));
    assert_eq!((game.hand_size(BLUE), game.to_move()), (4, Some(WHITE)));
    let corners = game.robber().unwrap().corners();
    assert!(BEGINNERS[1..].iter().flat_map(|it| it.1).all(|corner| !corners.contains(&corner)));
}

#[test]
fn a_seat_that_has_resigned_does_not_win_with_enough_points() {
    let mut game = scene().worth(WHITE, 10).start();
    game.play_as(WHITE, Resign);
    game.play_all([EndTurn, dice(2)]);
    assert_eq!((game.is_over(), game.to_move()), (false, Some(ORANGE)));
}

#[test]
fn resigning_takes_back_an_offer_or_an_acceptance() {
    let scene = scene().hand(BLUE, "1 ore").hand(WHITE, "1 wool");
    let mut game = scene.start().after([offer("1 ore", "1 wool"), AcceptTrade]);
    game.play_as(WHITE, Resign);
    assert_eq!(game.refused_as(BLUE, confirm(WHITE)), "not_accepted");
    game.play_as(BLUE, Resign);
    assert_eq!((game.offers().count(), game.turn()), (0, WHITE));
}

#[test]
fn a_resignation_in_the_set_up_is_recorded_and_can_be_undone() {
    let start = scene().board(Board::Spiral).seeded(1).new_game();
    let mut history = History::new(start.clone());
    history.apply(Resign).unwrap();
    assert_eq!((history.places(BLUE, Piece::Road).len(), history.to_move()), (1, Some(WHITE)));
    assert_eq!(*history.record().replay().unwrap(), *history);
    history.undo();
    assert_eq!(*history, start);
}

#[test]
fn a_seat_that_has_resigned_makes_no_offer_and_the_text_says_so() {
    let mut game = scene().hand(RED, "1 ore").hand(BLUE, "1 wool").start();
    game.play_as(RED, Action::Resign);
    assert_eq!(game.refused_as(RED, offer("1 ore", "1 wool")), "has_resigned");
    assert_says(game.view(BLUE).to_text(), "1 card, has resigned");
}
