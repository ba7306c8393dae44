//! The rules of Seafarers, but for the Pirate Islands.

use super::sixth;
use crate::seafarers::scenes::*;

/// The first five villages for up to 4 players, of which the first has an 11, and for more.
const VILLAGES: [Corner; 5] = [n(1, -1), s(1, -1), n(-1, 0), s(-1, 0), n(2, 0)];
const LARGE_VILLAGES: [Corner; 5] = [n(-1, -1), s(-1, -1), n(1, -1), s(1, -1), n(-3, 0)];

/// Four villages are empty. The first has this much cloth, and red is its partner.
fn running_out(players: u8, cloth: u8) -> Scene {
    let corners = if players > 4 { LARGE_VILLAGES } else { VILLAGES };
    let mut villages = corners.map(|corner| json!({"corner": corner, "cloth": 0}));
    villages[0] = json!({"corner": corners[0], "cloth": cloth, "partners": [RED]});
    scenario(Board::Cloth).players(players).set("villages", villages)
}

#[test]
fn six_11_ships_on_a_ring_still_move() {
    let scene = sixth(shores());
    assert_movable(&scene.clone().settlements(BLUE, [Y]).ships(BLUE, RING).start(), [A, F]);
    assert_movable(&scene.settlements(BLUE, [X]).ships(BLUE, [S]).ships(BLUE, RING).start(), RING);
}

#[test]
fn six_12_five_empty_villages_end_the_game_with_the_turn() {
    let rolled = |cloth| sixth(running_out(4, cloth)).before_roll().start().after_roll(11);
    assert_eq!(rolled(1).asks(), Asked::Main);
    assert_eq!(rolled(1).after([EndTurn]).winner(), Some(RED), "the most cloth");
    assert!(!rolled(2).after([EndTurn]).is_over());
}

#[test]
fn six_case_2_the_last_turn_is_played_out() {
    let towns = [s(1, -3), n(0, -3)];
    let scene = running_out(4, 1).turn(RED).before_roll().settlements(RED, towns);
    let scene = scene.set_for(RED, "village_cloth", 12).set_for(BLUE, "village_cloth", 18);
    let scene = scene.hand(RED, CITY).hand(RED, CITY);
    assert_eq!(scene.start().after_roll(11).winner(), Some(BLUE));
    let game = sixth(scene).start().after_roll(11).after(towns.map(city)).after([EndTurn]);
    assert_eq!([RED, BLUE].map(|seat| game.victory_points(seat)), [10, 9]);
    assert_eq!(game.winner(), Some(RED));
}

#[test]
fn six_13_either_paired_player_ends_it() {
    let is_ended = |scene: Scene| sixth(scene).start().after([EndTurn]).is_over();
    let paired = |cloth| running_out(6, cloth).turn(RED).set("part_after", BLUE);
    assert_eq!([running_out(6, 0), paired(0)].map(is_ended), [true; 2]);
    assert_eq!([running_out(6, 1), paired(1)].map(is_ended), [false; 2]);
}

#[test]
fn six_case_3_five_of_twelve_villages_are_enough() {
    let scene = running_out(6, 0).set_for(WHITE, "village_cloth", 2);
    assert!(!scene.start().after([EndTurn]).is_over());
    assert_eq!(sixth(scene).start().after([EndTurn]).winner(), Some(WHITE));
}

const CLAIM: Action = ClaimWonder { wonder: Wonder::Theater };

fn two_cities() -> Scene {
    scenario(Board::Wonders).turn(RED).cities(RED, [n(0, 0), n(-2, 0)])
}

#[test]
fn six_18_a_claim_uses_no_ship() {
    assert_eq!(sixth(two_cities()).start().after([CLAIM]).count(RED, Counter::ShipsLeft), 15);
}

#[test]
fn six_case_4_a_claim_with_all_ships_on_the_board() {
    let scene = two_cities().ships(RED, line(hex(-1, -3), 12)).ships(RED, line(hex(-4, 4), 3));
    assert!(!scene.start().allows(CLAIM));
    assert!(sixth(scene).start().allows("claim wonder Grand Theater".parse().unwrap()));
}

#[test]
fn six_19_the_new_world_has_ten_harbors() {
    for players in [3, 4] {
        let mut game = sixth(scenario(Board::NewWorld)).players(players).new_game();
        game.set_up();
        assert_eq!(harbor_counts(&game), (5, [1; 5]));
    }
}

#[test]
fn six_20_red_numbers_are_kept_apart_in_three_scenarios() {
    use Board::*;
    let varied = |board| sixth(scenario(board)).option("variable_setup", true);
    for board in [NewShores, ThroughTheDesert, NewWorld] {
        assert!(!varied(board).deals(30).any(|game| red_numbers_touch(&game)), "{board}");
    }
    for board in [FourIslands, FogIslands, ForgottenTribe, Cloth, Wonders] {
        assert!(varied(board).deals(30).any(|game| red_numbers_touch(&game)), "{board}");
    }
    for game in varied(FourIslands).deals(30) {
        let forests = numbers(&game, hexes_of(&game, Terrain::Forest));
        assert!(forests.iter().all(|number| (4..=10).contains(number)), "SEA-62 still holds");
    }
}
