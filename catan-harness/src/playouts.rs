//! The loop that the benchmarks time: whole games of uniformly random moves.

use catan_core::{Action, Config, Error, Events, Game};

/// Plays game after game, each with the next seed, reusing its buffers.
pub struct Playouts {
    config: Config,
    seed: u64,
    game: Game,
    actions: Vec<Action>,
    events: Events,
    random: fastrand::Rng,
}

impl Playouts {
    /// Fails if the config makes no game.
    pub fn new(config: Config) -> Result<Self, Error> {
        let (game, random) = (Game::new(config.clone())?, fastrand::Rng::with_seed(0));
        Ok(Self { config, seed: 0, game, actions: Vec::new(), events: Events::default(), random })
    }

    /// Deals a new game, plays it to its end, and returns how many steps that took.
    pub fn play(&mut self) -> u64 {
        let Self { config, seed, game, actions, events, random } = self;
        *seed += 1;
        game.reset(&config.clone().seed(*seed)).expect("the config made a game before");
        while !game.is_over() {
            game.legal_actions_into(actions);
            let action = actions[random.u32(..actions.len() as u32) as usize];
            game.apply_into(action, events).expect("a listed action is legal");
        }
        game.step().into()
    }
}
