//! Which modules, boards and player counts go together (MIX-1, and the rules that it names).

use crate::{
    Board,
    Module::{self, *},
    Terrain,
    board::Pirate,
    config::{Ground, Setup},
    error::{Error, ensure, invalid},
};

/// The five scenarios of Traders & Barbarians.
pub(crate) const SCENARIOS: [Module; 5] =
    [Fishermen, Rivers, Caravans, BarbarianAttack, TradersAndBarbarians];

/// Why two modules cannot be played together, if they cannot. `first` has the lower number.
fn conflict(setup: &Setup, first: Module, second: Module) -> Option<&'static str> {
    let board = setup.board();
    Some(match (first, second) {
        // CUT-1.
        (Cutters, FriendlyRobber | Harbormaster | EventCards) => return None,
        (Cutters, _) => "cutters combines only with friendly_robber, harbormaster and event_cards",

        // MIX-22.
        (CatanForTwo, Seafarers) if board == Some(Board::PirateIslands) => {
            "the Pirate Islands have no Largest Army"
        }
        // SEA-123.
        (CitiesAndKnights, Seafarers)
            if matches!(board, Some(Board::ForgottenTribe | Board::PirateIslands)) =>
        {
            "this scenario needs development cards"
        }
        // MIX-18, MIX-19.
        (CitiesAndKnights, BarbarianAttack) => {
            "the pair is not supported, since its knights' rules could not be confirmed"
        }
        // MIX-23, MIX-24.
        (Seafarers, Fishermen) if board == Some(Board::PirateIslands) => {
            "the Pirate Islands have no rules for fish"
        }
        (Seafarers, Rivers | Caravans | BarbarianAttack | TradersAndBarbarians)
            if board != Some(Board::NewShores) =>
        {
            "the pair has rules only for the board new_shores"
        }
        // MIX-35.
        (BarbarianAttack, TradersAndBarbarians) => {
            "the pair is not supported, since its barbarians' rules could not be confirmed"
        }
        _ => return None,
    })
}

pub(crate) fn check(setup: &Setup) -> Result<(), Error> {
    for first in setup.modules() {
        for second in setup.modules().filter(|&second| second > first) {
            if let Some(reason) = conflict(setup, first, second) {
                return Err(invalid!("{first} cannot be played with {second}: {reason}"));
            }
        }
    }
    check_scenarios(setup)?;
    check_board(setup)
}

/// MIX-1.
fn check_scenarios(setup: &Setup) -> Result<(), Error> {
    let mut scenarios = SCENARIOS.into_iter().filter(|&module| setup.has(module));
    let Some(first) = scenarios.next() else { return Ok(()) };
    let is_large = setup.players >= 5;
    if let Some(second) = scenarios.next() {
        ensure!(scenarios.next().is_none(), "there are no rules for three scenarios together");
        ensure!(!is_large, "there are no rules for {first} with {second} for 5 or 6 players");
        for other in [Seafarers, CitiesAndKnights, CatanForTwo] {
            ensure!(
                !setup.has(other),
                "there are no rules for {first} with both {second} and {other}"
            );
        }
    }
    if setup.has(Seafarers) {
        ensure!(
            !setup.has(CitiesAndKnights),
            "there are no rules for {first} with both seafarers and cities_and_knights"
        );
        ensure!(!is_large, "there are no rules for {first} with seafarers for 5 or 6 players");
    }
    let takes_a_map = first == Fishermen && setup.has(Seafarers);
    ensure!(
        setup.board().is_some() || takes_a_map,
        "{first} has boards of its own, and cannot be played on a map"
    );
    Ok(())
}

fn check_board(setup: &Setup) -> Result<(), Error> {
    let has_ships = setup.has(Seafarers);
    match &setup.ground {
        Ground::Usual => {}
        Ground::Named(board) if *board < Board::NewShores => {
            ensure!(
                !has_ships,
                "seafarers needs one of its scenarios as the board, such as new_shores, not {board}"
            );
        }
        Ground::Named(board) => ensure!(has_ships, "the board {board} needs the module seafarers"),
        Ground::Drawn(map) => {
            for tile in map.tiles().iter().filter(|tile| tile.terrain > Terrain::Sea) {
                let (hex, terrain) = (tile.hex, tile.terrain);
                ensure!(
                    terrain <= Terrain::Fog,
                    "hex {hex} is {terrain}, which only a scenario's own board can have"
                );
                ensure!(has_ships, "hex {hex} is {terrain}, which needs the module seafarers");
            }
            let chart = &map.chart;
            for (key, is_used) in [
                ("start", !chart.start.is_empty()),
                ("area_bonus", !chart.area_bonus.is_empty()),
                ("pirate", matches!(chart.pirate, Pirate::At(_))),
                ("ships", chart.components.ships > Some(0)),
            ] {
                ensure!(
                    has_ships || !is_used,
                    "the map has {key}, which needs the module seafarers"
                );
            }
        }
    }
    Ok(())
}
