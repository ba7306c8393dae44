//! The Fishermen of Catan.

mod catching;
mod spending;

use crate::scenario_scenes::*;

/// On the lake, fields 8 and hills 9.
const SHORE: Corner = n(0, 0);
/// On the ground with the 6.
const PIER: Corner = n(2, 0);
const LAKE: Hex = hex(0, -1);

fn fishermen_scene() -> Scene {
    playing(FISH)
}

/// The corners of each ground, with its number on the fixed board.
pub const GROUNDS: [([Corner; 3], u8); 6] = [
    ([n(0, -2), s(1, -3), n(1, -2)], 4),
    ([s(3, -2), n(2, 0), s(3, -1)], 6),
    ([n(2, 1), s(2, 0), n(1, 2)], 10),
    ([s(-1, 2), n(-2, 3), s(-2, 2)], 8),
    ([n(-3, 3), s(-2, 1), n(-3, 2)], 9),
    ([s(-1, -2), n(-1, -1), s(0, -3)], 5),
];

/// The number of each of these grounds. The game must have no others.
#[track_caller]
pub fn ground_numbers(game: &Game, grounds: &[[Corner; 3]]) -> Vec<u8> {
    let marks = game.marks(Piece::FishingGround);
    assert_eq!(marks.len(), 3 * grounds.len());
    let has = |corners: &[Corner; 3], number| {
        corners.iter().all(|&at| marks.contains(&(at.into(), number)))
    };
    grounds.iter().map(|corners| (2..=12).find(|&number| has(corners, number)).unwrap()).collect()
}

#[test]
fn fish_01_a_lake_with_four_numbers_lies_inland() {
    let game = fishermen_scene().new_game();
    let rows = [
        "fields 5, pasture 6, forest 3",
        "mountains 6, lake 2+3+11+12, hills 9, mountains 4",
        "forest 10, pasture 11, fields 8, pasture 3, fields 2",
        "fields 5, forest 10, mountains 11, hills 8",
        "hills 12, pasture 4, forest 9",
    ];
    assert_eq!(game.rows(), rows);
    let mut places = Vec::new();
    for game in boards(&fishermen_scene()) {
        let [lake] = hexes_of(&game, Terrain::Lake)[..] else { panic!("one lake") };
        assert!([lake.q(), lake.r(), lake.q() + lake.r()].iter().all(|axis| axis.abs() < 2));
        assert_eq!(game.numbers_on(lake), [2, 3, 11, 12]);
        assert_eq!((game.pool(|_| true), game.tokens()), ([3, 4, 4, 4, 3], TOKENS));
        places.push(lake);
    }
    assert!(set(places).len() > 3);
    let game = fishermen_scene().roads(BLUE, [w(1, -1)]).hand(BLUE, SETTLEMENT).start();
    assert!(game.allows(settlement(SHORE)) && game.allows(road(nw(0, 0))));
}

#[test]
fn fish_02_six_grounds_have_fixed_places_and_dealt_numbers() {
    let places = GROUNDS.map(|(corners, _)| corners);
    assert_eq!(
        ground_numbers(&fishermen_scene().new_game(), &places),
        GROUNDS.map(|(_, number)| number)
    );
    let deals = set(boards(&fishermen_scene()).map(|game| ground_numbers(&game, &places)));
    assert!(deals.len() > 6);
    assert!(deals.into_iter().all(|numbers| set(numbers) == set([4, 5, 6, 8, 9, 10])));

    let game = fishermen_scene().settlements(BLUE, [n(0, -2)]).before_roll().start();
    assert_eq!((game.trade_rates(BLUE), game.after_roll(4).asks()), (each(3), Asked::FishToken));
}

#[test]
fn every_small_scenario_board_has_the_same_harbors() {
    let generic = [nw(0, -2), w(3, 0), ne(-3, 3), w(-1, -1)].map(|edge| (edge, None));
    let special = [ne(1, -2), ne(2, -1), w(-2, 1), nw(1, 2), nw(-1, 3)];
    let all = set(special.into_iter().zip(Resource::BASIC.map(Some)).chain(generic));
    for module in [FISH, RIV, CAR, BARB, WAG] {
        assert_eq!(harbors(&playing(module).new_game()), all);
        let game = playing(module).board(Board::Spiral).deals(1).next().unwrap();
        assert_eq!(harbor_counts(&game), (4, [1; 5]));
        assert_ne!(harbors(&game), all);
    }
}

#[test]
fn fish_17_ten_points_win() {
    let scene = fishermen_scene().roads(BLUE, [ne(0, -2)]).hand(BLUE, SETTLEMENT);
    let winner =
        |points| scene.clone().worth(BLUE, points).start().after([settlement(n(0, -2))]).winner();
    assert_eq!([8, 9].map(winner), [None, Some(BLUE)]);
}

#[test]
fn impossible_fish_are_refused_with_the_cause() {
    assert_says(fishermen_scene().fish(BLUE, [4, 4, 0]).fault(), "at most 7 fish tokens");
    let scene = fishermen_scene().fish(BLUE, [0, 0, 7]).fish(WHITE, [0, 0, 2]);
    assert_says(scene.fault(), "that is 2 three_fish, and the game has only 1 left");
    assert_says(
        fishermen_scene().set_for(BLUE, "fish", json!({"old_boot": 1})).fault(),
        "names its holder",
    );
    assert_says(
        fishermen_scene().set("spent_fish", fish_tokens([12, 0, 0])).fault(),
        "only 11 left",
    );
    let ground = |corners: &[Corner], number| json!({"corners": corners, "number": number});
    let with = |grounds: Vec<_>| fishermen_scene().set("fishing_grounds", grounds);
    assert_says(with(vec![ground(&[PIER], 4)]).fault(), "three corners");
    assert_says(with(vec![ground(&GROUNDS[0].0, 7)]).fault(), "but not 7");
    assert_says(with(vec![ground(&GROUNDS[0].0, 4); 9]).fault(), "no board has 9 fishing grounds");
    assert_eq!(
        ground_numbers(&with(vec![ground(&GROUNDS[0].0, 11)]).start(), &[GROUNDS[0].0]),
        [11]
    );
}

#[test]
fn a_view_cannot_hide_more_tokens_than_there_can_be() {
    let scene = fishermen_scene().set("spent_fish", fish_tokens([11, 10, 2])).fish(RED, [0, 0, 5]);
    let text = scene.start().view(BLUE).to_json();
    let hiding = |count| {
        View::from_json(&text.replace(r#""fish_tokens":5"#, &format!(r#""fish_tokens":{count}"#)))
    };
    assert!(hiding(6).is_ok());
    assert_says(hiding(7).unwrap_err(), "more fish tokens are hidden than are left");
    assert_says(hiding(8).unwrap_err(), "at most 7");
}
