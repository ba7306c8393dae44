//! The generated values that users test with are sound, and range over everything.
#![cfg(feature = "proptest")]

use std::collections::BTreeSet;

use catan_core::{ActionKind, Board, Config, Game, Module, testing::strategies::*};
use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{TestError, TestRunner},
};
use serde_json::json;

fn samples<T>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn configs_start_games_and_have_every_module_and_board() {
    let (mut modules, mut boards) = (BTreeSet::new(), BTreeSet::new());
    for config in samples(configs(), 2000) {
        boards.insert(json!(config)["board"].as_str().unwrap().parse::<Board>().unwrap());
        modules.extend(Game::new(config).unwrap().modules());
    }
    assert_eq!(Vec::from_iter(modules), Module::ALL);
    assert_eq!(Vec::from_iter(boards), Board::ALL);
}

#[test]
fn actions_are_of_every_kind() {
    let kinds: BTreeSet<_> = samples(actions(), 3000).iter().map(|action| action.kind()).collect();
    assert_eq!(Vec::from_iter(kinds), ActionKind::ALL);
}

#[test]
fn games_are_sound_and_their_actions_are_often_legal_and_often_not() {
    let mut legal = 0;
    for (mut game, action) in samples(with_action(games()), 200) {
        game.check_invariants().unwrap();
        legal += usize::from(game.apply(action).is_ok());
    }
    assert!((40..160).contains(&legal), "{legal} of 200 are legal");
}

#[test]
fn a_failure_shrinks_to_the_first_step_that_shows_it() {
    let verdict = TestRunner::deterministic().run(&games(), |game| {
        prop_assert!(game.step() < 20);
        Ok(())
    });
    let Err(TestError::Fail(_, game)) = verdict else { panic!("{verdict:?}") };
    assert_eq!((game.step(), game.config()), (20, Config::new(2).board(catan_core::Board::Spiral)));
}

#[test]
fn any_action_comes_back_from_its_text() {
    let game = Game::new(Config::new(4)).unwrap();
    for action in samples(actions(), 5000) {
        for text in [action.to_string(), game.view(None).describe(action)] {
            assert_eq!(text.parse(), Ok(action), "{text}");
        }
    }
}
