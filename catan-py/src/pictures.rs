//! The keywords of `to_svg` and `to_html`.

use catan_core::render::Style;
use pyo3::prelude::*;

use crate::input::{Arg, read};

/// The style of `to_svg`.
pub fn svg_style(
    names: Option<Arg>,
    coordinates: Option<Arg>,
    panel: Option<Arg>,
) -> PyResult<Style> {
    Ok(style(names, coordinates)?.panel(panel.map_or(Ok(true), |flag| read(flag, "panel"))?))
}

pub fn style(names: Option<Arg>, coordinates: Option<Arg>) -> PyResult<Style> {
    let names: Vec<String> = names.map_or(Ok(Vec::new()), |names| read(names, "names"))?;
    let coordinates = coordinates.map_or(Ok(false), |flag| read(flag, "coordinates"))?;
    Ok(Style::new().names(names).coordinates(coordinates))
}
