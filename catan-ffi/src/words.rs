//! The names of the constants.

use std::{ffi::CStr, str::FromStr};

use catan_core::{
    Error, Terrain,
    schema::{Named, VOCABULARIES, Vocabulary, Word},
};

use crate::prelude::*;

/// In the order of [`VOCABULARIES`] and their words.
const NAMES: &[&[&CStr]] = include!("generated/names.rs");

fn position(words: &Vocabulary, number: u32) -> Result<usize> {
    let found = words.words.iter().position(|word| u32::from(word.number) == number);
    found.ok_or_else(|| {
        Fault::out_of_range(format_args!("no {} has the number {number}", words.name))
    })
}

pub(crate) fn word_of(words: &Vocabulary, number: u32) -> Result<&'static Word> {
    Ok(&words.words[position(words, number)?])
}

pub(crate) fn read_word<T: Named + FromStr<Err = Error>>(number: u32) -> Result<T> {
    Ok(word_of(T::VOCABULARY, number)?.name.parse()?)
}

unsafe fn read_vocabulary(name: *const c_char) -> Result<usize> {
    let name = unsafe { read_text(name, "vocabulary") }?;
    VOCABULARIES.iter().position(|words| words.name == name).ok_or_else(|| {
        let names: Vec<&str> = VOCABULARIES.iter().map(|words| words.name).collect();
        Fault::out_of_range(format_args!("`vocabulary` must be one of: {}", names.join(", ")))
    })
}

/// Lists the numbers of a vocabulary's words. A vocabulary goes by the middle of its constants'
/// names, in lower case: "module", "board", "action".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_word_list(
    vocabulary: *const c_char,
    buffer: *mut u32,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let words = VOCABULARIES[read_vocabulary(vocabulary)?].words;
            put_list(buffer, capacity, count, words.iter().map(|word| word.number.into()))
        })
    }
}

/// The name that a word has in JSON. The text is static.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_word_name(
    vocabulary: *const c_char,
    number: u32,
    out: *mut *const c_char,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let at = read_vocabulary(vocabulary)?;
            put(out, NAMES[at][position(VOCABULARIES[at], number)?].as_ptr())
        })
    }
}

/// The number of the word with this name, in any letter case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_word_find(
    vocabulary: *const c_char,
    name: *const c_char,
    out: *mut u32,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let words = VOCABULARIES[read_vocabulary(vocabulary)?];
            put(out, words.find(read_text(name, "name")?)?.number.into())
        })
    }
}

/// The CATAN_RESOURCE_* that a terrain produces, or CATAN_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_terrain_resource(
    terrain: u32,
    out: *mut u8,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put(
                out,
                read_word::<Terrain>(terrain)?.resource().map_or(CATAN_NONE, |kind| kind as u8),
            )
        })
    }
}

/// Whether a terrain is land.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_terrain_is_land(
    terrain: u32,
    out: *mut bool,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put(out, read_word::<Terrain>(terrain)?.is_land())) }
}
