//! The public numbers of a seat or a game.

use alloc::string::{String, ToString};

use crate::{Card, Wonder, wire::names};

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
        HarborPoints = 13 "harbor_points" | "port_points",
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
        HeldHarbors = 34 "held_harbors" | "held_ports",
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
        /// The basic knights in a seat's supply.
        BasicKnightsLeft = 52 "basic_knights_left",
        /// The strong knights in a seat's supply.
        StrongKnightsLeft = 53 "strong_knights_left",
        /// The mighty knights in a seat's supply.
        MightyKnightsLeft = 54 "mighty_knights_left",
        /// The city walls in a seat's supply.
        WallsLeft = 55 "walls_left",
        /// The harbor settlements in a seat's supply.
        HarborSettlementsLeft = 56 "harbor_settlements_left",
        /// The settlers in a seat's supply.
        SettlersLeft = 57 "settlers_left",
        /// The crews in a seat's supply.
        CrewsLeft = 58 "crews_left",
        /// Of the game: the fish hauls in the supply.
        FishHaulsLeft = 59 "fish_hauls_left",
        /// A seat's space on the track of the lairs.
        LairMission = 60 "lair_mission",
        /// A seat's space on the track of the fish.
        FishMission = 61 "fish_mission",
        /// A seat's space on the track of the spices.
        SpiceMission = 62 "spice_mission",
        /// Of the game, in a movement phase: the points that the first ship has left.
        FirstShipPoints = 63 "first_ship_points",
        /// The same for the second ship.
        SecondShipPoints = 64 "second_ship_points",
        /// The same for the third ship.
        ThirdShipPoints = 65 "third_ship_points",
    }
}

impl Counter {
    /// A value for people: the number, or the name that it stands for.
    pub(crate) fn value_text(self, value: i32) -> String {
        let number = u8::try_from(value).ok().filter(|&number| number > 0);
        let name = match self {
            Self::Wonder => {
                number.and_then(|it| Wonder::from_number(it - 1)).map_or("no wonder", Wonder::name)
            }
            Self::Cargo => number.and_then(Card::from_number).map_or("none", Card::name),
            _ => return value.to_string(),
        };
        name.replace('_', " ")
    }
}
