//! Event Cards.

mod damage;
mod deck;
mod incidents;

use crate::scene::*;

/// The first card of each kind, with its number.
pub const PLENTIFUL_YEAR_2: u8 = 1;
pub const CONFLICT_3: u8 = 2;
pub const QUIET_3: u8 = 3;
pub const ROBBER_FLEES_4: u8 = 4;
pub const QUIET_4: u8 = 6;
pub const TOURNAMENT_5: u8 = 7;
pub const TRADE_ADVANTAGE_5: u8 = 8;
pub const EARTHQUAKE_6: u8 = 11;
pub const GOOD_NEIGHBORS_6: u8 = 13;
pub const ROBBER_ATTACKS: u8 = 16;
pub const EPIDEMIC_8: u8 = 22;
pub const CALM_SEAS_9: u8 = 27;
pub const ASSISTANCE_10: u8 = 31;

fn events() -> Scene {
    scene().module(Module::EventCards).before_roll()
}

/// The actions that turn up a card.
pub fn turn_up(index: u8) -> [Action; 2] {
    [Roll, EventCard { index }]
}

pub const fn take(resource: Resource) -> Action {
    TakeResource { resource }
}

/// Gives the first answer until the roll is resolved, and says who was asked.
#[track_caller]
pub fn askees(scene: Scene, index: u8) -> Vec<Seat> {
    let (mut game, mut asked) = (scene.start().after(turn_up(index)), Vec::new());
    while !matches!(game.asks(), Asked::Main | Asked::Roll) {
        asked.extend(game.to_move());
        game.play(game.legal_actions()[0]);
    }
    asked
}
