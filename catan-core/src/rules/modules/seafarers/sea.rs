//! What Seafarers keeps, and what follows from its board (SEA-1 to SEA-7).

use crate::{
    board::Stacks,
    error::{Error, ensure, invalid},
    geometry::Id,
    rules::{base::longest_road, modules::common, prelude::*},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sea<W: Width> {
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
    pub(super) held_harbors: BySeat<[u8; 6]>,

    /// Derived: the sea hexes.
    pub(super) water: HexSet<W>,
    /// Derived: the gold fields.
    pub(super) gold: HexSet<W>,
    /// Derived: the edges that could take a ship, and have nothing on them.
    pub(super) open_water: EdgeSet<W>,
    /// Derived: both ends of each ship.
    pub(super) ship_ends: BySeat<CornerSet<W>>,
    /// Derived: those of them with only one ship.
    pub(super) ship_tips: BySeat<CornerSet<W>>,
    /// Derived: whose ships form a ring.
    pub(super) rings: Seats,
    /// Derived: a number for each hex's area, or 0.
    pub(super) areas: W::PerHex<u16>,
    /// Derived: the hexes of the areas in which starting settlements go.
    pub(super) starting_land: HexSet<W>,
}

/// SEA-2, SEA-3: the edges with sea or frame on a side.
pub(super) fn waterways<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let topology = state.topology();
    let ashore = topology.sides_on::<W>(&state.modules.sea.water);
    if state.rules.plan.chart.no_frame { ashore } else { ashore | &topology.rim::<W>() }
}

pub(super) fn derive<W: Width>(state: &mut State<W>) {
    let (topology, layout) = (&state.rules.topology, &state.layout);
    state.closed_corners |= &(CornerSet::<W>::below(topology.corners().len())
        - &topology.corners_on::<W>(layout.land()));
    let spokes = state.rules.plan.spokes.iter().filter_map(|&spoke| topology.edge_id(spoke));
    let mut by_land = topology.sides_on::<W>(layout.land());
    by_land.extend(spokes);
    state.closed_edges |= &(EdgeSet::<W>::below(topology.edges().len()) - &by_land);

    let sea = &mut state.modules.sea;
    sea.water = topology.hexes().filter(|&hex| layout.terrain(hex) == Terrain::Sea).collect();
    sea.gold = layout.all(Terrain::Gold);
    for seat in state.rules.owners {
        state.closed_edges |= &sea.ships[seat];
        sea.ship_ends[seat] = topology.ends_of::<W>(&sea.ships[seat]);
        sea.ship_tips[seat] = topology.tips::<W>(&sea.ships[seat]);
    }
    sea.rings = state.rules.owners.filter(|seat| common::has_ring::<W>(topology, &sea.ships[seat]));
    state.modules.sea.open_water = waterways(state) - &longest_road::taken(state);
    state.modules.sea.areas = number_areas(state);
    state.modules.sea.starting_land = starting_land(state);
}

/// SEA-79, SEA-86: settlements go only where there is a number.
pub(super) fn close_unnumbered<W: Width>(state: &mut State<W>) {
    let (topology, numbered) = (&state.rules.topology, state.layout.with_numbers());
    state.closed_corners |=
        &(topology.corners_on::<W>(state.layout.land()) - &topology.corners_on::<W>(&numbered));
}

/// Refuses a building off the `open` corners.
pub(super) fn check_buildings<W: Width>(
    state: &State<W>,
    seat: Seat,
    open: &CornerSet<W>,
) -> Result<(), Error> {
    let Some(corner) = (state.buildings_of(seat) - open).first() else { return Ok(()) };
    Err(invalid!("{seat} cannot have built on {}", state.topology().corner(corner)))
}

/// SEA-79, SEA-86.
pub(super) fn check_numbered<W: Width>(state: &State<W>) -> Result<(), Error> {
    let open = state.topology().corners_on::<W>(&state.layout.with_numbers());
    state.rules.owners.into_iter().try_for_each(|seat| check_buildings(state, seat, &open))
}

/// SEA-7, SEA-60, SEA-72.
fn number_areas<W: Width>(state: &State<W>) -> W::PerHex<u16> {
    let (topology, chart) = (state.topology(), &state.rules.plan.chart);
    let mut areas = W::per_hex::<u16>(topology.hexes().len());
    let mut rest = state
        .layout
        .land()
        .filter(|hex| !chart.deserts_divide || state.layout.terrain(hex) != Terrain::Desert);
    while let Some(first) = rest.first() {
        let area = topology.flood::<W>([first], &rest);
        area.iter().for_each(|hex| areas.as_mut()[hex.index()] = first.index() as u16 + 1);
        rest -= &area;
    }
    for group in &chart.joined {
        let mut kept = None;
        for hex in topology.hex_ids(group) {
            let area = areas.as_ref()[hex.index()];
            if area > 0 {
                let kept = *kept.get_or_insert(area);
                areas
                    .as_mut()
                    .iter_mut()
                    .filter(|other| **other == area)
                    .for_each(|other| *other = kept);
            }
        }
    }
    areas
}

/// The area of a corner, if it has one.
pub(super) fn area_at<W: Width>(state: &State<W>, corner: CornerId) -> Option<u16> {
    let areas = state.modules.sea.areas.as_ref();
    state.topology().hexes_at(corner).map(|hex| areas[hex.index()]).find(|&area| area > 0)
}

fn starting_land<W: Width>(state: &State<W>) -> HexSet<W> {
    let (areas, start) = (state.modules.sea.areas.as_ref(), &state.rules.plan.chart.start);
    let area = |hex: HexId| areas[hex.index()];
    // An area's number is that of one of its hexes, plus 1.
    let mark = |hex| usize::from(area(hex)).checked_sub(1).map(HexId::new);
    let named: HexSet<W> = state.topology().hex_ids(start).filter_map(mark).collect();
    let is_start = |mark| start.is_empty() || named.contains(mark);
    state.layout.land().filter(|hex| mark(hex).is_some_and(is_start))
}

/// SEA-49: the points for the areas settled so far.
pub(super) fn area_bonus<W: Width>(state: &State<W>, seat: Seat) -> i16 {
    let bonuses = &state.rules.plan.chart.area_bonus;
    let repeated = bonuses.iter().chain(bonuses.last().into_iter().cycle());
    repeated.take(state.modules.sea.new_areas[seat].into()).map(|&points| i16::from(points)).sum()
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
