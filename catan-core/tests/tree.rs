//! Tree search in every ruleset. The Python tests cover what it chooses.

use catan_core::{
    Board, Config, Game, Tracker,
    batch::{Runner, Serial},
    tree::TreeSearch,
};
use catan_harness::{Player, rulesets};

/// Does the jobs in the other order, as threads might.
struct Backward;

impl Runner for Backward {
    fn run<J: Send>(&self, jobs: &mut [J], work: impl Fn(&mut J) + Sync) {
        jobs.iter_mut().rev().for_each(work);
    }
}

const SIMULATIONS: u32 = 40;

/// Plays so many rounds with estimates that depend on all of each observation.
fn run(search: &mut TreeSearch, rounds: u32, runner: &impl Runner) {
    let (features, actions) =
        (search.encoding().observation_size(), search.encoding().action_count());
    let (players, games) = (search.values(0).len(), search.len());
    let (mut observations, mut masks) = (vec![0; games * features], vec![false; games * actions]);
    for _ in 0..rounds {
        let count = search.leaves_i8(&mut observations, &mut masks, runner).unwrap();
        assert!(masks.chunks(actions).take(count).all(|mask| mask.contains(&true)));
        let value = |row: &[i8], seat: usize| {
            let sum: i32 = row.iter().skip(seat).step_by(players).map(|&it| i32::from(it)).sum();
            (sum % 17) as f32 / 17.0
        };
        let rows = observations.chunks(features).take(count);
        let values =
            Vec::from_iter(rows.flat_map(|row| (0..players).map(move |seat| value(row, seat))));
        if count > 0 {
            search.backup(&vec![1.0; count * actions], &values, runner).unwrap();
        }
    }
}

/// Each index with its visits, and each seat's value.
type Outcome = (Vec<(usize, u32)>, Vec<f32>);

fn results(search: &TreeSearch) -> Vec<Outcome> {
    (0..search.len())
        .map(|game| (search.visits(game).collect(), search.values(game).into()))
        .collect()
}

/// Positions all through one game, its last decision among them, each with the mover's tracker.
fn positions(mut game: Game, every: u32) -> Vec<(Game, Tracker)> {
    let mut trackers =
        Vec::from_iter(game.seats().iter().map(|seat| Tracker::new(&game.view(seat))));
    let (mut found, mut last, mut player) = (Vec::new(), None, Player::new(1));
    while !game.is_over() && game.step() < 3000 {
        if let Some(seat) = game.to_move() {
            last = Some((game.clone(), trackers[seat.index()].clone()));
            found.extend(last.clone().filter(|_| game.step().is_multiple_of(every)));
        }
        for event in player.choose(&game).apply(&mut game).unwrap() {
            trackers.iter_mut().for_each(|tracker| tracker.observe(event).unwrap());
        }
    }
    found.into_iter().chain(last).collect()
}

fn start(positions: &[(Game, Tracker)]) -> TreeSearch {
    let views = positions.iter().map(|(game, tracker)| (game.view(tracker.seat()), Some(tracker)));
    TreeSearch::new(&Vec::from_iter(views), SIMULATIONS, 5, &Serial).unwrap()
}

#[test]
fn a_tree_that_outgrows_its_first_table_goes_on_as_its_saved_copy_does() {
    let game = Game::new(Config::new(4).board(Board::Beginner)).unwrap();
    let mut search =
        TreeSearch::new(&[(game.view(game.to_move()), None)], 1200, 1, &Serial).unwrap();
    run(&mut search, 300, &Serial);
    let mut twin = serde_json::from_str(&serde_json::to_string(&search).unwrap()).unwrap();
    run(&mut search, 1000, &Serial);
    run(&mut twin, 1000, &Serial);
    assert_eq!(results(&twin), results(&search));
    assert_eq!(search.visits(0).map(|it| it.1).sum::<u32>(), 1200);
}

#[test]
fn a_search_depends_on_no_hidden_card_no_order_of_work_and_no_saving() {
    for (number, config) in rulesets::slice(12, 3).into_iter().enumerate() {
        // The first has more trees than one job.
        let every = if number == 0 { 5 } else { 211 };
        let mut positions = positions(Game::new(config.clone()).unwrap(), every);
        let mut search = start(&positions);
        run(&mut search, SIMULATIONS + 1, &Serial);
        for ((game, _), (visits, _)) in positions.iter().zip(results(&search)) {
            assert_eq!(visits.len(), game.legal_actions().len());
            assert_eq!(visits.iter().map(|it| it.1).sum::<u32>(), SIMULATIONS, "{config:?}");
        }

        positions
            .iter_mut()
            .for_each(|(game, tracker)| *game = game.view(tracker.seat()).sample(9));
        let mut twin = start(&positions);
        run(&mut twin, 10, &Backward);
        twin = serde_json::from_str(&serde_json::to_string(&twin).unwrap()).unwrap();
        run(&mut twin, SIMULATIONS, &Backward);
        assert_eq!(results(&twin), results(&search), "{config:?}");
    }
}
