//! The Pirate Islands.

use super::sixth;
use crate::seafarers::scenes::*;

/// The first seat's printed settlement, and one of its lines to the fortress.
const HOME: Corner = s(3, -3);
#[rustfmt::skip]
const LINE: [Edge; 9] = [
    ne(2, -2), w(3, -3), ne(2, -3), nw(2, -3), ne(1, -3), nw(1, -3), ne(0, -3), nw(0, -3), ne(-1, -3),
];
/// The coast south of `HOME`.
const COAST: [Edge; 3] = [w(3, -2), nw(2, -1), w(2, -1)];
/// A corner on the northern coast, and the shortest way from it to `LINE`.
const CAPE: Corner = n(4, -3);
const FROM_CAPE: [Edge; 3] = [nw(4, -3), ne(3, -3), nw(3, -3)];

/// Blue has so many ships in its line, so many warships, and the cards for four ships.
fn fleet(ships: usize, warships: u8) -> Scene {
    let scene = sixth(scenario(Board::PirateIslands)).settlements(BLUE, [HOME]);
    let scene = scene.ships(BLUE, LINE[..ships].to_vec()).set_for(BLUE, "warships", warships);
    scene.hand(BLUE, "4 lumber, 4 wool")
}

fn warships(game: &Game) -> Vec<Place> {
    levels(game, Piece::Ship).into_iter().filter(|it| it.1 == 1).map(|it| it.0).collect()
}

#[test]
fn six_14_a_starting_settlement_takes_a_road_or_a_ship() {
    let game = sixth(scenario(Board::PirateIslands)).new_game().after([settlement(CAPE)]);
    assert!(game.allows(road(ne(4, -3))) && game.allows(ship(ne(4, -3))));
}

#[test]
fn six_15_the_line_may_begin_at_any_coastal_building() {
    let scene = fleet(1, 0).settlements(BLUE, [CAPE]).holding(BLUE, [Knight]);
    let game = scene.start().after(FROM_CAPE.map(ship)).after([PlayKnight]);
    assert_eq!(warships(&game), [FROM_CAPE[0].into()]);
    assert!(game.allows(ship(LINE[2])));
}

#[test]
fn six_16_other_ships_keep_to_the_eastern_coast() {
    let game = fleet(1, 0).start().after([ship(COAST[0]), ship(COAST[1])]);
    assert!(game.allows(ship(COAST[2])));
    assert_eq!(game.refused(ship(ne(1, -1))), "off_the_line");
    assert_eq!(fleet(1, 0).option("edition", 5).start().refused(ship(COAST[0])), "off_the_line");
}

#[test]
fn six_16_they_never_become_warships() {
    let game = fleet(1, 1).holding(BLUE, [Knight]).start().after([ship(COAST[0])]);
    assert!(!game.allows(PlayKnight));
    // These lie on a shortest way from the cape, but the line has begun elsewhere.
    let scene = fleet(2, 2).settlements(BLUE, [CAPE]).holding(BLUE, [Knight]);
    let game = scene.start().after(FROM_CAPE.map(ship));
    assert!(!game.allows(PlayKnight));
    assert_eq!(set(warships(&game)), set([LINE[0], LINE[1]].map(Place::from)));
}

#[test]
fn six_16_a_ship_may_join_the_line_but_not_leave_it() {
    let scene = fleet(3, 3).ships(BLUE, [COAST[0]]).pieces(BLUE, "coastal_ships", [COAST[0]]);
    let game = scene.holding(BLUE, [Knight]).start();
    assert_eq!(game.refused(sail(LINE[2], COAST[1])), "nowhere_to_go");
    assert_eq!(warships(&game.after([sail(COAST[0], LINE[3]), PlayKnight])).len(), 4);
    assert_says(fleet(3, 0).pieces(BLUE, "coastal_ships", [LINE[2]]).fault(), "coastal_ships");
}

#[test]
fn six_17_a_line_that_reaches_the_fortress_must_attack() {
    for action in [EndTurn, AttackFortress] {
        let game = fleet(9, 2).start().after([action]);
        assert_eq!(game.asks(), Asked::FortressDie);
        let game = game.after([Die { face: 3 }]);
        assert_eq!((game.places(BLUE, Piece::Ship).len(), game.turn()), (7, WHITE));
        assert_eq!(fleet(9, 2).start().after([action, Die { face: 1 }]).turn(), WHITE);
    }
    for scene in [fleet(8, 2), fleet(9, 2).option("edition", 5)] {
        assert_eq!(scene.start().after([EndTurn]).turn(), WHITE);
    }
}

#[test]
fn six_17_the_forced_attack_can_win_the_game() {
    let scene = fleet(9, 2).set_for(BLUE, "fortress", 1).option("victory_point_target", 3);
    let game = scene.settlements(BLUE, [CAPE]).start().after([EndTurn, Die { face: 1 }]);
    assert_eq!(game.winner(), Some(BLUE));
}
