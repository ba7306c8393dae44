//! Plays a fixed script and prints the game's record. C and Python play the same script, and the
//! three records must be equal byte for byte.
//!
//! `cargo run -p catan-harness --bin record '{"players": 4, "seed": 7}'`

use std::{
    env,
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use catan_core::{Config, Game, History};

const MAX_STEPS: u32 = 5000;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let config = env::args_os().nth(1).ok_or("usage: record CONFIG, where the config is JSON")?;
    let mut game = History::new(Game::new(Config::from_json(&config.to_string_lossy())?)?);
    while !game.is_over() && game.step() < MAX_STEPS {
        let legal = game.legal_actions();
        game.apply(legal[(game.step() as usize * 7919 + 13) % legal.len()])?;
    }
    Ok(writeln!(io::stdout(), "{}", game.record().to_json())?)
}
