//! The numbers of one tree: which action to try next, and what trying it has shown.

use alloc::{collections::TryReserveError, vec::Vec};

use crate::{Seat, limits::MAX_PLAYERS};

/// What a position is worth to each seat.
pub(super) type Values = [f32; MAX_PLAYERS as usize];

/// What sets a node apart from all others.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Key {
    /// The edge that leads to it, counted from 1. The root has 0.
    pub(super) parent: u32,
    /// A hash of what chance did there, or 0 if the action revealed nothing.
    pub(super) effects: u32,
    /// A hash of its legal actions.
    pub(super) actions: u32,
    /// It has an edge for each legal action, in their order.
    pub(super) edge_count: u32,
}

/// A decision, as far as the searching seat can tell decisions apart. One without edges is a free
/// slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub(super) key: Key,
    pub(super) first_edge: u32,
    pub(super) tally: Tally,
}

impl Node {
    #[inline]
    pub(super) fn is_free(&self) -> bool {
        self.key.edge_count == 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) prior: f32,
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
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub(super) slot: u32,
    pub(super) edge: u32,
    pub(super) seat: Seat,
}

/// Many trees do not fit into a cache, so the time goes to each new place that is read. Hence the
/// nodes lie in a hash table with linear probing, where an outcome is found without a walk past its
/// siblings, and the place to look can be fetched while the action is played.
#[derive(Clone, Default)]
pub(super) struct Nodes {
    /// At most half are in use. The root has slot 0.
    pub(super) slots: Vec<Node>,
    pub(super) len: usize,
    /// A node's come after the one that leads to it.
    pub(super) edges: Vec<Edge>,
}

/// A search of the default size never has to move its nodes.
const FIRST_SLOTS: usize = 512;

impl Nodes {
    /// How often values have reached the root: once for itself, and once for each simulation.
    #[inline]
    pub(super) fn visits(&self) -> u32 {
        self.slots.first().map_or(0, |root| root.tally.visits)
    }

    /// The step to take from a node by the rule PUCT, and its place among the legal actions. An
    /// action that has not been tried is taken to be worth as much as the node.
    #[inline]
    pub(super) fn choose(&self, slot: usize, seat: Seat, exploration: f32) -> (Step, usize) {
        let Node { key, first_edge, tally } = self.slots[slot];
        let (mut best, mut best_score) = (0, f32::NEG_INFINITY);
        if key.edge_count > 1 {
            let weight = exploration * square_root(tally.visits);
            let edges = &self.edges[first_edge as usize..][..key.edge_count as usize];
            for (place, edge) in edges.iter().enumerate() {
                let Tally { visits, mean } = edge.tally;
                let gain = if visits == 0 { 0.0 } else { mean - tally.mean };
                let score = gain + weight * edge.prior / (visits as i32 + 1) as f32;
                if score > best_score {
                    (best, best_score) = (place, score);
                }
            }
        }
        (Step { slot: slot as u32, edge: first_edge + best as u32, seat }, best)
    }

    /// The first slot to look in for an outcome of the edge `parent`.
    #[inline]
    pub(super) fn home(&self, parent: u32, effects: u32) -> usize {
        let hash = (parent ^ effects).wrapping_mul(0x9e37_79b9);
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that has this key, or else the free one that it would get.
    #[inline]
    pub(super) fn find(&self, key: Key) -> usize {
        let mut slot = self.home(key.parent, key.effects);
        while !self.slots[slot].is_free() && self.slots[slot].key != key {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }

    /// Makes room for another node, of at most so many in all. The others may move.
    #[inline]
    pub(super) fn reserve_node(&mut self, most: usize) -> Result<(), TryReserveError> {
        if 2 * self.len < self.slots.len() { Ok(()) } else { self.grow(most) }
    }

    #[cold]
    fn grow(&mut self, most: usize) -> Result<(), TryReserveError> {
        let (mut slots, size) = (Vec::new(), (2 * self.slots.len()).max(FIRST_SLOTS).min(2 * most));
        // A decision has about 8 actions.
        self.edges.try_reserve((4 * size).saturating_sub(self.edges.len()))?;
        slots.try_reserve_exact(size)?;
        slots.resize(size, Node::default());
        for node in core::mem::replace(&mut self.slots, slots).iter().filter(|it| !it.is_free()) {
            let slot = self.find(node.key);
            self.slots[slot] = *node;
        }
        Ok(())
    }

    /// Makes room for the edges of another node.
    #[inline]
    pub(super) fn reserve_edges(&mut self, count: usize) -> Result<(), TryReserveError> {
        let fits = u32::try_from(self.edges.len() + count).is_ok();
        self.edges.try_reserve(if fits { count } else { usize::MAX })
    }

    /// Adds a node in a free slot. The priors are scaled to a sum of 1.
    #[inline]
    pub(super) fn add(
        &mut self,
        slot: usize,
        key: Key,
        value: f32,
        priors: impl Iterator<Item = f32> + Clone,
    ) {
        let (first_edge, tally) = (self.edges.len() as u32, Tally { visits: 1, mean: value });
        self.slots[slot] = Node { key, first_edge, tally };
        self.len += 1;

        let sum: f64 = priors.clone().map(f64::from).sum();
        let (scale, even) =
            if sum > 0.0 { (1.0 / sum, 0.0) } else { (0.0, 1.0 / key.edge_count as f32) };
        self.edges.extend(priors.map(|prior| Edge {
            prior: (f64::from(prior) * scale) as f32 + even,
            tally: Tally::default(),
        }));
    }

    /// Each choice is credited with the value for the seat that made it.
    #[inline]
    pub(super) fn credit(&mut self, path: &[Step], values: &Values) {
        for step in path {
            let value = values[step.seat.index()];
            self.slots[step.slot as usize].tally.add(value);
            self.edges[step.edge as usize].tally.add(value);
        }
    }
}

/// To 4 binary places. `core` has none for floats.
#[inline]
fn square_root(number: u32) -> f32 {
    (number << 8).isqrt() as f32 / 16.0
}
