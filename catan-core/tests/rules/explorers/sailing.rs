//! Points and steps.

use super::*;

#[test]
fn exp_43_a_ship_takes_four_steps_and_may_turn_back() {
    let mut game = one_ship(AT_DOCK, Empty).voyage();
    assert_eq!(offered(&game, ActionKind::Sail), places([nw(0, 0), w(1, -1), nw(1, 0), w(1, 0)]));
    for (edge, left) in [(nw(1, 0), 3), (AT_DOCK, 2), (nw(1, 0), 1), (ne(1, 0), 0)] {
        game.play(sail(edge));
        assert_eq!(points_left(&game), [left, 0, 0]);
    }
    assert_eq!(game.places(BLUE, Piece::FirstShip), [ne(1, 0).into()]);
    game.assert_listed(ActionKind::Sail, []);
}

#[test]
fn exp_43_points_are_not_saved_up() {
    let mut game = one_ship(AT_DOCK, Empty).voyage().after([sail(nw(1, 0))]);
    next_round(&mut game);
    assert_eq!(points_left(&game.after([EndTurn])), [4, 0, 0]);
}

#[test]
fn exp_44_one_wool_buys_a_ship_two_points_once() {
    let scene = one_ship(AT_DOCK, Empty).vessel(BLUE, Second, AT_FARM, Empty);
    assert!(!scene.voyage().allows(PAY_WOOL));
    let mut game = scene.hand(BLUE, "3 wool").voyage();
    game.play_all(line(hex(1, 0), 4).into_iter().map(sail).chain([PAY_WOOL]));
    assert_eq!(points_left(&game), [2, 4, 0]);
    assert!(!game.allows(PAY_WOOL));
    game.play(PayWool { ship: Second });
    assert_eq!(points_left(&game), [2, 6, 0]);
    game.assert_hands(["1 wool"]);
}

#[test]
fn exp_45_a_ship_that_has_stepped_is_finished_by_another_ships_step_or_by_a_die() {
    let scene = one_ship(AT_DOCK, Empty).vessel(BLUE, Second, AT_FOREST, Empty);
    let start = scene.pirate_ship(WHITE, OPEN_SEA).hand(BLUE, "1 wool").voyage();
    for interruption in [
        vec![Sail { ship: Second, edge: ne(3, 0) }],
        vec![RollForFish, die(1)],
        vec![ChasePirateShip { ship: Second }, die(1)],
    ] {
        assert!(start.after(interruption.clone()).allows(sail(nw(1, 0))));
        let game = start.after([sail(nw(1, 0))]).after(interruption);
        assert_eq!(game.refused(sail(AT_DOCK)), "no_points_left");
        assert!(!game.allows(PAY_WOOL));
    }
}

fn blocked(edges: &[Edge]) -> Scene {
    let block = |scene: Scene, (&edge, ship)| {
        scene.vessel(WHITE, ship, edge, Empty).vessel(RED, ship, edge, Empty)
    };
    edges.iter().zip([First, Second, Third]).fold(one_ship(AT_DOCK, Empty), block)
}

#[test]
fn exp_46_a_ship_passes_over_a_full_route_without_stopping() {
    let game = blocked(&[nw(1, 0)]).voyage();
    let stops = [nw(0, 0), w(1, -1), w(1, 0), ne(1, 0), w(2, -1)];
    assert_eq!(offered(&game, ActionKind::Sail), places(stops));
    assert_eq!(game.refused(sail(nw(1, 0))), "route_full");
    assert_eq!(points_left(&game.after([sail(ne(1, 0))])), [2, 0, 0]);
    // With one point left it could not get beyond.
    let game = game.after([w(1, 0), nw(0, 1), w(1, 0)].map(sail));
    assert!(!game.allows(sail(ne(1, 0))) && game.allows(sail(AT_DOCK)));
}

#[test]
fn exp_46_a_ship_that_passes_a_full_route_does_not_pass_over_land() {
    // The inland edge nw(-1,0) meets the ship's own, and leads to other coasts within four steps.
    let game = blocked(&[nw(0, 0)]).vessel(BLUE, First, AT_HOME, Empty).voyage();
    assert_eq!(offered(&game, ActionKind::Sail), places([w(0, -1), w(0, 0), AT_DOCK, w(1, -1)]));
    assert!(!game.allows(sail(nw(-1, 1))));
}

#[test]
fn exp_46_each_full_route_on_the_way_costs_its_point_and_its_tribute() {
    let scene = blocked(&line(hex(1, 0), 3));
    assert_eq!(points_left(&scene.voyage().after([sail(ne(2, 0))])), [0; 3]);
    // Of this way only the full routes are edges of (1,0).
    let scene = blocked(&[nw(1, 0), ne(1, 0)]).vessel(BLUE, First, w(2, -1), Empty);
    let scene = scene.pirate_ship(WHITE, hex(1, 0));
    let game = scene.voyage().after([sail(AT_LAIR)]);
    assert_eq!((gold(&game)[0], points_left(&game)), (1, [2, 0, 0]));
    assert!(!scene.purse(BLUE, 0).voyage().allows(sail(AT_LAIR)));
}

#[test]
fn a_refused_step_names_its_cause_even_when_no_ship_can_sail() {
    let found = finding(scenario(AllMissions), NORTHWARD).after([terrain(Terrain::Sea)]);
    assert_eq!(found.refused(sail(AT_DOCK)), "no_points_left");
    let trapped = one_ship(AT_FOREST, Empty).pirate_ship(WHITE, OPEN_SEA).purse(BLUE, 0);
    assert_eq!(trapped.voyage().refused(sail(ne(2, 0))), "too_little_gold");
}
