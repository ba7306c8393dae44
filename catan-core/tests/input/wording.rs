//! The catalog, translations, and errors as data.

use catan_core::{schema::Named, *};
use serde_json::{Value, json};

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn event(json: Value) -> Event {
    Event::from_json(&json.to_string()).unwrap()
}

fn translated(templates: Value) -> Result<Wording, Error> {
    Wording::new().names(["Ada", "Bo"]).translate(&templates.to_string())
}

#[test]
fn the_catalog_has_a_template_for_every_sentence_and_its_english_is_a_translation() {
    let catalog = parsed(&catalog());
    let names = |words: &schema::Vocabulary| Vec::from_iter(words.words.iter().map(|it| it.name));
    for (family, keys) in [
        ("event", names(Event::VOCABULARY)),
        ("action", names(Action::VOCABULARY)),
        ("question", names(Question::VOCABULARY)),
        ("note", names(Counter::VOCABULARY)),
        ("obstacle", names(Obstacle::VOCABULARY)),
        ("refusal", IllegalAction::CODES.into()),
        ("conflict", Conflict::CODES.into()),
    ] {
        for key in keys {
            let template = catalog["templates"][family][key].as_str().unwrap_or_default();
            let is_bare_name = key.contains('_') && template == key.replace('_', " ");
            let may_be_bare = ["action", "question"].contains(&family);
            assert!(!template.is_empty() && (may_be_bare || !is_bare_name), "{family} {key}");
        }
    }
    let english = Wording::new().translate(&catalog["templates"].to_string()).unwrap();
    assert_eq!(parsed(&english.catalog()), catalog);
}

#[test]
fn the_catalog_has_all_that_a_lobby_shows() {
    let catalog = parsed(&catalog());
    let list = |key: &str| catalog[key].as_array().unwrap().iter();
    let find = |key, name: &str| list(key).find(|entry| entry["name"] == name).unwrap();
    for entry in ["modules", "boards", "options", "agents"].into_iter().flat_map(list) {
        let [title, description] = ["title", "description"].map(|key| entry[key].as_str().unwrap());
        assert!(title.starts_with(char::is_uppercase) && description.ends_with('.'), "{entry}");
    }
    assert!(list("agents").map(|entry| entry["name"].as_str().unwrap()).eq(agents::names()));
    assert_eq!(find("modules", "catan_for_two")["players"], json!([2]));
    assert_eq!(find("boards", "cloth")["module"], "seafarers");
    assert_eq!(find("options", "five_six_turn")["players"], json!([5, 6]));
    assert_eq!(find("options", "discard_limit")["default"], 7);
    for (index, &one) in Module::ALL.iter().enumerate() {
        for &other in &Module::ALL[index + 1..] {
            let plays = |players| Config::new(players).module(one).module(other).check().is_ok();
            let is_listed = list("conflicts").any(|it| it["modules"] == json!([one, other]));
            assert_eq!(is_listed, !(2..=6).any(plays), "{one} with {other}");
        }
    }
}

#[test]
fn a_config_error_is_data_and_can_be_told_by_its_titles() {
    let error =
        Config::new(4).module(Module::Cutters).module(Module::Seafarers).check().unwrap_err();
    let data = parsed(&error.to_json());
    assert_eq!(data["code"], "invalid_config");
    assert_eq!(
        data["conflict"],
        json!({"code": "module_pair", "module": "cutters", "other": "seafarers"})
    );
    assert_eq!(
        Wording::new().tell(&error, None),
        "Cutters of Catan cannot be played with Seafarers: the pair is not supported"
    );

    let data = parsed(&Config::new(4).victory_point_target(30).check().unwrap_err().to_json());
    assert_eq!(data["path"], "options.victory_point_target");
    assert_eq!(
        data["conflict"],
        json!({"code": "option_range", "least": 3, "most": 22, "found": 30})
    );
}

#[test]
fn whatever_a_lobby_can_choose_is_refused_with_a_conflict() {
    for bits in (0..1_u32 << Module::ALL.len()).filter(|bits| bits.count_ones() <= 3) {
        let chosen = (0..).zip(Module::ALL).filter(|(at, _)| bits >> at & 1 == 1);
        for (players, &board) in
            (1..=7).flat_map(|count| Board::ALL.iter().map(move |it| (count, it)))
        {
            let config =
                chosen.clone().fold(Config::new(players), |config, it| config.module(*it.1));
            if let Err(error) = config.board(board).check() {
                assert!(error.conflict().is_some(), "{error}");
            }
        }
    }
}

#[test]
fn the_template_with_the_most_conditions_is_used_and_english_fills_the_gaps() {
    let german = translated(json!({
        "event": {
            "built": "{seat} baut eine {piece}",
            "built[piece=ship]": "{seat} baut ein {piece}",
            "stole[resource]": "{seat} stiehlt {victim} 1 {resource}",
            "produced": "{seat} erhält {cards} {{!}}",
            "rolled": null,
        },
        "piece": {"road": "Straße", "ship": "Schiff"},
        "resource": {"ore": "Erz", "wool": "Wolle"},
        "text": {"last_separator": " und "},
    }));
    let (german, edge) = (german.unwrap(), json!(Place::from(Edge::new(0, 0, Side::NE))));
    let tell = |json| german.tell(event(json), None);
    let built = |piece| json!({"type": "built", "seat": 0, "piece": piece, "place": edge});
    assert_eq!(tell(built("road")), "Ada baut eine Straße");
    assert_eq!(tell(built("ship")), "Ada baut ein Schiff");
    let cards = json!({"wool": 2, "ore": 1});
    assert_eq!(
        tell(json!({"type": "produced", "seat": 1, "cards": cards})),
        "Bo erhält 2 Wolle und 1 Erz {!}"
    );
    assert_eq!(
        tell(json!({"type": "stole", "seat": 0, "victim": 1, "resource": "ore"})),
        "Ada stiehlt Bo 1 Erz"
    );
    assert_eq!(
        tell(json!({"type": "stole", "seat": 0, "victim": 2})),
        "Ada steals a card from seat 2"
    );
    assert_eq!(tell(json!({"type": "rolled", "seat": 0, "dice": [3, 5]})), "Ada rolls 8 (3+5)");
}

#[test]
fn a_name_is_only_ever_text() {
    let wording = Wording::new().names(["{victim}\x1b[2J", "seat 0\n"]);
    let theft = event(json!({"type": "stole", "seat": 0, "victim": 1}));
    assert_eq!(wording.tell(theft, None), "{victim}\u{fffd}[2J steals a card from seat 0\u{fffd}");
}

#[test]
fn at_a_table_places_go_by_their_numbers_and_prompts_by_the_game() {
    let config = Config::new(4).module(Module::CitiesAndKnights).board(Board::Beginner);
    let game = Game::new(config).unwrap();
    let tell = |place: Place| Wording::new().tell(place, Some(&game));
    assert_eq!(tell(Corner::new(0, 0, Point::S).into()), "5-6-11");
    assert_eq!(tell(Corner::new(-2, 0, Point::N).into()), "3-8-sea");
    assert_eq!(tell(game.robber().unwrap().into()), "the desert");

    let prompt = |config| {
        let mut game = Game::new(config).unwrap();
        game.apply(game.legal_actions()[0]).unwrap();
        Wording::new().tell(game.decision().unwrap(), Some(&game))
    };
    assert_eq!(prompt(Config::new(4)), "place a road at the new settlement");
    assert_eq!(
        prompt(Config::new(4).module(Module::Seafarers)),
        "place a road or a ship at the new settlement"
    );
}

#[test]
fn a_faulty_translation_is_refused_with_its_place_and_cause() {
    for (templates, path, cause) in [
        (json!({"events": {}}), "", "unknown family \"events\""),
        (json!({"event": {"roled": "x"}}), "event", "unknown key \"roled\""),
        (json!({"event": {"rolled": "{player}"}}), "event.rolled", "expected one of: dice, seat"),
        (json!({"event": {"rolled": "{seat"}}), "event.rolled", "a brace has no partner"),
        (json!({"event": {"rolled": 3}}), "event.rolled", "expected a string"),
        (json!({"event": {"rolled": "\u{1b}[2J"}}), "event.rolled", "control character"),
        (json!({"event": {"rolled": "{dice}".repeat(13)}}), "event.rolled", "more than 12 slots"),
        (json!({"event": {"built[piece=cty]": "x"}}), "event.built", "unknown piece \"cty\""),
        (json!({"event": {"built[piece": "x"}}), "event.built", "lacks a bracket"),
        (json!({"resource": {"ore": "{ore}"}}), "resource.ore", "this template has none"),
    ] {
        let error = translated(templates).unwrap_err();
        assert_eq!((error.code(), error.path()), ("invalid_wording", path), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_half_translated_sentence_never_says_the_opposite() {
    let won = event(json!({"type": "game_over", "winner": 1}));
    let nobody = event(json!({"type": "game_over"}));
    for events in
        [json!({"game_over": "Remis"}), json!({"game_over": "Remis", "game_over[winner]": null})]
    {
        let german = translated(json!({"event": events})).unwrap();
        assert_eq!([german.tell(nobody, None), german.tell(won, None)], ["Remis", "Bo wins"]);
    }
    let whole = translated(json!({"event": {"game_over": "{winner} gewinnt"}})).unwrap();
    assert_eq!(whole.tell(won, None), "Bo gewinnt");
}

#[test]
fn the_open_sea_goes_by_its_coordinates_and_a_part_without_trade_has_its_own_prompt() {
    let sea = Game::new(Config::new(4).module(Module::Seafarers)).unwrap();
    assert_eq!(Wording::new().tell(Place::from(Hex::new(0, -2)), Some(&sea)), "(0,-2)");
    let config = json!({
        "players": 5, "options": {"five_six_turn": "special_building_phase"}, "position": {"rolled": true}
    });
    let mut game = Game::new(Config::from_json(&config.to_string()).unwrap()).unwrap();
    game.apply(Action::EndTurn).unwrap();
    assert_eq!(Wording::new().tell(game.decision().unwrap(), Some(&game)), "build or end the turn");
    let options = game.view(game.to_move()).options();
    assert!(options.iter().any(|it| it.kind == ActionKind::Roll && it.is_idle));
}
