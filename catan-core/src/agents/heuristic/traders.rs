//! The lesser scenarios of Traders & Barbarians: fish, gold and camels.

use super::{Amounts, Evaluator, NEVER, max_of, routes::RouteKind, when};
use crate::{Action, Boon, Cards, Counter, Edge, Module, Point, Resource};

/// Fishermen.
impl Evaluator<'_> {
    pub(super) fn boon_score(&self, action: Action, boon: Boon, twos: u8, threes: u8) -> f32 {
        let (price, worth) = match boon {
            Boon::RemoveRobber => (2, self.unblock_worth()),
            Boon::Steal => (3, max_of(self.opponents().map(|seat| self.theft_worth(seat))) / 2.0),
            Boon::Resource => (
                4,
                max_of(Resource::BASIC.map(|kind| self.extra_cards_worth(Amounts::of(kind, 1.0)))),
            ),
            Boon::Road => (5, self.free_route_worth()),
            Boon::Bridge => (6, self.best_route(RouteKind::Bridge)),
            Boon::DevelopmentCard => (7, self.development_worth().max(self.weights.development)),
            Boon::RemovePirate => (2, self.pirate_relief()),
            Boon::Grain => (2, self.long_move_worth(action)),
        };
        let paid = 2 * u16::from(twos) + 3 * u16::from(threes);
        worth.max(NEVER) - self.weights.fish * f32::from(paid.max(price))
    }
}

/// Gold.
impl Evaluator<'_> {
    /// What a gold is worth on top of its price, for the awards of Rivers or for tolls.
    fn gold_bonus(&self) -> f32 {
        let own = self.own(Counter::Gold);
        if self.board.has(Module::Rivers) {
            let poorest = self.opponents().map(|seat| self.count(seat, Counter::Gold)).min();
            when(own - 2 <= poorest.unwrap_or(0), 0.4)
                + when((0..=2).contains(&(own - self.opponents_best(Counter::Gold))), 0.25)
        } else {
            when(self.board.has(Module::TradersAndBarbarians) && own < 4, 0.1)
        }
    }

    pub(super) fn purchase_score(&self, resource: Resource) -> f32 {
        self.extra_cards_worth(Amounts::of(resource, 1.0))
            - 2.0 * (self.weights.gold + self.gold_bonus())
    }

    pub(super) fn sale_score(&self, resource: Resource) -> f32 {
        let give = Cards::of(resource, self.view.trade_rates(self.seat)[resource].max(3));
        self.exchange(give, Cards::of(Resource::Gold, 1)) + self.gold_bonus()
    }
}

/// Caravans.
impl Evaluator<'_> {
    /// It bids one card that it can spare.
    pub(super) fn bid_score(&self, resource: Resource) -> f32 {
        self.loss(resource) + when(self.own(Counter::Votes) == 0, 2.0 * self.weights.card)
    }

    /// A building between two camels is worth a point, and a road beside one counts twice.
    pub(super) fn camel_worth(&self, edge: Edge, head: Point) -> f32 {
        let favor = |seat| -self.harm_weight(seat);
        let ends = edge.corners().into_iter().filter(|&end| self.corner(end).size > 0).map(|end| {
            self.corner(end).owner.map_or(0.0, favor) * if end.point() == head { 0.7 } else { 1.0 }
        });
        ends.sum::<f32>() + 0.3 * self.edge(edge).owner.map_or(0.0, favor)
    }
}
