//! Where to settle, and which settlement to make a city.

use super::{Amounts, Mind, Spot, most, when};
use crate::{Counter, Module, Piece, Question, QuestionKind, Resource};

/// The worth of a point toward the Harbormaster.
const HARBOR_POINT: f32 = 0.4;

impl Mind<'_> {
    /// The worth of collecting `more` as well. The first pips of a kind are worth the most.
    pub(super) fn income_worth(&self, more: Amounts) -> f32 {
        let it = self.weights;
        let prices =
            Amounts([it.brick, it.lumber, it.wool, it.grain, it.ore, it.paper, it.cloth, it.coin]);
        let useful = |pips: f32| pips + it.variety * pips / (pips + it.saturation);
        let gain = self.income.zip(more, |now, more| useful((now + more).max(0.0)) - useful(now));
        gain.dot(prices) * (1.0 - self.lateness + it.late_income * self.lateness)
    }

    fn harbor_worth(&self, spot: &Spot) -> f32 {
        let Some(harbor) = spot.harbor else { return 0.0 };
        let (income, weights) = (self.income + spot.yields, self.weights);
        let award = when(self.survey.has(Module::Harbormaster), HARBOR_POINT);
        let has_generic = Resource::BASIC.iter().all(|&kind| self.rates[kind] < 4.0);
        award
            + match harbor {
                Some(kind) => when(self.rates[kind] > 2.0, weights.special_harbor * income[kind]),
                None => when(!has_generic, weights.generic_harbor * income.total()),
            }
    }

    /// The worth of a settlement on a corner.
    pub(super) fn site_worth(&self, at: usize) -> f32 {
        let (spot, weights) = (&self.survey.spots[at], self.weights);
        let islands = self.survey.estate(self.seat).islands;
        let is_new_island = spot.island & !islands != 0 && !self.is_setting_up();
        let feature = match spot.feature {
            Some(Piece::River) => 4.0 * weights.gold,
            Some(Piece::WonderSite) => when(self.own(Counter::Wonder) == 0, weights.prize / 2.0),
            _ => 0.0,
        };
        weights.settlement
            + self.income_worth(spot.yields)
            + self.harbor_worth(spot)
            + when(is_new_island, weights.island)
            + feature
    }

    pub(super) fn city_worth(&self, spot: &Spot) -> f32 {
        self.weights.city
            + self.income_worth(self.survey.city_share(spot.yields))
            + when(spot.harbor.is_some() && self.survey.has(Module::Harbormaster), HARBOR_POINT)
    }

    /// The worth of a starting place, with the room to grow around it.
    pub(super) fn opening_worth(&self, at: usize) -> f32 {
        let (spot, links) = (&self.survey.spots[at], &self.atlas.links);
        let beyond = links[at].iter().flat_map(|&(_, next)| &links[next]).map(|&(_, far)| far);
        let sites = beyond.filter(|&far| far != at && self.survey.spots[far].is_site());
        let is_coast = links[at].iter().any(|&(edge, _)| self.survey.lanes[edge].is_water);
        self.site_worth(at)
            + self.weights.room * most(sites.map(|far| self.site_worth(far))).max(0.0)
            + when(self.is_asked(QuestionKind::PlaceCity), self.city_worth(spot))
            + when(is_coast && self.survey.has(Module::Seafarers), self.weights.ship)
    }

    pub(super) fn is_setting_up(&self) -> bool {
        matches!(self.question, Question::PlaceSettlement { .. } | Question::PlaceCity)
    }

    /// The corners that its roads and ships have reached, and that could take a settlement.
    pub(super) fn sites(&self) -> impl Iterator<Item = usize> {
        let spots = self.survey.spots.iter().enumerate();
        spots.filter(|(_, spot)| spot.is_reached_by(self.seat) && spot.is_site()).map(|(at, _)| at)
    }

    /// The corners of its buildings and knights.
    pub(super) fn own_spots(&self) -> impl Iterator<Item = (usize, &Spot)> {
        self.survey.spots.iter().enumerate().filter(|(_, spot)| spot.owner == Some(self.seat))
    }
}
