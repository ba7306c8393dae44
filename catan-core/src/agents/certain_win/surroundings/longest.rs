//! Whether new pieces can make a road of a given length.

use alloc::vec::Vec;

use super::{Leads, Surroundings};

/// After so many steps, the answer is taken to be yes.
const MOST_STEPS: u32 = 4000;

/// What is asked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Wish {
    pub(crate) length: i32,
    pub(crate) pieces: i32,
    /// The kinds of route that the new pieces can be.
    pub(crate) kinds: u8,
}

/// A road that begins and ends with pieces of its own. New ones join those, or go on from the ends.
struct Walk<'s, 'a> {
    board: &'s Surroundings<'a>,
    wish: Wish,
    start: usize,
    edges: Vec<usize>,
    steps_left: u32,
}

impl Surroundings<'_> {
    /// Some free edges of such a road, if there may be one.
    pub(crate) fn longest_road(&mut self, wish: Wish) -> Option<Leads> {
        if let Some(&(_, known)) = self.roads.iter().find(|it| it.0 == wish) {
            return known;
        }
        self.within(wish.pieces);
        let edges = Vec::with_capacity(32);
        let mut walk = Walk { board: self, wish, start: 0, edges, steps_left: MOST_STEPS };
        let found = self.own_corners.iter().find_map(|&start| {
            walk.start = start.into();
            walk.go_on(start.into(), wish.pieces)
        });
        self.roads.push((wish, found));
        found
    }
}

impl Walk<'_, '_> {
    fn go_on(&mut self, at: usize, pieces: i32) -> Option<Leads> {
        let board = self.board;
        // A new piece at an end may lie beside any camel that is free.
        let counts = |edge: &&usize| self.edges.contains(edge);
        let is_near = |&&edge: &&usize| {
            self.is_free(edge)
                && board.cache.adjacency.ends[edge].iter().any(|&end| board.visits[end].kinds != 0)
        };
        let doubled = board.camels.iter().filter(counts).count()
            + board.camels.iter().filter(is_near).take(pieces as usize).count();
        let short = self.wish.length - (self.edges.len() + doubled) as i32;
        let visit = board.visits[at];
        if short <= pieces && visit.distance == 0 && self.has_room(at, short)
            || self.steps_left == 0
        {
            return Some(self.leads(at));
        }
        self.steps_left -= 1;
        if !self.edges.is_empty() && board.is_blocked(at) {
            return None;
        }
        let may_join = pieces > 0 && (visit.distance > 0 || i32::from(visit.link) <= pieces);
        for &(edge, to) in &board.cache.adjacency.links[at] {
            let is_own = board.edge_owner(edge) == Some(board.seat);
            let next = board.visits[to];
            let joins =
                || next.kinds != 0 && i32::from(next.distance) < pieces && self.is_free(edge);
            if (is_own || may_join && joins()) && !self.edges.contains(&edge) {
                self.edges.push(edge);
                let found = self.go_on(to, pieces - i32::from(!is_own));
                self.edges.pop();
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    fn is_free(&self, edge: usize) -> bool {
        self.board.fits(edge) & self.wish.kinds != 0
    }

    /// Whether so many new pieces fit at the two ends together.
    fn has_room(&mut self, end: usize, pieces: i32) -> bool {
        let first = self.room_from(end, pieces, true);
        first + self.room_from(self.start, pieces - first, true) >= pieces
    }

    /// How many new pieces, up to `most`, fit in a row from a corner.
    fn room_from(&mut self, at: usize, most: i32, is_first: bool) -> i32 {
        let (board, mut best) = (self.board, 0);
        if board.is_blocked(at) {
            return 0;
        }
        let kinds = if is_first { board.visits[at].kinds } else { u8::MAX };
        for &(edge, to) in &board.cache.adjacency.links[at] {
            if best < most
                && self.is_free(edge)
                && board.fits(edge) & kinds & self.wish.kinds != 0
                && !self.edges.contains(&edge)
            {
                self.steps_left = self.steps_left.saturating_sub(1);
                self.edges.push(edge);
                best = if self.steps_left == 0 {
                    most
                } else {
                    best.max(1 + self.room_from(to, most - 1, false))
                };
                self.edges.pop();
            }
        }
        best
    }

    fn leads(&self, end: usize) -> Leads {
        let links = &self.board.cache.adjacency.links;
        let at_ends = links[end].iter().chain(&links[self.start]).map(|&(edge, _)| edge);
        let free = self.edges.iter().copied().chain(at_ends).filter(|&it| self.is_free(it));
        free.map(|edge| edge as u16).take(Leads::new().capacity()).collect()
    }
}
