//! The stored forms of a game. They go by names and coordinates, so that no bitset or frame
//! layout is frozen in a file.

mod agenda;
mod board;
mod envelope;
mod offer;
mod position;

pub(crate) mod snapshot;
mod unseen;

pub(crate) use board::{own_board, write_with_board};
pub(crate) use envelope::Format;
pub(crate) use position::{read_position, write_position};

pub(crate) use unseen::Unseen;
