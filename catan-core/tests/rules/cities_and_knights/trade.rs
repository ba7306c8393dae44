//! The trade cards and the merchant.

use super::{economy::rates, scenes::*};

/// Red has 6 points and no card, blue 6 and 7 cards, white 8 and 1, orange 5 and 10.
pub fn standings(card: Card) -> Scene {
    let scene =
        with(card).defenders(RED, 6).defenders(BLUE, 6).defenders(WHITE, 8).defenders(ORANGE, 5);
    scene.hand(BLUE, "4 ore, 3 coin").hand(WHITE, "1 paper").hand(ORANGE, "10 wool")
}

fn harbor() -> Scene {
    let scene =
        knights_scene().progress(RED, [CommercialHarbor; 2]).hand(RED, "2 ore, 1 wool, 1 paper");
    scene.hand(BLUE, "1 brick, 1 cloth, 1 coin").hand(WHITE, "1 brick")
}

#[test]
fn ck_91_the_harbor_swaps_a_resource_for_a_commodity_once_with_each_opponent() {
    let game = harbor().start();
    assert_eq!(game.refused(commercial_harbor(BLUE, Ore)), "no_offer_left");
    let mut game = game.after([progress(CommercialHarbor)]);
    let offers = [BLUE, WHITE, ORANGE]
        .map(|seat| [commercial_harbor(seat, Wool), commercial_harbor(seat, Ore)]);
    game.assert_listed(ActionKind::UseCommercialHarbor, offers.concat());
    assert_eq!(
        [
            commercial_harbor(RED, Ore),
            commercial_harbor(BLUE, Paper),
            commercial_harbor(BLUE, Grain),
            commercial_harbor(BLUE, Resource::Gold)
        ]
        .map(|it| game.refused(it)),
        ["no_offer_left", "wrong_resource", "missing_cards", "wrong_resource"]
    );
    game.play(commercial_harbor(BLUE, Ore));
    game.assert_choices([Cloth, Coin].map(name));
    game.answer(BLUE, Asked::CommercialHarbor, name(Coin));
    game.assert_hands(["1 brick, 1 ore, 1 cloth", "1 brick", "", "1 wool, 1 ore, 1 paper, 1 coin"]);
    assert_eq!(
        [commercial_harbor(BLUE, Ore), progress(CommercialHarbor)].map(|it| game.refused(it)),
        ["no_offer_left", "no_effect"]
    );
    assert!(game.allows(commercial_harbor(WHITE, Ore)));
    let later = next_round(&game);
    assert_eq!(
        [commercial_harbor(WHITE, Ore), progress(CommercialHarbor)].map(|it| later.allows(it)),
        [false, true]
    );
}

#[test]
fn ck_91_an_offer_to_a_hand_without_commodities_is_used_up() {
    let start = harbor().start().after([progress(CommercialHarbor)]);
    let mut game = start.after([commercial_harbor(ORANGE, Ore), commercial_harbor(WHITE, Ore)]);
    assert_eq!(game.legal_actions(), [Pass]);
    assert_eq!(game.answer(WHITE, Asked::CommercialHarbor, Pass), []);
    assert_eq!(game.hands(), start.hands());
    game.assert_listed(
        ActionKind::UseCommercialHarbor,
        [commercial_harbor(BLUE, Wool), commercial_harbor(BLUE, Ore)],
    );
}

#[test]
fn ck_91_the_harbor_needs_a_resource_and_an_opponent_with_a_card() {
    let allows = |own, other| {
        with(CommercialHarbor)
            .hand(RED, own)
            .hand(WHITE, other)
            .start()
            .allows(progress(CommercialHarbor))
    };
    assert_eq!(
        [allows("1 ore", "1 ore"), allows("1 coin", "1 coin"), allows("1 ore", "")],
        [true, false, false]
    );
}

#[test]
fn ck_92_the_master_merchant_takes_two_cards_from_a_leader() {
    let scene = standings(MasterMerchant).hand(WHITE, "2 grain, 1 cloth");
    let mut game = scene.start().after([progress(MasterMerchant)]);
    game.answer(RED, Asked::MasterMerchant, against(WHITE));
    game.assert_choices([Grain, Paper, Cloth].map(name));
    game.answer(RED, Asked::TakeCard, name(Paper));
    game.assert_choices([Grain, Cloth].map(name));
    game.answer(RED, Asked::TakeCard, name(Grain));
    game.assert_resolved();
    assert_eq!(
        [RED, WHITE].map(|seat| game.hand(seat)),
        ["1 grain, 1 paper", "1 grain, 1 cloth"].map(cards)
    );
    let bare = with(MasterMerchant).defenders(BLUE, 1).hand(WHITE, "1 ore").start();
    assert_eq!(bare.refused(progress(MasterMerchant)), "no_effect");
}

#[test]
fn ck_case_30_who_is_hit_by_the_cards_that_look_at_points() {
    let game = standings(Saboteur).start().after([progress(Saboteur)]);
    assert_eq!((game.waiting_on(), game.decision().unwrap().count), (seats([BLUE]), 3));
    let game = standings(Wedding).start().after([progress(Wedding)]);
    assert_eq!((game.waiting_on(), game.decision().unwrap().count), (seats([WHITE]), 1));
    game.after([give(RED, Paper)]).assert_resolved();
    let game = standings(MasterMerchant).start().after([progress(MasterMerchant)]);
    assert_eq!(game.legal_actions(), [against(WHITE)]);
    game.after([against(WHITE), name(Paper)]).assert_resolved();
}

#[test]
fn ck_93_the_merchant_goes_beside_an_own_building_and_must_change_something() {
    let scene = with(Merchant).settlements(RED, [E]).active(RED, A, 1).settlements(BLUE, [Y]);
    let sites = [on(0, 0), on(0, -1), on(1, -1)];
    let held = |seat| {
        scene.clone().set_for(seat, "merchant", hex(0, 0)).start().after([progress(Merchant)])
    };
    held(BLUE).assert_choices(sites);
    held(RED).assert_choices(sites[1..].to_vec());
    let mut game = scene.start().after([progress(Merchant)]);
    game.answer(RED, Asked::Merchant, on(1, -1));
    assert_eq!((game.victory_points(RED), rates(&game)), (2, vec![4; 8]));
}

#[test]
fn ck_94_a_fleet_halves_one_rate_for_the_turn() {
    let scene = knights_scene().progress(RED, [MerchantFleet; 2]).settlements(RED, [WOOL_HARBOR]);
    let mut game = scene.hand(RED, "4 coin").start().after([progress(MerchantFleet)]);
    game.assert_choices([Brick, Lumber, Grain, Ore, Paper, Cloth, Coin].map(name));
    assert_eq!(
        told(&game.answer(RED, Asked::MerchantFleet, name(Coin))),
        json!([{"type": "fleet_named", "seat": 3, "resource": "coin"}])
    );
    game.play_all([
        maritime("2 coin", "1 ore"),
        maritime("2 coin", "1 ore"),
        progress(MerchantFleet),
    ]);
    assert_eq!(game.refused(name(Coin)), "not_a_choice");
    game.play(name(Ore));
    assert_eq!(rates(&game), [4, 4, 2, 4, 2, 4, 4, 2]);
    game.play(EndTurn);
    assert_eq!((rates(&game), game.trade_rates(BLUE)[Ore]), (vec![4, 4, 2, 4, 4, 4, 4, 4], 4));
    let generic =
        with(MerchantFleet).settlements(RED, [A]).start().after([progress(MerchantFleet)]);
    assert_eq!(generic.legal_actions().len(), 8);
}

/// The opponents hold 3, 1 and 0 of both ore and coin.
pub fn against_hands(card: Card) -> Scene {
    with(card).hand(BLUE, "3 ore, 3 coin").hand(WHITE, "1 ore, 1 coin").hand(ORANGE, "1 wool")
}

#[test]
fn ck_95_a_resource_monopoly_takes_two_from_each() {
    let mut game = against_hands(ResourceMonopoly).start().after([progress(ResourceMonopoly)]);
    game.assert_choices(Resource::BASIC.map(name));
    let taken = |victim, count| json!({"type": "monopolized", "seat": 3, "victim": victim, "resource": "ore", "count": count});
    assert_eq!(
        told_to(None, &game.answer(RED, Asked::ResourceMonopoly, name(Ore))),
        json!([taken(0, 2), taken(1, 1), taken(2, 0)])
    );
    assert!(game.last_step_revealed());
    assert!(!with(ResourceMonopoly).hand(RED, "1 ore").start().allows(progress(ResourceMonopoly)));
}

#[test]
fn ck_96_a_trade_monopoly_takes_one_from_each() {
    let mut game = against_hands(TradeMonopoly).start().after([progress(TradeMonopoly)]);
    game.assert_choices([Paper, Cloth, Coin].map(name));
    game.answer(RED, Asked::TradeMonopoly, name(Coin));
    game.assert_hands(["3 ore, 2 coin", "1 ore", "1 wool", "2 coin"]);
}

#[test]
fn ck_case_31_three_one_and_none() {
    let gain =
        |card, kind| against_hands(card).start().after([progress(card), name(kind)]).hand_size(RED);
    assert_eq!([gain(ResourceMonopoly, Ore), gain(TradeMonopoly, Coin)], [3, 2]);
}

#[test]
fn ck_109_the_point_and_the_rate_go_with_the_merchant() {
    let scene = with(Merchant).settlements(RED, [E]).settlements(WHITE, [C]).settlements(BLUE, [Y]);
    let mut game = scene.set_for(BLUE, "merchant", hex(0, 0)).start();
    assert_eq!(
        (game.scores(), game.trade_rates(BLUE)[Brick], rates(&game)),
        ([1, 2, 1, 0], 2, vec![4; 8])
    );
    assert_eq!(
        told(&game.play_all([progress(Merchant), on(0, -1)])[1..3]),
        json!([
            {"type": "removed", "seat": 0, "piece": "merchant", "place": [0, 0]},
            {"type": "built", "seat": 3, "piece": "merchant", "place": [0, -1]},
        ])
    );
    assert_eq!((game.scores(), rates(&game)), ([2, 1, 1, 0], vec![4, 4, 4, 4, 2, 4, 4, 4]));
    assert_eq!([game.trade_rates(BLUE)[Brick], game.trade_rates(WHITE)[Ore]], [4, 4]);
    assert_eq!(rates(&game.after([EndTurn])), rates(&game));
}

#[test]
fn ck_110_the_merchant_minds_neither_production_nor_the_robber() {
    let scene = knights_scene().settlements(RED, [E]).settlements(BLUE, [Y]).set_for(
        RED,
        "merchant",
        hex(0, 0),
    );
    scene
        .clone()
        .before_roll()
        .start()
        .after(sail(11))
        .assert_hands(["1 brick", "", "", "1 brick"]);
    let game = scene.robber_active().hand(RED, "2 brick").before_roll().start().after(sail(7));
    assert!(game.after([robber_to(0, 0)]).allows(maritime("2 brick", "1 coin")));
}
