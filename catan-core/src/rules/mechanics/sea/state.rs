//! What the sea keeps, and what follows from its board (SEA-1 to SEA-7).

use super::{areas, routes::Routes};
use crate::{
    board::Stacks,
    error::{Error, ensure, invalid},
    rules::{base::longest_road, prelude::*},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SeaState<W: Width> {
    pub(crate) ships: BySeat<EdgeSet<W>>,
    /// Built this turn.
    pub(super) new_ships: EdgeSet<W>,
    pub(super) has_moved: bool,
    /// `None` is the frame.
    pub(crate) pirate: Option<HexId>,
    /// How many new areas each player has settled.
    pub(super) new_areas: BySeat<u8>,
    pub(super) fog: Stacks,
    /// By the number of their kind.
    pub(crate) held_harbors: BySeat<[u8; 6]>,

    /// Derived: the sea hexes.
    pub(super) water: HexSet<W>,
    /// Derived: the sides of the pirate's hex, where no ship comes or goes (SEA-12, SEA-17).
    pub(super) pirate_sides: EdgeSet<W>,
    /// Derived: the gold fields.
    pub(super) gold: HexSet<W>,
    /// Derived: the sides of the land hexes.
    pub(super) land_sides: EdgeSet<W>,
    /// Derived: the edges that could take a ship, and have nothing on them.
    pub(super) open_water: EdgeSet<W>,
    /// Derived.
    pub(crate) routes: BySeat<Routes<W>>,
    /// Derived: a number for each hex's area, or 0.
    pub(super) areas: W::PerHex<u16>,
    /// Derived: the hexes of the areas in which starting settlements go.
    pub(crate) starting_land: HexSet<W>,
}

/// The edges with sea or frame on a side (SEA-2, SEA-3).
pub(super) fn waterways<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let topology = state.topology();
    let ashore = topology.sides_on::<W>(&state.modules.sea.water);
    let rim = topology.border::<W>(&HexSet::<W>::below(topology.hexes().len()));
    if state.rules.plan.map_rules.no_frame { ashore } else { ashore | &rim }
}

pub(super) fn derive<W: Width>(state: &mut State<W>) {
    let (topology, layout) = (&state.rules.topology, &state.layout);
    state.closed_corners |= &(CornerSet::<W>::below(topology.corners().len())
        - &topology.corners_on::<W>(layout.land()));
    let spokes = state.rules.plan.spokes.iter().filter_map(|&spoke| topology.edge_id(spoke));
    state.modules.sea.land_sides = topology.sides_on::<W>(layout.land());
    let mut by_land = state.modules.sea.land_sides.clone();
    by_land.extend(spokes);
    state.closed_edges |= &(EdgeSet::<W>::below(topology.edges().len()) - &by_land);

    let sea = &mut state.modules.sea;
    sea.water = topology.hexes().filter(|&hex| layout.terrain(hex) == Terrain::Sea).collect();
    sea.gold = layout.all(Terrain::Gold);
    for seat in state.rules.owners {
        state.closed_edges |= &sea.ships[seat];
    }
    state.rules.owners.into_iter().for_each(|seat| derive_routes(state, seat));
    derive_pirate_sides(state);
    state.modules.sea.open_water = waterways(state) - &longest_road::taken(state);
    state.modules.sea.areas = areas::number(state);
    state.modules.sea.starting_land = areas::starting_land(state);
}

pub(super) fn derive_pirate_sides<W: Width>(state: &mut State<W>) {
    let sides = state.modules.sea.pirate.map(|hex| state.topology().side_set::<W>(hex));
    state.modules.sea.pirate_sides = sides.unwrap_or_default();
}

pub(super) fn derive_routes<W: Width>(state: &mut State<W>, seat: Seat) {
    state.modules.sea.routes[seat] =
        Routes::new(state.topology(), &state.modules.sea.ships[seat], &state.buildings_of(seat));
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let (sea, topology, land) = (&state.modules.sea, state.topology(), state.layout.land());
    let (waterways, mut taken) = (waterways(state), EdgeSet::<W>::new());
    let is_ashore = |edge| topology.beside(edge).any(|hex| land.contains(hex));
    for seat in state.rules.owners {
        let (ships, network) = (&sea.ships[seat], longest_road::network(state, seat).edges);
        if let Some(edge) = (ships - &waterways).first() {
            return Err(invalid!("the ship on {} touches no sea", topology.edge(edge)));
        }
        if let Some(edge) = state.seats[seat].roads.iter().find(|&edge| !is_ashore(edge)) {
            return Err(invalid!("the road on {} touches no land", topology.edge(edge)));
        }
        ensure!(
            !ships.meets(&state.seats[seat].roads) && !network.meets(&taken),
            "a ship of {seat} shares its edge"
        );
        taken |= &network;
    }
    if let Some(edge) =
        sea.ships.0.iter().fold(sea.new_ships.clone(), |new, ships| new - ships).first()
    {
        return Err(invalid!("new_ships names {}, which has no ship", topology.edge(edge)));
    }
    if let Some(corner) = (state.buildings() - &topology.corners_on::<W>(land)).first() {
        return Err(invalid!("the building on {} touches no land", topology.corner(corner)));
    }
    if let Some(hex) = sea.pirate {
        ensure!(super::pirate::is_in_play(&state.rules), "this game has no pirate");
        ensure!(
            sea.water.contains(hex),
            "the pirate is on {}, which is not sea",
            topology.hex(hex)
        );
    }
    Ok(())
}
