//! One game of a batch.

use alloc::vec::Vec;

use super::Plan;
use crate::{
    Action, Error, Seat, View,
    agents::{Match, nth_seed},
    encode::Encoding,
};

/// One game, at a decision of the caller or at its end.
#[derive(Clone)]
pub(super) struct Slot {
    pub(super) contest: Match,
    /// The caller's seat that is to move, or that moved last.
    pub(super) seat: Seat,
    /// Whether the rewards of its end have been given.
    pub(super) is_rewarded: bool,
}

/// The legal indices of one game.
pub(super) struct Row<'a> {
    pub(super) bits: &'a mut [u64],
    /// Empty if it is not wanted.
    pub(super) mask: &'a mut [bool],
}

impl Row<'_> {
    /// Sets the entries of a blank mask from the bits.
    #[inline]
    pub(super) fn write_mask(&mut self) {
        for (mut word, entries) in self.bits.iter().copied().zip(self.mask.chunks_mut(64)) {
            while word != 0 {
                entries[word.trailing_zeros() as usize] = true;
                word &= word - 1;
            }
        }
    }
}

#[inline]
pub(super) fn has_ended(bits: &[u64]) -> bool {
    bits.iter().fold(0, |any, word| any | word) == 0
}

impl Slot {
    pub(super) fn new(contest: Match, seat: Seat) -> Self {
        Self { contest, seat, is_rewarded: false }
    }

    #[inline]
    pub(super) fn view(&self) -> View<'_> {
        self.contest.game().view(self.seat)
    }

    /// Plays on to the caller's next decision, and notes its legal indices in a blank row. It says
    /// whether there is one.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        encoding: &Encoding,
        scratch: &mut Vec<Action>,
        row: &mut Row<'_>,
        stop: &impl Fn() -> bool,
    ) -> Result<bool, Error> {
        let Some(seat) = self.contest.play_on(scratch, stop, |_, _, _| ())? else {
            return Ok(false);
        };
        self.seat = seat;
        encoding.visit_legal(
            self.contest.game(),
            &self.view(),
            scratch,
            #[inline(always)]
            |index| {
                row.bits[index / 64] |= 1 << (index % 64);
                if let Some(entry) = row.mask.get_mut(index) {
                    *entry = true;
                }
            },
        );
        Ok(true)
    }

    /// Deals the game of this seed, or else the one that follows the last.
    #[inline(never)]
    pub(super) fn restart(
        &mut self,
        plan: &Plan,
        seed: Option<u64>,
        row: &mut Row<'_>,
        stop: &impl Fn() -> bool,
    ) -> Result<(), Error> {
        self.contest.restart(seed.unwrap_or_else(|| nth_seed(self.contest.seed(), 0)))?;
        row.bits.fill(0);
        (self.seat, self.is_rewarded) = (plan.first_seat, false);
        self.advance(&plan.encoding, &mut Vec::new(), row, stop)?;
        plan.fill_empty_mask(row);
        Ok(())
    }

    /// The winner gets 1, and the others share -1. A game is rewarded once.
    pub(super) fn write_rewards(&mut self, rewards: Option<&mut [f32]>) {
        let is_due = !core::mem::replace(&mut self.is_rewarded, true);
        if let Some((winner, rewards)) = self.contest.game().winner().zip(rewards)
            && is_due
        {
            rewards.fill(-1.0 / (rewards.len() - 1) as f32);
            rewards[winner.index()] = 1.0;
        }
    }
}
