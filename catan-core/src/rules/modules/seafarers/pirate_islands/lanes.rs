//! The board's marks, and the ways that each color's line of ships may take (SEA-97 to SEA-100).

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::{
    board::{Topology, places::*},
    geometry::Id,
    rules::prelude::*,
};

pub(super) struct Marks {
    pub(super) circuit: &'static [Hex],
    /// The hex of the circuit on which the fleet attacks nobody.
    pub(super) calm: Option<Hex>,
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
    calm: None,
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
    calm: Some(hex(-2, 0)),
    colors: &[
        Color { settlement: s(3, -4), ship: ne(2, -3), beachhead: s(1, -4), fortress: s(-2, -4) },
        Color { settlement: n(1, 0), ship: nw(1, 0), beachhead: n(-2, 0), fortress: n(-4, 0) },
        Color { settlement: s(1, 0), ship: ne(0, 1), beachhead: s(-2, 0), fortress: s(-4, 0) },
        Color { settlement: s(3, -3), ship: ne(2, -2), beachhead: s(0, -3), fortress: s(-2, -3) },
        Color { settlement: n(0, 3), ship: nw(0, 3), beachhead: n(-3, 3), fortress: n(-5, 3) },
        Color { settlement: n(-1, 4), ship: nw(-1, 4), beachhead: n(-3, 4), fortress: n(-6, 4) },
    ],
};

pub(super) fn marks(rules: &Ruleset) -> Marks {
    if rules.setup.players >= 5 { LARGE } else { SMALL }
}

/// One step that a line may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub(super) from: CornerId,
    pub(super) edge: EdgeId,
    pub(super) to: CornerId,
}

/// Each player's legs. The first is the starting ship, and each comes after those that lead to it.
pub(super) fn work_out(rules: &Ruleset) -> BySeat<Vec<Leg>> {
    let topology = Topology::new(rules.plan.hexes(), &[]);
    let is_water = |edge| {
        topology.beside(edge).filter(|hex| rules.plan.tiles[hex.index()].terrain.is_land()).count()
            < 2
    };
    let corner = |corner| topology.corner_id(corner).unwrap_or_default();
    BySeat::of(rules.players, |seat| {
        let color = &marks(rules).colors[seat.index()];
        let (from, edge) =
            (corner(color.settlement), topology.edge_id(color.ship).unwrap_or_default());
        let mut legs = vec![Leg { from, edge, to: topology.across(edge, from) }];
        let mut start = legs[0].to;
        for goal in [color.beachhead, color.fortress].map(corner) {
            let distances = distances(&topology, goal, &is_water);
            let mut front = VecDeque::from([start]);
            while let Some(from) = front.pop_front() {
                for (edge, to) in topology.links(from) {
                    if is_water(edge) && distances[to.index()] < distances[from.index()] {
                        legs.push(Leg { from, edge, to });
                        front.extend(Some(to).filter(|to| !front.contains(to)));
                    }
                }
            }
            start = goal;
        }
        legs
    })
}

fn distances(topology: &Topology, goal: CornerId, is_water: &impl Fn(EdgeId) -> bool) -> Vec<u8> {
    let mut distances = vec![u8::MAX; topology.corners().len()];
    distances[goal.index()] = 0;
    let mut front = VecDeque::from([goal]);
    while let Some(from) = front.pop_front() {
        for (edge, to) in topology.links(from) {
            if is_water(edge) && distances[to.index()] == u8::MAX {
                distances[to.index()] = distances[from.index()] + 1;
                front.push_back(to);
            }
        }
    }
    distances
}

/// The legs that `ships` cover, from the start of the line of `seat`.
pub(super) fn line<'a, W: Width>(
    state: &'a State<W>,
    seat: Seat,
    ships: &'a EdgeSet<W>,
) -> impl Iterator<Item = Leg> {
    let legs = &state.rules.modules.lanes[seat];
    let mut head = legs.first().map(|leg| leg.from);
    legs.iter().copied().filter(move |leg| {
        let follows = head == Some(leg.from) && ships.contains(leg.edge);
        if follows {
            head = Some(leg.to);
        }
        follows
    })
}

/// The corner that the line has come to.
pub(super) fn head<W: Width>(state: &State<W>, seat: Seat, ships: &EdgeSet<W>) -> Option<CornerId> {
    let start = state.rules.modules.lanes[seat].first().map(|leg| leg.from);
    line(state, seat, ships).last().map(|leg| leg.to).or(start)
}
