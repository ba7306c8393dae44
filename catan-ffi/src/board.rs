//! The public queries of games and views: the board and its pieces.

use catan_core::{Harbor, Place, Tile};

use crate::{geometry::no_such_kind, prelude::*, table::catan_table};

/// One hex of the board.
#[repr(C)]
pub struct catan_tile {
    /// Where it is.
    pub hex: catan_place,
    /// A CATAN_TERRAIN_*.
    pub terrain: u8,
    /// Its number token, or 0.
    pub number: u8,
    /// Every roll on which it produces: bit `n` is roll `n`. It is ignored on input; give a hex of
    /// several numbers in JSON.
    pub numbers: u16,
}

impl catan_tile {
    pub(crate) fn read(&self) -> Result<Tile> {
        let number = (self.number != 0).then_some(self.number);
        Ok(Tile::new(Flat::checked(self.hex, "hex")?, read_word(self.terrain.into())?, number))
    }
}

/// A harbor.
#[repr(C)]
pub struct catan_harbor {
    /// The edge whose two corners it serves.
    pub edge: catan_place,
    /// The CATAN_RESOURCE_* that it takes at 2:1, or CATAN_NONE for a 3:1 harbor.
    pub resource: u8,
}

impl catan_harbor {
    pub(crate) fn read(&self) -> Result<Harbor> {
        let resource = (self.resource != CATAN_NONE).then(|| read_word(self.resource.into()));
        Ok(Harbor::new(Flat::checked(self.edge, "edge")?, resource.transpose()?))
    }
}

/// A piece on the board.
#[repr(C)]
pub struct catan_piece {
    /// A CATAN_PIECE_*.
    pub kind: u8,
    /// Whose it is, or CATAN_NONE. A neutral color has a seat after those of the players.
    pub owner: u8,
    /// Where it is.
    pub place: catan_place,
    /// A number whose meaning the kind of piece gives. It is 0 for all base pieces.
    pub level: u8,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u8; 5],
}

/// Lists the hexes as they are now, sorted by coordinate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_tiles(
    table: *const catan_table,
    buffer: *mut catan_tile,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let tiles = table.hexes().filter_map(|hex| table.tile(hex)).map(|tile| catan_tile {
                hex: tile.hex.flatten(),
                terrain: tile.terrain as u8,
                number: tile.number.unwrap_or(0),
                numbers: tile.numbers().fold(0, |bits, roll| bits | 1 << roll),
            });
            put_list(buffer, capacity, count, tiles)
        })
    }
}

/// Lists the harbors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_harbors(
    table: *const catan_table,
    buffer: *mut catan_harbor,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let map = table.map();
            let harbors = map.harbors().iter().map(|harbor| catan_harbor {
                edge: harbor.edge.flatten(),
                resource: harbor.resource.map_or(CATAN_NONE, |kind| kind as u8),
            });
            put_list(buffer, capacity, count, harbors)
        })
    }
}

/// Lists every piece on the board, of every module. The robber is one of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_pieces(
    table: *const catan_table,
    buffer: *mut catan_piece,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            let pieces = table.pieces().into_iter().map(|piece| catan_piece {
                kind: piece.kind as u8,
                owner: piece.owner.flatten(),
                place: piece.place.flatten(),
                level: piece.level,
                reserved: [0; 5],
            });
            put_list(buffer, capacity, count, pieces)
        })
    }
}

/// Lists the board's places of one CATAN_PLACE_*, sorted by coordinate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_places(
    table: *const catan_table,
    kind: u32,
    buffer: *mut catan_place,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| match kind.try_into() {
            Ok(CATAN_PLACE_HEX) => {
                put_list(buffer, capacity, count, table.hexes().map(Flat::flatten))
            }
            Ok(CATAN_PLACE_CORNER) => {
                put_list(buffer, capacity, count, table.corners().map(Flat::flatten))
            }
            Ok(CATAN_PLACE_EDGE) => {
                put_list(buffer, capacity, count, table.edges().map(Flat::flatten))
            }
            _ => Err(no_such_kind(kind)),
        })
    }
}

/// A place's position in the list of `catan_table_places`, or -1 if it is off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_index_of(
    table: *const catan_table,
    place: catan_place,
    out: *mut i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put(out, table.index_of(Place::checked(place, "place")?).map_or(-1, |at| at as i32))
        })
    }
}

/// What a settlement on `corner` would collect over the 36 throws of the dice, as things stand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_production(
    table: *const catan_table,
    corner: catan_place,
    out: *mut catan_cards,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(table, error, |table| {
            put(out, table.production(Flat::checked(corner, "corner")?).flatten())
        })
    }
}

/// Writes the board as it is now, for `catan_config_set_map_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_table_map_json(
    table: *const catan_table,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| put_text(buffer, capacity, length, table.map().to_json())) }
}
