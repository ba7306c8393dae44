use crate::scene::*;

fn row(length: usize) -> Vec<Edge> {
    line(hex(-2, 0), length)
}

/// The edges of these hexes, and some more.
fn rings(hexes: &[(i8, i8)], more: &[Edge]) -> Vec<Edge> {
    let mut edges: Vec<Edge> =
        path(hexes).into_iter().flat_map(Hex::edges).chain(more.to_vec()).collect();
    edges.sort();
    edges.dedup();
    edges
}

/// Blue's road length among red's settlements. It is the same whichever road is built last.
#[track_caller]
fn length(roads: &[Edge], opponents: &[Corner]) -> u8 {
    let scene = scene().settlements(RED, opponents.to_vec()).hand(BLUE, ROAD);
    let length = scene.clone().roads(BLUE, roads.to_vec()).start().road_length(BLUE);
    for &last in roads {
        let game =
            scene.clone().roads(BLUE, roads.iter().copied().filter(|&edge| edge != last)).start();
        if game.legal_actions().contains(&road(last)) {
            assert_eq!(game.after([road(last)]).road_length(BLUE), length, "with {last} last");
        }
    }
    length
}

const TAIL: [Edge; 2] = [w(1, -1), nw(1, -1)];

macro_rules! shapes {
    ($($name:ident: $roads:expr, $pieces:literal, $opponents:expr => $length:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!($roads.len(), $pieces);
            assert_eq!(length(&$roads, &$opponents), $length);
        }
    )*};
}

shapes! {
    base_case_l01_a_line: row(5), 5, [] => 5;
    base_case_l02_two_lines: [row(4), line(hex(-2, 2), 3)].concat(), 7, [] => 4;
    base_case_l03_three_roads_at_a_corner: [ne(0, 0), nw(0, 0), w(1, -1)], 3, [] => 2;
    base_case_l04_a_spur: [row(5), vec![w(-1, 0)]].concat(), 6, [] => 5;
    base_case_l05_a_fork: [row(5), vec![w(0, 0), ne(-1, 1), w(0, 1)]].concat(), 8, [] => 7;
    base_case_l06_a_loop: rings(&[(0, 0)], &[]), 6, [] => 6;
    base_case_l07_a_loop_with_a_tail: rings(&[(0, 0)], &TAIL), 8, [] => 8;
    base_case_l08_opposite_tails: rings(&[(0, 0)], &[w(1, -1), w(0, 1)]), 8, [] => 7;
    base_case_l09_adjacent_tails:
        rings(&[(0, 0)], &[w(1, -1), nw(1, -1), nw(1, 0), ne(1, 0)]), 10, [] => 9;
    base_case_l10_a_figure_eight: rings(&[(0, 0), (1, 0)], &[]), 11, [] => 11;
    base_case_l11_two_loops_and_a_bridge: rings(&[(0, 0), (1, -2)], &[w(1, -1)]), 13, [] => 13;
    base_case_l12_three_loops: rings(&[(0, 0), (1, 0), (0, 1)], &[]), 15, [] => 14;
    base_case_l13_a_cut_line: row(7), 7, [n(-1, 0)] => 4;
    base_case_l14_one_end_capped: row(5), 5, [s(-2, -1)] => 5;
    base_case_l15_both_ends_capped: row(5), 5, [s(-2, -1), n(0, 0)] => 5;
    base_case_l16_a_loop_cut_once: rings(&[(0, 0)], &[]), 6, [n(0, 0)] => 6;
    base_case_l17_a_loop_cut_twice: rings(&[(0, 0)], &[]), 6, [n(0, 0), s(0, 0)] => 3;
    base_case_l18_a_cut_opposite_the_tail: rings(&[(0, 0)], &TAIL), 8, [s(0, 0)] => 6;
    base_case_l19_a_cut_where_the_tail_joins: rings(&[(0, 0)], &TAIL), 8, [n(0, 0)] => 6;
    base_case_l20_a_cut_figure_eight: rings(&[(0, 0), (1, 0)], &[]), 11, [n(0, 0)] => 10;
    base_89_a_walk_may_repeat_a_corner_but_no_edge:
        rings(&[(0, 0)], &[w(1, -1), nw(1, -1), w(0, 1)]), 9, [] => 8;
    base_91_a_walk_may_start_and_end_at_one_opposing_building:
        rings(&[(1, 0)], &[]), 6, [s(1, 0)] => 6;
    a_road_capped_at_both_ends_keeps_its_length: row(6), 6, [s(-2, -1), s(1, -1)] => 6;
}

#[test]
fn base_89_a_ring_apart_from_the_other_roads_counts() {
    assert_eq!(length(&rings(&[(0, 1)], &line(hex(0, -2), 3)), &[]), 6);
}

#[test]
fn base_90_only_an_opponents_building_interrupts() {
    let scene = scene().roads(BLUE, row(7));
    assert_eq!(scene.clone().cities(RED, [n(-1, 0)]).start().road_length(BLUE), 4);
    let scene = scene.settlements(BLUE, [n(-1, 0)]).roads(RED, [w(0, 0)]).robber(hex(-1, 0));
    assert_eq!(scene.start().road_length(BLUE), 7);
}

#[test]
fn a_blocked_road_grows_at_its_other_end() {
    let scene = scene().roads(BLUE, row(6)).settlements(RED, [s(-2, -1)]);
    let game = scene.hand(BLUE, "2 brick, 2 lumber").start().after([road(nw(1, 0))]);
    assert_eq!((game.road_length(BLUE), game.after([road(ne(1, 0))]).road_length(BLUE)), (7, 8));
}

const A: Seat = BLUE;
const B: Seat = WHITE;
const C: Seat = ORANGE;
const STARTS: [Hex; 3] = [hex(-2, 0), hex(-2, 2), hex(0, -2)];

/// A, B and C have lines of these lengths, and red is on turn and ready to cut A's.
pub(super) fn race(lengths: [usize; 3], holder: Option<Seat>) -> Scene {
    let scene =
        scene().set("longest_road", holder).roads(RED, [w(0, -1)]).hand(RED, SETTLEMENT).turn(RED);
    [A, B, C].into_iter().fold(scene, |scene, seat| {
        scene.roads(seat, line(STARTS[seat.index()], lengths[seat.index()]))
    })
}

pub(super) const CUT: Action = settlement(n(-1, 0));

/// The lengths and the holder after a seat adds a road, or after red's cut.
#[track_caller]
fn award(lengths: [usize; 3], holder: Option<Seat>, builder: Seat) -> ([u8; 3], Option<Seat>) {
    let next = STARTS
        .get(builder.index())
        .and_then(|&start| line(start, lengths[builder.index()] + 1).pop());
    let mut game = race(lengths, holder).turn(builder).hand(builder, ROAD).start();
    assert_eq!(game.longest_road_holder(), holder);
    game.play(next.map_or(CUT, road));
    for seat in [A, B, C] {
        assert_eq!(
            game.victory_points(seat),
            if game.longest_road_holder() == Some(seat) { 2 } else { 0 }
        );
    }
    ([A, B, C].map(|seat| game.road_length(seat)), game.longest_road_holder())
}

macro_rules! awards {
    ($($name:ident: $before:expr, $holder:expr, $builder:expr => $after:expr, $then:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(award($before, $holder, $builder), ($after, $then));
        }
    )*};
}

awards! {
    base_case_a01_the_first_to_five: [4, 4, 4], None, A => [5, 4, 4], Some(A);
    base_case_a02_drawing_level: [5, 4, 4], Some(A), B => [5, 5, 4], Some(A);
    base_case_a03_overtaking: [5, 5, 4], Some(A), B => [5, 6, 4], Some(B);
    base_case_a04_cut_but_ahead: [9, 5, 4], Some(A), RED => [6, 5, 4], Some(A);
    base_case_a05_cut_and_level: [8, 5, 5], Some(A), RED => [5, 5, 5], Some(A);
    base_case_a06_cut_and_behind: [7, 5, 4], Some(A), RED => [4, 5, 4], Some(B);
    base_case_a07_cut_with_nobody_at_five: [7, 4, 4], Some(A), RED => [4, 4, 4], None;
    base_case_a08_cut_behind_a_tie: [7, 5, 5], Some(A), RED => [4, 5, 5], None;
    base_case_a09_cut_to_five_behind_a_tie: [8, 6, 6], Some(A), RED => [5, 6, 6], None;
    base_case_a10_joining_a_tie: [4, 5, 5], None, A => [5, 5, 5], None;
    base_case_a11_breaking_a_tie: [4, 5, 5], None, C => [4, 5, 6], Some(C);
    base_case_a12_a_cut_breaks_a_tie: [6, 6, 4], None, RED => [3, 6, 4], Some(B);
    base_93_four_roads_are_too_few: [3, 1, 1], None, A => [4, 1, 1], None;
    base_94_the_holder_keeps_it_in_a_tie: [5, 6, 1], Some(B), A => [6, 6, 1], Some(B);
    base_95_a_sole_leader_takes_it_off_turn: [8, 1, 6], Some(A), RED => [5, 1, 6], Some(C);
}

#[test]
fn base_92_a_settlement_reopens_the_award() {
    let events = race([7, 5, 4], Some(A)).start().play(CUT);
    assert_eq!(
        told(&events[3..]),
        json!([{"type": "road_length_changed", "seat": 0, "length": 4}, {"type": "award_changed", "award": "longest_road", "seat": 1}, {"type": "points_changed", "seat": 0, "points": 0}, {"type": "points_changed", "seat": 1, "points": 2}])
    );
}

#[test]
fn base_96_a_former_holder_has_no_claim_in_a_later_tie() {
    let mut game = race([7, 5, 5], Some(A)).hand(A, ROAD).start();
    game.play_all([CUT, EndTurn, Roll, dice(2), road(ne(1, 0))]);
    assert_eq!((game.road_length(A), game.longest_road_holder()), (5, None));
}

#[test]
fn a_cut_settles_the_award_in_the_same_action() {
    let after = |lengths| award(lengths, Some(A), RED).1;
    assert_eq!([[7, 5, 0], [7, 5, 5], [8, 5, 5]].map(after), [Some(B), None, Some(A)]);
}
