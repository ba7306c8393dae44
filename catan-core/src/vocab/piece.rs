//! The things that lie on the board.

use crate::{Place, Seat, wire::names};

names! {
    /// A kind of piece.
    ///
    /// ```
    /// assert_eq!(catan_core::Piece::City.name(), "city");
    /// ```
    pub enum Piece: u8 as "piece" {
        /// Lies on an edge. Its level is 1 while it is damaged.
        Road = 0 "road",
        /// Stands on a corner, for 1 point. Its level is 1 if it is a pillaged city piece.
        Settlement = 1 "settlement",
        /// Replaces a settlement, for 2 points.
        City = 2 "city",
        /// Stops its hex from producing.
        Robber = 3 "robber",
        /// Cutters: turns its forest into pasture.
        Axe = 4 "axe",
        /// Cutters: turns its pasture into fields.
        Plow = 5 "plow" | "plough",
        /// Cities & Knights: on a corner. Its level is its strength, plus 4 while it is active.
        Knight = 6 "knight",
        /// Cities & Knights: under a city.
        Wall = 7 "wall",
        /// Cities & Knights: on a city. Its level is the number of its track.
        Metropolis = 8 "metropolis",
        /// Cities & Knights: on a hex, and its holder's.
        Merchant = 9 "merchant",
        /// Seafarers: on an edge. Its level is 1 if it is a warship.
        Ship = 10 "ship",
        /// Seafarers: on a sea hex. In the Pirate Islands it is the fleet.
        Pirate = 11 "pirate",
        /// The Forgotten Tribe: on an edge. Its level is the number of its harbor kind, or 6 for a
        /// point and 7 for a card.
        Gift = 12 "gift",
        /// Cloth for Catan: on a corner. Its level is the cloth that it has left.
        Village = 13 "village",
        /// Cloth for Catan: the number token of a village, which is its level.
        VillageNumber = 14 "village_number",
        /// The Pirate Islands: on a corner. Its level is its strength.
        Fortress = 15 "fortress",
        /// The Pirate Islands: marks the corner that its owner's line must pass.
        Beachhead = 16 "beachhead",
        /// The Wonders: marks a corner that meets a condition. Its level is the wonder's number.
        WonderSite = 17 "wonder_site",
        /// Fishermen: marks each of a ground's three corners. Its level is the ground's number.
        FishingGround = 18 "fishing_ground",
        /// Rivers: marks a river hex.
        River = 19 "river",
        /// Rivers: marks an edge that a river crosses.
        BridgeSite = 20 "bridge_site",
        /// Rivers: on a bridge site.
        Bridge = 21 "bridge",
        /// Caravans: marks the first edge of a caravan.
        CaravanStart = 22 "caravan_start",
        /// Caravans: on an edge. Its level is 0 if its head is at the `N` end, else 1.
        Camel = 23 "camel",
        /// On an edge in Traders & Barbarians. On a hex in Barbarian Attack, where its level is how
        /// many there are.
        Barbarian = 24 "barbarian",
        /// Barbarian Attack: a knight, on an edge. With Cities & Knights, its level is as for a
        /// `knight`.
        CastleKnight = 25 "castle_knight",
        /// Traders & Barbarians: on a corner or a plaza.
        Wagon = 26 "wagon",
        /// Explorers & Pirates: on a corner, for 2 points. Its level is the number of the
        /// freight in its basin.
        HarborSettlement = 27 "harbor_settlement",
        /// Explorers & Pirates: on an edge. Its level is the number of its freight.
        FirstShip = 28 "first_ship",
        /// Explorers & Pirates: as for a `first_ship`.
        SecondShip = 29 "second_ship",
        /// Explorers & Pirates: as for a `first_ship`.
        ThirdShip = 30 "third_ship",
        /// Explorers & Pirates: a player's pirate, on a water hex.
        PirateShip = 31 "pirate_ship",
        /// Explorers & Pirates: on a gold field or a farm.
        Crew = 32 "crew",
        /// Explorers & Pirates: on a gold field that is not yet captured.
        Lair = 33 "lair",
        /// Explorers & Pirates: on a shoal.
        FishHaul = 34 "fish_haul",
        /// Explorers & Pirates: marks a shoal or a Pirate Bonus farm. Its level is the face.
        DieFace = 35 "die_face",
    }
}

/// Whose a kind of piece can be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owners {
    Colors,
    Nobody,
    Either,
}

impl Piece {
    /// Whether it can lie on a hex, on a corner and on an edge, and whose it can be.
    pub(crate) fn places_and_owners(self) -> ([bool; 3], Owners) {
        use Piece::*;
        let [hex, corner, edge] =
            [[true, false, false], [false, true, false], [false, false, true]];
        match self {
            Axe | Plow | Merchant | PirateShip | Crew => (hex, Owners::Colors),
            Robber | Pirate | River | Lair | FishHaul | DieFace => (hex, Owners::Nobody),
            Settlement | City | Knight | Wall | Metropolis | Wagon | HarborSettlement => {
                (corner, Owners::Colors)
            }
            Village | VillageNumber | WonderSite | FishingGround => (corner, Owners::Nobody),
            Fortress | Beachhead => (corner, Owners::Either),
            Road | Ship | Bridge | CastleKnight | FirstShip | SecondShip | ThirdShip => {
                (edge, Owners::Colors)
            }
            Gift | BridgeSite | CaravanStart | Camel => (edge, Owners::Nobody),
            Barbarian => ([true, false, true], Owners::Nobody),
        }
    }
}

/// A piece on the board.
///
/// ```
/// # use catan_core::*;
/// let game = Game::new(Config::new(3).board(Board::Beginner))?;
/// assert_eq!(game.pieces().iter().filter(|piece| piece.kind == Piece::Road).count(), 6);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Placed {
    /// What it is.
    pub kind: Piece,
    /// Whose it is. A neutral color has a seat number after those of the players.
    pub owner: Option<Seat>,
    /// Where it is.
    pub place: Place,
    /// A number whose meaning the kind of piece gives. It is 0 for all base pieces.
    pub level: u8,
}

impl Placed {
    pub(crate) fn new(
        kind: Piece,
        owner: impl Into<Option<Seat>>,
        place: impl Into<Place>,
    ) -> Self {
        Self { kind, owner: owner.into(), place: place.into(), level: 0 }
    }

    /// Sets the level of a piece in a list.
    pub(crate) fn set_level(pieces: &mut [Self], kind: Piece, place: impl Into<Place>, level: u8) {
        let place = place.into();
        pieces
            .iter_mut()
            .filter(|piece| piece.kind == kind && piece.place == place)
            .for_each(|piece| piece.level = level);
    }

    pub(crate) fn at_level(self, level: u8) -> Self {
        Self { level, ..self }
    }
}
