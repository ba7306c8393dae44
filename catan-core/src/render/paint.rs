//! Colors and emblems. Nothing is told by color alone: each terrain and each seat has a shape too.

use alloc::{format, string::String};

use super::canvas::{Canvas, Pixel};
use crate::{Seat, Terrain};

pub(super) const INK: &str = "#22262e";
pub(super) const PAPER: &str = "#f3eee2";
pub(super) const WATER: &str = "#2f6f9f";
pub(super) const TOKEN: &str = "#fdf6e3";
pub(super) const SAND: &str = "#efe0b4";
pub(super) const RED: &str = "#b81d13";

/// A terrain's color and glyph.
pub(super) fn terrain(terrain: Terrain) -> (&'static str, &'static str) {
    match terrain {
        Terrain::Hills => ("#d27a4c", "brick"),
        Terrain::Forest => ("#2f7445", "lumber"),
        Terrain::Pasture => ("#a5cf6b", "wool"),
        Terrain::Fields => ("#edc24c", "grain"),
        Terrain::Mountains => ("#a3abb8", "ore"),
        Terrain::Desert => ("#e2cd9a", "desert"),
        Terrain::Sea => (WATER, "sea"),
        Terrain::Gold => ("#8d6b2a", "gold"),
        Terrain::Fog => ("#c5ced8", "fog"),
        Terrain::Lake => ("#62aed6", "lake"),
        Terrain::Swamp => ("#88966a", "swamp"),
        Terrain::Oasis => ("#e2cd9a", "oasis"),
        Terrain::Castle | Terrain::TradeCastle => ("#b9a7c4", "castle"),
        Terrain::Quarry => ("#c9b8a6", "quarry"),
        Terrain::Glassworks => ("#8fc4bd", "glassworks"),
        Terrain::Shoal => ("#3f8cb8", "shoal"),
        Terrain::Council => ("#3f8cb8", "council"),
        Terrain::SwiftVoyageFarm => ("#cf9a86", "swift_voyage_farm"),
        Terrain::PirateBonusFarm => ("#cf9a86", "pirate_bonus_farm"),
        Terrain::FastGoldFarm => ("#cf9a86", "fast_gold_farm"),
    }
}

/// How a seat's things look.
#[derive(Clone, Copy)]
pub(super) struct SeatPaint {
    pub(super) color: &'static str,
    /// What can be read on that color.
    pub(super) ink: &'static str,
    emblem: &'static str,
}

impl SeatPaint {
    pub(super) fn of(seat: Seat) -> Self {
        const ALL: [(&str, &str, &str); 6] = [
            ("#d42a20", "#fff", "seat0"),
            ("#1657c9", "#fff", "seat1"),
            ("#ffffff", INK, "seat2"),
            ("#ff9d1c", INK, "seat3"),
            ("#35d0b0", INK, "seat4"),
            ("#5d2a7e", "#fff", "seat5"),
        ];
        let (color, ink, emblem) = ALL[seat.index() % ALL.len()];
        Self { color, ink, emblem }
    }

    /// A glyph in this color, with the emblem on it.
    pub(super) fn piece(self, canvas: &mut Canvas, glyph: &'static str, emblem: Pixel) -> String {
        let body = canvas.glyph(glyph, format_args!(" fill='{}' stroke='{INK}'", self.color));
        body + &self.emblem(canvas, emblem)
    }

    fn emblem(self, canvas: &mut Canvas, Pixel(x, y): Pixel) -> String {
        canvas.glyph(self.emblem, format_args!(" x='{x}' y='{y}' fill='{}'", self.ink))
    }

    /// The disc that stands for the seat beside its name.
    pub(super) fn badge(self, canvas: &mut Canvas, at: Pixel, scale: f64) -> String {
        let disc =
            format!("<circle r='7' fill='{}' stroke='{INK}' stroke-width='.8'/>", self.color);
        at.group(format_args!(" scale({scale})"), disc + &self.emblem(canvas, Pixel(0, 0)))
    }
}
