//! The pairs among 5-6 players, Cutters and the four variants.

use crate::{
    catan_for_two::{NORTH, SOUTH, two},
    cutters::{A, OTHER, SHARED, cutters_board, terrain},
    event_cards::*,
    scene::*,
};

fn two_with_cards() -> Scene {
    two().module(Module::EventCards).before_roll()
}

#[test]
fn mix_04_neutrals_are_not_protected() {
    let game = two().module(Module::FriendlyRobber).before_roll().start().after_roll(7);
    assert_eq!(game.legal_actions().len(), 18);
}

#[test]
fn mix_04_tokens_send_the_robber_to_a_protected_desert() {
    let scene =
        two().module(Module::FriendlyRobber).settlements(WHITE, [n(0, 1)]).robber(hex(2, 0));
    assert_eq!(scene.start().after([DismissRobber]).robber(), Some(hex(0, 0)));
}

#[test]
fn mix_04_protection_is_not_why_the_robber_must_go_to_a_desert() {
    let scene =
        two().module(Module::FriendlyRobber).settlements(WHITE, [n(0, 1)]).deserts([hex(2, 0)]);
    let game = scene.robber(hex(1, 1)).start().after([DismissRobber]);
    assert!(game.allows(robber_to(0, 0)));
    assert_eq!(game.refused(robber_to(0, 1)), "not_a_choice");
}

#[test]
fn mix_04_neutrals_have_no_harbor_points() {
    let game = two()
        .module(Module::Harbormaster)
        .settlements(NORTH, [n(0, -2), n(2, -1), n(-2, 0)])
        .start();
    assert_eq!(
        (game.holder(Award::Harbormaster), game.count(BLUE, Counter::VictoryPointTarget)),
        (None, 11)
    );
}

#[test]
fn mix_04_neutrals_take_no_part_in_events() {
    let scene = two_with_cards()
        .roads(SOUTH, [w(0, 1), ne(-1, 2)])
        .roads(WHITE, [ne(2, 0)])
        .hand(BLUE, "1 ore");
    let scene = scene.settlements(NORTH, [n(0, -2), n(2, -1)]).settlements(WHITE, [n(2, 1)]);
    assert_eq!(askees(scene.clone(), PLENTIFUL_YEAR_2), [BLUE, WHITE]);
    for card in [EARTHQUAKE_6, CALM_SEAS_9, TRADE_ADVANTAGE_5] {
        assert_eq!(askees(scene.clone(), card), [WHITE]);
    }
    let scene = scene.hand(WHITE, "1 wool");
    assert_eq!(scene.start().after(turn_up(ASSISTANCE_10)).legal_actions(), [give(BLUE, Wool)]);
    assert_eq!(
        scene.start().after(turn_up(GOOD_NEIGHBORS_6)).legal_actions_for(WHITE),
        [give(BLUE, Wool)]
    );
}

#[test]
fn mix_04_trade_advantage_does_nothing_while_a_neutral_has_longest_road() {
    let scene = two_with_cards()
        .roads(SOUTH, line(hex(-2, 2), 5))
        .roads(WHITE, [ne(2, 0)])
        .hand(BLUE, "1 ore");
    assert_eq!(askees(scene, TRADE_ADVANTAGE_5), []);
}

#[test]
fn mix_04_the_second_event_card_stands_even_with_the_same_number() {
    let game = two_with_cards().cities(BLUE, [n(2, 0)]).start().after(turn_up(EPIDEMIC_8));
    let game = game.after(turn_up(23));
    assert_eq!((game.asks(), game.hand(BLUE)), (Asked::Main, cards("3 ore")));
}

#[test]
fn evt_21_a_repair_brings_no_neutral_road() {
    let scene = two_with_cards().set("rolled", true).roads(BLUE, [ne(2, 0)]).set_for(
        BLUE,
        "damaged_roads",
        [ne(2, 0)],
    );
    assert_eq!(
        scene.hand(BLUE, ROAD).start().after([RepairRoad { edge: ne(2, 0) }]).asks(),
        Asked::Main
    );
}

#[test]
fn rob_08_events_and_forced_trades_reach_protected_players() {
    let scene = two_with_cards()
        .module(Module::FriendlyRobber)
        .knights_played(BLUE, 1)
        .hand(WHITE, "2 ore");
    assert!(scene.start().allows(ForceTrade));
    assert!(scene.start().after(turn_up(CONFLICT_3)).allows(rob(WHITE)));
}

#[test]
fn cut_01_an_event_card_counts_as_its_roll() {
    let scene = cutters_board(&[(SHARED, Terrain::Pasture), (OTHER, Terrain::Fields)])
        .module(Module::EventCards);
    let scene = scene.option("land_exhaustion", true).set_for(A, "plow", SHARED).before_roll();
    let game = scene.start().after(turn_up(QUIET_4));
    assert_eq!((game.asks(), terrain(&game, SHARED)), (Asked::EcologyDie, Terrain::Pasture));
    assert_eq!(terrain(&game.after([Die { face: 2 }]), SHARED), Terrain::Fields);
}

#[test]
fn cut_20_an_epidemic_takes_nothing_for_a_worked_hex() {
    let scene = cutters_board(&[]).module(Module::EventCards).cities(A, [n(0, 2)]).set_for(
        A,
        "axe",
        hex(0, 1),
    );
    scene.before_roll().start().after(turn_up(12)).assert_hands([]);
}

#[test]
fn cut_39_an_exhausted_hex_is_a_desert_for_the_fleeing_robber() {
    let scene =
        cutters_board(&[(hex(-1, -1), Terrain::Pasture)]).module(Module::EventCards).robber(OTHER);
    let mut game = scene
        .option("land_exhaustion", true)
        .before_roll()
        .start()
        .after(turn_up(PLENTIFUL_YEAR_2));
    game.play_all([
        take(Ore),
        take(Ore),
        take(Ore),
        Die { face: 1 },
        ExhaustHex { hex: hex(-1, -1) },
        EndTurn,
    ]);
    assert_eq!(
        game.after(turn_up(ROBBER_FLEES_4)).legal_actions(),
        [robber_to(-1, -1), robber_to(0, 0)]
    );
}

#[test]
fn rob_01_the_harbormaster_card_ends_protection() {
    let scene = scene().module(Module::FriendlyRobber).module(Module::Harbormaster).before_roll();
    let scene = scene.settlements(RED, [n(0, -2), n(2, -1)]);
    assert!(!scene.start().after_roll(7).allows(robber_to(0, -2)));
    let game = scene.settlements(RED, [n(-2, 0)]).start().after_roll(7);
    assert!(game.victory_points(RED) == 5 && game.allows(robber_to(0, -2)));
}

#[test]
fn five_21_an_inactive_color_is_not_protected_and_takes_no_part_in_events() {
    let scene =
        scene().players(5).module(Module::FriendlyRobber).module(Module::EventCards).before_roll();
    let scene = scene.settlements(Seat::new(5), [n(1, -3)]).hand(GREEN, "1 ore");
    assert!(scene.start().after(turn_up(ROBBER_ATTACKS)).allows(robber_to(1, -3)));
    assert_eq!(askees(scene.clone(), CALM_SEAS_9), []);
    assert_eq!(scene.start().after(turn_up(GOOD_NEIGHBORS_6)).legal_actions(), [give(BLUE, Ore)]);
}

#[test]
fn evt_21_roads_are_repaired_in_a_lesser_part() {
    for (turns, seat) in [("paired_players", RED), ("special_building_phase", WHITE)] {
        let scene = scene().players(6).module(Module::EventCards).option("five_six_turn", turns);
        let scene = scene
            .roads(seat, [ne(0, 0)])
            .set_for(seat, "damaged_roads", [ne(0, 0)])
            .hand(seat, ROAD);
        assert!(scene.start().after([EndTurn]).allows(RepairRoad { edge: ne(0, 0) }));
    }
}
