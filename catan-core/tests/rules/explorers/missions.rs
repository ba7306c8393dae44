//! The tracks, fish, spices and points.

use super::*;

/// Blue has all its harbor settlements, and leads at the end of two tracks.
pub(super) fn sixteen_points() -> Scene {
    let scene = COAST.into_iter().fold(charted(), |it, at| it.harbor_settlement(BLUE, at, Empty));
    scene.set_for(BLUE, "fish_mission", 7).set_for(BLUE, "spice_mission", 6)
}

#[test]
fn exp_61_the_points_of_each_track() {
    let tracks: [(_, &[i32]); 3] = [
        ("lair_mission", &[1, 1, 2, 2, 2, 3, 3]),
        ("fish_mission", &[1, 1, 2, 2, 2, 3, 3]),
        ("spice_mission", &[1, 1, 2, 2, 3, 3]),
    ];
    for (key, points) in tracks {
        for (space, wanted) in (1..).zip(points) {
            // A lone player has the bonus too.
            let game = charted().set_for(BLUE, key, space).start();
            assert_eq!(game.victory_points(BLUE), wanted + 1, "{key} {space}");
        }
        assert_says(charted().set_for(BLUE, key, points.len() + 1).fault(), "the last space");
    }
}

#[test]
fn exp_61_a_step_past_the_last_space_is_lost() {
    let game =
        one_ship(AT_DOCK, FishHaul).set_for(BLUE, "fish_mission", 7).voyage().after([DELIVER]);
    assert_eq!((hold(&game), game.count(BLUE, Counter::FishMission)), (Empty, 7));
}

#[test]
fn exp_62_the_bonus_goes_to_the_furthest_and_in_a_tie_to_the_first() {
    let scene = one_ship(AT_DOCK, TwoSacks);
    assert_eq!(scene.start().holder(Award::SpiceMerchant), None);
    let mut game = scene.set_for(WHITE, "spice_mission", 1).voyage();
    for (holder, points) in [(WHITE, [1, 2]), (BLUE, [2, 1])] {
        game.play(DELIVER);
        assert_eq!(game.holder(Award::SpiceMerchant), Some(holder));
        assert_eq!([BLUE, WHITE].map(|seat| game.victory_points(seat)), points);
    }
}

#[test]
fn exp_70_one_roll_puts_a_haul_on_the_shoal_with_that_face() {
    assert!(!charted().start().allows(RollForFish));
    for (face, shoal) in (1..).zip(SHOALS) {
        let game = charted().voyage().after([RollForFish, die(face)]);
        assert_eq!(all(&game, Piece::FishHaul), [shoal.into()]);
        assert!(!game.allows(RollForFish));
    }
}

#[test]
fn exp_70_no_haul_comes_to_a_hidden_full_or_pirated_shoal_or_from_an_empty_supply() {
    let left = |scene: Scene| {
        scene.voyage().after([RollForFish, die(1)]).count(None, Counter::FishHaulsLeft)
    };
    assert_eq!(left(scenario(AllMissions)), 6);
    assert_eq!(left(charted().set("fish_hauls", [SHOAL])), 5);
    assert_eq!(left(charted().pirate_ship(BLUE, SHOAL)), 6);
    let game = one_ship(AT_DOCK, FishHaul).set("fish_hauls", &SHOALS[1..]).voyage();
    assert!(!game.allows(RollForFish) && game.after([DELIVER]).allows(RollForFish));
}

#[test]
fn exp_71_an_empty_ship_at_a_shoal_loads_its_haul() {
    let voyage = |edge, freight| one_ship(edge, freight).set("fish_hauls", [SHOAL]).voyage();
    let game = voyage(nw(4, 0), Empty).after([pick_up(SHOAL)]);
    assert_eq!((hold(&game), all(&game, Piece::FishHaul)), (FishHaul, vec![]));
    for game in
        [voyage(ne(3, 0), Empty), voyage(AT_SHOAL, Crew), one_ship(AT_SHOAL, Empty).voyage()]
    {
        assert!(!game.allows(pick_up(SHOAL)));
    }
}

#[test]
fn exp_72_a_haul_is_delivered_at_either_dock() {
    let near = set(hex(0, 0).corners().into_iter().flat_map(Corner::edges));
    let delivers = |&edge: &Edge| one_ship(edge, FishHaul).voyage().allows(DELIVER);
    assert_eq!(set(near.into_iter().filter(delivers)), set(n(0, 0).edges().chain(s(0, 0).edges())));
    let game = one_ship(AT_DOCK, FishHaul).voyage().after([DELIVER]);
    assert_eq!((hold(&game), counts(&game, Counter::FishMission)), (Empty, vec![1, 0, 0, 0]));
    assert_eq!(game.count(None, Counter::FishHaulsLeft), 6);
}

#[test]
fn exp_74_each_player_may_leave_one_crew_on_a_farm_for_one_sack() {
    let scene = one_ship(AT_FARM, TwoCrews).crews(WHITE, [FARM]).crews(ORANGE, [FARM]);
    let game = scene.crews(RED, [FARM]).voyage().after([land_crew(FARM)]);
    assert_eq!((hold(&game), game.places(BLUE, Piece::Crew)), (CrewAndSack, vec![FARM.into()]));
    assert!(!game.allows(land_crew(FARM)));
    assert!(!one_ship(AT_FARM, Empty).crews(BLUE, [FARM]).voyage().allows(pick_up(FARM)));
    assert!(!one_ship(AT_FARM, Sack).voyage().allows(land_crew(FARM)));
}

#[test]
fn exp_75_each_sack_delivered_is_one_space() {
    let game = one_ship(AT_DOCK, TwoSacks).voyage().after([DELIVER; 2]);
    assert_eq!((hold(&game), counts(&game, Counter::SpiceMission)), (Empty, vec![2, 0, 0, 0]));
    let game = one_ship(AT_DOCK, CrewAndSack).voyage().after([DELIVER]);
    assert_eq!((hold(&game), game.allows(DELIVER)), (Crew, false));
    assert!(!one_ship(w(1, 0), Sack).voyage().allows(DELIVER));
}

#[test]
fn exp_76_a_crew_opens_the_farm_at_once_and_two_farms_add_up() {
    let scene = one_ship(AT_FARM, Crew).vessel(BLUE, Second, AT_FARM, Settler);
    let mut game = scene.crews(BLUE, [SWIFT_VOYAGE[1]]).voyage();
    let landing = LandSettler { ship: Second, corner: n(6, 0) };
    assert!(!game.allows(landing));
    game.play_all([land_crew(FARM), landing]);
    assert_eq!(points_left(&game), [6, 0, 0]);
    next_round(&mut game);
    assert_eq!(points_left(&game.after([EndTurn])), [6, 0, 0]);
}

#[test]
fn exp_77_swift_voyage_adds_a_point_at_once_but_revives_no_finished_ship() {
    let scene = one_ship(ne(4, 0), Crew).vessel(BLUE, Second, AT_DOCK, Empty);
    let mut game = scene.vessel(BLUE, Third, AT_HOME, Empty).crews(WHITE, SWIFT_VOYAGE).voyage();
    game.play(Sail { ship: Second, edge: nw(1, 0) });
    game.play_all(line(hex(5, 0), 4).into_iter().map(sail));
    assert_eq!(points_left(&game), [0, 0, 4]);
    game.play(land_crew(FARM));
    assert_eq!(points_left(&game), [1, 0, 5]);
}

#[test]
fn exp_79_each_fast_gold_farm_buys_one_card_a_turn() {
    let (sell, buy) = (UseFastGold { resource: Ore }, BuyResource { resource: Wool });
    for farms in 0..=2 {
        let scene = charted().crews(BLUE, FAST_GOLD[..farms].to_vec()).hand(BLUE, "3 ore");
        assert!(!scene.voyage().allows(sell));
        let mut game = scene.purse(BLUE, 4).start().after(vec![sell; farms]).after([buy, buy]);
        assert_eq!((gold(&game)[0], game.hand_size(BLUE)), (farms as i32, 5 - farms as u32));
        assert_eq!(game.refused(sell), "no_fast_gold");
        next_round(&mut game);
        assert_eq!(game.allows(sell), farms > 0);
    }
}

#[test]
fn exp_80_buildings_tracks_and_bonuses_score_and_nothing_else() {
    let scene =
        at_home(Settler).settlements(BLUE, [s(-1, 0)]).vessel(BLUE, First, AT_DOCK, FishHaul);
    let scene = scene.purse(BLUE, 50).crews(BLUE, [LAIR, FARM]);
    assert_eq!(scene.start().victory_points(BLUE), 1 + 2);
    let scene = scene.set_for(BLUE, "lair_mission", 3).set_for(BLUE, "fish_mission", 1);
    assert_eq!(scene.set_for(RED, "fish_mission", 2).start().victory_points(BLUE), 3 + (2 + 1) + 1);
}

#[test]
fn exp_81_a_player_can_win_while_moving() {
    let game = sixteen_points().vessel(BLUE, First, AT_FOREST, Settler).voyage();
    assert_eq!(game.winner(), None);
    assert_eq!(game.after([land_settler(n(3, 0))]).winner(), Some(BLUE));
}

#[test]
fn exp_81_points_from_a_lair_in_another_players_turn_wait_for_ones_own() {
    let scene =
        sixteen_points().turn(ORANGE).crews(BLUE, [LAIR; 2]).vessel(ORANGE, First, AT_LAIR, Crew);
    let game = scene.voyage().after([land_crew(LAIR), Pass, die(6), die(1), number(8)]);
    assert_eq!((game.victory_points(BLUE), game.winner()), (17, None));
    assert_eq!(game.after([Roll, dice(2), EndTurn, Pass]).winner(), Some(BLUE));
}
