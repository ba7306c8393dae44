//! The knights' moves.

use super::*;

const fn lift(edge: Edge) -> Action {
    MoveCastleKnight { edge, to: None }
}

/// Each of these edges is one step further from the first.
fn row() -> Vec<Edge> {
    line(hex(-2, 0), 8)
}

#[test]
fn barb_24_each_knight_moves_once_after_the_main_phase() {
    let row = row();
    let scene = island().castle_knights(BLUE, [row[0], row[7]]).castle_knights(WHITE, [w(0, 1)]);
    let game = scene.roads(BLUE, [row[0]]).hand(BLUE, ROAD).start();
    assert_eq!(game.refused(lift(row[0])), "not_now");
    let mut game = game.after([EndTurn]);
    game.assert_choices([Pass, lift(row[0]), lift(row[7])]);
    assert_eq!(game.refused(road(row[1])), "decision_pending");
    assert_eq!(game.after([Pass]).turn(), WHITE);
    game.answer(BLUE, Asked::March, lift(row[0]));
    let events = game.answer(BLUE, Asked::MoveCastleKnight, along(row[1]));
    let moved = json!([{"type": "moved", "seat": 0, "piece": "castle_knight", "place": row[0], "to": row[1]}]);
    assert_eq!(told(&events), moved);
    game.assert_choices([Pass, lift(row[7])]);
    game.play(move_castle_knight(row[7], row[6]));
    assert_eq!((game.turn(), game.asks()), (WHITE, Asked::Roll));
    game.roll(2);
    game.play_all([EndTurn, Pass]);
    game.pass_to(BLUE);
    assert!(game.after_roll(2).after([EndTurn]).allows(lift(row[1])));
}

#[test]
fn barb_25_a_knight_goes_three_steps_or_five_for_its_own_grain() {
    let row = row();
    let scene = island().castle_knights(BLUE, [row[0], row[7]]).castle_knights(RED, [row[1]]);
    let scene = scene.settlements(RED, [n(-1, 0)]);
    assert_eq!(scene.start().after([EndTurn]).refused(PayGrain), "decision_pending");
    let game = scene.hand(BLUE, "2 grain").start().after([EndTurn]);
    let reaches = |game: &Game, from, to| game.after([lift(row[from])]).allows(along(row[to]));
    assert_eq!([3, 4].map(|to| reaches(&game, 0, to)), [true, false]);
    let fed = game.after([PayGrain]);
    assert_eq!((fed.hand(BLUE), fed.refused(PayGrain)), (cards("1 grain"), "decision_pending"));
    assert_eq!([5, 6].map(|to| reaches(&fed, 0, to)), [true, false]);
    let next = fed.after([move_castle_knight(row[0], row[5])]);
    assert_eq!([4, 3].map(|to| reaches(&next, 7, to)), [true, false]);
    assert!(next.allows(PayGrain));
}

#[test]
fn barb_26_a_knight_ends_off_the_castle_and_on_no_other_knight() {
    let scene = island()
        .castle_knights(BLUE, [w(-1, 1)])
        .castle_knights(RED, [ne(-2, 1)])
        .roads(RED, [nw(-1, 1)]);
    let game = scene.start().after([EndTurn]);
    for edge in [CASTLE[0], ne(-2, 1), w(-1, 1)] {
        assert_eq!(game.refused(move_castle_knight(w(-1, 1), edge)), "not_a_choice");
    }
    let game = game.after([move_castle_knight(w(-1, 1), nw(-1, 1))]);
    assert_eq!(game.places(BLUE, Piece::CastleKnight), [nw(-1, 1).into()]);
}

#[test]
fn barb_27_a_knight_leaves_the_castle_if_it_can() {
    let (gate, scene) = (ne(-3, 3), island().castle_knights(BLUE, [ne(-3, 3)]));
    let game = scene.start().after([EndTurn]);
    assert_eq!((game.legal_actions(), game.refused(Pass)), (vec![lift(gate)], "decision_pending"));

    let exits = game.after([lift(gate)]).legal_actions();
    let guard = |scene: Scene, (index, exit)| {
        let ChooseEdge { edge } = exit else { panic!("{exit}") };
        scene.castle_knights([WHITE, ORANGE, RED][index % 3], [edge])
    };
    let game = exits.into_iter().enumerate().fold(scene, guard).hand(BLUE, "1 grain").start();
    game.after([EndTurn]).assert_choices([Pass, PayGrain]);
    game.after([EndTurn, PayGrain]).assert_choices([Pass, lift(gate)]);
}
