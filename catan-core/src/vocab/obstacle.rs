//! Why a card would do nothing.

use crate::wire::names;

names! {
    /// Why a card would have no effect. See [`IllegalAction::NoEffect`](crate::IllegalAction).
    ///
    /// ```
    /// assert_eq!(catan_core::Obstacle::NobodyAhead.name(), "nobody_ahead");
    /// ```
    pub enum Obstacle: u8 as "obstacle" {
        /// Alchemist: every roll would be thrown again.
        NoRoll = 0 "no_roll",
        /// Engineer: no city lacks a wall, or no wall is left.
        NoWallSite = 1 "no_wall_site",
        /// Inventor: no two numbers can be swapped.
        NoNumbers = 2 "no_numbers",
        /// Irrigation, Mining, Merchant: the player has built on no hex where it works.
        NoBuilding = 3 "no_building",
        /// Irrigation, Mining: the bank has none of the resource.
        BankShort = 4 "bank_short",
        /// Road Building: there is no place for a road, or no road left.
        NoRoadSite = 5 "no_road_site",
        /// Smith: no knight can be promoted.
        NoPromotion = 6 "no_promotion",
        /// Commercial Harbor: one has been played in this turn.
        HarborOpen = 7 "harbor_open",
        /// Commercial Harbor: the player has no resource.
        NoResource = 8 "no_resource",
        /// No opponent has a card.
        EmptyHands = 9 "empty_hands",
        /// Master Merchant, Wedding: no opponent with cards is ahead.
        NobodyAhead = 10 "nobody_ahead",
        /// Merchant Fleet: every kind trades at 2:1 already.
        BestRates = 11 "best_rates",
        /// Bishop: the barbarians have not attacked yet.
        RobberDormant = 12 "robber_dormant",
        /// Bishop: the robber has nowhere to go.
        NoRobberSite = 13 "no_robber_site",
        /// Deserter: no opponent has a knight.
        NoOpposingKnight = 14 "no_opposing_knight",
        /// Diplomat: no road has an open end.
        NoOpenRoad = 15 "no_open_road",
        /// Intrigue: no opponent's knight stands on the player's roads.
        NoKnightInReach = 16 "no_knight_in_reach",
        /// Saboteur: nobody whom it hits has two cards.
        NobodyToDiscard = 17 "nobody_to_discard",
        /// Spy: no opponent has a progress card.
        NoProgressCards = 18 "no_progress_cards",
        /// Warlord: the player has no inactive knight.
        NoInactiveKnight = 19 "no_inactive_knight",
        /// A knight in the Pirate Islands: every ship of the line is a warship.
        NoShipToArm = 20 "no_ship_to_arm",
        /// Intrigue with Barbarian Attack: no barbarian is on the island.
        NoBarbarian = 21 "no_barbarian",
    }
}
