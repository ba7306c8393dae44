use super::HookResult;
use crate::{
    geometry::Large,
    rules::{base::longest_road::Network, prelude::*},
};

/// Takes away the edges on which a seat may not put a ship: a new one, or one that it has lifted
/// from the edge given.
pub(crate) type ShipLimit<W> = fn(&State<W>, Seat, Option<EdgeId>, &mut EdgeSet<W>);

role! {
    /// How an extension changes where pieces may go, and which of them count.
    trait Places {
        /// Changes where a starting settlement may go.
        fn start_sites(state: &State<W>, corners: &mut CornerSet<W>);
        /// Changes the corners from which `seat` may lay a road.
        fn road_starts(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
        /// Changes the corners to which `seat` is connected for a settlement.
        fn settlement_reach(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
        /// Changes where `seat` may build a city.
        fn city_sites(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
        /// The edges on which neither a road nor a bridge may be built for now.
        fn unbuildable_edges(state: &State<W>) -> Option<EdgeSet<W>>;
        /// The edges on which `seat` may put no road, though another player might.
        fn edges_closed_to(state: &State<W>, seat: Seat) -> Option<EdgeSet<W>>;
        /// Whether it keeps roads off `edge`, which a ship has just left.
        fn bars_road(state: &State<W>, edge: EdgeId) -> bool;
        /// Whether a river crosses `edge`.
        fn crosses_river(state: &State<W>, edge: EdgeId) -> bool;

        /// The buildings that give no points and open no harbor for now.
        fn disabled_buildings(state: &State<W>) -> Option<CornerSet<W>>;
        /// The roads that count for Longest Road, but serve for nothing else for now.
        fn damaged_roads(state: &State<W>) -> Option<EdgeSet<W>>;
        /// Adds what counts for Longest Road besides the roads.
        fn network(state: &State<W>, seat: Seat, network: &mut Network<W>);
        /// Adds the corners, other than buildings, that close a shipping route of `seat`.
        fn route_closers(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
    }
    also {
        /// It is a constant so that the sea can tell whether anything limits ships. If nothing
        /// does, it finds the ships that can move without trying each.
        const SHIP_LIMIT: Option<ShipLimit<W>> = None;
    }
}

pub(crate) fn has_ship_limits(rules: &Ruleset) -> bool {
    each_extension!(E, rules.extensions => if const { <E as Places<Large>>::SHIP_LIMIT.is_some() } {
        return true;
    });
    false
}

/// Applies every [`ShipLimit`].
pub(crate) fn limit_ships<W: Width>(
    state: &State<W>,
    seat: Seat,
    lifted: Option<EdgeId>,
    edges: &mut EdgeSet<W>,
) {
    each_extension!(E as Places, state.rules.extensions => if let Some(limit) = E::SHIP_LIMIT {
        limit(state, seat, lifted, edges);
    });
}
