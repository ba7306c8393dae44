//! What points are had for.

use crate::wire::names;

names! {
    /// What a seat has points for. See [`Game::points`](crate::Game::points).
    ///
    /// ```
    /// assert_eq!(catan_core::PointSource::LongestRoad.name(), "longest_road");
    /// ```
    pub enum PointSource: u8 as "point_source" {
        /// 1 for each settlement.
        Settlements = 0 "settlements",
        /// 2 for each city.
        Cities = 1 "cities",
        /// The award, 2.
        LongestRoad = 2 "longest_road" | "longest_route",
        /// The award, 2.
        LargestArmy = 3 "largest_army",
        /// 1 for each. They are hidden until the game ends.
        VictoryPointCards = 4 "victory_point_cards",
        /// The award, 2.
        Harbormaster = 5 "harbormaster" | "strongest_ports",
        /// Cities & Knights: 2 for each, besides its city's.
        Metropolises = 6 "metropolises",
        /// Cities & Knights: 1 for its holder.
        Merchant = 7 "merchant",
        /// Cities & Knights: 1 for each Defender of Catan card.
        DefenderCards = 8 "defender_cards",
        /// Cities & Knights: 1 each for Printer and Constitution.
        LaidCards = 9 "laid_cards",
        /// Seafarers: for settling new areas.
        AreaBonus = 10 "area_bonus",
        /// The Forgotten Tribe: 1 for each point that it has given.
        GiftPoints = 11 "gift_points",
        /// Cloth for Catan: 1 for every two cloth.
        VillageCloth = 12 "village_cloth",
        /// Rivers: 1 for the sole richest player.
        WealthiestSettler = 13 "wealthiest_settler" | "wealthiest_catanian",
        /// Rivers: a loss for each of the poorest.
        PoorSettler = 14 "poor_settler" | "poor_catanian",
        /// Caravans: 1 for each building between camels.
        Camels = 15 "camels",
        /// Barbarian Attack: 1 for every two.
        Prisoners = 16 "prisoners",
        /// Traders & Barbarians: 1 for each.
        Deliveries = 17 "deliveries",
        /// Traders & Barbarians: 1 for the wagon's last level.
        Wagon = 18 "wagon",
        /// Explorers & Pirates: 2 for each.
        HarborSettlements = 19 "harbor_settlements",
        /// Explorers & Pirates: the space reached on that track, and 1 for the lead.
        LairMission = 20 "lair_mission",
        /// Explorers & Pirates: the same for the fish.
        FishMission = 21 "fish_mission",
        /// Explorers & Pirates: the same for the spices.
        SpiceMission = 22 "spice_mission",
    }
}
