//! The tracks, their abilities and the metropolises.

use super::{economy::rates, scenes::*};

fn city_with_levels(levels: [u8; 3]) -> Scene {
    knights_scene().cities(RED, [C]).levels(RED, levels)
}

fn aqueducts(seats: &[Seat]) -> Scene {
    seats.iter().fold(knights_scene().before_roll(), |scene, &seat| scene.levels(seat, [3, 0, 0]))
}

#[test]
fn ck_23_levels_come_one_at_a_time_and_score_nothing() {
    let mut game = city_with_levels([0; 3]).hand(RED, "6 coin, 1 cloth").start();
    game.assert_listed(ActionKind::Improve, [Trade, Politics].map(improve));
    for (level, left) in [(1, 5), (2, 3), (3, 0)] {
        assert_eq!(
            told(&game.play(improve(Politics))[1..]),
            json!([{"type": "improved", "seat": 3, "track": "politics", "level": level}])
        );
        assert_eq!(game.hand(RED)[Coin], left);
    }
    game.play(improve(Trade));
    let levels = [Counter::ScienceLevel, Counter::TradeLevel, Counter::PoliticsLevel];
    assert_eq!(
        (levels.map(|level| game.count(RED, level)), game.scores()),
        ([0, 1, 3], [2, 0, 0, 0])
    );
    assert_eq!(
        city_with_levels([5, 0, 0]).hand(RED, "6 paper").start().refused(improve(Science)),
        "top_level"
    );
    assert_eq!(city_with_levels([5, 4, 0]).start().cost(Purchase::ScienceLevel), Cards::NONE);
}

#[test]
fn ck_24_a_level_needs_a_city() {
    let scene = knights_scene().settlements(RED, [A]).cities(BLUE, [Y]).hand(RED, "1 paper");
    assert_eq!(scene.start().refused(improve(Science)), "needs_city");
    let scene = scene.metropolis(RED, Trade, C).levels(RED, [0, 4, 0]);
    assert!(scene.start().allows(improve(Science)));
}

#[test]
fn ck_25_a_high_level_needs_room_even_if_it_wins_nothing() {
    let scene =
        knights_scene().metropolis(RED, Science, C).levels(RED, [4, 3, 0]).hand(RED, "4 cloth");
    let scene = scene.metropolis(BLUE, Trade, Y).levels(BLUE, [0, 5, 0]);
    assert_eq!(scene.start().refused(improve(Trade)), "needs_another_city");
    scene.cities(RED, [E]).start().after([improve(Trade)]).assert_resolved();
}

#[test]
fn ck_case_08_the_only_city_is_a_metropolis() {
    let scene = knights_scene().metropolis(RED, Science, C).levels(RED, [4, 3, 2]);
    let game = scene.hand(RED, "5 paper, 4 cloth, 3 coin").start();
    game.assert_listed(ActionKind::Improve, [Science, Politics].map(improve));
    game.after([improve(Science)]).assert_resolved();
}

#[test]
fn ck_26_losing_the_last_city_loses_nothing_else() {
    let scene = city_with_levels([3, 3, 1]).progress(RED, [Spy]).hand(RED, "2 coin").landing();
    let mut game = scene.start().after(sail(2)).after([at(C)]);
    game.answer(RED, Asked::Aqueduct, Pass);
    assert_eq!(game.refused(improve(Politics)), "needs_city");
    assert!(game.allows(maritime("2 coin", "1 ore")));
    game.play(EndTurn);
    game.play_all(throw(1, 1, EventFace::Politics));
    assert_eq!(game.after([draw(Spy)]).progress_of(RED), [Spy, Spy]);
}

#[test]
fn ck_27_the_merchant_guild_halves_the_rate_of_commodities() {
    assert_eq!(rates(&city_with_levels([3, 2, 3]).start()), [4; 8]);
    assert_eq!(rates(&city_with_levels([0, 3, 0]).start()), [4, 4, 4, 4, 4, 2, 2, 2]);
    assert!(
        city_with_levels([0, 4, 0])
            .hand(RED, "2 paper")
            .start()
            .allows(maritime("2 paper", "1 coin"))
    );
}

#[test]
fn ck_28_a_mighty_knight_needs_the_fortress() {
    let mut game =
        city_with_levels([3, 3, 2]).idle(RED, E, 2).hand(RED, "1 wool, 1 ore, 3 coin").start();
    assert_eq!(game.refused(promote(E)), "needs_fortress");
    game.play_all([improve(Politics), promote(E)]);
    assert_eq!(game.knight_on(E), Some((RED, 3, false)));
}

#[test]
fn ck_29_the_aqueduct_gives_a_resource_for_an_empty_roll() {
    let scene = aqueducts(&[BLUE, ORANGE]).settlements(ORANGE, [C]).levels(WHITE, [2, 3, 3]);
    let mut game = scene.start().after(sail(4));
    game.assert_choices(Resource::BASIC.map(take).into_iter().chain([Pass]));
    assert_eq!(game.refused(take(Paper)), "not_a_choice");
    game.after([Pass]).assert_hands(["", "", "1 grain"]);
    assert_eq!(
        told(&game.answer(BLUE, Asked::Aqueduct, take(Ore))),
        json!([{"type": "received", "seat": 0, "cards": {"ore": 1}}])
    );
    game.assert_resolved();
    scene.start().after(sail(7)).assert_resolved();
}

#[test]
fn ck_30_a_short_bank_or_a_progress_card_does_not_dry_the_aqueduct() {
    let scene = aqueducts(&[BLUE]).settlements(BLUE, [C]).hand(WHITE, "19 grain");
    let mut game = scene.start().after(throw(2, 2, EventFace::Science)).after([draw(Smith)]);
    assert_eq!(game.refused(take(Grain)), "not_a_choice");
    game.answer(BLUE, Asked::Aqueduct, take(Wool));
}

#[test]
fn ck_case_05_the_robber_leaves_nothing_and_a_lone_coin_is_something() {
    let scene = aqueducts(&[RED, BLUE]).cities(RED, [SOUTH[0]]).robber(hex(-2, 2)).robber_active();
    let mut game = scene.cities(BLUE, [C]).hand(WHITE, "19 ore").start().after(sail(9));
    game.answer(RED, Asked::Aqueduct, take(Wool));
    game.assert_resolved();
    game.assert_hands(["1 coin", "19 ore", "", "1 wool"]);
}

#[test]
fn ck_31_aqueducts_pay_in_turn_order_while_the_bank_lasts() {
    let scene = aqueducts(&[BLUE, ORANGE, RED]).set_for(WHITE, "hand", each(19).with(Ore, 17));
    let mut game = scene.start().after(sail(2));
    game.answer(RED, Asked::Aqueduct, take(Ore));
    game.answer(BLUE, Asked::Aqueduct, take(Ore));
    game.assert_resolved();
}

#[test]
fn ck_32_the_first_at_level_four_picks_a_plain_city() {
    let scene = city_with_levels([4, 3, 0])
        .cities(RED, [E])
        .metropolis(RED, Science, G)
        .settlements(RED, [A]);
    let mut game = scene.cities(BLUE, [Y]).hand(RED, "4 cloth").start().after([improve(Trade)]);
    game.assert_choices([C, E].map(at));
    assert_eq!([game.refused(at(G)), game.refused(Pass)], ["not_a_choice", "decision_pending"]);
    assert_eq!(
        told(&game.answer(RED, Asked::PlaceMetropolis, at(E))),
        json!([
            {"type": "built", "seat": 3, "piece": "metropolis", "place": E},
            {"type": "level_changed", "seat": 3, "piece": "metropolis", "place": E, "level": 1},
            {"type": "points_changed", "seat": 3, "points": 11},
        ])
    );
    assert_eq!(game.piece_on(Piece::Metropolis, E), Some((RED, 1)));
}

#[test]
fn ck_33_the_first_at_level_five_takes_it_and_leaves_the_wall() {
    let scene = city_with_levels([4, 0, 0]).metropolis(BLUE, Science, Y).levels(BLUE, [4, 0, 0]);
    let mut game = scene.pieces(BLUE, "walls", [Y]).hand(RED, "5 paper").start();
    assert_eq!(
        only(Told::Removed, &game.play_all([improve(Science), at(C)])),
        json!([{"type": "removed", "seat": 0, "piece": "metropolis", "place": Y}])
    );
    assert_eq!((game.scores(), game.piece_on(Piece::Wall, Y)), ([4, 2, 0, 0], Some((BLUE, 0))));
}

#[test]
fn ck_case_07_a_race_for_the_science_metropolis() {
    let scene = city_with_levels([3, 0, 0]).cities(BLUE, [Y]).levels(BLUE, [3, 0, 0]);
    let mut game = scene
        .hand(RED, "4 paper")
        .hand(BLUE, "8 paper, 4 ore")
        .hand(RED, "15 wool")
        .hand(RED, "8 brick")
        .start();
    game.play_all([improve(Science), at(C), EndTurn]);
    game.play_all(sail(2).into_iter().chain([Pass, Pass, improve(Science)]));
    assert_eq!(game.scores(), [4, 2, 0, 0]);
    game.play_all([maritime("4 ore", "1 paper"), improve(Science), at(Y)]);
    assert_eq!(game.scores(), [2, 4, 0, 0]);
    for _ in 0..3 {
        game.play_all([EndTurn].into_iter().chain(sail(2)).chain([Pass, Pass]));
    }
    game.play_all([maritime("12 wool, 8 brick", "5 paper"), improve(Science)]);
    game.assert_resolved();
    assert_eq!(game.scores(), [2, 4, 0, 0]);
}

#[test]
fn ck_34_a_metropolis_scores_four_and_cannot_fall() {
    let scene = city_with_levels([0, 0, 4]).metropolis(RED, Politics, E).landing();
    let game = scene.start().after(sail(2));
    assert_eq!((game.victory_points(RED), game.legal_actions()), (6, vec![at(C)]));
}

#[test]
fn ck_35_three_metropolises_take_three_cities() {
    let scene = city_with_levels([3; 3]).cities(RED, [E, G]).hand(RED, "4 paper, 4 cloth, 4 coin");
    let game =
        scene.start().after([improve(Science), at(E), improve(Trade), at(C), improve(Politics)]);
    assert_eq!(game.legal_actions(), [at(G)]);
    assert_eq!(game.after([at(G)]).victory_points(RED), 12);
}

#[test]
fn ck_36_each_metropolis_stays_on_its_city() {
    let scene = city_with_levels([0, 4, 0])
        .cities(BLUE, [Y, G])
        .levels(BLUE, [4, 4, 0])
        .hand(RED, "5 cloth");
    let scene = scene.set_for(BLUE, "metropolises", json!({"science": Y, "trade": G}));
    let game = scene.start().after([improve(Trade), at(C)]);
    game.assert_resolved();
    let found = [Y, G, C].map(|corner| game.piece_on(Piece::Metropolis, corner));
    assert_eq!(found, [Some((BLUE, 0)), None, Some((RED, 1))]);
}
