//! Where each seat would put the robber, and what that would cost the others.

use alloc::vec::Vec;

use crate::{Seat, Seats, agents::model::BoardCache, limits::MAX_PLAYERS};

type BySeat = [f32; MAX_PLAYERS as usize];

#[derive(Default)]
pub(super) struct Targets {
    /// By hex and seat: the pips that the seat collects there.
    pips: Vec<BySeat>,
    /// By seat: the most pips that it has on one hex.
    most: BySeat,
    /// By seat: the pips that it loses on the hex that an opponent would block, on average.
    likely: BySeat,
    /// By seat: the pips that it would block itself.
    blocked: BySeat,
}

impl Targets {
    pub(super) fn measure(
        &mut self,
        BoardCache { adjacency, board, .. }: &BoardCache,
        seats: Seats,
    ) {
        self.pips.clear();
        self.pips.resize(board.hexes.len(), BySeat::default());
        for seat in seats {
            for &at in &board.seat(seat).occupied {
                let size = f32::from(board.corners[usize::from(at)].size);
                for &hex in &adjacency.hexes_at[usize::from(at)] {
                    self.pips[hex][seat.index()] += size * board.hexes[hex].pips;
                }
            }
        }
        (self.most, self.likely, self.blocked) = Default::default();
        let mut targets = [0; MAX_PLAYERS as usize];
        for (hex, pips) in self.pips.iter().enumerate() {
            let total: f32 = pips.iter().sum();
            for (seat, &own) in pips.iter().enumerate() {
                let (most, blocked) = (self.most[seat], self.blocked[seat]);
                let is_better = own == 0.0 && total > blocked;
                self.most[seat] = if own > most { own } else { most };
                self.blocked[seat] = if is_better { total } else { blocked };
                targets[seat] = if is_better { hex } else { targets[seat] };
            }
        }
        for robber in seats {
            for (sum, pips) in self.likely.iter_mut().zip(self.pips[targets[robber.index()]]) {
                *sum += pips / (seats.len() - 1) as f32;
            }
        }
    }

    pub(super) fn describe(&self, seat: Seat) -> [f32; 3] {
        let seat = seat.index();
        [self.most[seat] / 10.0, self.likely[seat] / 5.0, self.blocked[seat] / 15.0 - 1.0]
    }
}
