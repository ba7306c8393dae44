use crate::{Resource, wire::names};

names! {
    /// What a hex is.
    ///
    /// ```
    /// assert_eq!("forest".parse(), Ok(catan_core::Terrain::Forest));
    /// ```
    pub enum Terrain: u8 as "terrain" {
        /// Produces brick.
        Hills = 0 "hills",
        /// Produces lumber.
        Forest = 1 "forest",
        /// Produces wool.
        Pasture = 2 "pasture",
        /// Produces grain.
        Fields = 3 "fields",
        /// Produces ore.
        Mountains = 4 "mountains",
        /// Land that produces nothing.
        Desert = 5 "desert",
        /// Water. A map may leave it out.
        Sea = 6 "sea",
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
            Self::Hills => Some(Resource::Brick),
            Self::Forest => Some(Resource::Lumber),
            Self::Pasture => Some(Resource::Wool),
            Self::Fields => Some(Resource::Grain),
            Self::Mountains => Some(Resource::Ore),
            Self::Desert | Self::Sea => None,
        }
    }

    /// Whether it is land.
    ///
    /// ```
    /// assert!(catan_core::Terrain::Desert.is_land());
    /// ```
    pub const fn is_land(self) -> bool {
        !matches!(self, Self::Sea)
    }
}

/// Whatever a map leaves out is sea.
impl Default for Terrain {
    fn default() -> Self {
        Self::Sea
    }
}
