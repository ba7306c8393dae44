//! The state behind the public types, in whichever width its board needs.

use alloc::boxed::Box;
use core::fmt;

use crate::{
    geometry::{Small, Unbounded, fits_large, fits_small},
    state::{Ruleset, Shared, State},
};

/// What lies open on the table: all that every player and spectator may know.
///
/// A [`Game`](crate::Game) and a [`View`](crate::View) both deref to this, so its methods are
/// called on them.
///
/// A seat that is not playing is answered as one that has nothing and is asked nothing, here and
/// by [`Game`](crate::Game) and [`View`](crate::View). Check a seat from outside against
/// [`seats`](Self::seats). Only a request of such a seat is refused, with `no_such_seat`.
///
/// ```
/// # use catan_core::*;
/// fn banner(table: &Table) -> String {
///     format!("step {}: {} to move", table.step(), table.waiting_on())
/// }
/// let game = Game::new(Config::new(4))?;
/// assert_eq!(banner(&game), "step 0: seat 0 to move");
/// assert_eq!(banner(&game.view(None)), banner(&game));
/// # Ok::<(), Error>(())
/// ```
pub struct Table(pub(crate) AnyState);

#[derive(PartialEq, Eq, Hash)]
#[allow(clippy::large_enum_variant)] // The small state is inline so that a clone allocates nothing.
pub(crate) enum AnyState {
    /// The small state again, for a game with no module. Testing at each hook whether any is on
    /// would cost the base game a tenth of its speed, and more with every hook added.
    Plain(State<Small<false>>),
    /// `--cfg catan_small_code` leaves these two out, and their games are slower. That is for
    /// WebAssembly, where each width adds to the download.
    #[cfg(not(catan_small_code))]
    Small(State<Small<true>>),
    #[cfg(not(catan_small_code))]
    Large(Box<State<crate::geometry::Large>>),
    Unbounded(Box<State<Unbounded>>),
}

/// Evaluates the body with `$state` bound to the state, whichever its width.
macro_rules! with_state {
    ($any:expr, $state:ident => $body:expr) => {
        match $any {
            $crate::game::AnyState::Plain($state) => $body,
            #[cfg(not(catan_small_code))]
            $crate::game::AnyState::Small($state) => $body,
            #[cfg(not(catan_small_code))]
            $crate::game::AnyState::Large($state) => $body,
            $crate::game::AnyState::Unbounded($state) => $body,
        }
    };
}

/// Makes a state of the width that `$rules` needs, from a body that is generic over the width.
macro_rules! new_state {
    ($rules:expr, $body:expr) => {
        match ($crate::game::is_small(&$rules), $crate::game::is_plain(&$rules)) {
            (true, true) => $crate::game::AnyState::Plain($body),
            #[cfg(not(catan_small_code))]
            (true, false) => $crate::game::AnyState::Small($body),
            #[cfg(not(catan_small_code))]
            _ if $crate::game::is_large(&$rules) => {
                $crate::game::AnyState::Large(alloc::boxed::Box::new($body))
            }
            _ => $crate::game::AnyState::Unbounded(alloc::boxed::Box::new($body)),
        }
    };
}

pub(crate) use {new_state, with_state};

/// Whether the game has no rule beyond the base game's, which is compiled without the others.
pub(crate) fn is_plain(rules: &Ruleset) -> bool {
    !rules.has_extensions() && !rules.plan.map_rules.robber_avoids_deserts
}

pub(crate) fn is_small(rules: &Ruleset) -> bool {
    let topology = &rules.topology;
    !rules.has_sea()
        && fits_small(
            topology.hexes().len(),
            topology.corners().len(),
            topology.edges().len(),
            rules.plan.harbors.len() + rules.plan.loose_harbors,
        )
}

#[cfg_attr(catan_small_code, expect(dead_code))]
pub(crate) fn is_large(rules: &Ruleset) -> bool {
    fits_large(rules.topology.corners().len(), rules.topology.edges().len())
}

impl Table {
    #[inline]
    pub(crate) fn rules(&self) -> &Shared {
        with_state!(&self.0, state => &state.rules)
    }

    #[inline]
    pub(crate) fn is_sixth_edition(&self) -> bool {
        self.rules().config.options.is_sixth_edition()
    }
}

impl Clone for AnyState {
    #[inline]
    fn clone(&self) -> Self {
        match self {
            Self::Plain(state) => Self::Plain(state.clone()),
            #[cfg(not(catan_small_code))]
            Self::Small(state) => Self::Small(state.clone()),
            #[cfg(not(catan_small_code))]
            Self::Large(state) => Self::Large(state.clone()),
            Self::Unbounded(state) => Self::Unbounded(state.clone()),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Plain(state), Self::Plain(source)) => state.clone_from(source),
            #[cfg(not(catan_small_code))]
            (Self::Small(state), Self::Small(source)) => state.clone_from(source),
            #[cfg(not(catan_small_code))]
            (Self::Large(state), Self::Large(source)) => state.clone_from(source),
            (Self::Unbounded(state), Self::Unbounded(source)) => state.clone_from(source),
            (this, _) => *this = source.clone(),
        }
    }
}

/// Shows nothing that is hidden.
impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("step", &self.step())
            .field("decision", &self.decision())
            .finish_non_exhaustive()
    }
}
