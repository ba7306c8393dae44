//! The state behind the public types, in whichever width its board needs.

use alloc::boxed::Box;
use core::fmt;

use crate::{
    geometry::{Broad, Narrow, Wide, fits_broad, fits_narrow},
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
#[allow(clippy::large_enum_variant)] // The narrow state is inline so that a clone allocates nothing.
pub(crate) enum AnyState {
    /// The narrow state again, for a game with no module. Testing at each hook whether any is on
    /// would cost the base game a tenth of its speed, and more with every hook added.
    Plain(State<Narrow<false>>),
    Narrow(State<Narrow<true>>),
    Broad(Box<State<Broad>>),
    Wide(Box<State<Wide>>),
}

/// Evaluates the body with `$state` bound to the state, whichever its width.
macro_rules! with_state {
    ($any:expr, $state:ident => $body:expr) => {
        match $any {
            $crate::game::AnyState::Plain($state) => $body,
            $crate::game::AnyState::Narrow($state) => $body,
            $crate::game::AnyState::Broad($state) => $body,
            $crate::game::AnyState::Wide($state) => $body,
        }
    };
}

/// Makes a state of the width that `$rules` needs, from a body that is generic over the width.
macro_rules! new_state {
    ($rules:expr, $body:expr) => {
        match ($crate::game::is_narrow(&$rules), $crate::game::is_plain(&$rules)) {
            (true, true) => $crate::game::AnyState::Plain($body),
            (true, false) => $crate::game::AnyState::Narrow($body),
            _ if $crate::game::is_broad(&$rules) => {
                $crate::game::AnyState::Broad(alloc::boxed::Box::new($body))
            }
            _ => $crate::game::AnyState::Wide(alloc::boxed::Box::new($body)),
        }
    };
}

pub(crate) use {new_state, with_state};

/// Whether the game has no rule beyond the base game's, which is compiled without the others.
pub(crate) fn is_plain(rules: &Ruleset) -> bool {
    !crate::rules::has_modules(rules) && !rules.plan.chart.robber_avoids_deserts
}

pub(crate) fn is_narrow(rules: &Ruleset) -> bool {
    let topology = &rules.topology;
    !rules.has_sea
        && fits_narrow(
            topology.hexes().len(),
            topology.corners().len(),
            topology.edges().len(),
            rules.plan.harbors.len() + rules.loose_harbors,
        )
}

pub(crate) fn is_broad(rules: &Ruleset) -> bool {
    fits_broad(rules.topology.corners().len(), rules.topology.edges().len())
}

impl Table {
    #[inline]
    pub(crate) fn rules(&self) -> &Shared {
        with_state!(&self.0, state => &state.rules)
    }
}

impl Clone for AnyState {
    #[inline]
    fn clone(&self) -> Self {
        match self {
            Self::Plain(state) => Self::Plain(state.clone()),
            Self::Narrow(state) => Self::Narrow(state.clone()),
            Self::Broad(state) => Self::Broad(state.clone()),
            Self::Wide(state) => Self::Wide(state.clone()),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Plain(state), Self::Plain(source)) => state.clone_from(source),
            (Self::Narrow(state), Self::Narrow(source)) => state.clone_from(source),
            (Self::Broad(state), Self::Broad(source)) => state.clone_from(source),
            (Self::Wide(state), Self::Wide(source)) => state.clone_from(source),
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
