use super::scenes::*;

/// The first seat's marks.
const HOME: Corner = s(3, -3);
const BEACHHEAD: Corner = s(1, -4);
const FORTRESS: Corner = n(-1, -3);
/// One of its lines. The sixth ship reaches the beachhead.
const LINE: [Edge; 9] = [
    ne(2, -2),
    w(3, -3),
    ne(2, -3),
    nw(2, -3),
    ne(1, -3),
    nw(1, -3),
    ne(0, -3),
    nw(0, -3),
    ne(-1, -3),
];

fn islands() -> Scene {
    scenario(Board::PirateIslands)
}

/// Blue has so many ships, and so many of them are warships.
fn fleet(ships: usize, warships: u8) -> Scene {
    let scene = islands().settlements(BLUE, [HOME]).ships(BLUE, LINE[..ships].to_vec());
    scene.set_for(BLUE, "warships", warships)
}

/// The fleet comes to (2,-2), beside blue's home, by the lower of these dice.
fn raided(scene: Scene, dice: [u8; 2]) -> Game {
    let from = [hex(2, -3), hex(1, -3), hex(0, -2)][usize::from(dice[0].min(dice[1])) - 1];
    scene.pirate(from).before_roll().start().after([Roll, Dice { dice }])
}

fn attacked(scene: Scene, face: u8) -> Game {
    scene.start().after([AttackFortress, Die { face }])
}

/// Blue's ships and warships, and the strength of its fortress.
fn ships_and_fortress(game: &Game) -> (usize, i32, Option<u8>) {
    let fortress = levels(game, Piece::Fortress).into_iter().find(|it| it.0 == FORTRESS.into());
    (
        game.places(BLUE, Piece::Ship).len(),
        game.count(BLUE, Counter::Warships),
        fortress.map(|it| it.1),
    )
}

/// Every whole line that `seat` can build on from `ships`.
fn lines(players: u8, seat: Seat, ships: Vec<Edge>) -> Vec<Vec<Edge>> {
    let scene = islands().players(players).turn(seat).set("pirate", "frame").hand(seat, SHIP);
    let game = scene.ships(seat, ships.clone()).start();
    let next = Vec::from_iter(game.edges().filter(|&it| game.check(seat, ship(it)).is_ok()));
    assert_eq!(game.allows(AttackFortress), next.is_empty());
    if next.is_empty() {
        return vec![ships];
    }
    next.into_iter().flat_map(|it| lines(players, seat, [&ships[..], &[it]].concat())).collect()
}

#[test]
fn sea_95_there_is_no_robber_and_no_award() {
    let game = fleet(6, 0).knights_played(BLUE, 3).before_roll().start();
    assert_eq!((game.robber(), game.victory_points(BLUE)), (None, 1));
    assert_eq!(game.after_roll(7).asks(), Asked::Main);
}

#[test]
fn sea_96_the_point_cards_leave_the_deck_or_count_as_knights() {
    let decks = [3, 4, 5].map(|players| deck_of(islands().players(players)));
    assert_eq!(decks, [[14, 0, 2, 2, 2], [19, 0, 2, 2, 2], [25, 0, 3, 3, 3]]);
}

#[test]
fn sea_97_seats_take_the_marks_in_order() {
    let small = [HOME, s(1, 0), n(0, 3), n(1, 0)];
    let large = [s(3, -4), n(1, 0), s(1, 0), HOME, n(0, 3), n(-1, 4)];
    for homes in [&small[..3], &small, &large[..5], &large] {
        let game = islands().players(homes.len() as u8).new_game();
        let found = game.seats().into_iter().flat_map(|seat| game.places(seat, Piece::Settlement));
        assert!(found.eq(homes.iter().map(|&home| Place::from(home))));
        assert_eq!(levels(&game, Piece::Fortress).len(), homes.len());
    }
}

#[test]
fn sea_98_each_player_starts_with_a_settlement_a_ship_and_a_fortress() {
    let game = islands().new_game();
    assert_eq!((ships_and_fortress(&game), game.victory_points(BLUE)), ((1, 0, Some(3)), 1));
    assert_eq!(game.places(BLUE, Piece::Ship), [LINE[0].into()]);
    assert_eq!(game.places(BLUE, Piece::Beachhead), [BEACHHEAD.into()]);
    assert_eq!(fleet(9, 0).before_roll().start().after_roll(11).asks(), Asked::Main);
}

#[test]
fn sea_99_two_more_settlements_start_in_the_east_with_a_road_or_a_ship() {
    let mut game = islands().new_game();
    assert_eq!(game.refused(settlement(BEACHHEAD)), "not_a_start");
    let coastal = game.after([settlement(n(4, -3))]);
    coastal.assert_listed(ActionKind::BuildShip, [nw(4, -3), ne(4, -3)].map(ship));
    let coastal = coastal.after([ship(ne(4, -3))]);
    assert_eq!(Game::from_json(&coastal.to_json()), Ok(coastal));
    assert_eq!(game.set_up(), [0, 1, 2, 3, 3, 2, 1, 0]);
    assert_eq!((game.victory_points(BLUE), game.count(BLUE, Counter::SettlementsLeft)), (3, 1));
}

#[test]
fn sea_100_each_line_takes_a_shortest_way() {
    for (players, counts, length) in [(4, &[3, 2, 3, 2][..], 9), (6, &[1; 6], 10)] {
        let (game, mut passed) = (islands().players(players).new_game(), set([]));
        for (seat, &count) in game.seats().into_iter().zip(counts) {
            let [Place::Edge(first)] = game.places(seat, Piece::Ship)[..] else {
                panic!("one ship")
            };
            let lines = lines(players, seat, vec![first]);
            assert_eq!(Vec::from_iter(lines.iter().map(Vec::len)), vec![length; count]);
            let corners = set(lines.concat().into_iter().flat_map(Edge::corners));
            assert!(corners.into_iter().all(|corner| passed.insert(corner)));
        }
    }
}

/// A coastal corner north of the first seat's home, and the shortest way from it to [`LINE`].
const CAPE: Corner = n(4, -3);
const FROM_CAPE: [Edge; 3] = [nw(4, -3), ne(3, -3), nw(3, -3)];

#[test]
fn sea_100_the_line_may_begin_at_any_coastal_building_and_then_only_there() {
    let scene = fleet(1, 0).settlements(BLUE, [CAPE]).hand(BLUE, "4 lumber, 4 wool");
    let game = scene.start();
    game.assert_listed(ActionKind::BuildShip, [LINE[1], nw(2, -2), FROM_CAPE[0]].map(ship));
    game.after([ship(LINE[1])]).assert_listed(ActionKind::BuildShip, [ship(LINE[2])]);

    let mut game = game;
    for (edge, next) in FROM_CAPE.into_iter().zip([FROM_CAPE[1], FROM_CAPE[2], LINE[2]]) {
        game = Game::from_json(&game.after([ship(edge)]).to_json()).unwrap();
        game.assert_listed(ActionKind::BuildShip, [ship(next)]);
    }
}

#[test]
fn sea_100_a_line_from_another_building_is_armed_and_attacks() {
    let whole = [&FROM_CAPE[..], &LINE[2..]].concat();
    let scene = fleet(1, 0).settlements(BLUE, [CAPE]).ships(BLUE, whole).holding(BLUE, [Knight]);
    let game = scene.start().after([PlayKnight]);
    let armed = |game: &Game| {
        set(levels(game, Piece::Ship).into_iter().filter(|it| it.1 == 1).map(|it| it.0))
    };
    assert_eq!(armed(&game), set([FROM_CAPE[0].into()]));
    assert_eq!(ships_and_fortress(&game.after([AttackFortress, Die { face: 6 }])), (9, 1, Some(3)));

    let undecided = fleet(1, 1).settlements(BLUE, [CAPE]).hand(BLUE, SHIP).start();
    assert_eq!(armed(&undecided), set([LINE[0].into()]));
    let level_changes = |edge| {
        kinds(&undecided.clone().apply(ship(edge)).unwrap())
            .iter()
            .filter(|&&it| it == Told::LevelChanged)
            .count()
    };
    assert_eq!([LINE[1], FROM_CAPE[0]].map(level_changes), [0, 2]);
    assert_eq!(armed(&undecided.after([ship(FROM_CAPE[0])])), set([FROM_CAPE[0].into()]));
}

#[test]
fn sea_101_a_starting_ship_may_move_to_the_head_of_the_line() {
    let game = fleet(3, 0).settlements(BLUE, [CAPE]).ships(BLUE, [ne(4, -3)]).start();
    let game = game.after([MoveShip { edge: ne(4, -3), to: None }]);
    assert_eq!(game.legal_actions(), [ChooseEdge { edge: LINE[3] }]);
}

#[test]
fn sea_101_only_the_last_ship_moves_and_only_along_a_line() {
    let game = fleet(1, 0).hand(BLUE, SHIP).start();
    assert_eq!(game.refused(ship(w(3, -2))), "off_the_line");
    assert_movable(&game, []);
    let game = fleet(2, 2).start();
    assert_movable(&game, [LINE[1]]);
    let after = game.after([sail(LINE[1], nw(2, -2))]);
    assert_eq!(
        set(levels(&after, Piece::Ship)),
        set([LINE[0], nw(2, -2)].map(|it| (it.into(), 1)))
    );
    let game = fleet(1, 0).pirate(hex(2, -3)).hand(BLUE, SHIP).start();
    assert_eq!(game.refused(ship(LINE[1])), "pirate_blocks");
}

#[test]
fn sea_102_the_beachhead_is_the_only_site_in_the_west() {
    let scene = |ships| fleet(ships, 0).hand(BLUE, SETTLEMENT).hand(BLUE, CITY).hand(BLUE, ROAD);
    assert!(!scene(5).start().allows(settlement(BEACHHEAD)));
    let game = scene(9).start();
    assert!(game.allows(settlement(BEACHHEAD)));
    assert_eq!([n(0, -3), FORTRESS].map(|it| game.refused(settlement(it))), ["closed"; 2]);
    let game = game.after([settlement(BEACHHEAD), city(BEACHHEAD)]);
    assert_eq!(game.refused(road(w(1, -3))), "closed");
    assert!(game.allows(road(nw(3, -2))));
}

#[test]
fn sea_102_a_line_may_pass_the_beachhead_of_another_player_but_not_build_on_it() {
    let (seat, passed) = (Seat::new(2), n(-3, 3));
    let line = vec![nw(-1, 4), ne(-2, 4), nw(-2, 4), ne(-3, 4), w(-2, 3), ne(-3, 3)];
    let scene = islands().players(5).turn(seat).settlements(seat, [n(-1, 4)]).ships(seat, line);
    let game = scene.hand(seat, SETTLEMENT).start();
    assert!(ne(-3, 3).corners().contains(&passed));
    assert!(!game.legal_actions().contains(&settlement(passed)));
    assert_eq!(game.refused(settlement(passed)), "closed");
}

#[test]
fn sea_103_a_knight_arms_the_first_ordinary_ship() {
    let game = fleet(3, 1).holding(BLUE, [Knight, Knight]).start().after([PlayKnight]);
    let armed = [(LINE[0], 1), (LINE[1], 1), (LINE[2], 0)].map(|(at, level)| (at.into(), level));
    assert_eq!((set(levels(&game, Piece::Ship)), game.asks()), (set(armed), Asked::Main));
    assert_eq!(game.refused(PlayKnight), "card_already_played");
    assert!(!fleet(3, 3).holding(BLUE, [Knight]).start().allows(PlayKnight));
}

#[test]
fn sea_104_the_fleet_sails_by_the_lower_die() {
    for (from, dice, to) in [(hex(-1, 3), [3, 4], hex(-2, 1)), (hex(0, 1), [6, 2], hex(-1, 3))] {
        let game = islands().pirate(from).before_roll().start().after([Roll, Dice { dice }]);
        assert_eq!((pirate(&game), game.asks()), (Some(to), Asked::Main));
    }
}

#[test]
fn sea_105_the_fleet_attacks_each_neighbor_once_in_turn_order() {
    let scene = fleet(1, 0).settlements(WHITE, [s(2, -2)]).pirate(hex(2, -3)).before_roll();
    for (turn, order) in [(BLUE, [0, 1]), (WHITE, [1, 0])] {
        let events = scene.clone().turn(turn).start().roll(2);
        let attacks =
            order.map(|seat| json!({"type": "fleet_attacked", "seat": seat, "strength": 1}));
        assert_eq!(only(Told::FleetAttacked, &events), json!(attacks));
    }
    let calm = islands().players(6).settlements(WHITE, [n(-2, 0)]).before_roll();
    let attacks =
        |from| kinds(&calm.clone().pirate(from).start().roll(2)).contains(&Told::FleetAttacked);
    assert_eq!([hex(-2, 1), hex(-2, 0)].map(attacks), [false, true]);
}

#[test]
fn sea_106_the_warships_decide_a_raid() {
    let scene = |warships| fleet(4, warships).cities(BLUE, [n(4, 0), n(1, 3)]).hand(BLUE, "9 ore");
    let game = raided(scene(2), [3, 4]).after([draw(Card::Ore); 3]);
    assert_eq!((game.hand(BLUE), game.asks()), (cards("6 ore"), Asked::Main));
    assert_eq!(raided(scene(3), [3, 4]).asks(), Asked::Discard);
    let game = raided(scene(4), [3, 4]).after([take(Wool)]);
    assert_eq!(game.decision().map(|it| it.count), Some(5));
    let poor = fleet(1, 0).cities(BLUE, [n(4, 0)]).hand(BLUE, "1 ore");
    assert_eq!(raided(poor, [1, 1]).after([draw(Card::Ore)]).bank(), each(19));
}

#[test]
fn sea_107_a_seven_may_rob_anyone() {
    let game = islands().hand(ORANGE, "1 ore").before_roll().start().after_roll(7);
    assert_eq!(game.after([Pass]).hand(ORANGE), cards("1 ore"));
    game.after([rob(ORANGE), draw(Card::Ore)]).assert_hands(["1 ore"]);
}

#[test]
fn sea_108_an_attack_needs_the_whole_line_and_ends_the_turn() {
    assert_eq!(fleet(8, 8).start().refused(AttackFortress), "fortress_out_of_reach");
    assert!(!fleet(9, 8).before_roll().start().allows(AttackFortress));
    assert_eq!(fleet(9, 8).start().after([AttackFortress]).chance_outcomes().len(), 6);
    let game = attacked(fleet(9, 8), 5);
    assert_eq!((game.turn(), game.asks()), (WHITE, Asked::Roll));
}

#[test]
fn sea_109_the_die_against_the_warships() {
    let results = [8, 6, 5, 4].map(|warships| ships_and_fortress(&attacked(fleet(9, warships), 5)));
    assert_eq!(results, [(9, 8, Some(2)), (9, 6, Some(2)), (8, 5, Some(3)), (7, 4, Some(3))]);
    let game = attacked(fleet(9, 4), 5);
    assert_eq!(set(game.places(BLUE, Piece::Ship)), set(LINE[..7].iter().map(|&it| it.into())));
    assert_eq!(game.count(BLUE, Counter::ShipsLeft), 8);
}

#[test]
fn sea_110_a_fallen_fortress_is_a_settlement_and_the_last_sends_the_fleet_away() {
    let last = || fleet(9, 8).set_for(BLUE, "fortress", 1);
    let game = attacked(last(), 5);
    assert_eq!((ships_and_fortress(&game).2, game.victory_points(BLUE)), (None, 2));
    assert_eq!((game.count(BLUE, Counter::SettlementsLeft), pirate(&game)), (3, Some(hex(-1, 3))));
    assert_eq!(game.after_roll(11).asks(), Asked::TakeResource);
    let alone =
        [WHITE, ORANGE, RED].into_iter().fold(last(), |it, seat| it.set_for(seat, "fortress", 0));
    assert_eq!(pirate(&attacked(alone, 5).after_roll(2)), None);
}

#[test]
fn sea_111_a_win_takes_ten_points_and_the_fortress() {
    let rich = |cities: &[Corner], strength: u8| {
        fleet(9, 8).cities(BLUE, cities.to_vec()).set_for(BLUE, "fortress", strength)
    };
    let cities = [n(4, 0), n(1, 3), n(2, 1), n(4, -2)];
    assert_eq!(attacked(rich(&cities, 1), 1).winner(), Some(BLUE));
    assert_eq!(attacked(rich(&cities, 2).settlements(BLUE, [BEACHHEAD]), 1).winner(), None);
    assert_eq!(attacked(rich(&cities[..3], 1).settlements(BLUE, [BEACHHEAD]), 1).winner(), None);
}

#[test]
fn sea_111_a_game_in_which_no_fortress_can_fall_is_a_stalemate() {
    let spent = |warships| {
        fleet(2, warships).turn(RED).set("deck", json!({})).start().after([EndTurn]).outcome()
    };
    assert_eq!(
        [1, 2].map(|it| spent(it).map(|end| end.kind())),
        [Some(OutcomeKind::Stalemate), None]
    );
}

#[test]
fn sea_121_a_fortress_is_attacked_in_a_paired_part_but_no_special_building_phase() {
    let line = lines(6, RED, vec![ne(2, -2)]).remove(0);
    let scene = islands().players(6).ships(RED, line).hand(RED, ROAD);
    assert!(scene.start().after([EndTurn]).allows(AttackFortress));
    let game = scene.turn(ORANGE).option("five_six_turn", "special_building_phase").start();
    assert_eq!(game.after([EndTurn]).refused(AttackFortress), "not_in_this_part");
}

#[test]
fn an_impossible_position_is_refused() {
    for (scene, cause) in [
        (islands().ships(BLUE, [LINE[1]]), "not one line"),
        (fleet(2, 3), "more warships than ships"),
        (islands().set_for(BLUE, "fortress", 4), "at most 3"),
        (islands().settlements(BLUE, [FORTRESS]), "stands at the fortress"),
        (islands().settlements(WHITE, [BEACHHEAD]), "cannot have built"),
        (islands().roads(BLUE, [LINE[8]]), "off the eastern island"),
        (islands().pirate(hex(-4, 0)), "off its circuit"),
    ] {
        assert_says(scene.fault(), cause);
    }
}
