//! Whole games of the agents.

use catan_core::{agents::*, *};
use catan_harness::rulesets;

/// A turn that takes more steps than this is taken to go on for ever.
const LONGEST_TURN: u32 = 400;
/// Enough for a trial or two of each action.
const BUDGET: u32 = 20;

/// Plays up to so many turns, and shows `watch` each game with the choice made in it.
fn play(
    config: Config,
    names: impl Fn(Seat) -> &'static str,
    turns: i32,
    mut watch: impl FnMut(&Game, Action),
) -> Game {
    let has_capped_offers = config.clone().max_offers_per_turn(u8::MAX) != config;
    let mut game = Game::new(config.chance(Chance::Seeded)).unwrap();
    let seat_agent =
        |seat: Seat| make_with_budget(names(seat), seat.index() as u64, BUDGET).unwrap();
    let mut agents: Vec<_> = game.seats().into_iter().map(seat_agent).collect();
    let (mut turn, mut steps) = (0, 0);
    while let Some(seat) = game.to_move().filter(|_| turn <= turns) {
        let legal = game.legal_actions();
        let action = agents[seat.index()].choose(&game.view(seat), &legal).unwrap();
        assert!(legal.contains(&action) || has_capped_offers, "{action} in {game:?}");
        watch(&game, action);
        for event in game.apply(action).unwrap().iter() {
            let seated = game.seats().into_iter().zip(&mut agents);
            seated.for_each(|(seat, agent)| agent.observe(event.seen_by(seat)));
        }
        let now = game.counter(None, Counter::TurnNumber).unwrap();
        (turn, steps) = (now, if now == turn { steps + 1 } else { 0 });
        assert!(steps < LONGEST_TURN, "a turn does not end in {game:?}");
    }
    game
}

#[test]
fn heuristic_beats_random_on_every_module_and_board() {
    for (name, ruleset) in rulesets::alone() {
        let is_won = |&seed: &u8| {
            let hero = Seat::new(seed % ruleset.players);
            let names = |seat| if seat == hero { "heuristic" } else { "random" };
            play(ruleset.config().seed(seed.into()), names, 1000, |_, _| ()).winner() == Some(hero)
        };
        // One of four equals would win so many once in 2,600 times.
        let wins = (0..8).filter(is_won).count();
        assert!(wins >= 7, "{name}: {wins} of 8");
    }
}

#[test]
fn heuristic_beats_random_and_takes_prisoners_with_barbarian_attack_in_a_pair() {
    for other in [Module::CitiesAndKnights, Module::TradersAndBarbarians] {
        let config = Config::new(4).module(Module::BarbarianAttack).module(other);
        let names = |seat: Seat| if seat.index() == 0 { "heuristic" } else { "random" };
        let ends = Vec::from_iter(
            (0..8).map(|seed| play(config.clone().seed(seed), names, 1000, |_, _| ())),
        );
        let first = Seat::new(0);
        assert!(ends.iter().filter(|end| end.winner() == Some(first)).count() >= 7, "{other}");
        assert!(ends.iter().any(|end| end.counter(first, Counter::Prisoners) > Some(2)), "{other}");
    }
}

#[test]
fn heuristics_take_a_fortress_in_the_sixth_edition() {
    for (players, seed) in (3..=6).flat_map(|players| (0..4).map(move |seed| (players, seed))) {
        let config = Config::new(players).module(Module::Seafarers).board(Board::PirateIslands);
        let end = play(config.edition(6).seed(seed), |_| "heuristic", 1000, |_, _| ());
        assert!(end.winner().is_some(), "{players} players, seed {seed}");
    }
}

#[test]
fn search_beats_random_on_every_module_and_board() {
    let rulesets = rulesets::alone();
    let names = |seat: Seat| if seat.index() == 0 { "search" } else { "random" };
    let ends = rulesets.iter().map(|(_, ruleset)| play(ruleset.config(), names, 1000, |_, _| ()));
    let wins = ends.filter(|game| game.winner() == Some(Seat::new(0))).count();
    assert!(wins * 4 >= rulesets.len() * 3, "{wins} of {}", rulesets.len());
}

#[test]
fn every_turn_ends_under_any_mix_of_modules_and_options() {
    for config in rulesets::slice(150, 1) {
        let names = |seat: Seat| if seat.index() == 1 { "random" } else { "heuristic" };
        play(config, names, 120, |_, _| ());
    }
}

#[test]
fn the_same_seed_and_budget_give_the_same_game() {
    let end = || play(Config::new(3).seed(3), |_| "search", 30, |_, _| ());
    assert_eq!(end(), end());
}

#[test]
fn hidden_cards_and_the_dice_to_come_change_no_choice() {
    let mut differing = 0;
    for (name, ruleset) in rulesets::alone() {
        play(
            ruleset.config(),
            |_| "heuristic",
            60,
            |game, _| {
                let seat = game.to_move().unwrap();
                if game.step() % 40 != 39 {
                    return;
                }
                let twin = game.view(seat).sample(game.step().into());
                differing +=
                    usize::from(game.seats().into_iter().any(|it| game.hand(it) != twin.hand(it)));
                for agent in ["heuristic", "search"] {
                    let [first, second] = [game, &twin].map(|game| {
                        let view = game.view(seat);
                        make_with_budget(agent, 5, 100)
                            .unwrap()
                            .choose(&view, &view.legal_actions())
                    });
                    assert_eq!(first, second, "{agent} in {name}");
                }
            },
        );
    }
    assert!(differing > 50, "only {differing} twins had other hands");
}

#[test]
fn heuristics_trade_with_each_other_and_repeat_no_offer() {
    let config = Config::from_json(r#"{"options": {"listed_offers": 20}}"#).unwrap();
    let (mut offers, mut trades) = (Vec::new(), 0);
    let end = play(
        config,
        |_| "heuristic",
        300,
        |game, action| match action {
            Action::OfferTrade { .. } => {
                let offer = (game.counter(None, Counter::TurnNumber), action);
                assert!(!offers.contains(&offer), "{action} again");
                offers.push(offer);
            }
            Action::ConfirmTrade { .. } => trades += 1,
            _ => {}
        },
    );
    assert!(end.is_over() && trades > 0 && offers.len() > trades, "{trades} of {}", offers.len());
}

#[test]
fn views_seen_earlier_change_no_choice_of_the_heuristic() {
    let mut veteran = make("heuristic", 0).unwrap();
    for config in rulesets::slice(30, 2) {
        let config = config.max_offers_per_turn(u8::MAX);
        // Random players move ships and knights, which the heuristic seldom does.
        let names = |seat: Seat| if seat.index() == 1 { "random" } else { "heuristic" };
        let mut games = Vec::new();
        play(config, names, 70, |game, _| games.push(game.clone()));
        let forward = games.iter().step_by(3);
        let (backward, leaping) = (games.iter().rev().step_by(7), games.iter().step_by(50));
        for game in forward.chain(backward).chain(leaping) {
            let (view, mut legal) = (game.view(game.to_move()), game.legal_actions());
            // It does remember what it has offered.
            legal.retain(|action| action.kind() != ActionKind::OfferTrade);
            let fresh = make("heuristic", 0).unwrap().choose(&view, &legal);
            assert_eq!(veteran.choose(&view, &legal), fresh, "{}", game.to_json());
        }
    }
}
