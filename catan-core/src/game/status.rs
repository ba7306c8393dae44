//! Where a game stands: whose move it is, what is asked, and how it ended.

use super::{Table, with_state};
use crate::{
    Cards, Chance, Config, Decision, Module, Outcome, Seat, Seats,
    rules::{base::score, flow},
    state::Phase,
};

/// The trade that one seat stands ready to make. See [`Table::offers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Offer {
    /// Who would trade.
    pub seat: Seat,
    /// What that seat would give.
    pub give: Cards,
    /// What it would get.
    pub get: Cards,
}

/// The course of the game.
impl Table {
    /// How many players there are.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.players(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn players(&self) -> u8 {
        self.rules().config.players
    }

    /// The players' seats.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.seats().into_iter().last(), Some(Seat::new(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seats(&self) -> Seats {
        self.rules().players
    }

    /// The modules that are on.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.modules().count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn modules(&self) -> impl Iterator<Item = Module> {
        self.rules().config.modules()
    }

    /// The config of another game by the same rules. It has neither the seed nor the position.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.config(), Config::new(4).board(Board::Beginner));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn config(&self) -> Config {
        Config::from(self.rules().config.clone()).chance(self.chance())
    }

    /// Who decides dice and draws.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.chance(), Chance::Seeded);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chance(&self) -> Chance {
        with_state!(&self.0, state => state.chance)
    }

    /// Whose turn it is. Other seats may have to move in it.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.turn(), Seat::new(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turn(&self) -> Seat {
        with_state!(&self.0, state => state.turn.seat)
    }

    /// [`Counter::TurnNumber`](crate::Counter::TurnNumber), for loops that ask at every step.
    #[cfg(feature = "agents")]
    #[inline]
    pub(crate) fn turn_number(&self) -> u32 {
        with_state!(&self.0, state => state.turn.number)
    }

    /// The seat for which [`Game::apply`](crate::Game::apply) acts. It is `None` when the game
    /// waits on manual chance, and when it is over.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).chance(Chance::Manual))?;
    /// game.apply(Action::Roll)?;
    /// assert_eq!(game.to_move(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        self.decision()?.seat
    }

    /// Everybody who owes an answer. Discards and answers to an offer are taken in any order.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.waiting_on(), Seats::from(Seat::new(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn waiting_on(&self) -> Seats {
        with_state!(&self.0, state => flow::waiting_on(state))
    }

    /// What is wanted of the seat to move, or of chance. It is `None` when the game is over.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.decision().unwrap().question.kind(), QuestionKind::Roll);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        with_state!(&self.0, state => flow::decision(state))
    }

    /// What is wanted of `seat`, if the game is [`waiting_on`](Self::waiting_on) it.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.decision_for(Seat::new(1)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decision_for(&self, seat: Seat) -> Option<Decision> {
        with_state!(&self.0, state => flow::decision_for(state, seat))
    }

    /// This turn's roll, the red die first.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).chance(Chance::Manual))?;
    /// game.apply(Action::Roll)?;
    /// game.apply(Action::Dice { dice: [5, 3] })?;
    /// assert_eq!(game.dice(), Some([5, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn dice(&self) -> Option<[u8; 2]> {
        Some(with_state!(&self.0, state => state.turn.dice)).filter(|dice| dice[0] > 0)
    }

    /// The open offer, then each acceptance and counter-offer as its own maker sees it.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.offers().count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        let (offer, phase) = with_state!(&self.0, state => (&state.offer, state.turn.phase));
        let seats = self.seats().clockwise(offer.maker).filter(move |_| phase == Phase::Offer);
        seats.filter_map(|seat| {
            offer.terms_of(seat).map(|terms| Offer { seat, give: terms.give, get: terms.get })
        })
    }

    /// How many actions have been applied. To spot a stale request, use [`ticket`](Self::ticket).
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// game.apply(Action::Roll)?;
    /// assert_eq!(game.step(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&self) -> u32 {
        with_state!(&self.0, state => state.step)
    }

    /// Whether the last action showed anybody something new: an outcome of chance, a played card
    /// or an answer to an offer. Undoing such a step is not fair.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// game.apply(Action::Roll)?;
    /// assert!(game.last_step_revealed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_step_revealed(&self) -> bool {
        with_state!(&self.0, state => state.revealed.last)
    }

    /// Whether the game has ended.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert!(!game.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_over(&self) -> bool {
        with_state!(&self.0, state => state.turn.phase == Phase::Over)
    }

    /// How the game ended, if it has.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.outcome(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        with_state!(&self.0, state => score::outcome(state))
    }

    /// Who won, if anybody has.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.winner(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self) -> Option<Seat> {
        with_state!(&self.0, state => state.winner)
    }
}
