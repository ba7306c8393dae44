//! What a hand is worth: chiefly, how soon it pays for a good goal.

use tinyvec::ArrayVec;

use super::{Amounts, Evaluator, NEVER, max_of, when};
use crate::{Cards, Counter, Purchase, QuestionKind, Resource};

/// Something to save for.
#[derive(Clone, Copy, Default)]
pub(super) struct Goal {
    pub(super) cost: Amounts,
    pub(super) worth: f32,
}

pub(super) struct Plan {
    goals: ArrayVec<[Goal; Purchase::ALL.len()]>,
    /// The wait for one card of each kind, in rounds of 36 throws.
    waits: Amounts,
    limit: f32,
    /// The worth of the hand as it is.
    now: f32,
}

/// The whole part of a number of trades.
fn whole(amount: f32) -> f32 {
    // Adding so large a number rounds to a whole number, in a way that vectorizes. Trades come in
    // quarters at the least, so taking 0.4 off first makes it round down.
    const SHIFT: f32 = 12_582_912.0;
    (amount - 0.4 + SHIFT) - SHIFT
}

impl Evaluator<'_> {
    fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| {
            let traded = self.income.zip(self.rates, |income, rate| income / rate).total();
            let mut plan = Plan {
                goals: self.goals().collect(),
                waits: self.income.map(|it| 1.0 / (0.5 + it + self.weights.liquidity * traded)),
                limit: self.own(Counter::HandLimit) as f32,
                now: 0.0,
            };
            plan.now = self.hand_worth(&plan, self.hand);
            plan
        })
    }

    fn hand_worth(&self, plan: &Plan, hand: Amounts) -> f32 {
        let weights = self.weights;
        let (mut best, mut all) = (0.0_f32, 0.0);
        for goal in &plan.goals {
            let (missing, trades) = (goal.cost.beyond(hand), self.trades(hand, goal.cost));
            let (count, ready) = (missing.total(), trades.map(whole).total());
            let bought = ready + (weights.part_trade * (trades.total() - ready)).min(0.9);
            let wait = when(count > bought, missing.dot(plan.waits) * (1.0 - bought / count));
            let worth = goal.worth / (1.0 + weights.impatience * 4.0 * wait);
            (best, all) = (best.max(worth), all + worth);
        }
        let cards = hand.total();
        weights.patience * (best + weights.other_goals * (all - best))
            + cards * (weights.card - when(cards > plan.limit, weights.risk))
    }

    /// How many trades with the bank each kind is good for, beyond `cost`.
    fn trades(&self, hand: Amounts, cost: Amounts) -> Amounts {
        hand.beyond(cost).zip(self.rates, |spare, rate| spare / rate)
    }

    /// What is left of `hand` after paying `cost`, with trades if need be.
    fn after_paying(&self, hand: Amounts, cost: Amounts) -> Option<Amounts> {
        let missing = cost.beyond(hand).total();
        if missing > self.trades(hand, cost).map(whole).total() {
            return None;
        }
        let mut left = hand.beyond(cost);
        for _ in 0..missing as u32 {
            let trades = |kind: &usize| left.0[*kind] / self.rates.0[*kind];
            let kind = (0..left.0.len()).max_by(|a, b| trades(a).total_cmp(&trades(b)))?;
            left.0[kind] -= self.rates.0[kind];
        }
        Some(left)
    }

    pub(super) fn after_trading(&self, give: Cards, get: Cards) -> Amounts {
        self.hand.beyond(give.into()) + get.into()
    }

    /// The gain from having `hand` in place of the present one.
    pub(super) fn change_to(&self, hand: Amounts) -> f32 {
        if let Some((_, gain)) = self.last_change.get().filter(|last| last.0 == hand) {
            return gain;
        }
        let plan = self.plan();
        let gain = self.hand_worth(plan, hand) - plan.now;
        self.last_change.set(Some((hand, gain)));
        gain
    }

    /// The gain from an exchange of cards and gold.
    pub(super) fn exchange(&self, give: Cards, get: Cards) -> f32 {
        let gold = f32::from(get[Resource::Gold]) - f32::from(give[Resource::Gold]);
        self.change_to(self.after_trading(give, get)) + gold * self.weights.gold
    }

    pub(super) fn gain(&self, resource: Resource) -> f32 {
        self.exchange(Cards::NONE, Cards::of(resource, 1))
    }

    /// The score of parting with one card, which is below 0.
    pub(super) fn loss(&self, resource: Resource) -> f32 {
        self.exchange(Cards::of(resource, 1), Cards::NONE).min(0.0) - 0.001
    }

    /// The score of buying something of this `worth`, where it is not free.
    pub(super) fn buy(&self, purchase: Purchase, worth: f32) -> f32 {
        if self.is_asked(QuestionKind::Main) {
            worth + self.exchange(self.view.nominal_cost(purchase), Cards::NONE)
        } else {
            worth + 0.01
        }
    }

    /// The score of the best goal that `hand` pays for at once, among those that lack a card which
    /// `hand` has gained.
    pub(super) fn best_purchase_with(&self, hand: Amounts) -> f32 {
        let gained = hand.beyond(self.hand);
        let helped =
            self.plan().goals.iter().filter(|it| it.cost.beyond(self.hand).dot(gained) > 0.0);
        let scores = helped.filter_map(|goal| {
            Some(goal.worth + self.change_to(self.after_paying(hand, goal.cost)?))
        });
        max_of(scores).max(NEVER)
    }

    /// A trade with the bank is for a purchase in this turn, or to get under the hand limit.
    pub(super) fn bank_trade(&self, give: Cards, get: Cards) -> f32 {
        let hand = self.after_trading(give, get);
        let shedding =
            if self.hand.total() > self.plan().limit { self.change_to(hand) } else { NEVER };
        self.best_purchase_with(hand).max(shedding) - 0.002
    }
}
