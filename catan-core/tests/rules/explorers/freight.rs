//! Holds and basins.

use super::*;

fn moored(hold: Freight, basin: Freight) -> Scene {
    at_home(basin).vessel(BLUE, First, AT_HOME, hold)
}

const fn keep(freight: Freight) -> Action {
    TransferFreight { ship: First, freight }
}

#[test]
fn exp_06_a_hold_and_a_basin_have_two_slots() {
    for (before, with_crew, with_settler) in [
        (Empty, Some(Crew), Some(Settler)),
        (Crew, Some(TwoCrews), None),
        (Sack, Some(CrewAndSack), None),
        (Settler, None, None),
        (FishHaul, None, None),
        (TwoCrews, None, None),
        (TwoSacks, None, None),
        (CrewAndSack, None, None),
    ] {
        let game = moored(before, Empty).hand(BLUE, SETTLEMENT).hand(BLUE, CREW).start();
        let aboard = [BuildCrewAboard { ship: First }, BuildSettlerAboard { ship: First }];
        let after = aboard.map(|it| game.allows(it).then(|| hold(&game.after([it]))));
        assert_eq!(after, [with_crew, with_settler], "{before}");

        let game = moored(Empty, before).hand(BLUE, SETTLEMENT).hand(BLUE, CREW).start();
        let ashore = [BuildCrew { corner: HOME }, BuildSettler { corner: HOME }];
        let after = ashore.map(|it| game.allows(it).then(|| basin(&game.after([it]))));
        assert_eq!(after, [with_crew, with_settler], "{before}");
    }
}

#[test]
fn exp_40_a_new_piece_needs_one_of_the_players_harbor_settlements() {
    let scene = one_ship(AT_HOME, Empty).hand(BLUE, CREW);
    for scene in
        [scene.clone().settlements(BLUE, [HOME]), scene.harbor_settlement(WHITE, HOME, Empty)]
    {
        for action in [BuildCrew { corner: HOME }, BuildCrewAboard { ship: First }] {
            assert_eq!(scene.start().refused(action), "no_harbor_settlement");
        }
    }
    let game = at_home(Settler).vessel(BLUE, First, nw(0, 0), Empty).hand(BLUE, CREW).start();
    assert_eq!(game.refused(BuildCrewAboard { ship: First }), "no_harbor_settlement");
    assert_eq!(game.refused(BuildCrew { corner: HOME }), "no_room_for");
}

#[test]
fn exp_40_the_supply_limits_settlers_and_crews() {
    let scene = at_home(Empty).hand(BLUE, SETTLEMENT).hand(BLUE, CREW);
    let settlers =
        scene.clone().vessel(BLUE, First, AT_DOCK, Settler).vessel(BLUE, Second, AT_DOCK, Settler);
    assert_eq!(settlers.start().refused(BuildSettler { corner: HOME }), "supply_empty");
    let eight = scene.crews(BLUE, [SWIFT_VOYAGE, PIRATE_BONUS, FAST_GOLD, [LAIR; 2]].concat());
    assert!(eight.start().allows(BuildCrew { corner: HOME }));
    let nine = eight.vessel(BLUE, First, AT_DOCK, Crew);
    assert_eq!(nine.start().refused(BuildCrew { corner: HOME }), "supply_empty");
}

#[test]
fn exp_41_any_piece_may_be_thrown_away_in_either_phase() {
    let scene = at_home(FishHaul).vessel(BLUE, First, AT_SHOAL, CrewAndSack);
    let scene = scene.vessel(BLUE, Second, AT_FARM, Settler);
    let throws = [
        ThrowFromBasin { corner: HOME, freight: FishHaul },
        ThrowOverboard { ship: First, freight: Crew },
        ThrowOverboard { ship: Second, freight: Settler },
    ];
    for game in [scene.start(), scene.voyage()] {
        assert!(!game.allows(ThrowOverboard { ship: First, freight: Settler }));
        let game = game.after(throws);
        assert_eq!([hold(&game), basin(&game)], [Sack, Empty]);
        assert_eq!(
            [Counter::CrewsLeft, Counter::SettlersLeft].map(|it| game.count(BLUE, it)),
            [9, 2]
        );
        assert_eq!(game.count(None, Counter::FishHaulsLeft), 6);
        assert_eq!(hold(&game.after([ThrowOverboard { ship: First, freight: Sack }])), Empty);
    }
    assert!(!scene.before_roll().start().allows(throws[0]));
}

#[test]
fn exp_41_a_throw_is_listed_where_it_makes_room_or_refills_a_supply() {
    let is_listed = |game: Game| !game.listed(ActionKind::ThrowOverboard).is_empty();
    assert!(!is_listed(moored(Sack, Settler).start()));
    assert!(is_listed(moored(Sack, Settler).hand(BLUE, SETTLEMENT).start()));
    assert!(!is_listed(one_ship(AT_SHOAL, Crew).voyage()));
    assert!(is_listed(one_ship(AT_SHOAL, Crew).set("fish_hauls", [SHOAL]).voyage()));
    assert!(is_listed(one_ship(AT_FARM, FishHaul).set("fish_hauls", &SHOALS[1..]).voyage()));
}

#[test]
fn exp_41_a_throw_is_listed_only_to_make_room_for_a_piece_that_the_player_can_pay_for() {
    use ActionKind::{ThrowFromBasin, ThrowOverboard};
    // A crew needs one free slot, and a settler both (EXP-6).
    for (freight, hand, makes_room) in [
        (Crew, CREW, false),
        (Sack, CREW, false),
        (TwoSacks, CREW, true),
        (Settler, CREW, true),
        (Crew, SETTLEMENT, true),
        (Settler, SETTLEMENT, false),
    ] {
        let games = [moored(freight, Empty), moored(Empty, freight)];
        for (scene, kind) in games.into_iter().zip([ThrowOverboard, ThrowFromBasin]) {
            let throws = scene.hand(BLUE, hand).start().listed(kind);
            assert_eq!(throws.len(), usize::from(makes_room), "{kind} of {freight} with {hand}");
        }
    }
}

#[test]
fn exp_50_loading_costs_no_points_and_a_finished_ship_may_still_do_it() {
    let scene = at_home(Settler).vessel(BLUE, First, nw(0, 0), Empty);
    let mut game = scene.vessel(BLUE, Second, ne(3, 0), Settler).voyage();
    game.play_all([Sail { ship: Second, edge: AT_FOREST }, sail(AT_HOME), keep(Settler)]);
    assert_eq!(points_left(&game), [3, 0, 0]);
    game.play(LandSettler { ship: Second, corner: n(3, 0) });
    assert!(game.allows(sail(nw(0, 0))));
}

#[test]
fn exp_51_a_movement_phase_has_at_most_thirty_transfers() {
    let back_and_forth = [keep(Empty), keep(Crew)].into_iter().cycle();
    let game = moored(Crew, Empty).voyage().after(back_and_forth.take(29).collect::<Vec<_>>());
    game.assert_listed(ActionKind::TransferFreight, [keep(Crew)]);
    game.after([keep(Crew)]).assert_listed(ActionKind::TransferFreight, []);
}

#[test]
fn exp_51_a_ship_and_a_basin_share_their_pieces_in_any_way_that_fits() {
    let cases: [(_, _, &[_]); 5] = [
        (Empty, TwoCrews, &[(Crew, Crew), (TwoCrews, Empty)]),
        (Settler, FishHaul, &[(FishHaul, Settler)]),
        (Crew, Settler, &[(Settler, Crew)]),
        (TwoSacks, TwoCrews, &[(TwoCrews, TwoSacks), (CrewAndSack, CrewAndSack)]),
        (Sack, Crew, &[(Empty, CrewAndSack), (Crew, Sack), (CrewAndSack, Empty)]),
    ];
    for (aboard, ashore, wanted) in cases {
        let game = moored(aboard, ashore).voyage();
        let after = game.listed(ActionKind::TransferFreight).into_iter().map(|it| game.after([it]));
        assert_eq!(set(after.map(|it| (hold(&it), basin(&it)))), set(wanted.iter().copied()));
    }
}

#[test]
fn exp_51_nothing_passes_to_another_ship_or_another_players_basin() {
    let scene = one_ship(AT_HOME, Crew).vessel(BLUE, Second, AT_HOME, Empty);
    let game = scene.harbor_settlement(WHITE, HOME, Empty).voyage();
    game.assert_listed(ActionKind::TransferFreight, []);

    let game = moored(Crew, Empty).vessel(BLUE, Second, AT_HOME, Empty).voyage();
    let take = TransferFreight { ship: Second, freight: Crew };
    assert!(!game.allows(take) && game.after([keep(Empty)]).allows(take));
}
