//! The referee, and series of games.

use std::{collections::BTreeSet, sync::Arc};

use catan_core::{agents::*, *};

const BOT: Option<&str> = Some("random");

fn quick() -> Config {
    Config::new(3).victory_point_target(5)
}

fn row(series: &Series, number: u64) -> Row {
    let Ok(Played::Finished(row)) = series.play(number, &mut Vec::new(), || false) else {
        panic!("game {number} was not finished")
    };
    row
}

/// Plays what a function of the view says.
struct Scripted<F>(F);

impl<F: FnMut(&View<'_>, &[Action]) -> Result<Action, String>> Guests for Scripted<F> {
    fn ask(&mut self, view: &View<'_>, legal: &[Action]) -> Result<Action, String> {
        self.0(view, legal)
    }

    fn tell(&mut self, _: Seat, _: &[Event]) -> Result<(), String> {
        Ok(())
    }
}

fn refereed(
    agents: &[Option<&str>],
    answer: OnFailure,
    ask: impl FnMut(&View<'_>, &[Action]) -> Result<Action, String>,
) -> (Referee, Result<(), Failure>) {
    let mut rules = MatchRules::default();
    (rules.on_failure, rules.on_stall) = (answer, answer);
    let mut referee = Referee::new(Game::new(quick()).unwrap(), agents, 1, rules).unwrap();
    let verdict = referee.play(&mut Scripted(ask), || false, |_, _, _| ());
    (referee, verdict)
}

#[test]
fn a_series_with_fixed_seats_plays_a_lineups_matches() {
    let agents = [Some("heuristic"), BOT, Some("search:50")];
    let series = Series::new(quick(), &agents, Seating::Fixed, 9, MatchRules::default()).unwrap();
    let lineup = Arc::new(Lineup::new(quick(), &agents).unwrap());
    for number in 0..3 {
        let mut contest = Match::new(lineup.clone(), nth_seed(9, number)).unwrap();
        contest.advance(&mut Vec::new(), drop).unwrap();
        let row = row(&series, number);
        assert_eq!((row.winner, row.steps), (contest.game().winner(), contest.game().step()));
    }
}

#[test]
fn rotation_gives_each_agent_of_a_pool_each_seat_of_equally_many_deals() {
    let series = Series::new(quick(), &[BOT; 7], Seating::Rotated, 3, Default::default()).unwrap();
    let (mut sittings, mut tables) = ([[0; 3]; 7], BTreeSet::new());
    for deal in 0..70 {
        let games = [0, 1, 2].map(|game| series.seated(3 * deal + game));
        let by_seat = [0, 1, 2].map(|seat| BTreeSet::from_iter(games.iter().map(|it| it[seat])));
        assert!(by_seat.iter().all(|agents| agents.len() == 3 && *agents == by_seat[0]));
        for (seat, agents) in by_seat.iter().enumerate() {
            agents.iter().for_each(|&agent| sittings[usize::from(agent)][seat] += 1);
        }
        tables.insert(by_seat[0].clone());
    }
    assert_eq!(sittings, [[30; 3]; 7]);
    assert!(tables.len() > 21, "only {} of the 35 tables met", tables.len());
    let seeds = [0, 1, 2, 3].map(|number| row(&series, number).seed);
    assert!(seeds[0] == seeds[1] && seeds[1] == seeds[2] && seeds[2] != seeds[3]);
}

#[test]
fn an_illegal_move_stops_the_game_where_it_is() {
    let (referee, verdict) = refereed(&[BOT, None, BOT], OnFailure::Stop, |_, _| Ok(Action::Roll));
    let failure = verdict.unwrap_err();
    // Seat 0 has placed a settlement and a road.
    assert_eq!((failure.seat, failure.step, referee.game().step()), (Seat::new(1), 2, 2));
    assert!(failure.reason.starts_with("roll is illegal: "));
}

#[test]
fn a_seat_that_forfeits_is_not_asked_again_and_builds_nothing() {
    let mut asked = 0;
    let (referee, verdict) = refereed(&[BOT, None, BOT], OnFailure::Forfeit, |_, _| {
        asked += 1;
        Err("no".into())
    });
    assert_eq!((verdict, asked, referee.game().victory_points(Seat::new(1))), (Ok(()), 1, 2));
    assert!(referee.winner().is_some_and(|seat| seat != Seat::new(1)));
}

#[test]
fn the_last_seat_left_wins() {
    let (referee, _) = refereed(&[None, None, BOT], OnFailure::Forfeit, |_, _| Err("no".into()));
    assert_eq!((referee.winner(), referee.game().step()), (Some(Seat::new(2)), 2));
}

#[test]
fn endless_offers_are_a_failure_that_random_moves_get_past() {
    let stall = |view: &View<'_>, legal: &[Action]| {
        let give = view.hand().iter().next().map_or(Resource::Ore, |(kind, _)| kind);
        let get = if give == Resource::Ore { Resource::Wool } else { Resource::Ore };
        let offer = format!("offer {give} for 19 {get}").parse().unwrap();
        Ok(if view.turn() == Seat::new(0) && view.check(offer).is_ok() { offer } else { legal[0] })
    };
    let (referee, verdict) = refereed(&[None, BOT, BOT], OnFailure::Stop, stall);
    assert!(verdict.unwrap_err().reason.contains("stalled"));
    assert_eq!(referee.game().counter(None, Counter::TurnNumber), Some(1));

    let (referee, verdict) = refereed(&[None, BOT, BOT], OnFailure::Random, stall);
    assert_eq!((verdict, referee.game().is_over(), referee.failures().len()), (Ok(()), true, 1));
}
