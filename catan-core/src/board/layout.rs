//! What lies on the board: terrains, numbers and harbors. Some modules change it during play.

use super::{Harbor, Map, Terrain, Tile, Topology};
use crate::{
    Resource,
    geometry::{EdgeId, HexId, HexSet, Id, Width},
};

/// A harbor in two bytes: the edge above three bits for the kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PackedHarbor(u16);

impl PackedHarbor {
    const GENERIC: u16 = 7;

    fn new(edge: EdgeId, resource: Option<Resource>) -> Self {
        Self((edge.index() as u16) << 3 | resource.map_or(Self::GENERIC, |kind| kind as u16))
    }

    pub(crate) fn edge(self) -> EdgeId {
        EdgeId::new((self.0 >> 3).into())
    }

    pub(crate) fn resource(self) -> Option<Resource> {
        Resource::BASIC.get(usize::from(self.0 & Self::GENERIC)).copied()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout<W: Width> {
    terrain: W::PerHex<Terrain>,
    /// The hexes that bear each number from 2 to 12.
    numbered: [HexSet<W>; 11],
    land: HexSet<W>,
    harbors: W::PerHarbor<PackedHarbor>,
}

impl<W: Width> Layout<W> {
    /// Lays out the tiles and harbors that lie on `topology`.
    pub(crate) fn new(topology: &Topology, tiles: &[Tile], harbors: &[Harbor]) -> Self {
        let packed = harbors.iter().filter_map(|harbor| {
            Some(PackedHarbor::new(topology.edge_id(harbor.edge)?, harbor.resource))
        });
        let terrain = W::per_hex(topology.hexes().len());
        let mut layout = Self { terrain, harbors: packed.collect(), ..Self::default() };
        layout.harbors.sort_unstable();
        for tile in tiles {
            if let Some(hex) = topology.hex_id(tile.hex) {
                layout.set_terrain(hex, tile.terrain);
                tile.numbers().for_each(|number| layout.add_number(hex, number));
            }
        }
        layout
    }

    #[inline]
    pub(crate) fn terrain(&self, hex: HexId) -> Terrain {
        self.terrain.as_ref()[hex.index()]
    }

    /// By the numbers of the hexes. Any further entries mean nothing.
    #[inline]
    pub(crate) fn terrains(&self) -> &[Terrain] {
        self.terrain.as_ref()
    }

    pub(crate) fn set_terrain(&mut self, hex: HexId, terrain: Terrain) {
        self.terrain.as_mut()[hex.index()] = terrain;
        if terrain.is_land() { self.land.insert(hex) } else { self.land.remove(hex) }
    }

    /// The land hexes of one terrain.
    pub(crate) fn all(&self, terrain: Terrain) -> HexSet<W> {
        self.land.iter().filter(|&hex| self.terrain(hex) == terrain).collect()
    }

    /// How many hexes have a terrain other than sea.
    #[inline]
    pub(crate) fn count(&self, terrain: Terrain) -> usize {
        self.terrains().iter().filter(|&&other| other == terrain).count()
    }

    #[inline]
    pub(crate) fn land(&self) -> &HexSet<W> {
        &self.land
    }

    /// The hexes that bear `roll`, which is from 2 to 12.
    #[inline]
    pub(crate) fn numbered(&self, roll: u8) -> &HexSet<W> {
        &self.numbered[usize::from(roll) - 2]
    }

    /// The hexes that bear any of `rolls`.
    #[inline]
    pub(crate) fn bearing(&self, rolls: &[u8]) -> HexSet<W> {
        rolls.iter().fold(HexSet::<W>::new(), |hexes, &roll| hexes | self.numbered(roll))
    }

    /// The hexes that bear any number.
    pub(crate) fn with_numbers(&self) -> HexSet<W> {
        self.numbered.iter().fold(HexSet::<W>::new(), |hexes, more| hexes | more)
    }

    fn numbers(&self, hex: HexId) -> impl Iterator<Item = u8> {
        (2..=12).filter(move |&roll| self.numbered(roll).contains(hex))
    }

    /// The lowest, where a hex has several.
    pub(crate) fn number(&self, hex: HexId) -> Option<u8> {
        self.numbers(hex).next()
    }

    pub(crate) fn set_number(&mut self, hex: HexId, number: Option<u8>) {
        self.numbered.iter_mut().for_each(|hexes| hexes.remove(hex));
        number.into_iter().for_each(|roll| self.add_number(hex, roll));
    }

    #[inline]
    pub(crate) fn add_number(&mut self, hex: HexId, roll: u8) {
        self.numbered[usize::from(roll) - 2].insert(hex);
    }

    pub(super) fn clear_numbers(&mut self, hexes: &HexSet<W>) {
        self.numbered.iter_mut().for_each(|numbered| *numbered -= hexes);
    }

    pub(crate) fn add_harbor(&mut self, edge: EdgeId, resource: Option<Resource>) {
        self.harbors = self.harbors().chain([PackedHarbor::new(edge, resource)]).collect();
        self.harbors.sort_unstable();
    }

    #[inline]
    pub(crate) fn harbors(&self) -> impl Iterator<Item = PackedHarbor> {
        self.harbors.iter().copied()
    }

    /// As `==`, but quicker where they are equal: with no early exit, the loops vectorize.
    #[cfg(feature = "agents")]
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        fn same<T: PartialEq>(a: &[T], b: &[T]) -> bool {
            a.len() == b.len() && a.iter().zip(b).fold(true, |same, (a, b)| same & (a == b))
        }
        let Self { terrain, numbered, land: _, harbors } = other;
        same(self.terrains(), terrain.as_ref())
            && same(&self.numbered, numbered)
            && same(&self.harbors, harbors)
    }

    pub(crate) fn tile(&self, topology: &Topology, hex: HexId) -> Tile {
        Tile::with_numbers(topology.hex(hex), self.terrain(hex), self.numbers(hex))
    }

    pub(crate) fn to_map(&self, topology: &Topology, robber: Option<HexId>) -> Map {
        let harbor =
            |harbor: PackedHarbor| Harbor::new(topology.edge(harbor.edge()), harbor.resource());
        Map {
            tiles: topology.hexes().map(|hex| self.tile(topology, hex)).collect(),
            harbors: self.harbors().map(harbor).collect(),
            robber: robber.map(|hex| topology.hex(hex)),
            map_rules: Default::default(),
        }
    }
}
