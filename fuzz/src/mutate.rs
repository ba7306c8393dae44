//! Mutation that keeps JSON well-formed, so that most inputs get past the parser to the rules.

use catan_core::{Game, History, schema::VOCABULARIES};
use catan_harness::{Player, rulesets};
use fastrand::Rng;
use serde_json::{Value, json};

/// Changes a document in place and returns its new size. `write` makes a fresh one.
pub fn mutate(
    bytes: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
    write: fn(&History) -> String,
) -> usize {
    let random = &mut Rng::with_seed(seed.into());
    let text = match (random.u8(..32), serde_json::from_slice::<Value>(&bytes[..size])) {
        (0..4, _) => None,
        (4, _) | (_, Err(_)) => Some(write(&some_history(random))),
        (5 | 6, Ok(mut document)) => {
            let other = serde_json::from_str(&write(&some_history(random))).unwrap();
            graft(&mut document, other, random);
            Some(document.to_string())
        }
        (_, Ok(mut document)) => {
            let mut donor = document.clone();
            change(some_node(&mut document, random), &mut donor, random);
            Some(document.to_string())
        }
    };
    match text.filter(|text| text.len() <= most.min(bytes.len())) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
}

/// The last few steps of some random play, of any ruleset.
fn some_history(random: &mut Rng) -> History {
    let ruleset = random.choice(rulesets::all()).unwrap();
    let mut game = Game::new(ruleset.varied(random.u64(..1000))).unwrap();
    let mut player = Player::new(random.u64(..));
    for _ in 0..random.u32(..1200) {
        if !game.is_over() {
            player.choose(&game).apply(&mut game).unwrap();
        }
    }
    let mut history = History::new(game);
    for _ in 0..random.u32(1..20) {
        if let Some(action) = random.choice(history.legal_actions()) {
            history.apply(action).unwrap();
        }
    }
    history
}

fn some_node<'a>(node: &'a mut Value, random: &mut Rng) -> &'a mut Value {
    let children = node.as_array().map(Vec::len).or(node.as_object().map(|map| map.len()));
    let Some(at) = random.choice(0..children.unwrap_or(0)).filter(|_| random.u8(..8) > 0) else {
        return node;
    };
    let child = match node {
        Value::Object(map) => map.values_mut().nth(at).unwrap(),
        list => &mut list[at],
    };
    some_node(child, random)
}

/// Puts a part of another document in the same place in this one.
fn graft(node: &mut Value, other: Value, random: &mut Rng) {
    match (node, other) {
        (Value::Object(map), Value::Object(others)) => {
            let Some((key, other)) = random.choice(others) else { return };
            match map.get_mut(&key).filter(|_| random.u8(..4) > 0) {
                Some(child) => graft(child, other, random),
                None => _ = map.insert(key, other),
            }
        }
        (Value::Array(list), Value::Array(others)) if random.bool() => list.extend(others),
        (node, other) => *node = other,
    }
}

/// A word of the engine's: another of the same vocabulary as `like`, if that is one.
fn some_word(like: &str, random: &mut Rng) -> &'static str {
    let own: Vec<_> = VOCABULARIES.iter().filter(|words| words.find(like).is_ok()).collect();
    let vocabulary = random.choice(own).or_else(|| random.choice(VOCABULARIES)).unwrap();
    random.choice(vocabulary.words).unwrap().name
}

fn change(node: &mut Value, donor: &mut Value, random: &mut Rng) {
    const EXTREMES: [i64; 12] =
        [-128, -64, -63, -1, 0, 63, 127, 254, 255, 65_535, (1 << 31) - 1, (1 << 32) - 1];
    match (random.u8(..8), node) {
        (0, node) => *node = some_node(donor, random).take(),
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, Value::String(text)) => *text = some_word(text, random).into(),
        (1..3, node @ Value::Number(_)) => *node = json!(random.choice(EXTREMES)),
        (_, node @ (Value::Number(_) | Value::Null)) => {
            *node = json!(node.as_i64().unwrap_or(1).saturating_add(random.i64(-2..=2)));
        }
        (choice, Value::Array(list)) => match (choice, random.choice(0..list.len())) {
            (1..3, Some(at)) => _ = list.remove(at),
            (3..5, Some(at)) => list.push(list[at].clone()),
            (5, Some(at)) => list.swap(0, at),
            _ => list.push(some_node(donor, random).take()),
        },
        (choice, Value::Object(map)) => {
            let own = random.choice(map.keys()).cloned().unwrap_or_default();
            let other =
                some_node(donor, random).as_object().and_then(|it| random.choice(it.clone()));
            match (choice, other) {
                (1..3, _) => _ = map.remove(&own),
                (3..6, Some((key, value))) => _ = map.insert(key, value),
                _ => _ = map.insert(some_word(&own, random).into(), json!(random.u8(..4))),
            }
        }
    }
}
