//! The blocks of an observation, in order, as rows and columns.

use super::Block;
use crate::Place;

pub(super) const HEXES: usize = 0;
pub(super) const CORNERS: usize = 1;
pub(super) const EDGES: usize = 2;
pub(super) const SEATS: usize = 3;
pub(super) const HAND: usize = 4;
pub(super) const BANK: usize = 5;
pub(super) const GAME: usize = 6;
pub(super) const QUESTION: usize = 7;

pub(super) fn block_of(place: Place) -> usize {
    match place {
        Place::Hex(_) => HEXES,
        Place::Corner(_) => CORNERS,
        Place::Edge(_) => EDGES,
    }
}

/// Where the entries of a block lie.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    start: usize,
    pub(super) width: usize,
}

impl Grid {
    pub(super) fn of(block: &Block) -> Self {
        Self { start: block.start, width: block.columns.len() }
    }

    #[inline]
    pub(super) fn at(self, row: usize, column: usize) -> usize {
        self.start + row * self.width + column
    }

    #[inline]
    pub(super) fn row<E>(self, row: usize, out: &mut [E]) -> &mut [E] {
        &mut out[self.at(row, 0)..][..self.width]
    }
}
