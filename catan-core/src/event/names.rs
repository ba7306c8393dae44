//! The words that only events use.

use crate::wire::names;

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
        CatanProspers = 0 "catan_prospers",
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
        NeighborlyAssistance = 10 "neighborly_assistance",
        /// One road of each player is damaged.
        Earthquake = 11 "earthquake",
    }
}
