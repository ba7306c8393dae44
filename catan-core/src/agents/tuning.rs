//! What `catan-harness`'s `tune` needs of the agents' insides. It is no part of the stable API.

use alloc::{boxed::Box, vec::Vec};

use super::{
    Agent,
    model::{BoardCache, turn_number},
    playout::Playout,
    search::{Search, features},
};
pub use super::{
    heuristic::Weights,
    search::{FEATURES, Network, Style, UNITS},
};
use crate::{Game, Seat};

/// Heuristic games are over in about 80 turns.
const TURN_LIMIT: i32 = 400;

/// Plays games between heuristics with any weights.
#[derive(Default)]
pub struct SelfPlay(BoardCache);

impl SelfPlay {
    /// Plays `game` out. At the start of each turn for which `is_wanted` says so, it adds the
    /// features of all seats to `standings`.
    pub fn play<'w>(
        &mut self,
        game: Game,
        weights: impl Fn(Seat) -> &'w Weights,
        mut is_wanted: impl FnMut() -> bool,
        standings: &mut Vec<Vec<[f32; FEATURES]>>,
    ) -> Game {
        // The weights may not be those of the last game.
        self.0.forget_worths();
        let (mut playout, mut turn) = (Playout::new(&mut self.0, game), 0);
        while turn <= TURN_LIMIT && playout.step(&weights) {
            let Playout { game, cache, .. } = &mut playout;
            if core::mem::replace(&mut turn, turn_number(game)) != turn && is_wanted() {
                cache.update(game);
                let seats = game.seats().into_iter();
                standings.push(seats.map(|seat| features(cache, game, seat)).collect());
            }
        }
        playout.game
    }
}

/// The agent `search`, in any style.
pub fn search(seed: u64, style: Style) -> Box<dyn Agent> {
    Box::new(Search::new(seed, style))
}
