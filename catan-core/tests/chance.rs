//! Seeded chance is fair, by chi-square tests, and manual chance lists the same weights.

use std::{collections::HashMap, fmt::Debug, hash::Hash};

use catan_core::{
    Action, Board, Card, Chance, Config, Event, Game, Hex, History, Position, Resource, Seat,
    Terrain,
};
use catan_harness::{Player, rulesets};
use statrs::distribution::{ChiSquared, ContinuousCDF};

/// A fair source falls below this once in 100,000 tests. The seeds are fixed, so no run is flaky.
const LEAST_P: f64 = 1e-5;
const SEEDS: u64 = 20_000;

/// How likely a fair source with these weights is to give samples as uneven as these.
fn p_value<T: Hash + Eq + Debug>(
    samples: impl IntoIterator<Item = T>,
    weights: &[(T, f64)],
) -> f64 {
    let mut counts: HashMap<T, f64> = HashMap::new();
    samples.into_iter().for_each(|sample| *counts.entry(sample).or_default() += 1.0);
    let scale = counts.values().sum::<f64>() / weights.iter().map(|it| it.1).sum::<f64>();
    let mut statistic = 0.0;
    for (outcome, weight) in weights {
        let (seen, expected) = (counts.remove(outcome).unwrap_or(0.0), weight * scale);
        assert!(expected >= 5.0, "too few samples for {outcome:?}");
        statistic += (seen - expected).powi(2) / expected;
    }
    assert!(counts.is_empty(), "these cannot happen: {counts:?}");
    ChiSquared::new((weights.len() - 1) as f64).unwrap().sf(statistic)
}

#[track_caller]
fn assert_fair<T: Hash + Eq + Debug>(samples: impl IntoIterator<Item = T>, weights: &[(T, f64)]) {
    let p = p_value(samples, weights);
    assert!(p > LEAST_P, "p is {p:e} for {weights:?}");
}

fn manual_game(players: u8, position: &str) -> Game {
    let position = Position::from_json(position).unwrap();
    let config = Config::new(players).board(Board::Beginner).position(position);
    Game::new(config.chance(Chance::Manual)).unwrap()
}

/// What the generators of many seeds make of the node at which `game` waits.
fn picks(game: &Game, seeds: u64) -> impl Iterator<Item = Action> {
    (0..seeds).map(|seed| {
        let mut history = History::new(game.clone());
        history.reseed(seed);
        history.set_chance(Chance::Seeded);
        history.moves()[0].action
    })
}

/// After `actions`, manual chance lists these weights and the generator keeps to them.
#[track_caller]
fn assert_odds(mut game: Game, actions: &[Action], weights: &[(Action, f64)]) {
    actions.iter().for_each(|&action| drop(game.apply(action).unwrap()));
    let total: f64 = weights.iter().map(|it| it.1).sum();
    let odds: HashMap<_, _> = weights.iter().map(|&(it, weight)| (it, weight / total)).collect();
    assert_eq!(HashMap::from_iter(game.chance_outcomes()), odds);
    assert_fair(picks(&game, SEEDS), weights);
}

fn throws() -> impl Iterator<Item = [u8; 2]> + Clone {
    (1..=6).flat_map(|red| (1..=6).map(move |yellow| [red, yellow]))
}

fn even<T>(outcomes: impl Iterator<Item = T>) -> Vec<(T, f64)> {
    outcomes.map(|outcome| (outcome, 1.0)).collect()
}

fn draws(cards: [Card; 5], counts: [u8; 5]) -> Vec<(Action, f64)> {
    let present = cards.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    present.map(|(card, count)| (Action::Draw { card }, count.into())).collect()
}

#[test]
fn the_test_catches_a_die_that_is_loaded_by_a_fifth() {
    let mut random = fastrand::Rng::with_seed(0);
    let faces = (0..SEEDS).map(|_| (random.u8(..31) / 5).min(5));
    assert!(p_value(faces, &even(0..6)) < LEAST_P);
}

#[test]
fn the_first_roll_is_even_over_the_seeds() {
    let weights = even(throws().map(|dice| Action::Dice { dice }));
    assert_odds(manual_game(4, "{}"), &[Action::Roll], &weights);
}

#[test]
fn the_rolls_of_one_game_are_even_and_independent() {
    let mut rolls = Vec::new();
    for seed in 0..20 {
        let config = Config::new(4).seed(seed).position(Position::from_json("{}").unwrap());
        let mut game = Game::new(config).unwrap();
        while rolls.len() < (seed as usize + 1) * 5000 {
            for event in game.apply(game.legal_actions()[0]).unwrap() {
                if let Event::Rolled { dice, .. } = event {
                    rolls.push(dice);
                }
            }
        }
    }
    assert_fair(rolls.iter().copied(), &even(throws()));
    let pairs = throws().flat_map(|first| throws().map(move |second| (first, second)));
    assert_fair(rolls.chunks(2).map(|pair| (pair[0], pair[1])), &even(pairs));
}

#[test]
fn a_steal_takes_each_card_of_the_hand_alike() {
    let position = r#"{"seats": [
        {"development_cards": {"knight": 1}},
        {"settlements": [[1, 0, "N"]], "hand": {"brick": 1, "lumber": 2, "grain": 7, "ore": 3}}
    ]}"#;
    let (hex, victim) = (Hex::new(1, 0), Seat::new(1));
    let actions = [Action::PlayKnight, Action::MoveRobber { hex }, Action::Steal { victim }];
    let cards = [Card::Brick, Card::Lumber, Card::Wool, Card::Grain, Card::Ore];
    assert_odds(manual_game(4, position), &actions, &draws(cards, [1, 2, 0, 7, 3]));
}

#[test]
fn a_draw_takes_each_card_of_the_deck_alike() {
    let buyer = r#"{"hand": {"wool": 1, "grain": 1, "ore": 1}}"#;
    let holder = r#"{"development_cards": {"knight": 10, "monopoly": 2, "victory_point": 1}}"#;
    for (players, other, deck) in
        [(4, "{}", [14, 5, 2, 2, 2]), (6, "{}", [20, 5, 3, 3, 3]), (4, holder, [4, 4, 2, 2, 0])]
    {
        let game =
            manual_game(players, &format!(r#"{{"rolled": true, "seats": [{buyer}, {other}]}}"#));
        assert_odds(game, &[Action::BuyDevelopmentCard], &draws(Card::DEVELOPMENT, deck));
    }
}

#[test]
fn at_each_kind_of_node_of_each_module_the_generator_keeps_to_the_listed_weights() {
    let mut tested = Vec::new();
    for ((_, ruleset), seed) in rulesets::alone().into_iter().zip(0..) {
        let mut game = Game::new(ruleset.config().chance(Chance::Manual)).unwrap();
        let mut player = Player::new(seed);
        while let Some(decision) = game.decision() {
            let outcomes = game.chance_outcomes();
            if outcomes.len() > 1 && !tested.contains(&decision.question.kind()) {
                tested.push(decision.question.kind());
                assert_fair(picks(&game, SEEDS / 4), &outcomes);
            }
            player.choose(&game).apply(&mut game).unwrap();
        }
    }
    assert!(tested.len() >= 3, "only {tested:?} came up");
}

fn deals(board: Board) -> Vec<catan_core::Map> {
    let mut game = Game::new(Config::new(4)).unwrap();
    let deal = |seed| game.reset(&Config::new(4).board(board).seed(seed)).map(|()| game.map());
    (0..SEEDS).map(deal).map(Result::unwrap).collect()
}

#[test]
fn each_hex_gets_each_terrain_tile_alike() {
    use Terrain::*;
    let tiles =
        [(Hills, 3.), (Forest, 4.), (Pasture, 4.), (Fields, 4.), (Mountains, 3.), (Desert, 1.)];
    for maps in [deals(Board::Spiral), deals(Board::Random)] {
        for at in 0..19 {
            assert_fair(maps.iter().map(|map| map.tiles()[at].terrain), &tiles);
        }
    }
}

/// The red numbers keep apart, which favors the coast. Nothing tells a 6 from an 8, or one of the
/// other tokens from another.
#[test]
fn each_hex_of_a_random_board_gets_each_token_of_a_color_alike() {
    let black = [2, 3, 4, 5, 9, 10, 11, 12].map(|it| (it, if it % 10 == 2 { 1.0 } else { 2.0 }));
    let maps = deals(Board::Random);
    for at in 0..19 {
        let numbers = maps.iter().filter_map(|map| map.tiles()[at].number);
        let (red, others): (Vec<u8>, Vec<u8>) = numbers.partition(|it| matches!(it, 6 | 8));
        assert_fair(red, &[(6, 1.0), (8, 1.0)]);
        assert_fair(others, &black);
    }
}

#[test]
fn each_dock_gets_each_harbor_alike() {
    let mut harbors = even(Resource::BASIC.into_iter().map(Some));
    harbors.push((None, 4.0));
    let maps = deals(Board::Spiral);
    for at in 0..9 {
        assert_fair(maps.iter().map(|map| map.harbors()[at].resource), &harbors);
    }
}
