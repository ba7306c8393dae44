//! The numbers of the places that an action names, which may be off the board.

use crate::rules::prelude::*;

#[inline]
pub(crate) fn hex_id<W: Width>(state: &State<W>, hex: Hex) -> Verdict<HexId> {
    state.topology().hex_id(hex).ok_or(IllegalAction::OffBoard { place: hex.into() })
}

#[inline]
pub(crate) fn corner_id<W: Width>(state: &State<W>, corner: Corner) -> Verdict<CornerId> {
    state.topology().corner_id(corner).ok_or(IllegalAction::OffBoard { place: corner.into() })
}

#[inline]
pub(crate) fn edge_id<W: Width>(state: &State<W>, edge: Edge) -> Verdict<EdgeId> {
    state.topology().edge_id(edge).ok_or(IllegalAction::OffBoard { place: edge.into() })
}
