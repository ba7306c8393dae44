//! Dealing a board from its plan.

use alloc::vec::Vec;

use super::{BASE_ISLAND, Harbor, Layout, Numbers, Plan, Terrain, Topology};
use crate::{
    Edge, HarborLayout, Hex, Side,
    geometry::{HexId, HexSet, Id, Width},
    random::Random,
};

/// How many tokens may be laid in search of a deal that suits, before one is mended instead. The
/// printed boards need a hundredth of that; a large map may never get there by luck.
const MOST_TOKENS_LAID: usize = 400_000;

/// What a ruleset asks of a deal.
pub(crate) trait DealConstraints<W: Width> {
    fn accepts_terrains(&self, layout: &Layout<W>) -> bool;
    /// The hexes whose numbers must change.
    fn misnumbered(&self, layout: &Layout<W>) -> HexSet<W>;
}

/// The hexes with a 6 or an 8.
pub(crate) fn red<W: Width>(layout: &Layout<W>) -> HexSet<W> {
    layout.numbered(6) | layout.numbered(8)
}

/// The red numbers that touch another (BASE-28).
pub(crate) fn touching_reds<W: Width>(topology: &Topology, layout: &Layout<W>) -> HexSet<W> {
    let red = red(layout);
    red.filter(|hex| topology.around(hex).any(|other| red.contains(other)))
}

/// Some hexes, and the tokens that they share out.
struct Group<W: Width> {
    hexes: HexSet<W>,
    tokens: Vec<u8>,
}

impl<W: Width> Group<W> {
    fn lay(&self, layout: &mut Layout<W>, path: impl Iterator<Item = HexId>) {
        layout.clear_numbers(&self.hexes);
        let path = path.filter(|&hex| self.hexes.contains(hex));
        path.zip(&self.tokens).for_each(|(hex, &token)| layout.add_number(hex, token));
    }
}

impl Plan {
    pub(crate) fn deal<W: Width>(
        &self,
        topology: &Topology,
        random: &mut Random,
        constraints: &impl DealConstraints<W>,
    ) -> Layout<W> {
        let mut layout = Layout::new(topology, &self.tiles, &self.deal_harbors(random));
        self.deal_terrains(topology, &mut layout, random, constraints);
        match &self.numbers {
            Numbers::Fixed => return layout,
            Numbers::Path => self.follow_path(topology, &mut layout),
            Numbers::Spiral(tokens) => {
                let island = self.main_island(topology, &layout);
                let mut group = self.group(topology, &mut layout, island.iter());
                group.tokens.clone_from(tokens);
                group.lay(&mut layout, spiral::<W>(topology, &island, random));
                if !constraints.misnumbered(&layout).is_empty() {
                    shuffle_numbers(&mut [group], &mut layout, random, constraints);
                }
            }
            Numbers::Shuffled(groups) => {
                let group =
                    |hexes: &Vec<Hex>| self.group(topology, &mut layout, topology.hex_ids(hexes));
                let mut groups: Vec<_> = groups.iter().map(group).collect();
                shuffle_numbers(&mut groups, &mut layout, random, constraints);
            }
        }
        self.lay_second_tokens(topology, &mut layout);
        layout
    }

    /// The land on which the players start.
    fn main_island<W: Width>(&self, topology: &Topology, layout: &Layout<W>) -> HexSet<W> {
        if self.map_rules.start.is_empty() {
            return layout.land().clone();
        }
        topology.flood::<W>(topology.hex_ids(&self.map_rules.start), layout.land())
    }

    fn lay_second_tokens<W: Width>(&self, topology: &Topology, layout: &mut Layout<W>) {
        let mut barred = HexSet::<W>::new();
        // Where there are several groups, second tokens go only on the hexes of the last.
        if let Numbers::Shuffled(groups) = &self.numbers
            && let [others @ .., _] = &groups[..]
        {
            barred.extend(others.iter().flat_map(|group| topology.hex_ids(group)));
        }
        for &(second, host) in self.second_tokens {
            let hosts =
                (layout.numbered(host) - &barred).filter(|hex| layout.terrain(hex).takes_token());
            if let Some(hex) = hosts.first() {
                layout.add_number(hex, second);
                barred.insert(hex);
            }
        }
    }

    fn deal_terrains<W: Width>(
        &self,
        topology: &Topology,
        layout: &mut Layout<W>,
        random: &mut Random,
        constraints: &impl DealConstraints<W>,
    ) {
        let pools = &self.map_rules.dealing.pools;
        let mut terrains = Vec::new();
        for _ in 0..MOST_TOKENS_LAID / self.tiles.len() {
            for pool in pools {
                let hexes = topology.hex_ids(pool);
                terrains.clear();
                terrains.extend(hexes.clone().map(|hex| layout.terrain(hex)));
                random.shuffle(&mut terrains);
                hexes.zip(&terrains).for_each(|(hex, &terrain)| layout.set_terrain(hex, terrain));
            }
            if pools.is_empty() || constraints.accepts_terrains(layout) {
                return;
            }
        }
    }

    /// Gathers the tokens of some hexes. They go back on those whose terrain now takes one, but
    /// for any that the plan leaves blank.
    fn group<W: Width>(
        &self,
        topology: &Topology,
        layout: &mut Layout<W>,
        hexes: impl Iterator<Item = HexId>,
    ) -> Group<W> {
        let mut all = HexSet::<W>::new();
        let tokens = Vec::with_capacity(topology.hexes().len());
        let mut group = Group { hexes: HexSet::<W>::new(), tokens };
        for hex in hexes {
            let tile = self.tiles[hex.index()];
            let is_blank = tile.terrain.takes_token() && tile.number.is_none();
            all.insert(hex);
            group.hexes.set(
                hex,
                layout.terrain(hex).takes_token()
                    && !(is_blank && layout.terrain(hex) == tile.terrain),
            );
            if tile.terrain.takes_token() {
                let is_shared = tile.numbers().count() > 1;
                let is_second = |number| {
                    is_shared && self.second_tokens.iter().any(|&(second, _)| second == number)
                };
                group.tokens.extend(tile.numbers().filter(|&number| !is_second(number)));
            }
        }
        layout.clear_numbers(&all);
        group
    }

    fn follow_path<W: Width>(&self, topology: &Topology, layout: &mut Layout<W>) {
        let mut tokens = self.map_rules.dealing.tokens.iter().copied().cycle();
        for &hex in &self.map_rules.dealing.path {
            let hex = topology.hex_id(hex);
            let terrain = hex.map_or(Terrain::Sea, |hex| layout.terrain(hex));
            let token = if terrain == Terrain::Desert { None } else { tokens.next() };
            if let Some(hex) = hex {
                layout.set_number(hex, token.filter(|&token| token > 0 && terrain.takes_token()));
            }
        }
    }

    fn deal_harbors(&self, random: &mut Random) -> Vec<Harbor> {
        let mut harbors = self.harbors.clone();
        match self.harbor_layout {
            HarborLayout::Fixed => {}
            HarborLayout::Shuffled => {
                let named = &self.map_rules.dealing.harbors;
                let is_loose =
                    |harbor: &&mut Harbor| named.is_empty() || named.contains(&harbor.edge);
                let mut kinds: Vec<_> =
                    harbors.iter_mut().filter(is_loose).map(|harbor| harbor.resource).collect();
                random.shuffle(&mut kinds);
                harbors
                    .iter_mut()
                    .filter(is_loose)
                    .zip(kinds)
                    .for_each(|(harbor, kind)| harbor.resource = kind);
            }
            HarborLayout::ShuffledFrame => return shuffle_frame(random),
        }
        harbors
    }
}

/// Deals again until the numbers suit (BASE-29). If the tries run out, it has as many again to
/// swap the tokens at fault with others.
fn shuffle_numbers<W: Width>(
    groups: &mut [Group<W>],
    layout: &mut Layout<W>,
    random: &mut Random,
    constraints: &impl DealConstraints<W>,
) {
    let dealt = groups.iter().fold(HexSet::<W>::new(), |all, group| all | &group.hexes);
    let tries = MOST_TOKENS_LAID / dealt.len().max(32);
    for _ in 0..tries {
        for group in &mut *groups {
            random.shuffle(&mut group.tokens);
            group.lay(layout, group.hexes.iter());
        }
        if !constraints.misnumbered(layout).meets(&dealt) {
            return;
        }
    }
    for _ in 0..tries {
        let wrong = constraints.misnumbered(layout);
        for group in &*groups {
            for hex in &wrong & &group.hexes {
                let other = group
                    .hexes
                    .iter()
                    .nth(random.below(group.hexes.len() as u32) as usize)
                    .unwrap_or(hex);
                let numbers = (layout.number(hex), layout.number(other));
                layout.set_number(hex, numbers.1);
                layout.set_number(other, numbers.0);
            }
        }
        if !wrong.meets(&dealt) {
            return;
        }
    }
}

/// From one of the island's six corners, counter-clockwise and inward (BASE-26, BASE-27).
fn spiral<W: Width>(
    topology: &Topology,
    island: &HexSet<W>,
    random: &mut Random,
) -> impl Iterator<Item = HexId> {
    let step = |hex, heading: usize| {
        let ahead = topology.hex(hex).neighbor(Side::CLOCKWISE[heading % 6]);
        topology.hex_id(ahead).filter(|&ahead| island.contains(ahead))
    };
    let mut heading = random.below(6) as usize;
    // The corner from which the coast runs this way: it has neighbors only ahead and to the left.
    let mut next =
        island.iter().find(|&hex| (1..=3).all(|turn| step(hex, heading + turn).is_none()));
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

/// The frame is six pieces, each a sixth of a turn from the last (BASE-121). They hold two harbors
/// and one by turns, so moving a piece is turning its harbors about the center.
fn shuffle_frame(random: &mut Random) -> Vec<Harbor> {
    let turn = |edge: Edge| {
        let [from, to] = edge.hexes().map(|hex| Hex::new(-hex.r(), hex.q() + hex.r()));
        let side = Side::CLOCKWISE.into_iter().find(|&side| from.neighbor(side) == to);
        Edge::new(from.q(), from.r(), side.expect("turned neighbors are neighbors"))
    };
    let mut places = [0, 1, 2, 3, 4, 5];
    random.shuffle(&mut places);
    let moved = BASE_ISLAND.harbors.iter().enumerate().map(|(index, harbor)| {
        let piece = index / 3 * 2 + index % 3 / 2;
        let turns = (places[piece] + 6 - piece) % 6;
        Harbor::new((0..turns).fold(harbor.edge, |edge, _| turn(edge)), harbor.resource)
    });
    moved.collect()
}
