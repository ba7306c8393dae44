//! Traders & Barbarians, the scenario.

mod cargo;
mod journey;

use crate::scenario_scenes::*;

pub const BANDITS: [Edge; 3] = [nw(1, -1), ne(-2, 1), w(1, 1)];
/// The quarry, the glassworks and the trade castle.
pub const MARKETS: [Hex; 3] = [hex(2, -2), hex(0, 2), hex(-2, 0)];
/// A corner of the quarry, and its spoke.
pub const GATE: Corner = s(2, -2);
pub const SPOKE: Edge = Edge::new(2, -2, Side::CS);
/// A corner with no barbarian near, and the edges that run east from it.
pub const DEPOT: Corner = n(-1, 0);
pub const ROUTE: [Edge; 5] = [ne(-1, 0), nw(0, 0), ne(0, 0), nw(1, 0), ne(1, 0)];
/// An end of the first barbarian's edge.
pub const AMBUSH: Corner = s(1, -2);

fn land() -> Scene {
    playing(WAG)
}

/// Blue's journey has begun.
pub fn under_way(scene: Scene) -> Game {
    let game = scene.start().after([EndTurn]);
    assert_eq!(game.asks(), Asked::Journey);
    game
}

/// The edges to which the first barbarian can go, on the small island.
fn free_edges(game: &Game) -> Vec<Action> {
    let is_closed = |edge: &Edge| {
        let land = Vec::from_iter(edge.hexes().into_iter().filter(|&at| game.tile(at).is_some()));
        land.len() == 1 && MARKETS.contains(&land[0])
    };
    game.edges().filter(|edge| !is_closed(edge) && !BANDITS.contains(edge)).map(along).collect()
}

#[test]
fn wag_01_the_trade_hexes_are_fixed_and_the_two_and_twelve_left_out() {
    use Terrain::*;
    let rows = [
        "fields 4, pasture 8, quarry",
        "forest 6, hills 3, fields 11, forest 5",
        "trade_castle, mountains 5, forest 10, hills 9, pasture 10",
        "fields 6, hills 9, mountains 8, forest 11",
        "mountains 4, pasture 3, glassworks",
    ];
    assert_eq!(land().new_game().rows(), rows);
    for game in boards(&land()) {
        assert_eq!(
            MARKETS.map(|at| game.tile(at).unwrap().terrain),
            [Quarry, Glassworks, TradeCastle]
        );
        assert_eq!((game.pool(|_| true), numbers(&game, MARKETS)), ([3, 4, 3, 3, 3], vec![]));
        assert_eq!(game.tokens(), [0, 2, 2, 2, 2, 0, 2, 2, 2, 2, 0]);
        assert!(!red_numbers_touch(&game));
    }
}

#[test]
fn wag_02_four_spokes_run_from_each_plaza() {
    let game = land().new_game();
    assert_eq!((game.corners().len(), game.edges().len()), (54 + 3, 72 + 12));
    for (center, ends) in [
        (plaza(2, -2), [s(2, -3), n(1, -1), s(2, -2), n(2, -1)]),
        (plaza(0, 2), [s(1, 1), n(0, 2), s(0, 1), n(-1, 3)]),
        (plaza(-2, 0), [n(-2, 0), s(-1, -1), n(-2, 1), s(-2, 0)]),
    ] {
        let spokes = game.edges().map(Edge::corners).filter(|ends| ends[0] == center);
        assert_eq!(set(spokes.map(|ends| ends[1])), set(ends));
    }
}

#[test]
fn wag_03_roads_cross_a_plaza_and_nothing_stands_on_it() {
    let game = land().roads(BLUE, [SPOKE]).hand(BLUE, SETTLEMENT).start();
    assert!(game.allows(road(Edge::new(2, -2, Side::CNW))));
    game.assert_listed(ActionKind::BuildSettlement, [settlement(GATE)]);
    assert_eq!(game.refused(settlement(plaza(2, -2))), "closed");
    let scene = land().settlements(WHITE, [s(2, -3)]).settlements(BLUE, [GATE]).hand(BLUE, ROAD);
    assert!(scene.start().allows(road(SPOKE)));
}

#[test]
fn wag_04_the_seaward_sides_of_a_trade_hex_are_closed() {
    let game = land().new_game();
    for corner in [n(2, -2), s(3, -3), n(0, 3), s(0, 2), s(-2, -1), n(-3, 1)] {
        assert_eq!(game.refused(settlement(corner)), "closed");
    }
    assert_eq!(game.legal_actions().len(), 48);
    let scene = land().settlements(BLUE, [s(2, -3)]).wagon(s(2, -3), 1).hand(BLUE, ROAD);
    assert_eq!(scene.start().refused(road(nw(2, -2))), "closed");
    assert_eq!(under_way(scene).refused(drive(nw(2, -2))), "not_a_choice");
}

#[test]
fn wag_06_three_barbarians_stand_on_edges_and_stop_no_road() {
    assert!(boards(&land()).all(|game| game.marks(Piece::Barbarian) == plain(BANDITS)));
    assert!(land().new_game().after([settlement(AMBUSH)]).allows(road(BANDITS[0])));
}

#[test]
fn wag_06_with_barbarians_block_roads_their_edges_are_closed() {
    let scene = land().option("barbarians_block_roads", true);
    assert_eq!(scene.new_game().after([settlement(AMBUSH)]).refused(road(BANDITS[0])), "closed");
    let game = scene.settlements(BLUE, [AMBUSH]).hand(BLUE, ROAD).holding(BLUE, [Knight]).start();
    game.assert_listed(ActionKind::BuildRoad, [ne(0, -1), w(1, -1)].map(road));
    let game = game.after([PlayKnight, along(BANDITS[0]), along(w(1, -1))]);
    game.assert_listed(ActionKind::BuildRoad, [ne(0, -1), BANDITS[0]].map(road));
}

#[test]
fn wag_07_there_is_an_army_but_no_robber_and_no_longest_road() {
    let game = land().roads(BLUE, line(hex(-1, 0), 6)).knights_played(WHITE, 3).start();
    assert_eq!(
        (game.robber(), game.longest_road_holder(), game.public_points()),
        (None, None, vec![0, 2, 0, 0])
    );
}

#[test]
fn wag_08_everybody_starts_with_five_gold() {
    assert_eq!([land().new_game().gold(), land().start().gold()], [[5; 4]; 2]);
}

#[test]
fn wag_09_the_wagon_starts_at_the_starting_city() {
    let mut game = land().new_game().at_second_round();
    assert_eq!(game.marks(Piece::Wagon).len(), 0);
    assert!(kinds(&game.play(city(GATE))).contains(&Told::Moved));
    assert_eq!((game.hand(RED), game.public_points()[3]), (cards("1 lumber, 1 grain"), 3));
    assert_eq!(game.places(RED, Piece::Wagon), [GATE.into()]);
    assert_eq!([Counter::WagonLevel, Counter::Cargo].map(|kind| game.count(RED, kind)), [1, 0]);
}

#[test]
fn wag_10_a_two_or_a_twelve_is_rolled_again() {
    let game = land().before_roll().start();
    let asked = [2, 3, 11, 12].map(|sum| game.after_roll(sum).asks());
    assert_eq!(asked, [Asked::Dice, Asked::Main, Asked::Main, Asked::Dice]);
}

#[test]
fn wag_11_a_seven_moves_a_barbarian_and_robs_the_road_under_it() {
    let scene = land().roads(WHITE, [w(0, 0)]).roads(BLUE, [w(1, 0)]).roads(RED, [w(2, 0)]);
    let scene = scene.hand(WHITE, "8 ore").hand(BLUE, "1 wool").before_roll();
    let mut game = scene.start().after_roll(7).after([discard("4 ore")]);
    game.assert_choices(BANDITS.map(along));
    game.answer(BLUE, Asked::PickBarbarian, along(BANDITS[0]));
    assert_eq!(game.legal_actions().len(), 84 - 9 - 3);
    game.assert_choices(free_edges(&game));
    for edge in [w(1, 0), w(2, 0), SPOKE] {
        assert_eq!(game.after([along(edge)]).asks(), Asked::Main);
    }
    let game = game.after([along(w(0, 0)), draw(Card::Ore)]);
    game.assert_hands(["1 wool, 1 ore", "3 ore"]);
    assert_eq!(game.marks(Piece::Barbarian), plain([w(0, 0), BANDITS[1], BANDITS[2]]));
}

#[test]
fn wag_12_the_deck_has_twenty_five_cards() {
    let game = land().hand(BLUE, DEVELOPMENT_CARD).start().after([BuyDevelopmentCard]);
    assert_eq!(
        game.pile(25),
        set([(Knight, 16), (RoadBuilding, 3), (SwiftJourney, 3), (VictoryPoint, 3)])
    );
    assert_eq!(game.after([draw(Knight)]).refused(PlayKnight), "card_too_new");
}

#[test]
fn wag_13_a_knight_moves_a_barbarian_without_discards() {
    let scene = land().roads(WHITE, [w(0, 0)]).hand(WHITE, "8 ore").knights_played(BLUE, 2);
    let game = scene.holding(BLUE, [Knight]).start();
    let game = game.after([PlayKnight, along(BANDITS[2]), along(w(0, 0)), draw(Card::Ore)]);
    game.assert_hands(["1 ore", "7 ore"]);
    assert_eq!(game.largest_army_holder(), Some(BLUE));
}

#[test]
fn wag_15_levels_are_bought_one_after_another() {
    let mut game = land().hand(BLUE, "7 lumber, 5 wool, 5 ore").start();
    for (level, lumber) in [(2, 1), (3, 1), (4, 2), (5, 2)] {
        assert!(game.allows(UpgradeWagon));
        let paid =
            json!({"type": "paid", "seat": 0, "cards": {"lumber": lumber, "wool": 1, "ore": 1}});
        let raised =
            json!({"type": "counter_changed", "seat": 0, "counter": "wagon_level", "value": level});
        assert_eq!(told(&game.play(UpgradeWagon)[..2]), json!([paid, raised]));
    }
    assert_eq!(game.refused(UpgradeWagon), "top_level");
    let scene = land().hand(BLUE, "1 lumber, 1 wool, 1 ore");
    assert_eq!(scene.clone().wagon(DEPOT, 3).start().refused(UpgradeWagon), "cannot_afford");
    assert_eq!(scene.before_roll().start().refused(UpgradeWagon), "decision_pending");
    let points = [1, 2, 3, 4, 5].map(|level| movement(&under_way(land().wagon(DEPOT, level))));
    assert_eq!(points, [4, 5, 6, 7, 7]);
}

#[test]
fn wag_16_the_fifth_level_is_a_point() {
    let game = land().wagon(DEPOT, 4).hand(BLUE, "2 lumber, 1 wool, 1 ore").start();
    assert_eq!([game.public_points()[0], game.after([UpgradeWagon]).public_points()[0]], [0, 1]);
}

#[test]
fn impossible_wagons_are_refused_with_the_cause() {
    let bandits = |third| land().set("path_barbarians", [BANDITS[0], BANDITS[1], third]);
    for (scene, cause) in [
        (land().wagon(DEPOT, 0), "level is 1 to 5"),
        (land().wagon(DEPOT, 6), "level is 1 to 5"),
        (land().wagon(n(2, -2), 1), "a wagon is on a closed corner"),
        (land().set_for(BLUE, "cargo", Card::Ore), "cargo is marble, sand, glass or tools"),
        (land().set("path_barbarians", [BANDITS[0]]), "there are 3 barbarians"),
        (bandits(ne(2, -2)), "a barbarian is on a closed edge"),
        (land().roads(BLUE, [ne(2, -2)]), "a road is on a closed edge"),
        (land().settlements(BLUE, [plaza(0, 2)]), "nothing may be built on"),
        (land().set("cargo_stacks", json!({"quarry": {"glass": 1}})), "only 0 left"),
    ] {
        assert_says(scene.fault(), cause);
    }
}
