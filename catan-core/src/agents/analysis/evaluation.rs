//! The worth of one view.

use alloc::vec::Vec;

use crate::Action;

/// What an agent makes of a view. [`Agent::evaluate`](crate::agents::Agent::evaluate) has an
/// example.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// By seat, the chance to win. They sum to 1, or are all 0 if the game ended without a winner.
    pub chances: Vec<f32>,
    /// Each legal action of the viewer, with the viewer's chance to win after it, the best first.
    /// There are none for a spectator, or for a seat that is not asked.
    pub actions: Vec<(Action, f32)>,
}
