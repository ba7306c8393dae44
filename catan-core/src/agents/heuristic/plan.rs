//! What a hand is worth: chiefly, how soon it pays for a good goal.

use core::array;

use tinyvec::ArrayVec;

use super::{Amounts, Weights, when};
use crate::Purchase;

/// So many goals are judged side by side, which the compiler turns into vector instructions.
const WIDTH: usize = 4;

/// A number for each goal of a group.
type ByGoal = [f32; WIDTH];

/// Something to save for.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) cost: Amounts,
    pub(super) worth: f32,
}

/// A place that holds no goal has no cost and no worth.
#[derive(Clone, Copy, Default)]
struct Group {
    /// By kind of card.
    costs: [ByGoal; 8],
    worths: ByGoal,
}

/// A seat's goals, and its means of reaching them.
#[derive(Default)]
pub(super) struct Plan {
    groups: ArrayVec<[Group; Purchase::ALL.len().div_ceil(WIDTH)]>,
    goals: usize,
    pub(super) rates: Amounts,
    /// The wait for one card of each kind, in rounds of 36 throws.
    pub(super) waits: Amounts,
    pub(super) hand_limit: f32,
    /// The worth of the hand as it is.
    pub(super) now: f32,
}

impl Plan {
    pub(super) fn add(&mut self, goal: Goal) {
        if self.goals.is_multiple_of(WIDTH) {
            self.groups.push(Group::default());
        }
        let (group, place) = (&mut self.groups[self.goals / WIDTH], self.goals % WIDTH);
        for (costs, cost) in group.costs.iter_mut().zip(goal.cost.0) {
            costs[place] = cost;
        }
        group.worths[place] = goal.worth;
        self.goals += 1;
    }

    pub(super) fn hand_worth(&self, weights: &Weights, hand: Amounts) -> f32 {
        let (mut best, mut all) = (0.0, 0.0);
        for group in &self.groups {
            for worth in self.discounted(weights, group, &hand) {
                (best, all) = (if worth > best { worth } else { best }, all + worth);
            }
        }
        let cards = hand.total();
        weights.patience * (best + weights.other_goals * (all - best))
            + cards * (weights.card - when(cards > self.hand_limit, weights.risk))
    }

    /// The worth of each goal, lessened by the wait for the cards that trades do not bring.
    #[inline(never)] // Apart from the caller's sums, the loop vectorizes.
    fn discounted(&self, weights: &Weights, group: &Group, hand: &Amounts) -> ByGoal {
        let mut worths = group.worths;
        for (place, worth) in worths.iter_mut().enumerate() {
            let cost = group.cost(place);
            let (missing, trades) = (cost.beyond(*hand), self.trades(*hand, cost));
            let (count, ready) = (missing.total(), trades.whole().total());
            let part = weights.part_trade * (trades.total() - ready);
            let bought = ready + if part < 0.9 { part } else { 0.9 };
            let wait = when(count > bought, missing.dot(self.waits) * (1.0 - bought / count));
            *worth /= 1.0 + weights.impatience * 4.0 * wait;
        }
        worths
    }

    /// Gives `found` each goal that `hand` pays for at once, with trades if need be, among those
    /// for which `before` lacked a card that `hand` has gained.
    #[inline]
    pub(super) fn newly_payable(
        &self,
        before: Amounts,
        hand: Amounts,
        mut found: impl FnMut(Goal),
    ) {
        for group in &self.groups {
            for (place, is_found) in
                self.are_newly_payable(group, &before, &hand).into_iter().enumerate()
            {
                if is_found > 0.0 {
                    found(Goal { cost: group.cost(place), worth: group.worths[place] });
                }
            }
        }
    }

    /// More than 0 for each goal that is.
    #[inline(never)] // As for `discounted`.
    fn are_newly_payable(&self, group: &Group, before: &Amounts, hand: &Amounts) -> ByGoal {
        let (gained, mut found) = (hand.beyond(*before), [0.0; WIDTH]);
        for (place, found) in found.iter_mut().enumerate() {
            let cost = group.cost(place);
            let ready = self.trades(*hand, cost).whole().total();
            *found = when(cost.beyond(*hand).total() <= ready, cost.beyond(*before).dot(gained));
        }
        found
    }

    /// How many trades with the bank each kind is good for, beyond `cost`.
    #[inline]
    fn trades(&self, hand: Amounts, cost: Amounts) -> Amounts {
        hand.beyond(cost).zip(self.rates, |spare, rate| spare / rate)
    }
}

impl Group {
    #[inline]
    fn cost(&self, place: usize) -> Amounts {
        Amounts(array::from_fn(|kind| self.costs[kind][place]))
    }
}
