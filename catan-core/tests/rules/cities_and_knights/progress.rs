//! Drawing, holding and playing progress cards.

use super::scenes::*;

/// Who draws on a trade face.
fn drawers(scene: &Scene, red: u8, yellow: u8) -> Vec<Seat> {
    let mut game = scene.clone().before_roll().start().after(throw(red, yellow, EventFace::Trade));
    let mut seats = Vec::new();
    while let Question::ProgressCard { seat, track, .. } = game.decision().unwrap().question {
        game.play(draw(Merchant));
        assert_eq!((track, game.progress_of(seat)), (Trade, vec![Merchant]));
        seats.push(seat);
    }
    seats
}

fn with_first_levels(seats: &[Seat]) -> Scene {
    seats.iter().fold(knights_scene().before_roll(), |scene, &seat| scene.levels(seat, [1; 3]))
}

const SCIENCE: [Action; 3] = throw(1, 1, EventFace::Science);

/// The whole science deck but for the Engineer and the Printer.
fn science_cards() -> Vec<Card> {
    copies(Science).into_iter().filter(|&(_, n)| n == 2).flat_map(|(card, _)| [card; 2]).collect()
}

#[test]
fn ck_72_the_red_die_may_be_one_above_the_level() {
    for (level, highest) in [(0, 0), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)] {
        let scene = knights_scene().levels(BLUE, [0, level, 5]).levels(WHITE, [2, 0, 5]);
        for red in 1..=6 {
            let wanted = if red <= highest { vec![BLUE] } else { vec![] };
            assert_eq!(drawers(&scene, red, 7 - red), wanted, "level {level}, red {red}");
        }
    }
}

#[test]
fn ck_case_03_a_red_three_and_a_red_one() {
    let scene =
        knights_scene().levels(RED, [0, 1, 0]).levels(BLUE, [0, 2, 0]).levels(ORANGE, [0, 5, 0]);
    assert_eq!(drawers(&scene, 3, 1), [BLUE, ORANGE]);
    assert_eq!(drawers(&scene, 1, 3), [RED, BLUE, ORANGE]);
}

#[test]
fn ck_73_draws_go_in_turn_order_and_cannot_be_declined() {
    assert_eq!(drawers(&with_first_levels(&ORDER).turn(WHITE), 1, 1), [WHITE, ORANGE, RED, BLUE]);
    let game = with_first_levels(&[BLUE]).start().after(SCIENCE);
    assert_eq!(game.refused_as(BLUE, Pass), "chance_pending");
    assert!(!game.allows(draw(Spy)));
}

#[test]
fn ck_case_25_the_last_card_of_a_deck() {
    let cards = science_cards();
    let scene = (0..4).fold(with_first_levels(&[RED, BLUE]), |scene, i| {
        scene.progress(ORDER[i], cards[4 * i..][..4].to_vec())
    });
    let game = scene.set_for(WHITE, "laid_cards", json!({"printer": 1})).start().after(SCIENCE);
    assert_eq!(game.chance_outcomes(), [(draw(Engineer), 1.0)]);
    let game = game.after([draw(Engineer)]);
    game.assert_resolved();
    assert_eq!(ORDER.map(|seat| game.count(seat, Counter::ScienceCards)), [5, 4, 4, 4]);
    assert_eq!(game.count(None, Counter::ScienceCards), 0);
}

#[test]
fn ck_74_point_cards_are_laid_at_once_and_never_held() {
    let mut game =
        with_first_levels(&[BLUE]).progress(BLUE, FOUR).progress(RED, [Spy]).start().after(SCIENCE);
    assert_eq!(
        told_to(None, &game.play(draw(Printer))),
        json!([
            {"type": "drew_face_up", "seat": 0, "card": "printer"},
            {"type": "points_changed", "seat": 0, "points": 1},
        ])
    );
    game.assert_resolved();
    assert_eq!(
        [game.count(BLUE, Counter::LaidCards), game.count(None, Counter::ScienceCards)],
        [1, 17]
    );
    game.after([progress(Spy), against(BLUE)]).assert_choices([Pass, pick(Merchant)]);
}

#[test]
fn ck_75_a_fifth_card_is_discarded_before_the_next_draw() {
    let scene = with_first_levels(&[BLUE, WHITE]).progress(BLUE, FOUR).progress(WHITE, [Spy; 3]);
    let mut game = scene.cities(BLUE, [n(1, -2)]).start().after(SCIENCE).after([draw(Smith)]);
    game.assert_choices([Smith, Merchant].map(pick));
    assert_eq!([game.refused(pick(Spy)), game.refused(Pass)], ["not_a_choice", "decision_pending"]);
    game.answer(BLUE, Asked::DiscardProgressCard, pick(Smith));
    game.assert_hands([]);
    game.play(draw(Crane));
    game.assert_resolved();
    assert_eq!((game.progress_of(BLUE), game.progress_of(WHITE).len()), (FOUR.to_vec(), 4));
    game.assert_hands(["1 ore, 1 coin"]);
}

#[test]
fn ck_76_the_player_on_turn_keeps_a_fifth_until_the_turn_ends() {
    let scene = with_first_levels(&[RED]).progress(RED, FOUR).settlements(RED, [C]);
    let game = scene.start().after(SCIENCE).after([draw(Mining)]);
    assert_eq!(game.refused(pick(Mining)), "not_now");
    assert_eq!(game.after([progress(Mining), EndTurn]).to_move(), Some(BLUE));
    let mut game = game.after([EndTurn]);
    game.assert_choices([Mining, Merchant].map(pick));
    let events = game.answer(RED, Asked::DiscardProgressCard, pick(Merchant));
    assert_eq!(kinds(&events), [Told::DiscardedProgressCard, Told::TurnStarted]);
    assert_eq!(game.progress_of(RED), [Mining, Merchant, Merchant, Merchant]);
}

#[test]
fn ck_77_cards_come_back_from_under_the_deck_in_their_order() {
    let scene = knights_scene().levels(BLUE, [1; 3]).levels(WHITE, [1; 3]).levels(ORANGE, [1; 3]);
    let scene = scene.settlements(RED, [C]).progress(RED, science_cards());
    let mut game = scene.set_for(RED, "laid_cards", json!({"printer": 1})).start();
    assert_eq!(
        told_to(None, &game.play(progress(Mining)))[0],
        json!({"type": "played", "seat": 3, "card": "mining"})
    );
    game.play(EndTurn);
    let events = game.play(pick(Smith));
    let discarded = json!({"type": "discarded_progress_card", "seat": 3, "track": "science"});
    assert_eq!(
        (told_to(BLUE, &events), &told_to(RED, &events)[0]["card"]),
        (json!([discarded]), &json!("smith"))
    );
    while game.turn() == RED {
        game.play(game.legal_actions()[0]);
    }
    assert_eq!(game.count(None, Counter::ScienceCards), 13);
    game.play_all(SCIENCE);
    for card in [Engineer, Mining, Smith] {
        assert_eq!(game.chance_outcomes(), [(draw(card), 1.0)]);
        game.play(draw(card));
    }
    assert_eq!(game.count(None, Counter::ScienceCards), 10);
}

#[test]
fn ck_78_any_number_of_cards_are_played_on_turn_one_after_another() {
    let scene = with_first_levels(&[RED])
        .settlements(RED, [C])
        .progress(RED, [Mining, Merchant, Alchemist]);
    let game = scene.progress(BLUE, [Mining]).start().after(SCIENCE).after([draw(Irrigation)]);
    game.after([progress(Irrigation), progress(Mining)]).assert_hands([
        "",
        "",
        "",
        "2 grain, 2 ore",
    ]);
    assert_eq!(game.after([progress(Merchant)]).refused(progress(Mining)), "decision_pending");
    assert_eq!(game.refused_as(BLUE, progress(Mining)), "not_your_move");
    assert_eq!(
        [Alchemist, Spy, Printer, Crane, Medicine, Knight].map(|card| game.refused(progress(card))),
        [
            "wrong_moment",
            "card_not_held",
            "card_not_held",
            "wrong_action",
            "wrong_action",
            "wrong_action"
        ]
    );
}

#[test]
fn ck_case_27_an_engineer_drawn_on_a_seven_comes_too_late() {
    let scene = with_first_levels(&[RED]).cities(RED, [C]).hand(RED, "9 ore");
    let game = scene.start().after(throw(1, 6, EventFace::Science)).after([draw(Engineer)]);
    assert_eq!(game.refused(progress(Engineer)), "decision_pending");
    assert!(game.after([discard("4 ore")]).allows(progress(Engineer)));
}

#[test]
fn ck_79_a_card_known_to_do_nothing_is_not_played() {
    for (card, _) in [Science, Trade, Politics].map(copies).concat() {
        if ![Alchemist, Crane, Medicine, Printer, Constitution, Inventor, MerchantFleet]
            .contains(&card)
        {
            assert_eq!(with(card).start().refused(progress(card)), "no_effect", "{card}");
        }
    }
}

#[test]
fn ck_79_a_card_that_turns_out_to_do_nothing_is_spent() {
    let game = with(TradeMonopoly)
        .hand(BLUE, "1 ore")
        .start()
        .after([progress(TradeMonopoly), name(Coin)]);
    game.assert_hands(["1 ore"]);
    assert_eq!((game.progress_of(RED), game.count(None, Counter::TradeCards)), (vec![], 18));
}
