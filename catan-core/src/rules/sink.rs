//! Where the move generator puts actions: in a list, through a function, or into a search.

use alloc::vec::Vec;
use core::{hint::black_box, mem::discriminant, slice};

use crate::Action;

pub(crate) trait Sink {
    fn add(&mut self, action: Action);

    /// Adds one of the actions that are listed, and picked, most often.
    #[inline(always)]
    fn add_constant(&mut self, action: &'static Action) {
        self.add(*action);
    }

    /// Adds `count` actions, each from a call of `next`. That is quicker than one by one.
    #[inline]
    fn add_many(&mut self, count: usize, mut next: impl FnMut() -> Action) {
        (0..count.min(self.room())).for_each(|_| self.add(next()));
    }

    /// How many more actions are of any use. A generator may add more all the same.
    #[inline]
    fn room(&self) -> usize {
        usize::MAX
    }

    /// The only action that is of any use, if there is just one.
    #[inline]
    fn sought(&self) -> Option<&Action> {
        None
    }

    /// How many actions it has stored.
    #[inline]
    fn count(&self) -> usize {
        0
    }

    /// Restores the order after several extensions have listed, from the position `start` on.
    #[inline]
    fn sort_from(&mut self, _start: usize) {}
}

impl Sink for Vec<Action> {
    #[inline]
    fn add(&mut self, action: Action) {
        self.push(action);
    }

    /// Knowing the action, the compiler would write only its first byte. The caller, who reads it
    /// whole at once, would then stall.
    #[inline(always)]
    fn add_constant(&mut self, action: &'static Action) {
        self.extend_from_slice(slice::from_ref(black_box(action)));
    }

    #[inline]
    fn add_many(&mut self, count: usize, mut next: impl FnMut() -> Action) {
        self.extend((0..count).map(|_| next()));
    }

    #[inline]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn sort_from(&mut self, start: usize) {
        // Most neighbors are of one kind, and that is quicker to see than which kind it is.
        let is_in_order =
            |a: &Action, b: &Action| discriminant(a) == discriminant(b) || a.kind() < b.kind();
        if !self[start..].is_sorted_by(is_in_order) {
            self.sort_by_key(Action::kind);
        }
    }
}

/// Hands each action on with its position. It cannot sort, so it is only for the base game.
pub(crate) struct Visitor<F> {
    pub(crate) visit: F,
    pub(crate) count: usize,
}

impl<F: FnMut(usize, Action)> Sink for Visitor<F> {
    #[inline(always)]
    fn add(&mut self, action: Action) {
        (self.visit)(self.count, action);
        self.count += 1;
    }
}

/// What a [`Search`] looks for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    Any,
    KindOf(&'a Action),
    Exactly(&'a Action),
}

/// Looks through a list without storing it.
pub(crate) struct Search<'a> {
    wanted: Wanted<'a>,
    found: bool,
}

impl<'a> Search<'a> {
    /// Whether `list` offers an action that is `wanted`.
    #[inline]
    pub(crate) fn finds(wanted: Wanted<'a>, list: impl FnOnce(&mut Self)) -> bool {
        let mut search = Self { wanted, found: false };
        list(&mut search);
        search.found
    }
}

impl Sink for Search<'_> {
    #[inline]
    fn add(&mut self, action: Action) {
        let is_like = |other| discriminant(other) == discriminant(&action);
        self.found |= match self.wanted {
            Wanted::Any => true,
            Wanted::KindOf(other) => is_like(other),
            // The kind rules most actions out, and is much quicker to compare.
            Wanted::Exactly(other) => is_like(other) && *other == action,
        };
    }

    #[inline]
    fn room(&self) -> usize {
        match self.wanted {
            _ if self.found => 0,
            Wanted::Any => 1,
            _ => usize::MAX,
        }
    }

    #[inline]
    fn sought(&self) -> Option<&Action> {
        if let Wanted::Exactly(action) = self.wanted { Some(action) } else { None }
    }
}
