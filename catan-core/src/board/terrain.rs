//! The kinds of hex, and what they produce.

use crate::{Resource, wire::names};

names! {
    /// What a hex is.
    ///
    /// ```
    /// assert_eq!("forest".parse(), Ok(catan_core::Terrain::Forest));
    /// ```
    pub enum Terrain: u8 as "terrain" {
        /// Produces brick.
        Hills = 0 "hills" | "brick" | "clay",
        /// Produces lumber.
        Forest = 1 "forest" | "lumber" | "wood",
        /// Produces wool.
        Pasture = 2 "pasture" | "wool" | "sheep",
        /// Produces grain.
        Fields = 3 "fields" | "grain" | "wheat",
        /// Produces ore.
        Mountains = 4 "mountains" | "ore" | "rock" | "stone",
        /// Land that produces nothing.
        Desert = 5 "desert",
        /// Water. A map may leave it out.
        Sea = 6 "sea",
        /// Produces a resource of its owner's choice in Seafarers, and gold in Explorers & Pirates.
        Gold = 7 "gold",
        /// Neither land nor sea, until it is discovered.
        Fog = 8 "fog",
        /// Fishermen: land that pays fish, on several numbers.
        Lake = 9 "lake",
        /// Rivers: land that produces nothing.
        Swamp = 10 "swamp",
        /// Caravans: where the caravans start.
        Oasis = 11 "oasis" | "watering_hole",
        /// Barbarian Attack: where new knights start.
        Castle = 12 "castle",
        /// A trade hex that takes tools. With a number it produces brick.
        Quarry = 13 "quarry",
        /// A trade hex that takes sand. With a number it produces lumber.
        Glassworks = 14 "glassworks",
        /// A trade hex that takes marble and glass. With a number it produces wool.
        TradeCastle = 15 "trade_castle",
        /// Explorers & Pirates: water where fish are caught.
        Shoal = 16 "shoal",
        /// Explorers & Pirates: the water hex to whose top and bottom corners ships deliver.
        Council = 17 "council",
        /// Explorers & Pirates: a spice farm that gives a player's ships 1 more point.
        SwiftVoyageFarm = 18 "swift_voyage_farm",
        /// Explorers & Pirates: a spice farm whose face of the die also wins a chase.
        PirateBonusFarm = 19 "pirate_bonus_farm",
        /// Explorers & Pirates: a spice farm that buys a card for 1 gold in each turn.
        FastGoldFarm = 20 "fast_gold_farm",
    }
}

impl Terrain {
    /// What it produces.
    ///
    /// ```
    /// # use catan_core::{Resource, Terrain};
    /// assert_eq!(Terrain::Fields.resource(), Some(Resource::Grain));
    /// ```
    #[inline]
    pub const fn resource(self) -> Option<Resource> {
        match self {
            Self::Hills | Self::Quarry => Some(Resource::Brick),
            Self::Forest | Self::Glassworks => Some(Resource::Lumber),
            Self::Pasture | Self::TradeCastle => Some(Resource::Wool),
            Self::Fields => Some(Resource::Grain),
            Self::Mountains => Some(Resource::Ore),
            _ => None,
        }
    }

    /// Whether it is land.
    ///
    /// ```
    /// assert!(catan_core::Terrain::Desert.is_land());
    /// ```
    pub const fn is_land(self) -> bool {
        !matches!(self, Self::Sea | Self::Fog | Self::Shoal | Self::Council)
    }

    /// Whether it is one of the five that produce in the base game.
    pub(crate) const fn is_basic(self) -> bool {
        matches!(self, Self::Hills | Self::Forest | Self::Pasture | Self::Fields | Self::Mountains)
    }

    pub(crate) const fn is_farm(self) -> bool {
        matches!(self, Self::SwiftVoyageFarm | Self::PirateBonusFarm | Self::FastGoldFarm)
    }

    /// Whether a number token is dealt to it.
    pub(crate) const fn takes_token(self) -> bool {
        self.resource().is_some() || matches!(self, Self::Gold)
    }
}

/// Whatever a map leaves out is sea.
impl Default for Terrain {
    fn default() -> Self {
        Self::Sea
    }
}
