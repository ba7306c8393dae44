//! Holds the engine to the games in `compat/stored`, on a platform where Python's tests cannot run.
//!
//! `xz -dc compat/stored/0.1.0.jsonl.xz | cargo run -p catan-harness --bin stored_games`

use std::{error::Error, io, process::ExitCode};

use catan_core::{Action, Config, Game, Record};
use serde_json::{Value, json};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Counts {
    games: usize,
    starts: usize,
    records: usize,
    saves: usize,
    events: usize,
}

fn main() -> ExitCode {
    let mut counts = Counts::default();
    for line in io::stdin().lines() {
        counts.games += 1;
        if let Err(error) = line.map_err(Into::into).and_then(|it| check(&it, &mut counts)) {
            eprintln!("line {}: {error}", counts.games);
            return ExitCode::FAILURE;
        }
    }
    let Counts { games, starts, records, saves, events } = counts;
    if events == 0 {
        eprintln!("the standard input has no stored game");
        return ExitCode::FAILURE;
    }
    println!("{games} games: {starts} starts, {records} records, {saves} saves, {events} events");
    ExitCode::SUCCESS
}

/// Checks one line of any of the files that `compat/stored.py` writes.
fn check(line: &str, counts: &mut Counts) -> Outcome {
    let sample: Value = serde_json::from_str(line)?;
    for start in items(&sample["starts"]) {
        let game = Game::new(Config::from_json(&start["config"].to_string())?)?;
        compare("a start", &game.to_json(), &embedded(&start["save"])?)?;
        counts.starts += 1;
    }
    if let Some(moment) = sample.get("moment") {
        return play_on(Game::from_json(text(&moment["save"])?)?, moment, counts);
    }
    let record = match sample.get("file") {
        Some(file) => embedded(file)?["record"].clone(),
        None => embedded(&sample["record"])?,
    };
    play_on(replay(&record)?, &sample["end"], counts)?;
    counts.records += 1;
    for moment in items(&sample["moments"]) {
        let start = as_record(embedded(&moment["save"])?, &record["rules_revision"])?;
        play_on(replay(&start)?, moment, counts)?;
    }
    Ok(())
}

/// A record that starts and ends at a save. A save alone would go on by today's rules.
fn as_record(mut save: Value, revision: &Value) -> Outcome<Value> {
    let keys = save.as_object_mut().ok_or("a save is not an object")?;
    let [_, version, config] = ["format", "version", "config"].map(|key| keys.remove(key));
    Ok(json!({
        "format": "catan-record", "version": version, "config": config,
        "rules_revision": revision, "start": save, "moves": [], "end": save,
    }))
}

fn replay(record: &Value) -> Outcome<Game> {
    Ok(Record::from_json(&record.to_string())?.replay()?.into_game())
}

/// Checks that the game is at a stored moment, and has its future.
fn play_on(mut game: Game, moment: &Value, counts: &mut Counts) -> Outcome {
    compare("a save", &game.to_json(), &embedded(&moment["save"])?)?;
    counts.saves += 1;
    for step in items(&moment["future"]) {
        let events = game.apply(Action::from_json(&step["action"].to_string())?)?;
        let events: Vec<_> = events.into_iter().map(|event| event.to_json()).collect();
        compare("a step", &format!("[{}]", events.join(",")), &step["events"])?;
        counts.events += events.len();
    }
    Ok(())
}

fn compare(what: &str, now: &str, then: &Value) -> Outcome {
    if holds(&serde_json::from_str(now)?, then) {
        return Ok(());
    }
    Err(format!("{what} differs.\nStored: {then}\nNow: {now}").into())
}

/// Whether `now` is `then`, but for keys that have been added since.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> Outcome<&str> {
    Ok(value.as_str().ok_or("this is not a stored game")?)
}

/// A document that is stored as a string.
fn embedded(value: &Value) -> Outcome<Value> {
    Ok(serde_json::from_str(text(value)?)?)
}
