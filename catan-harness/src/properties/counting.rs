//! Counting cards.

use catan_core::{Card, Event, Game, Seat, Tracker};
use fastrand::Rng;

use crate::{Property, Step};

/// A tracker's bounds contain the truth, and are exact for the hands until one of their cards has
/// moved unseen. Its samples agree with the view and the bounds, and it depends on no hidden card.
#[derive(Default)]
pub struct Counting {
    /// One for each seat and for a spectator, with whether it has seen every card of every hand.
    trackers: Vec<(Tracker, bool)>,
    /// One that is started anew now and then, in the middle of the game.
    latecomer: Option<Tracker>,
}

impl Property for Counting {
    fn start(&mut self, game: &Game) {
        let are_hands_empty = game.seats().iter().all(|seat| game.hand_size(seat) == 0);
        let viewers = game.seats().iter().map(Some).chain([None]);
        self.trackers = viewers.map(|it| (Tracker::new(&game.view(it)), are_hands_empty)).collect();
    }

    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        for &event in step.events {
            for (tracker, has_seen_all) in &mut self.trackers {
                let seen = event.seen_by(tracker.seat());
                *has_seen_all &= !matches!(
                    seen,
                    Event::Stole { resource: None, .. } | Event::Gave { resource: None, .. }
                );
                tracker.observe(seen).unwrap();
            }
            self.latecomer.iter_mut().for_each(|tracker| tracker.observe(event).unwrap());
        }
        let (game, (tracker, has_seen_all)) = (step.after, random.choice(&self.trackers).unwrap());
        check_bounds(tracker, game, *has_seen_all);
        if !step.is_spot_check && !game.is_over() {
            return;
        }
        for tracker in [tracker].into_iter().chain(&self.latecomer) {
            check_bounds(tracker, game, false);
            check_estimates(tracker, game);
            check_sample(tracker, game, random.u64(..));
        }
        let view = game.view(tracker.seat());
        let fresh = Tracker::new(&view);
        let twin = view.sample(random.u64(..));
        assert_eq!(fresh, Tracker::new(&twin.view(view.seat())), "a new tracker knows a secret");
        self.latecomer = Some(fresh);
    }
}

fn check_bounds(tracker: &Tracker, game: &Game, are_hands_known: bool) {
    for card in tracker.cards() {
        for seat in game.seats() {
            let ((least, most), held) = (tracker.bounds(seat, card), game.held(seat, card));
            let is_known =
                tracker.seat() == Some(seat) || are_hands_known && card.resource().is_some();
            assert!(
                (least..=most).contains(&held) && (least == most || !is_known),
                "{seat} holds {held} {card}, and {tracker:?} says {least} to {most}"
            );
        }
    }
}

/// Each is within its bounds, and together they make as many cards as the seat has.
fn check_estimates(tracker: &Tracker, game: &Game) {
    let estimate = |seat: Seat, card: Card| {
        let ((least, most), expected) = (tracker.bounds(seat, card), tracker.expected(seat, card));
        assert!((least.into()..=most.into()).contains(&expected), "{expected} {card}");
        expected
    };
    for seat in game.seats() {
        let expected: f64 = Card::ALL.iter().map(|&card| estimate(seat, card)).sum();
        let held: f64 = Card::ALL.iter().map(|&card| f64::from(game.held(seat, card))).sum();
        assert!((expected - held).abs() < 1e-9, "{seat} holds {held} cards, not {expected}");
    }
}

fn check_sample(tracker: &Tracker, game: &Game, seed: u64) {
    let view = game.view(tracker.seat());
    let sample = tracker.sample(&view, seed).unwrap();
    sample.check_invariants().unwrap();
    assert_eq!(sample.view(view.seat()), view);
    check_bounds(tracker, &sample, false);

    let loaded = Tracker::from_json(&tracker.to_json()).unwrap();
    assert_eq!(&loaded, tracker);
    let again = loaded.sample(&view.sample(!seed).view(view.seat()), seed).unwrap();
    assert_eq!(again, sample, "a sample depends on a hidden card");
}
