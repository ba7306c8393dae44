//! Times a step of games between heuristics beside a step of the random loop, and prints a table.
//!
//! The two take turns in short batches, and each counts its best, which other work disturbs least.

use std::{error::Error, time::Instant};

use catan_core::{
    Config, Module,
    agents::{Lineup, Match},
};
use catan_harness::Playouts;

const BATCHES: usize = 40;
const RANDOM_GAMES: usize = 100;
const HEURISTIC_GAMES: u64 = 20;
/// Heuristic games are over in about 80 turns.
const TURN_LIMIT: u32 = 400;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Ruleset | `heuristic`, ns a step | Random loop, ns a step | Ratio |");
    println!("|---|--:|--:|--:|");
    for module in [None, Some(Module::CitiesAndKnights), Some(Module::Seafarers)] {
        let config = module.into_iter().fold(Config::new(4), Config::module);
        let lineup = Lineup::new(config.clone(), &[Some("heuristic"); 4])?.turn_limit(TURN_LIMIT);
        let (mut contest, mut legal) = (Match::new(lineup.into(), 0)?, Vec::new());
        let (mut heuristic, mut random) = (f64::INFINITY, f64::INFINITY);
        // Each batch plays the same games, so that the best is not merely the easiest.
        for _ in 0..BATCHES {
            let (start, mut steps) = (Instant::now(), 0);
            for seed in 0..HEURISTIC_GAMES {
                contest.restart(seed)?;
                contest.advance(&mut legal, |_| steps += 1)?;
            }
            heuristic = heuristic.min(nanoseconds_a_step(start, steps));

            let mut playouts = Playouts::new(config.clone())?;
            let start = Instant::now();
            let steps = (0..RANDOM_GAMES).map(|_| playouts.play()).sum();
            random = random.min(nanoseconds_a_step(start, steps));
        }
        let name = module.map_or("base".into(), |module| module.to_string());
        println!("| `{name}` | {heuristic:.0} | {random:.0} | {:.1} |", heuristic / random);
    }
    Ok(())
}

fn nanoseconds_a_step(start: Instant, steps: u64) -> f64 {
    start.elapsed().as_nanos() as f64 / steps as f64
}
