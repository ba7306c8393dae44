//! The values that fields hold.

use core::{fmt, ops::Deref};

use tinyvec::ArrayVec;

use super::Vocabulary;
use crate::{
    Cards, Corner, Edge, Error, Hex, Place, Seat, Seats,
    wire::{Json, Wire},
};

/// The Rust type of a field.
pub(crate) trait FieldValue: Sized {
    const TYPE: FieldType;
    const OPTIONAL: bool = false;

    fn into_value(self) -> Value;
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! values {
    ($(#[doc = $doc:literal] $variant:ident($type:ty) $format:literal,)*) => {
        /// The type of a [`Field`](super::Field). Each has the [`Value`] of the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum FieldType {
            $(#[doc = $doc] $variant,)*
            /// A word of this vocabulary.
            Name(&'static Vocabulary),
        }

        /// The value of a [`Field`](super::Field).
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Value {
            /// What an optional field holds when it is left out.
            #[default]
            None,
            $(#[doc = $doc] $variant($type),)*
            /// The number of a word.
            Name(u16),
        }

        impl FieldType {
            pub(crate) fn read(self, json: &Json) -> Result<Value, Error> {
                match self {
                    $(Self::$variant => Wire::read(json).map(Value::$variant),)*
                    Self::Name(words) => Ok(Value::Name(words.find(json.text()?)?.number)),
                }
            }

            pub(crate) fn write(self, value: Value) -> Json {
                match value {
                    $(Value::$variant(value) => value.write(),)*
                    Value::Name(number) => Json::Text(self.name_of(number).into()),
                    Value::None => Json::Null,
                }
            }

            pub(crate) fn show(self, value: Value, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match value {
                    $(Value::$variant(value) => write!(f, $format, value),)*
                    Value::Name(number) => f.write_str(self.name_of(number)),
                    Value::None => f.write_str("none"),
                }
            }
        }

        $(impl FieldValue for $type {
            const TYPE: FieldType = FieldType::$variant;

            fn into_value(self) -> Value {
                Value::$variant(self)
            }

            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(value) = value { Some(value) } else { None }
            }
        })*
    };
}

values! {
    /// True or false.
    Bool(bool) "{}",
    /// A whole number. Most fields take only 0 to 255.
    Int(i32) "{}",
    /// Two dice, the red one first.
    Dice([u8; 2]) "{:?}",
    /// A seat.
    Seat(Seat) "{}",
    /// A set of seats.
    Seats(Seats) "{}",
    /// A hex.
    Hex(Hex) "{}",
    /// A corner.
    Corner(Corner) "{}",
    /// An edge.
    Edge(Edge) "{}",
    /// A hex, a corner or an edge.
    Place(Place) "{}",
    /// A count of each resource.
    Cards(Cards) "{}",
}

impl FieldType {
    fn name_of(self, number: u16) -> &'static str {
        let word = if let Self::Name(words) = self { words.get(number) } else { None };
        word.map_or("", |word| word.name)
    }
}

macro_rules! small_numbers {
    ($($type:ty),*) => {$(
        impl FieldValue for $type {
            const TYPE: FieldType = FieldType::Int;

            fn into_value(self) -> Value {
                Value::Int(self.into())
            }

            fn from_value(value: Value) -> Option<Self> {
                i32::from_value(value)?.try_into().ok()
            }
        }
    )*};
}
small_numbers!(u8, u16);

impl<T: FieldValue> FieldValue for Option<T> {
    const TYPE: FieldType = T::TYPE;
    const OPTIONAL: bool = true;

    fn into_value(self) -> Value {
        self.map_or(Value::None, T::into_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::None { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// The values of one message's fields. It derefs to a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values(ArrayVec<[Value; 6]>);

impl Values {
    pub(crate) fn of(values: &[Value]) -> Self {
        Self(values.iter().copied().collect())
    }
}

impl Deref for Values {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.0
    }
}
