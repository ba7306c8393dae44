use crate::*;

#[test]
fn a_loaded_view_knows_what_the_seat_knew() {
    for steps in [0, 9, 100, 400, usize::MAX] {
        let game = played(2, steps);
        for viewer in [game.to_move(), Some(RED), None] {
            let (view, loaded) =
                (game.view(viewer), View::from_json(&game.view(viewer).to_json()).unwrap());
            assert_eq!(loaded.to_json(), view.to_json());
            assert_eq!(
                (loaded.legal_actions(), loaded.hand(), loaded.sample(7)),
                (view.legal_actions(), view.hand(), view.sample(7))
            );
        }
    }
}

#[test]
fn a_view_holds_no_secret() {
    let game = scene().seeded(77).hand(RED, "2 ore").holding(RED, [Knight]).start();
    let view: Value = serde_json::from_str(&game.view(BLUE).to_json()).unwrap();
    let red = &view["position"]["seats"][3];
    assert_eq!((&red["hand_size"], &red["development_card_count"]), (&json!(2), &json!(1)));
    for secret in [
        &red["hand"],
        &red["development_cards"],
        &view["generator"],
        &view["config"]["seed"],
        &view["position"]["deck"],
    ] {
        assert_eq!(secret, &Value::Null);
    }
}

#[test]
fn a_view_lists_and_checks_only_its_own_seats_actions() {
    let game = scene().hand(BLUE, "1 ore").holding(BLUE, [Knight]).start();
    assert_eq!(
        [Some(BLUE), Some(RED), None].map(|viewer| game.view(viewer).legal_actions().len()),
        [2, 0, 0]
    );
    assert_eq!(game.view(BLUE).check(PlayKnight), Ok(()));
    assert_eq!(
        [Some(RED), None].map(|viewer| game.view(viewer).check(PlayKnight).unwrap_err().code()),
        ["not_your_move", "spectator"]
    );
    assert_eq!(game.after([EndTurn, Roll]).view(WHITE).legal_actions(), []);
}

#[test]
fn samples_agree_with_the_view_and_cover_what_it_allows() {
    let scene = scene().hand(BLUE, "1 brick").hand(WHITE, "2 ore").hand(RED, "1 wool, 1 ore");
    let game = scene.holding(BLUE, [Monopoly; 2]).holding(RED, [Knight]).start();
    let samples: Vec<Game> = (0..100).map(|seed| game.view(BLUE).sample(seed)).collect();
    for sample in &samples {
        assert_eq!((sample.view(BLUE), sample.check_invariants()), (game.view(BLUE), Ok(())));
    }
    assert_eq!(
        set(samples.iter().map(|sample| sample.hand(WHITE))),
        set(["2 ore", "1 wool, 1 ore"].map(cards))
    );
    assert_eq!(
        Card::DEVELOPMENT.map(|card| samples.iter().any(|sample| sample.held(RED, card) == 1)),
        [true, true, true, true, false]
    );
}

#[test]
fn the_seat_on_turn_has_not_won_in_a_sample() {
    let scene = scene().worth(BLUE, 9).holding(BLUE, [Knight; 10]).knights_played(RED, 4);
    let game = scene
        .set("played_cards", json!({"monopoly": 2, "road_building": 2, "year_of_plenty": 2}))
        .start();
    assert!((0..20).all(|seed| game.view(RED).sample(seed).victory_points(BLUE) == 9));
}

#[test]
fn whoever_stands_by_an_offer_has_the_cards_in_a_sample() {
    let scene = scene().hand(BLUE, "1 ore").hand(WHITE, "1 wool").hand(ORANGE, "5 brick");
    let game = scene.start().after([offer("1 ore", "1 wool"), AcceptTrade]);
    assert_eq!(set((0..20).map(|seed| game.view(None).sample(seed).hands())), set([game.hands()]));
}

#[test]
fn an_impossible_view_is_refused() {
    let view = scene().hand(RED, "2 ore").start().view(BLUE).to_json();
    for (path, value, reason) in [
        ("position/seats/3/hand_size", json!(3), "have 3 cards, but 2 are unseen"),
        ("position/seats/3/hand_size", json!(u32::MAX), "unseen"),
        ("position/seats/3/hand_size", json!(null), "\"hand_size\" is missing"),
        ("position/seats/3/hand", json!({"ore": 2}), "unknown key \"hand\""),
        (
            "position/seats/3/development_card_count",
            json!(26),
            "more cards are hidden than are left",
        ),
        ("position/seats/3/new_development_card_count", json!(1), "too many new"),
        ("position/bank/ore", json!(20), "the bank holds"),
        ("generator", json!({}), "unknown key \"generator\""),
    ] {
        assert_fault(View::from_json(&edited(&view, path, value)), "invalid_view", &[reason]);
    }
    let stranger = edited(&scene().start().view(None).to_json(), "seat", json!(4));
    assert_fault(View::from_json(&stranger), "invalid_view", &["viewer is not in the game"]);
}
