//! Sharing a round among threads: the leaves go out as rows, and their estimates come back as rows.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{
    JOB_SIZE, Plan,
    nodes::Values,
    simulation::{Scratch, Tree},
};
use crate::{
    Error,
    batch::{BatchError, Runner},
    encode::Entry,
    error::{ensure, invalid},
};

/// Some neighboring trees, with a row for each that has not finished.
struct Job<'a, E> {
    trees: &'a mut [Tree],
    first_row: usize,
    observations: &'a mut [E],
    masks: &'a mut [bool],
    /// How many rows it has filled.
    result: Result<usize, BatchError>,
}

impl<E: Entry> Job<'_, E> {
    fn run(&mut self, plan: &Plan, runner: &impl Runner) -> Result<usize, BatchError> {
        let (encoding, mut scratch) = (&plan.encoding, Scratch::new(&self.trees[0].root));
        let (features, actions) = (encoding.observation_size(), encoding.action_count());
        let mut row = 0;
        self.masks.fill(false);
        for at in 0..self.trees.len() {
            self.trees.get(at + 2).inspect(|&later| runner.prefetch(later));
            self.trees.get(at + 1).inspect(|next| next.prefetch_root(runner));
            let tree = &mut self.trees[at];
            let Some(seat) = tree.find_leaf(plan, &mut scratch, runner)? else {
                continue;
            };
            let mask = &mut self.masks[row * actions..][..actions];
            tree.leaf.actions.iter().for_each(|&index| mask[index as usize] = true);
            let observation = &mut self.observations[row * features..][..features];
            encoding.observe_cached(&scratch.game.view(seat), &mut tree.board, observation)?;
            row += 1;
        }
        Ok(row)
    }
}

/// Fills the first rows with a leaf of each tree that has one, and returns their number.
pub(super) fn find_leaves<E: Entry>(
    plan: &Plan,
    trees: &mut [Tree],
    observations: &mut [E],
    masks: &mut [bool],
    runner: &impl Runner,
) -> Result<usize, BatchError> {
    let (features, actions) = (plan.encoding.observation_size(), plan.encoding.action_count());
    check_shape("observations", observations.len(), trees.len(), features)?;
    check_shape("masks", masks.len(), trees.len(), actions)?;
    let (mut jobs, mut rest, mut first_row) = (Vec::new(), (&mut *observations, &mut *masks), 0);
    for trees in trees.chunks_mut(JOB_SIZE) {
        let rows = trees.iter().filter(|tree| !tree.is_finished).count();
        let observations = rest.0.split_off_mut(..rows * features).unwrap_or_default();
        let masks = rest.1.split_off_mut(..rows * actions).unwrap_or_default();
        jobs.push(Job { trees, first_row, observations, masks, result: Ok(0) });
        first_row += rows;
    }
    runner.run(&mut jobs, |job| job.result = job.run(plan, runner));

    // A tree whose last simulations all reached the end of the game has left its row empty.
    let filled = jobs.into_iter().map(|job| Ok(job.first_row..job.first_row + job.result?));
    let mut count = 0;
    for rows in filled.collect::<Result<Vec<_>, BatchError>>()? {
        if rows.start > count {
            observations.copy_within(rows.start * features..rows.end * features, count * features);
            masks.copy_within(rows.start * actions..rows.end * actions, count * actions);
        }
        count += rows.len();
    }
    Ok(count)
}

/// Changes no tree unless all the numbers can be used.
pub(super) fn back_up(
    plan: &Plan,
    trees: &mut [Tree],
    mut priors: &[f32],
    mut values: &[f32],
    runner: &impl Runner,
) -> Result<(), Error> {
    let (actions, players) = (plan.encoding.action_count(), plan.players);
    let leaves = |trees: &[Tree]| trees.iter().filter(|tree| tree.leaf.seat.is_some()).count();
    let count = leaves(trees);
    check_shape("priors", priors.len(), count, actions)?;
    check_shape("values", values.len(), count, players)?;
    check_range("priors", priors, actions, 0.0..=f32::MAX, "a finite number that is not negative")?;
    // Larger ones could overflow a mean.
    check_range("values", values, players, -1e30..=1e30, "a finite number from -1e30 to 1e30")?;

    let mut jobs = Vec::from_iter(trees.chunks_mut(JOB_SIZE).map(|trees| {
        let rows = leaves(trees);
        let priors = priors.split_off(..rows * actions).unwrap_or_default();
        (trees, priors, values.split_off(..rows * players).unwrap_or_default())
    }));
    runner.run(&mut jobs, |(trees, priors, values)| {
        let mut rows = priors.chunks_exact(actions).zip(values.chunks_exact(players));
        for at in 0..trees.len() {
            trees.get(at + 2).inspect(|later| later.prefetch_path(runner));
            let tree = &mut trees[at];
            let Some((priors, row)) = tree.leaf.seat.and_then(|_| rows.next()) else { continue };
            let values: Values = core::array::from_fn(|seat| row.get(seat).copied().unwrap_or(0.0));
            tree.back_up(plan, priors, &values);
        }
    });
    Ok(())
}

fn check_shape(name: &str, found: usize, rows: usize, width: usize) -> Result<(), Error> {
    ensure!(
        Some(found) == rows.checked_mul(width),
        "{name} has {found} entries, not {rows} rows of {width}"
    );
    Ok(())
}

fn check_range(
    name: &str,
    numbers: &[f32],
    width: usize,
    range: RangeInclusive<f32>,
    wanted: &str,
) -> Result<(), Error> {
    let is_usable = |number: f32| (number >= *range.start()) & (number <= *range.end());
    // Without an early exit, this runs on vectors.
    if numbers.iter().fold(true, |all, &number| all & is_usable(number)) {
        return Ok(());
    }
    let at = numbers.iter().position(|&number| !is_usable(number)).unwrap_or_default();
    let error = invalid!("expected {wanted}, found {:?}", numbers[at]);
    Err(error.at_index(at % width).at_index(at / width).at(name).coded("invalid_value"))
}
