//! Judging each move by what its seat could know.

use alloc::vec::Vec;

use super::AnalysisOptions;
use crate::{
    Action, Record, Seat, Seats,
    agents::{Agent, DEFAULT_BUDGET, search::Search},
};

/// By default, a game with more choices than this shares the budget of so many among them.
const FULL_CHOICES: u64 = 300;

/// How many moves are named as the costliest, at most.
const MOST_COSTLY_MOVES: usize = 5;
/// A smaller loss may well be an error of the estimates.
const LEAST_LOSS: f32 = 0.02;

/// One move of a seat, judged by what that seat could know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgment {
    /// The move's position in [`Record::moves`].
    pub step: usize,
    /// Who made it.
    pub seat: Seat,
    /// By seat, the chance to win before the move, as the mover could estimate it.
    pub chances: Vec<f32>,
    /// The move.
    pub played: Action,
    /// The move with the best chance. It is `played` unless another is better.
    pub best: Action,
    /// By how much the mover's chance after `best` exceeds that after `played`.
    pub loss: f32,
    /// The mover's chance after `played`.
    pub(super) chance: f32,
    pub(super) turn: u32,
}

/// The record is known to replay. There is nothing only if `stop` said so.
pub(super) fn judge(
    record: &Record,
    options: AnalysisOptions,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Judgment>> {
    let mut game = record.start().clone();
    let seats = game.seats().filter(|seat| options.seat.is_none_or(|only| only == seat));
    let budget = options.budget.or_else(|| default_budget(record, seats, stop))?;
    let judge = |seat| (seat, Search::starting_at(&game.view(seat), options.seed, budget));
    let mut judges = Vec::from_iter(seats.into_iter().map(judge));

    let mut judgments = Vec::new();
    for (step, next) in record.moves().iter().enumerate() {
        if stop() {
            return None;
        }
        if let Some((seat, judge)) = judges.iter_mut().find(|it| Some(it.0) == next.seat) {
            let (seat, played) = (*seat, next.action);
            let evaluation = Search::evaluate(judge, &game.view(seat), Some(played), stop)?;
            let (chances, actions) = (evaluation.chances, evaluation.actions);
            // A move that nobody asked for has no rival.
            let rated = actions.iter().find(|it| it.0 == played);
            let chance = rated.map_or(chances[seat.index()], |it| it.1);
            let better = rated.and(actions.first()).filter(|best| best.1 > chance);
            let (best, loss) = better.map_or((played, 0.0), |best| (best.0, best.1 - chance));
            let turn = game.turn_number();
            judgments.push(Judgment { step, seat, chances, played, best, loss, chance, turn });
        }
        for event in next.play_on(&mut game) {
            judges.iter_mut().for_each(|(seat, judge)| judge.observe(event.seen_by(*seat)));
        }
    }
    Some(judgments)
}

/// Only the choices of `seats` count, since whether another seat had one may be its secret.
fn default_budget(record: &Record, seats: Seats, stop: &dyn Fn() -> bool) -> Option<u32> {
    let (mut game, mut choices) = (record.start().clone(), 0);
    for next in record.moves() {
        if stop() {
            return None;
        }
        if let Some(seat) = next.seat.filter(|&seat| seats.contains(seat)) {
            choices += u64::from(game.legal_actions_for(seat) != [next.action]);
        }
        next.play_on(&mut game);
    }
    Some((u64::from(DEFAULT_BUDGET) * FULL_CHOICES / choices.max(FULL_CHOICES)) as u32)
}

/// The greatest losses first. A seat that puts off a good move loses at each step of its turn, so
/// only the worst of each turn counts. The set-up is one turn.
pub(super) fn costliest(judgments: &[Judgment]) -> Vec<Judgment> {
    let mut costly = Vec::from_iter(judgments.iter().filter(|it| it.loss >= LEAST_LOSS));
    costly.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mut named: Vec<Judgment> = Vec::new();
    for next in costly {
        let is_new = named.iter().all(|it| (it.turn, it.seat) != (next.turn, next.seat));
        if is_new && named.len() < MOST_COSTLY_MOVES {
            named.push(next.clone());
        }
    }
    named
}
