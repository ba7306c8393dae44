//! Sharing an object whose calls release the GIL.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::{error::invalid, interrupt::INTERVAL};

/// A value that threads use in turn. One that has to wait releases the GIL.
pub struct Lock<T> {
    value: Mutex<T>,
    /// The thread that has it, or 0.
    holder: AtomicUsize,
}

/// A number that no other running thread has.
pub fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

impl<T: Send> Lock<T> {
    pub fn new(value: T) -> Self {
        Self { value: Mutex::new(value), holder: AtomicUsize::new(0) }
    }

    /// Reading an argument can run any Python code, which may use this value too. So read the
    /// arguments first.
    pub fn with<R>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> PyResult<R>) -> PyResult<R> {
        if self.holder.load(Relaxed) == this_thread() {
            let reason = "this thread is already in a call on this object, which a signal's \
                handler or a finalizer has interrupted; use the object after that call";
            return Err(invalid("in_use", "", reason));
        }
        let mut value = self.value.try_lock();
        loop {
            if let Some(mut value) = value {
                self.holder.store(this_thread(), Relaxed);
                let _held = Held(&self.holder);
                return work(&mut value);
            }
            py.check_signals()?;
            value = py.detach(|| self.value.try_lock_for(INTERVAL));
        }
    }
}

struct Held<'a>(&'a AtomicUsize);

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
