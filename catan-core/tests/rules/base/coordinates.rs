use crate::scene::*;

#[test]
fn base_01_a_hex_has_six_neighbors() {
    let (q, r) = (2, -1);
    for (side, neighbor) in [
        (Side::E, hex(q + 1, r)),
        (Side::NE, hex(q + 1, r - 1)),
        (Side::NW, hex(q, r - 1)),
        (Side::W, hex(q - 1, r)),
        (Side::SW, hex(q - 1, r + 1)),
        (Side::SE, hex(q, r + 1)),
    ] {
        assert_eq!(hex(q, r).neighbor(side), neighbor);
    }
}

#[test]
fn base_02_the_land_is_the_nineteen_hexes_within_two_of_the_center() {
    let around = (-4..=4).flat_map(|q| (-4..=4).map(move |r| hex(q, r)));
    let land =
        set(around.filter(|at| [at.q(), at.r(), at.q() + at.r()].iter().all(|x| x.abs() <= 2)));
    assert_eq!(land.len(), 19);
    for board in [Board::Spiral, Board::Random, Board::Beginner] {
        assert_eq!(set(scene().board(board).new_game().hexes()), land);
    }
}

#[test]
fn base_03_the_corners_of_a_hex_go_clockwise_from_the_top() {
    let (q, r) = (2, -1);
    let corners = [n(q, r), s(q + 1, r - 1), n(q, r + 1), s(q, r), n(q - 1, r + 1), s(q, r - 1)];
    assert_eq!(hex(q, r).corners(), corners);
}

#[test]
fn base_04_the_edges_of_a_hex_go_clockwise_from_the_north_east() {
    let (q, r) = (2, -1);
    let edges = [ne(q, r), w(q + 1, r), nw(q, r + 1), ne(q - 1, r + 1), w(q, r), nw(q, r)];
    assert_eq!(hex(q, r).edges(), edges);
}

#[test]
fn base_05_a_corner_touches_three_hexes() {
    let (q, r) = (2, -1);
    assert_eq!(set(n(q, r).hexes()), set([hex(q, r), hex(q, r - 1), hex(q + 1, r - 1)]));
    assert_eq!(set(s(q, r).hexes()), set([hex(q, r), hex(q, r + 1), hex(q - 1, r + 1)]));
}

#[test]
fn base_06_an_edge_joins_two_adjacent_corners() {
    let (q, r) = (2, -1);
    for (edge, [one, other]) in [
        (ne(q, r), [n(q, r), s(q + 1, r - 1)]),
        (nw(q, r), [n(q, r), s(q, r - 1)]),
        (w(q, r), [s(q, r - 1), n(q - 1, r + 1)]),
    ] {
        assert_eq!(set(edge.corners()), set([one, other]));
        assert!(set(one.neighbors()).contains(&other) && set(other.neighbors()).contains(&one));
        assert!(set(one.edges()).contains(&edge) && set(other.edges()).contains(&edge));
    }
}

#[test]
fn base_07_a_place_is_on_the_board_when_it_touches_land() {
    let game = scene().start();
    assert_eq!((game.corners().len(), game.edges().len()), (54, 72));
    assert_eq!(place_counts(&game), ([18, 12, 24], [30, 42]));
}

#[test]
fn base_07_a_place_at_sea_cannot_be_built_on() {
    let game = scene().settlements(BLUE, [n(0, -2)]).hand(BLUE, SETTLEMENT).start();
    assert_eq!(game.refused(road(w(1, -3))), "off_board");
    assert_eq!(game.refused(settlement(n(0, -3))), "off_board");
    assert!(game.allows(road(ne(0, -2))));
}
