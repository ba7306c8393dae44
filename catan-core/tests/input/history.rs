//! Undo, records and replays.

use crate::*;

#[test]
fn undo_goes_back_through_every_position() {
    let (moves, mut history) = (played(3, 200).moves().to_vec(), played(3, 0));
    let mut positions = Vec::new();
    let mut plain = Game::clone(&history);
    for step in &moves {
        positions.push(plain.clone());
        assert_eq!(history.apply(step.action), plain.apply(step.action));
    }
    for (step, position) in moves.iter().zip(&positions).rev() {
        assert_eq!((history.undo().as_ref(), &*history), (Some(step), position));
    }
    assert_eq!(history.undo(), None);
}

#[test]
fn undo_gives_no_new_luck_and_a_refusal_is_not_remembered() {
    let mut history = History::new(scene().seeded(1).new_game());
    let rolled = history.apply(Roll).unwrap();
    assert!(history.apply(Roll).is_err() && history.apply_as(RED, EndTurn).is_err());
    assert_eq!(
        history.undo().map(|step| (step.seat, step.action, step.chance.len())),
        Some((Some(BLUE), Roll, 1))
    );
    assert_eq!(history.apply(Roll), Ok(rolled));
}

#[test]
fn a_step_tells_whether_it_revealed_anything() {
    let scene = scene()
        .settlements(BLUE, [n(0, 0)])
        .set_for(BLUE, "hand", each(1))
        .holding(BLUE, [Monopoly]);
    let game = scene.seeded(1).start();
    for (steps, revealed) in [
        (vec![road(ne(0, 0))], false),
        (vec![EndTurn], false),
        (vec![BuyDevelopmentCard], true),
        (vec![BuyDevelopmentCard, road(ne(0, 0))], false),
        (vec![monopoly(Ore)], true),
        (vec![EndTurn, Roll], true),
        (vec![offer("1 ore", "1 wool"), RejectTrade], true),
    ] {
        let after = game.after(steps.clone());
        assert_eq!(
            (after.last_step_revealed(), after.step() as usize),
            (revealed, steps.len()),
            "{steps:?}"
        );
    }
}

#[test]
fn a_record_replays_to_its_end_and_can_be_undone() {
    let history = played(4, usize::MAX);
    let record = Record::from_json(&history.record().to_json()).unwrap();
    assert_eq!(
        (record.start(), record.end(), record.moves()),
        (&*played(4, 0), &*history, history.moves())
    );
    let mut replayed = record.replay().unwrap();
    assert_eq!(*replayed, *history);
    replayed.undo();
    assert_eq!(*replayed, *played(4, history.moves().len() - 1));
}

#[test]
fn a_record_has_manual_chance_answers_out_of_order_and_reseeding() {
    let mut history =
        History::new(scene().hand(WHITE, "8 ore").hand(RED, "8 wool").before_roll().start());
    for action in [Roll, dice(7)] {
        history.apply(action).unwrap();
    }
    history.apply_as(RED, discard("4 wool")).unwrap();
    history.reseed(9);
    history.set_chance(Chance::Seeded);
    for action in [discard("4 ore"), robber_to(1, 0), EndTurn, Roll] {
        history.apply(action).unwrap();
    }
    assert_eq!(
        Vec::from_iter(history.moves()[..4].iter().map(|step| step.seat)),
        [Some(BLUE), None, Some(RED), Some(WHITE)]
    );
    assert_eq!(
        *Record::from_json(&history.record().to_json()).unwrap().replay().unwrap(),
        *history
    );
}

/// Blue rolls and ends the turn.
fn short_record() -> String {
    let mut history = History::new(scene().seeded(1).option("reroll_sevens_rounds", 1).new_game());
    history.apply(Roll).unwrap();
    history.apply(EndTurn).unwrap();
    history.record().to_json()
}

#[test]
fn a_record_with_wrong_steps_opens_but_does_not_replay() {
    for (path, value, parts) in [
        ("moves/1/seat", json!(2), &["moves[1]", "seat 2 is not to move"][..]),
        ("moves/1/action", json!(Roll), &["moves[1]", "already rolled"]),
        ("moves/0/chance", json!([{"type": "dice", "dice": [9, 1]}]), &["moves[0]", "not 9"]),
        ("moves/1/chance", json!([dice(4)]), &["moves[1]", "no use for"]),
        ("moves", json!([]), &["do not lead to the final position"]),
    ] {
        let record = Record::from_json(&edited(&short_record(), path, value)).unwrap();
        assert_eq!(record.end().turn(), WHITE);
        assert_fault(record.replay(), "replay_failed", parts);
    }
}

#[test]
fn a_failed_replay_names_another_revision_of_the_rules() {
    let other = edited(&short_record(), "rules_revision", json!(999));
    assert_eq!(Record::from_json(&other).unwrap().replay().unwrap().turn(), WHITE);
    let record = Record::from_json(&edited(&other, "moves", json!([]))).unwrap();
    assert_fault(record.replay(), "replay_failed", &["revision 999"]);
}

#[test]
fn a_malformed_record_is_refused() {
    for (path, value, reason) in [
        ("moves/1/seat", json!(null), "moves[1]: end_turn needs a seat"),
        ("moves/1/action/type", json!("pas"), "moves[1].action.type"),
        ("end/position/turn", json!(9), "end.position.turn"),
        ("start", json!(null), "\"start\" is missing"),
    ] {
        assert_fault(
            Record::from_json(&edited(&short_record(), path, value)),
            "invalid_record",
            &[reason],
        );
    }
}
