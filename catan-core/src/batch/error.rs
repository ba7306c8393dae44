//! Why a call on a batch did nothing.

use alloc::{collections::TryReserveError, format, string::String, vec::Vec};

use super::{Runner, slot::Slot};
use crate::{Error, encode::Encoding};

/// Why a call on a [`Batch`](super::Batch) did nothing.
///
/// ```
/// # use catan_core::{*, agents::*, batch::*};
/// let mut batch = Batch::new(Lineup::new(Config::new(3), &[None; 3])?, &[7], &Serial)?;
/// let error = batch.step(&[-1], None, Outputs::default(), &Serial).unwrap_err();
/// assert!(matches!(error, BatchError::Illegal { game: 0, code: "invalid_action", .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// An index is not in its game's mask.
    #[error("game {game} cannot play index {index}: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// The first game with such an index.
        game: usize,
        /// The index.
        index: i64,
        /// The [code](crate::IllegalAction::code) of the rules' refusal, or `invalid_action`.
        code: &'static str,
        /// The cause, in words.
        reason: String,
    },
    /// An argument cannot be used.
    #[error(transparent)]
    Invalid(#[from] Error),
    /// The games do not fit into memory.
    #[error("there is no room in memory for so many games")]
    OutOfMemory,
    /// The runner [has stopped](Runner::has_stopped).
    #[error("the call was stopped")]
    Stopped,
}

impl BatchError {
    #[cold]
    pub(super) fn illegal(encoding: &Encoding, slot: &Slot, game: usize, index: i64) -> Self {
        let (view, at) = (slot.view(), usize::try_from(index).unwrap_or(usize::MAX));
        let block = encoding.action_blocks().iter().find(|block| block.range().contains(&at));
        let action = encoding.action(&view, at);
        let (reason, code) = match action.map(|action| (action, view.check(action))) {
            Some((action, _)) if !slot.draft().is_empty() => {
                (format!("{action} must wait until the draft is sent"), "invalid_action")
            }
            Some((action, Err(refusal))) => (format!("{action}: {refusal}"), refusal.code()),
            Some((action, Ok(()))) => (format!("{action} is not listed now"), "invalid_action"),
            None => match block {
                Some(block) => (format!("this {} is not legal now", block.name), "invalid_action"),
                None => {
                    (format!("expected 0 to {}", encoding.action_count() - 1), "invalid_action")
                }
            },
        };
        Self::Illegal { game, index, code, reason }
    }
}

#[doc(hidden)]
impl From<TryReserveError> for BatchError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// More than the games and agents of one job allocate on the largest map.
const SPARE_BYTES: usize = 40 << 20;

/// Games and agents allocate small blocks, and Rust aborts when one is refused. So a large batch
/// makes sure as it goes that there is room to spare.
pub(crate) fn check_spare_memory() -> Result<(), BatchError> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(SPARE_BYTES)?;
    core::hint::black_box(&mut probe);
    Ok(())
}

pub(super) fn check_running(runner: &impl Runner) -> Result<(), BatchError> {
    if runner.has_stopped() { Err(BatchError::Stopped) } else { Ok(()) }
}
