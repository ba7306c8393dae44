//! Battles, prisoners and losses.

use super::*;

/// So many barbarians on `FIELD`, and these seats' knights on its `SIDES`.
fn battle_scene(barbarians: u8, owners: &[Seat]) -> Scene {
    let post = |scene: Scene, (&seat, edge)| scene.castle_knights(seat, [edge]);
    owners.iter().zip(SIDES).fold(island().landed(&[(FIELD, barbarians)]), post)
}

/// The game once the seat on turn has ended it, moving no knight.
fn fought(scene: Scene) -> Game {
    let game = scene.start().after([EndTurn]);
    if game.asks() == Asked::March { game.after([Pass]) } else { game }
}

/// Gives these dice of a roll-off, which must then be over.
#[track_caller]
fn rolling(mut game: Game, rolls: &[(Seat, u8)]) -> Game {
    for &(roller, face) in rolls {
        let question = game.decision().unwrap().question;
        assert!(
            matches!(question, Question::RollOff { seat, .. } if seat == roller),
            "{question:?}"
        );
        let events = game.play(die(face));
        assert_eq!(
            told(&events[..1]),
            json!([{"type": "die_rolled", "seat": roller, "face": face}])
        );
    }
    assert_eq!(game.asks(), Asked::LossDie);
    game
}

fn prisoners_and_gold(game: &Game) -> [Vec<i32>; 2] {
    [game.counts(Counter::Prisoners), game.gold()]
}

#[test]
fn barb_28_more_knights_than_barbarians_win_in_anybodys_turn() {
    for (barbarians, knights) in [(0, 1), (1, 1), (3, 3)] {
        assert_eq!(fought(battle_scene(barbarians, &vec![RED; knights])).asks(), Asked::Roll);
    }
    let events = battle_scene(1, &[RED; 2]).start().play(EndTurn);
    let won = json!([{"type": "battle_won", "hex": FIELD, "prisoners": 1}]);
    assert_eq!(only(Told::BattleWon, &events), won);
    assert_eq!(kinds(&events), [Told::BattleWon, Told::Moved, Told::CounterChanged]);
}

#[test]
fn barb_28_battles_follow_the_coast_one_at_a_time() {
    for pair in COAST.windows(2) {
        let guards = |at: Hex, other: Hex| {
            at.edges().into_iter().filter(move |edge| !edge.hexes().contains(&other)).take(2)
        };
        let scene = island().landed(&[(pair[0], 1), (pair[1], 1)]);
        let game = fought(
            scene
                .castle_knights(RED, guards(pair[0], pair[1]))
                .castle_knights(WHITE, guards(pair[1], pair[0])),
        );
        assert_eq!(game.counts(Counter::Prisoners), [0, 0, 0, 1]);
        assert_eq!(game.after([die(1)]).counts(Counter::Prisoners), [0, 1, 0, 1]);
    }
}

#[test]
fn barb_29_a_lone_player_takes_all_and_frees_the_hex() {
    let game = fought(battle_scene(3, &[RED; 4]).cities(WHITE, [CAPE]));
    assert_eq!(
        (prisoners_and_gold(&game), coast(&game)),
        ([vec![0, 0, 0, 3], vec![0; 4]], [0; 10])
    );
    assert_eq!(
        (game.public_points(), game.count(None, Counter::BarbariansLeft)),
        (vec![0, 2, 0, 1], 33)
    );
}

#[test]
fn barb_30_each_takes_one_and_the_strongest_the_spare() {
    let game = rolling(fought(battle_scene(2, &[RED, RED, WHITE])), &[]);
    assert_eq!(prisoners_and_gold(&game), [[0, 1, 0, 1], [0; 4]]);
    let game = rolling(fought(battle_scene(2, &[RED, RED, WHITE, WHITE])), &[]);
    assert_eq!(prisoners_and_gold(&game), [[0, 1, 0, 1], [0; 4]]);
    let game = rolling(fought(battle_scene(3, &[RED, RED, RED, WHITE])), &[]);
    assert_eq!(prisoners_and_gold(&game), [[0, 1, 0, 2], [0; 4]]);
    let game = rolling(fought(battle_scene(3, &[RED, RED, WHITE, WHITE])), &[(WHITE, 4), (RED, 3)]);
    assert_eq!(prisoners_and_gold(&game), [[0, 2, 0, 1], [0, 0, 0, 3]]);
}

#[test]
fn barb_31_too_few_prisoners_go_to_the_highest_rolls() {
    let game = fought(battle_scene(2, &[RED, RED, WHITE, ORANGE]));
    let game = rolling(game, &[(WHITE, 5), (ORANGE, 5), (RED, 4)]);
    assert_eq!(prisoners_and_gold(&game), [[0, 1, 1, 0], [0, 0, 0, 3]]);
}

#[test]
fn barb_32_only_a_tie_that_matters_is_rolled_again() {
    let game = fought(battle_scene(2, &[BLUE, WHITE, ORANGE, RED]).turn(ORANGE));
    let first = [(ORANGE, 3), (RED, 1), (BLUE, 6), (WHITE, 3)];
    let again = [(ORANGE, 2), (WHITE, 2), (ORANGE, 1), (WHITE, 2)];
    assert_eq!(
        prisoners_and_gold(&rolling(game.clone(), &[first, again].concat())),
        [[1, 1, 0, 0], [0, 0, 3, 3]]
    );
    let game = rolling(game, &[(ORANGE, 1), (RED, 1), (BLUE, 2), (WHITE, 3)]);
    assert_eq!(prisoners_and_gold(&game), [[1, 1, 0, 0], [0, 0, 3, 3]]);
}

#[test]
fn barb_33_the_die_names_the_direction_of_the_losses() {
    let game =
        fought(battle_scene(1, &[RED; 6]).castle_knights(WHITE, [w(0, 0), nw(0, 0), ne(0, 0)]));
    for (face, lost) in (1..=6).zip(SIDES.chunks(2).cycle()) {
        let mut game = game.clone();
        assert_eq!(only(Told::Removed, &game.play(die(face))).as_array().unwrap().len(), 2);
        let left = SIDES.into_iter().filter(|edge| !lost.contains(edge)).map(Place::from);
        assert_eq!(set(game.places(RED, Piece::CastleKnight)), set(left));
        assert_eq!((game.gold(), game.asks()), (vec![0, 0, 0, 6], Asked::Roll));
    }
}

#[test]
fn barb_34_survivors_fight_again_at_the_next_hex() {
    let scene = island().landed(&[(FIELD, 1), (hex(1, -2), 1)]);
    let game = fought(scene.castle_knights(RED, [nw(0, -2), w(1, -2), ne(1, -2)]));
    assert_eq!([1, 3].map(|face| game.after([die(face)]).counts(Counter::Prisoners)[3]), [2, 1]);
}

#[test]
fn barb_35_two_prisoners_are_a_point() {
    let jail = |scene: Scene, seat| scene.set_for(Seat::new(seat), "prisoners", seat + 1);
    let game = (0..4).fold(island(), jail).start();
    assert_eq!(game.public_points(), [0, 1, 1, 2]);
    assert_eq!(game.view(None).sample(1).counts(Counter::Prisoners), [1, 2, 3, 4]);
}

#[test]
fn barb_36_twelve_points_win_at_a_victory_in_ones_own_turn() {
    let scene = |prisoners| battle_scene(1, &[BLUE; 2]).set_for(BLUE, "prisoners", prisoners);
    assert_eq!([22, 23].map(|count| fought(scene(count)).winner()), [None, Some(BLUE)]);
    let game = fought(scene(23).turn(WHITE)).after([die(2)]);
    assert_eq!((game.public_points()[0], game.winner()), (12, None));
}

#[test]
fn barb_case_3_a_shared_victory_with_two_losses() {
    let scene = island().landed(&[(hex(-2, 1), 3), (hex(-2, 0), 1)]);
    let scene = scene
        .castle_knights(BLUE, [w(-1, 1), w(-2, 1), ne(-2, 1)])
        .castle_knights(WHITE, [nw(-2, 1)]);
    let game = fought(scene.clone()).after([die(3)]);
    assert_eq!(prisoners_and_gold(&game), [[2, 1, 0, 0], [6, 0, 0, 0]]);
    assert_eq!(game.places(BLUE, Piece::CastleKnight), [ne(-2, 1).into()]);
    let game = fought(scene.castle_knights(WHITE, [w(-2, 0)])).after([die(3)]);
    assert_eq!(game.counts(Counter::Prisoners), [2, 2, 0, 0]);
}

#[test]
fn barb_case_4_a_roll_off_and_a_standoff() {
    let game = rolling(fought(battle_scene(1, &[BLUE, WHITE])), &[(BLUE, 2), (WHITE, 5)]);
    assert_eq!(prisoners_and_gold(&game), [[0, 1, 0, 0], [3, 0, 0, 0]]);
    assert_eq!(coast(&fought(battle_scene(2, &[BLUE, WHITE])))[3], 2);
}

#[test]
fn a_save_cannot_roll_off_for_barbarians_that_do_not_exist() {
    let save = fought(battle_scene(1, &[BLUE, WHITE])).to_json();
    let forged = save.replace(r#""prisoners":1"#, r#""prisoners":2"#);
    assert_says(Game::from_json(&forged).unwrap_err(), "more barbarians than the game has");
}

#[test]
fn six_36_the_die_for_losses_pairs_opposite_faces() {
    let game = fought(battle_scene(1, &[RED; 6]).option("edition", 6));
    for (faces, lost) in [[1, 6], [2, 5], [3, 4]].into_iter().zip(SIDES.chunks(2)) {
        for face in faces {
            let left = SIDES.into_iter().filter(|edge| !lost.contains(edge)).map(Place::from);
            assert_eq!(set(game.after([die(face)]).places(RED, Piece::CastleKnight)), set(left));
        }
    }
}
