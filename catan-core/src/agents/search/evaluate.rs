//! The chances to win that `search` sees. These three methods are all that analysis asks of it.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{
    DISCOUNT_A_TURN, LONGEST_TRIAL, Memory, SAMPLES, Search, Style, features, fitted, network,
};
use crate::{
    Action, Chance, Game, View,
    agents::{
        Evaluation,
        heuristic::Weights,
        model::{BoardCache, turn_number},
        nth_seed,
        playout::Playout,
    },
};

impl Search {
    /// An agent that counts cards from this view on, which need not be of a game's first step.
    pub(in crate::agents) fn starting_at(view: &View<'_>, seed: u64, budget: u32) -> Self {
        let memory = Memory::Tracker(Box::new(crate::Tracker::new(view)));
        Self { memory, ..Self::new(seed, Style { budget, ..Style::default() }) }
    }

    /// By seat, the chance to win a game whose cards are all known, without any trial. The game
    /// may be over, or wait on chance.
    pub(in crate::agents) fn chances_in(&mut self, game: &Game) -> Vec<f32> {
        chances_in(&mut self.heuristic.cache, game)
    }

    /// The actions include `played`, even if it is not listed. There is nothing only if `stop`
    /// said so. Later choices stay as they would have been.
    pub(in crate::agents) fn evaluate(
        &mut self,
        view: &View<'_>,
        played: Option<Action>,
        stop: &dyn Fn() -> bool,
    ) -> Option<Evaluation> {
        let (tracker, seed) = (self.memory.tracker(view), nth_seed(self.seed, view.step().into()));
        let sample = |number| {
            let seed = nth_seed(seed, number);
            tracker.sample(view, seed).unwrap_or_else(|_| view.sample(seed))
        };
        let samples: Vec<Game> = (0..SAMPLES).map(sample).collect();
        let mut chances = vec![0.0; view.seats().len()];
        for sample in &samples {
            for (sum, chance) in chances.iter_mut().zip(self.chances_in(sample)) {
                *sum += chance;
            }
        }
        chances.iter_mut().for_each(|sum| *sum /= SAMPLES as f32);

        let mut legal = view.legal_actions();
        legal.extend(played.filter(|it| !legal.contains(it) && view.check(*it).is_ok()));
        let actions = match view.seat() {
            Some(_) if legal.len() > 1 => self.try_each(view, &samples, &legal, stop)?,
            Some(seat) => legal.iter().map(|&only| (only, chances[seat.index()])).collect(),
            None => Vec::new(),
        };
        Some(Evaluation { chances, actions })
    }

    /// Every action gets the same trials, as many as the budget allows and at least one.
    fn try_each(
        &mut self,
        view: &View<'_>,
        samples: &[Game],
        legal: &[Action],
        stop: &dyn Fn() -> bool,
    ) -> Option<Vec<(Action, f32)>> {
        let (seat, weights, turn) = (view.seat()?, Weights::of(view), turn_number(view));
        let (seed, end) = (nth_seed(!self.seed, view.step().into()), turn + self.style.horizon);
        let mut playout = Playout::new(&mut self.heuristic.cache, samples[0].clone());
        let mut actions: Vec<_> = legal.iter().map(|&action| (action, 0.0)).collect();
        let (mut trials, mut spent) = (0, 0_u32);
        while trials == 0 || spent < self.style.budget {
            for (action, sum) in &mut actions {
                if stop() {
                    return None;
                }
                playout.game.clone_from(&samples[trials % samples.len()]);
                playout.game.reseed(nth_seed(seed, trials as u64));
                playout.game.set_chance(Chance::Seeded);
                let (is_legal, mut steps) = (playout.game.apply_as(seat, *action).is_ok(), 1);
                while steps < LONGEST_TRIAL
                    && turn_number(&playout.game) < end
                    && playout.step(|_| weights)
                {
                    steps += 1;
                }
                spent = spent.saturating_add(steps);
                let delay = DISCOUNT_A_TURN * (turn_number(&playout.game) - turn) as f32;
                if is_legal {
                    *sum += chances_in(playout.cache, &playout.game)[seat.index()] * (1.0 - delay);
                }
            }
            trials += 1;
        }
        actions.iter_mut().for_each(|(_, sum)| *sum /= trials as f32);
        actions.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(actions)
    }
}

fn chances_in(cache: &mut BoardCache, game: &Game) -> Vec<f32> {
    let seats = game.seats().into_iter();
    if game.is_over() {
        return seats.map(|seat| u8::from(game.winner() == Some(seat)).into()).collect();
    }
    cache.update(game);
    let network = &fitted::NETWORK;
    let odds = |seat| network::exp(network.rating(&network.units(&features(cache, game, seat))));
    let odds: Vec<f32> = seats.map(odds).collect();
    let total: f32 = odds.iter().sum();
    odds.iter().map(|it| it / total).collect()
}
