//! The boards of the five scenarios, alone and in pairs (MIX-24, MIX-26 to MIX-41).

use alloc::{vec, vec::Vec};

use super::rows::*;
use crate::{
    Board,
    HarborKind::{self, *},
    HarborLayout,
    Module::*,
    Side,
    board::{BASE_ISLAND, Harbor, Numbers, Plan, RobberStart, Row, Tile, places::*, tiles_of},
    config::Setup,
    rules::{modules::five_six::island::LARGE_ISLAND, prelude::*},
};

/// What a scenario's board shows besides its tiles.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    /// The hexes of the scenario's island.
    pub(crate) island: Vec<Hex>,
    /// Each fishing ground's corners, the middle one second, and its number on a fixed board.
    pub(crate) grounds: Vec<([Corner; 3], u8)>,
    pub(crate) rivers: Vec<Hex>,
    pub(crate) bridge_sites: Vec<Edge>,
    /// The tail corner and the edge of each caravan's first camel.
    pub(crate) caravans: Vec<(Corner, Edge)>,
    /// The hexes where barbarians land, in battle order.
    pub(crate) coast: Vec<Hex>,
    /// Where the barbarians of the wagons start.
    pub(crate) bandits: Vec<Edge>,
    /// The outer sides of the trade hexes, where nothing goes.
    pub(crate) closed_edges: Vec<Edge>,
    pub(crate) closed_corners: Vec<Corner>,
}

type Harbors = &'static [(Edge, HarborKind)];

#[rustfmt::skip]
const HARBORS: Harbors = &[
    (nw(0, -2), Generic), (ne(1, -2), Brick), (ne(2, -1), Lumber), (w(3, 0), Generic), (nw(1, 2), Grain),
    (nw(-1, 3), Ore), (ne(-3, 3), Generic), (w(-2, 1), Wool), (w(-1, -1), Generic),
];
#[rustfmt::skip]
const LARGE_HARBORS: Harbors = &[
    (ne(2, -3), Generic), (w(0, -3), Generic), (w(-3, 0), Generic), (w(2, 1), Generic),
    (ne(-4, 4), Generic), (w(-3, 2), Brick), (nw(-2, 4), Lumber), (w(3, -2), Wool), (w(0, 3), Wool),
    (nw(-2, -1), Grain), (nw(1, -3), Ore),
];
#[rustfmt::skip]
const LARGE_WAGON_HARBORS: Harbors = &[
    (ne(0, -3), Generic), (ne(3, -2), Generic), (w(3, 1), Generic), (ne(-2, 4), Generic),
    (ne(-4, 2), Generic), (ne(2, -3), Brick), (ne(3, 0), Lumber), (w(1, 3), Wool), (w(-1, -2), Wool),
    (ne(-4, 4), Grain), (w(-3, 0), Ore),
];

/// The rows, and the tokens that join another's hex.
fn rows(setup: &Setup) -> (&'static [Row], &'static [(u8, u8)]) {
    let on =
        [Rivers, Caravans, BarbarianAttack, TradersAndBarbarians].map(|module| setup.has(module));
    match (setup.players >= 5, on) {
        (true, [true, ..]) => (LARGE_RIVERS, &[]),
        (true, [_, true, ..]) => (LARGE_CARAVANS, &[]),
        (true, [.., true, _]) => (LARGE_BARBARIANS, &[]),
        (true, [.., true]) => (LARGE_WAGONS, &[]),
        (true, _) => (LARGE_FISHERMEN, &[]),
        (_, [true, true, ..]) => (RIVERS_CARAVANS, &[(2, 3), (12, 3)]),
        (_, [true, _, true, _]) => (RIVERS_BARBARIANS, &[]),
        (_, [true, .., true]) => (RIVERS_WAGONS, &[(2, 12)]),
        (_, [true, ..]) => (RIVERS, &[(2, 12)]),
        (_, [_, true, true, _]) => (CARAVANS_BARBARIANS, &[]),
        (_, [_, true, _, true]) => (CARAVANS_WAGONS, &[]),
        (_, [_, true, ..]) if setup.has(Fishermen) => (FISHERMEN_CARAVANS, &[(2, 12)]),
        (_, [_, true, ..]) => (CARAVANS, &[]),
        (_, [.., true, _]) => (BARBARIANS, &[]),
        (_, [.., true]) => (WAGONS, &[]),
        _ => (FISHERMEN, &[]),
    }
}

#[rustfmt::skip]
fn marks(setup: &Setup) -> Marks {
    let (is_large, mut marks) = (setup.players >= 5, Marks::default());
    marks.grounds = if is_large {
        vec![
            ([n(1, -3), s(2, -4), n(2, -3)], 4), ([s(3, -4), n(2, -2), s(3, -3)], 9),
            ([s(3, -2), n(2, 0), s(3, -1)], 5), ([n(1, 2), s(1, 1), n(0, 3)], 8),
            ([s(-2, 3), n(-3, 4), s(-3, 3)], 10), ([n(-4, 4), s(-3, 2), n(-4, 3)], 5),
            ([n(-4, 2), s(-3, 0), n(-4, 1)], 9), ([s(-3, -1), n(-3, 0), s(-2, -2)], 6),
        ]
    } else {
        vec![
            ([n(0, -2), s(1, -3), n(1, -2)], 4), ([s(3, -2), n(2, 0), s(3, -1)], 6),
            ([n(2, 1), s(2, 0), n(1, 2)], 10), ([s(-1, 2), n(-2, 3), s(-2, 2)], 8),
            ([n(-3, 3), s(-2, 1), n(-3, 2)], 9), ([s(-1, -2), n(-1, -1), s(0, -3)], 5),
        ]
    };
    (marks.rivers, marks.bridge_sites) = match (setup.has(Rivers), is_large, setup.has(BarbarianAttack)) {
        (false, ..) => (vec![], vec![]),
        (_, true, _) => (
            vec![hex(-2, 0), hex(-2, 1), hex(-2, 2), hex(-2, 3), hex(-1, -1), hex(0, -2), hex(1, -3), hex(0, 0), hex(1, 0), hex(2, 0)],
            vec![nw(-2, 1), nw(-2, 2), nw(-2, 3), ne(-3, 4), ne(-1, -1), ne(0, -2), nw(1, -3), w(1, 0), w(2, 0), ne(2, 0)],
        ),
        (.., true) => (
            vec![hex(-1, 1), hex(0, 0), hex(1, -1), hex(2, -2), hex(2, 0), hex(1, 1), hex(0, 2)],
            vec![ne(-1, 1), ne(0, 0), ne(1, -1), w(3, -2), ne(1, 1), ne(0, 2), nw(0, 3)],
        ),
        _ => (
            vec![hex(-1, -1), hex(-1, 0), hex(-1, 1), hex(-1, 2), hex(1, -1), hex(1, 0), hex(1, 1)],
            vec![nw(-1, 0), nw(-1, 1), nw(-1, 2), ne(-2, 3), nw(1, 0), nw(1, 1), w(2, 1)],
        ),
    };
    marks.caravans = match (is_large, setup.has(BarbarianAttack)) {
        (true, _) => vec![
            (s(-1, -2), ne(-2, -1)), (s(0, -2), nw(0, -1)), (s(-1, -1), w(-1, 0)),
            (s(0, 0), ne(-1, 1)), (s(1, 0), nw(1, 1)), (s(0, 1), w(0, 2)),
        ],
        (_, true) => vec![(s(2, -3), ne(1, -2)), (s(2, -2), w(2, -1))],
        _ => vec![(s(0, -1), ne(-1, 0)), (s(1, -1), nw(1, 0)), (s(0, 0), w(0, 1))],
    };
    marks.coast = match (setup.has(BarbarianAttack), is_large) {
        (false, _) => vec![],
        (_, true) => vec![
            hex(-2, -1), hex(-1, -2), hex(0, -3), hex(1, -3), hex(2, -3), hex(2, -2),
            hex(1, 1), hex(0, 2), hex(-1, 3), hex(-2, 3), hex(-3, 3), hex(-3, 2),
        ],
        _ => vec![
            hex(-2, 1), hex(-2, 0), hex(-1, -1), hex(0, -2), hex(1, -2),
            hex(2, -1), hex(2, 0), hex(1, 1), hex(0, 2), hex(-1, 2),
        ],
    };
    marks.bandits = if is_large { vec![nw(2, -2), ne(-3, 1), w(1, 2)] } else { vec![nw(1, -1), ne(-2, 1), w(1, 1)] };
    marks
}

pub(crate) fn is_trade_hex(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Quarry | Terrain::Glassworks | Terrain::TradeCastle)
}

/// The scenario's island, fixed as it is printed.
fn island(setup: &Setup) -> (Plan, Marks) {
    let ((rows, riders), is_large) = (rows(setup), setup.players >= 5);
    let harbors = match (is_large, setup.has(TradersAndBarbarians)) {
        (false, _) => HARBORS,
        (true, false) => LARGE_HARBORS,
        (true, true) => LARGE_WAGON_HARBORS,
    };
    let mut plan = Plan {
        riders,
        ..Plan::fixed(tiles_of(rows).collect(), harbors.iter().map(Harbor::of).collect())
    };
    let mut marks = Marks { island: plan.hexes().collect(), ..marks(setup) };
    // MIX-31: a swamp is never conquered.
    marks
        .coast
        .retain(|&hex| plan.tiles.iter().any(|tile| tile.hex == hex && tile.number.is_some()));
    // MIX-20.
    if setup.has(TradersAndBarbarians) && setup.has(CitiesAndKnights) && !is_large {
        plan.tiles
            .iter_mut()
            .filter(|tile| tile.terrain == Terrain::Forest)
            .take(1)
            .for_each(|tile| tile.terrain = Terrain::Fields);
    }
    // WAG-2, WAG-4, MIX-41: on the small island a spoke runs to each corner that has other land.
    for tile in plan.tiles.iter().filter(|tile| is_trade_hex(tile.terrain)) {
        let is_outer = |hexes: &mut dyn Iterator<Item = Hex>| {
            !is_large && hexes.filter(|hex| marks.island.contains(hex)).count() == 1
        };
        for spoke in Side::SPOKES.map(|side| Edge::new(tile.hex.q(), tile.hex.r(), side)) {
            let [plaza, corner] = spoke.corners();
            marks.closed_corners.push(plaza);
            if is_outer(&mut corner.hexes()) {
                marks.closed_corners.push(corner)
            } else {
                plan.spokes.push(spoke)
            }
        }
        marks.closed_edges.extend(
            tile.hex.edges().into_iter().filter(|edge| is_outer(&mut edge.hexes().into_iter())),
        );
    }
    // FISH-4, RIV-3, CAR-2, MIX-30, MIX-38.
    plan.robber = match (setup.has(Rivers), is_large) {
        (true, false) => RobberStart::At(hex(-1, 2)),
        (true, true) => RobberStart::At(hex(-2, 3)),
        _ => RobberStart::OffBoard,
    };
    (plan, marks)
}

/// Leaves to chance all that the scenario does not fix.
fn loosen(plan: &mut Plan, marks: &Marks, setup: &Setup, board: Board) {
    let is_loose = |tile: &&Tile| {
        (tile.terrain < Terrain::Desert || tile.terrain == Terrain::Lake)
            && !marks.rivers.contains(&tile.hex)
    };
    let (coastal, inner) = plan
        .tiles
        .iter()
        .filter(is_loose)
        .map(|tile| tile.hex)
        .partition(|hex| marks.coast.contains(hex));
    plan.chart.dealing.pools = vec![coastal, inner];
    let is_large = setup.players >= 5;
    if !is_large {
        plan.harbor_layout = HarborLayout::Shuffled;
    }
    // BARB-1, MIX-41.
    if setup.has(BarbarianAttack) || is_large && setup.has(TradersAndBarbarians) {
        return;
    }
    plan.numbers = if board == Board::Spiral {
        let is_dealt = |&token: &u8| {
            !plan.riders.iter().any(|&(rider, _)| rider == token)
                && plan.tiles.iter().any(|tile| tile.numbers().any(|number| number == token))
        };
        Numbers::Spiral(
            if is_large { LARGE_ISLAND.tokens } else { BASE_ISLAND.tokens }
                .iter()
                .copied()
                .filter(is_dealt)
                .collect(),
        )
    } else {
        Numbers::Shuffled(vec![marks.island.clone()])
    };
}

pub(super) fn lay_out(rules: &mut Ruleset) {
    let setup = &rules.setup;
    let (mut plan, marks) = island(setup);
    if !rules.has_sea {
        let board = setup.board().unwrap_or(Board::Spiral);
        if board != Board::Beginner {
            loosen(&mut plan, &marks, setup, board);
        }
        (rules.plan, rules.modules.marks) = (plan, marks);
    } else if !setup.has(Fishermen) {
        if setup.options.variable_setup() {
            loosen(&mut plan, &marks, setup, Board::Random);
        }
        rules.modules.marks = embed(&mut rules.plan, plan, marks);
    }
}

/// MIX-24: puts the scenario's island in place of the main island of New Shores.
fn embed(sea: &mut Plan, island: Plan, marks: Marks) -> Marks {
    let hex = |hex: Hex| hex.plus(-1, 1);
    let corner =
        |corner: Corner| Corner::new(corner.hex().q() - 1, corner.hex().r() + 1, corner.point());
    let edge = |edge: Edge| Edge::new(edge.hex().q() - 1, edge.hex().r() + 1, edge.side());
    fn all<T>(items: Vec<T>, shift: impl Fn(T) -> T) -> Vec<T> {
        items.into_iter().map(shift).collect()
    }

    let main = all(marks.island, hex);
    let old_tiles = sea.tiles.iter_mut().filter(|tile| main.contains(&tile.hex));
    old_tiles
        .zip(island.tiles)
        .for_each(|(old, new)| *old = Tile::with_numbers(old.hex, new.terrain, new.numbers()));
    sea.harbors = all(island.harbors, |harbor| Harbor::new(edge(harbor.edge), harbor.resource));
    (sea.spokes, sea.harbor_layout) = (all(island.spokes, edge), island.harbor_layout);
    sea.robber = if let RobberStart::At(at) = island.robber {
        RobberStart::At(hex(at))
    } else {
        island.robber
    };
    if let Numbers::Shuffled(groups) = &mut sea.numbers {
        groups.retain(|group| !main.contains(&group[0]));
        sea.chart.dealing.pools.clone_from(groups);
        sea.chart.dealing.pools.extend(all(island.chart.dealing.pools, |pool| all(pool, hex)));
        groups.extend((island.numbers != Numbers::Fixed).then(|| main.clone()));
        sea.riders = island.riders;
    }
    Marks {
        island: main,
        grounds: Vec::new(),
        rivers: all(marks.rivers, hex),
        bridge_sites: all(marks.bridge_sites, edge),
        caravans: all(marks.caravans, |(tail, first)| (corner(tail), edge(first))),
        coast: all(marks.coast, hex),
        bandits: all(marks.bandits, edge),
        closed_edges: all(marks.closed_edges, edge),
        closed_corners: all(marks.closed_corners, corner),
    }
}
