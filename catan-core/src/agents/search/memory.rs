//! What the agent keeps of its events. It is told of them before it is shown any view.

use alloc::{boxed::Box, vec::Vec};

use crate::{
    Error, Event, Game, Tracker, View,
    wire::{Json, Wire},
};

/// Far more than a whole game has.
const MOST_EVENTS: usize = 1 << 16;

#[derive(Clone)]
pub(super) enum Memory {
    /// What happened while there was no tracker, which needs a view to start from.
    Events(Vec<Event>),
    Tracker(Box<Tracker>),
}

impl Default for Memory {
    fn default() -> Self {
        Self::Events(Vec::new())
    }
}

impl Memory {
    pub(super) fn observe(&mut self, event: Event) {
        match self {
            Self::Events(events) => events.extend((events.len() < MOST_EVENTS).then_some(event)),
            Self::Tracker(tracker) => {
                if tracker.observe(event).is_err() {
                    *self = Self::default();
                }
            }
        }
    }

    /// A tracker that fits `view`. If events were missed, it starts anew from there.
    pub(super) fn tracker(&self, view: &View<'_>) -> Tracker {
        let counted = match self {
            Self::Events(events) => from_the_start(events, view),
            Self::Tracker(tracker) => Some(Tracker::clone(tracker)),
        };
        counted.filter(|it| it.sample(view, 0).is_ok()).unwrap_or_else(|| Tracker::new(view))
    }
}

/// Takes the events to be all since a game by these rules began.
fn from_the_start(events: &[Event], view: &View<'_>) -> Option<Tracker> {
    (!events.is_empty() || view.step() == 0).then_some(())?;
    let start = Game::new(view.config()).ok()?;
    let (first, mut tracker) = (start.view(view.seat()), Tracker::new(&start.view(view.seat())));
    (!events.is_empty() || first == *view).then_some(())?;
    // Where the rules deal hands at the start, as on the beginners' board, everybody knows them.
    let hands = view.seat().into_iter().flat_map(|seat| {
        let others = start.seats().without(seat).filter(|other| start.hand_size(other) > 0);
        let start = &start;
        others.into_iter().map(move |victim| Event::HandShown {
            seat,
            victim,
            cards: Some(start.hand(victim)),
        })
    });
    hands
        .chain(events.iter().copied())
        .try_for_each(|event| tracker.observe(event))
        .ok()
        .map(|()| tracker)
}

impl Wire for Memory {
    fn read(json: &Json) -> Result<Self, Error> {
        match json {
            Json::List(_) => Wire::read(json).map(Self::Events),
            _ => Wire::read(json).map(|tracker| Self::Tracker(Box::new(tracker))),
        }
    }

    fn write(&self) -> Json {
        match self {
            Self::Events(events) => events.write(),
            Self::Tracker(tracker) => tracker.write(),
        }
    }
}
