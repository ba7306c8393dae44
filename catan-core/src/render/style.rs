//! What a caller chooses about a picture.

use alloc::{format, string::String, vec::Vec};

use crate::{
    Error, Seat, Wording,
    wire::{Fields, Json, Object, Wire, text_form},
    wording::names,
};

/// How to draw: the players' names, whether places are labeled, and whether there is a panel.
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
    pub(super) hides_panel: bool,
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

    /// Without the panel, the picture is the board alone, for a client to draw around and upon. A
    /// place is at 60 times its [`pixel`](crate::Place::pixel), and the picture defines the symbols
    /// `icon-card`, `icon-gold`, `icon-seat-0` and so on, and one for each of the game's resources, such as
    /// `icon-ore`.
    ///
    /// ```
    /// # use catan_core::{*, render::Style};
    /// let board = Game::new(Config::new(4))?.to_svg(None, &Style::new().panel(false));
    /// assert!(board.contains("<symbol id='icon-ore'") && !board.contains("bank"));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn panel(self, panel: bool) -> Self {
        Self { hides_panel: !panel, ..self }
    }

    /// A seat's name, not yet escaped.
    pub(super) fn name(&self, seat: Seat) -> String {
        let name = names::shown(self.names.get(seat.index()).map_or("", String::as_str), 24);
        if name.is_empty() { format!("{seat}") } else { name }
    }

    /// Sentences with these names.
    pub(super) fn wording(&self) -> Wording {
        Wording::new().names(self.names.iter().map(|name| names::shown(name, 24)))
    }

    /// A line of a log or an analysis, with a name for each "seat 1".
    pub(super) fn with_names(&self, sentence: &str) -> String {
        let mut parts = sentence.split("seat ");
        let mut told = String::from(parts.next().unwrap_or_default());
        for part in parts {
            told += &match part.bytes().next() {
                Some(digit @ b'0'..=b'9') => self.name(Seat::new(digit - b'0')) + &part[1..],
                _ => format!("seat {part}"),
            };
        }
        told
    }
}

impl Wire for Style {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let name = |json: &Json| json.text().map(String::from);
            let names = fields.optional_with("names", |json| json.items(name))?;
            let coordinates = fields.or_default("coordinates")?;
            let hides_panel = fields.optional("panel")? == Some(false);
            Ok(Self { names: names.unwrap_or_default(), coordinates, hides_panel })
        })
    }

    fn write(&self) -> Json {
        let names = self.names.iter().map(|name| Json::Text(name.clone().into())).collect();
        Object::default()
            .set("names", Json::List(names))
            .put("coordinates", self.coordinates)
            .put_if_any("panel", self.hides_panel.then_some(false))
            .finish()
    }
}

text_form!(Style, "invalid_style");
