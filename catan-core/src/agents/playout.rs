//! Games that the heuristic plays on by itself, at speed.

use alloc::vec::Vec;

use super::{
    heuristic::{Mind, Weights},
    model::{Atlas, Survey},
};
use crate::{Action, Events, Game, Seat};

/// A game, with a survey that is kept up with it.
pub(super) struct Playout<'a> {
    atlas: &'a Atlas,
    pub(super) game: Game,
    pub(super) survey: Survey,
    legal: Vec<Action>,
    events: Events,
}

impl<'a> Playout<'a> {
    pub(super) fn new(atlas: &'a Atlas, game: Game) -> Self {
        let survey = Survey::new(atlas, &game);
        Self { atlas, game, survey, legal: Vec::new(), events: Events::default() }
    }

    /// Plays an action of `seat`, and says whether it was legal.
    pub(super) fn apply_as(&mut self, seat: Seat, action: Action) -> bool {
        let Ok(events) = self.game.apply_as(seat, action) else { return false };
        self.survey.follow(self.atlas, &self.game, &events);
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
                Mind::new(&view, &self.legal, self.atlas, &self.survey, weights(seat))?
                    .best(self.legal.iter().copied())
            }),
        };
        let is_played = choice.is_some_and(|it| self.game.apply_into(it, &mut self.events).is_ok());
        if is_played {
            self.survey.follow(self.atlas, &self.game, &self.events);
        }
        is_played
    }
}
