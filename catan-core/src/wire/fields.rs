//! Reading a JSON object key by key, so that a key that nobody asks for is an error.

use alloc::{borrow::Cow, string::String, vec::Vec};

use super::json::{Json, Wire, quote};
use crate::error::{Error, invalid};

/// Whether `given` spells `key`, in any letter case, or is the 6th edition's word for it (SIX-1).
fn spells(given: &str, key: &str) -> bool {
    let renamed = match key {
        "bank" => "supply",
        "harbor" => "port",
        "harbors" => "ports",
        "harbor_layout" => "port_layout",
        "harbormaster" => "strongest_ports",
        "held_harbors" => "held_ports",
        "longest_road" => "longest_route",
        _ => return given.eq_ignore_ascii_case(key),
    };
    given.eq_ignore_ascii_case(key) || given.eq_ignore_ascii_case(renamed)
}

/// The keys of an object, in any letter case. A null counts as a missing key.
pub(crate) struct Fields<'a> {
    entries: &'a [(Cow<'static, str>, Json)],
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub(crate) fn of(json: &'a Json) -> Result<Self, Error> {
        Ok(Self { entries: json.entries()?, known: Vec::new() })
    }

    /// Reads a whole object with `read`, and refuses the keys that it leaves.
    pub(crate) fn read_all<T>(
        json: &'a Json,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut fields = Self::of(json)?;
        let value = read(&mut fields)?;
        fields.finish()?;
        Ok(value)
    }

    pub(crate) fn optional_with<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'a Json) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.find(key)?.map(read).transpose().map_err(|error| error.at(key))
    }

    pub(crate) fn required_with<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'a Json) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.optional_with(key, read)?.ok_or_else(|| self.missing(key))
    }

    #[inline(never)]
    pub(crate) fn optional<T: Wire>(&mut self, key: &'static str) -> Result<Option<T>, Error> {
        self.optional_with(key, T::read)
    }

    #[inline(never)]
    pub(crate) fn required<T: Wire>(&mut self, key: &'static str) -> Result<T, Error> {
        self.required_with(key, T::read)
    }

    #[inline(never)]
    pub(crate) fn or_default<T: Wire + Default>(&mut self, key: &'static str) -> Result<T, Error> {
        Ok(self.optional(key)?.unwrap_or_default())
    }

    /// A key that is required, unless its type reads a null.
    #[inline(never)]
    pub(crate) fn needed<T: Wire>(&mut self, key: &'static str) -> Result<T, Error> {
        self.optional(key)?.or_else(|| T::read(&Json::Null).ok()).ok_or_else(|| self.missing(key))
    }

    /// Allows keys whose values follow from the others.
    #[inline(never)]
    pub(crate) fn skip(&mut self, keys: &[&'static str]) {
        self.known.extend(keys);
    }

    /// Refuses any key that was not asked for.
    pub(crate) fn finish(&self) -> Result<(), Error> {
        let is_known = |key: &str| self.known.iter().any(|known| spells(key, known));
        match self.entries.iter().find(|(key, _)| !is_known(key)) {
            Some((key, _)) => Err(invalid!(
                "unknown key {}; expected one of: {}",
                quote(key),
                self.known.join(", ")
            )),
            None => Ok(()),
        }
    }

    #[inline(never)]
    fn find(&mut self, key: &'static str) -> Result<Option<&'a Json>, Error> {
        self.known.push(key);
        let mut found = self.entries.iter().filter(|(name, _)| spells(name, key));
        match (found.next(), found.next()) {
            (Some(_), Some(_)) => Err(invalid!("the key {key:?} appears twice")),
            (first, _) => Ok(first.map(|(_, json)| json).filter(|json| **json != Json::Null)),
        }
    }

    /// Shows the keys that are there too, since one of them is likely a misspelling.
    #[inline(never)]
    fn missing(&self, key: &str) -> Error {
        let present = self.entries.iter().filter(|(_, json)| *json != Json::Null);
        let found: Vec<String> = present.take(12).map(|(name, _)| quote(name)).collect();
        if found.is_empty() {
            return invalid!("the key {key:?} is missing");
        }
        invalid!("the key {key:?} is missing; found {}", found.join(", "))
    }
}
