//! What is printed on the board besides its hexes: the fleet's circuit, and each color's places
//! (SEA-97, SEA-98).

use crate::{board::places::*, rules::prelude::*};

pub(super) struct Marks {
    pub(super) circuit: &'static [Hex],
    /// The hex of the circuit on which the fleet attacks nobody.
    pub(super) safe_hex: Option<Hex>,
    pub(super) colors: &'static [Color],
}

pub(super) struct Color {
    pub(super) settlement: Corner,
    pub(super) ship: Edge,
    pub(super) beachhead: Corner,
    pub(super) fortress: Corner,
}

#[rustfmt::skip]
const SMALL: Marks = Marks {
    circuit: &[
        hex(-1, 3), hex(-2, 3), hex(-2, 2), hex(-2, 1), hex(-1, 0), hex(-1, -1), hex(0, -2),
        hex(1, -3), hex(2, -3), hex(2, -2), hex(1, -1), hex(0, 0), hex(0, 1), hex(0, 2),
    ],
    safe_hex: None,
    colors: &[
        Color { settlement: s(3, -3), ship: ne(2, -2), beachhead: s(1, -4), fortress: n(-1, -3) },
        Color { settlement: s(1, 0), ship: ne(0, 1), beachhead: s(-2, 0), fortress: n(-4, 2) },
        Color { settlement: n(0, 3), ship: nw(0, 3), beachhead: n(-3, 4), fortress: s(-4, 3) },
        Color { settlement: n(1, 0), ship: nw(1, 0), beachhead: n(-2, 0), fortress: s(-2, -2) },
    ],
};

#[rustfmt::skip]
const LARGE: Marks = Marks {
    circuit: &[
        hex(-2, 3), hex(-2, 2), hex(-2, 1), hex(-2, 0), hex(-1, -1), hex(0, -2), hex(1, -3),
        hex(2, -3), hex(2, -2), hex(1, -1), hex(0, 0), hex(0, 1), hex(0, 2), hex(-1, 3),
    ],
    safe_hex: Some(hex(-2, 0)),
    colors: &[
        Color { settlement: s(3, -4), ship: ne(2, -3), beachhead: s(1, -4), fortress: s(-2, -4) },
        Color { settlement: n(1, 0), ship: nw(1, 0), beachhead: n(-2, 0), fortress: n(-4, 0) },
        Color { settlement: s(1, 0), ship: ne(0, 1), beachhead: s(-2, 0), fortress: s(-4, 0) },
        Color { settlement: s(3, -3), ship: ne(2, -2), beachhead: s(0, -3), fortress: s(-2, -3) },
        Color { settlement: n(0, 3), ship: nw(0, 3), beachhead: n(-3, 3), fortress: n(-5, 3) },
        Color { settlement: n(-1, 4), ship: nw(-1, 4), beachhead: n(-3, 4), fortress: n(-6, 4) },
    ],
};

pub(super) fn printed(rules: &Ruleset) -> Marks {
    if rules.config.players >= 5 { LARGE } else { SMALL }
}
