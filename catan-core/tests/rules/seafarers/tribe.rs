use super::scenes::*;

const POINT: Edge = ne(2, -3);
const CARD: Edge = w(-1, -3);
/// With 5 or 6 players, the gift of the grain harbor.
const HARBOR: Edge = ne(-1, -3);
/// Two corners on the northern coast of the large main island.
const HOME: Corner = n(0, -1);
const NEXT: Corner = n(2, -1);

fn tribe() -> Scene {
    scenario(Board::ForgottenTribe)
}

/// Blue has a ship on `from`, and the cards for another.
fn near(from: Edge) -> Scene {
    tribe().ships(BLUE, [from]).hand(BLUE, SHIP)
}

fn near_harbor() -> Scene {
    near(w(0, -3)).players(6)
}

const fn grain_harbor(edge: Edge) -> Action {
    PlaceHarbor { edge, harbor: HarborKind::Grain }
}

#[test]
fn sea_79_only_numbered_hexes_are_settled_or_robbed() {
    let game = tribe().new_game();
    let main = island(&game, hex(-3, -1), true);
    assert_starts_on(&game, main.clone());
    let game = tribe().before_roll().start().after_roll(7);
    game.assert_listed(ActionKind::MoveRobber, main.into_iter().map(|hex| MoveRobber { hex }));
    let game = tribe().ships(BLUE, [w(2, -3)]).hand(BLUE, SETTLEMENT).start();
    assert_eq!(game.refused(settlement(s(2, -4))), "closed");
}

#[test]
fn sea_80_the_gifts_lie_on_coasts_and_their_cards_are_out_of_the_deck() {
    for (players, counts, deck) in
        [(4, [1, 1, 1, 1, 1, 1, 8, 4], 21), (5, [1, 1, 1, 1, 1, 3, 10, 6], 28)]
    {
        let game = tribe().players(players).start();
        let gifts = levels(&game, Piece::Gift);
        assert!((0..8).map(|level| gifts.iter().filter(|it| it.1 == level).count()).eq(counts));
        let is_coast = |place| matches!(place, Place::Edge(edge) if shores_of(&game, edge) == 1);
        assert!(gifts.iter().all(|&(place, _)| is_coast(place)));
        assert_eq!((game.count(None, Counter::DeckSize), harbors(&game).len()), (deck, 0));
    }
    let layouts =
        |players| set(tribe().players(players).deals(5).map(|it| levels(&it, Piece::Gift)));
    assert_eq!([layouts(4).len(), layouts(5).len()], [5, 1]);
    let last =
        |count: u8| tribe().set("deck", json!({"knight": count})).hand(BLUE, DEVELOPMENT_CARD);
    assert!(last(5).start().allows(BuyDevelopmentCard));
    assert_eq!(last(4).start().refused(BuyDevelopmentCard), "deck_empty");
}

#[test]
fn sea_81_a_ship_takes_a_gift_for_good() {
    let scene = near(nw(3, -3)).ships(BLUE, [ne(0, -1)]);
    let mut game = scene.start().after([sail(ne(0, -1), POINT)]);
    assert_eq!((game.victory_points(BLUE), levels(&game, Piece::Gift).len()), (1, 17));
    game.pass_to(BLUE);
    let game = game.after_roll(2).after([sail(POINT, ne(3, -3)), ship(POINT)]);
    assert_eq!((game.victory_points(BLUE), game.count(BLUE, Counter::GiftPoints)), (1, 1));
}

#[test]
fn sea_82_a_point_is_public_and_a_card_counts_as_bought() {
    assert_eq!(near(nw(3, -3)).start().after([ship(POINT)]).public_victory_points(BLUE), 1);
    let mut game = near(ne(-2, -2)).start().after([ship(CARD)]);
    assert_eq!(told_to(WHITE, &game.play(draw(Knight)))[0]["card"], json!(null));
    assert_eq!(
        (game.refused(PlayKnight), game.count(None, Counter::DeckSize)),
        ("card_too_new", 21)
    );
}

#[test]
fn sea_83_a_harbor_is_placed_at_once_by_an_own_building() {
    let scene = near_harbor().settlements(BLUE, [HOME]).settlements(WHITE, [NEXT]);
    let mut game = scene.start().after([ship(HARBOR)]);
    assert_eq!(set(game.legal_actions()), set([nw(0, -1), ne(0, -1)].map(grain_harbor)));
    assert_eq!(kinds(&game.play(grain_harbor(ne(0, -1)))), [Told::HarborPlaced]);
    assert_eq!(game.trade_rates(BLUE), each(4).with(Grain, 2));
    assert_eq!((game.count(BLUE, Counter::HeldHarbors), game.asks()), (0, Asked::Main));
}

#[test]
fn sea_84_a_harbor_without_a_place_waits_for_a_settlement() {
    let scene = near_harbor().roads(BLUE, [nw(0, -1)]).hand(BLUE, SETTLEMENT);
    let game = scene.start().after([ship(HARBOR)]);
    assert_eq!((game.asks(), game.count(BLUE, Counter::HeldHarbors)), (Asked::Main, 1));
    assert_eq!(game.trade_rates(BLUE), each(4));
    assert_eq!(game.after([settlement(HOME)]).asks(), Asked::PlaceHarbor);

    let scene = scene.set("gifts", json!([])).set_for(BLUE, "harbors", ["grain", "generic"]);
    let game = scene.start().after([settlement(HOME)]);
    assert_eq!(game.legal_actions().len(), 4);
    let game = game.after([grain_harbor(ne(0, -1))]);
    assert_eq!((game.asks(), game.count(BLUE, Counter::HeldHarbors)), (Asked::Main, 1));
}

#[test]
fn a_harbor_won_in_the_special_building_phase_leaves_the_order_alone() {
    let scene = near_harbor().settlements(BLUE, [HOME]).turn(BROWN).hand(WHITE, ROAD);
    let mut game = scene.option("five_six_turn", "special_building_phase").start();
    game.play_all([EndTurn, ship(HARBOR), grain_harbor(ne(0, -1))]);
    assert_eq!((game.to_move(), game.asks()), (Some(BLUE), Asked::Main));
    let game = game.after([EndTurn]);
    assert_eq!((game.to_move(), game.asks()), (Some(WHITE), Asked::Main));
}

#[test]
fn mix_21_a_harbor_counts_for_the_harbormaster_once_it_is_placed() {
    let scene = near_harbor().module(Module::Harbormaster).cities(BLUE, [HOME]);
    let game = scene.start().after([ship(HARBOR)]);
    assert_eq!(game.count(BLUE, Counter::HarborPoints), 0);
    assert_eq!(game.after([grain_harbor(ne(0, -1))]).count(BLUE, Counter::HarborPoints), 2);
}

#[test]
fn no_harbors_are_held_on_a_board_without_loose_ones() {
    assert_eq!(shores().new_game().counter(BLUE, Counter::HeldHarbors), None);
}
