use alloc::vec::Vec;
use core::{fmt, ops::Deref, slice};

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
#[derive(Clone)]
pub struct Events {
    len: usize,
    inline: [Event; INLINE],
    /// All of them, when there are more than fit inline. A small-vector library would do the same
    /// job, but each of its pushes first works out where the data lives.
    spilled: Vec<Event>,
}

const INLINE: usize = 8;

impl Events {
    #[inline(always)]
    pub(crate) fn push(&mut self, event: Event) {
        let slot = if self.len < INLINE {
            &mut self.inline[self.len]
        } else {
            Self::spill(&self.inline, &mut self.spilled, self.len)
        };
        *slot = event;
        self.len += 1;
    }

    #[cold]
    fn spill<'a>(
        inline: &[Event; INLINE],
        spilled: &'a mut Vec<Event>,
        len: usize,
    ) -> &'a mut Event {
        if len == INLINE {
            spilled.clear();
            spilled.extend(inline);
        }
        spilled.push(FILLER);
        &mut spilled[len]
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}

const FILLER: Event = Event::GameOver { winner: None };

impl Default for Events {
    #[inline]
    fn default() -> Self {
        Self { len: 0, inline: [FILLER; INLINE], spilled: Vec::new() }
    }
}

impl Deref for Events {
    type Target = [Event];

    #[inline]
    fn deref(&self) -> &[Event] {
        self.inline.get(..self.len).unwrap_or(&self.spilled)
    }
}

impl PartialEq for Events {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Events {}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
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
