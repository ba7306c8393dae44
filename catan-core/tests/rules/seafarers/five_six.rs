use super::scenes::*;

/// On New Shores for 6: a corner of the main island, and the way from it to the hills 12.
const COAST: Corner = n(2, 0);
const WAY: [Edge; 3] = [ne(2, 0), nw(3, 0), ne(3, 0)];

fn six(seat: Seat) -> Scene {
    let scene = shores().players(6).set("pirate", "frame").settlements(seat, [COAST]);
    scene.ships(seat, [WAY[0]]).hand(seat, "2 lumber, 2 wool").hand(seat, SETTLEMENT)
}

#[test]
fn sea_118_five_or_six_have_the_larger_bank_and_deck_and_the_same_pieces() {
    let game = shores().players(5).start();
    assert_eq!((game.bank(), game.count(None, Counter::DeckSize)), (each(24), 34));
    assert_eq!(
        [Counter::VictoryPointTarget, Counter::ShipsLeft].map(|it| game.count(GREEN, it)),
        [14, 15]
    );
}

#[test]
fn sea_119_a_special_building_phase_builds_ships_but_moves_none() {
    let mut game = six(WHITE).option("five_six_turn", "special_building_phase").start();
    game.play(EndTurn);
    assert_eq!(game.refused(lift(WAY[0])), "not_in_this_part");
    game.play_all([ship(WAY[1]), ship(WAY[2])]);
    assert_eq!(game.after([settlement(s(4, -1))]).count(WHITE, Counter::AreaBonus), 2);
    while game.asks() != Asked::Roll {
        game.play(EndTurn);
    }
    assert_movable(&game.after_roll(2), [WAY[2]]);
}

#[test]
fn sea_120_the_second_player_has_a_move_of_their_own() {
    let game = six(RED).set("ship_moved", true).start().after([EndTurn]);
    assert_movable(&game, [WAY[0]]);
    assert_eq!(game.after([ship(WAY[1])]).refused(lift(WAY[1])), "ship_too_new");
}
