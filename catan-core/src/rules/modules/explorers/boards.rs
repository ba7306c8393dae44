//! The five scenarios: their boards, missions and targets (EXP-2, EXP-11 to EXP-13, EXP-84, EXP-85).

use alloc::{vec, vec::Vec};

use super::missions::Mission::{self, Fish, Lairs, Spices};
use crate::{
    Board, Tile,
    board::{Plan, Row, places::hex, tiles_of},
    rules::prelude::*,
};

pub(super) const COUNCIL: Hex = hex(0, 0);

#[derive(Debug)]
pub(super) struct Scenario {
    pub(super) board: Board,
    pub(super) missions: &'static [Mission],
    pub(super) target: u8,
    /// What lies east of the home island, with up to 4 players and with more. Each line is a row,
    /// from the northernmost down to the middle one, and the south mirrors the north.
    seas: [&'static [&'static str]; 2],
}

const LAND_HO: &[&str] = &["~~??", "~~???", "~~?~??", "~~~~~~"];
const SMALL: &[&str] = &["~~???", "~~????", "~~??~??", "~~~~~~~"];
const MEDIUM: &[&str] = &["~~????", "~~?????", "~~??~?~?", "~~~~~~~~"];
const LARGE: &[&str] = &["~~?????", "~~??????", "~~??~?~??", "~~~~~~~~~"];
const WIDE_SMALL: &[&str] = &["~~?~?", "~~????", "~~?????", "~~?~?~?", "~~~~~~~"];
const WIDE_MEDIUM: &[&str] = &["~~?~??", "~~?????", "~~???~~?", "~~?~??~?", "~~~~~~~~"];
const WIDE_LARGE: &[&str] = &["~~?~?~?", "~~??????", "~~???????", "~~?~?~?~?", "~~~~~~~~~"];

#[rustfmt::skip]
const SCENARIOS: [Scenario; 5] = [
    Scenario { board: Board::AllMissions, missions: &[Lairs, Fish, Spices], target: 17, seas: [LARGE, WIDE_LARGE] },
    Scenario { board: Board::LandHo, missions: &[], target: 8, seas: [LAND_HO, &[]] },
    Scenario { board: Board::PirateLairs, missions: &[Lairs], target: 12, seas: [SMALL, WIDE_SMALL] },
    Scenario { board: Board::FishForCatan, missions: &[Lairs, Fish], target: 15, seas: [SMALL, WIDE_MEDIUM] },
    Scenario { board: Board::SpicesForCatan, missions: &[Fish, Spices], target: 15, seas: [MEDIUM, WIDE_MEDIUM] },
];

#[rustfmt::skip]
const LAND_HO_ISLAND: &[Row] = &[
    (-3,  0, "O11 L9"),
    (-2, -1, "G3  W8"),
    (-1, -2, "B4  W10"),
    ( 0, -3, "W6  O12 L8"),
    ( 1, -3, "G10 W4"),
    ( 2, -3, "L11 B6"),
    ( 3, -3, "O3  L5"),
];

#[rustfmt::skip]
const ISLAND: &[Row] = &[
    (-3,  0, "W11 L9"),
    (-2, -1, "G3  W8"),
    (-1, -2, "B4  O10"),
    ( 0, -3, "W6  O12 L8"),
    ( 1, -3, "G10 W4"),
    ( 2, -3, "L11 O6"),
    ( 3, -3, "B3  L5"),
];

/// It is always shuffled, so only the westernmost pasture is in its place here.
#[rustfmt::skip]
const WIDE_ISLAND: &[Row] = &[
    (-4,  0, "B2  B9"),
    (-3, -1, "B11 L8"),
    (-2, -2, "L4  L10"),
    (-1, -3, "L10 L3  W8"),
    ( 0, -4, "W6  W5  W4  W5"),
    ( 1, -4, "W3  G10 G6"),
    ( 2, -4, "G8  O4"),
    ( 3, -4, "O11 O6"),
    ( 4, -4, "O12 O9"),
];

/// Whether the game has the wider boards and the extra pieces of 5 and 6 players (EXP-83, EXP-84).
#[inline]
pub(super) fn is_wide(rules: &Ruleset) -> bool {
    rules.config.players >= 5
}

impl Default for &'static Scenario {
    fn default() -> Self {
        &SCENARIOS[0]
    }
}

impl Scenario {
    pub(super) fn of(board: Option<Board>) -> &'static Self {
        SCENARIOS.iter().find(|scenario| Some(scenario.board) == board).unwrap_or_default()
    }

    #[inline]
    pub(super) fn has(&self, mission: Mission) -> bool {
        self.missions.contains(&mission)
    }

    /// Land Ho! has neither crews nor a pirate.
    #[inline]
    pub(super) fn has_crews(&self) -> bool {
        !self.missions.is_empty()
    }

    pub(super) fn plan(&self, is_wide: bool, asks_to_shuffle: bool) -> Plan {
        let rows = match self.board {
            _ if is_wide => WIDE_ISLAND,
            Board::LandHo => LAND_HO_ISLAND,
            _ => ISLAND,
        };
        let island = Vec::from_iter(tiles_of(rows));
        let (sea, mut tiles) = (self.seas[usize::from(is_wide)], island.clone());
        for coast in east_coast(&island) {
            let row = sea[sea.len() - 1 - usize::from(coast.r().unsigned_abs())];
            for (q, letter) in (coast.q() + 1..).zip(row.chars()) {
                let terrain = match letter {
                    '?' => Terrain::Fog,
                    _ if hex(q, coast.r()) == COUNCIL && self.has(Fish) => Terrain::Council,
                    _ => Terrain::Sea,
                };
                tiles.push(Tile::new(hex(q, coast.r()), terrain, None));
            }
        }
        tiles.sort_by_key(|tile| tile.hex);
        let mut plan = Plan::fixed(tiles, Vec::new());
        if is_wide || asks_to_shuffle || self.has(Fish) {
            // The westernmost hex is printed on the frame.
            let printed = island.iter().map(|tile| tile.hex).find(|hex| hex.r() == 0);
            let loose = island.iter().map(|tile| tile.hex).filter(|&hex| Some(hex) != printed);
            plan.map_rules.dealing.pools = vec![loose.collect()];
        }
        plan
    }
}

/// The easternmost land of each row of a plan, which is the home island's.
pub(super) fn east_coast(tiles: &[Tile]) -> impl Iterator<Item = Hex> {
    let rows = tiles.chunk_by(|one, other| one.hex.r() == other.hex.r());
    rows.filter_map(|row| row.iter().rfind(|tile| tile.terrain.is_land())).map(|tile| tile.hex)
}
