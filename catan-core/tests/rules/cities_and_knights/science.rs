//! The science cards.

use super::scenes::*;

const fn crane(track: Track) -> Action {
    PlayCrane { track }
}

const fn medicine(corner: Corner) -> Action {
    PlayMedicine { corner }
}

#[test]
fn ck_81_the_alchemist_sets_both_number_dice() {
    let mut game =
        with(Alchemist).robber_active().before_roll().start().after([progress(Alchemist)]);
    game.assert_choices(
        (1..=6).flat_map(|red| (1..=6).map(move |yellow| SetDice { dice: [red, yellow] })),
    );
    assert_eq!(
        [game.refused(SetDice { dice: [0, 7] }), game.refused(Roll)],
        ["not_a_choice", "decision_pending"]
    );
    assert_eq!(
        told(&game.answer(RED, Asked::Alchemist, SetDice { dice: [6, 1] })),
        json!([{"type": "rolled", "seat": 3, "dice": [6, 1]}])
    );
    assert_eq!(game.after([EventDie { face: SHIP }]).asks(), Asked::MoveRobber);
}

#[test]
fn ck_case_26_the_alchemists_red_die_decides_the_draws() {
    let scene = with(Alchemist).levels(BLUE, [0, 0, 1]).settlements(WHITE, [Y]).before_roll();
    let mut game = scene.start().after([progress(Alchemist), SetDice { dice: [1, 5] }]);
    game.play_all([EventDie { face: EventFace::Politics }, draw(Spy)]);
    game.assert_hands(["", "1 ore"]);
    assert_eq!((game.progress_of(BLUE), game.progress_of(RED)), (vec![Spy], vec![]));
}

#[test]
fn ck_82_a_crane_takes_one_commodity_off_one_level() {
    let scene = knights_scene().progress(RED, [Crane; 2]).cities(RED, [C]).levels(RED, [0, 2, 3]);
    let game = scene.hand(RED, "1 cloth, 3 coin").start();
    game.assert_listed(ActionKind::PlayCrane, [Science, Politics].map(crane));
    assert_eq!(game.refused(crane(Trade)), "cannot_afford");
    let mut free = game.clone();
    assert_eq!(kinds(&free.play(crane(Science))), [Told::Played, Told::Improved]);
    assert_eq!(free.refused(crane(Science)), "cannot_afford");
    let game = free.after([crane(Politics), at(C)]);
    game.assert_hands(["", "", "", "1 cloth"]);
    assert_eq!((game.victory_points(RED), game.refused(crane(Science))), (4, "card_not_held"));
}

#[test]
fn ck_82_a_crane_needs_a_legal_level() {
    assert_eq!(with(Crane).start().refused(crane(Trade)), "needs_city");
    let game = with(Crane).cities(RED, [C]).levels(RED, [0, 5, 0]).hand(RED, "5 cloth").start();
    assert_eq!(game.refused(crane(Trade)), "top_level");
}

#[test]
fn ck_83_the_engineer_builds_a_wall_for_nothing() {
    let scene = with(Engineer).walled(RED, [A, C]).cities(RED, [E]).settlements(RED, [SOUTH[0]]);
    let mut game = scene.clone().hand(RED, "2 brick").start().after([progress(Engineer)]);
    assert_eq!(game.legal_actions(), [wall(E)]);
    game.answer(RED, Asked::Engineer, wall(E));
    assert_eq!((game.count(RED, Counter::HandLimit), game.hand(RED)), (13, cards("2 brick")));
    assert_eq!(scene.walled(RED, [G]).start().refused(progress(Engineer)), "no_effect");
}

#[test]
fn ck_84_the_inventor_swaps_two_unlike_tokens_but_no_2_6_8_or_12() {
    let scene = with(Inventor).robber(hex(0, 0)).set_for(BLUE, "merchant", hex(1, 0));
    let mut game = scene.settlements(BLUE, [G]).start().after([progress(Inventor)]);
    let offered = |game: &Game| {
        let hexes = game.hexes().filter(|&hex| game.legal_actions().contains(&ChooseHex { hex }));
        let mut tokens = numbers(game, hexes);
        tokens.sort();
        assert_eq!(tokens.len(), game.legal_actions().len());
        tokens
    };
    assert_eq!(offered(&game), [3, 3, 4, 4, 5, 5, 9, 9, 10, 10, 11, 11]);
    game.answer(RED, Asked::Inventor, on(0, 0));
    assert_eq!(offered(&game), [3, 3, 4, 4, 5, 5, 9, 9, 10, 10]);
    assert_eq!(
        told(&game.answer(RED, Asked::Inventor, on(1, 0))),
        json!([
            {"type": "tile_changed", "hex": [0, 0], "terrain": "hills", "number": 3},
            {"type": "tile_changed", "hex": [1, 0], "terrain": "pasture", "number": 11},
        ])
    );
    assert_eq!(
        (game.robber(), game.places(BLUE, Piece::Merchant)),
        (Some(hex(0, 0)), vec![hex(1, 0).into()])
    );
    game.after([EndTurn]).after(sail(11)).assert_hands(["1 wool"]);
}

#[test]
fn ck_84_the_inventor_needs_two_unlike_tokens() {
    let allows = |row| with(Inventor).board(map(&[(0, 0, row)])).start().allows(progress(Inventor));
    assert_eq!(["hills 5, forest 5, fields 6", "hills 5, forest 9"].map(allows), [false, true]);
}

#[test]
fn ck_85_irrigation_needs_own_fields_and_grain_in_the_bank() {
    let scene = with(Irrigation).settlements(RED, [C]).settlements(BLUE, [Y]);
    assert_eq!(
        told(&scene.start().play(progress(Irrigation))[1..]),
        json!([{"type": "received", "seat": 3, "cards": {"grain": 2}}])
    );
    assert_eq!(scene.hand(BLUE, "19 grain").start().refused(progress(Irrigation)), "no_effect");
    let game = with(Irrigation).settlements(RED, [E]).active(RED, C, 1).start();
    assert_eq!(game.refused(progress(Irrigation)), "no_effect");
}

#[test]
fn ck_case_28_irrigation_counts_hexes_and_not_buildings() {
    let scene =
        with(Irrigation).cities(RED, [C]).settlements(RED, [n(-2, 1), Y]).robber(hex(-1, 1));
    let grain =
        |scene: Scene| scene.robber_active().start().after([progress(Irrigation)]).hand(RED);
    assert_eq!(
        [grain(scene.clone()), grain(scene.hand(BLUE, "16 grain"))],
        [cards("4 grain"), cards("3 grain")]
    );
}

#[test]
fn ck_86_medicine_builds_a_city_for_two_ore_and_a_grain() {
    let scene = with(Medicine).settlements(RED, [A, C]).settlements(BLUE, [Y]);
    let mut game = scene.clone().hand(RED, "2 grain, 4 ore").start();
    game.assert_listed(ActionKind::PlayMedicine, [A, C].map(medicine));
    assert_eq!(game.refused(medicine(Y)), "no_settlement_there");
    use Told::*;
    assert_eq!(kinds(&game.play(medicine(C))), [Played, Paid, Built, PointsChanged]);
    game.assert_hands(["", "", "", "1 grain, 2 ore"]);
    assert_eq!(
        (game.places(RED, Piece::City), game.refused(medicine(A))),
        (vec![C.into()], "card_not_held")
    );
    for short in ["2 ore", "1 grain, 1 ore"] {
        assert_eq!(scene.clone().hand(RED, short).start().refused(medicine(C)), "cannot_afford");
    }
    let full = scene.cities(RED, SOUTH[..4].to_vec()).hand(RED, CITY).start();
    assert_eq!(full.refused(medicine(C)), "no_piece_left");
}

#[test]
fn ck_87_mining_pays_two_ore_for_each_mountain() {
    let scene = with(Mining).cities(RED, [C, E]).settlements(RED, [Y]).robber(hex(0, 1));
    scene.start().after([progress(Mining)]).assert_hands(["", "", "", "4 ore"]);
    assert_eq!(with(Mining).cities(RED, [G]).start().refused(progress(Mining)), "no_effect");
}

#[test]
fn ck_88_the_printer_is_a_point() {
    let game = knights_scene().levels(RED, [1, 0, 0]).before_roll().start().after(throw(
        1,
        1,
        EventFace::Science,
    ));
    let game = game.after([draw(Printer)]);
    assert_eq!((game.public_victory_points(RED), game.progress_of(RED)), (1, vec![]));
}

#[test]
fn ck_89_road_building_lays_two_roads_while_there_are_pieces() {
    let scene = with(ProgressRoadBuilding).settlements(RED, [A]);
    let mut game = scene.start().after([progress(ProgressRoadBuilding)]);
    game.answer(RED, Asked::FreeRoad, road(between(A, B)));
    assert_eq!([game.refused(Pass), game.refused(EndTurn)], ["decision_pending"; 2]);
    game.answer(RED, Asked::FreeRoad, road(between(B, C)));
    game.assert_resolved();
    let scene = scene.roads(RED, line(hex(-2, 1), 8)).roads(RED, line(hex(-2, 2), 6));
    scene.start().after([progress(ProgressRoadBuilding), road(between(A, B))]).assert_resolved();
    assert!(!scene.roads(RED, way([A, B])).start().allows(progress(ProgressRoadBuilding)));
}

#[test]
fn ck_90_the_smith_promotes_one_knight_or_two() {
    let scene =
        with(Smith).levels(RED, [0, 0, 3]).active(RED, B, 1).idle(RED, C, 1).idle(RED, E, 2);
    let mut game = scene.idle(BLUE, D, 1).start().after([progress(Smith)]);
    game.assert_choices([B, C, E].map(promote));
    game.answer(RED, Asked::Smith, promote(E));
    game.assert_choices([Pass, promote(B), promote(C)]);
    game.after([Pass]).assert_resolved();
    game.answer(RED, Asked::Smith, promote(B));
    game.assert_resolved();
    assert_eq!([B, E].map(|at| game.knight_on(at)), [Some((RED, 2, true)), Some((RED, 3, false))]);
    let lone = with(Smith).levels(RED, [0, 0, 3]).idle(RED, B, 1).start();
    lone.after([progress(Smith), promote(B)]).assert_resolved();
}

#[test]
fn ck_case_29_the_first_promotion_frees_a_piece_for_the_second() {
    let scene = with(Smith).idle(RED, B, 1).idle(RED, C, 2).idle(RED, D, 2);
    assert_eq!(scene.start().refused(progress(Smith)), "no_effect");
    let game = scene.levels(RED, [0, 0, 3]).start().after([progress(Smith)]);
    assert!(!game.allows(promote(B)));
    assert_eq!(game.after([promote(C), promote(B)]).knight_on(B), Some((RED, 2, false)));
}
