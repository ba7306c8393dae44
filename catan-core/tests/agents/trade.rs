//! Trade between players.

use catan_core::{Resource::*, agents::*, *};
use catan_harness::{GreedyTrader, rulesets};
use serde_json::{Value, json};

const AGENTS: [&str; 2] = ["heuristic", "search:200"];
const NO_CAP: u8 = 255;
const FIRST: Seat = Seat::new(0);
const SECOND: Seat = Seat::new(1);

/// The first seat's turn, after its roll.
fn scene(cap: u8, seats: Value) -> Game {
    let position = Position::from_json(&json!({"rolled": true, "seats": seats}).to_string());
    let config = Config::new(3).board(Board::Beginner).max_offers_per_turn(cap);
    Game::new(config.position(position.unwrap())).unwrap()
}

/// Two settlements for each seat, as in the beginners' set-up.
fn settled(cap: u8, hands: [Value; 3]) -> Game {
    let mut position: Value = {
        let game = Game::new(Config::new(3).board(Board::Beginner)).unwrap();
        serde_json::from_str(&game.position().to_json()).unwrap()
    };
    let seats = position["seats"].as_array_mut().unwrap();
    seats.iter_mut().zip(hands).for_each(|(seat, hand)| seat["hand"] = hand);
    scene(cap, position["seats"].take())
}

fn choice(name: &str, game: &Game) -> Action {
    let view = game.view(game.to_move());
    make(name, 0).unwrap().choose(&view, &view.legal_actions()).unwrap()
}

/// Plays up to so many turns. `overrule` may put a move in place of an agent's.
fn play(
    config: Config,
    name: &str,
    turns: i32,
    mut overrule: impl FnMut(&Game, Seat) -> Option<Action>,
) -> Vec<Event> {
    let (mut game, mut log) = (Game::new(config.chance(Chance::Seeded)).unwrap(), Vec::new());
    let mut agents = Vec::from_iter(game.seats().into_iter().map(|_| make(name, 1).unwrap()));
    while let Some(seat) = game.to_move()
        && game.counter(None, Counter::TurnNumber) <= Some(turns)
    {
        let action = overrule(&game, seat)
            .or_else(|| agents[seat.index()].choose(&game.view(seat), &game.legal_actions()));
        for event in game.apply(action.unwrap()).unwrap() {
            let seated = game.seats().into_iter().zip(&mut agents);
            seated.for_each(|(seat, agent)| agent.observe(event.seen_by(seat)));
            log.push(event);
        }
    }
    log
}

#[test]
fn nobody_gives_four_cards_for_one() {
    for (name, cap) in AGENTS.into_iter().flat_map(|name| [(name, NO_CAP), (name, 5)]) {
        let mut game = scene(
            cap,
            json!([
                {"settlements": [[0, 0, "N"]], "hand": {"ore": 1}},
                {"settlements": [[0, 1, "S"]],
                 "hand": {"grain": 2, "ore": 2, "wool": 2, "brick": 1, "lumber": 1}},
                {}
            ]),
        );
        let (give, get) = ([Ore].into(), [Wool, Wool, Brick, Lumber].into());
        game.apply(Action::OfferTrade { give, get, partners: Some(SECOND.into()) }).unwrap();
        match choice(name, &game) {
            Action::RejectTrade => {}
            Action::CounterOffer { give, get } if cap != NO_CAP => {
                assert!(give.total() <= get.total() + 1, "{name}: {give} for {get}");
            }
            other => panic!("{name}: {other}"),
        }
    }
}

#[test]
fn the_card_that_a_city_lacks_is_asked_for_only_where_offers_are_capped() {
    let hands = [json!({"grain": 2, "ore": 2, "brick": 2}), json!({"ore": 2}), json!({})];
    for name in AGENTS {
        let game = settled(5, hands.clone());
        let Action::OfferTrade { get, partners, .. } = choice(name, &game) else {
            panic!("{name} makes no offer");
        };
        assert!(get[Ore] > 0 && partners == Some(SECOND.into()), "{name}: {get} of {partners:?}");

        let (view, legal) = (game.view(FIRST), game.legal_actions());
        let confined = BuiltIn::new(name, 0).unwrap().choose_among(&view, &legal, &|| false);
        assert!(legal.contains(&confined.unwrap()));
        assert!(legal.contains(&choice(name, &settled(NO_CAP, hands.clone()))));
    }
}

#[test]
fn a_counter_offer_asks_for_what_is_needed() {
    let hands =
        [json!({"lumber": 1, "ore": 1}), json!({"grain": 2, "ore": 2, "wool": 1}), json!({})];
    let mut game = settled(5, hands);
    let (give, get) = ([Lumber].into(), [Wool].into());
    game.apply(Action::OfferTrade { give, get, partners: Some(SECOND.into()) }).unwrap();
    assert_eq!(choice("heuristic", &game), Action::CounterOffer { give: get, get: [Ore].into() });
}

#[test]
fn agents_offer_counter_and_trade_bundles_in_every_ruleset() {
    for name in AGENTS {
        let (mut counters, mut bundles) = (0, 0);
        let (every, turns) = if name == "heuristic" { (1, 30) } else { (13, 12) };
        for (title, ruleset) in rulesets::alone().into_iter().step_by(every) {
            let log = play(ruleset.config().max_offers_per_turn(5), name, turns, |_, _| None);
            let offers = log.iter().filter(|it| matches!(it, Event::TradeOffered { .. }));
            assert!(offers.count() > 0, "{name} makes no offer in {title}");
            for event in log {
                match event {
                    Event::TradeCountered { .. } => counters += 1,
                    Event::Traded { give, get, .. } if give.total() + get.total() > 2 => {
                        bundles += 1
                    }
                    _ => {}
                }
            }
        }
        assert!(counters > 0 && bundles > 0, "{name}: {counters} counters, {bundles} bundles");
    }
}

#[test]
fn a_seat_that_turns_everything_down_gets_few_offers() {
    const ROUNDS: usize = 12;
    for name in AGENTS {
        let reject = |game: &Game, seat| {
            (seat == FIRST && game.check(seat, Action::RejectTrade).is_ok())
                .then_some(Action::RejectTrade)
        };
        let log = play(Config::new(3).max_offers_per_turn(5), name, 3 * ROUNDS as i32, reject);
        let is_to_first = |event: &&Event| matches!(event, Event::TradeOffered { seat: SECOND, partners, .. } if partners.contains(FIRST));
        // The manual allows two in a turn, four to begin with, and then one in two rounds.
        for turn in log.split(|event| matches!(event, Event::TurnStarted { .. })) {
            let offers = Vec::from_iter(turn.iter().filter(is_to_first));
            assert!(offers.len() <= 2 && offers.windows(2).all(|it| it[0] != it[1]), "{offers:?}");
        }
        let offers = log.iter().filter(is_to_first).count();
        assert!((1..=4 + ROUNDS / 2).contains(&offers), "{name}: {offers}");
    }
}

#[test]
fn endless_greedy_offers_win_hardly_a_card() {
    for (name, most_cards) in [("heuristic", 0), ("search:200", 3)] {
        let (mut trader, mut offers, mut gain) = (GreedyTrader::default(), 0, 0);
        let habit =
            |game: &Game, seat| if seat == FIRST { trader.choose(game, seat) } else { None };
        for event in play(Config::new(4), name, 32, habit) {
            match event {
                Event::TradeOffered { .. } => offers += 1,
                Event::Traded { give, get, .. } => gain += get.total() - give.total(),
                _ => {}
            }
        }
        assert!(offers > 100 && gain <= most_cards, "{name}: {gain} cards by {offers} offers");
    }
}

#[test]
fn an_agent_that_is_saved_between_offers_goes_on_as_it_would_have() {
    for name in AGENTS {
        let mut game = Game::new(Config::new(3).max_offers_per_turn(5).seed(2)).unwrap();
        let mut agents = vec![BuiltIn::new(name, 0).unwrap(); 3];
        let mut offers = 0;
        while let Some(seat) = game.to_move().filter(|_| offers < 20) {
            let (agent, view, legal) =
                (&mut agents[seat.index()], game.view(seat), game.legal_actions());
            let mut twin = BuiltIn::from_json(&agent.to_json()).unwrap();
            let action = agent.choose(&view, &legal).unwrap();
            assert_eq!(twin.choose(&view, &legal), Some(action));
            offers += usize::from(action.kind() == ActionKind::OfferTrade);
            game.apply(action).unwrap();
        }
        assert!(offers > 5, "{name} made {offers} offers");
    }
}

#[test]
fn a_counter_offer_that_gives_a_hand_away_is_a_costly_move() {
    let hands = [json!({"wool": 1}), json!({"grain": 4, "ore": 6}), json!({})];
    let mut game = History::new(settled(5, hands));
    let (wool, hand) = ([Wool].into(), game.hand(SECOND));
    let offer = Action::OfferTrade { give: wool, get: [Ore].into(), partners: Some(SECOND.into()) };
    let counter = Action::CounterOffer { give: hand, get: wool };
    for action in [offer, counter, Action::ConfirmTrade { partner: SECOND }] {
        game.apply(action).unwrap();
    }
    let mut options = AnalysisOptions::default();
    options.budget = Some(500);
    let analysis = game.record().analyze(options).unwrap();
    assert_eq!(analysis.costliest_moves()[0].played, counter);
    // The chances turn when the cards change hands, and not before.
    assert_eq!(Vec::from_iter(analysis.turning_points().iter().map(|it| it.step)), [2]);
}

#[test]
fn search_knows_the_hands_that_the_beginners_start_with() {
    let mut offers = 0;
    for seed in 0..12 {
        let config = Config::new(4).board(Board::Beginner).max_offers_per_turn(9).seed(seed);
        let mut has_theft = false;
        play(config, "search:200", 2, |game, seat| {
            // Until a theft, every card has been seen.
            has_theft |= game.decision()?.question.kind() == QuestionKind::MoveRobber;
            let offer = game.offers().next().filter(|it| it.seat != seat && !has_theft)?;
            assert!(game.hand(seat).contains(offer.get), "{seat} is asked for {}", offer.get);
            offers += 1;
            Some(Action::RejectTrade)
        });
    }
    assert!(offers > 10, "{offers} offers");
}
