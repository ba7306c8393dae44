//! Where each seat's roads and ships can still lead, and who gets there first.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{
    inputs::Inputs,
    standing::{Standing, basic},
};
use crate::{
    Module, Piece, Resource, Seat, Seats,
    agents::model::{Amounts, BoardCache, CornerInfo, when},
    limits::MAX_PLAYERS,
};

/// How many new roads ahead it looks, and how many ships.
const ROADS_AHEAD: u8 = 3;
const SHIPS_AHEAD: u8 = 6;
/// The distance of a corner that is out of reach.
const FAR: u8 = SHIPS_AHEAD + 1;
/// By distance: the share of a place's worth that counts.
const NEARNESS: [f32; FAR as usize + 1] = [1.0, 0.7, 0.5, 0.35, 0.25, 0.17, 0.1, 0.0];

type Distances = [u8; MAX_PLAYERS as usize];

#[derive(Default)]
pub(super) struct Room {
    /// By corner and seat: how many new pieces it takes to get there.
    distances: Vec<Distances>,
    /// The corners that could take a settlement.
    sites: Vec<usize>,
    /// By seat: the nearness of the next gift, village, fog and wonder's site.
    prizes: [[f32; 4]; MAX_PLAYERS as usize],
    /// By seat: how many corners are two new roads away, and how many three.
    corners_in_reach: [[u8; 2]; MAX_PLAYERS as usize],
    // These two are kept only for their memory.
    visited: Vec<bool>,
    queue: Vec<(usize, u8)>,
}

impl Room {
    pub(super) fn measure(&mut self, cache: &BoardCache, seats: Seats) {
        let corners = &cache.board.corners;
        self.distances.clear();
        self.distances.resize(corners.len(), [FAR; MAX_PLAYERS as usize]);
        self.sites.clear();
        self.sites.extend((0..corners.len()).filter(|&at| corners[at].is_site()));
        self.prizes = Default::default();
        for seat in seats {
            self.spread::<false>(cache, seat);
            if cache.board.has(Module::Seafarers) {
                self.spread::<true>(cache, seat);
            }
        }
    }

    /// A breadth-first search from where the seat may start a new road, or a new ship.
    fn spread<const AT_SEA: bool>(&mut self, cache: &BoardCache, seat: Seat) {
        let Self { distances, visited, queue, prizes, .. } = self;
        let BoardCache { adjacency, board, .. } = cache;
        let [gift, village, fog, wonder] = &mut prizes[seat.index()];
        visited.clear();
        visited.resize(distances.len(), false);
        queue.clear();
        for (at, info) in board.network(seat) {
            let owners = if AT_SEA { info.ships } else { info.roads };
            if info.is_building_of(seat) || owners.contains(seat) && !info.blocks(seat) {
                visited[at] = true;
                queue.push((at, 0));
            }
        }
        let (mut next, mut counts) = (0, [0_u8; FAR as usize]);
        while let Some(&(at, distance)) = queue.get(next) {
            next += 1;
            counts[usize::from(distance)] = counts[usize::from(distance)].saturating_add(1);
            let known = &mut distances[at][seat.index()];
            *known = distance.min(*known);
            if distance == if AT_SEA { SHIPS_AHEAD } else { ROADS_AHEAD } {
                continue;
            }
            for &(edge, to) in &adjacency.links[at] {
                let (side, end) = (&board.edges[edge], &board.corners[to]);
                if side.owner.is_some() || !if AT_SEA { side.is_water } else { side.is_land } {
                    continue;
                }
                if AT_SEA {
                    let nearness = |is_there| when(is_there, NEARNESS[usize::from(distance)]);
                    let has = |piece| !visited[to] && end.feature == Some(piece);
                    *gift = gift.max(nearness(side.gift.is_some()));
                    *village = village.max(nearness(has(Piece::Village)));
                    *wonder = wonder.max(nearness(has(Piece::WonderSite)));
                    *fog = fog.max(nearness(end.is_foggy));
                }
                if !visited[to] && !end.blocks(seat) {
                    visited[to] = true;
                    queue.push((to, distance + 1));
                }
            }
        }
        if !AT_SEA {
            self.corners_in_reach[seat.index()] = [counts[2], counts[3]];
        }
    }

    /// Adds the seat's inputs, and gives how many roads its nearest site is away.
    pub(super) fn describe(&self, cache: &BoardCache, own: &Standing, out: &mut Inputs) -> u8 {
        let (owned, seat) = (cache.board.seat(own.seat), own.seat.index());
        // The first pips of a kind count for the most.
        let prices = owned.income.map(|pips| 0.05 + 0.3 / (pips + 3.0));
        // By distance, with 3 for all that are further.
        let (mut best, mut safe, mut counts, mut harbors) =
            ([0.0_f32; 4], [0.0_f32; 4], [0.0_f32; 4], [0.0_f32; 4]);
        let (mut top, mut total, mut nearest) = ([0.0_f32; 3], 0.0, FAR);
        let (mut island, mut island_worth) = (FAR, 0.0_f32);
        let mut next_yields = Amounts::default();
        for &at in &self.sites {
            let (mut distances, info) = (self.distances[at], &cache.board.corners[at]);
            let distance = core::mem::replace(&mut distances[seat], FAR);
            if distance == FAR {
                continue;
            }
            let rival = distances.into_iter().min().unwrap_or(FAR);
            let (class, worth) = (usize::from(distance.min(3)), info.yields.dot(prices));
            let share = match rival.cmp(&distance) {
                Ordering::Less => 0.25,
                Ordering::Equal => 0.55,
                Ordering::Greater => 1.0 - when(rival == distance + 1, 0.15),
            };
            best[class] = best[class].max(worth);
            safe[class] = safe[class].max(when(rival > distance, worth));
            counts[class] += share;
            harbors[class] = harbors[class].max(share * harbor_gain(cache, own, info));
            let mut likely = share * (worth + 0.4) * NEARNESS[usize::from(distance)];
            total += likely;
            if info.island & !owned.islands != 0 {
                (island, island_worth) = (island.min(distance), island_worth.max(likely));
            }
            if likely > top[0] {
                next_yields = info.yields * (share * NEARNESS[usize::from(distance)]);
            }
            for place in &mut top {
                (*place, likely) = (place.max(likely), place.min(likely));
            }
            nearest = nearest.min(distance);
        }
        out.add(best).add(safe).add(counts.map(|it| it.min(9.0) / 3.0)).add(harbors).add(top);
        out.add([total.min(8.0) / 4.0, island_worth]).add(self.prizes[seat]);
        let [near, far] = self.corners_in_reach[seat].map(|count| f32::from(count.min(30)) / 8.0);
        out.add(basic(next_yields).map(|pips| pips / 3.0)).add([near, far]);
        out.flags([nearest == 0, nearest == 1, nearest == 2, nearest > 3]);
        out.flags([island == 0, island == 1, island == 2, island == 3, (4..FAR).contains(&island)]);
        nearest
    }
}

/// How many more cards a corner's harbor would get from the bank for the seat's income.
fn harbor_gain(cache: &BoardCache, own: &Standing, info: &CornerInfo) -> f32 {
    let Some(harbor) = info.harbor else { return 0.0 };
    let income = cache.board.seat(own.seat).income + info.yields;
    let gain =
        |kind: Resource, rate: f32| income[kind] * (1.0 / rate - 1.0 / own.rates[kind]).max(0.0);
    0.4 * match harbor {
        Some(kind) => gain(kind, 2.0),
        None => Resource::BASIC.into_iter().map(|kind| gain(kind, 3.0)).sum(),
    }
}
