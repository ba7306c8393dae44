//! Landings and conquest.

use super::*;

/// Blue has just built a settlement inland.
fn landing(scene: Scene) -> Game {
    scene.roads(BLUE, [ne(0, 0)]).hand(BLUE, SETTLEMENT).start().after([settlement(n(0, 0))])
}

fn with_barbarians(count: u8) -> Scene {
    island().landed(&[(FIELD, count)])
}

#[test]
fn barb_07_each_settlement_and_city_brings_a_landing_unless_it_wins() {
    let game = landing(island().hand(BLUE, CITY).hand(BLUE, ROAD)).after([3, 4, 5].map(dice));
    assert_eq!(game.after([city(n(0, 0))]).asks(), Asked::LandingRoll);
    assert_eq!(game.after([road(nw(0, 0))]).asks(), Asked::Main);
    assert_eq!(landing(island().worth(BLUE, 11)).winner(), Some(BLUE));
    let mut game = island().new_game();
    game.set_up();
    assert_eq!(game.count(None, Counter::BarbariansLeft), 34);
}

#[test]
fn barb_08_a_landing_is_three_different_numbers_that_produce_nothing() {
    let mut game = landing(island());
    let events = game.play_all([7, 10, 10, 4, 7, 10, 4].map(dice));
    assert_eq!(only(Told::LandingRolled, &events).as_array().unwrap().len(), 7);
    assert_eq!(game.asks(), Asked::LandingRoll);
    game.play(dice(5));
    assert_eq!((game.asks(), coast(&game)), (Asked::Main, [1, 0, 0, 0, 0, 1, 0, 1, 0, 0]));
    game.assert_hands([]);
}

#[test]
fn barb_09_a_roll_lands_one_barbarian_up_to_three() {
    let mut game = landing(coast_with_barbarians([0, 2, 3, 0, 0, 0, 0, 0, 0, 0]));
    let first = [Told::LandingRolled, Told::CounterChanged, Told::Moved, Told::LevelChanged];
    assert_eq!(kinds(&game.play(dice(4))), first);
    let more = [Told::LandingRolled, Told::CounterChanged, Told::LevelChanged];
    assert_eq!(kinds(&game.play(dice(12))), more);
    assert_eq!(kinds(&game.play(dice(9))), [Told::LandingRolled]);
    assert_eq!((game.asks(), coast(&game)), (Asked::Main, [1, 3, 3, 0, 0, 0, 0, 0, 0, 0]));
    assert_eq!(game.count(None, Counter::BarbariansLeft), 29);
}

#[test]
fn barb_10_landings_stop_with_the_supply() {
    let scene =
        |prisoners| island().set_for(WHITE, "prisoners", 20).set_for(RED, "prisoners", prisoners);
    let game = landing(scene(15)).after([dice(3)]);
    assert_eq!((game.asks(), coast(&game)[3]), (Asked::Main, 1));
    assert_eq!(landing(scene(16)).asks(), Asked::Main);
}

#[test]
fn barb_11_three_barbarians_stop_a_hex() {
    let paid =
        |count| with_barbarians(count).cities(BLUE, [s(0, -2)]).before_roll().start().after_roll(3);
    paid(2).assert_hands(["2 grain"]);
    paid(3).assert_hands([]);
}

#[test]
fn barb_12_nothing_new_is_built_on_a_conquered_hex() {
    let scene =
        |count| with_barbarians(count).roads(BLUE, [w(0, -1)]).hand(BLUE, SETTLEMENT).start();
    for action in [road(nw(0, -1)), settlement(s(0, -2))] {
        assert!(scene(2).allows(action));
        assert_eq!(scene(3).refused(action), "closed");
    }
    let game = with_barbarians(3).roads(BLUE, SIDES).start();
    assert_eq!((game.road_length(BLUE), game.longest_road_holder()), (6, Some(BLUE)));
}

#[test]
fn barb_13_a_building_falls_with_the_last_of_its_hexes() {
    let points = |counts, corner| {
        coast_with_barbarians(counts).settlements(BLUE, [corner]).start().public_points()[0]
    };
    assert_eq!(points([0, 0, 0, 3, 2, 0, 0, 0, 0, 0], s(1, -3)), 1);
    assert_eq!(points([0, 0, 0, 3, 3, 0, 0, 0, 0, 0], s(1, -3)), 0);
    // Beside an inner hex, the desert and the castle.
    assert_eq!([s(0, -2), s(2, -3), s(-2, 1)].map(|corner| points([3; 10], corner)), [1; 3]);
}

#[test]
fn barb_14_a_conquered_building_has_no_points_and_no_harbor_but_still_cuts() {
    let scene = with_barbarians(2).cities(WHITE, [CAPE]).roads(RED, [nw(0, -2), ne(0, -2)]);
    let game = landing(scene);
    assert_eq!((game.public_points()[1], game.trade_rates(WHITE)), (2, each(3)));
    let game = game.after([dice(3)]);
    assert_eq!(
        (game.public_points()[1], game.trade_rates(WHITE), game.road_length(RED)),
        (0, each(4), 1)
    );
    assert_eq!(game.places(WHITE, Piece::City), [CAPE.into()]);
}

#[test]
fn barb_15_only_a_conquered_settlement_cannot_become_a_city() {
    let game = with_barbarians(3).settlements(BLUE, [CAPE, s(0, -2)]).hand(BLUE, CITY).start();
    game.assert_listed(ActionKind::BuildCity, [city(s(0, -2))]);
    assert_eq!([CAPE, n(0, 0)].map(|at| game.refused(city(at))), ["closed", "no_settlement_there"]);
}

#[test]
fn barb_case_1_a_landing_with_two_void_rolls_and_a_full_hex() {
    let game = landing(island().landed(&[(hex(1, -2), 3)])).after([3, 7, 3, 9, 8].map(dice));
    assert_eq!((game.asks(), coast(&game)), (Asked::Main, [0, 0, 1, 1, 3, 0, 0, 0, 0, 0]));
}

#[test]
fn barb_case_2_one_conquered_hex() {
    let scene = island().landed(&[(hex(-2, 0), 3)]);
    assert_eq!(scene.clone().cities(BLUE, [n(-3, 1)]).start().public_points()[0], 0);
    assert_eq!(scene.settlements(BLUE, [s(-2, 0)]).start().public_points()[0], 1);
}

#[test]
fn six_35_no_settlement_at_a_conquered_hex_becomes_a_city() {
    let scene = with_barbarians(3).option("edition", 6).settlements(BLUE, [s(0, -2), n(0, 1)]);
    let game = scene.hand(BLUE, CITY).start();
    game.assert_listed(ActionKind::BuildCity, [city(n(0, 1))]);
    assert_eq!(game.refused(city(s(0, -2))), "closed");
}
