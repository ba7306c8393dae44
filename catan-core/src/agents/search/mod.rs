//! The agent `search`: it tries the heuristic's best few actions in sampled games.
//!
//! Each trial plays the action, lets the heuristic play every seat for some turns, and asks a
//! network who will win. All actions meet the same hands and dice, so that luck cancels out, and
//! the worse half is dropped after each round of trials.

mod evaluate;
mod features;
mod fitted;
mod halving;
mod memory;
mod network;

use alloc::{boxed::Box, vec::Vec};

pub(super) use features::features;
use halving::{Candidate, best_by_halving};
use memory::Memory;
pub use network::Network;
#[cfg(feature = "unstable-tuning")]
pub use {features::FEATURES, network::UNITS};

use super::{
    Agent,
    certain_win::{QUICK, THOROUGH, winning_action},
    heuristic::{Evaluator, Heuristic, NEVER, Weights},
    model::{turn_number, when},
    nth_seed,
    playout::Playout,
};
use crate::{
    Action, Chance, Error, Event, Game, Seat, Tracker, View,
    wire::{Fields, Json, Object, Wire},
};

/// How many sampled games the trials take turns on.
const SAMPLES: u64 = 24;
/// A trial is cut off after so many steps, though no turn of the heuristic is known to be as long.
const LONGEST_TRIAL: u32 = 2000;

/// What each turn takes off a chance to win, so that a sure win is not put off.
const DISCOUNT_A_TURN: f32 = 0.003;

/// How `search` spends its steps.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The steps for one decision.
    pub budget: u32,
    /// For how many turns a trial goes on.
    pub horizon: i32,
    /// How many actions are tried.
    pub breadth: usize,
    /// The chance of winning that the heuristic's own choice is given as a head start.
    pub trust: f32,
    /// How many times the budget a starting settlement gets.
    pub opening: u32,
}

impl Default for Style {
    fn default() -> Self {
        Self { budget: super::DEFAULT_BUDGET, horizon: 5, breadth: 8, trust: 0.002, opening: 4 }
    }
}

#[derive(Clone)]
pub(super) struct Search {
    seed: u64,
    style: Style,
    heuristic: Heuristic,
    memory: Memory,
}

/// Of the style only the budget is kept, since a built-in agent has the default for the rest.
impl Wire for Search {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            Ok(Self {
                seed: fields.required("seed")?,
                style: Style { budget: fields.required("budget")?, ..Style::default() },
                heuristic: fields.required("heuristic")?,
                memory: fields.required("memory")?,
            })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("seed", self.seed).put("budget", self.style.budget);
        object.set("heuristic", self.heuristic.write()).set("memory", self.memory.write()).finish()
    }
}

impl Agent for Search {
    fn choose(&mut self, view: &View<'_>, legal: &[Action]) -> Option<Action> {
        self.choose_until(view, legal, &|| false)
    }

    fn choose_until(
        &mut self,
        view: &View<'_>,
        legal: &[Action],
        stop: &dyn Fn() -> bool,
    ) -> Option<Action> {
        let tracker = self.memory.tracker(view);
        let choice = self.decide(view, &tracker, legal, stop)?;
        self.memory = Memory::Tracker(Box::new(tracker));
        Some(choice)
    }

    fn observe(&mut self, event: Event) {
        self.memory.observe(event);
    }
}

impl Search {
    pub(super) fn new(seed: u64, style: Style) -> Self {
        Self { seed, style, heuristic: Heuristic::default(), memory: Memory::default() }
    }

    fn decide(
        &mut self,
        view: &View<'_>,
        tracker: &Tracker,
        legal: &[Action],
        stop: &dyn Fn() -> bool,
    ) -> Option<Action> {
        let sample = |seed| tracker.sample(view, seed).unwrap_or_else(|_| view.sample(seed));
        let steps = self.style.budget.clamp(QUICK, THOROUGH);
        if let Some(win) = winning_action(view, legal, &mut self.heuristic.cache, &sample, steps) {
            return Some(win);
        }
        let first_choice = self.heuristic.choose(view, legal)?;
        // The trials know nothing of bargaining.
        let is_bargaining =
            matches!(first_choice, Action::OfferTrade { .. }) || view.offers().next().is_some();
        if legal.len() == 1 || is_bargaining {
            return Some(first_choice);
        }
        let evaluator = Evaluator::new(view, legal, &mut self.heuristic.cache, Weights::of(view))?;
        let candidates = Self::candidates(self.style, &evaluator, legal);
        if candidates.len() < 2 {
            return Some(first_choice);
        }
        self.best(view, tracker, candidates, stop)
    }

    /// The actions with the best scores, but the best of each kind before any second of a kind.
    fn candidates(style: Style, evaluator: &Evaluator<'_>, legal: &[Action]) -> Vec<Candidate> {
        let plain = legal.iter().filter(|action| !matches!(action, Action::OfferTrade { .. }));
        let mut scored: Vec<_> = plain.map(|&action| (action, evaluator.score(action))).collect();
        scored.retain(|&(_, score)| score > NEVER / 2.0);
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        let rank =
            |at: usize| scored[..at].iter().filter(|it| it.0.kind() == scored[at].0.kind()).count();
        let mut order: Vec<usize> = (0..scored.len()).collect();
        order.sort_by_cached_key(|&at| rank(at));
        let candidate = |at: usize| Candidate::new(scored[at].0, when(at == 0, style.trust));
        order.into_iter().take(style.breadth).map(candidate).collect()
    }

    fn best(
        &mut self,
        view: &View<'_>,
        tracker: &Tracker,
        candidates: Vec<Candidate>,
        stop: &dyn Fn() -> bool,
    ) -> Option<Action> {
        let (seat, weights) = (view.seat()?, Weights::of(view));
        let (seed, turn) = (nth_seed(self.seed, view.step().into()), turn_number(view));
        let end = turn.saturating_add(self.style.horizon);
        let budget =
            self.style.budget.saturating_mul(if turn == 0 { self.style.opening } else { 1 });
        let sample = |number| {
            let seed = nth_seed(seed, number);
            let mut sample = tracker.sample(view, seed).unwrap_or_else(|_| view.sample(seed));
            sample.set_chance(Chance::Seeded);
            sample
        };
        let samples: Vec<Game> = (0..SAMPLES).map(sample).collect();
        let mut playout = Playout::new(&mut self.heuristic.cache, samples[0].clone());
        best_by_halving(candidates, budget, |action, number| {
            if stop() {
                return None;
            }
            playout.game.clone_from(&samples[number % samples.len()]);
            playout.game.reseed(nth_seed(!seed, number as u64));
            if playout.game.apply_as(seat, action).is_err() {
                return Some((0.0, 1));
            }
            let mut steps = 1;
            while steps < LONGEST_TRIAL
                && turn_number(&playout.game) < end
                && playout.step(|_| weights)
            {
                steps += 1;
            }
            let delay = DISCOUNT_A_TURN * (turn_number(&playout.game) - turn) as f32;
            Some((chance_to_win(&mut playout, seat) * (1.0 - delay), steps))
        })
    }
}

fn chance_to_win(playout: &mut Playout<'_>, seat: Seat) -> f32 {
    let (game, network) = (&playout.game, &fitted::NETWORK);
    if game.is_over() {
        return u8::from(game.winner() == Some(seat)).into();
    }
    playout.cache.update(game);
    let rating = |seat| network.rating(&network.units(&features(playout.cache, game, seat)));
    let (own, others) = (rating(seat), game.seats().without(seat).into_iter());
    1.0 / (1.0 + others.map(|other| network::exp(rating(other) - own)).sum::<f32>())
}
