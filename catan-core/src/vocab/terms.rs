//! The modules' words that actions and events use.

use crate::{Resource, wire::names};

names! {
    /// A lesser part of a turn, with 5 or 6 players. It has no roll.
    ///
    /// ```
    /// assert_eq!(catan_core::Part::SpecialBuilding.name(), "special_building");
    /// ```
    pub enum Part: u8 as "part" {
        /// The second of two paired players, who may do all but trade with players.
        Paired = 0 "paired",
        /// One chance to build in the Special Building Phase.
        SpecialBuilding = 1 "special_building",
    }
}

names! {
    /// What an event card says.
    ///
    /// ```
    /// assert_eq!("epidemic".parse(), Ok(catan_core::Incident::Epidemic));
    /// ```
    pub enum Incident: u8 as "incident" {
        /// Nothing but production.
        CatanProspers = 0 "catan_prospers" | "a_beautiful_day",
        /// A 7.
        RobberAttacks = 1 "robber_attacks",
        /// Everybody takes a resource.
        PlentifulYear = 2 "plentiful_year",
        /// Cities produce as settlements do.
        Epidemic = 3 "epidemic",
        /// The robber goes to the desert.
        RobberFlees = 4 "robber_flees",
        /// Those with the most knights take a resource.
        Tournament = 5 "tournament",
        /// Those with the most buildings on harbors take a resource.
        CalmSeas = 6 "calm_seas",
        /// The largest army may steal.
        Conflict = 7 "conflict",
        /// The longest road may steal.
        TradeAdvantage = 8 "trade_advantage",
        /// Everybody passes a card to the left.
        GoodNeighbors = 9 "good_neighbors",
        /// The leaders give a card to somebody behind.
        NeighborlyAssistance = 10 "neighborly_assistance" | "helpful_neighbor",
        /// One road of each player is damaged.
        Earthquake = 11 "earthquake",
    }
}

names! {
    /// One of the three tracks of city improvements, each with its deck of progress cards.
    ///
    /// ```
    /// assert_eq!(catan_core::Track::Science.commodity(), catan_core::Resource::Paper);
    /// ```
    pub enum Track: u8 as "track" {
        /// Bought with paper. Level 3 is the Aqueduct.
        Science = 0 "science",
        /// Bought with cloth. Level 3 trades commodities at 2:1.
        Trade = 1 "trade",
        /// Bought with coin. Level 3 allows mighty knights.
        Politics = 2 "politics",
    }
}

impl Track {
    /// What its levels are paid with.
    ///
    /// ```
    /// assert_eq!(catan_core::Track::Politics.commodity().name(), "coin");
    /// ```
    pub const fn commodity(self) -> Resource {
        [Resource::Paper, Resource::Cloth, Resource::Coin][self as usize]
    }
}

names! {
    /// What the event die shows. A face with a track has the number of that [`Track`].
    ///
    /// ```
    /// assert_eq!(catan_core::EventFace::Ship.name(), "ship");
    /// ```
    pub enum EventFace: u8 as "event_face" {
        /// Science cards are drawn.
        Science = 0 "science",
        /// Trade cards are drawn.
        Trade = 1 "trade",
        /// Politics cards are drawn.
        Politics = 2 "politics",
        /// The barbarians advance. Three of the six faces show it.
        Ship = 3 "ship",
    }
}

names! {
    /// A harbor that is not yet on the board.
    ///
    /// ```
    /// assert_eq!(catan_core::HarborKind::Generic.resource(), None);
    /// ```
    pub enum HarborKind: u8 as "harbor_kind" {
        /// 2:1 for brick.
        Brick = 0 "brick",
        /// 2:1 for lumber.
        Lumber = 1 "lumber" | "wood",
        /// 2:1 for wool.
        Wool = 2 "wool",
        /// 2:1 for grain.
        Grain = 3 "grain" | "wheat",
        /// 2:1 for ore.
        Ore = 4 "ore",
        /// 3:1 for anything.
        Generic = 5 "generic",
    }
}

impl HarborKind {
    /// The resource that it takes at 2:1, as in [`Harbor`](crate::Harbor).
    ///
    /// ```
    /// assert_eq!(catan_core::HarborKind::Ore.resource(), Some(catan_core::Resource::Ore));
    /// ```
    pub fn resource(self) -> Option<Resource> {
        Resource::BASIC.get(self as usize).copied()
    }

    pub(crate) fn of(resource: Option<Resource>) -> Self {
        resource.map_or(Self::Generic, |kind| Self::ALL[kind as usize])
    }
}

names! {
    /// One of the Wonders of Catan, by the condition for claiming it.
    ///
    /// ```
    /// assert_eq!("great_wall".parse(), Ok(catan_core::Wonder::GreatWall));
    /// ```
    pub enum Wonder: u8 as "wonder" {
        /// Two cities.
        Theater = 0 "theater" | "grand_theater",
        /// A building at the strait.
        GreatBridge = 1 "great_bridge",
        /// A city on a harbor, and a trade route of 5.
        Monument = 2 "monument",
        /// A building by the deserts.
        GreatWall = 3 "great_wall",
        /// A city and 6 points.
        Cathedral = 4 "cathedral" | "castle",
        /// Two cities, with 5 or 6 players.
        Library = 5 "library" | "great_library",
        /// A building at its site, with 5 or 6 players.
        Lighthouse = 6 "lighthouse",
    }
}

names! {
    /// What fish buy.
    ///
    /// ```
    /// assert_eq!(catan_core::Boon::Steal.name(), "steal");
    /// ```
    pub enum Boon: u8 as "boon" {
        /// 2 fish: the robber leaves the board.
        RemoveRobber = 0 "remove_robber",
        /// 2 fish: the pirate leaves the board.
        RemovePirate = 1 "remove_pirate",
        /// 3 fish: a random card from any one player.
        Steal = 2 "steal",
        /// 4 fish: a resource from the bank.
        Resource = 3 "resource",
        /// 5 fish: a road, or a ship.
        Road = 4 "road",
        /// 6 fish: a bridge.
        Bridge = 5 "bridge",
        /// 7 fish: a development card, or a progress card.
        DevelopmentCard = 6 "development_card",
        /// 2 fish, in place of the grain that takes a wagon or a castle knight further.
        Grain = 7 "grain" | "wheat",
    }
}
