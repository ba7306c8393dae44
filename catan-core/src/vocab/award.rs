//! The cards that pass to whoever leads.

use crate::wire::names;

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
        LongestRoad = 0 "longest_road" | "longest_route",
        /// For the most knights played, from 3 on.
        LargestArmy = 1 "largest_army",
        /// For the most harbor points, from 3 on.
        Harbormaster = 2 "harbormaster" | "strongest_ports",
        /// For the lead in the mission of the lairs. It is worth 1 point.
        PirateScourge = 3 "pirate_scourge",
        /// The same for the fish.
        BestFisher = 4 "best_fisher",
        /// The same for the spices.
        SpiceMerchant = 5 "spice_merchant",
    }
}
