//! A board as users give and get it.

use alloc::vec::Vec;

use super::Terrain;
use crate::{
    Edge, Hex, Resource,
    error::{Error, ensure, invalid},
    limits::{MAX_COORDINATE, MAX_HEXES},
    wire::{Fields, Json, Object, Wire, text_form},
};

/// One hex of a [`Map`].
///
/// ```
/// # use catan_core::*;
/// let game = Game::new(Config::new(4).board(Board::Beginner))?;
/// let tile = game.tile(Hex::new(0, -2)).unwrap();
/// assert_eq!((tile.terrain, tile.number), (Terrain::Mountains, Some(10)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// Where it lies.
    pub hex: Hex,
    /// What it is.
    pub terrain: Terrain,
    /// The roll on which it produces.
    pub number: Option<u8>,
}

impl Tile {
    /// A hex with its terrain and number.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Tile::new(Hex::new(0, 0), Terrain::Hills, Some(6)).number, Some(6));
    /// ```
    pub const fn new(hex: Hex, terrain: Terrain, number: Option<u8>) -> Self {
        Self { hex, terrain, number }
    }

    fn check(self) -> Result<(), Error> {
        let Self { hex, terrain, number } = self;
        let range = -MAX_COORDINATE..=MAX_COORDINATE;
        let in_range = range.contains(&hex.q()) && range.contains(&hex.r());
        ensure!(in_range, "hex {hex} is more than {MAX_COORDINATE} from the center");
        match (terrain.resource(), number) {
            (Some(_), Some(2..=6 | 8..=12)) | (None, None) => Ok(()),
            (Some(_), Some(n)) => {
                Err(invalid!("hex {hex} has the number {n}; use 2 to 12, but not 7"))
            }
            (Some(_), None) => Err(invalid!("hex {hex} is {terrain} and needs a number")),
            (None, Some(_)) => Err(invalid!("hex {hex} is {terrain} and takes no number")),
        }
    }
}

/// A harbor. It serves the two ends of its edge.
///
/// ```
/// # use catan_core::*;
/// let map = Game::new(Config::new(4))?.map();
/// assert_eq!(map.harbors().iter().filter(|harbor| harbor.resource.is_none()).count(), 4);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Harbor {
    /// The coastal edge that it lies on.
    pub edge: Edge,
    /// The resource that it takes at 2:1, or `None` for any at 3:1.
    pub resource: Option<Resource>,
}

impl Harbor {
    /// A harbor on `edge`.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Harbor::new(Edge::new(2, 0, Side::E), None).edge, Edge::new(3, 0, Side::W));
    /// ```
    pub const fn new(edge: Edge, resource: Option<Resource>) -> Self {
        Self { edge, resource }
    }
}

/// A board of any shape: hexes, harbors and the robber's start. A `Map` is always valid.
///
/// ```
/// # use catan_core::*;
/// let map = Map::from_json(r#"{
///     "hexes": [{"hex": [0, 0], "terrain": "desert"},
///               {"hex": [1, 0], "terrain": "hills", "number": 6},
///               {"hex": [0, 1], "terrain": "forest", "number": 5}],
///     "harbors": [{"edge": [1, 0, "NE"], "resource": "ore"}, {"edge": [0, 0, "W"]}],
///     "robber": [0, 0]
/// }"#)?;
/// assert_eq!(Game::new(Config::new(2).map(map))?.corners().len(), 13);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    pub(super) tiles: Vec<Tile>,
    pub(super) harbors: Vec<Harbor>,
    pub(super) robber: Option<Hex>,
}

impl Map {
    /// Checks the parts and makes a map of them. Without a `robber`, the robber starts on the
    /// first desert, or off the board if there is none.
    ///
    /// # Errors
    /// `invalid_map`, naming the hex or harbor at fault.
    ///
    /// ```
    /// # use catan_core::*;
    /// let tile = Tile::new(Hex::new(0, 0), Terrain::Hills, Some(7));
    /// assert_eq!(Map::new([tile], [], None).unwrap_err().path(), "hexes[0]");
    /// ```
    pub fn new(
        tiles: impl IntoIterator<Item = Tile>,
        harbors: impl IntoIterator<Item = Harbor>,
        robber: Option<Hex>,
    ) -> Result<Self, Error> {
        // One over each limit is enough to refuse; no map has more coast than six edges a hex.
        let tiles = tiles.into_iter().take(MAX_HEXES + 1).collect();
        let harbors = harbors.into_iter().take(6 * MAX_HEXES + 1).collect();
        Self { tiles, harbors, robber }.checked().map_err(|error| error.coded("invalid_map"))
    }

    /// The hexes, sorted by coordinate.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(4))?.map().tiles().len(), 19);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The harbors, sorted by edge.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(4))?.map().harbors().len(), 9);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn harbors(&self) -> &[Harbor] {
        &self.harbors
    }

    /// The hex named for the robber.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.map().robber(), Some(Hex::new(0, 0)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn robber(&self) -> Option<Hex> {
        self.robber
    }

    fn is_land(&self, hex: Hex) -> bool {
        let found = self.tiles.binary_search_by_key(&hex, |tile| tile.hex);
        found.is_ok_and(|index| self.tiles[index].terrain.is_land())
    }

    fn checked(mut self) -> Result<Self, Error> {
        ensure!(self.tiles.len() <= MAX_HEXES, "a map has at most {MAX_HEXES} hexes");
        ensure!(self.tiles.iter().any(|tile| tile.terrain.is_land()), "the map has no land");
        for (index, tile) in self.tiles.iter().enumerate() {
            tile.check().map_err(|error| error.at_index(index).at("hexes"))?;
        }
        self.tiles.sort_by_key(|tile| tile.hex);
        for pair in self.tiles.windows(2) {
            ensure!(pair[0].hex != pair[1].hex, "hex {} appears twice", pair[0].hex);
        }

        for (index, &harbor) in self.harbors.iter().enumerate() {
            self.check_harbor(harbor).map_err(|error| error.at_index(index).at("harbors"))?;
        }
        self.harbors.sort_by_key(|harbor| harbor.edge);
        for pair in self.harbors.windows(2) {
            ensure!(pair[0].edge != pair[1].edge, "there are two harbors on {}", pair[0].edge);
        }

        if let Some(hex) = self.robber {
            ensure!(self.is_land(hex), "the robber is on {hex}, which is not land");
        }
        Ok(self)
    }

    fn check_harbor(&self, Harbor { edge, resource }: Harbor) -> Result<(), Error> {
        let [one, other] = edge.hexes().map(|hex| self.is_land(hex));
        ensure!(one != other, "the harbor on {edge} is not on a coast");
        match resource {
            Some(kind) if !kind.is_basic() => {
                Err(invalid!("the harbor on {edge} cannot take {kind}"))
            }
            _ => Ok(()),
        }
    }
}

impl Wire for Tile {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |f| {
            Ok(Self::new(f.required("hex")?, f.required("terrain")?, f.optional("number")?))
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("hex", self.hex).put("terrain", self.terrain);
        object.put_if_any("number", self.number).finish()
    }
}

impl Wire for Harbor {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |f| Ok(Self::new(f.required("edge")?, f.optional("resource")?)))
    }

    fn write(&self) -> Json {
        Object::default().put("edge", self.edge).put_if_any("resource", self.resource).finish()
    }
}

impl Wire for Map {
    fn read(json: &Json) -> Result<Self, Error> {
        let map = Fields::read_all(json, |fields| {
            let tiles = fields.required("hexes")?;
            Ok(Self {
                tiles,
                harbors: fields.or_default("harbors")?,
                robber: fields.optional("robber")?,
            })
        });
        map.and_then(Self::checked).map_err(|error| error.coded("invalid_map"))
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("hexes", self.tiles.clone()).put("harbors", self.harbors.clone());
        object.put_if_any("robber", self.robber).finish()
    }
}

text_form!(Map, "invalid_map");
