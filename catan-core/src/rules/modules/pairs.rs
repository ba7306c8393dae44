//! Where two modules meet.

use crate::{
    Module::{self, *},
    config::Setup,
    error::{Error, invalid},
    state::Ruleset,
};

/// Why two modules cannot be played together, if they cannot. `first` has the lower number.
fn conflict(first: Module, second: Module) -> Option<&'static str> {
    match (first, second) {
        // CUT-1.
        (Cutters, FriendlyRobber | Harbormaster | EventCards) => None,
        (Cutters, _) => {
            Some("cutters combines only with friendly_robber, harbormaster and event_cards")
        }
        _ => None,
    }
}

pub(crate) fn check(setup: &Setup) -> Result<(), Error> {
    for first in setup.modules() {
        for second in setup.modules().filter(|&second| second > first) {
            if let Some(reason) = conflict(first, second) {
                return Err(invalid!("{first} cannot be played with {second}: {reason}"));
            }
        }
    }
    Ok(())
}

/// MIX-4, Catan for Two with Event Cards: the second card stands even if its number is the same.
pub(super) fn second_roll_may_repeat(rules: &Ruleset) -> bool {
    rules.setup.has(EventCards)
}
