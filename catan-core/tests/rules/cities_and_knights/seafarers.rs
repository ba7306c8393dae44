//! With Seafarers.

use super::{barbarians::attacked, politics::deserted, scenes::*};

/// `A` to `D` and `X` are on one island, `B` and `C` beside its gold. `G` is on another, and `E`,
/// `F`, `Y` and `Z` are out at sea.
fn islands() -> Scene {
    let rows = [
        (-1, -1, "gold 3, sea, sea, pasture 10"),
        (0, -2, "forest 8, fields 4, sea, sea, sea"),
        (1, -2, "desert, sea, sea, sea"),
    ];
    let mut board = json!(map(&rows));
    board["pirate"] = json!(hex(1, 1));
    knights_scene().module(Module::Seafarers).board(board)
}

fn ships(scene: Scene, seat: Seat, edges: Vec<Edge>) -> Scene {
    scene.pieces(seat, "ships", edges)
}

/// Red has a settlement on `A`, roads to `C`, and ships from there to `G`.
fn crossing() -> Scene {
    let scene = islands().settlements(RED, [A]).roads(RED, way([A, B, C]));
    ships(scene, RED, way([C, D, E, F, G]))
}

/// Red has a settlement on `C`, and ships to `F`.
fn fleet() -> Scene {
    ships(islands().settlements(RED, [C]), RED, way([C, D, E, F]))
}

/// The robber is on the fields and the pirate east of them, both at `D`.
fn with_robber_and_pirate(scene: Scene) -> Scene {
    scene.robber_active().robber(hex(-1, 0)).set("pirate", hex(0, 0))
}

fn pirate(game: &Game) -> Option<Place> {
    game.pieces().into_iter().find(|at| at.kind == Piece::Pirate).map(|at| at.place)
}

fn ship(one: Corner, other: Corner) -> Action {
    BuildShip { edge: between(one, other) }
}

fn lift_ship(one: Corner, other: Corner) -> Action {
    MoveShip { edge: between(one, other), to: None }
}

#[test]
fn ck_121_a_scenario_takes_two_more_points() {
    for board in [Board::NewShores, Board::ThroughTheDesert] {
        let game = knights_scene().module(Module::Seafarers).board(board).new_game();
        assert_eq!(game.count(RED, Counter::VictoryPointTarget), 16);
    }
}

#[test]
fn ck_122_an_attack_counts_every_island_and_the_sea() {
    let scene = islands().cities(RED, [A]).cities(BLUE, [G]).active(WHITE, E, 3).landing();
    assert_eq!(
        only(Told::BarbariansAttacked, &scene.start().play_all(sail(2))),
        json!([{"type": "barbarians_attacked", "strength": 2, "defense": 3}])
    );
}

#[test]
fn ck_123_gold_pays_resources_before_the_aqueducts_and_in_their_place() {
    let scene = islands().cities(BLUE, [C]).levels(BLUE, [3, 0, 0]).levels(RED, [3, 0, 0]);
    let mut game = scene.before_roll().start().after(sail(3));
    game.assert_choices(Resource::BASIC.map(take));
    game.answer(BLUE, Asked::TakeResource, take(Ore));
    game.answer(BLUE, Asked::TakeResource, take(Wool));
    game.answer(RED, Asked::Aqueduct, take(Brick));
    game.assert_resolved();
    game.assert_hands(["1 wool, 1 ore", "", "", "1 brick"]);
}

#[test]
fn ck_124_the_merchant_shuns_gold_and_the_sea() {
    let game = fleet().progress(RED, [Merchant]).start().after([progress(Merchant)]);
    assert_eq!(game.legal_actions(), [on(-1, 0)]);
    assert_says(fleet().set_for(RED, "merchant", hex(-1, -1)).fault(), "cannot stand on gold");
    assert_says(fleet().set_for(RED, "merchant", hex(0, -1)).fault(), "cannot stand on sea");
}

#[test]
fn ck_125_knights_use_ships_and_change_to_them_anywhere() {
    let game = crossing().active(RED, B, 2).start();
    game.after([lift(B)]).assert_choices([C, D, E, F, G].map(at));
    assert_eq!(game.road_length(RED), 4);
    let scene = ships(crossing(), BLUE, way([F, Z])).idle(BLUE, F, 1).active(RED, B, 2);
    let game = scene.progress(RED, [Intrigue]).start();
    game.after([march(B, F)]).answer(BLUE, Asked::Retreat, at(Z));
    game.after([progress(Intrigue), at(F)]).answer(BLUE, Asked::Retreat, at(Z));
}

#[test]
fn ck_125_a_knight_joins_no_ship_to_a_road() {
    let scene = islands().settlements(RED, [A]).roads(RED, way([A, B, C])).idle(RED, C, 1);
    assert!(!scene.hand(RED, "1 lumber, 1 wool").start().allows(ship(C, D)));
    assert_eq!(crossing().idle(RED, C, 1).start().road_length(RED), 4);
}

#[test]
fn ck_126_a_new_knight_needs_land() {
    let game = crossing().hand(RED, KNIGHT).start();
    game.assert_listed(ActionKind::BuildKnight, [B, C, D, G].map(recruit));
    assert_eq!(game.refused(recruit(E)), "needs_land");
    let game = deserted(crossing().idle(BLUE, X, 1));
    game.assert_listed(ActionKind::BuildKnight, [B, C, D, G].map(recruit));
}

#[test]
fn ck_127_a_foreign_knight_blocks_and_cuts_ships() {
    let game = |seat, corner| fleet().hand(RED, "1 lumber, 1 wool").idle(seat, corner, 1).start();
    assert_eq!(game(BLUE, F).refused(ship(F, G)), "road_blocked");
    assert!(game(RED, F).allows(ship(F, G)));
    assert_eq!([RED, BLUE].map(|seat| game(seat, E).road_length(RED)), [3, 2]);
}

#[test]
fn ck_128_only_an_own_knight_closes_a_route() {
    assert!(fleet().idle(BLUE, F, 1).start().allows(lift_ship(E, F)));
    assert_eq!(fleet().idle(RED, F, 1).start().refused(lift_ship(E, F)), "ship_not_open");
    let game = fleet().idle(RED, F, 1).idle(BLUE, E, 1).start();
    game.assert_listed(ActionKind::MoveShip, []);
}

#[test]
fn ck_129_robber_and_pirate_arrive_with_the_first_attack() {
    let game = islands().before_roll().start().after(sail(7));
    game.assert_resolved();
    assert_eq!((game.robber(), pirate(&game)), (None, None));
    let game = attacked(islands().landing());
    assert_eq!((game.robber(), pirate(&game)), (Some(hex(-2, 1)), Some(hex(1, 1).into())));
    let game = attacked(with_robber_and_pirate(islands()).landing());
    assert_eq!((game.robber(), pirate(&game)), (Some(hex(-1, 0)), Some(hex(0, 0).into())));
}

#[test]
fn ck_130_a_chase_moves_only_the_piece_that_it_names() {
    let scene = ships(with_robber_and_pirate(crossing()), BLUE, way([Z, Y]));
    let game =
        scene.active(RED, B, 1).active(RED, D, 1).active(RED, F, 2).hand(BLUE, "1 coin").start();
    let pursue = |corner| ChasePirate { corner };
    game.assert_listed(ActionKind::ChaseRobber, [B, D].map(chase));
    game.assert_listed(ActionKind::ChasePirate, [D, F].map(pursue));
    let to_sea = MovePirate { hex: hex(0, 1) };
    assert!(!game.after([chase(D)]).allows(to_sea) && game.allows(lift(F)));
    let mut game = game.after([pursue(D)]);
    assert!(!game.allows(robber_to(-2, 0)));
    game.answer(RED, Asked::ChasePirate, to_sea);
    game.steal(BLUE, Card::Coin);
    assert_eq!((game.knight_on(D), game.hand(RED)), (Some((RED, 1, false)), cards("1 coin")));
}

#[test]
fn ck_131_the_bishop_leaves_the_pirate_alone() {
    let game =
        with_robber_and_pirate(islands()).progress(RED, [Bishop]).start().after([progress(Bishop)]);
    game.assert_choices([robber_to(-1, -1), robber_to(2, -1), robber_to(-2, 0), robber_to(-2, 1)]);
}

#[test]
fn ck_132_road_building_lays_roads_and_ships() {
    let game = fleet()
        .progress(RED, [ProgressRoadBuilding])
        .start()
        .after([progress(ProgressRoadBuilding)]);
    game.after([ship(F, G), road(between(C, B))]).assert_resolved();
    game.after([ship(F, Z), ship(Z, Y)]).assert_resolved();
}

#[test]
fn ck_133_the_diplomat_takes_a_ship_from_beside_the_pirate() {
    let scene = ships(with_robber_and_pirate(fleet()), BLUE, way([Z, Y])).progress(RED, [Diplomat]);
    let mut game = scene.start().after([progress(Diplomat)]);
    game.assert_choices([between(E, F), between(Z, Y)].map(along));
    assert_eq!(
        only(Told::Removed, &game.play(along(between(Z, Y)))),
        json!([{"type": "removed", "seat": 0, "piece": "ship", "place": between(Z, Y)}])
    );
    game.assert_resolved();
    assert_eq!(game.count(BLUE, Counter::ShipsLeft), 15);
}

#[test]
fn ck_133_roads_and_ships_are_judged_and_rebuilt_apart() {
    let open = crossing().progress(RED, [Diplomat]).start().after([progress(Diplomat)]);
    open.assert_choices([between(B, C), between(C, D), between(F, G)].map(along));
    let game = open.after([along(between(B, C))]);
    assert!(
        game.listed(ActionKind::BuildShip).is_empty()
            && !game.listed(ActionKind::BuildRoad).is_empty()
    );
    let mut game = open.after([along(between(F, G))]);
    assert!(
        game.listed(ActionKind::BuildRoad).is_empty()
            && game.allows(Pass)
            && !game.allows(ship(F, G))
    );
    game.answer(RED, Asked::Rebuild, ship(D, X));
    assert!(game.allows(lift_ship(E, F)));
}
