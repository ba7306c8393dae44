//! Land exhaustion (CUT-32 to CUT-41).

use super::tools::{self, TOOLS};
use crate::rules::prelude::*;

/// The hexes of the number just rolled, if none of them is forest or rock (CUT-32).
pub(super) fn at_risk<W: Width>(state: &State<W>) -> HexSet<W> {
    let is_farmed = |hex| matches!(state.layout.terrain(hex), Terrain::Pasture | Terrain::Fields);
    let roll = state.turn.roll().filter(|_| state.options().land_exhaustion());
    let hexes =
        roll.map(|roll| state.layout.numbered(roll)).filter(|hexes| hexes.iter().all(is_farmed));
    hexes.cloned().unwrap_or_default()
}

pub(super) fn throw_die<W: Width>(state: &mut State<W>, _: &mut Events) {
    if !at_risk(state).is_empty() {
        state.agenda.draw(Question::EcologyDie);
    }
}

/// On a 1, one of the hexes at risk is exhausted (CUT-35, CUT-36).
pub(super) fn rolled<W: Width>(state: &mut State<W>, face: u8, log: &mut Events) {
    let seat = state.turn.seat;
    log.push(Event::EcologyRolled { seat, face });
    if face == 1 {
        state.agenda.ask(seat, Question::ExhaustHex);
    }
}

/// The hex becomes desert, and any tool on it goes back to its owner (CUT-38 to CUT-41, CUT-44).
pub(super) fn exhaust<W: Width>(state: &mut State<W>, hex: HexId, log: &mut Events) {
    tools::with_stock_events(state, log, |state, log| {
        for (seat, tool, _) in state.modules.cutters.placed().filter(|&(.., at)| at == hex) {
            tools::take_back(state, seat, tool, hex, log);
        }
        for tool in TOOLS {
            let is_lost = tool.makes == state.layout.terrain(hex)
                && !state.options().exhausted_tiles_return();
            state.modules.cutters.lost[tool.index] += u8::from(is_lost);
        }
        tools::change_terrain(state, hex, Terrain::Desert, log);
    });
}
