//! The most points that may come after `end_turn`: from a delivery, battles or a camel.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::{AWARD, LazyBoard, extras::Extra, missing_points, surroundings::Change, tries::Node};
use crate::{
    Card, Corner, Counter, Edge, Module, Piece, Point, Question, Resource, Seat, View,
    agents::{
        heuristic::takes_cargo,
        model::{Amounts, BoardCache, count},
    },
};

/// The steps of a castle knight that has had its grain.
const LONGEST_MARCH: i32 = 5;
/// The movement points of the best wagon, and those that a grain adds.
const BEST_WAGON: i32 = 7;
const FOR_GRAIN: i32 = 2;

/// It is worked out for the board at the start of a search.
#[derive(Default)]
pub(super) struct Closing {
    battle_points: i32,
    /// The sides of the hexes at which a battle could be won.
    pub(super) fronts: Vec<Edge>,
    /// By corner: the movement points to a plaza that takes the cargo. It is empty without one.
    to_market: Vec<i32>,
    wagon: usize,
    pub(super) camels: Vec<usize>,
    /// Whether a camel stands next to a building of the seat's, and one next to a site.
    camel_at_building: bool,
    pub(super) camel_at_site: bool,
}

impl Closing {
    #[inline]
    pub(super) fn new(start: &Node<'_>, board: LazyBoard<'_>) -> Self {
        let (Node { view, seat, .. }, mut closing) = (*start, Self::default());
        if view.has_module(Module::TradersAndBarbarians) && is_near(view, seat) {
            closing.find_market(start, board());
        }
        if view.has_module(Module::BarbarianAttack) && is_near(view, seat) {
            closing.find_battles(view, seat, board());
        }
        if view.has_module(Module::Caravans) && is_near(view, seat) {
            closing.find_camels(view, seat, board());
        }
        closing
    }

    /// What may still come, with what it takes.
    #[inline]
    pub(super) fn extras(&self, node: &Node<'_>, changes: &[Change]) -> [Extra; 3] {
        let battles = Extra { points: self.battle_points, ..Extra::default() };
        let delivery = (!self.to_market.is_empty()).then(|| self.delivery(node, changes));
        let camel = node.view.has_module(Module::Caravans).then(|| self.camel(node));
        [battles, delivery.unwrap_or_default(), camel.unwrap_or_default()]
    }

    /// How far from a market an edge is, if a journey over it may still get there.
    pub(super) fn way_left(
        &self,
        view: &View<'_>,
        seat: Seat,
        ends: [usize; 2],
        changes: &[Change],
    ) -> Option<i32> {
        let [one, other] = ends.map(|end| self.to_market.get(end).copied());
        let second = i32::from(view.held(Card::SwiftJourney) > 0) * wagon_points(view, seat, 1);
        let points = count(view, None, Counter::MovementPoints) + FOR_GRAIN + second;
        (one?.min(other?) < points + changes.len() as i32).then_some(one?.saturating_add(other?))
    }

    /// A road or a level takes the wagon one point further on each journey, and costs a lumber.
    fn delivery(&self, node: &Node<'_>, changes: &[Change]) -> Extra {
        let (view, seat) = (node.view, node.seat);
        let journeys = 1 + i32::from(view.held(Card::SwiftJourney) > 0);
        let short =
            self.to_market[self.wagon] - wagon_points(view, seat, journeys) - changes.len() as i32;
        let free = 2 * i32::from(
            view.held(Card::RoadBuilding) + view.held(Card::ProgressRoadBuilding) > 0,
        );
        let lumber =
            if node.is_closing() { 0 } else { (short - free + journeys - 1).max(0) / journeys };
        let is_sure =
            short <= -FOR_GRAIN * journeys && count(view, seat, Counter::Gold) >= BEST_WAGON;
        Extra {
            cost: Amounts::of(Resource::Lumber, lumber as f32),
            points: 1,
            is_vague: !is_sure,
            ..Extra::default()
        }
    }

    /// The opponents can outvote a seat that bids fewer cards than they have together.
    fn camel(&self, node: &Node<'_>) -> Extra {
        use Resource::*;
        let (view, seat) = (node.view, node.seat);
        let kinds =
            if view.has_module(Module::CitiesAndKnights) { [Brick, Lumber] } else { [Wool, Grain] };
        let (hand, all) = (Amounts::from(view.hand()), Amounts::from(view.cards_in_hands()));
        let votes: f32 = kinds.map(|kind| all[kind] - hand[kind]).iter().sum();
        let first = votes.min(hand[kinds[0]]);
        let cost = Amounts::of(kinds[0], first) + Amounts::of(kinds[1], votes - first);
        let length = |seat| i32::from(view.road_length(seat));
        let lengthens = view.longest_road_holder() != Some(seat)
            && view
                .seats()
                .iter()
                .all(|it| length(it) <= length(seat) + view.hand_size(seat) as i32 / 4);
        let points =
            i32::from(self.camel_at_building || self.camel_at_site) + AWARD * i32::from(lengthens);
        Extra {
            cost: if node.is_closing() { Amounts::default() } else { cost },
            points,
            ..Extra::default()
        }
    }

    fn find_camels(&mut self, view: &View<'_>, seat: Seat, cache: &BoardCache) {
        let mut pieces = Vec::new();
        view.module_pieces(&mut pieces);
        let camels = pieces.iter().filter(|it| it.kind == Piece::Camel);
        self.camels = camels.filter_map(|it| view.index_of(it.place)).collect();
        let corners = &cache.board.corners;
        for at in self.camels.iter().flat_map(|&edge| cache.adjacency.ends[edge]) {
            self.camel_at_building |= corners[at].is_building_of(seat);
            self.camel_at_site |= !corners[at].is_too_close;
        }
    }

    fn find_battles(&mut self, view: &View<'_>, seat: Seat, cache: &BoardCache) {
        let (adjacency, board) = (&cache.adjacency, &cache.board);
        let edges = board.edges.iter().zip(&adjacency.ends);
        // The foreign knight of Catan for Two moves with either player's.
        let is_own = |owner: Seat| owner == seat || !view.seats().contains(owner);
        let marchers = edges.filter(|(info, _)| info.castle_knight.is_some_and(is_own));
        let reaches: Vec<_> = marchers.map(|(_, ends)| distances(cache, ends, |_| 1)).collect();
        let mut prisoners = 0;
        for (at, tile) in board.hexes.iter().enumerate().filter(|(_, it)| it.barbarians > 0) {
            let (sides, corners) = (adjacency.hexes[at].edges(), adjacency.corners_of[at]);
            let standing =
                sides.iter().filter_map(|&side| board.edges[view.index_of(side)?].castle_knight);
            let arrives = |steps: &&Vec<i32>| corners.iter().any(|&it| steps[it] < LONGEST_MARCH);
            let own = reaches.iter().filter(arrives).count();
            let others = standing.filter(|&it| !is_own(it)).count();
            if own > 0 && own + others > tile.barbarians.into() {
                self.fronts.extend(sides);
                // Another owner may win a prisoner.
                prisoners += i32::from(tile.barbarians) - i32::from(others > 0);
                // A building that is freed counts again.
                let freed = corners.iter().map(|&it| &board.corners[it]).filter(|it| it.is_barren);
                self.battle_points += freed
                    .filter(|it| it.is_building_of(seat))
                    .map(|it| i32::from(it.size))
                    .sum::<i32>();
            }
        }
        // The knights who have fought may fall, so that each counts for one battle.
        let prisoners = prisoners.min(reaches.len() as i32 + 1);
        self.battle_points += (count(view, seat, Counter::Prisoners) % 2 + prisoners) / 2;
    }

    fn find_market(&mut self, start: &Node<'_>, cache: &BoardCache) {
        let (view, seat) = (start.view, start.seat);
        let cargo = u8::try_from(count(view, seat, Counter::Cargo)).ok().filter(|&it| it > 0);
        let (Some(cargo), Some(wagon)) =
            (cargo.and_then(Card::from_number), cache.board.seat(seat).wagon)
        else {
            return;
        };
        let hexes = cache.adjacency.hexes.iter().zip(&cache.board.hexes);
        let markets = hexes.filter(|(_, tile)| takes_cargo(tile.terrain, Some(cargo)));
        let plazas: Vec<_> = markets
            .filter_map(|(hex, _)| view.index_of(Corner::new(hex.q(), hex.r(), Point::C)))
            .collect();
        let moves_barbarian = !matches!(start.question, Question::Main | Question::Journey)
            || view.held(Card::Knight) > 0
            || [Module::CitiesAndKnights, Module::CatanForTwo]
                .into_iter()
                .any(|it| view.has_module(it));
        let to_market = distances(cache, &plazas, |edge| {
            let info = &cache.board.edges[edge];
            1 + i32::from(info.owner.is_none())
                + 2 * i32::from(info.has_barbarian && !moves_barbarian)
        });
        if to_market[wagon] < i32::MAX {
            (self.to_market, self.wagon) = (to_market, wagon);
        }
    }
}

/// Reading the board is not worth it for a seat that these points would leave far behind.
pub(super) fn is_near(view: &View<'_>, seat: Seat) -> bool {
    missing_points(view, seat) <= 6 + view.hand_size(seat) as i32 / 2
}

/// The movement points of so many journeys, each with its grain.
fn wagon_points(view: &View<'_>, seat: Seat, journeys: i32) -> i32 {
    journeys * ((3 + count(view, seat, Counter::WagonLevel)).min(BEST_WAGON) + FOR_GRAIN)
}

/// By corner: the cheapest way there from any of `starts`.
fn distances(cache: &BoardCache, starts: &[usize], cost: impl Fn(usize) -> i32) -> Vec<i32> {
    let mut found = vec![i32::MAX; cache.adjacency.links.len()];
    let mut front: VecDeque<_> = starts.iter().map(|&at| (at, 0)).collect();
    while let Some((at, distance)) = front.pop_front() {
        if distance < found[at] {
            found[at] = distance;
            let links =
                cache.adjacency.links[at].iter().filter(|&&(_, to)| found[to] > distance + 1);
            front.extend(links.map(|&(edge, to)| (to, distance + cost(edge))));
        }
    }
    found
}
