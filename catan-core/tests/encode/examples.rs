//! A record's decisions as rows.

use catan_core::{
    Action, ActionKind, Board, Config, Game, History, Position, Seat,
    encode::{Encoding, Examples},
};
use catan_harness::{Player, rulesets};

fn action(json: &str) -> Action {
    Action::from_json(json).unwrap()
}

/// The actions of the rows and the moves left out, after seat 0 has played these with a full hand.
fn rows_of(moves: &[&str]) -> (Vec<Action>, Vec<usize>) {
    let position = r#"{"rolled": true, "seats": [{"hand": {"ore": 9, "wool": 4}}, {}, {}]}"#;
    let config = Config::new(3).board(Board::Beginner).listed_offers(5);
    let game = Game::new(config.position(Position::from_json(position).unwrap())).unwrap();
    let (encoding, mut history) = (Encoding::new(&game), History::new(game));
    for json in moves {
        history.apply_as(Seat::new(0), action(json)).unwrap();
    }
    let Examples { rows, left_out, .. } = Examples::new(&history.record(), None).unwrap();
    (rows.iter().map(|row| encoding.action(&row.view, row.index).unwrap()).collect(), left_out)
}

#[test]
fn several_bank_trades_at_once_get_a_row_each() {
    let trade = |give, get| {
        format!(r#"{{"type": "maritime_trade", "give": {{{give}}}, "get": {{{get}}}}}"#)
    };
    let whole = trade(r#""ore": 8, "wool": 4"#, r#""brick": 1, "grain": 2"#);
    let (wool, ore) =
        (trade(r#""wool": 4"#, r#""brick": 1"#), trade(r#""ore": 4"#, r#""grain": 1"#));
    assert_eq!(rows_of(&[&whole]), (vec![action(&wool), action(&ore), action(&ore)], vec![]));
}

#[test]
fn an_offer_has_a_row_if_it_is_on_the_menu_and_made_to_all() {
    let offer = |rest| format!(r#"{{"type": "offer_trade", "give": {{"ore": 1}}, "get": {rest}}}"#);
    let to_all = offer(r#"{"brick": 1}, "partners": [1, 2]"#);
    let (to_one, greedy) = (offer(r#"{"brick": 1}, "partners": [1]"#), offer(r#"{"brick": 3}"#));
    let cancel = r#"{"type": "cancel_trade"}"#;
    assert_eq!(
        rows_of(&[&to_all, cancel, &to_one, cancel, &greedy]),
        (vec![action(&offer(r#"{"brick": 1}"#)), action(cancel), action(cancel)], vec![2, 4])
    );
}

#[test]
fn only_offers_and_resignations_are_left_out_and_whole_moves_are_split() {
    let mut whole_moves = 0;
    for config in rulesets::slice(4, 1) {
        let (mut history, mut player) = (History::new(Game::new(config).unwrap()), Player::new(1));
        while !history.is_over() && history.step() < 600 {
            let (request, mut game) = (player.choose(&history), Game::clone(&history));
            request.apply(&mut game).unwrap();
            let action = match (request.action, game.legal_actions().first()) {
                (Action::MoveShip { edge, to: None }, Some(&Action::ChooseEdge { edge: to })) => {
                    whole_moves += 1;
                    Action::MoveShip { edge, to: Some(to) }
                }
                (other, _) => other,
            };
            match request.seat {
                Some(seat) => history.apply_as(seat, action).unwrap(),
                None => history.apply(action).unwrap(),
            };
        }
        let examples = Examples::new(&history.record(), None).unwrap();
        for &position in &examples.left_out {
            let kind = history.moves()[position].action.kind();
            let is_offer = matches!(kind, ActionKind::OfferTrade | ActionKind::CounterOffer);
            assert!(is_offer || kind == ActionKind::Resign, "{kind}");
        }
        let decisions = history.moves().iter().filter(|step| step.seat.is_some()).count();
        assert!(examples.rows.len() + examples.left_out.len() >= decisions);
    }
    assert!(whole_moves > 0);
}
