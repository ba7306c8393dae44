//! The island, its trade hexes, and where its barbarians start (WAG-1 to WAG-6, MIX-41).

use super::TRADE_HEXES;
use crate::{
    HarborKind::*,
    Side,
    board::{Row, places::*},
    rules::{mechanics::island::Harbors, prelude::*},
};

#[rustfmt::skip]
const ROWS: &[Row] = &[
    (-2,  0, "    G4  W8  Q"),
    (-1, -1, "  L6  B3  G11 L5"),
    ( 0, -2, "T   O5  L10 B9  W10"),
    ( 1, -2, "  G6  B9  O8  L11"),
    ( 2, -2, "    O4  W3  Y"),
];

const BARBARIANS: [Edge; 3] = [nw(1, -1), ne(-2, 1), w(1, 1)];

#[rustfmt::skip]
const LARGE_ROWS: &[Row] = &[
    (-3,  0, "      Q   L6  O10 Y"),
    (-2, -1, "    O4  D   B3  O12 G8"),
    (-1, -2, "  W3  B5  W10 W5  B9  B11"),
    ( 0, -3, "Y   W8  G12 T   W2  L6  Q"),
    ( 1, -3, "  W11 B9  G4  L9  G5  O3"),
    ( 2, -3, "    L6  L2  G11 D   O4"),
    ( 3, -3, "      Q   G10 L8  Y"),
];

#[rustfmt::skip]
const LARGE_HARBORS: Harbors = &[
    (ne(0, -3), Generic), (ne(3, -2), Generic), (w(3, 1), Generic), (ne(-2, 4), Generic),
    (ne(-4, 2), Generic), (ne(2, -3), Brick), (ne(3, 0), Lumber), (w(1, 3), Wool), (w(-1, -2), Wool),
    (ne(-4, 4), Grain), (w(-3, 0), Ore),
];

const LARGE_BARBARIANS: [Edge; 3] = [nw(2, -2), ne(-3, 1), w(1, 2)];

/// The large island has harbors of its own, and fixed numbers.
pub(super) fn choose(rules: &mut Ruleset) {
    let island = &mut rules.params.island;
    if rules.config.players >= 5 {
        (island.rows, island.harbors, island.keeps_numbers) =
            (LARGE_ROWS, Some(LARGE_HARBORS), true);
    } else {
        island.rows = ROWS;
    }
}

/// The edges on which the barbarians start.
pub(super) fn barbarian_starts(rules: &Ruleset) -> [Edge; 3] {
    let printed = if rules.config.players >= 5 { LARGE_BARBARIANS } else { BARBARIANS };
    printed.map(|edge| rules.params.island.edge(edge))
}

/// Gives each trade hex a plaza, with spokes to its corners. On the small island, the corners and
/// sides that touch no other land get no spoke, and are closed (WAG-2, WAG-4).
pub(super) fn lay_plazas(rules: &mut Ruleset) {
    let (island, is_small) = (rules.params.island.hexes(), rules.config.players <= 4);
    let is_outer = |hexes: &mut dyn Iterator<Item = Hex>| {
        is_small && hexes.filter(|hex| island.contains(hex)).count() == 1
    };
    let params = &mut rules.params.wagons;
    for tile in rules.plan.tiles.iter().filter(|tile| TRADE_HEXES.contains(&tile.terrain)) {
        for spoke in Side::SPOKES.map(|side| Edge::new(tile.hex.q(), tile.hex.r(), side)) {
            let [plaza, corner] = spoke.corners();
            params.closed_corners.push(plaza);
            if is_outer(&mut corner.hexes()) {
                params.closed_corners.push(corner);
            } else {
                rules.plan.spokes.push(spoke);
            }
        }
        let sides = tile.hex.edges().into_iter();
        params.closed_edges.extend(sides.filter(|edge| is_outer(&mut edge.hexes().into_iter())));
    }
}
