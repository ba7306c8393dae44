//! What each place yields, and what stands on it.

use alloc::{vec, vec::Vec};

use tinyvec::TinyVec;

use super::{
    Adjacency, Amounts,
    places::{CornerInfo, EdgeInfo, HexInfo, fish, pips},
};
use crate::{
    Counter, Hex, Module, Piece, Place, Placed, Seat, Seats, Table, Terrain, Track,
    limits::MAX_PLAYERS,
};

const SEATS: usize = MAX_PLAYERS as usize;

/// The sums of one color's pieces.
#[derive(Default)]
pub(crate) struct SeatInfo {
    /// The corners of its buildings and knights, in ascending order.
    pub(crate) occupied: TinyVec<[u16; 16]>,
    /// Those, and the ends of its roads, ships and bridges, in any order.
    pub(crate) network: TinyVec<[u16; 48]>,
    /// What it collects in 36 throws, the robber aside.
    pub(crate) income: Amounts,
    pub(crate) islands: u32,
    pub(crate) settlements: u8,
    /// Those with a metropolis too.
    pub(crate) cities: u8,
    pub(crate) metropolises: u8,
    pub(crate) damaged_roads: u8,
    /// The strength of its pirate fortress, until that falls.
    pub(crate) fortress: u8,
    pub(crate) wagon: Option<usize>,
}

#[derive(Default)]
pub(crate) struct BoardInfo {
    pub(crate) hexes: Vec<HexInfo>,
    pub(crate) corners: Vec<CornerInfo>,
    pub(crate) edges: Vec<EdgeInfo>,
    pub(crate) seats: [SeatInfo; SEATS],
    /// Who has the metropolis of each track.
    pub(crate) metropolises: [Option<Seat>; 3],
    /// A bit for each module.
    modules: u32,
    /// The colors whose pieces have changed, or whose roads have been cut, since `sum_up`.
    changed: Seats,
}

impl BoardInfo {
    pub(crate) fn has(&self, module: Module) -> bool {
        self.modules >> module as u32 & 1 == 1
    }

    pub(crate) fn seat(&self, seat: Seat) -> &SeatInfo {
        &self.seats[seat.index()]
    }

    /// The corners of a color's buildings and knights.
    #[inline]
    pub(crate) fn occupied(&self, seat: Seat) -> impl Iterator<Item = &CornerInfo> {
        self.seat(seat).occupied.iter().map(|&at| &self.corners[usize::from(at)])
    }

    /// The corners that a color's pieces stand on or end at, in no fixed order.
    #[inline]
    pub(crate) fn network(&self, seat: Seat) -> impl Iterator<Item = (usize, &CornerInfo)> {
        self.seat(seat).network.iter().map(|&at| (at.into(), &self.corners[usize::from(at)]))
    }

    /// What a city collects on top of a settlement's `yields`.
    pub(crate) fn city_share(&self, yields: Amounts) -> Amounts {
        let [brick, lumber, wool, grain, ore, ..] = yields.0;
        if self.has(Module::CitiesAndKnights) {
            Amounts([brick, 0.0, 0.0, grain, 0.0, lumber, wool, ore])
        } else {
            yields
        }
    }

    /// Reads the tiles and harbors. `read_pieces` must follow.
    pub(super) fn read_map(&mut self, adjacency: &Adjacency, table: &Table) {
        let map = table.map();
        self.modules = table.modules().fold(0, |bits, module| bits | 1 << module as u32);
        self.corners = vec![CornerInfo::default(); adjacency.links.len()];
        self.hexes = Vec::from_iter(map.tiles().iter().map(|tile| HexInfo {
            terrain: tile.terrain,
            numbers: tile.numbers().fold(0, |bits, number| bits | 1 << number),
            pips: tile.numbers().map(pips).sum(),
            ..HexInfo::default()
        }));
        let is_land =
            |hex: Hex| table.index_of(hex).is_some_and(|at| self.hexes[at].terrain.is_land());
        self.edges = Vec::from_iter(adjacency.edges.iter().map(|edge| {
            let [a, b] = edge.hexes().map(is_land);
            EdgeInfo { is_land: a || b, is_water: !(a && b), ..EdgeInfo::default() }
        }));
        for harbor in map.harbors() {
            for at in harbor.edge.corners().into_iter().filter_map(|end| table.index_of(end)) {
                self.corners[at].harbor = Some(harbor.resource);
            }
        }
        for (tile, corners_of) in self.hexes.iter().zip(&adjacency.corners_of) {
            corners_of
                .iter()
                .for_each(|&at| self.corners[at].is_foggy |= tile.terrain == Terrain::Fog);
        }
        if table.counter(Seat::new(0), Counter::AreaBonus).is_some() {
            self.find_islands(adjacency);
        }
    }

    /// Reads all pieces afresh, given the modules' own. `sum_up` must follow.
    pub(super) fn read_pieces(&mut self, adjacency: &Adjacency, table: &Table, pieces: &[Placed]) {
        self.clear_pieces();
        // Barbarians and fishing grounds bear on what the buildings collect.
        for piece in pieces.iter().filter(|piece| piece.owner.is_none()) {
            self.mark(adjacency, table, piece.kind, piece.place, piece.level);
        }
        for (tile, corners) in self.hexes.iter().zip(&adjacency.corners_of) {
            let yields = tile.yields();
            if yields.total() > 0.0 {
                corners.iter().for_each(|&at| self.corners[at].yields += yields);
            }
        }
        self.corners.iter_mut().for_each(|info| info.is_barren = info.yields.total() == 0.0);
        if self.has(Module::ExplorersAndPirates) {
            self.close_unsettled_hexes(adjacency);
        }
        table.base_pieces(&mut |seat, piece, at| self.put(adjacency, seat, piece, at, 0));
        pieces.iter().for_each(|piece| self.put_placed(adjacency, table, piece));
    }

    /// No plan is made to build on fog, on a lair or on a farm.
    fn close_unsettled_hexes(&mut self, adjacency: &Adjacency) {
        for (tile, corners) in self.hexes.iter().zip(&adjacency.corners_of) {
            if tile.terrain == Terrain::Fog || tile.terrain.is_land() && tile.numbers == 0 {
                corners.iter().for_each(|&at| self.corners[at].is_too_close = true);
            }
        }
    }

    fn clear_pieces(&mut self) {
        for info in &mut self.hexes {
            let HexInfo { terrain, numbers, pips, .. } = *info;
            *info = HexInfo { terrain, numbers, pips, ..HexInfo::default() };
        }
        for info in &mut self.corners {
            let CornerInfo { harbor, island, is_foggy, .. } = *info;
            *info = CornerInfo { harbor, island, is_foggy, ..CornerInfo::default() };
        }
        for info in &mut self.edges {
            *info =
                EdgeInfo { is_land: info.is_land, is_water: info.is_water, ..EdgeInfo::default() };
        }
        self.seats.fill_with(SeatInfo::default);
        self.metropolises = Default::default();
        self.changed = (0..MAX_PLAYERS).map(Seat::new).collect();
    }

    /// Sums the buildings of each color that has changed, and says which those are. The order is
    /// fixed, so that the rounding does not depend on which was built first.
    pub(super) fn sum_up(&mut self) -> Seats {
        let changed = core::mem::take(&mut self.changed);
        for seat in changed {
            let buildings = |size| {
                let corners = self.seat(seat).occupied.iter();
                corners.map(|&at| &self.corners[usize::from(at)]).filter(move |it| it.size == size)
            };
            let (mut income, mut islands, mut settlements, mut cities) =
                (Amounts::default(), 0, 0, 0);
            for info in buildings(1) {
                income += info.yields;
                (islands, settlements) = (islands | info.island, settlements + 1);
            }
            for info in buildings(2) {
                income = income + info.yields + self.city_share(info.yields);
                (islands, cities) = (islands | info.island, cities + 1);
            }
            let owned = &mut self.seats[seat.index()];
            (owned.income, owned.islands) = (income, islands);
            (owned.settlements, owned.cities) = (settlements, cities);
        }
        changed
    }

    /// Deserts part islands as the sea does, for they do so in the one scenario where they could.
    fn find_islands(&mut self, adjacency: &Adjacency) {
        let is_island_land =
            |tile: &HexInfo| tile.terrain.is_land() && tile.terrain != Terrain::Desert;
        let mut left: Vec<bool> = self.hexes.iter().map(is_island_land).collect();
        let mut island = 1_u32;
        while let Some(first) = left.iter().position(|&is_left| is_left) {
            let mut front = vec![first];
            while let Some(hex) = front.pop() {
                if core::mem::take(&mut left[hex]) {
                    for &corner in &adjacency.corners_of[hex] {
                        self.corners[corner].island = island;
                        front.extend(&adjacency.hexes_at[corner]);
                    }
                }
            }
            island = island.rotate_left(1);
        }
    }

    /// Notes a piece that is nobody's.
    fn mark(
        &mut self,
        adjacency: &Adjacency,
        table: &Table,
        piece: Piece,
        place: Place,
        level: u8,
    ) {
        let Some(at) = table.index_of(place) else { return };
        match (piece, place) {
            (Piece::Barbarian, Place::Hex(_)) => self.hexes[at].barbarians = level,
            (Piece::Barbarian, _) => self.edges[at].has_barbarian = true,
            (Piece::BridgeSite, _) => self.edges[at].is_bridge_site = true,
            (Piece::Gift, _) => self.edges[at].gift = Some(level),
            (Piece::FishingGround, _) => self.corners[at].yields += fish(pips(level)),
            (Piece::Village, _) if level > 0 => self.corners[at].feature = Some(piece),
            (Piece::WonderSite, _) => self.corners[at].feature = Some(piece),
            (Piece::River, _) => {
                adjacency.corners_of[at]
                    .iter()
                    .for_each(|&corner| self.corners[corner].feature = Some(piece));
            }
            _ => {}
        }
    }

    /// Notes a piece, if it has an owner.
    pub(super) fn put_placed(&mut self, adjacency: &Adjacency, table: &Table, piece: &Placed) {
        if let (Some(owner), Some(at)) = (piece.owner, table.index_of(piece.place)) {
            self.put(adjacency, owner, piece.kind, at, piece.level);
        }
    }

    /// Notes a piece of one color.
    pub(super) fn put(
        &mut self,
        adjacency: &Adjacency,
        seat: Seat,
        piece: Piece,
        at: usize,
        level: u8,
    ) {
        let owned = &mut self.seats[seat.index()];
        match piece {
            // The road itself has come with the base game's pieces.
            Piece::Road if level > 0 => owned.damaged_roads += 1,
            Piece::Road | Piece::Bridge | Piece::Ship => {
                self.changed = self.changed.with(seat);
                self.edges[at].owner = Some(seat);
                for end in adjacency.ends[at] {
                    let info = &mut self.corners[end];
                    if info.is_reached_by(seat) {
                        info.passed_by = info.passed_by.with(seat);
                    } else if info.owner != Some(seat) {
                        owned.network.push(end as u16);
                    }
                    let owners =
                        if piece == Piece::Ship { &mut info.ships } else { &mut info.roads };
                    *owners = owners.with(seat);
                }
            }
            Piece::Settlement | Piece::City => {
                self.occupy(seat, at);
                self.changed = self.changed.with(seat);
                self.corners[at].size = if piece == Piece::City { 2 } else { 1 };
                self.corners[at].is_too_close = true;
                for &(_, next) in &adjacency.links[at] {
                    self.corners[next].is_too_close = true;
                }
            }
            Piece::Knight => {
                self.occupy(seat, at);
                self.corners[at].knight = level;
            }
            Piece::Metropolis => {
                self.metropolises[usize::from(level) % Track::ALL.len()] = Some(seat);
                owned.metropolises += 1;
            }
            Piece::Axe | Piece::Plow => self.hexes[at].has_tool = true,
            Piece::Fortress => (owned.fortress, self.changed) = (level, self.changed.with(seat)),
            Piece::CastleKnight => {
                (self.edges[at].castle_knight, self.edges[at].castle_rank) = (Some(seat), level)
            }
            Piece::Wagon => owned.wagon = Some(at),
            _ => {}
        }
    }

    fn occupy(&mut self, seat: Seat, at: usize) {
        let (info, owned) = (&mut self.corners[at], &mut self.seats[seat.index()]);
        if info.owner.replace(seat) != Some(seat) {
            let rank = owned.occupied.partition_point(|&other| usize::from(other) < at);
            owned.occupied.insert(rank, at as u16);
            if !info.is_reached_by(seat) {
                owned.network.push(at as u16);
            }
            self.changed =
                info.roads.into_iter().chain(info.ships).fold(self.changed.with(seat), Seats::with);
        }
    }
}
