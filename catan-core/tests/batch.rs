//! Batches of games.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use catan_core::{
    Action, Board, Config, Game, Position,
    agents::{Lineup, nth_seed},
    batch::{Batch, BatchError, Outputs, Runner, Serial},
};
use catan_harness::rulesets;
use fastrand::Rng;

/// All that a step writes.
#[derive(Clone, Debug, PartialEq)]
struct Arrays {
    rewards: Vec<f32>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    masks: Vec<bool>,
    observations: Vec<f32>,
}

impl Arrays {
    fn of(batch: &mut Batch) -> Self {
        let (games, encoding) = (batch.len(), batch.encoding());
        let mut arrays = Self {
            rewards: vec![9.0; games * batch.game(0).seats().len()],
            terminated: vec![true; games],
            truncated: vec![true; games],
            masks: vec![true; games * encoding.action_count()],
            observations: vec![9.0; games * encoding.observation_size()],
        };
        batch.observe(arrays.outputs(), &Serial).unwrap();
        arrays
    }

    fn outputs(&mut self) -> Outputs<'_> {
        Outputs::default()
            .rewards(&mut self.rewards)
            .terminated(&mut self.terminated)
            .truncated(&mut self.truncated)
            .masks(&mut self.masks)
            .observations(&mut self.observations)
    }

    /// A legal index for each game, or -1 if it has none.
    fn pick(&self, random: &mut Rng) -> Vec<i64> {
        let masks = self.masks.chunks(self.masks.len() / self.terminated.len());
        let legal =
            |mask: &[bool]| Vec::from_iter((0..).zip(mask).filter(|it| *it.1).map(|it| it.0));
        masks.map(|mask| random.choice(legal(mask)).unwrap_or(-1)).collect()
    }
}

fn batch(config: Config, agents: &[Option<&str>], seeds: &[u64]) -> Batch {
    Batch::new(Lineup::new(config, agents).unwrap(), seeds, &Serial).unwrap()
}

fn quick() -> Config {
    Config::new(3).victory_point_target(3)
}

/// The arrays after each of some random steps.
fn play(batch: &mut Batch, steps: usize, runner: &impl Runner) -> Vec<Arrays> {
    let (mut arrays, random) = (Arrays::of(batch), &mut Rng::with_seed(0));
    let step = |_| {
        batch.step(&arrays.pick(random), None, arrays.outputs(), runner).unwrap();
        arrays.clone()
    };
    (0..steps).map(step).collect()
}

struct Backwards;

impl Runner for Backwards {
    fn run<J: Send>(&self, jobs: &mut [J], work: impl Fn(&mut J) + Sync) {
        jobs.iter_mut().rev().for_each(work);
    }
}

/// Stops once it has been asked so often.
struct StopAfter(AtomicUsize);

impl Runner for StopAfter {
    fn run<J: Send>(&self, jobs: &mut [J], work: impl Fn(&mut J) + Sync) {
        Serial.run(jobs, work);
    }

    fn has_stopped(&self) -> bool {
        self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_err()
    }
}

#[test]
fn a_game_goes_as_a_single_one_does_until_the_winner_is_rewarded_once() {
    let mut batch = batch(quick(), &[None; 3], &[5]).auto_reset(false);
    let (mut game, mut arrays) = (Game::new(quick().seed(5)).unwrap(), Arrays::of(&mut batch));
    let random = &mut Rng::with_seed(0);
    while let Some(seat) = game.to_move() {
        assert_eq!((batch.seat(0), &arrays.rewards[..]), (seat, &[0.0; 3][..]));
        assert_eq!(arrays.masks.iter().filter(|&&it| it).count(), game.legal_actions().len());
        let indices = arrays.pick(random);
        game.apply(batch.encoding().action(&game.view(seat), indices[0] as usize).unwrap())
            .unwrap();
        batch.step(&indices, None, arrays.outputs(), &Serial).unwrap();
        assert_eq!((batch.game(0), arrays.terminated[0]), (&game, game.is_over()));
    }
    let mut rewards = [-0.5; 3];
    rewards[game.winner().unwrap().index()] = 1.0;
    assert_eq!((&arrays.rewards[..], arrays.masks.contains(&true)), (&rewards[..], false));

    batch.step(&[-1], None, arrays.outputs(), &Serial).unwrap();
    assert_eq!((&arrays.rewards[..], arrays.terminated[0]), (&[0.0; 3][..], true));
}

#[test]
fn the_turn_limit_truncates_a_game_and_the_next_of_its_series_starts() {
    let config = Config::new(3).board(Board::Beginner);
    let lineup = Lineup::new(config.clone(), &[None; 3]).unwrap().turn_limit(1);
    let mut batch = Batch::new(lineup, &[5], &Serial).unwrap();
    let last = (0..).map(|_| play(&mut batch, 1, &Serial).remove(0)).find(|it| it.truncated[0]);
    assert!(last.is_some_and(|it| !it.terminated[0] && it.rewards == [0.0; 3]));
    assert_eq!(*batch.game(0), Game::new(config.seed(nth_seed(5, 0))).unwrap());
}

#[test]
fn the_order_of_the_jobs_changes_nothing() {
    let mut one = batch(quick(), &[Some("random"), None, None], &Vec::from_iter(0..40));
    assert!(play(&mut one.clone(), 60, &Backwards) == play(&mut one, 60, &Serial));
}

#[test]
fn a_refused_call_moves_no_game() {
    let mut batch = batch(quick(), &[None; 3], &[1, 2]);
    let (before, none) = (Arrays::of(&mut batch), Outputs::default);
    let error = batch.step(&[54, 0], None, none(), &Serial).unwrap_err();
    assert!(matches!(error, BatchError::Illegal { game: 1, index: 0, .. }));
    for result in [
        batch.step(&[54], None, none(), &Serial),
        batch.step(&[54, 54], Some(&[true]), none(), &Serial),
        batch.step(&[54, 54], None, none().rewards(&mut [0.0; 5]), &Serial),
        batch.reset(Some(&[1, 2, 3]), None, &Serial),
    ] {
        assert!(matches!(result, Err(BatchError::Invalid(_))));
    }
    assert_eq!(Arrays::of(&mut batch), before);

    let no_caller = Lineup::new(quick(), &[Some("random"); 3]).unwrap();
    assert_eq!(
        Batch::new(no_caller, &[1], &Serial).unwrap_err().to_string(),
        "invalid value: agents: leave the caller a seat"
    );
}

#[test]
fn a_stopped_call_leaves_the_games_the_agents_and_the_arrays_as_they_were() {
    let agents = [Some("heuristic"), Some("random"), None];
    let mut batch = batch(quick().listed_offers(1), &agents, &Vec::from_iter(0..20));
    let (mut twin, mut arrays) = (batch.clone(), Arrays::of(&mut batch));
    let (random, mut stops) = (&mut Rng::with_seed(0), 0);
    for _ in 0..30 {
        let (indices, before) = (arrays.pick(random), arrays.clone());
        let mut stop = || StopAfter(random.usize(..22).into());
        assert_eq!(batch.reset(None, None, &stop()), Err(BatchError::Stopped));
        if batch.step(&indices, None, arrays.outputs(), &stop()).is_err() {
            stops += 1;
            assert!(arrays.masks == before.masks && arrays.observations == before.observations);
            batch.step(&indices, None, arrays.outputs(), &Serial).unwrap();
        }
        twin.step(&indices, None, Outputs::default(), &Serial).unwrap();
    }
    assert!(stops > 20);
    assert!(serde_json::to_string(&batch).unwrap() == serde_json::to_string(&twin).unwrap());
}

#[test]
fn a_stored_batch_has_the_same_future_in_every_ruleset() {
    for (name, ruleset) in rulesets::alone() {
        let mut agents = vec![Some("random"); ruleset.players.into()];
        (agents[0], agents[1]) = (Some("heuristic"), None);
        let lineup = Lineup::new(ruleset.config().listed_offers(1), &agents).unwrap();
        let mut batch = Batch::new(lineup.turn_limit(30), &[u64::MAX], &Serial).unwrap();
        play(&mut batch, 30, &Serial);
        let mut twin = serde_json::from_str(&serde_json::to_string(&batch).unwrap()).unwrap();
        assert!(play(&mut twin, 60, &Serial) == play(&mut batch, 60, &Serial), "{name}");
    }
}

#[test]
fn a_game_that_ends_before_the_caller_moves_has_an_index_to_play() {
    let position = r#"{"rolled": true, "seats": [
        {"settlements": [[0, 0, "N"], [0, 2, "S"]], "hand": {"ore": 3, "grain": 2}}, {}, {}]}"#;
    let config = quick().position(Position::from_json(position).unwrap());
    let mut batch = batch(config, &[Some("heuristic"), None, None], &[1]);
    let end_turn = batch.encoding().index(&batch.game(0).view(None), Action::EndTurn).unwrap();
    assert_eq!(Arrays::of(&mut batch).pick(&mut Rng::new()), [end_turn as i64]);
    for arrays in play(&mut batch, 2, &Serial) {
        assert_eq!(arrays.rewards, [1.0, -0.5, -0.5]);
        assert!(arrays.terminated[0] && arrays.masks[end_turn]);
    }
}
