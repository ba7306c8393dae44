//! The parts of a board, and what is left to chance.

use alloc::{vec, vec::Vec};

use super::{Dealing, Harbor, Island, Layout, Map, MapRules, Start, Terrain, Tile, Topology};
use crate::{
    Board, Edge, HarborLayout, Hex,
    geometry::{HexId, Width},
};

/// How the number tokens are laid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
    /// Where the tiles have them.
    Fixed,
    /// These, in order, along a spiral over the main island. If red numbers then touch, they are
    /// shuffled.
    Spiral(Vec<u8>),
    /// Shuffled within each of these groups, with no red numbers side by side.
    Shuffled(Vec<Vec<Hex>>),
    /// Along the path that the map gives.
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RobberStart {
    /// The first one, or off the board if there is none.
    Desert,
    /// The first hex with a 12.
    Twelve,
    At(Hex),
    OffBoard,
}

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) tiles: Vec<Tile>,
    /// The edges that run from the middle of a hex to a corner of it.
    pub(crate) spokes: Vec<Edge>,
    pub(crate) harbors: Vec<Harbor>,
    pub(crate) harbor_layout: HarborLayout,
    /// How many more harbors the players can add.
    pub(crate) loose_harbors: usize,
    /// The pieces that stand in for the placement rounds, if any.
    pub(crate) starts: &'static [Start],
    pub(crate) numbers: Numbers,
    /// Tokens that are not dealt: the first of each pair joins a hex that bears the second alone.
    pub(crate) second_tokens: &'static [(u8, u8)],
    pub(crate) robber: RobberStart,
    pub(crate) map_rules: MapRules,
}

impl Plan {
    /// These tiles and harbors, with nothing left to chance.
    pub(crate) fn fixed(tiles: Vec<Tile>, harbors: Vec<Harbor>) -> Self {
        Self {
            tiles,
            spokes: Vec::new(),
            harbors,
            harbor_layout: HarborLayout::Fixed,
            loose_harbors: 0,
            starts: &[],
            numbers: Numbers::Fixed,
            second_tokens: &[],
            robber: RobberStart::Desert,
            map_rules: MapRules::default(),
        }
    }

    pub(crate) fn of_island(island: &Island, board: Board) -> Self {
        let mut plan = Self::fixed(island.tiles().collect(), island.harbors.to_vec());
        if board == Board::Beginner {
            plan.starts = island.starts;
            return plan;
        }
        plan.map_rules.dealing.pools = vec![plan.hexes().collect()];
        plan.harbor_layout = HarborLayout::Shuffled;
        plan.numbers = match board {
            Board::Random => Numbers::Shuffled(plan.map_rules.dealing.pools.clone()),
            _ => Numbers::Spiral(island.tokens.to_vec()),
        };
        plan
    }

    pub(crate) fn of_map(map: &Map) -> Self {
        let Dealing { pools, path, harbors, .. } = &map.map_rules.dealing;
        Self {
            harbor_layout: if harbors.is_empty() {
                HarborLayout::Fixed
            } else {
                HarborLayout::Shuffled
            },
            numbers: if path.is_empty() { Numbers::Shuffled(pools.clone()) } else { Numbers::Path },
            robber: map.robber.map_or(RobberStart::Desert, RobberStart::At),
            map_rules: map.map_rules.clone(),
            ..Self::fixed(map.tiles.clone(), map.harbors.clone())
        }
    }

    /// Puts `tile` in place of the one on its hex, and keeps it out of every shuffle.
    pub(crate) fn fix_tile(&mut self, tile: Tile) {
        self.tiles.iter_mut().filter(|old| old.hex == tile.hex).for_each(|old| *old = tile);
        let groups = if let Numbers::Shuffled(groups) = &mut self.numbers {
            &mut groups[..]
        } else {
            &mut []
        };
        for hexes in self.map_rules.dealing.pools.iter_mut().chain(groups) {
            hexes.retain(|&hex| hex != tile.hex);
        }
    }

    pub(crate) fn hexes(&self) -> impl Iterator<Item = Hex> + Clone {
        self.tiles.iter().map(|tile| tile.hex)
    }

    /// Whether the board has just the hexes of `island`.
    pub(crate) fn has_shape_of(&self, island: &Island) -> bool {
        self.hexes().eq(island.tiles().map(|tile| tile.hex))
    }

    /// The hex that `start` comes to on a dealt board.
    pub(crate) fn robber_hex<W: Width>(
        &self,
        start: RobberStart,
        topology: &Topology,
        layout: &Layout<W>,
    ) -> Option<HexId> {
        match start {
            RobberStart::Desert => {
                let deserts = layout.all(Terrain::Desert);
                let mut path = topology.hex_ids(&self.map_rules.dealing.path);
                path.find(|&hex| deserts.contains(hex)).or(deserts.first())
            }
            RobberStart::Twelve => layout.numbered(12).first(),
            RobberStart::At(hex) => topology.hex_id(hex),
            RobberStart::OffBoard => None,
        }
    }
}
