//! Gold fields, each of whose yields is a resource of the owner's choice.

use crate::rules::{base::production, prelude::*};

/// The picks that `roll` earns (SEA-31, SEA-32).
#[inline]
pub(crate) fn picks<W: Width>(state: &State<W>, roll: u8) -> BySeat<u8> {
    let mut picks = BySeat::<u8>::default();
    for hex in production::producing(state, roll) & &state.modules.sea.gold {
        let most = if hooks::cities_yield_one(state) { 1 } else { 2 };
        for corner in state.topology().corner_set::<W>(hex) & &state.buildings() {
            if let Some(seat) =
                state.owner_at(corner).filter(|&seat| state.rules.players.contains(seat))
            {
                picks[seat] = picks[seat].saturating_add(state.weight(corner).min(most));
            }
        }
    }
    picks
}
