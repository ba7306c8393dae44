//! Built-in players, and games in which they sit.
//!
//! ```
//! use catan_core::{Config, Game, agents};
//!
//! let mut game = Game::new(Config::new(4).seed(7))?;
//! let mut agent = agents::make("random", 1)?;
//! while let Some(seat) = game.to_move() {
//!     let view = game.view(seat);
//!     game.apply(agent.choose(&view, &view.legal_actions()).unwrap())?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod bargaining;
mod built_in;
mod certain_win;
mod guests;
mod heuristic;
mod lineup;
mod model;
mod passive;
mod playout;
mod random;
mod referee;
mod search;
mod seeds;
mod series;
#[cfg(feature = "unstable-tuning")]
#[doc(hidden)]
pub mod tuning;
mod value;

use alloc::boxed::Box;

#[cfg(feature = "render")]
pub(crate) use analysis::Remark;
pub use analysis::{Analysis, AnalysisOptions, Evaluation, Judgment, TurningPoint};
pub use built_in::BuiltIn;
use built_in::{Kind, Spec};
pub use guests::{Failure, Guests, OnFailure};
pub use lineup::{Lineup, Match};
pub use referee::{MatchRules, Referee};
pub use seeds::nth_seed;
pub use series::{Played, Row, Seating, Series};

use crate::{Action, Error, Event, View};

/// A player. It knows only what its seat may, and the same seed, events and views give the same
/// choices.
///
/// ```
/// # use catan_core::{*, agents::Agent};
/// /// Builds whenever it can, since those actions are listed first.
/// struct Eager;
///
/// impl Agent for Eager {
///     fn choose(&mut self, _: &View<'_>, legal: &[Action]) -> Option<Action> {
///         legal.first().copied()
///     }
/// }
/// let game = Game::new(Config::new(4).board(Board::Beginner))?;
/// assert_eq!(Eager.choose(&game.view(Seat::new(0)), &game.legal_actions()), Some(Action::Roll));
/// # Ok::<(), Error>(())
/// ```
pub trait Agent: Send + Sync {
    /// Picks the viewer's move. `legal` is [`View::legal_actions`], which the caller has at hand as
    /// a rule, or a part of it. The answer is one of those, and `None` only if there is none.
    ///
    /// In a game with the option `max_offers_per_turn`, an agent that is given the whole list may
    /// also make an offer or a counter-offer that is not on it.
    fn choose(&mut self, view: &View<'_>, legal: &[Action]) -> Option<Action>;

    /// [`choose`](Self::choose), for a caller that may call it off. An agent that thinks for long
    /// asks `stop` now and then. Once that is true it gives `None`, and is as it was before.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// let mut agent = agents::make_with_budget("search", 1, u32::MAX)?;
    /// let (view, legal) = (game.view(game.to_move()), game.legal_actions());
    /// assert_eq!(agent.choose_until(&view, &legal, &|| true), None);
    /// # Ok::<(), Error>(())
    /// ```
    fn choose_until(
        &mut self,
        view: &View<'_>,
        legal: &[Action],
        stop: &dyn Fn() -> bool,
    ) -> Option<Action> {
        let _ = stop;
        self.choose(view, legal)
    }

    /// Takes note of what has happened, as [seen by](Event::seen_by) the agent's seat.
    fn observe(&mut self, event: Event) {
        let _ = event;
    }

    /// Each seat's chance to win, and the viewer's after each legal action, judged only by what
    /// the viewer may know. It changes none of the agent's later choices.
    ///
    /// `search` uses its own budget and the cards that it has counted. An agent without estimates
    /// of its own, such as `heuristic` or `random`, gives those of a `search` that has seen nothing
    /// but this view.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// let evaluation = agents::make("search:500", 1)?.evaluate(&game.view(game.to_move()));
    /// assert_eq!(evaluation.chances.len(), 4);
    /// let (best, chance) = evaluation.actions[0];
    /// assert!(game.legal_actions().contains(&best) && chance >= evaluation.actions[1].1);
    /// # Ok::<(), Error>(())
    /// ```
    fn evaluate(&mut self, view: &View<'_>) -> Evaluation {
        self.evaluate_until(view, &|| false).unwrap_or_default()
    }

    /// [`evaluate`](Self::evaluate), for a caller that may call it off. It asks `stop` now and
    /// then, and gives `None` once that is true. An agent with its own estimates implements this.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// let mut agent = agents::make_with_budget("search", 1, u32::MAX)?;
    /// assert_eq!(agent.evaluate_until(&game.view(game.to_move()), &|| true), None);
    /// # Ok::<(), Error>(())
    /// ```
    fn evaluate_until(&mut self, view: &View<'_>, stop: &dyn Fn() -> bool) -> Option<Evaluation> {
        search::Search::starting_at(view, 0, DEFAULT_BUDGET).evaluate(view, None, stop)
    }
}

/// The budget of an agent from [`make`].
///
/// ```
/// use catan_core::agents::{DEFAULT_BUDGET, make_with_budget};
/// let stronger = make_with_budget("search", 0, 10 * DEFAULT_BUDGET)?;
/// # Ok::<(), catan_core::Error>(())
/// ```
pub const DEFAULT_BUDGET: u32 = 40_000;

/// The names that [`make`] takes. `random` picks evenly among the legal actions, `heuristic` plays
/// by rules of thumb, and `search` tries its best plans in sampled games. `passive` is for a turn
/// timer: it answers what is owed, takes what is free, and spends nothing.
///
/// ```
/// assert!(catan_core::agents::names().any(|name| name == "random"));
/// ```
pub fn names() -> impl Iterator<Item = &'static str> {
    Kind::ALL.into_iter().map(Kind::name)
}

/// A built-in agent, for one seat of one game. `"search:500"` gives `search` a budget.
///
/// # Errors
/// An unknown name gets the list of the right ones.
///
/// ```
/// let error = catan_core::agents::make("oracle", 0).err().unwrap();
/// assert!(error.to_string().contains("random"));
/// ```
pub fn make(name: &str, seed: u64) -> Result<Box<dyn Agent>, Error> {
    Ok(Box::new(BuiltIn::new(name, seed)?))
}

/// [`make`], with about how many steps of sampled games the agent may play for one decision. Only
/// `search` plays any. With 0 it is `heuristic`.
///
/// # Errors
/// Those of [`make`].
///
/// ```
/// # use catan_core::*;
/// let game = Game::new(Config::new(4))?;
/// let mut agent = agents::make_with_budget("search", 1, 500)?;
/// assert!(agent.choose(&game.view(game.to_move()), &game.legal_actions()).is_some());
/// # Ok::<(), Error>(())
/// ```
pub fn make_with_budget(name: &str, seed: u64, budget: u32) -> Result<Box<dyn Agent>, Error> {
    Ok(Box::new(BuiltIn::with_budget(name, seed, budget)?))
}
