//! Where to settle, and which settlement to make a city.

use super::{Amounts, CornerInfo, Evaluator, Weights, max_of, when};
use crate::{Module, Piece, Question, QuestionKind, Resource};

/// The worth of a point toward the Harbormaster.
const HARBOR_POINT: f32 = 0.4;

/// What is the same for every change of income at one decision.
pub(super) struct IncomeScale {
    /// The useful pips of the income as it is.
    useful: Amounts,
    prices: Amounts,
    /// The share of its worth that income has this late in the game.
    share: f32,
}

impl IncomeScale {
    pub(super) fn new(it: &Weights, income: Amounts, lateness: f32) -> Self {
        Self {
            useful: useful_pips(it, income),
            prices: Amounts([
                it.brick, it.lumber, it.wool, it.grain, it.ore, it.paper, it.cloth, it.coin,
            ]),
            share: 1.0 - lateness + it.late_income * lateness,
        }
    }
}

/// The first pips of a kind count for the most.
#[inline]
fn useful_pips(weights: &Weights, income: Amounts) -> Amounts {
    income.map(|pips| pips + weights.variety * pips / (pips + weights.saturation))
}

impl Evaluator<'_> {
    /// The worth of collecting `more` as well.
    #[inline]
    pub(super) fn income_worth(&self, more: Amounts) -> f32 {
        let IncomeScale { useful, prices, share } = self.income_scale;
        let income = (self.income + more).beyond(Amounts::default());
        (useful_pips(self.weights, income) - useful).dot(prices) * share
    }

    fn harbor_worth(&self, info: &CornerInfo) -> f32 {
        let Some(harbor) = info.harbor else { return 0.0 };
        let (income, weights) = (self.income + info.yields, self.weights);
        let award = when(self.board.has(Module::Harbormaster), HARBOR_POINT);
        let has_generic = Resource::BASIC.iter().all(|&kind| self.rates[kind] < 4.0);
        award
            + match harbor {
                Some(kind) => when(self.rates[kind] > 2.0, weights.special_harbor * income[kind]),
                None => when(!has_generic, weights.generic_harbor * income.total()),
            }
    }

    /// The worth of a settlement on a corner.
    #[inline]
    pub(super) fn site_worth(&self, at: usize) -> f32 {
        let known = &self.memo.site_worths[at];
        if known.get() == 0.0 {
            known.set(self.find_site_worth(at));
        }
        known.get()
    }

    /// What this reads must be in `SiteFactors`, or on the map.
    fn find_site_worth(&self, at: usize) -> f32 {
        let (info, weights) = (&self.board.corners[at], self.weights);
        let is_new_island = info.island & !self.known_islands != 0;
        let feature = match info.feature {
            Some(Piece::River) => 4.0 * weights.gold,
            Some(Piece::WonderSite) => when(!self.has_wonder, weights.prize / 2.0),
            _ => 0.0,
        };
        weights.settlement
            + self.income_worth(info.yields)
            + self.harbor_worth(info)
            + when(is_new_island, weights.island)
            + feature
    }

    pub(super) fn city_worth(&self, info: &CornerInfo) -> f32 {
        self.weights.city
            + self.income_worth(self.board.city_share(info.yields))
            + when(info.harbor.is_some() && self.board.has(Module::Harbormaster), HARBOR_POINT)
    }

    /// The worth of a starting place, with the room to grow around it.
    pub(super) fn opening_worth(&self, at: usize) -> f32 {
        let (info, links) = (&self.board.corners[at], &self.adjacency.links);
        let mut room = 0.0;
        for &(_, next) in &links[at] {
            for &(_, far) in &links[next] {
                if far != at && self.board.corners[far].is_site() {
                    room = max_of([room, self.site_worth(far)]);
                }
            }
        }
        let is_coast = || links[at].iter().any(|&(edge, _)| self.board.edges[edge].is_water);
        self.site_worth(at)
            + self.weights.room * room
            + if self.is_asked(QuestionKind::PlaceCity) { self.city_worth(info) } else { 0.0 }
            + when(self.board.has(Module::Seafarers) && is_coast(), self.weights.ship)
    }

    pub(super) fn is_setting_up(&self) -> bool {
        is_opening(self.question)
    }

    /// The corners that its roads and ships have reached, and that could take a settlement.
    pub(super) fn sites(&self) -> impl Iterator<Item = usize> {
        self.board.network(self.seat).filter(|(_, info)| info.is_site()).map(|(at, _)| at)
    }

    /// The corners of its buildings and knights.
    pub(super) fn own_corners(&self) -> impl Iterator<Item = &CornerInfo> {
        self.board.occupied(self.seat)
    }
}

/// Whether a question asks for a starting place.
pub(super) fn is_opening(question: Question) -> bool {
    use Question::*;
    matches!(
        question,
        PlaceSettlement { .. }
            | PlaceCity
            | PlaceHarborSettlement
            | NeutralHarborSettlement
            | PlaceHomeSettlement
    )
}
