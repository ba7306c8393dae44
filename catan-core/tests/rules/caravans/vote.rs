//! Who places the camel.

use super::*;

/// The game once blue has ended its turn and the four have bid so much wool.
fn bids(votes: [usize; 4]) -> Game {
    let deal = |scene: Scene, seat| scene.hand(seat, "4 wool");
    let scene = [BLUE, WHITE, ORANGE, RED].into_iter().fold(oasis(), deal).set("camels_due", 1);
    let bid = |game: Game, count| game.after(vec![name(Wool); count]).after([Pass]);
    votes.into_iter().fold(scene.start().after([EndTurn]), bid)
}

#[track_caller]
fn assert_places(game: &Game, seat: Seat) {
    assert_eq!((game.to_move(), game.asks()), (Some(seat), Asked::PlaceCamel));
    game.assert_choices([WEST, EAST, DOWN].map(start));
    assert_eq!(game.counts(Counter::Votes), [0; 4]);
}

/// How many camels follow these actions of blue's.
fn camels_after(scene: Scene, actions: &[Action]) -> usize {
    let scene = scene.roads(BLUE, [ne(0, -2)]).hand(BLUE, SETTLEMENT).hand(BLUE, CITY);
    let mut game = scene.start().after(actions.to_vec());
    assert_eq!(game.asks(), Asked::Main);
    game.play(EndTurn);
    while game.asks() != Asked::Roll {
        game.play(game.legal_actions()[0]);
    }
    assert_eq!(game.after_roll(2).after([EndTurn]).asks(), Asked::Roll);
    game.marks(Piece::Camel).len()
}

const BOTH: [Action; 2] = [settlement(n(0, -2)), city(n(0, -2))];

#[test]
fn car_07_a_turn_with_new_buildings_brings_one_camel() {
    assert_eq!(camels_after(oasis(), &[road(nw(0, -2))]), 0);
    assert_eq!(camels_after(oasis(), &BOTH[..1]), 1);
    assert_eq!(camels_after(oasis().settlements(BLUE, [n(0, -2)]), &BOTH[1..]), 1);
    assert_eq!(camels_after(oasis(), &BOTH), 1);
    let mut game = oasis().new_game();
    game.set_up();
    assert_eq!(game.after_roll(2).after([EndTurn]).asks(), Asked::Roll);
}

#[test]
fn car_07_with_camel_per_building_each_brings_its_own() {
    let scene = oasis().option("camel_per_building", true);
    assert_eq!([1, 2].map(|count| camels_after(scene.clone(), &BOTH[..count])), [1, 2]);
}

#[test]
fn car_09_everybody_bids_wool_and_grain_once_in_turn_order() {
    let scene = oasis().turn(ORANGE).hand(ORANGE, "1 wool, 1 grain, 1 ore").hand(BLUE, "1 grain");
    let mut game = scene.set("camels_due", 1).start().after([EndTurn]);
    game.assert_choices([Pass, name(Wool), name(Grain)]);
    assert_eq!(game.refused(name(Ore)), "not_a_choice");
    let events = game.answer(ORANGE, Asked::Bid, name(Wool));
    let open = json!([
        {"type": "paid", "seat": 2, "cards": {"wool": 1}},
        {"type": "counter_changed", "seat": 2, "counter": "votes", "value": 1},
    ]);
    assert_eq!(told_to(None, &events), open);
    game.answer(ORANGE, Asked::Bid, name(Grain));
    assert_eq!(game.counts(Counter::Votes), [0, 0, 2, 0]);
    for (seat, choices) in [(ORANGE, 1), (RED, 1), (BLUE, 2), (WHITE, 1)] {
        assert_eq!(game.legal_actions().len(), choices);
        game.answer(seat, Asked::Bid, Pass);
    }
    assert_places(&game, ORANGE);
}

#[test]
fn car_10_more_than_half_of_the_votes_choose() {
    assert_places(&bids([1, 3, 1, 0]), WHITE);
    assert_eq!(bids([1, 2, 1, 0]).asks(), Asked::NameCamel);
}

#[test]
fn car_11_bidders_who_agree_decide_with_more_than_half() {
    let mut game = bids([0, 2, 2, 3]);
    let events = game.answer(WHITE, Asked::NameCamel, start(EAST));
    assert_eq!(
        told(&events),
        json!([{"type": "camel_named", "seat": 1, "edge": nw(1, 0), "head": "N"}])
    );
    game.answer(ORANGE, Asked::NameCamel, start(EAST));
    game.answer(RED, Asked::NameCamel, start(WEST));
    assert_eq!((game.asks(), game.marks(Piece::Camel)), (Asked::Roll, plain([nw(1, 0)])));
}

#[test]
fn car_12_without_agreement_the_highest_bidder_or_the_active_player_chooses() {
    assert_places(&bids([1, 1, 2, 0]).after([EAST, EAST, WEST].map(start)), ORANGE);
    assert_places(&bids([0, 2, 2, 1]).after([EAST, WEST, DOWN].map(start)), BLUE);
    assert_places(&bids([0; 4]), BLUE);
}

#[test]
fn car_13_all_bids_go_to_the_bank() {
    let game = bids([1, 3, 1, 0]).after([start(EAST)]);
    game.assert_hands(["3 wool", "1 wool", "3 wool", "4 wool"]);
    assert_eq!(game.bank()[Wool], 8);
}

#[test]
fn car_case_3_the_bids_decide_who_places_the_camel() {
    assert_places(&bids([4, 3, 0, 0]), BLUE);
    let game = bids([0, 4, 3, 3]);
    assert_eq!(game.after([WEST, EAST, EAST].map(start)).marks(Piece::Camel), plain([nw(1, 0)]));
    assert_places(&game.after([WEST, EAST, DOWN].map(start)), WHITE);
    assert_places(&bids([0, 2, 2, 0]).after([WEST, EAST].map(start)), BLUE);
}
