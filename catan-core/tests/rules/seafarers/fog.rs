use super::scenes::*;
use catan_core::Terrain::{Desert, Fog, Gold, Hills, Sea};

const FIRST: Hex = hex(-1, -2);
/// A ship here reaches `FIRST`.
const OUT: Edge = w(-1, -1);

fn foggy() -> Scene {
    scenario(Board::FogIslands).settlements(BLUE, [n(-2, 0)]).hand(BLUE, "2 lumber, 2 wool")
}

const fn found(terrain: Terrain) -> Action {
    DrawTerrain { terrain }
}

const fn numbered(number: u8) -> Action {
    DrawNumber { number }
}

/// The hex whose terrain is being drawn.
fn discovering(game: &Game) -> Option<Hex> {
    let Question::FogTerrain { hex, .. } = game.decision()?.question else { return None };
    Some(hex)
}

/// The odds of chance, as counts in a stack of this size.
fn stack(game: &Game, size: usize) -> Vec<(Action, usize)> {
    let count = |(outcome, odds): (Action, f64)| (outcome, (odds * size as f64).round() as usize);
    game.chance_outcomes().into_iter().map(count).collect()
}

/// One land hex, with fog to its east and south-east.
fn fog_map(terrains: serde_json::Value) -> Scene {
    let mut board = json!(map(&[(0, -2, "desert, desert, hills 6, fog"), (1, 0, "fog")]));
    board["fog"] = json!({"terrains": terrains, "numbers": [6]});
    shores().players(2).board(board)
}

#[test]
fn sea_64_the_stacks_have_known_contents() {
    let large = scenario(Board::FogIslands).players(6).ships(BLUE, [nw(-3, -1)]).hand(BLUE, SHIP);
    for (game, terrains, tokens) in [
        (
            foggy().start().after([ship(OUT)]),
            [2, 1, 1, 2, 2, 0, 2, 2],
            vec![3, 4, 5, 6, 8, 9, 10, 11, 11, 12],
        ),
        (
            foggy().players(3).start().after([ship(OUT)]),
            [2, 1, 1, 2, 2, 0, 2, 2],
            vec![3, 3, 4, 5, 6, 8, 9, 10, 11, 12],
        ),
        (
            large.start().after([ship(w(-3, -1))]),
            [2, 3, 3, 2, 2, 0, 12, 1],
            vec![2, 2, 3, 4, 5, 5, 6, 8, 9, 9, 10, 11, 12],
        ),
    ] {
        let wanted = Terrain::ALL.iter().map(|&it| found(it)).zip(terrains).filter(|it| it.1 > 0);
        assert_eq!(stack(&game, terrains.iter().sum()), Vec::from_iter(wanted));
        let wanted = tokens.chunk_by(PartialEq::eq).map(|same| (numbered(same[0]), same.len()));
        assert_eq!(stack(&game.after([found(Hills)]), tokens.len()), Vec::from_iter(wanted));
        assert_eq!(game.refused(found(Desert)), "impossible_outcome");
    }
}

#[test]
fn sea_64_neither_robber_nor_pirate_enters_the_fog() {
    let game = foggy().before_roll().start().after_roll(7);
    assert!(!game.allows(pirate_to(FIRST)) && !game.allows(MoveRobber { hex: FIRST }));
}

#[test]
fn sea_64_a_view_tells_nothing_of_what_will_be_found() {
    let games = Vec::from_iter((0..20).map(|seed| foggy().seeded(seed).start()));
    assert_eq!(set(games.iter().map(|game| game.view(BLUE).to_json())).len(), 1);
    let finds = |game: &Game| game.after([ship(OUT)]).tile(FIRST).unwrap().terrain;
    assert!(set(games.iter().map(finds)).len() > 3);
    assert!(set((0..20).map(|seed| finds(&games[0].view(BLUE).sample(seed)))).len() > 3);
}

#[test]
fn sea_65_the_known_islands_are_the_start_and_give_no_bonus() {
    let game = scenario(Board::FogIslands).new_game();
    assert_starts_on(&game, [hex(2, -3), hex(-2, 0)].map(|it| island(&game, it, true)).concat());
    assert_eq!(settling(foggy(), &[n(3, -3)]), [0]);
    assert_eq!(json!(game.map()).get("area_bonus"), None);
}

#[test]
fn a_save_cannot_be_drawing_a_number_for_what_was_not_found() {
    let save = json!(foggy().start().after([ship(OUT), found(Hills)]));
    assert!(Game::from_json(&save.to_string()).is_ok());
    for (key, value) in [("hex", json!(hex(-2, 0))), ("terrain", json!(Sea))] {
        let mut save = save.clone();
        let top = save["agenda"].as_array_mut().unwrap().last_mut().unwrap();
        *top["chance"].get_mut(key).unwrap() = value;
        assert!(Game::from_json(&save.to_string()).is_err(), "{key}");
    }
}

#[test]
fn sea_66_a_piece_discovers_the_fog_at_its_ends() {
    let mut game = foggy().start();
    assert_eq!(discovering(&game.after([ship(ne(-2, 0))])), None);
    game.play(ship(OUT));
    assert_eq!((discovering(&game), game.tile(FIRST).unwrap().terrain), (Some(FIRST), Fog));
    assert_eq!(only(Told::TileChanged, &game.play(found(Sea)))[0]["terrain"], json!("sea"));
    game.play(ship(nw(-1, -1)));
    assert_eq!(discovering(&game), Some(hex(0, -2)));
    assert!(stack(&game, 11).contains(&(found(Sea), 1)));
}

#[test]
fn sea_67_land_takes_a_number_and_pays_one_card() {
    let game = foggy().start().after([ship(OUT)]);
    let land = game.after([found(Hills), numbered(6)]);
    assert_eq!(land.tile(FIRST), Some(Tile::new(FIRST, Hills, Some(6))));
    land.assert_hands(["1 brick, 1 lumber, 1 wool"]);
    assert_eq!(
        land.after([ship(nw(-1, -1)), found(Hills)]).refused(numbered(6)),
        "impossible_outcome"
    );
    game.after([found(Sea)]).assert_hands([SHIP]);
    let game = foggy().hand(RED, "19 brick").start().after([ship(OUT), found(Hills), numbered(6)]);
    assert_eq!(game.hand(BLUE), cards(SHIP));
}

#[test]
fn sea_68_gold_pays_a_pick() {
    let game = foggy().start().after([ship(OUT), found(Gold), numbered(4), take(Ore)]);
    assert_eq!((game.asks(), game.hand(BLUE)), (Asked::Main, cards("1 lumber, 1 wool, 1 ore")));
}

#[test]
fn sea_69_every_kind_of_placing_discovers_before_anything_else() {
    let moved = foggy().ships(BLUE, [ne(-2, 0)]).start().after([sail(ne(-2, 0), OUT)]);
    assert_eq!(discovering(&moved), Some(FIRST));
    let first = scenario(Board::FogIslands).new_game().after([settlement(n(-2, 0)), ship(OUT)]);
    assert_eq!(first.after([found(Hills), numbered(6)]).hand(BLUE), cards("1 brick"));
    let mut game = foggy().holding(BLUE, [RoadBuilding]).start();
    game.play_all([PlayRoadBuilding, ship(OUT), found(Gold), numbered(4)]);
    assert_eq!(game.refused(ship(nw(-1, -1))), "decision_pending");
    assert_eq!(game.after([take(Ore)]).asks(), Asked::FreeRoad);
}

#[test]
fn sea_70_several_hexes_are_discovered_in_order() {
    let scene = fog_map(json!({"gold": 1, "desert": 1, "hills": 1}));
    let game = scene.settlements(BLUE, [s(1, -1)]).hand(BLUE, ROAD).start().after([road(w(1, 0))]);
    assert_eq!(discovering(&game), Some(hex(1, 0)));
    let mut gold = game.after([found(Gold), numbered(6), take(Ore)]);
    assert_eq!(discovering(&gold), Some(hex(0, 1)));
    gold.play(found(Hills));
    assert_eq!((gold.tile(hex(0, 1)).unwrap().number, gold.asks()), (None, Asked::Main));
    let desert = game.after([found(Desert)]);
    assert_eq!((discovering(&desert), desert.hand(BLUE)), (Some(hex(0, 1)), Cards::NONE));
}
