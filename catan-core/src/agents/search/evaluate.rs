//! The chances to win that `search` sees. These three methods are all that analysis asks of it.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{
    Memory, Search, Style,
    halving::share_of_trials,
    plans::{Plan, Planner},
    trials::Trials,
};
use crate::{
    Action, Chance, Game, Question, Seat, Table, View,
    agents::{
        Evaluation,
        model::turn_number,
        nth_seed,
        playout::Playout,
        value::{Chances, Network},
    },
};

/// How many ends of the turn are played for the chances of a view, and of a game.
const ENDS_OF_A_VIEW: usize = 32;
const ENDS_OF_A_GAME: usize = 4;

/// The network rates the start of a turn. From anywhere else, the turn is first played out.
fn turns_to_play(table: &Table) -> i32 {
    table.decision().is_some_and(|it| it.question != Question::Roll).into()
}

fn mean(table: &Table, all: impl ExactSizeIterator<Item = Chances>) -> Vec<f32> {
    let (count, mut sums) = (all.len() as f32, Chances::default());
    all.for_each(|chances| sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance));
    sums[..table.seats().len()].iter().map(|sum| sum / count).collect()
}

impl Search {
    /// An agent that counts cards from this view on, which need not be of a game's first step.
    pub(in crate::agents) fn starting_at(view: &View<'_>, seed: u64, budget: u32) -> Self {
        let mut search = Self::new(seed, Style { budget, ..Style::default() });
        search.count_from(view);
        search
    }

    pub(in crate::agents) fn count_from(&mut self, view: &View<'_>) {
        self.memory = Memory::Tracker(Box::new(Memory::default().tracker(view)));
    }

    /// By seat, the chance to win a game whose cards are all known, but not its dice. The game may
    /// be over, or wait on chance.
    pub(in crate::agents) fn chances_in(&mut self, game: &Game) -> Vec<f32> {
        let (turns, mut playout) =
            (turns_to_play(game), Playout::new(&mut self.heuristic.cache, game.clone()));
        let mut ends = Vec::new();
        while ends.is_empty() || playout.has_revealed && ends.len() < ENDS_OF_A_GAME {
            playout.game.clone_from(game);
            playout.game.reseed(nth_seed(self.seed, ends.len() as u64));
            playout.game.set_chance(Chance::Seeded);
            playout.play_to(turn_number(game).saturating_add(turns));
            ends.push(playout.chances(Network::of(game)));
        }
        mean(game, ends.into_iter())
    }

    /// The actions include `played`, even if it is not listed. There is nothing only if `stop`
    /// said so. Later choices stay as they would have been.
    pub(in crate::agents) fn evaluate(
        &mut self,
        view: &View<'_>,
        played: Option<Action>,
        stop: &dyn Fn() -> bool,
    ) -> Option<Evaluation> {
        let (tracker, mut legal) = (self.memory.tracker(view), view.legal_actions());
        legal.extend(played.filter(|it| !legal.contains(it) && view.check(*it).is_ok()));
        let win = self.certain_win(view, &tracker, &legal);
        let (style, seed) = (self.style, nth_seed(self.seed, view.step().into()));
        let mut trials =
            Trials::new(view, &tracker, &mut self.heuristic.cache, Network::of(view), seed);
        // An offer binds its maker to nothing, and so is as good as the best other move.
        let is_offer = |it: &Action| matches!(it, Action::OfferTrade { .. });
        let (offers, moves): (Vec<_>, Vec<_>) = legal.into_iter().partition(is_offer);
        let mut plans = match view.seat() {
            Some(seat) if moves.len() > 1 => rate(&mut trials, seat, style, &moves, played, stop)?,
            _ => Vec::new(),
        };
        // Another move may win in every trial too, but this one is proved to.
        if let Some(at) = plans.iter().position(|plan| Some(plan.line[0].1) == win) {
            plans[at].worth = plans[0].worth;
            plans[..=at].rotate_right(1);
        }
        // A counter-offer can lose by being taken, but cannot count on it.
        let best = plans.iter().find(|it| !matches!(it.line[0].1, Action::CounterOffer { .. }));
        let (line, top) = best.map_or((&[][..], 0.0), |best| (&best.line, best.worth));
        let turns = if line.is_empty() { turns_to_play(view) } else { 1 };
        let ends = (0..ENDS_OF_A_VIEW).map(|number| {
            trials.begin(line, number);
            trials.finish(turns)
        });
        let certain = |seat| f32::from(Some(seat) == view.seat());
        let chances = match win {
            Some(_) => view.seats().into_iter().map(certain).collect(),
            None => mean(view, ends),
        };
        let own = view.seat().map_or(0.0, |seat| chances[seat.index()]);
        // The trials tell the differences between moves, and the best move keeps the seat's chance.
        let chance = |plan: &Plan| (own + (plan.worth - top)).clamp(0.0, own);
        let mut actions = Vec::from_iter(plans.iter().map(|plan| (plan.line[0].1, chance(plan))));
        if plans.is_empty() {
            actions.extend(moves.into_iter().map(|only| (only, own)));
        }
        actions.extend(offers.into_iter().map(|offer| (offer, own)));
        actions.iter_mut().filter(|it| it.0 == Action::Resign).for_each(|it| it.1 = 0.0);
        actions.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(Evaluation { chances, actions })
    }
}

/// A plan for each of `moves`, the best first. The most promising, and `played`, are planned in
/// full and get the same trials.
fn rate(
    trials: &mut Trials<'_>,
    seat: Seat,
    style: Style,
    moves: &[Action],
    played: Option<Action>,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Plan>> {
    // Nothing is dropped early here, so half of the budget takes as long as a choice does.
    let (style, budget) = style.at(trials.view);
    let budget = budget / 2;
    let (mut planner, mut plans) = (Planner::new(trials, seat, style, stop), Vec::new());
    for &action in moves {
        plans.extend(planner.plans(&[action], 0)?.into_iter().next());
    }
    plans.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut rest = plans.split_off(style.breadth.min(plans.len()));
    plans.extend(rest.extract_if(.., |plan| Some(plan.line[0].1) == played));
    let share = budget / (2 * plans.len().max(1) as u64);
    for plan in &mut plans {
        if let Some(best) = planner.plans(&[plan.line[0].1], share)?.into_iter().next() {
            *plan = best;
        }
    }
    let turns = style.turns(trials.view);
    let (end, mut count) = (trials.playout.steps + budget, 0);
    let mut sums = vec![0.0_f64; plans.len()];
    while count == 0 || trials.playout.steps < end && !plans.is_empty() {
        (!stop()).then_some(())?;
        for (plan, sum) in plans.iter().zip(&mut sums) {
            *sum += f64::from(trials.run(seat, &plan.line, count, turns));
        }
        count += 1;
    }
    let weight = share_of_trials(count, style.trust);
    let changes =
        plans.iter().zip(sums).map(|(plan, sum)| (sum / count as f64) as f32 - plan.worth);
    let changes = Vec::from_iter(changes);
    let usual = changes.iter().sum::<f32>() / changes.len() as f32;
    plans
        .iter_mut()
        .zip(changes)
        .for_each(|(plan, change)| plan.worth += weight * (change - usual));
    plans.append(&mut rest);
    plans.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    Some(plans)
}
