//! `catan._native`: the compiled half of the Python package. It converts, calls the core and
//! converts back. The doc comments of its classes and functions are their Python docstrings.

#![deny(unsafe_code)]

mod agents;
mod analysis;
mod arrays;
mod config;
mod encoding;
mod error;
mod game;
mod geometry;
mod guests;
mod input;
mod interrupt;
mod lock;
mod message;
mod options;
mod output;
mod pictures;
mod record;
mod referee;
mod schema;
mod series;
mod table;
mod tracker;
mod tree;
mod vector;
mod view;
mod wording;
mod workers;

#[pyo3::pymodule]
mod _native {
    use catan_core::limits;

    #[pymodule_export]
    use crate::{
        agents::{Agent, agent_names, make},
        analysis::Analysis,
        config::{check_config, from_pioneers, settings},
        encoding::Encoding,
        game::Game,
        geometry::{corner, corners, edge, edges, hexes, neighbor, neighbors, pixel},
        message::{Payload, parse_action, read_message},
        options::PyOption,
        record::Record,
        referee::Referee,
        schema::{refusal_codes, vocabularies},
        series::play_games,
        table::Table,
        tracker::Tracker,
        tree::TreeSearch,
        vector::VectorGame,
        view::View,
        wording::{Wording, catalog},
    };

    #[pymodule_export]
    const CHANCE: i32 = crate::output::CHANCE;
    #[pymodule_export]
    const MAX_COORDINATE: i8 = limits::MAX_COORDINATE;
    #[pymodule_export]
    const MAX_HEXES: usize = limits::MAX_HEXES;
    #[pymodule_export]
    const MAX_PIECES: u8 = limits::MAX_PIECES;
    #[pymodule_export]
    const MAX_TURNS: u32 = limits::MAX_TURNS;
    #[pymodule_export]
    const MAX_PLAYERS: u8 = limits::MAX_PLAYERS;
    #[pymodule_export]
    const MAX_RECORD_BYTES: usize = limits::MAX_RECORD_BYTES;
    #[pymodule_export]
    const MAX_TEXT_BYTES: usize = limits::MAX_TEXT_BYTES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
