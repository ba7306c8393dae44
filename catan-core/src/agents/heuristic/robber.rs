//! Whom to hurt, and where.

use super::{Evaluator, max_of, when};
use crate::{Counter, Hex, Seat};

impl Evaluator<'_> {
    /// How much a loss to `seat` is worth, for each point of it. A loss of its own is negative.
    #[inline]
    pub(super) fn harm_weight(&self, seat: Seat) -> f32 {
        let all = || core::array::from_fn(|at| self.find_harm_weight(Seat::new(at as u8)));
        self.harm_weights.get_or_init(all).get(seat.index()).copied().unwrap_or(0.0)
    }

    fn find_harm_weight(&self, seat: Seat) -> f32 {
        if seat == self.seat {
            return -self.weights.own_pip;
        }
        if !self.view.seats().contains(seat) {
            return 0.0;
        }
        let hidden = 0.03 * self.count(seat, Counter::DevelopmentCardCount) as f32;
        let progress = self.progress[seat.index()] + hidden;
        1.0 + self.weights.leader * progress * progress
    }

    #[inline]
    pub(super) fn theft_worth(&self, victim: Seat) -> f32 {
        let can_rob = victim != self.seat && self.view.hand_size(victim) > 0;
        when(can_rob, self.weights.theft * self.harm_weight(victim))
    }

    /// The owner and size of each building on a hex.
    pub(super) fn buildings(&self, hex: usize) -> impl Iterator<Item = (Seat, f32)> {
        let corners = self.adjacency.corners_of[hex].iter().map(|&at| &self.board.corners[at]);
        corners
            .filter(|info| info.size > 0)
            .filter_map(|info| Some((info.owner?, info.size.into())))
    }

    /// How many cards it collects each time that a hex pays.
    pub(super) fn cards_from(&self, hex: usize) -> f32 {
        self.buildings(hex).map(|(owner, size)| when(owner == self.seat, size)).sum()
    }

    /// The worth of one pip less on a hex.
    pub(super) fn pip_harm(&self, hex: usize) -> f32 {
        let harm: f32 =
            self.buildings(hex).map(|(owner, size)| size * self.harm_weight(owner)).sum();
        harm * self.weights.blocked_pip
    }

    /// The worth of a hex paying nothing.
    pub(super) fn harm(&self, hex: Hex) -> f32 {
        let hex = self.at(hex);
        self.pip_harm(hex) * self.board.hexes[hex].pips
    }

    pub(super) fn robber_worth(&self, hex: Hex) -> f32 {
        let (hex, mut harm, mut theft) = (self.at(hex), 0.0, 0.0);
        for (owner, size) in self.buildings(hex) {
            harm += size * self.harm_weight(owner);
            theft = max_of([theft, self.theft_worth(owner)]);
        }
        harm * self.weights.blocked_pip * self.board.hexes[hex].pips + theft
    }

    /// The worth of having the robber off its own hex.
    pub(super) fn unblock_worth(&self) -> f32 {
        let Some(hex) = self.view.robber().map(|hex| self.at(hex)) else { return 0.0 };
        let pips = self.cards_from(hex) * self.board.hexes[hex].pips;
        pips * self.weights.blocked_pip * self.weights.own_pip
    }
}
