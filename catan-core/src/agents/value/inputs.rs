//! The numbers that describe one seat to the network.

/// The groups of inputs. Each has a fixed range, so that a game can leave out those that it lacks.
#[derive(Clone, Copy)]
pub(super) enum Group {
    Race,
    Income,
    Hand,
    Room,
    Road,
    /// Development cards, or in their place Cities & Knights, which has a network of its own.
    Cards,
    Scenarios,
}

/// Where each group starts, and where the last one ends.
const STARTS: [usize; 8] = [0, 24, 65, 106, 148, 160, 208, 248];

/// How many inputs there are.
pub const INPUTS: usize = STARTS[STARTS.len() - 1];

/// Each is about 0 to 1. Most are 0, so only the others are kept.
#[derive(Clone)]
pub struct Inputs {
    numbers: [u8; INPUTS + 1],
    values: [f32; INPUTS + 1],
    count: usize,
    /// The number of the next input.
    next: u8,
}

impl Default for Inputs {
    fn default() -> Self {
        Self { numbers: [0; INPUTS + 1], values: [0.0; INPUTS + 1], count: 0, next: 0 }
    }
}

impl Inputs {
    /// The number and the value of each that is not 0.
    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> + Clone {
        let numbers = self.numbers[..self.count].iter().map(|&number| number.into());
        numbers.zip(self.values.iter().copied())
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    /// Has `fill` add the inputs of a group.
    #[inline]
    pub(super) fn group(&mut self, group: Group, fill: impl FnOnce(&mut Self)) {
        self.next = STARTS[group as usize] as u8;
        fill(self);
        assert!(
            usize::from(self.next) <= STARTS[group as usize + 1],
            "a group has outgrown its range"
        );
    }

    #[inline]
    pub(super) fn add<const N: usize>(&mut self, values: [f32; N]) -> &mut Self {
        let (mut count, mut next) = (self.count, self.next);
        for value in values {
            (self.numbers[count], self.values[count]) = (next, value);
            (count, next) = (count + usize::from(value != 0.0), next + 1);
        }
        (self.count, self.next) = (count, next);
        self
    }

    #[inline]
    pub(super) fn flags<const N: usize>(&mut self, flags: [bool; N]) -> &mut Self {
        self.add(flags.map(f32::from))
    }
}
