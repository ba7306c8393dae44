//! The starting pieces.

use super::*;

/// The settlements of red, orange, white and blue.
const INLAND: [Corner; 4] = [n(-3, 3), n(-3, 0), s(0, -3), n(-3, 1)];

/// Plays the first legal answer until `question` is asked.
fn until(mut game: Game, question: QuestionKind) -> Game {
    while game.asks() != question {
        game.play(game.legal_actions()[0]);
    }
    game
}

/// Who is asked what, up to the first roll.
fn script(mut game: Game) -> Vec<(usize, QuestionKind)> {
    let mut asked = Vec::new();
    while game.asks() != Asked::Roll {
        asked.push((game.to_move().unwrap().index(), game.asks()));
        game.play(game.legal_actions()[0]);
    }
    asked
}

#[test]
fn exp_20_the_printed_pieces_of_land_ho() {
    let printed: [[Place; 4]; 4] = [
        [s(0, -3).into(), nw(0, -2).into(), n(-2, 3).into(), ne(-2, 3).into()],
        [n(-3, 3).into(), ne(-3, 3).into(), s(1, -3).into(), nw(1, -2).into()],
        [n(-3, 0).into(), ne(-3, 0).into(), n(-1, 0).into(), ne(-1, 0).into()],
        [n(-3, 1).into(), ne(-3, 1).into(), s(-1, 0).into(), nw(-1, 1).into()],
    ];
    let kinds = [Piece::Settlement, Piece::Road, Piece::HarborSettlement, Piece::FirstShip];
    for (players, pieces) in [(4, [4, 4, 4, 4]), (3, [4, 4, 4, 0]), (2, [4, 4, 3, 3])] {
        let game = scenario(LandHo).players(players).new_game();
        let wanted = (0..).zip(printed).zip(pieces).flat_map(|((seat, places), count)| {
            kinds.into_iter().zip(places).take(count).map(move |it| (Some(Seat::new(seat)), it))
        });
        assert_eq!(
            set(game.pieces().iter().map(|it| (it.owner, (it.kind, it.place)))),
            set(wanted)
        );
        for seat in game.seats() {
            assert_eq!(freight_of(&game, seat, Piece::FirstShip), Settler);
        }
    }
}

#[test]
fn exp_21_harbor_settlements_begin_on_the_marked_corners() {
    let coast = path(&[(1, -3), (0, -2), (-1, -1), (-1, 0), (-2, 1), (-2, 2), (-2, 3)]);
    let marked = places(coast.iter().flat_map(|at| [at.corners()[1], at.corners()[2]]));
    let game = scenario(PirateLairs).new_game();
    assert_eq!(marked.len(), 14);
    assert_eq!(offered(&game, ActionKind::BuildHarborSettlement), marked);
    assert_eq!(script(game)[..4], [0, 1, 2, 3].map(|seat| (seat, Asked::PlaceHarborSettlement)));
}

#[test]
fn exp_22_settlements_follow_in_reverse_anywhere_on_the_island() {
    let start = scenario(PirateLairs).new_game();
    assert_eq!(
        script(start.clone())[4..8],
        [3, 2, 1, 0].map(|seat| (seat, Asked::PlaceHomeSettlement))
    );
    assert!(!start.after([upgrade(HOME)]).allows(upgrade(s(0, -1))));

    let game = start.after(COAST.map(upgrade));
    let is_free = |at: &Corner| !at.neighbors().chain([*at]).any(|it| COAST.contains(&it));
    let sites = island(&game).into_iter().flat_map(|tile| tile.hex.corners()).filter(is_free);
    assert_eq!(offered(&game, ActionKind::BuildSettlement), places(sites));
}

#[test]
fn exp_23_each_player_then_places_a_road_and_a_ship_with_a_settler() {
    let start = scenario(PirateLairs).new_game();
    let last_round =
        (0..4).flat_map(|seat| [(seat, Asked::PlaceHomeRoad), (seat, Asked::PlaceShip)]);
    assert_eq!(script(start.clone())[8..], Vec::from_iter(last_round));

    let mut game = start.after(COAST.map(upgrade));
    game.play_all(INLAND.map(settlement));
    assert_eq!(offered(&game, ActionKind::BuildRoad), places(n(-3, 1).edges()));
    game.play(road(ne(-3, 1)));
    assert_eq!(offered(&game, ActionKind::LaunchShip), places([AT_HOME, w(0, -1)]));
    game.play(launch(First, AT_HOME));
    assert_eq!(hold(&game), Settler);
}

#[test]
fn exp_24_two_players_place_neutral_buildings_too() {
    use QuestionKind::*;
    let start = scenario(PirateLairs).players(2).new_game();
    let rounds = [
        [(0, PlaceHarborSettlement), (1, PlaceHarborSettlement)],
        [(0, NeutralHarborSettlement), (1, NeutralHarborSettlement)],
        [(1, PlaceHomeSettlement), (0, PlaceHomeSettlement)],
        [(1, NeutralSettlement), (0, NeutralSettlement)],
        [(0, PlaceHomeRoad), (0, PlaceShip)],
        [(1, PlaceHomeRoad), (1, PlaceShip)],
    ];
    assert_eq!(script(start.clone()), rounds.concat());
    let game = until(start, Asked::Roll);
    for neutral in [ORANGE, RED] {
        let owned = game.pieces().into_iter().filter(|it| it.owner == Some(neutral));
        assert_eq!(set(owned.map(|it| it.kind)), set([Piece::Settlement, Piece::HarborSettlement]));
    }
}

#[test]
fn exp_24_a_neutral_building_takes_room_and_no_cards() {
    let scene =
        charted().players(2).pieces(ORANGE, "harbor_settlements", [json!({"corner": HOME})]);
    assert_eq!(scene.clone().before_roll().start().after_roll(8).bank(), each(19));
    assert!(!scene.vessel(BLUE, First, AT_HOME, Settler).voyage().allows(land_settler(s(0, -1))));
}

#[test]
fn exp_25_only_the_settlement_brings_starting_cards() {
    let mut game = scenario(PirateLairs).new_game().after(COAST.map(upgrade));
    game.play_all(INLAND.map(settlement));
    let game = until(game, Asked::Roll);
    game.assert_hands([
        "1 grain, 1 wool, 1 ore",
        "2 wool, 1 grain",
        "1 wool, 1 brick",
        "1 brick, 1 lumber, 1 ore",
    ]);
    assert_eq!(game.turn(), BLUE);
}
