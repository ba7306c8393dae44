//! The largest input that the engine takes. Anything beyond these is refused at once.
//!
//! ```
//! use catan_core::{Config, Game, limits::MAX_PLAYERS};
//!
//! assert!(Game::new(Config::new(MAX_PLAYERS + 1)).is_err());
//! ```

/// The most players in a game.
pub const MAX_PLAYERS: u8 = 6;

/// The most hexes in a map, sea included.
pub const MAX_HEXES: usize = 1024;

/// The furthest that `q` or `r` of a map's hex may be from 0.
pub const MAX_COORDINATE: i8 = 63;

/// The longest JSON text, apart from the moves of a record: 8 MiB.
pub const MAX_TEXT_BYTES: usize = 8 << 20;

/// The most roads, ships, settlements or cities that a map can give each player.
pub const MAX_PIECES: u8 = 60;

/// A game with a module, or on a user's map, ends as a stalemate after this many turns. Such a game
/// can become unwinnable in ways that no quick test finds.
pub const MAX_TURNS: u32 = 10_000;

/// The longest JSON text of a record: 1 GiB, or some 15 million steps. All of it but the moves must
/// fit in [`MAX_TEXT_BYTES`].
pub const MAX_RECORD_BYTES: usize = 1 << 30;
