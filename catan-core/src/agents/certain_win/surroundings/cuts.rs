//! What is left of another color's road once a seat has built across it.

use alloc::vec::Vec;

use super::{Surroundings, network};
use crate::{Seat, Seats};

/// After so many steps, the longest road found so far is the answer.
const MOST_STEPS: u32 = 2000;

/// A corner that another color's road passes through, and that the seat can reach.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) at: usize,
    pub(crate) distance: i32,
    /// Whether it could take a settlement, and not only a knight.
    pub(crate) is_site: bool,
    /// Whose roads those are.
    pub(crate) roads: Seats,
}

impl Surroundings<'_> {
    /// Where it can cut a road with so many new pieces.
    pub(crate) fn crossings(&mut self, pieces: i32, by_knight: bool) -> Vec<Crossing> {
        self.within(pieces);
        let is_open = |it: &Crossing| it.distance <= pieces && (it.is_site || by_knight);
        self.crossings.iter().copied().filter(is_open).collect()
    }

    /// How many of its knights are active.
    pub(crate) fn active_knights(&self) -> i32 {
        self.cache.board.occupied(self.seat).filter(|it| it.knight > it.strength()).count() as i32
    }

    /// The least that is left of the road of `rival` after these cuts, if any is across it.
    pub(crate) fn after_cuts(&mut self, rival: Seat, cuts: &[Crossing]) -> Option<i32> {
        let is_across = |&at: &usize| self.cache.board.corners[at].passed_by.contains(rival);
        let cuts: Vec<usize> = cuts.iter().map(|it| it.at).filter(is_across).collect();
        if cuts.is_empty() {
            return None;
        }
        if let Some(known) = self.remnants.iter().find(|it| it.0 == rival && it.1 == cuts) {
            return Some(known.2);
        }
        let (mut edges, mut steps_left) = (Vec::with_capacity(32), MOST_STEPS);
        // A road that begins between two pieces could begin one piece sooner, or is a ring.
        let is_end = |&at: &usize| {
            let links = self.cache.adjacency.links[at].iter();
            self.stops(rival, at, &cuts)
                || links.filter(|it| self.edge_owner(it.0) == Some(rival)).count() != 2
        };
        let starts = network(self.cache, rival).into_iter().map(usize::from).filter(is_end);
        let left =
            starts.map(|at| self.walk(rival, at, &cuts, &mut edges, &mut steps_left)).max()?;
        self.remnants.push((rival, cuts, left));
        Some(left)
    }

    fn stops(&self, rival: Seat, at: usize, cuts: &[usize]) -> bool {
        let info = &self.cache.board.corners[at];
        let changes_kind =
            info.roads.contains(rival) && info.ships.contains(rival) && info.size == 0;
        cuts.contains(&at) || changes_kind || self.piece_on(at).0.is_some_and(|it| it != rival)
    }

    fn walk(
        &self,
        rival: Seat,
        at: usize,
        cuts: &[usize],
        edges: &mut Vec<usize>,
        steps_left: &mut u32,
    ) -> i32 {
        let mut longest = edges.len() as i32;
        if !edges.is_empty() && self.stops(rival, at, cuts) {
            return longest;
        }
        for &(edge, to) in &self.cache.adjacency.links[at] {
            if self.edge_owner(edge) == Some(rival) && !edges.contains(&edge) && *steps_left > 0 {
                *steps_left -= 1;
                edges.push(edge);
                longest = longest.max(self.walk(rival, to, cuts, edges, steps_left));
                edges.pop();
            }
        }
        longest
    }

    /// Whether a color's pieces go all round some hex.
    pub(crate) fn has_ring(&self, rival: Seat) -> bool {
        let corners = &self.cache.board.corners;
        let mut hexes = self.cache.adjacency.corners_of.iter();
        hexes.any(|ring| ring.iter().all(|&at| corners[at].passed_by.contains(rival)))
    }
}
