//! The board by the indices of its places, and how it differs from that of another table, so that
//! an agent need not read all of it at each decision. All of this is public information.

use alloc::vec::Vec;

use super::{AnyState, Table, with_state};
use crate::{Placed, geometry::Id, rules::prelude::*};

/// Evaluates the body with both states, or gives `false` if their widths differ.
macro_rules! with_both {
    ($now:ident, $earlier:ident => $body:expr) => {
        match (&$now.0, &$earlier.0) {
            (AnyState::Plain($now), AnyState::Plain($earlier)) => $body,
            #[cfg(not(catan_small_code))]
            (AnyState::Small($now), AnyState::Small($earlier)) => $body,
            #[cfg(not(catan_small_code))]
            (AnyState::Large($now), AnyState::Large($earlier)) => $body,
            (AnyState::Unbounded($now), AnyState::Unbounded($earlier)) => $body,
            _ => false,
        }
    };
}

impl Table {
    /// For each edge, the indices of its ends.
    pub(crate) fn edge_ends(&self) -> impl Iterator<Item = [usize; 2]> {
        let topology = &self.rules().topology;
        topology.edges().map(|edge| topology.ends(edge).map(Id::index))
    }

    /// For each hex, the indices of its corners.
    pub(crate) fn hex_corners(&self) -> impl Iterator<Item = [usize; 6]> {
        let topology = &self.rules().topology;
        topology.hexes().map(|hex| topology.corners_of(hex).map(Id::index))
    }

    /// Keeps a copy in `kept`, to compare later tables with.
    pub(crate) fn copy_to(&self, kept: &mut Option<Self>) {
        match kept {
            Some(kept) => kept.0.clone_from(&self.0),
            None => *kept = Some(Self(self.0.clone())),
        }
    }

    /// Whether both share one ruleset, as the copies of a game do, and have the same tiles and
    /// harbors.
    pub(crate) fn shares_map_with(&self, other: &Self) -> bool {
        let now = self;
        with_both!(now, other => core::ptr::eq(&*now.rules, &*other.rules) && now.layout.is_same_as(&other.layout))
    }

    /// Gives `add` each road, settlement and city that `earlier` lacks, with the index of its place.
    /// It stops with `false` at one that `earlier` had and that is gone, other than for a city.
    pub(crate) fn base_pieces_since(
        &self,
        earlier: &Self,
        add: &mut dyn FnMut(Seat, Piece, usize),
    ) -> bool {
        let now = self;
        with_both!(now, earlier => base_pieces_since(now, earlier, add))
    }

    /// Gives `add` each road, settlement and city, with the index of its place.
    pub(crate) fn base_pieces(&self, add: &mut dyn FnMut(Seat, Piece, usize)) {
        with_state!(&self.0, state => for seat in state.rules.owners {
            state.seats[seat].roads.iter().for_each(|id| add(seat, Piece::Road, id.index()));
            for id in state.buildings_of(seat) {
                add(seat, building(state, id), id.index());
            }
        });
    }

    /// Appends the modules' part of [`pieces`](Self::pieces).
    pub(crate) fn module_pieces(&self, out: &mut Vec<Placed>) {
        with_state!(&self.0, state => hooks::pieces(state, out));
    }
}

fn building<W: Width>(state: &State<W>, corner: CornerId) -> Piece {
    if state.cities.contains(corner) { Piece::City } else { Piece::Settlement }
}

fn base_pieces_since<W: Width>(
    now: &State<W>,
    earlier: &State<W>,
    add: &mut dyn FnMut(Seat, Piece, usize),
) -> bool {
    if !(&earlier.cities - &now.cities).is_empty() {
        return false;
    }
    let new_cities = &now.cities - &earlier.cities;
    now.rules.owners.into_iter().all(|seat| {
        let (roads, old_roads) = (&now.seats[seat].roads, &earlier.seats[seat].roads);
        let (buildings, old_buildings) = (now.buildings_of(seat), earlier.buildings_of(seat));
        if !(old_roads - roads).is_empty() || !(&old_buildings - &buildings).is_empty() {
            return false;
        }
        (roads - old_roads).into_iter().for_each(|id| add(seat, Piece::Road, id.index()));
        for id in &buildings - &(old_buildings - &new_cities) {
            add(seat, building(now, id), id.index());
        }
        true
    })
}
