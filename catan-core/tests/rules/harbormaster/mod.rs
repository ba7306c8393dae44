//! Harbormaster.

use crate::scene::*;

/// A corner of each of six harbors.
const PORTS: [Corner; 6] = [n(0, -2), n(1, -2), n(2, -1), n(-2, 0), n(2, 1), n(1, 2)];

fn harbormaster() -> Scene {
    scene().module(Module::Harbormaster)
}

fn holder(game: &Game) -> Option<Seat> {
    game.holder(Award::Harbormaster)
}

/// Blue, white and orange have these harbor points, from 2 to 4, on two harbors each.
fn with_points(points: [usize; 3]) -> Scene {
    [BLUE, WHITE, ORANGE].into_iter().fold(harbormaster(), |scene, seat| {
        let (cities, settlements) =
            PORTS[2 * seat.index()..][..2].split_at(points[seat.index()] - 2);
        scene.cities(seat, cities.to_vec()).settlements(seat, settlements.to_vec()).hand(seat, CITY)
    })
}

#[test]
fn harb_01_a_settlement_on_a_harbor_counts_one_and_a_city_two() {
    let scene =
        harbormaster().settlements(BLUE, [s(0, -3), n(0, 0)]).cities(WHITE, [n(2, -1), n(2, -2)]);
    let game = scene.roads(RED, [w(3, 0)]).start();
    assert_eq!([BLUE, WHITE, RED].map(|seat| game.count(seat, Counter::HarborPoints)), [1, 2, 0]);
    assert_eq!(scene_without_the_module().counter(BLUE, Counter::HarborPoints), None);
}

fn scene_without_the_module() -> Game {
    scene().module(Module::FriendlyRobber).cities(BLUE, PORTS[..2].to_vec()).start()
}

#[test]
fn harb_02_harbor_points_are_not_victory_points() {
    assert_eq!(with_points([2, 2, 2]).start().victory_points(BLUE), 2);
}

#[test]
fn harb_03_the_first_to_three_takes_the_card_and_two_points() {
    let mut game = with_points([2, 2, 2]).roads(BLUE, [w(-2, 1)]).hand(BLUE, SETTLEMENT).start();
    assert_eq!(holder(&game), None);
    assert_eq!(
        told(&game.play(settlement(n(-3, 2)))[3..]),
        json!([{"type": "award_changed", "award": "harbormaster", "seat": 0}, {"type": "points_changed", "seat": 0, "points": 5}])
    );
    assert_eq!((holder(&game), holder(&scene_without_the_module())), (Some(BLUE), None));
}

#[test]
fn harb_04_only_more_points_take_the_card() {
    let game =
        with_points([3, 3, 2]).holder(Award::Harbormaster, WHITE).start().after([city(PORTS[1])]);
    assert_eq!(
        (holder(&game), game.victory_points(BLUE), game.victory_points(WHITE)),
        (Some(BLUE), 6, 3)
    );
    assert_eq!(holder(&with_points([3, 4, 2]).start().after([city(PORTS[1])])), Some(WHITE));
}

#[test]
fn harb_case_1_drawing_level_and_then_overtaking() {
    let game = with_points([3, 2, 2]).turn(WHITE).hand(WHITE, CITY).start().after([city(PORTS[2])]);
    assert_eq!([holder(&game), holder(&game.after([city(PORTS[3])]))], [Some(BLUE), Some(WHITE)]);
}

#[test]
fn harb_05_a_holder_whose_points_have_fallen_needs_three_and_a_share_of_the_lead() {
    let held = |points| with_points(points).holder(Award::Harbormaster, BLUE);
    assert_eq!(holder(&held([3, 3, 3]).start()), Some(BLUE));
    assert_says(held([2, 2, 2]).fault(), "holds harbormaster with 2");
    assert_says(held([3, 4, 2]).fault(), "holds harbormaster with 3");
    assert_eq!(holder(&with_points([3, 4, 2]).start()), Some(WHITE));
}

#[test]
fn harb_case_3_nobody_holds_the_card_behind_a_tie() {
    assert_eq!(holder(&with_points([3, 4, 4]).start()), None);
    assert_eq!(holder(&with_points([3, 4, 4]).start().after([city(PORTS[1])])), None);
}

#[test]
fn harb_06_the_target_rises_by_one_unless_the_option_sets_it() {
    let target = |scene: Scene| scene.start().count(BLUE, Counter::VictoryPointTarget);
    assert_eq!([4, 6].map(|players| target(harbormaster().players(players))), [11, 11]);
    assert_eq!(target(harbormaster().option("victory_point_target", 24)), 24);
    assert_says(harbormaster().option("victory_point_target", 25).fault(), "3 to 24");
}

#[test]
fn harb_case_2_a_harbor_city_wins_where_an_inland_one_does_not() {
    let scene = harbormaster()
        .settlements(BLUE, [PORTS[0], PORTS[1], n(0, 0)])
        .cities(BLUE, [n(-1, 1), n(0, 1), n(1, 1)]);
    let game = scene.hand(BLUE, CITY).start();
    let [harbor, inland] = [PORTS[0], n(0, 0)].map(|corner| game.after([city(corner)]));
    assert_eq!((harbor.victory_points(BLUE), harbor.winner()), (12, Some(BLUE)));
    assert_eq!((inland.victory_points(BLUE), inland.winner()), (10, None));
}

#[test]
fn harb_07_set_up_buildings_count() {
    let mut game = harbormaster().board(Board::Spiral).new_game();
    game.play(settlement(PORTS[0]));
    assert_eq!(game.count(BLUE, Counter::HarborPoints), 1);
    assert_eq!(harbormaster().players(6).new_game().count(BROWN, Counter::HarborPoints), 1);
}
