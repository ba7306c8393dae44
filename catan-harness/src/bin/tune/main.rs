//! Makes the agents' numbers by self-play, and prints them as Rust.

mod fit;
mod spsa;

use std::error::Error;

use catan_core::{Config, Module};
use catan_harness::rulesets;

const USAGE: &str = "\
tune weights base|knights|scenarios GAMES
  The heuristic's weights for those rulesets. Those of base start from the untuned ones, and the
  others from those that are built in for base.
tune network GAMES
  The network with which search rates a position.";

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
        Some("network") => fit::print(&fit::fit(arguments.free_from_str()?)?),
        _ => println!("{USAGE}"),
    }
    Ok(())
}
