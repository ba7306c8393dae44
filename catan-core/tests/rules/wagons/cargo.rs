//! Loading and delivering.

use super::*;

/// The spoke to each of the `MARKETS`, and its outer corner.
const WAYS_IN: [(Edge, Corner); 3] =
    [(SPOKE, GATE), (Edge::new(0, 2, Side::CN), n(0, 2)), (Edge::new(-2, 0, Side::CN), n(-2, 0))];

/// Blue's wagon has entered the plaza of one of the `MARKETS`.
fn arrival(scene: Scene, market: usize, level: u8, cargo: Option<Card>) -> Game {
    let (spoke, corner) = WAYS_IN[market];
    under_way(scene.wagon(corner, level).set_for(BLUE, "cargo", cargo)).after([drive(spoke)])
}

#[test]
fn wag_05_each_trade_hex_has_a_stack_of_twelve() {
    for (market, goods) in [[Marble, Sand], [Glass, Tools], [Tools, Sand]].into_iter().enumerate() {
        assert_eq!(arrival(land(), market, 1, None).pile(12), set(goods.map(|card| (card, 6))));
    }
}

#[test]
fn wag_26_the_right_cargo_earns_a_point_and_the_levels_gold() {
    for (cargo, wanted_by) in [(Tools, 0), (Sand, 1), (Marble, 2), (Glass, 2)] {
        for market in 0..3 {
            let game = arrival(land(), market, 1, Some(cargo));
            let done = i32::from(market == wanted_by);
            assert_eq!([game.public_points()[0], game.count(BLUE, Counter::Deliveries)], [done; 2]);
        }
    }
    let gold =
        [1, 2, 3, 4, 5].map(|level| arrival(land().gold([0]), 0, level, Some(Tools)).gold()[0]);
    assert_eq!(gold, [1, 2, 3, 4, 5]);
}

#[test]
fn wag_27_an_empty_wagon_loads_in_the_open() {
    for cargo in [None, Some(Tools)] {
        let mut game = arrival(land(), 0, 1, cargo);
        let events = game.play(draw(Marble));
        let loaded = json!([{"type": "drew_face_up", "seat": 0, "card": "marble"}]);
        assert_eq!(told_to(WHITE, &events[..1]), loaded);
        assert_eq!(game.view(WHITE).sample(0).count(BLUE, Counter::Cargo), Marble as i32);
    }
}

#[test]
fn wag_28_other_cargo_stays_on_the_wagon() {
    let game = arrival(land(), 1, 1, Some(Tools));
    assert_eq!((game.turn(), game.count(BLUE, Counter::Cargo)), (WHITE, Tools as i32));
}

#[test]
fn wag_29_a_stack_runs_out_for_good() {
    let scene = land().set("cargo_stacks", json!({"quarry": {"sand": 1}}));
    let game = arrival(scene.set_for(WHITE, "wagon", GATE), 0, 1, Some(Tools));
    assert_eq!(game.pile(1), set([(Sand, 1)]));
    let game = game.after([draw(Sand)]).after_roll(3).after([EndTurn, drive(SPOKE)]);
    assert_eq!((game.turn(), game.count(WHITE, Counter::Cargo)), (ORANGE, 0));
}

#[test]
fn wag_30_thirteen_points_win_on_delivery() {
    let winner =
        |count| arrival(land().set_for(BLUE, "deliveries", count), 0, 1, Some(Tools)).winner();
    assert_eq!([11, 12].map(winner), [None, Some(BLUE)]);
}

/// The worked cases' wagon, one toll road and one spoke short of the quarry.
fn near_the_quarry(gold: u8) -> Game {
    let scene = land().wagon(n(0, 0), 1).set_for(BLUE, "cargo", Tools).hand(BLUE, "1 grain");
    let scene = scene.roads(BLUE, [ne(0, 0), nw(1, 0)]).roads(WHITE, [w(2, -1)]).gold([gold]);
    under_way(scene).after([drive(ne(0, 0)), drive(nw(1, 0))])
}

#[test]
fn wag_case_1_a_delivery_that_needs_the_grain() {
    let game = near_the_quarry(5).after([drive(w(2, -1))]);
    assert!(!game.allows(drive(SPOKE)));
    let mut game = game.after([PayGrain]);
    let events = game.play(drive(SPOKE));
    assert_eq!(
        only(Told::Delivered, &events),
        json!([{"type": "delivered", "seat": 0, "card": "tools"}])
    );
    assert_eq!((game.gold(), game.public_points()[0]), (vec![5, 6, 5, 5], 1));
    assert_eq!(game.after([draw(Marble)]).turn(), WHITE);
}

#[test]
fn wag_case_2_without_gold_a_toll_road_is_closed() {
    assert_eq!(near_the_quarry(0).refused(drive(w(2, -1))), "not_a_choice");
}

#[test]
fn wag_case_4_glass_is_not_for_the_quarry() {
    let game = arrival(land(), 0, 1, Some(Glass));
    assert_eq!((game.turn(), game.public_points()[0], game.gold()[0]), (WHITE, 0, 5));
    assert_eq!(game.count(BLUE, Counter::Cargo), Glass as i32);
}

#[test]
fn a_game_goes_on_while_there_is_cargo_or_a_level_to_buy() {
    let stacks = |sand| json!({"quarry": {"sand": sand}, "glassworks": {}, "trade_castle": {}});
    let finish = |scene: Scene, seat| scene.set_for(seat, "wagon_level", 5);
    let done =
        [BLUE, WHITE, ORANGE, RED].into_iter().fold(land(), finish).set("cargo_stacks", stacks(0));
    assert!(is_stalemate(done.clone()));
    assert!(!is_stalemate(done.clone().set("cargo_stacks", stacks(1))));
    assert!(!is_stalemate(done.clone().set_for(WHITE, "cargo", Sand)));
    assert!(!is_stalemate(done.set_for(WHITE, "wagon_level", 4)));
}
