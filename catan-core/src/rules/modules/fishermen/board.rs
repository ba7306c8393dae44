//! The island with its lakes, and the fishing grounds round it (FISH-1, FISH-2, MIX-37).

use crate::{
    board::{Row, places::*},
    rules::prelude::*,
};

#[rustfmt::skip]
const ROWS: &[Row] = &[
    (-2,  0, "    G5  W6  L3"),
    (-1, -1, "  O6  F   B9  O4"),
    ( 0, -2, "L10 W11 G8  W3  G2"),
    ( 1, -2, "  G5  L10 O11 B8"),
    ( 2, -2, "    B12 W4  L9"),
];

#[rustfmt::skip]
const LARGE_ROWS: &[Row] = &[
    (-3,  0, "      L5  W12 G8"),
    (-2, -1, "    L9  L8  G5  L10"),
    (-1, -2, "  G9  F   L11 G9  B12"),
    ( 0, -3, "B4  O2  L5  O3  W6  B3"),
    ( 1, -3, "  W6  G2  O8  F   B3"),
    ( 2, -3, "    W10 W11 W10 O6"),
    ( 3, -3, "      G11 O4  B4"),
];

#[rustfmt::skip]
const GROUNDS: &[([Corner; 3], u8)] = &[
    ([n(0, -2), s(1, -3), n(1, -2)], 4), ([s(3, -2), n(2, 0), s(3, -1)], 6),
    ([n(2, 1), s(2, 0), n(1, 2)], 10), ([s(-1, 2), n(-2, 3), s(-2, 2)], 8),
    ([n(-3, 3), s(-2, 1), n(-3, 2)], 9), ([s(-1, -2), n(-1, -1), s(0, -3)], 5),
];

#[rustfmt::skip]
const LARGE_GROUNDS: &[([Corner; 3], u8)] = &[
    ([n(1, -3), s(2, -4), n(2, -3)], 4), ([s(3, -4), n(2, -2), s(3, -3)], 9),
    ([s(3, -2), n(2, 0), s(3, -1)], 5), ([n(1, 2), s(1, 1), n(0, 3)], 8),
    ([s(-2, 3), n(-3, 4), s(-3, 3)], 10), ([n(-4, 4), s(-3, 2), n(-4, 3)], 5),
    ([n(-4, 2), s(-3, 0), n(-4, 1)], 9), ([s(-3, -1), n(-3, 0), s(-2, -2)], 6),
];

/// The grounds fit round any scenario's island, so another scenario's rows take precedence.
pub(super) fn choose(rules: &mut Ruleset) {
    let is_large = rules.config.players >= 5;
    let (rows, grounds) = if is_large { (LARGE_ROWS, LARGE_GROUNDS) } else { (ROWS, GROUNDS) };
    rules.params.fishermen.grounds = grounds;
    if rules.params.island.rows.is_empty() {
        rules.params.island.rows = rows;
    }
}
