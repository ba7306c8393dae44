//! A playout and a copy stay off the heap.

use allocation_counter::measure;
use catan_core::{Action, Config, Events, Game, Tracker};

/// The buffers that a caller reuses.
#[derive(Default)]
struct Buffers {
    actions: Vec<Action>,
    events: Events,
}

/// Plays at random to the end, and shows each position to `visit`.
fn play_out(game: &mut Game, seed: u64, buffers: &mut Buffers, mut visit: impl FnMut(&Game)) {
    let (mut random, Buffers { actions, events }) = (fastrand::Rng::with_seed(seed), buffers);
    while !game.is_over() {
        game.legal_actions_into(actions);
        game.apply_into(actions[random.usize(..actions.len())], events).unwrap();
        visit(game);
    }
}

fn new_game(seed: u64) -> Game {
    Game::new(Config::new(4).seed(seed)).unwrap()
}

#[test]
fn the_counter_sees_an_allocation() {
    let game = new_game(0);
    assert!(measure(|| drop(std::hint::black_box(game.legal_actions()))).count_total > 0);
}

#[test]
fn a_steady_playout_allocates_nothing() {
    let mut buffers = Buffers::default();
    // The first games grow the buffers.
    for seed in 0..200 {
        play_out(&mut new_game(seed), seed, &mut buffers, |_| {});
    }
    for seed in 200..400 {
        let mut game = new_game(seed);
        let heap = measure(|| play_out(&mut game, seed, &mut buffers, |_| {}));
        assert_eq!(heap.count_total, 0, "in game {seed}");
    }
}

#[test]
fn a_refusal_allocates_nothing() {
    let (mut game, mut events) = (new_game(0), Events::default());
    let heap = measure(|| assert!(game.apply_into(Action::Roll, &mut events).is_err()));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn copying_a_game_at_any_step_allocates_nothing() {
    let mut copy = new_game(0);
    for seed in 1..10 {
        play_out(&mut new_game(seed), seed, &mut Buffers::default(), |game| {
            assert_eq!(measure(|| copy.clone_from(game)).count_total, 0);
            assert_eq!(&copy, game);
        });
    }
}

#[test]
fn a_game_is_at_most_one_kibibyte() {
    assert!(size_of::<Game>() <= 1024, "it has {} bytes", size_of::<Game>());
}

#[test]
fn counting_cards_allocates_nothing() {
    let (mut game, mut random) = (new_game(1), fastrand::Rng::with_seed(1));
    let mut tracker = Tracker::new(&game.view(None));
    while !game.is_over() {
        let events = game.apply(random.choice(game.legal_actions()).unwrap()).unwrap();
        let follow = || events.iter().for_each(|&event| tracker.observe(event).unwrap());
        assert_eq!(measure(follow).count_total, 0);
    }
}
