//! The scenes and words of the five Traders & Barbarians scenarios. Blue is on turn.

use std::collections::HashSet;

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

pub use crate::{
    cities_and_knights::table::{Ruling, along, between, name, on, only, pick, take, told_to},
    scene::*,
};

pub const BRIDGE: &str = "2 brick, 1 lumber";
/// How many tokens bear each number from 2 to 12, on the small island and on the large one.
pub const TOKENS: [usize; 11] = [1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1];
pub const LARGE_TOKENS: [usize; 11] = [2, 3, 3, 3, 3, 0, 3, 3, 3, 3, 2];

pub fn playing(module: Module) -> Scene {
    scene().module(module)
}

pub trait Stocking: Sized {
    /// The gold of the first seats.
    fn gold<const N: usize>(self, counts: [u8; N]) -> Self;
    /// Tokens of one, two and three fish.
    fn fish(self, seat: Seat, tokens: [u8; 3]) -> Self;
    fn bridges(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self;
    /// Camels from each corner of a path to the next.
    fn caravans(self, paths: &[&[Corner]]) -> Self;
    /// All the barbarians on the coast.
    fn landed(self, counts: &[(Hex, u8)]) -> Self;
    fn riders(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self;
    /// Blue's wagon.
    fn wagon(self, corner: Corner, level: u8) -> Self;
}

impl Stocking for Scene {
    fn gold<const N: usize>(self, counts: [u8; N]) -> Self {
        let give = |scene: Self, (seat, count)| scene.set_for(Seat::new(seat), "gold", count);
        (0..).zip(counts).fold(self, give)
    }

    fn fish(self, seat: Seat, tokens: [u8; 3]) -> Self {
        self.set_for(seat, "fish", shoal(tokens))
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

    fn riders(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self {
        self.pieces(seat, "castle_knights", edges)
    }

    fn wagon(self, corner: Corner, level: u8) -> Self {
        self.set_for(BLUE, "wagon", corner).set_for(BLUE, "wagon_level", level)
    }
}

pub fn shoal([ones, twos, threes]: [u8; 3]) -> serde_json::Value {
    json!({"one_fish": ones, "two_fish": twos, "three_fish": threes})
}

pub trait Surveying {
    /// One counter of each player.
    fn counts(&self, counter: Counter) -> Vec<i32>;
    fn gold(&self) -> Vec<i32>;
    fn points(&self) -> Vec<i32>;
    fn fish(&self, seat: Seat) -> [u8; 3];
    /// The place and the level of every piece of one kind.
    fn marks(&self, piece: Piece) -> HashSet<(Place, u8)>;
    /// What chance can draw now from a pile of this size.
    fn pile(&self, size: u8) -> HashSet<(Card, u8)>;
    /// The board's rows, as the manual prints them.
    fn rows(&self) -> Vec<String>;
    /// Each number of a hex.
    fn numbers_on(&self, hex: Hex) -> Vec<u8>;
    /// How many hills, forests, pastures, fields and mountains there are among these hexes.
    fn pool(&self, is_among: impl Fn(Hex) -> bool) -> [usize; 5];
    /// How many tokens bear each number from 2 to 12. A lake's numbers are no tokens.
    fn tokens(&self) -> [usize; 11];
    /// The game at the first placement that brings cards, with all earlier pieces in the south.
    fn at_second_round(&self) -> Game;
}

impl Surveying for Game {
    fn counts(&self, counter: Counter) -> Vec<i32> {
        self.seats().into_iter().map(|seat| self.count(seat, counter)).collect()
    }

    fn gold(&self) -> Vec<i32> {
        self.counts(Counter::Gold)
    }

    fn points(&self) -> Vec<i32> {
        self.counts(Counter::PublicVictoryPoints)
    }

    fn fish(&self, seat: Seat) -> [u8; 3] {
        [OneFish, TwoFish, ThreeFish].map(|card| self.held(seat, card))
    }

    fn marks(&self, piece: Piece) -> HashSet<(Place, u8)> {
        set(self.pieces().into_iter().filter(|at| at.kind == piece).map(|at| (at.place, at.level)))
    }

    fn pile(&self, size: u8) -> HashSet<(Card, u8)> {
        set(self.chance_outcomes().into_iter().map(|(action, odds)| {
            let (Draw { card }, count) = (action, odds * f64::from(size)) else { panic!() };
            assert!((count - count.round()).abs() < 1e-9, "the pile does not have {size} cards");
            (card, count.round() as u8)
        }))
    }

    fn rows(&self) -> Vec<String> {
        let cell = |&at: &Hex| {
            let numbers = Vec::from_iter(self.numbers_on(at).iter().map(u8::to_string));
            format!("{} {}", self.tile(at).unwrap().terrain, numbers.join("+")).trim().to_owned()
        };
        let hexes = Vec::from_iter(self.hexes());
        let rows = hexes.chunk_by(|one, other| one.r() == other.r());
        rows.map(|row| Vec::from_iter(row.iter().map(cell)).join(", ")).collect()
    }

    fn numbers_on(&self, hex: Hex) -> Vec<u8> {
        self.tile(hex).unwrap().numbers().collect()
    }

    fn pool(&self, is_among: impl Fn(Hex) -> bool) -> [usize; 5] {
        use Terrain::*;
        let count = |kind| hexes_of(self, kind).into_iter().filter(|&at| is_among(at)).count();
        [Hills, Forest, Pasture, Fields, Mountains].map(count)
    }

    fn tokens(&self) -> [usize; 11] {
        let dry = self.hexes().filter(|&at| self.tile(at).unwrap().terrain != Terrain::Lake);
        let all = Vec::from_iter(dry.flat_map(|at| self.numbers_on(at)));
        std::array::from_fn(|at| all.iter().filter(|&&token| usize::from(token) == at + 2).count())
    }

    fn at_second_round(&self) -> Game {
        let mut game = self.clone();
        while !matches!(
            game.decision().unwrap().question,
            Question::PlaceCity { .. } | Question::PlaceSettlement { yields: true, .. }
        ) {
            game.play(*game.legal_actions().last().unwrap());
        }
        game
    }
}

/// The fixed board, and some deals of each other kind.
pub fn boards(scene: &Scene) -> impl Iterator<Item = Game> + use<> {
    let dealt = [Board::Spiral, Board::Random].map(|board| scene.clone().board(board).deals(12));
    scene.deals(1).chain(dealt.into_iter().flatten())
}

/// What [`Surveying::marks`] gives for pieces at level 0.
pub fn plain<P: Into<Place>>(places: impl IntoIterator<Item = P>) -> HashSet<(Place, u8)> {
    leveled(places.into_iter().map(|place| (place, 0)))
}

pub fn leveled<P: Into<Place>>(marks: impl IntoIterator<Item = (P, u8)>) -> HashSet<(Place, u8)> {
    set(marks.into_iter().map(|(place, level)| (place.into(), level)))
}

pub const fn spend(boon: Boon, twos: u8, threes: u8) -> Action {
    SpendFish { boon, twos, threes }
}

pub const fn bridge(edge: Edge) -> Action {
    BuildBridge { edge }
}

pub fn camel(tail: Corner, head: Corner) -> Action {
    PlaceCamel { edge: between(tail, head), head: head.point() }
}

pub const fn ride(edge: Edge, to: Edge) -> Action {
    MoveCastleKnight { edge, to: Some(to) }
}

pub const fn drive(edge: Edge) -> Action {
    MoveWagon { edge }
}

pub const fn die(face: u8) -> Action {
    Die { face }
}

pub const fn plaza(q: i8, r: i8) -> Corner {
    Corner::new(q, r, Point::C)
}

/// What is left for the journey under way.
pub fn movement(game: &Game) -> i32 {
    game.count(None, Counter::MovementPoints)
}

/// Whether the game ends as a round does, when nobody has a piece and the deck is empty.
pub fn is_stalemate(scene: Scene) -> bool {
    scene.set("deck", json!({})).turn(RED).start().after([EndTurn]).is_over()
}
