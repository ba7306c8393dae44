//! Traders & Barbarians.

use super::sixth;
use crate::{
    caravans::{DOWN, EAST, WEST, start},
    event_cards::{TRADE_ADVANTAGE_5, askees},
    scenario_scenes::*,
};

const fn sell(resource: Resource) -> Action {
    BuyGold { resource }
}

/// Blue has no gold, and a settlement on the ore harbor.
fn on_ore_harbor(module: Module) -> Scene {
    let scene = sixth(playing(module)).gold([0]);
    let harbor = harbors(&scene.start()).into_iter().find(|it| it.1 == Some(Ore)).unwrap();
    scene.settlements(BLUE, [harbor.0.corners()[0]])
}

#[test]
fn six_31_a_special_harbor_buys_gold_at_two_to_one() {
    for module in [RIV, BARB, WAG] {
        let scene = on_ore_harbor(module).hand(BLUE, "3 ore, 3 wool");
        scene.start().assert_listed(ActionKind::BuyGold, [sell(Ore)]);
        scene.start().after([sell(Ore)]).assert_hands(["1 ore, 3 wool"]);
        assert!(!scene.option("edition", 5).start().allows(sell(Ore)));
    }
    let fleet = on_ore_harbor(RIV).module(Module::CitiesAndKnights).set("merchant_fleet", [Wool]);
    assert!(!fleet.hand(BLUE, "3 wool").start().allows(sell(Wool)));
}

#[test]
fn six_case_6_two_ore_or_four_wool_buy_a_gold() {
    let game = on_ore_harbor(RIV).hand(BLUE, "2 ore, 4 wool").start();
    let game = game.after([sell(Ore), sell(Wool)]);
    assert_eq!((game.count(BLUE, Counter::Gold), game.hand_size(BLUE)), (2, 0));
}

/// The game once the four have bid so much wool, and the bidders have named these starts.
fn voted(scene: Scene, votes: [usize; 4], named: &[[Corner; 2]]) -> Game {
    let deal = |scene: Scene, seat| scene.hand(seat, "4 wool");
    let scene = [BLUE, WHITE, ORANGE, RED].into_iter().fold(scene, deal).set("camels_due", 1);
    let bid = |game: Game, count| game.after(vec![name(Wool); count]).after([Pass]);
    let game = votes.into_iter().fold(scene.start().after([EndTurn]), bid);
    game.after(named.iter().copied().map(start))
}

#[track_caller]
fn assert_camel(game: &Game, [tail, head]: [Corner; 2]) {
    let camels = game.pieces().into_iter().filter(|it| it.kind == Piece::Camel);
    assert_eq!(Vec::from_iter(camels.map(|it| it.place)), [between(tail, head).into()]);
}

#[test]
fn six_32_the_most_votes_decide_and_only_a_tie_goes_to_a_player() {
    let vote = |votes, named: &[_]| voted(sixth(playing(CAR)), votes, named);
    assert_camel(&vote([1, 2, 1, 0], &[WEST, EAST, DOWN]), EAST);
    for (game, chooser) in [
        (vote([1, 3, 2, 0], &[WEST, EAST, WEST]), WHITE),
        (vote([0, 2, 2, 0], &[WEST, EAST]), BLUE),
        (vote([0; 4], &[]), BLUE),
    ] {
        assert_eq!((game.to_move(), game.asks()), (Some(chooser), Asked::PlaceCamel));
    }
}

#[test]
fn six_case_7_four_votes_of_nine_are_enough() {
    let vote = |scene| voted(scene, [3, 2, 2, 2], &[WEST, EAST, EAST, DOWN]);
    assert_camel(&vote(sixth(playing(CAR))), EAST);
    assert_eq!(vote(playing(CAR)).asks(), Asked::PlaceCamel);
}

#[test]
fn six_33_trade_advantage_needs_the_longest_route() {
    let scene = sixth(playing(Module::EventCards)).before_roll().hand(RED, "1 ore");
    let thieves =
        |roads| askees(scene.clone().roads(WHITE, line(hex(0, -2), roads)), TRADE_ADVANTAGE_5);
    assert_eq!([thieves(5), thieves(4)], [vec![WHITE], vec![]]);
}

#[test]
fn six_37_no_ship_lies_in_a_rivers_mouth() {
    let (mouth, bank) = (w(1, 2), nw(0, 3));
    let scene = sixth(playing(RIV)).module(Module::Seafarers).board(Board::NewShores);
    let scene = scene.settlements(BLUE, [n(0, 3)]).hand(BLUE, "2 brick, 1 lumber, 1 wool");
    let game = scene.start();
    assert_eq!(game.refused(BuildShip { edge: mouth }), "closed");
    assert!(game.allows(BuildShip { edge: bank }) && game.allows(bridge(mouth)));
    let afloat = scene.clone().pieces(BLUE, "ships", [bank]).gold([1]).start();
    assert!(!afloat.after([MoveShip { edge: bank, to: None }]).allows(along(mouth)));
    assert_says(scene.pieces(BLUE, "ships", [mouth]).fault(), "a ship on a bridge site");
}
