//! The scenarios of Traders & Barbarians: fish, gold, camels, castle knights and wagons.

use alloc::{vec, vec::Vec};

use super::{Amounts, Mind, NEVER, most, routes::Way, when};
use crate::{
    Action, Boon, Card, Cards, Corner, Counter, Edge, Hex, Module, Point, QuestionKind, Resource,
    Terrain,
};

/// The movement points to a corner that a wagon cannot reach.
const FAR: i32 = 1000;

/// Fishermen.
impl Mind<'_> {
    pub(super) fn boon_score(&self, boon: Boon, twos: u8, threes: u8) -> f32 {
        let (price, worth) = match boon {
            Boon::RemoveRobber => (2, self.relief()),
            Boon::Steal => (3, most(self.opponents().map(|seat| self.theft_worth(seat))) / 2.0),
            Boon::Resource => {
                (4, most(Resource::BASIC.map(|kind| self.windfall(Amounts::of(kind, 1.0)))))
            }
            Boon::Road => (5, self.free_route_worth()),
            Boon::Bridge => (6, self.best_route(Way::Bridge)),
            Boon::DevelopmentCard => (7, self.development_worth().max(self.weights.development)),
            _ => return NEVER,
        };
        worth.max(NEVER) - self.weights.fish * f32::from((2 * twos + 3 * threes).max(price))
    }
}

/// Gold.
impl Mind<'_> {
    /// What a gold is worth on top of its price, for the awards of Rivers or for tolls.
    fn hoarding(&self) -> f32 {
        let own = self.own(Counter::Gold);
        if self.survey.has(Module::Rivers) {
            let poorest = self.opponents().map(|seat| self.count(seat, Counter::Gold)).min();
            when(own - 2 <= poorest.unwrap_or(0), 0.4)
                + when((0..=2).contains(&(own - self.rival(Counter::Gold))), 0.25)
        } else {
            when(self.survey.has(Module::TradersAndBarbarians) && own < 4, 0.1)
        }
    }

    pub(super) fn purchase_score(&self, resource: Resource) -> f32 {
        self.windfall(Amounts::of(resource, 1.0)) - 2.0 * (self.weights.gold + self.hoarding())
    }

    pub(super) fn sale_score(&self, resource: Resource) -> f32 {
        let give = Cards::of(resource, self.view.trade_rates(self.seat)[resource].max(3));
        self.exchange(give, Cards::of(Resource::Gold, 1)) + self.hoarding()
    }
}

/// Caravans.
impl Mind<'_> {
    /// It bids one card that it can spare.
    pub(super) fn bid_score(&self, resource: Resource) -> f32 {
        self.loss(resource) + when(self.own(Counter::Votes) == 0, 2.0 * self.weights.card)
    }

    /// A building between two camels is worth a point, and a road beside one counts twice.
    pub(super) fn camel_worth(&self, edge: Edge, head: Point) -> f32 {
        let favor = |seat| -self.spite(seat);
        let ends = edge.corners().into_iter().filter(|&end| self.spot(end).size > 0).map(|end| {
            self.spot(end).owner.map_or(0.0, favor) * if end.point() == head { 0.7 } else { 1.0 }
        });
        ends.sum::<f32>() + 0.3 * self.lane(edge).owner.map_or(0.0, favor)
    }
}

/// Barbarian Attack.
impl Mind<'_> {
    /// The worth of a knight on `edge` that has come `from` another: a battle that it wins, or
    /// else the nearness of one that it helps toward.
    pub(super) fn station_worth(&self, edge: Edge, from: Option<Edge>) -> f32 {
        let invaded = self.survey.fields.iter().enumerate().filter(|(_, it)| it.barbarians > 0);
        let battles = invaded.map(|(at, field)| {
            let hex = self.atlas.hexes[at];
            let sides = hex.edges().into_iter().filter(|&side| side != edge && Some(side) != from);
            let knights = sides.filter_map(|side| self.lane(side).castle_knight);
            let allies: f32 = knights.map(|seat| if seat == self.seat { 1.0 } else { 0.9 }).sum();
            let share = ((allies + 1.0) / f32::from(field.barbarians + 1)).min(1.0);
            let worth =
                share * share * (1.0 + 0.2 * f32::from(field.barbarians) + 0.1 * self.stake(at));
            if edge.hexes().contains(&hex) { worth } else { 0.5 * worth / distance(edge, hex) }
        });
        most(battles).max(0.0)
    }

    pub(super) fn march_score(&self, edge: Edge) -> f32 {
        let moving = self.after(Action::MoveCastleKnight { edge, to: None });
        let stations =
            moving.iter().flat_map(|game| game.legal_actions()).map(|action| match action {
                Action::ChooseEdge { edge: to } => self.station_worth(to, Some(edge)),
                _ => NEVER,
            });
        most(stations).max(NEVER) - self.station_worth(edge, None) - 0.01
    }
}

/// The square of the distance in hexes, roughly, and at least 1.
fn distance(edge: Edge, hex: Hex) -> f32 {
    let square = |other: Hex| {
        let [q, r] =
            [(other.q(), hex.q()), (other.r(), hex.r())].map(|(a, b)| f32::from(a) - f32::from(b));
        q * q + q * r + r * r
    };
    (edge.hexes().map(square).iter().sum::<f32>() / 2.0).max(1.0)
}

/// Wagons.
impl Mind<'_> {
    /// The movement points that an edge takes. A toll counts as one, or bars the way.
    fn fare(&self, edge: usize) -> i32 {
        let lane = &self.survey.lanes[edge];
        let is_market = |&hex: &Hex| self.view.tile(hex).is_some_and(|it| is_market(it.terrain));
        2 * i32::from(lane.has_barbarian)
            + match lane.owner {
                _ if lane.is_water && self.atlas.edges[edge].hexes().iter().any(is_market) => FAR,
                Some(owner) if owner == self.seat => 1,
                Some(_) if self.own(Counter::Gold) > 0 => {
                    1 + i32::from(self.own(Counter::Gold) < 3)
                }
                Some(_) => 12,
                None => 2 + i32::from(lane.is_bridge_site),
            }
    }

    /// By corner: the movement points to a plaza that takes the cargo, or without one to any.
    fn mileage(&self) -> Vec<i32> {
        let cargo = u8::try_from(self.own(Counter::Cargo)).ok().and_then(Card::from_number);
        let takes = |terrain| match cargo {
            Some(Card::Tools) => terrain == Terrain::Quarry,
            Some(Card::Sand) => terrain == Terrain::Glassworks,
            Some(Card::Marble | Card::Glass) => terrain == Terrain::TradeCastle,
            _ => is_market(terrain),
        };
        let hexes = self.atlas.hexes.iter().zip(&self.survey.fields);
        let plazas = hexes
            .filter(|(_, field)| takes(field.terrain))
            .filter_map(|(hex, _)| self.view.index_of(Corner::new(hex.q(), hex.r(), Point::C)));
        let mut front: alloc::collections::VecDeque<_> = plazas.map(|at| (at, 0)).collect();
        let mut mileage = vec![FAR; self.atlas.corners.len()];
        while let Some((at, points)) = front.pop_front() {
            if points < mileage[at] {
                mileage[at] = points;
                let links =
                    self.atlas.links[at].iter().filter(|&&(_, to)| mileage[to] > points + 1);
                front.extend(links.map(|&(edge, to)| (to, points + self.fare(edge))));
            }
        }
        mileage
    }

    /// The score of a step of the wagon, or with no edge of the grain that takes it further.
    pub(super) fn journey_score(&self, edge: Option<Edge>) -> f32 {
        let wagon = self.survey.estate(self.seat).wagon;
        let Some(from) = wagon.filter(|_| self.is_asked(QuestionKind::Journey)) else {
            return NEVER;
        };
        let mileage = self.mileage.get_or_init(|| self.mileage());
        let Some(edge) = edge.map(|edge| self.at(edge)) else {
            let points = self.count(None, Counter::MovementPoints);
            let arrives = (1..=2).contains(&(mileage[from] - points));
            return self.loss(Resource::Grain) + if arrives { 0.4 } else { 0.1 };
        };
        let to = self.atlas.ends[edge].into_iter().find(|&end| end != from).unwrap_or(from);
        let detour = self.fare(edge) + mileage[to] - mileage[from];
        if mileage[to] < mileage[from] { 0.05 / (1 + detour.max(0)) as f32 } else { NEVER }
    }

    /// A barbarian goes on the road of a leader who has cards.
    pub(super) fn ambush_worth(&self, edge: Edge) -> f32 {
        self.lane(edge).owner.map_or(0.0, |seat| self.theft_worth(seat) + 0.05 * self.spite(seat))
    }
}

fn is_market(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Quarry | Terrain::Glassworks | Terrain::TradeCastle)
}
