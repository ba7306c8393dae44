use crate::wire::names;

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
    /// Any card that can be drawn or held. A resource card has its [`Resource`]'s number.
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
    }
}

impl Card {
    /// The five kinds of development card.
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
}
