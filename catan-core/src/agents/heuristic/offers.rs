//! Trade between players.

use super::{Evaluator, NEVER, progress_to_win};
use crate::{
    Action, QuestionKind, Seat, Seats,
    agents::bargaining::{Bargaining, Openings, Terms, bundles},
};

/// Nobody trades with a seat that has come so far toward winning.
const NO_TRADE_PROGRESS: f32 = 0.75;
/// What a partner is taken to gain by an even trade, in points, and by each card more that it gets.
const GAIN_OF_A_DEAL: f32 = 0.2;
const GAIN_OF_A_CARD: f32 = 0.1;

impl Evaluator<'_> {
    /// The best move, where that may be to trade. `choice` is the best by the scores alone.
    pub(super) fn bargain(&self, memory: &Bargaining, choice: Action) -> Action {
        let openings = memory.openings(self.view, self.legal);
        if self.is_asked(QuestionKind::Main) {
            return openings.and_then(|it| self.offer(&it, self.score(choice))).unwrap_or(choice);
        }
        let maker = self.view.offers().next().map(|offer| offer.seat);
        let offer = maker.and_then(|maker| Some((maker, Terms::with(self.view, maker)?)));
        match (choice, offer) {
            (Action::AcceptTrade, Some((maker, terms)))
                if !memory.may_accept(maker, terms)
                    && self.legal.contains(&Action::RejectTrade) =>
            {
                Action::RejectTrade
            }
            (Action::RejectTrade, Some((maker, terms))) => {
                openings.and_then(|it| self.counter(&it, maker, terms)).unwrap_or(choice)
            }
            _ => choice,
        }
    }

    /// It asks for what completes a purchase, if that beats the `score` of its best other move.
    fn offer(&self, openings: &Openings<'_>, score: f32) -> Option<Action> {
        let (hand, partners) = (self.view.hand(), openings.partners());
        let (gives, mut best) = (bundles(hand), (score, None));
        for get in bundles(self.view.cards_in_hands().checked_sub(hand)?) {
            if partners.is_empty() || self.best_purchase_with(self.hand + get.into()) <= best.0 {
                continue;
            }
            for terms in gives.iter().map(|&give| Terms { give, get }) {
                if terms.surplus() > 0.0 || !terms.is_well_formed() {
                    continue;
                }
                let purchase = self.best_purchase_with(self.after_trading(terms.give, get));
                // One card is likelier to be had than two.
                let score = purchase - self.weights.margin * get.total() as f32;
                let is_fit = |seat| {
                    self.view.hand_size(seat) >= get.total()
                        && self.worth_of_deal(seat, terms) > 0.0
                        && openings.is_new(seat, terms)
                };
                let partners =
                    if score > best.0 { partners.filter(is_fit) } else { Seats::default() };
                if !partners.is_empty() {
                    best = (score, Some((terms, partners)));
                }
            }
        }
        best.1.and_then(|(terms, partners)| openings.offer(terms, partners))
    }

    /// The best terms near those offered that cost the maker no more cards than they bring.
    fn counter(&self, openings: &Openings<'_>, maker: Seat, offered: Terms) -> Option<Action> {
        let is_plausible = |terms: &Terms| {
            terms.surplus() <= 0.0
                && terms.get.total() <= self.view.hand_size(maker)
                && terms.get.iter().all(|(kind, count)| self.held_by_others(kind) >= count.into())
        };
        let neighbors = openings.may_counter().then(|| offered.neighbors(self.view))?;
        let worths = neighbors
            .into_iter()
            .filter(is_plausible)
            .map(|it| (it, self.worth_of_deal(maker, it)));
        let best =
            worths.filter(|it| it.1 > self.weights.margin).max_by(|a, b| a.1.total_cmp(&b.1));
        openings.counter(best?.0)
    }

    pub(super) fn acceptance_score(&self) -> f32 {
        self.view.offers().next().map_or(NEVER, |offer| self.deal_score(offer.seat))
    }

    /// The score of trading on the terms that `partner` stands by.
    pub(super) fn deal_score(&self, partner: Seat) -> f32 {
        Terms::with(self.view, partner).map_or(NEVER, |terms| self.worth_of_deal(partner, terms))
    }

    /// Its own gain, less a charge for the partner's. Nobody trades but to gain, and each card
    /// more is a gain on top of that.
    fn worth_of_deal(&self, partner: Seat, terms: Terms) -> f32 {
        let cards_lost = -terms.surplus();
        // It pays one card extra for what it asks for itself, and never for what it is offered.
        let is_spare = !self.is_asked(QuestionKind::AnswerOffer);
        if cards_lost > f32::from(is_spare)
            || progress_to_win(self.view, partner) >= NO_TRADE_PROGRESS
        {
            return NEVER;
        }
        let partners_gain = (GAIN_OF_A_DEAL + GAIN_OF_A_CARD * cards_lost).max(0.0);
        self.exchange(terms.give, terms.get) - partners_gain * self.harm_weight(partner) / 2.0
    }
}
