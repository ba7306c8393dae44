//! Questions about a config, and configs from other programs' files.

use catan_core::{Config, Import};
use pyo3::prelude::*;

use crate::{
    error::unusable,
    input::{self, Arg},
    output::{Answer, Parsed, ToPy, dataclass},
};

/// The options that apply with these players, modules and board, for a lobby. Among `options`, the
/// `edition` changes some defaults.
///
/// Raises `CatanError` if those do not make a game.
#[pyfunction]
#[pyo3(signature = (players=None, *, modules=None, board=None, options=None))]
#[pyo3(text_signature = "(players=4, *, modules=None, board=None, options=None)")]
pub fn settings(
    py: Python<'_>,
    players: Option<Arg>,
    modules: Option<Arg>,
    board: Option<Arg>,
    options: Option<Arg>,
) -> Answer {
    let keys = [("players", players), ("modules", modules), ("board", board), ("options", options)];
    input::config(py, &keys)?.settings().map_err(unusable).to_py(py)
}

/// Raises `CatanError`, with the reason, unless these make a game.
#[pyfunction]
#[pyo3(signature = (players=None, *, modules=None, board=None, options=None))]
#[pyo3(text_signature = "(players=4, *, modules=None, board=None, options=None)")]
pub fn check_config(
    py: Python<'_>,
    players: Option<Arg>,
    modules: Option<Arg>,
    board: Option<Arg>,
    options: Option<Arg>,
) -> PyResult<()> {
    let keys = [("players", players), ("modules", modules), ("board", board), ("options", options)];
    input::config(py, &keys)?.check().map_err(unusable)
}

/// Reads a `.game` file of the program Pioneers. Play it with `Game(**result.config)`.
#[pyfunction]
pub fn from_pioneers(py: Python<'_>, text: Arg) -> Answer {
    let text = input::text(text, "invalid_map")?;
    let Import { config, title, description, warnings, .. } =
        py.detach(|| Config::from_pioneers(&text)).map_err(unusable)?;
    let config = Parsed(config.to_json()).to_py(py)?;
    config.bind(py).del_item("seed")?;
    config.bind(py).del_item("chance")?;
    dataclass!(py, "catan._values", "Import", config, title, description, warnings)
}
