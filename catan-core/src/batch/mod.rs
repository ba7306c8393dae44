//! Many games by the same rules, stepped together and read as arrays, for learning.
//!
//! ```
//! use catan_core::{Config, agents::Lineup, batch::{Batch, Outputs, Serial}};
//!
//! let bot = Some("random");
//! let lineup = Lineup::new(Config::new(3), &[None, bot, bot])?.turn_limit(500);
//! let mut batch = Batch::new(lineup, &[7, 8], &Serial)?;
//! let actions = batch.encoding().action_count();
//! let (mut masks, mut rewards) = (vec![false; 2 * actions], [0.0; 2 * 3]);
//! batch.observe(Outputs::default().masks(&mut masks), &Serial)?;
//! for _ in 0..100 {
//!     let first_legal = |mask: &[bool]| mask.iter().position(|&is_legal| is_legal).unwrap() as i64;
//!     let indices: Vec<i64> = masks.chunks(actions).map(first_legal).collect();
//!     let out = Outputs::default().masks(&mut masks).rewards(&mut rewards);
//!     batch.step(&indices, None, out, &Serial)?;
//! }
//! assert_eq!(batch.seat(0), batch.game(0).to_move().unwrap());
//!
//! batch.reset(Some(&[7, 8]), None, &Serial)?;
//! assert_eq!(batch.game(1).step(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counting;
mod error;
mod job;
mod notes;
mod outputs;
mod plan;
mod runner;
mod save;
mod setup;
mod slot;

use alloc::{vec, vec::Vec};
use core::fmt;

pub use error::BatchError;
pub(crate) use error::check_spare_memory;
use job::{Job, Task};
pub use outputs::Outputs;
use plan::Plan;
pub use runner::{Runner, Serial};
pub use setup::Setup;
use slot::Slot;

use crate::{
    Action, Error, Event, Game, History, Seat,
    agents::Match,
    encode::{BoardCache, Encoding},
    error::{ensure, invalid},
};

/// Games that each wait for a decision of the caller. The agents of a
/// [`Lineup`](crate::agents::Lineup) play the other seats.
///
/// A call is whole or not at all: after an illegal index or a stop, no game has moved. The results
/// depend on the seeds alone, never on the [`Runner`]. A clone has the same future, and so has a
/// batch that went through `serde`; that form holds every hand and the dice to come.
/// [The module](self) has an example.
#[derive(Clone)]
pub struct Batch {
    plan: Plan,
    slots: Vec<Slot>,
    /// A row of bits for each game: its legal indices. A game that has ended has none.
    legal: Vec<u64>,
    /// One for each game, once observations have been asked for.
    boards: Vec<BoardCache>,
}

/// The examples of the module and of [`Setup`] show how these fit together.
impl Batch {
    /// Deals a game for each seed, and plays it up to the caller's first decision. A seed also fixes
    /// the agents, and the series of games that follow in its place.
    ///
    /// # Errors
    /// The caller has no seat, a game cannot be dealt, a start is over or has other rules, a part
    /// does not suit the rules, the memory is lacking, or the runner has stopped.
    pub fn new(
        setup: impl Into<Setup>,
        seeds: &[u64],
        runner: &impl Runner,
    ) -> Result<Self, BatchError> {
        let mut setup = setup.into();
        let (seating, count) = (setup.seating.take(), seeds.len());
        if let Some(found) = seating.as_ref().map(Vec::len).filter(|&found| found != count) {
            return Err(invalid!("expected {count} lists, found {found}").at("agents").into());
        }
        let plan = Plan::new(setup)?;
        let blank = Slot::new(&plan, Match::new(plan.lineups[0].clone(), 0)?);
        let mut this = Self::of(plan, core::iter::repeat_n(&blank, count), runner)?;
        for (slot, number) in this.slots.iter_mut().zip(seating.unwrap_or_default()) {
            slot.contest.set_lineup(this.plan.lineups[number].clone());
        }
        this.run(Task::Start(seeds), None, Outputs::default(), runner).map(|()| this)
    }

    /// Whether a game that ends restarts in the same step, as it does by default. Otherwise it
    /// keeps its last observation and an empty mask, and ignores its index until it is reset.
    #[must_use]
    pub fn auto_reset(mut self, auto_reset: bool) -> Self {
        self.plan.auto_reset = auto_reset;
        self
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The layout of the masks and observations.
    pub fn encoding(&self) -> &Encoding {
        &self.plan.encoding
    }

    /// One of the games.
    ///
    /// # Panics
    /// If `index` is not below [`len`](Self::len).
    pub fn game(&self, index: usize) -> &Game {
        self.slots[index].contest.game()
    }

    /// One of the games with its moves, if the batch [keeps them](Setup::history).
    ///
    /// # Panics
    /// If `index` is not below [`len`](Self::len).
    pub fn history(&self, index: usize) -> Option<History> {
        Some(self.slots[index].notes.as_ref()?.log.as_ref()?.history())
    }

    /// The same for the last game that ended there and has made way for another.
    ///
    /// # Panics
    /// If `index` is not below [`len`](Self::len).
    pub fn last_history(&self, index: usize) -> Option<History> {
        Some(self.slots[index].notes.as_ref()?.last.as_ref()?.history())
    }

    /// All that has happened in one of the games, with nothing hidden, if the batch
    /// [keeps that](Setup::history).
    ///
    /// # Panics
    /// If `index` is not below [`len`](Self::len).
    pub fn events(&self, index: usize) -> Option<&[Event]> {
        Some(&self.slots[index].notes.as_ref()?.log.as_ref()?.events)
    }

    /// The seat to move in a game. If that has ended, it is the caller's seat that was asked last.
    ///
    /// # Panics
    /// If `index` is not below [`len`](Self::len).
    #[inline]
    pub fn seat(&self, index: usize) -> Seat {
        self.slots[index].seat
    }

    /// Writes the masks, and what the seat to move knows of each game.
    ///
    /// # Errors
    /// An array has the wrong length, or the runner has stopped.
    pub fn observe(&mut self, out: Outputs<'_>, runner: &impl Runner) -> Result<(), BatchError> {
        self.run(Task::Observe, None, out, runner)
    }

    /// Starts new games: all, or those that `only` picks. Without seeds, each is the next of its
    /// series.
    ///
    /// # Errors
    /// A list has the wrong length, the memory is lacking, or the runner has stopped.
    pub fn reset(
        &mut self,
        seeds: Option<&[u64]>,
        only: Option<&[bool]>,
        runner: &impl Runner,
    ) -> Result<(), BatchError> {
        self.check_lengths([("seeds", seeds.map(<[_]>::len)), ("only", only.map(<[_]>::len))])?;
        self.run(Task::Reset(seeds), only, Outputs::default(), runner)
    }

    /// Puts games in, each at its index and with its own dice to come. They get new agents, who play
    /// on to the caller's next decision. A game may be on any board of the same shape.
    ///
    /// # Errors
    /// An index is out of range or comes twice, a game is over or has other rules, the memory is
    /// lacking, or the runner has stopped.
    pub fn set_games(
        &mut self,
        games: &[(usize, Game)],
        runner: &impl Runner,
    ) -> Result<(), BatchError> {
        let admit = |(at, (_, game)): (usize, &(usize, Game))| {
            self.plan.admit(game).map_err(|error| error.at_index(at).at("games"))
        };
        let admitted: Vec<Game> = games.iter().enumerate().map(admit).collect::<Result<_, _>>()?;
        let mut placed = vec![None; self.len()];
        for (&(index, _), game) in games.iter().zip(&admitted) {
            let fault = |what| invalid!("{index} {what}").at("indices");
            let place = placed.get_mut(index).ok_or_else(|| fault("is out of range"))?;
            if place.replace(game).is_some() {
                return Err(fault("comes twice").into());
            }
        }
        let only = Vec::from_iter(placed.iter().map(Option::is_some));
        self.run(Task::Set(&placed), Some(&only), Outputs::default(), runner)
    }

    /// Plays any action that the rules accept for the seat to move, in each game that is given one,
    /// and plays on to the caller's next decision. A draft is dropped. If a game ends, its next
    /// [`step`](Self::step) reports that.
    ///
    /// # Errors
    /// An action is illegal, the list has the wrong length, the memory is lacking, or the runner has
    /// stopped.
    pub fn apply(
        &mut self,
        actions: &[Option<Action>],
        runner: &impl Runner,
    ) -> Result<(), BatchError> {
        self.check_lengths([("actions", Some(actions.len()))])?;
        for (game, (slot, action)) in self.slots.iter().zip(actions).enumerate() {
            let fault = |error: Error| error.at_index(game).at("actions");
            let Some(action) = *action else { continue };
            if slot.contest.is_cut_off() {
                return Err(fault(invalid!("the turn limit has cut the game off")).into());
            }
            slot.view().check(action).map_err(|refusal| fault(invalid!("{action}: {refusal}")))?;
        }
        let only = Vec::from_iter(actions.iter().map(Option::is_some));
        self.run(Task::Apply(actions), Some(&only), Outputs::default(), runner)
    }

    /// Plays one index in each game, or in those that `only` picks, and plays on to the caller's
    /// next decision. A game that has already ended ignores its index.
    ///
    /// A game that starts from a position can end before the caller has moved. Its next step
    /// reports that, and with [`auto_reset`](Self::auto_reset) its mask has `end_turn` until then,
    /// so that no mask is empty.
    ///
    /// # Errors
    /// An index is illegal, a list has the wrong length, the memory is lacking, or the runner has
    /// stopped.
    pub fn step(
        &mut self,
        indices: &[i64],
        only: Option<&[bool]>,
        out: Outputs<'_>,
        runner: &impl Runner,
    ) -> Result<(), BatchError> {
        self.check_lengths([("indices", Some(indices.len())), ("only", only.map(<[_]>::len))])?;
        if let Some(game) = self.find_illegal(indices, only) {
            return Err(BatchError::illegal(
                self.encoding(),
                &self.slots[game],
                game,
                indices[game],
            ));
        }
        self.run(Task::Step(indices), only, out, runner)
    }

    /// `clone`, for a batch that may be too large or take too long.
    ///
    /// # Errors
    /// The memory is lacking, or the runner has stopped.
    pub fn try_clone(&self, runner: &impl Runner) -> Result<Self, BatchError> {
        let mut copy = Self::of(self.plan.clone(), self.slots.iter(), runner)?;
        copy.legal.copy_from_slice(&self.legal);
        Ok(copy)
    }
}

impl Batch {
    /// A batch with copies of these slots, and no legal index yet.
    fn of<'a>(
        plan: Plan,
        originals: impl ExactSizeIterator<Item = &'a Slot>,
        runner: &impl Runner,
    ) -> Result<Self, BatchError> {
        let (mut slots, mut legal, words) = (Vec::new(), Vec::new(), plan.words());
        slots.try_reserve_exact(originals.len())?;
        legal.try_reserve_exact(originals.len().saturating_mul(words))?;
        for slot in originals {
            if (slots.len() + 1).is_multiple_of(job::LARGEST) {
                error::check_spare_memory()?;
                error::check_running(runner)?;
            }
            slots.push(slot.clone());
            legal.resize(slots.len() * words, 0);
        }
        Ok(Self { plan, slots, legal, boards: Vec::new() })
    }

    fn check_lengths<const N: usize>(
        &self,
        lists: [(&str, Option<usize>); N],
    ) -> Result<(), Error> {
        for (name, length) in lists {
            let (wanted, found) = (self.len(), length.unwrap_or(self.len()));
            ensure!(found == wanted, "{name} has {found} entries for {wanted} games");
        }
        Ok(())
    }

    /// The first game that is in play and may not play its index.
    fn find_illegal(&self, indices: &[i64], only: Option<&[bool]>) -> Option<usize> {
        let mut rows = self.legal.chunks_exact(self.plan.words()).zip(indices).enumerate();
        rows.position(|(game, (bits, &index))| {
            !slot::is_legal(bits, index)
                && only.is_none_or(|only| only[game])
                && !slot::has_ended(bits)
        })
    }

    fn run(
        &mut self,
        task: Task<'_>,
        only: Option<&[bool]>,
        mut out: Outputs<'_>,
        runner: &impl Runner,
    ) -> Result<(), BatchError> {
        let (plan, count) = (&self.plan, self.slots.len());
        out.check(plan, count)?;
        if let Some(seat) =
            out.viewer.filter(|&it| plan.lineups.iter().any(|l| !l.callers().contains(it)))
        {
            return Err(invalid!("{seat} is not the caller's in every game").at("seat").into());
        }
        let (size, may_take_long) = (plan.job_size(), plan.may_take_long(task, count, &out));
        if out.observations.len() > 0 && self.boards.is_empty() {
            self.boards.try_reserve_exact(count)?;
            self.boards.resize_with(count, BoardCache::default);
        }
        let mut boards = self.boards.chunks_mut(size);
        let shares = self.slots.chunks_mut(size).zip(self.legal.chunks_mut(size * plan.words()));
        let mut jobs = Vec::new();
        jobs.try_reserve_exact(shares.len())?;
        jobs.extend(shares.enumerate().map(|(number, (slots, legal))| {
            let out = out.split_off(plan, slots.len());
            Job::new(
                plan,
                (number * size, count),
                slots,
                legal,
                boards.next().unwrap_or_default(),
                out,
            )
        }));
        if !may_take_long {
            runner.run(&mut jobs, |job| job.run(task, only, runner));
            return jobs.into_iter().try_for_each(|job| job.result);
        }
        let is_large = jobs.len() > job::MANY;
        runner.run(&mut jobs, |job| job.run_with_backup(task, only, is_large, runner));
        let result = error::check_running(runner)
            .and_then(|()| jobs.iter().try_for_each(|job| job.result.clone()));
        if result.is_err() {
            runner.run(&mut jobs, |job| job.restore(runner));
        }
        result
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("len", &self.len()).finish_non_exhaustive()
    }
}
