//! The printed boards of the nine scenarios. Where all of an island is dealt at random, its rows
//! just list the tiles and tokens.

use crate::{
    Edge,
    HarborKind::{self, *},
    Hex,
    board::{Pirate, RobberStart, Row, places::*},
};

pub(super) struct Printed {
    pub(super) rows: &'static [Row],
    pub(super) harbors: &'static [(Edge, HarborKind)],
    /// If not, the kinds are shuffled over the edges (SEA-53).
    pub(super) has_fixed_harbors: bool,
    pub(super) start: &'static [Hex],
    pub(super) robber: RobberStart,
    pub(super) pirate: Pirate,
}

#[rustfmt::skip]
pub(super) const NEW_SHORES_3: Printed = Printed {
    rows: &[
        (-3,  0, "      B12 $5  ~   ~"),
        (-2, -1, "    ~   ~   ~   W4  O9"),
        (-1, -2, "  ~   G4  W6  ~   G3  ~"),
        ( 0, -3, "~   W2  O5  L10 ~   $4  ~"),
        ( 1, -3, "  B8  W10 W9  L8  ~   ~"),
        ( 2, -3, "    G11 O3  B11 ~   O8"),
        ( 3, -3, "      G6  L5  ~   B10"),
    ],
    harbors: &[
        (w(-1, -1), Grain), (w(1, -1), Generic), (nw(-3, 1), Ore), (ne(0, 1), Wool),
        (ne(-4, 2), Generic), (w(-3, 3), Brick), (w(-1, 3), Generic), (ne(-3, 4), Lumber),
    ],
    has_fixed_harbors: true,
    start: &[hex(-1, -1)],
    robber: RobberStart::At(hex(0, -3)),
    pirate: Pirate::At(hex(3, 0)),
};

#[rustfmt::skip]
pub(super) const NEW_SHORES_4: Printed = Printed {
    rows: &[
        (-3,  0, "      O8  W11 ~   $4  ~"),
        (-2, -1, "    ~   ~   ~   ~   B5  O2"),
        (-1, -2, "  ~   W5  L6  O4  ~   L9  ~"),
        ( 0, -3, "~   G12 B11 G3  W9  ~   $10 ~"),
        ( 1, -3, "  B6  L10 D   G11 L5  ~   ~"),
        ( 2, -3, "    O3  W4  B9  W8  ~   B3"),
        ( 3, -3, "      G8  L2  O10 ~   G6"),
    ],
    harbors: &[
        (nw(-1, -1), Brick), (ne(0, -1), Lumber), (w(-2, 0), Wool), (ne(1, 0), Grain),
        (w(2, 1), Ore), (w(-3, 2), Generic), (nw(0, 3), Generic), (ne(-4, 4), Generic),
        (nw(-2, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(-1, -1)],
    robber: RobberStart::At(hex(-1, 1)),
    pirate: Pirate::At(hex(4, 0)),
};

#[rustfmt::skip]
pub(super) const NEW_SHORES_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      $9  ~   B2  B2  B3  ~   O6"),
        (-2, -3, "    O11 ~   B3  B3  L4  L4  ~   ~"),
        (-1, -4, "  W8  ~   L4  L5  L5  L5  W6  ~   B12"),
        ( 0, -5, "~   ~   W6  W6  W8  W8  W8  G9  ~   ~"),
        ( 1, -5, "  B4  ~   G9  G9  G10 G10 G10 ~   G3"),
        ( 2, -5, "    L2  ~   O11 O11 O11 O12 ~   ~"),
        ( 3, -5, "      $5  ~   O12 D   D   ~   $10"),
    ],
    harbors: &[
        (ne(1, -3), Brick), (nw(-1, -2), Lumber), (ne(2, -2), Wool), (w(-2, -1), Grain),
        (w(3, -1), Ore), (ne(-4, 1), Wool), (nw(2, 1), Generic), (w(1, 2), Generic),
        (ne(-4, 3), Generic), (ne(-3, 4), Generic), (nw(-1, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(0, -3)],
    robber: RobberStart::At(hex(4, -1)),
    pirate: Pirate::At(hex(4, 0)),
};

#[rustfmt::skip]
pub(super) const FOUR_ISLANDS_3: Printed = Printed {
    rows: &[
        (-3,  0, "      ~   ~   G4  W3"),
        (-2, -1, "    O4  L9  ~   G9  B5"),
        (-1, -2, "  W6  O10 ~   L8  B11 ~"),
        ( 0, -3, "~   ~   ~   ~   ~   ~   ~"),
        ( 1, -3, "  G11 O8  L3  ~   B10 B6"),
        ( 2, -3, "    L5  W9  ~   O2  G5"),
        ( 3, -3, "      W12 ~   ~   ~"),
    ],
    harbors: &[
        (ne(3, -2), Generic), (nw(-2, -1), Generic), (nw(0, -1), Ore), (ne(1, 0), Brick),
        (ne(-3, 1), Lumber), (ne(-4, 2), Generic), (nw(0, 2), Generic), (nw(2, 2), Grain),
        (nw(-2, 3), Wool),
    ],
    has_fixed_harbors: true,
    start: &[hex(2, -3), hex(-1, -2), hex(-3, 1), hex(1, 1)],
    robber: RobberStart::At(hex(-3, 3)),
    pirate: Pirate::At(hex(0, 0)),
};

#[rustfmt::skip]
pub(super) const FOUR_ISLANDS_4: Printed = Printed {
    rows: &[
        (-3,  0, "      W8  ~   L9  L11"),
        (-2, -1, "    B10 ~   O3  G12 W5"),
        (-1, -2, "  G5  L3  ~   B5  O10 ~"),
        ( 0, -3, "~   ~   ~   L6  ~   ~   ~"),
        ( 1, -3, "  B4  W9  ~   ~   L9  W11"),
        ( 2, -3, "    G6  O4  B2  ~   O8"),
        ( 3, -3, "      W10 G11 ~   G4"),
    ],
    harbors: &[
        (w(-1, -2), Grain), (nw(3, -1), Lumber), (nw(-2, 0), Generic), (nw(0, 0), Generic),
        (nw(2, 1), Ore), (ne(-4, 2), Brick), (ne(-2, 2), Generic), (nw(2, 2), Generic),
        (w(-3, 3), Wool),
    ],
    has_fixed_harbors: true,
    start: &[hex(0, -3), hex(2, -3), hex(-3, 1), hex(1, 1)],
    robber: RobberStart::At(hex(2, -2)),
    pirate: Pirate::At(hex(3, 0)),
};

#[rustfmt::skip]
pub(super) const FOUR_ISLANDS_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      W12 O4  ~   L6  ~   O9  W6"),
        (-2, -3, "    L8  O10 ~   O11 B10 ~   G3  B10"),
        (-1, -4, "  B11 G9  ~   W3  L4  ~   ~   L4  ~"),
        ( 0, -5, "~   ~   ~   ~   ~   ~   ~   ~   ~   ~"),
        ( 1, -5, "  ~   B4  ~   ~   W8  L10 ~   L5  G6"),
        ( 2, -5, "    L9  G12 ~   G5  O3  ~   B8  W9"),
        ( 3, -5, "      W5  O6  ~   W2  ~   B5  G2"),
    ],
    harbors: &[
        (nw(-1, -3), Brick), (ne(1, -3), Lumber), (ne(4, -3), Wool), (nw(-2, -1), Grain),
        (ne(2, -1), Ore), (ne(-4, 0), Wool), (w(-5, 2), Generic), (w(3, 2), Generic),
        (ne(-4, 3), Generic), (ne(-3, 3), Generic), (ne(-1, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[
        hex(-2, -3), hex(1, -3), hex(3, -3), hex(-4, 1), hex(-1, 1), hex(2, 1),
    ],
    robber: RobberStart::At(hex(-2, 3)),
    pirate: Pirate::At(hex(-5, 0)),
};

#[rustfmt::skip]
pub(super) const FOG_ISLANDS_3: Printed = Printed {
    rows: &[
        (-3,  0, "      ?   ?   ~   B6  L11"),
        (-2, -1, "    ?   ?   ?   ~   L5  G3"),
        (-1, -2, "  ~   ~   ~   ?   ~   W8  W9"),
        ( 0, -3, "~   L6  W5  ~   ?   ~   O4  ~"),
        ( 1, -3, "  ~   B11 L9  ~   ?   ~   ~"),
        ( 2, -3, "    ~   O8  G10 ~   ?   ?"),
        ( 3, -3, "      ~   W12 ~   ?   ?"),
    ],
    harbors: &[
        (ne(3, -3), Generic), (w(5, -3), Wool), (ne(4, -1), Grain), (w(4, 0), Generic),
        (ne(-3, 1), Ore), (ne(-3, 2), Lumber), (w(-2, 3), Generic), (nw(-1, 3), Brick),
    ],
    has_fixed_harbors: true,
    start: &[hex(3, -3), hex(-2, 0)],
    robber: RobberStart::At(hex(-2, 3)),
    pirate: Pirate::At(hex(-3, 0)),
};

#[rustfmt::skip]
pub(super) const FOG_ISLANDS_4: Printed = Printed {
    rows: &[
        (-3,  0, "      ?   ~   B4  G10 O3"),
        (-2, -1, "    ?   ?   ~   W9  L6  B12"),
        (-1, -2, "  ~   ~   ?   ~   ~   W10 O8"),
        ( 0, -3, "~   O3  ~   ?   ?   ~   G11 ~"),
        ( 1, -3, "  G6  L4  ~   ?   ?   ~   L5"),
        ( 2, -3, "    B9  W8  ~   ?   ?   ~"),
        ( 3, -3, "      W2  L5  ~   ?   ?"),
    ],
    harbors: &[
        (ne(2, -3), Wool), (nw(4, -3), Grain), (w(5, -3), Generic), (ne(4, -1), Brick),
        (w(-2, 0), Lumber), (ne(3, 1), Generic), (ne(-4, 2), Ore), (w(-3, 3), Generic),
        (nw(-3, 4), Generic),
    ],
    has_fixed_harbors: true,
    start: &[hex(2, -3), hex(-2, 0)],
    robber: RobberStart::At(hex(4, -2)),
    pirate: Pirate::At(hex(-3, 0)),
};

#[rustfmt::skip]
pub(super) const FOG_ISLANDS_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      B5  W6  O3  D   B11 B8  O11 G6"),
        (-2, -3, "    ~   G2  W4  O6  O10 W9  B12 L4  ~"),
        (-1, -4, "  ?   ~   L8  G9  B3  O12 G10 L3  ~   ?"),
        ( 0, -5, "~   ?   ~   ~   L5  G11 W8  ~   ~   ?   ~"),
        ( 1, -5, "  ?   ?   ?   ~   ~   ~   ~   ?   ?   ?"),
        ( 2, -5, "    ?   ?   ?   ?   ?   ?   ?   ?   ?"),
        ( 3, -5, "      $4  ?   ?   ?   ?   ?   ?   $10"),
    ],
    harbors: &[
        (ne(-2, -3), Brick), (nw(0, -3), Lumber), (ne(2, -3), Wool), (nw(5, -3), Grain),
        (w(-2, -2), Ore), (w(5, -2), Generic), (ne(-2, 0), Generic), (nw(2, 0), Generic),
        (nw(0, 1), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(-2, -3)],
    robber: RobberStart::At(hex(1, -3)),
    pirate: Pirate::At(hex(3, 0)),
};

#[rustfmt::skip]
pub(super) const THROUGH_THE_DESERT_3: Printed = Printed {
    rows: &[
        (-3,  0, "      $4  D   ~   O8"),
        (-2, -1, "    L3  D   L4  ~   W11"),
        (-1, -2, "  G6  D   B5  W6  ~   ~"),
        ( 0, -3, "~   ~   O3  L10 ~   $5  ~"),
        ( 1, -3, "  L11 B6  G2  B9  ~   ~"),
        ( 2, -3, "    O10 G9  L8  ~   G9"),
        ( 3, -3, "      W8  W4  ~   O5"),
    ],
    harbors: &[
        (ne(1, -2), Lumber), (nw(-2, 1), Grain), (ne(0, 1), Generic), (ne(-4, 2), Wool),
        (nw(0, 2), Generic), (w(-3, 3), Ore), (w(-1, 3), Generic), (nw(-3, 4), Brick),
    ],
    has_fixed_harbors: true,
    start: &[hex(1, -2)],
    robber: RobberStart::At(hex(0, -2)),
    pirate: Pirate::At(hex(3, 0)),
};

#[rustfmt::skip]
pub(super) const THROUGH_THE_DESERT_4: Printed = Printed {
    rows: &[
        (-3,  0, "      $10 D   L5  ~   O9"),
        (-2, -1, "    O11 D   B3  W6  ~   G4"),
        (-1, -2, "  G8  D   O8  G10 L4  ~   B2"),
        ( 0, -3, "~   ~   L10 B11 W9  ~   ~   ~"),
        ( 1, -3, "  B12 B6  G5  L8  ~   $5  W3"),
        ( 2, -3, "    W3  W11 O4  ~   ~   ~"),
        ( 3, -3, "      ~   L9  ~   O6  G12"),
    ],
    harbors: &[
        (w(3, -3), Brick), (ne(2, -1), Generic), (w(-1, 0), Wool), (nw(2, 0), Generic),
        (w(-3, 2), Grain), (nw(0, 2), Generic), (nw(-3, 3), Ore), (w(-1, 3), Lumber),
        (ne(-3, 4), Generic),
    ],
    has_fixed_harbors: true,
    start: &[hex(2, -3)],
    robber: RobberStart::At(hex(0, -2)),
    pirate: Pirate::At(hex(4, 0)),
};

#[rustfmt::skip]
pub(super) const THROUGH_THE_DESERT_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      $4  O6  B11 ~   L12 G5  O3  B6"),
        (-2, -3, "    L5  W2  D   D   D   D   D   ~   ~"),
        (-1, -4, "  ~   ~   ~   G2  L8  W9  L10 ~   ~   $10"),
        ( 0, -5, "~   O4  L5  G10 B5  W10 L4  B8  ~   ~   ~"),
        ( 1, -5, "  W12 G3  B12 O6  B11 O3  G9  ~   ~   O8"),
        ( 2, -5, "    B9  O11 ~   ~   ~   ~   ~   W11 L3"),
        ( 3, -5, "      W6  ~   W8  G2  ~   $4  ~   G9"),
    ],
    harbors: &[
        (w(3, -1), Brick), (nw(-4, 0), Lumber), (nw(-2, 0), Wool), (nw(-5, 1), Grain),
        (nw(2, 1), Ore), (w(-5, 2), Wool), (nw(-3, 2), Generic), (ne(-2, 2), Generic),
        (ne(0, 2), Generic), (nw(-4, 3), Generic), (ne(-6, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(-1, -1)],
    robber: RobberStart::At(hex(1, -2)),
    pirate: Pirate::At(hex(1, 3)),
};

#[rustfmt::skip]
pub(super) const NEW_WORLD_3_4: Printed = Printed {
    rows: &[
        (-3,  0, "      B2  B3  B3  B3  L4"),
        (-2, -1, "    L4  L4  L5  L5  W5  W6"),
        (-1, -2, "  W6  W8  W8  G9  G9  G9  G10"),
        ( 0, -3, "~   G10 O10 O11 O11 O12 ~   ~"),
        ( 1, -3, "  ~   ~   ~   ~   ~   ~   ~"),
        ( 2, -3, "    ~   ~   ~   ~   ~   ~"),
        ( 3, -3, "      ~   ~   ~   ~   ~"),
    ],
    harbors: &[],
    has_fixed_harbors: false,
    start: &[],
    robber: RobberStart::OffBoard,
    pirate: Pirate::Frame,
};

#[rustfmt::skip]
pub(super) const NEW_WORLD_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      B2  B2  B3  B3  B3  B4  B4  L4"),
        (-2, -3, "    L4  L5  L5  L5  L5  L5  W6  W6  W6"),
        (-1, -4, "  W6  W6  W8  W8  G8  G8  G8  G9  G9  G9"),
        ( 0, -5, "~   G9  O9  O10 O10 O10 O10 O11 O11 $11 ~"),
        ( 1, -5, "  $11 $12 $12 D   D   D   ~   ~   ~   ~"),
        ( 2, -5, "    ~   ~   ~   ~   ~   ~   ~   ~   ~"),
        ( 3, -5, "      ~   ~   ~   ~   ~   ~   ~   ~"),
    ],
    harbors: &[],
    has_fixed_harbors: false,
    start: &[],
    robber: RobberStart::OffBoard,
    pirate: Pirate::Frame,
};

#[rustfmt::skip]
pub(super) const FORGOTTEN_TRIBE_3_4: Printed = Printed {
    rows: &[
        (-3, -1, "      $   O   ~   D   O   G"),
        (-2, -2, "    ~   ~   ~   ~   ~   ~   ~"),
        (-1, -3, "  G6  L9  O11 B5  L6  O4  ~   W"),
        ( 0, -4, "~   W10 B8  W4  G12 L5  W2  ~   ~"),
        ( 1, -4, "  L11 G9  O3  W8  B10 G3  ~   L"),
        ( 2, -4, "    ~   ~   ~   ~   ~   ~   ~"),
        ( 3, -4, "      D   B   ~   B   D   $"),
    ],
    harbors: &[],
    has_fixed_harbors: false,
    start: &[hex(-3, -1)],
    robber: RobberStart::At(hex(0, 3)),
    pirate: Pirate::At(hex(1, -3)),
};

#[rustfmt::skip]
pub(super) const FORGOTTEN_TRIBE_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      D   D   ~   $   $   ~   W   W"),
        (-2, -3, "    ~   ~   ~   ~   ~   ~   ~   ~   ~"),
        (-1, -4, "  G3  B5  O11 W8  B4  L10 G4  B3  L8  O5"),
        ( 0, -5, "~   L11 W12 L5  G10 W5  B9  G2  W9  B10 ~"),
        ( 1, -5, "  L6  O4  G9  B8  L11 O3  W4  G6  L3  O6"),
        ( 2, -5, "    ~   ~   ~   ~   ~   ~   ~   ~   ~"),
        ( 3, -5, "      D   D   ~   O   B   ~   G   $"),
    ],
    harbors: &[],
    has_fixed_harbors: false,
    start: &[hex(-4, -1)],
    robber: RobberStart::At(hex(-2, -3)),
    pirate: Pirate::At(hex(-3, 3)),
};

#[rustfmt::skip]
pub(super) const CLOTH_3_4: Printed = Printed {
    rows: &[
        (-3,  0, "      L4  W6  B5  W11 G8"),
        (-2, -1, "    G3  L12 ~   ~   L3  O9"),
        (-1, -2, "  G12 ~   ~   $   ~   ~   ~"),
        ( 0, -3, "~   ~   D   ~   ~   D   ~   ~"),
        ( 1, -3, "  ~   ~   ~   $   ~   ~   O2"),
        ( 2, -3, "    B9  G2  ~   ~   W11 O4"),
        ( 3, -3, "      W10 L6  O5  G10 B8"),
    ],
    harbors: &[
        (ne(0, -3), Brick), (nw(3, -3), Lumber), (w(-1, -2), Wool), (w(5, -2), Grain),
        (w(4, 1), Ore), (w(-3, 2), Generic), (nw(2, 3), Generic), (ne(-3, 4), Generic),
        (nw(0, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(0, -3), hex(3, 1)],
    robber: RobberStart::At(hex(-2, -1)),
    pirate: Pirate::At(hex(4, 0)),
};

#[rustfmt::skip]
pub(super) const CLOTH_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      L4  W6  B5  G12 B3  W11 G8"),
        (-2, -3, "    G3  L12 ~   ~   ~   ~   L3  O9"),
        (-1, -4, "  G11 ~   ~   D   ~   D   ~   ~   W3"),
        ( 0, -5, "~   ~   $   ~   ~   ~   ~   $   ~   ~"),
        ( 1, -5, "  O8  ~   ~   D   ~   D   ~   ~   O2"),
        ( 2, -5, "    B9  G2  ~   ~   ~   ~   W11 O4"),
        ( 3, -5, "      W10 L6  O5  L11 L8  G10 B6"),
    ],
    harbors: &[
        (ne(-2, -3), Brick), (nw(1, -3), Lumber), (nw(3, -3), Wool), (w(-3, -2), Grain),
        (w(5, -2), Ore), (w(4, 1), Wool), (w(-5, 2), Generic), (nw(2, 3), Generic),
        (ne(-5, 4), Generic), (nw(-3, 4), Generic), (nw(0, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(-2, -3), hex(-5, 1)],
    robber: RobberStart::At(hex(-4, -1)),
    pirate: Pirate::At(hex(4, 0)),
};

#[rustfmt::skip]
pub(super) const PIRATE_ISLANDS_3_4: Printed = Printed {
    rows: &[
        (-3, -1, "      $11 O6  ~   ~   G4  B5"),
        (-2, -2, "    B   ~   ~   D   ~   O9  L10"),
        (-1, -3, "  G4  ~   ~   D   ~   L3  W8  L5"),
        ( 0, -4, "~   ~   O8  ~   ~   G6  B9  W12 ~"),
        ( 1, -4, "  G10 ~   ~   D   ~   W11 L8  W9"),
        ( 2, -4, "    B   ~   ~   W   ~   O5  L2"),
        ( 3, -4, "      $3  O6  ~   ~   G10 B4"),
    ],
    harbors: &[
        (nw(3, -3), Brick), (nw(4, -3), Lumber), (w(5, -3), Wool), (w(5, -2), Grain),
        (w(4, 0), Ore), (nw(3, 2), Generic), (nw(2, 3), Generic), (nw(0, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(3, -3)],
    robber: RobberStart::OffBoard,
    pirate: Pirate::At(hex(-1, 3)),
};

#[rustfmt::skip]
pub(super) const PIRATE_ISLANDS_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      $3  ~   O6  ~   ~   W5  G4  B9"),
        (-2, -3, "    ~   ~   ~   ~   D   ~   O3  B10 L11"),
        (-1, -4, "  $11 D   O8  ~   ~   ~   L12 L6  W4  L10"),
        ( 0, -5, "~   ~   ~   ~   D   ~   G6  G4  O5  W8  ~"),
        ( 1, -5, "  $11 D   O6  ~   ~   ~   W2  W10 B3  W5"),
        ( 2, -5, "    ~   ~   ~   ~   D   ~   G11 O9  B8"),
        ( 3, -5, "      $3  ~   O8  ~   ~   L9  G5  L4"),
    ],
    harbors: &[
        (nw(4, -3), Brick), (nw(5, -3), Lumber), (w(6, -3), Wool), (w(6, -2), Grain),
        (w(5, 0), Ore), (w(4, 2), Generic), (w(3, 3), Generic), (ne(0, 4), Generic),
        (ne(1, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(3, -3)],
    robber: RobberStart::OffBoard,
    pirate: Pirate::At(hex(-2, 3)),
};

#[rustfmt::skip]
pub(super) const WONDERS_3_4: Printed = Printed {
    rows: &[
        (-3, -1, "      $8  B2  ~   O10 ~   ~"),
        (-2, -2, "    ~   ~   ~   L11 ~   D   ~"),
        (-1, -3, "  O12 G6  B11 G10 W3  L9  D   ~"),
        ( 0, -4, "~   O3  G4  O6  W5  B4  D   ~   ~"),
        ( 1, -4, "  B8  W9  ~   ~   B10 ~   ~   $6"),
        ( 2, -4, "    ~   L3  ~   L8  G9  ~   L4"),
        ( 3, -4, "      O5  ~   W11 W2  ~   G5"),
    ],
    harbors: &[
        (nw(-2, -1), Brick), (nw(0, -1), Lumber), (ne(1, -1), Wool), (w(-3, 0), Grain),
        (nw(-2, 1), Ore), (w(-3, 2), Generic), (ne(0, 2), Generic), (nw(0, 3), Generic),
        (nw(-2, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(2, -3)],
    robber: RobberStart::At(hex(3, -1)),
    pirate: Pirate::None,
};

#[rustfmt::skip]
pub(super) const WONDERS_5_6: Printed = Printed {
    rows: &[
        (-3, -2, "      $8  ~   W10 ~   G12 ~   ~   ~"),
        (-2, -3, "    ~   ~   B11 ~   L11 ~   ~   D   D"),
        (-1, -4, "  ~   B2  W5  G6  B5  G3  W8  L11 D   ~"),
        ( 0, -5, "~   ~   G9  O3  L4  O6  G10 W9  B10 D   ~"),
        ( 1, -5, "  ~   ~   B8  W5  ~   B4  L8  O12 ~   ~"),
        ( 2, -5, "    $6  ~   L10 O3  ~   O9  G4  ~   L4"),
        ( 3, -5, "      ~   O5  L9  ~   W2  W11 ~   $6"),
    ],
    harbors: &[
        (w(-3, -1), Brick), (nw(-2, -1), Lumber), (ne(-1, -1), Wool), (ne(1, -1), Grain),
        (w(-3, 1), Ore), (nw(-1, 1), Wool), (w(-3, 2), Generic), (nw(2, 2), Generic),
        (nw(1, 3), Generic), (nw(-4, 4), Generic), (nw(-1, 4), Generic),
    ],
    has_fixed_harbors: false,
    start: &[hex(0, -3)],
    robber: RobberStart::At(hex(4, -1)),
    pirate: Pirate::None,
};
