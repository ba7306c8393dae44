//! The names of all resources, cards and tokens.

use core::ops::Range;

use crate::{Track, wire::names};

names! {
    /// What [`Cards`](crate::Cards) counts: the five resources, and what modules trade like them.
    ///
    /// ```
    /// # use catan_core::Resource;
    /// assert_eq!("Wheat".parse(), Ok(Resource::Grain));
    /// ```
    pub enum Resource: u8 as "resource" {
        /// From hills.
        Brick = 0 "brick" | "clay",
        /// From forests.
        Lumber = 1 "lumber" | "wood",
        /// From pastures.
        Wool = 2 "wool" | "sheep",
        /// From fields.
        Grain = 3 "grain" | "wheat",
        /// From mountains.
        Ore = 4 "ore" | "rock" | "stone",
        /// The commodity of forests.
        Paper = 5 "paper",
        /// The commodity of pastures.
        Cloth = 6 "cloth",
        /// The commodity of mountains.
        Coin = 7 "coin",
        /// The currency of some scenarios. It can be traded, but is no part of a hand.
        Gold = 8 "gold",
    }
}

impl Resource {
    /// The five resources of the base game.
    pub const BASIC: [Self; 5] = [Self::Brick, Self::Lumber, Self::Wool, Self::Grain, Self::Ore];

    pub(crate) const fn is_basic(self) -> bool {
        (self as usize) < Self::BASIC.len()
    }
}

names! {
    /// Any card or token that can be drawn or held. A resource card has its [`Resource`]'s number.
    ///
    /// ```
    /// # use catan_core::{Card, Resource};
    /// assert_eq!(Card::Ore.resource(), Some(Resource::Ore));
    /// assert_eq!(Card::YearOfPlenty.name(), "year_of_plenty");
    /// ```
    pub enum Card: u8 as "card" {
        /// A brick card.
        Brick = 0 "brick" | "clay",
        /// A lumber card.
        Lumber = 1 "lumber" | "wood",
        /// A wool card.
        Wool = 2 "wool" | "sheep",
        /// A grain card.
        Grain = 3 "grain" | "wheat",
        /// An ore card.
        Ore = 4 "ore" | "rock" | "stone",
        /// A paper card.
        Paper = 5 "paper",
        /// A cloth card.
        Cloth = 6 "cloth",
        /// A coin card.
        Coin = 7 "coin",
        /// Moves the robber, and counts for Largest Army.
        Knight = 16 "knight" | "soldier",
        /// Worth a point, which stays hidden until the game ends.
        VictoryPoint = 17 "victory_point",
        /// Two free roads.
        RoadBuilding = 18 "road_building",
        /// Two cards from the bank.
        YearOfPlenty = 19 "year_of_plenty",
        /// Every opponent's cards of one resource.
        Monopoly = 20 "monopoly",
        /// Traders & Barbarians: a second journey.
        SwiftJourney = 21 "swift_journey",
        /// Science: set the dice.
        Alchemist = 32 "alchemist" | "alchemy",
        /// Science: a level for one commodity less.
        Crane = 33 "crane",
        /// Science: a free wall.
        Engineer = 34 "engineer" | "engineering",
        /// Science: swap two numbers.
        Inventor = 35 "inventor",
        /// Science: 2 grain for each fields hex that you have built on.
        Irrigation = 36 "irrigation",
        /// Science: a city for 2 ore and 1 grain.
        Medicine = 37 "medicine",
        /// Science: 2 ore for each mountains hex that you have built on.
        Mining = 38 "mining",
        /// Science: a point, laid face up.
        Printer = 39 "printer" | "printing",
        /// Science: two free roads.
        ProgressRoadBuilding = 40 "progress_road_building",
        /// Science: two free promotions.
        Smith = 41 "smith" | "smithing",
        /// Trade: a resource for a commodity, with each opponent.
        CommercialHarbor = 42 "commercial_harbor",
        /// Trade: two cards of your choice from a player who is ahead.
        MasterMerchant = 43 "master_merchant" | "guild_dues",
        /// Trade: take the merchant.
        Merchant = 44 "merchant",
        /// Trade: one kind at 2:1 for the turn.
        MerchantFleet = 45 "merchant_fleet",
        /// Trade: two of one resource from each opponent.
        ResourceMonopoly = 46 "resource_monopoly",
        /// Trade: one of one commodity from each opponent.
        TradeMonopoly = 47 "trade_monopoly",
        /// Politics: move the robber, and rob everybody there.
        Bishop = 48 "bishop" | "taxation",
        /// Politics: a point, laid face up.
        Constitution = 49 "constitution",
        /// Politics: an opponent loses a knight, and you gain one.
        Deserter = 50 "deserter",
        /// Politics: remove an open road.
        Diplomat = 51 "diplomat" | "diplomacy",
        /// Politics: displace a knight on your road.
        Intrigue = 52 "intrigue",
        /// Politics: those who are not behind you discard half.
        Saboteur = 53 "saboteur" | "sabotage",
        /// Politics: take an opponent's progress card.
        Spy = 54 "spy" | "espionage",
        /// Politics: activate all your knights.
        Warlord = 55 "warlord" | "encouragement",
        /// Politics: those who are ahead give you two cards.
        Wedding = 56 "wedding",
        /// A token of one fish.
        OneFish = 64 "one_fish",
        /// A token of two fish.
        TwoFish = 65 "two_fish",
        /// A token of three fish.
        ThreeFish = 66 "three_fish",
        /// The fish token whose holder needs a point more.
        OldBoot = 67 "old_boot",
        /// Barbarian Attack: a knight at a castle.
        Knighthood = 72 "knighthood",
        /// Barbarian Attack: a knight on any edge.
        SwiftKnight = 73 "swift_knight",
        /// Barbarian Attack: 2 gold, and two barbarians move.
        Treason = 74 "treason",
        /// Barbarian Attack: one prisoner. The card is printed as Intrigue.
        Capture = 75 "capture",
        /// Cargo for the trade castle.
        Marble = 80 "marble",
        /// Cargo for the glassworks.
        Sand = 81 "sand",
        /// Cargo for the trade castle.
        Glass = 82 "glass",
        /// Cargo for the quarry.
        Tools = 83 "tools",
    }
}

impl Card {
    /// The five kinds of development card in the base game.
    pub const DEVELOPMENT: [Self; 5] =
        [Self::Knight, Self::VictoryPoint, Self::RoadBuilding, Self::YearOfPlenty, Self::Monopoly];

    /// The resource, if this is a resource card.
    ///
    /// ```
    /// assert_eq!(catan_core::Card::Knight.resource(), None);
    /// ```
    pub const fn resource(self) -> Option<Resource> {
        Resource::from_number(self as u8)
    }

    /// The deck that it belongs to, if this is a progress card of Cities & Knights.
    ///
    /// ```
    /// assert_eq!(catan_core::Card::Spy.track(), Some(catan_core::Track::Politics));
    /// ```
    pub const fn track(self) -> Option<Track> {
        match self as u8 {
            number if number < Track::Science.cards().start => None,
            number if number < Track::Science.cards().end => Some(Track::Science),
            number if number < Track::Trade.cards().end => Some(Track::Trade),
            number if number < Track::Politics.cards().end => Some(Track::Politics),
            _ => None,
        }
    }
}

impl Track {
    /// The numbers of its progress cards. Each track's follow those of the one before.
    pub(crate) const fn cards(self) -> Range<u8> {
        match self {
            Self::Science => 32..42,
            Self::Trade => 42..48,
            Self::Politics => 48..57,
        }
    }
}
