use crate::scene::*;

/// The beginners' hexes as a map, which brings placement rounds.
fn opening() -> Game {
    scene().board(scene().start().map()).new_game()
}

/// Red is about to place its second settlement.
fn second_round() -> Game {
    opening().after(
        [n(0, -2), n(2, -2), n(-2, 2), n(0, 2)]
            .into_iter()
            .flat_map(|corner| [settlement(corner), road(corner.hex().edges()[0])]),
    )
}

#[test]
fn base_30_seats_place_there_and_back() {
    for (players, order) in
        [(2, vec![0, 1, 1, 0]), (3, vec![0, 1, 2, 2, 1, 0]), (4, vec![0, 1, 2, 3, 3, 2, 1, 0])]
    {
        assert_eq!(scene().players(players).board(Board::Spiral).new_game().set_up(), order);
    }
}

#[test]
fn base_30_a_free_settlement_and_then_a_free_road() {
    let mut game = opening();
    assert_eq!(game.refused(road(ne(0, 0))), "decision_pending");
    assert_eq!(kinds(&game.play(settlement(n(0, 0)))), [Told::Built, Told::PointsChanged]);
    assert_eq!(game.refused(settlement(n(2, 0))), "decision_pending");
    assert_eq!(game.refused(EndTurn), "decision_pending");
    game.play(road(ne(0, 0)));
    assert_eq!((game.to_move(), game.bank()), (Some(WHITE), each(19)));
}

#[test]
fn base_31_any_corner_that_keeps_the_distance_will_do() {
    let game = opening().after([settlement(n(0, 0)), road(ne(0, 0))]);
    assert_eq!(game.refused(settlement(n(0, 0))), "occupied");
    assert_eq!(game.refused(settlement(s(0, -1))), "too_close");
    assert!(game.allows(settlement(n(1, 0))) && game.allows(settlement(n(0, -2))));
}

#[test]
fn base_case_w06_the_first_settlement_has_54_places_and_the_next_50() {
    assert_eq!(opening().legal_actions().len(), 54);
    assert_eq!(opening().after([settlement(n(0, 0)), road(ne(0, 0))]).legal_actions().len(), 50);
}

#[test]
fn base_32_the_road_ends_at_the_new_settlement() {
    let game = opening().after([settlement(n(0, 0))]);
    game.assert_listed(ActionKind::BuildRoad, [nw(0, 0), ne(0, 0), w(1, -1)].map(road));
    assert_eq!(game.refused(road(nw(1, 0))), "not_at_settlement");
    assert_eq!(opening().after([settlement(n(0, -2))]).legal_actions().len(), 2);
}

#[test]
fn the_second_road_cannot_go_with_the_first_settlement() {
    let game = second_round().after([settlement(n(0, 0))]);
    assert_eq!(game.legal_actions().len(), 3);
    assert_eq!(game.refused(road(nw(0, 2))), "not_at_settlement");
    assert_eq!(game.refused(road(nw(1, 2))), "not_at_settlement");
    assert_eq!(game.refused(road(ne(0, 2))), "occupied");
}

#[test]
fn base_33_only_the_second_settlement_brings_cards() {
    let game = second_round();
    game.assert_hands([]);
    for (corner, hand) in [
        (n(0, -1), "1 brick, 1 wool, 1 ore"),
        (n(0, 0), "1 brick, 1 wool"),
        (n(2, 1), "1 ore"),
        (n(-2, 1), "2 lumber, 1 grain"),
    ] {
        game.after([settlement(corner)]).assert_hands(["", "", "", hand]);
    }
    assert_eq!(
        told(&game.clone().play(settlement(n(2, 1))))[2],
        json!({"type": "received", "seat": 3, "cards": {"ore": 1}})
    );
}

#[test]
fn base_34_nothing_else_is_done_until_seat_0_takes_the_first_turn() {
    let mut game = second_round().after([settlement(n(0, -1)), road(ne(0, -1))]);
    for action in
        [Roll, EndTurn, BuyDevelopmentCard, PlayKnight, offer("1 ore", "1 wool"), city(n(-2, 2))]
    {
        assert_eq!(game.refused(action), "decision_pending");
    }
    assert_eq!(game.refused_as(RED, offer("1 ore", "1 grain")), "not_your_move");
    game.set_up();
    assert_eq!((game.to_move(), game.count(None, Counter::TurnNumber)), (Some(BLUE), 1));
}
