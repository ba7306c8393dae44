//! The island, and the coast on which the barbarians land (BARB-1, BARB-2, MIX-40).

use crate::{
    board::{Row, places::*},
    rules::prelude::*,
};

#[rustfmt::skip]
const ROWS: &[Row] = &[
    (-2,  0, "    G3  B8  D"),
    (-1, -1, "  L9  O4  G5  L10"),
    ( 0, -2, "O12 G6  W10 O8  G11"),
    ( 1, -2, "  W4  B9  L3  W5"),
    ( 2, -2, "    C   W6  B2"),
];

#[rustfmt::skip]
const COAST: &[Hex] = &[
    hex(-2, 1), hex(-2, 0), hex(-1, -1), hex(0, -2), hex(1, -2),
    hex(2, -1), hex(2, 0), hex(1, 1), hex(0, 2), hex(-1, 2),
];

#[rustfmt::skip]
const LARGE_ROWS: &[Row] = &[
    (-3,  0, "      B12 G9  O3"),
    (-2, -1, "    O4  O5  L10 G8"),
    (-1, -2, "  L5  B11 G6  B3  D"),
    ( 0, -3, "C   O8  W10 G4  O6  C"),
    ( 1, -3, "  D   G3  G8  L11 W9"),
    ( 2, -3, "    W6  W4  W9  B10"),
    ( 3, -3, "      L2  B5  L11"),
];

#[rustfmt::skip]
const LARGE_COAST: &[Hex] = &[
    hex(-2, -1), hex(-1, -2), hex(0, -3), hex(1, -3), hex(2, -3), hex(2, -2),
    hex(1, 1), hex(0, 2), hex(-1, 3), hex(-2, 3), hex(-3, 3), hex(-3, 2),
];

fn printed(rules: &Ruleset) -> (&'static [Row], &'static [Hex]) {
    let players = rules.config.players;
    (if players >= 5 { LARGE_ROWS } else { ROWS }, printed_coast(players))
}

/// The numbers are fixed, and the coast's terrains are shuffled apart from the inland's.
pub(super) fn choose(rules: &mut Ruleset) {
    (rules.params.island.rows, rules.params.island.separate_pool) = printed(rules);
    rules.params.island.keeps_numbers = true;
}

pub(crate) fn printed_coast(players: u8) -> &'static [Hex] {
    if players >= 5 { LARGE_COAST } else { COAST }
}

/// The hexes where barbarians land, in battle order. One with no number is never conquered.
pub(super) fn coast(rules: &Ruleset) -> impl Iterator<Item = Hex> {
    let has_number =
        |&hex: &Hex| rules.plan.tiles.iter().any(|tile| tile.hex == hex && tile.number.is_some());
    printed(rules).1.iter().map(|&hex| rules.params.island.hex(hex)).filter(has_number)
}

/// The hexes that can have barbarians, in battle order: the coast, and then any inland row by row
/// (MIX-35).
pub(super) fn invadable(rules: &Ruleset) -> impl Iterator<Item = Hex> {
    let is_inland = |tile: &&crate::Tile| {
        rules.params.barbarian_attack.reaches_inland
            && tile.number.is_some()
            && !coast(rules).any(|hex| hex == tile.hex)
    };
    coast(rules).chain(rules.plan.tiles.iter().filter(is_inland).map(|tile| tile.hex))
}
