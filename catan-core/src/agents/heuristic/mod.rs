//! The agent `heuristic`: it gives each legal action a score, in victory points, and plays the best.
//!
//! Ending the turn and passing score 0. Whatever scores more uses something up, so a turn ends.

mod answers;
mod cards;
mod castle_knights;
mod explorers;
mod goals;
mod hand;
mod knights;
mod offers;
mod plan;
mod progress;
mod robber;
mod routes;
mod score;
mod seafarers;
mod sites;
mod traders;
mod tuned;
mod variants;
mod wagons;
mod weights;

use alloc::vec::Vec;
use core::cell::{Cell, OnceCell};

pub use weights::Weights;
pub(super) use {goals::LEVELS, seafarers::POINT_GIFT, wagons::takes_cargo};

use super::{
    Agent,
    bargaining::Bargaining,
    certain_win::Lookout,
    model::{
        Adjacency, Amounts, BoardCache, BoardInfo, CornerInfo, EdgeInfo, Memo, RouteFactors,
        SiteFactors, count, max_of, power, progress_cards, progress_to_win, when,
    },
};
use crate::{
    Action, Corner, Counter, Edge, Error, Game, Place, Question, QuestionKind, Seat, View,
    limits::MAX_PLAYERS,
    wire::{Fields, Json, Object, Wire},
};

/// The score of an action that is played only if nothing else is legal.
pub(super) const NEVER: f32 = -1000.0;
/// The score of one that it does not play itself, but that a search may find good.
const DOUBTFUL: f32 = -0.1;

#[derive(Default)]
pub(super) struct Heuristic {
    pub(super) cache: BoardCache,
    pub(super) bargaining: Bargaining,
    lookout: Lookout,
}

/// A copy leaves out the cache, which the next choice makes again from the board.
impl Clone for Heuristic {
    fn clone(&self) -> Self {
        Self {
            bargaining: self.bargaining.clone(),
            lookout: self.lookout.clone(),
            ..Self::default()
        }
    }
}

impl Wire for Heuristic {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let (bargaining, lookout) =
                (fields.required("bargaining")?, fields.required("lookout")?);
            Ok(Self { bargaining, lookout, ..Self::default() })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object
            .set("bargaining", self.bargaining.write())
            .set("lookout", self.lookout.write())
            .finish()
    }
}

impl Agent for Heuristic {
    fn choose(&mut self, view: &View<'_>, legal: &[Action]) -> Option<Action> {
        let may_trade = Bargaining::is_needed(view);
        if legal.is_empty() || legal.len() == 1 && !may_trade {
            return legal.first().copied();
        }
        self.lookout.win_or(view, legal, &mut self.cache, |cache| {
            let evaluator = Evaluator::new(view, legal, cache, Weights::of(view))?;
            let mut choice = evaluator.best(legal.iter().copied())?;
            if may_trade {
                self.bargaining.follow(view);
                choice = evaluator.bargain(&self.bargaining, choice);
                self.bargaining.note(view, choice);
            }
            Some(choice)
        })
    }
}

/// Scores one seat's actions at one decision. Each file of this folder adds the scores of a topic.
pub(super) struct Evaluator<'a> {
    view: &'a View<'a>,
    legal: &'a [Action],
    adjacency: &'a Adjacency,
    board: &'a BoardInfo,
    memo: Memo<'a>,
    weights: &'a Weights,
    seat: Seat,
    question: Question,
    hand: Amounts,
    income: Amounts,
    income_scale: sites::IncomeScale,
    known_islands: u32,
    has_wonder: bool,
    rates: Amounts,
    /// How far each player has come toward winning, from 0 to 1.
    progress: [f32; MAX_PLAYERS as usize],
    /// The greatest of those.
    lateness: f32,

    // What many actions need is worked out for the first of them.
    harm_weights: OnceCell<[f32; MAX_PLAYERS as usize]>,
    active_strengths: OnceCell<knights::ActiveStrengths>,
    plan: OnceCell<plan::Plan>,
    /// The last hand that was judged, with the gain from it. Actions of one price are listed together.
    last_change: Cell<Option<(Amounts, f32)>>,
    route_factors: OnceCell<RouteFactors>,
    market_distances: OnceCell<Vec<i32>>,
    chart: OnceCell<explorers::Chart>,
}

impl<'a> Evaluator<'a> {
    /// There is none for a spectator.
    #[inline(always)] // It is large, and is so built where it is used.
    pub(super) fn new(
        view: &'a View<'a>,
        legal: &'a [Action],
        cache: &'a mut BoardCache,
        weights: &'a Weights,
    ) -> Option<Self> {
        let seat = view.seat()?;
        let question = view.decision_for(seat).or_else(|| view.decision())?.question;
        cache.update(view);

        let progress = core::array::from_fn(|at| {
            let seat = Seat::new(at as u8);
            if view.seats().contains(seat) { progress_to_win(view, seat) } else { 0.0 }
        });
        let (lateness, owned) = (max_of(progress), cache.board.seat(seat));
        let factors @ SiteFactors { income, rates, known_islands, has_wonder, .. } = SiteFactors {
            lateness,
            income: owned.income,
            // A kind that the game lacks has no rate.
            rates: Amounts::from(view.trade_rates(seat)).map(|it| if it > 0.0 { it } else { 4.0 }),
            known_islands: if sites::is_opening(question) { u32::MAX } else { owned.islands },
            has_wonder: count(view, seat, Counter::Wonder) != 0,
        };
        let (adjacency, board, memo) = cache.for_decision(seat, factors);
        Some(Self {
            view,
            legal,
            adjacency,
            board,
            memo,
            weights,
            seat,
            question,
            hand: view.hand().into(),
            income,
            income_scale: sites::IncomeScale::new(weights, income, lateness),
            rates,
            known_islands,
            has_wonder,
            progress,
            lateness,
            harm_weights: OnceCell::new(),
            active_strengths: OnceCell::new(),
            plan: OnceCell::new(),
            last_change: Cell::new(None),
            route_factors: OnceCell::new(),
            market_distances: OnceCell::new(),
            chart: OnceCell::new(),
        })
    }

    /// The first of the actions with the highest score.
    pub(super) fn best(&self, actions: impl IntoIterator<Item = Action>) -> Option<Action> {
        let mut actions = actions.into_iter();
        let mut best = actions.next()?;
        let mut top = self.score(best);
        for action in actions {
            let score = self.score(action);
            if score > top {
                (best, top) = (action, score);
            }
        }
        Some(best)
    }

    fn is_asked(&self, question: QuestionKind) -> bool {
        self.question.kind() == question
    }

    /// The number of a place that an action or a question names, and that is so on the board.
    #[inline]
    fn at(&self, place: impl Into<Place>) -> usize {
        self.view.index_of(place).unwrap_or(0)
    }

    fn corner(&self, corner: Corner) -> &CornerInfo {
        &self.board.corners[self.at(corner)]
    }

    fn edge(&self, edge: Edge) -> &EdgeInfo {
        &self.board.edges[self.at(edge)]
    }

    fn count(&self, seat: impl Into<Option<Seat>>, counter: Counter) -> i32 {
        count(self.view, seat, counter)
    }

    fn own(&self, counter: Counter) -> i32 {
        self.count(self.seat, counter)
    }

    fn opponents(&self) -> impl Iterator<Item = Seat> + use<> {
        self.view.seats().without(self.seat).into_iter()
    }

    /// The highest count among the opponents.
    fn opponents_best(&self, counter: Counter) -> i32 {
        self.opponents().map(|seat| self.count(seat, counter)).max().unwrap_or(0)
    }

    /// A game as it might be after `action`.
    fn after(&self, action: Action) -> Option<Game> {
        let mut game = self.view.sample(0);
        game.apply_as(self.seat, action).ok().map(|_| game)
    }

    /// The score of the best answer to the question that `action` leads to.
    fn best_after(&self, action: Action, score: impl Fn(Action) -> f32) -> f32 {
        let answers = self.after(action).into_iter().flat_map(|game| game.legal_actions());
        max_of(answers.map(score)).max(NEVER)
    }
}
