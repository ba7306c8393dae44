//! Sharing a budget of trials among plans, by successive halving.

use alloc::vec::Vec;

/// After each so many trials, whatever is clearly behind is dropped.
const BATCH: usize = 12;
/// Clearly is by two and a half standard errors. This is the square.
const SQUARED_MARGIN: f32 = 6.25;
/// A first rating says about as much as so many trials.
const WORTH_OF_A_RATING: f32 = 10.0;

/// How much the mean of so many trials counts, beside a first rating that keeps `trust` as much
/// weight as they have.
pub(super) fn share_of_trials(trials: usize, trust: f32) -> f32 {
    trials as f32 / (trials as f32 * (1.0 + trust) + WORTH_OF_A_RATING)
}

struct Candidate {
    number: usize,
    rating: f32,
    /// The chance to win after each trial.
    chances: Vec<f32>,
}

impl Candidate {
    fn mean(&self) -> f32 {
        self.chances.iter().sum::<f32>() / self.chances.len().max(1) as f32
    }

    fn estimate(&self, trust: f32) -> f32 {
        self.rating + share_of_trials(self.chances.len(), trust) * (self.mean() - self.rating)
    }

    /// Trials of the same number had the same luck, so it is their differences that count. A plan
    /// that only changes the order of a turn makes none, and is dropped too.
    fn is_beaten_by(&self, leader: &Self, trust: f32) -> bool {
        let (lead, trials) =
            (leader.estimate(trust) - self.estimate(trust), self.chances.len() as f32);
        let mean = leader.mean() - self.mean();
        let deviations = leader.chances.iter().zip(&self.chances).map(|(a, b)| a - b - mean);
        let variance = deviations.map(|it| it * it).sum::<f32>() / (trials - 1.0);
        lead * lead * (trials + WORTH_OF_A_RATING) >= SQUARED_MARGIN * variance
    }
}

/// Which of some candidates is best, given a first rating of each. Each round has an equal share of
/// the budget. `trial` takes a candidate's number and the trial's, and gives the chance to win and
/// the steps that it took, or `None` to stop without a result.
pub(super) fn best_by_halving(
    ratings: impl Iterator<Item = f32>,
    trust: f32,
    budget: u64,
    mut trial: impl FnMut(usize, usize) -> Option<(f32, u64)>,
) -> Option<usize> {
    let candidate = |(number, rating)| Candidate { number, rating, chances: Vec::new() };
    let sort =
        |all: &mut [Candidate]| all.sort_by(|a, b| b.estimate(trust).total_cmp(&a.estimate(trust)));
    let mut candidates = Vec::from_iter(ratings.enumerate().map(candidate));
    let share = budget / u64::from(candidates.len().next_power_of_two().ilog2().max(1));
    let (mut places, mut number) = (candidates.len(), 0);
    while candidates.len() > 1 {
        let mut spent = 0;
        while spent < share && candidates.len() > 1 {
            for candidate in &mut candidates {
                let (chance, steps) = trial(candidate.number, number)?;
                candidate.chances.push(chance);
                spent += steps;
            }
            number += 1;
            // Later looks are further apart, so that they take no more time than the trials.
            if number % (BATCH * (1 + number / 256).next_power_of_two()) == 0 {
                sort(&mut candidates);
                let leader = candidates.remove(0);
                candidates.retain(|candidate| !candidate.is_beaten_by(&leader, trust));
                candidates.insert(0, leader);
            }
        }
        places = places.div_ceil(2);
        sort(&mut candidates);
        candidates.truncate(places);
    }
    candidates.first().map(|best| best.number)
}
