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

/// The numbers of places that a listed answer or a checked frame names, and so are on the board.
impl<W: Width> State<W> {
    #[inline]
    pub(crate) fn hex(&self, hex: Hex) -> HexId {
        self.topology().hex_id(hex).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn corner(&self, corner: Corner) -> CornerId {
        self.topology().corner_id(corner).unwrap_or_default()
    }

    pub(crate) fn edge_set(&self, edges: &[Edge]) -> EdgeSet<W> {
        edges.iter().map(|&edge| self.edge(edge)).collect()
    }

    #[inline]
    pub(crate) fn edge(&self, edge: Edge) -> EdgeId {
        self.topology().edge_id(edge).unwrap_or_default()
    }
}
