//! Points, payouts, supplies and the other things that a client lists.

use catan_core::{PointSource, Wording};

use crate::cities_and_knights::scenes::*;

#[test]
fn points_are_itemized_and_a_view_keeps_the_secret() {
    use PointSource::*;
    let scene = scene().worth(BLUE, 5).roads(BLUE, line(hex(0, -2), 5));
    let game = scene.holding(BLUE, [Card::VictoryPoint]).start();
    let open = [(Settlements, 1), (Cities, 4), (LongestRoad, 2)];
    assert_eq!(game.points(BLUE), [&open[..], &[(VictoryPointCards, 1)]].concat());
    assert_eq!(game.view(BLUE).points(BLUE), game.points(BLUE));
    assert_eq!(game.view(WHITE).points(BLUE), open);

    let game = knights_scene()
        .levels(RED, [4, 0, 0])
        .metropolis(RED, Science, A)
        .defenders(RED, 3)
        .start();
    assert_eq!(game.points(RED), [(Cities, 2), (Metropolises, 2), (DefenderCards, 3)]);
}

#[test]
fn a_payout_names_its_hex_and_building_and_the_robber_stops_it() {
    let scene = knights_scene().cities(RED, [C]).settlements(BLUE, [E]);
    let paid =
        |game: Game| set(game.payouts(9).iter().map(|it| (it.hex, it.corner, it.seat, it.cards)));
    let mountains = hex(0, -1);
    assert_eq!(
        paid(scene.start()),
        set([(mountains, C, RED, cards("1 ore, 1 coin")), (mountains, E, BLUE, cards("1 ore"))])
    );
    assert_eq!(paid(scene.robber(mountains).start()), set([]));
}

#[test]
fn a_city_on_a_gold_field_has_two_picks() {
    let scene = scene().module(Module::Seafarers).board(Board::NewShores);
    let map = scene.new_game().map();
    let gold = map.tiles().iter().find(|tile| tile.terrain == Terrain::Gold).unwrap();
    let game = scene.cities(BLUE, [gold.hex.corners()[0]]).start();
    let payouts = game.payouts(gold.numbers().next().unwrap());
    let payout = payouts.iter().find(|it| it.hex == gold.hex).unwrap();
    assert_eq!((payout.cards, payout.picks), (Cards::NONE, 2));
}

#[test]
fn knights_and_walls_left_are_counted() {
    use Counter::*;
    let game = two_road_networks()
        .idle(RED, B, 1)
        .idle(RED, C, 2)
        .idle(RED, D, 2)
        .walled(RED, [SOUTH[0]])
        .start();
    let left = [BasicKnightsLeft, StrongKnightsLeft, MightyKnightsLeft, WallsLeft];
    assert_eq!(left.map(|counter| game.count(RED, counter)), [1, 0, 2, 2]);
    assert_eq!(scene().start().counter(RED, WallsLeft), None);
}

#[test]
fn cities_and_knights_sells_no_development_card() {
    use Purchase::*;
    let wanted = [
        Road,
        Settlement,
        City,
        Knight,
        Promotion,
        Activation,
        Wall,
        ScienceLevel,
        TradeLevel,
        PoliticsLevel,
    ];
    assert_eq!(Vec::from_iter(knights_scene().start().purchases()), wanted);
}

#[test]
fn an_offer_remembers_who_has_rejected_it() {
    let mut game = scene().hand(BLUE, "1 ore").start().after([offer("1 ore", "1 wool")]);
    game.play_as(ORANGE, RejectTrade);
    assert_eq!((game.rejected_by(), game.waiting_on()), (seats([ORANGE]), seats([WHITE, RED])));
    game.play_as(BLUE, CancelTrade);
    assert_eq!(game.rejected_by(), Seats::NONE);
}

#[test]
fn the_master_merchant_shows_a_hand_to_its_player_alone() {
    let game = with(MasterMerchant).worth(BLUE, 2).hand(BLUE, "2 ore, 1 coin").start();
    assert_eq!(game.view(RED).shown_hand(), None);
    let game = game.after([progress(MasterMerchant), against(BLUE)]);
    assert_eq!(game.view(RED).shown_hand(), Some((BLUE, cards("2 ore, 1 coin"))));
    assert_eq!([BLUE, WHITE].map(|seat| game.view(seat).shown_hand()), [None, None]);
}

#[test]
fn notes_leave_out_what_is_zero_and_idle() {
    let game = knights_scene().walled(RED, [A]).levels(RED, [2, 0, 0]).progress(RED, [Spy]).start();
    let notes = |seat| Wording::new().notes(&game, Some(seat));
    assert_eq!(notes(RED), ["keeps 9 cards on a 7", "science level 2", "1 politics card"]);
    assert_eq!(notes(BLUE), [""; 0]);
}
