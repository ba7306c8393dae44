//! The option `max_offers_per_turn`.

use crate::scene::*;

fn with_hands(cap: u8) -> Scene {
    scene().hand(BLUE, "3 wool").hand(WHITE, "2 ore").option("max_offers_per_turn", cap)
}

#[test]
fn the_seat_on_turn_runs_out_of_offers_and_none_is_listed() {
    let mut game = with_hands(2).option("listed_offers", 5).start();
    for _ in 0..2 {
        assert!(game.allows(offer("1 wool", "1 ore")));
        game.play(offer("1 wool", "1 ore"));
        game.play_as(BLUE, CancelTrade);
    }
    assert_eq!(game.listed(ActionKind::OfferTrade), []);
    assert_eq!(game.refused(offer("1 wool", "1 ore")), "too_many_offers");
    game.pass_to(BLUE);
    game.roll(2);
    assert!(game.allows(offer("1 wool", "1 ore")));
}

#[test]
fn offers_off_turn_and_counter_offers_share_each_seats_count() {
    let mut game = with_hands(2).start();
    game.play_as(WHITE, offer("1 ore", "1 wool"));
    game.play_as(BLUE, counter_offer("1 wool", "2 ore"));
    game.play_as(BLUE, CancelTrade);
    game.play(offer_to(WHITE, "2 wool", "2 ore"));
    game.play_as(WHITE, counter_offer("1 ore", "3 wool"));
    game.play(CancelTrade);
    assert_eq!(game.refused_as(BLUE, offer("1 wool", "1 ore")), "too_many_offers");
    assert_eq!(game.refused_as(WHITE, offer("1 ore", "1 wool")), "too_many_offers");
}

#[test]
fn a_seat_at_its_cap_may_accept_but_not_counter() {
    let mut game = with_hands(1).start();
    game.play_as(WHITE, offer("1 ore", "1 wool"));
    game.play_all([RejectTrade, offer_to(WHITE, "1 wool", "1 ore")]);
    assert_eq!(game.refused(counter_offer("1 ore", "2 wool")), "too_many_offers");
    game.play_all([AcceptTrade, confirm(WHITE)]);
    game.assert_hands(["2 wool, 1 ore", "1 wool, 1 ore"]);
}

#[test]
fn a_refused_offer_costs_nothing_and_a_positions_offers_count() {
    let game = with_hands(1).start();
    assert_eq!(game.refused(offer("1 ore", "1 wool")), "missing_cards");
    for scene in [with_hands(0), with_hands(3).set("offers_made", 3)] {
        assert_eq!(scene.start().refused(offer("1 wool", "1 ore")), "too_many_offers");
    }
}

#[test]
fn without_a_cap_offers_are_endless_and_leave_no_count_in_a_save() {
    for scene in [scene().hand(BLUE, "3 wool"), with_hands(255)] {
        let mut game = scene.start();
        for action in [offer("1 wool", "1 ore"), CancelTrade].repeat(300) {
            game.apply_as(BLUE, action).unwrap();
        }
        assert!(!game.to_json().contains("capped_offers"));
    }
}
