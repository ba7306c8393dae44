//! Positions and saves: what they keep, and what is refused.

use super::*;

#[track_caller]
fn assert_refused<const N: usize>(cases: [(Scene, &str); N]) {
    let miss = |(scene, cause): (Scene, &str)| match scene.try_start() {
        Ok(_) => Some(format!("accepted, though {cause:?} was expected")),
        Err(error) => {
            (!error.to_string().contains(cause)).then(|| format!("{error} does not say {cause:?}"))
        }
    };
    assert_eq!(Vec::from_iter(cases.into_iter().filter_map(miss)), [""; 0]);
}

/// Something under each of the module's keys.
fn busy() -> Scene {
    let scene = charted_with(&[(FAR_LAIR, "gold 8"), (hex(1, 1), "fog")]);
    let scene = scene.harbor_settlement(BLUE, HOME, Sack).vessel(BLUE, Second, AT_FOREST, Settler);
    let scene = scene.crews(BLUE, [LAIR, FAST_GOLD[0]]).crews(RED, [LAIR, LAIR, FAR_LAIR]);
    let scene = scene.set_for(BLUE, "lair_mission", 2).set_for(RED, "lair_mission", 2);
    let scene = scene.holder(Award::PirateScourge, RED).pirate_ship(RED, OPEN_SEA);
    scene.set("fish_hauls", [SHOAL]).set("fast_gold_used", 1)
}

#[test]
fn a_games_position_starts_the_same_game() {
    let game = busy().start();
    let copy = Game::new(game.config().position(game.position())).unwrap();
    assert_eq!(
        (copy.pieces(), copy.map(), copy.legal_actions()),
        (game.pieces(), game.map(), game.legal_actions())
    );
    assert_eq!(copy.holder(Award::PirateScourge), Some(RED));
    assert_eq!(copy.after([EndTurn, Pass]).asks(), Asked::HeroDie);
}

#[test]
fn a_board_that_the_scenario_cannot_have_is_refused() {
    assert_refused([
        (charted_with(&[(OPEN_SEA, "forest 5")]), "cannot be forest"),
        (charted_with(&[(hex(-1, 0), "sea")]), "cannot be sea"),
        (charted_with(&[(hex(-1, 0), "fog")]), "cannot be fog"),
        (charted_with(&[(LAIR, "hills 3")]), "no more of those"),
        (charted_with(&[(LAIR, "desert")]), "no more of those"),
        (charted_with(&[(hex(3, -1), "forest 8")]), "numbers that its region has left"),
        (charted_with(&[(LAIR, "gold 4")]), "no lair token is left"),
        (charted_with(&[(LAIR, "gold 8"), (FAR_LAIR, "gold 8")]), "no lair token is left"),
        (charted_with(&[(FARM, "swift_voyage_farm 8")]), "number"),
        (charted_with(&[(SHOAL, "shoal 8")]), "number"),
    ]);
}

#[test]
fn shoals_and_hauls_out_of_place_are_refused() {
    assert_refused([
        (charted().set("shoals", json!({})), "each shoal needs its face"),
        (charted().set("shoals", json!({"1": OPEN_SEA})), "is no shoal"),
        (charted().set("shoals", json!({"4": SHOAL})), "shows a 4"),
        (charted().set("shoals", json!({"1": SHOAL, "2": SHOAL})), "two faces"),
        (charted().set("shoals", json!({"7": SHOAL})), "unknown key"),
        (charted().set("fish_hauls", [OPEN_SEA]), "no shoal"),
        (charted().set("fish_hauls", [SHOAL]).pirate_ship(RED, SHOAL), "under the pirate"),
        (at_home(FishHaul).set("fish_hauls", SHOALS), "only 6 fish hauls"),
    ]);
}

#[test]
fn pieces_out_of_place_are_refused() {
    let two_ships = one_ship(AT_DOCK, Empty).vessel(RED, First, AT_DOCK, Empty);
    assert_refused([
        (one_ship(nw(-1, 0), Empty), "no sea route"),
        (one_ship(nw(20, 0), Empty), "not on the board"),
        (two_ships.vessel(RED, Third, AT_DOCK, Empty), "more than two ships"),
        (charted().harbor_settlement(BLUE, n(-2, 1), Empty), "touches no water"),
        (at_home(Empty).settlements(RED, [HOME]), "two buildings"),
        (at_home(Empty).settlements(RED, [s(0, -1)]), "distance rule"),
        (charted().settlements(BLUE, [n(2, 0)]), "cannot have built"),
        (charted().roads(BLUE, [AT_FARM]), "cannot have built"),
        (charted().crews(BLUE, [OPEN_SEA]), "those crews"),
        (charted().crews(BLUE, [FARM; 2]), "those crews"),
        (charted().crews(BLUE, [LAIR; 4]), "at most 3 crews"),
        (charted_with(&[(LAIR, "gold 8")]).crews(BLUE, [LAIR; 3]), "at most 2 crews"),
        (charted().set("captured_lairs", [LAIR]), "three crews"),
        (charted().pirate_ship(BLUE, hex(0, -1)), "no pirate ship can be"),
        (charted().pirate_ship(BLUE, SHOAL).pirate_ship(RED, OPEN_SEA), "only one pirate"),
        (charted().robber(hex(-1, 0)), "robber"),
    ]);
}

#[test]
fn pieces_that_the_game_lacks_are_refused() {
    let four = COAST.into_iter().fold(charted(), |it, at| it.harbor_settlement(BLUE, at, Empty));
    let settlers = at_home(Settler).vessel(BLUE, First, AT_DOCK, Settler);
    let eight_crews = [SWIFT_VOYAGE, PIRATE_BONUS, FAST_GOLD, [LAIR; 2]].concat();
    assert_refused([
        (four.harbor_settlement(BLUE, n(-3, 0), Empty), "only 4 harbor settlements"),
        (settlers.vessel(BLUE, Second, AT_DOCK, Settler), "more settlers"),
        (at_home(TwoCrews).crews(BLUE, eight_crews), "more crews"),
        (charted().crews(BLUE, [LAIR; 10]), "only 9 crews"),
        (charted().cities(BLUE, [HOME]), "cities"),
        (scenario(LandHo).vessel(BLUE, First, AT_HOME, Crew), "has no crew"),
        (scenario(LandHo).pirate_ship(BLUE, OPEN_SEA), "no pirate ship"),
        (scenario(PirateLairs).vessel(BLUE, First, AT_HOME, FishHaul), "has no fish"),
        (scenario(FishForCatan).vessel(BLUE, First, AT_HOME, Sack), "has no sack"),
        (scenario(PirateLairs).set_for(BLUE, "fish_mission", 1), "fish_mission"),
        (charted().players(2).vessel(RED, First, AT_HOME, Empty), "first_ship"),
    ]);
}

#[test]
fn a_bonus_must_be_with_a_leader() {
    let ahead = charted().set_for(BLUE, "fish_mission", 2);
    assert_refused([
        (ahead.clone().set_for(RED, "fish_mission", 2), "best_fisher"),
        (ahead.holder(Award::BestFisher, RED), "best_fisher"),
        (charted().holder(Award::BestFisher, RED), "best_fisher"),
    ]);
}

fn load(save: &serde_json::Value) -> Result<Game, Error> {
    Game::from_json(&save.to_string())
}

fn save_of(game: &Game) -> serde_json::Value {
    serde_json::from_str(&game.to_json()).unwrap()
}

#[test]
fn a_save_with_an_impossible_movement_is_refused() {
    for (movement, cause) in [
        (json!({"second": {"points": 9}}), "at most 8 points"),
        (json!({"faces": [7]}), "a die shows 1 to 6"),
        (json!({"second": {"points": 4, "is_finished": true}}), "finished"),
    ] {
        let mut save = save_of(&busy().voyage());
        save["position"]["movement"] = movement;
        assert_says(load(&save).expect_err(cause), cause);
    }
}

#[test]
fn a_save_with_any_frame_of_the_module_is_refused_or_plays_on() {
    let asks = [
        "place_harbor_settlement",
        "neutral_harbor_settlement",
        "place_home_settlement",
        "neutral_settlement",
        "place_home_road",
        "place_ship",
        "voyage",
        "place_pirate_ship",
        "plunder",
        "rebuild_ship",
    ];
    let mut frames =
        Vec::from_iter(asks.map(|it| json!({"ask": {"type": it}, "owed": [5, 1, 0, 0]})));
    let mut draws = vec![json!({"type": "chase_die"}), json!({"type": "fish_die"})];
    draws.push(json!({"type": "hero_die", "seat": 1}));
    for at in [LAIR, hex(1, 1), OPEN_SEA] {
        draws.push(json!({"type": "lair_number", "hex": at}));
        draws.push(json!({"type": "fog_terrain", "hex": at, "owner": 1}));
        for terrain in ["fields", "shoal", "desert"] {
            draws.push(json!({"type": "fog_number", "hex": at, "owner": 1, "terrain": terrain}));
        }
    }
    frames.extend(draws.into_iter().map(|it| json!({"chance": it})));
    frames.push(json!({"do": {"type": "settle_lairs"}}));

    let mut loaded = 0;
    for scene in [busy(), scenario(LandHo).vessel(BLUE, First, AT_HOME, Empty)] {
        let mut save = save_of(&scene.start());
        for frame in &frames {
            // The question on top keeps the others from being refused as ones that wait for nothing.
            save["agenda"] =
                json!([frame, frame, {"ask": {"type": "voyage"}, "owed": [1, 0, 0, 0]}]);
            let Ok(mut game) = load(&save) else { continue };
            loaded += 1;
            for _ in 0..12 {
                let Some(&action) = game.legal_actions().first() else { break };
                game.apply(action).unwrap();
                assert_eq!(game.check_invariants(), Ok(()), "{frame}, after {action}");
            }
        }
    }
    assert!(loaded >= frames.len(), "only {loaded} saves were loaded");
}
