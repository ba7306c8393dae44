//! What is true of every game of Explorers & Pirates.

use super::{
    discovery::{self, Region},
    fish, geography, lairs,
    missions::Mission,
    pirate,
    state::{Hexes, scenario},
};
use crate::{
    Freight,
    error::{Error, ensure},
    geometry::Id,
    rules::{base::score, prelude::*},
};

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    check_tiles(state)?;
    discovery::check(state)?;
    lairs::face_down(state)?;
    check_water(state)?;
    check_lairs(state)?;
    for seat in state.rules.owners {
        check_sites(state, seat)?;
        check_freight(state, seat)?;
    }
    for &mission in scenario(&state.rules).missions {
        let (holder, spaces) =
            (state.modules.explorers.leaders[mission as usize], mission.spaces(state));
        score::check_award(mission.award(), holder, spaces, 1)?;
        ensure!(
            holder.is_some() || spaces.seats().is_empty(),
            "the lead is tied, so {} must name who came first",
            mission.award()
        );
    }
    Ok(())
}

/// The home island and the printed water are where the scenario has them.
fn check_tiles<W: Width>(state: &State<W>) -> Result<(), Error> {
    for id in state.topology().hexes() {
        let (planned, tile) =
            (state.rules.plan.tiles[id.index()].terrain, state.layout.tile(state.topology(), id));
        let (hex, terrain) = (tile.hex, tile.terrain);
        let fits = planned == Terrain::Fog
            || planned == terrain
            || planned.is_basic() && terrain.is_basic();
        ensure!(fits, "{hex} cannot be {terrain} on this board");
        ensure!(tile.numbers().count() <= 1, "{hex} has several numbers");
    }
    Ok(())
}

fn check_water<W: Width>(state: &State<W>) -> Result<(), Error> {
    let (explorers, topology) = (&state.modules.explorers, state.topology());
    let mut shoals = Hexes::new();
    for (face, id) in (1..).zip(explorers.shoals).filter_map(|(face, id)| Some((face, id?))) {
        let hex = topology.hex(id);
        ensure!(state.layout.terrain(id) == Terrain::Shoal, "{hex} is no shoal");
        ensure!(
            Region::of(hex).shoal_faces().contains(&face),
            "no shoal in the region of {hex} shows a {face}"
        );
        ensure!(!shoals.contains(id), "the shoal {hex} shows two faces");
        shoals.insert(id);
    }
    ensure!(
        shoals.len() == state.layout.count(Terrain::Shoal),
        "each shoal needs its face under \"shoals\""
    );
    ensure!((explorers.hauls - &shoals).is_empty(), "a fish haul lies on a hex that is no shoal");
    ensure!(
        fish::hauls_left(state) >= 0,
        "the game has only {} fish hauls",
        fish::all_hauls(&state.rules)
    );
    if let Some((_, hex)) = explorers.pirate {
        ensure!(
            pirate::waters(state).contains(hex),
            "no pirate ship can be on {}",
            topology.hex(hex)
        );
        ensure!(!explorers.hauls.contains(hex), "a fish haul lies under the pirate ship");
    }
    Ok(())
}

fn check_lairs<W: Width>(state: &State<W>) -> Result<(), Error> {
    let derived = &state.modules.explorers.derived;
    for hex in derived.lairs | &derived.gold_fields {
        // The hero's crew has left a lair that is settled.
        let most = lairs::CREWS_TO_CAPTURE - u8::from(derived.gold_fields.contains(hex));
        let count: u8 = lairs::crews_on(state, hex).0.into_iter().sum();
        ensure!(count <= most, "{} holds at most {most} crews", state.topology().hex(hex));
    }
    Ok(())
}

/// Each piece of a color is where it could have gone.
fn check_sites<W: Width>(state: &State<W>, seat: Seat) -> Result<(), Error> {
    let (explorers, topology) = (&state.modules.explorers, state.topology());
    let (fleet, derived) = (&explorers.fleets[seat], &explorers.derived);
    let corners = state.seats[seat].corner_pieces.iter().map(|id| Place::from(topology.corner(id)));
    for place in corners.chain(state.seats[seat].roads.iter().map(|id| topology.edge(id).into())) {
        let is_open = geography::closed_hex(state, seat, place).is_none();
        ensure!(
            is_open && !geography::is_at_sea(state, place),
            "{seat} cannot have built on {place}"
        );
    }
    for harbor in &fleet.harbors {
        let corner = topology.corner(harbor.corner);
        ensure!(
            geography::is_on_coast(state, harbor.corner),
            "the harbor settlement on {corner} touches no water"
        );
    }
    for (_, ship) in fleet.afloat() {
        let edge = topology.edge(ship.edge);
        ensure!(geography::is_sea_route(state, ship.edge), "the ship on {edge} is on no sea route");
        ensure!(
            derived.routes[ship.edge.index()] <= geography::SHIPS_ON_A_ROUTE,
            "more than two ships lie on {edge}"
        );
    }
    for &id in &fleet.crews {
        let is_on_farm = derived.farms.contains(id) && fleet.crews_on(id) == 1;
        let hex = topology.hex(id);
        ensure!(
            is_on_farm || state.layout.terrain(id) == Terrain::Gold,
            "{seat} cannot have those crews on {hex}"
        );
    }
    Ok(())
}

fn check_freight<W: Width>(state: &State<W>, seat: Seat) -> Result<(), Error> {
    let (fleet, scenario) = (&state.modules.explorers.fleets[seat], scenario(&state.rules));
    for (piece, is_in_game) in [
        (Freight::Crew, scenario.has_crews()),
        (Freight::FishHaul, scenario.has(Mission::Fish)),
        (Freight::Sack, scenario.has(Mission::Spices)),
    ] {
        ensure!(is_in_game || fleet.stowed(piece) == 0, "this scenario has no {piece}");
    }
    ensure!(fleet.left(Freight::Settler) >= 0, "{seat} has more settlers than the supply");
    ensure!(fleet.left(Freight::Crew) >= 0, "{seat} has more crews than the supply");
    Ok(())
}
