//! What is true of the encoding of every ruleset.

use catan_core::{Config, Game, Seat, View, encode::Encoding};
use catan_harness::{Property, Step, play, rulesets};
use fastrand::Rng;

type Check = fn(&Encoding, &Step<'_>, &mut Rng);

struct Encoded(Encoding, Check);

impl Property for Encoded {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        self.1(&self.0, step, random);
    }
}

fn holds(seed: u64, check: Check) {
    let menus = rulesets::alone().into_iter().map(|(_, it)| it.config().listed_offers(1));
    let failure = |config: Config| {
        let encoding = Encoding::new(&Game::new(config.clone()).unwrap());
        Some(play(&config, vec![Box::new(Encoded(encoding, check))]).err()?.to_string())
    };
    let configs = rulesets::slice(16, seed).into_iter().chain(menus.take(8));
    let failures: Vec<String> = configs.filter_map(failure).collect();
    assert!(failures.is_empty(), "{} games failed:\n{}", failures.len(), failures.join("\n"));
}

fn mask(encoding: &Encoding, view: &View<'_>) -> Vec<bool> {
    let mut mask = vec![true; encoding.action_count()];
    encoding.mask(view, &mut mask).unwrap();
    mask
}

pub fn observation(encoding: &Encoding, view: &View<'_>) -> Vec<f32> {
    let mut observation = vec![f32::NAN; encoding.observation_size()];
    encoding.observe(view, &mut observation).unwrap();
    observation
}

fn masked(encoding: &Encoding, view: &View<'_>) -> Vec<catan_core::Action> {
    let indices = mask(encoding, view).into_iter().enumerate().filter(|&(_, is_set)| is_set);
    indices.map(|(index, _)| encoding.action(view, index).unwrap()).collect()
}

#[test]
fn the_mask_is_the_legal_list() {
    holds(1, |encoding, step, _| {
        for seat in step.before.waiting_on() {
            let view = step.before.view(seat);
            let (masked, listed) = (masked(encoding, &view), view.legal_actions());
            assert_eq!(masked.len(), listed.len(), "{masked:?} is not {listed:?}");
            assert!(masked.iter().all(|it| listed.contains(it)), "{masked:?} is not {listed:?}");
        }
    });
}

#[test]
fn actions_are_listed_by_ascending_index() {
    holds(2, |encoding, step, _| {
        let view = step.before.view(step.before.to_move());
        let listed = view.legal_actions();
        for pair in listed.windows(2) {
            let [first, second] = [pair[0], pair[1]].map(|action| encoding.index(&view, action));
            assert!(first < second, "{} is listed before {}", pair[0], pair[1]);
        }
    });
}

#[test]
fn an_index_and_its_action_lead_to_each_other() {
    holds(3, |encoding, step, random| {
        let view = step.before.view(step.request.seat.or(step.before.to_move()));
        if let Some(index) = encoding.index(&view, step.request.action) {
            assert_eq!(encoding.action(&view, index), Some(step.request.action));
        }
        let index = random.usize(..encoding.action_count());
        assert_eq!(encoding.index(&view, encoding.action(&view, index).unwrap()), Some(index));
        assert_eq!(encoding.action(&view, encoding.action_count()), None);
    });
}

#[test]
fn hidden_cards_never_change_an_array() {
    holds(4, |encoding, step, random| {
        if !step.is_spot_check && random.u8(..16) > 0 {
            return;
        }
        let view = step.after.view(Seat::new(random.u8(..=step.after.players())));
        let twin = view.sample(random.u64(..));
        let (seen, other) = (observation(encoding, &view), twin.view(view.seat()));
        assert!(seen == observation(encoding, &other), "hidden cards change the observation");
        assert_eq!(mask(encoding, &view), mask(encoding, &other));
        assert!(seen.iter().all(|&entry| entry == f32::from(entry as i16)));
    });
}

#[test]
fn the_layout_is_the_same_all_game_long() {
    holds(5, |encoding, step, random| {
        if step.is_spot_check && random.u8(..8) == 0 {
            let anew = Encoding::new(step.after);
            assert_eq!(anew.observation_blocks(), encoding.observation_blocks());
            assert_eq!(anew.action_blocks(), encoding.action_blocks());
        }
    });
}
