//! Barbarian Attack.

mod battles;
mod deck;
mod knights;
mod landings;

use crate::scenario_scenes::*;

/// The coastal hexes in battle order, which bear 4, 12, 9, 3, 8, 10, 11, 5, 2 and 6.
pub const COAST: [Hex; 10] = [
    hex(-2, 1),
    hex(-2, 0),
    hex(-1, -1),
    hex(0, -2),
    hex(1, -2),
    hex(2, -1),
    hex(2, 0),
    hex(1, 1),
    hex(0, 2),
    hex(-1, 2),
];
pub const CASTLE: [Edge; 6] = [ne(-2, 2), nw(-2, 2), w(-2, 2), w(-1, 2), nw(-2, 3), ne(-3, 3)];
/// Fields 3, and a corner with a generic harbor that touches no other hex.
pub const FIELD: Hex = hex(0, -2);
pub const CAPE: Corner = n(0, -2);
/// The sides of `FIELD`: two NW edges, two NE edges and two W edges.
pub const SIDES: [Edge; 6] = [nw(0, -2), nw(0, -1), ne(0, -2), ne(-1, -1), w(0, -2), w(1, -2)];

/// The island with no barbarian on it.
pub fn island() -> Scene {
    playing(BARB).landed(&[])
}

/// The barbarians on each hex of `COAST`.
pub fn coast(game: &Game) -> [u8; 10] {
    let marks = game.marks(Piece::Barbarian);
    COAST.map(|hex| marks.iter().find(|mark| mark.0 == hex.into()).map_or(0, |mark| mark.1))
}

fn coast_with_barbarians(counts: [u8; 10]) -> Scene {
    island().landed(&Vec::from_iter(COAST.into_iter().zip(counts)))
}

/// The game after blue has bought this card.
fn drawing(scene: Scene, card: Card) -> Game {
    scene.hand(BLUE, DEVELOPMENT_CARD).start().after([BuyDevelopmentCard, draw(card)])
}

#[test]
fn barb_01_the_castle_the_desert_and_the_numbers_are_fixed() {
    let rows = [
        "fields 3, hills 8, desert",
        "forest 9, mountains 4, fields 5, forest 10",
        "mountains 12, fields 6, pasture 10, mountains 8, fields 11",
        "pasture 4, hills 9, forest 3, pasture 5",
        "castle, pasture 6, hills 2",
    ];
    let fixed = island().new_game();
    assert_eq!(fixed.rows(), rows);
    for game in boards(&island()) {
        assert_eq!(numbers(&game, game.hexes()), numbers(&fixed, fixed.hexes()));
        assert_eq!(numbers(&game, COAST), [4, 12, 9, 3, 8, 10, 11, 5, 2, 6]);
        let barren = [Terrain::Castle, Terrain::Desert].map(|kind| hexes_of(&game, kind));
        assert_eq!(barren, [[hex(-2, 2)], [hex(2, -2)]]);
    }
}

#[test]
fn barb_02_the_coast_and_the_inland_have_their_own_pools() {
    for game in boards(&island()) {
        assert_eq!(game.pool(|at| COAST.contains(&at)), [2, 2, 3, 2, 1]);
        assert_eq!(game.pool(|at| !COAST.contains(&at)), [1, 1, 1, 2, 2]);
    }
    for at in [FIELD, hex(0, 0)] {
        assert!(set(boards(&island()).map(|game| game.tile(at).unwrap().terrain)).len() > 2);
    }
}

#[test]
fn barb_03_two_of_thirty_six_barbarians_start_on_the_coast() {
    for game in [island().new_game(), playing(BARB).start()] {
        assert_eq!(coast(&game), [0, 1, 0, 0, 0, 0, 0, 0, 1, 0]);
        assert_eq!(game.count(None, Counter::BarbariansLeft), 34);
    }
}

#[test]
fn barb_04_there_are_six_knights_each_and_no_robber_or_army() {
    let game = island().new_game();
    assert_eq!((game.counts(Counter::CastleKnightsLeft), game.gold()), (vec![6; 4], vec![0; 4]));
    assert_eq!((game.robber(), game.marks(Piece::CastleKnight).len()), (None, 0));
    let game = island().castle_knights(BLUE, line(hex(-1, 0), 4)).start();
    assert_eq!((game.largest_army_holder(), game.public_points()), (None, vec![0; 4]));
    assert_eq!(game.counts(Counter::CastleKnightsLeft), [2, 6, 6, 6]);
}

#[test]
fn barb_05_the_second_building_is_a_city_with_single_yields() {
    let game = island().new_game().at_second_round().after([city(n(0, 0))]);
    assert_eq!((game.hand(RED), game.public_points()[3]), (cards("1 wool, 1 grain, 1 ore"), 3));
    assert_eq!(game.asks(), Asked::PlaceRoad);
}

#[test]
fn barb_06_a_seven_robs_any_player_after_the_discards() {
    let scene = island().hand(BLUE, "1 grain").hand(WHITE, "8 wool").hand(RED, "1 ore");
    let game = scene.before_roll().start().after_roll(7).after([discard("4 wool")]);
    assert_eq!(game.legal_actions(), [rob(WHITE), rob(RED)]);
    game.after([rob(RED), draw(Card::Ore)]).assert_hands(["1 grain, 1 ore", "4 wool"]);
    assert_eq!(island().before_roll().start().after_roll(7).asks(), Asked::Main);
}

#[test]
fn impossible_sieges_are_refused_with_the_cause() {
    for (scene, cause) in [
        (island().landed(&[(FIELD, 4)]), "at most 3 barbarians"),
        (island().landed(&[(hex(0, 0), 1)]), "(0,0) is not a coastal hex"),
        (island().landed(&[(FIELD, 1), (FIELD, 1)]), "twice"),
        (island().set("barbarians_left", 37), "more barbarians than the game has"),
        (
            coast_with_barbarians([3; 10]).set_for(RED, "prisoners", 7),
            "more barbarians than the game has",
        ),
        (island().castle_knights(BLUE, line(hex(-2, 0), 7)), "7 castle knights; the supply is 6"),
        (
            island().castle_knights(BLUE, [w(0, 0)]).castle_knights(RED, [w(0, 0)]),
            "not on a free edge",
        ),
        (island().set("battle_deck", json!({"treason": 5})), "only 4 left"),
        (island().robber(FIELD), "this game has no robber"),
    ] {
        assert_says(scene.fault(), cause);
    }
}

#[test]
fn a_game_goes_on_while_a_barbarian_is_at_large() {
    let left = |count| island().set("barbarians_left", count);
    assert_eq!(
        [left(0), left(1), left(0).landed(&[(FIELD, 1)])].map(is_stalemate),
        [true, false, false]
    );
}
