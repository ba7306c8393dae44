use crate::*;

fn forest(q: i32, r: i32) -> Value {
    json!({"hex": [q, r], "terrain": "forest", "number": 5})
}

fn read(map: Value) -> Result<Map, Error> {
    Map::from_json(&map.to_string())
}

#[test]
fn an_impossible_hex_is_refused() {
    for (tile, reason) in [
        (json!({"hex": [1, 0], "terrain": "hils", "number": 5}), "hills, forest"),
        (json!({"hex": [1, 0], "terrain": "hills"}), "needs a number"),
        (json!({"hex": [1, 0], "terrain": "hills", "number": 7}), "not 7"),
        (json!({"hex": [1, 0], "terrain": "hills", "number": 1}), "the number 1"),
        (json!({"hex": [1, 0], "terrain": "hills", "number": 13}), "the number 13"),
        (json!({"hex": [1, 0], "terrain": "desert", "number": 5}), "takes no number"),
        (
            json!({"hex": [1, 0], "terrain": "hills", "number": 5, "token": 5}),
            "unknown key \"token\"",
        ),
        (forest(64, 0), "more than 63"),
        (forest(0, -64), "more than 63"),
    ] {
        assert_fault(
            read(json!({"hexes": [forest(0, 0), tile]})),
            "invalid_map",
            &["hexes[1]", reason],
        );
    }
}

#[test]
fn an_impossible_map_is_refused() {
    let (two, dock) = (json!([forest(0, 0), forest(1, 0)]), json!({"edge": [0, 0, "W"]}));
    for (map, reason) in [
        (json!({}), "\"hexes\" is missing"),
        (json!({"hexes": []}), "no land"),
        (json!({"hexes": [{"hex": [0, 0], "terrain": "sea"}]}), "no land"),
        (json!({"hexes": [forest(0, 0), forest(1, 0), forest(0, 0)]}), "appears twice"),
        (json!({"hexes": two, "robber": [2, 0]}), "not land"),
        (json!({"hexes": two, "harbors": [{"edge": [1, 0, "W"]}]}), "not on a coast"),
        (json!({"hexes": two, "harbors": [{"edge": [5, 5, "W"]}]}), "not on a coast"),
        (json!({"hexes": two, "harbors": [dock, {"edge": [-1, 0, "E"]}]}), "two harbors"),
        (
            json!({"hexes": two, "harbors": [{"edge": [0, 0, "W"], "resource": "gold"}]}),
            "cannot take gold",
        ),
    ] {
        assert_fault(read(map.clone()), "invalid_map", &[reason]);
        assert_fault(game_of(json!({"board": map})), "invalid_map", &["board", reason]);
    }
}

#[test]
fn a_map_has_up_to_1024_hexes_as_far_as_63_from_the_center() {
    let corner = |count: i32| json!({"hexes": Vec::from_iter((0..count).map(|at| forest(63 - at % 32, at / 32 - 63)))});
    assert_fault(read(corner(1025)), "invalid_map", &["at most 1024"]);
    let mut game = game_of(json!({"board": corner(1024)})).unwrap();
    assert_eq!(game.hexes().len(), 1024);
    game.play(settlement(n(63, -63)));

    let endless = std::iter::repeat(Tile::new(hex(0, 0), Terrain::Desert, None));
    assert_fault(Map::new(endless, [], None), "invalid_map", &["at most 1024"]);
}

#[test]
fn a_map_must_have_room_for_the_set_up() {
    let two_players = |hexes: Value| game_of(json!({"players": 2, "board": {"hexes": hexes}}));
    assert_fault(two_players(json!([forest(0, 0)])), "invalid_config", &["room for 3", "needs 4"]);
    assert_eq!(two_players(json!([forest(0, 0), forest(1, 0)])).unwrap().legal_actions().len(), 10);
}

#[test]
fn players_who_crowd_each_other_out_go_without() {
    let mut game =
        scene().players(3).board(map(&[(0, 0, "hills 5, desert"), (1, 0, "forest 6")])).new_game();
    for corner in [n(0, 1), s(0, -1), s(2, -1), s(0, 1)] {
        game.play(settlement(corner));
        game.play(game.legal_actions()[0]);
    }
    assert_eq!(game.asks(), Asked::Roll);
    assert_eq!([BLUE, WHITE, ORANGE].map(|seat| game.victory_points(seat)), [1, 1, 2]);
}

#[test]
fn the_robber_starts_where_the_map_says_or_on_a_desert_or_nowhere() {
    let desert = json!({"hex": [1, 0], "terrain": "desert"});
    let robber = |map: Value| scene().board(map).start().robber();
    assert_eq!(robber(json!({"hexes": [forest(0, 0), desert], "robber": [0, 0]})), Some(hex(0, 0)));
    assert_eq!(robber(json!({"hexes": [forest(0, 0), desert]})), Some(hex(1, 0)));
    assert_eq!(robber(json!({"hexes": [forest(0, 0)]})), None);
}

#[test]
fn a_seven_on_an_island_of_one_hex_leaves_the_robber_there() {
    let game = scene().board(map(&[(0, 0, "desert")])).before_roll().start().after_roll(7);
    assert_eq!((game.asks(), game.robber()), (Asked::Main, Some(hex(0, 0))));
}

#[test]
fn a_terrain_may_be_named_after_its_resource() {
    use Terrain::*;
    let names =
        ["Clay", "wood", "sheep", "WHEAT", "rock", "brick", "lumber", "wool", "grain", "ore"];
    let wanted = [Hills, Forest, Pasture, Fields, Mountains].repeat(2);
    assert_eq!(Vec::from_iter(names.map(|name| name.parse::<Terrain>().unwrap())), wanted);
}

#[test]
fn a_map_as_long_as_a_text_may_be_has_a_save_that_loads() {
    let hexes = [forest(0, 0), forest(1, 0)];
    let map =
        |tokens| json!({"hexes": hexes, "number_path": [[0, 0]], "number_tokens": vec![5; tokens]});
    let room = limits::MAX_TEXT_BYTES - map(1).to_string().len();
    let map = Map::from_json(&map(room / 2).to_string()).unwrap();
    let game = Game::new(Config::new(2).map(map)).unwrap();
    assert_eq!(Game::from_json(&game.to_json()), Ok(game));
}
