//! Drawing tokens.

use super::*;

fn at_pier() -> Scene {
    fishermen_scene().cities(BLUE, [PIER]).before_roll()
}

/// Who draws the tokens of this roll, in order.
fn drawers(scene: &Scene, sum: u8) -> Vec<Seat> {
    let (mut game, mut seats) = (scene.start().after_roll(sum), Vec::new());
    while let Question::FishToken { seat, .. } = game.decision().unwrap().question {
        seats.push(seat);
        game.play(draw(OneFish));
    }
    assert_eq!(game.asks(), Asked::Main);
    seats
}

#[test]
fn fish_03_the_supply_has_thirty_tokens() {
    let game = at_pier().start().after_roll(6);
    assert_eq!(game.count(None, Counter::FishTokens), 30);
    assert_eq!(game.pile(30), set([(OneFish, 11), (TwoFish, 10), (ThreeFish, 8), (OldBoot, 1)]));
    let game = game.after([draw(TwoFish)]);
    assert_eq!(game.pile(29), set([(OneFish, 11), (TwoFish, 9), (ThreeFish, 8), (OldBoot, 1)]));
}

#[test]
fn fish_04_the_robber_enters_later_and_blocks_the_whole_lake() {
    assert!(boards(&fishermen_scene()).all(|game| game.robber().is_none()));
    let scene = fishermen_scene().settlements(WHITE, [SHORE]).hand(WHITE, "1 ore").before_roll();
    let game = scene.start().after_roll(7);
    assert_eq!(game.legal_actions().len(), 19);
    assert_eq!(game.after([robber_to(0, -1)]).legal_actions(), [rob(WHITE)]);
    for sum in [2, 3, 11, 12] {
        assert_eq!(drawers(&scene, sum), [WHITE]);
        assert_eq!(drawers(&scene.clone().robber(LAKE), sum), []);
    }
    assert_eq!(drawers(&at_pier().robber(hex(2, 0)), 6), [BLUE; 2]);
}

#[test]
fn fish_05_a_second_settlement_on_water_draws_one_token() {
    let first = fishermen_scene().new_game();
    assert_eq!(first.after([settlement(PIER)]).asks(), Asked::PlaceRoad);
    let game = first.at_second_round();
    for (corner, hand) in [(SHORE, "1 grain, 1 brick"), (PIER, "1 grain, 1 ore")] {
        let game = game.after([settlement(corner), draw(TwoFish)]);
        assert_eq!((game.asks(), game.fish(RED)), (Asked::PlaceRoad, [0, 1, 0]));
        assert_eq!(game.hand(RED), cards(hand));
    }
    assert_eq!(game.after([settlement(n(1, 0))]).asks(), Asked::PlaceRoad);
}

#[test]
fn fish_06_buildings_draw_in_turn_order_after_the_resources() {
    let scene =
        fishermen_scene().cities(BLUE, [s(3, -2)]).settlements(RED, [s(3, -1)]).before_roll();
    assert_eq!(drawers(&scene, 6), [BLUE, BLUE, RED]);
    assert_eq!(drawers(&scene.clone().turn(WHITE), 6), [RED, BLUE, BLUE]);
    assert_eq!(drawers(&scene, 8), []);
    let game = fishermen_scene().settlements(BLUE, [s(0, -1)]).before_roll().start().after_roll(11);
    assert_eq!((game.asks(), game.hand(BLUE)), (Asked::FishToken, cards("1 wool")));
}

#[test]
fn fish_07_only_the_number_of_tokens_is_public() {
    let mut game = at_pier().start().after_roll(6);
    let events = game.play(draw(ThreeFish));
    assert_eq!(
        told_to(BLUE, &events),
        json!([{"type": "caught", "seat": 0, "card": "three_fish"}])
    );
    for viewer in [Some(WHITE), None] {
        assert!(matches!(events[0].seen_by(viewer), Event::Caught { card: None, .. }));
    }

    let holding = |tokens| fishermen_scene().fish(BLUE, [0, 1, 0]).fish(WHITE, tokens).start();
    let (game, other) = (holding([3, 0, 0]), holding([0, 1, 2]));
    assert_eq!(game.view(BLUE).to_json(), other.view(BLUE).to_json());
    assert_eq!(game.view(None).to_json(), other.view(None).to_json());
    assert_ne!(game.view(WHITE).to_json(), other.view(WHITE).to_json());
    let view = View::from_json(&game.view(BLUE).to_json()).unwrap();
    assert_eq!((view.held(TwoFish), view.counter(WHITE, Counter::FishTokens)), (1, Some(3)));

    let guesses = set((0..30).map(|seed| {
        let sample = game.view(BLUE).sample(seed);
        assert_eq!(sample.check_invariants(), Ok(()));
        assert_eq!(sample.fish(WHITE), other.view(BLUE).sample(seed).fish(WHITE));
        assert_eq!(sample.fish(BLUE), [0, 1, 0]);
        assert_eq!(sample.counts(Counter::FishTokens), [1, 3, 0, 0]);
        assert_eq!(sample.counts(Counter::OldBoot), [0; 4]);
        sample.fish(WHITE)
    }));
    assert!(guesses.len() > 4);
}

#[test]
fn fish_08_a_full_hand_swaps_one_token_a_roll_or_none() {
    let mut game = at_pier().fish(BLUE, [6, 0, 1]).turn(WHITE).start().after_roll(6);
    game.assert_choices([Pass, pick(OneFish), pick(ThreeFish)]);
    assert_eq!(game.refused(pick(TwoFish)), "not_a_choice");
    let kept = game.after([Pass]);
    assert_eq!((kept.asks(), kept.fish(BLUE)), (Asked::Main, [6, 0, 1]));

    let events = game.answer(BLUE, Asked::SwapFish, pick(OneFish));
    assert!(matches!(
        events[..],
        [Event::FishSpent { boon: None, ones: 1, twos: 0, threes: 0, .. }]
    ));
    game.play(draw(TwoFish));
    assert_eq!((game.asks(), game.fish(BLUE)), (Asked::Main, [5, 1, 1]));
}

#[test]
fn fish_09_the_spent_tokens_refill_the_supply_in_the_middle_of_a_catch() {
    let scene = at_pier().set("spent_fish", fish_tokens([11, 10, 7])).set("old_boot", RED);
    let game = scene.start().after_roll(6);
    assert_eq!(game.pile(1), set([(ThreeFish, 1)]));
    let game = game.after([draw(ThreeFish)]);
    assert_eq!(game.pile(28), set([(OneFish, 11), (TwoFish, 10), (ThreeFish, 7)]));
}

#[test]
fn fish_10_there_is_a_token_for_the_last_free_place() {
    let scene = at_pier().fish(BLUE, [0, 0, 6]).fish(WHITE, [7, 0, 0]).fish(ORANGE, [0, 7, 0]);
    let scene =
        scene.fish(RED, [4, 3, 0]).set("spent_fish", fish_tokens([0, 0, 2])).set("old_boot", RED);
    let game =
        scene.start().after_roll(6).after([draw(ThreeFish), pick(ThreeFish), draw(ThreeFish)]);
    assert_eq!((game.asks(), game.counts(Counter::FishTokens)), (Asked::Main, vec![7; 4]));
}

#[test]
fn fish_11_tokens_are_safe_from_the_seven_and_from_theft() {
    let scene = fishermen_scene().hand(BLUE, "7 ore").fish(BLUE, [7, 0, 0]).before_roll();
    let game = scene.settlements(WHITE, [SHORE]).fish(WHITE, [1, 0, 0]).start().after_roll(7);
    let game = game.after([robber_to(0, -1)]);
    assert_eq!((game.asks(), game.counts(Counter::FishTokens)), (Asked::Main, vec![7, 1, 0, 0]));
    assert_eq!(game.hand_size(BLUE), 7);
}

#[test]
fn fish_14_the_boot_is_shown_and_uses_up_a_draw() {
    let mut game = at_pier().fish(BLUE, [6, 0, 0]).start().after_roll(6);
    let events = game.play(draw(OldBoot));
    assert_eq!(
        told_to(WHITE, &events),
        json!([
            {"type": "drew_face_up", "seat": 0, "card": "old_boot"},
            {"type": "counter_changed", "seat": 0, "counter": "old_boot", "value": 1},
        ])
    );
    assert_eq!(game.refused(draw(OldBoot)), "cannot_be_drawn");
    game.play(draw(TwoFish));
    assert_eq!((game.asks(), game.fish(BLUE)), (Asked::Main, [6, 1, 0]));
    assert_eq!(game.counts(Counter::OldBoot), [1, 0, 0, 0]);
}

#[test]
fn fish_case_1_a_city_draws_two_and_a_blocked_lake_gives_nothing() {
    let scene = at_pier().settlements(BLUE, [SHORE]).robber(LAKE);
    assert_eq!([6, 11].map(|sum| drawers(&scene, sum).len()), [2, 0]);
}

#[test]
fn fish_case_3_the_seventh_token_is_drawn_and_the_eighth_is_a_swap() {
    let game = at_pier().fish(BLUE, [6, 0, 0]).start().after_roll(6).after([draw(TwoFish)]);
    game.assert_choices([Pass, pick(OneFish), pick(TwoFish)]);
}
