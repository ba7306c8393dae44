//! The sizes of board that the state is built for.

use alloc::{vec, vec::Vec};
use core::{array, fmt::Debug, hash::Hash, ops::DerefMut};

use tinyvec::ArrayVec;

use super::bits::{Bits, FourWords, ManyWords, TwoWords};

/// What all state is.
pub(crate) trait Data: Clone + Default + Debug + Eq + Hash + Send + Sync + 'static {}
impl<T: Clone + Default + Debug + Eq + Hash + Send + Sync + 'static> Data for T {}

/// How the state stores what grows with the board.
pub(crate) trait Width: Data {
    /// Whether a module can be on. If not, every hook compiles to nothing.
    const MODULAR: bool;
    /// Whether the board can have sea in play, and whether it can be a printed one. The rules that
    /// need what a width lacks are not compiled for it.
    const SEA: bool = true;
    const PRINTED: bool = true;

    /// The bits of a set of corners or edges.
    type Bits: Bits;
    /// The bits of a set of hexes.
    type HexBits: Bits;
    /// A value for each hex.
    type PerHex<T: Data + Copy>: Data + AsRef<[T]> + AsMut<[T]>;
    /// Scratch space for each corner.
    type PerCorner<T: Data>: AsRef<[T]> + AsMut<[T]>;
    /// A value for each harbor.
    type PerHarbor<T: Data + Copy>: Data + DerefMut<Target = [T]> + FromIterator<T>;

    fn per_hex<T: Data + Copy>(hexes: usize) -> Self::PerHex<T>;
    fn per_corner<T: Data>(corners: usize) -> Self::PerCorner<T>;
}

/// All inline, for boards without sea, up to the size of the 5-6 player island.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Small<const MODULAR: bool>;

const SMALL_HEXES: usize = 32;
const SMALL_HARBORS: usize = 11;

pub(crate) fn fits_small(hexes: usize, corners: usize, edges: usize, harbors: usize) -> bool {
    hexes <= SMALL_HEXES && corners.max(edges) <= 128 && harbors <= SMALL_HARBORS
}

/// A board with so few edges has fewer than 128 hexes.
pub(crate) fn fits_large(corners: usize, edges: usize) -> bool {
    corners.max(edges) <= 256
}

impl<const MODULAR: bool> Width for Small<MODULAR> {
    const MODULAR: bool = MODULAR;
    const SEA: bool = false;

    type Bits = TwoWords;
    type HexBits = u32;
    type PerHex<T: Data + Copy> = [T; SMALL_HEXES];
    type PerCorner<T: Data> = [T; 128];
    type PerHarbor<T: Data + Copy> = ArrayVec<[T; SMALL_HARBORS]>;

    fn per_hex<T: Data + Copy>(_: usize) -> Self::PerHex<T> {
        Default::default()
    }

    #[inline]
    fn per_corner<T: Data>(_: usize) -> [T; 128] {
        array::from_fn(|_| T::default())
    }
}

/// Sets of a fixed size, for the other printed boards of up to 256 edges.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Large;

impl Width for Large {
    const MODULAR: bool = true;

    type Bits = FourWords;
    type HexBits = TwoWords;
    type PerHex<T: Data + Copy> = Vec<T>;
    type PerCorner<T: Data> = [T; 256];
    type PerHarbor<T: Data + Copy> = Vec<T>;

    fn per_hex<T: Data + Copy>(hexes: usize) -> Vec<T> {
        vec![T::default(); hexes]
    }

    #[inline]
    fn per_corner<T: Data>(_: usize) -> [T; 256] {
        array::from_fn(|_| T::default())
    }
}

/// Sized by the board, for anything larger.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Unbounded;

impl Width for Unbounded {
    const MODULAR: bool = true;
    const PRINTED: bool = cfg!(catan_small_code);

    type Bits = ManyWords;
    type HexBits = ManyWords;
    type PerHex<T: Data + Copy> = Vec<T>;
    type PerCorner<T: Data> = Vec<T>;
    type PerHarbor<T: Data + Copy> = Vec<T>;

    fn per_hex<T: Data + Copy>(hexes: usize) -> Vec<T> {
        vec![T::default(); hexes]
    }

    fn per_corner<T: Data>(corners: usize) -> Vec<T> {
        vec![T::default(); corners]
    }
}
