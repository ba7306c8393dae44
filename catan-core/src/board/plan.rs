//! How a board is dealt.

use alloc::vec::Vec;

use super::{Harbor, Island, Layout, Map, Start, Terrain, Tile, Topology};
use crate::{
    Board, Edge, HarborLayout, Hex, Side,
    geometry::{HexId, HexSet, Width},
    random::Random,
};

/// How the number tokens are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Numbers {
    /// With their terrains, where the tiles have them.
    Fixed,
    /// In this order, along a spiral, on shuffled terrains.
    Spiral(&'static [u8]),
    /// At random on shuffled terrains, with no red numbers side by side.
    Random(&'static [u8]),
}

/// The parts of a board, and what is left to chance.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) tiles: Vec<Tile>,
    pub(crate) harbors: Vec<Harbor>,
    pub(crate) harbor_layout: HarborLayout,
    /// The pieces that stand in for the placement rounds, if any.
    pub(crate) starts: &'static [Start],
    numbers: Numbers,
    robber: Option<Hex>,
}

impl Plan {
    pub(crate) fn of_island(island: &Island, board: Board) -> Self {
        let (numbers, harbor_layout, starts) = match board {
            Board::Spiral => (Numbers::Spiral(island.tokens), HarborLayout::Shuffled, &[][..]),
            Board::Random => (Numbers::Random(island.tokens), HarborLayout::Shuffled, &[][..]),
            Board::Beginner => (Numbers::Fixed, HarborLayout::Fixed, island.starts),
        };
        let (tiles, harbors) = (island.tiles().collect(), island.harbors.to_vec());
        Self { tiles, harbors, harbor_layout, starts, numbers, robber: None }
    }

    /// Without ships nothing happens at sea, so only the land is kept.
    pub(crate) fn of_map(map: &Map) -> Self {
        Self {
            tiles: map.tiles.iter().copied().filter(|tile| tile.terrain.is_land()).collect(),
            harbors: map.harbors.clone(),
            harbor_layout: HarborLayout::Fixed,
            starts: &[],
            numbers: Numbers::Fixed,
            robber: map.robber,
        }
    }

    /// Whether the board has just the hexes of `island`.
    pub(crate) fn has_shape_of(&self, island: &Island) -> bool {
        self.tiles.iter().map(|tile| tile.hex).eq(island.tiles().map(|tile| tile.hex))
    }

    /// Deals a board. Shuffled terrains are dealt again until `suits` is content.
    pub(crate) fn deal<W: Width>(
        &self,
        topology: &Topology,
        random: &mut Random,
        suits: impl Fn(&Layout<W>) -> bool,
    ) -> Layout<W> {
        let mut layout = Layout::new(topology, &self.tiles, &self.deal_harbors(random));
        let (Numbers::Spiral(tokens) | Numbers::Random(tokens)) = self.numbers else {
            return layout;
        };

        let mut terrains: Vec<Terrain> = self.tiles.iter().map(|tile| tile.terrain).collect();
        loop {
            random.shuffle(&mut terrains);
            topology.hexes().zip(&terrains).for_each(|(hex, &kind)| layout.set_terrain(hex, kind));
            if suits(&layout) {
                break;
            }
        }

        if self.numbers == Numbers::Spiral(tokens) {
            lay(&mut layout, spiral::<W>(topology, random), tokens);
        } else {
            let mut tokens = tokens.to_vec();
            loop {
                random.shuffle(&mut tokens);
                lay(&mut layout, topology.hexes(), &tokens);
                if !red_numbers_touch(topology, &layout) {
                    break;
                }
            }
        }
        layout
    }

    /// Where the robber starts on a dealt board.
    pub(crate) fn robber<W: Width>(
        &self,
        topology: &Topology,
        layout: &Layout<W>,
    ) -> Option<HexId> {
        match self.robber {
            Some(hex) => topology.hex_id(hex),
            None => layout.all(Terrain::Desert).iter().next(),
        }
    }

    fn deal_harbors(&self, random: &mut Random) -> Vec<Harbor> {
        match self.harbor_layout {
            HarborLayout::Fixed => self.harbors.clone(),
            HarborLayout::Shuffled => {
                let mut kinds = self.harbors.clone();
                random.shuffle(&mut kinds);
                let places = self.harbors.iter().zip(kinds);
                places.map(|(place, kind)| Harbor::new(place.edge, kind.resource)).collect()
            }
            HarborLayout::ShuffledFrame => shuffle_frame(&self.harbors, random),
        }
    }
}

/// Puts the tokens on the producing hexes of `path`, in order.
fn lay<W: Width>(layout: &mut Layout<W>, path: impl Iterator<Item = HexId>, tokens: &[u8]) {
    let mut tokens = tokens.iter().copied();
    for hex in path {
        let number = layout.terrain(hex).resource().and_then(|_| tokens.next());
        layout.set_number(hex, number);
    }
}

fn red_numbers_touch<W: Width>(topology: &Topology, layout: &Layout<W>) -> bool {
    let red = layout.numbered(6) | layout.numbered(8);
    red.iter().any(|hex| topology.around(hex).any(|other| red.contains(other)))
}

/// BASE-26, BASE-27: from one of the island's six corners, counter-clockwise and inward.
fn spiral<W: Width>(topology: &Topology, random: &mut Random) -> impl Iterator<Item = HexId> {
    let step = |hex, heading: usize| {
        topology.hex_id(topology.hex(hex).neighbor(Side::CLOCKWISE[heading % 6]))
    };
    let mut heading = random.below(6) as usize;
    // The corner from which the coast runs this way: it has neighbors only ahead and to the left.
    let mut next =
        topology.hexes().find(|&hex| (1..=3).all(|turn| step(hex, heading + turn).is_none()));
    let mut passed = HexSet::<W>::new();
    core::iter::from_fn(move || {
        let hex = next?;
        passed.insert(hex);
        let open = |heading| step(hex, heading).filter(|&ahead| !passed.contains(ahead));
        // Go straight on if that is open, or else turn left until something is.
        heading += [0, 5, 4].into_iter().find(|turn| open(heading + turn).is_some()).unwrap_or(0);
        next = open(heading);
        Some(hex)
    })
}

/// BASE-121: the frame is six pieces, each a sixth of a turn from the last. They hold two harbors
/// and one by turns, so moving a piece is turning its harbors about the center.
fn shuffle_frame(harbors: &[Harbor], random: &mut Random) -> Vec<Harbor> {
    let turn = |edge: Edge| {
        let [from, to] = edge.hexes().map(|hex| Hex::new(-hex.r(), hex.q() + hex.r()));
        let side = Side::CLOCKWISE.into_iter().find(|&side| from.neighbor(side) == to);
        Edge::new(from.q(), from.r(), side.expect("turned neighbors are neighbors"))
    };
    let mut places = [0, 1, 2, 3, 4, 5];
    random.shuffle(&mut places);
    let moved = harbors.iter().enumerate().map(|(index, harbor)| {
        let piece = index / 3 * 2 + index % 3 / 2;
        let turns = (places[piece] + 6 - piece) % 6;
        Harbor::new((0..turns).fold(harbor.edge, |edge, _| turn(edge)), harbor.resource)
    });
    moved.collect()
}
