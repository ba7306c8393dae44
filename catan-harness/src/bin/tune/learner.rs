//! Fits a network to labelled siblings, by Adam on the cross-entropy.
//!
//! Like the network it uses only exact arithmetic, so the same run gives the same bytes anywhere.

use std::array;

use catan_core::agents::tuning::{Chances, FIRST, INPUTS, Network, PARTS, SECOND};
use fastrand::Rng;

use crate::labels::{Position, Siblings};

/// How many sets of siblings make one step.
const BATCH: usize = 48;
/// How much more an error counts that is not shared by all siblings. It is those that mislead a
/// search, and the labels' luck mostly cancels out of them.
const DIFFERENCES: f32 = 4.0;
/// Adam's shares of the old means that are kept at each step.
const KEPT: [f32; 2] = [0.9, 0.998];
const DECAY: f32 = 0.02;

pub struct Learner {
    pub network: Network,
    gradient: Network,
    /// The running means of the gradient and of its square.
    means: [Network; 2],
    steps: u32,
}

/// Squared errors, summed over seats and positions.
#[derive(Default)]
pub struct Errors {
    pub all: f64,
    /// Of the differences between siblings, and what that would be if all were rated alike.
    pub differences: f64,
    pub unranked: f64,
    pub positions: u32,
}

fn zeros() -> Network {
    Network::from_bytes(&[0; Network::BYTES])
}

fn parts(network: &mut Network) -> [&mut [f32]; 5] {
    let Network { first, second, table, biases, last } = network;
    [first.as_flattened_mut(), second.as_flattened_mut(), table.as_flattened_mut(), biases, last]
}

pub fn random_network(random: &mut Rng) -> Network {
    let mut network = zeros();
    for (part, size) in parts(&mut network).into_iter().zip([0.25, 0.5, 0.3, 0.1, 0.2]) {
        part.fill_with(|| (random.f32() - 0.5) * size);
    }
    network
}

/// The form that [`Network::from_bytes`] reads.
pub fn to_bytes(mut network: Network) -> Vec<u8> {
    let weights = parts(&mut network).into_iter().flatten();
    weights.flat_map(|weight| ((*weight * PARTS).round() as i16).to_le_bytes()).collect()
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self { network, gradient: zeros(), means: [zeros(), zeros()], steps: 0 }
    }

    /// Passes over some siblings once. It gives the errors from before it has learned from each.
    pub fn learn(&mut self, all: &[&Siblings], rate: f32) -> Errors {
        let mut errors = Errors::default();
        for batch in all.chunks(BATCH) {
            batch.iter().for_each(|siblings| self.add_gradient(siblings, &mut errors));
            self.step(rate);
        }
        errors
    }

    fn add_gradient(&mut self, siblings: &Siblings, errors: &mut Errors) {
        let (mut passes, mut misses) = (Vec::new(), Vec::new());
        for position in siblings {
            let rate = |inputs: &[(u8, f32)]| {
                self.network.first_layer(inputs.iter().map(|&(at, value)| (at.into(), value)))
            };
            let (firsts, mut seconds) =
                (Vec::from_iter(position.inputs.iter().map(|it| rate(it))), Vec::new());
            let chances = self.network.chances(&firsts, |second| seconds.push(*second));
            misses.push(array::from_fn(|seat| chances[seat] - position.label[seat]));
            passes.push((firsts, seconds));
        }
        let mean = |all: &[Chances]| -> Chances {
            array::from_fn(|seat| all.iter().map(|it| it[seat]).sum::<f32>() / all.len() as f32)
        };
        let labels = Vec::from_iter(siblings.iter().map(|it| it.label));
        let (shared, usual) = (mean(&misses), mean(&labels));
        for ((position, misses), (firsts, seconds)) in siblings.iter().zip(misses).zip(passes) {
            errors.positions += 1;
            let misses = array::from_fn(|seat| {
                let own = misses[seat] - shared[seat];
                errors.all += f64::from(misses[seat]).powi(2);
                errors.differences += f64::from(own).powi(2);
                errors.unranked += f64::from(position.label[seat] - usual[seat]).powi(2);
                shared[seat] + DIFFERENCES * own
            });
            self.propagate(position, &firsts, &seconds, misses);
        }
    }

    /// Adds the gradient for one position, in which each seat's rating is too high by its miss.
    fn propagate(
        &mut self,
        position: &Position,
        firsts: &[[f32; FIRST]],
        seconds: &[[f32; SECOND]],
        misses: Chances,
    ) {
        let Self { network, gradient, .. } = self;
        let mut of_table = [0.0; SECOND];
        let of_seconds = Vec::from_iter(seconds.iter().zip(misses).map(|(second, miss)| {
            let slopes =
                array::from_fn(|at| if second[at] > 0.0 { miss * network.last[at] } else { 0.0 });
            add(&mut gradient.last, second, miss);
            add(&mut of_table, &slopes, 1.0);
            slopes
        }));
        add(&mut gradient.biases, &of_table, 1.0);
        let mean = Network::mean(firsts);
        let of_mean: [f32; FIRST] = array::from_fn(|at| {
            add(&mut gradient.table[at], &of_table, mean[at]);
            dot(&network.table[at], &of_table) / firsts.len() as f32
        });
        for ((inputs, first), of_second) in position.inputs.iter().zip(firsts).zip(of_seconds) {
            let mut of_first = [0.0; FIRST];
            for at in (0..FIRST).filter(|&at| first[at] > 0.0) {
                add(&mut gradient.second[at], &of_second, first[at]);
                of_first[at] = dot(&network.second[at], &of_second) + of_mean[at];
            }
            for &(input, value) in inputs {
                add(&mut gradient.first[usize::from(input) % INPUTS], &of_first, value);
            }
        }
    }

    fn step(&mut self, rate: f32) {
        // The means start at 0, so the first steps are kept small.
        self.steps += 1;
        let rate = rate * (self.steps as f32 / 2000.0).min(1.0);
        let [means, squares] = self.means.each_mut().map(parts);
        let all = parts(&mut self.network).into_iter().zip(parts(&mut self.gradient));
        for ((weights, slopes), (means, squares)) in all.zip(means.into_iter().zip(squares)) {
            let each = weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares));
            for ((weight, slope), (mean, square)) in each {
                // The tiny terms keep an unused weight's means from becoming subnormal, and slow.
                *mean = KEPT[0] * *mean + (1.0 - KEPT[0]) * *slope + 1e-20;
                *square = KEPT[1] * *square + (1.0 - KEPT[1]) * *slope * *slope + 1e-12;
                *weight -= rate * (*mean / (square.sqrt() + 1e-3) + DECAY * *weight);
                *slope = 0.0;
            }
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += times * value);
}

/// It sums in eight lanes, which the compiler can work on at once.
#[inline]
fn dot(a: &[f32; SECOND], b: &[f32; SECOND]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = array::from_fn(|at| lanes[at] + a[at] * b[at]);
    }
    lanes.iter().sum()
}
