//! The components, the set-up and the order of a turn.

use super::scenes::*;

#[test]
fn ck_01_there_is_longest_road_but_no_development_card_or_army() {
    let game = two_road_networks().hand(RED, DEVELOPMENT_CARD).start();
    assert_eq!(game.refused(BuyDevelopmentCard), "deck_empty");
    assert_eq!((game.longest_road_holder(), game.victory_points(RED)), (Some(RED), 3));
    assert_says(knights_scene().holder(Award::LargestArmy, RED).fault(), "no largest_army");
    assert_says(knights_scene().holding(RED, [Knight]).fault(), "only 0 left");
}

#[test]
fn ck_02_the_bank_has_twelve_of_each_commodity() {
    assert_eq!(
        knights_scene().new_game().bank(),
        each(19).with(Paper, 12).with(Cloth, 12).with(Coin, 12)
    );
    assert_says(knights_scene().hand(RED, "13 coin").fault(), "only 12 left");
}

#[test]
fn ck_03_two_knights_of_each_strength_and_three_walls() {
    let six = (0..6).fold(knights_scene(), |scene, i| scene.idle(RED, SOUTH[i], 1 + i as u8 / 2));
    assert_eq!(six.start().places(RED, Piece::Knight).len(), 6);
    for strength in 1..=3 {
        let fault = six.clone().idle(RED, A, strength).fault();
        assert_says(fault, &format!("3 knights of strength {strength}"));
    }
    assert_eq!(knights_scene().walled(RED, [A, C, E]).start().places(RED, Piece::Wall).len(), 3);
    assert_says(knights_scene().walled(RED, [A, C, E, G]).fault(), "4 walls");
}

#[test]
fn ck_04_each_track_has_a_commodity_and_a_deck_of_eighteen() {
    assert_eq!([Science, Trade, Politics].map(Track::commodity), [Paper, Cloth, Coin]);
    let faces = [EventFace::Science, EventFace::Trade, EventFace::Politics];
    for (track, face) in [Science, Trade, Politics].into_iter().zip(faces) {
        let game =
            knights_scene().levels(RED, [1; 3]).before_roll().start().after(throw(1, 1, face));
        let odds = game.chance_outcomes().into_iter();
        let found: Vec<_> = odds.map(|(card, odds)| (card, (odds * 18.0).round() as u8)).collect();
        let wanted: Vec<_> = copies(track).into_iter().map(|(card, n)| (draw(card), n)).collect();
        assert_eq!(found, wanted);
    }
}

#[test]
fn ck_05_the_table_at_the_start() {
    use Counter::*;
    let game = knights_scene().new_game();
    let table = [ScienceCards, TradeCards, PoliticsCards, BarbarianPosition, RobberDormant];
    assert_eq!(table.map(|counter| game.count(None, counter)), [18, 18, 18, 0, 1]);
    let own = [ScienceLevel, TradeLevel, PoliticsLevel, DefenderCards, LaidCards, TradeCards];
    assert_eq!(own.map(|counter| game.count(WHITE, counter)), [0; 6]);
    assert_eq!((game.robber(), game.pieces().len()), (Some(hex(1, -1)), 1));
    assert_eq!([game.counter(None, ScienceLevel), game.counter(RED, Gold)], [None, None]);
}

#[test]
fn ck_06_the_second_building_is_a_city() {
    let (mut game, mut order) = (knights_scene().new_game(), Vec::new());
    while game.asks() != Asked::Roll {
        let (seat, question) = (game.to_move().unwrap(), game.asks());
        order.push((seat, question));
        game.answer(seat, question, game.legal_actions()[0]);
    }
    let round =
        |seats: [Seat; 4], asked| seats.map(|seat| [(seat, asked), (seat, Asked::PlaceRoad)]);
    let first = round([BLUE, WHITE, ORANGE, RED], Asked::PlaceSettlement);
    let second = round([RED, ORANGE, WHITE, BLUE], Asked::PlaceCity);
    assert_eq!(order, [first.concat(), second.concat()].concat());
    assert_eq!(game.scores(), [3; 4]);
    let left = [Counter::SettlementsLeft, Counter::CitiesLeft, Counter::RoadsLeft];
    assert_eq!(left.map(|counter| game.count(RED, counter)), [4, 3, 13]);
}

/// Red is to place the first city. Blue has a settlement on `Y`.
pub fn first_round(scene: Scene) -> Game {
    let mut game = scene.new_game();
    for corner in [Y, SOUTH[0], SOUTH[1], SOUTH[2]] {
        game.play(settlement(corner));
        game.play(game.legal_actions()[0]);
    }
    game
}

#[test]
fn ck_06_the_city_keeps_its_distance() {
    let game = first_round(knights_scene());
    assert_eq!([game.refused(city(X)), game.refused(city(Y))], ["too_close", "occupied"]);
    assert_eq!(game.refused(settlement(C)), "decision_pending");
}

#[test]
fn ck_07_the_city_brings_one_resource_a_hex() {
    first_round(knights_scene()).after([city(E)]).assert_hands(["", "", "", "1 brick, 1 ore"]);
}

#[test]
fn ck_case_01_a_city_on_forest_fields_and_mountains() {
    let mut game = first_round(knights_scene());
    let events = game.play(city(C));
    game.assert_hands(["", "", "", "1 lumber, 1 grain, 1 ore"]);
    let built = |piece| json!({"type": "built", "seat": 3, "piece": piece, "place": C});
    assert_eq!(only(Told::Built, &events), json!([built("settlement"), built("city")]));
}

#[test]
fn ck_08_the_map_for_a_first_game() {
    let game = knights_scene().new_game();
    let rows = [
        (-2, 0, "hills 6, mountains 2, hills 5"),
        (-1, -1, "forest 3, mountains 9, desert, forest 10"),
        (0, -2, "forest 8, fields 4, hills 11, pasture 3, fields 8"),
        (1, -2, "pasture 10, fields 5, mountains 6, pasture 4"),
        (2, -2, "fields 9, pasture 12, forest 11"),
    ];
    assert_eq!(set(game.map().tiles().to_vec()), set(tiles(&rows)));
    let special = [
        (nw(0, -2), Brick),
        (ne(1, -2), Ore),
        (ne(2, -1), Lumber),
        (w(3, 0), Grain),
        (w(-2, 1), Wool),
    ];
    let kind = |edge| special.iter().find(|(at, _)| *at == edge).map(|&(_, kind)| kind);
    let edges = harbors(&scene().start()).into_iter().map(|(edge, _)| (edge, kind(edge)));
    assert_eq!((harbors(&game), harbor_counts(&game)), (set(edges), (4, [1; 5])));
    assert_eq!(game.asks(), Asked::PlaceSettlement);
    let dealt =
        knights_scene().board(Board::Spiral).deals(3).map(|game| numbers(&game, game.hexes()));
    assert_eq!(set(dealt).len(), 3);
}

#[test]
fn ck_09_half_of_the_event_die_is_ships() {
    let mut game = knights_scene().before_roll().start().after_roll(5);
    let faces = [EventFace::Science, EventFace::Trade, EventFace::Politics, SHIP];
    let odds = faces.map(|face| (EventDie { face }, if face == SHIP { 0.5 } else { 1.0 / 6.0 }));
    assert_eq!(game.chance_outcomes(), odds);
    assert_eq!(
        told(&game.play(EventDie { face: EventFace::Trade })),
        json!([{"type": "event_die_rolled", "face": "trade"}])
    );
}

#[test]
fn ck_10_before_the_roll_only_the_alchemist_is_played() {
    let scene = two_road_networks()
        .cities(RED, [SOUTH[0]])
        .active(RED, E, 2)
        .idle(RED, C, 1)
        .robber_active();
    let scene = scene.progress(RED, [Alchemist, Warlord, Crane]).before_roll();
    let game = scene.hand(RED, "2 brick, 1 wool, 1 grain, 1 ore, 1 paper").start();
    assert_eq!(game.legal_actions(), [Roll, progress(Alchemist)]);
    let later = [
        recruit(B),
        activate(C),
        promote(C),
        lift(E),
        chase(E),
        wall(SOUTH[0]),
        improve(Science),
        PlayCrane { track: Trade },
    ];
    assert_eq!(later.map(|action| game.refused(action)), ["decision_pending"; 8]);
    assert_eq!(game.refused(progress(Warlord)), "wrong_moment");
    let game = game.after(sail(2));
    assert_eq!(later.map(|action| game.allows(action)), [true; 8]);
}

#[test]
fn ck_10_the_event_die_comes_before_production_and_that_before_aqueducts() {
    let scene = knights_scene().cities(RED, [C]).levels(BLUE, [3, 0, 0]).before_roll();
    let mut game = scene.start();
    let mut events = game.play_all(throw(2, 2, EventFace::Science));
    game.assert_hands([]);
    events.extend(game.play_all([draw(Smith), take(Ore)]));
    use Told::*;
    assert_eq!(kinds(&events), [Rolled, EventDieRolled, DrewProgressCard, Produced, Received]);
    game.assert_resolved();
}

#[test]
fn ck_11_the_action_phase_has_no_order() {
    let scene = two_road_networks().cities(RED, [SOUTH[0]]).progress(RED, [Warlord]);
    let mut game = scene.hand(RED, "2 brick, 1 wool, 7 ore, 1 coin").start();
    game.play_all([recruit(C), maritime("3 ore", "1 wool"), progress(Warlord), improve(Politics)]);
    game.play_all([promote(C), wall(SOUTH[0])]);
    game.assert_hands(["", "", "", "2 ore"]);
    assert_eq!(game.knight_on(C), Some((RED, 2, true)));
}

#[test]
fn ck_12_knights_walls_and_levels_cost_their_printed_prices() {
    let scene = two_road_networks().cities(RED, [SOUTH[0]]).idle(RED, C, 1).levels(RED, [0, 1, 2]);
    for (action, purchase, price) in [
        (recruit(E), Purchase::Knight, KNIGHT),
        (promote(C), Purchase::Promotion, KNIGHT),
        (activate(C), Purchase::Activation, "1 grain"),
        (wall(SOUTH[0]), Purchase::Wall, "2 brick"),
        (improve(Science), Purchase::ScienceLevel, "1 paper"),
        (improve(Trade), Purchase::TradeLevel, "2 cloth"),
        (improve(Politics), Purchase::PoliticsLevel, "3 coin"),
    ] {
        let mut game = scene.clone().hand(RED, price).start();
        assert_eq!((game.cost(purchase), game.allows(action)), (cards(price), true));
        let paid = json!({"type": "paid", "seat": 3, "cards": cards(price)});
        assert_eq!(told(&game.play(action))[0], paid);
        assert_eq!(game.bank(), knights_scene().start().bank());
        for (kind, count) in cards(price).iter() {
            let short = scene.clone().set_for(RED, "hand", cards(price).with(kind, count - 1));
            assert_eq!(short.start().refused(action), "cannot_afford");
        }
    }
}
