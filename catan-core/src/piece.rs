//! The things that are bought, placed, won and counted.

use crate::{Place, Seat, cards::Hand, wire::names};

names! {
    /// A kind of piece.
    ///
    /// ```
    /// assert_eq!(catan_core::Piece::City.name(), "city");
    /// ```
    pub enum Piece: u8 as "piece" {
        /// Lies on an edge. Its level is 1 while it is damaged.
        Road = 0 "road",
        /// Stands on a corner, for 1 point.
        Settlement = 1 "settlement",
        /// Replaces a settlement, for 2 points.
        City = 2 "city",
        /// Stops its hex from producing.
        Robber = 3 "robber",
        /// Cutters: turns its forest into pasture.
        Axe = 4 "axe",
        /// Cutters: turns its pasture into fields.
        Plow = 5 "plow" | "plough",
    }
}

/// A piece on the board.
///
/// ```
/// # use catan_core::*;
/// let game = Game::new(Config::new(3).board(Board::Beginner))?;
/// assert_eq!(game.pieces().iter().filter(|piece| piece.kind == Piece::Road).count(), 6);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Placed {
    /// What it is.
    pub kind: Piece,
    /// Whose it is. A neutral color has a seat number after those of the players.
    pub owner: Option<Seat>,
    /// Where it is.
    pub place: Place,
    /// A number whose meaning the kind of piece gives. It is 0 for all base pieces.
    pub level: u8,
}

impl Placed {
    pub(crate) fn new(
        kind: Piece,
        owner: impl Into<Option<Seat>>,
        place: impl Into<Place>,
    ) -> Self {
        Self { kind, owner: owner.into(), place: place.into(), level: 0 }
    }
}

names! {
    /// Something that has a price.
    ///
    /// ```
    /// # use catan_core::{*, Resource::*};
    /// assert_eq!(Game::new(Config::new(4))?.cost(Purchase::Road), Cards::from([Brick, Lumber]));
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Purchase: u8 as "purchase" {
        /// A road.
        Road = 0 "road",
        /// A settlement.
        Settlement = 1 "settlement",
        /// A city.
        City = 2 "city",
        /// A development card.
        DevelopmentCard = 3 "development_card",
        /// Cutters: placing the axe.
        Axe = 4 "axe",
        /// Cutters: placing the plow.
        Plow = 5 "plow" | "plough",
        /// Event Cards: repairing a road.
        Repair = 6 "repair",
    }
}

impl Purchase {
    /// Brick, lumber, wool, grain and ore.
    #[inline]
    pub(crate) const fn price(self) -> Hand {
        Hand::five(match self {
            Self::Road | Self::Repair => [1, 1, 0, 0, 0],
            Self::Settlement => [1, 1, 1, 1, 0],
            Self::City => [0, 0, 0, 2, 3],
            Self::DevelopmentCard => [0, 0, 1, 1, 1],
            Self::Axe | Self::Plow => [0, 1, 0, 0, 1],
        })
    }
}

names! {
    /// A card worth points, which passes to whoever leads in something.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(4))?.holder(Award::LargestArmy), None);
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Award: u8 as "award" {
        /// For the longest road, from 5 pieces on.
        LongestRoad = 0 "longest_road",
        /// For the most knights played, from 3 on.
        LargestArmy = 1 "largest_army",
        /// For the most harbor points, from 3 on.
        Harbormaster = 2 "harbormaster",
    }
}

names! {
    /// A public number, of one seat or of the whole game.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.counter(Seat::new(0), Counter::RoadsLeft), Some(15));
    /// assert_eq!(game.counter(None, Counter::DeckSize), Some(25));
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Counter: u8 as "counter" {
        /// A seat's points, without hidden victory point cards.
        PublicPoints = 0 "public_points",
        /// The points that a seat needs to win.
        Target = 1 "target",
        /// How many cards are in a seat's hand.
        HandSize = 2 "hand_size",
        /// The largest hand that a seat keeps whole on a 7.
        HandLimit = 3 "hand_limit",
        /// How many unplayed development cards a seat has.
        DevelopmentCardCount = 4 "development_card_count",
        /// How many of them it bought this turn.
        NewDevelopmentCardCount = 5 "new_development_card_count",
        /// A seat's face-up knight cards.
        KnightsPlayed = 6 "knights_played",
        /// The length of a seat's longest road.
        RoadLength = 7 "road_length",
        /// The roads in a seat's supply.
        RoadsLeft = 8 "roads_left",
        /// The settlements in a seat's supply.
        SettlementsLeft = 9 "settlements_left",
        /// The cities in a seat's supply.
        CitiesLeft = 10 "cities_left",
        /// Of the game: the cards in the development deck.
        DeckSize = 11 "deck_size",
        /// Of the game: how many turns have begun. It is 0 during set-up.
        TurnNumber = 12 "turn_number",
        /// A seat's harbor points, with Harbormaster.
        HarborPoints = 13 "harbor_points",
        /// Of the game, with Cutters: the pasture tiles in stock.
        PastureTiles = 14 "pasture_tiles",
        /// Of the game, with Cutters: the fields tiles in stock.
        FieldsTiles = 15 "fields_tiles",
        /// Of the game, with Event Cards: how many will be turned up before the New Year.
        EventCardsLeft = 16 "event_cards_left",
        /// With Catan for Two: a player's trade tokens, or of the game, those in the supply.
        TradeTokens = 17 "trade_tokens",
        /// Of the game, with Catan for Two: the first roll while the second is due, else 0.
        FirstRoll = 18 "first_roll",
    }
}
