//! The macros that declare a word or a kind once, for Rust, JSON and the bindings alike.

/// Gives a [`Wire`](super::Wire) type its serde traits, in the same form.
macro_rules! serde_via_wire {
    ($($type:ty),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&$crate::wire::Wire::write(self), to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let json: $crate::wire::Json = serde::Deserialize::deserialize(from)?;
                $crate::wire::Wire::read(&json).map_err(serde::de::Error::custom)
            }
        }
    )*};
}

/// Gives a [`Wire`](super::Wire) type `from_json`, `to_json` and the serde traits.
macro_rules! text_form {
    ($type:ty, $code:literal) => {
        impl $type {
            /// Reads the JSON form. Names and keys may be in any letter case, and the text may
            /// begin with a byte-order mark. The type's own example shows the form.
            ///
            /// # Errors
            #[doc = concat!("`", $code, "` (see [`Error::code`](crate::Error::code)), with the place and the cause.")]
            pub fn from_json(text: &str) -> Result<Self, $crate::Error> {
                $crate::wire::from_text(text, $code)
            }

            /// Writes the JSON form, on one line.
            pub fn to_json(&self) -> alloc::string::String {
                $crate::wire::to_text(self)
            }
        }

        $crate::wire::serde_via_wire!($type);
    };
}

/// Declares an enum of plain names. Each has a number that never changes, a name, and perhaps
/// other spellings that are accepted on input.
macro_rules! names {
    (
        $(#[doc = $doc:literal])*
        $vis:vis enum $name:ident: $repr:ident as $what:literal {$(
            $(#[doc = $word_doc:literal])*
            $variant:ident = $number:literal $word:literal $(| $alias:literal)* $([$($field:expr),*])?,
        )*}
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[repr($repr)]
        $vis enum $name {
            $($(#[doc = $word_doc])* $variant = $number,)*
        }

        #[allow(dead_code)]
        impl $name {
            /// Every one, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that JSON, C and Python use. [`str::parse`] reads it back.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }

            /// The one that casts to `number`.
            #[inline]
            pub const fn from_number(number: $repr) -> Option<Self> {
                match number {
                    $($number => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        impl $crate::schema::sealed::Sealed for $name {}

        impl $crate::schema::Named for $name {
            const VOCABULARY: &'static $crate::schema::Vocabulary = &$crate::schema::Vocabulary {
                name: $what,
                words: &[$($crate::schema::Word {
                    name: $word,
                    number: $number,
                    doc: concat!($($word_doc, "\n"),*),
                    fields: &[$($($field),*)?],
                    aliases: &[$($alias),*],
                }),*],
            };
        }

        impl $crate::schema::FieldValue for $name {
            const TYPE: $crate::schema::FieldType =
                $crate::schema::FieldType::Name(<Self as $crate::schema::Named>::VOCABULARY);

            fn into_value(self) -> $crate::schema::Value {
                $crate::schema::Value::Name(self as u16)
            }

            fn from_value(value: $crate::schema::Value) -> Option<Self> {
                let $crate::schema::Value::Name(number) = value else { return None };
                Self::ALL.iter().copied().find(|&word| word as u16 == number)
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, $crate::Error> {
                Ok(Self::ALL[<Self as $crate::schema::Named>::VOCABULARY.position(text)?])
            }
        }

        impl $crate::wire::Wire for $name {
            fn read(json: &$crate::wire::Json) -> Result<Self, $crate::Error> {
                json.text()?.parse()
            }

            fn write(&self) -> $crate::wire::Json {
                $crate::wire::Json::Text(self.name().into())
            }
        }

        $crate::wire::serde_via_wire!($name);
    };
}

/// Declares an enum whose variants have fields, with a second enum that names the variants.
/// The JSON form is an object with a `type`. `growing = all()` lets the variants gain fields
/// later; `growing = any()` lets users construct them.
macro_rules! kinds {
    (
        $(#[doc = $kind_doc:literal])*
        $kind_vis:vis enum $kind:ident;

        $(#[doc = $doc:literal])*
        $vis:vis enum $name:ident as $what:literal, growing = $growing:meta, {$(
            $(#[doc = $word_doc:literal])*
            $variant:ident = $number:literal $word:literal $(| $alias:literal)* $({$(
                $(#[doc = $field_doc:literal])*
                $field:ident: $type:ty,
            )*})?,
        )*}
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(u8)] // A plain tag is quicker to match on than one tucked into a field.
        $vis enum $name {$(
            $(#[doc = $word_doc])*
            #[cfg_attr($growing, non_exhaustive)]
            $variant $({$($(#[doc = $field_doc])* $field: $type,)*})?,
        )*}

        $crate::wire::names! {
            $(#[doc = $kind_doc])*
            $kind_vis enum $kind: u16 as $what {$(
                $(#[doc = $word_doc])*
                $variant = $number $word $(| $alias)* [$($($crate::schema::Field {
                    name: stringify!($field),
                    doc: concat!($($field_doc, "\n"),*),
                    holds: <$type as $crate::schema::FieldValue>::TYPE,
                    optional: <$type as $crate::schema::FieldValue>::OPTIONAL,
                }),*)?],
            )*}
        }

        #[allow(dead_code)]
        impl $name {
            /// Which variant this is, without its fields.
            #[inline]
            pub const fn kind(&self) -> $kind {
                match self {
                    $(Self::$variant { .. } => $kind::$variant,)*
                }
            }

            /// Where its kind comes in the list of all kinds.
            #[inline]
            pub(crate) const fn position(&self) -> usize {
                enum Position { $($variant),* }
                match self {
                    $(Self::$variant { .. } => Position::$variant as usize,)*
                }
            }
        }

        impl $crate::schema::sealed::Sealed for $name {}

        impl $crate::schema::Named for $name {
            const VOCABULARY: &'static $crate::schema::Vocabulary = <$kind as $crate::schema::Named>::VOCABULARY;
        }

        impl $crate::schema::Message for $name {
            fn word(&self) -> &'static $crate::schema::Word {
                &<Self as $crate::schema::Named>::VOCABULARY.words[self.position()]
            }

            fn values(&self) -> $crate::schema::Values {
                match *self {$(
                    Self::$variant { $($($field),*)? } => $crate::schema::Values::of(&[
                        $($($crate::schema::FieldValue::into_value($field)),*)?
                    ]),
                )*}
            }

            fn from_values(number: u16, values: &[$crate::schema::Value]) -> Option<Self> {
                let mut values = values.iter().copied();
                let message = match number {
                    $($number => Self::$variant {
                        $($($field: $crate::schema::FieldValue::from_value(values.next()?)?),*)?
                    },)*
                    _ => return None,
                };
                values.next().is_none().then_some(message)
            }
        }

        impl $crate::wire::Wire for $name {
            fn read(json: &$crate::wire::Json) -> Result<Self, $crate::Error> {
                $crate::schema::read_message(json)
            }

            fn write(&self) -> $crate::wire::Json {
                $crate::schema::write_message(self)
            }
        }
    };
}

pub(crate) use {kinds, names, serde_via_wire, text_form};
