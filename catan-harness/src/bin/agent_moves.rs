//! Prints every move of the built-in agents in a game of each module, board and number of players.
//! The text must be the same on every platform.
//!
//! `cargo run -p catan-harness --bin agent_moves`

use std::{
    error::Error,
    io::{self, Write},
};

use catan_core::agents::{Lineup, Match};
use catan_harness::rulesets;

const AGENTS: [&str; 4] = ["search:300", "heuristic", "search:100", "random"];
const TURN_LIMIT: u32 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    for (seed, (name, ruleset)) in (0..).zip(rulesets::alone()) {
        let agents: Vec<_> =
            AGENTS.into_iter().map(Some).cycle().take(ruleset.players.into()).collect();
        let lineup = Lineup::new(ruleset.config(), &agents)?.turn_limit(TURN_LIMIT);
        let mut moves = Vec::new();
        Match::new(lineup.into(), seed)?.advance(&mut Vec::new(), |action| moves.push(action))?;
        for action in moves {
            writeln!(out, "{name} {}", action.to_json())?;
        }
    }
    Ok(())
}
