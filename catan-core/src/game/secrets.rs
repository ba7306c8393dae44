//! What only the referee, or one seat, may know.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use super::{Game, with_state};
use crate::rules::{base::score, chance, prelude::*};

/// Hidden information. Give players a [`View`](crate::View) instead.
impl Game {
    /// A seat's hand.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.hand(Seat::new(0)).to_string(), "1 brick, 1 lumber, 1 ore");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hand(&self, seat: Seat) -> Cards {
        with_state!(self.state(), state => state.seats.get(seat).map_or(Cards::NONE, |owner| owner.hand.into()))
    }

    /// How many of one card a seat holds, unplayed: a resource, a development or progress card,
    /// or a fish token.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.held(Seat::new(0), Card::Knight), 0);
    /// assert_eq!(game.held(Seat::new(0), Card::Ore), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn held(&self, seat: Seat, card: Card) -> u8 {
        match card.resource() {
            Some(resource) => self.hand(seat)[resource],
            None => {
                with_state!(self.state(), state => state.seats.get(seat).map_or(0, |owner| hooks::held(state, seat, card).unwrap_or(owner.developments.count(card))))
            }
        }
    }

    /// A seat's points, with its hidden victory point cards.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.victory_points(Seat::new(0)), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn victory_points(&self, seat: Seat) -> i32 {
        with_state!(self.state(), state => state.seats.get(seat).map_or(0, |_| score::total(state, seat).into()))
    }

    /// What manual chance may do now, each outcome with its probability. A theft's outcomes give
    /// away the victim's hand. The list is empty unless the game waits on chance.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).chance(Chance::Manual))?;
    /// game.apply(Action::Roll)?;
    /// assert_eq!(game.chance_outcomes()[0], (Action::Dice { dice: [1, 1] }, 1.0 / 36.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chance_outcomes(&self) -> Vec<(Action, f64)> {
        let mut outcomes = Vec::new();
        with_state!(self.state(), state => chance::outcomes(state, |action, weight| outcomes.push((action, f64::from(weight)))));
        let total: f64 = outcomes.iter().map(|(_, weight)| weight).sum();
        outcomes.iter_mut().for_each(|(_, weight)| *weight /= total);
        outcomes
    }

    /// A hash of all that bears on the rest of the game, for transposition tables. It leaves out
    /// the generator, the step and the way here. It is not for storing: it may differ between
    /// platforms and releases.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let mut copy = game.clone();
    /// copy.reseed(99);
    /// assert_eq!(copy.key(), game.key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key(&self) -> u64 {
        with_state!(self.state(), state => key(State::clone(state)))
    }
}

fn key<W: Width>(mut state: State<W>) -> u64 {
    (state.chance, state.generators, state.step, state.revealed) =
        (crate::Chance::Seeded, Default::default(), 0, Default::default());
    state.offer.rejected = Seats::NONE;
    // The number bears on the rules only in the first rounds.
    if state.turn.number
        > state
            .rules
            .turns_without_seven
            .max(2 * u32::from(state.rules.config.players) * u32::from(state.modules.any()))
    {
        state.turn.number = u32::MAX;
    }
    if state.turn.phase != Phase::Roll && state.agenda.is_empty() {
        state.turn.dice = [0; 2];
    }
    foldhash::quality::FixedState::default().hash_one(state)
}
