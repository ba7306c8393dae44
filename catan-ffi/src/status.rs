//! How a call fails.

use std::{ffi::c_char, fmt::Display};

use catan_core::{Error, IllegalAction};

use crate::pointers::chars;

/// CATAN_OK, or one of CATAN_ERROR_*.
pub type catan_status = i32;

/// The call succeeded.
pub const CATAN_OK: catan_status = 0;
/// A pointer was null.
pub const CATAN_ERROR_NULL: catan_status = 1;
/// A number or a member of a struct means nothing: an unknown kind, say.
pub const CATAN_ERROR_OUT_OF_RANGE: catan_status = 2;
/// The buffer is too short. The length that it needs has been reported.
pub const CATAN_ERROR_SHORT_BUFFER: catan_status = 3;
/// Text was not UTF-8.
pub const CATAN_ERROR_BAD_UTF8: catan_status = 4;
/// The engine cannot use this config, map, save, record or other data.
pub const CATAN_ERROR_INVALID_DATA: catan_status = 5;
/// The rules refuse the action.
pub const CATAN_ERROR_ILLEGAL_ACTION: catan_status = 6;
/// The game keeps no history, or has no step to undo.
pub const CATAN_ERROR_NO_HISTORY: catan_status = 7;
/// The engine has a bug. The handle is now poisoned.
pub const CATAN_ERROR_PANIC: catan_status = 8;
/// An earlier call on this handle panicked. It can only be freed.
pub const CATAN_ERROR_POISONED: catan_status = 9;

/// Why a call failed. It belongs to the caller, and is written only on failure. Text that does not
/// fit is cut short.
#[repr(C)]
pub struct catan_error {
    /// What the call returned.
    pub status: catan_status,
    /// A stable name for the cause, such as "cannot_afford" or "invalid_config". That of a refusal
    /// is a CATAN_REFUSAL_*.
    pub code: [c_char; 60],
    /// Where in the data the fault lies, such as "hexes[0].terrain". It may be empty.
    pub path: [c_char; 192],
    /// A sentence for people. The bytes after its NUL are the library's, so copy the whole struct to
    /// keep an error for `catan_error_to_json` or `catan_wording_tell_error`.
    pub message: [c_char; 1792],
}

/// A [`catan_error`] on its way out, boxed so that success stays cheap.
pub(crate) struct Fault(pub(crate) Box<catan_error>);

pub(crate) type Result<T = ()> = std::result::Result<T, Fault>;

impl Fault {
    #[cold]
    pub(crate) fn new(status: catan_status, code: &str, message: impl Display) -> Self {
        let message = chars(&message.to_string());
        Self(Box::new(catan_error { status, code: chars(code), path: chars(""), message }))
    }

    #[cold]
    pub(crate) fn null(name: &str) -> Self {
        Self::new(CATAN_ERROR_NULL, "null_pointer", format_args!("`{name}` is null"))
    }

    #[cold]
    pub(crate) fn out_of_range(message: impl Display) -> Self {
        Self::new(CATAN_ERROR_OUT_OF_RANGE, "out_of_range", message)
    }
}

// `reasons` reads the JSON that these two put after the sentence.

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let data = error.conflict().map(|conflict| conflict.to_json()).unwrap_or_default();
        let message = format!("{error}\0{data}");
        let mut fault = Self::new(CATAN_ERROR_INVALID_DATA, error.code(), message);
        fault.0.path = chars(error.path());
        fault
    }
}

impl From<IllegalAction> for Fault {
    #[cold]
    fn from(refusal: IllegalAction) -> Self {
        let message = format!("{refusal}\0{}", refusal.to_json());
        Self::new(CATAN_ERROR_ILLEGAL_ACTION, refusal.code(), message)
    }
}
