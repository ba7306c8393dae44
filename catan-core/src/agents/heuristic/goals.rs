//! What there is to save for.

use super::{Amounts, Evaluator, max_of, plan::Goal, routes::RouteKind, when};
use crate::{ActionKind, Counter, Module, Purchase, QuestionKind, Track};

impl Evaluator<'_> {
    /// The best use of each kind of purchase, where it has any.
    pub(super) fn goals(&self) -> impl Iterator<Item = Goal> {
        Purchase::ALL.iter().filter_map(|&purchase| {
            let (kind, worth) = self.best_use(purchase).filter(|&(_, worth)| worth > 0.0)?;
            let cost = self.price(purchase);
            // What is paid for and yet not listed is barred by some rule.
            let is_barred = self.is_asked(QuestionKind::Main)
                && cost.beyond(self.hand).total() == 0.0
                && self.legal.iter().all(|action| action.kind() != kind);
            (cost.total() > 0.0 && !is_barred).then_some(Goal { cost, worth })
        })
    }

    fn price(&self, purchase: Purchase) -> Amounts {
        match track_of(purchase) {
            Some(track) => {
                Amounts::of(track.commodity(), self.level(self.seat, track) as f32 + 1.0)
            }
            None => self.view.nominal_cost(purchase).into(),
        }
    }

    /// The action that makes a purchase, and the most that it could be worth.
    #[inline]
    fn best_use(&self, purchase: Purchase) -> Option<(ActionKind, f32)> {
        use {ActionKind::*, Purchase::*};
        let has = |module| self.board.has(module);
        let (knights, weights) = (has(Module::CitiesAndKnights), self.weights);
        Some(match purchase {
            Road if self.own(Counter::RoadsLeft) > 0 => {
                (BuildRoad, self.best_route(RouteKind::Road))
            }
            Settlement if self.own(Counter::SettlementsLeft) > 0 => {
                (BuildSettlement, max_of(self.sites().map(|at| self.site_worth(at))))
            }
            City if self.own(Counter::CitiesLeft) > 0 => {
                let settlements = self.own_corners().filter(|info| info.size == 1);
                (BuildCity, max_of(settlements.map(|info| self.city_worth(info))))
            }
            DevelopmentCard => (BuyDevelopmentCard, self.development_worth()),
            Axe if has(Module::Cutters) => (PlaceAxe, self.best_tool(purchase)),
            Plow if has(Module::Cutters) => (PlacePlow, self.best_tool(purchase)),
            Repair if has(Module::EventCards) => (RepairRoad, self.repair_worth()),
            Knight | Promotion | Activation if self.has_castle_ranks() => self.castle_use(purchase),
            Knight if knights => (BuildKnight, when(self.can_recruit(), self.recruit_worth())),
            Promotion if knights => {
                (PromoteKnight, when(self.can_promote(), self.promotion_worth()))
            }
            Activation if knights => {
                let resting = self.own_corners().filter(|info| info.has_inactive_knight());
                (ActivateKnight, max_of(resting.map(|info| self.activation_worth(info))))
            }
            ScienceLevel | TradeLevel | PoliticsLevel if knights => {
                (Improve, self.level_worth(track_of(purchase)?))
            }
            Ship if has(Module::Seafarers) && self.own(Counter::ShipsLeft) > 0 => {
                (BuildShip, self.best_route(RouteKind::Ship))
            }
            Ship | HarborSettlement | Settler | Crew if self.is_exploring() => {
                self.explorers_use(purchase)
            }
            WonderLevel if self.has_wonder => (BuildWonder, weights.wonder),
            Bridge if has(Module::Rivers) && self.own(Counter::BridgesLeft) > 0 => {
                (BuildBridge, self.best_route(RouteKind::Bridge))
            }
            WagonLevel if has(Module::TradersAndBarbarians) => (UpgradeWagon, weights.wagon),
            Road | Settlement | City | Axe | Plow | Repair | Knight | Promotion | Activation
            | ScienceLevel | TradeLevel | PoliticsLevel | Ship | WonderLevel | Bridge
            | WagonLevel | HarborSettlement | Settler | Crew => return None,
            // These are paid for with spare cards, and never saved for.
            Wall | LongMove | LongVoyage => return None,
        })
    }
}

/// The purchases of levels, in the order of the tracks.
pub(crate) const LEVELS: [Purchase; 3] =
    [Purchase::ScienceLevel, Purchase::TradeLevel, Purchase::PoliticsLevel];

fn track_of(purchase: Purchase) -> Option<Track> {
    LEVELS.iter().position(|&level| level == purchase).map(|track| Track::ALL[track])
}
