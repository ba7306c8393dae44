//! The keys of a user's map.

use serde_json::Value;

use crate::seafarers::scenes::*;

/// Two islands with a desert in the first, a harbor on each, and these further keys.
fn isles(keys: Value) -> Value {
    let mut board = json!(map(&[
        (0, 0, "hills 5, forest 6, desert, fields 4, sea, mountains 8"),
        (1, 0, "pasture 9, sea, sea, sea, sea, forest 10"),
    ]));
    board["harbors"] = json!([{"edge": nw(0, 0), "resource": "ore"}, {"edge": nw(1, 0)}, {"edge": ne(5, 0), "resource": "wool"}]);
    board.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    board
}

fn on(keys: Value) -> Scene {
    shores().players(2).board(isles(keys))
}

/// A square of land, sea, gold and fog, at random. All of its land is one pool.
fn random_map(side: i8, seed: u64) -> Value {
    let random = &mut fastrand::Rng::with_seed(seed);
    let kinds = [
        "hills",
        "forest",
        "pasture",
        "fields",
        "mountains",
        "gold",
        "desert",
        "sea",
        "sea",
        "fog",
    ];
    let (mut hexes, mut land) = (Vec::new(), Vec::new());
    for at in (0..side).flat_map(|r| (0..side).map(move |q| hex(q - r / 2, r))) {
        let kind = random.usize(..kinds.len());
        let number = random.choice([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]).filter(|_| kind < 6);
        hexes.push(json!({"hex": at, "terrain": kinds[kind], "number": number}));
        land.extend((kind < 7).then_some(at));
    }
    json!({
        "hexes": hexes, "pools": [land], "area_bonus": [2, -1, 1], "frame": random.bool(),
        "deserts_divide": random.bool(),
        "fog": {"terrains": {"sea": 60, "gold": 30, "hills": 60, "desert": 30}, "numbers": [6, 8, 3]},
    })
}

fn config(players: u8, board: &Value) -> Config {
    Config::new(players).module(Module::Seafarers).map(Map::from_json(&board.to_string()).unwrap())
}

#[test]
fn every_key_comes_back_from_json() {
    let board = isles(json!({
        "robber": [0, 0], "start": [[0, 0]], "barred": [n(0, 0)], "area_bonus": [1, -2],
        "joined_areas": [[[3, 0], [5, 0]]], "deserts_divide": true, "pirate": [4, 0], "frame": false,
        "fog": {"terrains": {"hills": 2}, "numbers": [3, 3]}, "pools": [[[0, 0], [1, 0]]],
        "number_path": [[1, 0], [0, 0]], "number_tokens": [2], "shuffled_harbors": [nw(0, 0)],
        "components": {"roads": 1, "ships": 2, "settlements": 3, "cities": 4, "bank": 5, "deck": {"knight": 6}},
    }));
    assert_eq!(json!(Map::from_json(&board.to_string()).unwrap()), board);
}

#[test]
fn a_fault_names_the_place_and_the_cause() {
    for (keys, cause) in [
        (json!({"start": [[4, 0]]}), "start names hex (4,0), which is not land"),
        (json!({"joined_areas": [[[0, 0], [9, 9]]]}), "joined_areas names hex (9,9)"),
        (json!({"start": vec![[0, 0]; 2049]}), "too many hexes"),
        (json!({"joined_areas": vec![[[0, 0]]; 65]}), "too many hexes"),
        (json!({"barred": [n(9, 9)]}), "(9,9,N) is not on the board"),
        (json!({"barred": vec![n(0, 0); 6145]}), "more entries than"),
        (json!({"pirate": [0, 0]}), "the pirate is on (0,0), which is not sea"),
        (json!({"pirate": "home"}), "\"frame\" or \"none\""),
        (json!({"pools": [[[4, 0]]]}), "hex (4,0), which is not land"),
        (json!({"pools": [[[0, 0]], [[0, 0]]]}), "hex (0,0) is in the pools twice"),
        (json!({"pools": [[]]}), "a pool has no hex"),
        (json!({"number_path": [[0, 0]]}), "go together"),
        (json!({"number_path": [[9, 9]]}), "hex (9,9), which is not on the board"),
        (json!({"number_path": [[0, 0], [0, 0]]}), "passes hex (0,0) twice"),
        (json!({"number_tokens": [7]}), "but not 7"),
        (
            json!({"pools": [[[1, 0]]], "number_path": [[0, 0]], "number_tokens": [2]}),
            "hex (1,0) is in a pool",
        ),
        (json!({"shuffled_harbors": [ne(0, 0)]}), "(0,0,NE), which has no harbor"),
        (json!({"shuffled_harbors": [nw(0, 0), nw(0, 0)]}), "twice"),
        (json!({"fog": {"terrains": {"fog": 1}}}), "fog cannot lie under fog"),
        (json!({"fog": {"terrains": {}, "numbers": vec![6; 256]}}), "too many 6s"),
        (json!({"components": {"ships": 61}}), "at most 60 ships"),
        (json!({"components": {"settlements": 1}}), "needs 2 settlements"),
        (json!({"components": {"bank": 4}}), "5 to 120"),
        (json!({"components": {"bank": 121}}), "5 to 120"),
    ] {
        let error = Map::from_json(&isles(keys).to_string()).unwrap_err();
        assert_eq!(error.code(), "invalid_map");
        assert_says(error, cause);
    }
}

#[test]
fn fog_needs_terrains_and_takes_no_harbor() {
    let mut board = json!(map(&[(0, 0, "hills 5, forest 6, fog")]));
    assert_says(shores().board(&board).fault(), "1 fog hexes, but only 0 terrains");
    board["harbors"] = json!([{"edge": w(2, 0)}]);
    assert_says(Map::from_json(&board.to_string()).unwrap_err(), "(2,0,W) faces fog");
}

#[test]
fn the_keys_of_seafarers_need_the_module() {
    for keys in [json!({"start": [[0, 0]]}), json!({"area_bonus": [1]}), json!({"pirate": [4, 0]})]
    {
        assert_says(scene().board(isles(keys)).fault(), "needs the module seafarers");
    }
    assert_says(scene().board(map(&[(0, 0, "gold 5")])).fault(), "hex (0,0) is gold");
}

#[test]
fn start_and_barred_limit_the_set_up() {
    let (west, east) = (path(&[(0, 0), (1, 0), (0, 1)]), path(&[(5, 0), (5, 1)]));
    assert_starts_on(&on(json!({"start": [[5, 1]]})).new_game(), east.clone());
    assert_starts_on(&on(json!({"start": [[0, 0]], "deserts_divide": true})).new_game(), west);
    let joined =
        json!({"start": [[5, 1]], "deserts_divide": true, "joined_areas": [[[3, 0], [5, 0]]]});
    assert_starts_on(&on(joined).new_game(), east.into_iter().chain([hex(3, 0)]));
    assert_eq!(
        on(json!({"barred": [n(0, 0)]})).new_game().refused(settlement(n(0, 0))),
        "not_a_start"
    );
}

#[test]
fn a_map_on_which_the_set_up_cannot_finish_is_refused() {
    for (keys, room) in [
        (json!({"start": [[3, 0]], "deserts_divide": true}), "room for 3"),
        (json!({"start": [[2, 0]], "deserts_divide": true}), "room for 0"),
        (json!({"start": [[5, 0]], "barred": hex(5, 0).corners()}), "room for 2"),
    ] {
        assert_says(on(keys).try_new_game().unwrap_err(), room);
    }
}

#[test]
fn the_last_bonus_repeats() {
    let points = |areas: u8| {
        on(json!({"area_bonus": [3, -1]}))
            .set_for(BLUE, "new_areas", areas)
            .start()
            .victory_points(BLUE)
    };
    assert_eq!([0, 1, 2, 3, 5].map(points), [0, 3, 2, 1, -1]);
}

#[test]
fn pools_and_harbors_are_shuffled_among_themselves() {
    let keys = json!({"pools": [[[0, 0], [2, 0]]], "shuffled_harbors": [nw(0, 0), nw(1, 0)]});
    let games = Vec::from_iter(on(keys).deals(20));
    let tiles =
        |at| set(games.iter().map(|game| game.tile(at).map(|it| (it.terrain, it.number)).unwrap()));
    assert_eq!(tiles(hex(2, 0)), set([(Terrain::Desert, None), (Terrain::Hills, Some(5))]));
    assert_eq!(tiles(hex(1, 0)).len(), 1);
    assert_eq!(set(games.iter().flat_map(harbors)).len(), 2 + 2 + 1);
}

#[test]
fn red_numbers_that_cannot_be_parted_stay_together() {
    let mut board = json!(map(&[(0, 0, "hills 6, forest 8")]));
    board["pools"] = json!([[[0, 0], [1, 0]]]);
    assert_eq!(token_counts(&shores().players(2).board(board).new_game())[4..7], [1, 0, 1]);
}

#[test]
fn components_replace_those_of_the_box() {
    let keys = json!({"components": {"roads": 60, "ships": 0, "settlements": 2, "cities": 1, "bank": 120, "deck": {"monopoly": 7}}});
    for players in [2, 6] {
        let scene = on(keys.clone()).players(players);
        let game = scene.start();
        let left =
            [Counter::RoadsLeft, Counter::ShipsLeft, Counter::SettlementsLeft, Counter::CitiesLeft];
        assert_eq!((left.map(|it| game.count(BLUE, it)), game.bank()), ([60, 0, 2, 1], each(120)));
        assert_eq!(deck_of(scene), [0, 0, 0, 0, 7]);
    }
}

#[test]
fn random_maps_play_with_every_property() {
    for seed in 0..6 {
        let config = config(2 + seed as u8 % 4, &random_map(6, seed)).victory_point_target(7);
        assert!(play_out(&config, 1)[0].is_over());
    }
}

#[test]
fn maps_of_625_and_1024_hexes_are_dealt_and_played() {
    for (side, hexes) in [(25, 625), (32, 1024)] {
        let config = config(4, &random_map(side, 0)).victory_point_target(4);
        assert!(!red_numbers_touch(&Game::new(config.clone()).unwrap()));
        let end = catan_harness::play(&config, Vec::new()).unwrap_or_else(|it| panic!("{it}"));
        assert_eq!((end.hexes().len(), end.winner().is_some()), (hexes, true));
        assert_eq!(Game::from_json(&end.to_json()), Ok(end));
    }
}

#[test]
fn a_game_that_nobody_can_win_ends_as_a_stalemate() {
    let game = on(json!({})).set("turn_number", limits::MAX_TURNS - 1).start();
    let game = game.after([EndTurn]).after_roll(2);
    assert_eq!(game.after([EndTurn]).outcome().map(|it| it.kind()), Some(OutcomeKind::Stalemate));
}

#[test]
fn a_network_too_dense_to_count_exactly_has_the_same_length_after_a_save() {
    let tile = |(q, r): (i8, i8)| match r {
        ..=0 => json!({"hex": [q, r], "terrain": "hills", "number": 5}),
        _ => json!({"hex": [q, r], "terrain": "sea"}),
    };
    let hexes = Vec::from_iter((-8..8).flat_map(|q| (-6..7).map(move |r| (q, r))).map(tile));
    let board = json!({"hexes": hexes, "components": {"roads": 60, "ships": 60, "bank": 120}});
    let scene = shores().players(3).board(board).settlements(BLUE, [-1, 0, 1].map(|q| s(q, 0)));
    let mut game = scene.hand(BLUE, "60 brick, 120 lumber, 60 wool").start();
    let distance = |action: Action| match action {
        BuildRoad { edge } | BuildShip { edge } => {
            let (x, y) = edge.pixel();
            Some(((x - 0.87).hypot(y - 0.7) * 1000.0) as u32)
        }
        _ => None,
    };
    let nearest = |game: &Game| {
        let builds = game.legal_actions().into_iter().filter(|&it| distance(it).is_some());
        builds.min_by_key(|&it| distance(it))
    };
    while let Some(action) = nearest(&game) {
        game.apply(action).unwrap();
    }
    assert_eq!([Piece::Road, Piece::Ship].map(|it| game.places(BLUE, it).len()), [60, 60]);
    assert_eq!(game.check_invariants(), Ok(()));
    assert_eq!(Game::from_json(&game.to_json()).unwrap().road_length(BLUE), game.road_length(BLUE));
}
