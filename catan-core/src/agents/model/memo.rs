//! What one seat has worked out about the places, kept for as long as it holds.

use alloc::vec::Vec;
use core::cell::Cell;

use super::{Adjacency, Amounts};

/// Roads, ships and bridges.
const ROUTE_KINDS: usize = 3;

/// All that the worth of a site depends on, beside the map and the weights.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SiteFactors {
    pub(crate) lateness: f32,
    pub(crate) income: Amounts,
    pub(crate) rates: Amounts,
    /// The islands on which a settlement brings no bonus.
    pub(crate) known_islands: u32,
    pub(crate) has_wonder: bool,
}

/// All that the worth of a road, ship or bridge depends on, beside the pieces and the sites' worths.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RouteFactors {
    /// The share of a site's worth that counts.
    pub(crate) expansion: f32,
    /// The worth of making the longest road longer.
    pub(crate) lengthening: f32,
    pub(crate) road_length: u8,
}

#[derive(Default)]
pub(super) struct SeatMemo {
    site_factors: Option<SiteFactors>,
    site_worths: Vec<f32>,
    road_lengths: Vec<Option<u8>>,
    best_routes: [Option<(RouteFactors, f32)>; ROUTE_KINDS],
    route_worths: Vec<f32>,
}

/// A seat's memo, open for one decision.
pub(crate) struct Memo<'a> {
    /// By corner: the worth of a settlement, or 0 until that is known.
    pub(crate) site_worths: &'a [Cell<f32>],
    /// By corner: the length of the seat's longest road from there.
    pub(crate) road_lengths: &'a [Cell<Option<u8>>],
    /// By kind of route: the worth of the best new piece, with the factors that gave it.
    pub(crate) best_routes: &'a [Cell<Option<(RouteFactors, f32)>>],
    /// By kind, then by edge: the worth of a new piece, where `best_routes` has that kind.
    pub(crate) route_worths: &'a [Cell<f32>],
}

impl SeatMemo {
    /// For when the map, or what a corner yields, may have changed.
    pub(super) fn forget_sites(&mut self) {
        self.site_factors = None;
    }

    /// For when any piece has changed.
    pub(super) fn forget_routes(&mut self) {
        self.best_routes = Default::default();
    }

    /// For when the seat's own roads have changed.
    pub(super) fn forget_road_lengths(&mut self) {
        self.road_lengths.clear();
    }

    pub(super) fn open(&mut self, adjacency: &Adjacency, factors: SiteFactors) -> Memo<'_> {
        if self.site_factors != Some(factors) {
            self.site_factors = Some(factors);
            self.site_worths.clear();
            self.site_worths.resize(adjacency.links.len(), 0.0);
            self.route_worths.resize(ROUTE_KINDS * adjacency.edges.len(), 0.0);
            self.forget_routes();
        }
        self.road_lengths.resize(adjacency.links.len(), None);
        Memo {
            site_worths: cells(&mut self.site_worths),
            road_lengths: cells(&mut self.road_lengths),
            best_routes: cells(&mut self.best_routes),
            route_worths: cells(&mut self.route_worths),
        }
    }
}

/// An agent is `Sync`, so its cells last for one decision only.
fn cells<T>(values: &mut [T]) -> &[Cell<T>] {
    Cell::from_mut(values).as_slice_of_cells()
}
