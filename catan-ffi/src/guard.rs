//! The frame of every call: it turns faults and panics into a status, and poisons handles.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::{
    pointers::read,
    status::{
        CATAN_ERROR_PANIC, CATAN_ERROR_POISONED, CATAN_OK, Fault, Result, catan_error, catan_status,
    },
};

/// What C holds a pointer to.
pub(crate) trait Handle {
    /// The name of its parameter.
    const NAME: &str;

    fn poisoned(&self) -> &AtomicBool;
}

/// Runs a call that has no handle.
pub(crate) unsafe fn call(error: *mut catan_error, body: impl FnOnce() -> Result) -> catan_status {
    unsafe { report(error, contain(body, || {})) }
}

/// Runs a call that reads a handle.
#[inline(always)]
pub(crate) unsafe fn with<H: Handle>(
    handle: *const H,
    error: *mut catan_error,
    body: impl FnOnce(&H) -> Result,
) -> catan_status {
    let result = unsafe { sound(handle) }
        .and_then(|handle| contain(|| body(handle), || handle.poisoned().store(true, Relaxed)));
    unsafe { report(error, result) }
}

/// Runs a call that changes a handle.
#[inline(always)]
pub(crate) unsafe fn with_mut<H: Handle>(
    handle: *mut H,
    error: *mut catan_error,
    body: impl FnOnce(&mut H) -> Result,
) -> catan_status {
    unsafe {
        let poison = || (*handle).poisoned().store(true, Relaxed);
        report(error, sound(handle).map(drop).and_then(|()| contain(|| body(&mut *handle), poison)))
    }
}

/// A handle that is neither null nor poisoned.
#[inline(always)]
pub(crate) unsafe fn sound<'a, H: Handle>(handle: *const H) -> Result<&'a H> {
    let handle = unsafe { read(handle, H::NAME) }?;
    if handle.poisoned().load(Relaxed) { Err(poisoned(H::NAME)) } else { Ok(handle) }
}

#[inline(always)]
fn contain(body: impl FnOnce() -> Result, poison: impl FnOnce()) -> Result {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| {
        poison();
        Err(panicked(payload))
    })
}

#[inline(always)]
unsafe fn report(error: *mut catan_error, result: Result) -> catan_status {
    result.map_or_else(|fault| unsafe { fail(error, fault) }, |()| CATAN_OK)
}

#[cold]
#[inline(never)]
unsafe fn fail(error: *mut catan_error, fault: Fault) -> catan_status {
    let status = fault.0.status;
    if !error.is_null() {
        unsafe { error.write(*fault.0) };
    }
    status
}

#[cold]
fn poisoned(name: &str) -> Fault {
    let message = format!("an earlier call on `{name}` panicked, so it can only be freed");
    Fault::new(CATAN_ERROR_POISONED, "poisoned", message)
}

#[cold]
fn panicked(payload: Box<dyn Any + Send>) -> Fault {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref().copied()).unwrap_or("no message");
    Fault::new(CATAN_ERROR_PANIC, "panic", format_args!("the engine has a bug: {text}"))
}

#[cfg(test)]
mod tests {
    use std::{ffi::CStr, ptr::null_mut};

    use catan_core::{Config, Game};

    use super::*;
    use crate::{board::catan_table_index_of, game::*, secrets::catan_game_check_invariants};

    #[test]
    fn a_panic_is_reported_and_poisons_the_game_and_its_table() {
        let game = &mut catan_game::from(Game::new(Config::new(4)).unwrap());
        let mut error = Fault::null("").0;
        unsafe {
            assert_eq!(catan_game_check_invariants(game, null_mut()), CATAN_OK);
            assert_eq!(with_mut(game, &mut *error, |_| panic!("oops")), CATAN_ERROR_PANIC);
            assert_eq!(CStr::from_ptr(error.message.as_ptr()), c"the engine has a bug: oops");

            assert_eq!(catan_game_check_invariants(game, null_mut()), CATAN_ERROR_POISONED);
            let (table, place) = (catan_game_table(game), Default::default());
            let status = catan_table_index_of(table, place, &mut 0, null_mut());
            assert_eq!(status, CATAN_ERROR_POISONED);
        }
    }
}
