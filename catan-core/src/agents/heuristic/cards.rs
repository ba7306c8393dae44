//! Development cards.

use super::{Amounts, Evaluator, power, routes::RouteKind, when};
use crate::{Card, Cards, Counter, Module, QuestionKind, Resource};

/// The knights from which Largest Army is held.
pub(super) const AWARD_KNIGHTS: i32 = 3;

impl Evaluator<'_> {
    pub(super) fn development_worth(&self) -> f32 {
        let weights = self.weights;
        if self.board.has(Module::BarbarianAttack) && !self.has_castle_ranks() {
            return weights.battle_card
                * if self.own(Counter::CastleKnightsLeft) > 0 { 1.0 } else { 0.4 };
        }
        if self.count(None, Counter::DeckSize) == 0 {
            return 0.0;
        }
        weights.development
            + weights.late_development * self.lateness
            + self.army_worth(self.view.held(Card::Knight).into()) / 2.0
            + when(self.wants_warships(), weights.fortress)
    }

    /// What one knight does toward Largest Army, after so many `more` than it has played.
    fn army_worth(&self, more: i32) -> f32 {
        let own = self.own(Counter::KnightsPlayed) + more;
        let needed = (self.opponents_best(Counter::KnightsPlayed) + 1).max(AWARD_KNIGHTS) - own;
        self.weights.army * power(self.weights.army_decay, (needed - 1).abs())
    }

    pub(super) fn knight_score(&self) -> f32 {
        let (weights, unblock_worth) = (self.weights, self.unblock_worth());
        if self.faces_fortress() {
            weights.fortress
        } else if self.is_asked(QuestionKind::Roll) && unblock_worth == 0.0 {
            -0.01
        } else {
            unblock_worth + self.army_worth(0) + weights.theft - weights.held_knight
        }
    }

    /// The score of playing a card that is `worth` so much. It waits for the roll.
    fn play(&self, worth: impl FnOnce() -> f32) -> f32 {
        if self.is_asked(QuestionKind::Roll) {
            return super::NEVER;
        }
        worth() - self.weights.held_card * (1.2 - self.lateness)
    }

    pub(super) fn road_building_score(&self) -> f32 {
        self.play(|| 2.0 * self.free_route_worth() + 2.0 * self.weights.card)
    }

    pub(super) fn free_route_worth(&self) -> f32 {
        let ship =
            if self.own(Counter::ShipsLeft) > 0 { self.best_route(RouteKind::Ship) } else { 0.0 };
        ship.max(when(self.own(Counter::RoadsLeft) > 0, self.best_route(RouteKind::Road)))
    }

    pub(super) fn plenty_score(&self, cards: Cards) -> f32 {
        self.play(|| self.extra_cards_worth(cards.into()))
    }

    pub(super) fn monopoly_score(&self, resource: Resource) -> f32 {
        let taken = self.held_by_others(resource);
        self.play(|| {
            self.extra_cards_worth(Amounts::of(resource, taken))
                + (taken - 4.0) * self.weights.theft
        })
    }

    /// The gain from more cards, which may be spent at once.
    pub(super) fn extra_cards_worth(&self, cards: Amounts) -> f32 {
        self.change_to(self.hand + cards).max(self.best_purchase_with(self.hand + cards))
    }

    /// What is neither in the bank nor in its own hand.
    pub(super) fn held_by_others(&self, resource: Resource) -> f32 {
        self.view.cards_in_hands()[resource].saturating_sub(self.view.hand()[resource]).into()
    }
}
