//! Production, the 7, trade and walls.

use super::scenes::*;

fn rolled(scene: Scene, sum: u8) -> Game {
    scene.before_roll().start().after(sail(sum))
}

#[test]
fn ck_13_a_city_takes_a_commodity_or_a_second_resource() {
    let scene =
        knights_scene().cities(BLUE, [C]).metropolis(WHITE, Trade, G).levels(WHITE, [0, 4, 0]);
    let scene = scene.settlements(ORANGE, [A]).cities(RED, [E]);
    let after = |sum| rolled(scene.clone(), sum);
    after(3).assert_hands(["1 lumber, 1 paper", "1 wool, 1 cloth", "1 lumber"]);
    after(4).assert_hands(["2 grain"]);
    after(9).assert_hands(["1 ore, 1 coin", "", "", "1 ore, 1 coin"]);
    after(11).assert_hands(["", "", "", "2 brick"]);
    rolled(knights_scene().cities(BLUE, [C, E]), 9).assert_hands(["2 ore, 2 coin"]);
}

#[test]
fn ck_14_the_robber_blocks_the_commodity_too() {
    let scene =
        knights_scene().cities(BLUE, [C]).cities(WHITE, [G]).robber_active().robber(hex(-1, -1));
    rolled(scene, 3).assert_hands(["", "1 wool, 1 cloth"]);
}

#[test]
fn ck_15_a_lone_claimant_takes_what_is_left_of_a_commodity() {
    let scene = knights_scene().cities(BLUE, [C, E]).hand(WHITE, "11 coin");
    rolled(scene, 9).assert_hands(["2 ore, 1 coin", "11 coin"]);
}

#[test]
fn ck_case_02_two_cities_and_one_paper() {
    let scene = knights_scene().cities(RED, [A]).cities(BLUE, [s(-2, 0)]).hand(WHITE, "11 paper");
    rolled(scene, 8).assert_hands(["1 lumber", "11 paper", "", "1 lumber"]);
}

#[test]
fn ck_16_each_wall_shelters_two_more_cards() {
    for (walls, limit) in [(0, 7), (1, 9), (2, 11), (3, 13)] {
        let scene = knights_scene().walled(BLUE, SOUTH[..walls].to_vec()).walled(WHITE, [A]);
        let scene = scene.hand(BLUE, &format!("{} ore, 2 coin", limit - 2));
        assert_eq!(scene.start().count(BLUE, Counter::HandLimit), limit);
        rolled(scene.clone(), 7).assert_resolved();
        let owed = rolled(scene.hand(BLUE, "1 paper"), 7).decision_for(BLUE).unwrap().count;
        assert_eq!(i32::from(owed), (limit + 1) / 2);
    }
    let mut game = rolled(
        knights_scene().hand(BLUE, "5 ore, 4 coin").progress(WHITE, FOUR).hand(WHITE, "7 wool"),
        7,
    );
    game.answer(BLUE, Asked::Discard, discard("1 coin"));
    game.after([discard("1 ore, 2 coin")]).assert_hands(["4 ore, 1 coin", "7 wool"]);
}

#[test]
fn ck_case_04_a_seven_before_any_attack() {
    let scene = knights_scene().walled(RED, [A]).hand(RED, "9 ore").hand(BLUE, "5 wool, 3 cloth");
    let mut game = rolled(scene.walled(WHITE, [C, E]).hand(WHITE, "12 grain"), 7);
    let owed = ORDER.map(|seat| game.decision_for(seat).map(|decision| decision.count));
    assert_eq!(owed, [None, Some(4), Some(6), None]);
    game.play_as(WHITE, discard("6 grain"));
    game.play_as(BLUE, discard("4 wool"));
    game.assert_resolved();
    assert_eq!(game.robber(), Some(hex(1, -1)));
}

#[test]
fn ck_17_nothing_moves_the_robber_before_the_first_attack() {
    let scene = with(Bishop).active(RED, E, 1);
    rolled(scene.clone(), 7).assert_resolved();
    assert_eq!(scene.start().refused(chase(E)), "robber_dormant");
    assert_eq!(scene.start().refused(progress(Bishop)), "no_effect");
    let scene = scene.robber_active();
    assert_eq!(rolled(scene.clone(), 7).asks(), Asked::MoveRobber);
    assert!(scene.start().allows(chase(E)) && scene.start().allows(progress(Bishop)));
}

#[test]
fn ck_18_the_seven_of_the_first_attack_moves_the_robber() {
    let mut game = knights_scene().landing().start().after(sail(7));
    game.answer(RED, Asked::MoveRobber, robber_to(0, 0));
    assert_eq!(game.robber(), Some(hex(0, 0)));
}

#[test]
fn ck_19_a_theft_draws_on_the_whole_hand_and_only_buildings_make_victims() {
    let scene =
        knights_scene().metropolis(BLUE, Trade, Y).levels(BLUE, [0, 4, 0]).progress(BLUE, FOUR);
    let scene = scene.hand(BLUE, "1 ore, 3 coin").active(WHITE, E, 3).hand(WHITE, "1 wool");
    let mut game = rolled(scene.robber_active(), 7).after([robber_to(0, 0)]);
    assert_eq!(game.legal_actions(), [rob(BLUE)]);
    game.answer(RED, Asked::Steal, rob(BLUE));
    assert_eq!(game.chance_outcomes(), [(draw(Card::Ore), 0.25), (draw(Card::Coin), 0.75)]);
    game.after([draw(Card::Coin)]).assert_hands(["1 ore, 2 coin", "1 wool", "", "1 coin"]);
}

#[test]
fn ck_20_players_trade_commodities() {
    let mut game =
        knights_scene().hand(RED, "1 ore, 1 paper").hand(BLUE, "2 coin, 1 paper").start();
    assert_eq!(game.refused(offer("1 paper", "1 paper, 1 coin")), "same_on_both_sides");
    game.play(offer_to(BLUE, "1 ore, 1 paper", "2 coin"));
    game.play_as(BLUE, AcceptTrade);
    game.after([confirm(BLUE)]).assert_hands(["1 ore, 2 paper", "", "", "2 coin"]);
}

/// Red's rates for brick, lumber, wool, grain, ore, paper, cloth and coin.
pub fn rates(game: &Game) -> Vec<u8> {
    game.trade_rates(RED).iter().map(|(_, rate)| rate).collect()
}

#[test]
fn ck_21_the_rates_of_the_bank() {
    assert_eq!(rates(&knights_scene().start()), [4; 8]);
    assert_eq!(rates(&knights_scene().settlements(RED, [A]).start()), [3; 8]);
    assert_eq!(
        rates(&knights_scene().settlements(RED, [WOOL_HARBOR]).start()),
        [4, 4, 2, 4, 4, 4, 4, 4]
    );
    let all = knights_scene().settlements(RED, [A, E]).levels(RED, [0, 3, 0]);
    let all = all.set_for(RED, "merchant", hex(0, -1)).set("merchant_fleet", [Brick]).start();
    assert_eq!(rates(&all), [2, 3, 3, 3, 2, 2, 2, 2]);
    assert_eq!(all.trade_rates(BLUE), knights_scene().start().trade_rates(RED));
}

#[test]
fn ck_21_any_kind_buys_any_other_that_the_bank_has() {
    let game = knights_scene().hand(RED, "4 cloth").hand(BLUE, "12 paper").start();
    let trades = ["brick", "lumber", "wool", "grain", "ore", "coin"];
    let trades = trades.map(|kind| maritime("4 cloth", &format!("1 {kind}")));
    game.assert_listed(ActionKind::MaritimeTrade, trades);
    assert_eq!(game.refused(maritime("4 cloth", "1 paper")), "bank_short");
}

#[test]
fn ck_case_06_the_wool_harbor_and_the_third_level_of_trade() {
    let scene = knights_scene().cities(RED, [WOOL_HARBOR]).levels(RED, [0, 2, 0]);
    let mut game = scene.hand(RED, "2 wool, 6 cloth").start();
    game.play(maritime("2 wool", "1 coin"));
    assert!(game.allows(maritime("4 cloth", "1 ore")));
    assert_eq!(game.refused(maritime("2 cloth", "1 ore")), "wrong_rate");
    game.play_all([improve(Trade), maritime("2 cloth", "1 ore")]);
    assert_eq!(game.refused(maritime("1 cloth, 1 coin", "1 ore")), "wrong_rate");
}

#[test]
fn ck_22_a_knight_opens_no_harbor() {
    assert_eq!(rates(&knights_scene().active(RED, A, 1).idle(RED, WOOL_HARBOR, 2).start()), [4; 8]);
}

#[test]
fn ck_37_a_wall_goes_on_an_own_city_without_one() {
    let scene = knights_scene().walled(RED, [A]).metropolis(RED, Trade, C).levels(RED, [0, 4, 0]);
    let scene = scene.cities(RED, [E, G]).settlements(RED, [SOUTH[0]]).walled(BLUE, [Y]);
    let mut game = scene.cities(BLUE, [SOUTH[1]]).hand(RED, "6 brick").start();
    game.assert_listed(ActionKind::BuildWall, [C, E, G].map(wall));
    assert_eq!(
        [A, SOUTH[0], SOUTH[1], n(9, 9)].map(|corner| game.refused(wall(corner))),
        ["occupied", "no_such_piece", "no_such_piece", "off_board"]
    );
    assert_eq!(
        told(&game.play(wall(C))[1..]),
        json!([{"type": "built", "seat": 3, "piece": "wall", "place": C}])
    );
    assert_eq!(game.after([wall(E)]).refused(wall(G)), "no_piece_left");
}

#[test]
fn ck_38_a_wall_gives_no_point_and_no_safety() {
    let scene =
        knights_scene().walled(BLUE, [Y]).hand(BLUE, "4 ore").progress(RED, [Saboteur, Bishop]);
    let game = scene.clone().robber_active().start();
    assert_eq!(game.victory_points(BLUE), 2);
    assert_eq!(game.after([progress(Saboteur)]).decision_for(BLUE).unwrap().count, 2);
    assert_eq!(game.after([progress(Bishop), robber_to(0, 0)]).asks(), Asked::StolenCard);
    assert_eq!(scene.landing().start().after(sail(2)).legal_actions(), [at(Y)]);
}
