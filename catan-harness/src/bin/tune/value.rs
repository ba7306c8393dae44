//! Trains a network in rounds. Each labels new positions with the network so far, and learns from
//! them and from those of the last few rounds.

use std::collections::VecDeque;

use catan_core::{Config, Module, agents::tuning::Network};
use catan_harness::rulesets::{self, Ruleset};
use fastrand::Rng;

use crate::{
    Fallible,
    labels::label_game,
    learner::{Learner, random_network},
};

/// How many sets of siblings a round adds.
const ROUND: usize = 10_000;
/// How many rounds are learned from.
const REMEMBERED: usize = 4;
/// How many turns a playout goes on before the network is first asked.
const HORIZON: i32 = 5;
/// The step at the start. It falls evenly to 0.
const RATE: f32 = 0.0015;

/// The rulesets that share a network: the one that is played most, those with one module or
/// board, and all. Each list has the share of the games that are drawn from it.
fn mix(family: &str) -> Fallible<[(f32, Vec<Config>); 3]> {
    let (module, shares) = match family {
        "base" => (None, [0.8, 0.0, 0.2]),
        "knights" => (Some(Module::CitiesAndKnights), [0.8, 0.0, 0.2]),
        "scenarios" => (Some(Module::Seafarers), [0.35, 0.55, 0.1]),
        _ => return Err(format!("unknown family {family:?}").into()),
    };
    let is_in_family = |ruleset: &&Ruleset| {
        let has_knights = ruleset.modules.contains(&Module::CitiesAndKnights);
        (ruleset.modules.is_empty(), has_knights) == (family == "base", family == "knights")
    };
    let configs =
        |all: Vec<&Ruleset>| all.into_iter().filter(is_in_family).map(Ruleset::config).collect();
    Ok([
        (shares[0], vec![module.into_iter().fold(Config::new(4), Config::module)]),
        (shares[1], configs(rulesets::alone().into_iter().map(|it| it.1).collect())),
        (shares[2], configs(rulesets::all().iter().collect())),
    ])
}

pub fn train(family: &str, start: Option<Network>, rounds: u32) -> Fallible<Network> {
    let (mix, random, is_new) = (mix(family)?, &mut Rng::with_seed(rounds.into()), start.is_none());
    let mut learner = Learner::new(start.unwrap_or_else(|| random_network(random)));
    let mut recent = VecDeque::new();
    for round in 0..rounds {
        // A new network knows nothing, so at first the playouts go to the end.
        let horizon = if is_new && round < 2 { 200 } else { HORIZON };
        let mut new = Vec::new();
        while new.len() < ROUND {
            let mut rest = random.f32();
            let is_drawn = |(share, _): &&(f32, _)| {
                rest -= share;
                rest < 0.0
            };
            let (_, configs) = mix.iter().find(is_drawn).unwrap_or(&mix[0]);
            let config = &configs[random.u32(..configs.len() as u32) as usize];
            label_game(config, &learner.network, horizon, random, &mut new)?;
        }
        if round % 10 == 0 || round + 1 == rounds {
            let errors = Learner::new(learner.network.clone()).learn(&Vec::from_iter(&new), 0.0);
            let mean = (errors.all / f64::from(errors.positions)).sqrt();
            let share = 100.0 * (1.0 - errors.differences / errors.unranked);
            eprintln!("round {round}: error {mean:.4}, {share:.1}% of the siblings' differences");
        }
        recent.truncate(REMEMBERED - 1);
        recent.push_front(new);
        let mut all = Vec::from_iter(recent.iter().flatten());
        random.shuffle(&mut all);
        learner.learn(&all, RATE * (1.0 - round as f32 / rounds as f32));
    }
    Ok(learner.network)
}
