//! The keywords of `to_svg` and `to_html`.

use catan_core::render::Style;
use pyo3::prelude::*;

use crate::input::{Arg, read};

pub fn style(names: Option<Arg>, coordinates: Option<Arg>) -> PyResult<Style> {
    let names: Vec<String> = names.map_or(Ok(Vec::new()), |names| read(names, "names"))?;
    let coordinates = coordinates.map_or(Ok(false), |flag| read(flag, "coordinates"))?;
    Ok(Style::new().names(names).coordinates(coordinates))
}
