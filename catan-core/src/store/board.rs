//! The board of a save, or of a position.

use super::write_position;
use crate::{
    Board, Map, Terrain, Tile,
    board::Layout,
    error::{Error, ensure},
    rules::{is_printed_only, keys::Source, prelude::*, secrets::Sight},
    wire::{Fields, Json, Wire},
};

pub(super) fn read_board<W: Width>(rules: &Ruleset, map: &Map) -> Result<Layout<W>, Error> {
    let hexes = rules.topology.hexes().map(|hex| rules.topology.hex(hex));
    ensure!(
        map.tiles().iter().map(|tile| tile.hex).eq(hexes),
        "these are not the hexes of the config's board"
    );
    ensure!(
        rules.has_water() || map.tiles().iter().all(|tile| tile.terrain.is_land()),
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
    let mut position = write_position(state, Sight::All, Source::Position);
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
        // A map gives the board in full, unless it shuffles, or differs from the position's
        // only where it has fog.
        None => {
            let differs =
                |(drawn, found): (&Tile, &Tile)| drawn.terrain != Terrain::Fog && drawn != found;
            let has_fog = plan.tiles.iter().any(|tile| tile.terrain == Terrain::Fog);
            plan.map_rules.dealing == Default::default()
                && (!has_fog || plan.tiles.iter().zip(map.tiles()).any(differs))
        }
    };
    let [found, planned] = [map.tiles(), &plan.tiles].map(|tiles| scenario_terrains(rules, tiles));
    let fits = !is_given && found == planned;
    Ok(read_board(rules, &map).ok().filter(|_| fits))
}

/// A bit for each terrain that only a scenario's board has. Those that a game may have or not are
/// left out: a lake on a board with sea, and what can lie under the fog.
fn scenario_terrains(rules: &Ruleset, tiles: &[Tile]) -> u64 {
    let is_planned = |terrain| rules.plan.tiles.iter().any(|tile| tile.terrain == terrain);
    let has_fog = is_planned(Terrain::Fog);
    let is_optional = |terrain| {
        rules.terrains.contains(&terrain)
            && (terrain == Terrain::Lake && rules.has_sea() || has_fog && !is_planned(terrain))
    };
    let terrains = tiles.iter().map(|tile| tile.terrain);
    terrains
        .filter(|&it| is_printed_only(it) && !is_optional(it))
        .fold(0, |bits, it| bits | 1 << it as u8)
}
