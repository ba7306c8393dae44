//! What a server's tickets let through.

use crate::scene::*;

fn with_hands() -> Game {
    scene().hand(BLUE, "8 wool").hand(WHITE, "3 ore").hand(ORANGE, "3 ore").start()
}

fn is_stale(game: &Game, seat: Seat, ticket: u64) -> bool {
    game.check_ticket(seat, ticket).map_err(|refusal| refusal.code()) == Err("stale_ticket")
}

#[test]
fn an_offer_that_was_undone_cannot_be_accepted_on_other_terms() {
    let mut game = History::new(with_hands());
    game.apply(offer("3 wool", "1 ore")).unwrap();
    let ticket = game.ticket(WHITE);
    game.undo();
    game.apply(offer("1 wool", "3 ore")).unwrap();
    assert!(is_stale(&game, WHITE, ticket));
}

#[test]
fn an_answer_is_for_one_offer_even_if_the_next_has_the_same_terms() {
    let first = with_hands().after([offer("1 wool", "1 ore")]);
    for again in [offer("1 wool", "1 ore"), offer_to(WHITE, "1 wool", "1 ore")] {
        let mut game = first.clone();
        game.play_as(BLUE, CancelTrade);
        game.play(again);
        assert!(is_stale(&game, WHITE, first.ticket(WHITE)));
    }
}

#[test]
fn acceptances_and_rejections_spend_only_their_own_tickets() {
    let mut game = with_hands().after([offer("1 wool", "1 ore")]);
    let tickets = [BLUE, WHITE, ORANGE, RED].map(|seat| (seat, game.ticket(seat)));
    for (at, answer) in [(3, RejectTrade), (1, AcceptTrade), (2, AcceptTrade)] {
        let (seat, ticket) = tickets[at];
        assert_eq!(game.check_ticket(seat, ticket), Ok(()));
        game.play_as(seat, answer);
        assert!(is_stale(&game, seat, ticket));
    }
    assert_eq!(game.check_ticket(BLUE, tickets[0].1), Ok(()));
}

#[test]
fn the_maker_confirms_only_the_terms_that_it_has_seen() {
    let open = with_hands().after([offer("1 wool", "1 ore")]);
    let answers = [AcceptTrade, counter_offer("1 ore", "2 wool"), counter_offer("1 ore", "8 wool")];
    let games = answers.map(|answer| open.after([answer]));
    assert_eq!(set(games.iter().map(|game| game.ticket(BLUE))).len(), 3);
    assert!(games.iter().all(|game| game.ticket(ORANGE) == open.ticket(ORANGE)));
}

#[test]
fn discards_are_taken_in_any_order_and_each_card_once() {
    let scene = scene().hand(BLUE, "8 wool").hand(WHITE, "8 ore").hand(RED, "8 grain");
    let mut game = scene.before_roll().start().after_roll(7);
    let [blue, white] = [BLUE, WHITE].map(|seat| game.ticket(seat));
    game.play_as(RED, discard("4 grain"));
    game.play_as(BLUE, discard("1 wool"));
    assert_eq!(game.check_ticket(WHITE, white), Ok(()));
    assert!(is_stale(&game, BLUE, blue));
}

#[test]
fn the_same_step_after_other_moves_has_another_ticket() {
    let games = ["1 ore", "1 brick"].map(|get| with_hands().after([maritime("4 wool", get)]));
    assert!(is_stale(&games[0], BLUE, with_hands().ticket(BLUE)));
    assert!(is_stale(&games[0], BLUE, games[1].ticket(BLUE)));
}

#[test]
fn a_ticket_is_one_seats_and_outlasts_a_save_and_a_new_generator() {
    let game = with_hands().after([offer("1 wool", "1 ore"), RejectTrade]);
    let mut loaded = Game::from_json(&game.to_json()).unwrap();
    loaded.reseed(9);
    loaded.set_chance(Chance::Seeded);
    assert_eq!(loaded.check_ticket(ORANGE, game.ticket(ORANGE)), Ok(()));
    assert!(is_stale(&game, RED, game.ticket(ORANGE)));
    assert_eq!(game.check_ticket(GREEN, game.ticket(GREEN)).unwrap_err().code(), "no_such_seat");
}
