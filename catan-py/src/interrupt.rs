//! Answering Ctrl-C during a long call. Python runs a signal's handler only when it is asked to.

use std::{
    cell::{Cell, OnceCell},
    panic::resume_unwind,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use pyo3::prelude::*;

/// How long a signal may wait.
pub const INTERVAL: Duration = Duration::from_millis(50);

/// Works on another thread, while this one runs `check` now and then. Its error sets the flag, at
/// which the work must end soon.
pub fn with_stop_flag<T: Send>(
    py: Python<'_>,
    check: impl Fn(Python<'_>) -> PyResult<()> + Send,
    work: impl FnOnce(&AtomicBool) -> T + Send,
) -> PyResult<T> {
    py.detach(move || {
        let stop = AtomicBool::new(false);
        thread::scope(|scope| {
            let (alive, end) = mpsc::channel();
            let worker =
                thread::Builder::new().spawn_scoped(scope, || (work(&stop), drop(alive)).0)?;
            wait(&end, check).inspect_err(|_| stop.store(true, Relaxed))?;
            Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    })
}

/// Works on this thread. The work asks now and then whether a signal's handler has raised.
pub fn with_stop_check<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&dyn Fn() -> bool) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (checked, raised) = (Cell::new(None::<Instant>), OnceCell::new());
        let result = work(&|| {
            let now = Instant::now();
            checked.set(checked.get().or(Some(now)));
            if checked.get().is_some_and(|then| now - then >= INTERVAL) {
                checked.set(Some(now));
                if let Err(error) = Python::attach(|py| py.check_signals()) {
                    raised.get_or_init(|| error);
                }
            }
            raised.get().is_some()
        });
        raised.into_inner().map_or(Ok(result), Err)
    })
}

/// For work that changes nothing and cannot be stopped. If it may be long it gets a thread, which
/// a signal leaves to finish alone.
pub fn in_background<T: Send + 'static>(
    py: Python<'_>,
    may_be_long: bool,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        if !may_be_long {
            return Ok(work());
        }
        let (alive, end) = mpsc::channel();
        let worker = thread::Builder::new().spawn(|| (work(), drop(alive)).0)?;
        wait(&end, |py| py.check_signals())?;
        Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Waits until the sender is dropped, or `check` fails.
fn wait(end: &Receiver<()>, check: impl Fn(Python<'_>) -> PyResult<()>) -> PyResult<()> {
    while end.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        Python::attach(&check)?;
    }
    Ok(())
}
