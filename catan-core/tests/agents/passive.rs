//! The agent for a turn timer.

use catan_core::{Action, ActionKind, Counter, Event, Game, QuestionKind, Seat, agents};
use catan_harness::rulesets;

/// The seat plays at random for a while, so that it has things to spend, and then times out.
#[test]
fn passive_spends_nothing_and_takes_what_is_free_in_every_ruleset() {
    let (seat, mut gifts_taken) = (Seat::new(0), 0);
    for (seed, (name, ruleset)) in (0..).zip(rulesets::alone()) {
        let mut game = Game::new(ruleset.config().seed(seed)).unwrap();
        let [mut random, mut passive] =
            ["random", "passive"].map(|it| agents::make(it, seed).unwrap());
        while let Some(mover) = game.to_move().filter(|_| game.step() < 2500) {
            let (view, legal) = (game.view(mover), game.legal_actions());
            if mover != seat || game.step() / 300 % 2 == 1 {
                game.apply(random.choose(&view, &legal).unwrap()).unwrap();
                continue;
            }
            let (action, question) =
                (passive.choose(&view, &legal).unwrap(), view.decision().unwrap().question);
            if legal.iter().any(|it| it.kind() == ActionKind::TakeResource) {
                assert_eq!(action.kind(), ActionKind::TakeResource, "{name}");
                gifts_taken += 1;
            }
            if question.kind() == QuestionKind::Main {
                assert_eq!(action, Action::EndTurn, "{name}");
            }
            let gold = game.counter(seat, Counter::Gold);
            for event in game.apply(action).unwrap() {
                let spender = match event {
                    Event::Paid { seat, .. }
                    | Event::Played { seat, .. }
                    | Event::FishSpent { seat, .. } => Some(seat),
                    _ => None,
                };
                assert_ne!(spender, Some(seat), "{name}: {action} at {question}");
            }
            assert!(game.counter(seat, Counter::Gold) >= gold, "{name}: {action}");
        }
    }
    assert!(gifts_taken > 0);
}

#[test]
fn a_seat_that_has_resigned_has_no_chance() {
    let mut game =
        Game::new(catan_core::Config::new(4).board(catan_core::Board::Beginner)).unwrap();
    game.apply_as(Seat::new(2), Action::Resign).unwrap();
    let chances = agents::make("search:200", 1).unwrap().evaluate(&game.view(Seat::new(0))).chances;
    assert_eq!(chances[2], 0.0);
    assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{chances:?}");
}
