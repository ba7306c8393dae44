//! Actions as people and language models type them.

use crate::*;

#[test]
fn a_phrase_means_what_its_json_does() {
    let offer = json!({"type": "offer_trade", "give": {"wool": 2, "ore": 1}, "get": {"brick": 1}});
    let road = json!({"type": "build_road", "edge": [0, -1, "NE"]});
    for (phrase, meaning) in [
        ("offer 2 wool, 1 ore for 1 brick", &offer),
        ("Offer 2sheep and ore for clay.", &offer),
        ("offer wool ore wool for brick", &offer),
        ("OfferTrade(give={'wool': 2, 'ore': 1}, get={'brick': 1}, partners=None)", &offer),
        ("offer_trade (get: 1 brick; give: 2 wool, 1 ore)", &offer),
        ("build road 0 -1 ne", &road),
        ("build road (0, \u{2212}1, NE)", &road),
        ("`BUILD_ROAD [0, -1, \"NE\"]`", &road),
        ("\u{feff} 12. **build road** at (0,-1,NE) [beside forest 6]\r\n", &road),
        (r#"{"type": "build_road", "edge": [0, -1, "NE"]}"#, &road),
        ("{'type': 'build_road', 'edge': [0, -1, 'NE']}", &road),
        ("- build road at (0,-1,NE)", &road),
        ("end turn", &json!({"type": "end_turn"})),
        ("play road building", &json!({"type": "play_road_building"})),
        ("steal from seat 2", &json!({"type": "steal", "victim": 2})),
        (
            "counter ore for 2 wood",
            &json!({"type": "counter_offer", "give": {"ore": 1}, "get": {"lumber": 2}}),
        ),
        (
            "offer ore for wool to seat 1 and seat 3",
            &json!({"type": "offer_trade", "give": {"ore": 1}, "get": {"wool": 1}, "partners": [1, 3]}),
        ),
    ] {
        assert_eq!(
            phrase.parse(),
            Ok(Action::from_json(&meaning.to_string()).unwrap()),
            "{phrase}"
        );
    }
}

#[test]
fn a_wrong_phrase_is_told_by_its_cause() {
    for (phrase, parts) in [
        ("", &["the name of an action", "where the text ends"][..]),
        ("7", &["only the number 7"]),
        ("build raod 0 0 NE", &["\"build raod 0 0 NE\"", "build road"]),
        ("build road", &["edge: expected an edge, such as"]),
        ("build city at (0,0,W)", &["corner: expected a corner", "0,0,W"]),
        ("move robber to (0,1000)", &["hex: ", "1000"]),
        ("play monopoly iron", &["\"iron\"", "brick, lumber"]),
        ("offer 2 wool", &["get: expected cards"]),
        ("offer 2 wool for 1 iron", &["get: ", "\"iron\""]),
        ("discard 200 ore, 200 ore", &["from 0 to 255 ore"]),
        ("discard -1 ore", &["from 0 to 255 ore"]),
        ("roll, then end turn", &["nothing more", "\"then end turn\""]),
        ("steal from seat 1 é", &["\"é\""]),
    ] {
        assert_fault(phrase.parse::<Action>(), "invalid_action", parts);
    }
    assert_fault("roll ".repeat(2 << 20).parse::<Action>(), "too_large", &["8388608"]);
}

#[test]
fn a_description_names_what_lies_at_the_place() {
    let game = game_of(json!({"players": 3, "board": {
        "hexes": [{"hex": [0, 0], "terrain": "forest", "number": 6},
                  {"hex": [1, 0], "terrain": "hills", "number": 9},
                  {"hex": [0, 1], "terrain": "desert"}],
        "harbors": [{"edge": [0, 0, "NE"]}]},
        "position": {"seats": [{"settlements": [[0, 0, "N"]], "hand": {"ore": 2}}, {}, {}]}}));
    let game = game.unwrap();
    for (phrase, remark) in [
        ("build settlement 0 0 NE", "[on forest 6, hills 9, 3:1 harbor]"),
        ("build road 0 0 NE", "[toward (1,-1,S) on forest 6, hills 9, 3:1 harbor]"),
        ("move robber 0 0", "[on forest 6, beside a settlement of seat 0]"),
        ("steal 0", "[seat 0 has 1 point and 2 cards]"),
    ] {
        let line = game.view(Seat::new(0)).describe(phrase.parse().unwrap());
        assert!(line.ends_with(remark), "{line}");
    }
}

#[test]
fn harbors_on_one_hex_of_water_share_a_sign() {
    let game = game_of(json!({"players": 3, "board": {
        "hexes": [{"hex": [0, 0], "terrain": "forest", "number": 6},
                  {"hex": [1, 0], "terrain": "hills", "number": 9},
                  {"hex": [2, -1], "terrain": "desert"}],
        "harbors": [{"edge": [0, 0, "NE"], "resource": "lumber"}, {"edge": [2, -1, "W"]},
                    {"edge": [0, 0, "W"], "resource": "ore"}]},
        "position": {"seats": [{}, {}, {}]}}));
    let text = game.unwrap().view(None).to_text();
    let drawing = Vec::from_iter(text.split("\n\n").next().unwrap().split_whitespace());
    assert!(["harbors", "2:1", "ore"].iter().all(|word| drawing.contains(word)), "{text}");
    assert!(!drawing.contains(&"lumber") && text.contains("2:1 lumber harbor: "), "{text}");
}
