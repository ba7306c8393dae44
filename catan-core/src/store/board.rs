//! The board of a save, or of a position.

use super::write_position;
use crate::{
    Board, Map, Terrain, Tile,
    board::Layout,
    error::{Error, ensure},
    rules::{prelude::*, secrets::Sight},
    wire::{Fields, Json, Wire},
};

pub(super) fn read_board<W: Width>(rules: &Ruleset, map: &Map) -> Result<Layout<W>, Error> {
    let hexes = rules.topology.hexes().map(|hex| rules.topology.hex(hex));
    ensure!(
        map.tiles().iter().map(|tile| tile.hex).eq(hexes),
        "these are not the hexes of the config's board"
    );
    ensure!(
        rules.has_sea() || map.tiles().iter().all(|tile| tile.terrain.is_land()),
        "some of the config's land is sea"
    );
    let (found, harbors) = (map.harbors().len(), rules.plan.harbors.len());
    ensure!(
        (harbors..=harbors + rules.plan.loose_harbors).contains(&found),
        "there are {found} harbors; the config's board has {harbors}"
    );
    Ok(Layout::new(&rules.topology, map.tiles(), map.harbors()))
}

/// A position that says what its pieces stand on.
pub(crate) fn write_with_board<W: Width>(state: &State<W>) -> Json {
    let mut position = write_position(state, Sight::All);
    if let Json::Object(entries) = &mut position {
        entries.push(("board".into(), state.layout.to_map(state.topology(), None).write()));
    }
    position
}

/// The board that a position brings, which takes the place of a new deal. There is none if the
/// config asks for another: one that it gives in full, or one that the position's cannot be.
pub(crate) fn own_board<W: Width>(
    rules: &Ruleset,
    position: &Json,
) -> Result<Option<Layout<W>>, Error> {
    let Some(map) = Fields::of(position)?.optional::<Map>("board")? else { return Ok(None) };
    let plan = &rules.plan;
    let is_given = match rules.board {
        Some(board) => board == Board::Beginner,
        None => {
            plan.map_rules.dealing == Default::default()
                && plan.tiles.iter().all(|tile| tile.terrain != Terrain::Fog)
        }
    };
    let fits = !is_given && scenario_terrains(map.tiles()) == scenario_terrains(&plan.tiles);
    Ok(read_board(rules, &map).ok().filter(|_| fits))
}

/// A bit for each terrain that only a scenario brings, such as a lake.
fn scenario_terrains(tiles: &[Tile]) -> u64 {
    let terrains = tiles
        .iter()
        .map(|tile| tile.terrain)
        .filter(|&terrain| crate::rules::is_printed_only(terrain));
    terrains.fold(0, |bits, terrain| bits | 1 << terrain as u8)
}
