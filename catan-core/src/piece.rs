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
        /// Stands on a corner, for 1 point. Its level is 1 if it is a pillaged city piece.
        Settlement = 1 "settlement",
        /// Replaces a settlement, for 2 points.
        City = 2 "city",
        /// Stops its hex from producing.
        Robber = 3 "robber",
        /// Cutters: turns its forest into pasture.
        Axe = 4 "axe",
        /// Cutters: turns its pasture into fields.
        Plow = 5 "plow" | "plough",
        /// Cities & Knights: on a corner. Its level is its strength, plus 4 while it is active.
        Knight = 6 "knight",
        /// Cities & Knights: under a city.
        Wall = 7 "wall",
        /// Cities & Knights: on a city. Its level is the number of its track.
        Metropolis = 8 "metropolis",
        /// Cities & Knights: on a hex, and its holder's.
        Merchant = 9 "merchant",
        /// Seafarers: on an edge. Its level is 1 if it is a warship.
        Ship = 10 "ship",
        /// Seafarers: on a sea hex. In the Pirate Islands it is the fleet.
        Pirate = 11 "pirate",
        /// The Forgotten Tribe: on an edge. Its level is the number of its harbor kind, or 6 for a
        /// point and 7 for a card.
        Gift = 12 "gift",
        /// Cloth for Catan: on a corner. Its level is the cloth that it has left.
        Village = 13 "village",
        /// Cloth for Catan: the number token of a village, which is its level.
        VillageNumber = 14 "village_number",
        /// The Pirate Islands: on a corner. Its level is its strength.
        Fortress = 15 "fortress",
        /// The Pirate Islands: marks the corner that its owner's line must pass.
        Beachhead = 16 "beachhead",
        /// The Wonders: marks a corner that meets a condition. Its level is the wonder's number.
        WonderSite = 17 "wonder_site",
        /// Fishermen: marks each of a ground's three corners. Its level is the ground's number.
        FishingGround = 18 "fishing_ground",
        /// Rivers: marks a river hex.
        River = 19 "river",
        /// Rivers: marks an edge that a river crosses.
        BridgeSite = 20 "bridge_site",
        /// Rivers: on a bridge site.
        Bridge = 21 "bridge",
        /// Caravans: marks the first edge of a caravan.
        CaravanStart = 22 "caravan_start",
        /// Caravans: on an edge. Its level is 0 if its head is at the `N` end, else 1.
        Camel = 23 "camel",
        /// On an edge in Traders & Barbarians. On a hex in Barbarian Attack, where its level is how
        /// many there are.
        Barbarian = 24 "barbarian",
        /// Barbarian Attack: a knight, on an edge.
        CastleKnight = 25 "castle_knight",
        /// Traders & Barbarians: on a corner or a plaza.
        Wagon = 26 "wagon",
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

    pub(crate) fn at_level(self, level: u8) -> Self {
        Self { level, ..self }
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
        /// Cities & Knights: a basic knight.
        Knight = 7 "knight",
        /// Cities & Knights: promoting a knight.
        Promotion = 8 "promotion",
        /// Cities & Knights: activating a knight.
        Activation = 9 "activation",
        /// Cities & Knights: a city wall.
        Wall = 10 "wall",
        /// Cities & Knights: the next level of science.
        ScienceLevel = 11 "science_level",
        /// Cities & Knights: the next level of trade.
        TradeLevel = 12 "trade_level",
        /// Cities & Knights: the next level of politics.
        PoliticsLevel = 13 "politics_level",
        /// Seafarers: a ship.
        Ship = 14 "ship",
        /// The Wonders: a level of the wonder claimed.
        WonderLevel = 15 "wonder_level",
        /// Rivers: a bridge.
        Bridge = 16 "bridge",
        /// Traders & Barbarians: the next level of the wagon.
        WagonLevel = 17 "wagon_level",
        /// More steps for a wagon or a castle knight.
        LongMove = 18 "long_move",
    }
}

impl Purchase {
    /// Brick, lumber, wool, grain and ore. It is nothing where the price depends on the buyer.
    #[inline]
    pub(crate) const fn price(self) -> Hand {
        Hand::five(match self {
            Self::Road | Self::Repair => [1, 1, 0, 0, 0],
            Self::Settlement => [1, 1, 1, 1, 0],
            Self::City => [0, 0, 0, 2, 3],
            Self::DevelopmentCard => [0, 0, 1, 1, 1],
            Self::Axe | Self::Plow => [0, 1, 0, 0, 1],
            Self::Knight | Self::Promotion => [0, 0, 1, 0, 1],
            Self::Activation | Self::LongMove => [0, 0, 0, 1, 0],
            Self::Wall => [2, 0, 0, 0, 0],
            Self::Ship => [0, 1, 1, 0, 0],
            Self::Bridge => [2, 1, 0, 0, 0],
            Self::ScienceLevel
            | Self::TradeLevel
            | Self::PoliticsLevel
            | Self::WonderLevel
            | Self::WagonLevel => [0; 5],
        })
    }

    /// The action that buys it.
    pub(crate) const fn action(self) -> crate::ActionKind {
        use crate::ActionKind::*;
        match self {
            Self::Road => BuildRoad,
            Self::Settlement => BuildSettlement,
            Self::City => BuildCity,
            Self::DevelopmentCard => BuyDevelopmentCard,
            Self::Axe => PlaceAxe,
            Self::Plow => PlacePlow,
            Self::Repair => RepairRoad,
            Self::Knight => BuildKnight,
            Self::Promotion => PromoteKnight,
            Self::Activation => ActivateKnight,
            Self::Wall => BuildWall,
            Self::ScienceLevel | Self::TradeLevel | Self::PoliticsLevel => Improve,
            Self::Ship => BuildShip,
            Self::WonderLevel => BuildWonder,
            Self::Bridge => BuildBridge,
            Self::WagonLevel => UpgradeWagon,
            Self::LongMove => PayGrain,
        }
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
        PublicVictoryPoints = 0 "public_victory_points",
        /// The points that a seat needs to win.
        VictoryPointTarget = 1 "victory_point_target",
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
        /// A seat's level in science.
        ScienceLevel = 19 "science_level",
        /// A seat's level in trade.
        TradeLevel = 20 "trade_level",
        /// A seat's level in politics.
        PoliticsLevel = 21 "politics_level",
        /// The science cards that a seat holds, or of the game, those in the deck.
        ScienceCards = 22 "science_cards",
        /// The same for trade cards.
        TradeCards = 23 "trade_cards",
        /// The same for politics cards.
        PoliticsCards = 24 "politics_cards",
        /// A seat's Defender of Catan cards.
        DefenderCards = 25 "defender_cards",
        /// A seat's face-up progress cards: Printer and Constitution.
        LaidCards = 26 "laid_cards",
        /// The strength of a seat's active knights, or of the game, everybody's.
        ActiveStrength = 27 "active_strength",
        /// Of the game: how many of their 7 steps the barbarians have come.
        BarbarianPosition = 28 "barbarian_position",
        /// Of the game: the strength with which they would attack.
        BarbarianStrength = 29 "barbarian_strength",
        /// Of the game: 1 until the barbarians' first attack, then 0.
        RobberDormant = 30 "robber_dormant",
        /// The ships in a seat's supply.
        ShipsLeft = 31 "ships_left",
        /// A seat's points for settling new areas.
        AreaBonus = 32 "area_bonus",
        /// A seat's points from the Forgotten Tribe.
        GiftPoints = 33 "gift_points",
        /// How many harbors a seat has yet to place.
        HeldHarbors = 34 "held_harbors",
        /// A seat's cloth from villages, or of the game, the general supply.
        VillageCloth = 35 "village_cloth",
        /// A seat's warships.
        Warships = 36 "warships",
        /// The number of a seat's wonder plus 1, or 0 without one.
        Wonder = 37 "wonder",
        /// The level of a seat's wonder.
        WonderLevel = 38 "wonder_level",
        /// A seat's gold.
        Gold = 39 "gold",
        /// A seat's fish tokens, or of the game, those in the supply.
        FishTokens = 40 "fish_tokens",
        /// 1 for the seat that holds the old boot, else 0.
        OldBoot = 41 "old_boot",
        /// The bridges in a seat's supply.
        BridgesLeft = 42 "bridges_left",
        /// Of the game: the camels not yet placed.
        CamelsLeft = 43 "camels_left",
        /// A seat's votes for the camel that is due.
        Votes = 44 "votes",
        /// Of the game: the barbarians in the supply.
        BarbariansLeft = 45 "barbarians_left",
        /// A seat's prisoners.
        Prisoners = 46 "prisoners",
        /// The castle knights in a seat's supply.
        CastleKnightsLeft = 47 "castle_knights_left",
        /// The level of a seat's wagon.
        WagonLevel = 48 "wagon_level",
        /// The card number of a seat's cargo, or 0 without any.
        Cargo = 49 "cargo",
        /// How many deliveries a seat has made.
        Deliveries = 50 "deliveries",
        /// Of the game: what is left for the journey under way.
        MovementPoints = 51 "movement_points",
    }
}
