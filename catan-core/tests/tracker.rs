//! Counting cards, in scenes whose answers are worked out from the rules. The property `Counting` covers
//! every ruleset.

use catan_core::{Board, Card, Card::*, Config, Event, Game, Module, Position, Seat, Tracker};

const ME: Seat = Seat::new(0);
const ANN: Seat = Seat::new(1);
const BOB: Seat = Seat::new(2);
const CY: Seat = Seat::new(3);

fn event(json: &str) -> Event {
    Event::from_json(&format!(r#"{{"type": {json}}}"#)).unwrap()
}

fn tell(tracker: &mut Tracker, events: &[&str]) {
    events.iter().for_each(|json| tracker.observe(event(json)).unwrap());
}

fn after(config: Config, events: &[&str]) -> Tracker {
    let mut tracker = Tracker::new(&Game::new(config).unwrap().view(ME));
    tell(&mut tracker, events);
    tracker
}

/// Bob has stolen from Ann's three brick and one ore.
fn theft() -> Tracker {
    let paid = r#""produced", "seat": 1, "cards": {"brick": 3, "ore": 1}"#;
    after(Config::new(4), &[paid, r#""stole", "seat": 2, "victim": 1"#])
}

fn scene(seats: &str) -> Game {
    let position = Position::from_json(&format!(r#"{{"rolled": true, "seats": [{seats}]}}"#));
    Game::new(Config::new(4).board(Board::Beginner).position(position.unwrap())).unwrap()
}

fn share(tracker: &Tracker, game: &Game, test: impl Fn(&Game) -> bool) -> f64 {
    let samples = (0..4000).map(|seed| tracker.sample(&game.view(ME), seed).unwrap());
    samples.filter(test).count() as f64 / 4000.0
}

#[test]
fn an_unseen_theft_is_any_card_of_the_victims_at_its_odds() {
    let tracker = theft();
    let bounds = |seat| [Brick, Ore, Wool].map(|card| tracker.bounds(seat, card));
    assert_eq!([bounds(ANN), bounds(BOB)], [[(2, 3), (0, 1), (0, 0)], [(0, 1), (0, 1), (0, 0)]]);
    assert_eq!((tracker.expected(ANN, Brick), tracker.expected(BOB, Brick)), (2.25, 0.75));

    let game = scene(r#"{}, {"hand": {"brick": 3}}, {"hand": {"ore": 1}}, {}"#);
    assert!((share(&tracker, &game, |it| it.held(BOB, Brick) == 1) - 0.75).abs() < 0.03);
}

#[test]
fn a_payment_an_offer_an_acceptance_or_a_monopoly_settles_a_theft() {
    let asks =
        r#""trade_offered", "seat": 1, "give": {"brick": 1}, "get": {"ore": 1}, "partners": [2]"#;
    for proof in [
        &[r#""discarded", "seat": 1, "cards": {"brick": 3}"#][..],
        &[r#""trade_offered", "seat": 2, "give": {"ore": 1}, "get": {"wool": 1}, "partners": [1]"#],
        &[asks, r#""trade_accepted", "seat": 2"#],
        &[r#""monopolized", "seat": 3, "victim": 1, "resource": "ore", "count": 0"#],
    ] {
        let mut tracker = theft();
        tell(&mut tracker, proof);
        assert_eq!((tracker.bounds(BOB, Ore), tracker.bounds(BOB, Brick)), ((1, 1), (0, 0)));
    }
}

#[test]
fn a_secret_of_others_is_not_read() {
    let paid = r#""produced", "seat": 1, "cards": {"brick": 3, "ore": 1}"#;
    let told =
        after(Config::new(4), &[paid, r#""stole", "seat": 2, "victim": 1, "resource": "ore""#]);
    assert_eq!(told, theft());
}

#[test]
fn a_development_card_is_any_that_has_not_been_seen() {
    let mine = r#""drew", "seat": 0, "card": "monopoly""#;
    let mut tracker = after(Config::new(4), &[r#""drew", "seat": 1"#, mine]);
    for (card, unseen) in [(Knight, 14.0), (VictoryPoint, 5.0), (Monopoly, 1.0)] {
        assert!((tracker.expected(ANN, card) - unseen / 24.0).abs() < 0.01, "{card}");
    }
    assert_eq!((tracker.bounds(ANN, Monopoly), tracker.bounds(BOB, Knight)), ((0, 1), (0, 0)));
    tell(&mut tracker, &[mine]);
    assert_eq!(tracker.bounds(ANN, Monopoly), (0, 0));
}

#[test]
fn a_seat_that_ends_its_turn_a_point_short_has_no_victory_point_card() {
    let turn = [
        r#""rolled", "seat": 1, "dice": [1, 1]"#,
        r#""drew", "seat": 1"#,
        r#""points_changed", "seat": 1, "points": 9"#,
        r#""turn_started", "seat": 2"#,
    ];
    assert_eq!(after(Config::new(4), &turn[..3]).bounds(ANN, VictoryPoint), (0, 1));
    assert_eq!(after(Config::new(4), &turn).bounds(ANN, VictoryPoint), (0, 0));
}

#[test]
fn the_spy_remembers_and_a_played_card_comes_up_again_in_its_place() {
    let knights = || Config::new(4).module(Module::CitiesAndKnights);
    let draws = r#""drew_progress_card", "seat": 1, "track": "trade""#;
    let shown = r#""card_shown", "seat": 0, "victim": 1, "card": "merchant""#;
    assert_eq!(after(knights(), &[draws, draws, shown, shown]).bounds(ANN, Merchant), (2, 2));

    // The deck has 18 cards.
    let mut tracker = after(knights(), &[draws; 18]);
    let plays = |card| format!(r#""played", "seat": 1, "card": "{card}""#);
    tell(&mut tracker, &[&plays("trade_monopoly"), &plays("merchant")]);
    tell(&mut tracker, &[r#""drew_progress_card", "seat": 3, "track": "trade""#]);
    assert_eq!((tracker.bounds(CY, TradeMonopoly), tracker.bounds(CY, Merchant)), ((1, 1), (0, 0)));
}

#[test]
fn an_event_that_cannot_be_is_refused_and_changes_nothing() {
    for json in [
        r#""paid", "seat": 2, "cards": {"brick": 1, "ore": 1}"#,
        r#""produced", "seat": 1, "cards": {"wool": 255}"#,
        r#""produced", "seat": 200, "cards": {"wool": 1}"#,
        r#""traded", "seat": 2, "partner": 1, "give": {"ore": 1}, "get": {"wool": 1}"#,
        r#""stole", "seat": 2, "victim": 3"#,
        r#""played", "seat": 1, "card": "knight""#,
        r#""caught", "seat": 1"#,
    ] {
        let mut tracker = theft();
        assert_eq!(tracker.observe(event(json)).unwrap_err().code(), "invalid_event", "{json}");
        assert_eq!(tracker, theft());
    }
}

#[test]
fn a_view_of_another_seat_or_another_moment_is_refused() {
    let game = scene(r#"{}, {"hand": {"brick": 3}}, {"hand": {"wool": 1}}, {}"#);
    let refusal = |seat| theft().sample(&game.view(seat), 0).unwrap_err().to_string();
    assert!(refusal(ANN).contains("that of seat 0, and the view that of seat 1"));
    assert!(refusal(ME).contains("does not fit the events"));
}

#[test]
fn a_save_survives_a_reader_that_has_only_floats() {
    let text = theft().to_json();
    let unquoted = text.split('"').step_by(2).flat_map(|it| it.split(['[', ']', ',', ':', '}']));
    assert!(unquoted.filter_map(|it| it.parse::<u64>().ok()).all(|number| number < 1 << 53));
    assert_eq!(Tracker::from_json(&text).unwrap().to_json(), text);
}

#[test]
fn a_save_with_any_number_changed_is_refused_or_works() {
    let (text, game) =
        (theft().to_json(), scene(r#"{}, {"hand": {"brick": 3}}, {"hand": {"ore": 1}}, {}"#));
    let mut refused = 0;
    for (at, _) in text.match_indices(['0', '1', '2', '3']) {
        for number in ["0", "2", "255"] {
            let changed = format!("{}{number}{}", &text[..at], &text[at + 1..]);
            let Ok(mut tracker) = Tracker::from_json(&changed) else {
                refused += 1;
                continue;
            };
            tracker.sample(&game.view(ME), 1).iter().for_each(|it| it.check_invariants().unwrap());
            let _ = tracker.observe(event(r#""stole", "seat": 3, "victim": 1"#));
            let is_ordered =
                |&card: &Card| tracker.bounds(CY, card).0 <= tracker.bounds(CY, card).1;
            assert!(Card::ALL.iter().all(is_ordered));
        }
    }
    assert!(refused > 100);
}
