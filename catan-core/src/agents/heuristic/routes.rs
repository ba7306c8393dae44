//! Roads, ships and bridges: where they lead, and Longest Road.

use alloc::vec::Vec;
use core::cell::OnceCell;

use tinyvec::ArrayVec;

use super::{Lane, Mind, Spot, most, power, when};
use crate::{Counter, Edge, Piece, Question, Seats};

/// The length from which Longest Road is held.
const AWARD_LENGTH: i32 = 5;
/// How far a road is followed to see whether it is the longest. The box has 15 roads and 15 ships.
const TRAIL: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Road,
    Ship,
    Bridge,
}

impl Way {
    fn fits(self, lane: &Lane) -> bool {
        lane.owner.is_none()
            && match self {
                Self::Road => lane.is_land && !lane.is_bridge_site,
                Self::Ship => lane.is_water,
                Self::Bridge => lane.is_bridge_site,
            }
    }

    fn owners(self, spot: &Spot) -> Seats {
        if self == Self::Ship { spot.ships } else { spot.roads }
    }
}

/// What every new piece of one decision has in common.
#[derive(Clone, Copy)]
struct Stakes {
    /// The share of a site's worth that counts.
    expansion: f32,
    /// The worth of making the longest road longer.
    length: f32,
}

impl Mind<'_> {
    /// Each edge that could take a new piece, with its worth.
    fn routes(&self, way: Way) -> &[(usize, f32)] {
        self.routes[way as usize].get_or_init(|| {
            let (stakes, mut routes) = (self.stakes(), Vec::with_capacity(16));
            for from in (0..self.survey.spots.len()).filter(|&at| self.leads_on(way, at)) {
                let trail = OnceCell::new();
                for &(edge, to) in &self.atlas.links[from] {
                    if way.fits(&self.survey.lanes[edge]) {
                        let lengthens = stakes.length > 0.02 && self.lengthens(from, &trail, to);
                        let worth = self.step_worth(way, stakes.expansion, from, edge, to);
                        routes.push((edge, worth + when(lengthens, stakes.length)));
                    }
                }
            }
            routes
        })
    }

    /// The worth of the best piece that could be built.
    pub(super) fn best_route(&self, way: Way) -> f32 {
        most(self.routes(way).iter().map(|&(_, worth)| worth))
    }

    /// The worth of a piece on `edge`.
    pub(super) fn route_worth(&self, way: Way, edge: Edge) -> f32 {
        let edge = self.at(edge);
        most(self.routes(way).iter().filter(|route| route.0 == edge).map(|route| route.1)).max(0.0)
    }

    /// Whether a new piece may start from a corner.
    #[inline]
    fn leads_on(&self, way: Way, at: usize) -> bool {
        let spot = &self.survey.spots[at];
        spot.is_building_of(self.seat)
            || way.owners(spot).contains(self.seat) && !spot.blocks(self.seat)
    }

    fn stakes(&self) -> Stakes {
        let is_first = matches!(self.question, Question::PlaceRoad { .. });
        let has_enough = self.own(Counter::SettlementsLeft) == 0 || self.sites().next().is_some();
        let expansion = if has_enough && !is_first { self.weights.spare_road } else { 1.0 };
        Stakes { expansion, length: self.length_worth() }
    }

    fn length_worth(&self) -> f32 {
        let (own, rival) = (self.own(Counter::RoadLength), self.rival(Counter::RoadLength));
        let (weights, holder) = (self.weights, self.view.longest_road_holder());
        let needed = (rival + 1).max(AWARD_LENGTH) - own;
        let worth = if holder == Some(self.seat) {
            weights.road_defense * power(weights.longest_decay, own - rival)
        } else {
            // If it needs no piece and yet lacks the award, the scenario has none.
            let pieces = self.own(Counter::RoadsLeft) + self.own(Counter::ShipsLeft);
            let worth = weights.longest_road * power(weights.longest_decay, needed - 1);
            when((1..=pieces).contains(&needed), worth)
        };
        worth * (0.3 + self.lateness)
    }

    /// Whether a piece between two corners adds to its longest road. `trail` keeps that of `from`.
    fn lengthens(&self, from: usize, trail: &OnceCell<i32>, to: usize) -> bool {
        let far = &self.survey.spots[to];
        let joins = far.is_reached_by(self.seat) && !far.blocks(self.seat);
        let links = self.atlas.links[from].iter();
        let pieces = links.filter(|&&(edge, _)| self.survey.lanes[edge].owner == Some(self.seat));
        (joins || pieces.count() < 2)
            && trail.get_or_init(|| self.trail(from)) + if joins { self.trail(to) } else { 0 }
                >= self.own(Counter::RoadLength)
    }

    fn step_worth(&self, way: Way, expansion: f32, from: usize, edge: usize, to: usize) -> f32 {
        let (weights, spots) = (self.weights, &self.survey.spots);
        let by_river = [from, to].iter().all(|&at| spots[at].feature == Some(Piece::River));
        let pull = self.pull(way, expansion, edge, to, if way == Way::Ship { 5 } else { 2 });
        when(by_river, 3.0 * weights.gold)
            + match way {
                Way::Road => weights.road * pull,
                // The line from the printed ship is short, and crosses no other printed line.
                Way::Ship if self.faces_fortress() => {
                    if spots[from].ships.contains(self.seat) {
                        weights.voyage
                    } else {
                        -1.0
                    }
                }
                Way::Ship => weights.ship * pull,
                Way::Bridge => weights.road * pull + weights.bridge,
            }
    }

    /// The best that lies along `edge`, at its end `to`, or up to `depth` pieces further.
    fn pull(&self, way: Way, expansion: f32, edge: usize, to: usize, depth: u8) -> f32 {
        let (spot, weights) = (&self.survey.spots[to], self.weights);
        let gift = when(way == Way::Ship, self.gift_worth(&self.survey.lanes[edge]));
        if spot.blocks(self.seat) || self.leads_on(way, to) {
            return gift;
        }
        let is_open = spot.is_site() && !spot.is_reached_by(self.seat);
        let share = if spot.roads.is_empty() { expansion } else { expansion * weights.contested };
        let here = if is_open { share * self.site_worth(to) } else { 0.0 } + self.lure(way, spot);
        gift + here.max(self.pull_beyond(way, expansion, edge, to, depth))
    }

    /// The best that lies up to `depth` pieces past the end `to` of `edge`.
    pub(super) fn pull_beyond(
        &self,
        way: Way,
        share: f32,
        edge: usize,
        to: usize,
        depth: u8,
    ) -> f32 {
        let Some(depth) = depth.checked_sub(1) else { return 0.0 };
        let (way, decay) = match way {
            Way::Ship => (way, self.weights.ship_decay.min(0.95)),
            _ => (Way::Road, self.weights.road_decay.min(0.95)),
        };
        let links = self.atlas.links[to].iter();
        let open = links.filter(|&&(next, _)| next != edge && way.fits(&self.survey.lanes[next]));
        decay * most(open.map(|&(next, far)| self.pull(way, share, next, far, depth))).max(0.0)
    }

    /// The length of its longest road from a corner.
    fn trail(&self, from: usize) -> i32 {
        // The fuel bounds the work on a map that allows a dense web of roads.
        self.walk(from, &mut ArrayVec::new(), &mut 200)
    }

    fn walk(&self, from: usize, used: &mut ArrayVec<[u16; TRAIL]>, fuel: &mut u32) -> i32 {
        let mut longest = 0;
        for &(edge, to) in &self.atlas.links[from] {
            let is_own = self.survey.lanes[edge].owner == Some(self.seat);
            if is_own && *fuel > 0 && used.len() < TRAIL && !used.contains(&(edge as u16)) {
                *fuel -= 1;
                used.push(edge as u16);
                let is_cut = self.survey.spots[to].blocks(self.seat);
                longest = longest.max(1 + if is_cut { 0 } else { self.walk(to, used, fuel) });
                used.pop();
            }
        }
        longest
    }
}
