//! Games that the heuristic plays on by itself, at speed.

use alloc::vec::Vec;

use super::{
    heuristic::{Evaluator, Weights},
    model::{Adjacency, BoardInfo},
};
use crate::{Action, Events, Game, Seat};

/// A game, with the agents' notes on its board kept up to date.
pub(super) struct Playout<'a> {
    adjacency: &'a Adjacency,
    pub(super) game: Game,
    pub(super) board: BoardInfo,
    legal: Vec<Action>,
    events: Events,
}

impl<'a> Playout<'a> {
    pub(super) fn new(adjacency: &'a Adjacency, game: Game) -> Self {
        let board = BoardInfo::new(adjacency, &game);
        Self { adjacency, game, board, legal: Vec::new(), events: Events::default() }
    }

    /// Plays an action of `seat`, and says whether it was legal.
    pub(super) fn apply_as(&mut self, seat: Seat, action: Action) -> bool {
        let Ok(events) = self.game.apply_as(seat, action) else { return false };
        self.board.follow(self.adjacency, &self.game, &events);
        true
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
                Evaluator::new(&view, &self.legal, self.adjacency, &self.board, weights(seat))?
                    .best(self.legal.iter().copied())
            }),
        };
        let is_played = choice.is_some_and(|it| self.game.apply_into(it, &mut self.events).is_ok());
        if is_played {
            self.board.follow(self.adjacency, &self.game, &self.events);
        }
        is_played
    }
}
