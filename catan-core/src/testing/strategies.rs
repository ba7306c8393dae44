//! Strategies for [`proptest`](mod@proptest). A failing case shrinks toward the base game with
//! default options, and toward the start of the game.
//!
//! ```
//! use catan_core::{Action, View, testing::strategies::games};
//! use proptest::prelude::*;
//!
//! fn my_bot(view: &View) -> Action {
//!     view.legal_actions()[0]
//! }
//!
//! proptest!(ProptestConfig::with_cases(16), |(game in games())| {
//!     for seat in game.waiting_on() {
//!         prop_assert_eq!(game.check(seat, my_bot(&game.view(seat))), Ok(()));
//!     }
//! });
//! ```

use alloc::vec::Vec;

use arbitrary::Unstructured;
use proptest::{collection::vec, prelude::*};

use super::{
    action_near,
    games::{MOST_STEPS, play},
};
use crate::{Action, Config, Game};

/// Configs that start a game: any allowed players, modules, board and options.
///
/// ```
/// # use {catan_core::{Game, testing::strategies::*}, proptest::prelude::*};
/// proptest!(|(config in configs())| prop_assert!(Game::new(config).is_ok()));
/// ```
pub fn configs() -> impl Strategy<Value = Config> {
    bytes(96).prop_filter_map("no game", |bytes| Unstructured::new(&bytes).arbitrary().ok())
}

/// Games of any ruleset after some random legal play, from the set-up to the end. The module's
/// example uses it.
pub fn games() -> impl Strategy<Value = Game> {
    games_of(configs())
}

/// As [`games`], for configs of your own.
///
/// # Panics
///
/// When it comes to a config that starts no game.
///
/// ```
/// # use {catan_core::{Config, testing::strategies::*}, proptest::prelude::*};
/// let three_players = any::<u64>().prop_map(|seed| Config::new(3).seed(seed));
/// proptest!(|(game in games_of(three_players))| prop_assert_eq!(game.players(), 3));
/// ```
pub fn games_of(configs: impl Strategy<Value = Config>) -> impl Strategy<Value = Game> {
    (configs, 0..=MOST_STEPS, any::<u16>()).prop_map(|(config, steps, seed)| {
        play(Game::new(config).expect("the config starts a game"), steps, seed.into())
    })
}

/// Actions of every kind, with no regard to any game.
///
/// ```
/// # use {catan_core::{Action, testing::strategies::*}, proptest::prelude::*};
/// proptest!(|(action in actions())| prop_assert!(action.to_json().contains("type")));
/// ```
pub fn actions() -> impl Strategy<Value = Action> {
    bytes(48).prop_filter_map("no action", |bytes| Unstructured::new(&bytes).arbitrary().ok())
}

/// Each of `games` with an action that may or may not be legal in it, as by [`action_near`].
///
/// ```
/// # use {catan_core::testing::strategies::*, proptest::prelude::*};
/// proptest!(ProptestConfig::with_cases(16), |((game, action) in with_action(games()))| {
///     let mut copy = game.clone();
///     prop_assert!(copy.apply(action).is_ok() || copy == game);
/// });
/// ```
pub fn with_action(games: impl Strategy<Value = Game>) -> impl Strategy<Value = (Game, Action)> {
    (games, bytes(48)).prop_filter_map("no action", |(game, bytes)| {
        let action = action_near(&game, &mut Unstructured::new(&bytes)).ok()?;
        Some((game, action))
    })
}

fn bytes(count: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), count)
}
