use super::*;

const NORTH_ROADS: [Edge; 3] = [nw(1, -1), w(1, -1), ne(0, -1)];
const SOUTH_ROADS: [Edge; 3] = [nw(-1, 2), ne(-1, 2), w(0, 1)];
const SITE: Corner = n(2, 0);

/// Blue has a road to a site, and cards for anything.
fn builder() -> Scene {
    two().roads(BLUE, [nw(2, 0)]).set_for(BLUE, "hand", each(4))
}

fn first_roads() -> impl Iterator<Item = Action> {
    NORTH_ROADS
        .map(|edge| neutral_road(NORTH, edge))
        .into_iter()
        .chain(SOUTH_ROADS.map(|edge| neutral_road(SOUTH, edge)))
}

#[test]
fn two_01_two_players_and_two_neutrals() {
    for players in [3, 4, 5] {
        assert_says(scene().players(players).module(Module::CatanForTwo).fault(), "for 2 players");
    }
    let game = two().start();
    assert_eq!(
        [Counter::RoadsLeft, Counter::SettlementsLeft].map(|left| game.count(NORTH, left)),
        [15, 4]
    );
    assert_eq!(game.refused_as(NORTH, EndTurn), "no_such_seat");
    assert_eq!(game.after([EndTurn, Roll, dice(2), Roll, dice(3), EndTurn]).turn(), BLUE);
    assert_says(two().cities(NORTH, [SITE]).fault(), "has a city");
    assert_says(two().hand(NORTH, "1 ore").fault(), "unknown key \"hand\"");
}

#[test]
fn two_01_a_neutral_neither_produces_nor_is_robbed() {
    let scene = two()
        .settlements(WHITE, [n(0, 0)])
        .set_for(NORTH, "settlements", [n(0, -1)])
        .hand(WHITE, "1 ore");
    let game = scene.before_roll().start().after_roll(6);
    assert_eq!(game.bank(), each(19).with(Brick, 18).with(Ore, 18));
    assert_eq!(game.after([Roll, dice(7), robber_to(0, -1)]).legal_actions(), [rob(WHITE)]);
}

#[test]
fn two_02_the_neutrals_start_on_fixed_corners() {
    for board in [Board::Spiral, Board::Beginner] {
        let game = two().board(board).new_game();
        assert_eq!(
            [NORTH, SOUTH].map(|neutral| game.places(neutral, Piece::Settlement)),
            [[s(1, -2).into()], [n(-1, 2).into()]]
        );
        assert_eq!((game.pieces().len(), game.legal_actions().len()), (3, 54 - 2 * 4));
    }
}

#[test]
fn two_02_on_another_board_the_players_place_them() {
    let mut game = two().board(scene().players(6).start().map()).new_game();
    assert_eq!(game.legal_actions().len(), 80);
    game.play_as(WHITE, neutral_settlement(NORTH, n(0, 0)));
    assert_eq!(game.refused(neutral_settlement(NORTH, SITE)), "not_a_choice");
    assert_eq!(game.refused(neutral_settlement(SOUTH, s(0, -1))), "not_a_choice");
    game.play_as(BLUE, neutral_settlement(SOUTH, SITE));
    assert_eq!(
        (game.to_move(), game.asks(), tokens(&game)),
        (Some(BLUE), Asked::PlaceSettlement, [5, 5, 10])
    );
}

#[test]
fn two_03_the_set_up_adds_no_neutral_piece() {
    let mut game = two().new_game();
    assert_eq!(game.set_up(), [0, 1, 1, 0]);
    assert_eq!(game.pieces().len(), 2 + 8 + 1);
}

#[test]
fn two_08_a_road_brings_a_free_road_for_either_neutral() {
    let mut game = builder().start().after([road(ne(2, 0))]);
    game.assert_listed(ActionKind::BuildNeutralRoad, first_roads());
    assert_eq!(game.refused(EndTurn), "decision_pending");
    assert_eq!(
        kinds(&game.play(neutral_road(SOUTH, w(0, 1)))),
        [Told::Built, Told::RoadLengthChanged]
    );
    assert_eq!((game.places(SOUTH, Piece::Road), game.asks()), (vec![w(0, 1).into()], Asked::Main));
}

#[test]
fn two_08_road_building_goes_own_neutral_own_neutral() {
    let mut game = builder().holding(BLUE, [RoadBuilding]).start().after([PlayRoadBuilding]);
    for asked in [Asked::FreeRoad, Asked::NeutralRoad, Asked::FreeRoad, Asked::NeutralRoad] {
        assert_eq!(game.asks(), asked);
        game.play(game.legal_actions()[0]);
    }
    assert_eq!(game.asks(), Asked::Main);
}

#[test]
fn two_09_a_settlement_brings_a_neutral_one_if_there_is_a_site() {
    let mut game = builder().roads(SOUTH, [ne(-1, 2), nw(0, 2)]).start().after([settlement(SITE)]);
    assert_eq!(game.legal_actions(), [neutral_settlement(SOUTH, n(0, 2))]);
    assert_eq!(game.refused(neutral_road(SOUTH, w(0, 1))), "decision_pending");
    game.play(neutral_settlement(SOUTH, n(0, 2)));
    assert_eq!((game.places(SOUTH, Piece::Settlement).len(), game.asks()), (2, Asked::Main));
}

#[test]
fn two_case_2_without_a_site_a_settlement_brings_a_road() {
    assert_eq!(
        set(builder().start().after([settlement(SITE)]).legal_actions()),
        set(first_roads())
    );
}

#[test]
fn two_10_neutral_pieces_obey_the_usual_rules() {
    let scene = builder().roads(SOUTH, [ne(-1, 2), nw(0, 2)]).settlements(WHITE, [n(0, 2)]);
    let game = scene.start().after([settlement(SITE)]);
    for action in [
        neutral_road(SOUTH, ne(0, 2)),
        neutral_road(NORTH, w(0, 1)),
        neutral_road(SOUTH, ne(2, 0)),
        neutral_road(SOUTH, ne(-1, 2)),
        neutral_road(WHITE, ne(0, 2)),
    ] {
        assert_eq!(game.refused(action), "not_a_choice");
    }
    let scene =
        builder().roads(SOUTH, [ne(-1, 2), nw(0, 2)]).settlements(SOUTH, (-3..=0).map(|q| n(q, 3)));
    assert_eq!(scene.start().after([settlement(SITE)]).asks(), Asked::NeutralRoad);
}

#[test]
fn two_11_with_no_place_there_is_no_neutral_piece() {
    let game = builder().roads(WHITE, NORTH_ROADS).roads(WHITE, SOUTH_ROADS).start();
    assert_eq!(
        [road(ne(2, 0)), settlement(SITE)].map(|piece| game.after([piece]).asks()),
        [Asked::Main; 2]
    );
}

#[test]
fn two_12_cities_and_cards_bring_no_neutral_piece() {
    let game = builder().settlements(BLUE, [SITE]).start();
    assert_eq!(game.after([city(SITE), BuyDevelopmentCard, draw(Knight)]).asks(), Asked::Main);
}

#[test]
fn two_13_a_neutral_settlement_cuts_a_road() {
    let scene = builder().roads(WHITE, line(hex(-2, 0), 6)).roads(NORTH, [w(0, -1)]);
    let game = scene.start().after([settlement(SITE), neutral_settlement(NORTH, n(-1, 0))]);
    assert_eq!((game.road_length(WHITE), game.longest_road_holder()), (3, None));
}

/// Blue and a neutral each have a line of five, and blue can pay for a road.
fn race() -> Scene {
    two().roads(SOUTH, line(hex(-2, 2), 5)).roads(BLUE, line(hex(-2, 0), 5)).hand(BLUE, ROAD)
}

#[test]
fn two_case_6_a_neutral_takes_longest_road_from_its_builder() {
    let game = race().holder(Award::LongestRoad, BLUE).start().after([road(w(-1, 0))]);
    assert_eq!(game.victory_points(BLUE), 2);
    let game = game.after([neutral_road(SOUTH, ne(0, 2))]);
    assert_eq!((game.longest_road_holder(), game.victory_points(BLUE)), (Some(SOUTH), 0));
}

#[test]
fn two_14_the_win_is_checked_after_each_of_the_two_pieces() {
    let eight = |scene: Scene| scene.cities(BLUE, (-3..=0).map(|q| n(q, 3)));
    let game = eight(race()).holder(Award::LongestRoad, SOUTH).start().after([road(ne(0, 0))]);
    assert_eq!(game.winner(), Some(BLUE));

    let scene = builder()
        .roads(WHITE, line(hex(-2, 0), 6))
        .roads(NORTH, [w(0, -1)])
        .roads(BLUE, line(hex(0, -2), 5));
    let game = eight(scene).start().after([settlement(SITE)]);
    assert_eq!(
        (game.winner(), game.after([neutral_settlement(NORTH, n(-1, 0))]).winner()),
        (None, Some(BLUE))
    );
}
