//! What each place yields, and what stands on it.

use alloc::{vec, vec::Vec};

use super::{
    Adjacency, Amounts,
    places::{CornerInfo, EdgeInfo, HexInfo, fish, pips},
};
use crate::{
    Counter, Event, Hex, Module, Piece, Place, Seat, Table, Terrain, Track, limits::MAX_PLAYERS,
};

const SEATS: usize = MAX_PLAYERS as usize;

/// The sums of one color's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SeatInfo {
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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BoardInfo {
    pub(crate) hexes: Vec<HexInfo>,
    pub(crate) corners: Vec<CornerInfo>,
    pub(crate) edges: Vec<EdgeInfo>,
    pub(crate) seats: [SeatInfo; SEATS],
    /// Who has the metropolis of each track.
    pub(crate) metropolises: [Option<Seat>; 3],
    /// A bit for each module.
    modules: u32,
}

impl BoardInfo {
    pub(crate) fn new(adjacency: &Adjacency, table: &Table) -> Self {
        let mut board = Self {
            corners: vec![CornerInfo::default(); adjacency.corners.len()],
            modules: table.modules().fold(0, |bits, module| bits | 1 << module as u32),
            ..Self::default()
        };
        let mut pieces = table.pieces();
        board.read_map(adjacency, table);
        // Barbarians and fishing grounds bear on what the buildings collect.
        for piece in pieces.extract_if(.., |piece| piece.owner.is_none()) {
            board.mark(adjacency, table, piece.kind, piece.place, piece.level);
        }
        for (info, hexes) in board.corners.iter_mut().zip(&adjacency.hexes_at) {
            hexes.iter().for_each(|&hex| info.yields += board.hexes[hex].yields());
        }
        for piece in pieces {
            if let (Some(owner), Some(at)) = (piece.owner, table.index_of(piece.place)) {
                board.put(adjacency, owner, piece.kind, at, piece.level);
            }
        }
        board
    }

    pub(crate) fn has(&self, module: Module) -> bool {
        self.modules >> module as u32 & 1 == 1
    }

    pub(crate) fn seat(&self, seat: Seat) -> &SeatInfo {
        &self.seats[seat.index()]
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

    /// Catches up with the events of one step, which has left `table` as it is. The common ones
    /// are quicker to follow than the board is to read again.
    pub(crate) fn follow(&mut self, adjacency: &Adjacency, table: &Table, events: &[Event]) {
        use Piece::*;
        for &event in events {
            let (seat, piece, place, level) = match event {
                Event::Built {
                    seat,
                    piece: piece @ (Road | Settlement | City | Ship),
                    place,
                    ..
                } => (seat, piece, place, 0),
                Event::Built { seat, piece: Knight, place, .. } => (seat, Knight, place, 1),
                Event::LevelChanged { seat: Some(seat), piece: Knight, place, level, .. } => {
                    (seat, Knight, place, level)
                }
                Event::Moved { seat: Some(seat), piece: Wagon, to: Some(place), .. } => {
                    (seat, Wagon, place, 0)
                }
                Event::Built { piece: Wall, .. }
                | Event::Moved { piece: Pirate | Merchant | Camel, .. } => continue,
                Event::Built { .. }
                | Event::Removed { .. }
                | Event::Moved { .. }
                | Event::LevelChanged { .. }
                | Event::TileChanged { .. }
                | Event::HarborPlaced { .. }
                | Event::RoadDamaged { .. }
                | Event::RoadRepaired { .. } => return *self = Self::new(adjacency, table),
                _ => continue,
            };
            if let Some(at) = table.index_of(place) {
                self.put(adjacency, seat, piece, at, level);
            }
        }
    }

    fn read_map(&mut self, adjacency: &Adjacency, table: &Table) {
        let terrain = |hex: Hex| table.tile(hex).map_or(Terrain::Sea, |tile| tile.terrain);
        let map = table.map();
        self.hexes.extend(map.tiles().iter().map(|tile| HexInfo {
            terrain: tile.terrain,
            pips: tile.numbers().map(pips).sum(),
            ..HexInfo::default()
        }));
        self.edges.extend(adjacency.edges.iter().map(|edge| {
            let [a, b] = edge.hexes().map(|hex| terrain(hex).is_land());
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

    /// Notes a piece of one color.
    fn put(&mut self, adjacency: &Adjacency, seat: Seat, piece: Piece, at: usize, level: u8) {
        let owned = &mut self.seats[seat.index()];
        match piece {
            Piece::Road | Piece::Bridge | Piece::Ship => {
                self.edges[at].owner = Some(seat);
                owned.damaged_roads += u8::from(piece == Piece::Road && level > 0);
                for end in adjacency.ends[at] {
                    let CornerInfo { roads, ships, .. } = &mut self.corners[end];
                    let owners = if piece == Piece::Ship { ships } else { roads };
                    *owners = owners.with(seat);
                }
            }
            Piece::Settlement => self.settle(adjacency, seat, at),
            Piece::City => {
                self.settle(adjacency, seat, at);
                let share = self.city_share(self.corners[at].yields);
                let owned = &mut self.seats[seat.index()];
                owned.income += share;
                (owned.settlements, owned.cities) = (owned.settlements - 1, owned.cities + 1);
                self.corners[at].size = 2;
            }
            Piece::Knight => {
                (self.corners[at].owner, self.corners[at].knight) = (Some(seat), level)
            }
            Piece::Metropolis => {
                self.metropolises[usize::from(level) % Track::ALL.len()] = Some(seat);

                owned.metropolises += 1;
            }
            Piece::Axe | Piece::Plow => self.hexes[at].has_tool = true,
            Piece::Fortress => owned.fortress = level,
            Piece::CastleKnight => self.edges[at].castle_knight = Some(seat),
            Piece::Wagon => owned.wagon = Some(at),
            _ => {}
        }
    }

    fn settle(&mut self, adjacency: &Adjacency, seat: Seat, at: usize) {
        let (info, owned) = (&mut self.corners[at], &mut self.seats[seat.index()]);
        if info.size != 1 {
            (info.owner, info.size, info.is_too_close) = (Some(seat), 1, true);
            owned.income += info.yields;
            owned.islands |= info.island;
            owned.settlements += 1;
            adjacency.links[at]
                .iter()
                .for_each(|&(_, next)| self.corners[next].is_too_close = true);
        }
    }
}
