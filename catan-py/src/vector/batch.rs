//! The games of a `VectorGame`, with no Python in them.

use std::{slice::ChunksMut, sync::Arc};

use catan_core::{
    Action, Error, Events, Game, Seat, Seats, View,
    agents::{Lineup, Match, nth_seed},
    encode::Encoding,
};

use crate::crew::Crew;

/// One game, at a decision of the caller or at its end.
pub struct Slot {
    pub contest: Match,
    /// The caller's seat that is to move, or that moved last.
    pub seat: Seat,
    /// Whether the rewards of its end have been given.
    is_paid: bool,
}

impl Slot {
    pub fn view(&self) -> View<'_> {
        self.contest.game().view(self.seat)
    }

    /// Plays on to the caller's next decision, and notes its legal indices in a blank row.
    #[inline(always)]
    fn advance(&mut self, encoding: &Encoding, legal: &mut Vec<Action>, row: &mut Row<'_>) -> Done {
        self.seat = self.contest.advance(legal, drop)?.unwrap_or(self.seat);
        let view = self.view();
        for &action in legal.iter() {
            let index = encoding.index(&view, action).expect("every listed action has an index");
            row.bits[index / 64] |= 1 << (index % 64);
            if let Some(entry) = row.mask.get_mut(index) {
                *entry = true;
            }
        }
        Ok(())
    }

    /// Asks for its memory ahead of use. A batch does not fit in a core's cache.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn prefetch(&self) {
        #[cfg(target_arch = "x86_64")]
        for offset in (0..size_of::<Self>()).step_by(64) {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let line = std::ptr::from_ref(self).cast::<i8>().wrapping_add(offset);
            // SAFETY: every x86-64 has SSE, and a prefetch reads nothing.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(line) };
        }
    }

    /// The winner gets 1, and the others share -1.
    fn pay(&mut self, rewards: &mut [f32]) {
        let is_due = !std::mem::replace(&mut self.is_paid, true);
        if let Some(winner) = self.contest.game().winner().filter(|_| is_due) {
            rewards.fill(-1.0 / (rewards.len() - 1) as f32);
            rewards[winner.index()] = 1.0;
        }
    }
}

type Done = Result<(), Error>;

/// The legal indices of one game.
struct Row<'a> {
    bits: &'a mut [u64],
    /// Empty if it is not wanted.
    mask: &'a mut [bool],
}

/// How many groups the games of a step are sorted into.
const KINDS: usize = 32;

/// What to do with each game that is not left out.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Look,
    /// Deal these seeds, or the next ones.
    Reset(Option<&'a [u64]>),
    /// Play these indices, which are legal.
    Step(&'a [i64]),
}

/// The arrays to write, with a row for each game. Those that are not wanted are empty.
#[derive(Default)]
pub struct Outputs<'a> {
    pub rewards: &'a mut [f32],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
    pub masks: &'a mut [bool],
    pub observations: &'a mut [f32],
}

/// Some games in a row, and their share of each array.
struct Job<'a> {
    first: usize,
    slots: &'a mut [Slot],
    legal: &'a mut [u64],
    out: Outputs<'a>,
}

pub struct Plan {
    pub encoding: Encoding,
    pub players: usize,
    /// The first of the caller's seats.
    first_seat: Seat,
    auto_reset: bool,
    /// How many games are worth waking a thread for.
    grain: usize,
    /// The number of each index's block.
    kinds: Vec<u8>,
}

pub struct Batch {
    pub slots: Vec<Slot>,
    pub plan: Plan,
    /// A row of bits for each game: its legal indices. A game that has ended has none.
    legal: Vec<u64>,
    crew: Crew,
}

impl Batch {
    /// Room for `count` games, unless the memory is lacking. They must be reset before use.
    pub fn new(
        lineup: Lineup,
        callers: Seats,
        auto_reset: bool,
        count: usize,
        crew: Crew,
    ) -> Result<Option<Self>, Error> {
        let (lineup, mut slots, mut legal) = (Arc::new(lineup), Vec::new(), Vec::new());
        let plan = Plan::new(Match::new(lineup.clone(), 0)?.game(), callers, auto_reset);
        let words = count * plan.words();
        if slots.try_reserve_exact(count).and(legal.try_reserve_exact(words)).is_err() {
            return Ok(None);
        }
        legal.resize(words, 0);
        for _ in 0..count {
            let contest = Match::new(lineup.clone(), 0)?;
            slots.push(Slot { contest, seat: plan.first_seat, is_paid: false });
        }
        Ok(Some(Self { slots, plan, legal, crew }))
    }

    /// The first game that is in play and may not play its index.
    pub fn find_illegal(&self, indices: &[i64], only: Option<&[bool]>) -> Option<usize> {
        let mut rows = self.legal.chunks_exact(self.plan.words()).zip(indices).enumerate();
        rows.position(|(game, (bits, &index))| {
            let word = usize::try_from(index).ok().and_then(|index| bits.get(index / 64));
            let is_legal = word.is_some_and(|word| word >> (index % 64) & 1 == 1);
            !is_legal && only.is_none_or(|only| only[game]) && !has_ended(bits)
        })
    }

    pub fn run(&mut self, task: Task<'_>, only: Option<&[bool]>, out: Outputs<'_>) -> Done {
        let (plan, grain) = (&self.plan, self.plan.grain);
        let mut rewards = out.rewards.chunks_mut(grain * plan.players);
        let (mut terminated, mut truncated) =
            (out.terminated.chunks_mut(grain), out.truncated.chunks_mut(grain));
        let mut masks = out.masks.chunks_mut(grain * plan.encoding.action_count());
        let mut observations =
            out.observations.chunks_mut(grain * plan.encoding.observation_size());
        let shares = self.slots.chunks_mut(grain).zip(self.legal.chunks_mut(grain * plan.words()));
        let jobs = shares.enumerate().map(|(number, (slots, legal))| {
            let out = Outputs {
                rewards: next(&mut rewards),
                terminated: next(&mut terminated),
                truncated: next(&mut truncated),
                masks: next(&mut masks),
                observations: next(&mut observations),
            };
            Job { first: number * grain, slots, legal, out }
        });
        self.crew.run(Vec::from_iter(jobs).into_iter(), |job| plan.work(task, only, job))
    }
}

fn next<'a, T>(chunks: &mut ChunksMut<'a, T>) -> &'a mut [T] {
    chunks.next().unwrap_or_default()
}

fn has_ended(bits: &[u64]) -> bool {
    bits.iter().fold(0, |any, word| any | word) == 0
}

impl Plan {
    /// `callers` are the seats that have no agent. There is at least one.
    fn new(game: &Game, callers: Seats, auto_reset: bool) -> Self {
        let encoding = Encoding::new(game);
        let blocks = encoding.action_blocks().iter().enumerate();
        Self {
            kinds: blocks.flat_map(|(number, it)| it.range().map(move |_| number as u8)).collect(),
            encoding,
            players: game.seats().len(),
            first_seat: callers.into_iter().next().unwrap_or_default(),
            auto_reset,
            grain: if callers == game.seats() { 256 } else { 16 },
        }
    }

    fn words(&self) -> usize {
        self.encoding.action_count().div_ceil(64)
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

    fn work(&self, task: Task<'_>, only: Option<&[bool]>, job: Job<'_>) -> Done {
        let (Job { first, slots, legal, out }, encoding) = (job, &self.encoding);
        out.rewards.fill(0.0);
        out.terminated.fill(false);
        out.truncated.fill(false);
        out.masks.fill(false);
        let (words, actions) = (self.words(), out.masks.len() / slots.len());
        let features = out.observations.len() / slots.len();
        let (listed, events) = (&mut Vec::with_capacity(64), &mut Events::default());
        let order = match task {
            Task::Step(indices) => self.order(&indices[first..][..slots.len()]),
            _ => (0..slots.len()).collect(),
        };

        for (position, &at) in order.iter().enumerate() {
            order.get(position + 2).into_iter().for_each(|&later| slots[later].prefetch());
            let (slot, game) = (&mut slots[at], first + at);
            let row = &mut Row {
                bits: &mut legal[at * words..][..words],
                mask: &mut out.masks[at * actions..][..actions],
            };
            match if only.is_none_or(|only| only[game]) { task } else { Task::Look } {
                Task::Look => spread(row.bits, row.mask),
                Task::Reset(seeds) => self.restart(slot, seeds.map(|seeds| seeds[game]), row)?,
                Task::Step(indices) => {
                    listed.clear();
                    if !has_ended(row.bits) {
                        row.bits.fill(0);
                        let action = encoding.action(&slot.view(), indices[game] as usize);
                        let action = action.expect("a legal index has an action");
                        slot.contest.apply(action, events).expect("a listed action is accepted");
                        slot.advance(encoding, listed, row)?;
                    }
                    if listed.is_empty() {
                        let is_over = slot.contest.game().is_over();
                        (out.terminated[at], out.truncated[at]) = (is_over, !is_over);
                        slot.pay(&mut out.rewards[at * self.players..][..self.players]);
                        if self.auto_reset {
                            self.restart(slot, None, row)?;
                        }
                    }
                }
            }
            if features > 0 {
                encoding
                    .observe(&slot.view(), &mut out.observations[at * features..][..features])?;
            }
        }
        Ok(())
    }

    /// Deals the game of this seed, or else the one that follows the last.
    #[inline(never)]
    fn restart(&self, slot: &mut Slot, seed: Option<u64>, row: &mut Row<'_>) -> Done {
        row.bits.fill(0);
        (slot.seat, slot.is_paid) = (self.first_seat, false);
        slot.contest.restart(seed.unwrap_or_else(|| nth_seed(slot.contest.seed(), 0)))?;
        slot.advance(&self.encoding, &mut Vec::new(), row)
    }
}

/// Sets the entries of a blank mask.
#[inline]
fn spread(bits: &[u64], mask: &mut [bool]) {
    for (mut word, entries) in bits.iter().copied().zip(mask.chunks_mut(64)) {
        while word != 0 {
            entries[word.trailing_zeros() as usize] = true;
            word &= word - 1;
        }
    }
}
