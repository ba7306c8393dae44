use crate::scene::*;

const VIEWERS: [Option<Seat>; 5] = [Some(BLUE), Some(WHITE), Some(ORANGE), Some(RED), None];

fn is_public(events: &[Event]) -> bool {
    !events.is_empty()
        && events.iter().all(|&event| VIEWERS.iter().all(|&viewer| event.seen_by(viewer) == event))
}

#[test]
fn base_105_the_table_and_all_counts_are_public() {
    let scene = scene().beginners_pieces().knights_played(BLUE, 3).holding(BLUE, [VictoryPoint]);
    let mut game = scene
        .hand(BLUE, DEVELOPMENT_CARD)
        .hand(BLUE, "2 brick")
        .before_roll()
        .start()
        .after_roll(12);
    game.buy(Monopoly);
    let view = View::from_json(&game.view(None).to_json()).unwrap();
    assert_eq!(
        (view.map(), view.pieces(), view.turn(), view.dice()),
        (game.map(), game.pieces(), BLUE, Some([6, 6]))
    );
    assert_eq!(
        (view.largest_army_holder(), view.counter(None, Counter::DeckSize)),
        (Some(BLUE), Some(20))
    );
    for (counter, value) in [
        (Counter::HandSize, 2),
        (Counter::DevelopmentCardCount, 2),
        (Counter::NewDevelopmentCardCount, 1),
        (Counter::KnightsPlayed, 3),
        (Counter::PublicVictoryPoints, 4),
        (Counter::RoadsLeft, 13),
        (Counter::RoadLength, 1),
    ] {
        assert_eq!(view.counter(BLUE, counter), Some(value), "{counter}");
    }
    assert_eq!(view.counter(RED, Counter::NewDevelopmentCardCount), Some(0));
}

#[test]
fn base_106_production_payments_trades_and_cards_taken_are_public() {
    let scene = scene()
        .beginners_pieces()
        .holding(BLUE, [YearOfPlenty, Monopoly])
        .hand(BLUE, "1 brick, 5 wool");
    let mut game = scene.before_roll().start();
    assert!(is_public(&game.play_all([
        Roll,
        dice(8),
        road(ne(0, 2)),
        maritime("4 wool", "1 grain")
    ])));
    assert!(is_public(&game.play_all([
        offer_to(WHITE, "1 wool", "1 ore"),
        AcceptTrade,
        confirm(WHITE)
    ])));
    assert!(is_public(&game.clone().play(plenty("2 ore"))));
    let events = game.play(monopoly(Lumber));
    assert!(is_public(&events));
    let lost = |victim, count| json!({"type": "monopolized", "seat": 0, "victim": victim, "resource": "lumber", "count": count});
    assert_eq!(told(&events[1..]), json!([lost(1, 0), lost(2, 0), lost(3, 1)]));
}

#[test]
fn base_107_the_bank_and_the_discards_are_public() {
    let mut game = scene().hand(RED, "8 ore").before_roll().start().after_roll(7);
    assert!(is_public(&game.play(discard("4 ore"))));
    assert_eq!(game.view(None).bank(), each(19).with(Ore, 15));
}

/// Two games that differ only in who holds which cards.
fn twins() -> [Game; 2] {
    [("2 ore", "2 wool", VictoryPoint), ("2 wool", "2 ore", Knight)].map(|(white, red, card)| {
        scene().hand(WHITE, white).hand(RED, red).holding(WHITE, [card]).start()
    })
}

#[test]
fn base_108_only_the_owner_sees_a_hand_and_unplayed_cards() {
    let [game, twin] = twins();
    let view = game.view(WHITE);
    assert_eq!(
        (view.hand(), view.held(VictoryPoint), view.victory_points(WHITE)),
        (cards("2 ore"), 1, 1)
    );
    assert_ne!(view.to_json(), twin.view(WHITE).to_json());
    assert_eq!((game.view(None).hand(), game.view(None).held(VictoryPoint)), (Cards::NONE, 0));
}

#[test]
fn a_view_does_not_depend_on_hidden_cards() {
    let [game, twin] = twins();
    for viewer in [Some(BLUE), None] {
        assert_eq!(game.view(viewer).to_json(), twin.view(viewer).to_json());
        assert_eq!(game.view(viewer).sample(5), twin.view(viewer).sample(5));
        assert_eq!(game.view(viewer).victory_points(WHITE), 0);
    }
}

#[test]
fn base_109_only_thief_and_victim_see_a_stolen_card() {
    let scene = scene().beginners_pieces().hand(RED, "1 ore").holding(BLUE, [Knight]);
    let theft = scene.start().after([PlayKnight, robber_to(0, -1)]).steal(RED, Card::Ore)[0];
    let (seen, unseen) = (
        json!({"type": "stole", "seat": 0, "victim": 3, "resource": "ore"}),
        json!({"type": "stole", "seat": 0, "victim": 3}),
    );
    assert_eq!(
        told(&VIEWERS.map(|viewer| theft.seen_by(viewer))),
        json!([seen, unseen, unseen, seen, unseen])
    );
}

#[test]
fn only_the_buyer_sees_a_bought_card() {
    let drew = scene().turn(WHITE).hand(WHITE, DEVELOPMENT_CARD).start().buy(Knight)[1];
    let (seen, unseen) =
        (json!({"type": "drew", "seat": 1, "card": "knight"}), json!({"type": "drew", "seat": 1}));
    assert_eq!(
        told(&VIEWERS.map(|viewer| drew.seen_by(viewer))),
        json!([unseen, seen, unseen, unseen, unseen])
    );
}

#[test]
fn base_110_no_view_tells_the_luck_to_come() {
    let [game, twin] = [1, 2].map(|seed| scene().seeded(seed).new_game());
    assert_ne!(game.to_json(), twin.to_json());
    for viewer in VIEWERS {
        assert_eq!(game.view(viewer).to_json(), twin.view(viewer).to_json());
        assert_eq!(game.view(viewer).sample(0), twin.view(viewer).sample(0));
    }
}

#[test]
fn base_111_the_end_reveals_every_victory_point_card() {
    let scene = scene()
        .worth(BLUE, 9)
        .holding(BLUE, [VictoryPoint])
        .holding(ORANGE, [VictoryPoint, VictoryPoint, Knight]);
    let mut game = scene.turn(RED).start();
    assert_eq!(game.view(RED).victory_points(ORANGE), 0);
    assert_eq!(
        told(&game.play(EndTurn)[1..]),
        json!([{"type": "revealed", "seat": 0, "count": 1}, {"type": "revealed", "seat": 2, "count": 2}, {"type": "game_over", "winner": 0}])
    );
    assert_eq!(game.view(RED).victory_points(ORANGE), 2);
    assert_eq!(View::from_json(&game.view(None).to_json()).unwrap().victory_points(ORANGE), 2);
}
