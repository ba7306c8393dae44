use crate::scene::*;

/// Blue has plenty of cards.
fn builder() -> Scene {
    scene().hand(BLUE, "5 brick, 5 lumber, 5 wool, 9 grain, 9 ore")
}

#[test]
fn base_66_each_purchase_takes_its_printed_cost() {
    let scene = scene().settlements(BLUE, [n(0, 0)]).roads(BLUE, [ne(0, 0), nw(1, 0)]);
    for (action, purchase, cost) in [
        (road(nw(0, 0)), Purchase::Road, ROAD),
        (settlement(n(1, 0)), Purchase::Settlement, SETTLEMENT),
        (city(n(0, 0)), Purchase::City, CITY),
        (BuyDevelopmentCard, Purchase::DevelopmentCard, DEVELOPMENT_CARD),
    ] {
        let mut game = scene.clone().hand(BLUE, cost).start();
        assert!(game.allows(action));
        assert_eq!(
            told(&game.play(action))[0],
            json!({"type": "paid", "seat": 0, "cards": cards(cost)})
        );
        assert_eq!((game.cost(purchase), game.bank()), (cards(cost), each(19)));
        for (resource, count) in cards(cost).iter() {
            let game =
                scene.clone().set_for(BLUE, "hand", each(5).with(resource, count - 1)).start();
            assert_eq!(game.refused(action), "cannot_afford");
        }
    }
}

#[test]
fn base_67_a_road_a_settlement_and_a_city_in_one_turn() {
    let mut game = builder().roads(BLUE, [ne(0, 0)]).start();
    let mut events = game.play_all([road(nw(1, 0)), settlement(n(1, 0)), city(n(1, 0))]);
    events.retain(|event| event.kind() != Told::Paid);
    assert_eq!(
        told(&events),
        json!([{"type": "built", "seat": 0, "piece": "road", "place": [1, 0, "NW"]}, {"type": "road_length_changed", "seat": 0, "length": 2}, {"type": "built", "seat": 0, "piece": "settlement", "place": [1, 0, "N"]}, {"type": "points_changed", "seat": 0, "points": 1}, {"type": "built", "seat": 0, "piece": "city", "place": [1, 0, "N"]}, {"type": "points_changed", "seat": 0, "points": 2}])
    );
}

#[test]
fn base_68_there_is_no_sixteenth_road_and_no_fifth_city() {
    let game = builder().roads(BLUE, line(hex(-2, 0), 9)).roads(BLUE, line(hex(-2, 2), 5)).start();
    let game = game.after([road(ne(2, 0))]);
    assert_eq!(game.refused(road(ne(0, 2))), "no_piece_left");
    let game = builder()
        .worth(BLUE, 6)
        .settlements(BLUE, [n(0, 0), n(1, 0)])
        .start()
        .after([city(n(0, 0))]);
    assert_eq!(game.refused(city(n(1, 0))), "no_piece_left");
}

#[test]
fn a_sixth_settlement_waits_for_an_upgrade() {
    let scene =
        builder().settlements(BLUE, (-2..2).map(|q| n(q, 0))).roads(BLUE, [ne(0, 2), ne(-2, 2)]);
    let game = scene.start().after([settlement(n(-2, 2))]);
    assert_eq!(game.refused(settlement(n(0, 2))), "no_piece_left");
    assert!(game.after([city(n(0, 0))]).allows(settlement(n(0, 2))));
}

#[test]
fn base_69_a_road_joins_an_own_building_or_road() {
    let scene = builder().cities(BLUE, [n(0, -2)]).roads(BLUE, [ne(0, 0)]).roads(RED, [nw(0, 0)]);
    let game = scene.start();
    game.assert_listed(
        ActionKind::BuildRoad,
        [nw(0, -2), ne(0, -2), w(1, -1), nw(1, 0), w(1, 0)].map(road),
    );
    assert_eq!(game.refused(road(ne(0, 0))), "occupied");
    assert_eq!(game.refused(road(nw(0, 0))), "occupied");
    assert_eq!(game.refused(road(w(0, 0))), "not_connected");
}

#[test]
fn base_case_w05_blues_roads_on_the_beginners_layout() {
    let game = builder().beginners_pieces().start();
    game.assert_listed(
        ActionKind::BuildRoad,
        [ne(0, 2), nw(0, 2), ne(0, 1), nw(1, 1), nw(-2, 2), w(-1, 1), w(-1, 2), nw(-1, 2)]
            .map(road),
    );
    for seat in game.seats() {
        assert_eq!(
            scene()
                .beginners_pieces()
                .turn(seat)
                .hand(seat, SETTLEMENT)
                .start()
                .listed(ActionKind::BuildSettlement),
            []
        );
    }
}

#[test]
fn base_70_a_road_runs_up_to_an_opponents_building_but_not_on() {
    let scene = builder().roads(BLUE, [nw(0, 0)]);
    for scene in [scene.clone().settlements(RED, [s(1, -1)]), scene.clone().cities(RED, [s(1, -1)])]
    {
        let game = scene.start().after([road(ne(0, 0))]);
        assert_eq!(game.refused(road(nw(1, 0))), "road_blocked");
    }
    assert!(scene.roads(RED, [w(1, -1)]).start().allows(road(ne(0, 0))));
}

#[test]
fn base_70_a_stretch_that_is_cut_off_still_serves() {
    let scene = builder().settlements(BLUE, [n(-2, 0)]).roads(BLUE, line(hex(-2, 0), 7));
    let game = scene.settlements(RED, [n(-1, 0)]).start();
    assert!(game.allows(road(ne(1, 0))) && game.allows(settlement(n(1, 0))));
}

#[test]
fn a_later_settlement_blocks_the_edges_beyond_it() {
    let scene = builder().roads(BLUE, [nw(0, 0)]).roads(RED, [w(1, -1)]).hand(RED, SETTLEMENT);
    assert!(scene.start().allows(road(ne(0, 0))));
    let settled =
        |scene: Scene| scene.turn(RED).start().after([settlement(n(0, 0)), EndTurn]).after_roll(2);
    assert_eq!(settled(scene.clone()).refused(road(ne(0, 0))), "road_blocked");
    assert!(settled(scene.roads(BLUE, [nw(1, 0)])).allows(road(ne(0, 0))));
}

#[test]
fn base_71_no_building_on_the_corner_or_next_to_it() {
    let scene = builder().roads(BLUE, [ne(0, 0), nw(1, 0)]);
    for scene in [scene.clone().settlements(BLUE, [n(0, 0)]), scene.cities(RED, [n(0, 0)])] {
        let game = scene.start();
        assert_eq!(game.refused(settlement(n(0, 0))), "occupied");
        assert_eq!(game.refused(settlement(s(1, -1))), "too_close");
        game.assert_listed(ActionKind::BuildSettlement, [settlement(n(1, 0))]);
    }
}

#[test]
fn base_72_a_settlement_needs_an_own_road_and_may_split_anothers() {
    let game = builder().roads(RED, [nw(0, 0), ne(0, 0)]).roads(BLUE, [w(1, -1)]).start();
    assert_eq!(game.refused(settlement(s(0, -1))), "not_connected");
    assert!(game.allows(settlement(n(0, 0))));
}

#[test]
fn base_73_a_city_replaces_an_own_settlement() {
    let mut game = builder().settlements(BLUE, [n(0, 0)]).settlements(RED, [n(1, 0)]).start();
    assert_eq!(game.refused(city(n(1, 0))), "no_settlement_there");
    assert_eq!(game.refused(city(n(2, 0))), "no_settlement_there");
    game.play(city(n(0, 0)));
    assert_eq!(game.refused(city(n(0, 0))), "no_settlement_there");
    assert_eq!(
        [Counter::SettlementsLeft, Counter::CitiesLeft].map(|left| game.count(BLUE, left)),
        [5, 3]
    );
    assert_eq!(
        (game.places(BLUE, Piece::Settlement), game.places(BLUE, Piece::City)),
        (vec![], vec![n(0, 0).into()])
    );
}

#[test]
fn base_74_pieces_stay_where_they_are() {
    let (mut game, mut random) = (scene().seeded(3).new_game(), fastrand::Rng::with_seed(3));
    while !game.is_over() {
        let (before, actions) = (game.pieces(), game.legal_actions());
        let action = random.choice(actions).unwrap();
        game.apply(action).unwrap();
        let after = game.pieces();
        for gone in
            before.iter().filter(|piece| piece.kind != Piece::Robber && !after.contains(piece))
        {
            assert!(
                matches!(action, BuildCity { corner } if gone.place == corner.into() && gone.kind == Piece::Settlement)
            );
        }
    }
}
