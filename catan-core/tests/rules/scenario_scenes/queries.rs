//! What the scenarios' tests ask of a game.

use std::collections::HashSet;

use super::*;

pub trait ScenarioQueries {
    /// One counter of each player.
    fn counts(&self, counter: Counter) -> Vec<i32>;
    fn gold(&self) -> Vec<i32>;
    fn public_points(&self) -> Vec<i32>;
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

impl ScenarioQueries for Game {
    fn counts(&self, counter: Counter) -> Vec<i32> {
        self.seats().into_iter().map(|seat| self.count(seat, counter)).collect()
    }

    fn gold(&self) -> Vec<i32> {
        self.counts(Counter::Gold)
    }

    fn public_points(&self) -> Vec<i32> {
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

/// What [`ScenarioQueries::marks`] gives for pieces at level 0.
pub fn plain<P: Into<Place>>(places: impl IntoIterator<Item = P>) -> HashSet<(Place, u8)> {
    leveled(places.into_iter().map(|place| (place, 0)))
}

pub fn leveled<P: Into<Place>>(marks: impl IntoIterator<Item = (P, u8)>) -> HashSet<(Place, u8)> {
    set(marks.into_iter().map(|(place, level)| (place.into(), level)))
}

/// What is left for the journey under way.
pub fn movement(game: &Game) -> i32 {
    game.count(None, Counter::MovementPoints)
}

/// Whether the game ends as a round does, when nobody has a piece and the deck is empty.
pub fn is_stalemate(scene: Scene) -> bool {
    scene.set("deck", json!({})).turn(RED).start().after([EndTurn]).is_over()
}
