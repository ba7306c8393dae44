//! The scenarios for 5 and 6 players.

use super::*;
use crate::{
    caravans::unopposed,
    fishermen::ground_numbers,
    wagons::{DEPOT, under_way},
};

const BUY_ORE: Action = BuyResource { resource: Ore };
const POOL: [usize; 5] = [5, 6, 6, 6, 5];

fn large(module: Module) -> Scene {
    playing(module).players(6)
}

/// White has the first chance to build after blue's turn.
fn building(module: Module) -> Scene {
    large(module).option("five_six_turn", "special_building_phase")
}

/// The board's rows with each number but no terrain that has one.
fn number_rows(game: &Game) -> Vec<String> {
    let bare = |row: String| {
        Vec::from_iter(row.split(", ").flat_map(|cell| cell.split(' ').next_back())).join(", ")
    };
    game.rows().into_iter().map(bare).collect()
}

#[test]
fn mix_36_four_scenarios_share_the_large_island_with_other_harbors() {
    let generic = [ne(2, -3), w(0, -3), w(-3, 0), w(2, 1), ne(-4, 4)].map(|edge| (edge, None));
    let special = [
        (w(-3, 2), Brick),
        (nw(-2, 4), Lumber),
        (w(3, -2), Wool),
        (w(0, 3), Wool),
        (nw(-2, -1), Grain),
        (nw(1, -3), Ore),
    ];
    let all = set(special.map(|(edge, kind)| (edge, Some(kind))).into_iter().chain(generic));
    let island = scene().players(6).start();
    for module in [FISH, RIV, CAR, BARB] {
        for game in boards(&large(module)) {
            assert!(game.hexes().eq(island.hexes()));
            assert_eq!(harbors(&game), all);
            if module != BARB {
                assert_eq!((game.pool(|_| true), game.tokens()), (POOL, LARGE_TOKENS));
                assert!(!red_numbers_touch(&game));
            }
        }
    }
}

#[test]
fn mix_36_the_second_of_paired_players_has_a_turn_of_their_own() {
    let game = large(FISH).fish(RED, [4, 0, 0]).set("old_boot", RED).start().after([EndTurn]);
    assert!(game.allows(spend(Boon::Resource, 0, 0)) && game.allows(GiveBoot { receiver: BLUE }));
    let game = large(RIV).gold([4, 0, 0, 4]).start().after([BUY_ORE, BUY_ORE, EndTurn]);
    assert_eq!(game.after([BUY_ORE; 2]).hand(RED), cards("2 ore"));
    for (scene, question) in [
        (large(CAR).settlements(RED, [DEPOT]).hand(RED, CITY), Asked::Bid),
        (large(BARB).castle_knights(RED, [w(0, 0)]), Asked::March),
        (large(WAG).set_for(RED, "wagon", DEPOT), Asked::Journey),
    ] {
        let game = scene.start().after([EndTurn]);
        let game = game.after(game.listed(ActionKind::BuildCity)).after([EndTurn]);
        assert_eq!((game.to_move(), game.asks()), (Some(RED), question));
    }
}

#[test]
fn mix_36_a_special_builder_only_builds() {
    let game =
        building(FISH).fish(WHITE, [4, 0, 0]).set("old_boot", WHITE).start().after([EndTurn]);
    for action in [spend(Boon::Resource, 0, 0), GiveBoot { receiver: BLUE }] {
        assert_eq!(game.refused(action), "not_in_this_part");
    }
    let scene = building(RIV).gold([0, 2]).roads(WHITE, [ne(0, 0)]).hand(WHITE, BRIDGE);
    let game = scene.hand(WHITE, "4 ore").start().after([EndTurn]);
    for action in [BUY_ORE, BuyGold { resource: Ore }] {
        assert_eq!(game.refused(action), "not_in_this_part");
    }
    assert_eq!(game.after([bridge(w(1, 0))]).gold()[1], 5);
    let scene = building(WAG).set_for(WHITE, "wagon", DEPOT).hand(WHITE, "1 lumber, 1 wool, 1 ore");
    assert_eq!(scene.start().after([EndTurn, UpgradeWagon, EndTurn]).turn(), ORANGE);
}

#[test]
fn mix_37_two_lakes_eight_grounds_and_more_fish() {
    let grounds = [
        [n(1, -3), s(2, -4), n(2, -3)],
        [s(3, -4), n(2, -2), s(3, -3)],
        [s(3, -2), n(2, 0), s(3, -1)],
        [n(1, 2), s(1, 1), n(0, 3)],
        [s(-2, 3), n(-3, 4), s(-3, 3)],
        [n(-4, 4), s(-3, 2), n(-4, 3)],
        [n(-4, 2), s(-3, 0), n(-4, 1)],
        [s(-3, -1), n(-3, 0), s(-2, -2)],
    ];
    for game in boards(&large(FISH)) {
        let lakes = hexes_of(&game, Terrain::Lake);
        assert_eq!(
            set(lakes.iter().map(|&at| game.numbers_on(at))),
            set([vec![2, 3, 11, 12], vec![4, 10]])
        );
        let around = lakes.iter().flat_map(|lake| lake.edges()).flat_map(Edge::hexes);
        assert!(around.into_iter().all(|at| game.tile(at).is_some()));
        let mut numbers = ground_numbers(&game, &grounds);
        numbers.sort_unstable();
        assert_eq!(numbers, [4, 5, 5, 6, 8, 9, 9, 10]);
    }
    let game = large(FISH).settlements(BLUE, [n(0, 1)]).before_roll().start().after_roll(10);
    assert_eq!(game.pile(44), set([(OneFish, 15), (TwoFish, 15), (ThreeFish, 13), (OldBoot, 1)]));
}

#[test]
fn mix_38_the_large_island_has_three_rivers_as_printed() {
    use Terrain::*;
    let rivers = path(&[
        (-2, 0),
        (-2, 1),
        (-2, 2),
        (-2, 3),
        (-1, -1),
        (0, -2),
        (1, -3),
        (0, 0),
        (1, 0),
        (2, 0),
    ]);
    let sites = [
        nw(-2, 1),
        nw(-2, 2),
        nw(-2, 3),
        ne(-3, 4),
        ne(-1, -1),
        ne(0, -2),
        nw(1, -3),
        w(1, 0),
        w(2, 0),
        ne(2, 0),
    ];
    for game in boards(&large(RIV)) {
        let terrains = Vec::from_iter(rivers.iter().map(|&at| game.tile(at).unwrap().terrain));
        assert_eq!(
            terrains,
            [
                Mountains, Hills, Pasture, Swamp, Mountains, Hills, Swamp, Mountains, Pasture,
                Pasture
            ]
        );
        assert_eq!(
            (game.marks(Piece::River), game.marks(Piece::BridgeSite)),
            (plain(rivers.clone()), plain(sites))
        );
        assert_eq!(
            (game.pool(|at| !rivers.contains(&at)), game.robber()),
            ([3, 6, 3, 6, 2], Some(hex(-2, 3)))
        );
        assert!(game.hexes().all(|at| game.numbers_on(at).len() < 2));
    }
}

#[test]
fn mix_39_two_oases_and_thirty_three_camels() {
    assert!(
        boards(&large(CAR)).all(|game| hexes_of(&game, Terrain::Oasis) == [hex(-1, -1), hex(0, 1)])
    );
    let game = unopposed(large(CAR));
    assert_eq!(game.count(None, Counter::CamelsLeft), 33);
    game.assert_choices([
        camel(s(-1, -2), n(-2, -1)),
        camel(s(0, -2), n(0, -1)),
        camel(s(-1, -1), n(-2, 1)),
        camel(s(0, 0), n(-1, 1)),
        camel(s(1, 0), n(1, 1)),
        camel(s(0, 1), n(-1, 3)),
    ]);
}

#[test]
fn mix_39_a_special_building_phase_has_one_camel_after_it() {
    let scene = building(CAR).settlements(WHITE, [DEPOT]).hand(WHITE, CITY);
    let game = unopposed(scene.settlements(RED, [n(1, 0)]).hand(RED, CITY));
    let game = game.after([camel(s(0, 0), n(-1, 1))]);
    assert_eq!(game.after([EndTurn; 5]).asks(), Asked::Roll);
    let mut game =
        game.after([city(DEPOT), EndTurn, EndTurn, city(n(1, 0)), EndTurn, EndTurn, EndTurn]);
    for seat in [BLUE, WHITE, ORANGE, RED, GREEN, BROWN] {
        game.answer(seat, Asked::Bid, Pass);
    }
    game.answer(BLUE, Asked::PlaceCamel, camel(s(1, 0), n(1, 1)));
    assert_eq!((game.turn(), game.asks()), (WHITE, Asked::Roll));
}

#[test]
fn mix_40_two_castles_and_twelve_coastal_hexes() {
    let rows = [
        "12, 9, 3",
        "4, 5, 10, 8",
        "5, 11, 6, 3, desert",
        "castle, 8, 10, 4, 6, castle",
        "desert, 3, 8, 11, 9",
        "6, 4, 9, 10",
        "2, 5, 11",
    ];
    let coast = path(&[
        (-2, -1),
        (-1, -2),
        (0, -3),
        (1, -3),
        (2, -3),
        (2, -2),
        (1, 1),
        (0, 2),
        (-1, 3),
        (-2, 3),
        (-3, 3),
        (-3, 2),
    ]);
    for game in boards(&large(BARB)) {
        assert_eq!(number_rows(&game), rows);
        let pools =
            [true, false].map(|is_coastal| game.pool(|at| coast.contains(&at) == is_coastal));
        assert_eq!(pools, [[3, 3, 2, 2, 2], [2, 2, 3, 4, 3]]);
        assert_eq!(game.marks(Piece::Barbarian), leveled([(hex(0, -3), 1), (hex(-3, 3), 1)]));
        assert_eq!(game.count(None, Counter::BarbariansLeft), 46);
    }
    let scene = large(BARB)
        .landed(&[])
        .settlements(BLUE, [DEPOT])
        .hand(BLUE, CITY)
        .hand(BLUE, DEVELOPMENT_CARD);
    let landed = |supply| {
        scene.clone().set("barbarians_left", supply).start().after([city(DEPOT), dice(5), dice(9)])
    };
    let hit = [coast[0], coast[9], coast[3], coast[6]].map(|at| (at, 1));
    assert_eq!(landed(4).marks(Piece::Barbarian), leveled(hit));
    assert_eq!(landed(3).marks(Piece::Barbarian), leveled(hit[..3].to_vec()));
    let gates = [hex(-3, 0), hex(2, 0)].into_iter().flat_map(Hex::edges);
    scene.start().after([BuyDevelopmentCard, draw(Knighthood)]).assert_choices(gates.map(along));
}

#[test]
fn mix_40_a_special_builder_moves_new_knights_off_the_castle_and_fights() {
    let (target, gate) = (hex(1, 1), ne(1, 1));
    let scene = building(BARB).landed(&[(target, 1)]).castle_knights(WHITE, [w(1, 1)]);
    let game = scene.hand(WHITE, DEVELOPMENT_CARD).start().after([EndTurn]);
    assert_eq!(game.after([EndTurn]).turn(), ORANGE);
    let game = game.after([BuyDevelopmentCard, draw(Knighthood), along(gate), EndTurn]);
    assert_eq!(game.legal_actions(), [MoveCastleKnight { edge: gate, to: None }]);
    let game = game.after([move_castle_knight(gate, nw(1, 1))]);
    assert_eq!((game.asks(), game.count(WHITE, Counter::Prisoners)), (Asked::LossDie, 1));
}

#[test]
fn mix_41_the_wagons_have_an_island_of_their_own() {
    let rows = [
        "quarry, 6, 10, glassworks",
        "4, desert, 3, 12, 8",
        "3, 5, 10, 5, 9, 11",
        "glassworks, 8, 12, trade_castle, 2, 6, quarry",
        "11, 9, 4, 9, 5, 3",
        "6, 2, 11, desert, 4",
        "quarry, 10, 8, glassworks",
    ];
    let generic = [ne(0, -3), ne(3, -2), w(3, 1), ne(-2, 4), ne(-4, 2)].map(|edge| (edge, None));
    let special = [
        (ne(2, -3), Brick),
        (ne(3, 0), Lumber),
        (w(1, 3), Wool),
        (w(-1, -2), Wool),
        (ne(-4, 4), Grain),
        (w(-3, 0), Ore),
    ];
    let all = set(special.map(|(edge, kind)| (edge, Some(kind))).into_iter().chain(generic));
    for game in boards(&large(WAG)) {
        assert_eq!(number_rows(&game), rows);
        assert_eq!((game.pool(|_| true), harbors(&game)), (POOL, all.clone()));
        assert_eq!(game.marks(Piece::Barbarian), plain([nw(2, -2), ne(-3, 1), w(1, 2)]));
        // A hexagon of 37 has 96 corners and 132 edges.
        assert_eq!((game.legal_actions().len(), game.edges().len()), (96, 132 + 7 * 6));
    }
}

#[test]
fn mix_41_more_cards_and_cargo_and_no_void_rolls() {
    let game = large(WAG).hand(BLUE, DEVELOPMENT_CARD).start().after([BuyDevelopmentCard]);
    assert_eq!(
        game.pile(37),
        set([(Knight, 22), (RoadBuilding, 6), (SwiftJourney, 6), (VictoryPoint, 3)])
    );
    assert_eq!(large(WAG).before_roll().start().after_roll(12).asks(), Asked::Main);
    let enter = |q, r| drive(Edge::new(q, r, Side::CN));
    let game = under_way(large(WAG).wagon(n(0, -3), 1).set_for(RED, "wagon", n(3, 0)))
        .after([enter(0, -3)]);
    assert_eq!(game.pile(18), set([(Marble, 9), (Sand, 9)]));
    assert_eq!(
        game.after([draw(Sand), EndTurn, enter(3, 0)]).pile(17),
        set([(Marble, 9), (Sand, 8)])
    );
}
