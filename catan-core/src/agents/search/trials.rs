//! Trying moves in sampled games.

use alloc::vec::Vec;

use crate::{
    Action, Chance, Game, Seat, Tracker, View,
    agents::{
        model::{BoardCache, turn_number},
        nth_seed,
        playout::Playout,
        value::{Chances, Network},
    },
};

/// How many sampled games the trials take turns on.
const SAMPLES: usize = 32;
/// What each turn takes off a chance to win, so that a sure win is not put off.
const DISCOUNT_A_TURN: f32 = 0.003;

/// Moves in a row, each with the seat that makes it.
pub(super) type Line = Vec<(Seat, Action)>;

/// The trials of one decision. Those with the same number have the same hands and dice, so that
/// luck cancels out between them.
pub(super) struct Trials<'a> {
    pub(super) playout: Playout<'a>,
    /// The number of the turn that is being played.
    pub(super) turn: i32,
    pub(super) view: &'a View<'a>,
    tracker: &'a Tracker,
    network: &'a Network,
    seed: u64,
    /// They are dealt as they are needed.
    samples: Vec<Game>,
}

/// A game that fits the view and the count.
pub(super) fn sample(view: &View<'_>, tracker: &Tracker, seed: u64) -> Game {
    let mut sample = tracker.sample(view, seed).unwrap_or_else(|_| view.sample(seed));
    sample.set_chance(Chance::Seeded);
    sample
}

impl<'a> Trials<'a> {
    pub(super) fn new(
        view: &'a View<'a>,
        tracker: &'a Tracker,
        cache: &'a mut BoardCache,
        network: &'a Network,
        seed: u64,
    ) -> Self {
        let first = sample(view, tracker, nth_seed(seed, 0));
        let (playout, turn) = (Playout::new(cache, first.clone()), turn_number(view));
        Self { playout, turn, view, tracker, network, seed, samples: Vec::from([first]) }
    }

    /// The game that the trial of this number starts from.
    pub(super) fn sample(&mut self, number: usize) -> &Game {
        for next in self.samples.len()..=number % SAMPLES {
            self.samples.push(sample(self.view, self.tracker, nth_seed(self.seed, next as u64)));
        }
        &self.samples[number % SAMPLES]
    }

    /// Starts a trial with `line`, and says whether all of that was legal.
    pub(super) fn begin(&mut self, line: &[(Seat, Action)], number: usize) -> bool {
        self.sample(number);
        self.playout.game.clone_from(&self.samples[number % SAMPLES]);
        self.playout.game.reseed(nth_seed(!self.seed, number as u64));
        self.playout.has_revealed = false;
        line.iter().all(|&(seat, action)| self.playout.apply(seat, action))
    }

    /// Lets the heuristic play every seat until so many more turns have begun.
    pub(super) fn finish(&mut self, turns: i32) -> Chances {
        self.playout.play_to(self.turn.saturating_add(turns));
        self.playout.chances(self.network)
    }

    /// [`finish`](Self::finish), with the worth of the result to one seat.
    pub(super) fn worth(&mut self, seat: Seat, turns: i32) -> f32 {
        let chance = self.finish(turns)[seat.index()];
        let turns_left = self.turn.saturating_add(turns) - turn_number(&self.playout.game);
        chance * (1.0 + DISCOUNT_A_TURN * turns_left as f32)
    }

    /// A whole trial.
    pub(super) fn run(&mut self, seat: Seat, line: &Line, number: usize, turns: i32) -> f32 {
        self.begin(line, number);
        if self.turn == 0 && turns > 1 {
            self.vary_the_set_up(seat, number);
        }
        self.worth(seat, turns)
    }

    /// The opponents will not place just as the heuristic does, so each takes one of its best few
    /// corners. Otherwise a plan could gain by a reply that is only the heuristic's habit.
    fn vary_the_set_up(&mut self, seat: Seat, number: usize) {
        const RANKS: [usize; 8] = [0, 0, 0, 0, 1, 1, 2, 3];
        let (playout, seed) =
            (&mut self.playout, nth_seed(self.seed.rotate_left(1), number as u64));
        while let Some(mover) = playout.game.to_move().filter(|_| turn_number(&playout.game) == 0) {
            let ideas = playout.ideas(mover);
            let Some(&best) = ideas.first() else { return };
            let is_varied = mover != seat
                && matches!(best, Action::BuildSettlement { .. } | Action::BuildCity { .. });
            let draw = nth_seed(seed, playout.game.step().into()) % RANKS.len() as u64;
            let other = ideas.get(RANKS[draw as usize]).filter(|_| is_varied);
            if !playout.apply(mover, other.copied().unwrap_or(best)) {
                return;
            }
        }
    }
}
