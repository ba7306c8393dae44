//! The rules: the flow of a game, the base game, and the modules that change it.

pub(crate) mod base;
pub(crate) mod chance;
pub(crate) mod combinations;
mod derive;
pub(crate) mod flow;
pub(crate) mod hooks;
mod invariants;
pub(crate) mod keys;
pub(crate) mod list;
mod mechanics;
mod modules;
pub(crate) mod options;
mod pairs;
pub(crate) mod piles;
mod prepare;
pub(crate) mod ranges;
mod registry;
pub(crate) mod resignation;
pub(crate) mod secrets;
pub(crate) mod sink;
pub(crate) mod tell;

pub(crate) use combinations::is_printed_only;
pub(crate) use derive::{derive, recount};
pub(crate) use invariants::check_invariants;
#[cfg(feature = "agents")]
pub(crate) use modules::seafarers::pirate_islands::coast::lengthens_line;
pub(crate) use prepare::{prepare, settings};
pub(crate) use registry::{AllParams, ModuleStates};

/// What checking an action comes to.
pub(crate) type Verdict<T = ()> = Result<T, crate::IllegalAction>;

/// Returns a refusal unless the condition holds.
macro_rules! require {
    ($condition:expr, $($refusal:tt)*) => {
        if !$condition {
            return Err($crate::rules::refuse($crate::IllegalAction::$($refusal)*));
        }
    };
}
pub(crate) use require;

/// Tells the compiler that refusals are rare.
#[cold]
#[inline(always)]
pub(crate) fn refuse(refusal: crate::IllegalAction) -> crate::IllegalAction {
    refusal
}

/// What nearly every file of rules needs.
pub(crate) mod prelude {
    pub(crate) use super::{
        Verdict,
        base::score::Tally,
        hooks::{
            self, Adjustments, Bookkeeping, Extension, HasData, Mechanic, Moves, Places, Reactions,
            Robbery, Slots, Spec, Storage, When, unused_roles,
        },
        list::{self, choose},
        options::{Button, Options},
        require,
        sink::Sink,
        tell,
    };
    pub(crate) use crate::{
        Action, ActionKind, Award, Card, Cards, Corner, Edge, Event, Events, Hex, IllegalAction,
        Piece, Place, PointSource, Purchase, Question, QuestionKind, Resource, Seat, Seats,
        Terrain,
        cards::Hand,
        config::conflict_unless,
        geometry::{CornerId, CornerSet, EdgeId, EdgeSet, HexId, HexSet, Width},
        seat::BySeat,
        state::{Phase, Ruleset, State},
        vocab::{AfterRoll, BeforeEnd, Step},
    };
}
