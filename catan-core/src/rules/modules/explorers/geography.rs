//! Land and water, and where they let pieces go (EXP-7 to EXP-10, EXP-35, EXP-36).

use super::{
    boards::COUNCIL,
    missions::Mission,
    state::{Derived, Hexes, NO_ROUTE, OFF_BOARD, Surroundings, scenario, surroundings},
};
use crate::{Point, geometry::Id, rules::prelude::*};

/// A sea route holds so many ships, of any owners (EXP-10).
pub(super) const SHIPS_ON_A_ROUTE: u8 = 2;

pub(super) fn precompute(rules: &mut Ruleset) {
    let topology = &rules.topology;
    let docks = [Point::N, Point::S].map(|point| Corner::new(COUNCIL.q(), COUNCIL.r(), point));
    let has_council = scenario(rules).has(Mission::Fish);
    let around = |edge| {
        let ends = || topology.ends(edge).into_iter();
        let links = ends().flat_map(|end| topology.links(end)).filter(|&(next, _)| next != edge);
        let mut next = [(EdgeId::new(OFF_BOARD), topology.edge(edge)); 4];
        next.iter_mut().zip(links).for_each(|(slot, (id, _))| *slot = (id, topology.edge(id)));
        next.sort_unstable();
        Surroundings {
            next,
            sides: topology.beside(edge).collect(),
            touched: ends().flat_map(|end| topology.hexes_at(end)).collect(),
            is_on_frame: topology.beside(edge).count() == 1,
            is_at_dock: has_council && ends().any(|end| docks.contains(&topology.corner(end))),
        }
    };
    let is_home = |hex: HexId| rules.plan.tiles[hex.index()].terrain.is_land();
    // The last hex of the middle row is printed on the frame (EXP-55).
    let printed = topology.hexes().filter(|&hex| topology.hex(hex).r() == 0).last();
    let barred = topology.hexes().filter(|&hex| topology.around(hex).any(is_home)).chain(printed);
    (rules.params.explorers.surroundings, rules.params.explorers.barred_to_pirate) =
        (topology.edges().map(around).collect(), barred.collect());
}

pub(super) fn derive<W: Width>(state: &mut State<W>) {
    let (topology, layout, mut derived) =
        (&state.rules.topology, &state.layout, Derived::default());
    for hex in topology.hexes() {
        match layout.terrain(hex) {
            Terrain::Fog => derived.fog.insert(hex),
            Terrain::Gold if layout.number(hex).is_none() => derived.lairs.insert(hex),
            Terrain::Gold => derived.gold_fields.insert(hex),
            farm if farm.is_farm() => derived.farms.insert(hex),
            other => derived.water.set(hex, !other.is_land()),
        }
    }
    for (route, around) in derived.routes.iter_mut().zip(&state.rules.params.explorers.surroundings)
    {
        // The frame counts as water (EXP-8).
        *route =
            if around.is_on_frame || around.sides.meets(&derived.water) { 0 } else { NO_ROUTE };
    }
    for seat in state.rules.owners {
        let fleet = &state.modules.explorers.fleets[seat];
        fleet.afloat().for_each(|(_, ship)| derived.routes[ship.edge.index()] += 1);
        for harbor in &fleet.harbors {
            derived.note_basin(topology, seat, *harbor);
        }
    }
    let closed = derived.fog | &derived.lairs;
    let is_closed = |hexes: Hexes| hexes.meets(&closed) || (hexes - &derived.water).is_empty();
    let edges = topology.edges().filter(|&edge| is_closed(surroundings(&state.rules, edge).sides));
    state.closed_edges.extend(edges);
    let corners =
        topology.corners().filter(|&corner| is_closed(topology.hexes_at(corner).collect()));
    state.closed_corners.extend(corners);
    state.modules.explorers.derived = derived;
}

/// The farms on which `seat` has no crew. Unlike the fog and the lairs, they may be open to others.
#[inline]
pub(super) fn closed_farms<W: Width>(state: &State<W>, seat: Seat) -> Hexes {
    let explorers = &state.modules.explorers;
    explorers.fleets[seat]
        .crews
        .iter()
        .fold(explorers.derived.farms, |farms, &hex| farms.without(hex))
}

/// A hex at a corner, or beside an edge, that keeps `seat` from building there.
pub(super) fn closed_hex<W: Width>(state: &State<W>, seat: Seat, place: Place) -> Option<HexId> {
    let derived = &state.modules.explorers.derived;
    (hexes_at(state, place)? & &(closed_farms(state, seat) | &derived.fog | &derived.lairs)).first()
}

/// Whether a corner or an edge has only water around it.
pub(super) fn is_at_sea<W: Width>(state: &State<W>, place: Place) -> bool {
    let water = &state.modules.explorers.derived.water;
    hexes_at(state, place).is_some_and(|hexes| (hexes - water).is_empty())
}

fn hexes_at<W: Width>(state: &State<W>, place: Place) -> Option<Hexes> {
    let topology = state.topology();
    match place {
        Place::Corner(corner) => Some(topology.hexes_at(topology.corner_id(corner)?).collect()),
        Place::Edge(edge) => Some(surroundings(&state.rules, topology.edge_id(edge)?).sides),
        Place::Hex(_) => None,
    }
}

#[inline]
pub(super) fn is_sea_route<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
    state.modules.explorers.derived.routes[edge.index()] < NO_ROUTE
}

/// Whether no more ships can stop on an edge. None can on one that is no sea route.
#[inline]
pub(super) fn is_full<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
    state.modules.explorers.derived.routes[edge.index()] >= SHIPS_ON_A_ROUTE
}

/// Whether a corner touches water or the frame.
pub(super) fn is_on_coast<W: Width>(state: &State<W>, corner: CornerId) -> bool {
    let water = &state.modules.explorers.derived.water;
    state.topology().hexes_at(corner).filter(|&hex| !water.contains(hex)).count() < 3
}
