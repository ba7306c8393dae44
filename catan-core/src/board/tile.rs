//! The parts of a map.

use alloc::vec::Vec;

use super::Terrain;
use crate::{
    Edge, HarborKind, Hex, Resource,
    error::{Error, ensure, invalid},
    geometry::ones,
    limits::MAX_COORDINATE,
    wire::{Fields, Json, Object, Wire},
};

/// In [`Tile::other_numbers`]: the hex is meant to have no number, though it could produce.
const BLANK: u16 = 1;

/// One hex of a [`Map`](crate::Map).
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
    /// The roll on which it produces, or the lowest of its [`numbers`](Self::numbers).
    pub number: Option<u8>,
    /// A bit for each further number, or [`BLANK`].
    other_numbers: u16,
}

impl Tile {
    /// A hex with its terrain and number.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Tile::new(Hex::new(0, 0), Terrain::Hills, Some(6)).number, Some(6));
    /// ```
    pub const fn new(hex: Hex, terrain: Terrain, number: Option<u8>) -> Self {
        Self { hex, terrain, number, other_numbers: 0 }
    }

    /// A hex with any set of numbers from 2 to 12, or with none on purpose.
    pub(crate) fn with_numbers(
        hex: Hex,
        terrain: Terrain,
        numbers: impl IntoIterator<Item = u8>,
    ) -> Self {
        let bits = numbers.into_iter().fold(0_u16, |bits, number| bits | 1 << number);
        let other_numbers =
            if bits == 0 { BLANK * u16::from(terrain.takes_token()) } else { bits & (bits - 1) };
        Self { hex, terrain, number: ones(bits.into()).next(), other_numbers }
    }

    /// Every roll on which it produces. Only a lake, or a hex that two tokens share, has several.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert!(Tile::new(Hex::new(0, 0), Terrain::Hills, Some(6)).numbers().eq([6]));
    /// ```
    pub fn numbers(self) -> impl Iterator<Item = u8> {
        self.number.into_iter().chain(ones((self.other_numbers & !BLANK).into()))
    }

    pub(super) fn check(self) -> Result<(), Error> {
        let Self { hex, terrain, other_numbers, .. } = self;
        let range = -MAX_COORDINATE..=MAX_COORDINATE;
        let in_range = range.contains(&hex.q()) && range.contains(&hex.r());
        ensure!(in_range, "hex {hex} is more than {MAX_COORDINATE} from the center");
        match (terrain.takes_token() || terrain == Terrain::Lake, self.numbers().next()) {
            (true, Some(number)) if is_token(number) => Ok(()),
            (false, None) => Ok(()),
            (true, None) if other_numbers == BLANK => Ok(()),
            (true, Some(n)) => {
                Err(invalid!("hex {hex} has the number {n}; use 2 to 12, but not 7"))
            }
            (true, None) => Err(invalid!("hex {hex} is {terrain} and needs a number")),
            (false, Some(_)) => Err(invalid!("hex {hex} is {terrain} and takes no number")),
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

    pub(crate) fn of(&(edge, kind): &(Edge, HarborKind)) -> Self {
        Self::new(edge, kind.resource())
    }
}

/// Whether a number token can show `number`.
pub(crate) fn is_token(number: u8) -> bool {
    matches!(number, 2..=6 | 8..=12)
}

/// Reads the number of a token.
pub(crate) fn read_number(json: &Json) -> Result<u8, Error> {
    let number = u8::read(json).ok().filter(|&number| is_token(number));
    number.ok_or_else(|| json.is_not("a number from 2 to 12, but not 7"))
}

pub(super) fn read_numbers(json: &Json) -> Result<Vec<u8>, Error> {
    json.items(read_number)
}

impl Wire for Tile {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let (hex, terrain) = (fields.required("hex")?, fields.required("terrain")?);
            let tile = fields.optional_with("number", |json| match json {
                Json::List(_) => Ok(Self::with_numbers(hex, terrain, read_numbers(json)?)),
                _ => Ok(Self::new(hex, terrain, Some(u8::read(json)?))),
            })?;
            Ok(tile.unwrap_or(Self::new(hex, terrain, None)))
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("hex", self.hex).put("terrain", self.terrain);
        if self.other_numbers == 0 {
            object.put_if_any("number", self.number).finish()
        } else {
            object.set("number", Json::list_of(self.numbers())).finish()
        }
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
