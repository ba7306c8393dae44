//! Positions in which the right choice is plain.

use catan_core::{Resource::*, agents::*, *};
use serde_json::{Value, json};

/// Seat 0 has rolled, on the beginners' island.
fn scene(seats: Value) -> Game {
    let map = Game::new(Config::new(4).board(Board::Beginner)).unwrap().map();
    let position = json!({"seats": seats, "rolled": true, "turn_number": 40}).to_string();
    Game::new(Config::new(4).map(map).position(Position::from_json(&position).unwrap())).unwrap()
}

fn choice(name: &str, game: &Game) -> Action {
    let mut agent = make_with_budget(name, 0, 2000).unwrap();
    agent.choose(&game.view(game.to_move()), &game.legal_actions()).unwrap()
}

#[test]
fn both_trade_with_the_bank_for_the_city_that_wins() {
    for name in ["heuristic", "search"] {
        let mut game = scene(json!([
            {"settlements": [[0, 2, "N"]], "cities": [[-2, 2, "N"], [0, -1, "N"]],
             "development_cards": {"victory_point": 4}, "hand": {"brick": 4, "grain": 2, "ore": 2}},
            {"cities": [[1, 1, "N"], [-1, 0, "N"], [2, -2, "S"], [-2, 1, "N"]]}, {}, {}
        ]));
        for _ in 0..2 {
            game.apply(choice(name, &game)).unwrap();
        }
        assert_eq!(game.winner(), Some(Seat::new(0)), "{name}");
    }
}

#[test]
fn heuristic_robs_the_leader() {
    let leader = [[1, 1], [-1, 0], [2, -1], [-2, 1]].map(|[q, r]| Corner::new(q, r, Point::N));
    let mut game = scene(json!([
        {"settlements": [[0, -2, "N"]], "development_cards": {"knight": 1}},
        {"settlements": [[-1, 2, "N"]], "hand": {"ore": 2}},
        {"cities": leader, "hand": {"ore": 2}}, {}
    ]));
    game.apply(Action::PlayKnight).unwrap();
    game.apply(choice("heuristic", &game)).unwrap();
    assert_eq!(choice("heuristic", &game), Action::Steal { victim: Seat::new(2) });
}

#[test]
fn heuristic_takes_an_offer_that_pays_for_its_city_and_none_that_spoils_it() {
    let answer = |give: Cards, get: Cards| {
        let mut game = scene(json!([
            {"hand": {"ore": 1, "wool": 1}},
            {"settlements": [[0, 2, "N"]], "hand": {"grain": 2, "ore": 2, "brick": 1}}, {}, {}
        ]));
        game.apply(Action::OfferTrade { give, get, partners: Some(Seat::new(1).into()) }).unwrap();
        choice("heuristic", &game)
    };
    assert_eq!(answer([Ore].into(), [Brick].into()), Action::AcceptTrade);
    assert_eq!(answer([Wool].into(), [Ore, Ore].into()), Action::RejectTrade);
}

#[test]
fn search_counts_cards_to_rob_the_seat_with_the_ore_that_wins() {
    for (rich, poor) in [(1, 2), (2, 1)] {
        let mut seats = json!([
            {"settlements": [[0, 2, "N"]], "cities": [[-2, 2, "N"], [0, -1, "N"]],
             "development_cards": {"victory_point": 4, "knight": 1}, "hand": {"grain": 2, "ore": 2}},
            {"settlements": [[2, 0, "N"]]}, {"settlements": [[2, 0, "S"]]}, {}
        ]);
        (seats[rich]["hand"], seats[poor]["hand"]) = (json!({"ore": 2}), json!({"wool": 2}));
        let (mut game, mut agent) = (scene(seats), make("search", 0).unwrap());
        agent.choose(&game.view(Seat::new(0)), &game.legal_actions());
        // By accepting, the rich seat shows that it has the ore.
        let partners = Some(Seat::new(rich as u8).into());
        for action in [
            Action::OfferTrade { give: [Grain].into(), get: [Ore, Ore].into(), partners },
            Action::AcceptTrade,
            Action::CancelTrade,
            Action::PlayKnight,
            Action::MoveRobber { hex: Hex::new(2, 0) },
        ] {
            for event in game.apply(action).unwrap() {
                agent.observe(event.seen_by(Seat::new(0)));
            }
        }
        let theft = agent.choose(&game.view(Seat::new(0)), &game.legal_actions());
        assert_eq!(theft, Some(Action::Steal { victim: Seat::new(rich as u8) }));
    }
}

#[test]
fn search_with_no_budget_is_the_heuristic() {
    let (mut game, mut search) =
        (Game::new(Config::new(4)).unwrap(), make_with_budget("search", 0, 0).unwrap());
    while let Some(seat) = game.to_move() {
        let action = choice("heuristic", &game);
        assert_eq!(search.choose(&game.view(seat), &game.legal_actions()), Some(action));
        game.apply(action).unwrap();
    }
}

#[test]
fn a_view_without_a_win_does_not_hide_one_in_another_game() {
    let game = |hand| {
        let leader = json!({"cities": [[0, 0, "N"], [0, 0, "S"], [-2, 1, "N"]],
            "settlements": [[2, 0, "N"], [0, -2, "S"], [0, 2, "S"]], "hand": hand});
        scene(json!([leader, {}, {}, {}]))
    };
    let (poor, mut agent) =
        (game(json!({"wool": 4, "brick": 1, "lumber": 1})), make("heuristic", 0).unwrap());
    agent.choose(&poor.view(Seat::new(0)), &poor.legal_actions());

    let mut rich = game(json!({"grain": 1, "ore": 3, "wool": 5, "brick": 1, "lumber": 1}));
    let road = rich.legal_actions().into_iter().find(|it| it.kind() == ActionKind::BuildRoad);
    rich.apply(road.unwrap()).unwrap();
    while rich.turn() == Seat::new(0) && !rich.is_over() {
        rich.apply(agent.choose(&rich.view(Seat::new(0)), &rich.legal_actions()).unwrap()).unwrap();
    }
    assert_eq!(rich.winner(), Some(Seat::new(0)));
}
