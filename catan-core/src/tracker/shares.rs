//! Keeping the expected shares of the pool in agreement with its counts.
//!
//! This is iterative proportional fitting: the shares of each kind, and then those of each holder,
//! are scaled to their known sum.

use tinyvec::ArrayVec;

use super::ledger::Ledger;
use crate::rules::piles::{HOLDERS, Holder, KINDS};

const MOST_ROUNDS: usize = 12;
/// The fitting stops once no kind's shares are further than this from their sum.
const TOLERANCE: f64 = 1e-3;

/// One kind that one holder may have.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// The holder and the kind.
    lines: [u8; 2],
    share: f64,
    room: f64,
}

const BY_HOLDER: usize = 0;
const BY_KIND: usize = 1;

/// A number for each holder, or for each kind.
type Sums = [f64; 16];

/// Afterwards each share is within its room, and each holder's add up to its unknown cards.
pub(super) fn balance(ledger: &mut Ledger) {
    let before = core::mem::take(&mut ledger.shares);
    if ledger.pool == [0; KINDS] {
        return;
    }
    let mut cells = ArrayVec::<[Cell; HOLDERS * KINDS]>::new();
    let (mut unknown, mut pool) = (Sums::default(), Sums::default());
    for holder in ledger.doubtful() {
        unknown[usize::from(holder.0)] = ledger.unknown[holder].into();
        for kind in (0..KINDS).filter(|&kind| ledger.room[holder][kind] > 0) {
            let room = f64::from(ledger.room[holder][kind]);
            let share = before[holder][kind].min(room);
            cells.push(Cell { lines: [holder.0, kind as u8], share, room });
            pool[kind] = ledger.pool[kind].into();
        }
    }
    scale(&mut cells, BY_HOLDER, &unknown);
    for _ in 0..MOST_ROUNDS {
        let found = sums(&cells, BY_KIND, |cell| cell.share);
        if (0..KINDS).all(|kind| (found[kind] - pool[kind]).abs() < TOLERANCE) {
            break;
        }
        scale(&mut cells, BY_KIND, &pool);
        scale(&mut cells, BY_HOLDER, &unknown);
    }
    for &Cell { lines: [holder, kind], share, .. } in &cells {
        ledger.shares[Holder(holder)][usize::from(kind)] = share;
    }
}

impl Cell {
    #[inline]
    fn line(&self, axis: usize) -> usize {
        usize::from(self.lines[axis] % 16)
    }
}

#[inline]
fn sums(cells: &[Cell], axis: usize, value: impl Fn(&Cell) -> f64) -> Sums {
    let mut sums = Sums::default();
    cells.iter().for_each(|cell| sums[cell.line(axis)] += value(cell));
    sums
}

/// Scales the shares of each line to the sum that is wanted. What does not fit into a cell goes to
/// the line's others, by the room that they have left.
#[inline]
fn scale(cells: &mut [Cell], axis: usize, wanted: &Sums) {
    let (found, mut is_short) = (sums(cells, axis, |cell| cell.share), false);
    for cell in &mut *cells {
        let line = cell.line(axis);
        // A line without any share gives NaN, and is filled below.
        let scaled = cell.share / found[line] * wanted[line];
        if scaled <= cell.room {
            cell.share = scaled;
        } else {
            (cell.share, is_short) = (if scaled.is_nan() { 0.0 } else { cell.room }, true);
        }
    }
    if is_short {
        let found = sums(cells, axis, |cell| cell.share);
        let left = sums(cells, axis, |cell| cell.room - cell.share);
        for cell in cells.iter_mut().filter(|cell| cell.share < cell.room) {
            let line = cell.line(axis);
            let more = (cell.room - cell.share) / left[line] * (wanted[line] - found[line]);
            cell.share = (cell.share + more).clamp(0.0, cell.room);
        }
    }
}
