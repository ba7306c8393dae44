//! The scenes and words of Seafarers. Blue is on turn.

pub use crate::{
    cities_and_knights::scenes::{against, along, only, take, told_to},
    scene::*,
};

/// On New Shores for 4: the main island's pasture 9 and mountains 4.
pub const X: Corner = n(1, 0);
/// The pasture 9, at the sea hex `BAY`.
pub const Y: Corner = s(2, -1);
/// Across the bay: forest 9 and gold 10.
pub const Z: Corner = s(3, -1);
pub const BAY: Hex = hex(2, 0);
/// The coast from `X` to `Y`.
pub const S: Edge = ne(1, 0);
/// The sides of the bay, clockwise from `Y`. `Z` is between `B` and `C`.
pub const RING: [Edge; 6] = [nw(2, 0), ne(2, 0), w(3, 0), nw(2, 1), ne(1, 1), w(2, 0)];
pub const A: Edge = RING[0];
pub const B: Edge = RING[1];
pub const C: Edge = RING[2];
pub const D: Edge = RING[3];
pub const E: Edge = RING[4];
pub const F: Edge = RING[5];

pub const SHIP: &str = "1 lumber, 1 wool";

pub fn scenario(board: Board) -> Scene {
    scene().module(Module::Seafarers).board(board)
}

pub fn shores() -> Scene {
    scenario(Board::NewShores)
}

/// Blue has a settlement on `Y`, and ships from there to `Z`.
pub fn crossing() -> Scene {
    shores().settlements(BLUE, [Y]).ships(BLUE, [A, B])
}

pub trait SeaScene {
    fn ships(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self;
    fn pirate(self, hex: Hex) -> Self;
}

impl SeaScene for Scene {
    fn ships(self, seat: Seat, edges: impl IntoIterator<Item = Edge>) -> Self {
        self.pieces(seat, "ships", edges)
    }

    fn pirate(self, hex: Hex) -> Self {
        self.set("pirate", hex)
    }
}

pub const fn ship(edge: Edge) -> Action {
    BuildShip { edge }
}

pub const fn lift(edge: Edge) -> Action {
    MoveShip { edge, to: None }
}

pub const fn sail(edge: Edge, to: Edge) -> Action {
    MoveShip { edge, to: Some(to) }
}

pub const fn pirate_to(hex: Hex) -> Action {
    MovePirate { hex }
}

#[track_caller]
pub fn assert_movable(game: &Game, edges: impl IntoIterator<Item = Edge>) {
    game.assert_listed(ActionKind::MoveShip, edges.into_iter().map(lift));
}

/// The places and levels of all pieces of one kind.
pub fn levels(game: &Game, piece: Piece) -> Vec<(Place, u8)> {
    game.pieces().into_iter().filter(|at| at.kind == piece).map(|at| (at.place, at.level)).collect()
}

pub fn pirate(game: &Game) -> Option<Hex> {
    game.hexes().find(|&hex| levels(game, Piece::Pirate) == [(hex.into(), 0)])
}

pub fn is_land(game: &Game, hex: Hex) -> bool {
    game.tile(hex).is_some_and(|tile| tile.terrain.is_land())
}

/// On how many sides an edge has land.
pub fn shores_of(game: &Game, edge: Edge) -> usize {
    edge.hexes().into_iter().filter(|&hex| is_land(game, hex)).count()
}

/// The land that is joined to `first`, with or without the deserts.
pub fn island(game: &Game, first: Hex, has_deserts: bool) -> Vec<Hex> {
    let (mut hexes, deserts) = (vec![first], hexes_of(game, Terrain::Desert));
    loop {
        let mut around = hexes.iter().flat_map(|hex| hex.neighbors());
        let is_open = |hex| is_land(game, hex) && (has_deserts || !deserts.contains(&hex));
        match around.find(|&hex| is_open(hex) && !hexes.contains(&hex)) {
            Some(next) => hexes.push(next),
            None => return hexes,
        }
    }
}

/// A settlement on each of these corners, as if a ship had come to it.
pub fn settling(scene: Scene, corners: &[Corner]) -> Vec<i32> {
    let board = scene.start();
    // A sea hex is better than the frame, which some maps lack.
    let is_inside = |edge: &Edge| edge.hexes().into_iter().all(|hex| board.tile(hex).is_some());
    let landing = |corner: &Corner| {
        corner.edges().filter(|&edge| shores_of(&board, edge) == 1).max_by_key(is_inside)
    };
    let ships = corners.iter().map(|corner| landing(corner).expect("a coast"));
    let paid = corners.iter().fold(scene, |scene, _| scene.hand(BLUE, SETTLEMENT));
    let mut game = paid.ships(BLUE, ships).start();
    let bonus = |&corner: &Corner| {
        let before = game.victory_points(BLUE);
        game.play(settlement(corner));
        game.victory_points(BLUE) - before - 1
    };
    corners.iter().map(bonus).collect()
}

/// Asserts that the first settlement may go on the corners of these hexes, and nowhere else.
#[track_caller]
pub fn assert_starts_on(game: &Game, hexes: impl IntoIterator<Item = Hex>) {
    let corners = hexes.into_iter().flat_map(Hex::corners);
    game.assert_listed(ActionKind::BuildSettlement, corners.map(settlement));
}

pub fn target(scene: Scene) -> i32 {
    scene.start().count(BLUE, Counter::VictoryPointTarget)
}

/// Plays random games to their ends with every property, and returns those.
pub fn play_out(config: &Config, games: u64) -> Vec<Game> {
    let play =
        |seed| catan_harness::play(&config.clone().seed(seed), catan_harness::properties::all());
    (0..games).map(|seed| play(seed).unwrap_or_else(|failure| panic!("{failure}"))).collect()
}
