//! Sharing a budget of trials among actions, by successive halving.

use alloc::vec::Vec;

use crate::Action;

/// After each so many trials, whatever is clearly behind is dropped.
const BATCH: usize = 8;
/// Clearly is by two standard errors. This is the square.
const SQUARED_MARGIN: f32 = 4.0;

pub(super) struct Candidate {
    action: Action,
    head_start: f32,
    /// The chance to win after each trial.
    chances: Vec<f32>,
}

impl Candidate {
    pub(super) fn new(action: Action, head_start: f32) -> Self {
        Self { action, head_start, chances: Vec::new() }
    }

    fn mean_chance(&self) -> f32 {
        self.head_start + self.chances.iter().sum::<f32>() / self.chances.len().max(1) as f32
    }

    /// Trials of the same number had the same luck, so it is their differences that count. An
    /// action that only changes the order of a turn makes none, and is dropped too.
    fn is_beaten_by(&self, leader: &Self) -> bool {
        let (lead, trials) = (leader.mean_chance() - self.mean_chance(), self.chances.len() as f32);
        let mean = lead - (leader.head_start - self.head_start);
        let deviations = leader.chances.iter().zip(&self.chances).map(|(a, b)| a - b - mean);
        let variance = deviations.map(|it| it * it).sum::<f32>() / (trials - 1.0);
        lead * lead * trials >= SQUARED_MARGIN * variance
    }
}

fn sort(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.mean_chance().total_cmp(&a.mean_chance()));
}

/// The best of two or more candidates. Each round has an equal share of the budget. `trial` takes
/// an action and the trial's number, and gives the chance to win and the steps that it took, or
/// `None` to stop without a result.
pub(super) fn best_by_halving(
    mut candidates: Vec<Candidate>,
    budget: u32,
    mut trial: impl FnMut(Action, usize) -> Option<(f32, u32)>,
) -> Option<Action> {
    let (share, mut number) = (budget / candidates.len().next_power_of_two().ilog2(), 0);
    let mut places = candidates.len();
    while candidates.len() > 1 {
        let mut spent = 0_u32;
        while spent < share && candidates.len() > 1 {
            for candidate in &mut candidates {
                let (chance, steps) = trial(candidate.action, number)?;
                candidate.chances.push(chance);
                spent = spent.saturating_add(steps);
            }
            number += 1;
            // Later looks are further apart, so that they take no more time than the trials.
            if number % (BATCH * (1 + number / 256).next_power_of_two()) == 0 {
                sort(&mut candidates);
                let leader = candidates.remove(0);
                candidates.retain(|candidate| !candidate.is_beaten_by(&leader));
                candidates.insert(0, leader);
            }
        }
        places = places.div_ceil(2);
        sort(&mut candidates);
        candidates.truncate(places);
    }
    Some(candidates[0].action)
}
