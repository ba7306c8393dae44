use crate::*;

#[test]
fn a_misspelt_name_gets_the_right_ones() {
    for (config, parts) in [
        (
            json!({"modules": ["harbourmaster"]}),
            &["modules[0]", "\"harbourmaster\"", "harbormaster", "event_cards"][..],
        ),
        (json!({"board": "spirl"}), &["\"spirl\"", "spiral", "beginner"]),
        (json!({"chance": "random"}), &["seeded, manual"]),
        (json!({"colors": ["pink"]}), &["blue, white"]),
        (
            json!({"options": {"harbor_layout": "mixed"}}),
            &["options.harbor_layout", "shuffled_frame"],
        ),
        (json!({"player": 3}), &["\"player\"", "players"]),
    ] {
        assert_fault(game_of(config), "invalid_config", parts);
    }
}

#[test]
fn no_option_falls_back_to_its_default() {
    for (options, parts) in [
        (json!({"victory_points": 12}), &["\"victory_points\"", "victory_point_target"][..]),
        (json!({"victory_point_target": "12"}), &["options.victory_point_target", "whole number"]),
        (json!({"victory_point_target": 268}), &["options.victory_point_target", "268"]),
        (json!({"domestic_trade": 0}), &["options.domestic_trade", "true or false"]),
        (json!({"domestic_trade": "false"}), &["options.domestic_trade"]),
        (json!(["domestic_trade"]), &["options: expected an object"]),
    ] {
        assert_fault(game_of(json!({"options": options})), "invalid_config", parts);
    }
}

#[test]
fn an_impossible_config_is_refused_with_the_reason() {
    for (config, reason) in [
        (json!({"players": 0}), "2 to 6 players, not 0"),
        (json!({"players": 1}), "not 1"),
        (json!({"players": 255}), "not 255"),
        (json!({"players": 260}), "players: "),
        (json!({"seed": -1}), "seed: "),
        (json!({"board": 3}), "the name of a board, or a map"),
        (json!({"modules": "cutters"}), "expected a list"),
        (json!({"colors": ["red", "blue", "white", "orange"]}), "only for the starting pieces"),
        (json!({"board": "beginner", "colors": ["red"]}), "4 colors, not 1"),
        (
            json!({"board": "beginner", "colors": ["red", "blue", "white", "red"]}),
            "two seats have the color red",
        ),
        (
            json!({"board": "beginner", "colors": ["red", "blue", "white", "green"]}),
            "green is not used",
        ),
        (
            json!({"options": {"friendly_desert_always_open": true}}),
            "needs the module friendly_robber",
        ),
        (
            json!({"board": scene().start().map(), "options": {"harbor_layout": "shuffled_frame"}}),
            "frame",
        ),
    ] {
        assert_fault(game_of(config), "invalid_config", &[reason]);
    }
}

#[test]
fn a_reset_to_an_impossible_config_leaves_the_game() {
    let mut game = played(1, 30).into_game();
    let before = game.clone();
    assert_fault(game.reset(&Config::new(9)), "invalid_config", &["not 9"]);
    let position = Position::from_json(r#"{"turn": 4}"#).unwrap();
    assert_fault(game.reset(&Config::new(4).position(position)), "invalid_position", &["turn"]);
    assert_eq!(game, before);
    game.reset(&Config::new(3).seed(2)).unwrap();
    assert_eq!(Ok(game), Game::new(Config::new(3).seed(2)));
}

#[test]
fn the_settings_of_a_lobby_are_those_that_a_game_takes() {
    let config = Config::new(4).module(Module::Harbormaster);
    let settings = config.settings().unwrap();
    assert!(
        settings
            .iter()
            .all(|setting| !["land_exhaustion", "five_six_turn"].contains(&setting.name))
    );
    let target = settings.iter().find(|setting| setting.name == "victory_point_target").unwrap();
    assert_eq!((target.default, target.range.clone()), (schema::Value::Int(11), Some(3..=24)));
    for (name, range) in
        settings.iter().filter_map(|setting| Some((setting.name, setting.range.clone()?)))
    {
        let takes = |value: i32| {
            scene().module(Module::Harbormaster).option(name, value).try_new_game().is_ok()
        };
        assert_eq!(
            [range.start() - 1, *range.start(), *range.end(), range.end() + 1].map(takes),
            [false, true, true, false],
            "{name}"
        );
    }
}

#[test]
fn the_largest_seed_survives_as_json() {
    let config = Config::new(4).seed(u64::MAX);
    assert_eq!(Config::from_json(&config.to_json()), Ok(config));
}

#[test]
fn a_number_beyond_a_byte_is_told_the_true_range() {
    for number in [256, -1] {
        assert_fault(game_of(json!({"players": number})), "invalid_config", &["from 2 to 6"]);
        let options = json!({"options": {"discard_limit": number}});
        assert_fault(game_of(options), "invalid_config", &["from 1 to 255"]);
    }
}

#[test]
fn a_lobby_is_offered_no_option_about_what_the_game_lacks() {
    let offers =
        |config: &Config, name| config.settings().unwrap().iter().any(|it| it.name == name);
    let knights = Config::new(4).module(Module::CitiesAndKnights);
    assert!(offers(&Config::new(4), "played_cards_return_to_deck"));
    assert!(!offers(&knights, "played_cards_return_to_deck"));
    assert_eq!(knights.played_cards_return_to_deck(true).check(), Ok(()));
    let seafarers = |players| Config::new(players).module(Module::Seafarers);
    assert_eq!([4, 6].map(|players| offers(&seafarers(players), "variable_setup")), [true, false]);
}

#[test]
fn only_what_the_game_has_is_priced() {
    use Purchase::*;
    let priced = |config: Config| {
        let game = Game::new(config).unwrap();
        Vec::from_iter(Purchase::ALL.iter().copied().filter(|&it| !game.cost(it).is_empty()))
    };
    assert_eq!(priced(Config::new(4)), [Road, Settlement, City, DevelopmentCard]);
    assert_eq!(
        priced(Config::new(4).module(Module::CitiesAndKnights))[3..],
        [Knight, Promotion, Activation, Wall, ScienceLevel, TradeLevel, PoliticsLevel]
    );
    for (module, more) in [
        (Module::Seafarers, &[Ship][..]),
        (Module::Cutters, &[Axe, Plow]),
        (Module::EventCards, &[Repair]),
        (Module::Rivers, &[Bridge]),
        (Module::BarbarianAttack, &[LongMove]),
        (Module::TradersAndBarbarians, &[WagonLevel, LongMove]),
    ] {
        assert_eq!(priced(Config::new(4).module(module))[4..], *more, "{module}");
    }
}

#[test]
fn a_view_prices_a_level_for_its_own_seat() {
    let scene = scene().module(Module::CitiesAndKnights).cities(WHITE, [n(0, 0)]);
    let game = scene.set_for(WHITE, "improvements", json!({"science": 3})).start();
    let level = Purchase::ScienceLevel;
    assert_eq!([game.view(WHITE).cost(level), game.cost_for(level, WHITE)], [cards("4 paper"); 2]);
    assert_eq!([game.view(None).cost(level), game.cost(level)], [cards("1 paper"); 2]);
}
