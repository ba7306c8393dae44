//! The engine's sentences: their templates, and filling those in any language.

pub(crate) mod english;
mod fill;
pub(crate) mod names;
mod phrase;
mod reasons;
pub(crate) mod slots;
mod template;
mod translation;

use alloc::{string::String, vec::Vec};

pub(crate) use fill::{Filler, Scene};
pub use phrase::Phrase;
pub(crate) use phrase::{Slot, SlotValue};
pub(crate) use reasons::reasons;
use translation::Translation;

use crate::{Error, error::invalid, wire};

/// How to put events, questions, refusals and moves into words: the players' names, and templates
/// in another language. What a translation lacks is said in English.
///
/// ```
/// # use catan_core::*;
/// let mut game = Game::new(Config::new(3).board(Board::Beginner))?;
/// let refusal = game.apply(Action::EndTurn).unwrap_err();
///
/// let english = Wording::new().names(["Ada", "Bo", "Cy"]);
/// assert_eq!(english.tell(refusal, None), "Ada must roll the dice first");
///
/// let german = english.translate(r#"{
///     "refusal": {"decision_pending": "{seat} muss erst {question}"},
///     "question": {"roll": "würfeln"}
/// }"#)?;
/// assert_eq!(german.tell(refusal, None), "Ada muss erst würfeln");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    names: Vec<String>,
    pub(crate) translation: Translation,
    pub(crate) is_sixth_edition: bool,
}

/// The type's example shows each of these.
impl Wording {
    /// English, in which a seat goes by its number.
    pub const fn new() -> Self {
        Self { names: Vec::new(), translation: Translation::NONE, is_sixth_edition: false }
    }

    /// Names the seats, in order. A seat without a name, or with an empty one, goes by its number.
    /// A name is only ever text: it is cut to 64 characters, and keeps no control character.
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let names = names.into_iter().map(|name| names::shown(name.as_ref(), 64));
        Self { names: names.collect(), ..self }
    }

    /// Takes templates in the JSON form of the [`catalog`](crate::catalog)'s `templates`, in place
    /// of any earlier translation.
    ///
    /// # Errors
    /// `invalid_wording`, with the template and the cause.
    pub fn translate(self, templates: &str) -> Result<Self, Error> {
        Ok(Self { translation: wire::from_text(templates, "invalid_wording")?, ..self })
    }

    /// Says whose words it uses where it is given no table: those of edition 5, which is the
    /// default, or of edition 6. A table brings its own edition.
    ///
    /// # Errors
    /// `invalid_wording` for any other edition.
    ///
    /// ```
    /// let wording = catan_core::Wording::new().edition(6)?;
    /// assert_eq!(wording.word("card", "year_of_plenty").unwrap(), "Invention");
    /// # Ok::<(), catan_core::Error>(())
    /// ```
    pub fn edition(self, edition: u32) -> Result<Self, Error> {
        if !matches!(edition, 5 | 6) {
            return Err(invalid!("expected 5 or 6, found {edition}")
                .at("edition")
                .coded("invalid_wording"));
        }
        Ok(Self { is_sixth_edition: edition == 6, ..self })
    }

    /// A template that has no slots, by its family and key: the name of a resource or a card, say,
    /// or what a card does.
    ///
    /// ```
    /// let wording = catan_core::Wording::new();
    /// assert_eq!(wording.word("card", "year_of_plenty").unwrap(), "Year of Plenty");
    /// assert_eq!(wording.word("card", "monopoly.description").is_some(), true);
    /// assert_eq!(wording.word("card", "joker"), None);
    /// ```
    pub fn word(&self, family: &str, key: &str) -> Option<String> {
        let mut word = String::new();
        Filler::new(self).fill(family, key, &[], &mut word).then_some(word)
    }
}
