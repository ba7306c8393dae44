//! The politics cards.

use super::{knights::with_rival_road, scenes::*, trade::standings};

/// Blue has given up the knight on `X`.
pub fn deserted(scene: Scene) -> Game {
    scene.progress(RED, [Deserter]).start().after([progress(Deserter), against(BLUE), at(X)])
}

#[track_caller]
fn assert_open(scene: Scene, edges: Vec<Edge>) {
    let game = scene.progress(RED, [Diplomat]).start();
    if edges.is_empty() {
        return assert_eq!(game.refused(progress(Diplomat)), "no_effect");
    }
    game.after([progress(Diplomat)]).assert_choices(edges.into_iter().map(along));
}

fn ring() -> Vec<Edge> {
    way([D, E, F, Z, Y, X, D])
}

#[test]
fn ck_97_the_bishop_robs_everyone_on_the_hex_once() {
    let scene = with(Bishop)
        .robber_active()
        .cities(ORANGE, [E])
        .settlements(BLUE, [Z])
        .settlements(WHITE, [X]);
    let scene = scene.hand(BLUE, "2 coin").hand(ORANGE, "2 ore").hand(RED, "1 wool");
    let mut game = scene.start().after([progress(Bishop)]);
    assert_eq!((game.legal_actions().len(), game.allows(robber_to(1, -1))), (18, false));
    game.after([robber_to(2, 0)]).assert_resolved();
    game.answer(RED, Asked::Bishop, robber_to(0, 0));
    game.play_all([draw(Card::Coin), draw(Card::Ore)]);
    game.assert_resolved();
    game.assert_hands(["1 coin", "", "1 ore", "1 wool, 1 ore, 1 coin"]);
    assert_eq!(game.robber(), Some(hex(0, 0)));
}

#[test]
fn ck_98_the_constitution_is_a_point() {
    let game = knights_scene().levels(WHITE, [0, 0, 1]).before_roll().start().after(throw(
        1,
        1,
        EventFace::Politics,
    ));
    let game = game.after([draw(Constitution)]);
    assert_eq!((game.public_victory_points(WHITE), game.progress_of(WHITE)), (1, vec![]));
}

#[test]
fn ck_99_the_opponent_picks_the_deserter_and_the_player_its_place() {
    let scene = two_road_networks()
        .progress(RED, [Deserter])
        .idle(BLUE, D, 2)
        .idle(BLUE, X, 1)
        .idle(RED, B, 1);
    let mut game = scene.idle(ORANGE, G, 1).start().after([progress(Deserter)]);
    game.assert_choices([BLUE, ORANGE].map(against));
    game.answer(RED, Asked::Deserter, against(BLUE));
    game.assert_choices([D, X].map(at));
    game.answer(BLUE, Asked::LoseKnight, at(D));
    game.assert_choices([C, D, E, F].map(recruit).into_iter().chain([Pass]));
    assert_eq!(game.longest_road_holder(), None);
    let declined = game.after([Pass]);
    assert_eq!((declined.knight_on(D), declined.longest_road_holder()), (None, Some(RED)));
    game.answer(RED, Asked::PlaceDeserter, recruit(D));
    assert_eq!(game.knight_on(D), Some((RED, 2, false)));
    assert!(!with(Deserter).idle(RED, B, 1).start().allows(progress(Deserter)));
}

#[test]
fn ck_100_a_basic_knight_stands_in_and_the_loss_stands_anyway() {
    let scene = two_road_networks().active(BLUE, X, 3).idle(RED, B, 3).idle(RED, C, 3);
    assert_eq!(deserted(scene).after([recruit(E)]).knight_on(E), Some((RED, 1, true)));
    let roadless = deserted(knights_scene().idle(BLUE, X, 2));
    roadless.assert_resolved();
    assert_eq!(roadless.knight_on(X), None);
}

#[test]
fn ck_case_33_no_basic_piece_for_a_basic_deserter() {
    let game = deserted(two_road_networks().idle(BLUE, X, 1).idle(RED, B, 1).idle(RED, C, 1));
    game.assert_resolved();
    assert_eq!(game.knight_on(X), None);
}

#[test]
fn ck_101_the_new_knight_bears_no_marks() {
    let game =
        deserted(two_road_networks().active(BLUE, X, 1).hand(RED, KNIGHT)).after([recruit(E)]);
    assert!(game.allows(lift(E)) && game.allows(promote(E)));
    assert!(!deserted(two_road_networks().idle(BLUE, X, 1)).after([recruit(E)]).allows(lift(E)));
}

#[test]
fn ck_case_32_a_mighty_deserter_needs_no_fortress() {
    let game = deserted(two_road_networks().active(BLUE, X, 3)).after([recruit(E)]);
    assert_eq!((game.knight_on(E), game.allows(lift(E))), (Some((RED, 3, true)), true));
}

#[test]
fn ck_102_the_diplomat_returns_a_foreign_road() {
    let scene =
        with(Diplomat).settlements(BLUE, [Y]).roads(BLUE, way([Y, X])).settlements(RED, [A]);
    let mut game = scene.start().after([progress(Diplomat)]);
    assert_eq!(
        told(&game.answer(RED, Asked::Diplomat, along(between(X, Y)))),
        json!([
            {"type": "removed", "seat": 0, "piece": "road", "place": between(X, Y)},
            {"type": "road_length_changed", "seat": 0, "length": 0},
        ])
    );
    game.assert_resolved();
    assert_eq!(game.count(BLUE, Counter::RoadsLeft), 15);
}

#[test]
fn ck_102_an_own_road_may_go_elsewhere_and_the_award_waits_for_it() {
    let scene =
        with_rival_road(with(Diplomat)).settlements(RED, [A]).roads(RED, way([A, B, C, D, E, F]));
    let start = scene.holder(Award::LongestRoad, RED).start();
    let mut game = start.after([progress(Diplomat), along(between(E, F))]);
    assert_eq!(
        [between(E, F), between(F, G)].map(|edge| game.refused(road(edge))),
        ["not_a_choice"; 2]
    );
    assert_eq!(game.after([Pass]).longest_road_holder(), Some(WHITE));
    game.answer(RED, Asked::Rebuild, road(between(E, s(1, -2))));
    assert_eq!((game.road_length(RED), game.longest_road_holder()), (5, Some(RED)));
    game.assert_resolved();
}

#[test]
fn ck_103_only_the_owners_pieces_close_a_road() {
    let scene = knights_scene().settlements(RED, [A]).roads(RED, way([A, B, C, D]));
    assert_open(scene.clone().settlements(BLUE, [D]), way([C, D]));
    assert_open(scene.clone().idle(BLUE, D, 1), way([C, D]));
    assert_open(scene.clone().idle(RED, D, 1), vec![]);
    assert_open(scene.settlements(RED, [D]), vec![]);
    assert_open(knights_scene().roads(RED, way([A, B, C, D])), vec![between(A, B), between(C, D)]);
    assert_open(knights_scene().roads(RED, ring()), ring());
    assert_open(knights_scene().roads(RED, ring()).settlements(RED, [D]).idle(RED, Z, 1), vec![]);
}

#[test]
fn ck_case_34_the_open_roads_of_position_p() {
    assert_open(two_road_networks(), vec![between(F, G), between(X, D)]);
    assert_open(two_road_networks().idle(RED, G, 1).idle(BLUE, D, 1), vec![]);
}

#[test]
fn ck_case_35_the_open_roads_of_a_ring() {
    let scene = knights_scene().roads(RED, ring());
    assert_open(scene.clone().settlements(RED, [A]).roads(RED, way([A, B, C, D])), ring());
    assert_open(scene.settlements(RED, [D]), way([E, D, X]));
}

#[test]
fn ck_104_intrigue_drives_any_foreign_knight_off_an_own_road() {
    let scene = two_road_networks().progress(RED, [Intrigue]).idle(RED, B, 1).idle(WHITE, Z, 1);
    assert_eq!(scene.start().refused(progress(Intrigue)), "no_effect");
    let mut game = scene.active(BLUE, D, 3).idle(WHITE, G, 1).start().after([progress(Intrigue)]);
    game.assert_choices([D, G].map(at));
    assert_eq!(game.after([at(G)]).places(WHITE, Piece::Knight), [Z.into()]);
    game.answer(RED, Asked::Intrigue, at(D));
    assert_eq!((game.legal_actions(), game.longest_road_holder()), (vec![at(X)], None));
    game.answer(BLUE, Asked::Retreat, at(X));
    assert_eq!([D, X].map(|corner| game.knight_on(corner)), [None, Some((BLUE, 3, true))]);
    assert_eq!(game.longest_road_holder(), Some(RED));
}

#[test]
fn ck_105_the_saboteur_halves_the_hands_of_all_who_are_not_behind() {
    let mut game =
        standings(Saboteur).hand(WHITE, "1 brick").hand(RED, "9 grain").robber_active().start();
    assert_eq!(
        told(&game.play(progress(Saboteur))[1..]),
        json!([{"type": "must_discard", "seat": 0, "count": 3}, {"type": "must_discard", "seat": 1, "count": 1}])
    );
    game.play_as(WHITE, discard("1 paper"));
    game.answer(BLUE, Asked::Discard, discard("1 ore"));
    game.play(discard("2 coin"));
    game.assert_resolved();
    game.assert_hands(["3 ore, 1 coin", "1 brick", "10 wool", "9 grain"]);
    assert!(!standings(Saboteur).defenders(RED, 7).start().allows(progress(Saboteur)));
}

#[test]
fn ck_106_the_spy_takes_one_card_or_none() {
    let scene =
        with(Spy).defenders(RED, 5).progress(BLUE, [Spy, Mining, Mining]).progress(ORANGE, [Smith]);
    let scene = scene.set_for(WHITE, "laid_cards", json!({"printer": 1})).defenders(WHITE, 1);
    let mut game = scene.start().after([progress(Spy)]);
    game.assert_choices([BLUE, ORANGE].map(against));
    game.answer(RED, Asked::Spy, against(BLUE));
    assert_eq!(game.legal_actions(), [Pass, pick(Mining), pick(Spy)]);
    assert_eq!(game.after([Pass]).progress_of(BLUE), [Mining, Mining, Spy]);
    game.answer(RED, Asked::TakeProgressCard, pick(Spy));
    game.assert_resolved();
    game.play_all([progress(Spy), against(BLUE), pick(Mining)]);
    assert_eq!([RED, BLUE].map(|seat| game.progress_of(seat)), [[Mining], [Mining]]);
}

#[test]
fn ck_107_the_warlord_activates_but_does_not_ready() {
    let scene = two_road_networks()
        .progress(RED, [Warlord; 2])
        .idle(RED, B, 1)
        .idle(RED, C, 2)
        .active(RED, E, 1);
    let game = scene.idle(BLUE, X, 1).start().after([progress(Warlord)]);
    assert_eq!([RED, BLUE].map(|seat| game.count(seat, Counter::ActiveStrength)), [4, 0]);
    assert_eq!(game.legal_actions(), [EndTurn, lift(E)]);
}

#[test]
fn ck_108_the_wedding_takes_two_cards_of_each_leaders_choice() {
    let mut game = standings(Wedding).defenders(BLUE, 7).start().after([progress(Wedding)]);
    game.assert_choices([give(RED, Ore), give(RED, Coin)]);
    game.answer(BLUE, Asked::Wedding, give(RED, Coin));
    game.answer(BLUE, Asked::Wedding, give(RED, Ore));
    game.answer(WHITE, Asked::Wedding, give(RED, Paper));
    game.assert_resolved();
    game.assert_hands(["3 ore, 2 coin", "", "10 wool", "1 ore, 1 paper, 1 coin"]);
    assert!(
        !with(Wedding).defenders(BLUE, 1).hand(WHITE, "2 ore").start().allows(progress(Wedding))
    );
}
