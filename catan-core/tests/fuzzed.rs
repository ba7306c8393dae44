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

fn agenda(save: &Value) -> Vec<Value> {
    save["agenda"].as_array().cloned().unwrap_or_default()
}

fn with_agenda(save: &Value, frames: Vec<Value>) -> Value {
    let mut save = save.clone();
    save["agenda"] = frames.into();
    save
}

fn with_agenda_twice(save: &Value) -> Value {
    with_agenda(save, [agenda(save), agenda(save)].concat())
}

#[test]
fn two_event_cards_cannot_be_due_when_one_is_left_in_the_year() {
    let config = Config::new(4).module(Module::EventCards).chance(Chance::Manual);
    let position = json!({"event_cards_drawn": Vec::from_iter(1..=30)});
    let mut game = Game::new(config.position(serde_json::from_value(position).unwrap())).unwrap();
    game.apply(Action::Roll).unwrap();
    assert_eq!(fault_after(&with_agenda_twice(&json!(game))), None);
}

/// The save with its agenda twice, with each frame left out, and with each two frames swapped.
fn with_spoilt_agendas(game: &Game) -> Vec<Value> {
    let save = json!(game);
    let frames = agenda(&save);
    let mut saves = vec![with_agenda_twice(&save)];
    for at in 0..frames.len() {
        let (mut shorter, mut swapped) = (frames.clone(), frames.clone());
        shorter.remove(at);
        swapped.swap(at, (at + 1) % frames.len());
        saves.extend([shorter, swapped].map(|frames| with_agenda(&save, frames)));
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
