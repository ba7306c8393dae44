//! Sharing a budget of trials among actions, by successive halving.

use alloc::vec::Vec;

use crate::Action;

/// After each so many trials, whatever is clearly behind is dropped.
const BATCH: usize = 8;
/// Clearly is by two standard errors. This is the square.
const CLEARLY: f32 = 4.0;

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

    fn merit(&self) -> f32 {
        self.head_start + self.chances.iter().sum::<f32>() / self.chances.len().max(1) as f32
    }

    /// Trials of the same number had the same luck, so it is their differences that count. An
    /// action that only changes the order of a turn makes none, and is dropped too.
    fn is_beaten_by(&self, leader: &Self) -> bool {
        let (lead, trials) = (leader.merit() - self.merit(), self.chances.len() as f32);
        let mean = lead - (leader.head_start - self.head_start);
        let deviations = leader.chances.iter().zip(&self.chances).map(|(a, b)| a - b - mean);
        let variance = deviations.map(|it| it * it).sum::<f32>() / (trials - 1.0);
        lead * lead * trials >= CLEARLY * variance
    }
}

fn sort(field: &mut [Candidate]) {
    field.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
}

/// The best of a field of two or more. Each round has an equal share of the budget. `trial` takes
/// an action and the trial's number, and gives the chance to win and the steps that it took, or
/// `None` to call the race off.
pub(super) fn race(
    mut field: Vec<Candidate>,
    budget: u32,
    mut trial: impl FnMut(Action, usize) -> Option<(f32, u32)>,
) -> Option<Action> {
    let (share, mut number) = (budget / field.len().next_power_of_two().ilog2(), 0);
    let mut places = field.len();
    while field.len() > 1 {
        let mut spent = 0_u32;
        while spent < share && field.len() > 1 {
            for candidate in &mut field {
                let (chance, steps) = trial(candidate.action, number)?;
                candidate.chances.push(chance);
                spent = spent.saturating_add(steps);
            }
            number += 1;
            // Later looks are further apart, so that they take no more time than the trials.
            if number % (BATCH * (1 + number / 256).next_power_of_two()) == 0 {
                sort(&mut field);
                let leader = field.remove(0);
                field.retain(|candidate| !candidate.is_beaten_by(&leader));
                field.insert(0, leader);
            }
        }
        places = places.div_ceil(2);
        sort(&mut field);
        field.truncate(places);
    }
    Some(field[0].action)
}
