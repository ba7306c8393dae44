//! With Cities & Knights.

use super::scenes::*;
use crate::cities_and_knights::scenes::{
    self as knights, KnightsQueries, KnightsScene, at, march, progress, recruit,
};
use catan_core::Card::{Bishop, Diplomat, Intrigue, Merchant, ProgressRoadBuilding};

fn with_knights(scene: Scene) -> Scene {
    scene.module(Module::CitiesAndKnights)
}

/// Blue's crossing, after the first attack, with a progress card.
fn with(card: Card) -> Scene {
    with_knights(crossing())
        .robber_active()
        .robber(hex(-1, 1))
        .pirate(hex(4, 0))
        .progress(BLUE, [card])
}

#[test]
fn sea_122_the_target_rises_by_two_and_the_city_may_take_a_ship() {
    let boards = [Board::NewShores, Board::FogIslands, Board::Cloth];
    assert_eq!(boards.map(|board| target(with_knights(scenario(board)))), [16, 14, 16]);
    for (board, before) in [(Board::NewShores, 4), (Board::Cloth, 8)] {
        let mut game = with_knights(scenario(board)).new_game();
        (0..2 * before).for_each(|_| _ = game.play(game.legal_actions()[0]));
        assert_eq!(game.asks(), Asked::PlaceCity);
        game.play(*game.legal_actions().last().unwrap());
        assert!(!game.listed(ActionKind::BuildShip).is_empty());
    }
}

#[test]
fn sea_123_two_scenarios_need_development_cards() {
    for board in SEAFARERS_BOARDS {
        match with_knights(scenario(board)).try_new_game() {
            Ok(_) => assert!(![Board::ForgottenTribe, Board::PirateIslands].contains(&board)),
            Err(error) => {
                assert!([Board::ForgottenTribe, Board::PirateIslands].contains(&board));
                assert_says(error, "needs development cards");
            }
        }
    }
}

#[test]
fn sea_124_knights_treat_ships_as_roads() {
    let game = with_knights(shores()).ships(BLUE, [ne(3, 1)]).hand(BLUE, knights::KNIGHT).start();
    game.assert_listed(ActionKind::BuildKnight, [recruit(n(3, 1))]);
    let game = with_knights(crossing()).idle(WHITE, Z, 1).hand(BLUE, SHIP).start();
    assert_eq!(game.refused(ship(C)), "road_blocked");
    assert_eq!(with_knights(crossing()).idle(WHITE, n(2, 0), 1).start().road_length(BLUE), 1);
}

#[test]
fn sea_125_a_knight_travels_by_road_and_ship_but_joins_neither() {
    let scene = with_knights(shores()).roads(BLUE, [nw(3, 1)]).ships(BLUE, [ne(3, 1)]);
    let game = scene.clone().active(BLUE, s(3, 0), 1).start().after([march(s(3, 0), s(4, 0))]);
    assert_eq!(game.knight_on(s(4, 0)), Some((BLUE, 1, false)));
    let game = scene.idle(BLUE, n(3, 1), 1).hand(BLUE, SHIP).start();
    assert_eq!((game.road_length(BLUE), game.allows(ship(ne(2, 1)))), (1, false));
}

#[test]
fn sea_126_an_own_knight_is_an_anchor_and_is_never_stranded() {
    assert_movable(&with_knights(crossing()).idle(BLUE, Z, 1).start(), []);
    assert_movable(&with_knights(crossing()).idle(WHITE, Z, 1).start(), [B]);
    let adrift = || with_knights(shores()).settlements(BLUE, [Y]).ships(BLUE, [C]).idle(BLUE, Z, 1);
    assert_movable(&adrift().start(), []);
    assert_movable(&adrift().roads(BLUE, [nw(3, 0)]).start(), [C]);
    assert_movable(&adrift().ships(BLUE, [B]).start(), [B, C]);
}

#[test]
fn sea_127_a_knight_chases_the_pirate() {
    let scene = with(Merchant).active(BLUE, Z, 1).ships(WHITE, [S]).hand(WHITE, "1 coin");
    let chase = ChasePirate { corner: Z };
    assert_eq!(scene.start().refused(chase), "nothing_to_chase");
    let game = scene.pirate(BAY).start().after([chase]);
    assert_eq!(
        (game.knight_on(Z), game.listed(ActionKind::MoveRobber)),
        (Some((BLUE, 1, false)), vec![])
    );
    game.after([pirate_to(hex(2, -1)), rob(WHITE), draw(Card::Coin)]).assert_hands(["1 coin"]);
}

#[test]
fn sea_128_robber_and_pirate_come_with_the_first_attack() {
    let game = with_knights(shores()).before_roll().start().after(knights::sail(7));
    assert_eq!((game.asks(), game.robber(), pirate(&game)), (Asked::Main, None, None));
    let game = with_knights(shores()).landing().start().after(knights::sail(2));
    assert_eq!((game.robber(), pirate(&game)), (Some(hex(-1, 1)), Some(hex(4, 0))));
}

#[test]
fn sea_129_the_barbarians_count_every_island_and_the_sea() {
    let scene = with_knights(shores()).cities(BLUE, [X, n(0, -3)]).ships(WHITE, [ne(3, 1)]);
    let events = scene.active(WHITE, s(4, 0), 2).landing().start().play_all(knights::sail(2));
    assert_eq!(
        only(Told::BarbariansAttacked, &events),
        json!([{"type": "barbarians_attacked", "strength": 2, "defense": 2}])
    );
}

#[test]
fn sea_130_gold_gives_no_commodity_no_aqueduct_and_takes_no_merchant() {
    let scene = with_knights(shores()).cities(BLUE, [Z]).levels(BLUE, [3, 0, 0]);
    let game = scene.clone().before_roll().start().after(knights::sail(10));
    assert_eq!(game.legal_actions(), Resource::BASIC.map(take));
    assert_eq!(game.after([take(Ore), take(Ore)]).asks(), Asked::Main);
    let game = scene.progress(BLUE, [Merchant]).start().after([progress(Merchant)]);
    assert_eq!(game.legal_actions(), [knights::on(3, -1)]);
}

#[test]
fn sea_131_road_building_bishop_and_intrigue() {
    let card = ProgressRoadBuilding;
    assert_eq!(with(card).start().after([progress(card), ship(C), road(F)]).asks(), Asked::Main);
    let game = with(Bishop).start().after([progress(Bishop)]);
    assert!(!game.allows(pirate_to(BAY)) && !game.allows(knights::on(2, 0)));
    let game = with(Intrigue).idle(WHITE, Z, 1).start().after([progress(Intrigue)]);
    assert_eq!(game.legal_actions(), [at(Z)]);
}

#[test]
fn sea_132_the_diplomat_takes_an_open_ship_which_comes_back_as_a_ship() {
    let scene = with(Diplomat).pirate(BAY).roads(BLUE, [F]).ships(WHITE, [D]);
    let game = scene.start().after([progress(Diplomat)]);
    assert_eq!(set(game.legal_actions()), set([B, D, F].map(along)));
    assert_eq!(game.after([along(D)]).places(WHITE, Piece::Ship), []);
    assert_eq!(set(game.after([along(B)]).legal_actions()), set([Pass, ship(S), ship(w(3, -1))]));
    assert_eq!(set(game.after([along(F)]).legal_actions()), set([Pass, road(S)]));
}

#[test]
fn sea_133_the_commodity_is_no_village_cloth_and_builds_no_wonder() {
    let game = with_knights(scenario(Board::Cloth)).hand(BLUE, "4 cloth").start();
    assert_eq!((game.count(BLUE, Counter::VillageCloth), game.victory_points(BLUE)), (0, 0));
    let scene = with_knights(scenario(Board::Wonders)).set_for(BLUE, "wonder", "monument");
    assert_eq!(scene.hand(BLUE, "3 grain, 2 coin").start().refused(BuildWonder), "cannot_afford");
}
