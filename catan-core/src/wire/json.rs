//! A JSON tree, and the conversions to and from it.
//!
//! Helpers that are called from many places stay out of line, which keeps the library small.
//!
//! `serde_json` parses and prints. The tree is our own because `serde_json::Value` drops a
//! repeated key, reorders the rest, and can take 80 times the memory of its text.

use alloc::{borrow::Cow, format, string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    error::{Error, invalid},
    limits::MAX_TEXT_BYTES,
};

type Key = Cow<'static, str>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Json {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(Cow<'static, str>),
    List(Vec<Json>),
    Object(Vec<(Key, Json)>),
}

/// A value with a JSON form.
pub(crate) trait Wire: Sized {
    fn read(json: &Json) -> Result<Self, Error>;
    fn write(&self) -> Json;
}

/// The most lists and objects in a text, since each costs an allocation. The densest document, a
/// record, has 600,000 at the limit of its length.
const MOST_CONTAINERS: usize = 1_000_000;

pub(crate) fn check_length(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT_BYTES {
        let error = invalid!("the text has {} bytes; the limit is {MAX_TEXT_BYTES}", text.len());
        return Err(error.coded("too_large"));
    }
    Ok(())
}

/// Reads a whole document. A fault gets `code`, unless it has a more exact one.
pub(crate) fn from_text<T: Wire>(text: &str, code: &'static str) -> Result<T, Error> {
    check_length(text)?;
    if text.len() > MOST_CONTAINERS
        && text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count() > MOST_CONTAINERS
    {
        return Err(invalid!("the text has more than {MOST_CONTAINERS} lists and objects")
            .coded("too_large"));
    }
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text)
        .map_err(|error| not_json(text, &error))
        .and_then(|json| T::read(&json))
        .map_err(|error| error.coded(code))
}

/// Shows what stands at the fault, since "expected value" says little about a comment.
fn not_json(text: &str, error: &serde_json::Error) -> Error {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    match line.get(error.column().saturating_sub(1)..).map(str::trim_end) {
        _ if error.is_eof() => invalid!("not JSON: {error}, where the text ends"),
        None | Some("") => invalid!("not JSON: {error}"),
        Some(rest) => invalid!("not JSON: {error}, at {}", quote(rest)),
    }
}

pub(crate) fn to_text(value: &impl Wire) -> String {
    serde_json::to_string(&value.write()).expect("every tree is printable")
}

impl Json {
    /// The error for finding this value where `wanted` belongs.
    #[inline(never)]
    pub(crate) fn is_not(&self, wanted: impl fmt::Display) -> Error {
        let found = match self {
            Json::Null => "null".into(),
            Json::Bool(value) => format!("{value}"),
            Json::Number(value) => format!("{value}"),
            Json::Text(text) => quote(text),
            Json::List(items) => format!("a list of {}", items.len()),
            Json::Object(_) => "an object".into(),
        };
        invalid!("expected {wanted}, found {found}")
    }

    /// How many values it is made of.
    pub(crate) fn size(&self) -> usize {
        1 + match self {
            Json::List(items) => items.iter().map(Json::size).sum(),
            Json::Object(entries) => entries.iter().map(|(_, json)| json.size()).sum(),
            _ => 0,
        }
    }

    pub(crate) fn list(&self) -> Result<&[Json], Error> {
        match self {
            Json::List(items) => Ok(items),
            _ => Err(self.is_not("a list")),
        }
    }

    pub(crate) fn text(&self) -> Result<&str, Error> {
        match self {
            Json::Text(text) => Ok(text),
            _ => Err(self.is_not("a string")),
        }
    }

    pub(crate) fn entries(&self) -> Result<&[(Key, Json)], Error> {
        match self {
            Json::Object(entries) => Ok(entries),
            _ => Err(self.is_not("an object")),
        }
    }

    /// Reads each item of a list.
    pub(crate) fn items<'a, T>(
        &'a self,
        mut read: impl FnMut(&'a Json) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let items = self.list()?.iter().enumerate();
        items.map(|(index, item)| read(item).map_err(|error| error.at_index(index))).collect()
    }

    #[inline(never)]
    pub(crate) fn list_of(items: impl IntoIterator<Item = impl Wire>) -> Json {
        Json::List(items.into_iter().map(|item| item.write()).collect())
    }
}

/// A user's text as an error shows it: quoted, and cut short.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A JSON object being written.
#[derive(Default)]
pub(crate) struct Object(Vec<(Key, Json)>);

impl Object {
    /// Sets `key`, in its old place if it has one.
    #[inline(never)]
    pub(crate) fn set(&mut self, key: &'static str, json: Json) -> &mut Self {
        match self.0.iter_mut().find(|(name, _)| name == key) {
            Some(entry) => entry.1 = json,
            None => self.0.push((key.into(), json)),
        }
        self
    }

    #[inline(never)]
    pub(crate) fn put(&mut self, key: &'static str, value: impl Wire) -> &mut Self {
        self.set(key, value.write())
    }

    /// Leaves the key out when the value is the one that its absence stands for.
    #[inline(never)]
    pub(crate) fn put_if_any<T>(&mut self, key: &'static str, value: T) -> &mut Self
    where
        T: Wire + Default + PartialEq,
    {
        if value == T::default() { self } else { self.put(key, value) }
    }

    pub(crate) fn finish(&mut self) -> Json {
        Json::Object(core::mem::take(&mut self.0))
    }
}

macro_rules! wire_integers {
    ($($int:ty)*) => {$(
        impl Wire for $int {
            fn read(json: &Json) -> Result<Self, Error> {
                let whole = if let Json::Number(number) = json { number.as_i128() } else { None };
                whole.and_then(|whole| whole.try_into().ok()).ok_or_else(|| {
                    json.is_not(format_args!("a whole number from {} to {}", <$int>::MIN, <$int>::MAX))
                })
            }

            fn write(&self) -> Json {
                Json::Number((*self).into())
            }
        }
    )*};
}
wire_integers!(i8 u8 i16 u16 i32 u32);

/// It may also be a string of digits, since JavaScript's numbers are exact only up to 2⁵³.
impl Wire for u64 {
    fn read(json: &Json) -> Result<Self, Error> {
        let whole = match json {
            Json::Number(number) => number.as_u64(),
            Json::Text(digits) => digits.parse().ok(),
            _ => None,
        };
        whole.ok_or_else(|| json.is_not(format_args!("a whole number from 0 to {}", u64::MAX)))
    }

    fn write(&self) -> Json {
        Json::Number((*self).into())
    }
}

impl Wire for Json {
    fn read(json: &Json) -> Result<Self, Error> {
        Ok(json.clone())
    }

    fn write(&self) -> Json {
        self.clone()
    }
}

impl Wire for bool {
    fn read(json: &Json) -> Result<Self, Error> {
        if let Json::Bool(value) = json { Ok(*value) } else { Err(json.is_not("true or false")) }
    }

    fn write(&self) -> Json {
        Json::Bool(*self)
    }
}

/// A pair of dice.
impl Wire for String {
    fn read(json: &Json) -> Result<Self, Error> {
        json.text().map(Self::from)
    }

    fn write(&self) -> Json {
        Json::Text(self.clone().into())
    }
}

impl Wire for [u8; 2] {
    fn read(json: &Json) -> Result<Self, Error> {
        json.items(u8::read)?.try_into().map_err(|_| json.is_not("two dice, such as [3, 4]"))
    }

    fn write(&self) -> Json {
        Json::list_of(*self)
    }
}

impl<T: Wire> Wire for Option<T> {
    fn read(json: &Json) -> Result<Self, Error> {
        if *json == Json::Null { Ok(None) } else { T::read(json).map(Some) }
    }

    fn write(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::write)
    }
}

impl<T: Wire> Wire for Vec<T> {
    #[inline(never)]
    fn read(json: &Json) -> Result<Self, Error> {
        json.items(T::read)
    }

    #[inline(never)]
    fn write(&self) -> Json {
        Json::List(self.iter().map(T::write).collect())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Json::Null => to.serialize_unit(),
            Json::Bool(value) => to.serialize_bool(*value),
            Json::Number(number) => number.serialize(to),
            Json::Text(text) => to.serialize_str(text),
            Json::List(items) => to.collect_seq(items),
            Json::Object(entries) => to.collect_map(entries.iter().map(|(key, json)| (key, json))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Builder)
    }
}

struct Builder;

impl<'de> de::Visitor<'de> for Builder {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_none<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Number(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(Json::Number(value.into()))
    }

    /// A language with one type of number writes 3 as `3.0`. From 2^53 on, it may have lost digits.
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Json, E> {
        let whole = value as i64;
        if whole as f64 == value && whole.unsigned_abs() < 1 << f64::MANTISSA_DIGITS {
            return self.visit_i64(whole);
        }
        serde_json::Number::from_f64(value).map(Json::Number).ok_or(E::custom("not finite"))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(String::from(text).into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut from: A) -> Result<Json, A::Error> {
        collect(|| from.next_element()).map(Json::List)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut from: A) -> Result<Json, A::Error> {
        collect(|| from.next_entry()).map(Json::Object)
    }
}

/// Gathers items, starting with room for one: a vector's usual four would let 8 MiB of
/// `[[[[0]]]]` fill half a gigabyte.
fn collect<T, E>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut items = Vec::new();
    while let Some(item) = next()? {
        if items.is_empty() {
            items.reserve_exact(1);
        }
        items.push(item);
    }
    Ok(items)
}
