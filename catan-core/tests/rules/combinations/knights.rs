//! Cities & Knights with the scenarios.

use super::*;
use crate::{
    cities_and_knights::scenes::{
        Alchemist, Bishop, Diplomat, KNIGHT, KnightsScene, Science, at, deck, march, progress,
        recruit, sail,
    },
    rivers::{BANK, FORD},
    wagons::{AMBUSH, BANDITS, GATE, SPOKE},
};

fn with_knights(module: Module) -> Scene {
    with_modules(&[module, CK])
}

#[test]
fn mix_15_fish_buy_a_progress_card_and_steal_from_the_start() {
    let game = with_knights(FISH).fish(BLUE, [7, 0, 0]).hand(RED, "1 cloth").start();
    let bought = game.after([spend(Boon::DevelopmentCard, 0, 0)]);
    bought.assert_choices(Track::ALL.iter().copied().map(deck));
    assert_eq!(bought.after([deck(Science), draw(Alchemist)]).progress_of(BLUE), [Alchemist]);
    game.after([spend(Boon::Steal, 0, 0), rob(RED), draw(Card::Cloth)]).assert_hands(["1 cloth"]);
    game.after([spend(Boon::Resource, 0, 0)]).assert_choices(Resource::BASIC.map(take));
}

#[test]
fn mix_15_fish_do_not_stop_the_aqueduct_and_a_starting_city_draws_one() {
    let scene = with_knights(FISH).cities(BLUE, [n(2, 0)]).levels(BLUE, [3, 0, 0]).before_roll();
    let game = scene.start().after(sail(6)).after([take(Ore), draw(OneFish), draw(OneFish)]);
    assert_eq!((game.hand(BLUE), game.fish(BLUE)), (cards("1 ore"), [2, 0, 0]));
    let game = with_knights(FISH).new_game().at_second_round();
    assert_eq!(game.after([city(n(2, 0)), draw(OneFish)]).asks(), Asked::PlaceRoad);
}

#[test]
fn mix_16_a_starting_city_and_commodities_bring_gold() {
    let game = with_knights(RIV).new_game().at_second_round();
    assert_eq!(game.after([city(n(0, 0))]).gold()[3], game.gold()[3] + 1);
    let game = with_knights(RIV).hand(BLUE, "4 coin").gold([1]).start();
    let game = game.after([BuyGold { resource: Resource::Coin }]);
    assert_eq!(
        (game.gold()[0], game.refused(BuyResource { resource: Resource::Coin })),
        (2, "wrong_resource")
    );
}

#[test]
fn mix_16_knights_use_bridges() {
    let scene = with_knights(RIV).roads(BLUE, [BANK]).bridges(BLUE, [FORD]).hand(BLUE, KNIGHT);
    let game = scene.active(BLUE, n(0, 0), 1).start();
    assert!(game.allows(recruit(n(1, 0))));
    assert_eq!(game.after([march(n(0, 0), n(1, 0))]).knight_on(n(1, 0)), Some((BLUE, 1, false)));
}

#[test]
fn mix_16_five_gold_ransom_a_city() {
    let attacked = |gold| {
        with_knights(RIV).cities(BLUE, [n(0, -2)]).gold([gold]).landing().start().after(sail(2))
    };
    attacked(4).assert_choices([at(n(0, -2))]);
    attacked(5).assert_choices([at(n(0, -2)), PayRansom]);
    let game = attacked(6).after([PayRansom]);
    assert_eq!((game.asks(), game.gold()[0]), (Asked::Main, 1));
    assert_eq!(game.places(BLUE, Piece::City), [n(0, -2).into()]);
}

#[test]
fn mix_16_the_diplomat_costs_a_river_road_its_gold_and_leaves_bridges() {
    let scene = with_knights(RIV).progress(BLUE, [Diplomat]).gold([0, 2]);
    let play_diplomat = |scene: Scene| scene.start().after([progress(Diplomat)]);
    let game = play_diplomat(scene.clone().roads(WHITE, [BANK, nw(0, 0)]));
    assert_eq!([BANK, nw(0, 0)].map(|edge| game.after([along(edge)]).gold()[1]), [1, 2]);
    let game = play_diplomat(scene.clone().roads(WHITE, [BANK, nw(0, 0)]).bridges(WHITE, [FORD]));
    game.assert_choices([along(nw(0, 0))]);
}

#[test]
fn mix_16_moving_a_road_along_the_river_changes_no_gold() {
    for gold in [0, 3] {
        let scene = with_knights(RIV).progress(BLUE, [Diplomat]).gold([gold]);
        let scene = scene.settlements(BLUE, [s(1, -1), n(-2, 0)]).roads(BLUE, [BANK]);
        let game = scene.start().after([progress(Diplomat), along(BANK)]);
        let left = |answer| game.after([answer]).gold()[0] as u8;
        assert_eq!(left(road(w(1, 0))), gold);
        assert_eq!([road(nw(-2, 0)), Pass].map(left), [gold.max(1) - 1; 2]);
    }
}

#[test]
fn mix_17_brick_and_lumber_are_bid_and_the_robber_waits() {
    let scene = with_knights(CAR).hand(BLUE, SETTLEMENT);
    scene.clone().set("camels_due", 1).start().after([EndTurn]).assert_choices([
        Pass,
        name(Brick),
        name(Lumber),
    ]);
    let game = scene.clone().before_roll().start().after(sail(7));
    assert_eq!((game.asks(), game.robber()), (Asked::Main, None));
    assert_eq!(
        scene.robber_active().before_roll().start().after(sail(7)).asks(),
        Asked::MoveRobber
    );
}

#[test]
fn mix_20_a_forest_becomes_fields_and_only_the_number_dice_are_rolled_again() {
    assert!(boards(&with_knights(WAG)).all(|game| game.pool(|_| true) == [3, 3, 3, 4, 3]));
    let game = with_knights(WAG).progress(BLUE, [Alchemist]).before_roll().start();
    let rolled = game.after([Roll, dice(2), dice(12), dice(5), EventDie { face: EventFace::Ship }]);
    assert_eq!((rolled.asks(), rolled.count(None, Counter::BarbarianPosition)), (Asked::Main, 1));
    let game = game.after([progress(Alchemist)]);
    assert_eq!(game.legal_actions().len(), 34);
    assert!(!game.allows(SetDice { dice: [1, 1] }) && !game.allows(SetDice { dice: [6, 6] }));
}

#[test]
fn mix_20_a_knight_a_seven_and_the_bishop_move_a_barbarian_before_the_first_attack() {
    let scene =
        with_knights(WAG).roads(BLUE, [w(1, -1)]).roads(WHITE, [w(0, 0)]).hand(WHITE, "1 coin");
    let scene = scene.active(BLUE, AMBUSH, 1).active(BLUE, n(0, 0), 1).progress(BLUE, [Bishop]);
    let game = scene.start();
    assert!(game.allows(ChaseBarbarian { corner: AMBUSH }));
    assert_eq!(game.refused(ChaseBarbarian { corner: n(0, 0) }), "nothing_to_chase");
    let chased = game.after([ChaseBarbarian { corner: AMBUSH }]);
    assert_eq!(
        (chased.legal_actions(), chased.knight_on(AMBUSH)),
        (vec![along(BANDITS[0])], Some((BLUE, 1, false)))
    );
    for game in [chased, game.after([progress(Bishop)]), scene.before_roll().start().after(sail(7))]
    {
        game.after([along(BANDITS[0]), along(w(0, 0)), draw(Card::Coin)]).assert_hands(["1 coin"]);
    }
}

#[test]
fn mix_20_no_knight_is_built_on_a_plaza_or_stops_there() {
    let scene =
        with_knights(WAG).roads(BLUE, [SPOKE, Edge::new(2, -2, Side::CNW)]).hand(BLUE, KNIGHT);
    let game = scene.start();
    game.assert_listed(ActionKind::BuildKnight, [GATE, s(2, -3)].map(recruit));
    assert_eq!(game.refused(recruit(plaza(2, -2))), "closed");
    let game =
        scene.clone().active(BLUE, GATE, 1).start().after([MoveKnight { corner: GATE, to: None }]);
    game.assert_choices([at(s(2, -3))]);
    assert_says(scene.idle(BLUE, plaza(2, -2), 1).fault(), "plaza");
}

#[test]
fn mix_20_the_merchant_gets_no_rate_from_a_trade_hex() {
    let game = with_knights(WAG).settlements(BLUE, [GATE]).progress(BLUE, [Card::Merchant]).start();
    let game = game.after([progress(Card::Merchant), on(2, -2)]);
    assert_eq!((game.public_points()[0], game.trade_rates(BLUE)[Brick]), (2, 4));
}
