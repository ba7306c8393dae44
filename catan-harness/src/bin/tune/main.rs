//! Makes the agents' numbers by self-play.

mod labels;
mod learner;
mod spsa;
mod value;

use std::{error::Error, fs};

use catan_core::{Config, Module};
use catan_harness::{read_network, rulesets};

const USAGE: &str = "\
tune weights base|knights|scenarios GAMES
  Prints the heuristic's weights for those rulesets. Those of base start from the untuned ones,
  and the others from those that are built in for base.
tune value base|knights|scenarios ROUNDS FILE [--start FILE]
  Writes the network with which search rates the games of those rulesets. It starts from random
  weights, or from another network.";

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The rulesets that share a set of weights.
fn family(name: &str) -> Fallible<Vec<Config>> {
    let knights = Module::CitiesAndKnights;
    Ok(match name {
        "base" => vec![Config::new(4)],
        "knights" => vec![Config::new(4).module(knights)],
        "scenarios" => {
            let all = rulesets::alone().into_iter().map(|(_, ruleset)| ruleset);
            let others = all.filter(|it| !it.modules.is_empty() && !it.modules.contains(&knights));
            others.map(rulesets::Ruleset::config).collect()
        }
        _ => return Err(format!("unknown family {name:?}").into()),
    })
}

fn main() -> Fallible<()> {
    let mut arguments = pico_args::Arguments::from_env();
    match arguments.subcommand()?.as_deref() {
        Some("weights") => {
            let name: String = arguments.free_from_str()?;
            spsa::print(&name, spsa::tune(&name, arguments.free_from_str()?)?);
        }
        Some("value") => {
            let start: Option<String> = arguments.opt_value_from_str("--start")?;
            let start = start.as_deref().map(read_network).transpose()?;
            let (family, rounds): (String, _) =
                (arguments.free_from_str()?, arguments.free_from_str()?);
            let file: String = arguments.free_from_str()?;
            fs::write(file, learner::to_bytes(value::train(&family, start, rounds)?))?;
        }
        _ => println!("{USAGE}"),
    }
    Ok(())
}
