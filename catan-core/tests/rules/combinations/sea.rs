//! Seafarers with the variants and the scenarios, on New Shores.

use super::*;
use crate::{
    caravans::unopposed,
    event_cards::{EARTHQUAKE_6, ROBBER_FLEES_4, askees, turn_up},
    wagons::under_way,
};

const SHIP: &str = "1 lumber, 1 wool";
/// The north-western hex of the main island, its top, and the sea edge from there to an isle.
const HEADLAND: Hex = hex(-1, -1);
const CAPE: Corner = n(-1, -1);
const STRAIT: Edge = w(0, -2);

fn at_sea(module: Module) -> Scene {
    with_modules(&[module, SEA])
}

const fn ship(edge: Edge) -> Action {
    BuildShip { edge }
}

const fn sail(edge: Edge, to: Edge) -> Action {
    MoveShip { edge, to: Some(to) }
}

fn with_a_ship(scene: Scene) -> Scene {
    scene.settlements(BLUE, [CAPE]).pieces(BLUE, "ships", [STRAIT]).hand(BLUE, SHIP)
}

#[test]
fn mix_21_events_leave_the_pirate_and_the_ships_alone() {
    let scene = with_a_ship(at_sea(EVT));
    let game = scene.clone().robber(HEADLAND).before_roll().start().after(turn_up(ROBBER_FLEES_4));
    assert_eq!((game.robber(), game.marks(Piece::Pirate)), (Some(hex(-1, 1)), plain([hex(4, 0)])));
    assert_eq!(askees(scene.clone().before_roll(), EARTHQUAKE_6), []);
    let scene = scene.roads(BLUE, [w(0, 0)]).set_for(BLUE, "damaged_roads", [w(0, 0)]);
    let game = scene.hand(BLUE, SETTLEMENT).start().after([ship(nw(0, -2))]);
    assert!(game.allows(settlement(n(0, -2))));
}

#[test]
fn mix_23_an_inland_desert_is_the_lake_and_grounds_lie_in_bays() {
    for board in SEAFARERS_BOARDS {
        if board == Board::PirateIslands {
            assert_says(refusal(at_sea(FISH).board(board)), "no rules for fish");
            continue;
        }
        for game in at_sea(FISH).board(board).deals(4) {
            let lakes = hexes_of(&game, Terrain::Lake);
            let site = match board {
                Board::NewShores => Some(hex(-1, 1)),
                Board::ThroughTheDesert | Board::ForgottenTribe => Some(hex(0, 0)),
                _ => None,
            };
            assert_eq!(lakes, Vec::from_iter(site));
            assert_eq!(game.robber(), None);
            let marks = game.marks(Piece::FishingGround);
            assert_eq!(set(marks.iter().map(|mark| mark.0)).len(), marks.len());
            assert!(board != Board::NewShores || marks.len() >= 12);
            for number in set(marks.iter().map(|mark| mark.1)) {
                let is_marked = |&corner: &Corner| marks.contains(&(corner.into(), number));
                let shores = Vec::from_iter(
                    game.edges().filter(|edge| edge.corners().iter().all(is_marked)),
                );
                assert!([4, 5, 6, 8, 9, 10].contains(&number) && shores.len() == 2);
                let hexes = set(shores.iter().flat_map(|edge| edge.hexes()));
                let is_land = |&at: &Hex| game.tile(at).unwrap().terrain.is_land();
                assert_eq!([hexes.len(), hexes.iter().copied().filter(is_land).count()], [3, 2]);
                assert!(
                    shores.iter().all(|edge| game
                        .map()
                        .harbors()
                        .iter()
                        .all(|at| at.edge != *edge))
                );
            }
        }
    }
}

#[test]
fn mix_23_the_pirate_blocks_a_ground_until_fish_remove_it_and_fish_buy_a_ship() {
    let ground = json!([{"corners": [CAPE, s(0, -2), n(0, -1)], "number": 4}]);
    let scene =
        at_sea(FISH).set("fishing_grounds", ground).settlements(BLUE, [CAPE]).fish(BLUE, [5, 0, 0]);
    let game = scene.clone().set("pirate", hex(0, -2)).before_roll().start();
    assert_eq!(game.after_roll(4).asks(), Asked::Main);
    let game = game.after([spend(Boon::RemovePirate, 0, 0)]);
    assert_eq!((game.fish(BLUE)[0], game.after_roll(4).asks()), (3, Asked::FishToken));
    assert_eq!(game.refused(spend(Boon::RemovePirate, 0, 0)), "useless_boon");
    let beside = scene.clone().set("pirate", hex(-1, -2)).before_roll().start();
    assert_eq!(beside.after_roll(4).asks(), Asked::FishToken);
    assert!(scene.start().after([spend(Boon::Road, 0, 0)]).allows(ship(STRAIT)));
}

#[test]
fn mix_23_the_lake_has_a_printed_site_in_the_desert_and_among_the_tribe() {
    for (board, players, lake, host) in [
        (Board::ThroughTheDesert, 3, hex(-1, 1), Some((hex(3, -2), [2, 11]))),
        (Board::ThroughTheDesert, 4, hex(0, 0), Some((hex(4, -1), [2, 11]))),
        (Board::ForgottenTribe, 3, hex(0, 0), None),
        (Board::ForgottenTribe, 4, hex(0, 0), None),
    ] {
        let scene = at_sea(FISH).board(board).players(players);
        let game = scene.new_game();
        host.inspect(|&(hex, numbers)| assert_eq!(game.numbers_on(hex), numbers));
        let shuffled = scene.option("variable_setup", true);
        for game in shuffled.deals(20).chain([game]) {
            assert_eq!(hexes_of(&game, Terrain::Lake), [lake]);
            assert_eq!(game.numbers_on(lake), [2, 3, 11, 12]);
        }
    }
}

#[test]
fn mix_23_only_a_partner_of_a_village_may_pay_fish_to_remove_the_pirate() {
    let (scene, remove) =
        (at_sea(FISH).board(Board::Cloth).fish(BLUE, [2, 0, 0]), spend(Boon::RemovePirate, 0, 0));
    assert_eq!(scene.start().refused(remove), "useless_boon");
    let villages = json!([{"corner": n(1, -1), "partners": [0]}]);
    assert!(scene.set("villages", villages).start().legal_actions().contains(&remove));
}

#[test]
fn wag_10_a_number_that_an_isle_bears_is_not_thrown_again() {
    let game = at_sea(WAG).settlements(BLUE, [n(4, -2)]).before_roll().start();
    assert_eq!(game.after_roll(2).hand(BLUE), cards("1 ore"));
    assert_eq!(game.after_roll(12).asks(), Asked::Dice);
}

#[test]
fn mix_24_the_scenarios_island_replaces_the_main_island_of_new_shores() {
    let shift = |at: Hex| hex(at.q() - 1, at.r() + 1);
    let shift_edge = |edge: Edge| Edge::new(edge.hex().q() - 1, edge.hex().r() + 1, edge.side());
    let shores = with_modules(&[SEA]).new_game();
    for module in [RIV, CAR, BARB, WAG] {
        let island = playing(module).new_game();
        let main = Vec::from_iter(island.hexes().map(shift));
        let face = |game: &Game, at| (game.tile(at).unwrap().terrain, game.numbers_on(at));
        for game in [3, 4].map(|players| at_sea(module).players(players).new_game()) {
            assert!(island.hexes().all(|at| face(&island, at) == face(&game, shift(at))));
            assert!(
                shores.hexes().all(|at| main.contains(&at) || face(&shores, at) == face(&game, at))
            );
            let moved = harbors(&island).into_iter().map(|(edge, kind)| (shift_edge(edge), kind));
            assert_eq!((harbors(&game), game.robber()), (set(moved), island.robber().map(shift)));
            for piece in [Piece::BridgeSite, Piece::CaravanStart, Piece::River, Piece::Barbarian] {
                let moved = island.marks(piece).into_iter().map(|(place, level)| match place {
                    Place::Edge(edge) => (shift_edge(edge).into(), level),
                    Place::Hex(at) => (shift(at).into(), level),
                    _ => panic!("{place}"),
                });
                assert_eq!(game.marks(piece), set(moved));
            }
        }
        let fixed = at_sea(module).new_game();
        for game in at_sea(module).option("variable_setup", true).deals(6) {
            assert_eq!(game.pool(|at| main.contains(&at)), island.pool(|_| true));
            assert_eq!(game.tokens(), fixed.tokens());
            assert_ne!(game.rows(), fixed.rows());
        }
        assert_says(
            refusal(at_sea(module).board(Board::FourIslands)),
            "only for the board new_shores",
        );
    }
}

#[test]
fn mix_25_a_ship_on_the_river_holds_one_gold() {
    let (mouth, bank, open) = (w(1, 2), nw(0, 3), ne(0, 3));
    let scene = at_sea(RIV).settlements(BLUE, [n(0, 3)]).hand(BLUE, SHIP).hand(BLUE, BRIDGE);
    let built = [mouth, bank, open].map(|edge| scene.start().after([ship(edge)]));
    assert_eq!(built.each_ref().map(|game| game.gold()[0]), [1, 1, 0]);
    assert_eq!(built[0].refused(bridge(mouth)), "occupied");
    assert_eq!(scene.start().after([bridge(mouth)]).refused(ship(mouth)), "occupied");

    let with_ship = |edge, gold| scene.clone().pieces(BLUE, "ships", [edge]).gold([gold]).start();
    for (from, to, gold) in [(mouth, open, 0), (mouth, bank, 1), (open, bank, 2)] {
        let game = with_ship(from, 1).after([sail(from, to)]);
        assert_eq!((game.gold()[0], game.allows(road(mouth))), (gold, false));
    }
    with_ship(mouth, 0).after([MoveShip { edge: mouth, to: None }]).assert_choices([along(bank)]);
}

#[test]
fn mix_25_camels_go_to_sea_past_the_pirate_and_double_ships() {
    let scene = with_a_ship(at_sea(CAR)).caravans(&[&[s(0, -2), CAPE]]).set("pirate", hex(0, -2));
    assert_eq!(unopposed(scene).after([camel(CAPE, s(0, -3))]).road_length(BLUE), 2);
}

#[test]
fn mix_25_barbarians_and_knights_keep_to_the_main_island() {
    let scene = at_sea(BARB).landed(&[]).hand(BLUE, DEVELOPMENT_CARD).hand(BLUE, CITY);
    let game = scene.settlements(BLUE, [s(0, -3)]).castle_knights(BLUE, [nw(-1, -1)]).start();
    assert_eq!(game.marks(Piece::Pirate).len(), 0);
    assert_eq!(game.after([BuyDevelopmentCard, draw(SwiftKnight)]).legal_actions().len(), 71);
    assert_eq!(
        game.after([EndTurn]).refused(move_castle_knight(nw(-1, -1), STRAIT)),
        "not_a_choice"
    );
    let landed = game.after([city(s(0, -3)), dice(8)]);
    assert_eq!(landed.marks(Piece::Barbarian), leveled([(hex(0, -1), 1)]));
}

#[test]
fn mix_25_ships_need_a_building_that_is_not_conquered() {
    let with_barbarians = |count| at_sea(BARB).landed(&[(HEADLAND, count)]);
    let (more, lift) = (ship(nw(0, -2)), MoveShip { edge: STRAIT, to: None });
    let [free, fallen] =
        [2, 3].map(|count| with_a_ship(with_barbarians(count)).roads(BLUE, [nw(-1, -1)]).start());
    assert_eq!(
        [more, lift].map(|action| [free.allows(action), fallen.allows(action)]),
        [[true, false]; 2]
    );
    assert_eq!([free.road_length(BLUE), fallen.road_length(BLUE)], [2, 1]);

    let game = with_a_ship(with_barbarians(3))
        .settlements(BLUE, [n(0, -1)])
        .pieces(BLUE, "ships", [nw(0, -1)])
        .start();
    assert!(!game.allows(more) && !game.allows(lift));
    let game = game.after([ship(ne(-1, -1))]);
    assert!(game.allows(lift));
    let game = game.after([sail(STRAIT, nw(-1, -1))]);
    assert_eq!(game.places(BLUE, Piece::Ship).len(), 3);
}

#[test]
fn mix_25_wagons_and_barbarians_use_ships_as_roads() {
    let scene = at_sea(WAG).roads(BLUE, [ne(-1, -1)]).pieces(WHITE, "ships", [STRAIT]);
    let scene = scene.hand(WHITE, "1 ore").wagon(s(0, -2), 1);
    let game = under_way(scene.clone()).after([drive(ne(-1, -1)), drive(STRAIT)]);
    assert_eq!((movement(&game), game.gold()), (2, vec![4, 6, 5, 5]));
    assert_eq!(movement(&game.after([drive(ne(-1, -2))])), 0);
    assert_eq!(game.marks(Piece::Pirate).len(), 0);
    let game = scene.before_roll().start().after_roll(7).after([along(nw(0, 0)), along(STRAIT)]);
    assert_eq!(game.asks(), Asked::StolenCard);
}

#[test]
fn wag_04_no_wagon_reaches_a_closed_corner_by_sea() {
    let game = under_way(at_sea(WAG).wagon(s(2, -3), 1));
    game.assert_choices([Pass, drive(nw(2, -2)), drive(ne(1, -2))]);
    let game = at_sea(WAG).settlements(BLUE, [s(1, -2)]).hand(BLUE, SHIP).start();
    assert!(game.allows(ship(ne(0, -1))) && !game.allows(ship(nw(1, -1))));
}

#[test]
fn mix_25_an_edge_that_a_ship_leaves_takes_a_road_only_if_it_is_open() {
    let (shore, quay) = (ne(-1, -1), s(0, -2));
    let bandits = |first| at_sea(WAG).set("path_barbarians", [first, w(0, 0), w(0, 1)]);
    let blocking = |first| bandits(first).option("barbarians_block_roads", true);
    for (scene, is_open) in [
        (at_sea(BARB).landed(&[(HEADLAND, 2)]), true),
        (at_sea(BARB).landed(&[(HEADLAND, 3)]), false),
        (bandits(shore), true),
        (blocking(STRAIT), true),
        (blocking(shore), false),
    ] {
        let scene = scene.settlements(BLUE, [quay]).pieces(BLUE, "ships", [shore]).hand(BLUE, ROAD);
        assert_eq!(scene.start().after([sail(shore, nw(0, -1))]).allows(road(shore)), is_open);
    }
}
