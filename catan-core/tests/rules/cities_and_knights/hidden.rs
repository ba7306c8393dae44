//! What each seat may know (CK-80).

use std::collections::HashSet;

use super::scenes::*;

const VIEWERS: [Option<Seat>; 5] = [Some(RED), Some(BLUE), Some(WHITE), Some(ORANGE), None];

/// Whether each of `VIEWERS` can tell two games apart, by the view or by a sample of it.
fn can_tell_apart(one: &Game, other: &Game) -> [bool; 5] {
    VIEWERS.map(|viewer| {
        let [one, other] = [one, other].map(|game| game.view(viewer));
        let differs = one.to_json() != other.to_json();
        assert_eq!(one.sample(1) != other.sample(1), differs, "the samples of {viewer:?}");
        differs
    })
}

/// Whether each of `VIEWERS` is told these events whole.
fn is_told_in_full(events: &[Event]) -> [bool; 5] {
    assert!(!events.is_empty());
    VIEWERS.map(|viewer| told_to(viewer, events) == told(events))
}

/// What `look` finds in the samples of a view, which has been through its JSON.
fn guesses<T: Eq + std::hash::Hash + std::fmt::Debug>(
    game: &Game,
    viewer: Seat,
    look: impl Fn(&Game) -> T,
) -> HashSet<T> {
    let text = game.view(viewer).to_json();
    let view = View::from_json(&text).unwrap();
    set((0..60).map(|seed| view.sample(seed)).map(|sample| {
        assert_eq!(
            (sample.check_invariants(), sample.view(viewer).to_json()),
            (Ok(()), text.clone())
        );
        look(&sample)
    }))
}

const RED_AND_BLUE: [bool; 5] = [true, true, false, false, false];
const ONLY_BLUE: [bool; 5] = [false, true, false, false, false];

#[test]
fn ck_80_the_backs_of_progress_cards_are_public_and_their_faces_are_not() {
    let holding = |card| knights_scene().progress(BLUE, [card, Spy]).start();
    assert_eq!(can_tell_apart(&holding(Smith), &holding(Crane)), ONLY_BLUE);
    assert_eq!(can_tell_apart(&holding(Smith), &holding(Merchant)), [true; 5]);
    let view = holding(Smith).view(None).into_owned();
    let counters = [Counter::ScienceCards, Counter::TradeCards, Counter::PoliticsCards];
    assert_eq!(counters.map(|counter| view.counter(BLUE, counter)), [1, 0, 1].map(Some));
    assert_eq!(counters.map(|counter| view.counter(None, counter)), [17, 18, 17].map(Some));
    let guessed = guesses(&holding(Smith), RED, |game| game.progress_of(BLUE)[0]);
    assert!(
        guessed.len() > 6
            && guessed.iter().all(|&card| card.track() == Some(Science) && card != Printer)
    );
}

#[test]
fn ck_80_a_hand_does_not_show_its_commodities() {
    let holding = |blue, white| knights_scene().hand(BLUE, blue).hand(WHITE, white).start();
    assert_eq!(
        can_tell_apart(&holding("1 coin", "1 ore"), &holding("1 ore", "1 coin")),
        [false, true, true, false, false]
    );
}

#[test]
fn ck_80_a_draw_and_a_discard_show_only_their_track() {
    let scene = knights_scene().levels(BLUE, [1; 3]).progress(BLUE, FOUR).before_roll();
    let start = scene.start().after(throw(1, 1, EventFace::Science));
    let mut game = start.clone();
    let drawn = game.play(draw(Smith));
    assert_eq!(
        told_to(RED, &drawn),
        json!([{"type": "drew_progress_card", "seat": 0, "track": "science"}])
    );
    assert_eq!([is_told_in_full(&drawn), is_told_in_full(&game.play(pick(Smith)))], [ONLY_BLUE; 2]);
    assert_eq!(can_tell_apart(&game, &start.after([draw(Crane), pick(Crane)])), [false; 5]);
    assert!(guesses(&game, RED, |game| game.position().to_json()).len() > 30);
}

#[test]
fn ck_80_a_played_card_is_known_under_its_deck() {
    let game = knights_scene()
        .progress(RED, [Mining; 2])
        .settlements(RED, [C])
        .progress(BLUE, [Smith])
        .start();
    let game = game.after([progress(Mining); 2]);
    assert!(game.last_step_revealed());
    assert!(!guesses(&game, WHITE, |game| game.progress_of(BLUE)[0]).contains(&Mining));
}

#[test]
fn ck_80_the_spy_alone_sees_the_cards_and_only_until_choosing() {
    let start = |card| {
        with(Spy)
            .progress(BLUE, [card, Merchant])
            .progress(WHITE, [Bishop])
            .start()
            .after([progress(Spy)])
    };
    let [mut game, mut other] = [Smith, Crane].map(start);
    assert_eq!(can_tell_apart(&game, &other), ONLY_BLUE);
    other.play(against(BLUE));
    let events = game.play(against(BLUE));
    let shown = |card| json!({"type": "card_shown", "seat": 3, "victim": 0, "card": card});
    assert_eq!(told(&events), json!([shown("smith"), shown("merchant")]));
    assert_eq!([is_told_in_full(&events), can_tell_apart(&game, &other)], [RED_AND_BLUE; 2]);
    assert!(game.last_step_revealed());
    assert_eq!(guesses(&game, RED, |game| game.progress_of(BLUE)), set([vec![Smith, Merchant]]));
    assert!(guesses(&game, RED, |game| game.progress_of(WHITE)).len() > 1);
    assert!(guesses(&game, WHITE, |game| game.progress_of(BLUE)).len() > 1);
    other.play(pick(Merchant));
    let events = game.play(pick(Merchant));
    assert_eq!(
        told_to(None, &events),
        json!([{"type": "spied", "seat": 3, "victim": 0, "track": "trade"}])
    );
    assert_eq!(
        [is_told_in_full(&events), can_tell_apart(&game, &other)],
        [RED_AND_BLUE, ONLY_BLUE]
    );
}

#[test]
fn ck_80_the_master_merchant_alone_sees_the_hand_and_only_until_choosing() {
    let start = |[blue, white]: [&str; 2]| {
        let scene = with(MasterMerchant).defenders(BLUE, 1).hand(BLUE, "2 wool").hand(BLUE, blue);
        scene.hand(WHITE, white).start().after([progress(MasterMerchant)])
    };
    let [mut game, mut other] = [["1 coin", "1 ore"], ["1 ore", "1 coin"]].map(start);
    let (owners, all_three) = ([false, true, true, false, false], [true, true, true, false, false]);
    assert_eq!(can_tell_apart(&game, &other), owners);
    other.play(against(BLUE));
    let events = game.play(against(BLUE));
    assert_eq!(
        told(&events),
        json!([{"type": "hand_shown", "seat": 3, "victim": 0, "cards": {"wool": 2, "coin": 1}}])
    );
    assert_eq!((is_told_in_full(&events), game.last_step_revealed()), (RED_AND_BLUE, true));
    for _ in 0..2 {
        assert_eq!(can_tell_apart(&game, &other), all_three);
        assert_eq!(guesses(&game, RED, |game| game.hand(BLUE)), set([game.hand(BLUE)]));
        assert!(guesses(&game, ORANGE, |game| game.hand(BLUE)).len() > 1);
        other.play(name(Wool));
        assert_eq!(is_told_in_full(&game.play(name(Wool))), RED_AND_BLUE);
    }
    assert_eq!(can_tell_apart(&game, &other), owners);
}

#[test]
fn ck_80_the_harbors_card_lies_face_down() {
    let scene = with(CommercialHarbor)
        .hand(RED, "1 ore, 1 wool")
        .hand(BLUE, "1 coin")
        .hand(WHITE, "6 paper");
    let start = scene.start().after([progress(CommercialHarbor)]);
    let mut game = start.after([commercial_harbor(BLUE, Ore)]);
    assert_eq!(
        can_tell_apart(&game, &start.after([commercial_harbor(BLUE, Wool)])),
        [true, false, false, false, false]
    );
    let received = guesses(&game, BLUE, |game| game.after([name(Coin)]).hand(BLUE));
    assert_eq!(received, set(["1 ore", "1 wool"].map(cards)));
    assert_eq!(is_told_in_full(&game.play(name(Coin))), RED_AND_BLUE);
    assert!(game.last_step_revealed());
}

#[test]
fn ck_80_being_asked_by_the_commercial_harbor_reveals_no_commodity() {
    let asked = |blue, white| {
        let scene = with(CommercialHarbor).hand(RED, "1 wool").hand(BLUE, blue).hand(WHITE, white);
        scene.start().after([progress(CommercialHarbor), commercial_harbor(BLUE, Wool)])
    };
    assert_eq!(
        can_tell_apart(&asked("1 coin", "1 ore"), &asked("1 ore", "1 coin")),
        [false, true, true, false, false]
    );
}

#[test]
fn ck_80_a_wedding_gift_is_private_and_a_sabotage_is_not() {
    let game = knights_scene()
        .progress(RED, [Wedding, Saboteur])
        .defenders(BLUE, 1)
        .hand(BLUE, "2 coin")
        .start();
    assert_eq!(
        is_told_in_full(&game.after([progress(Wedding)]).play(give(RED, Coin))),
        RED_AND_BLUE
    );
    assert_eq!(
        is_told_in_full(&game.after([progress(Saboteur)]).play(discard("1 coin"))),
        [true; 5]
    );
}
