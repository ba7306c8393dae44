//! Monte Carlo tree search of many games at once, with the caller's estimates at the leaves.
//!
//! ```
//! use catan_core::{Config, Game, batch::Serial, tree::TreeSearch};
//!
//! let games = [Game::new(Config::new(4).seed(1))?, Game::new(Config::new(4).seed(2))?];
//! let views = games.each_ref().map(|game| (game.view(game.to_move()), None));
//! let mut search = TreeSearch::new(&views, 50, 7, &Serial)?.exploration(2.0)?;
//! let (features, actions) = (search.encoding().observation_size(), search.encoding().action_count());
//! let (mut observations, mut masks) = (vec![0.0; 2 * features], vec![false; 2 * actions]);
//! while let count @ 1.. = search.leaves(&mut observations, &mut masks, &Serial)? {
//!     assert_eq!(search.waiting().count(), count);
//!     // A network would read the first `count` rows. This one has no opinion.
//!     search.backup(&vec![1.0; count * actions], &vec![0.0; count * 4], &Serial)?;
//! }
//! assert_eq!(search.visits(1).map(|(_, visits)| visits).sum::<u32>(), 50);
//! assert_eq!(search.values(1), [0.0; 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod nodes;
mod rounds;
mod save;
mod simulation;

use alloc::vec::Vec;
use core::fmt;

use simulation::Tree;

use crate::{
    Error, Seat, Table, Tracker, View,
    agents::nth_seed,
    batch::{BatchError, Runner, check_spare_memory},
    encode::{Encoding, Entry},
    error::invalid,
};

/// How many trees a thread takes at a time.
const JOB_SIZE: usize = 64;
/// After so many new trees, it checks that memory is left.
const MANY: usize = 2048;

/// A tree for each of some games by the same rules, each grown from the view of a seat that must
/// move. It depends on the views, the seed and the caller's estimates alone, and not on the
/// [`Runner`]. [The module](self) has an example.
///
/// Each simulation plays in a game that is sampled from the view, with fresh dice. At each decision
/// the seat to move picks the action with the best `mean value + exploration * prior * sqrt(visits
/// of the node) / (1 + visits of the action)`, by its own value. The first decision that is not in
/// the tree is a leaf. The end of a game is worth 1 to the winner, and the others share -1.
///
/// With `serde` it is saved and loaded at any point, with the same future.
#[derive(Clone)]
pub struct TreeSearch {
    plan: Plan,
    trees: Vec<Tree>,
    /// Whether leaves are out.
    is_waiting: bool,
}

#[derive(Clone)]
struct Plan {
    encoding: Encoding,
    players: usize,
    simulations: u32,
    exploration: f32,
}

impl Plan {
    fn new(table: &Table, simulations: u32) -> Result<Self, Error> {
        let most = TreeSearch::MAX_SIMULATIONS;
        if !(1..=most).contains(&simulations) {
            return Err(fault(
                "simulations",
                format_args!("expected 1 to {most}, found {simulations}"),
            ));
        }
        let (encoding, players) = (Encoding::new(table), table.seats().len());
        Ok(Self { encoding, players, simulations, exploration: 1.25 })
    }
}

fn fault(name: &str, reason: impl fmt::Display) -> Error {
    invalid!("{reason}").at(name).coded("invalid_value")
}

fn push(trees: &mut Vec<Tree>, tree: Tree, runner: &impl Runner) -> Result<(), BatchError> {
    if runner.has_stopped() {
        return Err(BatchError::Stopped);
    }
    trees.try_reserve(1)?;
    trees.push(tree);
    if trees.len().is_multiple_of(MANY) { check_spare_memory() } else { Ok(()) }
}

impl TreeSearch {
    /// The most simulations of one tree.
    pub const MAX_SIMULATIONS: u32 = 1_000_000;

    /// Starts a tree for each view. With a tracker, the hidden cards are sampled from that. A game
    /// that is over gets no leaf.
    ///
    /// # Errors
    /// There is no view, or one is of other rules, has no move or does not fit its tracker.
    pub fn new(
        games: &[(View<'_>, Option<&Tracker>)],
        simulations: u32,
        seed: u64,
        runner: &impl Runner,
    ) -> Result<Self, BatchError> {
        let (first, _) = games.first().ok_or_else(|| fault("games", "expected at least one"))?;
        let (plan, mut trees) = (Plan::new(first, simulations)?, Vec::new());
        for (at, (view, tracker)) in games.iter().enumerate() {
            let at_game = |error: Error| error.at_index(at).at("games").coded("invalid_value");
            let tree = Tree::new(&plan.encoding, first, view, *tracker, nth_seed(seed, at as u64));
            push(&mut trees, tree.map_err(at_game)?, runner)?;
        }
        Ok(Self { plan, trees, is_waiting: false })
    }

    /// Sets the weight of the priors against the values. It is 1.25 at first.
    ///
    /// # Errors
    /// It is negative or not finite.
    pub fn exploration(mut self, exploration: f32) -> Result<Self, Error> {
        if !(0.0..=f32::MAX).contains(&exploration) {
            return Err(fault("exploration", "expected a finite number that is not negative"));
        }
        self.plan.exploration = exploration;
        Ok(self)
    }

    /// How many games there are, which is at least one.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.trees.len()
    }

    /// The layout of the rows.
    pub fn encoding(&self) -> &Encoding {
        &self.plan.encoding
    }

    /// The view that one game is searched from, with seeded chance.
    ///
    /// # Panics
    /// If there is no such game.
    pub fn view(&self, game: usize) -> View<'_> {
        self.trees[game].root.view(self.trees[game].seat)
    }

    /// A clone, for a search that may be too large or take too long for `clone`.
    ///
    /// # Errors
    /// Memory has run out, or the runner has stopped.
    pub fn try_clone(&self, runner: &impl Runner) -> Result<Self, BatchError> {
        let mut copy =
            Self { plan: self.plan.clone(), trees: Vec::new(), is_waiting: self.is_waiting };
        for tree in &self.trees {
            push(&mut copy.trees, tree.clone(), runner)?;
        }
        Ok(copy)
    }

    /// Finds the next leaf of each tree, and returns how many there are: 0 when the search is done.
    /// Each array has a row for each game, and the leaves fill the first ones. A leaf is observed by
    /// the seat that decides there. Until a [`backup`](Self::backup), it finds the same again.
    ///
    /// # Errors
    /// An array has the wrong length, memory has run out or the runner has stopped. The search can
    /// go on as if the call had not been made.
    pub fn leaves(
        &mut self,
        observations: &mut [f32],
        masks: &mut [bool],
        runner: &impl Runner,
    ) -> Result<usize, BatchError> {
        self.find_leaves(observations, masks, runner)
    }

    /// [`leaves`](Self::leaves), with observations as by [`Encoding::observe_i8`].
    ///
    /// # Errors
    /// The same.
    pub fn leaves_i8(
        &mut self,
        observations: &mut [i8],
        masks: &mut [bool],
        runner: &impl Runner,
    ) -> Result<usize, BatchError> {
        self.find_leaves(observations, masks, runner)
    }

    /// For each leaf that is out, the number of its game and the seat that decides there.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, Seat)> {
        let trees = self.trees.iter().enumerate().filter(|_| self.is_waiting);
        trees.filter_map(|(at, tree)| Some((at, tree.leaf.seat?)))
    }

    /// Whether the leaves that are out are the roots, which all come in the first round. That is
    /// where to mix noise into the priors.
    pub fn is_at_root(&self) -> bool {
        self.waiting().next().is_some_and(|(at, _)| self.trees[at].nodes.len == 0)
    }

    /// Takes a row of priors and a row of values for each leaf that is out. The priors of the legal
    /// actions are scaled to a sum of 1, or are even if all are 0. The values are for seat 0, seat 1
    /// and so on, whoever decides at the leaf.
    ///
    /// # Errors
    /// No leaves are out, an array has the wrong length, a number is not finite, a value is beyond
    /// ±1e30 or a prior is negative. The trees are then as they were.
    pub fn backup(
        &mut self,
        priors: &[f32],
        values: &[f32],
        runner: &impl Runner,
    ) -> Result<(), Error> {
        if !self.is_waiting {
            return Err(invalid!("no leaves are out; each backup follows a call for leaves")
                .coded("invalid_value"));
        }
        rounds::back_up(&self.plan, &mut self.trees, priors, values, runner)?;
        self.is_waiting = false;
        Ok(())
    }

    /// The index of each legal action of one game, with how many simulations have begun with it.
    ///
    /// # Panics
    /// If there is no such game.
    pub fn visits(&self, game: usize) -> impl Iterator<Item = (usize, u32)> {
        let Tree { actions, nodes, .. } = &self.trees[game];
        let visits = |place: usize| nodes.edges.get(place).map_or(0, |edge| edge.tally.visits);
        actions.iter().enumerate().map(move |(place, &index)| (index as usize, visits(place)))
    }

    /// What one game is worth to each seat: the mean over its root and its simulations.
    ///
    /// # Panics
    /// If there is no such game.
    pub fn values(&self, game: usize) -> &[f32] {
        &self.trees[game].values[..self.plan.players]
    }

    fn find_leaves<E: Entry>(
        &mut self,
        observations: &mut [E],
        masks: &mut [bool],
        runner: &impl Runner,
    ) -> Result<usize, BatchError> {
        let count = rounds::find_leaves(&self.plan, &mut self.trees, observations, masks, runner)?;
        self.is_waiting = count > 0;
        Ok(count)
    }
}

impl fmt::Debug for TreeSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TreeSearch").field("len", &self.len()).finish_non_exhaustive()
    }
}
