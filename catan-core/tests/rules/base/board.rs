use crate::scene::*;

const HARBORS: [(Edge, Option<Resource>); 9] = [
    (nw(0, -2), None),
    (ne(1, -2), Some(Grain)),
    (ne(2, -1), Some(Ore)),
    (w(3, 0), None),
    (nw(1, 2), Some(Wool)),
    (nw(-1, 3), None),
    (ne(-3, 3), None),
    (w(-2, 1), Some(Brick)),
    (w(-1, -1), Some(Lumber)),
];
const LETTERED: [u8; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];

/// The spiral from (0,-2), and its five rotations.
fn spirals() -> Vec<Vec<Hex>> {
    #[rustfmt::skip]
    let first = path(&[
        (0, -2), (-1, -1), (-2, 0), (-2, 1), (-2, 2), (-1, 2), (0, 2), (1, 1), (2, 0), (2, -1),
        (2, -2), (1, -2), (0, -1), (-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1), (0, 0),
    ]);
    let turned =
        |path: &Vec<Hex>| Some(path.iter().map(|at| hex(at.q() + at.r(), -at.q())).collect());
    std::iter::successors(Some(first), turned).take(6).collect()
}

fn spiral() -> Scene {
    scene().board(Board::Spiral)
}

#[test]
fn base_17_the_beginners_hexes() {
    let rows = tiles(&[
        (-2, 0, "mountains 10, pasture 2, forest 9"),
        (-1, -1, "fields 12, hills 6, pasture 4, hills 10"),
        (0, -2, "fields 9, forest 11, desert, forest 3, mountains 8"),
        (1, -2, "forest 8, mountains 3, fields 4, pasture 5"),
        (2, -2, "hills 5, fields 6, pasture 11"),
    ]);
    scene().deals(3).for_each(|game| assert_eq!(game.map().tiles(), rows));
}

#[test]
fn base_18_each_beginners_harbor_serves_the_two_corners_of_its_edge() {
    assert_eq!(harbors(&scene().new_game()), set(HARBORS));
    for corner in scene().start().corners() {
        let rates = match HARBORS.iter().find(|(edge, _)| edge.corners().contains(&corner)) {
            Some(&(_, Some(resource))) => each(4).with(resource, 2),
            Some((_, None)) => each(3),
            None => each(4),
        };
        assert_eq!(scene().settlements(RED, [corner]).start().trade_rates(RED), rates, "{corner}");
    }
}

#[test]
fn base_19_the_beginners_pieces_and_hands() {
    let game = scene().new_game();
    for (seat, settlements, roads) in BEGINNERS {
        assert_starts(&game, seat, settlements, roads);
    }
    game.assert_hands([
        "1 brick, 1 lumber, 1 ore",
        "1 brick, 1 lumber, 1 grain",
        "2 grain, 1 ore",
        "2 lumber, 1 grain",
    ]);
    assert_eq!(game.bank(), cards("17 brick, 15 lumber, 19 wool, 15 grain, 17 ore"));
}

#[test]
fn base_20_three_players_leave_red_off_the_board() {
    for game in scene().players(3).deals(8) {
        for &(seat, settlements, roads) in &BEGINNERS[..3] {
            assert_starts(&game, seat, settlements, roads);
        }
        assert_eq!(game.pieces().len(), 3 * 4 + 1);
    }
    let with_red = scene().players(3).config("colors", ["red", "blue", "white"]);
    assert_says(with_red.try_new_game().unwrap_err(), "red is not used");
}

#[test]
fn base_21_the_caller_may_assign_the_colors() {
    let game = scene().config("colors", ["red", "blue", "orange", "white"]).new_game();
    for (seat, color) in game.seats().into_iter().zip([3, 0, 2, 1]) {
        assert_starts(&game, seat, BEGINNERS[color].1, BEGINNERS[color].2);
    }
    assert_eq!(game.hand(Seat::new(0)), cards("2 lumber, 1 grain"));
}

#[test]
fn base_22_the_beginners_game_opens_with_a_roll() {
    let game = scene().new_game();
    assert_eq!((game.to_move(), game.legal_actions()), (Some(BLUE), vec![Roll]));
}

#[test]
fn base_23_any_terrain_can_be_dealt_to_any_hex() {
    let dealt = spiral().deals(400).flat_map(|game| game.map().tiles().to_vec());
    assert_eq!(set(dealt.map(|tile| (tile.hex, tile.terrain))).len(), 19 * 6);
}

#[test]
fn base_24_any_harbor_can_be_dealt_to_any_of_the_nine_edges() {
    let dealt = set(spiral().deals(200).flat_map(|game| harbors(&game)));
    assert_eq!(
        dealt,
        set(HARBORS.iter().flat_map(|&(edge, _)| HARBORS.map(|(_, kind)| (edge, kind))))
    );
}

#[test]
fn base_25_the_tokens_lie_in_the_order_of_their_letters() {
    let game = spiral().new_game();
    assert!(spirals().into_iter().any(|path| numbers(&game, path) == LETTERED));
}

#[test]
fn base_26_the_spiral_passes_over_the_desert_wherever_it_is() {
    let from_the_top =
        spiral().deals(1500).filter(|game| spiral_of(game, &spirals(), &LETTERED) == 0);
    assert_eq!(set(from_the_top.map(|game| game.robber())).len(), 19);
}

#[test]
fn base_27_any_corner_starts_the_spiral_and_red_numbers_never_touch() {
    let mut seen = set([]);
    for game in spiral().deals(1500) {
        assert!(!red_numbers_touch(&game));
        seen.insert((spiral_of(&game, &spirals(), &LETTERED), game.robber()));
    }
    assert_eq!(seen.len(), 6 * 19);
}

#[test]
fn base_28_equal_numbers_may_touch_on_a_random_board_unless_they_are_red() {
    let pairs = scene().board(Board::Random).deals(200).flat_map(|game| neighboring_numbers(&game));
    assert_eq!(
        set(pairs.filter(|pair| pair[0] == pair[1]).map(|pair| pair[0])),
        set([3, 4, 5, 9, 10, 11])
    );
}

#[test]
fn base_29_dealing_again_leaves_every_number_possible_on_every_hex() {
    let dealt =
        scene().board(Board::Random).deals(600).flat_map(|game| game.map().tiles().to_vec());
    assert_eq!(set(dealt.filter_map(|tile| Some((tile.hex, tile.number?)))).len(), 19 * 10);
}

#[test]
fn red_numbers_never_touch_on_a_random_board() {
    assert!(!scene().board(Board::Random).deals(1000).any(|game| red_numbers_touch(&game)));
}

#[test]
fn base_case_w13_a_spiral_with_the_desert_on_the_inner_ring() {
    let is_the_case = |game: &Game| {
        game.robber() == Some(hex(-1, 0)) && spiral_of(game, &spirals(), &LETTERED) == 0
    };
    let game = spiral().deals(1500).find(is_the_case).unwrap();
    assert_eq!(
        numbers(&game, path(&[(0, -2), (1, -2), (0, -1), (-1, 1), (0, 0)])),
        [5, 10, 9, 4, 11]
    );
}

#[test]
fn base_120_the_board_is_a_spiral_unless_another_is_named() {
    let is_spiral = |game: Game| spirals().into_iter().any(|path| numbers(&game, path) == LETTERED);
    assert!(scene().board(()).deals(5).all(is_spiral));
    assert!(!scene().board(Board::Random).deals(5).any(is_spiral));
    assert_eq!(scene().board(Board::Random).new_game().asks(), Asked::PlaceSettlement);
    assert_eq!(scene().board(Board::Beginner).new_game().asks(), Asked::Roll);
}

#[test]
fn base_121_harbors_are_fixed_or_shuffled() {
    let is_printed = |game: Game| harbors(&game) == set(HARBORS);
    assert!(spiral().option("harbor_layout", "fixed").deals(5).all(is_printed));
    assert!(!spiral().deals(5).any(is_printed));
    assert!(!scene().option("harbor_layout", "shuffled").deals(5).any(is_printed));
}

#[test]
fn base_121_a_shuffled_frame_deals_six_pieces_onto_six_runs_of_coast() {
    let game = scene().start();
    let is_coast = |edge: &Edge| edge.hexes().iter().any(|&at| game.tile(at).is_none());
    let mut coast = vec![nw(0, -2), ne(0, -2)];
    while coast.len() < 30 {
        let ends = coast.last().unwrap().corners();
        let onward = game.edges().filter(is_coast).find(|edge| {
            !coast.contains(edge) && edge.corners().iter().any(|end| ends.contains(end))
        });
        coast.push(onward.unwrap());
    }
    let two = |kind| vec![(1, None), (4, Some(kind))];
    let one = |kind| vec![(3, kind)];
    let pieces =
        set([two(Grain), two(Wool), two(Brick), one(Some(Ore)), one(Some(Lumber)), one(None)]);

    let mut seen = set([]);
    for game in spiral().option("harbor_layout", "shuffled_frame").deals(100) {
        let harbors = harbors(&game);
        let piece = |run: &[Edge]| -> Vec<_> {
            let on = |edge| harbors.iter().find(|(at, _)| at == edge).map(|&(_, kind)| kind);
            (1..).zip(run).filter_map(|(nth, edge)| Some((nth, on(edge)?))).collect()
        };
        assert_eq!(set(coast.chunks(5).map(piece)), pieces);
        seen.extend(coast.chunks(5).map(piece).enumerate());
    }
    assert_eq!(seen.len(), 6 * 6);
}
