use super::scenes::*;

fn seven(scene: Scene) -> Game {
    scene.before_roll().start().after_roll(7)
}

#[test]
fn sea_36_the_pirate_is_at_sea_and_the_robber_on_land_or_neither_is_on_the_board() {
    let game = shores().start();
    assert_eq!((pirate(&game), game.robber()), (Some(hex(4, 0)), Some(hex(-1, 1))));
    let game = scenario(Board::NewWorld).start();
    assert_eq!((pirate(&game), game.robber()), (None, None));
}

#[test]
fn sea_37_a_seven_or_a_knight_moves_one_of_the_two() {
    let knight =
        shores().holding(BLUE, [Knight]).knights_played(BLUE, 2).start().after([PlayKnight]);
    for game in [seven(shores()), knight.clone()] {
        let places = |action| {
            let after = game.after([action]);
            assert_eq!(after.asks(), Asked::Main);
            (pirate(&after).unwrap(), after.robber().unwrap())
        };
        assert_eq!(places(pirate_to(BAY)), (BAY, hex(-1, 1)));
        assert_eq!(places(robber_to(0, 0)), (hex(4, 0), hex(0, 0)));
    }
    assert_eq!(knight.after([pirate_to(BAY)]).largest_army_holder(), Some(BLUE));
    assert_eq!(seven(shores().hand(RED, "8 ore")).refused(pirate_to(BAY)), "decision_pending");
}

#[test]
fn sea_38_the_robber_goes_to_any_other_land() {
    let game = seven(shores());
    assert_eq!(game.listed(ActionKind::MoveRobber).len(), 28 - 1);
    assert!(game.allows(robber_to(0, -3)) && !game.allows(robber_to(2, 0)));
}

#[test]
fn sea_39_the_pirate_goes_to_other_sea_or_to_the_frame() {
    let mut game = seven(shores());
    assert_eq!(game.listed(ActionKind::MovePirate).len(), 16 - 1);
    assert_eq!(
        [hex(4, 0), hex(3, 0), hex(5, 0)].map(|to| game.refused(pirate_to(to))),
        ["not_a_choice", "wrong_terrain", "off_board"]
    );
    assert_eq!(kinds(&game.play(MovePirateToFrame)), [Told::Moved]);
    let game = game.after([EndTurn]).after_roll(7);
    assert_eq!((pirate(&game), game.listed(ActionKind::MovePirate).len()), (None, 16));
    assert!(!game.allows(MovePirateToFrame));
}

#[test]
fn sea_40_the_pirate_robs_an_opponent_with_a_ship_on_its_hex() {
    let scene = crossing().ships(WHITE, [C]).ships(ORANGE, [E]).ships(RED, [S]);
    let mut game = seven(scene.clone().hand(WHITE, "1 ore").hand(RED, "1 wool"));
    game.play(pirate_to(BAY));
    assert_eq!(game.legal_actions(), [rob(WHITE), rob(ORANGE)]);
    game.steal(WHITE, Card::Ore);
    game.assert_hands(["1 ore", "", "", "1 wool"]);
    assert_eq!(seven(scene.hand(RED, "1 wool")).after([pirate_to(BAY)]).asks(), Asked::Main);
}

#[test]
fn sea_41_the_pirate_ignores_buildings_and_the_robber_ships() {
    let scene = shores().settlements(WHITE, [Z]).ships(ORANGE, [E, F]);
    let game = seven(scene.hand(WHITE, "1 wool").hand(ORANGE, "3 ore"));
    assert_eq!(game.after([robber_to(1, 0)]).asks(), Asked::Main);
    let mut game = game.after([pirate_to(BAY)]);
    assert_eq!(game.legal_actions(), [rob(ORANGE)]);
    game.steal(ORANGE, Card::Ore);
    game.assert_hands(["1 ore", "1 wool", "2 ore"]);
    assert_eq!(game.asks(), Asked::Main);
}

#[test]
fn sea_42_the_pirate_stops_nothing_but_ships() {
    let scene = crossing().pirate(BAY).hand(BLUE, SETTLEMENT);
    let game = scene.before_roll().start().after_roll(9);
    assert_eq!((game.hand(BLUE), game.road_length(BLUE)), (cards(SETTLEMENT).with(Wool, 2), 2));
    assert_movable(&game, []);
    let actions = [ship(C), ship(F), ship(S), road(F), settlement(Z)];
    assert_eq!(actions.map(|it| game.allows(it)), [false, false, true, true, true]);
}

#[test]
fn mix_21_the_friendly_pirate_spares_the_ships_of_a_protected_player() {
    let scene = || shores().module(Module::FriendlyRobber).ships(WHITE, [A]);
    let game = seven(scene().cities(WHITE, [n(0, 0)]));
    assert_eq!([BAY, hex(2, -1)].map(|to| game.refused(pirate_to(to))), ["protected_seat"; 2]);
    assert!(game.allows(pirate_to(hex(2, 1))));
    let richer = scene().cities(WHITE, [n(0, 0)]).settlements(WHITE, [n(0, 1)]);
    assert!(seven(richer).allows(pirate_to(BAY)));
}
