//! Matches, and the agent `random`.

use std::sync::Arc;

use catan_core::{agents::*, *};
use catan_harness::rulesets;

fn finished(lineup: &Arc<Lineup>, seed: u64) -> Game {
    let mut contest = Match::new(lineup.clone(), seed).unwrap();
    assert_eq!(contest.advance(&mut Vec::new(), drop).unwrap(), None);
    contest.game().clone()
}

#[test]
fn the_seed_fixes_a_match_of_random_agents_in_every_ruleset() {
    for (name, ruleset) in rulesets::alone() {
        let agents = vec![Some("random"); ruleset.players.into()];
        let lineup = Arc::new(Lineup::new(ruleset.config(), &agents).unwrap().turn_limit(200));
        assert_eq!(finished(&lineup, 1), finished(&lineup, 1), "{name}");
        assert_ne!(finished(&lineup, 1), finished(&lineup, 2), "{name}");
    }
}

#[test]
fn the_random_agent_picks_evenly() {
    let (game, mut agent) = (Game::new(Config::new(4)).unwrap(), make("random", 0).unwrap());
    let (view, legal) = (game.view(Seat::new(0)), game.legal_actions());
    let picks: Vec<Action> = (0..54_000).map(|_| agent.choose(&view, &legal).unwrap()).collect();
    for action in &legal {
        // Five standard deviations around 1,000.
        assert!((843..1157).contains(&picks.iter().filter(|&pick| pick == action).count()));
    }
    assert_eq!(agent.choose(&game.view(None), &[]), None);
}

#[test]
fn a_match_stops_for_the_callers_choices_and_at_the_turn_limit() {
    let lineup = Lineup::new(Config::new(3), &[Some("random"), None, Some("random")]).unwrap();
    let mut contest = Match::new(lineup.play_forced(true).turn_limit(60).into(), 5).unwrap();
    let mut legal = Vec::new();
    while let Some(seat) = contest.advance(&mut legal, drop).unwrap() {
        assert!(seat == Seat::new(1) && legal.len() > 1);
        contest.apply(legal[0], &mut Events::default()).unwrap();
    }
    assert_eq!(contest.game().counter(None, Counter::TurnNumber), Some(61));
}
