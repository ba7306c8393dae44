//! Positions, saves and views that no game could have come to.

use serde_json::Value;

use super::scenes::*;

#[test]
fn an_impossible_position_is_refused_with_the_cause() {
    let city = || {
        knights_scene().cities(RED, [C]).settlements(RED, [E]).cities(BLUE, [Y]).levels(RED, [4; 3])
    };
    let laid = |card: &str| knights_scene().set_for(RED, "laid_cards", json!({card: 1}));
    let returned = |card: &str| knights_scene().set("returned_cards", json!([{"card": card}]));
    let merchant = |scene: Scene, seat| scene.set_for(seat, "merchant", hex(0, 0));
    let fresh = json!({"corner": B, "activated_this_turn": true});
    for (scene, cause) in [
        (city().idle(BLUE, C, 1), "two pieces on"),
        (knights_scene().idle(BLUE, B, 1).idle(RED, B, 1), "two pieces on"),
        (knights_scene().idle(RED, B, 0), "1 to 3, not 0"),
        (knights_scene().idle(RED, B, 4), "1 to 3, not 4"),
        (knights_scene().idle(RED, n(9, 9), 1), "not on the board"),
        (knights_scene().pieces(RED, "knights", [fresh]), "activated this turn, but not active"),
        (knights_scene().pieces(RED, "knights", [json!({"corner": B, "rank": 1})]), "rank"),
        (knights_scene().levels(RED, [0, 6, 0]), "highest level is 5, not 6"),
        (city().pieces(RED, "walls", [E]), "a wall has no city"),
        (city().pieces(RED, "walls", [Y]), "walls is not on a building of seat 3"),
        (city().pieces(RED, "walls", [C, C]), "listed twice"),
        (city().pieces(RED, "reduced_cities", [C]), "not among the settlements"),
        (city().cities(RED, SOUTH[..3].to_vec()).pieces(RED, "reduced_cities", [E]), "5 cities"),
        (city().set_for(RED, "metropolises", json!({"trade": Y})), "not on a city of seat 3"),
        (city().set_for(RED, "metropolises", json!({"trade": E})), "a metropolis has no city"),
        (
            city().set_for(RED, "metropolises", json!({"trade": C, "science": C})),
            "two metropolises",
        ),
        (city().metropolis(RED, Trade, A).metropolis(BLUE, Trade, G), "two trade metropolises"),
        (
            knights_scene().metropolis(RED, Trade, A).levels(RED, [4, 3, 4]),
            "trade metropolis below level 4",
        ),
        (merchant(merchant(knights_scene(), RED), BLUE), "two merchants"),
        (knights_scene().set("barbarian_position", 8), "only 7 steps"),
        (knights_scene().set("merchant_fleet", ["gold"]), "cannot name gold"),
        (knights_scene().set("commercial_harbor", [RED]), "offers are for opponents"),
        (knights_scene().set("commercial_harbor", [BROWN]), "offers are for opponents"),
        (with(Engineer).progress(BLUE, [Engineer]), "1 engineer, and the game has only 0 left"),
        (with(Knight), "knight does not belong here"),
        (with(Printer), "never held"),
        (laid("spy"), "only Printer and Constitution are laid"),
        (returned("constitution"), "never returned"),
        (returned("ore"), "ore is not a progress card"),
        (returned("engineer").progress(RED, [Engineer]), "only 0 left"),
        (scene().idle(RED, B, 1), "knights"),
    ] {
        assert_says(scene.fault(), cause);
    }
}

/// Blue is asked for a commodity.
fn offered() -> Game {
    let scene =
        with(CommercialHarbor).hand(RED, "1 ore").hand(BLUE, "1 coin").progress(WHITE, [Spy]);
    scene.start().after([progress(CommercialHarbor), commercial_harbor(BLUE, Ore)])
}

fn edited(text: &str, change: impl Fn(&mut Value)) -> String {
    let mut json = serde_json::from_str(text).unwrap();
    change(&mut json);
    json.to_string()
}

#[test]
fn a_position_leaves_out_the_pending_decision() {
    let position: Value = serde_json::from_str(&offered().position().to_json()).unwrap();
    let keys = position.as_object().unwrap().iter();
    let game = keys.fold(knights_scene(), |scene, (key, value)| scene.set(key, value)).start();
    game.assert_resolved();
    assert_eq!(
        (game.hands(), game.allows(commercial_harbor(WHITE, Ore))),
        (offered().hands(), true)
    );
}

#[test]
fn a_forged_save_is_refused_with_the_cause() {
    let fault = |change: &dyn Fn(&mut Value)| {
        Game::from_json(&edited(&offered().to_json(), change)).unwrap_err()
    };
    assert_says(
        fault(&|save| save["position"]["put_up"] = json!("wool")),
        "cannot have put up wool",
    );
    assert_says(fault(&|save| save["agenda"] = json!([])), "no opponent is asked");
    assert_says(
        fault(&|save| save["agenda"][0]["owed"] = json!([0, 0, 0, 1])),
        "no opponent is asked",
    );
    assert_says(
        fault(&|save| save["agenda"][0]["ask"] = json!({"type": "wedding"})),
        "no opponent is asked",
    );
    assert_says(fault(&|save| save["position"]["sent_knights"] = json!([B])), "is no knight");
    assert_says(
        fault(&|save| save["position"]["returned_cards"] = json!([{"track": "trade"}])),
        "card",
    );
}

#[test]
fn a_forged_question_without_an_answer_is_refused() {
    let save = two_road_networks().idle(RED, B, 1).idle(RED, C, 1).start().to_json();
    for question in [
        json!({"type": "move_knight", "corner": B}),
        json!({"type": "move_knight", "corner": E}),
        json!({"type": "retreat", "owner": 3, "corner": E, "level": 1}),
        json!({"type": "retreat", "owner": 3, "corner": E, "level": 4}),
        json!({"type": "place_deserter", "level": 5}),
        json!({"type": "place_deserter", "level": 8}),
        json!({"type": "inventor", "first": [0, 1]}),
        json!({"type": "bishop"}),
        json!({"type": "lose_city"}),
    ] {
        let text =
            edited(&save, |save| save["agenda"] = json!([{"ask": question, "owed": [0, 0, 0, 1]}]));
        assert_says(Game::from_json(&text).unwrap_err(), "waits for nothing");
    }
}

#[test]
fn a_forged_question_raises_no_metropolis_without_the_level() {
    let ask =
        json!([{"ask": {"type": "place_metropolis", "track": "trade"}, "owed": [0, 0, 0, 1]}]);
    let text = edited(&knights_scene().cities(RED, [C]).start().to_json(), |save| {
        save["agenda"] = ask.clone()
    });
    assert_eq!(Game::from_json(&text).unwrap().after([at(C)]).victory_points(RED), 2);
}

#[test]
fn a_forged_view_is_refused_with_the_cause() {
    let view = offered().view(WHITE).to_json();
    let fault = |change: &dyn Fn(&mut Value)| View::from_json(&edited(&view, change)).unwrap_err();
    let count = |seat: usize, count: u32| {
        fault(&|view| view["position"]["seats"][seat]["politics_cards"] = json!(count))
    };
    assert_says(count(1, 0), "less than the cards shown");
    // One of the 18 is white's, and the Constitution is never held.
    assert_says(count(0, 17), "more progress cards are hidden than are left");
    assert_says(count(0, u32::MAX), "more progress cards are hidden than are left");
    let returned = vec![json!({"track": "trade"}); 19];
    assert_says(
        fault(&|view| view["position"]["returned_cards"] = json!(returned)),
        "more progress cards",
    );
    assert_says(fault(&|view| view["agenda"] = json!([])), "no opponent is asked");
}
