//! The printed boards, and their variable set-ups.

use super::scenes::*;
use catan_core::Board::{
    Cloth, FogIslands, ForgottenTribe, FourIslands, NewShores, NewWorld, PirateIslands,
    ThroughTheDesert, Wonders,
};

/// Each scenario's hexes and harbors for 3, for 4, and for 5 or 6 players.
const BOARDS: [(Board, [usize; 3], [usize; 3]); 9] = [
    (NewShores, [37, 44, 58], [8, 9, 11]),
    (FourIslands, [37, 37, 58], [9, 9, 11]),
    (FogIslands, [44, 44, 65], [8, 9, 9]),
    (ThroughTheDesert, [37, 44, 65], [8, 9, 11]),
    (NewWorld, [44, 44, 65], [0; 3]),
    (ForgottenTribe, [51, 51, 65], [0; 3]),
    (Cloth, [44, 44, 58], [9, 9, 11]),
    (PirateIslands, [51, 51, 65], [8, 8, 9]),
    (Wonders, [51, 51, 65], [9, 9, 11]),
];

/// Each game, with the hexes and harbors that it should have.
fn all() -> impl Iterator<Item = (Game, usize, usize)> {
    BOARDS.into_iter().flat_map(|(board, hexes, harbors)| {
        [(3, 0), (4, 1), (5, 2), (6, 2)].map(|(players, at)| {
            (scenario(board).players(players).new_game(), hexes[at], harbors[at])
        })
    })
}

fn contents(game: &Game, hexes: &[Hex]) -> (Vec<Terrain>, Vec<u8>) {
    let mut terrains = Vec::from_iter(hexes.iter().map(|&hex| game.tile(hex).unwrap().terrain));
    let mut tokens = numbers(game, hexes.iter().copied());
    terrains.sort();
    tokens.sort();
    (terrains, tokens)
}

/// Variable deals for 3 and 4 players. Each of the `groups` must be shuffled within itself, and
/// no other hex may change.
fn variable(board: Board, groups: impl Fn(&Game) -> Vec<Vec<Hex>>) -> Vec<Game> {
    let mut games = Vec::new();
    for scene in [3, 4].map(|players| scenario(board).players(players)) {
        let (fixed, deals) = (scene.new_game(), scene.option("variable_setup", true).deals(30));
        let (groups, deals) = (groups(&fixed), Vec::from_iter(deals));
        for hex in fixed.hexes() {
            let changes = deals.iter().any(|deal| deal.tile(hex) != fixed.tile(hex));
            assert_eq!(changes, groups.concat().contains(&hex), "{board}: {hex}");
        }
        for (deal, group) in deals.iter().flat_map(|it| groups.iter().map(move |group| (it, group)))
        {
            assert_eq!(contents(deal, group), contents(&fixed, group));
            assert!(board == FogIslands || !red_numbers_touch(deal));
        }
        games.extend(deals);
    }
    games
}

fn land(game: &Game) -> Vec<Hex> {
    game.hexes().filter(|&hex| is_land(game, hex)).collect()
}

fn main_and_rest(game: &Game, has_deserts: bool) -> Vec<Vec<Hex>> {
    let main = island(game, hex(0, 0), has_deserts);
    let is_numbered = |&hex: &Hex| game.tile(hex).unwrap().number.is_some();
    let rest = land(game).into_iter().filter(|hex| !main.contains(hex)).filter(is_numbered);
    vec![rest.collect(), main]
}

/// The numbers that any of these games has on some hexes.
fn seen(games: &[Game], hexes: impl Fn(&Game) -> Vec<Hex>) -> std::collections::HashSet<u8> {
    set(games.iter().flat_map(|game| numbers(game, hexes(game))))
}

#[test]
fn sea_52_the_middle_row_ends_in_sea_with_six_sides() {
    for (game, ..) in all() {
        let row = Vec::from_iter(game.hexes().filter(|hex| hex.r() == 0));
        for end in [row[0], row[row.len() - 1]] {
            assert_eq!(game.tile(end).unwrap().terrain, Terrain::Sea);
            assert!(end.edges().into_iter().all(|edge| game.index_of(edge).is_some()));
        }
    }
}

#[test]
fn sea_53_harbors_lie_on_coasts_and_are_fixed_or_shuffled() {
    for (game, _, count) in all().filter(|&(.., count)| count > 0) {
        let wool = 1 + usize::from(count == 11);
        assert_eq!(harbor_counts(&game), (count - 4 - wool, [1, 1, wool, 1, 1]));
        assert!(harbors(&game).iter().all(|&(edge, _)| shores_of(&game, edge) == 1));
    }
    let layouts =
        |scene: Scene| set(scene.deals(10).map(|game| game.map().harbors().to_vec())).len();
    assert_eq!([layouts(shores().players(3)), layouts(shores())], [1, 10]);
    assert_eq!(layouts(shores().players(3).option("variable_setup", true)), 10);
}

#[test]
fn sea_54_the_robber_of_a_variable_set_up_starts_on_a_desert_or_a_12() {
    let robbed = |scene: Scene| -> Vec<Tile> {
        let deals = scene.option("variable_setup", true).deals(10);
        deals.map(|game| game.tile(game.robber().unwrap()).unwrap()).collect()
    };
    for board in [NewShores, ThroughTheDesert, ForgottenTribe, Wonders] {
        assert!(robbed(scenario(board)).iter().all(|tile| tile.terrain == Terrain::Desert));
    }
    for scene in [shores().players(3), scenario(FourIslands), scenario(FogIslands), scenario(Cloth)]
    {
        assert!(robbed(scene).iter().all(|tile| tile.number == Some(12)));
    }
    let scene = shores().option("variable_setup", true);
    assert_says(scene.clone().players(5).fault(), "up to 4 players has a variable set-up");
    assert_says(scene.board(shores().start().map()).fault(), "only a printed scenario");
    variable(PirateIslands, |_| Vec::new());
}

#[test]
fn sea_55_the_boards_have_their_sizes() {
    let sizes = [(37, 96, 132), (44, 112, 155), (51, 128, 178), (58, 144, 201), (65, 160, 224)];
    for (game, hexes, _) in all() {
        assert_eq!(game.hexes().len(), hexes);
        assert!(sizes.contains(&(hexes, game.corners().len(), game.edges().len())));
    }
}

#[test]
fn sea_56_the_largest_counts() {
    let most = |count: fn(&Game) -> usize| all().map(|(game, ..)| count(&game)).max().unwrap();
    assert_eq!(most(|game| land(game).len()), 43);
    assert_eq!(most(|game| numbers(game, game.hexes()).len()), 39);
    assert_eq!(most(|game| hexes_of(game, Terrain::Fog).len()), 25);
    assert_eq!(most(|game| levels(game, Piece::Village).len()), 12);
    assert_eq!(most(|game| levels(game, Piece::Gift).len()), 24);
}

#[test]
fn sea_58_new_shores_shuffles_the_main_island_and_the_rest_apart() {
    variable(NewShores, |game| main_and_rest(game, true));
}

#[test]
fn sea_59_the_large_main_island_is_dealt_at_random() {
    let deals = Vec::from_iter(shores().players(6).deals(10));
    let main = island(&deals[0], hex(0, 0), true);
    let repeat =
        |counts: &[usize]| Vec::from_iter((0..).zip(counts).flat_map(|(at, &n)| vec![at; n]));
    for game in &deals {
        let (terrains, tokens) = contents(game, &main);
        assert!(terrains.into_iter().map(|it| it as u8).eq(repeat(&[5, 6, 6, 6, 5, 2])));
        assert_eq!(tokens, repeat(&[0, 0, 2, 3, 3, 3, 3, 0, 3, 3, 3, 3, 2]));
        assert!(!red_numbers_touch(game));
        assert_eq!(
            game.tile(game.robber().unwrap()),
            Some(Tile::new(hex(4, -1), Terrain::Hills, Some(12)))
        );
    }
    assert_eq!(set(deals.iter().map(|game| numbers(game, main.clone()))).len(), 10);
}

#[test]
fn sea_62_forests_and_pastures_get_no_rare_number() {
    let games = variable(FourIslands, |game| vec![land(game)]);
    for terrain in [Terrain::Forest, Terrain::Pasture] {
        assert_eq!(seen(&games, |game| hexes_of(game, terrain)), set([4, 5, 6, 8, 9, 10]));
    }
    assert_eq!(seen(&games, |game| hexes_of(game, Terrain::Hills)).len(), 10);
}

#[test]
fn sea_71_the_known_land_is_shuffled_and_red_numbers_may_touch() {
    assert!(variable(FogIslands, |game| vec![land(game)]).iter().any(red_numbers_touch));
}

#[test]
fn sea_75_the_deserts_stay_and_gold_gets_no_red_number() {
    let games = variable(ThroughTheDesert, |game| main_and_rest(game, false));
    assert!(seen(&games, |game| hexes_of(game, Terrain::Gold)).is_disjoint(&set([6, 8])));
    assert!(games.iter().all(|game| game.robber() == Some(hex(0, -2))));
}

#[test]
fn sea_76_new_world_is_dealt_with_its_sea() {
    for (players, terrains, gold, tokens) in [
        (4, [4, 5, 5, 5, 4, 0], 0, [1, 3, 3, 3, 2, 0, 2, 3, 3, 2, 1]),
        (5, [7, 7, 7, 7, 7, 3], 4, [2, 3, 4, 5, 5, 0, 5, 5, 4, 4, 2]),
    ] {
        let games = Vec::from_iter(scenario(NewWorld).players(players).deals(30));
        for game in &games {
            assert_eq!((terrain_counts(game), token_counts(game)), (terrains, tokens));
            assert_eq!(
                (hexes_of(game, Terrain::Gold).len(), red_numbers_touch(game)),
                (gold, false)
            );
        }
        assert!(seen(&games, |game| hexes_of(game, Terrain::Gold)).is_disjoint(&set([6, 8])));
        assert_eq!(set(games.iter().flat_map(land)).len(), games[0].hexes().len() - 2);
    }
}

#[test]
fn sea_85_three_hexes_of_the_tribes_board_get_no_frequent_number() {
    let games = variable(ForgottenTribe, |game| vec![island(game, hex(0, 0), true)]);
    for at in [hex(2, -1), hex(2, 0), hex(1, 1)] {
        assert_eq!(seen(&games, |_| vec![at]), set([2, 3, 4, 10, 11, 12]));
    }
}

#[test]
fn sea_94_the_two_large_islands_are_shuffled_together() {
    let large =
        |game: &Game| vec![[hex(0, -3), hex(3, 1)].map(|it| island(game, it, true)).concat()];
    let printed = levels(&scenario(Cloth).new_game(), Piece::VillageNumber);
    assert!(variable(Cloth, large).iter().all(|it| levels(it, Piece::VillageNumber) == printed));
}

#[test]
fn sea_117_no_red_number_touches_a_desert() {
    let games = variable(Wonders, |game| vec![island(game, hex(0, 0), false)]);
    let by_deserts = |game: &Game| {
        hexes_of(game, Terrain::Desert).into_iter().flat_map(Hex::neighbors).collect()
    };
    assert_eq!(seen(&games, by_deserts), set([2, 3, 4, 5, 9, 10, 11, 12]));
}
