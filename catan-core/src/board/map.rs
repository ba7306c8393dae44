//! A board as users give and get it.

use alloc::vec::Vec;

use super::{Harbor, MapRules, Terrain, Tile};
use crate::{
    Corner, Edge, Hex,
    error::{Error, ensure, invalid},
    limits::MAX_HEXES,
    wire::{Fields, Json, Object, Wire, text_form},
};

/// A board of any shape: hexes, harbors and the robber's start. A `Map` is always valid.
///
/// Its JSON form can say more: starting areas, bonuses, fog, shuffled pools and the components.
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
    pub(crate) tiles: Vec<Tile>,
    pub(crate) harbors: Vec<Harbor>,
    pub(crate) robber: Option<Hex>,
    pub(crate) map_rules: MapRules,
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
        Self { tiles, harbors, robber, map_rules: MapRules::default() }
            .checked()
            .map_err(|error| error.coded("invalid_map"))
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

    pub(crate) fn terrain(&self, hex: Hex) -> Option<Terrain> {
        let found = self.tiles.binary_search_by_key(&hex, |tile| tile.hex);
        found.ok().map(|index| self.tiles[index].terrain)
    }

    pub(crate) fn is_land(&self, hex: Hex) -> bool {
        self.terrain(hex).is_some_and(Terrain::is_land)
    }

    /// Whether the edge has sea and no land beside it, and land at an end.
    pub(crate) fn is_offshore(&self, edge: Edge) -> bool {
        let (sides, mut around) =
            (edge.hexes(), edge.corners().into_iter().flat_map(Corner::hexes));
        !sides.into_iter().any(|hex| self.is_land(hex))
            && sides.into_iter().any(|hex| self.terrain(hex) == Some(Terrain::Sea))
            && around.any(|hex| self.is_land(hex))
    }

    pub(crate) fn checked(mut self) -> Result<Self, Error> {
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
        self.map_rules.check(&self)?;
        // No game gets further in these, and with the rest its save could be too long to read.
        self.map_rules.area_bonus.truncate(MAX_HEXES);
        self.map_rules.dealing.tokens.truncate(MAX_HEXES);
        Ok(self)
    }

    fn check_harbor(&self, Harbor { edge, resource }: Harbor) -> Result<(), Error> {
        let [one, other] = edge.hexes().map(|hex| self.is_land(hex));
        ensure!(one != other || self.is_offshore(edge), "the harbor on {edge} is not on a coast");
        let is_foggy = edge.hexes().into_iter().any(|hex| self.terrain(hex) == Some(Terrain::Fog));
        ensure!(!is_foggy, "the harbor on {edge} faces fog, which may be land");
        match resource {
            Some(kind) if !kind.is_basic() => {
                Err(invalid!("the harbor on {edge} cannot take {kind}"))
            }
            _ => Ok(()),
        }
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
                map_rules: MapRules::read(fields)?,
            })
        });
        map.and_then(Self::checked).map_err(|error| error.coded("invalid_map"))
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("hexes", self.tiles.clone()).put("harbors", self.harbors.clone());
        self.map_rules.write(object.put_if_any("robber", self.robber));
        object.finish()
    }
}

text_form!(Map, "invalid_map");
