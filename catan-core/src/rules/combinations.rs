//! Which extensions a config switches on, and whether its modules, board and players go together.
//! It all follows from the specs.

use alloc::vec::Vec;

use super::{
    prelude::*,
    registry::{self, SPECS},
};
use crate::{
    Board, Map, Module,
    board::Pirate,
    config::{BoardChoice, PublicConfig},
    error::{Error, ensure, invalid},
};

pub(crate) fn spec_of(module: Module) -> &'static Spec {
    let spec = SPECS.iter().find(|spec| spec.as_module() == Some(module));
    spec.expect("every module is in the registry")
}

/// The board that the game is on, unless it is on a map.
pub(super) fn board(config: &PublicConfig) -> Option<Board> {
    match config.board {
        BoardChoice::Default => {
            let own = config.modules().find_map(|module| spec_of(module).boards.first());
            Some(own.copied().unwrap_or(Board::Spiral))
        }
        BoardChoice::Named(board) => Some(board),
        BoardChoice::Custom(_) => None,
    }
}

/// A bit for each extension that is on, by its place in the registry.
pub(super) fn extensions(config: &PublicConfig, board: Option<Board>) -> u64 {
    let is_on = |spec: &Spec, so_far| match spec.when {
        When::Module(module) => config.has(module),
        When::Board(own) => board == Some(own),
        When::Players(least) => config.players >= least,
        When::Needed(mechanic) => registry::specs(so_far).any(|on| on.needs.contains(&mechanic)),
        When::Pair(ones, others) => {
            let has_partner = |one| others.iter().any(|&other| other != one && config.has(other));
            ones.iter().any(|&one| config.has(one) && has_partner(one))
        }
    };
    // A mechanic may need another.
    let mut extensions = 0;
    loop {
        let on = (0..).zip(SPECS).filter(|(_, spec)| is_on(spec, extensions));
        let more = on.fold(0, |bits, (bit, _)| bits | 1_u64 << bit);
        if more == extensions {
            return extensions;
        }
        extensions = more;
    }
}

pub(super) fn check(config: &PublicConfig, board: Option<Board>) -> Result<(), Error> {
    for (index, module) in config.modules().enumerate() {
        for other in config.modules().skip(index + 1) {
            conflict_unless!(go_together(module, other), ModulePair { module, other });
        }
    }
    if let Some(board) = board
        && let Some(owner) = modules_whose(|spec| spec.boards.contains(&board)).next()
    {
        conflict_unless!(config.has(owner), BoardNeedsModule { board, module: owner });
    }
    config.modules().try_for_each(|module| check_module(module, config.players, board))
}

fn modules_whose(test: impl Fn(&Spec) -> bool) -> impl Iterator<Item = Module> {
    SPECS.iter().filter(move |spec| test(spec)).filter_map(Spec::as_module)
}

pub(crate) fn go_together(one: Module, other: Module) -> bool {
    spec_of(one).plays_with.contains(&other) || spec_of(other).plays_with.contains(&one)
}

fn check_module(module: Module, players: u8, board: Option<Board>) -> Result<(), Error> {
    let spec = spec_of(module);
    let (least, most) = spec.players.clone().into_inner();
    conflict_unless!(
        spec.players.contains(&players),
        ModulePlayers { module, least, most, players }
    );
    match (board, spec.boards) {
        (None, _) => conflict_unless!(spec.plays_on_maps, ModuleMap { module }),
        (Some(board), &[example, ..]) => {
            conflict_unless!(
                spec.boards.contains(&board),
                ModuleNeedsBoard { module, example, board }
            )
        }
        (Some(_), []) => {}
    }
    Ok(())
}

/// Whether only a module's printed boards have `terrain`, and no map.
pub(crate) fn is_printed_only(terrain: Terrain) -> bool {
    modules_whose(|spec| spec.terrains.contains(&terrain)).next().is_some()
}

/// Refuses a map that uses what the ruleset lacks.
pub(super) fn check_map(rules: &Ruleset, map: &Map) -> Result<(), Error> {
    let giving = |mechanic| {
        let modules =
            modules_whose(move |spec| spec.plays_on_maps && spec.needs.contains(&mechanic));
        Vec::from_iter(modules.map(Module::name)).join(" or ")
    };
    for tile in map.tiles() {
        let (hex, terrain) = (tile.hex, tile.terrain);
        let Some(owner) = SPECS.iter().find(|spec| spec.terrains.contains(&terrain)) else {
            continue;
        };
        let When::Needed(mechanic) = owner.when else {
            return Err(invalid!(
                "hex {hex} is {terrain}, which only a scenario's own board can have"
            ));
        };
        ensure!(
            registry::specs(rules.extensions).any(|spec| spec.when == owner.when),
            "hex {hex} is {terrain}, which needs the module {}",
            giving(mechanic)
        );
    }
    let map_rules = &map.map_rules;
    for (key, is_used) in [
        ("start", !map_rules.start.is_empty()),
        ("area_bonus", !map_rules.area_bonus.is_empty()),
        ("pirate", matches!(map_rules.pirate, Pirate::At(_))),
        ("ships", map_rules.components.ships > Some(0)),
    ] {
        ensure!(
            rules.has_sea() || !is_used,
            "the map has {key}, which needs the module {}",
            giving(Mechanic::Sea)
        );
    }
    Ok(())
}
