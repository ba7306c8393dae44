//! Each seat's chance to win, from a small network that is fitted to games of the heuristic.

use core::array;

use super::features::FEATURES;

/// How many units the hidden layer has.
pub const UNITS: usize = 24;

/// It rates one seat. The chances of the seats are the softmax of their ratings.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// By feature: its weight in each unit.
    pub inputs: [[f32; UNITS]; FEATURES],
    /// By unit.
    pub biases: [f32; UNITS],
    /// By unit: its weight in the rating.
    pub outputs: [f32; UNITS],
}

impl Network {
    /// The hidden layer, after its rectifiers.
    pub fn units(&self, features: &[f32; FEATURES]) -> [f32; UNITS] {
        let mut sums = self.biases;
        for (&feature, weights) in features.iter().zip(&self.inputs) {
            sums = array::from_fn(|unit| sums[unit] + feature * weights[unit]);
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// The rating that the hidden layer gives.
    pub fn rating(&self, units: &[f32; UNITS]) -> f32 {
        units.iter().zip(&self.outputs).map(|(unit, weight)| unit * weight).sum()
    }
}

/// Close to `e` to the power of `x`, by arithmetic alone, and so the same on every platform.
pub(super) fn exp(x: f32) -> f32 {
    (0..10).fold(1.0 + x.clamp(-30.0, 30.0) / 1024.0, |power, _| power * power)
}
