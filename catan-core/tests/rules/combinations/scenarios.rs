//! Two scenarios together.

use super::*;
use crate::{
    barbarian_attack::{CAPE, COAST, FIELD, SIDES},
    caravans::{EAST, start, unopposed},
    fishermen::{GROUNDS, ground_numbers},
    rivers::{BANK, FORD, RIVERS, SITES},
    wagons::{DEPOT, GATE, MARKETS, SPOKE, under_way},
};

const FOR_GRAIN: Action = spend(Boon::Grain, 1, 0);

/// The scenario's own board, with the six grounds and no lake.
#[track_caller]
fn assert_gains_grounds(module: Module) {
    let [alone, game] =
        [playing(module), with_modules(&[module, FISH])].map(|scene| scene.new_game());
    assert_eq!((game.rows(), game.robber()), (alone.rows(), alone.robber()));
    assert_eq!(
        ground_numbers(&game, &GROUNDS.map(|ground| ground.0)),
        GROUNDS.map(|ground| ground.1)
    );
}

/// The hexes with two numbers.
fn doubles(game: &Game) -> Vec<Vec<u8>> {
    game.hexes().map(|at| game.numbers_on(at)).filter(|numbers| numbers.len() == 2).collect()
}

/// The trade hexes pay brick, lumber and wool, and no roll is void.
#[track_caller]
fn assert_markets_produce(scene: Scene) {
    for (market, (corner, kind)) in
        MARKETS.into_iter().zip([(s(2, -3), Brick), (n(-1, 3), Lumber), (n(-2, 0), Wool)])
    {
        let game = scene.clone().settlements(BLUE, [corner]).before_roll().start();
        assert_eq!(game.after_roll(game.numbers_on(market)[0]).hand(BLUE)[kind], 1);
        assert_eq!([2, 12].map(|sum| game.after_roll(sum).asks()), [Asked::Main; 2]);
    }
}

#[test]
fn mix_26_six_fish_build_a_bridge() {
    assert_gains_grounds(RIV);
    let (scene, boon) =
        (with_modules(&[FISH, RIV]).fish(BLUE, [7, 0, 0]), spend(Boon::Bridge, 0, 0));
    assert_eq!(scene.start().refused(boon), "useless_boon");
    let game = scene.roads(BLUE, [BANK]).start().after([boon]);
    assert_eq!(game.legal_actions(), [bridge(FORD)]);
    let game = game.after([bridge(FORD)]);
    assert_eq!((game.fish(BLUE)[0], game.gold()[0], game.asks()), (1, 3, Asked::Main));
}

#[test]
fn mix_27_the_lake_replaces_a_forest_beside_the_oasis() {
    for game in boards(&with_modules(&[FISH, CAR])) {
        let [lake] = hexes_of(&game, Terrain::Lake)[..] else { panic!("one lake") };
        assert!(hex(0, 0).edges().iter().any(|edge| edge.hexes().contains(&lake)));
        assert_eq!(hexes_of(&game, Terrain::Oasis), [hex(0, 0)]);
        assert_eq!((game.pool(|_| true), game.tokens()), ([3, 3, 4, 4, 3], TOKENS));
        assert_eq!(
            (doubles(&game), game.marks(Piece::FishingGround).len()),
            (vec![vec![2, 12]], 18)
        );
        assert!(!red_numbers_touch(&game));
    }
}

#[test]
fn mix_28_fish_feed_a_knight_and_buy_a_card_that_acts_at_once() {
    assert_gains_grounds(BARB);
    let (scene, row) = (with_modules(&[FISH, BARB]).fish(BLUE, [5, 1, 0]), line(hex(-2, 0), 6));
    let game = scene.clone().castle_knights(BLUE, [row[0]]).start();
    assert_eq!(game.refused(FOR_GRAIN), "useless_boon");
    assert_eq!(
        game.after([EndTurn, FOR_GRAIN, move_castle_knight(row[0], row[5])]).fish(BLUE),
        [5, 0, 0]
    );
    let bought = game.after([spend(Boon::DevelopmentCard, 1, 0), draw(Knighthood)]);
    assert_eq!(bought.asks(), Asked::PlaceCastleKnight);

    let asked = |count| {
        scene
            .clone()
            .landed(&[(FIELD, count)])
            .cities(RED, [CAPE])
            .before_roll()
            .start()
            .after_roll(4)
            .asks()
    };
    assert_eq!([2, 3].map(asked), [Asked::FishToken, Asked::Main]);
}

#[test]
fn mix_29_fish_or_grain_feed_the_wagon_once() {
    assert_gains_grounds(WAG);
    let game = under_way(
        with_modules(&[FISH, WAG]).fish(BLUE, [0, 2, 0]).hand(BLUE, "1 grain").wagon(DEPOT, 1),
    );
    for fed in [game.after([FOR_GRAIN]), game.after([PayGrain])] {
        assert_eq!(
            (movement(&fed), fed.allows(FOR_GRAIN), fed.allows(PayGrain)),
            (6, false, false)
        );
    }
    assert_eq!(
        (game.after([FOR_GRAIN]).fish(BLUE), game.after([FOR_GRAIN]).hand_size(BLUE)),
        ([0, 1, 0], 1)
    );
}

#[test]
fn mix_30_camels_cross_the_rivers_and_double_bridges() {
    let scene = with_modules(&[RIV, CAR]);
    for game in boards(&scene) {
        assert_eq!(
            (game.pool(|at| !RIVERS.contains(&at)), game.tokens()),
            ([1, 4, 2, 3, 1], TOKENS)
        );
        assert_eq!(set(doubles(&game)), set([vec![2, 3], vec![3, 12]]));
        assert_eq!(
            (hexes_of(&game, Terrain::Oasis), game.robber()),
            (vec![hex(0, 0)], Some(hex(-1, 2)))
        );
        assert_eq!(game.marks(Piece::BridgeSite), plain(SITES));
    }
    assert!(unopposed(scene.clone()).allows(start(EAST)));
    assert_eq!(unopposed(scene.bridges(RED, [FORD])).after([start(EAST)]).road_length(RED), 2);
}

#[test]
fn mix_31_the_rivers_run_to_swamps_on_the_barbarians_coast() {
    use Terrain::*;
    let rivers = path(&[(-1, 1), (0, 0), (1, -1), (2, -2), (2, 0), (1, 1), (0, 2)]);
    let sites = [ne(-1, 1), ne(0, 0), ne(1, -1), w(3, -2), ne(1, 1), ne(0, 2), nw(0, 3)];
    let alone = playing(BARB).new_game();
    for game in boards(&with_modules(&[RIV, BARB])) {
        let terrains = Vec::from_iter(rivers.iter().map(|&at| game.tile(at).unwrap().terrain));
        assert_eq!(terrains, [Mountains, Hills, Pasture, Swamp, Mountains, Hills, Swamp]);
        assert_eq!(
            (game.marks(Piece::River), game.marks(Piece::BridgeSite)),
            (plain(rivers.clone()), plain(sites))
        );
        let pool =
            |is_coastal| game.pool(|at| !rivers.contains(&at) && COAST.contains(&at) == is_coastal);
        assert_eq!([pool(true), pool(false)], [[1, 2, 2, 2, 0], [0, 1, 0, 2, 1]]);
        let moved =
            Vec::from_iter(game.hexes().filter(|&at| game.numbers_on(at) != alone.numbers_on(at)));
        assert_eq!((moved, game.numbers_on(hex(-2, 0))), (path(&[(-2, 0), (0, 2)]), vec![2, 12]));
        assert_eq!(
            (game.marks(Piece::Barbarian), game.public_points()),
            (leveled([(hex(-2, 0), 2)]), vec![0; 4])
        );
    }
}

#[test]
fn mix_31_conquest_closes_bridge_sites_and_never_takes_a_swamp() {
    let scene = with_modules(&[RIV, BARB])
        .roads(BLUE, [nw(1, 1)])
        .hand(BLUE, BRIDGE)
        .hand(BLUE, SETTLEMENT);
    let with_barbarians = |count| scene.clone().landed(&[(hex(2, 0), count)]).start();
    assert_eq!(with_barbarians(3).refused(bridge(ne(1, 1))), "closed");
    assert_eq!(with_barbarians(2).after([bridge(ne(1, 1))]).public_points(), [1, 0, 0, 0]);
    let landed = with_barbarians(0).after([settlement(n(1, 1)), dice(2), dice(12)]);
    assert_eq!(landed.marks(Piece::Barbarian), leveled([(hex(-2, 0), 2)]));
    assert_says(scene.landed(&[(hex(0, 2), 1)]).fault(), "not a coastal hex");
    let game = with_modules(&[RIV, BARB]).new_game().at_second_round();
    assert_eq!(game.after([city(n(0, 0))]).gold()[3], game.gold()[3] + 1);
}

#[test]
fn mix_32_the_trade_hexes_produce_and_gold_is_scarcer() {
    let scene = with_modules(&[RIV, WAG]);
    for game in boards(&scene) {
        assert_eq!(
            (game.pool(|at| !RIVERS.contains(&at)), game.tokens()),
            ([1, 3, 1, 3, 1], TOKENS)
        );
        assert_eq!((doubles(&game), numbers(&game, MARKETS).len()), (vec![vec![2, 12]], 3));
        assert_eq!(
            (game.gold(), game.public_points(), game.robber()),
            (vec![3; 4], vec![0; 4], None)
        );
    }
    assert_markets_produce(scene.clone());
    let game = scene.roads(BLUE, [BANK]).hand(BLUE, BRIDGE).start().after([bridge(FORD)]);
    assert_eq!((game.gold(), game.public_points()), (vec![5, 3, 3, 3], vec![1, 0, 0, 0]));
}

#[test]
fn mix_32_a_ford_is_slow_and_a_bridge_is_dear() {
    let scene = with_modules(&[RIV, WAG]).wagon(n(1, 0), 1);
    let crossing = |scene: Scene| {
        let game = under_way(scene).after([drive(FORD)]);
        [movement(&game), game.gold()[0], game.gold()[3]]
    };
    assert_eq!(crossing(scene.clone()), [1, 3, 3]);
    assert_eq!(crossing(scene.clone().bridges(BLUE, [FORD])), [3, 3, 3]);
    assert_eq!(crossing(scene.clone().bridges(RED, [FORD])), [3, 1, 5]);
    assert!(!under_way(scene.bridges(RED, [FORD]).gold([1])).allows(drive(FORD)));
}

#[test]
fn mix_33_two_caravans_leave_an_oasis_on_the_coast_after_the_battles() {
    let scene = with_modules(&[CAR, BARB]);
    assert!(boards(&scene).all(|game| hexes_of(&game, Terrain::Oasis) == [hex(2, -2)]));
    assert_eq!(scene.new_game().rows()[1..], playing(BARB).new_game().rows()[1..]);
    let starts = [camel(s(2, -3), n(1, -2)), camel(s(2, -2), n(1, 0))];
    unopposed(scene.clone().landed(&[(hex(1, -2), 3)]).castle_knights(RED, [w(2, -1)]))
        .assert_choices(starts);

    let market = scene.caravans(&[&[s(1, -3), CAPE, s(0, -3)]]).settlements(WHITE, [CAPE]);
    assert_eq!(
        [2, 3].map(|count| market.clone().landed(&[(FIELD, count)]).start().public_points()[1]),
        [2, 0]
    );
    let game = market
        .landed(&[(FIELD, 1)])
        .castle_knights(RED, SIDES)
        .set("camels_due", 1)
        .start()
        .after([EndTurn]);
    assert_eq!([game.asks(), game.after([die(1)]).asks()], [Asked::LossDie, Asked::Bid]);
}

#[test]
fn mix_34_camels_keep_off_the_trade_hexes_and_follow_the_journey() {
    let scene = with_modules(&[CAR, WAG]);
    for game in boards(&scene) {
        assert_eq!((game.pool(|_| true), game.tokens()), ([2, 3, 3, 4, 3], TOKENS));
        assert_eq!(
            (hexes_of(&game, Terrain::Oasis), numbers(&game, MARKETS).len()),
            (vec![hex(0, 0)], 3)
        );
    }
    assert_markets_produce(scene.clone());
    let game = unopposed(scene.clone().caravans(&[&[EAST[0], EAST[1], GATE, n(2, -1)]]));
    assert!(game.allows(camel(n(2, -1), s(3, -2))) && game.legal_actions().len() == 3);
    let game = unopposed(scene.clone().caravans(&[&[EAST[0], EAST[1], GATE]]));
    assert!(game.allows(camel(GATE, n(1, -1))) && game.legal_actions().len() == 4);
    assert_says(
        scene.clone().set("camels", json!([{"edge": SPOKE, "head": "S"}])).fault(),
        "on a spoke",
    );

    let game = under_way(scene.caravans(&[&EAST]).wagon(EAST[0], 1).set("camels_due", 1));
    assert_eq!((movement(&game.after([drive(FORD)])), game.after([Pass]).asks()), (2, Asked::Bid));
}
