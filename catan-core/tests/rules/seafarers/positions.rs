use super::scenes::*;

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let on = scenario;
    let village = |key: &str, value| {
        on(Board::Cloth).set("villages", [json!({"corner": n(1, -1), key: value})])
    };
    let gift = |gift| json!({"edge": ne(2, -3), "gift": gift});
    let fleet = line(hex(0, -3), 10).into_iter().chain(RING);
    for (scene, cause) in [
        (shores().ships(BLUE, [nw(1, 0)]), "touches no sea"),
        (shores().roads(BLUE, [A]), "touches no land"),
        (shores().settlements(BLUE, [s(4, 0)]), "touches no land"),
        (shores().ships(BLUE, [F]).roads(BLUE, [F]), "shares its edge"),
        (shores().ships(BLUE, [F]).roads(WHITE, [F]), "shares its edge"),
        (shores().ships(BLUE, [F]).ships(WHITE, [F]), "shares its edge"),
        (shores().ships(BLUE, fleet), "has 16 ships; the supply is 15"),
        (shores().ships(BLUE, [w(9, 9)]), "not on the board"),
        (crossing().set("new_ships", [C]), "which has no ship"),
        (shores().pirate(hex(3, 0)), "not sea"),
        (shores().robber(BAY), "robber"),
        (shores().set_for(BLUE, "harbors", ["ore"]), "only 9 harbors"),
        (on(Board::FogIslands).set("fog", json!({"terrains": {"sea": 11}})), "only 11 terrains"),
        (on(Board::ForgottenTribe).set_for(BLUE, "harbors", ["ore"]), "only 6 harbors"),
        (on(Board::ForgottenTribe).settlements(BLUE, [n(2, -3)]), "cannot have built"),
        (on(Board::ForgottenTribe).set("gifts", [gift("card"), gift("ore")]), "share an edge"),
        (on(Board::ForgottenTribe).set("gifts", vec![gift("point"); 25]), "no board has 25"),
        (on(Board::ForgottenTribe).set("gifts", [gift("cake")]), "a kind of harbor"),
        (on(Board::Cloth).settlements(BLUE, [n(1, -1)]), "cannot have built"),
        (on(Board::Cloth).set("village_cloth", 11), "at most 10"),
        (village("cloth", json!(6)), "at most 5"),
        (village("partners", json!([4])), "not in the game"),
        (village("corner", json!(n(0, 0))), "no village"),
        (on(Board::Wonders).pirate(hex(4, 0)), "no pirate"),
        (on(Board::Wonders).set_for(BLUE, "wonder", "library"), "not in this game"),
        (on(Board::Wonders).set_for(BLUE, "wonder_level", 1), "needs a wonder"),
        (scene().ships(BLUE, [F]), "unknown key"),
        (scene().board(Board::NewShores), "needs the module seafarers"),
        (scene().module(Module::Seafarers), "needs one of its scenarios"),
    ] {
        assert_says(scene.fault(), cause);
    }
}

#[test]
fn a_forged_save_is_refused_with_its_cause() {
    let save = json!(crossing().start());
    let bay = crossing().start().index_of(BAY).unwrap();
    for (terrain, cause) in [("desert", "touches no sea"), ("fog", "only 0 terrains")] {
        let mut forged = save.clone();
        forged["board"]["hexes"][bay]["terrain"] = json!(terrain);
        assert_says(Game::from_json(&forged.to_string()).unwrap_err(), cause);
    }
}

#[test]
fn a_forged_question_has_no_answer() {
    let mut save = json!(crossing().start());
    for frame in [
        json!({"ask": {"type": "move_ship", "edge": F}, "owed": [1, 0, 0, 0]}),
        json!({"chance": {"type": "fog_terrain", "hex": BAY, "owner": 0}}),
        json!({"chance": {"type": "fog_number", "hex": BAY, "owner": 0, "terrain": "hills"}}),
    ] {
        save["agenda"] = json!([frame]);
        assert_says(Game::from_json(&save.to_string()).unwrap_err(), "waits for nothing");
    }
}
