//! The Rivers of Catan.

mod gold;

use crate::scenario_scenes::*;

pub const RIVERS: [Hex; 7] =
    [hex(-1, -1), hex(-1, 0), hex(-1, 1), hex(-1, 2), hex(1, -1), hex(1, 0), hex(1, 1)];
pub const SITES: [Edge; 7] =
    [nw(-1, 0), nw(-1, 1), nw(-1, 2), ne(-2, 3), nw(1, 0), nw(1, 1), w(2, 1)];
/// A site, and a road on the river's bank that leads to it.
pub const FORD: Edge = nw(1, 0);
pub const BANK: Edge = ne(0, 0);

fn rivers_scene() -> Scene {
    playing(RIV)
}

fn at_ford() -> Scene {
    rivers_scene().roads(BLUE, [BANK]).hand(BLUE, BRIDGE)
}

#[test]
fn riv_01_the_rivers_are_fixed_and_the_rest_is_dealt() {
    use Terrain::*;
    let rows = [
        "forest 9, hills 8, pasture 10",
        "mountains 8, fields 4, mountains 5, fields 6",
        "pasture 11, hills 10, forest 3, hills 2+12, forest 4",
        "mountains 3, pasture 6, fields 11, swamp",
        "fields 5, swamp, forest 9",
    ];
    assert_eq!(rivers_scene().new_game().rows(), rows);
    for game in boards(&rivers_scene()) {
        let terrains = RIVERS.map(|at| game.tile(at).unwrap().terrain);
        assert_eq!(terrains, [Mountains, Hills, Pasture, Swamp, Mountains, Hills, Swamp]);
        assert_eq!(game.pool(|at| !RIVERS.contains(&at)), [1, 4, 2, 4, 1]);
        assert_eq!(game.marks(Piece::River), plain(RIVERS));
    }
    assert!(
        set(boards(&rivers_scene()).map(|game| game.tile(hex(0, 0)).unwrap().terrain)).len() > 2
    );
}

#[test]
fn riv_02_one_hex_produces_on_the_two_and_the_twelve() {
    for game in boards(&rivers_scene()) {
        assert_eq!(game.tokens(), TOKENS);
        assert!(game.hexes().any(|at| game.numbers_on(at) == [2, 12]));
        assert_eq!(numbers(&game, [hex(-1, 2), hex(1, 1)]), [0; 0]);
    }
    assert!(boards(&rivers_scene()).skip(1).all(|game| !red_numbers_touch(&game)));
    let game = rivers_scene().settlements(BLUE, [n(1, 1)]).before_roll().start();
    [2, 12].into_iter().for_each(|sum| game.after_roll(sum).assert_hands(["1 brick"]));
}

#[test]
fn riv_03_the_robber_starts_on_a_swamp_and_may_return_to_either() {
    assert!(boards(&rivers_scene()).all(|game| game.robber() == Some(hex(-1, 2))));
    let game = rivers_scene().robber(hex(0, 0)).before_roll().start().after_roll(7);
    assert!(game.allows(robber_to(-1, 2)) && game.allows(robber_to(1, 1)));
}

#[test]
fn riv_04_no_road_goes_on_a_bridge_site() {
    assert_eq!(rivers_scene().new_game().marks(Piece::BridgeSite), plain(SITES));
    assert_eq!(at_ford().start().refused(road(FORD)), "closed");
    rivers_scene()
        .new_game()
        .after([settlement(s(1, -1))])
        .assert_choices([BANK, w(1, 0)].map(road));
}

#[test]
fn riv_05_new_pieces_by_the_river_earn_one_gold() {
    let scene =
        rivers_scene().roads(BLUE, [w(1, 0), w(1, -1), ne(2, 0)]).settlements(BLUE, [n(-1, 0)]);
    let game = scene.hand(BLUE, SETTLEMENT).hand(BLUE, CITY).holding(BLUE, [RoadBuilding]).start();
    let earned = |action| game.after([action]).gold()[0];
    assert_eq!([s(1, -1), n(0, 0), n(2, 0)].map(settlement).map(earned), [1, 1, 0]);
    assert_eq!([road(BANK), road(nw(0, 0)), city(n(-1, 0))].map(earned), [1, 0, 0]);
    assert_eq!(game.after([PlayRoadBuilding, road(BANK)]).gold(), [1, 0, 0, 0]);
}

#[test]
fn riv_06_a_bridge_needs_its_price_a_free_site_and_a_connection() {
    let game = at_ford().start();
    game.assert_listed(ActionKind::BuildBridge, [bridge(FORD)]);
    let built = game.after([bridge(FORD)]);
    assert_eq!(
        (built.hand(BLUE), built.places(BLUE, Piece::Bridge)),
        (Cards::NONE, vec![FORD.into()])
    );
    assert_eq!(game.refused(bridge(nw(1, 1))), "not_connected");
    assert_eq!(game.refused(bridge(w(1, 0))), "not_a_bridge_site");
    assert_eq!(game.refused(bridge(w(9, 0))), "off_board");
    for (scene, code) in [
        (at_ford().bridges(WHITE, [FORD]), "occupied"),
        (at_ford().settlements(WHITE, [s(1, -1)]), "not_connected"),
        (at_ford().before_roll(), "decision_pending"),
        (rivers_scene().roads(BLUE, [BANK]).hand(BLUE, ROAD), "cannot_afford"),
    ] {
        assert_eq!(scene.start().refused(bridge(FORD)), code);
    }
    assert!(
        rivers_scene().settlements(BLUE, [n(1, 0)]).hand(BLUE, BRIDGE).start().allows(bridge(FORD))
    );
}

#[test]
fn riv_07_a_player_has_three_bridges_and_none_is_free() {
    let game = at_ford().bridges(BLUE, [nw(-1, 0), nw(-1, 1)]).start().after([bridge(FORD)]);
    assert_eq!(game.counts(Counter::BridgesLeft), [0, 3, 3, 3]);
    assert_eq!(game.count(BLUE, Counter::RoadsLeft), 14);
    let game = at_ford().bridges(BLUE, SITES[..3].to_vec()).start();
    assert_eq!(game.refused(bridge(FORD)), "no_piece_left");
    let game = at_ford().holding(BLUE, [RoadBuilding]).start().after([PlayRoadBuilding]);
    assert_eq!(game.refused(bridge(FORD)), "decision_pending");
    let game = rivers_scene().new_game().after([settlement(s(1, -1))]);
    assert_eq!(game.refused(bridge(FORD)), "decision_pending");
}

#[test]
fn riv_08_a_bridge_earns_three_gold() {
    let events = at_ford().start().play(bridge(FORD));
    let gold = json!([{"type": "counter_changed", "seat": 0, "counter": "gold", "value": 3}]);
    assert_eq!(only(Told::CounterChanged, &events), gold);
    let built = json!([{"type": "built", "seat": 0, "piece": "bridge", "place": FORD}]);
    assert_eq!(only(Told::Built, &events), built);
}

#[test]
fn riv_09_a_bridge_connects_and_counts_as_a_road() {
    let game = at_ford().hand(BLUE, SETTLEMENT).start().after([bridge(FORD)]);
    assert!(game.allows(road(ne(1, 0))) && game.allows(settlement(n(1, 0))));
    let game = at_ford().roads(BLUE, [nw(0, 0), ne(1, 0), nw(2, 0)]).start();
    assert_eq!(game.road_length(BLUE), 2);
    let game = game.after([bridge(FORD)]);
    assert_eq!((game.road_length(BLUE), game.longest_road_holder()), (5, Some(BLUE)));
}

#[test]
fn riv_case_1_a_start_by_the_river_and_a_bridge_make_five_gold() {
    let game = rivers_scene().new_game().after([settlement(n(0, 0)), road(BANK)]);
    assert_eq!(game.gold(), [2, 0, 0, 0]);
    assert_eq!(at_ford().gold([2]).start().after([bridge(FORD)]).gold(), [5, 0, 0, 0]);
}

#[test]
fn impossible_bridges_are_refused_with_the_cause() {
    assert_says(rivers_scene().roads(BLUE, [FORD]).fault(), "a road on a bridge site");
    assert_says(rivers_scene().bridges(BLUE, [BANK]).fault(), "not on a free bridge site");
    assert_says(
        rivers_scene().bridges(BLUE, [FORD]).bridges(RED, [FORD]).fault(),
        "free bridge site",
    );
    assert_says(
        rivers_scene().bridges(BLUE, SITES[..4].to_vec()).fault(),
        "4 bridges; the supply is 3",
    );
}
