//! Reading and writing the caller's memory. Each function needs the crate's safety contract.

use std::{
    ffi::{CStr, c_char},
    mem::MaybeUninit,
    slice,
};

use crate::status::{CATAN_ERROR_BAD_UTF8, CATAN_ERROR_SHORT_BUFFER, Fault, Result};

#[inline]
pub(crate) unsafe fn read<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    unsafe { pointer.as_ref() }.ok_or_else(|| Fault::null(name))
}

pub(crate) unsafe fn read_list<'a, T>(list: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if list.is_null() => Err(Fault::null(name)),
        _ if count > isize::MAX as usize / size_of::<T>() => {
            Err(Fault::out_of_range(format_args!("`{name}` cannot have {count} items")))
        }
        _ => Ok(unsafe { slice::from_raw_parts(list, count) }),
    }
}

pub(crate) unsafe fn read_text<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    if text.is_null() {
        return Err(Fault::null(name));
    }
    utf8(unsafe { CStr::from_ptr(text) }, name)
}

/// Reads the text in an array, which must hold its NUL.
pub(crate) fn read_chars(chars: &[c_char], name: &str) -> Result<String> {
    let bytes = Vec::from_iter(chars.iter().map(|&byte| byte as u8));
    let endless = |_| Fault::out_of_range(format_args!("`{name}` has no NUL"));
    utf8(CStr::from_bytes_until_nul(&bytes).map_err(endless)?, name).map(String::from)
}

fn utf8<'a>(text: &'a CStr, name: &str) -> Result<&'a str> {
    text.to_str().map_err(|error| {
        Fault::new(CATAN_ERROR_BAD_UTF8, "bad_utf8", format_args!("`{name}`: {error}"))
    })
}

#[inline]
unsafe fn slot<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut MaybeUninit<T>> {
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or_else(|| Fault::null(name))
}

#[inline]
pub(crate) unsafe fn put<T>(out: *mut T, value: T) -> Result {
    unsafe { slot(out, "out") }?.write(value);
    Ok(())
}

/// Gives the caller a new handle.
pub(crate) unsafe fn put_new<T>(out: *mut *mut T, handle: impl Into<T>) -> Result {
    unsafe { slot(out, "out") }?.write(Box::into_raw(Box::new(handle.into())));
    Ok(())
}

pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// Reports the length, and lends the `needed` first items of the buffer if it has that many.
#[inline]
unsafe fn reserve<'a, T>(
    buffer: *mut T,
    capacity: usize,
    needed: usize,
    report: impl FnOnce() -> Result,
) -> Result<&'a mut [MaybeUninit<T>]> {
    if buffer.is_null() && capacity > 0 {
        return Err(Fault::null("buffer"));
    }
    report()?;
    match needed {
        0 => Ok(&mut []),
        _ if needed > capacity => Err(too_short(capacity, needed)),
        _ => Ok(unsafe { slice::from_raw_parts_mut(buffer.cast(), needed) }),
    }
}

#[cold]
fn too_short(capacity: usize, needed: usize) -> Fault {
    let message = format!("`buffer` has room for {capacity}, and {needed} are needed");
    Fault::new(CATAN_ERROR_SHORT_BUFFER, "short_buffer", message)
}

/// The room for a list of `length` items.
#[inline]
pub(crate) unsafe fn room<'a, T>(
    buffer: *mut T,
    capacity: usize,
    count: *mut usize,
    length: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    unsafe {
        reserve(buffer, capacity, length, || slot(count, "count").map(|to| _ = to.write(length)))
    }
}

pub(crate) unsafe fn put_list<T>(
    buffer: *mut T,
    capacity: usize,
    count: *mut usize,
    items: impl IntoIterator<Item = T>,
) -> Result {
    let items: Vec<T> = items.into_iter().collect();
    for (to, item) in unsafe { room(buffer, capacity, count, items.len()) }?.iter_mut().zip(items) {
        to.write(item);
    }
    Ok(())
}

pub(crate) unsafe fn put_text(
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    text: String,
) -> Result {
    let report = || unsafe { slot(length, "length") }.map(|to| _ = to.write(text.len()));
    let room = unsafe { reserve(buffer, capacity, text.len() + 1, report) }?;
    for (to, byte) in room.iter_mut().zip(text.bytes().chain([0])) {
        to.write(byte as c_char);
    }
    Ok(())
}

/// As many whole characters as fit before a NUL.
pub(crate) fn chars<const N: usize>(text: &str) -> [c_char; N] {
    let end = (0..N).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let bytes = &text.as_bytes()[..end];
    std::array::from_fn(|at| bytes.get(at).map_or(0, |&byte| byte as c_char))
}

#[test]
fn long_text_is_cut_between_characters() {
    assert_eq!(chars::<4>("ab\u{e9}"), [97, 98, 0, 0]);
    assert_eq!(chars::<4>("abcd"), [97, 98, 99, 0]);
}
