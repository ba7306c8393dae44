use super::*;

fn knights(played: [u8; 3]) -> Scene {
    let scene = events().hand(RED, "1 ore");
    [BLUE, WHITE, ORANGE]
        .into_iter()
        .fold(scene, |scene, seat| scene.knights_played(seat, played[seat.index()]))
}

#[test]
fn evt_08_players_take_from_the_bank_in_turn_order() {
    let scene = events().turn(ORANGE).set_for(BLUE, "hand", each(19).with(Ore, 18).with(Wool, 18));
    let mut game = scene.start().after(turn_up(PLENTIFUL_YEAR_2));
    assert_eq!(
        (game.waiting_on(), game.legal_actions()),
        (seats([ORANGE]), vec![take(Wool), take(Ore)])
    );
    assert_eq!(game.refused_as(RED, take(Ore)), "not_your_move");
    game.play(take(Ore));
    assert_eq!(game.refused(take(Ore)), "not_a_choice");
    game.play_as(RED, take(Wool));
    assert_eq!((game.asks(), game.hand(WHITE)), (Asked::Main, Cards::NONE));
}

#[test]
fn evt_09_robber_attacks_is_a_seven() {
    let game =
        events().beginners_pieces().hand(RED, "8 ore").start().after(turn_up(ROBBER_ATTACKS));
    game.after([discard("4 ore"), robber_to(0, -1), rob(RED), draw(Card::Ore)])
        .assert_hands(["1 ore", "", "", "3 ore"]);
}

#[test]
fn evt_10_plentiful_year_gives_everyone_a_resource() {
    let game = events().start().after(turn_up(PLENTIFUL_YEAR_2));
    assert_eq!(game.legal_actions(), Resource::BASIC.map(take));
    game.after([Ore, Wool, Ore, Brick].map(take))
        .assert_hands(["1 ore", "1 wool", "1 ore", "1 brick"]);
}

#[test]
fn evt_11_an_epidemic_halves_the_cities_for_one_card() {
    let scene = events().cities(WHITE, [n(2, 0), n(0, 0)]).cities(RED, [n(-2, 1)]);
    let game = scene.start().after(turn_up(EPIDEMIC_8));
    game.assert_hands(["", "1 ore", "", "1 lumber"]);
    game.after([EndTurn]).after(turn_up(23)).assert_hands(["", "3 ore", "", "3 lumber"]);
    scene
        .robber(hex(2, 0))
        .start()
        .after(turn_up(EPIDEMIC_8))
        .assert_hands(["", "", "", "1 lumber"]);
}

#[test]
fn evt_11_a_shortage_is_judged_on_the_halved_claims() {
    let scene = events().cities(WHITE, [n(2, 0)]).cities(RED, [s(2, 0)]).hand(BLUE, "17 ore");
    scene.start().after(turn_up(EPIDEMIC_8)).assert_hands(["17 ore", "1 ore", "", "1 ore"]);
}

#[test]
fn evt_case_2_a_city_and_a_settlement_in_an_epidemic() {
    let scene = events()
        .board(map(&[(0, 0, "fields 8")]))
        .cities(BLUE, [n(0, 0)])
        .settlements(BLUE, [s(0, 0)]);
    scene.start().after(turn_up(EPIDEMIC_8)).assert_hands(["2 grain"]);
}

#[test]
fn evt_12_the_robber_flees_to_the_desert_and_robs_nobody() {
    let scene = events().settlements(RED, [s(0, -1)]).hand(RED, "1 ore");
    let game = scene.clone().robber(hex(2, 0)).start().after(turn_up(ROBBER_FLEES_4));
    assert_eq!((game.robber(), game.asks()), (Some(hex(0, 0)), Asked::Main));
    assert_eq!(scene.start().play_all(turn_up(ROBBER_FLEES_4)).len(), 2);
}

#[test]
fn evt_12_among_several_deserts_the_active_player_chooses() {
    let scene = events().deserts([hex(2, 0)]);
    assert_eq!(askees(scene.clone().robber(hex(2, 0)), ROBBER_FLEES_4), []);
    let game = scene.robber(hex(1, 0)).start().after(turn_up(ROBBER_FLEES_4));
    assert_eq!(game.legal_actions(), [robber_to(0, 0), robber_to(2, 0)]);
    assert_eq!(game.refused(robber_to(1, 1)), "not_a_choice");
    assert_eq!(game.after([robber_to(2, 0)]).robber(), Some(hex(2, 0)));
}

#[test]
fn evt_case_1_the_robber_leaves_before_its_hex_produces() {
    let scene = events()
        .board(map(&[(0, 0, "forest 4, hills 5")]))
        .robber(hex(0, 0))
        .settlements(RED, [n(0, 0)]);
    let game = scene.start().after(turn_up(ROBBER_FLEES_4));
    assert_eq!((game.robber(), game.hand(RED)), (None, cards("1 lumber")));
    assert_eq!(
        game.after([EndTurn]).after(turn_up(ROBBER_ATTACKS)).legal_actions(),
        [robber_to(0, 0), robber_to(1, 0)]
    );
}

#[test]
fn evt_13_a_tournament_pays_those_with_the_most_knights() {
    assert_eq!(askees(knights([1, 2, 0]), TOURNAMENT_5), [WHITE]);
    assert_eq!(askees(knights([0, 0, 1]), TOURNAMENT_5), [ORANGE]);
    assert_eq!(askees(knights([0, 0, 0]).holding(BLUE, [Knight]), TOURNAMENT_5), []);
}

#[test]
fn evt_14_calm_seas_pay_those_with_the_most_buildings_on_harbors() {
    let scene = events().settlements(ORANGE, [n(0, 0), n(1, 0), n(0, 1)]);
    assert_eq!(askees(scene.clone(), CALM_SEAS_9), []);
    let scene = scene.cities(BLUE, [n(0, -2)]).settlements(RED, [n(2, -1)]);
    assert_eq!(askees(scene.clone(), CALM_SEAS_9), [BLUE, RED]);
    assert_eq!(askees(scene.settlements(RED, [n(1, 2)]), CALM_SEAS_9), [RED]);
}

#[test]
fn evt_15_in_a_conflict_the_largest_army_may_rob_anyone_with_a_card() {
    let scene = knights([3, 3, 0]).holder(Award::LargestArmy, WHITE);
    let game = scene
        .clone()
        .hand(BLUE, "1 wool")
        .hand(WHITE, "1 brick")
        .start()
        .after(turn_up(CONFLICT_3));
    assert_eq!(
        (game.to_move(), game.legal_actions()),
        (Some(WHITE), vec![rob(RED), rob(BLUE), Pass])
    );
    assert_eq!(game.refused(rob(ORANGE)), "not_a_choice");
    game.after([rob(RED), draw(Card::Ore)]).assert_hands(["1 wool", "1 brick, 1 ore"]);
    assert_eq!(
        (game.after([Pass]).hands(), game.after([Pass]).to_move()),
        (game.hands(), Some(BLUE))
    );
    assert_eq!(askees(scene.set_for(RED, "hand", ()), CONFLICT_3), []);
}

#[test]
fn evt_case_4_conflicts_and_tournaments_without_a_holder() {
    assert_eq!(askees(knights([2, 2, 0]), CONFLICT_3), []);
    assert_eq!(askees(knights([0, 0, 0]), CONFLICT_3), []);
    assert_eq!(askees(knights([1, 0, 0]), CONFLICT_3), [BLUE]);
    assert_eq!(askees(knights([2, 2, 0]), TOURNAMENT_5), [BLUE, WHITE]);
}

#[test]
fn evt_16_trade_advantage_goes_to_longest_road_or_else_to_the_most_pieces() {
    let scattered = |count| (-2..=2).flat_map(|q| [w(q, 0), w(q, 1)]).take(count);
    let thief = |white, orange| {
        let scene = events().hand(RED, "1 ore").roads(WHITE, line(hex(0, -2), white));
        askees(scene.roads(ORANGE, scattered(orange)), TRADE_ADVANTAGE_5)
    };
    assert_eq!(
        [thief(5, 6), thief(4, 5), thief(4, 4), thief(0, 0)],
        [vec![WHITE], vec![ORANGE], vec![], vec![]]
    );
}

fn neighbors() -> Game {
    let scene = events().players(3).hand(WHITE, "1 ore, 1 grain").hand(ORANGE, "1 wool");
    scene.start().after(turn_up(GOOD_NEIGHBORS_6))
}

#[test]
fn evt_17_all_choose_a_gift_before_any_card_moves() {
    let mut game = neighbors();
    assert_eq!(game.waiting_on(), seats([WHITE, ORANGE]));
    assert_eq!(game.refused(give(BLUE, Ore)), "not_a_choice");
    assert_eq!(game.play(give(ORANGE, Ore)), []);
    assert_eq!((game.legal_actions(), game.hands()), (vec![give(BLUE, Wool)], neighbors().hands()));
    let mut reversed = neighbors();
    reversed.play_as(ORANGE, give(BLUE, Wool));
    assert_eq!(reversed.after([give(ORANGE, Ore)]), game.after([give(BLUE, Wool)]));
}

#[test]
fn evt_17_only_giver_and_receiver_see_a_gift() {
    let [mut game, twin] = [Ore, Grain].map(|gift| neighbors().after([give(ORANGE, gift)]));
    for viewer in [Some(BLUE), Some(ORANGE), None] {
        assert_eq!(game.view(viewer).to_json(), twin.view(viewer).to_json());
        assert_eq!(game.view(viewer).sample(3), twin.view(viewer).sample(3));
        assert_eq!(
            View::from_json(&game.view(viewer).to_json()).unwrap().sample(3).check_invariants(),
            Ok(())
        );
    }
    let gift = game.play(give(BLUE, Wool))[0];
    let (seen, unseen) = (
        json!({"type": "gave", "seat": 1, "receiver": 2, "resource": "ore"}),
        json!({"type": "gave", "seat": 1, "receiver": 2}),
    );
    assert_eq!(
        told(&[BLUE, WHITE, ORANGE].map(|seat| gift.seen_by(seat))),
        json!([unseen, seen, seen])
    );
}

#[test]
fn evt_case_3_good_neighbors_and_then_the_six() {
    let scene = events()
        .players(3)
        .hand(WHITE, "1 ore")
        .hand(ORANGE, "1 wool")
        .settlements(WHITE, [n(0, -1)]);
    let game = scene.start().after(turn_up(GOOD_NEIGHBORS_6));
    assert_eq!(game.legal_actions(), [give(ORANGE, Ore)]);
    game.after([give(ORANGE, Ore), give(BLUE, Wool)]).assert_hands(["1 wool", "1 brick", "1 ore"]);
}

fn standings(points: [usize; 3]) -> Scene {
    let scene = events().players(3);
    [BLUE, WHITE, ORANGE]
        .into_iter()
        .fold(scene, |scene, seat| scene.worth(seat, points[seat.index()]).hand(seat, "1 ore"))
}

#[test]
fn evt_18_the_leaders_assist_a_player_with_fewer_points() {
    let game = standings([2, 4, 3])
        .holding(ORANGE, [VictoryPoint; 2])
        .start()
        .after(turn_up(ASSISTANCE_10));
    assert_eq!(
        (game.to_move(), game.legal_actions()),
        (Some(WHITE), vec![give(ORANGE, Ore), give(BLUE, Ore)])
    );
    assert_eq!(askees(standings([4, 2, 4]).turn(WHITE), ASSISTANCE_10), [ORANGE, BLUE]);
    assert_eq!(askees(standings([4, 2, 4]).set_for(BLUE, "hand", ()), ASSISTANCE_10), [ORANGE]);
    assert_eq!(askees(standings([2, 2, 2]), ASSISTANCE_10), []);
}

#[test]
fn evt_case_5_two_leaders_cannot_give_to_each_other() {
    let game = standings([6, 6, 4]).start().after(turn_up(ASSISTANCE_10));
    assert_eq!(game.refused(give(WHITE, Ore)), "not_a_choice");
    game.after([give(ORANGE, Ore); 2]).assert_hands(["", "", "3 ore"]);
}
