use super::six;
use crate::scene::*;

pub const LETTERED: [u8; 28] =
    [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6];
const HARBORS: [(Edge, Option<Resource>); 11] = [
    (nw(0, -3), None),
    (ne(1, -3), Some(Wool)),
    (ne(2, -2), None),
    (w(3, 0), None),
    (nw(1, 2), Some(Brick)),
    (w(0, 3), Some(Wool)),
    (nw(-2, 4), Some(Lumber)),
    (ne(-4, 4), None),
    (w(-3, 2), Some(Grain)),
    (ne(-4, 1), None),
    (w(-2, -1), Some(Ore)),
];
const STARTS: [([Corner; 2], [Edge; 2], &str); 6] = [
    ([s(2, 0), n(0, 1)], [ne(1, 1), w(1, 0)], "1 brick, 1 wool, 1 ore"),
    ([n(2, -1), n(0, 0)], [nw(2, -1), w(1, -1)], "1 lumber, 1 grain, 1 ore"),
    ([s(-3, 2), n(-1, 1)], [nw(-3, 3), nw(-1, 1)], "1 wool, 1 grain, 1 ore"),
    ([n(-2, -1), n(-2, 1)], [ne(-2, -1), nw(-2, 1)], "1 wool, 1 grain, 1 ore"),
    ([s(1, -4), n(-1, 0)], [w(1, -3), w(0, -1)], "1 lumber, 1 grain, 1 ore"),
    ([s(0, 2), n(-1, 2)], [ne(-1, 3), ne(-1, 2)], "1 brick, 1 lumber, 1 wool"),
];

/// The spirals from (2,-3), (0,-3) and (-3,0), and then from the opposite corners.
#[rustfmt::skip]
pub fn spirals() -> Vec<Vec<Hex>> {
    let outer = path(&[
        (2, -3), (1, -3), (0, -3), (-1, -2), (-2, -1), (-3, 0), (-3, 1), (-3, 2),
        (-3, 3), (-2, 3), (-1, 3), (0, 2), (1, 1), (2, 0), (2, -1), (2, -2),
    ]);
    let middle = path(&[
        (1, -2), (0, -2), (-1, -1), (-2, 0), (-2, 1), (-2, 2), (-1, 2), (0, 1), (1, 0), (1, -1),
    ]);
    let inner = path(&[(0, -1), (-1, 0), (-1, 1), (0, 0)]);
    let from = |ring: &[Hex], first: usize| [&ring[first..], &ring[..first]].concat();
    let near = [(0, 0, 0), (2, 1, 0), (5, 3, 1)]
        .map(|(a, b, c)| [from(&outer, a), from(&middle, b), from(&inner, c)].concat());
    let far = near.clone().map(|path| path.iter().map(|at| hex(-1 - at.q(), -at.r())).collect());
    [near, far].concat()
}

fn spiral() -> Scene {
    six().board(Board::Spiral)
}

fn every_board() -> impl Iterator<Item = Game> {
    [Board::Spiral, Board::Random, Board::Beginner]
        .into_iter()
        .flat_map(|board| [5, 6].map(|players| scene().players(players).board(board).new_game()))
}

/// Five players on the beginners' layout, where orange is the color left over.
fn without_orange() -> Scene {
    scene().players(5).config("colors", ["blue", "white", "red", "green", "brown"])
}

#[test]
fn five_01_five_or_six_players_with_the_usual_supply() {
    let game = spiral().new_game();
    assert_eq!(
        [Counter::RoadsLeft, Counter::SettlementsLeft, Counter::CitiesLeft]
            .map(|left| game.count(BROWN, left)),
        [15, 5, 4]
    );
    assert_eq!(
        [4, 5, 6].map(|players| scene().players(players).new_game().hexes().len()),
        [19, 30, 30]
    );
    assert_says(scene().players(7).fault(), "not 7");
}

#[test]
fn five_02_every_board_has_the_terrains_of_the_box() {
    every_board().for_each(|game| assert_eq!(terrain_counts(&game), [5, 6, 6, 6, 5, 2]));
}

#[test]
fn five_03_every_board_has_the_tokens_of_the_box() {
    every_board()
        .for_each(|game| assert_eq!(token_counts(&game), [2, 3, 3, 3, 3, 0, 3, 3, 3, 3, 2]));
}

#[test]
fn five_04_eleven_harbors_and_two_for_wool_are_no_better_than_one() {
    every_board().for_each(|game| assert_eq!(harbor_counts(&game), (5, [1, 1, 2, 1, 1])));
    assert_eq!(
        six().settlements(BLUE, [n(1, -3), s(0, 2)]).start().trade_rates(BLUE),
        each(4).with(Wool, 2)
    );
}

#[test]
fn five_05_the_bank_has_24_of_each() {
    assert_eq!([5, 6].map(|players| scene().players(players).start().bank()), [each(24); 2]);
}

#[test]
fn five_06_the_deck_has_34_cards() {
    assert_eq!(deck_of(six()), [20, 5, 3, 3, 3]);
}

#[test]
fn five_07_the_robber_costs_limit_and_target_are_unchanged() {
    let game = six().start();
    assert_eq!(game.pieces().len(), 1);
    assert_eq!(
        [Counter::HandLimit, Counter::VictoryPointTarget].map(|counter| game.count(BROWN, counter)),
        [7, 10]
    );
    assert_eq!(game.cost(Purchase::City), cards(CITY));
}

#[test]
fn five_08_the_land_is_thirty_hexes() {
    let land = set((-3..=3).flat_map(|r| {
        (-3..=2).filter(move |q| (-3..=2).contains(&(q + r))).map(move |q| hex(q, r))
    }));
    every_board().for_each(|game| assert_eq!(set(game.hexes()), land));
}

#[test]
fn five_09_eighty_corners_and_109_edges() {
    assert_eq!(place_counts(&six().start()), ([22, 16, 42], [38, 71]));
}

#[test]
fn five_10_the_harbors_are_as_printed() {
    every_board().for_each(|game| assert_eq!(harbors(&game), set(HARBORS)));
}

#[test]
fn five_11_the_robber_starts_on_the_first_desert_and_may_move_to_the_other() {
    for game in spiral().deals(100) {
        assert_eq!(
            game.robber(),
            hexes_of(&game, Terrain::Desert).into_iter().min_by_key(|at| (at.r(), at.q()))
        );
    }
    assert!(six().before_roll().start().after_roll(7).allows(robber_to(-3, 0)));
}

#[test]
fn five_12_any_terrain_can_be_dealt_to_any_hex() {
    let dealt = spiral().deals(300).flat_map(|game| game.map().tiles().to_vec());
    assert_eq!(set(dealt.map(|tile| (tile.hex, tile.terrain))).len(), 30 * 6);
}

#[test]
fn five_13_the_tokens_lie_in_the_order_of_their_letters() {
    let game = spiral().new_game();
    assert!(spirals().into_iter().any(|path| numbers(&game, path) == LETTERED));
}

#[test]
fn five_14_any_of_six_corners_starts_the_spiral() {
    assert_eq!(
        set(spiral().deals(100).map(|game| spiral_of(&game, &spirals(), &LETTERED))).len(),
        6
    );
}

#[test]
fn five_15_no_spiral_puts_red_numbers_side_by_side() {
    assert!(!spiral().deals(3000).any(|game| red_numbers_touch(&game)));
}

#[test]
fn five_case_f09_the_rulebooks_spiral() {
    let is_the_case = |game: &Game| {
        hexes_of(game, Terrain::Desert) == [hex(-2, -1), hex(0, 1)]
            && spiral_of(game, &spirals(), &LETTERED) == 0
    };
    let game = spiral().deals(50_000).find(is_the_case).unwrap();
    assert_eq!(numbers(&game, path(&[(2, -3), (-3, 0), (2, -2), (1, 0), (0, 0)])), [2, 3, 8, 5, 6]);
}

#[test]
fn five_16_a_fully_random_board_keeps_red_numbers_apart() {
    for game in six().board(Board::Random).deals(100) {
        assert!(!red_numbers_touch(&game));
        assert!(spirals().into_iter().all(|path| numbers(&game, path) != LETTERED));
    }
}

#[test]
fn five_17_the_placement_rounds_have_no_lesser_parts() {
    for turns in FiveSixTurn::ALL {
        let scene = spiral().option("five_six_turn", turns);
        assert_eq!(scene.new_game().set_up(), [0, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0]);
        let mut game = scene.players(5).new_game();
        assert_eq!(
            (game.set_up(), game.step(), game.turn()),
            (vec![0, 1, 2, 3, 4, 4, 3, 2, 1, 0], 20, BLUE)
        );
    }
}

#[test]
fn five_18_the_beginners_hexes() {
    let rows = tiles(&[
        (-3, 0, "hills 10, pasture 6, desert"),
        (-2, -1, "hills 6, fields 2, mountains 9, hills 11"),
        (-1, -2, "forest 3, mountains 11, forest 5, fields 10, pasture 4"),
        (0, -3, "desert, pasture 5, fields 4, mountains 6, pasture 3, fields 8"),
        (1, -3, "forest 12, mountains 10, pasture 2, hills 4, forest 11"),
        (2, -3, "forest 8, fields 3, forest 9, fields 5"),
        (3, -3, "hills 9, pasture 12, mountains 8"),
    ]);
    let game = six().new_game();
    assert_eq!((game.map().tiles(), game.robber()), (&rows[..], Some(hex(2, -3))));
}

#[test]
fn five_19_the_beginners_pieces_and_hands() {
    let game = six().new_game();
    for (seat, (settlements, roads, hand)) in game.seats().into_iter().zip(STARTS) {
        assert_starts(&game, seat, settlements, roads);
        assert_eq!(game.hand(seat), cards(hand));
        assert_eq!(game.trade_rates(seat), each(4).with(Wool, if seat == BROWN { 2 } else { 4 }));
    }
    assert_eq!(game.asks(), Asked::Roll);
}

#[test]
fn five_case_f10_a_six_on_the_beginners_layout() {
    let (game, gains) = (six().new_game(), ["1 ore", "1 ore", "1 ore", "1 brick", "1 wool", ""]);
    let rolled = game.after_roll(6);
    for (seat, gain) in game.seats().into_iter().zip(gains) {
        assert_eq!(rolled.hand(seat).checked_sub(game.hand(seat)), Some(cards(gain)));
    }
}

/// The color whose first settlement a seat owns.
fn color_of(game: &Game, seat: Seat) -> usize {
    let owned = game.places(seat, Piece::Settlement);
    STARTS.iter().position(|start| owned.contains(&start.0[0].into())).unwrap()
}

#[test]
fn five_20_with_five_players_a_random_color_keeps_only_its_settlements() {
    let mut inactive = set([]);
    for game in scene().players(5).deals(60) {
        assert_eq!(
            [Piece::Settlement, Piece::Road].map(|piece| game.places(Seat::new(5), piece).len()),
            [2, 0]
        );
        assert_eq!(game.bank().total(), 5 * 24 - 5 * 3);
        inactive.insert(color_of(&game, Seat::new(5)));
    }
    assert_eq!(inactive.len(), 6);
}

#[test]
fn five_21_an_inactive_settlement_is_in_the_way() {
    let scene = without_orange().settlements(Seat::new(5), [n(-1, 0)]).hand(BLUE, SETTLEMENT);
    assert_eq!(scene.clone().roads(BLUE, line(hex(-2, 0), 7)).start().road_length(BLUE), 4);
    let game = scene.roads(BLUE, [nw(-1, 0)]).start();
    assert_eq!(game.refused(settlement(s(-1, -1))), "too_close");
    assert_eq!(game.refused(road(ne(-1, 0))), "road_blocked");
}

#[test]
fn five_21_an_inactive_settlement_is_neither_paid_nor_robbed() {
    let scene = without_orange().settlements(Seat::new(5), [n(0, 0)]).settlements(WHITE, [n(0, 1)]);
    let game = scene.hand(RED, "23 ore").before_roll().start();
    game.after_roll(6).assert_hands(["", "1 ore", "", "23 ore"]);
    let game = game.after_roll(6).after([
        EndTurn,
        EndTurn,
        Roll,
        dice(7),
        discard("11 ore"),
        robber_to(0, 0),
    ]);
    assert_eq!(game.asks(), Asked::Main);
    assert_eq!(game.refused_as(Seat::new(5), EndTurn), "no_such_seat");
}

#[test]
fn five_22_seats_take_the_active_colors_in_order_unless_assigned() {
    let colors = |game: Game| -> Vec<_> {
        game.seats().into_iter().map(|seat| color_of(&game, seat)).collect()
    };
    assert!(scene().players(5).deals(20).all(|game| colors(game).is_sorted()));
    assert_eq!(colors(without_orange().new_game()), [0, 1, 3, 4, 5]);
    assert_eq!(
        colors(
            scene()
                .players(5)
                .config("colors", ["brown", "red", "blue", "orange", "white"])
                .new_game()
        ),
        [5, 3, 0, 2, 1]
    );
}

#[test]
fn five_43_harbors_may_be_shuffled_but_not_the_frame() {
    let dealt = set(spiral()
        .option("harbor_layout", "shuffled")
        .deals(200)
        .flat_map(|game| harbors(&game)));
    assert_eq!(
        dealt,
        set(HARBORS.iter().flat_map(|&(edge, _)| HARBORS.map(|(_, kind)| (edge, kind))))
    );
    assert_says(spiral().option("harbor_layout", "shuffled_frame").fault(), "frame");
}
