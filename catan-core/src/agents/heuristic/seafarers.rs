//! Seafarers: moving ships, the pirate, and what the scenarios give points for.

use alloc::vec::Vec;

use super::{
    Amounts, CornerInfo, DOUBTFUL, EdgeInfo, Evaluator, NEVER, max_of, routes::RouteKind, when,
};
use crate::{Action, Card, Counter, Edge, HarborKind, Hex, Piece, Place, Purchase, Wonder};

/// The level of a gift that is a point.
pub(crate) const POINT_GIFT: u8 = 6;
/// A fortress's die must show less than the warships, so with these it mostly does.
const WARSHIPS_WANTED: i32 = 5;

impl Evaluator<'_> {
    #[inline]
    pub(super) fn gift_worth(&self, info: &EdgeInfo) -> f32 {
        info.gift
            .map_or(0.0, |gift| self.weights.prize * if gift == POINT_GIFT { 1.0 } else { 0.5 })
    }

    /// The worth of reaching a corner, a settlement aside.
    #[inline]
    pub(super) fn discovery_worth(&self, kind: RouteKind, info: &CornerInfo) -> f32 {
        when(info.is_foggy, self.weights.fog)
            + when(
                kind == RouteKind::Ship && info.feature == Some(Piece::Village),
                self.weights.prize,
            )
    }

    /// A ship moves if it leads nowhere, and another place does.
    pub(super) fn ship_move_score(&self, edge: Edge) -> f32 {
        if self.faces_fortress() {
            return DOUBTFUL;
        }
        let (at, corners) = (self.at(edge), &self.board.corners);
        let is_tip = |&end: &usize| {
            let mut others = self.adjacency.links[end].iter().filter(|&&(other, _)| other != at);
            !corners[end].is_building_of(self.seat)
                && others.all(|&(other, _)| self.board.edges[other].owner != Some(self.seat))
        };
        let uses = self.adjacency.ends[at].into_iter().filter(is_tip).map(|tip| {
            let site = if corners[tip].is_site() { self.site_worth(tip) } else { 0.0 };
            site.max(self.worth_beyond(RouteKind::Ship, 1.0, at, tip, 6))
        });
        let length = when(self.view.longest_road_holder() == Some(self.seat), 0.3);
        self.best_route(RouteKind::Ship) - self.weights.ship * max_of(uses).max(0.0) - length - 0.1
    }

    pub(super) fn pirate_worth(&self, hex: Hex) -> f32 {
        let edges = hex.edges().into_iter().filter_map(|edge| self.view.index_of(edge));
        let ships = edges.filter_map(|at| {
            let ends = self.adjacency.ends[at].map(|end| &self.board.corners[end]);
            self.board.edges[at].owner.filter(|&seat| ends.iter().all(|it| it.ships.contains(seat)))
        });
        let (theft, harm) = ships.fold((0.0_f32, 0.0), |(theft, harm), seat| {
            (
                theft.max(self.theft_worth(seat)),
                harm + self.weights.blocked_pip * self.harm_weight(seat),
            )
        });
        theft + harm
    }

    /// The worth of having the pirate off its hex: that of the best ship which it bars there.
    pub(super) fn pirate_relief(&self) -> f32 {
        let mut pieces = Vec::new();
        self.view.module_pieces(&mut pieces);
        let sides = pieces.iter().filter_map(|piece| match (piece.kind, piece.place) {
            (Piece::Pirate, Place::Hex(hex)) => Some(hex.edges()),
            _ => None,
        });
        let sides = sides.flatten().filter(|&side| self.view.index_of(side).is_some());
        max_of(sides.map(|side| self.route_worth(RouteKind::Ship, side))).max(0.0) / 2.0
    }

    /// A harbor goes by its own buildings.
    pub(super) fn harbor_score(&self, edge: Edge, harbor: HarborKind) -> f32 {
        let is_own = edge.corners().iter().any(|&end| self.corner(end).is_building_of(self.seat));
        let pips = harbor.resource().map_or(self.income.total() / 3.0, |kind| self.income[kind]);
        when(is_own, 1.0 + pips * self.weights.special_harbor)
    }

    /// Whether its pirate fortress still stands.
    #[inline]
    pub(super) fn faces_fortress(&self) -> bool {
        self.board.seat(self.seat).fortress > 0
    }

    pub(super) fn wants_warships(&self) -> bool {
        let coming = self.own(Counter::Warships) + i32::from(self.view.held(Card::Knight));
        self.faces_fortress() && coming <= WARSHIPS_WANTED
    }

    /// In the 6th edition a ship off the line is one fewer for the line, and one that reaches the
    /// fortress forces an attack, ready or not.
    pub(super) fn hinders_attack(&self, edge: Edge) -> bool {
        if !(self.faces_fortress() && self.view.is_sixth_edition()) {
            return false;
        }
        let mut pieces = Vec::new();
        self.view.module_pieces(&mut pieces);
        let ends = edge.corners().map(Place::from);
        let reaches =
            pieces.iter().any(|it| it.kind == Piece::Fortress && ends.contains(&it.place));
        !self.view.lengthens_line(self.seat, edge) || reaches && self.attack_score() < 0.0
    }

    /// An attack ends the turn, so it scores just more than that does.
    pub(super) fn attack_score(&self) -> f32 {
        let can_grow = self.count(None, Counter::DeckSize) > 0 || self.view.held(Card::Knight) > 0;
        if self.own(Counter::Warships) >= if can_grow { WARSHIPS_WANTED - 1 } else { 2 } {
            0.001
        } else {
            -0.1
        }
    }

    /// It claims the wonder that its income builds soonest.
    pub(super) fn claim_score(&self, wonder: Wonder) -> f32 {
        self.after(Action::ClaimWonder { wonder }).map_or(NEVER, |game| {
            let cost = Amounts::from(game.cost(Purchase::WonderLevel));
            1.0 + 1.0 / (1.0 + cost.zip(self.income, |cost, pips| cost / (pips + 3.0)).total())
        })
    }
}
