//! One agent against a table of another, with the seats rotated.

mod challenge;

use catan_core::agents::{self, tuning};
use catan_harness::{read_network, rulesets};
use challenge::{Fallible, HEADING, challenge};

const USAGE: &str = "\
tournament CHALLENGER OTHERS [OPTIONS]
  --games N       for each ruleset (100)
  --ruleset NAME  base, a module, a board, or such as 5_players; may be repeated (all of those)
  --seed N        the first game's seed (0)
  --offers N      sets the option max_offers_per_turn, so that the agents trade
  --greedy        the challenger also offers one card for whatever the others hold
  --budget N      the steps that search has for a decision
  --opening N, --depth N, --beam N, --width N, --draws N, --breadth N, --rounds N,
  --opening-rounds N, --trust X
                  how search spends them, as the challenger
  --network FILE  its network, as tune writes it";

fn main() -> Fallible<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let games = arguments.opt_value_from_str("--games")?.unwrap_or(100);
    let seed = arguments.opt_value_from_str("--seed")?.unwrap_or(0);
    let wanted: Vec<String> = arguments.values_from_str("--ruleset")?;
    let network: Option<String> = arguments.opt_value_from_str("--network")?;
    let offers = arguments.opt_value_from_str("--offers")?.unwrap_or(u8::MAX);
    let is_greedy = arguments.contains("--greedy");
    let usual = tuning::Style::default();
    let style = tuning::Style {
        budget: arguments.opt_value_from_str("--budget")?.unwrap_or(usual.budget),
        rounds: arguments.opt_value_from_str("--rounds")?.unwrap_or(usual.rounds),
        breadth: arguments.opt_value_from_str("--breadth")?.unwrap_or(usual.breadth),
        trust: arguments.opt_value_from_str("--trust")?.unwrap_or(usual.trust),
        depth: arguments.opt_value_from_str("--depth")?.unwrap_or(usual.depth),
        beam: arguments.opt_value_from_str("--beam")?.unwrap_or(usual.beam),
        width: arguments.opt_value_from_str("--width")?.unwrap_or(usual.width),
        draws: arguments.opt_value_from_str("--draws")?.unwrap_or(usual.draws),
        network: network.as_deref().map(read_network).transpose()?.map(|it| &*Box::leak(it.into())),
        opening_rounds: arguments
            .opt_value_from_str("--opening-rounds")?
            .unwrap_or(usual.opening_rounds),
        opening: arguments.opt_value_from_str("--opening")?.unwrap_or(usual.opening),
    };
    let (challenger, others): (String, String) =
        (arguments.free_from_str()?, arguments.free_from_str()?);
    if let Some(extra) = arguments.finish().first() {
        return Err(format!("unexpected argument {extra:?}; see --help").into());
    }
    let rulesets = rulesets::named(&wanted)?;

    println!("{HEADING}");
    for (_, ruleset) in rulesets {
        let tally = challenge(
            &ruleset.config().max_offers_per_turn(offers),
            seed,
            games,
            is_greedy,
            |is_challenger, seed| {
                Ok(match (is_challenger, challenger.as_str()) {
                    (true, "search") => tuning::search(seed, style),
                    (true, name) => agents::make(name, seed)?,
                    (false, _) => agents::make_with_budget(&others, seed, style.budget)?,
                })
            },
        )?;
        println!("| {ruleset} | {tally} |");
    }
    Ok(())
}
