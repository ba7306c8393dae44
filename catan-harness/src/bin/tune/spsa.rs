//! Simultaneous perturbation, on the logarithms of the weights.
//!
//! Each step nudges every weight up or down at random. Half of the seats play with those weights
//! and half with the opposite nudges, twice on the same board and dice with the sides swapped. The
//! weights then move toward the side that did better.

use catan_core::{
    Config, Game, Seat,
    agents::tuning::{BoardCache, Playout, Weights},
};
use fastrand::Rng;

use crate::{Fallible, family};

const NUDGE: f32 = 0.25;
/// The step for a win at the start of a run of `GAMES`. It falls evenly to 0. A shorter run takes
/// longer steps, so that it can go as far.
const RATE: f32 = 0.002;
const GAMES: f32 = 120_000.0;
/// What a point is worth beside a win. Points tell more about a game than its winner does.
const POINT: f32 = 0.08;
/// Most games are over in a tenth as many.
const MOST_STEPS: u32 = 5000;
/// The first seed, far from those of any tournament.
pub const SEEDS: u64 = 1 << 40;

/// Multiplies each weight by `e` to the power of `by` times its direction.
fn nudged(mut weights: Weights, directions: &[f32], by: f32) -> Weights {
    weights.each().zip(directions).for_each(|((.., it), direction)| *it *= (by * direction).exp());
    weights
}

/// Up or down for each weight that bears on a family of rulesets, and nowhere for the others.
fn directions(family: &str, random: &mut Rng) -> Vec<f32> {
    let mut direction = |is_used| f32::from(is_used) * if random.bool() { 1.0 } else { -1.0 };
    { Weights::UNTUNED }
        .each()
        .map(|(topic, ..)| direction(["base", family].contains(&topic)))
        .collect()
}

pub fn tune(name: &str, games: u32) -> Fallible<Weights> {
    let (configs, mut tables) = (family(name)?, Vec::new());
    for config in &configs {
        tables.push((config, Game::new(config.clone())?, BoardCache::default()));
    }
    let mut weights =
        if name == "base" { Weights::UNTUNED } else { *Weights::of(&*Game::new(Config::new(4))?) };
    let (mut random, steps) = (Rng::with_seed(games.into()), games / 2);
    let rate = RATE * (GAMES / games as f32).sqrt();
    for step in 0..steps {
        let (config, start, cache) = &mut tables[step as usize % configs.len()];
        start.reset(&config.clone().seed(random.u64(SEEDS..)))?;
        let directions = directions(name, &mut random);
        let sides = [NUDGE, -NUDGE].map(|by| nudged(weights, &directions, by));
        let mut lead = 0.0;
        for swap in 0..2 {
            let side = |seat: Seat| (seat.index() + swap) % 2;
            cache.forget_worths();
            let (mut playout, mut steps) = (Playout::new(cache, start.clone()), 0..MOST_STEPS);
            while steps.next().is_some() && playout.step(|it| &sides[side(it)]) {}
            let end = playout.game;
            for seat in end.seats() {
                let result =
                    f32::from(end.winner() == Some(seat)) + POINT * end.victory_points(seat) as f32;
                lead += if side(seat) == 0 { result } else { -result };
            }
        }
        weights = nudged(weights, &directions, lead * rate * (1.0 - step as f32 / steps as f32));
    }
    Ok(weights)
}

pub fn print(family: &str, mut weights: Weights) {
    println!("//! Made by `make tune-agents`.\n\nuse super::Weights;\n");
    println!("pub(crate) const {}: Weights = Weights {{", family.to_uppercase());
    weights.each().for_each(|(_, name, weight)| println!("    {name}: {weight:.4},"));
    println!("}};");
}
