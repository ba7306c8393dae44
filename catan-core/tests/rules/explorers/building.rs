//! Roads, buildings and ships.

use super::*;

#[test]
fn exp_34_the_prices() {
    let scene = at_home(Empty).settlements(BLUE, [s(-1, 0)]).roads(BLUE, [nw(-1, 0), ne(-2, 0)]);
    for (action, price) in [
        (road(AT_HOME), ROAD),
        (settlement(n(-2, 0)), SETTLEMENT),
        (upgrade(s(-1, 0)), HARBOR_SETTLEMENT),
        (launch(First, AT_HOME), SHIP),
        (BuildSettler { corner: HOME }, SETTLEMENT),
        (BuildCrew { corner: HOME }, CREW),
    ] {
        assert_eq!(scene.start().refused(action), "cannot_afford");
        assert_eq!(scene.clone().hand(BLUE, price).start().after([action]).bank(), each(19));
    }
}

#[test]
fn exp_35_a_face_down_hex_and_a_lair_are_closed() {
    let reaching = |tile| {
        let scene = charted_with(&[(LAIR, tile)]).roads(BLUE, [ne(2, 0)]);
        scene.hand(BLUE, SETTLEMENT).start()
    };
    for action in [road(AT_LAIR), road(w(3, -1)), settlement(n(2, 0))] {
        assert_eq!(reaching("fog").refused(action), "hex_closed");
        assert_eq!(reaching("gold").refused(action), "hex_closed");
        assert!(reaching("gold 8").allows(action));
    }
}

#[test]
fn exp_35_a_farm_is_closed_to_a_player_with_no_crew_on_it() {
    let farm = FAST_GOLD[1];
    let scene = charted().roads(BLUE, [ne(1, 1)]).hand(BLUE, SETTLEMENT).crews(WHITE, [farm]);
    for action in [road(nw(2, 1)), road(w(2, 1)), settlement(s(2, 0))] {
        assert_eq!(scene.start().refused(action), "hex_closed");
        assert!(scene.clone().crews(BLUE, [farm]).start().allows(action));
    }
}

#[test]
fn exp_36_roads_need_land_and_treat_a_harbor_settlement_as_a_settlement() {
    let scene = at_home(Empty).hand(BLUE, SETTLEMENT);
    assert_eq!(offered(&scene.start(), ActionKind::BuildRoad), places(HOME.edges()));
    let game = scene.roads(BLUE, [AT_HOME]).start();
    assert_eq!(game.refused(road(nw(0, 0))), "needs_land");
    assert_eq!(game.refused(settlement(n(0, 0))), "needs_land");
    assert_eq!(game.refused(settlement(s(0, -1))), "too_close");

    let scene = charted().harbor_settlement(WHITE, HOME, Empty).roads(BLUE, [AT_HOME]);
    assert_eq!(scene.hand(BLUE, ROAD).start().refused(road(nw(-1, 0))), "road_blocked");
}

#[test]
fn exp_37_a_harbor_settlement_replaces_a_settlement_at_water_or_the_frame() {
    let (at_frame, inland) = (n(-3, 0), n(-3, 1));
    let scene =
        charted().settlements(BLUE, [HOME, at_frame, inland]).settlements(WHITE, [s(1, -3)]);
    let mut game = scene.hand(BLUE, "4 grain, 4 ore").start();
    game.assert_listed(ActionKind::BuildHarborSettlement, [HOME, at_frame].map(upgrade));
    assert_eq!(game.refused(upgrade(inland)), "not_on_coast");
    assert_eq!(game.refused(upgrade(s(1, -3))), "no_settlement_there");

    game.play(upgrade(HOME));

    assert_eq!(game.places(BLUE, Piece::HarborSettlement), [HOME.into()]);
    assert_eq!(game.count(BLUE, Counter::SettlementsLeft), 3);
    assert_eq!(game.refused(upgrade(HOME)), "no_settlement_there");
}

#[test]
fn exp_37_there_is_no_fifth_harbor_settlement() {
    let scene = COAST.into_iter().fold(charted(), |it, at| it.harbor_settlement(BLUE, at, Empty));
    let game = scene.settlements(BLUE, [n(-3, 0)]).hand(BLUE, HARBOR_SETTLEMENT).start();
    assert_eq!(game.refused(upgrade(n(-3, 0))), "no_piece_left");
}

#[test]
fn exp_38_a_new_ship_needs_a_route_with_room_at_a_harbor_settlement() {
    let scene = at_home(Empty).settlements(BLUE, [s(-1, 0)]).hand(BLUE, SHIP);
    let game = scene.start();
    game.assert_listed(ActionKind::LaunchShip, [AT_HOME, w(0, -1)].map(|at| launch(First, at)));
    assert_eq!(game.refused(launch(First, nw(-1, 0))), "needs_water");
    assert_eq!(game.refused(launch(First, nw(-1, 1))), "no_harbor_settlement");
    assert_eq!(game.refused(launch(Second, AT_HOME)), "not_the_next_ship");
    let full = scene.vessel(RED, First, AT_HOME, Empty).vessel(RED, Second, AT_HOME, Empty);
    assert_eq!(full.start().refused(launch(First, AT_HOME)), "route_full");
}

#[test]
fn exp_38_a_new_ship_shuns_face_down_hexes_but_not_the_pirate_and_sails_at_once() {
    let scene = charted_with(&[(LAIR, "fog")]).harbor_settlement(BLUE, s(3, -1), Empty);
    let mut game = scene.pirate_ship(WHITE, OPEN_SEA).hand(BLUE, SHIP).start();
    assert_eq!(game.refused(launch(First, ne(2, 0))), "next_to_fog");
    game.play_all([launch(First, AT_FOREST), EndTurn]);
    assert_eq!((gold(&game)[0], points_left(&game)), (2, [4, 0, 0]));
}

#[test]
fn exp_39_with_all_ships_out_one_is_built_anew_and_loses_its_freight() {
    let two =
        at_home(Empty).vessel(BLUE, First, AT_SHOAL, FishHaul).vessel(BLUE, Second, AT_FARM, Empty);
    let two = two.hand(BLUE, SHIP);
    assert!(!two.start().allows(RebuildShip) && !two.start().allows(launch(First, AT_HOME)));

    let mut game = two.vessel(BLUE, Third, AT_LAIR, Empty).start().after([RebuildShip]);
    let sites = [First, Second, Third].map(|ship| [AT_HOME, w(0, -1)].map(|at| launch(ship, at)));
    assert_eq!(set(game.legal_actions()), set(sites.concat()));
    game.play(launch(First, AT_HOME));

    assert_eq!((game.places(BLUE, Piece::FirstShip), hold(&game)), (vec![AT_HOME.into()], Empty));
    assert_eq!((game.bank(), game.count(None, Counter::FishHaulsLeft)), (each(19), 6));
}

#[test]
fn exp_52_a_settler_and_its_ship_become_a_settlement() {
    let mut game = one_ship(AT_FOREST, Settler).voyage();
    game.assert_listed(ActionKind::LandSettler, [n(3, 0), s(3, -1)].map(land_settler));

    game.play(land_settler(n(3, 0)));

    assert_eq!(game.places(BLUE, Piece::Settlement), [n(3, 0).into()]);
    let supply = [Counter::ShipsLeft, Counter::SettlersLeft, Counter::SettlementsLeft];
    assert_eq!(supply.map(|counter| game.count(BLUE, counter)), [3, 2, 4]);
}

#[test]
fn exp_52_a_landing_needs_open_land_distance_and_a_settlement_in_the_supply() {
    let sites = |scene: Scene| offered(&scene.voyage(), ActionKind::LandSettler);
    assert_eq!(sites(one_ship(ne(3, 0), Settler)), places([n(3, 0)]));
    assert_eq!(sites(one_ship(ne(2, 0), Settler)), places([s(3, -1)]));
    assert!(sites(one_ship(AT_FARM, Settler)).is_empty());
    assert!(sites(one_ship(AT_FOREST, TwoCrews)).is_empty());
    let scene = one_ship(AT_FOREST, Settler);
    assert_eq!(sites(scene.clone().settlements(WHITE, [s(4, -2)])), places([s(3, -1)]));
    let four = scene.settlements(BLUE, COAST);
    assert_eq!(sites(four.clone().harbor_settlement(BLUE, n(-3, 0), Empty)).len(), 2);
    assert!(sites(four.settlements(BLUE, [n(-3, 0)])).is_empty());
}

#[test]
fn exp_73_the_council_is_water() {
    let around = hex(0, 0).edges();
    for (at, edge) in around.into_iter().enumerate() {
        assert!(one_ship(edge, Empty).voyage().allows(sail(around[(at + 1) % 6])));
        assert_eq!(charted().roads(BLUE, [edge]).try_start().is_ok(), edge == w(0, 0), "{edge}");
    }
    let is_site = |&corner: &Corner| charted().settlements(BLUE, [corner]).try_start().is_ok();
    assert_eq!(set(hex(0, 0).corners().into_iter().filter(is_site)), set(w(0, 0).corners()));
}

#[test]
fn exp_38_the_ships_button_has_its_price_and_either_its_routes_or_a_cause() {
    let button = |scene: Scene| {
        let options = scene.start().view(BLUE).options();
        options.into_iter().find(|it| it.kind == ActionKind::LaunchShip).unwrap()
    };
    let paid = button(at_home(Empty).hand(BLUE, SHIP));
    assert_eq!((paid.price, paid.refusal), (cards(SHIP), None));
    assert_eq!(set(paid.actions), set([AT_HOME, w(0, -1)].map(|edge| launch(First, edge))));
    let unpaid = button(at_home(Empty));
    assert_eq!((unpaid.price, unpaid.is_idle), (cards(SHIP), false));
    assert_eq!(unpaid.refusal.map(|it| it.code()), Some("cannot_afford"));
}

#[test]
fn the_settlers_button_blames_the_price_while_a_basin_is_empty() {
    let scene = at_home(Crew).harbor_settlement(BLUE, s(-1, 0), Empty);
    let options = scene.start().view(BLUE).options();
    let button = options.iter().find(|it| it.kind == ActionKind::BuildSettler).unwrap();
    assert_eq!(button.refusal.map(|it| it.code()), Some("cannot_afford"));
}
