//! One game's search: playing down its tree in a sampled game, and taking the result back up.

use alloc::{boxed::Box, vec::Vec};
use core::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use tinyvec::TinyVec;

use super::{
    Plan,
    nodes::{Key, Node, Nodes, Step, Tally, Values},
};
use crate::{
    Action, Chance, Error, Event, Events, Game, Seat, Table, Tracker, View,
    agents::nth_seed,
    batch::{BatchError, Runner},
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
    /// Whether `root` must be dealt anew before the next simulation.
    pub(super) is_deal_spent: bool,
    /// The seat that searches, unless the game is over.
    pub(super) seat: Option<Seat>,
    pub(super) is_finished: bool,
    pub(super) tracker: Box<Tracker>,
    pub(super) seed: u64,
    /// The indices of the root's actions.
    pub(super) actions: TinyVec<[u32; 24]>,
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
    /// The root's step, and each later one that had a choice.
    path: TinyVec<[Step; 8]>,
    key: Key,
    /// The free slot that it will get.
    slot: usize,
    pub(super) actions: TinyVec<[u32; 24]>,
}

/// What a thread plays simulations in.
pub(super) struct Scratch {
    /// The position at the last leaf.
    pub(super) game: Game,
    events: Events,
    listed: Vec<Action>,
    /// The indices of its legal actions.
    actions: Vec<u32>,
}

impl Scratch {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            events: Events::default(),
            listed: Vec::new(),
            actions: Vec::new(),
        }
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
        encoding.check_rules(view, "first")?;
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
        if view.rules() == first.rules() && view.rules().revision == first.rules().revision {
            // Copying a game is quickest over one that shares its rules.
            with_state!(root.state_mut(), state => state.rules.clone_from(first.rules()));
        }
        tracker.redeal(&mut root, nth_seed(seed, 0))?;
        root.set_chance(Chance::Seeded);
        let index =
            |action| encoding.index(view, action).expect("every listed action has an index");
        Ok(Self {
            root,
            is_deal_spent: false,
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

    /// Asks for the memory that the next simulation starts in.
    #[inline]
    pub(super) fn prefetch_root(&self, runner: &impl Runner) {
        self.nodes.slots.first().inspect(|&root| runner.prefetch(root));
        let edges = self.nodes.edges.iter().take(self.actions.len());
        edges.step_by(4).for_each(|edge| runner.prefetch(edge));
        if self.is_deal_spent {
            self.tracker.most_dealt().into_iter().for_each(|ledger| runner.prefetch(ledger));
        }
    }

    /// Asks for the memory that a backup writes.
    #[inline]
    pub(super) fn prefetch_path(&self, runner: &impl Runner) {
        let Nodes { slots, edges, .. } = &self.nodes;
        for step in &self.leaf.path {
            slots.get(step.slot as usize).inspect(|&node| runner.prefetch(node));
            edges.get(step.edge as usize).inspect(|&edge| runner.prefetch(edge));
        }
        slots.get(self.leaf.slot).inspect(|&node| runner.prefetch(node));
        edges.last().inspect(|&edge| runner.prefetch(edge));
    }

    /// Simulates until it needs an estimate or has finished. Asked again before a backup, it finds
    /// the same leaf.
    #[inline]
    pub(super) fn find_leaf(
        &mut self,
        plan: &Plan,
        scratch: &mut Scratch,
        runner: &impl Runner,
    ) -> Result<Option<Seat>, BatchError> {
        while !self.is_finished {
            if runner.has_stopped() {
                return Err(BatchError::Stopped);
            }
            self.nodes.reserve_node(plan.simulations as usize + 1)?;
            if let Some(seat) = self.descend(plan, scratch, &|node| runner.prefetch(node))? {
                self.nodes.reserve_edges(self.leaf.actions.len())?;
                self.leaf.seat = Some(seat);
                return Ok(Some(seat));
            }
            self.credit(plan, &rewards(&scratch.game));
        }
        Ok(None)
    }

    /// Plays down to a decision that is not in the tree, and returns whose it is, or to the end.
    fn descend(
        &mut self,
        plan: &Plan,
        scratch: &mut Scratch,
        prefetch: &dyn Fn(&Node),
    ) -> Result<Option<Seat>, Error> {
        if self.is_deal_spent {
            let deal = self.nodes.visits() / SIMULATIONS_A_DEAL;
            self.tracker.redeal(&mut self.root, nth_seed(self.seed, deal.into()))?;
            self.is_deal_spent = false;
        }
        let (Scratch { game, events, listed, actions }, leaf) = (scratch, &mut self.leaf);
        game.clone_from(&self.root);
        leaf.path.clear();
        actions.clear();
        actions.extend_from_slice(&self.actions);
        let mut key = Key { edge_count: actions.len() as u32, ..Key::default() };
        let (mut seat, mut at) = (self.seat, 0);
        while let (Some(mover), false) = (seat, self.nodes.slots[at].is_free()) {
            let (step, place) = self.nodes.choose(at, mover, plan.exploration);
            prefetch(&self.nodes.slots[self.nodes.home(step.edge + 1, 0)]);
            if at == 0 {
                // The n-th visit to each action meets the same dice, so that luck cancels out.
                let Tally { visits, .. } = self.nodes.edges[step.edge as usize].tally;
                game.reseed(self.seed.wrapping_add(visits.into()));
            }
            if at == 0 || actions.len() > 1 {
                leaf.path.push(step);
            }
            let action = plan.encoding.action(&game.view(mover), actions[place] as usize);
            let action = action.expect("a legal index has an action");
            let verdict = if at == 0 {
                // Several seats may owe an answer, and the searching one need not be the first.
                events.clear();
                game.play(Some(mover), &action, events)
            } else {
                game.apply_into(action, events)
            };
            verdict.expect("a listed action is accepted");

            let (parent, effects) = (step.edge + 1, effects(game, events, self.seat));
            prefetch(&self.nodes.slots[self.nodes.home(parent, effects)]);

            seat = game.to_move();
            actions.clear();
            let push = |index| actions.push(index as u32);
            plan.encoding.visit_legal(game, &game.view(seat), listed, push);
            let hash = FixedState::default().hash_one(&*actions) as u32;
            key = Key { parent, effects, actions: hash, edge_count: actions.len() as u32 };
            at = self.nodes.find(key);
        }
        (leaf.key, leaf.slot) = (key, at);
        leaf.actions.clear();
        leaf.actions.extend_from_slice(actions);
        Ok(seat)
    }

    /// Adds the waiting leaf to the tree, with the caller's row of priors and its values.
    #[inline]
    pub(super) fn back_up(&mut self, plan: &Plan, priors: &[f32], values: &Values) {
        let Some(seat) = self.leaf.seat.take() else { return };
        let Leaf { key, slot, actions, .. } = &self.leaf;
        let priors = actions.iter().map(|&index| priors[index as usize]);
        self.nodes.add(*slot, *key, values[seat.index()], priors);
        self.credit(plan, values);
    }

    #[inline]
    fn credit(&mut self, plan: &Plan, values: &Values) {
        self.nodes.credit(&self.leaf.path, values);
        let visits = self.nodes.visits();
        self.is_finished = visits > plan.simulations;
        self.is_deal_spent = visits.is_multiple_of(SIMULATIONS_A_DEAL);
        let part = 1.0 / visits as f32;
        self.values
            .iter_mut()
            .zip(values)
            .for_each(|(mean, value)| *mean += (value - *mean) * part);
    }
}

/// Outcomes of an action are one node if the searching seat sees the same happen, and the next seat
/// has the same actions. So rolls that pay the same are one, and so are most of another's hands.
#[inline]
fn effects(game: &Game, events: &[Event], viewer: Option<Seat>) -> u32 {
    if !game.last_step_revealed() {
        return 0;
    }
    let mut hasher = FixedState::default().build_hasher();
    let effects = events.iter().filter(|event| !matches!(event, Event::Rolled { .. }));
    effects.for_each(|event| event.seen_by(viewer).hash(&mut hasher));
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
