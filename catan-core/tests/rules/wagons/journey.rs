//! Steps, tolls and barbarians.

use super::*;

const TRY: Action = DriveOff { edge: BANDITS[0] };

fn depot() -> Scene {
    land().wagon(DEPOT, 1)
}

#[test]
fn wag_14_swift_journey_follows_a_journey_of_at_least_one_step() {
    let scene = depot().holding(BLUE, [SwiftJourney; 2]);
    assert_eq!(scene.start().refused(PlaySwiftJourney), "not_now");
    assert_eq!(under_way(scene.clone()).after([Pass]).turn(), WHITE);
    let mut game = under_way(scene).after([drive(ROUTE[0]), Pass]);
    assert_eq!(game.after([Pass]).turn(), WHITE);
    game.answer(BLUE, Asked::SwiftJourney, PlaySwiftJourney);
    assert_eq!((movement(&game), game.held(BLUE, SwiftJourney)), (4, 1));
    assert_eq!(game.after([drive(ROUTE[1]), Pass]).turn(), WHITE);

    let game = under_way(land().wagon(GATE, 1).holding(BLUE, [SwiftJourney]));
    assert!(game.after([drive(SPOKE), draw(Sand), PlaySwiftJourney]).allows(drive(SPOKE)));
}

#[test]
fn wag_14_the_question_does_not_tell_which_card_is_held() {
    let after_step = |scene| under_way(scene).after([drive(ROUTE[0]), Pass]);
    let [swift, other] =
        [SwiftJourney, VictoryPoint].map(|card| after_step(depot().holding(BLUE, [card])));
    assert_eq!(other.legal_actions(), [Pass]);
    assert_eq!(swift.view(WHITE).to_json(), other.view(WHITE).to_json());
    let bought = depot().set_for(BLUE, "new_development_cards", json!({"swift_journey": 1}));
    for scene in [depot(), bought, depot().holding(BLUE, [SwiftJourney]).set("card_played", true)] {
        assert_eq!(after_step(scene).turn(), WHITE);
    }
}

#[test]
fn wag_17_the_journey_follows_the_main_phase_and_nothing_blocks_it() {
    let scene = depot().settlements(WHITE, [s(0, -1)]).set_for(WHITE, "wagon", s(0, -1));
    let scene = scene.roads(BLUE, [w(0, 1)]).hand(BLUE, ROAD);
    assert_eq!(scene.start().refused(drive(ROUTE[0])), "not_now");
    let mut game = under_way(scene);
    game.assert_choices([Pass, drive(ROUTE[0]), drive(nw(-1, 0)), drive(w(0, -1))]);
    let events = game.answer(BLUE, Asked::Journey, drive(ROUTE[0]));
    let step =
        json!([{"type": "moved", "seat": 0, "piece": "wagon", "place": DEPOT, "to": s(0, -1)}]);
    assert_eq!(told(&events[..1]), step);
    assert!(matches!(events[1..], [Event::CounterChanged { seat: None, value: 2, .. }]));
    assert_eq!(game.after([drive(ROUTE[1])]).places(BLUE, Piece::Wagon), [n(0, 0).into()]);
}

#[test]
fn wag_18_a_road_halves_a_step_and_a_barbarian_adds_two() {
    let cost =
        |scene: Scene, edge| 7 - movement(&under_way(scene.wagon(AMBUSH, 5)).after([drive(edge)]));
    for (edge, bare) in [(w(1, -1), 2), (BANDITS[0], 4)] {
        assert_eq!(cost(land(), edge), bare);
        assert_eq!([BLUE, RED].map(|seat| cost(land().roads(seat, [edge]), edge)), [bare - 1; 2]);
    }
}

#[test]
fn wag_19_an_opponents_road_costs_a_gold_each_time() {
    let game = under_way(depot().roads(BLUE, [ROUTE[0]]).roads(RED, [ROUTE[1]]));
    let game = game.after([drive(ROUTE[0])]);
    assert_eq!(game.gold(), [5; 4]);
    assert_eq!(game.after([drive(ROUTE[1]); 2]).gold(), [3, 5, 5, 7]);
}

#[test]
fn wag_20_a_step_must_be_paid_in_full() {
    let game = under_way(depot().roads(RED, [ROUTE[0]]).roads(BLUE, [ROUTE[2]]).gold([1]));
    let game = game.after([drive(ROUTE[0])]);
    assert_eq!(game.refused(drive(ROUTE[0])), "not_a_choice");
    let game = game.after([drive(ROUTE[1])]);
    game.assert_choices([Pass, drive(ROUTE[2])]);
    game.after([drive(ROUTE[2])]).assert_choices([Pass]);
}

#[test]
fn wag_21_a_grain_buys_two_points_once_a_journey() {
    let game = under_way(depot().hand(BLUE, "2 grain").holding(BLUE, [SwiftJourney]));
    let game = game.after([drive(ROUTE[0]), drive(ROUTE[1]), PayGrain]);
    assert_eq!((movement(&game), game.hand(BLUE)), (2, cards("1 grain")));
    assert_eq!(game.refused(PayGrain), "decision_pending");
    assert_eq!(movement(&game.after([Pass, PlaySwiftJourney, PayGrain])), 6);
}

#[test]
fn wag_22_a_journey_ends_at_will_or_on_a_plaza() {
    let stopped = under_way(depot()).after([drive(ROUTE[0]), Pass]);
    let arrived = under_way(land().wagon(GATE, 5)).after([drive(SPOKE), draw(Sand)]);
    for (game, place) in [(stopped, s(0, -1)), (arrived, plaza(2, -2))] {
        assert_eq!((game.turn(), movement(&game)), (WHITE, 0));
        assert_eq!(game.places(BLUE, Piece::Wagon), [place.into()]);
    }
}

#[test]
fn wag_23_a_better_wagon_drives_off_on_a_lower_roll() {
    assert_eq!(under_way(land().wagon(AMBUSH, 1)).refused(TRY), "decision_pending");
    assert_eq!(under_way(land().wagon(DEPOT, 5)).refused(TRY), "decision_pending");
    assert!(under_way(land().wagon(n(1, -1), 2)).allows(TRY));
    for (level, least) in [(2, 6), (3, 5), (4, 4), (5, 3)] {
        let game = under_way(land().wagon(AMBUSH, level));
        let asked = [least - 1, least].map(|face| game.after([TRY, die(face)]).asks());
        assert_eq!(asked, [Asked::Journey, Asked::PlaceBarbarian]);
        assert_eq!(movement(&game.after([TRY, die(1)])), movement(&game));
    }
}

#[test]
fn wag_24_a_barbarian_driven_off_robs_nobody() {
    let scene = land().wagon(AMBUSH, 2).roads(WHITE, [w(0, 0)]).hand(WHITE, "1 ore");
    let game = under_way(scene).after([TRY, die(6)]);
    game.assert_choices(free_edges(&game));
    let game = game.after([along(w(0, 0))]);
    game.assert_choices([Pass, drive(BANDITS[0]), drive(w(1, -1)), drive(ne(0, -1))]);
}

#[test]
fn wag_25_each_barbarian_is_tried_once_a_turn() {
    let scene = land().wagon(AMBUSH, 2).set("path_barbarians", [BANDITS[0], ne(0, -1), BANDITS[2]]);
    let scene = scene.set_for(WHITE, "wagon", AMBUSH).set_for(WHITE, "wagon_level", 2);
    let game = under_way(scene.holding(BLUE, [SwiftJourney]));
    let other = [DriveOff { edge: ne(0, -1) }];
    game.after([TRY, die(6), along(w(1, -1))]).assert_listed(ActionKind::DriveOff, other);
    let game = game.after([TRY, die(1), drive(w(1, -1)), drive(w(1, -1)), Pass]);
    assert_eq!(game.refused(other[0]), "decision_pending");
    game.after([PlaySwiftJourney]).assert_listed(ActionKind::DriveOff, other);
    assert!(game.after([Pass]).after_roll(3).after([EndTurn]).allows(TRY));
}

#[test]
fn wag_case_3_a_try_decides_the_cost_of_crossing() {
    let game = under_way(land().wagon(AMBUSH, 3));
    assert_eq!(movement(&game.after([TRY, die(5), along(w(0, 0)), drive(BANDITS[0])])), 4);
    let game = game.after([TRY, die(4)]);
    assert_eq!((movement(&game.after([drive(BANDITS[0])])), game.allows(TRY)), (2, false));
}
