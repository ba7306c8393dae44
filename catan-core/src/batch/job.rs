//! The work on some neighboring games, which one thread does.

use alloc::vec::Vec;

use super::{
    BatchError, Outputs, Plan, Runner,
    error::{check_running, check_spare_memory},
    slot::{Row, Slot, is_legal},
};
use crate::{
    Action, Error, Events, Game, Seat,
    encode::{BoardCache, Draft, Encoding, Entry, OptionalPart},
};

/// The most games in a job.
pub(super) const LARGEST: usize = 256;
/// With more jobs than this, a batch watches its memory.
pub(super) const MANY: usize = 64;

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
    /// Play these actions, which are legal.
    Apply(&'a [Option<Action>]),
    /// Go on from these games.
    Set(&'a [Option<&'a Game>]),
}

/// Some games in a row, and their share of each array.
pub(super) struct Job<'a> {
    plan: &'a Plan,
    /// The number of its first game in the batch, and how many games that has.
    first: usize,
    total: usize,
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
        (first, total): (usize, usize),
        slots: &'a mut [Slot],
        legal: &'a mut [u64],
        boards: &'a mut [BoardCache],
        out: Outputs<'a>,
    ) -> Self {
        Self { plan, first, total, slots, legal, boards, out, backup: None, result: Ok(()) }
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
            if is_picked && !matches!(task, Task::Observe | Task::Start(_)) {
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
        let next = |slot: &Slot| (slot.next_seed(), slot.start as usize + self.total);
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
            if let Some(&later) = order.get(position + 4) {
                // A batch does not fit in a core's cache.
                runner.prefetch(&slots[later]);
            }
            if let Some(notes) = order.get(position + 2).and_then(|&it| slots[it].notes.as_ref()) {
                runner.prefetch(&**notes);
            }
            let (slot, game) = (&mut slots[at], first + at);
            let row = &mut Row {
                bits: &mut legal[at * words..][..words],
                mask: &mut out.masks[at * actions..][..actions],
            };
            match if only.is_none_or(|only| only[game]) { task } else { Task::Observe } {
                Task::Observe => {
                    row.write_mask();
                    row.fill_empty_mask(plan);
                }
                Task::Start(seeds) | Task::Reset(Some(seeds)) => {
                    slot.restart(plan, (seeds[game], game), row, stop)?;
                }
                Task::Reset(None) => slot.restart(plan, next(slot), row, stop)?,
                Task::Set(games) => {
                    slot.begin(plan, games[game].cloned(), slot.next_seed(), row, stop)?;
                }
                Task::Apply(actions) => {
                    slot.notes.iter_mut().for_each(|notes| notes.draft = Draft::default());
                    actions[game].iter().for_each(|action| slot.apply(action, events));
                    slot.advance_anew(plan, row, stop)?;
                }
                Task::Step(indices) => {
                    // Only a game that has ended gets here with an index that is not legal.
                    if is_legal(row.bits, indices[game]) {
                        row.bits.fill(0);
                        slot.play(encoding, indices[game] as usize, events);
                        if slot.advance(plan, listed, row, stop)? {
                            continue;
                        }
                    }
                    let is_over = slot.contest.game().is_over();
                    out.terminated.get_mut(at).into_iter().for_each(|it| *it = is_over);
                    out.truncated.get_mut(at).into_iter().for_each(|it| *it = !is_over);
                    slot.write_rewards(out.rewards.chunks_mut(plan.players).nth(at));
                    let finals = &mut out.final_observations;
                    observe_end(encoding, slot, out.viewer, finals.floats, at)?;
                    observe_end(encoding, slot, out.viewer, finals.bytes, at)?;
                    if plan.auto_reset {
                        slot.restart(plan, next(slot), row, stop)?;
                    }
                }
            }
        }
        let (viewer, rows) = (out.viewer, &mut out.observations);
        observe(encoding, slots, viewer, self.boards, rows.floats, runner, stop)?;
        observe(encoding, slots, viewer, self.boards, rows.bytes, runner, stop)
    }
}

/// Writes the rows in the order of memory, which the processor foresees.
#[inline(never)]
fn observe<E: Entry>(
    encoding: &Encoding,
    slots: &mut [Slot],
    viewer: Option<Seat>,
    boards: &mut [BoardCache],
    out: &mut [E],
    runner: &impl Runner,
    stop: &impl Fn() -> bool,
) -> Result<(), BatchError> {
    let rows = out.chunks_exact_mut(encoding.observation_size());
    let counts_cards = encoding.parts().contains(&OptionalPart::CardCounts);
    for (at, row) in rows.enumerate() {
        if stop() {
            return Err(BatchError::Stopped);
        }
        boards.get(at + 1).into_iter().for_each(|next| runner.prefetch(next));
        if counts_cards {
            // Each of these holds the address of the next.
            slots.get(at + 6).into_iter().for_each(|slot| runner.prefetch(&slot.notes));
            if let Some(notes) = slots.get(at + 4).and_then(|slot| slot.notes.as_ref()) {
                runner.prefetch(&notes.counting);
            }
            if let Some(Slot { notes: Some(notes), seat, .. }) = slots.get(at + 2) {
                notes.counting.prefetch(viewer.unwrap_or(*seat), runner);
            }
        }
        slots[at].observe(encoding, viewer, &mut boards[at], row)?;
    }
    Ok(())
}

#[cold]
fn observe_end<E: Entry>(
    encoding: &Encoding,
    slot: &mut Slot,
    viewer: Option<Seat>,
    out: &mut [E],
    at: usize,
) -> Result<(), Error> {
    let row = out.chunks_exact_mut(encoding.observation_size()).nth(at);
    row.map_or(Ok(()), |row| slot.observe(encoding, viewer, &mut BoardCache::default(), row))
}
