//! Ways to play the rest of a turn, found by a beam search that the network guides.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{
    Style,
    trials::{Line, Trials},
};
use crate::{Action, Seat, agents::model::turn_number};

/// The first moves of a turn. The heuristic plays the rest of it.
pub(super) struct Plan {
    pub(super) line: Line,
    /// The chance to win when the next turn begins, on the scale of the first sample.
    pub(super) worth: f32,
    /// The key of the first sample by then. Plans that differ only in their order share it.
    end: u64,
    /// The key of the first sample after the line, if the seat can plan on from there.
    open: Option<u64>,
}

pub(super) struct Planner<'a, 'b> {
    trials: &'a mut Trials<'b>,
    seat: Seat,
    style: Style,
    stop: &'a dyn Fn() -> bool,
    /// By sample: the seat's chance before any move, which shows how good its deal is.
    deals: Vec<f32>,
}

impl<'a, 'b> Planner<'a, 'b> {
    pub(super) fn new(
        trials: &'a mut Trials<'b>,
        seat: Seat,
        style: Style,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self { trials, seat, style, stop, deals: Vec::new() }
    }

    /// The plans that begin with one of `firsts`, the best first, and each with another result. It
    /// stops after about so many `steps`, but tries at least two of `firsts`. There is nothing if it
    /// is called off.
    pub(super) fn plans(&mut self, firsts: &[Action], steps: u64) -> Option<Vec<Plan>> {
        let (mut plans, mut seen) = (Vec::<Plan>::new(), BTreeSet::new());
        let (end, least) = (self.trials.playout.steps + steps, firsts.len().min(2));
        let mut beam = Vec::from([Line::new()]);
        'search: for _ in 0..self.style.depth {
            let known = plans.len();
            for line in &beam {
                for action in if line.is_empty() { firsts.to_vec() } else { self.ideas(line) } {
                    if plans.len() >= least && self.trials.playout.steps >= end {
                        break 'search;
                    }
                    (!(self.stop)()).then_some(())?;
                    let line = self.extended(line, action);
                    plans.extend(self.plan(line, &mut seen));
                }
            }
            let mut open = Vec::from_iter(plans[known..].iter().filter(|it| it.open.is_some()));
            open.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            beam = open.into_iter().take(self.style.beam).map(|it| it.line.clone()).collect();
        }
        let mut ends = BTreeSet::new();
        plans.retain(|plan| ends.insert(plan.end));
        plans.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        Some(plans)
    }

    /// `line` with one more move. Whoever agrees to a trade is bound, so that is taken to go through.
    fn extended(&mut self, line: &Line, action: Action) -> Line {
        let mut line = [line, &[(self.seat, action)][..]].concat();
        if matches!(action, Action::AcceptTrade | Action::CounterOffer { .. })
            && let Some(offer) = { self.trials.sample(0).offers().next() }
        {
            line.push((offer.seat, Action::ConfirmTrade { partner: self.seat }));
            // A counter-offer may ask for cards that the maker lacks.
            if !self.trials.begin(&line, 0) {
                line.pop();
            }
        }
        line
    }

    fn ideas(&mut self, line: &Line) -> Vec<Action> {
        self.trials.begin(line, 0);
        let mut ideas = self.trials.playout.ideas(self.seat);
        ideas.truncate(self.style.width);
        ideas
    }

    /// There is none for a line that is not legal, or that leads to a game among those `seen`.
    fn plan(&mut self, line: Line, seen: &mut BTreeSet<u64>) -> Option<Plan> {
        self.trials.begin(&line, 0).then_some(())?;
        let game = &self.trials.playout.game;
        let is_foreseen = !game.last_step_revealed()
            || matches!(
                line.last()?.1,
                Action::PlayYearOfPlenty { .. }
                    | Action::PlayRoadBuilding
                    | Action::PlayMonopoly { .. }
            );
        let goes_on = game.to_move() == Some(self.seat) && turn_number(game) == self.trials.turn;
        let open = (is_foreseen && goes_on).then(|| game.key());
        if open.is_some_and(|key| !seen.insert(key)) {
            return None;
        }
        let mut worth = self.trials.worth(self.seat, 1);
        let end = self.trials.playout.game.key();
        if self.trials.playout.has_revealed {
            for number in 1..self.style.draws {
                worth +=
                    self.trials.run(self.seat, &line, number, 1) + self.deal(0) - self.deal(number);
            }
            worth /= self.style.draws as f32;
        }
        Some(Plan { line, worth, end, open })
    }

    fn deal(&mut self, number: usize) -> f32 {
        for next in self.deals.len()..=number {
            self.deals.push(self.trials.run(self.seat, &Line::new(), next, 0));
        }
        self.deals[number]
    }
}
