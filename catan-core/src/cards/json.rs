//! The JSON form of all counts by kind: an object with a key for each kind that is there.

use alloc::vec::Vec;
use core::{fmt::Display, str::FromStr};

use crate::{
    error::{Error, ensure},
    wire::{Json, Object, Wire},
};

/// Reads an object of counts, in which no kind may appear twice, under any of its names.
pub(crate) fn read_counts<K>(
    json: &Json,
    mut set: impl FnMut(K, u8) -> Result<(), Error>,
) -> Result<(), Error>
where
    K: FromStr<Err = Error> + Display + PartialEq + Copy,
{
    let mut seen = Vec::new();
    for (name, count) in json.entries()? {
        let kind: K = name.parse()?;
        ensure!(!seen.contains(&kind), "{kind} appears twice");
        seen.push(kind);
        set(kind, u8::read(count).map_err(|error| error.at(kind))?)?;
    }
    Ok(())
}

/// Writes an object of counts by name, and leaves out the zeros.
pub(crate) fn write_counts(counts: impl Iterator<Item = (&'static str, u8)>) -> Json {
    let mut object = Object::default();
    for (name, count) in counts {
        object.put_if_any(name, count);
    }
    object.finish()
}
