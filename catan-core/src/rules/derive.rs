//! Working out the derived data afresh: on loading, and after a rare change to the board.

use super::{base, prelude::*};

/// Works out all derived data afresh.
pub(crate) fn derive<W: Width>(state: &mut State<W>) {
    derive_without_events(state);
    for seat in state.rules.owners {
        state.seats[seat].road_length = base::longest_road::measure(state, seat);
        state.seats[seat].points = base::score::count(state, seat);
    }
}

/// All derived data but the lengths and the points, whose changes are events.
fn derive_without_events<W: Width>(state: &mut State<W>) {
    base::pieces::derive(state);
    hooks::derive(state);
    state.rules.owners.into_iter().for_each(|seat| base::maritime::derive_rates(state, seat));
    base::score::retarget(state);
}

/// Works everything out afresh after a rare change to the board, and tells what that changes.
#[inline(never)]
pub(crate) fn recount<W: Width>(state: &mut State<W>, log: &mut Events) {
    derive_without_events(state);
    base::longest_road::remeasure(state, state.rules.owners, log);
    base::score::update_all(state, log);
    hooks::recounted(state, log);
}
