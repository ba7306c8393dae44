//! The boards of Seafarers.

use super::sixth;
use crate::{
    five_six::board::{LETTERED, spirals},
    seafarers::scenes::*,
};

fn board(board: Board, players: u8) -> Scene {
    sixth(scenario(board)).players(players)
}

#[test]
fn six_21_the_pirate_starts_on_the_frame_in_three_scenarios() {
    for name in [Board::FourIslands, Board::FogIslands, Board::ThroughTheDesert] {
        for players in [3, 4] {
            let game = board(name, players).before_roll().start();
            assert_eq!(pirate(&game), None);
            assert!(!game.after_roll(7).listed(ActionKind::MovePirate).is_empty());
        }
    }
}

#[test]
fn six_22_the_pirate_of_the_new_world_starts_in_the_west() {
    for (players, q) in [(3, -3), (4, -3), (5, -5), (6, -5)] {
        assert!(board(Board::NewWorld, players).deals(5).all(|it| pirate(&it) == Some(hex(q, 0))));
    }
}

#[test]
fn six_23_new_shores_for_four_has_fixed_harbors() {
    #[rustfmt::skip]
    let printed = set([
        (w(-1, -1), None), (nw(1, -1), Some(Ore)), (ne(1, 0), None), (nw(1, 2), Some(Grain)),
        (w(0, 3), None), (ne(-3, 4), Some(Lumber)), (w(-3, 3), None), (ne(-4, 2), Some(Brick)),
        (nw(-3, 1), Some(Wool)),
    ]);
    let scene = board(Board::NewShores, 4);
    assert!(scene.deals(5).all(|game| harbors(&game) == printed));
    assert!(scene.option("variable_setup", true).deals(5).any(|game| harbors(&game) != printed));
    let rivers = shores().module(Module::Rivers);
    assert_eq!(harbors(&rivers.new_game()), harbors(&sixth(rivers).new_game()));
}

#[test]
fn six_24_the_large_main_island_is_numbered_along_a_spiral() {
    let mut corners = set([]);
    for game in board(Board::NewShores, 6).deals(60) {
        corners.insert(spiral_of(&game, &spirals(), &LETTERED));
        assert!(hexes_of(&game, Terrain::Desert).contains(&game.robber().unwrap()));
        assert_eq!(numbers(&game, path(&[(-2, -3), (4, -3), (4, -1), (1, 3)])), [9, 6, 12, 10]);
    }
    assert_eq!(corners.len(), 6);
}

#[test]
fn six_25_the_robber_of_the_six_islands_starts_in_the_north_west() {
    assert_eq!(board(Board::FourIslands, 5).new_game().robber(), Some(hex(-2, -3)));
}

#[test]
fn six_26_through_the_desert_for_three_has_a_twelve() {
    let mut wanted = scenario(Board::ThroughTheDesert).players(3).new_game().map().tiles().to_vec();
    let changed = wanted.iter_mut().find(|tile| tile.hex == hex(3, -2)).unwrap();
    *changed = Tile::new(hex(3, -2), Terrain::Pasture, Some(12));
    let scene = board(Board::ThroughTheDesert, 3);
    assert_eq!(scene.new_game().map().tiles(), wanted);
    let with_lake = scene.module(Module::Fishermen).new_game();
    assert_eq!(set(with_lake.tile(hex(3, -2)).unwrap().numbers()), set([2, 12]));
}

#[test]
fn six_27_the_large_fog_islands_are_another_board() {
    let game = board(Board::FogIslands, 5).new_game();
    #[rustfmt::skip]
    let printed = tiles(&[
        (-3, -2, "forest 10, sea, fog, fog, sea, forest 9, fields 2"),
        (-2, -3, "pasture 6, sea, fog, fog, fog, sea, fields 5, mountains 12"),
        (-1, -4, "fields 12, hills 4, sea, fog, fog, fog, sea, pasture 4, hills 8"),
        (0, -5, "sea, mountains 11, pasture 5, sea, fog, fog, sea, forest 6, pasture 3, sea"),
        (1, -5, "fields 6, forest 3, sea, fog, fog, fog, sea, mountains 9, fields 4"),
        (2, -5, "hills 9, pasture 8, sea, fog, fog, fog, sea, hills 10"),
        (3, -5, "hills 11, mountains 10, sea, fog, fog, sea, forest 8"),
    ]);
    #[rustfmt::skip]
    let ports = set([
        (nw(-3, -2), None), (w(-2, -1), Some(Wool)), (w(-4, 0), Some(Ore)), (w(-5, 2), None),
        (ne(-4, 3), None), (ne(3, -3), Some(Lumber)), (ne(2, -1), Some(Wool)), (ne(4, -1), None),
        (ne(3, 1), Some(Brick)), (nw(3, 2), Some(Grain)), (w(2, 2), None),
    ]);
    assert_eq!((game.map().tiles(), harbors(&game)), (&printed[..], ports));
    assert_eq!((game.robber(), pirate(&game)), (Some(hex(-4, -1)), None));
    assert_starts_on(&game, [hex(-2, -3), hex(3, -3)].map(|it| island(&game, it, true)).concat());
}

#[test]
fn six_27_its_fog_has_other_stacks() {
    use Terrain::*;
    let scene = board(Board::FogIslands, 6).settlements(BLUE, [s(-1, -4)]).hand(BLUE, SHIP);
    let game = scene.ships(BLUE, [nw(-1, -3)]).start().after([ship(ne(-1, -3))]);
    let counts = |game: &Game, size: f64| {
        Vec::from_iter(game.chance_outcomes().into_iter().map(|it| (it.0, (it.1 * size).round())))
    };
    let terrains = [Hills, Forest, Pasture, Fields, Mountains, Desert, Sea, Gold];
    let wanted = terrains.map(|terrain| DrawTerrain { terrain }).into_iter();
    assert_eq!(counts(&game, 18.0), Vec::from_iter(wanted.zip([2., 2., 2., 2., 3., 1., 3., 3.])));
    let tokens = [2, 2, 3, 3, 4, 5, 5, 6, 8, 9, 10, 11, 11, 12];
    let wanted = tokens.chunk_by(u8::eq).map(|it| (DrawNumber { number: it[0] }, it.len() as f64));
    let found = game.after([DrawTerrain { terrain: Hills }]);
    assert_eq!(counts(&found, 14.0), Vec::from_iter(wanted));
}
