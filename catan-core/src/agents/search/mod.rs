//! The agent `search`: it plans its turn with a network, and tries the best plans in sampled games.
//!
//! Each trial plays the plan, lets the heuristic play every seat for some turns, and asks the
//! network who will win. The worse half of the plans is dropped after each round of trials.

mod evaluate;
mod halving;
mod memory;
mod plans;
mod trading;
mod trials;

use alloc::boxed::Box;

use halving::best_by_halving;
use memory::Memory;
use plans::Planner;
use trading::Trader;
use trials::{Line, Trials, sample};

use super::{
    Agent,
    bargaining::Bargaining,
    certain_win::{QUICK, THOROUGH, winning_action},
    heuristic::Heuristic,
    model::turn_number,
    nth_seed,
    value::Network,
};
use crate::{
    Action, Error, Event, Module, QuestionKind, Tracker, View,
    wire::{Fields, Json, Object, Wire},
};

/// How `search` spends its steps.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The steps for one decision.
    pub budget: u32,
    /// How many times the budget a starting settlement gets.
    pub opening: u32,
    /// How many moves a plan may have.
    pub depth: usize,
    /// How many plans of each length are made longer.
    pub beam: usize,
    /// How many next moves are tried for each of those.
    pub width: usize,
    /// On how many samples a plan is first rated, if luck has a part in it.
    pub draws: usize,
    /// How many plans go on to the trials. In the set-up twice as many do, of one move each.
    pub breadth: usize,
    /// For how many rounds a trial goes on after this turn.
    pub rounds: i32,
    /// The same in the set-up, whose effects show only late.
    pub opening_rounds: i32,
    /// How much a plan's first rating still counts after many trials, beside their mean.
    pub trust: f32,
    /// A network in place of the trained one.
    pub network: Option<&'static Network>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            budget: super::DEFAULT_BUDGET,
            opening: 6,
            depth: 4,
            beam: 2,
            width: 12,
            draws: 6,
            breadth: 6,
            rounds: 1,
            opening_rounds: 8,
            trust: 0.15,
            network: None,
        }
    }
}

impl Style {
    /// The style and the budget for the viewer's decision.
    fn at(self, view: &View<'_>) -> (Self, u64) {
        // How many times as long a step of the heuristic takes as in the base game.
        let slowness = match view.modules().next() {
            None => 1,
            Some(Module::ExplorersAndPirates) => 20,
            Some(_) => 3,
        };
        let budget = u64::from(self.budget) / slowness;
        if turn_number(view) > 0 {
            return (self, budget);
        }
        let is_road =
            view.decision().is_some_and(|it| it.question.kind() == QuestionKind::PlaceRoad);
        let style =
            Self { rounds: self.opening_rounds, breadth: 2 * self.breadth, depth: 1, ..self };
        (style, if is_road { budget } else { budget * u64::from(self.opening) })
    }

    /// For how many turns a trial goes on, this one included.
    fn turns(self, view: &View<'_>) -> i32 {
        1 + self.rounds * i32::from(view.players())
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
        // The network knows nothing of freight and missions, and a trial with voyages is slow.
        if self.style.budget == 0 || view.has_module(Module::ExplorersAndPirates) {
            return self.heuristic.choose(view, legal);
        }
        let (tracker, mut bargaining) =
            (self.memory.tracker(view), self.heuristic.bargaining.clone());
        bargaining.follow(view);
        let choice = self.decide(view, &tracker, &bargaining, legal, stop)?;
        bargaining.note(view, choice);
        (self.memory, self.heuristic.bargaining) = (Memory::Tracker(Box::new(tracker)), bargaining);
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

    pub(super) fn bargaining(&mut self) -> &mut Bargaining {
        &mut self.heuristic.bargaining
    }

    fn certain_win(
        &mut self,
        view: &View<'_>,
        tracker: &Tracker,
        legal: &[Action],
    ) -> Option<Action> {
        let (sample, steps) =
            (|seed| sample(view, tracker, seed), self.style.budget.clamp(QUICK, THOROUGH));
        winning_action(view, legal, &mut self.heuristic.cache, &sample, steps)
    }

    fn decide(
        &mut self,
        view: &View<'_>,
        tracker: &Tracker,
        bargaining: &Bargaining,
        legal: &[Action],
        stop: &dyn Fn() -> bool,
    ) -> Option<Action> {
        let openings = bargaining.openings(view, legal);
        if legal.len() <= 1 && openings.is_none() {
            return legal.first().copied();
        }
        if let Some(win) = self.certain_win(view, tracker, legal) {
            return Some(win);
        }
        let (style, seat) = (self.style, view.seat()?);
        let network = style.network.unwrap_or_else(|| Network::of(view));
        let seed = nth_seed(self.seed, view.step().into());
        let mut trials = Trials::new(view, tracker, &mut self.heuristic.cache, network, seed);
        if let Some(maker) = view.offers().next().map(|offer| offer.seat) {
            let mut trader = Trader::new(&mut trials, bargaining, seat, Line::new());
            return trader.settle(maker, legal, openings.as_ref());
        }

        let mut firsts = trials.playout.ideas(seat);
        firsts.retain(|action| legal.contains(action));
        let (style, budget) = style.at(view);
        let mut plans = Planner::new(&mut trials, seat, style, stop).plans(&firsts, budget / 2)?;
        let Some(best) = plans.first() else { return legal.first().copied() };
        if let Some(openings) = openings.filter(|it| !it.partners().is_empty())
            && let Some(offer) =
                Trader::new(&mut trials, bargaining, seat, best.line.clone()).offer(&openings)
        {
            return Some(offer);
        }

        plans.truncate(style.breadth);
        if plans.iter().all(|plan| plan.line[0] == plans[0].line[0]) {
            return Some(plans[0].line[0].1);
        }
        let ratings = plans.iter().map(|plan| plan.worth);
        let left = budget.saturating_sub(trials.playout.steps);
        let best = best_by_halving(ratings, style.trust, left, |plan, number| {
            let before = trials.playout.steps;
            let worth = trials.run(seat, &plans[plan].line, number, style.turns(view));
            (!stop()).then_some((worth, trials.playout.steps - before))
        })?;
        Some(plans[best].line[0].1)
    }
}
