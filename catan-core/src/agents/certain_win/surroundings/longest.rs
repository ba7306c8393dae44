//! Whether new pieces can make a road of a given length.

use alloc::vec::Vec;

use super::{BESIDE_CAMEL, BY_ROAD, BY_SHIP, Leads, OWN, Surroundings, Visit};
use crate::agents::model::Adjacency;

/// After so many steps, the answer is taken to be yes.
const MOST_STEPS: u32 = 2000;
/// Marks an edge of the road that is being walked.
const USED: u8 = 0x80;

/// What is asked.
#[derive(Clone, Copy)]
pub(crate) struct Wish {
    pub(crate) length: i32,
    pub(crate) pieces: i32,
    /// The kinds of route that the new pieces can be.
    pub(crate) kinds: u8,
    /// Whether it builds a settlement, at which a road can meet a ship.
    pub(crate) settles: bool,
    /// Whether one of the new pieces is a ship that leaves another place.
    pub(crate) moves_ship: bool,
    pub(crate) goal: Goal,
}

/// What the new pieces must lead to as well.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Nothing,
    AnySite,
    Corner(usize),
}

impl Wish {
    fn is_no_harder_than(self, other: Self) -> bool {
        self.length <= other.length
            && self.pieces >= other.pieces
            && other.kinds & !self.kinds == 0
            && self.settles >= other.settles
            && self.moves_ship <= other.moves_ship
            && (self.goal == Goal::Nothing || self.goal == other.goal)
    }
}

/// A road that begins and ends with pieces of its own. New ones join those, or go on from the ends.
struct Walk<'a> {
    adjacency: &'a Adjacency,
    visits: &'a [Visit],
    edges: &'a mut [u8],
    wish: Wish,
    /// The ships that could move, if one must.
    movable: Vec<usize>,
    /// The kinds that the first piece can be.
    first_kinds: u8,
    /// How many of its new pieces have led to the goal.
    at_goal: u32,
    /// The fewest new pieces that lead there.
    to_goal: i32,
    /// How many free edges count twice. A new piece at an end is taken to lie on one.
    camels: i32,
    start: usize,
    steps_left: u32,
    leads: Leads,
}

impl Surroundings<'_> {
    /// Some free edges of such a road, if there may be one. Its longest is `now` so long.
    pub(crate) fn longest_road(&mut self, wish: Wish, now: i32) -> Option<Leads> {
        let settles = |(known, found): &&(Wish, Option<Leads>)| match found {
            Some(_) => wish.is_no_harder_than(*known),
            None => known.is_no_harder_than(wish),
        };
        if let Some(&(_, found)) = self.roads.iter().find(settles) {
            return found;
        }
        self.within(wish.pieces);
        let has_ring = self.has_own_ring();
        let Self { cache, visits, edges, own_corners, camels, .. } = self;
        let camels = camels
            .iter()
            .filter(|&&it| edges[it] & OWN == 0 && edges[it] & wish.kinds != 0)
            .count() as i32;
        let link = |&at: &u16| Some(visits[usize::from(at)]).filter(|it| it.kinds != 0);
        let link = own_corners.iter().filter_map(link).map(|it| i32::from(it.link)).min()?;
        // New pieces that join none of its corners only add to the ends of a road that it has.
        if link > wish.pieces && !self.may_mend && now + wish.pieces + camels < wish.length {
            return None;
        }

        // A road that begins between two pieces of its own can as well be walked from its other
        // end, unless it closes a ring at both.
        let is_end = |&&at: &&u16| {
            let (visit, links) = (visits[usize::from(at)], &cache.adjacency.links[usize::from(at)]);
            links.iter().filter(|it| edges[it.0] & OWN != 0).count() != 2
                || visit.kinds == 0
                || i32::from(visit.link) + link <= wish.pieces
        };

        let open_ship = |&at: &u16| {
            let mut ships = cache.adjacency.links[usize::from(at)]
                .iter()
                .filter(|it| edges[it.0] & (OWN | BY_SHIP) == OWN | BY_SHIP);
            let (first, is_tip) = (ships.next()?, ships.all(|it| edges[it.0] & BY_ROAD != 0));
            (is_tip && !visits[usize::from(at)].is_built).then_some(first.0)
        };
        // Ships on a ring can move too, and those are not told apart.
        let movable: Vec<_> = own_corners
            .iter()
            .filter(|_| wish.moves_ship && !has_ring)
            .filter_map(open_ship)
            .collect();
        let mut starts: Vec<u16> = own_corners.iter().filter(is_end).copied().collect();
        if has_ring || !movable.is_empty() {
            starts.clone_from(own_corners);
        }
        let to_goal = match wish.goal {
            Goal::Nothing => 0,
            Goal::Corner(at) => visits[at].distance,
            Goal::AnySite => {
                let sites = visits.iter().filter(|it| it.is_site && it.distance > 0);
                sites.map(|it| it.distance).min().unwrap_or(1)
            }
        };
        let mut walk = Walk {
            adjacency: &cache.adjacency,
            visits,
            edges,
            wish,
            movable,
            first_kinds: 0,
            at_goal: 0,
            to_goal: to_goal.into(),
            camels,
            start: 0,
            steps_left: MOST_STEPS,
            leads: Leads::new(),
        };
        let is_found = starts.into_iter().any(|start| {
            walk.start = start.into();
            walk.go_on(start.into(), wish.length, wish.pieces, 0)
        });
        let found = is_found.then_some(walk.leads);
        self.roads.push((wish, found));
        found
    }

    /// Without a ring, each connected part has one piece fewer than it has corners.
    fn has_own_ring(&self) -> bool {
        let (mut left, mut front, mut parts) = (self.own_corners.clone(), Vec::new(), 0);
        while let Some(first) = left.pop() {
            parts += 1;
            front.push(first);
            while let Some(at) = front.pop() {
                let links = self.cache.adjacency.links[usize::from(at)].iter();
                for &(_, to) in links.filter(|it| self.edges[it.0] & OWN != 0) {
                    let found = left.iter().position(|&it| usize::from(it) == to);
                    front.extend(found.map(|it| left.swap_remove(it)));
                }
            }
        }
        self.pieces + parts > self.own_corners.len()
    }
}

impl Walk<'_> {
    /// `last` has the kinds that the piece before can be, and is 0 at the start.
    fn go_on(&mut self, at: usize, short: i32, pieces: i32, last: u8) -> bool {
        let visit = self.visits[at];
        let at_ends = short - self.camels.min(pieces);
        if at_ends <= pieces
            && visit.distance == 0
            && (self.spares_enough(pieces - at_ends.max(0), pieces) || self.meets_goal(at, pieces))
            && self.has_room(at, at_ends, last)
            || self.steps_left == 0
        {
            return true;
        }
        self.steps_left -= 1;
        // Another color's piece stands there.
        if visit.kinds == 0 && last != 0 {
            return false;
        }
        let may_join = visit.distance > 0 || visit.kinds != 0 && i32::from(visit.link) <= pieces;
        let kinds = self.kinds_after(at, last);
        for &(edge, to) in &self.adjacency.links[at] {
            let (state, next) = (self.edges[edge], self.visits[to]);
            let is_new = state & OWN == 0;
            let joins = may_join && next.kinds != 0 && i32::from(next.distance) < pieces;
            let kinds = kinds & state & if is_new { self.wish.kinds } else { u8::MAX };
            if kinds == 0 || state & USED != 0 || is_new && !joins {
                continue;
            }
            if last == 0 {
                self.first_kinds = kinds;
            }
            self.edges[edge] |= USED;
            let short = short - 1 - i32::from(state & BESIDE_CAMEL != 0);
            let at_goal = u32::from(is_new && self.is_goal(to));
            self.at_goal += at_goal;
            let is_found = self.go_on(to, short, pieces - i32::from(is_new), kinds);
            self.at_goal -= at_goal;
            self.edges[edge] = state;
            if is_found {
                if is_new {
                    self.leads.try_push(edge as u16);
                }
                return true;
            }
        }
        false
    }

    fn is_goal(&self, at: usize) -> bool {
        let visit = &self.visits[at];
        self.wish.goal == Goal::Corner(at)
            || self.wish.goal == Goal::AnySite && visit.is_site && visit.distance > 0
    }

    /// Whether the pieces that the road leaves over can reach the goal, from the old ones or from a
    /// new one that joins two of those.
    fn spares_enough(&self, spare: i32, pieces: i32) -> bool {
        spare >= if pieces < self.wish.pieces { 1 } else { self.to_goal }
    }

    /// Otherwise the way to the goal must begin at an end of the road, or lie on it.
    fn meets_goal(&self, end: usize, pieces: i32) -> bool {
        self.wish.goal == Goal::Nothing
            || self.at_goal > 0
            || self.leads_to_goal(end, pieces)
            || self.leads_to_goal(self.start, pieces)
    }

    fn leads_to_goal(&self, at: usize, pieces: i32) -> bool {
        /// Any goal is taken to be within so many pieces.
        const FAR: i32 = 5;
        let is_free = |edge: usize| {
            self.edges[edge] & (OWN | USED) == 0 && self.edges[edge] & self.wish.kinds != 0
        };
        let mut links = self.adjacency.links[at].iter().filter(|it| is_free(it.0));
        pieces >= FAR
            || pieces > 0
                && self.visits[at].kinds != 0
                && links.any(|&(_, to)| self.is_goal(to) || self.leads_to_goal(to, pieces - 1))
    }

    /// A road and a ship meet only at a building.
    #[inline]
    fn kinds_after(&self, at: usize, last: u8) -> u8 {
        let visit = &self.visits[at];
        if last == 0 || visit.is_built || visit.is_site && self.wish.settles {
            BY_ROAD | BY_SHIP
        } else {
            last
        }
    }

    /// Whether so many new pieces fit at the two ends together.
    fn has_room(&mut self, end: usize, pieces: i32, last: u8) -> bool {
        if !self.movable.is_empty() && self.movable.iter().all(|&it| self.edges[it] & USED != 0) {
            return false;
        }
        let (first, one) = self.room_from(end, pieces, last);
        let (second, other) = self.room_from(
            self.start,
            pieces - first,
            if last == 0 { 0 } else { self.first_kinds },
        );
        if first + second >= pieces {
            self.leads.extend(one.into_iter().chain(other).map(|edge| edge as u16));
        }
        first + second >= pieces
    }

    /// How many new pieces, up to `most`, fit in a row from a corner, with the first edge.
    fn room_from(&mut self, at: usize, most: i32, last: u8) -> (i32, Option<usize>) {
        let mut best = (0, None);
        if self.visits[at].kinds == 0 {
            return best;
        }
        for &(edge, to) in &self.adjacency.links[at] {
            let state = self.edges[edge];
            let kinds = state & self.kinds_after(at, last) & self.wish.kinds;
            if best.0 < most && kinds != 0 && state & (OWN | USED) == 0 {
                self.steps_left = self.steps_left.saturating_sub(1);
                self.edges[edge] |= USED;
                let more =
                    if self.steps_left == 0 { most } else { self.room_from(to, most - 1, kinds).0 };
                self.edges[edge] = state;
                best = best.max((1 + more, Some(edge)));
            }
        }
        best
    }
}
