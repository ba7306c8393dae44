//! Running a batch on threads, while Ctrl-C is answered.

use std::{cell::Cell, sync::OnceLock, time::Instant};

use catan_core::batch::{BatchError, Runner};
use parking_lot::Mutex;
use pyo3::{exceptions::PyMemoryError, prelude::*};

use crate::{
    error::{INVALID_VALUE, IllegalAction, invalid, unusable},
    interrupt::INTERVAL,
    lock::this_thread,
    workers::Workers,
};

/// Reading the clock costs as much as a quick step, so it is read only at every so many.
const ASKS_A_READING: u8 = 16;

/// The runner of one call from Python.
pub struct Call<'a> {
    workers: &'a Workers,
    /// The calling thread, which alone can run the handlers of signals.
    thread: usize,
    checked: Mutex<Option<Instant>>,
    raised: OnceLock<PyErr>,
}

/// Does `work` without the GIL. What a signal's handler raises meanwhile stops it, and is returned.
pub fn call<T: Send>(
    py: Python<'_>,
    workers: &Workers,
    work: impl FnOnce(&Call<'_>) -> Result<T, BatchError> + Send,
) -> PyResult<T> {
    let call =
        Call { workers, thread: this_thread(), checked: Mutex::new(None), raised: OnceLock::new() };
    let result = py.detach(|| work(&call));
    call.raised.into_inner().map_or_else(|| result.map_err(exception), Err)
}

pub fn exception(error: BatchError) -> PyErr {
    match error {
        BatchError::Illegal { game, code, .. } => {
            IllegalAction::new_err((error.to_string(), code, format!("indices[{game}]")))
        }
        BatchError::Invalid(error) => unusable(error),
        BatchError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => invalid(INVALID_VALUE, "", error),
    }
}

impl Call<'_> {
    fn check_signals(&self) {
        if self.raised.get().is_none()
            && let Err(error) = Python::attach(|py| py.check_signals())
        {
            self.raised.get_or_init(|| error);
        }
    }

    #[cold]
    fn check_signals_if_due(&self) {
        let (now, mut checked) = (Instant::now(), self.checked.lock());
        if now - *checked.get_or_insert(now) >= INTERVAL {
            self.check_signals();
            *checked = Some(Instant::now());
        }
    }
}

impl Runner for Call<'_> {
    fn run<J: Send>(&self, jobs: &mut [J], work: impl Fn(&mut J) + Sync) {
        self.workers.for_each(jobs.iter_mut(), work, || self.check_signals());
    }

    #[inline]
    fn has_stopped(&self) -> bool {
        thread_local!(static ASKS: Cell<u8> = const { Cell::new(0) });
        ASKS.set((ASKS.get() + 1) % ASKS_A_READING);
        if ASKS.get() == 0 && this_thread() == self.thread {
            self.check_signals_if_due();
        }
        self.raised.get().is_some()
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    #[allow(unsafe_code)]
    fn prefetch<T>(&self, value: &T) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        for offset in (0..size_of::<T>()).step_by(64) {
            let line = std::ptr::from_ref(value).cast::<i8>().wrapping_add(offset);
            // SAFETY: every x86-64 has SSE, and a prefetch reads nothing.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(line) };
        }
    }
}
