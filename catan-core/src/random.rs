//! The seeded generator. Ranges and shuffles are written here, not taken from a library, because
//! a seed must give the same game on every platform and in every release.

use alloc::format;

use rand_pcg::{Pcg64Mcg, rand_core::Rng};

use crate::{
    Error,
    wire::{Json, Wire},
};

/// Each use of chance has a stream of its own, so that one does not shift another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Board = 1,
    Rolls = 2,
    Draws = 3,
    Sample = 4,
}

/// The state of a PCG generator, as two words: a `u128` would pad the game to 16 bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Random([u64; 2]);

impl Random {
    pub(crate) fn new(seed: u64, stream: Stream) -> Self {
        // The finalizer of SplitMix64 spreads neighboring seeds far apart.
        let mix = |mut x: u64| {
            x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            x ^ x >> 31
        };
        let high = mix(seed.wrapping_add(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(stream as u64)));
        Self([mix(high ^ stream as u64) | 1, high])
    }

    fn state(self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    fn from_state(state: u128) -> Self {
        Self([state as u64, (state >> 64) as u64])
    }

    #[inline]
    pub(crate) fn next(&mut self) -> u64 {
        let mut pcg = Pcg64Mcg::new(self.state());
        let word = pcg.next_u64();
        *self = Self::from_state(pcg.state());
        word
    }

    /// A number from 0 to `bound - 1`. Scaling 64 bits down leaves a bias under `bound / 2^64`.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.next()) * u128::from(bound)) >> 64) as u32
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as i64 as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

impl Wire for Random {
    fn read(json: &Json) -> Result<Self, Error> {
        let text = json.text()?;
        let state = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32);
        state.map(Self::from_state).ok_or_else(|| json.is_not("32 hexadecimal digits"))
    }

    fn write(&self) -> Json {
        Json::Text(format!("{:032x}", self.state()).into())
    }
}
