//! Whom to hurt, and where.

use super::{Mind, headway, most, when};
use crate::{Counter, Hex, Seat};

impl Mind<'_> {
    /// How much a loss to `seat` is worth, for each point of it. A loss of its own is negative.
    pub(super) fn spite(&self, seat: Seat) -> f32 {
        if seat == self.seat {
            return -self.weights.own_pip;
        }
        let hidden = 0.03 * self.count(seat, Counter::DevelopmentCardCount) as f32;
        let headway = headway(self.view, seat) + hidden;
        when(self.view.seats().contains(seat), 1.0 + self.weights.leader * headway * headway)
    }

    pub(super) fn theft_worth(&self, victim: Seat) -> f32 {
        let can_rob = victim != self.seat && self.view.hand_size(victim) > 0;
        when(can_rob, self.weights.theft * self.spite(victim))
    }

    /// The owner and size of each building on a hex.
    pub(super) fn buildings(&self, hex: usize) -> impl Iterator<Item = (Seat, f32)> {
        let spots = self.atlas.rim[hex].iter().map(|&at| &self.survey.spots[at]);
        spots.filter(|spot| spot.size > 0).filter_map(|spot| Some((spot.owner?, spot.size.into())))
    }

    /// How many cards it collects each time that a hex pays.
    pub(super) fn stake(&self, hex: usize) -> f32 {
        self.buildings(hex).map(|(owner, size)| when(owner == self.seat, size)).sum()
    }

    /// The worth of one pip less on a hex.
    pub(super) fn pip_harm(&self, hex: usize) -> f32 {
        let harm: f32 = self.buildings(hex).map(|(owner, size)| size * self.spite(owner)).sum();
        harm * self.weights.blocked_pip
    }

    /// The worth of a hex paying nothing.
    pub(super) fn harm(&self, hex: Hex) -> f32 {
        let hex = self.at(hex);
        self.pip_harm(hex) * self.survey.fields[hex].pips
    }

    pub(super) fn robber_worth(&self, hex: Hex) -> f32 {
        let thefts = self.buildings(self.at(hex)).map(|(owner, _)| self.theft_worth(owner));
        self.harm(hex) + most(thefts).max(0.0)
    }

    /// The worth of having the robber off its own hex.
    pub(super) fn relief(&self) -> f32 {
        let Some(hex) = self.view.robber().map(|hex| self.at(hex)) else { return 0.0 };
        let pips = self.stake(hex) * self.survey.fields[hex].pips;
        pips * self.weights.blocked_pip * self.weights.own_pip
    }
}
