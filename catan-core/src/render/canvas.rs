//! A picture as a list of parts, so that a page can keep each part once for all its steps.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use core::fmt::{self, Display, Write};

use crate::Place;

const GLYPHS: &str = include_str!("glyphs.svg");

/// A point of the picture. An edge is 60 long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pixel(pub(super) i32, pub(super) i32);

impl Pixel {
    /// Half a hex is 52 wide, so that every place falls on whole numbers.
    pub(super) fn of(place: impl Into<Place>) -> Self {
        let (x, y) = place.into().pixel();
        let round = |value: f64| (value + 0.5_f64.copysign(value)) as i32;
        Self(round(x * 60.044_428), round(y * 60.0))
    }

    pub(super) fn plus(self, x: i32, y: i32) -> Self {
        Self(self.0 + x, self.1 + y)
    }

    pub(super) fn toward(self, other: Self, percent: i32) -> Self {
        self.plus((other.0 - self.0) * percent / 100, (other.1 - self.1) * percent / 100)
    }

    pub(super) fn mean(points: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = points.len().max(1) as i32;
        let sum = points.fold(Self(0, 0), |sum, point| sum.plus(point.0, point.1));
        Self(sum.0 / count, sum.1 / count)
    }

    /// A group with its origin here. `transform` is what more is done to it.
    pub(super) fn group(self, transform: impl Display, inside: impl Display) -> String {
        format!("<g transform='translate({self}){transform}'>{inside}</g>")
    }
}

impl Display for Pixel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

/// The order of painting. Within a layer it does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Head,
    Glyphs,
    BoardStart,
    Water,
    Beach,
    Land,
    Paths,
    Tokens,
    Sites,
    Roads,
    Walls,
    Buildings,
    Figures,
    Labels,
    PanelStart,
    Sheets,
    Panel,
    Tail,
}

#[derive(Default)]
pub(super) struct Canvas {
    parts: Vec<(Layer, String)>,
    glyphs: BTreeSet<&'static str>,
}

impl Canvas {
    pub(super) fn add(&mut self, layer: Layer, part: String) {
        self.parts.push((layer, part));
    }

    /// The markup that shows a glyph of `glyphs.svg`, which this picture then includes.
    pub(super) fn glyph(&mut self, name: &'static str, attributes: impl Display) -> String {
        self.glyphs.insert(name);
        format!("<use href='#c-{name}'{attributes}/>")
    }

    /// A glyph at a point, at so many percent of its size.
    pub(super) fn icon(&mut self, name: &'static str, at: Pixel, percent: i32) -> String {
        let scale = f64::from(percent) / 100.0;
        self.glyph(name, format_args!(" transform='translate({at}) scale({scale})'"))
    }

    /// The parts in order. Joined, they are the SVG.
    pub(super) fn into_parts(mut self) -> impl Iterator<Item = (Layer, String)> {
        let name = |line: &'static str| line.strip_prefix("<g id='c-")?.split('\'').next();
        let used =
            GLYPHS.lines().filter(|line| name(line).is_some_and(|it| self.glyphs.contains(it)));
        self.parts.extend(used.map(|line| (Layer::Glyphs, line.into())));
        self.parts.sort_by_key(|&(layer, _)| layer);
        self.parts.into_iter()
    }
}

/// A line of text, which is escaped.
pub(super) fn text(at: Pixel, size: i32, attributes: impl Display, words: impl Display) -> String {
    let (Pixel(x, y), words) = (at, format!("{words}"));
    format!("<text x='{x}' y='{y}' font-size='{size}'{attributes}>{}</text>", Escaped(&words))
}

/// Text that stays text in XML and in HTML.
pub(super) struct Escaped<'a>(pub(super) &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            // XML has no way to write some of these, and the others steer a terminal or end a line.
            '\0'..='\x1f'
            | '\x7f'..='\u{9f}'
            | '\u{2028}'
            | '\u{2029}'
            | '\u{fffe}'
            | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(letter),
        })
    }
}
