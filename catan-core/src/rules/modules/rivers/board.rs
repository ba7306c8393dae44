//! The island and its rivers (RIV-1 to RIV-4, MIX-38).

use crate::{
    board::{Row, places::*},
    rules::prelude::*,
};

/// Where the rivers run, in the coordinates of the scenario's own board.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Courses {
    pub(crate) hexes: &'static [Hex],
    pub(crate) bridge_sites: &'static [Edge],
}

#[rustfmt::skip]
const ROWS: &[Row] = &[
    (-2,  0, "    L9  B8  W10"),
    (-1, -1, "  O8  G4  O5  G6"),
    ( 0, -2, "W11 B10 L3  B2+12 L4"),
    ( 1, -2, "  O3  W6  G11 S"),
    ( 2, -2, "    G5  S   L9"),
];

#[rustfmt::skip]
const COURSES: Courses = Courses {
    hexes: &[hex(-1, -1), hex(-1, 0), hex(-1, 1), hex(-1, 2), hex(1, -1), hex(1, 0), hex(1, 1)],
    bridge_sites: &[nw(-1, 0), nw(-1, 1), nw(-1, 2), ne(-2, 3), nw(1, 0), nw(1, 1), w(2, 1)],
};

#[rustfmt::skip]
const LARGE_ROWS: &[Row] = &[
    (-3,  0, "      O3  S   W6"),
    (-2, -1, "    O11 B5  G4  G5"),
    (-1, -2, "  B8  O9  L8  G4  G12"),
    ( 0, -3, "L10 O10 B12 O5  W6  W9"),
    ( 1, -3, "  L4  B2  L11 L9  W2"),
    ( 2, -3, "    W3  W10 G11 G6"),
    ( 3, -3, "      B8  S   L3"),
];

#[rustfmt::skip]
const LARGE_COURSES: Courses = Courses {
    hexes: &[
        hex(-2, 0), hex(-2, 1), hex(-2, 2), hex(-2, 3), hex(-1, -1), hex(0, -2), hex(1, -3),
        hex(0, 0), hex(1, 0), hex(2, 0),
    ],
    bridge_sites: &[
        nw(-2, 1), nw(-2, 2), nw(-2, 3), ne(-3, 4), ne(-1, -1), ne(0, -2), nw(1, -3),
        w(1, 0), w(2, 0), ne(2, 0),
    ],
};

/// The robber starts on a swamp. The small island has no hex for the 2, which joins the 12.
pub(super) fn choose(rules: &mut Ruleset) {
    let island = &mut rules.params.island;
    if rules.config.players >= 5 {
        (island.rows, island.robber) = (LARGE_ROWS, Some(hex(-2, 3)));
        set_courses(rules, LARGE_COURSES);
    } else {
        (island.rows, island.robber, island.second_tokens) = (ROWS, Some(hex(-1, 2)), &[(2, 12)]);
        set_courses(rules, COURSES);
    }
}

/// The river hexes are never shuffled.
pub(crate) fn set_courses(rules: &mut Ruleset, courses: Courses) {
    (rules.params.rivers.courses, rules.params.island.fixed_hexes) = (courses, courses.hexes);
}

pub(super) fn river_hexes(rules: &Ruleset) -> impl Iterator<Item = Hex> {
    rules.params.rivers.courses.hexes.iter().map(|&hex| rules.params.island.hex(hex))
}

pub(super) fn bridge_sites(rules: &Ruleset) -> impl Iterator<Item = Edge> {
    rules.params.rivers.courses.bridge_sites.iter().map(|&edge| rules.params.island.edge(edge))
}
