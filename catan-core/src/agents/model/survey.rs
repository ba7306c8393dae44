//! What each place yields, and what stands on it.

use alloc::{vec, vec::Vec};

use super::{
    Amounts, Atlas,
    places::{Field, Lane, Spot, fish, pips},
};
use crate::{
    Counter, Event, Hex, Module, Piece, Place, Seat, Table, Terrain, Track, limits::MAX_PLAYERS,
};

const SEATS: usize = MAX_PLAYERS as usize;

/// The sums of one color's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estate {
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
pub(crate) struct Survey {
    pub(crate) fields: Vec<Field>,
    pub(crate) spots: Vec<Spot>,
    pub(crate) lanes: Vec<Lane>,
    pub(crate) estates: [Estate; SEATS],
    /// Who has the metropolis of each track.
    pub(crate) metropolises: [Option<Seat>; 3],
    /// A bit for each module.
    modules: u32,
}

impl Survey {
    pub(crate) fn new(atlas: &Atlas, table: &Table) -> Self {
        let mut survey = Self {
            spots: vec![Spot::default(); atlas.corners.len()],
            modules: table.modules().fold(0, |bits, module| bits | 1 << module as u32),
            ..Self::default()
        };
        let mut pieces = table.pieces();
        survey.read_map(atlas, table);
        // Barbarians and fishing grounds bear on what the buildings collect.
        for piece in pieces.extract_if(.., |piece| piece.owner.is_none()) {
            survey.mark(atlas, table, piece.kind, piece.place, piece.level);
        }
        for (spot, hexes) in survey.spots.iter_mut().zip(&atlas.touching) {
            hexes.iter().for_each(|&hex| spot.yields += survey.fields[hex].yields());
        }
        for piece in pieces {
            if let (Some(owner), Some(at)) = (piece.owner, table.index_of(piece.place)) {
                survey.put(atlas, owner, piece.kind, at, piece.level);
            }
        }
        survey
    }

    pub(crate) fn has(&self, module: Module) -> bool {
        self.modules >> module as u32 & 1 == 1
    }

    pub(crate) fn estate(&self, seat: Seat) -> &Estate {
        &self.estates[seat.index()]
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
    /// are quicker to follow than a new survey is to make.
    pub(crate) fn follow(&mut self, atlas: &Atlas, table: &Table, events: &[Event]) {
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
                | Event::RoadRepaired { .. } => return *self = Self::new(atlas, table),
                _ => continue,
            };
            if let Some(at) = table.index_of(place) {
                self.put(atlas, seat, piece, at, level);
            }
        }
    }

    fn read_map(&mut self, atlas: &Atlas, table: &Table) {
        let terrain = |hex: Hex| table.tile(hex).map_or(Terrain::Sea, |tile| tile.terrain);
        let map = table.map();
        self.fields.extend(map.tiles().iter().map(|tile| Field {
            terrain: tile.terrain,
            pips: tile.numbers().map(pips).sum(),
            ..Field::default()
        }));
        self.lanes.extend(atlas.edges.iter().map(|edge| {
            let [a, b] = edge.hexes().map(|hex| terrain(hex).is_land());
            Lane { is_land: a || b, is_water: !(a && b), ..Lane::default() }
        }));
        for harbor in map.harbors() {
            for at in harbor.edge.corners().into_iter().filter_map(|end| table.index_of(end)) {
                self.spots[at].harbor = Some(harbor.resource);
            }
        }
        for (field, rim) in self.fields.iter().zip(&atlas.rim) {
            rim.iter().for_each(|&at| self.spots[at].is_foggy |= field.terrain == Terrain::Fog);
        }
        if table.counter(Seat::new(0), Counter::AreaBonus).is_some() {
            self.find_islands(atlas);
        }
    }

    /// Deserts part islands as the sea does, for they do so in the one scenario where they could.
    fn find_islands(&mut self, atlas: &Atlas) {
        let is_soil = |field: &Field| field.terrain.is_land() && field.terrain != Terrain::Desert;
        let mut left: Vec<bool> = self.fields.iter().map(is_soil).collect();
        let mut island = 1_u32;
        while let Some(first) = left.iter().position(|&is_left| is_left) {
            let mut front = vec![first];
            while let Some(hex) = front.pop() {
                if core::mem::take(&mut left[hex]) {
                    for &corner in &atlas.rim[hex] {
                        self.spots[corner].island = island;
                        front.extend(&atlas.touching[corner]);
                    }
                }
            }
            island = island.rotate_left(1);
        }
    }

    /// Notes a piece that is nobody's.
    fn mark(&mut self, atlas: &Atlas, table: &Table, piece: Piece, place: Place, level: u8) {
        let Some(at) = table.index_of(place) else { return };
        match (piece, place) {
            (Piece::Barbarian, Place::Hex(_)) => self.fields[at].barbarians = level,
            (Piece::Barbarian, _) => self.lanes[at].has_barbarian = true,
            (Piece::BridgeSite, _) => self.lanes[at].is_bridge_site = true,
            (Piece::Gift, _) => self.lanes[at].gift = Some(level),
            (Piece::FishingGround, _) => self.spots[at].yields += fish(pips(level)),
            (Piece::Village, _) if level > 0 => self.spots[at].feature = Some(piece),
            (Piece::WonderSite, _) => self.spots[at].feature = Some(piece),
            (Piece::River, _) => {
                atlas.rim[at].iter().for_each(|&corner| self.spots[corner].feature = Some(piece));
            }
            _ => {}
        }
    }

    /// Notes a piece of one color.
    fn put(&mut self, atlas: &Atlas, seat: Seat, piece: Piece, at: usize, level: u8) {
        let estate = &mut self.estates[seat.index()];
        match piece {
            Piece::Road | Piece::Bridge | Piece::Ship => {
                self.lanes[at].owner = Some(seat);
                estate.damaged_roads += u8::from(piece == Piece::Road && level > 0);
                for end in atlas.ends[at] {
                    let Spot { roads, ships, .. } = &mut self.spots[end];
                    let owners = if piece == Piece::Ship { ships } else { roads };
                    *owners = owners.with(seat);
                }
            }
            Piece::Settlement => self.settle(atlas, seat, at),
            Piece::City => {
                self.settle(atlas, seat, at);
                let share = self.city_share(self.spots[at].yields);
                let estate = &mut self.estates[seat.index()];
                estate.income += share;
                (estate.settlements, estate.cities) = (estate.settlements - 1, estate.cities + 1);
                self.spots[at].size = 2;
            }
            Piece::Knight => (self.spots[at].owner, self.spots[at].knight) = (Some(seat), level),
            Piece::Metropolis => {
                self.metropolises[usize::from(level) % Track::ALL.len()] = Some(seat);

                estate.metropolises += 1;
            }
            Piece::Axe | Piece::Plow => self.fields[at].is_worked = true,
            Piece::Fortress => estate.fortress = level,
            Piece::CastleKnight => self.lanes[at].castle_knight = Some(seat),
            Piece::Wagon => estate.wagon = Some(at),
            _ => {}
        }
    }

    fn settle(&mut self, atlas: &Atlas, seat: Seat, at: usize) {
        let (spot, estate) = (&mut self.spots[at], &mut self.estates[seat.index()]);
        if spot.size != 1 {
            (spot.owner, spot.size, spot.is_crowded) = (Some(seat), 1, true);
            estate.income += spot.yields;
            estate.islands |= spot.island;
            estate.settlements += 1;
            atlas.links[at].iter().for_each(|&(_, next)| self.spots[next].is_crowded = true);
        }
    }
}
