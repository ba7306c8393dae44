//! Drawing boards, and looking at those that are dealt.

use std::collections::HashSet;

use catan_core::*;

use super::{Scene, scene, shorthand::*};

/// The nine scenarios of Seafarers.
pub const SEAFARERS_BOARDS: [Board; 9] = [
    Board::NewShores,
    Board::FourIslands,
    Board::FogIslands,
    Board::ThroughTheDesert,
    Board::NewWorld,
    Board::ForgottenTribe,
    Board::Cloth,
    Board::PirateIslands,
    Board::Wonders,
];

/// Reads rows as the rules pages print them: `r`, the westmost `q`, and `"hills 5, desert"`.
pub fn tiles(rows: &[(i8, i8, &str)]) -> Vec<Tile> {
    let tile = |at, text: &str| {
        let mut words = text.split(' ');
        let terrain = words.next().unwrap().parse().expect("a terrain");
        Tile::new(at, terrain, words.next().map(|number| number.parse().expect("a number")))
    };
    let row = |&(r, first, text): &(i8, i8, &str)| -> Vec<Tile> {
        (first..).zip(text.split(", ")).map(|(q, text)| tile(hex(q, r), text)).collect()
    };
    rows.iter().flat_map(row).collect()
}

/// A map of these rows, with no harbors.
pub fn map(rows: &[(i8, i8, &str)]) -> Map {
    Map::new(tiles(rows), [], None).expect("the map is a possible one")
}

/// The map with other terrain on some hexes. They keep their numbers, unless they turn barren.
pub fn redrawn(map: &Map, changes: &[(Hex, Terrain)]) -> Map {
    let change = |&tile: &Tile| match changes.iter().find(|(at, _)| *at == tile.hex) {
        Some(&(at, terrain)) => Tile::new(at, terrain, terrain.resource().and(tile.number)),
        None => tile,
    };
    Map::new(map.tiles().iter().map(change), map.harbors().to_vec(), None).unwrap()
}

impl Scene {
    /// The beginners' map, with more deserts.
    pub fn deserts(self, hexes: impl IntoIterator<Item = Hex>) -> Self {
        let changes: Vec<_> = hexes.into_iter().map(|at| (at, Terrain::Desert)).collect();
        self.board(redrawn(&scene().start().map(), &changes))
    }
}

pub fn hexes_of(game: &Game, terrain: Terrain) -> Vec<Hex> {
    game.hexes().filter(|&at| game.tile(at).unwrap().terrain == terrain).collect()
}

/// How many hills, forests, pastures, fields, mountains and deserts there are.
pub fn terrain_counts(game: &Game) -> [usize; 6] {
    use Terrain::*;
    [Hills, Forest, Pasture, Fields, Mountains, Desert].map(|kind| hexes_of(game, kind).len())
}

/// The number tokens on these hexes, in their order.
pub fn numbers(game: &Game, hexes: impl IntoIterator<Item = Hex>) -> Vec<u8> {
    hexes.into_iter().filter_map(|at| game.tile(at)?.number).collect()
}

/// How many tokens bear each number from 2 to 12.
pub fn token_counts(game: &Game) -> [usize; 11] {
    let all = numbers(game, game.hexes());
    std::array::from_fn(|at| all.iter().filter(|&&number| usize::from(number) == at + 2).count())
}

/// The numbers of all pairs of neighboring hexes.
pub fn neighboring_numbers(game: &Game) -> HashSet<Vec<u8>> {
    set(game.edges().map(|edge| numbers(game, edge.hexes())).filter(|pair| pair.len() == 2))
}

pub fn red_numbers_touch(game: &Game) -> bool {
    neighboring_numbers(game).iter().any(|pair| pair.iter().all(|number| matches!(number, 6 | 8)))
}

/// How many harbors are generic, and how many take each resource.
pub fn harbor_counts(game: &Game) -> (usize, [usize; 5]) {
    let count = |kind| game.map().harbors().iter().filter(|at| at.resource == kind).count();
    (count(None), Resource::BASIC.map(|resource| count(Some(resource))))
}

pub fn harbors(game: &Game) -> HashSet<(Edge, Option<Resource>)> {
    set(game.map().harbors().iter().map(|harbor| (harbor.edge, harbor.resource)))
}

/// How many corners touch one, two and three land hexes, and how many edges one and two.
pub fn place_counts(game: &Game) -> ([usize; 3], [usize; 2]) {
    let land = |hexes: Vec<Hex>| hexes.into_iter().filter(|&at| game.tile(at).is_some()).count();
    let corners = |count| game.corners().filter(|at| land(at.hexes().collect()) == count).count();
    let edges = |count| game.edges().filter(|at| land(at.hexes().into()) == count).count();
    ([1, 2, 3].map(corners), [1, 2].map(edges))
}

pub fn path(hexes: &[(i8, i8)]) -> Vec<Hex> {
    hexes.iter().map(|&(q, r)| hex(q, r)).collect()
}

/// Along which of these paths the tokens lie in order.
#[track_caller]
pub fn spiral_of(game: &Game, paths: &[Vec<Hex>], tokens: &[u8]) -> usize {
    let fits = |path: &Vec<Hex>| numbers(game, path.iter().copied()) == tokens;
    paths.iter().position(fits).expect("the tokens follow a spiral")
}

/// Asserts a color's starting pieces.
#[track_caller]
pub fn assert_starts(game: &Game, seat: Seat, settlements: [Corner; 2], roads: [Edge; 2]) {
    use super::Playing;
    assert_eq!(set(game.places(seat, Piece::Settlement)), set(settlements.map(Place::from)));
    assert_eq!(set(game.places(seat, Piece::Road)), set(roads.map(Place::from)));
}

/// The odds of the deck's top card, as a count of each kind of development card.
pub fn deck_of(scene: Scene) -> [u8; 5] {
    use super::Playing;
    let game = scene.hand(BLUE, DEVELOPMENT_CARD).start().after([Action::BuyDevelopmentCard]);
    let size = f64::from(game.count(None, Counter::DeckSize));
    let odds = |card| game.chance_outcomes().into_iter().find(|&(at, _)| at == draw(card));
    Card::DEVELOPMENT.map(|card| odds(card).map_or(0, |(_, odds)| (odds * size).round() as u8))
}
