//! The scenes of the five Traders & Barbarians scenarios. Blue is on turn.

mod actions;
mod queries;

pub use actions::*;
pub use catan_core::{
    Card::{
        Capture, Glass, Knighthood, Marble, OldBoot, OneFish, Sand, SwiftJourney, SwiftKnight,
        ThreeFish, Tools, Treason, TwoFish,
    },
    Module::{
        BarbarianAttack as BARB, Caravans as CAR, Fishermen as FISH, Rivers as RIV,
        TradersAndBarbarians as WAG,
    },
};
pub use queries::*;

pub use crate::{
    cities_and_knights::scenes::{
        KnightsQueries, along, between, name, on, only, pick, take, told_to,
    },
    scene::*,
};

pub const BRIDGE: &str = "2 brick, 1 lumber";
/// How many tokens bear each number from 2 to 12, on the small island and on the large one.
pub const TOKENS: [usize; 11] = [1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1];
pub const LARGE_TOKENS: [usize; 11] = [2, 3, 3, 3, 3, 0, 3, 3, 3, 3, 2];

pub fn playing(module: Module) -> Scene {
    scene().module(module)
}

pub trait ScenarioScene: Sized {
    /// The gold of the first seats.
    fn gold<const N: usize>(self, counts: [u8; N]) -> Self;
    /// Tokens of one, two and three fish.
    fn fish(self, seat: Seat, tokens: [u8; 3]) -> Self;
    fn bridges(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self;
    /// Camels from each corner of a path to the next.
    fn caravans(self, paths: &[&[Corner]]) -> Self;
    /// All the barbarians on the coast.
    fn landed(self, counts: &[(Hex, u8)]) -> Self;
    fn castle_knights(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self;
    /// Blue's wagon.
    fn wagon(self, corner: Corner, level: u8) -> Self;
}

impl ScenarioScene for Scene {
    fn gold<const N: usize>(self, counts: [u8; N]) -> Self {
        let give = |scene: Self, (seat, count)| scene.set_for(Seat::new(seat), "gold", count);
        (0..).zip(counts).fold(self, give)
    }

    fn fish(self, seat: Seat, tokens: [u8; 3]) -> Self {
        self.set_for(seat, "fish", fish_tokens(tokens))
    }

    fn bridges(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self {
        self.pieces(seat, "bridges", edges)
    }

    fn caravans(self, paths: &[&[Corner]]) -> Self {
        let camel = |at: &[Corner]| json!({"edge": between(at[0], at[1]), "head": at[1].point()});
        self.set("camels", Vec::from_iter(paths.iter().flat_map(|path| path.windows(2)).map(camel)))
    }

    fn landed(self, counts: &[(Hex, u8)]) -> Self {
        let landed = counts.iter().map(|(hex, count)| json!({"hex": hex, "count": count}));
        self.set("barbarians", Vec::from_iter(landed))
    }

    fn castle_knights(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self {
        self.pieces(seat, "castle_knights", edges)
    }

    fn wagon(self, corner: Corner, level: u8) -> Self {
        self.set_for(BLUE, "wagon", corner).set_for(BLUE, "wagon_level", level)
    }
}

pub fn fish_tokens([ones, twos, threes]: [u8; 3]) -> serde_json::Value {
    json!({"one_fish": ones, "two_fish": twos, "three_fish": threes})
}

/// The fixed board, and some deals of each other kind.
pub fn boards(scene: &Scene) -> impl Iterator<Item = Game> + use<> {
    let dealt = [Board::Spiral, Board::Random].map(|board| scene.clone().board(board).deals(12));
    scene.deals(1).chain(dealt.into_iter().flatten())
}
