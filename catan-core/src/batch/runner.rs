//! Who does the work. The core has no threads, so the caller brings them.

/// Does the jobs of a [`Batch`](super::Batch), perhaps on threads.
///
/// ```
/// # use catan_core::{*, agents::*, batch::*};
/// /// With rayon, the body is `jobs.par_iter_mut().for_each(&work)`.
/// struct TwoThreads;
///
/// impl Runner for TwoThreads {
///     fn run<J: Send>(&self, jobs: &mut [J], work: impl Fn(&mut J) + Sync) {
///         let (ours, theirs) = jobs.split_at_mut(jobs.len() / 2);
///         std::thread::scope(|scope| {
///             scope.spawn(|| theirs.iter_mut().for_each(&work));
///             ours.iter_mut().for_each(&work);
///         });
///     }
/// }
/// let batch = Batch::new(Lineup::new(Config::new(3), &[None; 3])?, &[7; 600], &TwoThreads)?;
/// assert_eq!(batch.game(0), batch.game(599));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Runner: Sync {
    /// Calls `work` once for each job, in any order, and returns when all are done.
    fn run<J: Send>(&self, jobs: &mut [J], work: impl Fn(&mut J) + Sync);

    /// Whether to give the call up, as after Ctrl-C. Once true, it must stay so until the call
    /// returns. A call that may take more than a moment asks often, and from any job.
    fn has_stopped(&self) -> bool {
        false
    }

    /// Is told of a value that a job will soon use, and may ask the processor to fetch it.
    #[inline]
    fn prefetch<T>(&self, value: &T) {
        let _ = value;
    }
}

/// Does every job on the calling thread. [The module](super) has an example.
#[derive(Clone, Copy, Debug, Default)]
pub struct Serial;

impl Runner for Serial {
    fn run<J: Send>(&self, jobs: &mut [J], work: impl Fn(&mut J) + Sync) {
        jobs.iter_mut().for_each(work);
    }
}
