//! Fits the network to who won, by stochastic gradient descent on the cross-entropy.

use std::array;

use catan_core::{
    Game,
    agents::tuning::{FEATURES, Network, SelfPlay, UNITS, Weights},
};
use fastrand::Rng;

use crate::{Fallible, family, spsa};

/// The positions of one game are much alike, so one turn in so many is kept.
const SPACING: u32 = 12;
/// Each seat's weights are nudged by so much, so that the network meets other styles of play.
const VARIETY: f32 = 0.3;
const EPOCHS: usize = 8;
/// The step at the start. It falls evenly to 0.
const RATE: f32 = 0.008;
const DECAY: f32 = 2e-5;

struct Example {
    seats: Vec<[f32; FEATURES]>,
    winner: usize,
}

fn examples(games: u32, random: &mut Rng) -> Fallible<Vec<Example>> {
    let mut examples = Vec::new();
    for (name, share) in [("base", 0.6), ("knights", 0.3), ("scenarios", 0.1)] {
        let configs = family(name)?;
        for config in &configs {
            let (mut start, mut self_play) = (Game::new(config.clone())?, SelfPlay::default());
            for _ in 0..(share * f64::from(games)) as usize / configs.len() {
                start.reset(&config.clone().seed(random.u64(spsa::SEEDS..)))?;
                let style = |_| {
                    spsa::nudged(*Weights::of(&start), &spsa::directions(name, random), VARIETY)
                };
                let styles: Vec<_> = start.seats().into_iter().map(style).collect();
                let (mut standings, is_wanted) = (Vec::new(), || random.u32(..SPACING) == 0);
                let end = self_play.play(
                    start.clone(),
                    |it| &styles[it.index()],
                    is_wanted,
                    &mut standings,
                );
                if let Some(winner) = end.winner().map(|seat| seat.index()) {
                    examples.extend(standings.into_iter().map(|seats| Example { seats, winner }));
                }
            }
        }
    }
    Ok(examples)
}

/// Takes one step of the given size, and returns the loss before it.
fn learn(network: &mut Network, example: &Example, rate: f32) -> f32 {
    let layers: Vec<_> = example.seats.iter().map(|features| network.units(features)).collect();
    let odds: Vec<_> =
        layers.iter().map(|units| network.rating(units).clamp(-40.0, 40.0).exp()).collect();
    let (total, outputs) = (odds.iter().sum::<f32>(), network.outputs);
    for (seat, (features, units)) in example.seats.iter().zip(&layers).enumerate() {
        let step = rate * (f32::from(seat == example.winner) - odds[seat] / total);
        let steps: [f32; UNITS] =
            array::from_fn(|at| if units[at] > 0.0 { step * outputs[at] } else { 0.0 });
        for (weights, feature) in network.inputs.iter_mut().zip(features) {
            *weights =
                array::from_fn(|at| weights[at] * (1.0 - rate * DECAY) + feature * steps[at]);
        }
        network.biases = array::from_fn(|at| network.biases[at] + steps[at]);
        network.outputs = array::from_fn(|at| network.outputs[at] + step * units[at]);
    }
    -(odds[example.winner] / total).ln()
}

pub fn fit(games: u32) -> Fallible<Network> {
    let random = &mut Rng::with_seed(0);
    let mut examples = examples(games, random)?;
    // Runs of examples are held out, so that few share a game with one that is learned.
    let mut number = 0..;
    let held_out: Vec<_> =
        examples.extract_if(.., |_| number.next().is_some_and(|it| it / 500 % 25 == 0)).collect();
    let mut small = |_| (random.f32() - 0.5) * 0.4;
    let mut network = Network {
        inputs: array::from_fn(|_| array::from_fn(&mut small)),
        biases: [0.1; UNITS],
        outputs: array::from_fn(&mut small),
    };
    for epoch in 0..EPOCHS {
        random.shuffle(&mut examples);
        let mut loss = 0.0;
        for (at, example) in examples.iter().enumerate() {
            let done = (epoch as f32 + at as f32 / examples.len() as f32) / EPOCHS as f32;
            loss += f64::from(learn(&mut network, example, RATE * (1.0 - done)));
        }
        let unseen: f32 = held_out.iter().map(|example| learn(&mut network, example, 0.0)).sum();
        let (loss, unseen) = (loss / examples.len() as f64, unseen / held_out.len() as f32);
        eprintln!("epoch {epoch}: loss {loss:.4}, held out {unseen:.4}");
    }
    Ok(network)
}

pub fn print(network: &Network) {
    let row = |row: &[f32; UNITS]| format!("{row:.3?}");
    println!("//! Made by `make tune-agents`.\n\nuse super::Network;\n");
    println!("#[rustfmt::skip]\n#[allow(clippy::approx_constant)] // Any likeness is chance.");
    println!("pub(super) static NETWORK: Network = Network {{\n    inputs: [");
    network.inputs.iter().for_each(|weights| println!("        {},", row(weights)));
    println!(
        "    ],\n    biases: {},\n    outputs: {},\n}};",
        row(&network.biases),
        row(&network.outputs)
    );
}
