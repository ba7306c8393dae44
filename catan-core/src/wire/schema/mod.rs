//! The name, number and fields of every action, event and word, as data.
//!
//! The JSON forms, the C constants and the Python classes are all made from this. A Rust program
//! needs it only to build a binding or a generic client.
//!
//! ```
//! use catan_core::{Action, Hex};
//! use catan_core::schema::{Message, Named, Value};
//!
//! let word = Action::VOCABULARY.find("move_robber")?;
//! assert_eq!(word.fields[0].name, "hex");
//!
//! let hex = Hex::new(1, 0);
//! let action = Action::from_values(word.number, &[Value::Hex(hex)]);
//! assert_eq!(action, Some(Action::MoveRobber { hex }));
//! # Ok::<(), catan_core::Error>(())
//! ```

mod value;

use alloc::vec::Vec;
use core::fmt;

pub(crate) use value::FieldValue;
pub use value::{FieldType, Value, Values};

use super::{Fields, Json, Object, json::quote};
use crate::error::{Error, invalid};

/// A closed list of words: the terrains, say, or the kinds of action.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vocabulary {
    /// What one of its words is, in snake case: `"terrain"`.
    pub name: &'static str,
    /// The words, by ascending number.
    pub words: &'static [Word],
}

/// One name of a [`Vocabulary`].
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// The name in JSON.
    pub name: &'static str,
    /// The number in C. It never changes.
    pub number: u16,
    /// What it means, as the lines of its doc comment.
    pub doc: &'static str,
    /// The fields that a [`Message`] of this kind has.
    pub fields: &'static [Field],
    pub(crate) aliases: &'static [&'static str],
}

/// One field of a [`Message`].
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// The name in Rust, JSON and Python.
    pub name: &'static str,
    /// What it means, as the lines of its doc comment.
    pub doc: &'static str,
    /// The type of its value.
    pub holds: FieldType,
    /// Whether it may be [`Value::None`], which JSON writes by leaving the key out.
    pub optional: bool,
}

pub(crate) mod sealed {
    /// Keeps other crates from implementing [`Named`](super::Named), so that it can grow.
    pub trait Sealed {}
}

/// An enum whose variants are the words of a vocabulary. Only this crate can implement it.
pub trait Named: sealed::Sealed {
    /// The variants.
    const VOCABULARY: &'static Vocabulary;
}

/// An enum whose variants have fields: an action, an event, a question or an outcome.
pub trait Message: Named + Copy {
    /// This variant's entry in the vocabulary.
    fn word(&self) -> &'static Word;

    /// The values of its fields, in the order of [`Word::fields`].
    fn values(&self) -> Values;

    /// The variant with this [`Word::number`], if the values fit its fields.
    fn from_values(number: u16, values: &[Value]) -> Option<Self>;
}

/// Every vocabulary of the public API.
///
/// ```
/// assert!(catan_core::schema::VOCABULARIES.iter().any(|words| words.name == "terrain"));
/// ```
pub const VOCABULARIES: &[&Vocabulary] = &[
    crate::Action::VOCABULARY,
    crate::Event::VOCABULARY,
    crate::Question::VOCABULARY,
    crate::Outcome::VOCABULARY,
    crate::Resource::VOCABULARY,
    crate::Card::VOCABULARY,
    crate::Piece::VOCABULARY,
    crate::Purchase::VOCABULARY,
    crate::Award::VOCABULARY,
    crate::Counter::VOCABULARY,
    crate::Terrain::VOCABULARY,
    crate::Point::VOCABULARY,
    crate::Side::VOCABULARY,
    crate::Module::VOCABULARY,
    crate::Board::VOCABULARY,
    crate::Color::VOCABULARY,
    crate::Chance::VOCABULARY,
    crate::HarborLayout::VOCABULARY,
    crate::FiveSixTurn::VOCABULARY,
    crate::Part::VOCABULARY,
    crate::Incident::VOCABULARY,
    crate::Track::VOCABULARY,
    crate::EventFace::VOCABULARY,
    crate::HarborKind::VOCABULARY,
    crate::Wonder::VOCABULARY,
    crate::Boon::VOCABULARY,
    crate::PointSource::VOCABULARY,
    crate::Obstacle::VOCABULARY,
    crate::ShipNumber::VOCABULARY,
    crate::Freight::VOCABULARY,
];

impl Vocabulary {
    /// The word with this name, in any letter case, or with this other spelling.
    ///
    /// # Errors
    /// An unknown name gets the list of the right ones.
    pub fn find(&self, name: &str) -> Result<&'static Word, Error> {
        Ok(&self.words[self.position(name)?])
    }

    /// The word with this number.
    pub fn get(&self, number: u16) -> Option<&'static Word> {
        self.words.iter().find(|word| word.number == number)
    }

    pub(crate) fn position(&self, name: &str) -> Result<usize, Error> {
        let is_it = |word: &&str| word.eq_ignore_ascii_case(name);
        let found =
            self.words.iter().position(|word| is_it(&word.name) || word.aliases.iter().any(is_it));
        found.ok_or_else(|| {
            let names: Vec<&str> = self.words.iter().map(|word| word.name).collect();
            let what = self.name.replace('_', " ");
            invalid!("unknown {what} {}; expected one of: {}", quote(name), names.join(", "))
        })
    }
}

pub(crate) fn read_message<M: Message>(json: &Json) -> Result<M, Error> {
    let (word, values) = read_values(M::VOCABULARY, json)?;
    M::from_values(word.number, &values)
        .ok_or_else(|| invalid!("a number in this {} is out of range", word.name))
}

fn read_values(kinds: &Vocabulary, json: &Json) -> Result<(&'static Word, Vec<Value>), Error> {
    Fields::read_all(json, |fields| {
        let word = fields.required_with("type", |json| kinds.find(json.text()?))?;
        let values = word.fields.iter().map(|field| {
            let read = |json| field.holds.read(json);
            if field.optional {
                Ok(fields.optional_with(field.name, read)?.unwrap_or_default())
            } else {
                fields.required_with(field.name, read)
            }
        });
        Ok((word, values.collect::<Result<_, Error>>()?))
    })
}

/// The fields of a message that have a value.
fn filled<M: Message>(message: &M) -> impl Iterator<Item = (&'static Field, Value)> + use<M> {
    let values = message.values();
    let fields = message.word().fields.iter().enumerate();
    fields.map(move |(at, field)| (field, values[at])).filter(|(_, value)| *value != Value::None)
}

pub(crate) fn write_message(message: &impl Message) -> Json {
    let mut object = Object::default();
    object.set("type", Json::Text(message.word().name.into()));
    for (field, value) in filled(message) {
        object.set(field.name, field.holds.write(value));
    }
    object.finish()
}

/// Shows a message as its name and fields: `steal (victim: seat 2)`.
pub(crate) fn show_message(message: &impl Message, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(message.word().name)?;
    let mut any = false;
    for (field, value) in filled(message) {
        write!(f, "{}{}: ", if any { "; " } else { " (" }, field.name)?;
        field.holds.show(value, f)?;
        any = true;
    }
    f.write_str(if any { ")" } else { "" })
}
