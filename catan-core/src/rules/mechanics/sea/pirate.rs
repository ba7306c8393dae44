//! The pirate (SEA-36 to SEA-42).

use crate::{
    board::Pirate,
    rules::{base::robber, prelude::*},
};

pub(crate) fn is_in_play(rules: &Ruleset) -> bool {
    rules.has_sea() && rules.plan.map_rules.pirate != Pirate::None
}

/// Where the board has it start.
pub(crate) fn start<W: Width>(state: &State<W>) -> Option<HexId> {
    let Pirate::At(hex) = state.rules.plan.map_rules.pirate else { return None };
    state.topology().hex_id(hex).filter(|&hex| state.layout.terrain(hex) == Terrain::Sea)
}

/// Whether the seat on turn may move it.
pub(crate) fn is_movable<W: Width>(state: &State<W>) -> bool {
    is_in_play(&state.rules) && !hooks::bars_pirate(state)
}

/// The players with a ship on a side of `hex`.
pub(super) fn neighbors<W: Width>(state: &State<W>, hex: HexId) -> Seats {
    let sides = state.topology().side_set::<W>(hex);
    state.rules.players.filter(|seat| state.modules.sea.ships[seat].meets(&sides))
}

/// It may go to the frame, or to another sea hex that touches no protected player's ship (SEA-39,
/// MIX-21).
pub(crate) fn list_moves<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if !is_movable(state) {
        return;
    }
    let sea = &state.modules.sea;
    let mut hexes = sea.water.clone();
    sea.pirate.into_iter().for_each(|hex| hexes.remove(hex));
    for ship in hooks::protected_seats(state)
        .unwrap_or_default()
        .into_iter()
        .flat_map(|seat| sea.ships[seat].iter())
    {
        state.topology().beside(ship).for_each(|hex| hexes.remove(hex));
    }
    list::hexes(state, hexes, |hex| Action::MovePirate { hex }, out);
    if sea.pirate.is_some() && !state.rules.plan.map_rules.pirate_avoids_frame {
        out.add(Action::MovePirateToFrame);
    }
}

/// Puts it on a hex, or on the frame.
pub(crate) fn put<W: Width>(state: &mut State<W>, hex: Option<HexId>, log: &mut Events) {
    let before = core::mem::replace(&mut state.modules.sea.pirate, hex);
    if before != hex {
        super::state::derive_pirate_sides(state);
        let [old, new] = [before, hex].map(|hex| hex.map(|hex| state.topology().hex(hex)));
        tell::moved(None, Piece::Pirate, old, new, log);
    }
}

/// Whom the seat on turn may rob (SEA-40).
pub(crate) fn victims<W: Width>(state: &State<W>) -> Seats {
    state
        .modules
        .sea
        .pirate
        .map_or(Seats::NONE, |hex| neighbors(state, hex).without(state.turn.seat))
}

/// Plays a move that [`list_moves`] has listed.
pub(crate) fn play_move<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    action: Action,
    log: &mut Events,
) {
    let Action::MovePirate { hex } = action else { return put(state, None, log) };
    put(state, Some(state.hex(hex)), log);
    match hooks::pirate_theft(state) {
        Some(rule) => rule(state),
        None => robber::ask_victim(state, seat, victims(state)),
    }
}

/// Whether it is on a hex that touches `corner`.
#[inline]
pub(crate) fn touches<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    state.modules.sea.pirate.is_some_and(|hex| state.topology().corners_of(hex).contains(&corner))
}

/// Why it cannot go to `hex`.
pub(super) fn why_not<W: Width>(state: &State<W>, hex: Hex) -> Option<IllegalAction> {
    let Some(id) = state.topology().hex_id(hex) else {
        return Some(IllegalAction::OffBoard { place: hex.into() });
    };
    let terrain = state.layout.terrain(id);
    if terrain != Terrain::Sea {
        return Some(IllegalAction::WrongTerrain { hex, terrain, wanted: Terrain::Sea });
    }
    let seat = (neighbors(state, id) & hooks::protected_seats(state).unwrap_or_default())
        .into_iter()
        .next()?;
    Some(IllegalAction::ProtectedSeat { hex, seat })
}
