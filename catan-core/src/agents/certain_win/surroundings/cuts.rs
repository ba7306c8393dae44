//! What is left of another color's road once a seat has built across it.

use alloc::vec::Vec;

use super::{Surroundings, network};
use crate::Seat;

/// After so many steps, the longest road found so far is the answer.
const MOST_STEPS: u32 = 2000;

/// A corner that another color's road passes through, and that the seat can reach.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) at: usize,
    pub(super) distance: i32,
    /// Whether it could take a settlement, and not only a knight.
    pub(super) is_site: bool,
}

impl Surroundings<'_> {
    /// The least that is left of the road of `rival` after cuts within so many new pieces, or
    /// `None` if it cannot be cut.
    pub(crate) fn after_cuts(&mut self, rival: Seat, pieces: i32, by_knight: bool) -> Option<i32> {
        self.within(pieces);
        let corners = &self.cache.board.corners;
        let cuts = self.crossings.iter().filter(|it| {
            it.distance <= pieces
                && (it.is_site || by_knight)
                && corners[it.at].passed_by.contains(rival)
        });
        let cuts: Vec<usize> = cuts.map(|it| it.at).collect();
        let question = (rival, cuts.len(), by_knight);
        if cuts.is_empty() {
            return None;
        }
        if let Some(&(_, known)) = self.remnants.iter().find(|it| it.0 == question) {
            return Some(known);
        }
        let (mut edges, mut steps_left) = (Vec::with_capacity(32), MOST_STEPS);
        let starts = network(self.cache, rival).into_iter().map(usize::from);
        let left =
            starts.map(|at| self.walk(rival, at, &cuts, &mut edges, &mut steps_left)).max()?;
        self.remnants.push((question, left));
        Some(left)
    }

    fn walk(
        &self,
        rival: Seat,
        at: usize,
        cuts: &[usize],
        edges: &mut Vec<usize>,
        steps_left: &mut u32,
    ) -> i32 {
        let (info, mut longest) = (&self.cache.board.corners[at], edges.len() as i32);
        let changes_kind =
            info.roads.contains(rival) && info.ships.contains(rival) && info.size == 0;
        let stops =
            cuts.contains(&at) || changes_kind || self.piece_on(at).0.is_some_and(|it| it != rival);
        if stops && !edges.is_empty() {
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
