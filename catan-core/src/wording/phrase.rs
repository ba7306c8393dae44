//! What there is to say, as the key of a template and the values of its slots.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{Filler, Wording};
use crate::{
    Action, ActionKind, Cards, Decision, Error, Event, MoveOption, Place, Question, Seat, Seats,
    schema::{FieldType, FieldValue, Message, Value},
};

/// Anything that a [`Wording`] can [tell](Wording::tell). Its `Display` form is the English.
///
/// ```
/// # use catan_core::{*, Resource::*};
/// assert_eq!(Phrase::from(Cards::from([Wool, Ore, Ore])).to_string(), "1 wool and 2 ore");
/// assert_eq!(Phrase::from(ActionKind::BuildCity).to_string(), "build a city");
/// ```
#[derive(Clone, Debug)]
pub struct Phrase(pub(super) Content);

#[derive(Clone, Debug)]
pub(super) enum Content {
    Template {
        family: &'static str,
        key: &'static str,
        slots: Vec<(&'static str, Slot)>,
    },
    Value(Slot),
    /// What has no template.
    Text(String),
}

/// What fills a slot.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Slot {
    Value(FieldType, Value),
    Question(Question),
    Decision(Decision),
}

/// A type whose values can fill a slot.
pub(crate) trait SlotValue {
    /// The type of the values that a condition may name.
    const HOLDS: FieldType;

    fn into_slot(self) -> Slot;
}

impl<T: FieldValue> SlotValue for T {
    const HOLDS: FieldType = T::TYPE;

    fn into_slot(self) -> Slot {
        Slot::Value(T::TYPE, self.into_value())
    }
}

impl SlotValue for Question {
    const HOLDS: FieldType = crate::QuestionKind::TYPE;

    fn into_slot(self) -> Slot {
        Slot::Question(self)
    }
}

pub(super) fn slots_of(message: &impl Message) -> Vec<(&'static str, Slot)> {
    let (fields, values) = (message.word().fields, message.values());
    fields
        .iter()
        .zip(values.iter())
        .map(|(it, &value)| (it.name, Slot::Value(it.holds, value)))
        .collect()
}

impl Phrase {
    pub(crate) fn new(
        family: &'static str,
        key: &'static str,
        slots: impl Into<Vec<(&'static str, Slot)>>,
    ) -> Self {
        Self(Content::Template { family, key, slots: slots.into() })
    }
}

impl From<Event> for Phrase {
    fn from(event: Event) -> Self {
        Self::new("event", event.word().name, slots_of(&event))
    }
}

impl From<Action> for Phrase {
    fn from(action: Action) -> Self {
        Self::new("action", action.word().name, slots_of(&action))
    }
}

/// The words on its button. They leave out the price in cards.
impl From<&MoveOption> for Phrase {
    fn from(option: &MoveOption) -> Self {
        let slots = [
            ("track", option.track.into_slot()),
            ("card", option.card.into_slot()),
            ("boon", option.boon.into_slot()),
            ("wonder", option.wonder.into_slot()),
            ("tokens", Some(option.tokens).filter(|&count| count > 0).into_slot()),
        ];
        Self::new("action", option.kind.name(), slots)
    }
}

/// Only an error with a [`conflict`](Error::conflict) has a template.
impl From<&Error> for Phrase {
    fn from(error: &Error) -> Self {
        error.conflict().map_or_else(|| Self(Content::Text(error.to_string())), Self::from)
    }
}

impl From<Decision> for Phrase {
    fn from(decision: Decision) -> Self {
        Self(Content::Value(Slot::Decision(decision)))
    }
}

macro_rules! from_values {
    ($($type:ty),*) => {$(
        impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                Self(Content::Value(value.into_slot()))
            }
        }
    )*};
}
from_values!(Question, ActionKind, Cards, Seat, Seats, Place);

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Filler::new(&Wording::new()).tell(self))
    }
}

macro_rules! display_as_phrase {
    ($($(#[doc = $doc:literal])* $type:ty,)*) => {$(
        $(#[doc = $doc])*
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Phrase::from(*self).fmt(f)
            }
        }
    )*};
}

display_as_phrase! {
    /// A line of the game's log.
    Event,
    /// A prompt, which can follow "seat 0 must".
    Question,
    /// The prompt, with the count.
    Decision,
}
