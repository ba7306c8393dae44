//! Games that the heuristic plays on by itself, at speed.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{
    heuristic::{Evaluator, NEVER, Weights},
    model::{BoardCache, turn_number},
    value::{Chances, Describer, Network},
};
use crate::{Action, Events, Game, Seat};

/// A turn is cut off after so many steps, though none of the heuristic is known to be as long.
const LONGEST_TURN: u32 = 400;
/// Rating a game takes about as long as so many steps.
const STEPS_TO_RATE: u64 = 8;

/// A game, with the cache that all its seats share.
pub struct Playout<'a> {
    /// It may be replaced by any other.
    pub game: Game,
    /// How much work has been done, in steps.
    pub(super) steps: u64,
    /// Whether chance or a hidden card has had a part, since this was last cleared.
    pub(super) has_revealed: bool,
    cache: &'a mut BoardCache,
    describer: Describer,
    legal: Vec<Action>,
    events: Events,
}

impl<'a> Playout<'a> {
    /// `cache` must have served no other weights than those that will be used.
    pub fn new(cache: &'a mut BoardCache, game: Game) -> Self {
        let (describer, legal, events) = Default::default();
        Self { game, steps: 0, has_revealed: false, cache, describer, legal, events }
    }

    /// Plays an action, and says whether it was legal.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> bool {
        self.events.clear();
        let is_legal = self.game.play(Some(seat), &action, &mut self.events).is_ok();
        self.steps += 1;
        self.has_revealed |= self.game.last_step_revealed();
        is_legal
    }

    /// Plays the choice of the seat to move, which sees only its own view and makes no offer. It
    /// says whether there was one. It looks for no certain win, which would take too long here.
    pub fn step<'w>(&mut self, weights: impl FnOnce(Seat) -> &'w Weights) -> bool {
        let Some(seat) = self.game.to_move() else { return false };
        self.list();
        let choice = match self.legal[..] {
            [only] => Some(only),
            _ => Evaluator::new(&self.game.view(seat), &self.legal, self.cache, weights(seat))
                .and_then(|evaluator| evaluator.best(self.legal.iter().copied())),
        };
        choice.is_some_and(|action| self.apply(seat, action))
    }

    /// Plays on until the turn of this number begins, or the game is over.
    pub fn play_to(&mut self, turn: i32) {
        let weights = Weights::of(&self.game);
        let turns = turn.saturating_sub(turn_number(&self.game)).max(0).unsigned_abs();
        let mut steps = 0..turns.saturating_mul(LONGEST_TURN);
        while turn_number(&self.game) < turn && steps.next().is_some() && self.step(|_| weights) {}
    }

    /// The actions of `seat` that the heuristic would ever play, without offers. They are in the
    /// order of their scores, but the best of each kind comes before any second of a kind.
    pub fn ideas(&mut self, seat: Seat) -> Vec<Action> {
        let (view, mut legal) = (self.game.view(seat), self.game.legal_actions_for(seat));
        legal.retain(|action| !matches!(action, Action::OfferTrade { .. }));
        self.steps += 2;
        let Some(evaluator) = Evaluator::new(&view, &legal, self.cache, Weights::of(&view)) else {
            return legal;
        };
        let mut scored = Vec::from_iter(legal.iter().map(|&it| (it, evaluator.score(it))));
        scored.retain(|&(_, score)| score > NEVER / 2.0);
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut counts = BTreeMap::new();
        let mut ranked = Vec::from_iter(scored.into_iter().map(|(action, _)| {
            (*counts.entry(action.kind()).and_modify(|it| *it += 1).or_insert(0), action)
        }));
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, action)| action).collect()
    }

    /// Each seat's chance to win. It is meant for the start of a turn.
    pub fn chances(&mut self, network: &Network) -> Chances {
        self.steps += STEPS_TO_RATE;
        self.describer.chances(network, self.cache, &self.game)
    }

    /// Gives `take` what the network is told of each seat.
    #[cfg(feature = "unstable-tuning")]
    pub fn describe(&mut self, take: impl FnMut(&super::value::Inputs)) {
        self.describer.describe(self.cache, &self.game, take);
    }

    fn list(&mut self) {
        self.game.legal_actions_into(&mut self.legal);
        self.legal.retain(|action| !matches!(action, Action::OfferTrade { .. }));
    }
}
