//! Times uniform random games through the public API, and prints the rates as one line of JSON.
//!
//! `throughput [CONFIG_JSON [BATCHES [GAMES_A_BATCH]]]`. Each game is dealt anew, and checks and
//! events are on.

use std::{env, error::Error, time::Instant};

use catan_core::Config;
use catan_harness::Playouts;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let config = args.next().map_or(Ok(Config::new(4)), |text| Config::from_json(&text))?;
    let batches: u32 = args.next().map_or(Ok(40), |text| text.parse())?;
    let games_a_batch: u32 = args.next().map_or(Ok(200), |text| text.parse())?;

    let mut playouts = Playouts::new(config)?;
    let (mut steps, mut seconds, mut best) = (0.0, 0.0, 0.0_f64);
    for _ in 0..batches {
        let start = Instant::now();
        let batch = (0..games_a_batch).map(|_| playouts.play()).sum::<u64>() as f64;
        let elapsed = start.elapsed().as_secs_f64();
        (steps, seconds, best) = (steps + batch, seconds + elapsed, best.max(batch / elapsed));
    }
    let games = f64::from(batches * games_a_batch);
    println!(
        r#"{{"games_per_second":{:.0},"steps_per_second":{:.0},"best_steps_per_second":{best:.0},"steps_per_game":{:.1}}}"#,
        games / seconds,
        steps / seconds,
        steps / games,
    );
    Ok(())
}
