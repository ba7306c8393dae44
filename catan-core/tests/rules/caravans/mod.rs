//! The Caravans.

mod vote;

use crate::scenario_scenes::*;

/// The tail and the head of each start.
pub const WEST: [Corner; 2] = [s(0, -1), n(-1, 0)];
pub const EAST: [Corner; 2] = [s(1, -1), n(1, 0)];
pub const DOWN: [Corner; 2] = [s(0, 0), n(-1, 2)];
/// The caravan from the eastern start, two camels long.
pub const EASTWARD: [Corner; 3] = [EAST[0], EAST[1], s(2, -1)];

pub fn start([tail, head]: [Corner; 2]) -> Action {
    camel(tail, head)
}

fn oasis() -> Scene {
    playing(CAR)
}

/// Blue ends a turn with a camel due, and nobody bids.
pub fn unopposed(scene: Scene) -> Game {
    let mut game = scene.set("camels_due", 1).start().after([EndTurn]);
    while game.asks() == Asked::Bid {
        game.play(Pass);
    }
    game
}

/// So many camels, with distinct tails, that leave the southern start open.
fn with_camels(count: usize) -> Scene {
    let tops = Vec::from_iter(oasis().start().hexes().map(|at| (nw(at.q(), at.r()), "S")));
    let all = tops.into_iter().chain([w(0, -2), w(1, -2), w(2, -2), w(3, -2)].map(|at| (at, "N")));
    let camels = all.take(count).map(|(edge, head)| json!({"edge": edge, "head": head}));
    oasis().set("camels", Vec::from_iter(camels))
}

#[test]
fn car_01_the_oasis_lies_in_the_middle_with_three_starts() {
    let rows = [
        "fields 11, pasture 8, forest 5",
        "pasture 2, hills 9, mountains 3, hills 10",
        "forest 6, fields 12, oasis, forest 11, pasture 3",
        "hills 4, pasture 10, mountains 5, fields 8",
        "mountains 9, fields 6, forest 4",
    ];
    assert_eq!(oasis().new_game().rows(), rows);
    for game in boards(&oasis()) {
        assert_eq!(hexes_of(&game, Terrain::Oasis), [hex(0, 0)]);
        assert_eq!((game.pool(|_| true), game.tokens()), ([3, 4, 4, 4, 3], TOKENS));
        assert_eq!(game.marks(Piece::CaravanStart), plain([ne(-1, 0), nw(1, 0), w(0, 1)]));
        assert!(!red_numbers_touch(&game));
    }
    unopposed(oasis()).assert_choices([WEST, EAST, DOWN].map(start));
}

#[test]
fn car_02_the_robber_enters_later_and_never_the_oasis() {
    assert_eq!(oasis().new_game().robber(), None);
    let game = oasis().before_roll().start().after_roll(7);
    assert_eq!((game.legal_actions().len(), game.refused(robber_to(0, 0))), (18, "not_a_choice"));
}

#[test]
fn car_03_there_are_twenty_two_camels_each_with_a_direction() {
    assert_eq!(oasis().new_game().count(None, Counter::CamelsLeft), 22);
    let mut game = unopposed(oasis().caravans(&[&EAST]));
    let events = game.play(camel(EAST[1], s(2, -1)));
    assert_eq!(kinds(&events)[..3], [Told::Moved, Told::LevelChanged, Told::CounterChanged]);
    assert!(matches!(events[1], Event::LevelChanged { seat: None, level: 1, .. }));
    assert_eq!(game.marks(Piece::Camel), leveled([(nw(1, 0), 0), (ne(1, 0), 1)]));
    assert_eq!(game.count(None, Counter::CamelsLeft), 20);
}

#[test]
fn car_04_camels_share_edges_with_roads_and_use_the_coast() {
    let path = [EAST[0], EAST[1], s(2, -1), n(2, 0)];
    let scene = oasis().caravans(&[&path]).roads(WHITE, [ne(2, 0)]).settlements(WHITE, [n(2, 0)]);
    let game = unopposed(scene);
    assert!(game.allows(camel(n(2, 0), s(3, -1))) && game.allows(camel(n(2, 0), s(3, -2))));
    assert_eq!(game.refused(camel(n(2, 0), s(2, -1))), "not_a_choice");
    let scene = oasis().caravans(&[&EASTWARD]).roads(BLUE, [nw(1, 0)]).hand(BLUE, SETTLEMENT);
    assert!(scene.start().allows(road(ne(1, 0))) && scene.start().allows(settlement(EAST[1])));
}

#[test]
fn car_05_a_camel_starts_a_caravan_or_follows_its_head() {
    let game = unopposed(oasis().caravans(&[&EASTWARD]));
    let onward = [n(2, 0), n(1, 1)].map(|head| camel(s(2, -1), head));
    game.assert_choices(onward.into_iter().chain([start(WEST), start(DOWN)]));
    assert_eq!(game.refused(camel(WEST[1], WEST[0])), "not_a_choice");
}

#[test]
fn car_06_a_caravan_ends_in_the_side_of_another_and_may_skirt_the_oasis() {
    let into_side = [WEST[0], WEST[1], s(0, -2), n(0, -1), s(1, -2), n(1, -1), s(2, -2), EAST[1]];
    let game = unopposed(oasis().caravans(&[&[EAST[0], EAST[1], s(2, -1)], &into_side]));
    game.assert_choices([start(DOWN), camel(s(2, -1), n(2, 0)), camel(s(2, -1), n(1, 1))]);
    let back = [EAST[0], EAST[1], s(2, -1), n(1, 1), s(1, 0), n(0, 1)];
    let game = unopposed(oasis().caravans(&[&back]));
    assert!(game.allows(camel(n(0, 1), DOWN[0])) && game.allows(camel(n(0, 1), EAST[0])));
}

#[test]
fn car_08_without_a_camel_or_a_placement_there_is_no_vote() {
    let asked = |scene: Scene| scene.set("camels_due", 1).start().after([EndTurn]).asks();
    assert_eq!([with_camels(21), with_camels(22)].map(asked), [Asked::Bid, Asked::Roll]);
    let ring = [WEST[0], n(0, 0), EAST[0], n(0, 1), DOWN[0], n(-1, 1), WEST[0]];
    assert_eq!(asked(oasis().caravans(&[&ring])), Asked::Roll);
}

#[test]
fn car_14_a_camel_doubles_a_road_and_can_move_the_award() {
    let scene = oasis().roads(WHITE, line(hex(0, 0), 4)).roads(RED, [w(0, 1)]);
    let game = unopposed(scene);
    let doubled = game.after([start(EAST)]);
    assert_eq!((doubled.road_length(WHITE), doubled.longest_road_holder()), (5, Some(WHITE)));
    let other = game.after([start(DOWN)]);
    assert_eq!(
        (other.counts(Counter::RoadLength), other.public_points()),
        (vec![0, 4, 0, 2], vec![0; 4])
    );
}

#[test]
fn car_15_a_building_between_two_camels_gains_a_point() {
    let scene = oasis().caravans(&[&EASTWARD]).roads(BLUE, [ne(1, 0)]).hand(BLUE, SETTLEMENT);
    let game = scene.hand(BLUE, CITY).start();
    assert_eq!(game.after([settlement(EAST[1])]).public_points()[0], 2);
    assert_eq!(game.after([settlement(EAST[1]), city(EAST[1])]).public_points()[0], 3);
    assert_eq!(game.after([settlement(s(2, -1))]).public_points()[0], 1);
    let heads = oasis().caravans(&[&EAST, &[s(2, -1), EAST[1]]]).settlements(BLUE, [EAST[1]]);
    assert_eq!(heads.start().public_points()[0], 2);
}

#[test]
fn car_15_with_camel_touch_scores_one_camel_is_enough() {
    let scene = oasis().caravans(&[&EASTWARD]).settlements(BLUE, [EAST[0], s(2, -1), n(0, -2)]);
    assert_eq!(scene.start().public_points()[0], 3);
    assert_eq!(scene.option("camel_touch_scores", true).start().public_points()[0], 5);
}

#[test]
fn car_16_twelve_points_win_even_by_the_turns_camel() {
    let scene = oasis().caravans(&[&EAST]).settlements(BLUE, [EAST[1]]);
    let onward = camel(EAST[1], s(2, -1));
    let winner = |points| unopposed(scene.clone().worth(BLUE, points)).after([onward]).winner();
    assert_eq!([9, 10].map(winner), [None, Some(BLUE)]);
}

#[test]
fn car_case_1_the_second_camel_has_four_placements() {
    let game = unopposed(oasis().caravans(&[&EAST]).cities(WHITE, [EAST[1]]));
    let onward = [s(2, -1), s(2, -2)].map(|head| camel(EAST[1], head));
    game.assert_choices(onward.into_iter().chain([start(WEST), start(DOWN)]));
    assert_eq!([game.public_points()[1], game.after([onward[0]]).public_points()[1]], [2, 3]);
}

#[test]
fn car_case_2_two_caravans_go_on_as_one() {
    let east = [EAST[0], EAST[1], s(2, -2), n(1, -1), s(1, -2)];
    let west = [WEST[0], WEST[1], s(0, -2), n(0, -1), s(1, -2)];
    unopposed(oasis().caravans(&[&east, &west]))
        .assert_choices([camel(s(1, -2), n(0, 0)), start(DOWN)]);
}

#[test]
fn car_case_4_three_roads_with_two_camels_are_five_long() {
    let game = oasis().caravans(&[&EASTWARD]).roads(BLUE, line(hex(1, 0), 3)).start();
    assert_eq!((game.road_length(BLUE), game.longest_road_holder()), (5, Some(BLUE)));
}

#[test]
fn impossible_camels_are_refused_with_the_cause() {
    assert_says(with_camels(23).fault(), "more camels than the game has");
    assert_says(oasis().caravans(&[&EAST, &EAST]).fault(), "two camels on (1,0,NW)");
    assert_says(oasis().caravans(&[&EASTWARD, &[EAST[1], s(2, -2)]]).fault(), "branches");
    let sideways = json!([{"edge": nw(1, 0), "head": "NE"}]);
    assert_says(oasis().set("camels", sideways).fault(), "at the N or the S end");
    assert_says(oasis().robber(hex(0, 0)).fault(), "the robber is on the oasis");
}
