//! Games that the heuristic plays on by itself, at speed.

use alloc::vec::Vec;

use super::{
    heuristic::{Evaluator, Weights},
    model::BoardCache,
};
use crate::{Action, Events, Game, Seat};

/// A game, with the cache that all its seats share.
pub(super) struct Playout<'a> {
    pub(super) game: Game,
    pub(super) cache: &'a mut BoardCache,
    legal: Vec<Action>,
    events: Events,
}

impl<'a> Playout<'a> {
    pub(super) fn new(cache: &'a mut BoardCache, game: Game) -> Self {
        Self { game, cache, legal: Vec::new(), events: Events::default() }
    }

    /// Plays the choice of the seat to move, which sees only its own view and makes no offer. It
    /// says whether there was one.
    pub(super) fn step<'w>(&mut self, weights: impl FnOnce(Seat) -> &'w Weights) -> bool {
        self.game.legal_actions_into(&mut self.legal);
        self.legal.retain(|action| !matches!(action, Action::OfferTrade { .. }));
        let choice = match self.legal[..] {
            [only] => Some(only),
            _ => self.game.to_move().and_then(|seat| {
                let view = self.game.view(seat);
                Evaluator::new(&view, &self.legal, self.cache, weights(seat))?
                    .best(self.legal.iter().copied())
            }),
        };
        choice.is_some_and(|it| self.game.apply_into(it, &mut self.events).is_ok())
    }
}
