//! Roads, ships and bridges: where they lead, and Longest Road.

use core::cell::Cell;

use tinyvec::ArrayVec;

use super::{CornerInfo, EdgeInfo, Evaluator, RouteFactors, max_of, power, when};
use crate::{Counter, Edge, Piece, Question, Seats};

/// The length from which Longest Road is held.
const AWARD_LENGTH: i32 = 5;
/// How far a road is followed to see whether it is the longest. The box has 15 roads and 15 ships.
const LONGEST_WALK: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RouteKind {
    Road,
    Ship,
    Bridge,
}

impl RouteKind {
    #[inline]
    fn fits(self, info: &EdgeInfo) -> bool {
        info.owner.is_none()
            && match self {
                Self::Road => info.is_land && !info.is_bridge_site,
                Self::Ship => info.is_water,
                Self::Bridge => info.is_bridge_site,
            }
    }

    fn owners(self, info: &CornerInfo) -> Seats {
        if self == Self::Ship { info.ships } else { info.roads }
    }
}

impl Evaluator<'_> {
    /// The worth of the best piece that could be built.
    pub(super) fn best_route(&self, kind: RouteKind) -> f32 {
        let factors = *self.route_factors.get_or_init(|| self.route_factors());
        let known = &self.memo.best_routes[kind as usize];
        if let Some((_, best)) = known.get().filter(|known| known.0 == factors) {
            return best;
        }
        let best = match kind {
            RouteKind::Road => self.find_routes(RouteKind::Road, factors),
            RouteKind::Ship => self.find_routes(RouteKind::Ship, factors),
            RouteKind::Bridge => self.find_routes(RouteKind::Bridge, factors),
        };
        known.set(Some((factors, best)));
        best
    }

    /// The worth of a piece on `edge`.
    pub(super) fn route_worth(&self, kind: RouteKind, edge: Edge) -> f32 {
        self.best_route(kind);
        self.route_worths(kind)[self.at(edge)].get()
    }

    fn route_worths(&self, kind: RouteKind) -> &[Cell<f32>] {
        let edges = self.board.edges.len();
        &self.memo.route_worths[kind as usize * edges..][..edges]
    }

    /// Fills in the worth of each edge, and gives the best. What this reads must be on the board,
    /// in a site's worth or in `factors`.
    #[inline(always)] // Each kind gets a loop of its own.
    fn find_routes(&self, kind: RouteKind, factors: RouteFactors) -> f32 {
        let (worths, mut best) = (self.route_worths(kind), f32::NEG_INFINITY);
        worths.iter().for_each(|worth| worth.set(0.0));
        for (from, info) in self.board.network(self.seat) {
            if !self.can_start_at(kind, info) {
                continue;
            }
            for &(edge, to) in &self.adjacency.links[from] {
                if kind.fits(&self.board.edges[edge]) {
                    let lengthens =
                        factors.lengthening > 0.02 && self.lengthens(factors.road_length, from, to);
                    let worth = self.step_worth(kind, factors.expansion, from, edge, to)
                        + when(lengthens, factors.lengthening);
                    worths[edge].set(max_of([worths[edge].get(), worth]));
                    best = max_of([best, worth]);
                }
            }
        }
        best
    }

    /// Whether a new piece may start from a corner.
    #[inline]
    fn can_start_at(&self, kind: RouteKind, info: &CornerInfo) -> bool {
        info.is_building_of(self.seat)
            || kind.owners(info).contains(self.seat) && !info.blocks(self.seat)
    }

    fn route_factors(&self) -> RouteFactors {
        let is_first = matches!(self.question, Question::PlaceRoad { .. });
        let has_enough = self.own(Counter::SettlementsLeft) == 0 || self.sites().next().is_some();
        let expansion = if has_enough && !is_first { self.weights.spare_road } else { 1.0 };
        RouteFactors {
            expansion,
            lengthening: self.length_worth(),
            road_length: self.view.road_length(self.seat),
        }
    }

    fn length_worth(&self) -> f32 {
        let length = |seat| i32::from(self.view.road_length(seat));
        let (own, opponents_best) =
            (length(self.seat), self.opponents().map(length).max().unwrap_or(0));
        let (weights, holder) = (self.weights, self.view.longest_road_holder());
        let needed = (opponents_best + 1).max(AWARD_LENGTH) - own;
        let worth = if holder == Some(self.seat) {
            weights.road_defense * power(weights.longest_decay, own - opponents_best)
        } else {
            // If it needs no piece and yet lacks the award, the scenario has none.
            let pieces = self.own(Counter::RoadsLeft) + self.own(Counter::ShipsLeft);
            let worth = weights.longest_road * power(weights.longest_decay, needed - 1);
            when((1..=pieces).contains(&needed), worth)
        };
        worth * (0.3 + self.lateness)
    }

    /// Whether a piece between two corners makes a road longer than `longest`.
    #[inline]
    fn lengthens(&self, longest: u8, from: usize, to: usize) -> bool {
        let far = &self.board.corners[to];
        if far.is_reached_by(self.seat) && !far.blocks(self.seat) {
            return self.road_length_from(from) + self.road_length_from(to) >= longest.into();
        }
        // From the middle of a road, a piece only branches off.
        !self.board.corners[from].passed_by.contains(self.seat)
            && self.road_length_from(from) >= longest.into()
    }

    #[inline(always)]
    fn step_worth(
        &self,
        kind: RouteKind,
        expansion: f32,
        from: usize,
        edge: usize,
        to: usize,
    ) -> f32 {
        let (weights, corners) = (self.weights, &self.board.corners);
        let by_river = [from, to].iter().all(|&at| corners[at].feature == Some(Piece::River));
        let worth_along = self.worth_along(
            kind,
            expansion,
            edge,
            to,
            if kind == RouteKind::Ship { 5 } else { 2 },
        );
        when(by_river, 3.0 * weights.gold)
            + match kind {
                RouteKind::Road => weights.road * worth_along,
                // The line from the printed ship is short, and crosses no other printed line.
                RouteKind::Ship if self.faces_fortress() => {
                    if corners[from].ships.contains(self.seat) { weights.fortress } else { -1.0 }
                }
                RouteKind::Ship => weights.ship * worth_along,
                RouteKind::Bridge => weights.road * worth_along + weights.bridge,
            }
    }

    /// The best that lies along `edge`, at its end `to`, or up to `depth` pieces further.
    #[inline(always)]
    fn worth_along(
        &self,
        kind: RouteKind,
        expansion: f32,
        edge: usize,
        to: usize,
        depth: u8,
    ) -> f32 {
        let (info, weights) = (&self.board.corners[to], self.weights);
        let gift =
            if kind == RouteKind::Ship { self.gift_worth(&self.board.edges[edge]) } else { 0.0 };
        if info.blocks(self.seat) || self.can_start_at(kind, info) {
            return gift;
        }
        let is_open = info.is_site() && !info.is_reached_by(self.seat);
        let share = if info.roads.is_empty() { expansion } else { expansion * weights.contested };
        let here = if is_open { share * self.site_worth(to) } else { 0.0 }
            + self.discovery_worth(kind, info);
        let beyond =
            if depth > 0 { self.worth_beyond(kind, expansion, edge, to, depth) } else { 0.0 };
        gift + if beyond > here { beyond } else { here }
    }

    /// The best that lies up to `depth` pieces past the end `to` of `edge`. That is at least 1.
    #[inline(always)]
    pub(super) fn worth_beyond(
        &self,
        kind: RouteKind,
        share: f32,
        edge: usize,
        to: usize,
        depth: u8,
    ) -> f32 {
        if kind == RouteKind::Ship {
            self.worth_of_branches::<true>(share, edge, to, depth)
        } else {
            self.worth_of_branches::<false>(share, edge, to, depth)
        }
    }

    /// Past a bridge, the way goes on by road.
    fn worth_of_branches<const AT_SEA: bool>(
        &self,
        share: f32,
        edge: usize,
        to: usize,
        depth: u8,
    ) -> f32 {
        let (kind, decay) = if AT_SEA {
            (RouteKind::Ship, self.weights.ship_decay)
        } else {
            (RouteKind::Road, self.weights.road_decay)
        };
        let mut best = 0.0;
        for &(next, far) in &self.adjacency.links[to] {
            if next != edge && kind.fits(&self.board.edges[next]) {
                let worth = self.worth_along(kind, share, next, far, depth - 1);
                best = if worth > best { worth } else { best };
            }
        }
        best * if decay < 0.95 { decay } else { 0.95 }
    }

    /// The length of its longest road from a corner.
    #[inline]
    fn road_length_from(&self, from: usize) -> i32 {
        let known = &self.memo.road_lengths[from];
        // The steps are limited, since a map may allow a dense network of roads.
        let walk = || self.longest_walk(from, &mut ArrayVec::new(), &mut 200) as u8;
        let length = known.get().unwrap_or_else(walk);
        known.set(Some(length));
        length.into()
    }

    fn longest_walk(
        &self,
        from: usize,
        used: &mut ArrayVec<[u16; LONGEST_WALK]>,
        steps_left: &mut u32,
    ) -> i32 {
        let mut longest = 0;
        for &(edge, to) in &self.adjacency.links[from] {
            let is_own = self.board.edges[edge].owner == Some(self.seat);
            if is_own
                && *steps_left > 0
                && used.len() < LONGEST_WALK
                && !used.contains(&(edge as u16))
            {
                *steps_left -= 1;
                used.push(edge as u16);
                let is_cut = self.board.corners[to].blocks(self.seat);
                longest = longest
                    .max(1 + if is_cut { 0 } else { self.longest_walk(to, used, steps_left) });
                used.pop();
            }
        }
        longest
    }
}
