//! With 5 and 6 players, and with the variants.

use super::{
    barbarians::{attacked, before_attack},
    scenes::*,
    set_up::first_round,
};
use crate::event_cards::{
    CONFLICT_3, EPIDEMIC_8, GOOD_NEIGHBORS_6, QUIET_4, ROBBER_FLEES_4, TOURNAMENT_5, turn_up,
};

/// Blue is on turn, and red's part follows.
fn paired(scene: Scene) -> Scene {
    scene.players(6).turn(BLUE)
}

/// Orange is on turn, and red's chance to build follows.
fn building(scene: Scene) -> Scene {
    scene.players(5).option("five_six_turn", "special_building_phase").turn(ORANGE)
}

/// Red can do all that the module adds.
fn with_every_move() -> Scene {
    let scene = two_road_networks()
        .cities(RED, [G])
        .active(RED, E, 1)
        .idle(RED, C, 2)
        .robber(hex(0, 0))
        .robber_active();
    let scene = scene.levels(RED, [0, 0, 3]).progress(RED, [Warlord, Crane, Medicine, Alchemist]);
    scene.hand(RED, "2 brick, 2 wool, 2 grain, 4 ore, 4 coin")
}

const PURCHASES: [Action; 5] = [recruit(B), activate(C), promote(C), wall(G), improve(Politics)];
const MANEUVERS: [Action; 5] =
    [lift(E), chase(E), progress(Warlord), PlayCrane { track: Trade }, PlayMedicine { corner: A }];

#[test]
fn ck_115_the_larger_game_has_eighteen_of_each_commodity() {
    for players in [5, 6] {
        let mut game = knights_scene().players(players).new_game();
        assert_eq!(game.bank(), each(24).with(Paper, 18).with(Cloth, 18).with(Coin, 18));
        assert_eq!((game.map(), game.pieces().len()), (scene().players(6).start().map(), 1));
        game.set_up();
        assert!(game.seats().into_iter().all(|seat| game.victory_points(seat) == 3));
    }
}

#[test]
fn ck_116_the_decks_the_limit_the_voyage_and_the_target_are_unchanged() {
    let scene = paired(knights_scene()).levels(BROWN, [1; 3]).progress(BROWN, FOUR).landing();
    let game = scene.start();
    assert_eq!(
        [game.count(None, Counter::ScienceCards), game.count(BROWN, Counter::VictoryPointTarget)],
        [18, 13]
    );
    assert_eq!(game.after(sail(2)).count(None, Counter::RobberDormant), 0);
    let mut game = game.after(throw(1, 1, EventFace::Science)).after([draw(Smith)]);
    game.answer(BROWN, Asked::DiscardProgressCard, pick(Smith));
}

#[test]
fn ck_117_a_special_builder_buys_but_neither_plays_nor_moves() {
    let game = building(with_every_move()).start().after([EndTurn]);
    assert_eq!(PURCHASES.map(|action| game.allows(action)), [true; 5]);
    assert_eq!(MANEUVERS.map(|action| game.refused(action)), ["not_in_this_part"; 5]);
    assert_eq!(game.refused(maritime("4 coin", "1 ore")), "not_in_this_part");
    assert_eq!(
        game.after([improve(Politics), at(G)]).piece_on(Piece::Metropolis, G),
        Some((RED, 2))
    );
}

#[test]
fn ck_118_a_chance_to_build_is_a_turn_for_the_marks_and_not_for_the_win() {
    let scene = building(two_road_networks())
        .idle(RED, C, 1)
        .levels(RED, [0, 0, 3])
        .hand(RED, "2 wool, 2 ore, 1 grain");
    let game =
        scene.start().after([EndTurn, activate(C), promote(C)]).after([EndTurn; 4]).after(sail(2));
    assert!(game.allows(lift(C)) && game.allows(promote(C)));
    let game = building(with_every_move()).defenders(RED, 6).start().after([
        EndTurn,
        improve(Politics),
        at(G),
    ]);
    assert_eq!((game.victory_points(RED), game.winner()), (13, None));
    assert_eq!(game.after([EndTurn; 4]).winner(), Some(RED));
}

#[test]
fn ck_119_the_second_player_has_a_whole_action_phase() {
    let game = paired(with_every_move()).defenders(RED, 6).start().after([EndTurn]);
    assert_eq!(
        [PURCHASES, MANEUVERS].map(|actions| actions.map(|action| game.allows(action))),
        [[true; 5]; 2]
    );
    assert_eq!(game.refused(progress(Alchemist)), "wrong_moment");
    assert_eq!(game.refused(offer("1 coin", "1 paper")), "not_in_this_part");
    assert_eq!(game.after([improve(Politics), at(G)]).winner(), Some(RED));
}

#[test]
fn ck_120_the_second_player_is_on_turn_only_in_their_own_part() {
    let scene = paired(knights_scene())
        .levels(RED, [1; 3])
        .progress(RED, [CommercialHarbor, Merchant, Merchant, Spy]);
    let scene =
        scene.progress(BLUE, [MerchantFleet]).hand(RED, "1 ore").hand(BLUE, "1 coin").before_roll();
    let mut game = scene.start().after(throw(1, 1, EventFace::Science)).after([draw(Smith)]);
    game.answer(RED, Asked::DiscardProgressCard, pick(Smith));
    game.play_all([progress(MerchantFleet), name(Ore), EndTurn]);
    assert_eq!([BLUE, RED].map(|seat| game.trade_rates(seat)[Ore]), [4, 4]);
    game.play_all([progress(CommercialHarbor), commercial_harbor(BLUE, Ore), name(Coin)]);
    game.assert_hands(["1 ore", "", "", "1 coin"]);
}

const PORTS: [Corner; 4] = [n(0, -2), n(2, -1), A, WOOL_HARBOR];

#[test]
fn mix_12_a_metropolis_has_the_harbor_points_of_a_city() {
    let scene = knights_scene()
        .module(Module::Harbormaster)
        .metropolis(RED, Trade, A)
        .levels(RED, [0, 4, 0]);
    let game = scene.active(RED, WOOL_HARBOR, 1).start();
    assert_eq!(
        [Counter::HarborPoints, Counter::VictoryPointTarget].map(|it| game.count(RED, it)),
        [2, 14]
    );
}

#[test]
fn harb_05_pillage_moves_the_harbormaster() {
    let scene = knights_scene()
        .module(Module::Harbormaster)
        .landing()
        .cities(RED, [PORTS[0]])
        .settlements(RED, [PORTS[1]]);
    let holder = |scene: Scene| {
        let game = attacked(scene.holder(Award::Harbormaster, RED)).after([at(PORTS[0])]);
        (game.holder(Award::Harbormaster), game.victory_points(RED))
    };
    assert_eq!(holder(scene.clone()), (None, 2));
    let rival = scene.settlements(BLUE, [PORTS[2], PORTS[3], n(1, 2)]);
    assert_eq!(holder(rival.clone()), (Some(BLUE), 2));
    let tied = rival.settlements(RED, [n(2, 1)]);
    assert_eq!(holder(tied), (Some(RED), 5));
}

#[test]
fn harb_07_a_starting_city_can_take_the_harbormaster() {
    // Red's first settlement is on a harbor.
    let game = first_round(knights_scene().module(Module::Harbormaster));
    let [port, inland] = [A, C].map(|corner| game.after([city(corner)]));
    assert_eq!((port.holder(Award::Harbormaster), port.victory_points(RED)), (Some(RED), 5));
    assert_eq!(inland.holder(Award::Harbormaster), None);
}

#[test]
fn rob_02_a_knight_and_the_bishop_spare_a_player_with_two_points() {
    let scene = with(Bishop)
        .module(Module::FriendlyRobber)
        .robber_active()
        .active(RED, E, 1)
        .cities(BLUE, [Y]);
    for action in [chase(E), progress(Bishop)] {
        assert_eq!(scene.start().after([action]).refused(robber_to(0, 0)), "protected_seat");
        assert!(scene.clone().defenders(BLUE, 1).start().after([action]).allows(robber_to(0, 0)));
    }
}

#[test]
fn rob_05_a_chased_robber_with_nowhere_to_go_leaves_the_board() {
    let scene =
        knights_scene().module(Module::FriendlyRobber).board(map(&[(0, 0, "hills 5, forest 9")]));
    let scene = scene.robber(hex(0, 0)).robber_active().active(RED, E, 1);
    assert_eq!(scene.start().after([chase(E)]).legal_actions(), [robber_to(1, 0)]);
    let game = scene.settlements(BLUE, [G]).start().after([chase(E)]);
    game.assert_resolved();
    assert_eq!(game.robber(), None);
}

#[test]
fn rob_08_the_other_progress_cards_reach_a_protected_player() {
    let game = with(ResourceMonopoly).module(Module::FriendlyRobber).hand(BLUE, "1 ore").start();
    game.after([progress(ResourceMonopoly), name(Ore)]).assert_hands(["", "", "", "1 ore"]);
}

fn events(scene: Scene) -> Scene {
    scene.module(Module::EventCards).before_roll()
}

const A_SHIP: Action = EventDie { face: SHIP };

#[test]
fn mix_13_the_card_gives_the_red_die_and_its_event_comes_first() {
    // The quiet 4 shows a red 3.
    let game = events(knights_scene()).levels(BLUE, [1, 2, 0]).start().after(turn_up(QUIET_4));
    game.after([EventDie { face: EventFace::Science }]).assert_resolved();
    game.after([EventDie { face: EventFace::Trade }, draw(Merchant)]).assert_resolved();
    let scene = events(before_attack([0; 4], [2, 3, 0, 0])).idle(RED, A, 3).settlements(WHITE, [Y]);
    let mut game = scene.start().after(turn_up(TOURNAMENT_5));
    game.answer(BLUE, Asked::TakeResource, take(Ore));
    game.assert_hands(["1 ore"]);
    game.after([A_SHIP]).assert_hands(["1 ore", "1 grain"]);
}

#[test]
fn mix_13_the_alchemist_replaces_the_card_and_not_the_event_die() {
    let scene = events(knights_scene()).progress(BLUE, [Alchemist]).cities(WHITE, [A]);
    let mut game = scene.start().after(turn_up(EPIDEMIC_8)).after([A_SHIP, EndTurn]);
    game.assert_hands(["", "1 lumber"]);
    game.play_all([progress(Alchemist), SetDice { dice: [4, 4] }, A_SHIP]);
    game.assert_hands(["", "2 lumber, 1 paper"]);
    assert_eq!(game.count(None, Counter::EventCardsLeft), 30);
}

#[test]
fn mix_13_a_conflict_goes_to_the_strongest_active_knights() {
    let scene = events(knights_scene())
        .active(BLUE, B, 2)
        .active(WHITE, C, 1)
        .idle(WHITE, D, 3)
        .hand(RED, "1 coin");
    let mut game = scene.start().after(turn_up(CONFLICT_3));
    game.answer(BLUE, Asked::MaySteal, rob(RED));
    game.after([draw(Card::Coin)]).assert_hands(["1 coin"]);
}

#[test]
fn mix_13_a_gift_may_be_a_commodity() {
    let game = events(knights_scene()).hand(RED, "1 coin").start().after(turn_up(GOOD_NEIGHBORS_6));
    game.after([give(BLUE, Coin)]).assert_hands(["1 coin"]);
}

#[test]
fn mix_13_the_diplomat_leaves_a_damaged_road() {
    let scene = two_road_networks().module(Module::EventCards).progress(RED, [Diplomat]);
    let game = scene.pieces(BLUE, "damaged_roads", way([X, D])).start().after([progress(Diplomat)]);
    assert_eq!(game.legal_actions(), [along(between(F, G))]);
}

#[test]
fn mix_13_a_dormant_robber_does_not_flee() {
    let scene = events(knights_scene()).robber(hex(0, 0));
    let robber = |scene: Scene| scene.start().after(turn_up(ROBBER_FLEES_4)).robber();
    assert_eq!(
        [robber(scene.clone()), robber(scene.robber_active())],
        [Some(hex(0, 0)), Some(hex(1, -1))]
    );
}
