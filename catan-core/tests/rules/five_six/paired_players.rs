use super::{CUT, cut_by, order, six};
use crate::scene::*;

/// Red's part, after blue's.
fn second_part(scene: Scene) -> Game {
    scene.start().after([EndTurn])
}

#[test]
fn five_23_player_2_is_the_third_seat_to_the_left() {
    assert_eq!(
        told(&six().start().play(EndTurn)),
        json!([{"type": "turn_started", "seat": 3, "part": "paired"}])
    );
    assert_eq!(second_part(scene().players(5).turn(GREEN)).turn(), ORANGE);
}

#[test]
fn five_case_f01_the_pairs() {
    let pairs = |players: u8| -> Vec<usize> {
        order(scene().players(players).new_game(), 2 * usize::from(players))
            .into_iter()
            .map(|(seat, _)| seat)
            .collect()
    };
    assert_eq!(pairs(6), [0, 3, 1, 4, 2, 5, 3, 0, 4, 1, 5, 2]);
    assert_eq!(pairs(5), [0, 3, 1, 4, 2, 0, 3, 1, 4, 2]);
}

#[test]
fn five_24_in_the_first_part_player_2_is_an_ordinary_opponent() {
    let game = six().hand(BLUE, "1 ore").hand(RED, DEVELOPMENT_CARD).start();
    assert_eq!(game.refused_as(RED, BuyDevelopmentCard), "not_your_move");
    assert_eq!(
        game.after([offer_to(RED, "1 ore", "1 wool"), AcceptTrade, confirm(RED)]).hand(BLUE),
        cards("1 wool")
    );
}

#[test]
fn five_25_the_second_part_is_a_main_phase_without_a_roll() {
    let game = second_part(six());
    assert_eq!((game.turn(), game.to_move(), game.asks()), (RED, Some(RED), Asked::Main));
    assert_eq!(game.refused(Roll), "already_rolled");
    assert_eq!(game.refused_as(BLUE, EndTurn), "not_your_move");
}

#[test]
fn five_26_player_2_builds_buys_plays_and_trades_with_the_bank() {
    let scene = six()
        .settlements(RED, [n(1, -3)])
        .hand(RED, "3 wool, 1 brick")
        .holding(RED, [YearOfPlenty]);
    let mut game = second_part(scene);
    game.play_all([maritime("2 wool", "1 lumber"), road(ne(1, -3)), plenty("1 grain, 1 ore")]);
    game.buy(Knight);
    game.assert_hands([]);
}

#[test]
fn five_27_the_second_part_has_no_domestic_trade() {
    let game =
        second_part(six().hand(BLUE, "1 ore").hand(RED, "1 wool").option("listed_offers", 1));
    assert_eq!(game.refused(offer("1 wool", "1 ore")), "not_in_this_part");
    assert_eq!(game.refused_as(BLUE, offer("1 ore", "1 wool")), "not_in_this_part");
}

#[test]
fn five_28_player_2_plays_cards_in_their_own_part_and_may_rob_player_1() {
    let scene = six().settlements(BLUE, [n(0, 0)]).hand(BLUE, "1 ore").holding(RED, [Knight]);
    assert_eq!(scene.start().refused_as(RED, PlayKnight), "not_your_move");
    second_part(scene)
        .after([PlayKnight, robber_to(0, 0), rob(BLUE), draw(Card::Ore)])
        .assert_hands(["", "", "", "1 ore"]);
}

#[test]
fn five_29_each_part_is_a_turn_for_development_cards() {
    let scene = six()
        .holding(BLUE, [Monopoly])
        .holding(RED, [Monopoly, Monopoly])
        .hand(RED, DEVELOPMENT_CARD);
    let mut game = scene.start().after([monopoly(Brick), EndTurn]);
    game.buy(Knight);
    assert_eq!(game.refused(PlayKnight), "card_too_new");
    game.play(monopoly(Brick));
    assert_eq!(game.refused(monopoly(Brick)), "card_already_played");
    game.pass_to(RED);
    assert!(game.asks() == Asked::Roll && game.allows(PlayKnight));
}

#[test]
fn five_case_f02_a_card_bought_as_player_1_is_played_as_player_2() {
    let mut game = scene().players(5).hand(BLUE, DEVELOPMENT_CARD).start();
    game.buy(Knight);
    game.pass_to(ORANGE);
    game.play_all([Roll, dice(2)]);
    assert_eq!(game.refused_as(BLUE, PlayKnight), "not_your_move");
    game.play(EndTurn);
    assert!(game.turn() == BLUE && game.allows(PlayKnight));
}

#[test]
fn five_case_f03_two_knights_and_a_seven_move_the_robber_three_times() {
    let scene = six().holding(BLUE, [Knight]).holding(RED, [Knight]).hand(GREEN, "18 ore");
    let events = kinds(&scene.before_roll().start().play_all([
        PlayKnight,
        robber_to(0, 0),
        Roll,
        dice(7),
        discard("9 ore"),
        robber_to(1, 0),
        EndTurn,
        PlayKnight,
        robber_to(0, 0),
    ]));
    assert_eq!(
        [Told::RobberMoved, Told::MustDiscard]
            .map(|kind| events.iter().filter(|&&told| told == kind).count()),
        [3, 1]
    );
}

#[test]
fn five_30_both_roles_move_left_and_the_first_turn_has_both_parts() {
    assert_eq!(order(six().new_game(), 4), [(0, true), (3, false), (1, true), (4, false)]);
}

#[test]
fn five_31_player_2_wins_in_their_own_part() {
    let game = second_part(six().worth(RED, 9).roads(RED, [ne(0, -1)]).hand(RED, SETTLEMENT));
    assert_eq!(game.after([settlement(n(0, -1))]).winner(), Some(RED));
}

#[test]
fn five_32_player_1_wins_first() {
    let game = cut_by(six(), BLUE, RED).worth(BLUE, 9).start().after([CUT]);
    assert_eq!((game.victory_points(RED), game.winner()), (10, Some(BLUE)));
}

#[test]
fn five_case_f04_player_2_wins_as_their_part_begins() {
    let game = cut_by(six(), BLUE, RED).start().after([CUT]);
    assert_eq!((game.winner(), game.after([EndTurn]).winner()), (None, Some(RED)));
}

#[test]
fn five_case_f05_player_1_waits_for_their_next_part() {
    let mut game = second_part(cut_by(six(), RED, BLUE)).after([CUT]);
    game.pass_to(RED);
    assert_eq!((game.victory_points(BLUE), game.winner()), (10, None));
    assert_eq!(game.after([Roll, dice(2), EndTurn]).winner(), Some(BLUE));
}

#[test]
fn five_44_each_part_is_a_turn_for_trade_before_build() {
    let hand = "1 wool, 1 grain, 5 ore";
    let scene = six().option("trade_before_build", true).hand(BLUE, hand).hand(RED, hand);
    let game = scene.start().after([BuyDevelopmentCard, draw(Knight), EndTurn]);
    assert!(game.allows(maritime("4 ore", "1 wool")));
    assert_eq!(
        game.after([BuyDevelopmentCard, draw(Knight)]).refused(maritime("4 ore", "1 wool")),
        "trading_ended"
    );
}

#[test]
fn five_44_a_win_may_wait_for_the_end_of_the_second_part() {
    let game = second_part(six().option("win_at_end_of_turn", true).worth(RED, 10));
    assert_eq!((game.winner(), game.after([EndTurn]).winner()), (None, Some(RED)));
}

#[test]
fn five_44_only_turns_with_a_roll_count_for_early_sevens() {
    let mut game = six().option("reroll_sevens_rounds", 1).before_roll().start();
    for _ in 0..6 {
        game.play_all([Roll, dice(7), dice(2), EndTurn, EndTurn]);
    }
    assert_eq!(game.after_roll(7).asks(), Asked::MoveRobber);
}
