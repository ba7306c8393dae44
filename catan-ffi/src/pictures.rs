//! Pictures, and the page of a record.

use catan_core::{Seat, render::Style};

use crate::{
    analysis::catan_analysis, game::catan_game, history::catan_record, prelude::*, view::catan_view,
};

unsafe fn read_style(style: *const c_char) -> Result<Style> {
    Ok(Style::from_json(unsafe { read_text(style, "style") }?)?)
}

/// Writes an SVG picture of a game as a seat may know it, or with CATAN_NONE as a spectator may.
/// A seat that is not playing is a spectator.
/// `style` is JSON: `{}`, or for example `{"names": ["Ada", "Bo"], "coordinates": true}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_game_to_svg(
    game: *const catan_game,
    seat: u32,
    style: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(game, error, |game| {
            let svg = game.game().to_svg(read_seat::<Option<Seat>>(seat)?, &read_style(style)?);
            put_text(buffer, capacity, length, svg)
        })
    }
}

/// Writes an SVG picture of a view. `style` is as for `catan_game_to_svg`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_view_to_svg(
    view: *const catan_view,
    style: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(view, error, |view| {
            put_text(buffer, capacity, length, view.view().to_svg(&read_style(style)?))
        })
    }
}

/// Writes one HTML page that steps through a record, with every hand open. It fails if the record
/// does not replay. `style` is as for `catan_game_to_svg`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_record_to_html(
    record: *const catan_record,
    style: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(record, error, |record| {
            put_text(buffer, capacity, length, record.record.to_html(&read_style(style)?)?)
        })
    }
}

/// Writes the page of `catan_record_to_html`, with the costliest moves too. If the analysis is for
/// one seat, the page shows only what that seat knew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_analysis_to_html(
    analysis: *const catan_analysis,
    style: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(analysis, error, |it| {
            put_text(buffer, capacity, length, it.analysis.to_html(&read_style(style)?))
        })
    }
}
