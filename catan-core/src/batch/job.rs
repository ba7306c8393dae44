//! The work on some neighboring games, which one thread does.

use alloc::{sync::Arc, vec, vec::Vec};

use super::{
    BatchError, Outputs, Runner,
    error::{check_running, check_spare_memory},
    slot::{Row, Slot, has_ended},
};
use crate::{
    Action, Error, Events, Seat,
    agents::Lineup,
    encode::{BoardCache, Encoding, Entry},
    error::invalid,
};

/// The most games in a job.
pub(super) const LARGEST: usize = 256;
/// With more jobs than this, a batch watches its memory.
pub(super) const MANY: usize = 64;
/// How many groups the games of a step are sorted into.
const KINDS: usize = 32;

/// What to do with each game that is not left out.
#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    Observe,
    /// Deal the first games of a new batch.
    Start(&'a [u64]),
    /// Deal these seeds, or the next ones.
    Reset(Option<&'a [u64]>),
    /// Play these indices, which are legal.
    Step(&'a [i64]),
}

/// What all games of a batch share.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) lineup: Arc<Lineup>,
    pub(super) encoding: Encoding,
    pub(super) players: usize,
    /// The first of the caller's seats.
    pub(super) first_seat: Seat,
    pub(super) auto_reset: bool,
    /// The number of each index's block.
    kinds: Vec<u8>,
    /// The index of `end_turn`.
    end_turn: usize,
}

impl Plan {
    pub(super) fn new(lineup: Arc<Lineup>) -> Result<Self, Error> {
        let no_seat = || invalid!("leave the caller a seat").at("agents").coded("invalid_value");
        let first_seat = lineup.callers().into_iter().next().ok_or_else(no_seat)?;
        let (game, encoding) = (lineup.template(), Encoding::new(lineup.template()));
        let blocks = encoding.action_blocks().iter().enumerate();
        Ok(Self {
            kinds: blocks.flat_map(|(number, it)| it.range().map(move |_| number as u8)).collect(),
            end_turn: encoding.index(&game.view(first_seat), Action::EndTurn).unwrap_or_default(),
            players: game.seats().len(),
            encoding,
            first_seat,
            auto_reset: true,
            lineup,
        })
    }

    /// The length of a row of bits.
    #[inline]
    pub(super) fn words(&self) -> usize {
        self.encoding.action_count().div_ceil(64)
    }

    fn has_agents(&self) -> bool {
        self.lineup.callers().len() < self.players
    }

    /// How many games are worth waking a thread for.
    pub(super) fn job_size(&self) -> usize {
        if self.has_agents() { 16 } else { LARGEST }
    }

    /// Whether the task may take more than some tenths of a second. Only such a task can be
    /// stopped, since the backup that this needs would slow a quick one.
    pub(super) fn may_take_long(&self, task: Task<'_>, games: usize, out: &Outputs<'_>) -> bool {
        // These are rough nanoseconds. The work on a game grows with its board, as `size` does.
        let size = self.encoding.observation_size();
        let step =
            if self.lineup.template().rules().has_extensions() { size / 8 } else { size / 16 };
        let each = match task {
            Task::Observe => 0,
            _ if self.lineup.has_slow_agents() => return true,
            Task::Step(_) if self.has_agents() => 16 * step,
            Task::Step(_) => step,
            Task::Start(_) | Task::Reset(_) => 16 * size,
        };
        let writing = out.masks.len() / 8 + out.features();
        games.saturating_mul(each).saturating_add(writing) > 400_000_000
    }

    /// Gives a game that ended before the caller moved an index to play, so that with `auto_reset`
    /// no mask is empty.
    #[inline]
    pub(super) fn fill_empty_mask(&self, row: &mut Row<'_>) {
        if self.auto_reset && !row.mask.is_empty() && has_ended(row.bits) {
            row.mask[self.end_turn] = true;
        }
    }

    /// The rows of a job, with those that play the same kind of action together. They then take the
    /// same branches, which the processor can predict.
    fn order(&self, indices: &[i64]) -> Vec<usize> {
        let kind = |index: i64| usize::from(*self.kinds.get(index as usize).unwrap_or(&0)) % KINDS;
        let (mut starts, mut order, mut total) = ([0; KINDS], vec![0; indices.len()], 0);
        indices.iter().for_each(|&index| starts[kind(index)] += 1);
        starts.iter_mut().for_each(|start| (*start, total) = (total, total + *start));
        for (row, &index) in indices.iter().enumerate() {
            order[starts[kind(index)]] = row;
            starts[kind(index)] += 1;
        }
        order
    }
}

/// Some games in a row, and their share of each array.
pub(super) struct Job<'a> {
    plan: &'a Plan,
    /// The number of its first game in the batch.
    first: usize,
    slots: &'a mut [Slot],
    legal: &'a mut [u64],
    /// One for each game, if observations are wanted.
    boards: &'a mut [BoardCache],
    out: Outputs<'a>,
    /// The slots and their legal indices as they were before the task.
    backup: Option<(Vec<Slot>, Vec<u64>)>,
    pub(super) result: Result<(), BatchError>,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        first: usize,
        slots: &'a mut [Slot],
        legal: &'a mut [u64],
        boards: &'a mut [BoardCache],
        out: Outputs<'a>,
    ) -> Self {
        Self { plan, first, slots, legal, boards, out, backup: None, result: Ok(()) }
    }

    /// Does the task to its end.
    pub(super) fn run(&mut self, task: Task<'_>, only: Option<&[bool]>, runner: &impl Runner) {
        self.result = self.work(task, only, runner, &|| false);
    }

    /// Does the task until the runner stops, and so that [`restore`](Self::restore) can undo it.
    pub(super) fn run_with_backup(
        &mut self,
        task: Task<'_>,
        only: Option<&[bool]>,
        watches_memory: bool,
        runner: &impl Runner,
    ) {
        self.result = check_running(runner).and_then(|()| {
            if watches_memory {
                check_spare_memory()?;
            }
            let is_picked =
                only.is_none_or(|it| it[self.first..][..self.slots.len()].contains(&true));
            if is_picked && matches!(task, Task::Reset(_) | Task::Step(_)) {
                self.backup = Some((self.slots.to_vec(), self.legal.to_vec()));
            }
            self.work(task, only, runner, &|| runner.has_stopped())
        });
    }

    /// Takes the task back, in the arrays too.
    pub(super) fn restore(&mut self, runner: &impl Runner) {
        if let Some((mut slots, legal)) = self.backup.take() {
            self.slots.swap_with_slice(&mut slots);
            self.legal.copy_from_slice(&legal);
            self.run(Task::Observe, None, runner);
        }
    }

    fn work(
        &mut self,
        task: Task<'_>,
        only: Option<&[bool]>,
        runner: &impl Runner,
        stop: &impl Fn() -> bool,
    ) -> Result<(), BatchError> {
        let (plan, first, encoding) = (self.plan, self.first, &self.plan.encoding);
        let (slots, legal, out) = (&mut *self.slots, &mut *self.legal, &mut self.out);
        out.rewards.fill(0.0);
        out.terminated.fill(false);
        out.truncated.fill(false);
        out.masks.fill(false);
        let (words, actions) = (plan.words(), out.masks.len() / slots.len());
        let (listed, events) = (&mut Vec::with_capacity(64), &mut Events::default());
        let order = match task {
            Task::Step(indices) => plan.order(&indices[first..][..slots.len()]),
            _ => (0..slots.len()).collect(),
        };

        for (position, &at) in order.iter().enumerate() {
            if stop() {
                return Err(BatchError::Stopped);
            }
            if let Some(&later) = order.get(position + 2) {
                // A batch does not fit in a core's cache.
                runner.prefetch(&slots[later]);
            }
            let (slot, game) = (&mut slots[at], first + at);
            let row = &mut Row {
                bits: &mut legal[at * words..][..words],
                mask: &mut out.masks[at * actions..][..actions],
            };
            match if only.is_none_or(|only| only[game]) { task } else { Task::Observe } {
                Task::Observe => {
                    row.write_mask();
                    plan.fill_empty_mask(row);
                }
                Task::Start(seeds) | Task::Reset(Some(seeds)) => {
                    slot.restart(plan, Some(seeds[game]), row, stop)?;
                }
                Task::Reset(None) => slot.restart(plan, None, row, stop)?,
                Task::Step(indices) => {
                    let mut goes_on = false;
                    if !has_ended(row.bits) {
                        row.bits.fill(0);
                        let action = encoding.action(&slot.view(), indices[game] as usize);
                        let action = action.expect("a legal index has an action");
                        slot.contest.apply(action, events).expect("a listed action is accepted");
                        goes_on = slot.advance(encoding, listed, row, stop)?;
                    }
                    if !goes_on {
                        let is_over = slot.contest.game().is_over();
                        out.terminated.get_mut(at).into_iter().for_each(|it| *it = is_over);
                        out.truncated.get_mut(at).into_iter().for_each(|it| *it = !is_over);
                        slot.write_rewards(out.rewards.chunks_mut(plan.players).nth(at));
                        if plan.auto_reset {
                            slot.restart(plan, None, row, stop)?;
                        }
                    }
                }
            }
        }
        observe(encoding, slots, self.boards, out.observations, stop)?;
        observe(encoding, slots, self.boards, out.observations_i8, stop)
    }
}

/// Writes the rows in the order of memory, which the processor foresees.
#[inline(never)]
fn observe<E: Entry>(
    encoding: &Encoding,
    slots: &[Slot],
    boards: &mut [BoardCache],
    out: &mut [E],
    stop: &impl Fn() -> bool,
) -> Result<(), BatchError> {
    let rows = out.chunks_exact_mut(encoding.observation_size());
    for ((slot, board), row) in slots.iter().zip(boards).zip(rows) {
        if stop() {
            return Err(BatchError::Stopped);
        }
        encoding.observe_cached(&slot.view(), board, row)?;
    }
    Ok(())
}
