//! Many seeds from one.

use crate::random::{Random, Stream};

/// The `n`-th seed of the series that `seed` names. Neighboring series share no games, as they
/// would with `seed + n`.
///
/// ```
/// use catan_core::agents::nth_seed;
/// assert_ne!(nth_seed(0, 1), nth_seed(1, 0));
/// ```
pub fn nth_seed(seed: u64, n: u64) -> u64 {
    let scramble = |seed| Random::new(seed, Stream::Sample).next();
    scramble(scramble(seed).wrapping_add(n))
}
