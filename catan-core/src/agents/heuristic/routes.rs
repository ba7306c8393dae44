//! Roads, ships and bridges: where they lead, and Longest Road.

use tinyvec::{ArrayVec, TinyVec};

use super::{CornerInfo, EdgeInfo, Evaluator, max_of, power, when};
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

/// Each edge that could take a new piece, with its worth.
pub(super) type Routes = TinyVec<[(u16, f32); 24]>;

/// What every new piece of one decision has in common.
#[derive(Clone, Copy)]
struct RouteFactors {
    /// The share of a site's worth that counts.
    expansion: f32,
    /// The worth of making the longest road longer.
    length: f32,
}

impl Evaluator<'_> {
    fn routes(&self, kind: RouteKind) -> &Routes {
        self.routes[kind as usize].get_or_init(|| {
            let (factors, mut routes) = (self.factors(), Routes::new());
            let network = self.board.network(self.seat);
            for (from, _) in network.filter(|(_, info)| self.can_start_at(kind, info)) {
                for &(edge, to) in &self.adjacency.links[from] {
                    if kind.fits(&self.board.edges[edge]) {
                        let lengthens = factors.length > 0.02 && self.lengthens(from, to);
                        let worth = self.step_worth(kind, factors.expansion, from, edge, to);
                        routes.push((edge as u16, worth + when(lengthens, factors.length)));
                    }
                }
            }
            routes
        })
    }

    /// The worth of the best piece that could be built.
    pub(super) fn best_route(&self, kind: RouteKind) -> f32 {
        max_of(self.routes(kind).iter().map(|&(_, worth)| worth))
    }

    /// The worth of a piece on `edge`.
    pub(super) fn route_worth(&self, kind: RouteKind, edge: Edge) -> f32 {
        let edge = self.at(edge) as u16;
        max_of(self.routes(kind).iter().filter(|route| route.0 == edge).map(|route| route.1))
            .max(0.0)
    }

    /// Whether a new piece may start from a corner.
    #[inline]
    fn can_start_at(&self, kind: RouteKind, info: &CornerInfo) -> bool {
        info.is_building_of(self.seat)
            || kind.owners(info).contains(self.seat) && !info.blocks(self.seat)
    }

    fn factors(&self) -> RouteFactors {
        let is_first = matches!(self.question, Question::PlaceRoad { .. });
        let has_enough = self.own(Counter::SettlementsLeft) == 0 || self.sites().next().is_some();
        let expansion = if has_enough && !is_first { self.weights.spare_road } else { 1.0 };
        RouteFactors { expansion, length: self.length_worth() }
    }

    fn length_worth(&self) -> f32 {
        let (own, opponents_best) =
            (self.own(Counter::RoadLength), self.opponents_best(Counter::RoadLength));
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

    /// Whether a piece between two corners adds to its longest road.
    fn lengthens(&self, from: usize, to: usize) -> bool {
        let far = &self.board.corners[to];
        let joins = far.is_reached_by(self.seat) && !far.blocks(self.seat);
        let links = self.adjacency.links[from].iter();
        let pieces = links.filter(|&&(edge, _)| self.board.edges[edge].owner == Some(self.seat));
        (joins || pieces.count() < 2)
            && self.road_length_from(from) + if joins { self.road_length_from(to) } else { 0 }
                >= self.view.road_length(self.seat).into()
    }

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
    #[inline]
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
    pub(super) fn worth_beyond(
        &self,
        kind: RouteKind,
        share: f32,
        edge: usize,
        to: usize,
        depth: u8,
    ) -> f32 {
        let (kind, decay) = match kind {
            RouteKind::Ship => (kind, self.weights.ship_decay.min(0.95)),
            _ => (RouteKind::Road, self.weights.road_decay.min(0.95)),
        };
        let mut best = 0.0;
        for &(next, far) in &self.adjacency.links[to] {
            if next != edge && kind.fits(&self.board.edges[next]) {
                let worth = self.worth_along(kind, share, next, far, depth - 1);
                best = if worth > best { worth } else { best };
            }
        }
        decay * best
    }

    /// The length of its longest road from a corner.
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
