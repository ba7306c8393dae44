//! Cutters, Event Cards and Catan for Two.

use super::{Amounts, DOUBTFUL, Evaluator, cards::AWARD_KNIGHTS, max_of, when};
use crate::{Card, Corner, Counter, Edge, Purchase, Resource, Terrain, Track};

/// The worth of a trade token.
const TOKEN: f32 = 0.05;

impl Evaluator<'_> {
    /// The worth of an axe or a plow on a hex.
    pub(super) fn tool_worth(&self, tool: Purchase, hex: usize) -> f32 {
        let (works, from, to, stock) = if tool == Purchase::Axe {
            (Terrain::Forest, Resource::Lumber, Resource::Wool, Counter::PastureTiles)
        } else {
            (Terrain::Pasture, Resource::Wool, Resource::Grain, Counter::FieldsTiles)
        };
        let tile = self.board.hexes[hex];
        let pips = tile.pips * self.cards_from(hex);
        if tile.terrain != works || tile.has_tool || pips == 0.0 || self.count(None, stock) == 0 {
            return 0.0;
        }
        // There is no grain but from a plowed pasture.
        self.income_worth(Amounts::of(to, pips) - Amounts::of(from, pips))
            + self.weights.tool * (1.0 + when(self.income[Resource::Grain] == 0.0, pips / 4.0))
    }

    pub(super) fn best_tool(&self, tool: Purchase) -> f32 {
        max_of((0..self.board.hexes.len()).map(|hex| self.tool_worth(tool, hex)))
    }

    /// No road can be built until a damaged one is repaired.
    pub(super) fn repair_worth(&self) -> f32 {
        let is_damaged = self.board.seat(self.seat).damaged_roads > 0;
        if is_damaged { self.weights.road + self.free_route_worth() } else { 0.0 }
    }

    /// A neutral piece goes in the opponent's way, and out of its own.
    pub(super) fn neutral_corner_worth(&self, corner: Corner) -> f32 {
        let at = self.at(corner);
        let near = self.adjacency.links[at].iter().map(|&(_, next)| next).chain([at]);
        let corners = near.map(|at| &self.board.corners[at]);
        let owners = corners.flat_map(|info| info.roads.into_iter().chain(info.ships));
        owners.map(|seat| self.harm_weight(seat)).sum()
    }

    pub(super) fn neutral_edge_worth(&self, edge: Edge) -> f32 {
        edge.corners().into_iter().map(|end| self.neutral_corner_worth(end)).sum()
    }

    /// A forced trade takes two cards, and gives back the two that are least use.
    pub(super) fn forced_trade_score(&self) -> f32 {
        when(self.hand.total() >= 2.0 && self.opponents_best(Counter::HandSize) >= 2, 0.2) - 0.1
    }

    /// The full trade costs twice as much, and is for an opponent who holds many commodities.
    pub(super) fn full_trade_score(&self) -> f32 {
        let commodities: f32 =
            Track::ALL.iter().map(|it| self.held_by_others(it.commodity())).sum();
        let is_rich = 2.0 * commodities >= self.opponents_best(Counter::HandSize) as f32;
        self.forced_trade_score() + if is_rich { TOKEN } else { -TOKEN }
    }

    /// A played knight goes for tokens once those run out, if Largest Army does not hang on it.
    pub(super) fn discarded_knight_score(&self) -> f32 {
        let (own, rival) =
            (self.own(Counter::KnightsPlayed), self.opponents_best(Counter::KnightsPlayed));
        let is_safe = own > AWARD_KNIGHTS && own > rival + 3;
        let is_lost =
            rival >= AWARD_KNIGHTS && own + i32::from(self.view.held(Card::Knight)) + 2 <= rival;
        if (is_safe || is_lost) && self.own(Counter::TradeTokens) < 2 {
            2.0 * TOKEN
        } else {
            DOUBTFUL
        }
    }

    /// An inactive knight goes for tokens if it stands where a settlement can be built at once.
    pub(super) fn retirement_score(&self, corner: Corner) -> f32 {
        let (knight, cost) = (self.corner(corner), self.view.cost(Purchase::Settlement));
        let builds = self.own(Counter::SettlementsLeft) > 0 && self.view.hand().contains(cost);
        DOUBTFUL * f32::from(knight.strength())
            + when(builds && knight.has_inactive_knight(), self.clearing_worth(corner))
    }

    /// A barbarian is shifted off its own hex, or off its own road.
    pub(super) fn shift_score(&self) -> f32 {
        let hexes = self.adjacency.hexes.iter().map(|&hex| self.relief_worth(hex));
        let is_on_road =
            self.board.edges.iter().any(|it| it.has_barbarian && it.owner == Some(self.seat));
        max_of(hexes).max(when(is_on_road, 3.0 * TOKEN)) - 2.0 * TOKEN
    }
}
