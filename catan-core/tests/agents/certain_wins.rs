//! Positions in which the rules leave seat 0 a win that takes no luck and nobody's consent.

use catan_core::{agents::*, *};
use catan_harness::{Verdict, judge_turn};
use serde_json::{Value, json};

const FIRST: Seat = Seat::new(0);

/// Three play on the beginners' board, or with ships on New Shores. Seat 0 has rolled, unless
/// `position` says otherwise.
fn scene(module: Option<Module>, target: u8, mut position: Value) -> Config {
    position.as_object_mut().unwrap().entry("rolled").or_insert(true.into());
    position["turn_number"] = 40.into();
    position["seats"].as_array_mut().unwrap().resize(3, json!({}));
    let board = if module == Some(Module::Seafarers) { Board::NewShores } else { Board::Beginner };
    let config = module.into_iter().fold(Config::new(3), Config::module).board(board);
    config
        .victory_point_target(target)
        .position(Position::from_json(&position.to_string()).unwrap())
}

/// Both agents win in this turn, with several seeds for chance and for the opponents' answers.
#[track_caller]
fn assert_wins(config: Config) {
    for (name, seeds) in [("heuristic", 12), ("search", 2)] {
        for seed in 0..seeds {
            let mut game = Game::new(config.clone().seed(seed)).unwrap();
            let mut agents = [name, "random"].map(|name| make(name, seed).unwrap());
            let mut played = Vec::new();
            while let Some(seat) = game.to_move().filter(|_| game.turn() == FIRST) {
                let agent = &mut agents[usize::from(seat != FIRST)];
                played.push(agent.choose(&game.view(seat), &game.legal_actions()).unwrap());
                game.apply(played[played.len() - 1]).unwrap();
            }
            assert!(!played.is_empty(), "the game is won before it begins");
            assert_eq!(game.winner(), Some(FIRST), "{name} with seed {seed} played {played:?}");
        }
    }
}

/// The sides of a hex that these names give.
fn sides(q: i32, r: i32, names: &str) -> Value {
    names.split(' ').map(|name| json!([q, r, name])).collect()
}

/// Nine points, and four wool for the grain that a city lacks. A development card is affordable too.
fn one_trade_from_a_city() -> Config {
    scene(
        None,
        10,
        json!({"seats": [{
            "cities": [[0, 0, "N"], [0, 0, "S"], [-2, 1, "N"]],
            "settlements": [[2, 0, "N"], [0, -2, "S"], [0, 2, "S"]],
            "hand": {"grain": 1, "ore": 3, "wool": 5}
        }]}),
    )
}

#[test]
fn a_trade_with_the_bank_completes_a_city() {
    assert_wins(one_trade_from_a_city());
}

#[test]
fn a_new_harbor_pays_for_a_city() {
    // The settlement on the wool harbor makes ten wool five cards. At 4:1 they would be two.
    assert_wins(scene(
        None,
        3,
        json!({"seats": [{
            "settlements": [[1, 1, "NE"]], "roads": sides(1, 1, "E SE"),
            "hand": {"brick": 1, "lumber": 1, "grain": 1, "wool": 11}
        }]}),
    ));
}

#[test]
fn a_road_that_joins_two_is_the_longest() {
    assert_wins(scene(
        None,
        4,
        json!({"seats": [{
            "settlements": [[0, 0, "N"], [0, 0, "S"]], "roads": sides(0, 0, "NW NE SE SW"),
            "hand": {"brick": 1, "wool": 4, "grain": 1, "ore": 1}
        }]}),
    ));
}

#[test]
fn a_road_that_leaves_a_ring_is_the_longest() {
    let mut roads = sides(0, 0, "NW NE E SE SW W");
    roads.as_array_mut().unwrap().push(json!([-2, 2, "NE"]));
    let own = json!({"settlements": [[0, 0, "N"], [-2, 2, "N"]], "roads": roads, "hand": {"brick": 1, "wool": 5, "grain": 1, "ore": 1}});
    let holder = json!({"settlements": [[2, -2, "N"]], "roads": sides(2, -2, "NW NE E SE SW W")});
    assert_wins(scene(None, 4, json!({"seats": [own, holder], "longest_road": 1})));
}

#[test]
fn the_merchant_is_a_point_and_pays_for_the_longest_road() {
    // The city is on mountains, and two ore buy the lumber for a fifth road.
    let own = json!({"cities": [[0, 0, "N"]], "roads": sides(0, 0, "NE E SE SW"), "hand": {"brick": 1, "ore": 2}, "progress_cards": {"merchant": 1}});
    assert_wins(scene(Some(Module::CitiesAndKnights), 5, json!({"seats": [own]})));
}

/// Seat 0's road of five ends in the middle of seat 1's, which has the award.
fn at_a_crossing(module: Option<Module>, target: u8, mut own: Value) -> Config {
    (own["settlements"], own["roads"]) = (json!([[0, 1, "S"]]), sides(0, 1, "NE E SE SW W"));
    let holder = json!({"settlements": [[0, 0, "NW"]], "roads": sides(0, 0, "NW NE E SE SW")});
    scene(module, target, json!({"seats": [own, holder], "longest_road": 1}))
}

#[test]
fn a_settlement_cuts_the_longest_road() {
    assert_wins(at_a_crossing(
        None,
        4,
        json!({"hand": {"brick": 1, "lumber": 1, "wool": 1, "ore": 4}}),
    ));
}

#[test]
fn a_knight_or_the_diplomat_shortens_the_longest_road() {
    let knights = [json!({"corner": [0, 1, "SE"], "active": true})];
    for own in [
        json!({"hand": {"wool": 1, "grain": 4}}),
        json!({"knights": knights}),
        json!({"progress_cards": {"diplomat": 1}}),
    ] {
        assert_wins(at_a_crossing(Some(Module::CitiesAndKnights), 3, own));
    }
}

#[test]
fn a_knight_follows_a_new_road_to_cut_the_longest() {
    // One road leads to the crossing. The other, for which it must trade, is its fifth.
    let own = json!({
        "settlements": [[0, 1, "S"]], "roads": sides(0, 1, "E SE SW"),
        "knights": [{"corner": [0, 1, "SE"], "active": true}],
        "hand": {"brick": 2, "lumber": 1, "wool": 4}
    });
    let holder = json!({"settlements": [[0, 0, "NW"]], "roads": sides(0, 0, "NW NE E SE SW")});
    let position = json!({"seats": [own, holder], "longest_road": 1});
    assert_wins(scene(Some(Module::CitiesAndKnights), 3, position));
}

#[test]
fn mining_waits_for_a_settlement_on_other_mountains() {
    // It brings two ore now, and four once there is a settlement at the end of the road.
    let own = json!({
        "cities": [[0, 0, "N"]], "roads": sides(0, 0, "NE E SE"), "progress_cards": {"mining": 1},
        "hand": {"brick": 1, "lumber": 1, "wool": 1, "grain": 3}
    });
    assert_wins(scene(Some(Module::CitiesAndKnights), 4, json!({"seats": [own]})));
}

#[test]
fn cards_win_an_award_ahead_of_the_roll() {
    for own in [
        json!({"settlements": [[0, 0, "N"]], "knights_played": 2, "development_cards": {"knight": 1}}),
        json!({"settlements": [[0, 0, "N"]], "roads": sides(0, 0, "NE E SE"), "development_cards": {"road_building": 1}}),
    ] {
        assert_wins(scene(None, 3, json!({"seats": [own], "rolled": false})));
    }
}

/// Seat 0 wins with one more city.
fn short_of_a_city(module: Option<Module>, mut position: Value) -> Config {
    position["seats"][0]["cities"] = json!([[0, 0, "N"]]);
    position["seats"][0]["settlements"] = json!([[0, 0, "S"]]);
    scene(module, 4, position)
}

#[test]
fn the_turns_card_is_kept_for_year_of_plenty_whatever_the_roll() {
    let own = json!({"hand": {"grain": 2, "ore": 1}, "development_cards": {"knight": 1, "year_of_plenty": 1}});
    let other = json!({"settlements": [[-2, 1, "N"]], "hand": {"wool": 9}});
    assert_wins(short_of_a_city(
        None,
        json!({"seats": [own, other], "rolled": false, "robber": [0, -1]}),
    ));
}

#[test]
fn the_right_cards_are_kept_on_a_seven() {
    let own = json!({"hand": {"grain": 2, "ore": 3, "wool": 2, "brick": 2, "lumber": 1}});
    let config = short_of_a_city(None, json!({"seats": [own], "rolled": false}));
    let mut game = Game::new(config.chance(Chance::Manual)).unwrap();
    game.apply(Action::Roll).unwrap();
    game.apply(Action::Dice { dice: [3, 4] }).unwrap();
    for name in ["heuristic", "search"] {
        let (mut game, mut agent) = (game.clone(), make(name, 0).unwrap());
        while game.to_move() == Some(FIRST) {
            game.apply(agent.choose(&game.view(FIRST), &game.legal_actions()).unwrap()).unwrap();
        }
        assert_eq!(game.winner(), Some(FIRST), "{name}");
    }
}

#[test]
fn the_bank_tells_what_a_monopoly_takes() {
    let own = json!({"hand": {"grain": 1, "ore": 3}, "development_cards": {"monopoly": 1}});
    let seats = json!([own, {"hand": {"brick": 1, "wool": 3}}, {"hand": {"brick": 3}}]);
    assert_wins(short_of_a_city(None, json!({"seats": seats})));
}

#[test]
fn a_theft_wins_if_any_card_would_do() {
    let own =
        json!({"hand": {"grain": 2, "ore": 2, "wool": 3}, "development_cards": {"knight": 1}});
    let other = json!({"settlements": [[-2, 1, "N"]], "hand": {"ore": 1, "wool": 1}});
    assert_wins(short_of_a_city(None, json!({"seats": [own, other]})));
}

#[test]
fn the_last_cards_of_the_deck_are_bought_for_their_point() {
    let own = json!({"cities": [[0, 0, "N"]], "hand": {"wool": 6, "grain": 2, "ore": 1}});
    assert_wins(scene(None, 3, json!({"seats": [own], "deck": {"knight": 1, "victory_point": 1}})));
}

#[test]
fn progress_cards_pay_for_a_city_or_are_a_point() {
    // The settlement is on mountains and on fields.
    for (card, hand) in [
        ("medicine", json!({"ore": 2, "wool": 4})),
        ("mining", json!({"grain": 2, "ore": 1})),
        ("irrigation", json!({"ore": 3})),
        ("merchant_fleet", json!({"ore": 3, "coin": 4})),
        ("resource_monopoly", json!({"grain": 2, "ore": 1})),
        ("merchant", json!({})),
    ] {
        let own = json!({"hand": hand, "progress_cards": {card: 1}});
        let seats = json!([own, {"hand": {"ore": 1, "wool": 3}}, {"hand": {"ore": 1, "wool": 3}}]);
        assert_wins(short_of_a_city(Some(Module::CitiesAndKnights), json!({"seats": seats})));
    }
}

#[test]
fn the_alchemist_rolls_the_missing_card() {
    let own = json!({"hand": {"grain": 2, "ore": 2}, "progress_cards": {"alchemist": 1}});
    let position = json!({"seats": [own], "rolled": false});
    assert_wins(short_of_a_city(Some(Module::CitiesAndKnights), position));
}

#[test]
fn a_crane_and_a_trade_reach_a_metropolis() {
    assert_wins(scene(
        Some(Module::CitiesAndKnights),
        4,
        json!({"seats": [{
            "cities": [[0, 0, "N"]], "improvements": {"politics": 3}, "progress_cards": {"crane": 1},
            "hand": {"coin": 2, "paper": 4}
        }]}),
    ));
}

#[test]
fn a_ship_moves_to_a_new_island() {
    assert_wins(scene(
        Some(Module::Seafarers),
        4,
        json!({"seats": [{
            "settlements": [[0, 0, "N"]], "ships": [[0, 0, "NE"], [0, -1, "E"]],
            "hand": {"brick": 1, "lumber": 1, "wool": 1, "ore": 4}
        }]}),
    ));
}

#[test]
fn the_last_level_of_a_wonder_wins_without_points() {
    let own =
        json!({"wonder": "theater", "wonder_level": 3, "hand": {"brick": 1, "wool": 3, "ore": 4}});
    assert_wins(scene(Some(Module::Seafarers), 10, json!({"seats": [own]})).board(Board::Wonders));
}

#[test]
fn fish_and_gold_buy_the_missing_card() {
    let hand = json!({"grain": 2, "ore": 2});
    let fisher = json!({"hand": hand, "fish": {"two_fish": 2}});
    assert_wins(short_of_a_city(Some(Module::Fishermen), json!({"seats": [fisher]})));
    let trader = json!({"hand": hand, "gold": 2});
    assert_wins(short_of_a_city(Some(Module::TradersAndBarbarians), json!({"seats": [trader]})));
}

#[test]
fn selling_cards_for_gold_ends_the_poverty_that_costs_two_points() {
    let own = json!({"cities": [[0, 0, "N"], [0, 0, "S"]], "gold": 0, "hand": {"ore": 4}});
    assert_wins(scene(Some(Module::Rivers), 4, json!({"seats": [own, {"gold": 0}, {"gold": 3}]})));
}

#[test]
fn the_wagon_delivers_after_the_main_phase() {
    // The quarry is four edges away. That takes two roads and a grain.
    assert_wins(scene(
        Some(Module::TradersAndBarbarians),
        3,
        json!({"seats": [{
            "cities": [[0, 0, "N"]], "wagon": [0, 0, "N"], "cargo": "tools",
        "gold": 0, "hand": {"brick": 2, "lumber": 2, "wool": 4}
        }]}),
    ));
}

#[test]
fn the_checker_tells_a_certain_win_from_a_lucky_one() {
    let judge = |config| judge_turn(&[Game::new(config).unwrap()], 20_000);
    let Verdict::Win(_, action) = judge(one_trade_from_a_city()) else { panic!("no win") };
    let (give, get) = (Cards::of(Resource::Wool, 4), Cards::of(Resource::Grain, 1));
    assert_eq!(action, Action::MaritimeTrade { give, get });

    // The one seat that can be robbed has only ore, but for all that seat 0 knows it has the wool.
    let own = json!({"hand": {"grain": 2, "ore": 2}, "development_cards": {"knight": 1}});
    let seats =
        json!([own, {"settlements": [[-2, 1, "N"]], "hand": {"ore": 1}}, {"hand": {"wool": 1}}]);
    assert_eq!(judge(short_of_a_city(None, json!({"seats": seats}))), Verdict::NoWin);
}
