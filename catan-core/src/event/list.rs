use core::{ops::Deref, slice};

use smallvec::SmallVec;

use super::Event;

/// The events of one action, in order. It derefs to a slice, and allocates only for an unusually
/// eventful step.
///
/// ```
/// # use catan_core::*;
/// let mut game = Game::new(Config::new(4))?;
/// for event in game.apply(game.legal_actions()[0])? {
///     println!("{event}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events(SmallVec<[Event; 8]>);

impl Events {
    #[inline]
    pub(crate) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Deref for Events {
    type Target = [Event];

    #[inline]
    fn deref(&self) -> &[Event] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The iterator of an owned [`Events`].
#[derive(Debug)]
pub struct EventsIter(Events, usize);

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIter;

    fn into_iter(self) -> EventsIter {
        EventsIter(self, 0)
    }
}

impl Iterator for EventsIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = *self.0.get(self.1)?;
        self.1 += 1;
        Some(event)
    }
}
