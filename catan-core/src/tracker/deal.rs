//! Dealing the pool of a ledger at random.

use core::array::from_fn;

use tinyvec::ArrayVec;

use super::ledger::{Checked, Ledger, require};
use crate::{
    random::Random,
    rules::piles::{ByHolder, Counts, HOLDERS, Holder, KINDS},
};

/// Keeps a deal possible that the bounds allow, though the shares have come to leave it out.
const LEAST_SHARE: f64 = 1e-6;

/// Where every card is, in a deal within the ledger's bounds and near its shares.
pub(super) fn deal(ledger: &Ledger, random: &mut Random) -> Checked<ByHolder<Counts>> {
    let mut deal = Deal { ledger, left: ledger.pool, dealt: ByHolder::default() };
    // The last holder takes what is left, which is quickest if it has the most.
    let mut order: ArrayVec<[Holder; HOLDERS]> = ledger.doubtful().collect();
    order.sort_unstable_by_key(|&holder| (ledger.unknown[holder], holder.0));
    let mut waiting = ledger.pool.map(f64::from);
    for (at, &holder) in order.iter().enumerate() {
        let room = &ledger.room[holder];
        if at + 1 == order.len() && deal.left.iter().zip(room).all(|(left, room)| left <= room) {
            deal.dealt[holder] = deal.left;
            break;
        }
        // A card weighs this holder's share of its kind, among the holders who are still to get any.
        let shares = ledger.shares[holder].map(|share| share + LEAST_SHARE);
        let weights = from_fn(|kind| shares[kind] / waiting[kind].max(shares[kind]));
        waiting = from_fn(|kind| waiting[kind] - shares[kind]);
        for _ in 0..ledger.unknown[holder] {
            require(
                deal.draw(holder, &weights, random) || deal.swap_in(holder, &mut [false; KINDS]),
            )?;
        }
    }
    let mut counts = ledger.sure;
    for holder in order {
        counts[holder] = from_fn(|kind| counts[holder][kind] + deal.dealt[holder][kind]);
    }
    Ok(counts)
}

struct Deal<'a> {
    ledger: &'a Ledger,
    left: Counts,
    dealt: ByHolder<Counts>,
}

impl Deal<'_> {
    #[inline]
    fn has_room(&self, holder: Holder, kind: usize) -> bool {
        self.dealt[holder][kind] < self.ledger.room[holder][kind]
    }

    /// Gives `holder` one of the cards that are left, unless it has room for none of them.
    fn draw(&mut self, holder: Holder, weights: &[f64; KINDS], random: &mut Random) -> bool {
        let mut sum = 0.0;
        let ends: [f64; KINDS] = from_fn(|kind| {
            sum +=
                weights[kind] * f64::from(self.left[kind] * u8::from(self.has_room(holder, kind)));
            sum
        });
        let position = random.fraction() * sum;
        let kind = ends.iter().filter(|&&end| end <= position).count();
        if kind < KINDS {
            self.left[kind] -= 1;
            self.dealt[holder][kind] += 1;
        }
        kind < KINDS
    }

    /// Gives `holder` a card, if need be one that another holder then replaces in the same way. This
    /// is an augmenting path, so it fails only if there is no deal at all.
    fn swap_in(&mut self, holder: Holder, is_tried: &mut [bool; KINDS]) -> bool {
        for kind in 0..KINDS {
            if !self.has_room(holder, kind) || core::mem::replace(&mut is_tried[kind], true) {
                continue;
            }
            if self.left[kind] > 0 {
                self.left[kind] -= 1;
            } else if let Some(other) = Holder::all()
                .find(|&other| self.dealt[other][kind] > 0 && self.swap_in(other, is_tried))
            {
                self.dealt[other][kind] -= 1;
            } else {
                continue;
            }
            self.dealt[holder][kind] += 1;
            return true;
        }
        false
    }
}
