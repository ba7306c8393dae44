//! Explorers & Pirates: what to build for the ships, and where they sail.
//!
//! A ship only steps toward a better prospect, and only takes freight on, so a movement phase ends.

mod chart;

pub(super) use chart::Chart;

use super::{DOUBTFUL, Evaluator, NEVER, max_of, when};
use crate::{
    Action, ActionKind, Cards, Counter, Freight, Hex, Module, Purchase, Resource, ShipNumber,
};

/// The worth of one more ship, by how many are on the board: with missions, and without.
const SHIP_WORTHS: [[f32; 4]; 2] = [[1.5, 0.9, 0.5, 0.0], [1.2, 0.25, 0.0, 0.0]];

/// The most that a step scores. Whatever a ship can do where it lies scores more, and comes first.
const STEP: f32 = 0.04;

impl Evaluator<'_> {
    pub(super) fn is_exploring(&self) -> bool {
        self.board.has(Module::ExplorersAndPirates)
    }

    /// The action that makes a purchase of this module, and the most that it could be worth.
    pub(super) fn explorers_use(&self, purchase: Purchase) -> (ActionKind, f32) {
        let (chart, is_listed) =
            (self.chart(), |kind| self.legal.iter().any(|it| it.kind() == kind));
        let stow = |piece: Freight, in_basin, aboard| {
            let is_moored = |edge: usize| {
                chart.basins.iter().any(|it| self.adjacency.ends[edge].contains(&it.0))
            };
            let holds = chart.ships.iter().flatten().filter(|ship| is_moored(ship.0));
            let has_room = holds.chain(&chart.basins).any(|store| store.1.with(piece).is_some());
            (
                if is_listed(aboard) { aboard } else { in_basin },
                when(has_room, self.piece_worth(piece)),
            )
        };
        match purchase {
            Purchase::HarborSettlement => {
                let is_upgraded = |at| chart.basins.iter().any(|basin| basin.0 == at);
                let is_coast = |at: usize| {
                    self.adjacency.links[at].iter().any(|it| self.board.edges[it.0].is_water)
                };
                let mut own = self.board.seat(self.seat).occupied.iter().map(|&at| usize::from(at));
                let has_site = own.any(|at| !is_upgraded(at) && is_coast(at))
                    && self.own(Counter::HarborSettlementsLeft) > 0;
                (ActionKind::BuildHarborSettlement, when(has_site, self.upgrade_worth()))
            }
            Purchase::Settler => {
                stow(Freight::Settler, ActionKind::BuildSettler, ActionKind::BuildSettlerAboard)
            }
            Purchase::Crew => {
                stow(Freight::Crew, ActionKind::BuildCrew, ActionKind::BuildCrewAboard)
            }
            _ => (ActionKind::LaunchShip, self.ship_worth()),
        }
    }

    /// Besides its point, a harbor settlement frees a settlement piece.
    fn upgrade_worth(&self) -> f32 {
        1.0 + 0.4 * self.lateness + when(self.own(Counter::SettlementsLeft) <= 1, 0.6)
    }

    fn ship_worth(&self) -> f32 {
        let is_land_ho = self.view.counter(self.seat, Counter::CrewsLeft).is_none();
        SHIP_WORTHS[usize::from(is_land_ho)][self.chart().ships.iter().flatten().count()]
    }

    /// The worth of one more settler or crew.
    fn piece_worth(&self, piece: Freight) -> f32 {
        let chart = self.chart();
        let stowed = chart.stowed(piece);
        if piece == Freight::Crew {
            return when(
                self.own(Counter::CrewsLeft) > 0 && stowed < self.crew_demand().min(4),
                0.8 - 0.1 * stowed as f32,
            );
        }
        let is_wanted = (stowed as i32) < self.own(Counter::SettlementsLeft).min(2)
            && chart.basins.iter().any(|basin| self.prospect_at(piece, basin.0) > 0.0);
        when(is_wanted, 1.5 - 0.6 * stowed as f32)
    }

    pub(super) fn explorers_score(&self, action: Action) -> f32 {
        use Action::*;
        let buy = |purchase, worth: f32, bonus: f32| {
            if worth > 0.0 { self.buy(purchase, worth + bonus) } else { NEVER }
        };
        let stow = |purchase, piece, bonus| buy(purchase, self.piece_worth(piece), bonus);
        let nearness = |piece, corner| 0.05 * self.prospect_at(piece, self.at(corner));
        match action {
            BuildHarborSettlement { corner } if self.is_setting_up() => {
                self.opening_worth(self.at(corner))
            }
            BuildHarborSettlement { corner } => buy(
                Purchase::HarborSettlement,
                self.upgrade_worth(),
                nearness(Freight::TwoCrews, corner),
            ),
            LaunchShip { edge, .. } => buy(
                Purchase::Ship,
                self.ship_worth(),
                0.05 * self.prospects(Freight::Empty)[self.at(edge)],
            ),
            RebuildShip => DOUBTFUL,
            BuildSettler { corner } => {
                stow(Purchase::Settler, Freight::Settler, nearness(Freight::Settler, corner))
            }
            BuildCrew { corner } => {
                stow(Purchase::Crew, Freight::Crew, nearness(Freight::Crew, corner))
            }
            BuildSettlerAboard { .. } => stow(Purchase::Settler, Freight::Settler, 0.15),
            BuildCrewAboard { .. } => stow(Purchase::Crew, Freight::Crew, 0.15),
            UseFastGold { resource } => {
                self.exchange(Cards::of(resource, 1), Cards::of(Resource::Gold, 1)) + 0.04
            }
            ThrowFromBasin { corner, freight } => {
                self.throw_score(self.prospect_at(freight, self.at(corner)))
            }
            ThrowOverboard { ship, freight } => {
                self.throw_score(self.prospects(freight)[self.ship(ship).0])
            }
            Sail { ship, edge } => self.step_score(ship, self.at(edge)),
            PayWool { ship } => self.wool_score(ship),
            TransferFreight { ship, freight } => {
                let (edge, before) = self.ship(ship);
                let is_more = freight.pieces().len() > before.pieces().len();
                let prospect = self.prospects(freight)[edge];
                if is_more && prospect > 0.0 { 0.5 + prospect } else { NEVER }
            }
            LandSettler { corner, .. } => self.site_worth(self.at(corner)).max(0.5),
            LandCrew { hex, .. } => {
                if self.crews_wanted(self.at(hex)) > 0 {
                    1.0
                } else {
                    DOUBTFUL
                }
            }
            PickUp { hex, .. } => {
                let is_haul = self.chart().hexes[self.at(hex)].has_haul;
                let is_useful = if is_haul {
                    self.can_advance(Counter::FishMission)
                } else {
                    self.crew_demand() > 0
                };
                if is_useful { 1.0 } else { DOUBTFUL }
            }
            Deliver { .. } => 3.0,
            // These two cost nothing before a ship has sailed.
            ChasePirateShip { .. } | RollForFish => 2.0,
            _ => NEVER,
        }
    }

    fn ship(&self, number: ShipNumber) -> (usize, Freight) {
        self.chart().ships[number as usize].unwrap_or_default()
    }

    /// A piece that has nowhere to go only takes up room.
    fn throw_score(&self, prospect: f32) -> f32 {
        if prospect > 0.0 { NEVER } else { 2.0 * STEP }
    }

    /// The ships sail in the order of their numbers, since a step finishes the one before.
    fn step_score(&self, number: ShipNumber, to: usize) -> f32 {
        let (from, freight) = self.ship(number);
        let prospects = self.prospects(freight);
        if prospects[to] > prospects[from] {
            STEP * (3.0 - f32::from(number as u8) + (prospects[to] / 4.0).min(0.9)) / 4.0
        } else {
            NEVER
        }
    }

    /// Wool is paid when a ship has run out of points on its way, if it can be spared.
    fn wool_score(&self, number: ShipNumber) -> f32 {
        let points = ShipNumber::POINT_COUNTERS[number as usize];
        let is_on_its_way =
            self.next_edges(self.ship(number).0).any(|next| self.step_score(number, next) > 0.0);
        let gain = 0.12 + self.loss(Resource::Wool);
        if self.count(None, points) == 0 && is_on_its_way && gain > 0.0 {
            STEP + gain
        } else {
            NEVER
        }
    }

    /// The pirate ship robs a leader, and lies in the way of as many ships as it can.
    pub(super) fn pirate_ship_worth(&self, hex: Hex) -> f32 {
        let beside =
            || hex.edges().into_iter().flat_map(|edge| self.chart().other_ships[self.at(edge)].1);
        max_of(beside().map(|seat| self.theft_worth(seat))).max(0.0)
            + 0.02 * beside().count() as f32
    }
}
