//! Plays one seeded game and tells it, then times some thousands more.
//!
//! `cargo run --release --example play [SEED]`

use std::{
    env,
    error::Error,
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use catan_core::{Action, Config, Counter, Event, Events, Game};

const TIMED_GAMES: u64 = 10_000;

fn main() -> ExitCode {
    let Ok(seed) = env::args().nth(1).map_or(Ok(7), |text| text.parse()) else {
        eprintln!("usage: play [SEED], where the seed is a whole number");
        return ExitCode::FAILURE;
    };
    let out = &mut io::stdout().lock();
    match tell_a_game(seed, out).and_then(|()| time_games(out)) {
        Err(error) if !error.is::<io::Error>() => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        // A reader such as `head` may stop listening early.
        _ => ExitCode::SUCCESS,
    }
}

fn tell_a_game(seed: u64, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Config::new(4).seed(seed))?;
    let mut random = fastrand::Rng::with_seed(seed);
    writeln!(out, "A game for 4 players, from seed {seed}.\n\nSet-up: {}", game.turn())?;
    while !game.is_over() {
        for event in game.apply(choose(&game, &mut random))? {
            match (event, game.counter(None, Counter::TurnNumber)) {
                (Event::TurnStarted { seat, .. }, Some(0)) => writeln!(out, "Set-up: {seat}")?,
                (Event::TurnStarted { seat, .. }, Some(turn)) => {
                    writeln!(out, "Turn {turn}: {seat}")?
                }
                _ => writeln!(out, "  {event}")?,
            }
        }
    }
    writeln!(out)?;
    for seat in game.seats() {
        let title = if game.winner() == Some(seat) { ", the winner" } else { "" };
        writeln!(out, "{seat}: {} points{title}", game.victory_points(seat))?;
    }
    Ok(())
}

/// A player that likes buildings on good corners, and otherwise moves at random.
fn choose(game: &Game, random: &mut fastrand::Rng) -> Action {
    let mut actions = game.legal_actions();
    random.shuffle(&mut actions);
    let appeal = |action: &Action| match *action {
        Action::BuildCity { corner } | Action::BuildSettlement { corner } => {
            1 + game.production(corner).total()
        }
        Action::EndTurn | Action::MaritimeTrade { .. } => 0,
        _ => 1,
    };
    actions.into_iter().max_by_key(appeal).expect("a game that is not over has a legal action")
}

fn time_games(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    // The game and both buffers are reused from one game to the next.
    let (mut game, mut actions, mut events) =
        (Game::new(Config::new(4))?, Vec::new(), Events::default());
    let (mut random, mut steps) = (fastrand::Rng::with_seed(0), 0);
    let start = Instant::now();
    for seed in 0..TIMED_GAMES {
        game.reset(&Config::new(4).seed(seed))?;
        while !game.is_over() {
            game.legal_actions_into(&mut actions);
            game.apply_into(actions[random.usize(..actions.len())], &mut events)?;
        }
        steps += game.step();
    }
    let seconds = start.elapsed().as_secs_f64();
    let (games, steps) = (TIMED_GAMES as f64 / seconds, f64::from(steps) / seconds / 1e6);
    writeln!(
        out,
        "\n{TIMED_GAMES} random games on one core: {steps:.1} million steps a second, {games:.0} games a second"
    )?;
    Ok(())
}
