use super::*;

/// Blue is in the main phase with a line of four roads, of which these are damaged.
fn damaged(edges: &[Edge]) -> Scene {
    let scene = events().set("rolled", true).roads(BLUE, line(hex(-1, 0), 4));
    scene.set_for(BLUE, "damaged_roads", edges)
}

const FIRST: Edge = nw(-1, 0);
const LAST: Edge = ne(0, 0);
const NEXT: Edge = nw(1, 0);

const fn repair(edge: Edge) -> Action {
    RepairRoad { edge }
}

#[test]
fn evt_19_everyone_with_an_intact_road_damages_one_in_turn_order() {
    let scene = damaged(&[FIRST]).before_roll().turn(ORANGE).roads(RED, [ne(0, 2)]);
    let scene = scene.roads(WHITE, [ne(0, -2)]).set_for(WHITE, "damaged_roads", [ne(0, -2)]);
    assert_eq!(askees(scene.clone(), EARTHQUAKE_6), [RED, BLUE]);
    let mut game = scene.start().after(turn_up(EARTHQUAKE_6));
    assert_eq!(game.refused(DamageRoad { edge: LAST }), "not_a_choice");
    assert_eq!(
        told(&game.play(DamageRoad { edge: ne(0, 2) })),
        json!([{"type": "road_damaged", "seat": 3, "edge": [0, 2, "NE"]}])
    );
    assert_eq!(game.refused(DamageRoad { edge: FIRST }), "not_a_choice");
    let flagged =
        game.pieces().into_iter().filter(|piece| piece.level == 1).map(|piece| piece.place);
    assert_eq!(set(flagged), set([FIRST, ne(0, 2), ne(0, -2)].map(Place::from)));
}

#[test]
fn evt_20_no_road_is_built_until_all_are_repaired() {
    let mut game = damaged(&[FIRST, ne(-1, 0)]).hand(BLUE, "3 brick, 3 lumber").start();
    for edge in [FIRST, ne(-1, 0)] {
        assert_eq!(game.refused(road(NEXT)), "must_repair");
        game.play(repair(edge));
    }
    assert!(game.allows(road(NEXT)));
}

#[test]
fn evt_21_a_repair_costs_a_brick_and_a_lumber_in_the_main_phase() {
    let scene = damaged(&[FIRST]).roads(RED, [ne(0, 2)]).set_for(RED, "damaged_roads", [ne(0, 2)]);
    assert_eq!(scene.clone().hand(BLUE, "2 brick").start().refused(repair(FIRST)), "cannot_afford");
    let scene = scene.hand(BLUE, ROAD);
    assert_eq!(scene.clone().before_roll().start().refused(repair(FIRST)), "decision_pending");
    let mut game = scene.start();
    assert_eq!(game.refused(repair(LAST)), "not_damaged");
    assert_eq!(game.refused(repair(ne(0, 2))), "not_damaged");
    assert!(game.allows(repair(FIRST)));
    assert_eq!(kinds(&game.play(repair(FIRST))), [Told::Paid, Told::RoadRepaired]);
    assert_eq!((game.bank(), game.count(BLUE, Counter::RoadsLeft)), (each(19), 11));
}

#[test]
fn evt_21_a_repair_does_not_end_trading() {
    let scene =
        damaged(&[FIRST]).option("trade_before_build", true).hand(BLUE, ROAD).hand(BLUE, "4 ore");
    assert!(scene.start().after([repair(FIRST)]).allows(maritime("4 ore", "1 wool")));
}

#[test]
fn evt_22_each_free_road_may_be_a_repair() {
    let game =
        damaged(&[FIRST, LAST]).holding(BLUE, [RoadBuilding]).start().after([PlayRoadBuilding]);
    assert_eq!(game.legal_actions(), [repair(FIRST), repair(LAST)]);
    let game = game.after([repair(LAST), repair(FIRST)]);
    assert_eq!((game.asks(), game.bank()), (Asked::Main, each(19)));
}

#[test]
fn evt_case_6_one_repair_and_then_one_road() {
    let game = damaged(&[FIRST]).holding(BLUE, [RoadBuilding]).start().after([PlayRoadBuilding]);
    assert_eq!(game.refused(road(NEXT)), "must_repair");
    assert_eq!(game.after([repair(FIRST), road(NEXT)]).road_length(BLUE), 5);
}

#[test]
fn evt_23_a_settlement_needs_an_intact_road_of_its_own() {
    let scene = damaged(&[LAST]).roads(RED, [w(1, -1)]).set_for(RED, "damaged_roads", [w(1, -1)]);
    let game = scene.hand(BLUE, SETTLEMENT).start();
    assert_eq!(game.refused(settlement(s(1, -1))), "must_repair");
    assert_eq!(game.refused(settlement(n(0, 2))), "not_connected");
    assert!(game.allows(settlement(n(0, 0))));
}

#[test]
fn evt_24_a_damaged_road_keeps_its_edge_and_its_length() {
    let game = damaged(&[LAST])
        .roads(BLUE, [NEXT])
        .turn(RED)
        .roads(RED, [w(1, -1)])
        .hand(RED, ROAD)
        .start();
    assert_eq!((game.road_length(BLUE), game.longest_road_holder()), (5, Some(BLUE)));
    assert_eq!(game.refused(road(LAST)), "occupied");
}
