//! The scenario's cards.

use super::*;

fn at(index: usize) -> Action {
    ChooseHex { hex: COAST[index] }
}

#[test]
fn barb_16_the_deck_has_twenty_six_cards() {
    let game = island().hand(BLUE, DEVELOPMENT_CARD).start().after([BuyDevelopmentCard]);
    assert_eq!(
        game.pile(26),
        set([(Knighthood, 14), (SwiftKnight, 4), (Treason, 4), (Capture, 4)])
    );
    assert_eq!((game.count(None, Counter::DeckSize), game.hand(BLUE)), (26, Cards::NONE));
}

#[test]
fn barb_17_cards_act_at_once_and_are_shuffled_when_the_deck_runs_out() {
    let scene = island().set("battle_deck", json!({"knighthood": 2}));
    let mut game = scene.hand(BLUE, "3 wool, 3 grain, 3 ore").start();
    let events = game.after([BuyDevelopmentCard]).play(draw(Knighthood));
    assert_eq!(
        told_to(None, &events),
        json!([{"type": "drew_face_up", "seat": 0, "card": "knighthood"}])
    );
    for (edge, left) in [(CASTLE[0], 1), (CASTLE[1], 26)] {
        game.play_all([BuyDevelopmentCard, draw(Knighthood), along(edge)]);
        assert_eq!(game.count(None, Counter::DeckSize), left);
    }
    assert_eq!(game.count(BLUE, Counter::DevelopmentCardCount), 0);
    assert!(game.after([BuyDevelopmentCard]).pile(26).contains(&(Knighthood, 14)));
}

#[test]
fn barb_18_knighthood_puts_a_knight_on_the_castle() {
    let mut game =
        drawing(island().castle_knights(RED, [CASTLE[0]]).roads(RED, [CASTLE[1]]), Knighthood);
    game.assert_choices(CASTLE[1..].iter().copied().map(along));
    let events = game.answer(BLUE, Asked::PlaceCastleKnight, along(CASTLE[1]));
    let built = json!([{"type": "built", "seat": 0, "piece": "castle_knight", "place": CASTLE[1]}]);
    assert_eq!((told(&events), game.asks()), (built, Asked::Main));
}

#[test]
fn barb_19_a_swift_knight_goes_on_any_free_edge() {
    let game = drawing(island().castle_knights(RED, [w(0, 0)]), SwiftKnight);
    game.assert_choices(game.edges().filter(|&edge| edge != w(0, 0)).map(along));
}

#[test]
fn barb_20_a_card_without_a_knight_or_an_edge_is_lost() {
    let asked =
        |count, card| drawing(island().castle_knights(BLUE, line(hex(-2, 0), count)), card).asks();
    for card in [Knighthood, SwiftKnight] {
        assert_eq!([asked(5, card), asked(6, card)], [Asked::PlaceCastleKnight, Asked::Main]);
    }
    assert_eq!(drawing(island().castle_knights(RED, CASTLE), Knighthood).asks(), Asked::Main);
}

#[test]
fn barb_21_treason_pays_two_gold_and_moves_two_barbarians() {
    let mut game = drawing(coast_with_barbarians([2, 3, 3, 1, 0, 0, 0, 0, 0, 0]), Treason);
    assert_eq!(game.gold(), [2, 0, 0, 0]);
    game.assert_choices((0..4).map(at));
    game.answer(BLUE, Asked::Treason, at(0));
    game.assert_choices((1..4).map(at));
    game.answer(BLUE, Asked::Treason, at(1));
    game.assert_choices((3..10).map(at));
    game.answer(BLUE, Asked::LandBarbarian, at(3));
    game.assert_choices((4..10).map(at));
    game.answer(BLUE, Asked::LandBarbarian, at(9));
    assert_eq!((game.asks(), coast(&game)), (Asked::Main, [1, 2, 3, 2, 0, 0, 0, 0, 0, 1]));
    assert_eq!(game.count(None, Counter::BarbariansLeft), 27);
}

#[test]
fn barb_22_treason_draws_on_the_supply_as_far_as_it_lasts() {
    let one = [2, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (counts, supply, picks, after) in [
        (one, 1, &[0, 1, 2][..], [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]),
        (one, 0, &[0, 1], [1, 1, 0, 0, 0, 0, 0, 0, 0, 0]),
        ([0; 10], 2, &[1, 2], [0, 1, 1, 0, 0, 0, 0, 0, 0, 0]),
        ([0; 10], 1, &[1], [0, 1, 0, 0, 0, 0, 0, 0, 0, 0]),
        ([0; 10], 0, &[], [0; 10]),
    ] {
        let game = drawing(coast_with_barbarians(counts).set("barbarians_left", supply), Treason);
        let game = game.after(picks.iter().copied().map(at));
        assert_eq!((game.asks(), coast(&game)), (Asked::Main, after));
        assert_eq!(game.count(None, Counter::BarbariansLeft), 0);
    }
}

#[test]
fn barb_22_treason_moves_no_more_than_can_be_placed() {
    assert_eq!(drawing(coast_with_barbarians([3; 10]), Treason).asks(), Asked::Main);
    let game = drawing(coast_with_barbarians([1, 3, 3, 3, 3, 3, 3, 3, 3, 3]), Treason);
    game.assert_choices((1..10).map(at));
    assert_eq!(game.after([at(1), at(0)]).asks(), Asked::Main);
    drawing(coast_with_barbarians([1, 1, 3, 3, 3, 3, 3, 3, 3, 3]), Treason)
        .assert_choices((2..10).map(at));
    let game = drawing(coast_with_barbarians([1, 1, 1, 3, 3, 3, 3, 3, 3, 3]), Treason);
    game.after([at(0)]).assert_choices((3..10).map(at));
    game.after([at(3)]).assert_choices((0..10).filter(|&index| index != 3).map(at));
}

#[test]
fn barb_23_capture_takes_a_prisoner_or_another_card() {
    let scene = coast_with_barbarians([1, 0, 0, 3, 0, 0, 0, 0, 0, 0]).cities(WHITE, [CAPE]);
    let mut game = drawing(scene, Capture);
    game.assert_choices([at(0), at(3)]);
    game.answer(BLUE, Asked::TakePrisoner, at(3));
    assert_eq!((coast(&game)[3], game.counts(Counter::Prisoners)), (2, vec![1, 0, 0, 0]));
    assert_eq!((game.public_points()[1], game.count(None, Counter::BarbariansLeft)), (2, 32));
    assert!(drawing(island(), Capture).pile(25).contains(&(Capture, 3)));
}
