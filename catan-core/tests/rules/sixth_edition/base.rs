//! The island, for up to 4 players and for more.

use super::{default_of, sixth};
use crate::scene::*;

const HARBORS: [(Edge, Option<Resource>); 9] = [
    (nw(0, -2), None),
    (nw(2, -2), Some(Wool)),
    (ne(2, -1), None),
    (w(3, 0), None),
    (w(1, 2), Some(Brick)),
    (nw(-1, 3), Some(Lumber)),
    (ne(-3, 3), None),
    (w(-2, 1), Some(Grain)),
    (w(-1, -1), Some(Ore)),
];

/// The settlements, roads and cards of red, blue, orange and white.
const STARTS: [([Corner; 2], [Edge; 2], &str); 4] = [
    ([n(-2, 2), n(1, -1)], [nw(-2, 2), nw(1, -1)], "1 lumber, 1 wool, 1 grain"),
    ([n(1, 1), n(-1, 2)], [nw(1, 1), nw(-1, 2)], "1 brick, 1 grain, 1 ore"),
    ([n(1, 0), n(-1, 0)], [w(2, -1), nw(-1, 0)], "1 brick, 1 wool, 1 grain"),
    ([n(0, 2), n(-1, 1)], [nw(0, 2), nw(-1, 1)], "2 brick, 1 grain"),
];

fn fixed() -> Scene {
    sixth(scene())
}

fn spiral() -> Scene {
    fixed().board(Board::Spiral)
}

/// The seats have these rows of [`STARTS`].
#[track_caller]
fn assert_colors<const N: usize>(game: &Game, rows: [usize; N]) {
    assert_eq!(usize::from(game.players()), N);
    for (seat, row) in game.seats().into_iter().zip(rows) {
        let (settlements, roads, hand) = STARTS[row];
        assert_starts(game, seat, settlements, roads);
        assert_eq!(game.hand(seat), cards(hand));
    }
}

#[test]
fn six_04_the_fixed_set_up_is_the_beginner_board() {
    let game = fixed().new_game();
    let printed = tiles(&[
        (-2, 0, "desert, fields 8, pasture 11"),
        (-1, -1, "hills 6, pasture 3, forest 4, mountains 9"),
        (0, -2, "forest 10, fields 5, hills 12, forest 11, pasture 5"),
        (1, -2, "fields 2, hills 9, mountains 4, forest 8"),
        (2, -2, "mountains 6, fields 3, pasture 10"),
    ]);
    assert_eq!(game.map().tiles(), printed);
    assert_eq!((harbors(&game), game.robber()), (set(HARBORS), Some(hex(0, -2))));
}

#[test]
fn six_04_catan_for_two_borrows_it_and_other_first_boards_stay() {
    let two = fixed().players(2).module(Module::CatanForTwo).new_game();
    assert_eq!((two.map(), two.asks()), (fixed().new_game().map(), Asked::PlaceSettlement));
    let with = |module| scene().module(module);
    for scene in [with(Module::CitiesAndKnights), with(Module::Fishermen), scene().players(6)] {
        let (old, new) = (scene.new_game(), sixth(scene).new_game());
        assert_eq!((new.map().tiles(), harbors(&new)), (old.map().tiles(), harbors(&old)));
    }
}

#[test]
fn six_05_seats_take_the_printed_pieces_unless_colors_are_named() {
    assert_colors(&fixed().new_game(), [0, 1, 2, 3]);
    let named = fixed().config("colors", ["white", "red", "orange", "blue"]);
    assert_colors(&named.new_game(), [3, 0, 2, 1]);
}

#[test]
fn six_06_three_players_leave_white_off() {
    let three = fixed().players(3);
    assert_colors(&three.new_game(), [0, 1, 2]);
    assert_colors(&three.clone().config("colors", ["orange", "red", "blue"]).new_game(), [2, 0, 1]);
    let error = three.config("colors", ["white", "red", "blue"]).try_new_game().unwrap_err();
    assert_says(error, "white is not used with 3 players");
}

#[test]
fn six_07_the_variable_set_up_shuffles_the_frame() {
    let framed = scene().board(Board::Spiral).option("harbor_layout", "shuffled_frame");
    let dealt = |scene: &Scene| Vec::from_iter(scene.deals(20).map(|game| harbors(&game)));
    let asked = fixed().option("harbor_layout", "shuffled_frame");
    for scene in [spiral(), fixed().board(Board::Random), asked] {
        assert_eq!(dealt(&scene), dealt(&framed));
    }
    let frame = schema::Value::Name(HarborLayout::ShuffledFrame as u16);
    assert_eq!(default_of(&spiral().new_game(), "harbor_layout"), frame);
}

#[test]
fn six_07_a_named_layout_or_a_map_wins() {
    assert_eq!(harbors(&spiral().option("harbor_layout", "fixed").new_game()), set(HARBORS));
    let drawn = scene().new_game();
    assert_eq!(harbors(&fixed().board(drawn.map()).new_game()), harbors(&drawn));
}

#[test]
fn six_08_the_first_seat_starts() {
    for game in fixed().deals(10) {
        assert_eq!((game.to_move(), game.asks()), (Some(Seat::new(0)), Asked::Roll));
    }
}

#[test]
fn six_09_five_and_six_players_shuffle_the_harbors() {
    let (large, printed) = (spiral().players(5), harbors(&scene().players(5).new_game()));
    let edges = set(printed.iter().map(|it| it.0));
    for game in large.deals(5) {
        assert_ne!(harbors(&game), printed);
        assert_eq!(set(harbors(&game).into_iter().map(|it| it.0)), edges);
        assert_eq!(harbor_counts(&game), (5, [1, 1, 2, 1, 1]));
    }
    assert_eq!(harbors(&large.clone().option("harbor_layout", "fixed").new_game()), printed);
    assert!(large.option("harbor_layout", "shuffled_frame").try_new_game().is_err());
}

#[test]
fn six_10_players_are_paired_unless_another_turn_is_named() {
    let next = |scene: Scene| scene.players(6).start().after([EndTurn]).turn();
    assert_eq!(next(fixed()), RED);
    assert_eq!(next(fixed().option("five_six_turn", "special_building_phase")), WHITE);
}

#[test]
fn six_case_1_a_nine_on_the_fixed_set_up() {
    let game = fixed().config("colors", ["red", "blue", "white", "orange"]).new_game();
    let gains = ["1 brick", "1 brick", "1 brick", "1 ore"].map(cards);
    let wanted = game.hands().into_iter().zip(gains).map(|(hand, gain)| hand.checked_add(gain));
    assert!(game.after_roll(9).hands().into_iter().map(Some).eq(wanted));
}
