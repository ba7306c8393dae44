//! The threads that share a batch of work.

use std::{
    num::NonZero,
    process,
    sync::{
        Mutex, OnceLock, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
};

use catan_core::Error;
use pyo3::{exceptions::PyOSError, prelude::*};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::{
    input::{self, Arg},
    interrupt::INTERVAL,
};

const MAX_THREADS: usize = 1024;

/// Reads a number of threads. The default is one for each core.
pub fn threads(value: Option<Arg>) -> PyResult<usize> {
    let cores = || Ok(thread::available_parallelism().map_or(1, NonZero::get));
    value.map_or_else(cores, |value| input::count(value, "threads", 1..=MAX_THREADS))
}

/// The calling thread and its helpers.
pub struct Workers {
    helpers: Option<ThreadPool>,
    /// A forked process inherits the pool, but none of its threads.
    process: u32,
}

impl Workers {
    pub fn new(threads: usize) -> PyResult<Self> {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build());
        let helpers = pool.transpose().map_err(|reason| PyOSError::new_err(reason.to_string()))?;
        Ok(Self { helpers, process: process::id() })
    }

    /// Does every job, in any order. If the calling thread has long to wait for the others, it calls
    /// `while_waiting` now and then.
    pub fn for_each<J>(
        &self,
        jobs: impl DoubleEndedIterator<Item = J> + ExactSizeIterator + Send,
        work: impl Fn(J) + Sync,
        while_waiting: impl Fn(),
    ) {
        let spare = jobs.len().saturating_sub(1);
        let pool = self.helpers.as_ref().filter(|_| spare > 0 && self.process == process::id());
        let Some(pool) = pool else { return jobs.for_each(work) };

        let jobs = Mutex::new(jobs);
        // The caller starts from the other end, so that a game tends to stay in one core's cache.
        let drain = &|is_helper: bool| {
            let take = || {
                let mut jobs = jobs.lock().unwrap_or_else(PoisonError::into_inner);
                if is_helper { jobs.next_back() } else { jobs.next() }
            };
            std::iter::from_fn(take).for_each(&work);
        };
        pool.in_place_scope(|scope| {
            let (alive, end) = mpsc::channel::<()>();
            for alive in std::iter::repeat_n(alive, spare.min(pool.current_num_threads())) {
                scope.spawn(move |_| (drain(true), drop(alive)).0);
            }
            drain(false);
            while end.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                while_waiting();
            }
        });
    }

    /// Does the jobs, in any order, until one fails.
    pub fn try_for_each<J>(
        &self,
        jobs: impl DoubleEndedIterator<Item = J> + ExactSizeIterator + Send,
        work: impl Fn(J) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let failure = OnceLock::new();
        let attempt = |job| {
            if failure.get().is_none()
                && let Err(error) = work(job)
            {
                failure.get_or_init(|| error);
            }
        };
        self.for_each(jobs, attempt, || ());
        failure.into_inner().map_or(Ok(()), Err)
    }
}
