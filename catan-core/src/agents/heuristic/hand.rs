//! The gain from a change to the hand: a purchase, a trade, a gift or a loss.

use super::{Amounts, Evaluator, NEVER, plan::Plan};
use crate::{Cards, Counter, Purchase, QuestionKind, Resource};

impl Evaluator<'_> {
    fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| {
            let traded = self.income.zip(self.rates, |income, rate| income / rate).total();
            let mut plan = Plan::default();
            plan.rates = self.rates;
            plan.waits = self.income.map(|it| 1.0 / (0.5 + it + self.weights.liquidity * traded));
            plan.hand_limit = self.own(Counter::HandLimit) as f32;
            self.goals().for_each(|goal| plan.add(goal));
            plan.now = plan.hand_worth(self.weights, self.hand);
            plan
        })
    }

    /// What is left of `hand` after paying `cost`. Each missing card is traded for with the kind
    /// that is good for the most trades, the last among equals.
    fn after_paying(&self, hand: Amounts, cost: Amounts) -> Amounts {
        let mut left = hand.beyond(cost);
        for _ in 0..cost.beyond(hand).total() as u32 {
            let trades = left.zip(self.rates, |spare, rate| spare / rate).0;
            let kind = (1..trades.len())
                .fold(0, |best, next| if trades[next] >= trades[best] { next } else { best });
            left.0[kind] -= self.rates.0[kind];
        }
        left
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
        let gain = plan.hand_worth(self.weights, hand) - plan.now;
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
        let mut best = NEVER;
        self.plan().newly_payable(self.hand, hand, |goal| {
            best = best.max(goal.worth + self.change_to(self.after_paying(hand, goal.cost)));
        });
        best
    }

    /// A trade with the bank is for a purchase in this turn, or to get under the hand limit.
    pub(super) fn bank_trade(&self, give: Cards, get: Cards) -> f32 {
        let hand = self.after_trading(give, get);
        let shedding =
            if self.hand.total() > self.plan().hand_limit { self.change_to(hand) } else { NEVER };
        self.best_purchase_with(hand).max(shedding) - 0.002
    }
}
