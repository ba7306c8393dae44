//! The pirates' lairs.

use super::*;

/// `active` has put the third crew on a lair that had crews of `others`, and has ended its movement.
fn captured(scene: Scene, active: Seat, others: [Seat; 2]) -> Game {
    let scene = others.into_iter().fold(scene, |scene, seat| scene.crews(seat, [LAIR]));
    scene.turn(active).vessel(active, First, AT_LAIR, Crew).voyage().after([land_crew(LAIR), Pass])
}

fn spaces(game: &Game) -> Vec<i32> {
    counts(game, Counter::LairMission)
}

/// Blue has captured the far lair, and then the near one.
fn two_captures(scene: Scene) -> Game {
    let scene = scene.vessel(BLUE, First, AT_LAIR, Crew).vessel(BLUE, Second, AT_FAR_LAIR, Crew);
    let game = scene.crews(BLUE, [LAIR, LAIR]).crews(WHITE, [FAR_LAIR; 2]).voyage();
    game.after([LandCrew { ship: Second, hex: FAR_LAIR }, land_crew(LAIR)])
}

#[test]
fn exp_19_the_numbers_of_the_six_tokens() {
    assert_numbers(&captured(charted(), BLUE, [BLUE; 2]), &[2, 3, 5, 6, 8, 11]);
    let one_settled = charted_with(&[(FAR_LAIR, "gold 5")]);
    assert_numbers(&captured(one_settled, BLUE, [BLUE; 2]), &[2, 3, 6, 8, 11]);

    let numbers = [4, 4, 9, 10, 12, 2];
    let scene = (1..=6).zip(numbers).fold(charted(), |scene, (token, number)| {
        scene.option(&format!("lair_number_{token}"), number)
    });
    assert_numbers(&captured(scene, BLUE, [BLUE; 2]), &numbers);
    assert_says(charted().option("lair_number_3", 7).fault(), "cannot show a 7");
}

#[test]
fn exp_63_a_lair_takes_three_crews_of_any_owners_and_gives_none_back() {
    let scene = one_ship(AT_LAIR, TwoCrews).crews(WHITE, [LAIR]);
    let game = scene.voyage().after([land_crew(LAIR)]);
    assert_eq!((hold(&game), game.places(BLUE, Piece::Crew)), (Crew, vec![LAIR.into()]));
    assert!(game.allows(land_crew(LAIR)) && !game.allows(pick_up(LAIR)));
    let game = scene.crews(RED, [LAIR]).voyage().after([land_crew(LAIR)]);
    assert!(!game.allows(land_crew(LAIR)));
    let settled = charted_with(&[(LAIR, "gold 8")]).vessel(BLUE, First, AT_LAIR, Crew);
    assert!(!settled.voyage().allows(land_crew(LAIR)));
}

#[test]
fn exp_64_the_third_crew_captures_but_the_hex_stays_closed_until_it_is_settled() {
    let scene =
        one_ship(AT_LAIR, TwoCrews).crews(BLUE, [LAIR]).vessel(BLUE, Second, AT_LAIR, Settler);
    let two = scene.voyage().after([land_crew(LAIR)]);
    assert_eq!(two.after([Pass]).asks(), Asked::Roll);

    let (mut game, landing) =
        (two.after([land_crew(LAIR)]), LandSettler { ship: Second, corner: n(2, 0) });
    assert!(!game.allows(landing) && !game.allows(pick_up(LAIR)));
    game.play_all([Pass, number(8)]);
    game.play_all([Roll, dice(2), EndTurn, Pass].repeat(3));
    assert!(game.after_roll(2).after([EndTurn]).allows(landing));
}

#[test]
fn exp_65_lairs_are_settled_after_the_movement_in_the_order_of_capture() {
    let mut game = two_captures(charted());
    assert_eq!((spaces(&game), gold(&game)), (vec![0; 4], vec![2; 4]));
    game.play_all([Pass, die(1), die(1), number(8), number(3)]);
    assert_eq!(numbers(&game, [FAR_LAIR, LAIR]), [8, 3]);
}

#[test]
fn exp_66_each_player_there_takes_2_gold_and_a_space_clockwise_from_the_active_one() {
    // Red and blue reach space 3, and red comes first after orange.
    let scene = charted().set_for(BLUE, "lair_mission", 2).set_for(RED, "lair_mission", 2);
    let game = captured(scene.holder(Award::PirateScourge, BLUE), ORANGE, [BLUE, RED]);
    let game = game.after([die(6), die(1), die(1), number(8)]);
    assert_eq!((gold(&game), spaces(&game)), (vec![4, 2, 4, 4], vec![3, 0, 2, 3]));
    assert_eq!(game.holder(Award::PirateScourge), Some(RED));
}

#[test]
fn exp_67_the_hero_has_the_highest_sum_then_more_crews_and_then_a_new_roll() {
    // Blue rolls first.
    let cases: [(_, &[u8], _); 6] = [
        ([WHITE, WHITE], &[5, 3], BLUE),
        ([WHITE, WHITE], &[4, 3], WHITE),
        ([BLUE, WHITE], &[3, 4], BLUE),
        ([WHITE, RED], &[1, 2, 3], RED),
        ([WHITE, RED], &[5, 2, 5, 3, 3, 1, 2], RED),
        ([BLUE, BLUE], &[], BLUE),
    ];
    for (others, faces, hero) in cases {
        let game = captured(charted(), BLUE, others).after(faces.iter().copied().map(die));
        assert_eq!(spaces(&game.after([number(8)]))[hero.index()], 2, "{faces:?}");
    }
}

#[test]
fn exp_68_the_hero_moves_again_and_takes_one_crew_home() {
    let game = captured(charted(), BLUE, [WHITE; 2]).after([die(1), die(6), number(8)]);
    assert_eq!(spaces(&game), [1, 2, 0, 0]);
    assert_eq!(
        (counts(&game, Counter::CrewsLeft), gold(&game)),
        (vec![8, 8, 9, 9], vec![4, 4, 2, 2])
    );
}

#[test]
fn exp_69_the_token_gives_the_number_and_the_other_crews_may_be_fetched() {
    let game = captured(charted(), BLUE, [BLUE; 2]).after([number(11)]);
    assert_eq!(game.tile(LAIR), Some(Tile::new(LAIR, Terrain::Gold, Some(11))));
    assert!(!all(&game, Piece::Lair).contains(&LAIR.into()));
    assert_eq!(all(&game, Piece::Crew), [LAIR.into(); 2]);

    let scene = charted_with(&[(LAIR, "gold 11")]).crews(BLUE, [LAIR]).crews(WHITE, [LAIR]);
    let voyage = |freight| scene.clone().vessel(BLUE, First, AT_LAIR, freight).voyage();
    let game = voyage(Empty).after([pick_up(LAIR)]);
    assert_eq!((hold(&game), game.allows(pick_up(LAIR))), (Crew, false));
    assert_eq!(hold(&voyage(Sack).after([pick_up(LAIR)])), CrewAndSack);
    assert!(
        !voyage(Settler).allows(pick_up(LAIR)) && voyage(Settler).allows(land_settler(n(2, 0)))
    );
}

#[test]
fn exp_81_a_win_is_checked_after_each_whole_lair() {
    // Blue has 16 points, and the 17th comes with the first space.
    let game = two_captures(missions::sixteen_points()).after([Pass, die(1), die(6), number(8)]);
    assert_eq!((game.winner(), spaces(&game)), (Some(BLUE), vec![1, 2, 0, 0]));
    assert_eq!(numbers(&game, [FAR_LAIR, LAIR]), [8]);
}
