//! Evaluating views, and analyzing records.

use catan_core::{Resource::*, agents::*, *};
use catan_harness::{Player, Request, rulesets};
use serde_json::{Value, json};

const SEATS: [Seat; 3] = [Seat::new(0), Seat::new(1), Seat::new(2)];
const CITY: Action = Action::BuildCity { corner: Corner::new(0, -1, Point::N) };

/// Seat 0 has rolled, in a game to 5 points. Seats 0 and 1 have 4, and these hands.
fn scene(hands: [Value; 3], chance: Chance) -> History {
    let [own, next, last] = hands;
    let cards = json!({"victory_point": 1});
    let position = json!({"rolled": true, "turn_number": 40, "seats": [
        {"settlements": [[0, -1, "N"]], "cities": [[0, 2, "N"]], "development_cards": cards, "hand": own},
        {"settlements": [[-2, 2, "N"]], "cities": [[2, 0, "N"]], "development_cards": cards, "hand": next},
        {"hand": last},
    ]});
    let config = Config::new(3).board(Board::Beginner).victory_point_target(5).chance(chance);
    let position = Position::from_json(&position.to_string()).unwrap();
    History::new(Game::new(config.position(position)).unwrap())
}

/// Whichever of seats 0 and 1 builds first has won.
fn race(chance: Chance) -> History {
    scene([json!({"grain": 2, "ore": 3}), json!({"grain": 2, "ore": 3}), json!({})], chance)
}

fn analyze(history: &History, budget: u32, seat: Option<Seat>) -> Analysis {
    let mut options = AnalysisOptions::default();
    (options.budget, options.seat) = (Some(budget), seat);
    history.record().analyze(options).unwrap()
}

fn assert_sum_to_one(chances: &[f32]) {
    assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
    assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-3, "{chances:?}");
}

#[test]
fn every_agent_rates_a_win_in_one_first_and_sure() {
    let mut game = race(Chance::Seeded);
    for name in names() {
        let evaluation = make(name, 0).unwrap().evaluate(&game.view(SEATS[0]));
        assert_sum_to_one(&evaluation.chances);
        assert_eq!(evaluation.actions.len(), game.legal_actions().len());
        assert!(evaluation.actions.is_sorted_by(|a, b| a.1 >= b.1));
        assert!(evaluation.actions[0].0 == CITY && evaluation.actions[0].1 > 0.99, "{name}");
    }
    let mut agent = make("search", 0).unwrap();
    for idle in [None, Some(SEATS[1])] {
        assert_eq!(agent.evaluate(&game.view(idle)).actions, []);
    }
    game.apply(CITY).unwrap();
    assert_eq!(agent.evaluate(&game.view(SEATS[1])).chances, [1.0, 0.0, 0.0]);
}

#[test]
fn evaluating_changes_no_later_choice() {
    for name in names() {
        let mut game = Game::new(Config::new(3).board(Board::Beginner)).unwrap();
        let mut twins = [(); 2].map(|()| make_with_budget(name, 1, 50).unwrap());
        while let Some(seat) = game.to_move().filter(|_| game.step() < 40) {
            let (view, legal) = (game.view(seat), game.legal_actions());
            let mut action = legal[0];
            if seat == SEATS[0] {
                twins[0].evaluate(&view);
                action = twins[0].choose(&view, &legal).unwrap();
                assert_eq!(twins[1].choose(&view, &legal), Some(action), "{name}");
            }
            for event in game.apply(action).unwrap() {
                twins.iter_mut().for_each(|twin| twin.observe(event.seen_by(SEATS[0])));
            }
        }
    }
}

#[test]
fn a_missed_win_is_the_costliest_move_and_the_rivals_win_is_none() {
    let mut game = race(Chance::Manual);
    let rivals_city = Action::BuildCity { corner: Corner::new(-2, 2, Point::N) };
    for action in [Action::EndTurn, Action::Roll, Action::Dice { dice: [1, 1] }, rivals_city] {
        game.apply(action).unwrap();
    }
    let analysis = analyze(&game, 300, None);
    let steps = Vec::from_iter(analysis.decisions().iter().map(|it| (it.step, it.seat)));
    assert_eq!(steps, [(0, SEATS[0]), (1, SEATS[1]), (3, SEATS[1])]);
    let [miss] = analysis.costliest_moves() else { panic!("{}", analysis.to_text()) };
    assert_eq!((miss.step, miss.played, miss.best), (0, Action::EndTurn, CITY));
    assert_eq!((analysis.decisions()[2].best, analysis.decisions()[2].loss), (rivals_city, 0.0));
    assert_eq!(analysis.chances()[4], [0.0, 1.0, 0.0]);
}

#[test]
fn unlisted_moves_and_answers_out_of_order_are_judged() {
    // Seat 0 has nothing to build with until seat 2, which answers out of order, gives it a city.
    let mut game = scene(
        [json!({"wool": 1}), json!({"grain": 2, "ore": 3}), json!({"grain": 2, "ore": 3})],
        Chance::Seeded,
    );
    let (wool, city) = (Cards::from([Wool]), Cards::from([Grain, Grain, Ore, Ore, Ore]));
    let moves = [
        (0, Action::OfferTrade { give: wool, get: [Ore].into(), partners: None }),
        (2, Action::CounterOffer { give: city, get: wool }),
        (1, Action::RejectTrade),
        (0, Action::ConfirmTrade { partner: SEATS[2] }),
        (0, CITY),
    ];
    for (seat, action) in moves {
        game.apply_as(SEATS[seat], action).unwrap();
    }
    let analysis = analyze(&game, 100, None);
    let judged = analysis.decisions().iter().map(|it| (it.seat.index(), it.played));
    assert!(judged.eq(moves));
    let [point] = analysis.turning_points() else { panic!("{}", analysis.to_text()) };
    assert_eq!(point.after > point.before, point.seat == SEATS[0]);
    let around = [point.step, point.step + 1].map(|at| analysis.chances()[at][point.seat.index()]);
    assert_eq!(around, [point.before, point.after]);
}

#[test]
fn a_seat_is_judged_and_told_only_by_what_it_could_know() {
    // The two games differ in the hands of seats 1 and 2, and in the cards that seat 1 draws.
    let games =
        [(Ore, Brick, Card::Knight), (Brick, Ore, Card::Monopoly)].map(|(own, other, card)| {
            let mut hand = json!({"wool": 1, "grain": 1, "ore": 1});
            hand[own.name()] = json!(1 + u8::from(own == Ore));
            let hands = [json!({"lumber": 4}), hand, json!({other.name(): 1})];
            let mut game = scene(hands, Chance::Manual);
            let dice = Action::Dice { dice: [1, 1] };
            let buy = [Action::BuyDevelopmentCard, Action::Draw { card }];
            for action in [Action::EndTurn, Action::Roll, dice].into_iter().chain(buy) {
                game.apply(action).unwrap();
            }
            game
        });
    let [one, other] = games.each_ref().map(|game| analyze(game, 100, None));
    assert_eq!(one.decisions()[0], other.decisions()[0]);
    assert_ne!(one.to_json(), other.to_json());

    let [one, other] = games.each_ref().map(|game| analyze(game, 100, Some(SEATS[0])));
    assert_eq!(one.decisions().len(), 1);
    assert_eq!((one.to_json(), one.to_text()), (other.to_json(), other.to_text()));
    #[cfg(feature = "render")]
    assert_eq!(one.to_html(&Default::default()), other.to_html(&Default::default()));
}

#[test]
fn any_part_of_any_ruleset_is_analyzed() {
    for (seed, (name, ruleset)) in (0..).zip(rulesets::alone()) {
        let chance = [Chance::Seeded, Chance::Manual][seed as usize % 2];
        let mut game = Game::new(ruleset.config().seed(seed).chance(chance)).unwrap();
        let mut player = Player::new(seed);
        while !game.is_over() && game.step() < 10 * seed as u32 {
            player.choose(&game).apply(&mut game).unwrap();
        }
        let mut history = History::new(game);
        while !history.is_over() && history.moves().len() < 12 {
            let Request { seat, action } = player.choose(&history);
            match seat {
                Some(seat) => history.apply_as(seat, action).unwrap(),
                None => history.apply(action).unwrap(),
            };
        }
        let analysis = analyze(&history, 0, [None, None, Some(SEATS[0])][seed as usize % 3]);
        assert_eq!(analysis.chances().len(), history.moves().len() + 1, "{name}");
        analysis.chances().iter().for_each(|chances| assert_sum_to_one(chances));
        for judged in analysis.decisions() {
            let made = &history.moves()[judged.step];
            assert_eq!((Some(judged.seat), judged.played), (made.seat, made.action), "{name}");
            assert_sum_to_one(&judged.chances);
            assert!((0.0..=1.0).contains(&judged.loss), "{name}: {judged:?}");
            assert_eq!(judged.loss == 0.0, judged.best == judged.played, "{name}: {judged:?}");
        }
    }
}
