//! Set-up, bonuses, and the scenarios that have no rules beyond those.

use super::scenes::*;
use catan_core::Board::{FourIslands, NewWorld, ThroughTheDesert};

fn desert() -> Scene {
    scenario(ThroughTheDesert)
}

#[test]
fn sea_07_an_area_is_joined_land_with_its_deserts() {
    let home = shores().settlements(BLUE, [s(-3, 3)]);
    assert_eq!(settling(home, &[Y, Z, n(3, -3), n(0, -3)]), [0, 2, 0, 2]);
    // In Wonders, only deserts touch this corner of the main island.
    let home = scenario(Board::Wonders).settlements(BLUE, [n(0, 0)]);
    assert_eq!(settling(home, &[n(3, -2)]), [0]);
}

#[test]
fn sea_45_settlements_start_in_the_usual_order_on_the_starting_areas() {
    let mut game = shores().new_game();
    assert_eq!(game.refused(settlement(Z)), "not_a_start");
    assert_eq!(game.set_up(), [0, 1, 2, 3, 3, 2, 1, 0]);
}

#[test]
fn sea_46_a_starting_settlement_takes_a_road_or_a_ship() {
    let game = shores().new_game().after([settlement(Y)]);
    assert_eq!(set(game.legal_actions()), set([road(S), road(F), ship(S), ship(A), ship(F)]));
    assert_eq!(game.refused(ship(B)), "not_a_choice");
    assert_eq!(game.after([ship(A)]).to_move(), Some(WHITE));
    let game = shores().new_game().after([settlement(Y), ship(A)]);
    let mut game = game;
    while game.to_move() != Some(BLUE) {
        game.play(game.legal_actions()[0]);
    }
    assert!(!game.after([settlement(s(2, 0))]).allows(ship(B)), "it must touch the new one");
}

#[test]
fn sea_47_every_starting_corner_has_a_free_edge() {
    let mut game = scenario(FourIslands).players(3).new_game();
    while game.asks() == Asked::PlaceSettlement {
        let actions = game.legal_actions();
        assert!(actions.iter().all(|&action| game.after([action]).asks() == Asked::PlaceRoad));
        game.play(actions[0]);
        game.play(game.legal_actions()[0]);
    }
}

#[test]
fn sea_48_the_second_settlement_picks_for_gold_before_its_road() {
    let board = map(&[(0, 0, "gold 4, hills 5, desert"), (1, 0, "gold 6, desert, desert")]);
    let first = [settlement(n(0, 0)), road(nw(0, 0))];
    let mut game = shores().players(2).board(board).new_game().after(first);
    game.play_all([settlement(n(2, 0)), road(nw(2, 0)), settlement(n(0, 1))]);
    assert_eq!(game.refused(road(nw(0, 1))), "decision_pending");
    game.play_all([take(Ore), take(Wool), road(nw(0, 1))]);
    game.assert_hands(["", "1 brick, 1 wool, 1 ore"]);
}

#[test]
fn sea_49_each_player_earns_each_foreign_area_once() {
    let scene = crossing().settlements(WHITE, [n(3, -3)]).ships(BLUE, [C, ne(2, 1)]);
    let mut game = scene.hand(BLUE, SETTLEMENT).hand(BLUE, SETTLEMENT).start();
    assert_eq!(
        only(Told::CounterChanged, &game.play(settlement(Z))),
        json!([{"type": "counter_changed", "seat": 0, "counter": "area_bonus", "value": 2}])
    );
    assert_eq!(game.victory_points(BLUE), 1 + 1 + 2);
    assert_eq!(game.after([settlement(s(3, 0))]).victory_points(BLUE), 5);
}

#[test]
fn sea_50_bonuses_are_public_and_starting_settlements_earn_none() {
    let game = crossing().hand(BLUE, SETTLEMENT).hand(BLUE, CITY).start();
    let game = game.after([settlement(Z), city(Z)]);
    assert_eq!((game.public_victory_points(BLUE), game.count(BLUE, Counter::AreaBonus)), (5, 2));
    let mut game = scenario(FourIslands).new_game().after([settlement(s(-3, 3)), ship(ne(-4, 4))]);
    game.set_up();
    assert_eq!(game.victory_points(BLUE), 2);
}

#[test]
fn sea_51_each_scenario_has_its_target() {
    let boards = [Board::NewShores, FourIslands, Board::FogIslands, ThroughTheDesert, NewWorld];
    assert_eq!(boards.map(|board| target(scenario(board))), [14, 13, 12, 14, 12]);
    assert_eq!([Board::ForgottenTribe, Board::Cloth].map(|it| target(scenario(it))), [13, 14]);
    let settled = |areas: u8, scene: Scene| {
        let game = scene.set_for(BLUE, "new_areas", areas).hand(BLUE, SETTLEMENT).start();
        game.after([settlement(Z)]).winner()
    };
    assert_eq!(settled(5, crossing()), Some(BLUE));
    assert_eq!(settled(4, crossing().settlements(BLUE, [n(0, 0)])), None);
}

#[test]
fn sea_57_new_shores_starts_on_the_main_island() {
    for (players, first, size) in [(3, hex(-1, -1), 14), (4, hex(-1, -1), 19), (5, hex(0, -3), 30)]
    {
        let game = shores().players(players).new_game();
        assert_eq!(island(&game, first, true).len(), size);
        assert_starts_on(&game, island(&game, first, true));
    }
}

#[test]
fn sea_60_two_pairs_of_islets_count_as_one_area_each() {
    let home = || shores().players(6).settlements(BLUE, [n(0, 0)]);
    assert_eq!(settling(home(), &[n(4, -3), n(4, -1), s(3, 1), s(1, 3)]), [2, 0, 2, 0]);
    assert_eq!(settling(home(), &[n(-2, -3), s(-5, 3), s(1, 3)]), [2, 2, 2]);
}

#[test]
fn sea_61_the_four_islands_start_anywhere() {
    let game = scenario(FourIslands).new_game();
    assert_starts_on(&game, game.hexes().filter(|&hex| is_land(&game, hex)));
    let home = scenario(FourIslands).settlements(BLUE, [n(0, -3), s(0, 0)]);
    assert_eq!(settling(home, &[n(-3, 1), s(-3, 3), n(1, 1)]), [2, 0, 2]);
}

#[test]
fn sea_63_five_or_six_players_have_six_islands() {
    let game = scenario(FourIslands).players(5).new_game();
    let firsts = path(&[(-2, -3), (1, -3), (3, -3), (-4, 1), (-1, 1), (2, 1)]);
    let islands = firsts.iter().map(|&first| island(&game, first, true));
    assert_eq!(Vec::from_iter(islands.clone().map(|it| it.len())), [6, 5, 5, 5, 5, 6]);
    assert_starts_on(&game, islands.flatten());
}

#[test]
fn sea_72_the_land_beyond_the_deserts_is_an_area() {
    let home = desert().settlements(BLUE, [n(0, 0)]);
    assert_eq!(settling(home, &[n(0, -3), s(-2, -1), n(2, -3)]), [2, 0, 0]);
    let home = desert().players(6).settlements(BLUE, [n(0, 0)]);
    assert_eq!(settling(home, &[n(-2, -3), n(3, -3)]), [2, 2]);
}

#[test]
fn sea_73_the_desert_scenario_starts_on_the_main_area() {
    for (players, first, size) in [(3, hex(1, -2), 14), (4, hex(2, -3), 17), (6, hex(-1, -1), 21)] {
        let game = desert().players(players).new_game();
        assert_eq!(island(&game, first, false).len(), size);
        assert_starts_on(&game, island(&game, first, false));
    }
}

#[test]
fn sea_74_a_corner_of_desert_alone_is_no_start_and_earns_nothing() {
    assert_eq!(desert().new_game().refused(settlement(n(1, -3))), "not_a_start");
    assert_eq!(settling(desert().settlements(BLUE, [n(0, 0)]), &[n(1, -3)]), [0]);
}

#[test]
fn a_deserts_coast_takes_a_road() {
    let game = desert().settlements(BLUE, [n(1, -3)]).hand(BLUE, ROAD).start();
    game.assert_listed(ActionKind::BuildRoad, [nw(1, -3), ne(1, -3)].map(road));
}

#[test]
fn sea_77_the_players_place_the_harbors_in_turn() {
    for (players, mut left) in [(4, [1, 1, 1, 1, 1, 4]), (5, [1, 1, 2, 1, 1, 5])] {
        let mut game = scenario(NewWorld).players(players).new_game();
        for seat in (0..players).cycle().take(left.iter().sum()) {
            let total = left.iter().sum::<usize>() as f64;
            let kinds = HarborKind::ALL.iter().zip(left).filter(|&(_, count)| count > 0);
            let odds = kinds.map(|(&harbor, count)| (DrawHarbor { harbor }, count as f64 / total));
            assert_eq!(game.chance_outcomes(), Vec::from_iter(odds));

            let harbor = HarborKind::ALL[left.iter().position(|&count| count > 0).unwrap()];
            left[harbor as usize] -= 1;
            game.play(DrawHarbor { harbor });
            let taken = set(harbors(&game).into_iter().flat_map(|(edge, _)| edge.corners()));
            let is_free = |edge: &Edge| edge.corners().iter().all(|end| !taken.contains(end));
            let edges = game.edges().filter(|&edge| shores_of(&game, edge) == 1).filter(is_free);
            game.assert_listed(
                ActionKind::PlaceHarbor,
                edges.map(|edge| PlaceHarbor { edge, harbor }),
            );
            game.play_as(Seat::new(seat), game.legal_actions()[0]);
        }
        assert_eq!((game.to_move(), game.asks()), (Some(BLUE), Asked::PlaceSettlement));
        assert_eq!(harbors(&game).len(), if players == 4 { 9 } else { 11 });
    }
}

#[test]
fn sea_78_new_world_starts_anywhere_and_pays_one_point_an_island() {
    let mut game = scenario(NewWorld).seeded(1).new_game();
    while game.asks() == Asked::PlaceHarbor {
        game.play(game.legal_actions()[0]);
    }
    assert_starts_on(&game, game.hexes().filter(|&hex| is_land(&game, hex)));
    assert_eq!(scenario(NewWorld).set_for(BLUE, "new_areas", 3).start().victory_points(BLUE), 3);
}
