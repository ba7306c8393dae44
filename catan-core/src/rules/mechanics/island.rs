//! The printed island of a scenario of Traders & Barbarians. The scenario says what lies on it, and
//! this lays it out: fixed for the `beginner` board, and otherwise dealt anew.

use alloc::{vec, vec::Vec};

use crate::{
    Error,
    HarborKind::{self, *},
    HarborLayout, Tile,
    board::{Harbor, Numbers, Plan, RobberStart, Row, places::*, tiles_of},
    rules::{base::components, prelude::*},
};

pub(crate) struct ScenarioIsland;

pub(crate) type Harbors = &'static [(Edge, HarborKind)];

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

#[derive(Debug, Default)]
pub(crate) struct Params {
    /// The tiles. Those that the rules leave to chance are one legal deal. With none, the game
    /// keeps the board that it has.
    pub(crate) rows: &'static [Row],
    /// Tokens that are not dealt: the first of each pair joins a hex that bears the second.
    pub(crate) second_tokens: &'static [(u8, u8)],
    /// The harbors, if they are not the usual ones.
    pub(crate) harbors: Option<Harbors>,
    /// Where the robber starts, if not off the board.
    pub(crate) robber: Option<Hex>,
    /// Producing hexes that are never shuffled.
    pub(crate) fixed_hexes: &'static [Hex],
    /// Hexes that are shuffled only among themselves.
    pub(crate) separate_pool: &'static [Hex],
    /// Whether the numbers stay where they are printed.
    pub(crate) keeps_numbers: bool,
    /// If it is one island of a larger board: what is added to its coordinates.
    pub(crate) offset: Option<(i8, i8)>,
}

/// Where the places that a scenario prints are on the game's board.
impl Params {
    pub(crate) fn hex(&self, hex: Hex) -> Hex {
        self.offset.map_or(hex, |(q, r)| hex.plus(q, r))
    }

    pub(crate) fn corner(&self, corner: Corner) -> Corner {
        let hex = self.hex(corner.hex());
        Corner::new(hex.q(), hex.r(), corner.point())
    }

    pub(crate) fn edge(&self, edge: Edge) -> Edge {
        let hex = self.hex(edge.hex());
        Edge::new(hex.q(), hex.r(), edge.side())
    }

    /// All the island's hexes.
    pub(crate) fn hexes(&self) -> Vec<Hex> {
        tiles_of(self.rows).map(|tile| self.hex(tile.hex)).collect()
    }
}

/// The island as it is printed, in its place on the board.
fn printed(island: &Params, players: u8) -> Plan {
    let tile = |tile: Tile| Tile::with_numbers(island.hex(tile.hex), tile.terrain, tile.numbers());
    let harbor = |harbor: Harbor| Harbor::new(island.edge(harbor.edge), harbor.resource);
    let harbors = island.harbors.unwrap_or(if players >= 5 { LARGE_HARBORS } else { HARBORS });
    Plan {
        second_tokens: island.second_tokens,
        robber: island.robber.map_or(RobberStart::OffBoard, |hex| RobberStart::At(island.hex(hex))),
        ..Plan::fixed(
            tiles_of(island.rows).map(tile).collect(),
            harbors.iter().map(Harbor::of).map(harbor).collect(),
        )
    }
}

/// Leaves to chance all that the scenario does not fix. The numbers go as they would on the board
/// that it replaces: along a spiral, or at random.
fn shuffle(plan: &mut Plan, rules: &Ruleset) {
    let island = &rules.params.island;
    let is_among = |hexes: &[Hex], hex| hexes.iter().any(|&printed| island.hex(printed) == hex);
    let is_loose = |tile: &&Tile| {
        (tile.terrain.is_basic() || tile.terrain == Terrain::Lake)
            && !is_among(island.fixed_hexes, tile.hex)
    };
    let loose = plan.tiles.iter().filter(is_loose).map(|tile| tile.hex);
    let (separate, others) = loose.partition(|&hex| is_among(island.separate_pool, hex));
    plan.map_rules.dealing.pools = vec![separate, others];
    if rules.config.players <= 4 {
        plan.harbor_layout = HarborLayout::Shuffled;
    }
    let is_dealt = |&token: &u8| {
        !plan.second_tokens.iter().any(|&(second, _)| second == token)
            && plan.tiles.iter().any(|tile| tile.numbers().any(|number| number == token))
    };
    plan.numbers = match &rules.plan.numbers {
        _ if island.keeps_numbers => Numbers::Fixed,
        Numbers::Spiral(tokens) => {
            Numbers::Spiral(tokens.iter().copied().filter(is_dealt).collect())
        }
        _ => Numbers::Shuffled(vec![island.hexes()]),
    };
}

/// Puts the island in place of the hexes that it covers, and of all the board's harbors.
fn embed(board: &mut Plan, island: Plan) {
    let covered = Vec::from_iter(island.hexes());
    let old_tiles = board.tiles.iter_mut().filter(|tile| covered.contains(&tile.hex));
    old_tiles.zip(island.tiles).for_each(|(old, new)| *old = new);
    (board.harbors, board.harbor_layout) = (island.harbors, island.harbor_layout);
    board.robber = island.robber;
    if let Numbers::Shuffled(groups) = &mut board.numbers {
        groups.retain(|group| !covered.contains(&group[0]));
        board.map_rules.dealing.pools.clone_from(groups);
        board.map_rules.dealing.pools.extend(island.map_rules.dealing.pools);
        groups.extend((island.numbers != Numbers::Fixed).then_some(covered));
        board.second_tokens = island.second_tokens;
    }
}

impl HasData for ScenarioIsland {
    type State<W: Width> = ();
    type Params = Params;
}

impl Extension for ScenarioIsland {
    const SPEC: Spec = Spec::when(When::Needed(Mechanic::Island));

    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        let island = &rules.params.island;
        if island.rows.is_empty() {
            return Ok(());
        }
        let mut plan = printed(island, rules.config.players);
        if rules.plan.numbers != Numbers::Fixed {
            shuffle(&mut plan, rules);
        }
        if island.offset.is_some() {
            embed(&mut rules.plan, plan)
        } else {
            rules.plan = plan
        }
        Ok(())
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        components::allow_high_targets(rules);
        Ok(())
    }
}

unused_roles!(ScenarioIsland);
