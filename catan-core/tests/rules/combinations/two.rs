//! Catan for Two with the scenarios and the two large expansions.

use super::*;
use crate::{
    barbarian_attack::{CASTLE, FIELD, SIDES, coast},
    caravans::{DOWN, EAST, EASTWARD, WEST, start, unopposed},
    catan_for_two::{NORTH, SOUTH, neutral_road, two},
    cities_and_knights::scenes::{KNIGHT, KnightsScene, at, promote, recruit},
    rivers::{BANK, FORD},
    wagons::{BANDITS, DEPOT, GATE, ROUTE, under_way},
};

fn tokens(game: &Game) -> Vec<i32> {
    game.counts(Counter::TradeTokens)
}

/// The game after blue has built a settlement on `corner`, at the end of a road on `edge`.
fn settled(scene: Scene, edge: Edge, corner: Corner) -> Game {
    scene.roads(BLUE, [edge]).hand(BLUE, SETTLEMENT).start().after([settlement(corner)])
}

#[test]
fn mix_07_fish_replace_the_trade_tokens() {
    let game = with_modules(&[TWO, FISH]).new_game();
    assert_eq!([game.fish(BLUE), game.fish(WHITE)], [[2, 2, 1]; 2]);
    assert_eq!(game.count(None, Counter::FishTokens), 20);
    assert_eq!(game.counter(BLUE, Counter::TradeTokens), None);
    assert_eq!(game.at_second_round().after([settlement(n(2, 0))]).asks(), Asked::PlaceRoad);

    let scene = two().module(FISH).fish(BLUE, [5, 0, 0]).roads(BLUE, [ne(2, 0)]).robber(hex(0, 0));
    let game = scene.hand(WHITE, "2 ore").knights_played(BLUE, 1).start();
    assert_eq!(
        [ForceTrade, DismissRobber, DiscardKnight].map(|action| game.refused(action)),
        ["not_now"; 3]
    );
    assert_eq!(game.after([spend(Boon::Road, 0, 0), road(nw(2, 0))]).asks(), Asked::NeutralRoad);
}

#[test]
fn mix_07_nobody_holds_trade_tokens_among_fish() {
    let scene = two().module(FISH);
    scene.clone().set_for(BLUE, "trade_tokens", 0).start();
    assert!(scene.set_for(BLUE, "trade_tokens", 4).fault().contains("no trade tokens"));
}

#[test]
fn mix_case_2_the_player_behind_pays_one_fish_less() {
    let scene =
        two().module(FISH).fish(BLUE, [2, 0, 0]).robber(hex(0, 0)).cities(WHITE, [n(0, -2)]);
    let left = |scene: Scene| scene.start().after([spend(Boon::RemoveRobber, 0, 0)]).fish(BLUE)[0];
    assert_eq!(left(scene.clone().settlements(BLUE, [n(2, 0)])), 1);
    assert_eq!(left(scene.cities(BLUE, [n(2, 0)])), 0);
}

#[test]
fn mix_08_a_swamp_is_the_desert_for_tokens() {
    let game = settled(two().module(RIV), w(2, 0), n(1, 1));
    assert_eq!((tokens(&game), game.gold()), (vec![7, 5], vec![1, 0]));
    assert_eq!(two().module(RIV).start().refused(DismissRobber), "robber_is_away");
    let game = two().module(RIV).robber(hex(0, 0)).start().after([DismissRobber]);
    game.assert_choices([robber_to(1, 1), robber_to(-1, 2)]);
}

#[test]
fn mix_08_a_bridge_brings_a_neutral_one_that_earns_nothing() {
    let scene = two().module(RIV).roads(BLUE, [BANK]).hand(BLUE, BRIDGE).gold([0, 2]);
    let (game, theirs) = (scene.start().after([bridge(FORD)]), nw(-1, 2));
    let answer = BuildNeutralBridge { neutral: SOUTH, edge: theirs };
    assert_eq!(game.legal_actions(), [answer]);
    let game = game.after([answer]);
    assert_eq!(
        (game.asks(), game.gold(), game.public_points()),
        (Asked::Main, vec![3, 2], vec![1, -2])
    );
    assert_eq!(game.places(SOUTH, Piece::Bridge), [theirs.into()]);
    assert_eq!(
        scene.bridges(WHITE, [theirs]).start().after([bridge(FORD)]).asks(),
        Asked::NeutralRoad
    );
}

#[test]
fn mix_09_a_vote_places_two_camels() {
    let scene = two().module(CAR).hand(WHITE, "1 wool").set("camels_due", 1);
    let mut won = scene.start().after([EndTurn, Pass, name(Wool), Pass]);
    won.answer(WHITE, Asked::PlaceCamel, start(EAST));
    won.assert_choices([WEST, DOWN].map(start));
    won.answer(WHITE, Asked::PlaceCamel, start(WEST));
    let mut tied = unopposed(scene);
    tied.answer(BLUE, Asked::PlaceCamel, start(EAST));
    tied.answer(WHITE, Asked::PlaceCamel, camel(EASTWARD[1], EASTWARD[2]));
    for game in [won, tied] {
        assert_eq!((game.asks(), game.count(None, Counter::CamelsLeft)), (Asked::Roll, 20));
    }
}

#[test]
fn mix_09_the_oasis_is_no_desert_and_camels_double_neutral_roads() {
    assert_eq!(tokens(&settled(two().module(CAR), w(1, 0), n(0, 1))), [5, 5]);
    assert_eq!(two().module(CAR).robber(hex(2, 0)).start().after([DismissRobber]).robber(), None);
    let game = unopposed(two().module(CAR).roads(NORTH, line(hex(0, 0), 4))).after([start(EAST)]);
    assert_eq!(game.longest_road_holder(), Some(NORTH));
}

fn two_with_barbarians() -> Scene {
    two().module(BARB).landed(&[(FIELD, 1)])
}

#[test]
fn mix_10_the_first_knight_brings_the_foreign_one() {
    let game =
        two_with_barbarians().hand(BLUE, DEVELOPMENT_CARD).hand(BLUE, DEVELOPMENT_CARD).start();
    let game = game.after([BuyDevelopmentCard, draw(SwiftKnight), along(w(0, 0))]);
    game.assert_choices(CASTLE.map(along));
    let game =
        game.after([along(CASTLE[0]), BuyDevelopmentCard, draw(Knighthood), along(CASTLE[1])]);
    assert_eq!(
        (game.asks(), game.places(NORTH, Piece::CastleKnight)),
        (Asked::Main, vec![CASTLE[0].into()])
    );

    let lift = |edge| MoveCastleKnight { edge, to: None };
    let game = game.after([EndTurn]);
    game.assert_choices([w(0, 0), CASTLE[1]].map(lift));
    let game = game.after([move_castle_knight(CASTLE[1], w(-2, 1))]);
    game.assert_choices([w(0, 0), CASTLE[0]].map(lift));
    assert_eq!(game.after([move_castle_knight(CASTLE[0], nw(-1, 2))]).turn(), WHITE);
    assert_says(
        two_with_barbarians().castle_knights(NORTH, CASTLE[..2].to_vec()).fault(),
        "the supply is 1",
    );
    assert_says(two_with_barbarians().castle_knights(SOUTH, [w(0, 0)]).fault(), "the supply is 0");
}

#[test]
fn mix_case_4_the_foreign_knight_rolls_a_three_and_is_never_lost() {
    let game = two_with_barbarians()
        .castle_knights(BLUE, [SIDES[0]])
        .castle_knights(NORTH, [SIDES[1]])
        .start()
        .after([EndTurn, Pass]);
    let prisoners_and_gold =
        |game: Game| [game.count(BLUE, Counter::Prisoners), game.gold()[0], tokens(&game)[0]];
    assert_eq!(prisoners_and_gold(game.after([die(2)])), [0, 2, 6]);
    assert_eq!(game.after([die(3)]).asks(), Asked::RollOff);
    assert_eq!(prisoners_and_gold(game.after([die(3), die(4)])), [1, 0, 5]);
    let game = game.after([die(4), die(1)]);
    assert_eq!(
        (game.marks(Piece::CastleKnight), prisoners_and_gold(game)),
        (plain([SIDES[1]]), [1, 2, 6])
    );
}

#[test]
fn mix_10_landings_wait_for_the_neutral_piece() {
    let landing = [4, 5, 6].map(dice);
    let game =
        settled(two_with_barbarians(), ne(2, 0), n(2, 0)).after([neutral_road(SOUTH, w(0, 1))]);
    assert_eq!(game.after(landing).asks(), Asked::Main);
    let game = settled(two_with_barbarians().roads(SOUTH, [w(0, 1), nw(0, 1)]), ne(2, 0), n(2, 0));
    let game = game.after([BuildNeutralSettlement { neutral: SOUTH, corner: n(0, 1) }]);
    assert_eq!(game.after(landing).after(landing).asks(), Asked::Main);
    let game = two_with_barbarians()
        .settlements(BLUE, [n(2, 0)])
        .hand(BLUE, CITY)
        .start()
        .after([city(n(2, 0))]);
    assert_eq!(game.after(landing).asks(), Asked::Main);
}

#[test]
fn mix_10_tokens_move_a_barbarian_along_the_coast() {
    let game = two_with_barbarians()
        .settlements(BLUE, [n(2, 0)])
        .start()
        .after([ShiftBarbarian, on(0, -2)]);
    assert_eq!((game.legal_actions().len(), tokens(&game)), (9, vec![3, 5]));
    let game = game.after([on(-2, 1)]);
    assert_eq!((coast(&game), game.gold()), ([1, 0, 0, 0, 0, 0, 0, 0, 0, 0], vec![0, 0]));
    assert_eq!(game.refused(ShiftBarbarian), "tokens_already_spent");
    assert_eq!(
        two_with_barbarians().landed(&[]).start().refused(ShiftBarbarian),
        "no_barbarian_to_move"
    );
    assert_eq!(two_with_barbarians().start().refused(DismissRobber), "robber_is_away");
    assert_eq!(two().start().refused(ShiftBarbarian), "not_now");
}

#[test]
fn mix_11_trade_hexes_earn_tokens_and_one_token_moves_a_barbarian() {
    let earned = |corner| tokens(&settled(two().module(WAG), nw(2, -1), corner))[0];
    assert_eq!([GATE, n(2, -1)].map(earned), [6, 7]);
    let scene =
        two().module(WAG).cities(BLUE, [GATE]).roads(WHITE, [w(0, 0)]).roads(NORTH, [w(1, 0)]);
    let game = scene.start().after([ShiftBarbarian, along(BANDITS[0])]);
    assert_eq!(
        [w(0, 0), w(1, 0), w(2, 0)].map(|edge| game.allows(along(edge))),
        [false, false, true]
    );
    assert_eq!(tokens(&game), [4, 5]);
    let game = scene.hand(WHITE, "1 ore").holding(BLUE, [Knight]).start();
    assert_eq!(game.after([PlayKnight, along(BANDITS[0]), along(w(1, 0))]).asks(), Asked::Main);
}

#[test]
fn mix_case_3_neutral_tolls_go_to_the_bank_and_the_opponent_by_turns() {
    let scene =
        two().module(WAG).roads(NORTH, ROUTE).wagon(DEPOT, 1).set_for(WHITE, "wagon", DEPOT);
    let mut game = under_way(scene);
    for (edge, gold) in ROUTE.into_iter().zip([[4, 5], [3, 6], [2, 6]]) {
        game.play(drive(edge));
        assert_eq!(game.gold(), gold);
    }
    let game = game.after([Pass]).after_roll(3).after_roll(4).after([EndTurn, drive(ROUTE[0])]);
    assert_eq!(game.gold(), [2, 5]);
}

fn two_with_knights() -> Scene {
    two().module(CK)
}

#[test]
fn mix_14_the_old_option_is_accepted_and_changes_nothing() {
    for value in [false, true] {
        let game = two_with_knights().option("two_with_cities_and_knights", value).new_game();
        assert_eq!(game.legal_actions(), two_with_knights().new_game().legal_actions());
    }
}

#[test]
fn mix_14_the_alchemist_sets_only_the_first_roll() {
    let (alchemist, ship) =
        (PlayProgressCard { card: Card::Alchemist }, EventDie { face: EventFace::Ship });
    let game = two_with_knights().progress(BLUE, [Card::Alchemist]).before_roll().start();
    assert_eq!(game.legal_actions(), [Roll, alchemist]);
    let game = game.after([Roll, dice(4), ship]);
    assert_eq!((game.legal_actions(), game.refused(alchemist)), (vec![Roll], "wrong_moment"));
}

#[test]
fn mix_14_a_road_or_ship_that_the_diplomat_moves_brings_no_neutral_one() {
    let play_diplomat = |scene: Scene, edge| {
        let scene = scene.module(CK).progress(BLUE, [Card::Diplomat]);
        scene.start().after([PlayProgressCard { card: Card::Diplomat }, along(edge)])
    };
    let ashore = two().settlements(BLUE, [n(2, 0)]);
    let game = play_diplomat(ashore.roads(BLUE, [ne(2, 0)]), ne(2, 0)).after([road(nw(2, 0))]);
    assert_eq!((game.asks(), game.places(BLUE, Piece::Road)), (Asked::Main, vec![nw(2, 0).into()]));

    let afloat = with_modules(&[TWO, SEA]).board(map(&[(0, 0, "fields 4, sea, sea, forest 5")]));
    let afloat = afloat.settlements(BLUE, [s(1, -1)]).settlements(NORTH, [s(3, -1)]);
    let game = play_diplomat(afloat.pieces(BLUE, "ships", [nw(1, 0)]), nw(1, 0));
    assert_eq!(game.after([BuildShip { edge: w(1, 0) }]).asks(), Asked::Main);
}

#[test]
fn mix_14_a_neutral_color_loses_its_weakest_knight_to_the_deserter() {
    let scene = two_with_knights().progress(BLUE, [Card::Deserter]).roads(BLUE, [ne(2, 0)]);
    let scene = scene.idle(NORTH, n(0, 0), 2).idle(NORTH, n(-1, 0), 1);
    let named = |scene: Scene| {
        scene
            .start()
            .after([PlayProgressCard { card: Card::Deserter }, ChooseOpponent { opponent: NORTH }])
    };
    let game = named(scene.clone()).after([recruit(n(2, 0))]);
    assert_eq!(
        [n(0, 0), n(-1, 0), n(2, 0)].map(|corner| game.knight_on(corner)),
        [Some((NORTH, 2, false)), None, Some((BLUE, 1, false))]
    );

    let tied = named(scene.idle(NORTH, n(-2, 1), 1).idle(BLUE, n(2, 0), 1));
    let tied = Game::from_json(&tied.to_json()).unwrap();
    assert_eq!(tied.to_move(), Some(BLUE));
    tied.assert_choices([at(n(-1, 0)), at(n(-2, 1))]);
    assert_eq!(tied.after([at(n(-2, 1))]).knight_on(n(-2, 1)), None);
}

#[test]
fn mix_14_each_roll_has_three_dice() {
    let ship = EventDie { face: EventFace::Ship };
    let game = two_with_knights().before_roll().start().after([
        Roll,
        dice(4),
        ship,
        Roll,
        dice(4),
        dice(5),
        ship,
    ]);
    assert_eq!((game.asks(), game.count(None, Counter::BarbarianPosition)), (Asked::Main, 2));
    assert_eq!(game.count(BLUE, Counter::VictoryPointTarget), 13);
}

#[test]
fn mix_14_neutral_knights_follow_a_players() {
    let scene = two_with_knights().roads(BLUE, [ne(2, 0)]).hand(BLUE, KNIGHT).hand(BLUE, KNIGHT);
    assert_eq!(scene.start().after([recruit(n(2, 0))]).asks(), Asked::NeutralRoad);
    let game = scene.clone().roads(NORTH, [w(1, -1)]).start().after([recruit(n(2, 0))]);
    let answer = BuildNeutralKnight { neutral: NORTH, corner: n(0, 0) };
    assert_eq!(game.legal_actions(), [answer]);
    let game = game.after([answer, promote(n(2, 0))]);
    assert_eq!(game.legal_actions(), [at(n(0, 0))]);
    assert_eq!(game.after([at(n(0, 0))]).knight_on(n(0, 0)), Some((NORTH, 2, false)));
    let scene = scene.idle(BLUE, n(2, 0), 1).roads(NORTH, [w(1, -1)]).idle(NORTH, n(0, 0), 2);
    assert_eq!(scene.start().after([promote(n(2, 0))]).asks(), Asked::Main);
}

#[test]
fn mix_14_a_knight_can_be_retired_or_activated_and_the_list_is_in_the_order_of_kinds() {
    let corner = n(2, 0);
    let scene = two_with_knights().roads(BLUE, [ne(2, 0)]).idle(BLUE, corner, 1);
    let listed = scene.hand(BLUE, "1 grain").start().legal_actions();
    assert!(listed.contains(&RetireKnight { corner }));
    assert!(listed.contains(&ActivateKnight { corner }));
    assert!(listed.is_sorted_by_key(Action::kind), "{listed:?}");
}

#[test]
fn mix_14_a_knight_is_retired_for_its_strength_once_a_turn() {
    let retire = |corner| RetireKnight { corner };
    let game = two_with_knights()
        .roads(BLUE, [ne(2, 0)])
        .idle(BLUE, n(2, 0), 2)
        .idle(BLUE, s(3, -1), 1)
        .start();
    game.assert_listed(ActionKind::RetireKnight, [n(2, 0), s(3, -1)].map(retire));
    let game = game.after([retire(n(2, 0))]);
    assert_eq!((tokens(&game), game.knight_on(n(2, 0))), (vec![7, 5], None));
    assert_eq!(game.refused(retire(s(3, -1))), "once_per_turn");
}

#[test]
fn mix_14_commodities_are_forced_only_at_twice_the_price() {
    let game =
        two_with_knights().hand(BLUE, "1 wool, 1 coin").hand(WHITE, "1 ore, 1 cloth").start();
    let plain = game.after([ForceTrade]);
    assert_eq!((plain.pile(1), tokens(&plain)), (set([(Card::Ore, 1)]), vec![4, 5]));
    let plain = plain.after([draw(Card::Ore)]);
    plain.assert_choices([give(WHITE, Wool), give(WHITE, Ore)]);
    plain
        .after([give(WHITE, Wool), give(WHITE, Ore)])
        .assert_hands(["1 coin", "1 ore, 1 wool, 1 cloth"]);

    let full = game.after([ForceFullTrade]);
    assert_eq!(
        (full.pile(2), tokens(&full)),
        (set([(Card::Ore, 1), (Card::Cloth, 1)]), vec![3, 5])
    );
    assert!(full.after([draw(Card::Cloth), draw(Card::Ore)]).allows(give(WHITE, Resource::Coin)));
    let bare = two_with_knights().hand(WHITE, "2 cloth").start().after([ForceTrade]);
    assert_eq!(bare.legal_actions(), [Pass]);
}

#[test]
fn mix_22_two_players_use_the_boards_for_three() {
    for board in SEAFARERS_BOARDS {
        let [two, three] = [with_modules(&[TWO, SEA]), with_modules(&[SEA]).players(3)]
            .map(|scene| scene.board(board));
        if board == Board::PirateIslands {
            assert_says(refusal(two), "no Largest Army");
        } else {
            assert_eq!(two.seeded(1).new_game().rows(), three.seeded(1).new_game().rows());
        }
    }
}

#[test]
fn mix_22_a_new_ship_brings_a_neutral_road_or_ship() {
    let scene = with_modules(&[TWO, SEA]).board(map(&[(0, 0, "fields 4, sea, sea, forest 5")]));
    let scene = scene.settlements(BLUE, [s(1, -1)]).settlements(NORTH, [s(3, -1)]);
    let game = scene.hand(BLUE, "1 lumber, 1 wool").start().after([BuildShip { edge: nw(1, 0) }]);
    assert!(game.allows(neutral_road(NORTH, w(3, 0))));
    let game = game.after([BuildNeutralShip { neutral: NORTH, edge: ne(2, 0) }]);
    assert_eq!(
        (game.asks(), game.places(NORTH, Piece::Ship)),
        (Asked::Main, vec![ne(2, 0).into()])
    );
    assert_eq!(game.refused(MoveShip { edge: ne(2, 0), to: None }), "no_such_piece");
}
