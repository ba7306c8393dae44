//! The public numbers: points, awards, the bank, rates and prices.

use super::{Table, with_state};
use crate::{
    Counter,
    rules::{
        base::{bank, development, seven},
        prelude::*,
    },
};

/// Points, awards and prices.
impl Table {
    /// A seat's points, without its hidden victory point cards.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.public_victory_points(Seat::new(0)), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn public_victory_points(&self, seat: Seat) -> i32 {
        with_state!(&self.0, state => state.seats.get(seat).map_or(0, |owner| owner.points.into()))
    }

    /// The length of a seat's longest road.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.road_length(Seat::new(0)), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn road_length(&self, seat: Seat) -> u8 {
        with_state!(&self.0, state => state.seats.get(seat).map_or(0, |owner| owner.road_length))
    }

    /// How many cards are in a seat's hand.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.hand_size(Seat::new(0)), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hand_size(&self, seat: Seat) -> u32 {
        with_state!(&self.0, state => state.seats.get(seat).map_or(0, |owner| owner.hand.total()))
    }

    /// Who holds an award.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.holder(Award::LongestRoad), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn holder(&self, award: Award) -> Option<Seat> {
        with_state!(&self.0, state => match award {
            Award::LongestRoad => state.longest_road,
            Award::LargestArmy => state.largest_army,
            _ => hooks::holder(state, award),
        })
    }

    /// Who holds Longest Road.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.longest_road_holder(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn longest_road_holder(&self) -> Option<Seat> {
        self.holder(Award::LongestRoad)
    }

    /// Who holds Largest Army.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.largest_army_holder(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn largest_army_holder(&self) -> Option<Seat> {
        self.holder(Award::LargestArmy)
    }

    /// A public number of a seat, or with `None` of the whole game. There is no answer for a
    /// counter that this game does not have, or that belongs to the other of the two.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.counter(Seat::new(0), Counter::SettlementsLeft), Some(3));
    /// assert_eq!(game.counter(Seat::new(0), Counter::HarborPoints), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn counter(&self, seat: impl Into<Option<Seat>>, counter: Counter) -> Option<i32> {
        let seat = seat.into();
        with_state!(&self.0, state => read_counter(state, seat, counter))
    }

    /// The kinds of card that hands can hold in this game.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert!(game.resources().eq(Resource::BASIC));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resources(&self) -> impl Iterator<Item = Resource> + use<> {
        self.rules().bank.kinds()
    }

    /// The cards in the bank.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.bank()[Resource::Ore], 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn bank(&self) -> Cards {
        with_state!(&self.0, state => state.bank.into())
    }

    /// How many of each kind a seat gives the bank for one card, at its best rate.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.trade_rates(Seat::new(0))[Resource::Ore], 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trade_rates(&self, seat: Seat) -> Cards {
        let rates = with_state!(&self.0, state => state.seats.get(seat).map_or(Hand::EMPTY, |owner| owner.rates));
        self.resources().map(|kind| rates.only(kind)).sum::<Hand>().into()
    }

    /// The price of something for the seat on turn, as by [`cost_for`](Self::cost_for).
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.cost(Purchase::City).to_string(), "2 grain, 3 ore");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cost(&self, purchase: Purchase) -> Cards {
        self.cost_for(purchase, self.turn())
    }

    /// The price of something for `seat`. That of a level depends on the seat's own. It is nothing
    /// if there is no such thing to buy, for this seat or in this game.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).module(Module::CitiesAndKnights))?;
    /// assert_eq!(game.cost_for(Purchase::ScienceLevel, Seat::new(1)).to_string(), "1 paper");
    /// assert_eq!(game.cost_for(Purchase::DevelopmentCard, Seat::new(1)), Cards::NONE);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cost_for(&self, purchase: Purchase, seat: Seat) -> Cards {
        if !self.seats().contains(seat) || !purchase.is_among(&self.rules().actions) {
            return Cards::NONE;
        }
        with_state!(&self.0, state => bank::price(state, seat, purchase)).into()
    }

    /// All the cards that the bank lacks.
    #[cfg(feature = "agents")]
    pub(crate) fn cards_in_hands(&self) -> Cards {
        with_state!(&self.0, state => state.rules.bank - state.bank).into()
    }

    /// The price for the seat on turn, even of what this game lacks. The agents' weights are fitted
    /// to these.
    #[cfg(feature = "agents")]
    pub(crate) fn nominal_cost(&self, purchase: Purchase) -> Cards {
        with_state!(&self.0, state => bank::price(state, state.turn.seat, purchase)).into()
    }
}

fn read_counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
    let Some(seat) = seat else {
        return match counter {
            Counter::DeckSize => development::deck_size(state).try_into().ok(),
            Counter::TurnNumber => Some(state.turn.number.try_into().unwrap_or(i32::MAX)),
            _ => hooks::counter(state, None, counter),
        };
    };
    let owner = state.seats.get(seat).filter(|_| state.rules.owners.contains(seat))?;
    Some(match counter {
        Counter::PublicVictoryPoints => owner.points.into(),
        Counter::VictoryPointTarget => {
            hooks::counter(state, Some(seat), counter).unwrap_or(state.rules.target.into())
        }
        Counter::HandSize => owner.hand.total() as i32,
        Counter::HandLimit => seven::hand_limit(state, seat) as i32,
        Counter::DevelopmentCardCount => owner.developments.total() as i32,
        Counter::NewDevelopmentCardCount => {
            state.turn.bought.total() as i32 * i32::from(seat == state.turn.seat)
        }
        Counter::KnightsPlayed => owner.knights_played.into(),
        Counter::RoadLength => owner.road_length.into(),
        Counter::RoadsLeft => owner.supply.roads.into(),
        Counter::SettlementsLeft => owner.supply.settlements.into(),
        Counter::CitiesLeft => owner.supply.cities.into(),
        _ => return hooks::counter(state, Some(seat), counter),
    })
}
