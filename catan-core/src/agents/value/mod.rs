//! Each seat's chance to win at the start of a turn, by a network that is trained on playouts.
//!
//! It reads every hand, so an agent shows it only games that it has sampled.

mod inputs;
mod modules;
mod network;
mod robber;
mod room;
mod standing;

use alloc::vec::Vec;

pub use inputs::Inputs;
pub use network::{FIRST, Network};
use robber::Targets;
use room::Room;
use standing::{Standing, Subject};
#[cfg(feature = "unstable-tuning")]
pub use {
    inputs::INPUTS,
    network::{PARTS, SECOND},
};

use super::model::BoardCache;
use crate::{Game, Module, Table, limits::MAX_PLAYERS};

/// By seat: its chance to win.
pub type Chances = [f32; MAX_PLAYERS as usize];

// `make train-value` makes these files.
static BASE: Network = Network::from_bytes(include_bytes!("trained/base.bin"));
static KNIGHTS: Network = Network::from_bytes(include_bytes!("trained/knights.bin"));
static SCENARIOS: Network = Network::from_bytes(include_bytes!("trained/scenarios.bin"));

impl Network {
    /// The trained network for a game.
    pub fn of(table: &Table) -> &'static Self {
        if table.modules().any(|module| module == Module::CitiesAndKnights) {
            &KNIGHTS
        } else if table.modules().next().is_some() {
            &SCENARIOS
        } else {
            &BASE
        }
    }
}

/// Describes games to a network. It keeps nothing from one to the next but its memory.
#[derive(Default)]
pub(super) struct Describer {
    room: Room,
    targets: Targets,
    standings: Vec<Standing>,
    inputs: Inputs,
}

impl Describer {
    /// Gives `take` the inputs of each seat in turn.
    pub(super) fn describe(
        &mut self,
        cache: &mut BoardCache,
        game: &Game,
        mut take: impl FnMut(&Inputs),
    ) {
        cache.update(game);
        self.room.measure(cache, game.seats());
        self.targets.measure(cache, game.seats());
        self.standings.clear();
        self.standings.extend(game.seats().into_iter().map(|seat| Standing::new(game, seat)));
        for own in &self.standings {
            Subject { game, cache, own, all: &self.standings }.describe(
                &self.room,
                &self.targets,
                &mut self.inputs,
            );
            take(&self.inputs);
        }
    }

    pub(super) fn chances(
        &mut self,
        network: &Network,
        cache: &mut BoardCache,
        game: &Game,
    ) -> Chances {
        if game.is_over() {
            return core::array::from_fn(|at| {
                game.winner().is_some_and(|it| it.index() == at).into()
            });
        }
        let (mut firsts, mut seats) = ([[0.0; FIRST]; MAX_PLAYERS as usize], 0);
        self.describe(cache, game, |inputs| {
            firsts[seats] = network.first_layer(inputs.iter());
            seats += 1;
        });
        let mut chances = network.chances(&firsts[..seats], |_| {});
        // The network does not know of resigning, so the others share that seat's chance.
        if !game.resigned().is_empty() {
            chances[..seats].iter_mut().for_each(|chance| *chance = chance.max(f32::MIN_POSITIVE));
            game.resigned().iter().for_each(|seat| chances[seat.index()] = 0.0);
            let total: f32 = chances.iter().sum();
            chances = chances.map(|chance| chance / total);
        }
        chances
    }
}
