use super::scenes::*;
use catan_core::Wonder::*;

const WALL: [Corner; 5] = [s(3, -2), n(2, -1), s(2, -1), n(2, 0), n(1, 1)];
const BRIDGE: [Corner; 2] = [s(-2, 2), n(-3, 3)];
const BARRED: [Corner; 4] = [s(-2, 1), s(-3, 2), n(-2, 3), n(-3, 4)];
/// Corners with no harbor and no mark.
const INLAND: [Corner; 4] = [n(0, 0), n(-1, 0), n(-2, 0), n(0, 1)];

fn wonders() -> Scene {
    scenario(Board::Wonders)
}

const fn claim(wonder: Wonder) -> Action {
    ClaimWonder { wonder }
}

fn building(scene: Scene, seat: Seat, wonder: Wonder, level: u8) -> Scene {
    scene.set_for(seat, "wonder", wonder).set_for(seat, "wonder_level", level)
}

#[track_caller]
fn assert_earns<const N: usize>(scene: Scene, wonders: [Wonder; N]) {
    scene.start().assert_listed(ActionKind::ClaimWonder, wonders.map(claim));
}

#[test]
fn sea_112_marked_corners_are_barred_in_the_set_up_only() {
    let (game, marked) = (wonders().new_game(), [&WALL[..], &BRIDGE, &BARRED].concat());
    let main = island(&game, hex(2, -3), true).into_iter().flat_map(Hex::corners);
    let open = main.filter(|corner| !marked.contains(corner));
    game.assert_listed(ActionKind::BuildSettlement, open.map(settlement));
    assert_eq!(levels(&game, Piece::WonderSite).len(), 7);
    let home = wonders().settlements(BLUE, [INLAND[0]]);
    assert_eq!(settling(home, &[BRIDGE[0], n(-1, -3), n(0, -3), n(3, 1)]), [0, 1, 0, 1]);
    let game = wonders().before_roll().start().after_roll(7);
    assert_eq!((pirate(&game), game.listed(ActionKind::MovePirate)), (None, vec![]));
}

#[test]
fn sea_113_each_wonder_has_its_condition() {
    assert_earns(wonders().cities(BLUE, [INLAND[0]]), []);
    let two_cities = || wonders().cities(BLUE, [INLAND[0], INLAND[1]]);
    assert_earns(two_cities().holding(BLUE, [VictoryPoint]), [Theater]);
    assert_earns(two_cities().holding(BLUE, [VictoryPoint; 2]), [Theater, Cathedral]);
    assert_earns(two_cities().players(5), [Theater, Library]);
    assert_earns(wonders().settlements(BLUE, INLAND).holding(BLUE, [VictoryPoint; 2]), []);
    WALL.into_iter().for_each(|at| assert_earns(wonders().settlements(BLUE, [at]), [GreatWall]));
    BRIDGE.into_iter().for_each(|at| assert_earns(wonders().cities(BLUE, [at]), [GreatBridge]));
    assert_earns(wonders().players(5).settlements(BLUE, [s(1, -3)]), [Lighthouse]);
    assert_earns(wonders().settlements(WHITE, [WALL[0]]), []);

    let route = |length| wonders().ships(BLUE, line(hex(-1, -3), length));
    assert_earns(route(5).cities(BLUE, [n(0, -1)]), [Monument]);
    assert_earns(route(4).cities(BLUE, [n(0, -1)]), []);
    assert_earns(route(5).settlements(BLUE, [n(0, -1)]).cities(BLUE, [INLAND[3]]), []);
}

#[test]
fn sea_113_a_claim_is_one_for_a_player_and_one_for_a_wonder() {
    let scene = wonders().settlements(BLUE, [WALL[0], BRIDGE[0]]);
    assert!(!scene.clone().before_roll().start().allows(claim(GreatWall)));
    let mut game = scene.start();
    assert_eq!(game.refused(claim(Theater)), "wonder_not_earned");
    assert_eq!(game.refused(claim(Lighthouse)), "wonder_taken");
    assert_eq!(kinds(&game.play(claim(GreatWall))), [Told::WonderClaimed]);
    assert_eq!([BLUE, WHITE].map(|seat| game.count(seat, Counter::Wonder)), [4, 0]);
    assert_eq!(game.refused(claim(GreatBridge)), "has_wonder");
    assert_eq!(
        building(scene, WHITE, GreatWall, 0).start().refused(claim(GreatWall)),
        "wonder_taken"
    );
}

#[test]
fn sea_114_a_claim_takes_a_ship() {
    let scene = wonders().settlements(BLUE, [WALL[0]]).ships(BLUE, line(hex(-1, -3), 12));
    let game = scene.clone().ships(BLUE, line(hex(-4, 4), 2)).start().after([claim(GreatWall)]);
    assert_eq!((game.count(BLUE, Counter::ShipsLeft), game.bank()), (0, each(19)));
    let full = scene.ships(BLUE, line(hex(-4, 4), 3));
    assert_eq!(full.start().refused(claim(GreatWall)), "no_piece_left");
    assert_says(building(full, BLUE, GreatWall, 0).fault(), "more ships than the supply");
}

#[test]
fn sea_115_each_level_has_the_wonders_cost_and_scores_nothing() {
    for (wonder, cost) in [
        (Theater, "1 brick, 1 lumber, 3 wool"),
        (GreatBridge, "3 lumber, 1 wool, 1 grain"),
        (Monument, "3 grain, 2 ore"),
        (GreatWall, "3 brick, 1 lumber, 1 grain"),
        (Cathedral, "1 brick, 1 grain, 3 ore"),
        (Library, "1 brick, 1 lumber, 3 wool"),
        (Lighthouse, "3 lumber, 1 wool, 1 grain"),
    ] {
        let scene =
            building(wonders().players(5), BLUE, wonder, 0).hand(BLUE, cost).hand(BLUE, cost);
        assert!(scene.start().allows(BuildWonder));
        let game = scene.start().after([BuildWonder; 2]);
        game.assert_hands([]);
        assert_eq!((game.count(BLUE, Counter::WonderLevel), game.victory_points(BLUE)), (2, 0));
        assert_eq!(game.refused(BuildWonder), "cannot_afford");
    }
    assert_eq!(wonders().start().refused(BuildWonder), "no_wonder");
}

#[test]
fn sea_116_level_four_wins_and_so_do_ten_points_with_the_highest_level() {
    let wins = |cards: usize, own: u8, rival: u8| {
        let scene = wonders().cities(BLUE, INLAND).holding(BLUE, vec![VictoryPoint; cards]);
        let scene = building(building(scene, BLUE, Monument, own), WHITE, Theater, rival);
        let game = scene.hand(BLUE, "3 grain, 2 ore").start();
        assert!(!game.is_over());
        game.after([BuildWonder]).winner() == Some(BLUE)
    };
    assert!(wins(2, 0, 0) && wins(3, 2, 2) && wins(0, 3, 3));
    assert!(!wins(1, 2, 0) && !wins(2, 1, 2));
}

#[test]
fn ten_points_and_a_level_wonder_do_not_win() {
    let scene =
        wonders().cities(BLUE, INLAND).holding(BLUE, [VictoryPoint]).hand(BLUE, DEVELOPMENT_CARD);
    let winner = |rival| {
        let mut game =
            building(building(scene.clone(), BLUE, Monument, 2), WHITE, Theater, rival).start();
        game.buy(VictoryPoint);
        game.winner()
    };
    assert_eq!([winner(2), winner(1)], [None, Some(BLUE)]);
}

#[test]
fn sea_121_a_wonder_is_claimed_and_built_in_a_special_building_phase() {
    let scene = wonders().players(5).option("five_six_turn", "special_building_phase");
    let scene = scene.settlements(WHITE, [s(1, -3)]).hand(WHITE, "3 lumber, 1 wool, 1 grain");
    let game = scene.start().after([EndTurn, claim(Lighthouse), BuildWonder]);
    assert_eq!(game.count(WHITE, Counter::WonderLevel), 1);
}
