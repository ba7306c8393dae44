//! Barbarian Attack with the wagons.

use serde_json::json;

use super::*;
use crate::barbarian_attack::{COAST, FIELD, SIDES, coast};

/// The side of `FIELD` that it shares with the inland hex (0,-1), and one of its ends.
const POST: Edge = nw(0, -1);
const BESIDE: Corner = s(0, -2);

/// So many barbarians on `FIELD`, one of them on each of these edges.
fn posted(count: u8, edges: &[Edge]) -> Scene {
    let posts = Vec::from_iter(edges.iter().map(|edge| json!({"hex": FIELD, "edge": edge})));
    with_modules(&[BARB, WAG]).landed(&[(FIELD, count)]).set("barbarian_posts", posts)
}

fn posts(game: &Game) -> Vec<Place> {
    let places = game.marks(Piece::Barbarian).into_iter().map(|(place, _)| place);
    places.filter(|place| matches!(place, Place::Edge(_))).collect()
}

#[test]
fn mix_35_the_trade_hexes_join_the_board_of_barbarian_attack() {
    for game in boards(&with_modules(&[BARB, WAG])) {
        let kinds = [Terrain::Quarry, Terrain::TradeCastle, Terrain::Glassworks, Terrain::Castle];
        assert_eq!(
            kinds.map(|it| hexes_of(&game, it)),
            [[hex(2, -2)], [hex(-2, 0)], [hex(0, 2)], [hex(-2, 2)]]
        );
        assert_eq!(numbers(&game, COAST), [4, 12, 9, 3, 8, 10, 11, 5, 2, 6]);
        let is_dealt = |at| COAST.contains(&at) && ![hex(-2, 0), hex(0, 2)].contains(&at);
        assert_eq!(game.pool(is_dealt), [2, 1, 2, 2, 1]);
        assert_eq!((coast(&game), posts(&game)), ([0, 1, 0, 0, 0, 0, 0, 0, 1, 0], vec![]));
        assert_eq!((game.gold(), game.count(None, Counter::DeckSize)), (vec![5; 4], 26));
    }
}

#[test]
fn mix_35_there_is_no_longest_road_and_a_seven_robs_anybody() {
    let scene = posted(1, &[POST]).roads(BLUE, line(hex(-1, 0), 6));
    let game = scene.hand(RED, "1 ore").hand(WHITE, "1 ore").before_roll().start();
    assert_eq!(game.longest_road_holder(), None);
    game.after_roll(7).assert_choices([rob(WHITE), rob(RED)]);
}

#[test]
fn mix_35_whoever_lands_a_barbarian_gives_it_a_free_edge_of_its_hex() {
    let scene = posted(1, &[POST]).settlements(BLUE, [n(0, 1)]).hand(BLUE, CITY);
    let game = scene.start().after([city(n(0, 1)), dice(3)]);
    game.assert_choices(SIDES.into_iter().filter(|&edge| edge != POST).map(along));
    let game = game.after([along(SIDES[0])]);
    assert_eq!(
        (set(posts(&game)), game.asks()),
        (set([POST.into(), SIDES[0].into()]), Asked::LandingRoll)
    );
}

#[test]
fn mix_35_a_two_or_a_twelve_produces_and_then_lands_a_barbarian() {
    let scene = with_modules(&[BARB, WAG]).landed(&[(hex(0, 2), 2)]).settlements(BLUE, [n(0, 2)]);
    let game = scene.before_roll().start().after_roll(2);
    assert_eq!((game.hand_size(BLUE), coast(&game)[8]), (1, 3));
    // A trade hex has three open sides and four spokes.
    assert_eq!((game.asks(), game.legal_actions().len()), (Asked::PostBarbarian, 7));
}

#[test]
fn mix_35_whoever_removes_a_barbarian_chooses_which() {
    let capturing = |scene: Scene| {
        scene.hand(BLUE, DEVELOPMENT_CARD).start().after([
            BuyDevelopmentCard,
            draw(Capture),
            on(0, -2),
        ])
    };
    capturing(posted(2, &[POST, SIDES[0]])).assert_choices([along(POST), along(SIDES[0])]);
    let game = capturing(posted(2, &[POST]));
    game.assert_choices([Pass, along(POST)]);
    assert_eq!([Pass, along(POST)].map(|it| posts(&game.after([it])).len()), [1, 0]);
    let game = capturing(posted(1, &[POST]));
    assert_eq!((posts(&game), game.asks()), (vec![], Asked::Main));
}

#[test]
fn mix_35_only_a_barbarian_on_an_edge_slows_a_wagon() {
    for (edges, left) in [(&[][..], 2), (&[POST], 0)] {
        let game = posted(1, edges).wagon(BESIDE, 1).start().after([EndTurn, drive(POST)]);
        assert_eq!(movement(&game), left);
    }
}

#[test]
fn mix_35_one_that_is_driven_off_goes_to_an_unconquered_hex_with_a_number() {
    let scene = posted(1, &[POST]).landed(&[(FIELD, 1), (COAST[0], 3), (hex(0, -1), 2)]);
    let game = scene.wagon(BESIDE, 2).start().after([EndTurn, DriveOff { edge: POST }, die(6)]);
    // Of the 17 hexes with a number, one is conquered and one is its own.
    assert_eq!(game.legal_actions().len(), 15);
    assert!([on(0, -2), on(-2, 1), on(2, -2)].into_iter().all(|it| !game.allows(it)));
    let game = game.after([on(0, -1), along(POST)]);
    assert_eq!((coast(&game)[3], game.payouts(4).len(), game.asks()), (0, 0, Asked::Journey));
    assert!(game.marks(Piece::Barbarian).contains(&(hex(0, -1).into(), 3)));
    assert!(!game.allows(DriveOff { edge: POST }));
}

#[test]
fn mix_35_the_turn_ends_with_knights_the_wagon_and_battles_on_the_coast_and_then_inland() {
    let scene = posted(1, &[POST]).landed(&[(hex(0, -1), 1), (FIELD, 1)]).wagon(n(1, 1), 1);
    let game = scene.castle_knights(BLUE, [POST, ne(0, -2), ne(0, -1)]).start().after([EndTurn]);
    assert_eq!([game.asks(), game.after([Pass]).asks()], [Asked::March, Asked::Journey]);
    let game = game.after([Pass, Pass]);
    assert_eq!((coast(&game)[3], posts(&game), game.counts(Counter::Prisoners)[0]), (0, vec![], 1));
    assert_eq!(game.after([die(3)]).counts(Counter::Prisoners)[0], 2);
}

#[test]
fn mix_35_a_conquered_trade_hex_still_gives_cargo() {
    let scene = with_modules(&[BARB, WAG]).landed(&[(hex(0, 2), 3)]).wagon(n(0, 2), 1);
    let spoke = Edge::new(0, 2, Side::CN);
    assert_eq!(scene.clone().start().after([EndTurn, drive(spoke)]).asks(), Asked::Cargo);
    assert!(!scene.settlements(BLUE, [n(0, 2)]).hand(BLUE, ROAD).start().allows(road(spoke)));
}

#[test]
fn mix_35_a_position_posts_no_more_barbarians_than_a_hex_has() {
    assert_says(posted(1, &[POST, SIDES[0]]).fault(), "more barbarians on its edges");
    assert_says(posted(1, &[ne(0, 0)]).fault(), "no edge of (0,-2)");
}
