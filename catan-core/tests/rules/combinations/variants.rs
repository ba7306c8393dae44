//! The Friendly Robber, Harbormaster and Event Cards with the scenarios.

use super::*;
use crate::{
    barbarian_attack::{CAPE, FIELD, island},
    event_cards::{self as deck, askees, turn_up},
    rivers::{BANK, FORD},
    wagons::{DEPOT, ROUTE, under_way},
};

fn with_cards(module: Module) -> Scene {
    with_modules(&[module, EVT]).before_roll()
}

#[test]
fn mix_03_without_a_desert_a_friendly_robber_leaves_the_board() {
    // Between them these touch every hex but (-1,2), which the robber must leave.
    let corners =
        [[s(0, -2), s(2, -3)], [n(2, 0), s(1, 1)], [s(-2, 1), n(-2, 1)], [s(1, -1), s(0, 0)]];
    let settle = |scene: Scene, (seat, corners)| scene.settlements(Seat::new(seat), corners);
    for module in [FISH, RIV, CAR] {
        let scene = (0..).zip(corners).fold(with_modules(&[module, ROB]), settle);
        let game = scene.robber(hex(-1, 2)).before_roll().start().after_roll(7);
        assert_eq!((game.robber(), game.asks()), (None, Asked::Main));
    }
}

#[test]
fn mix_03_a_poor_settler_is_protected_by_the_points_lost() {
    let scene = with_modules(&[RIV, ROB]).cities(WHITE, [n(0, -2), n(2, -2)]).before_roll();
    let is_open =
        |gold| scene.clone().gold([1, gold]).start().after_roll(7).allows(robber_to(0, -2));
    assert_eq!([0, 1].map(is_open), [false, true]);
}

#[test]
fn mix_03_where_there_is_no_robber_nobody_is_protected() {
    let seven = |module| {
        let scene = with_modules(&[module, ROB]).roads(WHITE, [w(0, 0)]).hand(WHITE, "1 ore");
        scene.before_roll().start().after_roll(7)
    };
    assert_eq!(seven(BARB).legal_actions(), [rob(WHITE)]);
    assert_eq!(seven(WAG).after([along(w(1, 1)), along(w(0, 0))]).asks(), Asked::StolenCard);
}

#[test]
fn mix_05_conquest_takes_harbor_points_and_the_card() {
    let scene = island().module(HARB).landed(&[(FIELD, 2)]).roads(BLUE, [ne(0, 0)]);
    let scene = scene.cities(WHITE, [CAPE]).settlements(WHITE, [n(2, -1)]).hand(BLUE, SETTLEMENT);
    let game = scene.start().after([settlement(n(0, 0))]);
    assert_eq!(game.holder(Award::Harbormaster), Some(WHITE));
    let game = game.after([dice(3)]);
    assert_eq!((game.holder(Award::Harbormaster), game.public_points()[1]), (None, 1));
    assert_eq!(game.count(WHITE, Counter::HarborPoints), 1);
}

#[test]
fn mix_06_robber_attacks_is_the_scenarios_seven_and_robber_flees_empties_the_board() {
    let sevens = [
        Asked::MoveRobber,
        Asked::MoveRobber,
        Asked::MoveRobber,
        Asked::Steal,
        Asked::PickBarbarian,
    ];
    for (module, seven) in SCENARIOS.into_iter().zip(sevens) {
        let scene = with_cards(module).hand(RED, "1 ore");
        assert_eq!(scene.start().after(turn_up(deck::ROBBER_ATTACKS)).asks(), seven);
        let scene = if seven == Asked::MoveRobber { scene.robber(hex(2, 0)) } else { scene };
        let (before, game) = (scene.start(), scene.start().after(turn_up(deck::ROBBER_FLEES_4)));
        assert_eq!((game.robber(), game.asks()), (None, Asked::Main));
        assert_eq!(game.marks(Piece::Barbarian), before.marks(Piece::Barbarian));
    }
}

#[test]
fn mix_06_an_epidemic_spares_the_fish() {
    let game = with_cards(FISH).cities(BLUE, [s(-2, 2)]).start().after(turn_up(deck::EPIDEMIC_8));
    assert_eq!(game.after([draw(OneFish); 2]).fish(BLUE), [2, 0, 0]);
}

#[test]
fn mix_06_bridges_are_never_damaged_and_start_from_intact_pieces() {
    assert_eq!(askees(with_cards(RIV).bridges(BLUE, [FORD]), deck::EARTHQUAKE_6), []);
    let scene =
        with_modules(&[RIV, EVT]).roads(BLUE, [BANK]).set_for(BLUE, "damaged_roads", [BANK]);
    let scene = scene.hand(BLUE, BRIDGE).hand(BLUE, SETTLEMENT);
    assert_eq!(scene.start().refused(bridge(FORD)), "must_repair");
    assert!(scene.clone().settlements(BLUE, [n(1, 0)]).start().allows(bridge(FORD)));
    assert!(scene.clone().roads(BLUE, [w(1, 0)]).start().allows(bridge(FORD)));
    assert!(scene.bridges(BLUE, [FORD]).start().allows(settlement(n(1, 0))));
}

#[test]
fn mix_06_events_count_castle_knights_and_free_harbors() {
    let scene =
        with_cards(BARB).castle_knights(RED, [w(0, 0), w(1, 0)]).castle_knights(WHITE, [w(2, 0)]);
    for card in [deck::CONFLICT_3, deck::TOURNAMENT_5] {
        assert_eq!(askees(scene.clone().hand(BLUE, "1 ore"), card), [RED]);
    }
    let calm = |count| {
        askees(with_cards(BARB).landed(&[(FIELD, count)]).cities(RED, [CAPE]), deck::CALM_SEAS_9)
    };
    assert_eq!([calm(2), calm(3)], [vec![RED], vec![]]);
}

#[test]
fn mix_06_a_damaged_road_is_no_road_for_a_wagon_and_a_two_is_not_rerolled() {
    let scene =
        with_modules(&[WAG, EVT]).roads(RED, [ROUTE[0]]).set_for(RED, "damaged_roads", [ROUTE[0]]);
    let game = under_way(scene.wagon(DEPOT, 1)).after([drive(ROUTE[0])]);
    assert_eq!((movement(&game), game.gold()), (2, vec![5; 4]));
    assert_eq!(askees(with_cards(WAG), deck::PLENTIFUL_YEAR_2), [BLUE, WHITE, ORANGE, RED]);
}

#[test]
fn mix_05_a_position_gives_no_award_for_conquered_harbors() {
    use crate::barbarian_attack::{CAPE, FIELD};
    let scene = with_modules(&[BARB, HARB]).cities(BLUE, [CAPE]).settlements(BLUE, [n(1, -2)]);
    let holder =
        |count| scene.clone().landed(&[(FIELD, count)]).start().holder(Award::Harbormaster);
    assert_eq!([holder(2), holder(3)], [Some(BLUE), None]);
}
