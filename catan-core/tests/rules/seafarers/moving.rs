//! Moving ships, and the Longest Trade Route.

use super::scenes::*;

/// A settlement on `X`, and ships from it to the bay and around.
fn ship_loop() -> Scene {
    shores().settlements(BLUE, [X]).ships(BLUE, [S]).ships(BLUE, RING)
}

/// Three roads to `Y`, and two ships from there to a settlement on `Z`.
fn roads_and_ships() -> Scene {
    let scene = shores().settlements(BLUE, [n(0, 1), Z]).ships(BLUE, [A, B]);
    scene.roads(BLUE, [w(1, 0), nw(1, 0), S])
}

/// Ships along the northern rim.
fn rim(length: usize) -> Vec<Edge> {
    line(hex(1, -3), length)
}

#[test]
fn sea_15_one_ship_moves_in_a_turn_after_the_roll_for_nothing() {
    assert!(!crossing().before_roll().start().allows(lift(B)));
    let game = crossing().start().after([sail(B, F)]);
    assert_eq!((game.refused(lift(A)), game.bank()), ("once_per_turn", each(19)));
    let mut game = game;
    game.pass_to(BLUE);
    assert_movable(&game.after_roll(2), [A, F]);
}

#[test]
fn sea_16_a_new_ship_waits_but_one_from_the_set_up_does_not() {
    let game = crossing().hand(BLUE, SHIP).holding(BLUE, [RoadBuilding]).start();
    let bought = game.after([ship(F)]);
    assert_eq!(bought.refused(lift(F)), "ship_too_new");
    assert_movable(&bought, [B]);
    assert_movable(&game.after([PlayRoadBuilding, ship(F), ship(C)]), []);

    let mut game = shores().new_game().after([settlement(Y), ship(A)]);
    game.set_up();
    assert_movable(&game.after_roll(2), [A]);
}

#[test]
fn sea_17_a_ship_beside_the_pirate_stays() {
    assert_eq!(crossing().pirate(BAY).start().refused(lift(B)), "pirate_blocks");
    assert_movable(&crossing().pirate(hex(2, -1)).start(), [B]);
}

#[test]
fn sea_18_a_route_between_two_buildings_is_closed() {
    let game = crossing().cities(BLUE, [Z]).ships(BLUE, [C]).start();
    assert_eq!([A, B].map(|edge| game.refused(lift(edge))), ["ship_not_open"; 2]);
    assert_movable(&game, [C]);
    assert_eq!(game.refused(lift(F)), "no_such_piece");
}

#[test]
fn sea_case_07_both_ways_around_are_closed() {
    assert_movable(&ship_loop().settlements(BLUE, [Z]).start(), []);
}

#[test]
fn sea_19_an_opponents_building_neither_opens_nor_closes() {
    let scene = shores().settlements(BLUE, [X, n(2, 1)]).ships(BLUE, [S, A, B, C]);
    let game = scene.settlements(WHITE, [n(2, 0)]).start();
    assert_movable(&game, []);
    assert_eq!(game.road_length(BLUE), 2);
    assert_movable(&crossing().settlements(WHITE, [Z]).start(), [B]);
}

#[test]
fn sea_20_a_road_does_not_shut_an_open_end() {
    assert_movable(&crossing().start(), [B]);
    assert_movable(&roads_and_ships().start(), [A]);
    assert_movable(&roads_and_ships().settlements(BLUE, [Y]).start(), []);
}

#[test]
fn sea_21_any_ship_of_a_ring_without_an_anchor_moves() {
    let game = ship_loop().start();
    assert_movable(&game, RING);
    assert_eq!(game.road_length(BLUE), 7);
    assert_movable(&game.after([sail(C, w(2, -1))]).after([EndTurn]), []);
}

#[test]
fn sea_22_a_ring_with_one_anchor_opens_at_the_anchor() {
    let scene = shores().settlements(BLUE, [Y]);
    let game = scene.clone().ships(BLUE, RING).start();
    assert_movable(&game, [A, F]);
    assert_eq!(game.road_length(BLUE), 6);
    let game = scene.ships(BLUE, [A, B, C, D, E]).hand(BLUE, SHIP).start();
    assert_movable(&game, [E]);
    assert_movable(&game.after([ship(F)]), [A]);
}

#[test]
fn sea_23_a_ship_goes_where_one_could_be_built_without_it() {
    let game = crossing().start();
    assert_eq!(set(game.after([lift(B)]).legal_actions()), set([F, S, w(3, -1)].map(along)));
    assert_eq!([C, B].map(|to| game.refused(sail(B, to))), ["not_a_choice", "occupied"]);
    assert_eq!(
        only(Told::Moved, &game.clone().play(sail(B, F))),
        json!([{"type": "moved", "seat": 0, "piece": "ship", "place": B, "to": F}])
    );
    assert_eq!(game.after([lift(B), along(F)]).pieces(), game.after([sail(B, F)]).pieces());
    crossing().settlements(BLUE, [s(-3, 3)]).start().after([sail(B, ne(-4, 4))]);

    let scene = shores().settlements(BLUE, [Y]).ships(BLUE, [A]).roads(WHITE, [S, F]);
    assert_eq!(scene.start().refused(lift(A)), "nowhere_to_go");
}

#[test]
fn sea_23_the_edge_that_it_leaves_is_free_again() {
    let scene = shores().settlements(BLUE, [Y]).hand(BLUE, "1 brick, 1 lumber, 1 wool");
    for (edge, takes_a_road) in [(F, true), (A, false)] {
        let game = scene.clone().ships(BLUE, [edge]).start().after([sail(edge, S)]);
        assert_eq!((game.allows(ship(edge)), game.allows(road(edge))), (true, takes_a_road));
    }
}

#[test]
fn sea_24_a_move_needs_no_supply_and_may_leave_a_building_alone() {
    let fleet = line(hex(0, -3), 10).into_iter().chain(line(hex(-3, 4), 4));
    let game = shores().settlements(BLUE, [Y]).ships(BLUE, [A]).ships(BLUE, fleet).start();
    assert_eq!(game.after([sail(A, w(0, -3))]).count(BLUE, Counter::ShipsLeft), 0);
}

#[test]
fn sea_25_five_pieces_take_the_award() {
    let game = shores().ships(BLUE, [A, B, C, D]).hand(BLUE, SHIP).start();
    assert_eq!(game.longest_road_holder(), None);
    let after = game.after([ship(E)]);
    assert_eq!((after.longest_road_holder(), after.victory_points(BLUE)), (Some(BLUE), 2));
    let game = shores().ships(BLUE, [A, B, C, D]).ships(WHITE, rim(5)).hand(BLUE, SHIP).start();
    assert_eq!(game.after([ship(E)]).longest_road_holder(), Some(WHITE));
}

#[test]
fn sea_26_a_trail_takes_each_edge_once() {
    assert_eq!(crossing().ships(BLUE, [w(3, -1)]).start().road_length(BLUE), 2);
    assert_eq!(ship_loop().ships(BLUE, [w(3, -1)]).start().road_length(BLUE), 7);
}

#[test]
fn sea_27_a_trail_changes_kind_only_at_an_own_building() {
    assert_eq!(roads_and_ships().start().road_length(BLUE), 3);
    assert_eq!(roads_and_ships().cities(BLUE, [Y]).start().road_length(BLUE), 5);
}

#[test]
fn sea_28_a_trail_stops_at_an_opponents_building() {
    let scene = shores().ships(BLUE, [A, B, C, D, E]);
    assert_eq!(scene.clone().settlements(WHITE, [Z]).start().road_length(BLUE), 3);
    assert_eq!(scene.settlements(WHITE, [Y]).start().road_length(BLUE), 5);
}

#[test]
fn sea_29_an_own_settlement_can_win_the_award() {
    let game = roads_and_ships().hand(BLUE, SETTLEMENT).start().after([settlement(Y)]);
    assert_eq!((game.road_length(BLUE), game.longest_road_holder()), (5, Some(BLUE)));
}

#[test]
fn sea_30_a_move_is_judged_once_with_the_ship_in_its_new_place() {
    let scene = shores().ships(BLUE, rim(6)).ships(WHITE, RING).holder(Award::LongestRoad, BLUE);
    let game = scene.settlements(BLUE, [s(-3, 3)]).start();
    let mut same = game.clone();
    assert_eq!(kinds(&same.play(sail(nw(1, -3), nw(4, -3)))), [Told::Moved]);
    assert_eq!(same.longest_road_holder(), Some(BLUE));
    let shorter = game.after([sail(nw(1, -3), ne(-4, 4))]);
    assert_eq!((shorter.road_length(BLUE), shorter.longest_road_holder()), (5, Some(WHITE)));
}
