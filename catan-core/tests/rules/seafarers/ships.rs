//! The board, building ships, and Road Building.

use super::scenes::*;

/// Blue has a settlement on `Y`, and the cards for two ships and a road.
fn ready_to_build() -> Scene {
    shores().settlements(BLUE, [Y]).hand(BLUE, "1 brick, 3 lumber, 2 wool")
}

#[test]
fn sea_01_sea_has_no_number_and_gold_is_land() {
    let game = shores().start();
    assert_eq!(game.tile(BAY), Some(Tile::new(BAY, Terrain::Sea, None)));
    assert_eq!(game.production(Y), cards("4 wool"));
    let game = shores().ships(BLUE, [C]).hand(BLUE, SETTLEMENT).start();
    assert!(game.allows(settlement(n(2, 1))), "its only land is gold");
}

#[test]
fn sea_02_the_frame_is_sea_but_has_no_edges() {
    let game = shores().settlements(BLUE, [s(-3, 3)]).hand(BLUE, SHIP).start();
    game.assert_listed(ActionKind::BuildShip, [ship(ne(-4, 4)), ship(nw(-3, 4))]);
    assert_eq!(game.refused(ship(w(-3, 4))), "off_board");
}

#[test]
fn sea_03_roads_need_land_and_ships_need_sea() {
    let game = ready_to_build().start();
    game.assert_listed(ActionKind::BuildShip, [S, A, F].map(ship));
    game.assert_listed(ActionKind::BuildRoad, [S, F].map(road));
    assert_eq!(game.refused(road(A)), "needs_land");
    let game = shores().settlements(BLUE, [X]).hand(BLUE, SHIP).start();
    assert_eq!(game.refused(ship(nw(1, 0))), "needs_water");
}

#[test]
fn sea_04_an_edge_holds_one_piece() {
    for first in [road(F), ship(F)] {
        let game = ready_to_build().start().after([first]);
        assert_eq!([road(F), ship(F)].map(|second| game.refused(second)), ["occupied"; 2]);
    }
    assert_eq!(ready_to_build().roads(WHITE, [F]).start().refused(ship(F)), "occupied");
    assert_eq!(ready_to_build().ships(WHITE, [F]).start().refused(road(F)), "occupied");
}

#[test]
fn sea_05_a_building_needs_land() {
    let game = shores().ships(BLUE, [ne(3, 1)]).hand(BLUE, SETTLEMENT).start();
    game.assert_listed(ActionKind::BuildSettlement, [settlement(n(3, 1))]);
    assert_eq!(game.refused(settlement(s(4, 0))), "needs_land");
}

#[test]
fn sea_06_a_harbor_serves_buildings_and_not_ships() {
    let three = || shores().players(3);
    assert_eq!(three().ships(BLUE, [ne(0, 1)]).start().trade_rates(BLUE), each(4));
    for corner in ne(0, 1).corners() {
        let game = three().settlements(BLUE, [corner]).start();
        assert_eq!(game.trade_rates(BLUE), each(4).with(Wool, 2));
    }
}

#[test]
fn sea_08_a_ship_costs_lumber_and_wool_and_there_are_15() {
    let mut game = ready_to_build().start();
    assert_eq!(
        told(&game.play(ship(A))).as_array().unwrap()[1],
        json!({"type": "built", "seat": 0, "piece": "ship", "place": A})
    );
    game.assert_hands(["1 brick, 2 lumber, 1 wool"]);
    assert_eq!([Counter::ShipsLeft, Counter::RoadsLeft].map(|it| game.count(BLUE, it)), [14, 15]);
    assert_eq!(game.victory_points(BLUE), 1);
    assert_eq!(crossing().hand(BLUE, "1 lumber").start().refused(ship(C)), "cannot_afford");

    let fleet = line(hex(0, -3), 10).into_iter().chain(line(hex(-3, 4), 4));
    let game = ready_to_build().ships(BLUE, fleet).start().after([ship(A)]);
    assert_eq!(game.refused(ship(B)), "no_piece_left");
}

#[test]
fn sea_09_any_number_of_ships_are_built_after_the_roll() {
    assert_eq!(
        ready_to_build().start().after([ship(A), ship(B)]).places(BLUE, Piece::Ship).len(),
        2
    );
    assert!(!ready_to_build().before_roll().start().allows(ship(A)));
}

#[test]
fn sea_10_a_ship_joins_a_building_or_a_ship_and_passes_no_opponent() {
    let game = ready_to_build().ships(BLUE, [A]).start();
    game.assert_listed(ActionKind::BuildShip, [S, F, B, w(3, -1)].map(ship));
    assert_eq!(game.refused(ship(C)), "ship_not_connected");
    let game = crossing().settlements(WHITE, [Z]).hand(BLUE, SHIP).start();
    assert_eq!(game.refused(ship(C)), "road_blocked");
}

#[test]
fn sea_11_only_a_building_joins_a_road_and_a_ship() {
    let scene = shores().hand(BLUE, "1 brick, 1 lumber, 1 wool");
    assert_eq!(scene.clone().ships(BLUE, [S]).start().refused(road(F)), "not_connected");
    assert!(scene.ships(BLUE, [S]).settlements(BLUE, [Y]).start().allows(road(F)));
}

#[test]
fn sea_case_01_a_road_gives_a_ship_no_connection() {
    let scene = shores().settlements(BLUE, [X]).roads(BLUE, [S]);
    let game = scene.hand(BLUE, "1 brick, 1 lumber, 1 wool").start();
    assert_eq!([ship(A), road(A)].map(|it| game.refused(it)), ["ship_not_connected", "needs_land"]);
    assert!(game.allows(road(F)));
}

#[test]
fn sea_12_no_ship_comes_to_the_pirates_hex() {
    let game = ready_to_build().pirate(BAY).ships(BLUE, [S]).holding(BLUE, [RoadBuilding]).start();
    assert_eq!(game.refused(ship(A)), "pirate_blocks");
    assert_eq!(game.after([PlayRoadBuilding]).refused(ship(A)), "pirate_blocks");
    let game = ready_to_build()
        .pirate(BAY)
        .ships(BLUE, [ne(-3, 4)])
        .settlements(BLUE, [s(-1, -1)])
        .start();
    assert_eq!(game.refused(sail(ne(-3, 4), A)), "pirate_blocks");
    // The pirate of the Four Islands for 3 starts on (0,0).
    let game = scenario(Board::FourIslands).players(3).new_game().after([settlement(n(0, 0))]);
    assert_eq!(game.refused(ship(ne(0, 0))), "pirate_blocks");
    assert!(game.allows(road(ne(0, 0))) && game.allows(ship(w(1, -1))));
}

#[test]
fn sea_13_a_ship_leads_to_a_settlement_at_the_usual_distance() {
    let game = crossing().hand(BLUE, SETTLEMENT).start();
    game.assert_listed(ActionKind::BuildSettlement, [settlement(Z)]);
    assert_eq!(game.refused(settlement(n(2, 0))), "too_close");
}

#[test]
fn sea_14_a_settlement_may_cut_a_line_of_ships() {
    let scene = shores().ships(WHITE, [B, C]).roads(BLUE, [nw(3, 0)]);
    let game = scene.hand(BLUE, SETTLEMENT).start().after([settlement(Z)]);
    assert_eq!((game.places(WHITE, Piece::Ship).len(), game.road_length(WHITE)), (2, 1));
}

#[test]
fn sea_43_road_building_gives_roads_or_ships() {
    let scene = shores().settlements(BLUE, [Y]).holding(BLUE, [RoadBuilding]);
    let game = scene.start().after([PlayRoadBuilding]);
    assert_eq!(set(game.legal_actions()), set([road(S), road(F), ship(S), ship(A), ship(F)]));
    for pieces in [[ship(A), ship(B)], [road(F), ship(A)], [ship(A), road(F)]] {
        let after = game.after(pieces);
        assert_eq!((after.asks(), after.bank()), (Asked::Main, each(19)));
    }
}

#[test]
fn sea_44_nothing_comes_between_and_a_piece_is_lost_only_without_any_site() {
    let scene = || shores().settlements(BLUE, [Y]).holding(BLUE, [RoadBuilding]);
    let game = scene().ships(BLUE, [A, B]).hand(BLUE, SETTLEMENT).start();
    let game = game.after([PlayRoadBuilding, road(S)]);
    assert_eq!([lift(B), settlement(Z)].map(|it| game.refused(it)), ["decision_pending"; 2]);

    let hemmed = || scene().roads(WHITE, [S, F]);
    let game = hemmed().start().after([PlayRoadBuilding, ship(A)]);
    assert_eq!(set(game.legal_actions()), set([B, w(3, -1)].map(ship)));
    let game = hemmed().ships(WHITE, [B, w(3, -1)]).start().after([PlayRoadBuilding, ship(A)]);
    assert_eq!(game.asks(), Asked::Main);
}
