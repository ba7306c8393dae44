//! Times uniform random games through the public API, and prints the rates as one line of JSON.
//!
//! `throughput [CONFIG_JSON [BATCHES]]`. Each game is dealt anew, and checks and events are on.

use std::{env, error::Error, time::Instant};

use catan_core::Config;
use catan_harness::Playouts;

const GAMES_A_BATCH: u32 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let config = args.next().map_or(Ok(Config::new(4)), |text| Config::from_json(&text))?;
    let batches: u32 = args.next().map_or(Ok(40), |text| text.parse())?;

    let mut playouts = Playouts::new(config)?;
    let (mut steps, mut seconds, mut best) = (0.0, 0.0, 0.0_f64);
    for _ in 0..batches {
        let start = Instant::now();
        let batch = (0..GAMES_A_BATCH).map(|_| playouts.play()).sum::<u64>() as f64;
        let elapsed = start.elapsed().as_secs_f64();
        (steps, seconds, best) = (steps + batch, seconds + elapsed, best.max(batch / elapsed));
    }
    let games = f64::from(batches * GAMES_A_BATCH);
    println!(
        r#"{{"games_per_second":{:.0},"steps_per_second":{:.0},"best_steps_per_second":{best:.0},"steps_per_game":{:.0}}}"#,
        games / seconds,
        steps / seconds,
        steps / games,
    );
    Ok(())
}
