use super::*;

fn left(game: &Game) -> Vec<u8> {
    let index = |action| if let EventCard { index } = action { index } else { panic!("{action}") };
    game.after([Roll]).legal_actions().into_iter().map(index).collect()
}

fn drawn(count: u8) -> Scene {
    events().set("event_cards_drawn", Vec::from_iter(1..=count))
}

#[test]
fn evt_01_thirty_six_cards_replace_the_dice() {
    let game = events().start().after([Roll]);
    assert_eq!(
        game.chance_outcomes(),
        Vec::from_iter((1..=36).map(|index| (EventCard { index }, 1.0 / 36.0)))
    );
    assert_eq!(game.refused(dice(6)), "chance_pending");
    assert_eq!(game.refused(EventCard { index: 0 }), "impossible_outcome");
    assert_eq!(game.refused(EventCard { index: 37 }), "impossible_outcome");
}

#[test]
fn evt_02_a_year_shows_31_different_cards() {
    let mut game = events().seeded(4).start();
    let mut years = vec![vec![]];
    while years.len() < 4 {
        for event in game.play(*game.legal_actions().last().unwrap()) {
            match event {
                Event::NewYear { .. } => years.push(vec![]),
                Event::EventCardDrawn { index, .. } => years.last_mut().unwrap().push(index),
                _ => {}
            }
        }
    }
    assert!(years[..3].iter().all(|year| year.len() == 31 && set(year).len() == 31));
    assert_ne!(set(&years[0]), set(&years[1]));
}

#[test]
fn evt_03_a_development_card_may_come_first() {
    let mut game = events().holding(BLUE, [Monopoly]).start().after([monopoly(Ore)]);
    assert_eq!(
        told(&game.play_all(turn_up(QUIET_3))),
        json!([{"type": "event_card_drawn", "seat": 0, "index": 3, "incident": "catan_prospers"}, {"type": "rolled", "seat": 0, "dice": [2, 1]}])
    );
    assert_eq!(game.refused(Roll), "already_rolled");
}

#[test]
fn evt_04_the_event_is_over_before_the_number_produces() {
    let mut game = events().settlements(RED, [n(1, -2)]).start().after(turn_up(PLENTIFUL_YEAR_2));
    game.play_all([take(Ore); 3]);
    assert_eq!(game.hand(RED), Cards::NONE);
    assert_eq!(kinds(&game.play(take(Ore))), [Told::Received, Told::Produced]);
    assert_eq!(game.hand(RED), cards("1 wool, 1 ore"));
}

#[test]
fn evt_05_all_cards_come_back_before_the_32nd() {
    let game = drawn(30).start();
    assert_eq!(
        (left(&game), game.count(None, Counter::EventCardsLeft)),
        (Vec::from_iter(31..=36), 1)
    );
    assert_eq!(game.after([Roll]).refused(EventCard { index: 30 }), "impossible_outcome");
    let mut game = game.after(turn_up(33)).after([EndTurn]);
    assert_eq!((left(&game).len(), game.count(None, Counter::EventCardsLeft)), (36, 0));
    assert_eq!(kinds(&game.play(Roll)), [Told::NewYear]);
}

#[test]
fn evt_06_the_drawn_cards_are_public() {
    let game = drawn(9).start();
    assert_eq!(
        left(&View::from_json(&game.view(None).to_json()).unwrap().sample(1)),
        Vec::from_iter(10..=36)
    );
}

#[test]
fn evt_07_the_deck_has_the_printed_cards() {
    #[rustfmt::skip]
    let deck = [
        (2, 1, "plentiful_year"), (3, 1, "conflict"), (3, 2, ""),
        (4, 1, "robber_flees"), (4, 2, "robber_flees"), (4, 3, ""),
        (5, 1, "tournament"), (5, 2, "trade_advantage"), (5, 3, ""), (5, 4, ""),
        (6, 1, "earthquake"), (6, 2, "epidemic"), (6, 3, "good_neighbors"), (6, 4, ""), (6, 5, ""),
        (7, 1, "robber_attacks"), (7, 2, "robber_attacks"), (7, 3, "robber_attacks"),
        (7, 4, "robber_attacks"), (7, 5, "robber_attacks"), (7, 6, "robber_attacks"),
        (8, 2, "epidemic"), (8, 3, ""), (8, 4, ""), (8, 5, ""), (8, 6, ""),
        (9, 3, "calm_seas"), (9, 4, ""), (9, 5, ""), (9, 6, ""),
        (10, 4, "neighborly_assistance"), (10, 5, ""), (10, 6, ""),
        (11, 5, "neighborly_assistance"), (11, 6, ""), (12, 6, "calm_seas"),
    ];
    for (index, (number, red, incident)) in (1..).zip(deck) {
        let told = told(&events().start().play_all(turn_up(index)));
        assert_eq!(
            told[0]["incident"],
            if incident.is_empty() { "catan_prospers" } else { incident }
        );
        assert_eq!(told[1]["dice"], json!([red, number - red]), "card {index}");
    }
}

#[test]
fn evt_25_the_target_is_unchanged() {
    assert_eq!([9, 10].map(|points| events().worth(BLUE, points).start().is_over()), [false, true]);
}

#[test]
fn an_early_seven_is_used_up_and_the_next_card_is_turned() {
    let game = events().option("reroll_sevens_rounds", 1).start().after(turn_up(ROBBER_ATTACKS));
    assert_eq!((game.asks(), game.legal_actions().len()), (Asked::EventCard, 35));
}

#[test]
fn impossible_decks_are_refused() {
    assert_says(drawn(32).fault(), "after 31");
    assert_says(events().set("event_cards_drawn", [4, 4]).fault(), "drawn twice");
    assert_says(events().set("event_cards_drawn", [37]).fault(), "from 1 to 36");
    assert_says(drawn(3).set("event_card", 4).fault(), "not among those drawn");
    assert_says(events().set_for(BLUE, "damaged_roads", [ne(0, 0)]).fault(), "not among the roads");
}

#[test]
fn a_gift_belongs_to_its_decision() {
    let scene = events().hand(BLUE, "1 ore");
    assert_eq!(scene.clone().set_for(BLUE, "gift", "ore").start(), scene.start());

    let forged = scene.start().to_json().replacen(
        r#""damaged_roads""#,
        r#""gift":"ore","damaged_roads""#,
        1,
    );
    assert!(Game::from_json(&forged).unwrap_err().to_string().contains("none is due"));
}
