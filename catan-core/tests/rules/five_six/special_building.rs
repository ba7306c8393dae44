use super::{CUT, cut_by, order};
use crate::scene::*;

fn five() -> Scene {
    scene().players(5).option("five_six_turn", "special_building_phase")
}

/// White's chance to build, after blue's turn.
fn whites_building_phase(scene: Scene) -> Game {
    scene.start().after([EndTurn])
}

#[test]
fn five_33_every_other_player_gets_a_chance_from_the_first_turn_on() {
    assert_eq!(
        order(five().new_game(), 6),
        [(0, true), (1, false), (2, false), (3, false), (4, false), (1, true)]
    );
    assert_eq!(
        told(&five().start().play(EndTurn)),
        json!([{"type": "turn_started", "seat": 1, "part": "special_building"}])
    );
}

#[test]
fn five_case_f06_the_chances_after_seat_3() {
    assert_eq!(
        order(five().turn(RED).start(), 6)[1..],
        [(4, false), (0, false), (1, false), (2, false), (4, true)]
    );
}

#[test]
fn five_34_one_chance_each_and_none_for_the_player_who_finished() {
    let parts = order(five().players(6).turn(BROWN).start(), 7);
    assert_eq!(parts[1..], [(0, false), (1, false), (2, false), (3, false), (4, false), (0, true)]);
}

#[test]
fn five_35_a_builder_builds_and_buys_all_that_their_hand_pays_for() {
    let scene = [ROAD, SETTLEMENT, CITY, DEVELOPMENT_CARD]
        .into_iter()
        .fold(five(), |scene, cost| scene.hand(WHITE, cost));
    let mut game = whites_building_phase(scene.roads(WHITE, [ne(0, 0)]));
    game.play_all([road(nw(1, 0)), settlement(n(1, 0)), city(n(1, 0))]);
    game.buy(Knight);
    assert_eq!(game.legal_actions(), [EndTurn]);
}

#[test]
fn five_36_the_phase_has_no_trade() {
    let game = whites_building_phase(five().hand(WHITE, "4 ore").hand(RED, "1 wool"));
    assert_eq!(game.refused(maritime("4 ore", "1 wool")), "not_in_this_part");
    assert_eq!(game.refused(offer("1 ore", "1 wool")), "not_in_this_part");
    assert_eq!(game.refused_as(RED, offer("1 wool", "1 ore")), "not_in_this_part");
}

#[test]
fn five_case_f08_a_harbor_is_of_no_use() {
    let game =
        whites_building_phase(five().settlements(WHITE, [n(-3, 0)]).hand(WHITE, "4 ore, 1 lumber"));
    assert_eq!((game.trade_rates(WHITE)[Ore], game.legal_actions()), (2, vec![EndTurn]));
    assert_eq!(game.refused(maritime("2 ore", "1 brick")), "not_in_this_part");
}

#[test]
fn five_37_no_card_is_played_in_the_phase() {
    let game = whites_building_phase(
        five().settlements(WHITE, [n(0, 0)]).holding(WHITE, Card::DEVELOPMENT),
    );
    for play in [PlayKnight, PlayRoadBuilding, plenty("2 ore"), monopoly(Ore)] {
        assert_eq!(game.refused(play), "not_in_this_part");
    }
}

#[test]
fn five_38_a_card_bought_in_the_phase_is_playable_in_the_very_next_turn() {
    let mut game = whites_building_phase(five().hand(WHITE, DEVELOPMENT_CARD));
    game.buy(Knight);
    assert!(game.after([EndTurn; 4]).allows(PlayKnight));
}

#[test]
fn five_39_longest_road_is_judged_after_each_piece() {
    let game = whites_building_phase(five().roads(WHITE, line(hex(-2, 0), 4)).hand(WHITE, ROAD));
    assert_eq!(game.after([road(nw(0, 0))]).longest_road_holder(), Some(WHITE));
}

#[test]
fn five_40_nobody_wins_in_the_phase() {
    for at_the_end in [false, true] {
        let scene = five().option("win_at_end_of_turn", at_the_end);
        let game = whites_building_phase(cut_by(scene, WHITE, RED).worth(WHITE, 9))
            .after([CUT, EndTurn, EndTurn, EndTurn]);
        assert_eq!(
            (game.victory_points(WHITE), game.victory_points(RED), game.winner()),
            (10, 10, None)
        );
    }
}

#[test]
fn five_40_no_phase_follows_a_win() {
    let mut game = five().option("win_at_end_of_turn", true).worth(BLUE, 10).start();
    assert_eq!(kinds(&game.play(EndTurn)), [Told::GameOver]);
}

#[test]
fn five_case_f07_of_two_who_build_to_ten_the_next_on_turn_wins() {
    let ready = |scene: Scene, seat, q| {
        scene.worth(seat, 9).roads(seat, [ne(q, -1)]).hand(seat, SETTLEMENT)
    };
    let game = whites_building_phase(ready(ready(five(), WHITE, 0), ORANGE, 2));
    let rest = [EndTurn, settlement(n(2, -1)), EndTurn, EndTurn, EndTurn];
    assert_eq!(game.after([settlement(n(0, -1))]).after(rest).winner(), Some(WHITE));
    let game = game.after(rest);
    assert_eq!((game.winner(), game.turn(), game.asks()), (None, WHITE, Asked::Roll));
    assert_eq!(game.after_roll(2).after([EndTurn; 5]).winner(), Some(ORANGE));
}

#[test]
fn five_41_a_player_who_can_afford_nothing_is_asked_all_the_same() {
    let game = whites_building_phase(five());
    assert_eq!((game.to_move(), game.legal_actions()), (Some(WHITE), vec![EndTurn]));
}

#[test]
fn five_42_turns_are_paired_unless_the_option_says_otherwise() {
    let next = |turns: Option<FiveSixTurn>| {
        whites_building_phase(five().option("five_six_turn", turns)).turn()
    };
    assert_eq!(
        [None, Some(FiveSixTurn::PairedPlayers), Some(FiveSixTurn::SpecialBuildingPhase)].map(next),
        [RED, RED, WHITE]
    );
    assert_says(five().players(4).fault(), "needs 5 players");
}

#[test]
fn a_position_may_start_in_a_lesser_part() {
    let game = five().set("part_after", BLUE).turn(GREEN).hand(GREEN, "4 ore").start();
    assert_eq!((game.legal_actions(), game.after([EndTurn]).turn()), (vec![EndTurn], WHITE));
    assert_says(five().set("part_after", BLUE).fault(), "has no part after");
}
