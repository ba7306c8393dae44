//! Where the pieces of Explorers & Pirates are, and where a ship with each freight wants to go.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::cell::OnceCell;

use super::super::{Evaluator, max_of, when};
use crate::{Corner, Counter, Freight, Piece, Point, Seats, ShipNumber, Terrain};

/// What is left of a goal's worth with each step that it is further away.
const DECAY: f32 = 0.9;
/// The last space of the tracks for lairs and for fish.
const LAST_SPACE: i32 = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct HexMarks {
    is_lair: bool,
    pub(super) has_haul: bool,
    crews: u8,
    own_crews: u8,
}

/// Places are numbered as by `Table::index_of`.
#[derive(Default)]
pub(in crate::agents::heuristic) struct Chart {
    /// The seat's ships by their numbers, each with its edge.
    pub(super) ships: [Option<(usize, Freight)>; 3],
    /// Its harbor settlements, each with its corner.
    pub(super) basins: Vec<(usize, Freight)>,
    pub(super) hexes: Vec<HexMarks>,
    /// By edge: how many ships of others lie there, and whose they are.
    pub(super) other_ships: Vec<(u8, Seats)>,
    /// By freight, and then by edge.
    prospects: [OnceCell<Vec<f32>>; Freight::ALL.len()],
}

impl Chart {
    /// How many of one piece the seat has in holds and basins.
    pub(super) fn stowed(&self, piece: Freight) -> usize {
        let stores = self.ships.iter().flatten().chain(&self.basins);
        stores.flat_map(|(_, freight)| freight.pieces()).filter(|&&it| it == piece).count()
    }
}

impl Evaluator<'_> {
    pub(super) fn chart(&self) -> &Chart {
        self.chart.get_or_init(|| {
            let mut chart = Chart {
                hexes: vec![HexMarks::default(); self.adjacency.hexes.len()],
                other_ships: vec![(0, Seats::NONE); self.adjacency.edges.len()],
                ..Chart::default()
            };
            let mut pieces = Vec::new();
            self.view.module_pieces(&mut pieces);
            for piece in pieces {
                let (at, is_own) = (self.at(piece.place), piece.owner == Some(self.seat));
                let freight = Freight::from_number(piece.level).unwrap_or_default();
                match (piece.kind, ShipNumber::PIECES.iter().position(|&ship| ship == piece.kind)) {
                    (_, Some(number)) if is_own => chart.ships[number] = Some((at, freight)),
                    (_, Some(_)) => {
                        let (count, owners) = &mut chart.other_ships[at];
                        (*count, *owners) =
                            (*count + 1, piece.owner.map_or(*owners, |it| owners.with(it)));
                    }
                    (Piece::HarborSettlement, _) if is_own => chart.basins.push((at, freight)),
                    (Piece::Lair, _) => chart.hexes[at].is_lair = true,
                    (Piece::FishHaul, _) => chart.hexes[at].has_haul = true,
                    (Piece::Crew, _) => {
                        chart.hexes[at].crews += 1;
                        chart.hexes[at].own_crews += u8::from(is_own);
                    }
                    _ => {}
                }
            }
            chart
        })
    }

    /// Whether the game has this mission, of lairs or of fish, and the seat is short of the end of
    /// its track.
    pub(super) fn can_advance(&self, mission: Counter) -> bool {
        self.view.counter(self.seat, mission).is_some_and(|space| space < LAST_SPACE)
    }

    /// How many more of the seat's crews a hex has a use for.
    pub(super) fn crews_wanted(&self, hex: usize) -> u8 {
        let marks = self.chart().hexes[hex];
        match self.board.hexes[hex].terrain {
            terrain if terrain.is_farm() => u8::from(marks.own_crews == 0),
            _ if marks.is_lair && self.can_advance(Counter::LairMission) => {
                3_u8.saturating_sub(marks.crews)
            }
            _ => 0,
        }
    }

    /// How many crews would have somewhere to go, with one more while hexes are face down.
    pub(super) fn crew_demand(&self) -> usize {
        let wanted: u8 = (0..self.board.hexes.len()).map(|hex| self.crews_wanted(hex)).sum();
        let has_fog = self.board.hexes.iter().any(|hex| hex.terrain == Terrain::Fog);
        usize::from(wanted)
            + usize::from(has_fog && self.view.counter(self.seat, Counter::CrewsLeft).is_some())
    }

    /// The worth to a ship with this freight of touching a hex.
    fn hex_worth(&self, freight: Freight, hex: usize, wants_crews: bool) -> f32 {
        let (marks, terrain) = (self.chart().hexes[hex], self.board.hexes[hex].terrain);
        let (crews, wanted) = (
            freight.pieces().iter().filter(|&&it| it == Freight::Crew).count() as u8,
            self.crews_wanted(hex),
        );
        match freight {
            Freight::Empty | Freight::Settler | Freight::Crew | Freight::TwoCrews
                if terrain == Terrain::Fog =>
            {
                0.6
            }
            Freight::Empty if marks.has_haul => when(self.can_advance(Counter::FishMission), 1.2),
            Freight::Empty if terrain == Terrain::Gold && !marks.is_lair && wants_crews => {
                0.5 * f32::from(marks.own_crews)
            }
            _ if crews == 0 || wanted == 0 => 0.0,
            _ if marks.is_lair => 0.9 + when(crews >= wanted, 0.9),
            _ => 1.4,
        }
    }

    /// The same for having an end at a corner.
    fn corner_worth(&self, freight: Freight, corner: usize) -> f32 {
        let can_settle =
            self.own(Counter::SettlementsLeft) + self.own(Counter::HarborSettlementsLeft) > 0;
        if freight == Freight::Settler && can_settle && self.board.corners[corner].is_site() {
            return self.site_worth(corner);
        }
        0.0
    }

    /// By edge: the worth of lying there, before any further step.
    fn arrival_worths(&self, freight: Freight) -> Vec<f32> {
        let (chart, adjacency) = (self.chart(), self.adjacency);
        let mut worths =
            Vec::from_iter((0..adjacency.links.len()).map(|at| self.corner_worth(freight, at)));
        let wants_crews = freight == Freight::Empty && self.crew_demand() > 0;
        let delivers = freight.pieces().contains(&Freight::Sack)
            || freight == Freight::FishHaul && self.can_advance(Counter::FishMission);
        for (hex, corners) in adjacency.corners_of.iter().enumerate() {
            let worth = self.hex_worth(freight, hex, wants_crews);
            corners.iter().for_each(|&at| worths[at] = worths[at].max(worth));
            if delivers && self.board.hexes[hex].terrain == Terrain::Council {
                let (q, r) = (adjacency.hexes[hex].q(), adjacency.hexes[hex].r());
                for point in [Point::N, Point::S] {
                    worths[self.at(Corner::new(q, r, point))] = 2.0;
                }
            }
        }
        // An empty ship fetches what waits in a basin, and with nothing to do it waits at one.
        for &(at, waiting) in chart.basins.iter().filter(|_| freight == Freight::Empty) {
            let worth =
                if waiting == Freight::Empty { 0.1 } else { 1.5 * self.prospect_at(waiting, at) };
            worths[at] = worths[at].max(worth);
        }
        let of_edge = |(ends, others): (&[usize; 2], &(u8, Seats))| {
            when(others.0 < 2, worths[ends[0]].max(worths[ends[1]]))
        };
        adjacency.ends.iter().zip(&chart.other_ships).map(of_edge).collect()
    }

    /// By edge: the worth of the best goal for a ship with this freight, less the way there.
    pub(super) fn prospects(&self, freight: Freight) -> &[f32] {
        self.chart().prospects[freight as usize].get_or_init(|| {
            let is_water = |hex| {
                self.view
                    .tile(hex)
                    .is_none_or(|it| !it.terrain.is_land() && it.terrain != Terrain::Fog)
            };
            let is_route = Vec::from_iter(
                self.adjacency.edges.iter().map(|edge| edge.hexes().into_iter().any(is_water)),
            );
            let mut worths = self.arrival_worths(freight);
            worths
                .iter_mut()
                .zip(&is_route)
                .for_each(|(worth, &is_route)| *worth = when(is_route, *worth));
            let mut front =
                VecDeque::from_iter((0..worths.len()).filter(|&edge| worths[edge] > 0.0));
            while let Some(edge) = front.pop_front() {
                let worth = DECAY * worths[edge];
                for next in self.next_edges(edge) {
                    if is_route[next] && worth > worths[next] {
                        worths[next] = worth;
                        front.push_back(next);
                    }
                }
            }
            worths
        })
    }

    /// The prospect of a ship with this freight that has an end at a corner.
    pub(super) fn prospect_at(&self, freight: Freight, corner: usize) -> f32 {
        max_of(self.adjacency.links[corner].iter().map(|&(edge, _)| self.prospects(freight)[edge]))
    }

    pub(super) fn next_edges(&self, edge: usize) -> impl Iterator<Item = usize> {
        self.adjacency.ends[edge]
            .into_iter()
            .flat_map(|end| self.adjacency.links[end].iter().map(|link| link.0))
    }
}
