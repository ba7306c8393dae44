//! The chances that `evaluate` gives, against who went on to win.

use std::error::Error;

use catan_core::{
    Counter, Game,
    agents::{Agent, BuiltIn, nth_seed},
};
use catan_harness::rulesets;
use fastrand::Rng;

const USAGE: &str = "\
calibration AGENT [OPTIONS]
  AGENT plays every seat, and evaluates its view at some of its moves.
  --games N       (1000)
  --ruleset NAME  base, a module, a board, or such as 5_players (base)";

/// One move in so many is evaluated.
const SPACING: u32 = 30;
/// A game that has had so many turns is left out.
const TURN_LIMIT: i32 = 1000;

/// The chances within one tenth.
#[derive(Clone, Copy, Default)]
struct Tenth {
    count: u32,
    sum: f64,
    wins: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let games: u64 = arguments.opt_value_from_str("--games")?.unwrap_or(1000);
    let name: String = arguments.opt_value_from_str("--ruleset")?.unwrap_or("base".into());
    let agent: String = arguments.free_from_str()?;
    let config = rulesets::named(&[name])?[0].1.config();

    let (mut tenths, mut random) = ([Tenth::default(); 10], Rng::with_seed(0));
    for seed in 0..games {
        let (mut game, mut estimates) = (Game::new(config.clone().seed(seed))?, Vec::new());
        let seats = 0..game.players().into();
        let agents = seats.map(|seat| BuiltIn::new(&agent, nth_seed(seed, seat)));
        let mut agents = agents.collect::<Result<Vec<_>, _>>()?;
        while let Some(mover) = game.to_move()
            && game.counter(None, Counter::TurnNumber) <= Some(TURN_LIMIT)
        {
            let (agent, view) = (&mut agents[mover.index()], game.view(mover));
            estimates.extend((random.u32(..SPACING) == 0).then(|| agent.evaluate(&view).chances));
            let action = agent.choose(&view, &view.legal_actions()).ok_or("no move")?;
            for event in game.apply(action)? {
                let seated = game.seats().into_iter().zip(&mut agents);
                seated.for_each(|(seat, agent)| agent.observe(event.seen_by(seat)));
            }
        }
        let Some(winner) = game.winner() else { continue };
        for (seat, &chance) in estimates.iter().flat_map(|chances| chances.iter().enumerate()) {
            let tenth = &mut tenths[((10.0 * chance) as usize).min(9)];
            tenth.count += 1;
            tenth.sum += f64::from(chance);
            tenth.wins += u32::from(seat == winner.index());
        }
    }

    println!("| Chance | Estimates | Their mean | Wins |\n|---|--:|--:|--:|");
    for (from, Tenth { count, sum, wins }) in (0..).step_by(10).zip(tenths) {
        let [mean, share] = [sum, wins.into()].map(|it| 100.0 * it / f64::from(count.max(1)));
        println!("| {from}% to {}% | {count} | {mean:.1}% | {share:.1}% |", from + 10);
    }
    Ok(())
}
