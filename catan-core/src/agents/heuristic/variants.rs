//! Cutters, Event Cards and Catan for Two.

use super::{Amounts, Evaluator, max_of, when};
use crate::{Corner, Counter, Edge, Purchase, Resource, Terrain};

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
}
