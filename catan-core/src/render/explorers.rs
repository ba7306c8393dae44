//! The pieces of Explorers & Pirates.

use alloc::{format, string::String};

use super::{
    canvas::{Canvas, Layer, Pixel, text},
    paint::{INK, SeatPaint, TOKEN},
};
use crate::{Freight, Piece, Placed};

const SHIPS: [Piece; 3] = [Piece::FirstShip, Piece::SecondShip, Piece::ThirdShip];

/// A ship with its number on the sail, and its freight on the deck. Two that share a route lie
/// side by side.
pub(super) fn ship(
    canvas: &mut Canvas,
    piece: &Placed,
    paint: SeatPaint,
    all: &[Placed],
) -> (Layer, String) {
    let mut sharing = all.iter().filter(|it| SHIPS.contains(&it.kind) && it.place == piece.place);
    let at = match (sharing.next() == Some(piece), sharing.next()) {
        (_, None) => Pixel(0, 0),
        (true, _) => Pixel(-13, -9),
        (false, _) => Pixel(13, 11),
    };
    let number = SHIPS.iter().position(|&kind| kind == piece.kind).unwrap_or(0) + 1;
    let body = paint.piece(canvas, "ship", Pixel(0, 5)) + &text(Pixel(4, -5), 11, "", number);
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
    for (row, piece) in (0..).zip(pieces) {
        let disc = format!("<circle r='14' fill='{TOKEN}' stroke='{INK}'/>");
        let glyph = canvas.glyph(piece.name(), format_args!(" fill='#8793a5' stroke='{INK}'"));
        shapes += &at.plus(0, -14 * row).group(" scale(.55)", disc + &glyph);
    }
    shapes
}
