//! What a caller chooses about a picture.

use alloc::{format, string::String, vec::Vec};

use crate::{
    Error, Seat,
    wire::{Fields, Json, Object, Wire, text_form},
};

/// How to draw: the players' names, and whether places are labeled.
///
/// ```
/// # use catan_core::render::Style;
/// let read = Style::from_json(r#"{"names": ["Ada", "Bo"], "coordinates": true}"#)?;
/// assert_eq!(read, Style::new().names(["Ada", "Bo"]).coordinates(true));
/// # Ok::<(), catan_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    names: Vec<String>,
    pub(super) coordinates: bool,
}

impl Style {
    /// No names and no labels.
    ///
    /// ```
    /// assert_eq!(catan_core::render::Style::new().to_json(), r#"{"names":[],"coordinates":false}"#);
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the seats, in order. A seat without a name, or with an empty one, goes by its number.
    /// A name is only ever text, and is cut to 24 characters. Names beyond the last seat are not
    /// used.
    ///
    /// ```
    /// let style = catan_core::render::Style::new().names(["Ada", "", "<Cy>"]);
    /// ```
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Labels each hex with its `q,r`, and the corners and edges that are named after it.
    ///
    /// ```
    /// let style = catan_core::render::Style::new().coordinates(true);
    /// ```
    #[must_use]
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self { coordinates, ..self }
    }

    /// A seat's name, not yet escaped.
    pub(super) fn name(&self, seat: Seat) -> String {
        const LONGEST: usize = 24;
        let given = self.names.get(seat.index()).map_or("", String::as_str);
        let mut letters = given.chars().filter(|&letter| !sets_direction(letter));
        let mut name: String = letters.by_ref().take(LONGEST).collect();
        if letters.next().is_some() {
            name.pop();
            name.push('…');
        }
        if name.is_empty() {
            format!("{seat}")
        } else if name.chars().any(runs_right_to_left) {
            // Isolated, it cannot carry off the number or the name that follows it.
            format!("\u{2068}{name}\u{2069}")
        } else {
            name
        }
    }

    /// One of the engine's sentences, with names for its "seat 1" and "seats 1, 2".
    pub(super) fn with_names(&self, sentence: &str) -> String {
        let (mut told, mut rest) = (String::new(), sentence);
        while let Some((before, after)) = rest.split_once("seat") {
            told += before;
            rest = after;
            let (is_list, start) = (rest.starts_with('s'), told.len());
            let mut gap = if is_list { "s " } else { " " };
            while let Some(tail) = rest.strip_prefix(gap)
                && let Some(digit @ b'0'..=b'9') = tail.bytes().next()
            {
                told += if told.len() > start { ", " } else { "" };
                told += &self.name(Seat::new(digit - b'0'));
                (rest, gap) = (&tail[1..], ", ");
                if !is_list {
                    break;
                }
            }
            told += if told.len() == start { "seat" } else { "" };
        }
        told + rest
    }
}

/// Unicode's marks, embeddings, overrides and isolates, and the older controls of shaping. They
/// would reach beyond a name.
fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// The blocks that Unicode keeps for such scripts.
fn runs_right_to_left(letter: char) -> bool {
    matches!(letter as u32, 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

impl Wire for Style {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let name = |json: &Json| json.text().map(String::from);
            let names = fields.optional_with("names", |json| json.items(name))?;
            let coordinates = fields.or_default("coordinates")?;
            Ok(Self { names: names.unwrap_or_default(), coordinates })
        })
    }

    fn write(&self) -> Json {
        let names = self.names.iter().map(|name| Json::Text(name.clone().into())).collect();
        Object::default()
            .set("names", Json::List(names))
            .put("coordinates", self.coordinates)
            .finish()
    }
}

text_form!(Style, "invalid_style");
