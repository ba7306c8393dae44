//! The new names, in sentences and on input.

use catan_core::{render::Style, schema::VOCABULARIES};
use serde_json::Value;

use super::sixth;
use crate::scene::*;

/// A family, a key, and the 6th edition's word, which is also read as that key.
const NAMES: [(&str, &str, &str); 29] = [
    ("resource", "lumber", "wood"),
    ("resource", "grain", "wheat"),
    ("award", "longest_road", "Longest Route"),
    ("award", "harbormaster", "Strongest Ports"),
    ("color", "brown", "purple"),
    ("wonder", "theater", "Grand Theater"),
    ("wonder", "library", "Great Library"),
    ("wonder", "cathedral", "Castle"),
    ("card", "alchemist", "Alchemy"),
    ("card", "engineer", "Engineering"),
    ("card", "printer", "Printing"),
    ("card", "smith", "Smithing"),
    ("card", "master_merchant", "Guild Dues"),
    ("card", "bishop", "Taxation"),
    ("card", "diplomat", "Diplomacy"),
    ("card", "saboteur", "Sabotage"),
    ("card", "spy", "Espionage"),
    ("card", "warlord", "Encouragement"),
    ("card", "capture", "Capture"),
    ("card", "intrigue", "Intrigue"),
    ("card", "commercial_harbor", "Commercial Harbor"),
    ("module", "harbormaster", "Harbors of Catan"),
    ("module", "fishermen", "Fishing on Catan"),
    ("module", "caravans", "Merchant Trains"),
    ("terrain", "oasis", "watering hole"),
    ("point_source", "wealthiest_settler", "Wealthiest Catanian"),
    ("point_source", "poor_settler", "Poor Catanian"),
    ("incident", "catan_prospers", "A Beautiful Day"),
    ("incident", "neighborly_assistance", "Helpful Neighbor"),
];

fn new_words() -> Wording {
    Wording::new().edition(6).unwrap()
}

fn event(json: Value) -> Event {
    Event::from_json(&json.to_string()).unwrap()
}

#[test]
fn six_01_the_new_names_are_said_and_read() {
    for (family, key, name) in NAMES {
        assert_eq!(new_words().word(family, key).unwrap(), name);
        let words = VOCABULARIES.iter().find(|words| words.name == family).unwrap();
        assert_eq!(words.find(&name.replace(' ', "_")).unwrap().name, key);
    }
    assert_eq!(new_words().word("piece", "camel").unwrap(), "wagon");
    assert_eq!(new_words().word("point_source", "defender_cards").unwrap(), "VP token");
    assert_eq!(Wording::new().edition(7).unwrap_err().code(), "invalid_wording");
}

#[test]
fn six_01_actions_and_keys_are_read_by_them_and_written_as_released() {
    for (new, old) in [
        ("play Invention 1 wood, 1 wheat", "play year of plenty 1 lumber, 1 grain"),
        ("play progress card Guild Dues", "play progress card master merchant"),
        ("place port at (0,0,NE) wood", "place harbor at (0,0,NE) lumber"),
    ] {
        assert_eq!(new.parse::<Action>().unwrap(), old.parse().unwrap());
    }
    let config = |json: Value| Config::from_json(&json.to_string()).map(|it| it.to_json());
    assert_eq!(
        config(json!({"board": "fixed_setup", "options": {"port_layout": "fixed"}})).unwrap(),
        config(json!({"board": "beginner", "options": {"harbor_layout": "fixed"}})).unwrap()
    );
    assert!(
        config(json!({"options": {"port_layout": "fixed", "harbor_layout": "fixed"}})).is_err()
    );
    let tied = scene().roads(BLUE, line(hex(0, -2), 5)).roads(RED, line(hex(-2, 2), 5));
    assert_eq!(tied.set("longest_route", RED).start().longest_road_holder(), Some(RED));
}

#[test]
fn six_01_a_table_brings_its_own_edition() {
    let (old, new) = (scene().start(), sixth(scene()).start());
    let trade = maritime("4 lumber", "1 grain");
    assert_eq!(Wording::new().tell(trade, Some(&new)), "give the supply 4 wood for 1 wheat");
    assert_eq!(new_words().tell(trade, None), "give the supply 4 wood for 1 wheat");
    assert_eq!(new_words().tell(trade, Some(&old)), "give the bank 4 lumber for 1 grain");
    let placed = PlaceHarbor { edge: ne(0, 0), harbor: HarborKind::Lumber };
    assert_eq!(new_words().tell(placed, None), "place the 2:1 wood port at (0,0,NE)");
}

#[test]
fn six_01_pictures_and_pages_follow() {
    let scene = sixth(scene()).hand(BLUE, "4 lumber").holding(BLUE, [YearOfPlenty]);
    let mut history = History::new(scene.start());
    history.apply(maritime("4 lumber", "1 ore")).unwrap();
    let page = history.record().to_html(&Style::new()).unwrap();
    for words in [">supply<", ">Invention<", "gives the supply 4 wood"] {
        assert_says(&page, words);
    }
}

#[test]
fn six_01_a_translation_can_word_each_edition() {
    let german = json!({
        "resource": {"lumber": "Holz", "grain": "Getreide", "grain[edition=6]": "Weizen"},
        "action": {"discard[edition=6]": "abwerfen", "discard[cards]": "{cards} weg"},
    });
    let told = |wording: Wording| {
        wording.translate(&german.to_string()).unwrap().tell(discard("1 lumber, 1 grain"), None)
    };
    assert_eq!(told(Wording::new()), "1 Holz and 1 Getreide weg");
    assert_eq!(told(new_words()), "1 Holz and 1 Weizen weg");
}

#[test]
fn six_01_the_catalog_has_the_editions_titles_and_the_templates_of_both() {
    let [old, new] =
        [catalog(), new_words().catalog()].map(|it| serde_json::from_str::<Value>(&it).unwrap());
    assert_eq!(new["modules"][Module::Caravans as usize]["title"], "Merchant Trains");
    assert_eq!(old["modules"][Module::Caravans as usize]["title"], "The Caravans");
    assert_eq!(old["templates"], new["templates"]);
    let copied = new_words().translate(&old["templates"].to_string()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&copied.catalog()).unwrap(), new);
}

#[test]
fn six_02_an_ambiguous_name_is_said_but_not_read() {
    let word = |key| new_words().word("card", key).unwrap();
    assert_eq!(["year_of_plenty", "inventor"].map(word), ["Invention"; 2]);
    assert_eq!(["deserter", "treason"].map(word), ["Treason"; 2]);
    assert!("invention".parse::<Card>().is_err());
    assert_eq!(("treason".parse(), "wagon".parse()), (Ok(Card::Treason), Ok(Piece::Wagon)));
}

#[test]
fn six_03_each_level_has_a_name() {
    for (track, names) in [
        ("science", ["School", "Library", "Aqueduct", "Theater", "University"]),
        ("trade", ["Market", "Trading House", "Merchant Guild", "Bank", "Great Exchange"]),
        ("politics", ["Town Hall", "Embassy", "Fortress", "Courthouse", "High Assembly"]),
    ] {
        for (level, name) in (1..).zip(names) {
            let built =
                event(json!({"type": "improved", "seat": 0, "track": track, "level": level}));
            assert_says(new_words().tell(built, None), &format!("builds the {name},"));
            assert_eq!(built.to_string(), format!("seat 0 reaches level {level} in {track}"));
            assert_says(new_words().word("track", &format!("{track}.description")).unwrap(), name);
        }
    }
}
