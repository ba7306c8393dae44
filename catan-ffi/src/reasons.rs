//! Refusals and conflicts as data. `catan_error` has no room to grow, so their JSON follows the NUL
//! of its `message`, where a program that prints the message never looks.

use catan_core::{Conflict, IllegalAction};
use serde_json::Value;

use crate::prelude::*;

/// A `catan_error` that has come back from the caller.
pub(crate) struct Cause {
    code: String,
    path: String,
    pub(crate) message: String,
    pub(crate) refusal: Option<IllegalAction>,
    pub(crate) conflict: Option<Conflict>,
}

impl Cause {
    pub(crate) unsafe fn read(cause: *const catan_error) -> Result<Self> {
        let cause = unsafe { read(cause, "cause") }?;
        let message = read_chars(&cause.message, "cause.message")?;
        let data = read_chars(&cause.message[message.len() + 1..], "").unwrap_or_default();
        let data_if = |status| (cause.status == status).then_some(&data);
        Ok(Self {
            code: read_chars(&cause.code, "cause.code")?,
            path: read_chars(&cause.path, "cause.path")?,
            message,
            refusal: data_if(CATAN_ERROR_ILLEGAL_ACTION)
                .and_then(|json| IllegalAction::from_json(json).ok()),
            conflict: data_if(CATAN_ERROR_INVALID_DATA)
                .and_then(|json| Conflict::from_json(json).ok()),
        })
    }

    /// The faults of the C ABI itself take the form of the core's errors.
    fn into_json(self) -> String {
        if let Some(refusal) = self.refusal {
            return refusal.to_json();
        }
        let [code, path, message] = [self.code, self.path, self.message].map(Value::String);
        let conflict = self.conflict.map(|it| format!(r#","conflict":{}"#, it.to_json()));
        let conflict = conflict.unwrap_or_default();
        format!(r#"{{"code":{code},"path":{path},"message":{message}{conflict}}}"#)
    }
}

/// Writes what an earlier call put into `cause` as a JSON object. A refusal has its `code` and the
/// facts of its sentence: `{"code":"not_your_move","seat":1,"waiting_on":[0]}`. Any other error has
/// a `code`, a `path`, a `message` and perhaps a `conflict`. If `error` is `cause`, a failure of
/// this call overwrites it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_error_to_json(
    cause: *const catan_error,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_text(buffer, capacity, length, Cause::read(cause)?.into_json())) }
}

/// Writes the CATAN_CONFLICT_* that says why a config's choices do not go together. For any other
/// error the text is empty. It is never longer than a `code`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_error_conflict(
    cause: *const catan_error,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let code = Cause::read(cause)?.conflict.map_or("", |conflict| conflict.code());
            put_text(buffer, capacity, length, code.into())
        })
    }
}

/// Reads a refusal that `catan_error_to_json` wrote, as a remote player does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_refusal_from_json(
    json: *const c_char,
    out: *mut catan_error,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            put(out, *Fault::from(IllegalAction::from_json(read_text(json, "json")?)?).0)
        })
    }
}

#[cfg(test)]
mod tests {
    use catan_core::{Config, Module};

    use super::*;

    #[test]
    fn an_error_has_the_json_that_the_core_gives_it() {
        let errors = [
            Config::new(3).module(Module::CatanForTwo).check().unwrap_err(),
            Config::from_json(r#"{"players": 4, "board": "a \"b\" \u0000 é"}"#).unwrap_err(),
        ];
        for error in errors {
            let cause = unsafe { Cause::read(&*Fault::from(error.clone()).0) };
            assert_eq!(cause.ok().unwrap().into_json(), error.to_json());
        }
    }

    #[test]
    fn every_code_fits_its_member() {
        let room = Fault::null("").0.code.len();
        assert!(IllegalAction::CODES.iter().chain(Conflict::CODES).all(|code| code.len() < room));
    }
}
