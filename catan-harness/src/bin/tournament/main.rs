//! One agent against a table of another, with the seats rotated.

mod challenge;

use catan_core::agents::{self, tuning};
use catan_harness::rulesets;
use challenge::{Fallible, challenge};

const USAGE: &str = "\
tournament CHALLENGER OTHERS [OPTIONS]
  --games N       for each ruleset (100)
  --ruleset NAME  base, a module, a board, or such as 5_players; may be repeated (all of those)
  --seed N        the first game's seed (0)
  --budget N      the steps that search has for a decision
  --horizon N, --breadth N, --trust X, --opening N
                  how search spends them, as the challenger";

fn main() -> Fallible<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let games = arguments.opt_value_from_str("--games")?.unwrap_or(100);
    let seed = arguments.opt_value_from_str("--seed")?.unwrap_or(0);
    let wanted: Vec<String> = arguments.values_from_str("--ruleset")?;
    let usual = tuning::Style::default();
    let style = tuning::Style {
        budget: arguments.opt_value_from_str("--budget")?.unwrap_or(usual.budget),
        horizon: arguments.opt_value_from_str("--horizon")?.unwrap_or(usual.horizon),
        breadth: arguments.opt_value_from_str("--breadth")?.unwrap_or(usual.breadth),
        trust: arguments.opt_value_from_str("--trust")?.unwrap_or(usual.trust),
        opening: arguments.opt_value_from_str("--opening")?.unwrap_or(usual.opening),
    };
    let (challenger, others): (String, String) =
        (arguments.free_from_str()?, arguments.free_from_str()?);
    if let Some(extra) = arguments.finish().first() {
        return Err(format!("unexpected argument {extra:?}; see --help").into());
    }
    let mut rulesets = rulesets::alone();
    if let Some(name) = wanted.iter().find(|&name| rulesets.iter().all(|(known, _)| known != name))
    {
        return Err(format!("unknown ruleset {name:?}").into());
    }
    rulesets.retain(|(name, _)| wanted.is_empty() || wanted.contains(name));

    println!("| Ruleset | Games | Wins | 95% interval | Undecided |\n|---|---|---|---|---|");
    for (_, ruleset) in rulesets {
        let tally = challenge(&ruleset.config(), seed, games, |is_challenger, seed| {
            Ok(match (is_challenger, challenger.as_str()) {
                (true, "search") => tuning::search(seed, style),
                (true, name) => agents::make(name, seed)?,
                (false, _) => agents::make_with_budget(&others, seed, style.budget)?,
            })
        })?;
        println!("| {ruleset} | {tally} |");
    }
    Ok(())
}
