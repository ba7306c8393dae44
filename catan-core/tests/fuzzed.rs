//! What the fuzzers found, each with its kind. Whatever loads must play on soundly.

use std::collections::HashSet;

use catan_core::{Action, Chance, Config, Game, Module};
use catan_harness::{Player, rulesets};
use serde_json::{Value, json};

/// What goes wrong in play after the save, if it loads.
fn fault_after(save: &Value) -> Option<String> {
    let mut game = Game::from_json(&save.to_string()).ok()?;
    let mut player = Player::new(0);
    for _ in 0..30 {
        if !game.is_over() {
            player.choose(&game).apply(&mut game).unwrap();
        }
        if let Err(error) = game.check_invariants() {
            return Some(format!("{error}, after the agenda {}", save["agenda"]));
        }
    }
    None
}

fn with_agenda_twice(game: &Game) -> Value {
    let mut save = json!(game);
    let frames = save["agenda"].as_array().cloned().unwrap_or_default();
    save["agenda"] = json!([&frames[..], &frames[..]].concat());
    save
}

#[test]
fn two_event_cards_cannot_be_due_when_one_is_left_in_the_year() {
    let config = Config::new(4).module(Module::EventCards).chance(Chance::Manual);
    let position = json!({"event_cards_drawn": Vec::from_iter(1..=30)});
    let mut game = Game::new(config.position(serde_json::from_value(position).unwrap())).unwrap();
    game.apply(Action::Roll).unwrap();
    assert_eq!(fault_after(&with_agenda_twice(&game)), None);
}

/// The save with its agenda twice, with each frame left out, and with each two frames swapped.
fn with_spoilt_agendas(game: &Game) -> Vec<Value> {
    let save = json!(game);
    let frames = save["agenda"].as_array().cloned().unwrap_or_default();
    let mut saves = vec![with_agenda_twice(game)];
    for at in 0..frames.len() {
        let (mut shorter, mut swapped) = (frames.clone(), frames.clone());
        shorter.remove(at);
        swapped.swap(at, (at + 1) % frames.len());
        for agenda in [shorter, swapped] {
            saves.push(save.clone());
            saves.last_mut().unwrap()["agenda"] = json!(agenda);
        }
    }
    saves
}

#[test]
fn a_save_with_a_spoilt_agenda_is_refused_or_plays_on() {
    let mut faults = Vec::new();
    for (config, seed) in rulesets::slice(40, 0).into_iter().zip(0..) {
        let mut game = Game::new(config.chance(Chance::Manual)).unwrap();
        let (mut player, mut asked) = (Player::new(seed), HashSet::new());
        while let Some(decision) = game.decision() {
            if asked.insert(decision.question.kind()) {
                faults.extend(with_spoilt_agendas(&game).iter().filter_map(fault_after));
            }
            player.choose(&game).apply(&mut game).unwrap();
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
