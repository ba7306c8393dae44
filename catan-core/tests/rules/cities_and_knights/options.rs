//! The house options.

use super::{
    barbarians::{POSTS, attacked, before_attack},
    politics::deserted,
    scenes::*,
    trade::{against_hands, standings},
};

/// What follows the dice of a 7 and of a 2 in this turn.
fn questions_after_rolls(scene: &Scene, turn: u32) -> [Asked; 2] {
    let game = scene.clone().set("turn_number", turn).before_roll().start();
    [7, 2].map(|sum| game.after_roll(sum).asks())
}

#[test]
fn ck_134_a_rerolled_seven_has_one_event_die_and_the_alchemists_stands() {
    let scene = with(Alchemist)
        .option("reroll_sevens_rounds", 2)
        .levels(BLUE, [0, 1, 0])
        .hand(WHITE, "8 ore");
    assert_eq!(
        [questions_after_rolls(&scene, 8), questions_after_rolls(&scene, 9)],
        [[Asked::Dice, Asked::EventDie], [Asked::EventDie; 2]]
    );
    let game = scene.before_roll().start();
    let again = game.after([Roll, Dice { dice: [6, 1] }, Dice { dice: [2, 6] }]);
    again.after([EventDie { face: EventFace::Trade }, draw(Merchant)]).assert_resolved();
    let set = game.after([progress(Alchemist), SetDice { dice: [3, 4] }, EventDie { face: SHIP }]);
    assert_eq!(set.asks(), Asked::Discard);
}

#[test]
fn ck_135_the_first_two_rounds_have_no_event_die() {
    let scene = knights_scene().option("skip_early_event_die", true);
    assert_eq!(
        [questions_after_rolls(&scene, 8), questions_after_rolls(&scene, 9)],
        [[Asked::Main; 2], [Asked::EventDie; 2]]
    );
    let three = scene.players(3).turn(BLUE);
    assert_eq!(
        [questions_after_rolls(&three, 6), questions_after_rolls(&three, 7)],
        [[Asked::Main; 2], [Asked::EventDie; 2]]
    );
    assert_eq!(questions_after_rolls(&knights_scene(), 1), [Asked::EventDie; 2]);
}

#[test]
fn ck_136_the_friendly_start_is_both() {
    let scene = knights_scene().option("friendly_start", true);
    assert_eq!(
        [questions_after_rolls(&scene, 8), questions_after_rolls(&scene, 9)],
        [[Asked::Dice, Asked::Main], [Asked::EventDie; 2]]
    );
    assert_eq!(
        questions_after_rolls(&scene.option("reroll_sevens_rounds", 3), 12),
        [Asked::Dice, Asked::EventDie]
    );
}

#[test]
fn ck_137_each_player_openly_sends_any_of_their_active_knights() {
    let scene = before_attack([1, 1, 0, 0], [1, 0, 3, 0])
        .active(RED, G, 2)
        .idle(RED, A, 1)
        .idle(BLUE, E, 1);
    assert_eq!(attacked(scene.clone()).asks(), Asked::ChooseDeck);
    let mut game = attacked(scene.option("choose_defenders", true));
    game.assert_choices([Pass, at(B), at(G)]);
    assert_eq!(
        told_to(None, &game.answer(RED, Asked::SendKnight, at(G))),
        json!([{"type": "level_changed", "seat": 3, "piece": "knight", "place": G, "level": 2}])
    );
    game.assert_choices([Pass, at(B)]);
    game.answer(RED, Asked::SendKnight, at(B));
    let events = game.answer(WHITE, Asked::SendKnight, Pass);
    assert_eq!(
        told(&events)[0],
        json!({"type": "barbarians_attacked", "strength": 2, "defense": 3})
    );
    assert_eq!(only(Told::LevelChanged, &events), json!([]));
    assert_eq!((game.scores(), game.count(None, Counter::ActiveStrength)), ([3, 2, 0, 0], 3));
    assert!(!game.to_json().contains("sent_knights"));
}

#[test]
fn ck_case_38_a_knight_kept_at_home_stays_active() {
    let scene =
        before_attack([1; 4], [2, 1, 0, 0]).active(RED, G, 2).option("choose_defenders", true);
    let mut game = attacked(scene).after([at(POSTS[0]), Pass, at(POSTS[1])]);
    game.answer(WHITE, Asked::LoseCity, at(SOUTH[2]));
    game.answer(ORANGE, Asked::LoseCity, at(SOUTH[3]));
    assert_eq!((game.scores(), game.knight_on(G)), ([2, 2, 1, 1], Some((RED, 2, true))));
}

/// Red has trade 4 and politics 3 with one city, and blue has both metropolises.
fn without_metropolises() -> Scene {
    let scene = knights_scene()
        .cities(RED, [C])
        .levels(RED, [0, 4, 3])
        .hand(RED, "5 cloth, 4 coin, 1 paper");
    let scene = scene.cities(BLUE, [Y, G]).levels(BLUE, [0, 4, 4]);
    scene.set_for(BLUE, "metropolises", json!({"trade": Y, "politics": G}))
}

#[test]
fn ck_138_each_high_track_needs_a_city() {
    let scene = without_metropolises().option("city_per_high_track", true);
    scene.start().assert_listed(ActionKind::Improve, [Science, Trade].map(improve));
    assert!(scene.cities(RED, [E]).start().allows(improve(Politics)));
}

#[test]
fn ck_case_09_a_second_high_track_with_one_city() {
    assert!(without_metropolises().start().allows(improve(Politics)));
    let game = without_metropolises().option("city_per_high_track", true).start();
    assert_eq!(game.refused(improve(Politics)), "needs_another_city");
}

#[test]
fn ck_139_the_master_merchant_may_visit_anyone() {
    let game = standings(MasterMerchant)
        .hand(RED, "1 ore")
        .option("master_merchant_any_target", true)
        .start();
    game.after([progress(MasterMerchant)]).assert_choices([BLUE, WHITE, ORANGE].map(against));
}

#[test]
fn ck_140_a_trade_monopoly_takes_two() {
    let game = against_hands(TradeMonopoly).option("trade_monopoly_takes_two", true).start();
    game.after([progress(TradeMonopoly), name(Coin)]).assert_hands([
        "3 ore, 1 coin",
        "1 ore",
        "1 wool",
        "3 coin",
    ]);
}

#[test]
fn ck_141_the_saboteur_spares_a_tie() {
    let scene = standings(Saboteur).option("saboteur_strictly_ahead", true);
    assert_eq!(scene.start().refused(progress(Saboteur)), "no_effect");
    assert_eq!(
        scene.hand(WHITE, "1 ore").start().after([progress(Saboteur)]).waiting_on(),
        seats([WHITE])
    );
}

#[test]
fn ck_142_any_weaker_piece_stands_in_for_the_deserter() {
    let house = two_road_networks().option("deserter_any_lower", true);
    let pair = |scene: Scene, [one, other]: [Corner; 2], strength| {
        scene.idle(RED, one, strength).idle(RED, other, strength)
    };
    let placed = |scene: Scene| deserted(scene).after([recruit(E)]).knight_on(E).unwrap().1;
    let scene = pair(house.clone(), [B, C], 3).active(BLUE, X, 3);
    let mut game = deserted(scene.clone());
    game.assert_choices([1, 2].map(|strength| ChooseStrength { strength }));
    game.answer(RED, Asked::DeserterStrength, ChooseStrength { strength: 2 });
    assert_eq!(game.after([recruit(E)]).knight_on(E), Some((RED, 2, true)));
    assert_eq!([1, 2].map(|strength| placed(pair(scene.clone(), [F, G], strength))), [2, 1]);
    assert_eq!(placed(house.clone().idle(BLUE, X, 3)), 3);
    deserted(pair(house, [B, C], 1).idle(BLUE, X, 1)).assert_resolved();
    let roadless = knights_scene().option("deserter_any_lower", true).idle(BLUE, X, 3);
    deserted(pair(roadless, [B, C], 3)).assert_resolved();
}

#[test]
fn ck_143_the_harbor_may_put_up_a_commodity() {
    let scene = with(CommercialHarbor).hand(RED, "1 paper").hand(BLUE, "1 coin");
    let game = scene.option("commercial_harbor_any_card", true).start();
    let mut game = game.after([progress(CommercialHarbor), commercial_harbor(BLUE, Paper)]);
    game.answer(BLUE, Asked::CommercialHarbor, name(Coin));
    game.assert_hands(["1 paper", "", "", "1 coin"]);
}

#[test]
fn ck_144_the_target_and_the_hand_limit() {
    let count = |scene: Scene, counter| scene.walled(RED, [C]).start().count(RED, counter);
    assert_eq!(count(knights_scene(), Counter::VictoryPointTarget), 13);
    assert_eq!(
        count(knights_scene().option("victory_point_target", 10), Counter::VictoryPointTarget),
        10
    );
    assert_eq!(count(knights_scene().option("discard_limit", 4), Counter::HandLimit), 6);
    assert_says(knights_scene().option("victory_point_target", 100).fault(), "3 to 99");
    assert_says(
        scene().option("friendly_start", true).fault(),
        "needs the module cities_and_knights",
    );
}

#[test]
fn ck_144_only_the_best_rate_counts_for_a_commodity() {
    let scene = knights_scene().levels(RED, [0, 3, 0]).hand(RED, "4 coin");
    let poor = maritime("4 coin", "1 ore");
    assert_eq!(scene.start().check(RED, poor), Ok(()));
    assert_eq!(scene.option("best_rate_only", true).start().refused(poor), "uneven_trade");
}

#[test]
fn ck_144_cards_work_without_domestic_trade_and_return_under_the_deck_either_way() {
    let scene = with(CommercialHarbor).hand(RED, "1 ore").hand(BLUE, "1 coin");
    let actions = [progress(CommercialHarbor), commercial_harbor(BLUE, Ore), name(Coin)];
    let house =
        scene.clone().option("domestic_trade", false).option("played_cards_return_to_deck", true);
    assert_eq!(house.start().after(actions).position(), scene.start().after(actions).position());
}

#[test]
fn ck_144_any_payment_ends_trading() {
    let scene =
        two_road_networks().option("trade_before_build", true).cities(RED, [G]).idle(RED, C, 1);
    let scene = scene.levels(RED, [1, 0, 0]).progress(RED, [Crane, Medicine, Engineer, Warlord]);
    let game = scene.hand(RED, "2 brick, 3 lumber, 1 wool, 1 grain, 2 ore, 2 paper").start();
    let trade = maritime("3 lumber", "1 coin");
    let (crane, medicine) = (PlayCrane { track: Science }, PlayMedicine { corner: A });
    for action in [recruit(E), promote(C), activate(C), wall(G), improve(Science), crane, medicine]
    {
        assert_eq!(game.after([action]).refused(trade), "trading_ended", "{action}");
    }
    assert!(game.after([progress(Warlord), progress(Engineer), wall(G)]).allows(trade));
}
