//! What holds for all JSON.

use catan_core::limits::MAX_TEXT_BYTES;

use crate::*;

/// Reads a document, and writes it again.
type Echo = fn(&str) -> Result<String, Error>;

/// A good document of each kind, with the code of its errors.
fn documents() -> [(String, Echo, &'static str); 7] {
    let history = played(1, 40);
    [
        (
            offer_to(RED, "1 ore", "2 wool").to_json(),
            |text| Ok(Action::from_json(text)?.to_json()),
            "invalid_action",
        ),
        (
            scene().start().play(EndTurn)[0].to_json(),
            |text| Ok(Event::from_json(text)?.to_json()),
            "invalid_event",
        ),
        (
            Config::new(3).module(Module::Cutters).land_exhaustion(true).to_json(),
            |text| Ok(Config::from_json(text)?.to_json()),
            "invalid_config",
        ),
        (history.map().to_json(), |text| Ok(Map::from_json(text)?.to_json()), "invalid_map"),
        (history.to_json(), |text| Ok(Game::from_json(text)?.to_json()), "invalid_save"),
        (
            history.record().to_json(),
            |text| Ok(Record::from_json(text)?.to_json()),
            "invalid_record",
        ),
        (history.view(RED).to_json(), |text| Ok(View::from_json(text)?.to_json()), "invalid_view"),
    ]
}

#[test]
fn letter_case_does_not_matter() {
    for (text, echo, _) in documents() {
        let shouted = text
            .to_uppercase()
            .replace("TRUE", "true")
            .replace("FALSE", "false")
            .replace("NULL", "null");
        assert_eq!(echo(&shouted).as_ref(), Ok(&text));
        assert_eq!(echo(&text.to_lowercase()), Ok(text));
    }
}

#[test]
fn a_byte_order_mark_and_white_space_are_skipped() {
    for (text, echo, _) in documents() {
        assert_eq!(echo(&format!("\u{feff}\r\n {text}\r\n")), Ok(text));
    }
}

#[test]
fn an_unknown_key_is_an_error_that_lists_the_known_ones() {
    for (text, echo, code) in documents() {
        assert_fault(
            echo(&edited(&text, "colour", json!(1))),
            code,
            &["unknown key \"colour\"", "expected one of: "],
        );
    }
}

#[test]
fn a_key_may_not_appear_twice_in_any_letter_case() {
    assert_fault(
        Config::from_json(r#"{"players": 3, "Players": 4}"#),
        "invalid_config",
        &["\"players\" appears twice"],
    );
    let twice = r#"{"type": "discard", "cards": {"lumber": 1, "wood": 1}}"#;
    assert_fault(Action::from_json(twice), "invalid_action", &["lumber appears twice"]);
}

#[test]
fn broken_text_is_refused_with_its_place() {
    for (text, echo, code) in documents() {
        for broken in ["", &text[..text.len() - 1], &format!("{text}}}"), &"[".repeat(100_000)] {
            assert_fault(echo(broken), code, &["not JSON", "line 1"]);
        }
        assert_fault(echo("[]"), code, &["expected an object"]);
    }
}

#[test]
fn broken_text_is_shown_where_it_breaks() {
    for (text, cause) in [
        ("{\r\n  // my game\r\n}", "line 2 column 3, at \"// my game\""),
        ("\u{feff}```json\n{}\n```", "at \"```json\""),
        ("{\u{201c}players\u{201d}: 3}", "at \"\u{201c}players"),
        ("", "where the text ends"),
    ] {
        assert_fault(Config::from_json(text), "invalid_config", &[cause]);
    }
}

#[test]
fn a_whole_number_may_have_a_point_while_it_is_exact() {
    assert_eq!(
        Config::from_json(r#"{"players": 3.0, "seed": 1e3}"#),
        Ok(Config::new(3).seed(1000))
    );
    let robber = Action::from_json(r#"{"type": "move_robber", "hex": [-1.0, 0.0]}"#);
    assert_eq!(robber, Ok(MoveRobber { hex: Hex::new(-1, 0) }));
    for inexact in [r#"{"players": 3.5}"#, r#"{"seed": 9007199254740993.0}"#] {
        assert_fault(Config::from_json(inexact), "invalid_config", &["a whole number"]);
    }
}

#[test]
fn text_is_read_up_to_eight_mebibytes() {
    let padded = |size: usize| format!("{{}}{}", " ".repeat(size - 2));
    assert_eq!(Config::from_json(&padded(8 << 20)), Ok(Config::new(4)));
    for (_, echo, _) in documents() {
        assert_fault(echo(&padded(MAX_TEXT_BYTES + 1)), "too_large", &["8388608"]);
    }
}

#[test]
fn a_long_name_is_not_echoed_whole() {
    let error = game_of(json!({"board": "é".repeat(10_000)})).unwrap_err();
    assert!(error.to_string().len() < 1000);
}

#[test]
fn resources_have_other_names() {
    for (name, resource) in [
        ("wood", Lumber),
        ("sheep", Wool),
        ("wheat", Grain),
        ("clay", Brick),
        ("rock", Ore),
        ("Stone", Ore),
    ] {
        let read = |action: Value| Action::from_json(&action.to_string()).unwrap();
        assert_eq!(read(json!({"type": "play_monopoly", "resource": name})), monopoly(resource));
        assert_eq!(
            read(json!({"type": "discard", "cards": {name: 2}})),
            Discard { cards: Cards::of(resource, 2) }
        );
        assert_eq!(
            read(json!({"type": "draw", "card": name})),
            read(json!({"type": "draw", "card": resource}))
        );
        assert_eq!(
            scene().set_for(RED, "hand", json!({name: 2})).start().hand(RED),
            Cards::of(resource, 2)
        );
    }
}

#[test]
fn a_null_is_a_missing_key() {
    assert_eq!(
        Config::from_json(r#"{"players": null, "options": {"discard_limit": null}}"#),
        Ok(Config::new(4))
    );
}

#[test]
fn a_stored_document_must_say_how_many_play() {
    let [.., save, record, view] = documents();
    for (text, echo, code) in [save, record, view] {
        let unsaid = edited(&text, "config/players", json!(null));
        assert_fault(echo(&unsaid), code, &["config: the key \"players\" is missing"]);
    }
}

#[test]
fn a_stored_document_must_be_of_its_format_and_not_newer() {
    let [.., save, record, view] = documents();
    assert_fault(
        Game::from_json(&record.0),
        "invalid_save",
        &["expected \"catan-save\"", "\"catan-record\""],
    );
    assert_fault(Game::from_json(&view.0), "invalid_save", &["\"catan-view\""]);
    for (text, echo, code) in [save, record, view] {
        let newer = edited(&edited(&text, "version", json!(2)), "config/moon", json!(true));
        assert_fault(echo(&newer), "newer_version", &["version 2", "up to 1"]);
        assert_fault(echo(&edited(&text, "version", json!(0))), code, &["version 0"]);
        assert_fault(
            echo(&edited(&text, "version", json!(null))),
            code,
            &["\"version\" is missing"],
        );
    }
}
