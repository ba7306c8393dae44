//! The pieces of Explorers & Pirates.

use alloc::{format, string::String};

use super::{
    canvas::{Canvas, Layer, Pixel, text},
    paint::{INK, SeatPaint, TOKEN},
    pieces::slope,
};
use crate::{Freight, Placed, ShipNumber, Table};

/// A ship with its number on the sail, its freight on the deck, and a pip below it for each point
/// that it has left. Two that share a route lie side by side.
pub(super) fn ship(
    canvas: &mut Canvas,
    table: &Table,
    piece: &Placed,
    paint: SeatPaint,
    all: &[Placed],
) -> (Layer, String) {
    let mut sharing =
        all.iter().filter(|it| ShipNumber::PIECES.contains(&it.kind) && it.place == piece.place);
    // Along the edge they would hide the buildings at its ends.
    let (x, y) = match slope(piece.place) {
        90 => (15, 0),
        30 => (-8, 13),
        _ => (8, 13),
    };
    let at = match (sharing.next() == Some(piece), sharing.next()) {
        (_, None) => Pixel(0, 0),
        (true, _) => Pixel(-x, -y),
        (false, _) => Pixel(x, y),
    };
    let number = ShipNumber::PIECES.iter().position(|&kind| kind == piece.kind).unwrap_or(0);
    let mut body =
        paint.piece(canvas, "ship", Pixel(0, 5)) + &text(Pixel(4, -5), 11, "", number + 1);
    let points = table
        .counter(None, ShipNumber::POINT_COUNTERS[number])
        .filter(|_| piece.owner == Some(table.turn()));
    let points = points.unwrap_or(0);
    for x in (0..points).map(|pip| 8 * pip - 4 * (points - 1)) {
        body += &format!("<circle cx='{x}' cy='19' r='3.5' fill='{TOKEN}' stroke='{INK}'/>");
    }
    (Layer::Figures, at.group("", body + &freight(canvas, piece.level, Pixel(-12, -9))))
}

pub(super) fn harbor_settlement(
    canvas: &mut Canvas,
    piece: &Placed,
    paint: SeatPaint,
) -> (Layer, String) {
    let body = paint.piece(canvas, "harbor_settlement", Pixel(-7, 2));
    (Layer::Buildings, body + &freight(canvas, piece.level, Pixel(11, -3)))
}

/// On a disc, or it would pass for one of the shoal's own fish.
pub(super) fn fish_haul(canvas: &mut Canvas) -> (Layer, String) {
    (Layer::Figures, on_disc(canvas, Freight::FishHaul))
}

pub(super) fn die_face(level: u8) -> (Layer, String) {
    let die = format!(
        "<rect x='-10' y='-10' width='20' height='20' rx='4' fill='{TOKEN}' stroke='{INK}'/>"
    );
    (Layer::Tokens, Pixel(0, 32).group("", die + &text(Pixel(0, 5), 14, "", level)))
}

/// The pieces in a hold or a basin, the second above the first.
fn freight(canvas: &mut Canvas, level: u8, at: Pixel) -> String {
    let pieces = Freight::from_number(level).unwrap_or_default().pieces();
    let mut shapes = String::new();
    for (row, &piece) in (0..).zip(pieces) {
        shapes += &at.plus(0, -14 * row).group(" scale(.55)", on_disc(canvas, piece));
    }
    shapes
}

fn on_disc(canvas: &mut Canvas, piece: Freight) -> String {
    let disc = format!("<circle r='14' fill='{TOKEN}' stroke='{INK}'/>");
    disc + &canvas.glyph(piece.name(), format_args!(" fill='#8793a5' stroke='{INK}'"))
}
