//! Short names for seats, places, cards and actions, as the rules pages write them.

use std::{collections::HashSet, fmt::Debug, hash::Hash};

use catan_core::*;

pub const BLUE: Seat = Seat::new(0);
pub const WHITE: Seat = Seat::new(1);
pub const ORANGE: Seat = Seat::new(2);
pub const RED: Seat = Seat::new(3);
pub const GREEN: Seat = Seat::new(4);
pub const BROWN: Seat = Seat::new(5);

pub const ROAD: &str = "1 brick, 1 lumber";
pub const SETTLEMENT: &str = "1 brick, 1 lumber, 1 wool, 1 grain";
pub const CITY: &str = "2 grain, 3 ore";
pub const DEVELOPMENT_CARD: &str = "1 wool, 1 grain, 1 ore";

/// BASE-19: each color's first and second settlement, and their roads.
pub const BEGINNERS: [(Seat, [Corner; 2], [Edge; 2]); 4] = [
    (BLUE, [n(0, 2), n(-2, 2)], [w(1, 1), ne(-2, 2)]),
    (WHITE, [n(1, 1), n(-1, 0)], [w(2, 0), nw(-1, 0)]),
    (ORANGE, [s(2, -2), n(-1, 2)], [ne(1, -1), ne(-1, 2)]),
    (RED, [n(0, -1), n(-2, 1)], [ne(0, -1), ne(-2, 1)]),
];

pub const fn hex(q: i8, r: i8) -> Hex {
    Hex::new(q, r)
}

pub const fn n(q: i8, r: i8) -> Corner {
    Corner::new(q, r, Point::N)
}

pub const fn s(q: i8, r: i8) -> Corner {
    Corner::new(q, r, Point::S)
}

pub const fn ne(q: i8, r: i8) -> Edge {
    Edge::new(q, r, Side::NE)
}

pub const fn nw(q: i8, r: i8) -> Edge {
    Edge::new(q, r, Side::NW)
}

pub const fn w(q: i8, r: i8) -> Edge {
    Edge::new(q, r, Side::W)
}

/// An unbranched line of edges, running east along the tops of the hexes from `first` on.
pub fn line(first: Hex, length: usize) -> Vec<Edge> {
    (first.q()..).flat_map(|q| [nw(q, first.r()), ne(q, first.r())]).take(length).collect()
}

/// Reads `"2 ore, 1 wool"`. The empty text is no cards.
pub fn cards(text: &str) -> Cards {
    text.split_terminator(", ").fold(Cards::NONE, |cards, part| {
        let (count, name) = part.split_once(' ').expect("a count and a resource");
        cards.with(name.parse().expect("a resource"), count.parse().expect("a count"))
    })
}

pub const fn road(edge: Edge) -> Action {
    Action::BuildRoad { edge }
}

pub const fn settlement(corner: Corner) -> Action {
    Action::BuildSettlement { corner }
}

pub const fn city(corner: Corner) -> Action {
    Action::BuildCity { corner }
}

pub const fn robber_to(q: i8, r: i8) -> Action {
    Action::MoveRobber { hex: hex(q, r) }
}

/// A throw with this sum.
pub const fn dice(sum: u8) -> Action {
    Action::Dice { dice: [sum / 2, sum - sum / 2] }
}

pub fn discard(text: &str) -> Action {
    Action::Discard { cards: cards(text) }
}

pub fn plenty(text: &str) -> Action {
    Action::PlayYearOfPlenty { cards: cards(text) }
}

pub fn maritime(give: &str, get: &str) -> Action {
    Action::MaritimeTrade { give: cards(give), get: cards(get) }
}

pub fn offer(give: &str, get: &str) -> Action {
    Action::OfferTrade { give: cards(give), get: cards(get), partners: None }
}

pub fn offer_to(partner: Seat, give: &str, get: &str) -> Action {
    Action::OfferTrade { give: cards(give), get: cards(get), partners: Some(partner.into()) }
}

pub fn counter_offer(give: &str, get: &str) -> Action {
    Action::CounterOffer { give: cards(give), get: cards(get) }
}

pub const fn give(receiver: Seat, resource: Resource) -> Action {
    Action::Give { receiver, resource }
}

pub const fn monopoly(resource: Resource) -> Action {
    Action::PlayMonopoly { resource }
}

pub const fn confirm(partner: Seat) -> Action {
    Action::ConfirmTrade { partner }
}

pub const fn rob(victim: Seat) -> Action {
    Action::Steal { victim }
}

pub const fn draw(card: Card) -> Action {
    Action::Draw { card }
}

pub fn seats(seats: impl IntoIterator<Item = Seat>) -> Seats {
    seats.into_iter().collect()
}

/// So many of each of the five resources.
pub fn each(count: u8) -> Cards {
    Resource::BASIC.into_iter().fold(Cards::NONE, |cards, kind| cards.with(kind, count))
}

/// Asserts that `text` contains `part`.
#[track_caller]
pub fn assert_says(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "{text:?} does not say {part:?}");
}

/// The events as JSON, to compare with `json!([...])`: only the engine can construct an event.
pub fn told(events: &[Event]) -> serde_json::Value {
    serde_json::json!(events)
}

pub fn kinds(events: &[Event]) -> Vec<EventKind> {
    events.iter().map(Event::kind).collect()
}

/// For comparing lists whose order is not the point.
pub fn set<T: Eq + Hash + Debug>(items: impl IntoIterator<Item = T>) -> HashSet<T> {
    items.into_iter().collect()
}
