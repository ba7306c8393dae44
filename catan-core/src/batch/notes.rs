//! What a batch keeps of a game on request: trackers, a draft, and the moves.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use super::{Plan, counting::Counting};
use crate::{
    Action, Error, Event, Events, Game, History, Seats, Tracker,
    encode::{Draft, OptionalPart},
    error::invalid,
};

#[derive(Clone, Default)]
pub(super) struct Notes {
    pub(super) counting: Counting,
    /// That of the seat to move.
    pub(super) draft: Draft,
    pub(super) log: Option<Box<Log>>,
    /// The last game that ended here.
    pub(super) last: Option<Arc<Log>>,
}

/// A game's moves. Its chance is seeded, so they are all that it takes to play it again.
#[derive(Clone)]
pub(super) struct Log {
    pub(super) start: Game,
    pub(super) actions: Vec<Action>,
    pub(super) events: Vec<Event>,
}

impl Notes {
    /// Blank notes, if the plan needs any.
    pub(super) fn of(plan: &Plan) -> Option<Box<Self>> {
        let is_noted = |part: &OptionalPart| *part != OptionalPart::AllHands;
        (plan.keeps_history || plan.encoding.parts().iter().any(is_noted)).then(Box::default)
    }

    /// Turns to another game. `has_ended` is said of the one before.
    pub(super) fn begin(&mut self, plan: &Plan, game: &Game, callers: Seats, has_ended: bool) {
        self.draft = Draft::default();
        if plan.encoding.parts().contains(&OptionalPart::CardCounts) {
            self.counting.begin(callers.into_iter().map(|seat| Tracker::new(&game.view(seat))));
        }
        if plan.keeps_history {
            let log = Log { start: game.clone(), actions: Vec::new(), events: Vec::new() };
            if let Some(ended) = self.log.replace(Box::new(log)).filter(|_| has_ended) {
                self.last = Some(Arc::new(Log { events: Vec::new(), ..*ended }));
            }
        }
    }

    #[inline(never)]
    pub(super) fn follow(&mut self, action: Action, events: &Events) {
        self.counting.follow(events);
        if let Some(log) = &mut self.log {
            log.actions.push(action);
            log.events.extend_from_slice(events);
        }
    }
}

impl Log {
    /// Plays the actions from `start`. It also gives the game that they lead to.
    pub(super) fn replay(start: Game, actions: Vec<Action>) -> Result<(Self, Game), Error> {
        let (mut game, mut events) = (start.clone(), Vec::new());
        for (at, &action) in actions.iter().enumerate() {
            events
                .extend(game.apply(action).map_err(|refusal| invalid!("{refusal}").at_index(at))?);
        }
        Ok((Self { start, actions, events }, game))
    }

    pub(super) fn history(&self) -> History {
        let mut history = History::new(self.start.clone());
        for &action in &self.actions {
            history.apply(action).expect("a move that was accepted is accepted again");
        }
        history
    }
}
