//! The barbarians.

use super::scenes::*;

/// The eve of an attack, with each seat's plain cities and active strength, in `ORDER`.
pub fn before_attack(cities: [usize; 4], strengths: [u8; 4]) -> Scene {
    let mut sites = SOUTH.into_iter();
    (0..4).fold(knights_scene().landing(), |scene, i| {
        let scene = scene.cities(ORDER[i], sites.by_ref().take(cities[i]));
        if strengths[i] == 0 { scene } else { scene.active(ORDER[i], POSTS[i], strengths[i]) }
    })
}

/// Where the knights of `eve` stand.
pub const POSTS: [Corner; 4] = [B, D, F, X];

pub fn attacked(scene: Scene) -> Game {
    scene.start().after(sail(2))
}

/// Who loses a city.
fn victims(scene: Scene) -> Vec<Seat> {
    let (mut game, mut victims) = (attacked(scene), Vec::new());
    while game.asks() == Asked::LoseCity {
        victims.extend(game.to_move());
        game.answer(*victims.last().unwrap(), Asked::LoseCity, game.legal_actions()[0]);
    }
    assert_eq!(defender_cards(&game), [0; 4]);
    victims
}

fn defender_cards(game: &Game) -> [i32; 4] {
    ORDER.map(|seat| game.count(seat, Counter::DefenderCards))
}

fn battle(scene: Scene) -> [serde_json::Value; 2] {
    let events = only(Told::BarbariansAttacked, &scene.start().play_all(sail(2)));
    ["strength", "defense"].map(|key| events[0][key].clone())
}

/// Red has all five settlements, and has lost the walled city on `C`.
pub fn reduced(scene: Scene) -> Game {
    attacked(scene.settlements(RED, SOUTH[..5].to_vec()).walled(RED, [C]).landing()).after([at(C)])
}

#[test]
fn ck_57_the_seventh_ship_attacks_before_production() {
    let mut game = knights_scene().cities(RED, [C]).before_roll().start();
    for position in 1..=6 {
        assert_eq!(
            told(&game.play_all(sail(2))[2..]),
            json!([{"type": "counter_changed", "counter": "barbarian_position", "value": position}])
        );
        game.play(EndTurn);
        game.play_all(throw(1, 1, EventFace::Trade).into_iter().chain([EndTurn]));
        assert_eq!(game.count(None, Counter::BarbarianPosition), position);
    }
    game.play_all(sail(4));
    assert_eq!((game.asks(), game.hand(RED)), (Asked::LoseCity, Cards::NONE));
}

#[test]
fn ck_57_nobody_arms_once_the_ship_is_rolled() {
    let scene = before_attack([1, 0, 0, 0], [0; 4]).idle(RED, B, 1).progress(RED, [Warlord]);
    let game = attacked(scene.hand(RED, "1 grain"));
    assert_eq!(
        [activate(B), progress(Warlord)].map(|it| game.refused(it)),
        ["decision_pending"; 2]
    );
}

#[test]
fn ck_58_every_city_counts_one() {
    let scene =
        before_attack([1, 2, 0, 0], [0; 4]).metropolis(WHITE, Trade, G).levels(WHITE, [0, 4, 0]);
    let scene = scene.settlements(ORANGE, [A]);
    assert_eq!(scene.start().count(None, Counter::BarbarianStrength), 4);
    assert_eq!(battle(scene), [4, 0]);
}

#[test]
fn ck_59_active_knights_defend_whoever_owns_them() {
    let scene = before_attack([1, 0, 0, 0], [1, 3, 0, 0]).active(BLUE, G, 2).idle(WHITE, A, 3);
    let game = scene.start();
    assert_eq!(ORDER.map(|seat| game.count(seat, Counter::ActiveStrength)), [1, 5, 0, 0]);
    assert_eq!(game.count(None, Counter::ActiveStrength), 6);
    assert_eq!(battle(scene), [1, 6]);
}

#[test]
fn ck_60_catan_wins_a_tie() {
    assert_eq!(defender_cards(&attacked(before_attack([3, 0, 0, 0], [3, 0, 0, 0]))), [1, 0, 0, 0]);
    assert_eq!(victims(before_attack([4, 0, 0, 0], [3, 0, 0, 0])), [RED]);
}

#[test]
fn ck_61_the_one_best_defender_gains_a_point_without_a_city() {
    let mut game = before_attack([2, 0, 0, 0], [1, 0, 2, 1]).start();
    assert_eq!(
        told(&game.play_all(sail(2))[3..6]),
        json!([
            {"type": "barbarians_attacked", "strength": 2, "defense": 4},
            {"type": "counter_changed", "seat": 1, "counter": "defender_cards", "value": 1},
            {"type": "points_changed", "seat": 1, "points": 1},
        ])
    );
    game.assert_resolved();
}

#[test]
fn ck_case_17_five_against_five() {
    let scene = before_attack([1, 1, 1, 1], [3, 2, 0, 0])
        .metropolis(WHITE, Trade, G)
        .levels(WHITE, [0, 4, 0]);
    let game = attacked(scene);
    assert_eq!(
        (defender_cards(&game), game.count(None, Counter::ActiveStrength)),
        ([1, 0, 0, 0], 0)
    );
}

#[test]
fn ck_62_defender_cards_never_run_out() {
    let game = attacked(before_attack([0; 4], [0, 1, 0, 0]).defenders(BLUE, 6).defenders(WHITE, 3));
    assert_eq!(game.scores(), [0, 7, 3, 0]);
}

#[test]
fn ck_63_tied_defenders_draw_from_a_deck_that_has_cards() {
    let trade = copies(Trade).into_iter().flat_map(|(card, count)| vec![card; count.into()]);
    let mut game = attacked(before_attack([1, 0, 0, 0], [2, 1, 2, 0]).progress(ORANGE, trade));
    game.assert_choices([Science, Politics].map(deck));
    game.answer(RED, Asked::ChooseDeck, deck(Politics));
    game.play(draw(Spy));
    game.answer(WHITE, Asked::ChooseDeck, deck(Science));
    game.play(draw(Printer));
    game.assert_resolved();
    assert_eq!((game.progress_of(RED), game.scores()), (vec![Spy], [2, 0, 1, 0]));
    assert_eq!(defender_cards(&game), [0; 4]);
}

#[test]
fn ck_case_18_a_fifth_card_goes_before_the_next_defender_draws() {
    let game =
        attacked(before_attack([1; 4], [0, 2, 0, 2]).progress(BLUE, FOUR)).after([deck(Science)]);
    assert_eq!(game.after([draw(Printer)]).to_move(), Some(ORANGE));
    let mut game = game.after([draw(Smith)]);
    game.answer(BLUE, Asked::DiscardProgressCard, pick(Merchant));
    game.answer(ORANGE, Asked::ChooseDeck, deck(Trade));
}

#[test]
fn ck_64_with_no_city_and_no_knight_nobody_is_rewarded() {
    let game = attacked(before_attack([0; 4], [0; 4]).idle(RED, B, 1));
    game.assert_resolved();
    assert_eq!(game.scores(), [0; 4]);
}

#[test]
fn ck_case_22_one_knight_against_no_city() {
    assert_eq!(defender_cards(&attacked(before_attack([0; 4], [0, 1, 0, 0]))), [0, 1, 0, 0]);
}

#[test]
fn ck_65_all_the_weakest_lose_a_city_though_the_first_loss_evens_the_odds() {
    assert_eq!(victims(before_attack([1, 1, 1, 1], [0, 3, 0, 0])), [RED, WHITE, ORANGE]);
}

#[test]
fn ck_case_20_seven_against_eight() {
    assert_eq!(victims(before_attack([2; 4], [1, 1, 2, 3])), [RED, BLUE]);
}

#[test]
fn ck_66_settlements_are_passed_over() {
    assert_eq!(victims(before_attack([0, 4, 0, 0], [0, 3, 0, 0]).settlements(RED, [A])), [BLUE]);
}

#[test]
fn ck_case_19_the_weakest_with_a_plain_city() {
    let scene = before_attack([0, 0, 2, 2], [0, 0, 1, 2])
        .metropolis(BLUE, Trade, G)
        .levels(BLUE, [0, 4, 0]);
    assert_eq!(victims(scene), [WHITE]);
}

#[test]
fn ck_case_21_a_lost_battle_takes_nothing_where_all_cities_are_metropolises() {
    let scene = before_attack([0; 4], [0; 4]).metropolis(BLUE, Trade, G).levels(BLUE, [0, 4, 0]);
    let game = attacked(scene.metropolis(RED, Politics, A).levels(RED, [0, 0, 4]));
    game.assert_resolved();
    assert_eq!((game.scores(), game.count(None, Counter::BarbarianPosition)), ([4, 4, 0, 0], 0));
}

#[test]
fn ck_67_the_chosen_city_becomes_a_settlement_and_loses_its_wall() {
    let scene =
        knights_scene().walled(BLUE, [C, E]).settlements(BLUE, SOUTH[..4].to_vec()).landing();
    let mut game = attacked(scene);
    game.assert_choices([C, E].map(at));
    assert_eq!(
        told(&game.answer(BLUE, Asked::LoseCity, at(E))),
        json!([
            {"type": "removed", "seat": 0, "piece": "wall", "place": E},
            {"type": "removed", "seat": 0, "piece": "city", "place": E},
            {"type": "built", "seat": 0, "piece": "settlement", "place": E},
            {"type": "points_changed", "seat": 0, "points": 7},
        ])
    );
    let left = [Counter::SettlementsLeft, Counter::CitiesLeft].map(|left| game.count(BLUE, left));
    assert_eq!((left, game.places(BLUE, Piece::Wall)), ([0, 3], vec![C.into()]));
    assert_eq!(game.piece_on(Piece::Settlement, E), Some((BLUE, 0)));
}

#[test]
fn ck_68_a_reduced_city_is_a_settlement_in_every_way() {
    let game = reduced(knights_scene().hand(RED, "2 brick"));
    assert_eq!(game.piece_on(Piece::Settlement, C), Some((RED, 1)));
    assert_eq!(
        (game.count(None, Counter::BarbarianStrength), game.refused(wall(C))),
        (0, "no_such_piece")
    );
    assert_eq!(game.after([EndTurn]).after(sail(3)).hand(RED), cards("2 brick, 1 lumber"));
}

#[test]
fn ck_case_23_five_settlements_and_a_fallen_city() {
    let game = reduced(knights_scene().hand(RED, CITY).hand(RED, "1 paper"));
    let counters = [Counter::PublicVictoryPoints, Counter::CitiesLeft, Counter::SettlementsLeft];
    assert_eq!(counters.map(|counter| game.count(RED, counter)), [6, 3, 0]);
    assert_eq!(
        (game.places(RED, Piece::Wall), game.refused(improve(Science))),
        (vec![], "needs_city")
    );
    assert_eq!(
        [SOUTH[0], E].map(|it| game.refused(city(it))),
        ["must_restore", "no_settlement_there"]
    );
}

#[test]
fn ck_69_restoring_comes_first_and_takes_no_piece() {
    let scene = with(Medicine).cities(RED, [A, E, G]).hand(RED, CITY).hand(RED, CITY);
    let game = reduced(scene.option("victory_point_target", 20));
    game.assert_listed(ActionKind::BuildCity, [city(C)]);
    game.assert_listed(ActionKind::PlayMedicine, [PlayMedicine { corner: C }]);
    assert_eq!(game.refused(city(SOUTH[0])), "must_restore");
    for action in [city(C), PlayMedicine { corner: C }] {
        let game = game.after([action]);
        let counters =
            [Counter::PublicVictoryPoints, Counter::CitiesLeft, Counter::SettlementsLeft];
        assert_eq!(counters.map(|counter| game.count(RED, counter)), [13, 0, 0]);
        assert_eq!(game.refused(city(SOUTH[0])), "no_piece_left");
    }
    assert!(
        reduced(knights_scene().hand(RED, CITY).hand(RED, CITY))
            .after([city(C)])
            .allows(city(SOUTH[0]))
    );
}

#[test]
fn ck_70_any_attack_rests_the_knights_and_wakes_the_robber() {
    for cities in [1, 4] {
        let scene = before_attack([cities, 0, 0, 0], [0, 2, 1, 0]);
        let mut game = scene.start();
        let events = game.play_all(sail(2));
        assert_eq!(
            [D, F].map(|at| game.knight_on(at)),
            [Some((BLUE, 2, false)), Some((WHITE, 1, false))]
        );
        assert_eq!(
            [Counter::BarbarianPosition, Counter::RobberDormant].map(|it| game.count(None, it)),
            [0, 0]
        );
        let ending = json!([
            {"type": "counter_changed", "counter": "barbarian_position", "value": 0},
            {"type": "counter_changed", "counter": "robber_dormant", "value": 0},
        ]);
        assert_eq!(told(&events[events.len() - 2..]), ending);
        assert_eq!(scene.robber_active().start().play_all(sail(2)), events[..events.len() - 1]);
    }
}

#[test]
fn ck_71_a_fallen_city_produces_as_a_settlement() {
    knights_scene()
        .cities(BLUE, [C])
        .landing()
        .start()
        .after(sail(9))
        .after([at(C)])
        .assert_hands(["1 ore"]);
}

#[test]
fn ck_case_24_the_first_attack_comes_with_a_seven() {
    let mut game =
        knights_scene().walled(BLUE, [Y]).hand(BLUE, "9 ore").landing().start().after(sail(7));
    game.play_all([at(Y), discard("4 ore"), robber_to(0, 0)]);
    game.steal(BLUE, Card::Ore);
    game.assert_hands(["4 ore", "", "", "1 ore"]);
}

#[test]
fn ck_57_a_position_taken_during_an_attack_has_it_with_the_next_ship() {
    let game = attacked(before_attack([1, 0, 0, 0], [0; 4]).set("barbarian_position", 7));
    assert_eq!(game.asks(), Asked::LoseCity);
}

#[test]
fn ck_68_a_reduced_city_is_told_by_its_level() {
    let scene = knights_scene().settlements(RED, SOUTH[..5].to_vec()).cities(RED, [C]).landing();
    assert_eq!(
        only(Told::LevelChanged, &attacked(scene).play(at(C))),
        json!([{"type": "level_changed", "seat": 3, "piece": "settlement", "place": C, "level": 1}])
    );
}
