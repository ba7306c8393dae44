//! The island, and where the caravans leave its oases (CAR-1, CAR-4, MIX-39).

use crate::{
    board::{Row, places::*},
    rules::prelude::*,
};

#[rustfmt::skip]
const ROWS: &[Row] = &[
    (-2,  0, "    G11 W8  L5"),
    (-1, -1, "  W2  B9  O3  B10"),
    ( 0, -2, "L6  G12 A   L11 W3"),
    ( 1, -2, "  B4  W10 O5  G8"),
    ( 2, -2, "    O9  G6  L4"),
];

const STARTS: &[(Corner, Edge)] =
    &[(s(0, -1), ne(-1, 0)), (s(1, -1), nw(1, 0)), (s(0, 0), w(0, 1))];

#[rustfmt::skip]
const LARGE_ROWS: &[Row] = &[
    (-3,  0, "      W9  L8  G10"),
    (-2, -1, "    G8  B12 O3  G11"),
    (-1, -2, "  O3  A   O6  L5  W5"),
    ( 0, -3, "G2  L6  B2  W4  O10 B11"),
    ( 1, -3, "  W4  B3  W12 A   B9"),
    ( 2, -3, "    L8  G5  L9  W4"),
    ( 3, -3, "      L10 G11 O6"),
];

#[rustfmt::skip]
const LARGE_STARTS: &[(Corner, Edge)] = &[
    (s(-1, -2), ne(-2, -1)), (s(0, -2), nw(0, -1)), (s(-1, -1), w(-1, 0)),
    (s(0, 0), ne(-1, 1)), (s(1, 0), nw(1, 1)), (s(0, 1), w(0, 2)),
];

pub(super) fn choose(rules: &mut Ruleset) {
    (rules.params.island.rows, rules.params.caravans.starts) =
        if rules.config.players >= 5 { (LARGE_ROWS, LARGE_STARTS) } else { (ROWS, STARTS) };
}

/// The tail corner and the edge of each caravan's first camel.
pub(super) fn starts(rules: &Ruleset) -> impl Iterator<Item = (Corner, Edge)> {
    let island = &rules.params.island;
    rules
        .params
        .caravans
        .starts
        .iter()
        .map(|&(tail, edge)| (island.corner(tail), island.edge(edge)))
}
