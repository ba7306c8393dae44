//! The scenes of Cities & Knights. Red is on turn, so turn order is red, blue, white,
//! orange.

pub use catan_core::{
    Card::{
        Alchemist, Bishop, CommercialHarbor, Constitution, Crane, Deserter, Diplomat, Engineer,
        Intrigue, Inventor, Irrigation, MasterMerchant, Medicine, Merchant, MerchantFleet, Mining,
        Printer, ProgressRoadBuilding, ResourceMonopoly, Saboteur, Smith, Spy, TradeMonopoly,
        Warlord, Wedding,
    },
    Resource::{Cloth, Coin, Paper},
    Track::{Politics, Science, Trade},
};

pub use super::{actions::*, queries::*};
pub use crate::scene::*;

/// `A` to `G` are a line, and `D`, `E`, `F`, `Z`, `Y`, `X` the ring of the hex (0,0), hills 11.
///
/// Forests 3 and 8, and a generic harbor.
pub const A: Corner = n(-2, 0);
pub const B: Corner = s(-1, -1);
/// Forest 3, fields 4, mountains 9.
pub const C: Corner = n(-1, 0);
pub const D: Corner = s(0, -1);
/// Mountains 9, hills 11, and the desert with the robber.
pub const E: Corner = n(0, 0);
pub const F: Corner = s(1, -1);
/// Pasture 3, forest 10, and the desert.
pub const G: Corner = n(1, 0);
pub const X: Corner = n(-1, 1);
/// Fields 5, mountains 6, hills 11.
pub const Y: Corner = s(0, 0);
pub const Z: Corner = n(0, 1);
/// Corners that are clear of those and of each other.
pub const SOUTH: [Corner; 8] =
    [n(-2, 2), n(0, 2), n(1, 2), n(-2, 3), n(-1, 3), n(0, 3), n(1, 1), n(2, 1)];
pub const WOOL_HARBOR: Corner = s(-2, 0);

pub const ORDER: [Seat; 4] = [RED, BLUE, WHITE, ORANGE];
pub const KNIGHT: &str = "1 wool, 1 ore";
pub const SHIP: EventFace = EventFace::Ship;
/// Four cards that are in no test's way.
pub const FOUR: [Card; 4] = [Merchant; 4];

pub fn knights_scene() -> Scene {
    scene().module(Module::CitiesAndKnights).turn(RED)
}

/// Red has a settlement on `A` and roads to `G`. Blue has one on `Y`, and roads to `D`.
pub fn two_road_networks() -> Scene {
    let red = knights_scene().settlements(RED, [A]).roads(RED, way([A, B, C, D, E, F, G]));
    red.settlements(BLUE, [Y]).roads(BLUE, way([Y, X, D]))
}

/// Red holds one progress card.
pub fn with(card: Card) -> Scene {
    knights_scene().progress(RED, [card])
}

pub fn between(one: Corner, other: Corner) -> Edge {
    one.edges().find(|&edge| other.edges().any(|at| at == edge)).expect("they are neighbors")
}

/// The edges from each corner to the next.
pub fn way<const N: usize>(corners: [Corner; N]) -> Vec<Edge> {
    corners.windows(2).map(|pair| between(pair[0], pair[1])).collect()
}

pub trait KnightsScene: Sized {
    /// Science, trade and politics.
    fn levels(self, seat: Seat, levels: [u8; 3]) -> Self;
    fn idle(self, seat: Seat, corner: Corner, strength: u8) -> Self;
    /// A knight that has been active since an earlier turn.
    fn active(self, seat: Seat, corner: Corner, strength: u8) -> Self;
    fn progress(self, seat: Seat, cards: impl IntoIterator<Item = Card>) -> Self;
    /// Cities with walls.
    fn walled(self, seat: Seat, corners: impl IntoIterator<Item = Corner> + Clone) -> Self;
    /// A city with the seat's one metropolis. The level is set apart.
    fn metropolis(self, seat: Seat, track: Track, corner: Corner) -> Self;
    /// Points that take no room on the board.
    fn defenders(self, seat: Seat, count: u8) -> Self;
    /// The barbarians have attacked before.
    fn robber_active(self) -> Self;
    /// The next ship brings an attack.
    fn landing(self) -> Self;
}

impl KnightsScene for Scene {
    fn levels(self, seat: Seat, [science, trade, politics]: [u8; 3]) -> Self {
        let levels = json!({"science": science, "trade": trade, "politics": politics});
        self.set_for(seat, "improvements", levels)
    }

    fn idle(self, seat: Seat, corner: Corner, strength: u8) -> Self {
        self.pieces(seat, "knights", [json!({"corner": corner, "strength": strength})])
    }

    fn active(self, seat: Seat, corner: Corner, strength: u8) -> Self {
        let knight = json!({"corner": corner, "strength": strength, "active": true});
        self.pieces(seat, "knights", [knight])
    }

    fn progress(self, seat: Seat, cards: impl IntoIterator<Item = Card>) -> Self {
        let mut counts = std::collections::BTreeMap::<_, u8>::new();
        cards.into_iter().for_each(|card| *counts.entry(card.name()).or_default() += 1);
        self.set_for(seat, "progress_cards", counts)
    }

    fn walled(self, seat: Seat, corners: impl IntoIterator<Item = Corner> + Clone) -> Self {
        self.cities(seat, corners.clone()).pieces(seat, "walls", corners)
    }

    fn metropolis(self, seat: Seat, track: Track, corner: Corner) -> Self {
        self.cities(seat, [corner]).set_for(seat, "metropolises", json!({track.name(): corner}))
    }

    fn defenders(self, seat: Seat, count: u8) -> Self {
        self.set_for(seat, "defender_cards", count)
    }

    fn robber_active(self) -> Self {
        self.set("robber_dormant", false)
    }

    fn landing(self) -> Self {
        self.set("barbarian_position", 6).before_roll()
    }
}

/// The rulebook's copies of each card.
pub fn copies(track: Track) -> Vec<(Card, u8)> {
    match track {
        Science => vec![
            (Alchemist, 2),
            (Crane, 2),
            (Engineer, 1),
            (Inventor, 2),
            (Irrigation, 2),
            (Medicine, 2),
            (Mining, 2),
            (Printer, 1),
            (ProgressRoadBuilding, 2),
            (Smith, 2),
        ],
        Trade => vec![
            (CommercialHarbor, 2),
            (MasterMerchant, 2),
            (Merchant, 6),
            (MerchantFleet, 2),
            (ResourceMonopoly, 4),
            (TradeMonopoly, 2),
        ],
        _ => vec![
            (Bishop, 2),
            (Constitution, 1),
            (Deserter, 2),
            (Diplomat, 2),
            (Intrigue, 2),
            (Saboteur, 2),
            (Spy, 3),
            (Warlord, 2),
            (Wedding, 2),
        ],
    }
}
