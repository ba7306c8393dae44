//! The base game.

mod coordinates;
