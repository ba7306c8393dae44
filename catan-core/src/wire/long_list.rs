//! Reading an object of which one list may be far longer than any other text.
//!
//! A tree takes many times the memory of its text. So the list is read an item at a time, and only
//! the rest of the object becomes one tree.

use alloc::{format, string::String, vec::Vec};

use serde::de::{DeserializeOwned, IgnoredAny};

use super::{Json, Wire, check_length};
use crate::{
    error::{Error, invalid},
    limits::MAX_TEXT_BYTES,
};

/// Far more than the longest move, however it is indented.
const MOST_ITEM_BYTES: usize = 64 << 10;

/// Reads the list under `key`, and gives the text with an empty list in its place. It gives nothing
/// if no such list begins within the limit of a text.
pub(crate) fn split_off_list<T: Wire>(
    text: &str,
    key: &'static str,
) -> Result<Option<(Vec<T>, String)>, Error> {
    let bytes = text.trim_start_matches('\u{feff}').as_bytes();
    let mut head = Cursor(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]);
    let head_length = head.0.len();
    if head.enter_list(key).is_none() {
        return Ok(None);
    }
    let mut list = Cursor(&bytes[head_length - head.0.len()..]);
    let before = &text[..text.len() - list.0.len()];
    let items = list.items().map_err(|error| error.at(key))?;
    let after = &text[text.len() - list.0.len()..];
    check_length(after)?;
    Ok(Some((items, format!("{before}]{after}"))))
}

/// The text that is still to be read.
struct Cursor<'a>(&'a [u8]);

impl Cursor<'_> {
    /// Passes a mark, if it comes next.
    fn skip(&mut self, mark: u8) -> Option<()> {
        self.0 = self.0.trim_ascii_start().strip_prefix(&[mark])?;
        Some(())
    }

    /// Reads the next value, looking at no more than `room` bytes.
    fn value<T: DeserializeOwned>(&mut self, room: usize) -> Result<T, Error> {
        let window = &self.0[..self.0.len().min(room)];
        let mut values = serde_json::Deserializer::from_slice(window).into_iter();
        let value = match values.next() {
            Some(Ok(value)) => value,
            Some(Err(error)) if !error.is_eof() => return Err(invalid!("not JSON: {error} of it")),
            _ if window.len() == self.0.len() => return Err(invalid!("not JSON: the text ends")),
            _ => return Err(invalid!("it has more than {room} bytes").coded("too_large")),
        };
        self.0 = &self.0[values.byte_offset()..];
        Ok(value)
    }

    /// Goes from the start of an object to just inside the list under `key`.
    fn enter_list(&mut self, key: &str) -> Option<()> {
        self.skip(b'{')?;
        loop {
            let name: String = self.value(MOST_ITEM_BYTES).ok()?;
            self.skip(b':')?;
            if name.eq_ignore_ascii_case(key) {
                return self.skip(b'[');
            }
            self.value::<IgnoredAny>(MAX_TEXT_BYTES).ok()?;
            self.skip(b',')?;
        }
    }

    /// Reads up to the end of the list, and passes it.
    fn items<T: Wire>(&mut self) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        while self.skip(b']').is_none() {
            let at_item = |error: Error| error.at_index(items.len());
            if !items.is_empty() && self.skip(b',').is_none() {
                return Err(at_item(invalid!("not JSON: expected `,` or `]`")));
            }
            let item = self.value::<Json>(MOST_ITEM_BYTES).and_then(|json| T::read(&json));
            items.push(item.map_err(at_item)?);
        }
        Ok(items)
    }
}
