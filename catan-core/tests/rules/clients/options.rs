//! Options and targets.

use catan_core::{MoveOption, Obstacle};

use crate::cities_and_knights::scenes::*;

#[track_caller]
fn option(game: &Game, seat: Seat, kind: ActionKind) -> MoveOption {
    game.view(seat).options().into_iter().find(|it| it.kind == kind).expect("the game has it")
}

#[track_caller]
fn cause(game: &Game, seat: Seat, kind: ActionKind) -> String {
    option(game, seat, kind).refusal.expect("it is refused").to_string()
}

#[test]
fn a_button_has_its_price_and_either_its_actions_or_one_cause() {
    let game = scene()
        .settlements(BLUE, [n(0, 0)])
        .hand(BLUE, "1 brick, 1 lumber, 2 grain, 1 ore")
        .start();
    let (road, city) =
        (option(&game, BLUE, ActionKind::BuildRoad), option(&game, BLUE, ActionKind::BuildCity));
    assert_eq!((road.price, road.actions.len(), road.refusal), (cards(ROAD), 3, None));
    assert_eq!((city.price, city.actions.len()), (cards(CITY), 0));
    assert_eq!(
        json!(city.refusal),
        json!({"code": "cannot_afford", "seat": 0, "purchase": "city", "resource": "ore", "need": 3, "have": 1})
    );
    assert_eq!(
        option(&game, BLUE, ActionKind::BuildSettlement).refusal.unwrap().code(),
        "no_target"
    );
    assert_eq!(cause(&game, BLUE, ActionKind::MaritimeTrade), "that needs 4 grain; seat 0 has 2");
    assert_eq!(
        cause(&game, WHITE, ActionKind::BuildRoad),
        "seat 1 is not to move; the game waits on seat 0"
    );
    assert_eq!(game.view(None).options(), []);
}

#[test]
fn only_the_moves_of_a_turn_and_of_held_cards_are_not_idle() {
    use ActionKind::*;
    let game = scene().holding(BLUE, [Card::Monopoly]).before_roll().start();
    let shown = game.view(BLUE).options().into_iter().filter(|it| !it.is_idle).map(|it| it.kind);
    assert_eq!(
        Vec::from_iter(shown),
        [
            BuildCity,
            BuildSettlement,
            BuildRoad,
            BuyDevelopmentCard,
            PlayMonopoly,
            MaritimeTrade,
            Roll,
            EndTurn,
            OfferTrade
        ]
    );
}

#[test]
fn a_free_road_has_no_price() {
    let game = scene().settlements(BLUE, [n(0, 0)]).holding(BLUE, [Card::RoadBuilding]).start();
    let road = option(&game.after([PlayRoadBuilding]), BLUE, ActionKind::BuildRoad);
    assert_eq!((road.price, road.actions.len()), (Cards::NONE, 3));
}

#[test]
fn an_offer_is_allowed_though_none_is_listed() {
    let game = scene().hand(WHITE, "1 ore").start();
    let offer = option(&game, WHITE, ActionKind::OfferTrade);
    assert_eq!((offer.actions, offer.refusal), (vec![], None));
    assert_eq!(
        option(&game, BLUE, ActionKind::OfferTrade).refusal.unwrap().code(),
        "nothing_to_give"
    );
}

#[test]
fn each_track_has_the_viewers_own_price() {
    let game = knights_scene().cities(BLUE, [A]).levels(BLUE, [3, 0, 1]).start();
    let tracks = game.view(BLUE).options().into_iter().filter(|it| it.kind == ActionKind::Improve);
    assert_eq!(
        Vec::from_iter(tracks.map(|it| (it.track.unwrap(), it.price))),
        [(Science, cards("4 paper")), (Trade, cards("1 cloth")), (Politics, cards("2 coin"))]
    );
}

#[test]
fn a_progress_card_without_effect_says_why() {
    use Obstacle::*;
    let rich = |card| with(card).hand(BLUE, "1 ore");
    for (scene, wanted) in [
        (with(Engineer), NoWallSite),
        (with(Mining), NoBuilding),
        (with(Mining).settlements(RED, [C]).hand(BLUE, "19 ore"), BankShort),
        (with(ProgressRoadBuilding), NoRoadSite),
        (with(Smith), NoPromotion),
        (rich(CommercialHarbor), NoResource),
        (with(ResourceMonopoly), EmptyHands),
        (rich(MasterMerchant), NobodyAhead),
        (rich(Wedding), NobodyAhead),
        (with(Merchant), NoBuilding),
        (with(Bishop), RobberDormant),
        (with(Deserter), NoOpposingKnight),
        (with(Diplomat), NoOpenRoad),
        (with(Intrigue), NoKnightInReach),
        (rich(Saboteur), NobodyToDiscard),
        (with(Spy), NoProgressCards),
        (with(Warlord), NoInactiveKnight),
    ] {
        let refusal = option(&scene.start(), RED, ActionKind::PlayProgressCard).refusal;
        assert_eq!(json!(refusal)["obstacle"], wanted.name(), "{refusal:?}");
    }
    assert_eq!(
        cause(&with(Spy).start(), RED, ActionKind::PlayProgressCard),
        "Spy would have no effect: no opponent has a progress card"
    );
}

#[test]
fn targets_are_where_a_knight_or_the_robber_can_go() {
    let game = knights_scene()
        .settlements(RED, [A])
        .roads(RED, way([A, B, C, D]))
        .active(RED, B, 1)
        .start();
    let targets = game.view(RED).targets(MoveKnight { corner: B, to: None }).unwrap();
    assert_eq!(set(targets), set([C, D].map(Place::from)));
    assert_eq!(
        game.view(RED).targets(MoveKnight { corner: C, to: None }).unwrap_err().code(),
        "no_such_piece"
    );

    let game = scene().holding(BLUE, [Card::Knight]).start();
    assert_eq!(game.view(BLUE).targets(PlayKnight).unwrap().len(), 18);
}

#[test]
fn targets_do_not_foretell_a_roll() {
    let rolls_seven = |game: &Game| game.after([Roll]).asks() == QuestionKind::MoveRobber;
    let mut games = (0..).map(|seed| scene().before_roll().seeded(seed).start());
    assert_eq!(games.find(rolls_seven).unwrap().view(BLUE).targets(Roll), Ok(vec![]));
}
