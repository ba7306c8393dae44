//! One game's search: playing down its tree in a sampled game, and taking the result back up.

use alloc::{boxed::Box, vec::Vec};
use core::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;

use super::{
    Plan,
    nodes::{Nodes, Step, Tally, Values},
};
use crate::{
    Action, Chance, Error, Event, Events, Game, Seat, Table, Tracker, View,
    agents::nth_seed,
    batch::BatchError,
    encode::{BoardCache, Encoding},
    error::invalid,
    game::with_state,
};

/// The dice are new in every simulation. Dealing the hidden cards costs half as much as the rest of
/// one, so a deal serves this many.
const SIMULATIONS_A_DEAL: u32 = 4;

#[derive(Clone)]
pub(super) struct Tree {
    /// A sample of the view. The true hidden cards are nowhere in the tree.
    pub(super) root: Game,
    /// The number of the deal that `root` has.
    deal: u32,
    /// The seat that searches, unless the game is over.
    pub(super) seat: Option<Seat>,
    pub(super) is_finished: bool,
    pub(super) tracker: Box<Tracker>,
    pub(super) seed: u64,
    /// The indices of the root's actions.
    pub(super) actions: Vec<u32>,
    pub(super) nodes: Nodes,
    /// The mean of all the values that have reached the root.
    pub(super) values: Values,
    pub(super) leaf: Leaf,
    pub(super) board: BoardCache,
}

/// Where a simulation has stopped for the caller's estimate.
#[derive(Clone, Default)]
pub(super) struct Leaf {
    /// Who decides there, unless no simulation is waiting.
    pub(super) seat: Option<Seat>,
    path: Vec<Step>,
    key: u32,
    pub(super) actions: Vec<u32>,
}

/// What a thread plays simulations in.
pub(super) struct Scratch {
    /// The position at the last leaf.
    pub(super) game: Game,
    events: Events,
    listed: Vec<Action>,
}

impl Scratch {
    pub(super) fn new(game: &Game) -> Self {
        Self { game: game.clone(), events: Events::default(), listed: Vec::new() }
    }
}

impl Tree {
    /// `first` is the view of the search's first game.
    pub(super) fn new(
        encoding: &Encoding,
        first: &View<'_>,
        view: &View<'_>,
        tracker: Option<&Tracker>,
        seed: u64,
    ) -> Result<Self, Error> {
        if view.rules() != first.rules() {
            return Err(invalid!("it has other players, modules, board or options than the first"));
        }
        let legal = view.legal_actions();
        if legal.is_empty() && !view.is_over() {
            return Err(match view.to_move() {
                Some(seat) => invalid!("it is {seat} who must move, not the viewer"),
                None => invalid!("it waits on chance, not on a seat"),
            });
        }
        let tracker = match tracker.filter(|_| !view.is_over()) {
            Some(tracker) => tracker.with_view(view)?,
            None => Tracker::new(view),
        };
        let mut root = Game::of(view.0.clone());
        if view.rules().revision == first.rules().revision {
            // Copying a game is quickest over one that shares its rules.
            with_state!(root.state_mut(), state => state.rules.clone_from(first.rules()));
        }
        tracker.redeal(&mut root, nth_seed(seed, 0))?;
        root.set_chance(Chance::Seeded);
        let index =
            |action| encoding.index(view, action).expect("every listed action has an index");
        Ok(Self {
            root,
            deal: 0,
            seat: view.seat().filter(|_| !view.is_over()),
            is_finished: view.is_over(),
            tracker: Box::new(tracker),
            seed,
            actions: legal.into_iter().map(|action| index(action) as u32).collect(),
            nodes: Nodes::default(),
            values: rewards(view),
            leaf: Leaf::default(),
            board: BoardCache::default(),
        })
    }

    /// How often values have reached the root: once for itself, and once for each simulation.
    #[inline]
    pub(super) fn visits(&self) -> u32 {
        self.nodes.nodes.first().map_or(0, |root| root.tally.visits)
    }

    /// Simulates until it needs an estimate or has finished. Asked again before a backup, it finds
    /// the same leaf.
    #[inline]
    pub(super) fn find_leaf(
        &mut self,
        plan: &Plan,
        scratch: &mut Scratch,
        stop: &impl Fn() -> bool,
    ) -> Result<Option<Seat>, BatchError> {
        while !self.is_finished {
            if stop() {
                return Err(BatchError::Stopped);
            }
            if let Some(seat) = self.descend(plan, scratch)? {
                self.nodes.reserve(self.leaf.actions.len())?;
                self.leaf.seat = Some(seat);
                return Ok(Some(seat));
            }
            self.credit(plan, &rewards(&scratch.game));
        }
        Ok(None)
    }

    /// Plays down to a decision that is not in the tree, and returns whose it is, or to the end.
    fn descend(&mut self, plan: &Plan, scratch: &mut Scratch) -> Result<Option<Seat>, Error> {
        let deal = self.visits() / SIMULATIONS_A_DEAL;
        if deal != self.deal {
            self.tracker.redeal(&mut self.root, nth_seed(self.seed, deal.into()))?;
            self.deal = deal;
        }
        let (Scratch { game, events, listed }, leaf) = (scratch, &mut self.leaf);
        game.clone_from(&self.root);
        leaf.path.clear();
        leaf.actions.clone_from(&self.actions);
        let (mut seat, mut node) = (self.seat, (!self.nodes.nodes.is_empty()).then_some(0));
        while let (Some(mover), Some(at)) = (seat, node) {
            let (step, place) = self.nodes.choose(at, mover, plan.exploration);
            if at == 0 {
                // The n-th visit to each action meets the same dice, so that luck cancels out.
                let Tally { visits, .. } = self.nodes.edges[step.edge as usize].tally;
                game.reseed(self.seed.wrapping_add(visits.into()));
            }
            leaf.path.push(step);
            let action = plan.encoding.action(&game.view(mover), leaf.actions[place] as usize);
            let action = action.expect("a legal index has an action");
            let verdict = if at == 0 {
                // Several seats may owe an answer, and the searching one need not be the first.
                events.clear();
                game.play(Some(mover), &action, events)
            } else {
                game.apply_into(action, events)
            };
            verdict.expect("a listed action is accepted");

            seat = game.to_move();
            leaf.actions.clear();
            let push = |index| leaf.actions.push(index as u32);
            plan.encoding.visit_legal(game, &game.view(seat), listed, push);
            leaf.key = key(game, events, self.seat, &leaf.actions);
            node = self.nodes.child(step, leaf.key, leaf.actions.len());
        }
        Ok(seat)
    }

    /// Adds the waiting leaf to the tree, with the caller's row of priors and its values.
    #[inline]
    pub(super) fn back_up(&mut self, plan: &Plan, priors: &[f32], values: &Values) {
        let Some(seat) = self.leaf.seat.take() else { return };
        let Leaf { path, key, actions, .. } = &self.leaf;
        let priors = actions.iter().map(|&index| priors[index as usize]);
        self.nodes.add(path.last(), *key, values[seat.index()], priors);
        self.credit(plan, values);
    }

    #[inline]
    fn credit(&mut self, plan: &Plan, values: &Values) {
        self.nodes.credit(&self.leaf.path, values);
        self.is_finished = self.visits() > plan.simulations;
        let part = 1.0 / self.visits() as f32;
        self.values
            .iter_mut()
            .zip(values)
            .for_each(|(mean, value)| *mean += (value - *mean) * part);
    }
}

/// Outcomes of an action are one node if the searching seat sees the same happen, and the next seat
/// has the same actions. So rolls that pay the same are one, and so are most of another's hands.
#[inline]
fn key(game: &Game, events: &[Event], viewer: Option<Seat>, actions: &[u32]) -> u32 {
    let mut hasher = FixedState::default().build_hasher();
    if game.last_step_revealed() {
        let effects = events.iter().filter(|event| !matches!(event, Event::Rolled { .. }));
        effects.for_each(|event| event.seen_by(viewer).hash(&mut hasher));
    }
    actions.iter().for_each(|&index| hasher.write_u32(index));
    hasher.finish() as u32
}

/// As in a batch, the winner gets 1 and the others share -1.
fn rewards(table: &Table) -> Values {
    let mut values = Values::default();
    if let Some(winner) = table.winner() {
        values.fill(-1.0 / f32::from(table.players() - 1));
        values[winner.index()] = 1.0;
    }
    values
}
