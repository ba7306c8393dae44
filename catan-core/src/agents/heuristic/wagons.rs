//! Traders & Barbarians: the wagon's way, and the barbarians on it.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::{Evaluator, NEVER};
use crate::{Action, Card, Corner, Counter, Edge, Hex, Point, QuestionKind, Terrain};

/// The movement points to a corner that a wagon cannot reach.
const FAR: i32 = 1000;

impl Evaluator<'_> {
    /// The movement points that an edge takes. A toll counts as one, or bars the way.
    fn movement_cost(&self, edge: usize) -> i32 {
        let info = &self.board.edges[edge];
        let has_market = |&hex: &Hex| self.view.tile(hex).is_some_and(|it| is_market(it.terrain));
        2 * i32::from(info.has_barbarian)
            + match info.owner {
                _ if info.is_water && self.adjacency.edges[edge].hexes().iter().any(has_market) => {
                    FAR
                }
                Some(owner) if owner == self.seat => 1,
                Some(_) if self.own(Counter::Gold) > 0 => {
                    1 + i32::from(self.own(Counter::Gold) < 3)
                }
                Some(_) => 12,
                None => 2 + i32::from(info.is_bridge_site),
            }
    }

    /// By corner: the movement points to a plaza that takes the cargo, or without one to any.
    fn market_distances(&self) -> Vec<i32> {
        let cargo = u8::try_from(self.own(Counter::Cargo)).ok().and_then(Card::from_number);
        let hexes = self.adjacency.hexes.iter().zip(&self.board.hexes);
        let plazas = hexes
            .filter(|(_, tile)| takes_cargo(tile.terrain, cargo))
            .filter_map(|(hex, _)| self.view.index_of(Corner::new(hex.q(), hex.r(), Point::C)));
        let mut front: VecDeque<_> = plazas.map(|at| (at, 0)).collect();
        let mut distances = vec![FAR; self.adjacency.links.len()];
        while let Some((at, points)) = front.pop_front() {
            if points < distances[at] {
                distances[at] = points;
                let links =
                    self.adjacency.links[at].iter().filter(|&&(_, to)| distances[to] > points + 1);
                front.extend(links.map(|&(edge, to)| (to, points + self.movement_cost(edge))));
            }
        }
        distances
    }

    /// The worth of the grain, or the fish, with which a wagon or a castle knight goes further.
    pub(super) fn long_move_worth(&self, payment: Action) -> f32 {
        if !self.is_asked(QuestionKind::Journey) {
            return self.long_march_worth(payment);
        }
        let Some(from) = self.board.seat(self.seat).wagon else { return NEVER };
        let distances = self.market_distances.get_or_init(|| self.market_distances());
        let points = self.count(None, Counter::MovementPoints);
        if (1..=2).contains(&(distances[from] - points)) { 0.4 } else { 0.1 }
    }

    /// The score of a step of the wagon.
    pub(super) fn journey_score(&self, edge: Edge) -> f32 {
        let Some(from) = self.board.seat(self.seat).wagon else { return NEVER };
        let (distances, edge) =
            (self.market_distances.get_or_init(|| self.market_distances()), self.at(edge));
        let to = self.adjacency.ends[edge].into_iter().find(|&end| end != from).unwrap_or(from);
        let detour = self.movement_cost(edge) + distances[to] - distances[from];
        if distances[to] < distances[from] { 0.05 / (1 + detour.max(0)) as f32 } else { NEVER }
    }

    /// A barbarian goes on the road of a leader who has cards.
    pub(super) fn barbarian_worth(&self, edge: Edge) -> f32 {
        self.edge(edge)
            .owner
            .map_or(0.0, |seat| self.theft_worth(seat) + 0.05 * self.harm_weight(seat))
    }
}

/// Whether a wagon with this cargo, or with none, has business at a hex.
pub(crate) fn takes_cargo(terrain: Terrain, cargo: Option<Card>) -> bool {
    match cargo {
        Some(Card::Tools) => terrain == Terrain::Quarry,
        Some(Card::Sand) => terrain == Terrain::Glassworks,
        Some(Card::Marble | Card::Glass) => terrain == Terrain::TradeCastle,
        _ => is_market(terrain),
    }
}

fn is_market(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Quarry | Terrain::Glassworks | Terrain::TradeCastle)
}
