//! Gold, in each scenario that has it, and the points for it.

use super::*;

const BUY_ORE: Action = BuyResource { resource: Ore };
const SELL_WOOL: Action = BuyGold { resource: Wool };

fn with_gold() -> [Scene; 3] {
    [RIV, BARB, WAG].map(|module| playing(module).gold([0; 4]))
}

#[test]
fn riv_10_gold_is_public_and_endless() {
    assert_eq!(rivers_scene().new_game().gold(), [0; 4]);
    let game = at_ford().gold([100, 100]).start().after([bridge(FORD)]);
    let view = View::from_json(&game.view(None).to_json()).unwrap();
    assert_eq!(view.counter(BLUE, Counter::Gold), Some(103));
    assert_eq!(playing(FISH).start().counter(BLUE, Counter::Gold), None);
}

#[test]
fn riv_11_two_gold_buy_a_resource_twice_a_turn() {
    for scene in with_gold() {
        let game = scene.clone().gold([6, 2]).hand(RED, "19 wool").start();
        let stock = [Brick, Lumber, Grain, Ore].map(|resource| BuyResource { resource });
        game.assert_listed(ActionKind::BuyResource, stock);
        assert_eq!(game.refused(BuyResource { resource: Wool }), "bank_short");
        assert_eq!(game.refused(BuyResource { resource: Resource::Gold }), "wrong_resource");
        let game = game.after([BUY_ORE; 2]);
        assert_eq!((game.hand(BLUE), game.gold()), (cards("2 ore"), vec![2, 2, 0, 0]));
        assert_eq!(game.refused(BUY_ORE), "twice_per_turn");
        let next = game.after([EndTurn]);
        assert_eq!(next.refused(BUY_ORE), "decision_pending");
        assert!(next.after_roll(3).allows(BUY_ORE));
        assert_eq!(scene.gold([1]).start().refused(BUY_ORE), "too_little_gold");
    }
    assert!(at_ford().start().after([bridge(FORD)]).allows(BUY_ORE));
}

#[test]
fn riv_12_players_trade_gold() {
    for scene in with_gold() {
        let game = scene.gold([3, 1]).hand(BLUE, "1 wool").hand(WHITE, "1 ore").start();
        let trade =
            |give, get| game.after([offer_to(WHITE, give, get), AcceptTrade, confirm(WHITE)]);
        assert_eq!(trade("3 gold", "1 ore").gold(), [0, 4, 0, 0]);
        trade("3 gold", "1 ore").assert_hands(["1 wool, 1 ore"]);
        assert_eq!(trade("1 wool", "1 gold").gold(), [4, 0, 0, 0]);
        assert_eq!(game.refused(offer("4 gold", "1 ore")), "too_little_gold");
        assert_eq!(game.refused(offer("2 gold", "1 gold")), "same_on_both_sides");
        let asked = game.after([offer_to(WHITE, "1 wool", "2 gold")]);
        assert_eq!(asked.refused(AcceptTrade), "too_little_gold");
    }
}

#[test]
fn riv_13_the_bank_sells_gold_at_four_or_three_to_one() {
    for scene in with_gold() {
        for (harbor, rate) in [(n(0, 0), 4), (n(0, -2), 3), (s(-2, 0), 4)] {
            let scene = scene.clone().settlements(BLUE, [harbor]);
            let game = scene.hand(BLUE, &format!("{} wool, 2 ore", 4 * rate - 1)).start();
            game.assert_listed(ActionKind::BuyGold, [SELL_WOOL]);
            let game = game.after([SELL_WOOL; 3]);
            assert_eq!((game.gold()[0], game.hand(BLUE)[Wool]), (3, rate - 1));
            assert_eq!(game.refused(SELL_WOOL), "missing_cards");
        }
    }
    assert_eq!(
        rivers_scene().start().refused(BuyGold { resource: Resource::Gold }),
        "wrong_resource"
    );
}

#[test]
fn riv_14_gold_is_no_card() {
    let scene = rivers_scene().gold([9, 9]).hand(BLUE, "7 ore").settlements(WHITE, [n(0, 0)]);
    let game = scene.holding(BLUE, [Monopoly]).before_roll().start().after_roll(7);
    let game = game.after([robber_to(0, 0)]);
    assert_eq!(
        (game.asks(), game.gold(), game.hand_size(WHITE)),
        (Asked::Main, vec![9, 9, 0, 0], 0)
    );
    assert_eq!(game.refused(monopoly(Resource::Gold)), "wrong_resource");
}

#[test]
fn riv_15_only_a_sole_richest_player_gains_a_point() {
    assert_eq!(rivers_scene().gold([3, 2, 1, 0]).start().public_points(), [1, 0, 0, -2]);
    assert_eq!(rivers_scene().gold([3, 3, 1, 0]).start().public_points(), [0, 0, 0, -2]);
}

#[test]
fn riv_16_all_of_the_poorest_lose_two_points() {
    assert_eq!(rivers_scene().gold([2, 1, 2, 1]).start().public_points(), [0, -2, 0, -2]);
    assert_eq!(rivers_scene().new_game().public_points(), [-2; 4]);
}

#[test]
fn riv_17_the_points_follow_a_trade_at_once() {
    let game = rivers_scene().gold([2, 0, 1, 1]).hand(WHITE, "1 ore").start();
    let events = game.after([offer_to(WHITE, "2 gold", "1 ore"), AcceptTrade]).play(confirm(WHITE));
    let changes = json!([
        {"type": "points_changed", "seat": 0, "points": -2},
        {"type": "points_changed", "seat": 1, "points": 1},
    ]);
    assert_eq!(only(Told::PointsChanged, &events), changes);
}

#[test]
fn riv_18_ten_points_win() {
    let scene = rivers_scene().gold([1, 1]).hand(BLUE, "4 wool");
    let winner = |points| scene.clone().worth(BLUE, points).start().after([SELL_WOOL]).winner();
    assert_eq!([8, 9].map(winner), [None, Some(BLUE)]);
}

#[test]
fn riv_case_2_spending_gold_costs_points() {
    let scene =
        rivers_scene().players(3).gold([4, 1, 1]).worth(BLUE, 2).worth(WHITE, 2).worth(ORANGE, 2);
    assert_eq!(scene.start().public_points(), [3, 0, 0]);
    assert_eq!(scene.start().after([BUY_ORE; 2]).public_points(), [0, 2, 2]);
}

#[test]
fn riv_case_3_a_bridge_turns_the_poorest_into_the_winner() {
    let game = at_ford().players(3).gold([0, 1, 2]).worth(BLUE, 10).start();
    assert_eq!(game.public_points()[0], 8);
    let game = game.after([bridge(FORD)]);
    assert_eq!((game.public_points()[0], game.winner()), (11, Some(BLUE)));
}

#[test]
fn gold_can_always_change_the_points() {
    assert_eq!([rivers_scene(), playing(CAR)].map(is_stalemate), [false, true]);
}
