//! The numbers of one tree: which action to try next, and what trying it has shown.

use alloc::{collections::TryReserveError, vec::Vec};

use crate::{Seat, limits::MAX_PLAYERS};

/// What a position is worth to each seat.
pub(super) type Values = [f32; MAX_PLAYERS as usize];

/// A decision, as far as the searching seat can tell decisions apart.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// What sets it apart from the other outcomes of the action that led here.
    pub(super) key: u32,
    /// The outcome of that action which was found before this one, or 0.
    pub(super) sibling: u32,
    /// It has an edge for each legal action, in their order.
    pub(super) first_edge: u32,
    pub(super) edge_count: u32,
    pub(super) tally: Tally,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) prior: f32,
    /// The outcome that was found last, or 0.
    pub(super) child: u32,
    pub(super) tally: Tally,
}

/// The values that have come back, for the seat that decides.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) visits: u32,
    pub(super) mean: f32,
}

impl Tally {
    #[inline]
    pub(super) fn add(&mut self, value: f32) {
        self.visits += 1;
        self.mean += (value - self.mean) / self.visits as f32;
    }
}

/// One choice of a simulation.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) node: u32,
    pub(super) edge: u32,
    pub(super) seat: Seat,
}

/// The root is node 0, and every node comes after its parent.
#[derive(Clone, Default)]
pub(super) struct Nodes {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
}

impl Nodes {
    #[inline]
    pub(super) fn edges_of(&self, node: u32) -> &[Edge] {
        let node = &self.nodes[node as usize];
        &self.edges[node.first_edge as usize..][..node.edge_count as usize]
    }

    /// The step to take from `node` by the rule PUCT, and its place among the legal actions. An
    /// action that has not been tried is taken to be worth as much as the node.
    #[inline]
    pub(super) fn choose(&self, node: u32, seat: Seat, exploration: f32) -> (Step, usize) {
        let Node { first_edge, edge_count, tally, .. } = self.nodes[node as usize];
        let (mut best, mut best_score) = (0, f32::NEG_INFINITY);
        if edge_count > 1 {
            let weight = exploration * square_root(tally.visits);
            for (place, edge) in self.edges_of(node).iter().enumerate() {
                let Tally { visits, mean } = edge.tally;
                let gain = if visits == 0 { 0.0 } else { mean - tally.mean };
                let score = gain + weight * edge.prior / (visits as i32 + 1) as f32;
                if score > best_score {
                    (best, best_score) = (place, score);
                }
            }
        }
        (Step { node, edge: first_edge + best as u32, seat }, best)
    }

    /// The outcome of `step` that has this key and so many actions.
    #[inline]
    pub(super) fn child(&self, step: Step, key: u32, actions: usize) -> Option<u32> {
        let mut at = self.edges[step.edge as usize].child;
        while at > step.node {
            let node = &self.nodes[at as usize];
            if node.key == key && node.edge_count as usize == actions {
                return Some(at);
            }
            at = node.sibling;
        }
        None
    }

    /// Makes sure that [`add`](Self::add) has room.
    #[inline]
    pub(super) fn reserve(&mut self, actions: usize) -> Result<(), TryReserveError> {
        let fits = u32::try_from(self.edges.len() + actions).is_ok();
        self.nodes.try_reserve(1)?;
        self.edges.try_reserve(if fits { actions } else { usize::MAX })
    }

    /// Adds an outcome of `parent`, or the root. The priors are scaled to a sum of 1.
    #[inline]
    pub(super) fn add(
        &mut self,
        parent: Option<&Step>,
        key: u32,
        value: f32,
        priors: impl ExactSizeIterator<Item = f32> + Clone,
    ) {
        let (number, count) = (self.nodes.len() as u32, priors.len() as u32);
        let link =
            |step: &Step| core::mem::replace(&mut self.edges[step.edge as usize].child, number);
        let (sibling, tally) = (parent.map_or(0, link), Tally { visits: 1, mean: value });
        let first_edge = self.edges.len() as u32;
        self.nodes.push(Node { key, sibling, first_edge, edge_count: count, tally });

        let sum: f64 = priors.clone().map(f64::from).sum();
        let (scale, even) = if sum > 0.0 { (1.0 / sum, 0.0) } else { (0.0, 1.0 / count as f32) };
        self.edges.extend(priors.map(|prior| Edge {
            prior: (f64::from(prior) * scale) as f32 + even,
            child: 0,
            tally: Tally::default(),
        }));
    }

    /// Each choice is credited with the value for the seat that made it.
    #[inline]
    pub(super) fn credit(&mut self, path: &[Step], values: &Values) {
        for step in path {
            let value = values[step.seat.index()];
            self.nodes[step.node as usize].tally.add(value);
            self.edges[step.edge as usize].tally.add(value);
        }
    }
}

/// To 4 binary places. `core` has none for floats.
#[inline]
fn square_root(number: u32) -> f32 {
    (number << 8).isqrt() as f32 / 16.0
}
