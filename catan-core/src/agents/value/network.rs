//! A small network that rates each seat. It only adds and multiplies, in a fixed order, and so gives
//! the same on every platform.

use super::{Chances, inputs::INPUTS};

/// How many units the first hidden layer has.
pub const FIRST: usize = 64;
/// How many the second has.
pub const SECOND: usize = 32;
/// A stored weight is a 16-bit number of these parts of 1.
pub const PARTS: f32 = 4096.0;

/// All seats share the weights. The second layer sees the seat's first layer and the mean of
/// everybody's, and the chances of the seats are the softmax of their ratings.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// By input: its weight in each unit of the first layer.
    pub first: [[f32; FIRST]; INPUTS],
    /// By unit of the first layer: its weight in each unit of the second.
    pub second: [[f32; SECOND]; FIRST],
    /// The same for the mean of that unit over all seats.
    pub table: [[f32; SECOND]; FIRST],
    /// By unit of the second layer: its bias.
    pub biases: [f32; SECOND],
    /// By unit of the second layer: its weight in the rating.
    pub last: [f32; SECOND],
}

impl Network {
    /// How many bytes a stored network has.
    pub const BYTES: usize = 2 * (INPUTS * FIRST + (2 * FIRST + 2) * SECOND);

    /// Reads the weights in the order of the fields, each in two bytes with the low one first.
    pub const fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let (first, rest) = bytes.split_at(2 * INPUTS * FIRST);
        let (second, rest) = rest.split_at(2 * FIRST * SECOND);
        let (table, rest) = rest.split_at(2 * FIRST * SECOND);
        let [biases, last] = read_rows(rest);
        let (first, second, table) = (read_rows(first), read_rows(second), read_rows(table));
        Self { first, second, table, biases, last }
    }

    /// A seat's first layer.
    pub fn first_layer(&self, inputs: impl Iterator<Item = (usize, f32)> + Clone) -> [f32; FIRST] {
        rectified(weigh([0.0; FIRST], inputs, &self.first))
    }

    /// The chances of the seats that have these first layers. It shows `see` each second layer.
    pub fn chances(&self, firsts: &[[f32; FIRST]], mut see: impl FnMut(&[f32; SECOND])) -> Chances {
        let shared = weigh(self.biases, Self::mean(firsts).into_iter().enumerate(), &self.table);
        let mut chances = Chances::default();
        for (first, rating) in firsts.iter().zip(&mut chances) {
            // Most units are 0. Listing the others first spares a branch that cannot be predicted.
            let (mut active, mut count) = ([0; FIRST], 0);
            for (unit, &value) in first.iter().enumerate() {
                active[count % FIRST] = unit;
                count += usize::from(value > 0.0);
            }
            let active = active[..count].iter().map(|&unit| (unit, first[unit]));
            let second = rectified(weigh(shared, active, &self.second));
            *rating = second.iter().zip(&self.last).map(|(unit, weight)| unit * weight).sum();
            see(&second);
        }
        softmax(&mut chances[..firsts.len()]);
        chances
    }

    /// The mean of the seats' first layers.
    pub fn mean(firsts: &[[f32; FIRST]]) -> [f32; FIRST] {
        let (mut mean, share) = ([0.0; FIRST], 1.0 / firsts.len() as f32);
        for first in firsts {
            mean.iter_mut().zip(first).for_each(|(sum, unit)| *sum += share * unit);
        }
        mean
    }
}

#[inline]
fn rectified<const UNITS: usize>(mut sums: [f32; UNITS]) -> [f32; UNITS] {
    sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
    sums
}

/// Adds the rows of `weights` that `inputs` name, each times its value.
#[inline]
fn weigh<const UNITS: usize>(
    mut sums: [f32; UNITS],
    inputs: impl Iterator<Item = (usize, f32)> + Clone,
    weights: &[[f32; UNITS]],
) -> [f32; UNITS] {
    /// So many sums fit into the registers of any processor.
    const BLOCK: usize = 32;
    for (at, block) in sums.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut part = *block;
        for (input, value) in inputs.clone() {
            let row = &weights[input].as_chunks::<BLOCK>().0[at];
            part.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
        }
        *block = part;
    }
    sums
}

const fn read_rows<const ROWS: usize, const COLUMNS: usize>(
    bytes: &[u8],
) -> [[f32; COLUMNS]; ROWS] {
    let (mut rows, mut at) = ([[0.0; COLUMNS]; ROWS], 0);
    while at < ROWS * COLUMNS {
        let parts = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        rows[at / COLUMNS][at % COLUMNS] = parts as f32 / PARTS;
        at += 1;
    }
    rows
}

/// Turns ratings into chances that sum to 1.
fn softmax(ratings: &mut [f32]) {
    let top = ratings.iter().copied().fold(f32::MIN, f32::max);
    ratings.iter_mut().for_each(|rating| *rating = exp(*rating - top));
    let total: f32 = ratings.iter().sum();
    ratings.iter_mut().for_each(|odds| *odds /= total);
}

/// Close to `e` to the power of `x`, which is at most 0, by arithmetic alone.
fn exp(x: f32) -> f32 {
    let small = x.max(-30.0) / 64.0;
    (0..6).fold(1.0 + small + small * small / 2.0, |power, _| power * power)
}
