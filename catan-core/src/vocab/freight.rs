//! What ships and harbor settlements carry in Explorers & Pirates.

use crate::wire::names;

names! {
    /// What a ship's hold or a harbor settlement's basin has in its two slots.
    ///
    /// ```
    /// assert_eq!(catan_core::Freight::from_number(1), Some(catan_core::Freight::Settler));
    /// ```
    pub enum Freight: u8 as "freight" {
        /// Nothing.
        Empty = 0 "empty",
        /// A settler, which fills both slots.
        Settler = 1 "settler",
        /// A fish haul, which fills both slots.
        FishHaul = 2 "fish_haul",
        /// One crew.
        Crew = 3 "crew",
        /// Two crews.
        TwoCrews = 4 "two_crews",
        /// One sack of spice.
        Sack = 5 "sack",
        /// Two sacks of spice.
        TwoSacks = 6 "two_sacks",
        /// One of each.
        CrewAndSack = 7 "crew_and_sack",
    }
}

#[expect(clippy::derivable_impls)] // The macro that declares it cannot mark a default.
impl Default for Freight {
    fn default() -> Self {
        Self::Empty
    }
}

impl Freight {
    /// Its single pieces: one for each slot, or one for both.
    #[inline]
    pub(crate) const fn pieces(self) -> &'static [Self] {
        use Freight::*;
        match self {
            Empty => &[],
            Settler => &[Settler],
            FishHaul => &[FishHaul],
            Crew => &[Crew],
            TwoCrews => &[Crew, Crew],
            Sack => &[Sack],
            TwoSacks => &[Sack, Sack],
            CrewAndSack => &[Crew, Sack],
        }
    }

    /// With one more piece, if that fits.
    #[inline]
    pub(crate) const fn with(self, piece: Self) -> Option<Self> {
        use Freight::*;
        match (self, piece) {
            (Empty, _) => Some(piece),
            (Crew, Crew) => Some(TwoCrews),
            (Sack, Sack) => Some(TwoSacks),
            (Crew, Sack) | (Sack, Crew) => Some(CrewAndSack),
            _ => None,
        }
    }
}
