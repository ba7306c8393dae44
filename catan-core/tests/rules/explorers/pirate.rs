//! The pirate ship.

use super::*;

fn seven(scene: Scene) -> Game {
    scene.before_roll().start().after_roll(7)
}

#[test]
fn exp_53_one_pirate_is_out_and_a_players_own_must_change_hex() {
    let game = seven(charted().pirate_ship(WHITE, OPEN_SEA)).after([pirate_to(SHOAL)]);
    assert_eq!(all(&game, Piece::PirateShip), [SHOAL.into()]);
    assert_eq!(game.places(BLUE, Piece::PirateShip), [SHOAL.into()]);
    let game = seven(charted().pirate_ship(BLUE, OPEN_SEA));
    assert!(!game.allows(pirate_to(OPEN_SEA)) && game.allows(pirate_to(SHOAL)));
}

#[test]
fn exp_54_an_opponents_hex_may_be_taken_except_in_the_sixth_edition() {
    let scene = charted().pirate_ship(WHITE, OPEN_SEA);
    assert!(seven(scene.clone()).allows(pirate_to(OPEN_SEA)));
    let game = seven(scene.option("edition", 6));
    assert!(!game.allows(pirate_to(OPEN_SEA)) && game.allows(pirate_to(SHOAL)));
}

#[test]
fn exp_55_the_pirate_keeps_to_face_up_water_away_from_the_island() {
    let board = printed(&boards::BOARDS, 3);
    let is_offshore = |at: Hex| !at.neighbors().iter().any(|&it| board.contains(&(it, 'I')));
    let seas = board.iter().filter(|&&(at, letter)| letter == '.' && is_offshore(at));
    let seas = Vec::from_iter(seas.map(|&(at, _)| at));
    let sites = |scene| offered(&seven(scene), ActionKind::MovePirate);
    assert_eq!(sites(scenario(AllMissions)), places(seas.clone()));
    assert_eq!(sites(charted()), places([&seas[..], &SHOALS, &[hex(4, -2), hex(3, 2)]].concat()));
}

#[test]
fn exp_56_the_pirate_drives_off_the_haul_on_its_hex_and_spares_freight() {
    let scene =
        charted().set("fish_hauls", [SHOAL, SHOALS[3]]).vessel(WHITE, First, AT_SHOAL, FishHaul);
    let game = seven(scene).after([pirate_to(SHOAL), rob(WHITE)]);
    assert_eq!(all(&game, Piece::FishHaul), [SHOALS[3].into()]);
    assert_eq!(freight_of(&game, WHITE, Piece::FirstShip), FishHaul);
    assert_eq!(game.count(None, Counter::FishHaulsLeft), 4);
}

#[test]
fn exp_57_the_victim_has_a_ship_on_an_edge_of_the_hex() {
    // Orange's ship only touches the hex, and red has a building on it.
    let scene = one_ship(AT_FOREST, Empty).vessel(ORANGE, First, ne(2, 0), Empty);
    let scene = scene.settlements(RED, [n(3, 0)]).hand(ORANGE, "1 ore").hand(RED, "1 ore");
    assert_eq!(seven(scene.clone()).after([pirate_to(OPEN_SEA)]).asks(), Asked::Main);

    let scene = scene.vessel(WHITE, Third, w(3, 0), Empty).hand(WHITE, "2 wool, 1 grain");
    let mut game = seven(scene).after([pirate_to(OPEN_SEA)]);
    assert_eq!(game.legal_actions(), [rob(WHITE)]);
    game.play(rob(WHITE));
    assert_eq!(stack(&game, 3), set([(draw(Card::Wool), 2), (draw(Card::Grain), 1)]));
    game.play(draw(Card::Wool));
    game.assert_hands(["1 wool", "1 wool, 1 grain", "1 ore", "1 ore"]);
    assert_eq!(gold(&game), [2; 4]);
}

#[test]
fn exp_57_a_victim_with_no_card_gives_1_gold_if_it_has_any() {
    for (before, after) in [(2, [3, 1, 2, 2]), (0, [2, 0, 2, 2])] {
        let scene = charted().vessel(WHITE, First, AT_FOREST, Empty).purse(WHITE, before);
        let game = seven(scene).after([pirate_to(OPEN_SEA), rob(WHITE)]);
        assert_eq!((gold(&game), game.asks()), (after.to_vec(), Asked::Main));
    }
}

#[test]
fn exp_57_no_gold_is_told_of_when_the_victim_has_none() {
    for (gold, changes) in [(1, 2), (0, 0)] {
        let scene = charted().vessel(WHITE, First, AT_FOREST, Empty).purse(WHITE, gold);
        let events = seven(scene).after([pirate_to(OPEN_SEA)]).play(rob(WHITE));
        let is_of_gold =
            |it: &&Event| matches!(it, Event::CounterChanged { counter: Counter::Gold, .. });
        assert_eq!(events.iter().filter(is_of_gold).count(), changes, "{events:?}");
    }
}

#[test]
fn exp_58_a_step_from_or_onto_the_pirates_edges_costs_1_gold_once() {
    let after = |owner, from, steps: &[Edge]| {
        let game = one_ship(from, Empty).pirate_ship(owner, OPEN_SEA).voyage();
        gold(&game.after(steps.iter().copied().map(sail)))
    };
    assert_eq!(after(WHITE, ne(2, 0), &[AT_FOREST]), [1, 2, 2, 2]);
    assert_eq!(after(WHITE, AT_FOREST, &[ne(2, 0)]), [1, 2, 2, 2]);
    assert_eq!(after(WHITE, ne(2, 0), &[AT_FOREST, ne(3, 0), nw(4, 0)]), [1, 2, 2, 2]);
    assert_eq!(after(WHITE, AT_LAIR, &[ne(2, 0), AT_LAIR]), [2; 4]);
    assert_eq!(after(BLUE, ne(2, 0), &[AT_FOREST]), [2; 4]);
}

#[test]
fn exp_58_without_gold_there_is_no_such_step_unless_the_ship_has_paid() {
    let scene = one_ship(ne(2, 0), Empty).pirate_ship(WHITE, OPEN_SEA);
    assert_eq!(scene.clone().purse(BLUE, 0).voyage().refused(sail(AT_FOREST)), "too_little_gold");
    let mut game = scene.purse(BLUE, 1).voyage().after([AT_FOREST, ne(3, 0)].map(sail));
    next_round(&mut game);
    // The four rolls of the round have paid 1 gold each.
    assert_eq!(gold(&game.after([EndTurn, sail(nw(4, 0))]))[0], 3);
}

#[test]
fn exp_59_each_ship_that_touches_the_pirate_may_chase_once_before_it_steps() {
    let scene = one_ship(ne(2, 0), Empty).vessel(BLUE, Second, AT_FOREST, Empty);
    let scene = scene.vessel(BLUE, Third, AT_LAIR, Empty);
    scene
        .clone()
        .pirate_ship(BLUE, OPEN_SEA)
        .voyage()
        .assert_listed(ActionKind::ChasePirateShip, []);
    let scene = scene.pirate_ship(WHITE, OPEN_SEA);
    assert!(!scene.start().allows(CHASE));

    let (game, second) = (scene.voyage(), ChasePirateShip { ship: Second });
    game.assert_listed(ActionKind::ChasePirateShip, [CHASE, second]);
    game.after([sail(AT_FOREST)]).assert_listed(ActionKind::ChasePirateShip, [second]);
    let game = game.after([CHASE, die(1)]);
    game.assert_listed(ActionKind::ChasePirateShip, [second]);
    assert_eq!(points_left(&game), [4; 3]);
}

/// The faces with which blue wins a chase, with crews on these farms.
pub(super) fn winning_faces(farms: &[Hex]) -> Vec<u8> {
    let scene = one_ship(AT_FOREST, Empty).pirate_ship(WHITE, OPEN_SEA);
    let game = scene.crews(BLUE, farms.iter().copied()).voyage().after([CHASE]);
    (1..=6).filter(|&face| game.after([die(face)]).asks() == Asked::PlacePirateShip).collect()
}

#[test]
fn exp_60_a_6_wins_the_chase_and_brings_out_the_players_pirate() {
    assert_eq!(winning_faces(&[]), [6]);
    let scene = one_ship(AT_FOREST, Empty).pirate_ship(WHITE, OPEN_SEA);
    let mut game = scene.vessel(RED, First, AT_SHOAL, Empty).hand(RED, "9 ore").voyage();
    game.play_all([CHASE, die(6), pirate_to(SHOAL), rob(RED), draw(Card::Ore), sail(ne(3, 0))]);
    game.assert_hands(["1 ore", "", "", "8 ore"]);
    assert_eq!((all(&game, Piece::PirateShip), gold(&game)[0]), (vec![SHOAL.into()], 2));
}

#[test]
fn exp_78_a_pirate_bonus_adds_its_one_face() {
    assert_eq!(winning_faces(&PIRATE_BONUS[..1]), [5, 6]);
    assert_eq!(winning_faces(&PIRATE_BONUS), [4, 5, 6]);
    assert_eq!(winning_faces(&FAST_GOLD), [6]);
}
