//! The tiles and tokens of each scenario and each pair. Those that the rules leave to chance are one
//! legal deal, which is the `beginner` board.

use crate::board::Row;

#[rustfmt::skip]
pub(super) const FISHERMEN: &[Row] = &[
    (-2,  0, "    G5  W6  L3"),
    (-1, -1, "  O6  F   B9  O4"),
    ( 0, -2, "L10 W11 G8  W3  G2"),
    ( 1, -2, "  G5  L10 O11 B8"),
    ( 2, -2, "    B12 W4  L9"),
];

#[rustfmt::skip]
pub(super) const RIVERS: &[Row] = &[
    (-2,  0, "    L9  B8  W10"),
    (-1, -1, "  O8  G4  O5  G6"),
    ( 0, -2, "W11 B10 L3  B2+12 L4"),
    ( 1, -2, "  O3  W6  G11 S"),
    ( 2, -2, "    G5  S   L9"),
];

#[rustfmt::skip]
pub(super) const CARAVANS: &[Row] = &[
    (-2,  0, "    G11 W8  L5"),
    (-1, -1, "  W2  B9  O3  B10"),
    ( 0, -2, "L6  G12 A   L11 W3"),
    ( 1, -2, "  B4  W10 O5  G8"),
    ( 2, -2, "    O9  G6  L4"),
];

#[rustfmt::skip]
pub(super) const BARBARIANS: &[Row] = &[
    (-2,  0, "    G3  B8  D"),
    (-1, -1, "  L9  O4  G5  L10"),
    ( 0, -2, "O12 G6  W10 O8  G11"),
    ( 1, -2, "  W4  B9  L3  W5"),
    ( 2, -2, "    C   W6  B2"),
];

#[rustfmt::skip]
pub(super) const WAGONS: &[Row] = &[
    (-2,  0, "    G4  W8  Q"),
    (-1, -1, "  L6  B3  G11 L5"),
    ( 0, -2, "T   O5  L10 B9  W10"),
    ( 1, -2, "  G6  B9  O8  L11"),
    ( 2, -2, "    O4  W3  Y"),
];

#[rustfmt::skip]
pub(super) const FISHERMEN_CARAVANS: &[Row] = &[
    (-2,  0, "    G11 L9  O2+12"),
    (-1, -1, "  O6  F   W5  B10"),
    ( 0, -2, "W3  G11 A   L6  W4"),
    ( 1, -2, "  G4  G3  W10 B5"),
    ( 2, -2, "    O8  B9  L8"),
];

#[rustfmt::skip]
pub(super) const RIVERS_CARAVANS: &[Row] = &[
    (-2,  0, "    L5  B8  W4"),
    (-1, -1, "  O8  W9  O9  L2+3"),
    ( 0, -2, "G10 B11 A   B6  L10"),
    ( 1, -2, "  O3+12 W4  G5  S"),
    ( 2, -2, "    G11 S   L6"),
];

#[rustfmt::skip]
pub(super) const RIVERS_BARBARIANS: &[Row] = &[
    (-2,  0, "    L3  G8  S"),
    (-1, -1, "  G9  O4  W5  W10"),
    ( 0, -2, "W2+12 G6  B10 L8  O11"),
    ( 1, -2, "  B4  O9  G3  B5"),
    ( 2, -2, "    C   L6  S"),
];

#[rustfmt::skip]
pub(super) const RIVERS_WAGONS: &[Row] = &[
    (-2,  0, "    B11 L10 Q3"),
    (-1, -1, "  O9  L8  O3  G4"),
    ( 0, -2, "T11 B5  G5  B6  W2+12"),
    ( 1, -2, "  G9  W8  O4  S"),
    ( 2, -2, "    L10 S   Y6"),
];

#[rustfmt::skip]
pub(super) const CARAVANS_BARBARIANS: &[Row] = &[
    (-2,  0, "    G3  B8  A"),
    (-1, -1, "  L9  O4  G5  L10"),
    ( 0, -2, "O12 G6  W10 O8  G11"),
    ( 1, -2, "  W4  B9  L3  W5"),
    ( 2, -2, "    C   W6  B2"),
];

#[rustfmt::skip]
pub(super) const CARAVANS_WAGONS: &[Row] = &[
    (-2,  0, "    G10 L8  Q4"),
    (-1, -1, "  W8  O5  G12 G6"),
    ( 0, -2, "T3  W5  A   G11 L4"),
    ( 1, -2, "  B3  O10 L2  B6"),
    ( 2, -2, "    W11 O9  Y9"),
];

#[rustfmt::skip]
pub(super) const LARGE_FISHERMEN: &[Row] = &[
    (-3,  0, "      L5  W12 G8"),
    (-2, -1, "    L9  L8  G5  L10"),
    (-1, -2, "  G9  F   L11 G9  B12"),
    ( 0, -3, "B4  O2  L5  O3  W6  B3"),
    ( 1, -3, "  W6  G2  O8  F   B3"),
    ( 2, -3, "    W10 W11 W10 O6"),
    ( 3, -3, "      G11 O4  B4"),
];

#[rustfmt::skip]
pub(super) const LARGE_RIVERS: &[Row] = &[
    (-3,  0, "      O3  S   W6"),
    (-2, -1, "    O11 B5  G4  G5"),
    (-1, -2, "  B8  O9  L8  G4  G12"),
    ( 0, -3, "L10 O10 B12 O5  W6  W9"),
    ( 1, -3, "  L4  B2  L11 L9  W2"),
    ( 2, -3, "    W3  W10 G11 G6"),
    ( 3, -3, "      B8  S   L3"),
];

#[rustfmt::skip]
pub(super) const LARGE_CARAVANS: &[Row] = &[
    (-3,  0, "      W9  L8  G10"),
    (-2, -1, "    G8  B12 O3  G11"),
    (-1, -2, "  O3  A   O6  L5  W5"),
    ( 0, -3, "G2  L6  B2  W4  O10 B11"),
    ( 1, -3, "  W4  B3  W12 A   B9"),
    ( 2, -3, "    L8  G5  L9  W4"),
    ( 3, -3, "      L10 G11 O6"),
];

#[rustfmt::skip]
pub(super) const LARGE_BARBARIANS: &[Row] = &[
    (-3,  0, "      B12 G9  O3"),
    (-2, -1, "    O4  O5  L10 G8"),
    (-1, -2, "  L5  B11 G6  B3  D"),
    ( 0, -3, "C   O8  W10 G4  O6  C"),
    ( 1, -3, "  D   G3  G8  L11 W9"),
    ( 2, -3, "    W6  W4  W9  B10"),
    ( 3, -3, "      L2  B5  L11"),
];

#[rustfmt::skip]
pub(super) const LARGE_WAGONS: &[Row] = &[
    (-3,  0, "      Q   L6  O10 Y"),
    (-2, -1, "    O4  D   B3  O12 G8"),
    (-1, -2, "  W3  B5  W10 W5  B9  B11"),
    ( 0, -3, "Y   W8  G12 T   W2  L6  Q"),
    ( 1, -3, "  W11 B9  G4  L9  G5  O3"),
    ( 2, -3, "    L6  L2  G11 D   O4"),
    ( 3, -3, "      Q   G10 L8  Y"),
];
