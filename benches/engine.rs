//! `cargo bench`: the engine's calls, one at a time and as whole games.

use std::hint::black_box;

use catan_core::{Action, Board, Config, Edge, Events, Game, Hex, Position, Record, Side};
use catan_harness::{Playouts, inputs, rulesets};
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};

const GAMES: usize = 100;

/// Every state of one random game, each with the action that was played in it.
fn one_game(config: Config) -> Vec<(Game, Action)> {
    let mut game = Game::new(config.seed(1)).unwrap();
    let (mut random, mut steps) = (fastrand::Rng::with_seed(1), Vec::new());
    while let Some(action) = random.choice(game.legal_actions()) {
        steps.push((game.clone(), action));
        game.apply(action).unwrap();
    }
    steps
}

/// Whole games of each module, board and number of players alone. An element is a step.
fn playouts(c: &mut Criterion) {
    let mut group = c.benchmark_group("playout");
    for (name, ruleset) in rulesets::alone() {
        // The same games each time, so that their steps can be counted.
        let fresh = || Playouts::new(ruleset.config()).unwrap();
        let play = |playouts: &mut Playouts| (0..GAMES).map(|_| playouts.play()).sum::<u64>();
        group.throughput(Throughput::Elements(play(&mut fresh())));
        group.bench_function(name, |b| b.iter_batched_ref(fresh, play, BatchSize::SmallInput));
    }
}

/// Loading a record of the usual length and of ten times that, and refusing hostile text.
fn input(c: &mut Criterion) {
    let mut group = c.benchmark_group("input");
    group.sample_size(10);
    for times in [1, 10] {
        let text = inputs::record_of(times * inputs::USUAL_STEPS);
        group.bench_function(format!("record_{times}x"), |b| {
            b.iter(|| Record::from_json(&text).unwrap().replay().unwrap())
        });
    }
    for (shape, read, text) in inputs::hostile() {
        group.bench_function(shape, |b| b.iter(|| read(&text).unwrap_err()));
    }
}

fn calls(c: &mut Criterion) {
    let steps = one_game(Config::new(4));
    let mut group = c.benchmark_group("over_a_game");
    group.throughput(Throughput::Elements(steps.len() as u64));
    let (mut actions, mut events, mut copy) = (Vec::new(), Events::default(), steps[0].0.clone());
    group.bench_function("legal_actions", |b| {
        b.iter(|| {
            steps.iter().for_each(|(game, _)| game.legal_actions_into(black_box(&mut actions)))
        });
    });
    group.bench_function("apply", |b| {
        b.iter(|| {
            copy.clone_from(&steps[0].0);
            steps.iter().for_each(|&(_, action)| copy.apply_into(action, &mut events).unwrap());
        });
    });
    group.finish();

    let middle = &steps[steps.len() / 2].0;
    c.bench_function("clone", |b| b.iter(|| black_box(middle).clone()));
    c.bench_function("clone_from", |b| {
        b.iter(|| black_box(&mut copy).clone_from(black_box(middle)))
    });
    c.bench_function("new_game", |b| b.iter(|| Game::new(black_box(Config::new(4)))));
    let config = Config::new(4);
    c.bench_function("reset", |b| b.iter(|| copy.reset(black_box(&config))));
}

/// What a client asks at each step, beside the plain list, for the seat to move.
fn options(c: &mut Criterion) {
    for (name, ruleset) in rulesets::alone() {
        let steps = one_game(ruleset.config());
        let views =
            Vec::from_iter(steps.iter().take(2000).map(|(game, _)| game.view(game.to_move())));
        let mut group = c.benchmark_group(format!("client/{name}"));
        group.throughput(Throughput::Elements(views.len() as u64));
        group.bench_function("legal_actions", |b| {
            b.iter(|| views.iter().for_each(|view| drop(black_box(view.legal_actions()))))
        });
        group.bench_function("options", |b| {
            b.iter(|| views.iter().for_each(|view| drop(black_box(view.options()))))
        });
    }
}

/// The hardest count that 15 roads allow: the last one closes three rings round a corner.
fn longest_road(c: &mut Criterion) {
    let last = Edge::new(0, 0, Side::NE);
    let rings = [Hex::new(0, 0), Hex::new(1, 0), Hex::new(0, 1)].map(Hex::edges);
    let roads: std::collections::BTreeSet<_> =
        rings.into_iter().flatten().filter(|&edge| edge != last).collect();
    let position = serde_json::json!({"rolled": true, "seats": [{"roads": roads, "hand": {"brick": 1, "lumber": 1}}]});
    let position = Position::from_json(&position.to_string()).unwrap();
    let game = Game::new(Config::new(4).board(Board::Beginner).position(position)).unwrap();
    c.bench_function("longest_road", |b| {
        let close = |game: &mut Game| game.apply(Action::BuildRoad { edge: last }).unwrap();
        b.iter_batched_ref(|| game.clone(), close, BatchSize::SmallInput);
    });
}

criterion_group!(benches, playouts, calls, options, longest_road, input);
criterion_main!(benches);
