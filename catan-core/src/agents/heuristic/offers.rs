//! Trade between players. It makes only listed offers, of which a turn has a limited number.

use super::{Evaluator, NEVER, progress_to_win};
use crate::{Cards, Seat};

/// Nobody trades with a seat that has come so far toward winning.
const NO_TRADE_PROGRESS: f32 = 0.75;

impl Evaluator<'_> {
    /// It asks for what completes a purchase, and comes before the bank if that gains more.
    pub(super) fn offer_score(&self, give: Cards, get: Cards) -> f32 {
        let is_plausible = give.total() >= get.total()
            && get.iter().all(|(kind, count)| self.held_by_others(kind) >= count.into());
        if !is_plausible || self.exchange(give, get) <= self.weights.margin {
            return NEVER;
        }
        self.best_purchase_with(self.after_trading(give, get)) - self.weights.margin
    }

    pub(super) fn acceptance_score(&self) -> f32 {
        self.view.offers().next().map_or(NEVER, |offer| self.deal_score(offer.seat))
    }

    /// The score of trading on the terms that `partner` stands by.
    pub(super) fn deal_score(&self, partner: Seat) -> f32 {
        let terms = self.view.offers().find(|offer| offer.seat == partner);
        let terms = terms.filter(|_| progress_to_win(self.view, partner) < NO_TRADE_PROGRESS);
        terms.map_or(NEVER, |terms| {
            self.exchange(terms.get, terms.give)
                - self.weights.margin * self.harm_weight(partner) / 2.0
        })
    }
}
