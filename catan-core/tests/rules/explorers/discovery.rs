//! What lies face down, and turning it up.

use super::*;

fn north() -> Game {
    finding(scenario(AllMissions), NORTHWARD)
}

fn south() -> Game {
    finding(scenario(AllMissions), SOUTHWARD)
}

#[test]
fn exp_14_the_hexes_of_each_region() {
    for (board, north, south) in [
        (LandHo, [2, 0, 0, 0], [2, 0, 0, 0]),
        (PirateLairs, [2, 3, 0, 0], [2, 3, 0, 0]),
        (FishForCatan, [0, 3, 2, 0], [0, 2, 3, 0]),
        (SpicesForCatan, [1, 0, 3, 1], [1, 0, 3, 1]),
        (AllMissions, [1, 3, 3, 1], [1, 3, 3, 1]),
    ] {
        assert_hexes(&finding(scenario(board), NORTHWARD), [1, 1, 1, 1, 2], north);
        assert_hexes(&finding(scenario(board), SOUTHWARD), [1, 1, 1, 2, 1], south);
    }
}

#[test]
fn exp_14_what_is_face_up_is_not_drawn_again() {
    let scene = charted_with(&[(LAIR, "fog"), (hex(3, -1), "fog"), (hex(4, -3), "fog")]);
    let game = finding(scene, NORTHWARD);
    assert_hexes(&game, [1, 1, 0, 0, 0], [0, 1, 0, 0]);
    assert_numbers(&game.after([terrain(Terrain::Hills)]), &[3, 5]);
}

#[test]
fn exp_15_the_faces_of_the_shoals() {
    let shoal = [terrain(Terrain::Shoal)];
    assert_numbers(&north().after(shoal), &[1, 2, 3]);
    assert_numbers(&south().after(shoal), &[4, 5, 6]);
    // Fish has only two in the north, and they may be any of the three.
    let mut game = finding(scenario(FishForCatan), NORTHWARD).after(shoal);
    assert_numbers(&game, &[1, 2, 3]);
    game.play(number(2));
    next_round(&mut game);
    game.play_all([EndTurn, sail(ne(1, 0)), sail(nw(2, 0)), terrain(Terrain::Shoal)]);
    assert_numbers(&game, &[1, 3]);
}

#[test]
fn exp_15_an_observations_bounds_have_room_for_the_shoal_with_a_6() {
    let encoding = catan_core::encode::Encoding::new(&charted().start());
    let hexes = encoding.observation_blocks().iter().find(|it| it.name == "hexes").unwrap();
    let column = hexes.columns.iter().position(|it| it == "die_face").unwrap();
    // A piece counts 1 plus its level, which is the face.
    assert_eq!(encoding.high()[hexes.start + column], 7.0);
}

#[test]
fn exp_16_the_pirate_bonus_shows_5_in_the_north_and_4_in_the_south() {
    let faces = [north(), south()].map(|game| {
        let pieces = game.after([terrain(Terrain::PirateBonusFarm)]).pieces();
        pieces.into_iter().find(|it| it.kind == Piece::DieFace).map(|it| it.level)
    });
    assert_eq!(faces, [Some(5), Some(4)]);
    assert_says(charted_with(&[(FARM, "fast_gold_farm")]).fault(), "no more of those");
}

#[test]
fn exp_17_the_numbers_of_each_region() {
    assert_numbers(&north().after([terrain(Terrain::Hills)]), &[3, 4, 5, 6, 9, 10]);
    assert_numbers(&south().after([terrain(Terrain::Hills)]), &[4, 5, 8, 9, 10, 11]);
}

#[test]
fn exp_18_nobody_sees_what_is_face_down_and_everybody_sees_freight() {
    let scene = |seed| scenario(PirateLairs).seeded(seed);
    let found = set((0..12).map(|seed| finding(scene(seed), NORTHWARD).tile(LAIR)));
    assert!(found.len() > 2);
    let view = |seed| scene(seed).start().view(BLUE).to_json();
    assert_eq!(view(1), view(2));
    assert_eq!(north().after([terrain(Terrain::Gold)]).tile(LAIR).unwrap().number, None);

    let seen = at_home(Sack).vessel(BLUE, First, AT_DOCK, TwoCrews).start().view(WHITE).sample(1);
    assert_eq!([hold(&seen), basin(&seen)], [TwoCrews, Sack]);
}

#[test]
fn exp_47_a_step_that_touches_a_face_down_hex_turns_it_up_and_finishes_the_ship() {
    let scene = scenario(AllMissions).vessel(BLUE, First, nw(0, 0), Empty).hand(BLUE, "1 wool");
    let mut game = scene.vessel(BLUE, Second, AT_HOME, Empty).voyage().after([sail(ne(0, 0))]);
    assert_eq!((game.asks(), hexes_of(&game, Terrain::Fog).len()), (Asked::Voyage, 32));

    game.play_all([sail(nw(1, 0)), terrain(Terrain::Sea)]);

    assert_eq!(game.tile(hex(2, -1)).unwrap().terrain, Terrain::Sea);
    assert_eq!((hexes_of(&game, Terrain::Fog).len(), points_left(&game)), (31, [0, 4, 0]));
    assert_eq!(game.refused(sail(ne(0, 0))), "no_points_left");
    assert!(!game.allows(PAY_WOOL));
}

#[test]
fn exp_48_a_resource_hex_gets_a_number_and_pays_its_finder_a_card() {
    // The last number of the south is an 8, and it goes next to a 6 all the same.
    let scene = charted_with(&[(hex(1, 1), "fog"), (hex(1, 2), "gold 6"), (hex(4, 2), "hills 4")]);
    let game = finding(scene, SOUTHWARD).after([terrain(Terrain::Fields), number(8)]);
    assert_eq!(game.tile(hex(1, 1)), Some(Tile::new(hex(1, 1), Terrain::Fields, Some(8))));
    game.assert_hands(["1 grain"]);
    assert_eq!(gold(&game), [2; 4]);
}

#[test]
fn exp_48_an_empty_bank_pays_the_finder_nothing() {
    let game = finding(scenario(AllMissions).hand(WHITE, "19 brick"), NORTHWARD);
    let game = game.after([terrain(Terrain::Hills), number(3)]);
    game.assert_hands(["", "19 brick"]);
    assert_eq!(gold(&game), [2; 4]);
}

#[test]
fn exp_49_any_other_hex_pays_2_gold() {
    use Terrain::*;
    for kind in [Sea, Gold, Shoal, SwiftVoyageFarm, PirateBonusFarm, FastGoldFarm] {
        let face = (kind == Shoal).then_some(number(1));
        let game = north().after([terrain(kind)]).after(face);
        assert_eq!(gold(&game), [4, 2, 2, 2], "{kind}");
        assert_eq!(all(&game, Piece::Lair).len(), usize::from(kind == Gold), "{kind}");
        game.assert_hands([]);
    }
}
