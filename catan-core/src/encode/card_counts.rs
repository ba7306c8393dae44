//! The block of a tracker's bounds.

use alloc::vec::Vec;

use super::Entry;
use crate::{Card, Seat, Tracker, rules::piles::Family};

/// How many bytes are written at once. No family has more kinds.
const WIDE: usize = size_of::<u128>();

/// Neighboring columns whose cards follow each other in one family.
#[derive(Clone, Copy)]
struct Run {
    family: Family,
    first_kind: usize,
    first_column: usize,
    len: usize,
}

/// Where a row's entries lie in a [`Tracker`].
#[derive(Clone, Default)]
pub(super) struct CardCounts {
    runs: Vec<Run>,
    cards: usize,
}

impl CardCounts {
    pub(super) fn new(cards: &[Card]) -> Self {
        let mut runs = Vec::<Run>::new();
        for (column, &card) in cards.iter().enumerate() {
            let Some((family, kind)) = Family::of(card) else { continue };
            let next =
                |run: &Run| (run.family, run.first_kind + run.len, run.first_column + run.len);
            match runs.last_mut().filter(|run| next(run) == (family, kind, column)) {
                Some(run) => run.len += 1,
                None => runs.push(Run { family, first_kind: kind, first_column: column, len: 1 }),
            }
        }
        Self { runs, cards: cards.len() }
    }

    /// Writes a row for each seat, in their order, into a blank block.
    #[inline]
    pub(super) fn write<E: Entry>(
        &self,
        tracker: &Tracker,
        seats: impl Iterator<Item = Seat>,
        block: &mut [E],
    ) {
        for (row, seat) in seats.enumerate() {
            for side in 0..2 {
                for run in &self.runs {
                    let bounds = tracker.family_bounds(seat, run.family)[side];
                    let kept = (1 << (8 * run.len)) - 1;
                    let bytes = (bounds >> (8 * run.first_kind) & kept).to_le_bytes();
                    // No game has over 127 cards of a kind.
                    let write = |entries: &mut [E]| {
                        entries.iter_mut().zip(bytes).for_each(|(to, it)| *to = E::small(it as i8));
                    };
                    // A write of a fixed length is quicker. Its zeros fall on entries still blank.
                    let rest = &mut block[(2 * row + side) * self.cards + run.first_column..];
                    match rest.first_chunk_mut::<WIDE>() {
                        Some(entries) => write(entries),
                        None => write(&mut rest[..run.len]),
                    }
                }
            }
        }
    }
}
