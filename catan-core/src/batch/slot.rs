//! One game of a batch.

use alloc::{boxed::Box, vec::Vec};

use super::{Plan, notes::Notes};
use crate::{
    Action, Chance, Error, Events, Game, Seat, View,
    agents::{Match, nth_seed},
    encode::{BoardCache, Context, Draft, Drafting, Encoding, Entry},
};

/// One game, at a decision of the caller or at its end.
#[derive(Clone)]
pub(super) struct Slot {
    pub(super) contest: Match,
    /// The caller's seat that is to move, or that moved last.
    pub(super) seat: Seat,
    /// Whether the rewards of its end have been given.
    pub(super) is_rewarded: bool,
    /// The number of its start, if the batch has starts.
    pub(super) start: u32,
    pub(super) notes: Option<Box<Notes>>,
}

/// The legal indices of one game.
pub(super) struct Row<'a> {
    pub(super) bits: &'a mut [u64],
    /// Empty if it is not wanted.
    pub(super) mask: &'a mut [bool],
}

impl Row<'_> {
    #[inline(always)]
    fn add(&mut self, index: usize) {
        self.bits[index / 64] |= 1 << (index % 64);
        if let Some(entry) = self.mask.get_mut(index) {
            *entry = true;
        }
    }

    /// Sets the entries of a blank mask from the bits.
    #[inline]
    pub(super) fn write_mask(&mut self) {
        for (mut word, entries) in self.bits.iter().copied().zip(self.mask.chunks_mut(64)) {
            while word != 0 {
                entries[word.trailing_zeros() as usize] = true;
                word &= word - 1;
            }
        }
    }

    /// Gives a game that ended before the caller moved an index to play, so that with `auto_reset`
    /// no mask is empty.
    #[inline]
    pub(super) fn fill_empty_mask(&mut self, plan: &Plan) {
        if plan.auto_reset && !self.mask.is_empty() && has_ended(self.bits) {
            self.mask[plan.end_turn] = true;
        }
    }
}

#[inline]
pub(super) fn has_ended(bits: &[u64]) -> bool {
    bits.iter().all(|&word| word == 0)
}

#[inline]
pub(super) fn is_legal(bits: &[u64], index: i64) -> bool {
    let word = usize::try_from(index).ok().and_then(|index| bits.get(index / 64));
    word.is_some_and(|word| word >> (index as u64 % 64) & 1 == 1)
}

impl Slot {
    pub(super) fn new(plan: &Plan, contest: Match) -> Self {
        Self { contest, seat: Seat(0), is_rewarded: false, start: 0, notes: Notes::of(plan) }
    }

    #[inline]
    pub(super) fn view(&self) -> View<'_> {
        self.contest.game().view(self.seat)
    }

    pub(super) fn draft(&self) -> Draft {
        self.notes.as_ref().map(|notes| notes.draft).unwrap_or_default()
    }

    /// Plays a legal action for the seat to move.
    #[inline(always)]
    pub(super) fn apply(&mut self, action: &Action, events: &mut Events) {
        self.contest.apply(*action, events).expect("a legal action is accepted");
        if let Some(notes) = &mut self.notes {
            notes.follow(*action, events);
        }
    }

    /// Plays a legal index.
    #[inline(always)]
    pub(super) fn play(&mut self, encoding: &Encoding, index: usize, events: &mut Events) {
        let found;
        let action = match encoding.fixed_action(index) {
            Some(action) => action,
            None => {
                found = self.choose(encoding, index);
                let Some(action) = &found else { return };
                action
            }
        };
        self.apply(action, events);
    }

    /// What an index comes to that depends on the seat, or that adds to a draft.
    #[inline(never)]
    fn choose(&mut self, encoding: &Encoding, index: usize) -> Option<Action> {
        let view = self.contest.game().view(self.seat);
        match encoding.drafting().filter(|it| it.has(index)).zip(self.notes.as_mut()) {
            Some((drafting, notes)) => drafting.choose(&view, &mut notes.draft, index),
            None => encoding.action(&view, index),
        }
    }

    /// Plays on to the caller's next decision, and notes its legal indices in a blank row. It says
    /// whether there is one.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        plan: &Plan,
        scratch: &mut Vec<Action>,
        row: &mut Row<'_>,
        stop: &impl Fn() -> bool,
    ) -> Result<bool, Error> {
        if let Some(drafting) = plan.encoding.drafting() {
            return self.advance_with_drafts(plan, drafting, scratch, row, stop);
        }
        let goes_on = self.play_on(scratch, stop)?;
        if goes_on {
            let (game, view) = (self.contest.game(), self.view());
            plan.encoding.visit_legal(
                game,
                &view,
                scratch,
                #[inline(always)]
                |index| row.add(index),
            );
        }
        Ok(goes_on)
    }

    #[inline(always)]
    fn play_on(
        &mut self,
        scratch: &mut Vec<Action>,
        stop: &impl Fn() -> bool,
    ) -> Result<bool, Error> {
        let notes = &mut self.notes;
        let seat = self.contest.play_on(scratch, stop, |_, action, events| {
            notes.iter_mut().for_each(|notes| notes.follow(action, events));
        })?;
        self.seat = seat.unwrap_or(self.seat);
        Ok(seat.is_some())
    }

    #[inline(never)]
    fn advance_with_drafts(
        &mut self,
        plan: &Plan,
        drafting: &Drafting,
        legal: &mut Vec<Action>,
        row: &mut Row<'_>,
        stop: &dyn Fn() -> bool,
    ) -> Result<bool, Error> {
        let asked_last = self.seat;
        while self.play_on(legal, &stop)? {
            let (view, draft) = (self.view(), self.draft());
            drafting.visit(&view, &draft, &mut |index| row.add(index));
            if !draft.is_empty() {
                return Ok(true);
            }
            self.contest.game().legal_actions_into(legal);
            if !plan.plays_forced || legal.len() > 1 || !has_ended(row.bits) {
                let indices = legal.iter().map(|&action| plan.encoding.index(&view, action));
                indices.for_each(|it| row.add(it.expect("every listed action has an index")));
                return Ok(true);
            }
            drop(view);
            self.apply(&legal[0], &mut Events::default());
        }
        self.seat = asked_last;
        Ok(false)
    }

    /// The seed of the game that follows this one.
    pub(super) fn next_seed(&self) -> u64 {
        nth_seed(self.contest.seed(), 0)
    }

    /// Starts the game of this seed. With starts, it goes on from the one of that `number`.
    pub(super) fn restart(
        &mut self,
        plan: &Plan,
        (seed, number): (u64, usize),
        row: &mut Row<'_>,
        stop: &impl Fn() -> bool,
    ) -> Result<(), Error> {
        self.start = number.checked_rem(plan.starts.len()).unwrap_or(0) as u32;
        let mut start = plan.starts.get(self.start as usize).cloned();
        start.iter_mut().for_each(|game| game.reseed(seed));
        self.begin(plan, start, seed, row, stop)
    }

    /// Starts `game`, or else the one that `seed` deals, with the agents of that seed.
    #[inline(never)]
    pub(super) fn begin(
        &mut self,
        plan: &Plan,
        game: Option<Game>,
        seed: u64,
        row: &mut Row<'_>,
        stop: &impl Fn() -> bool,
    ) -> Result<(), Error> {
        let has_ended = self.contest.game().is_over() || self.contest.is_cut_off();
        match game {
            Some(mut game) => {
                game.set_chance(Chance::Seeded);
                self.contest.restart_from(game, seed);
            }
            None => self.contest.restart(seed)?,
        }
        let callers = self.contest.lineup().callers();
        if let Some(notes) = &mut self.notes {
            notes.begin(plan, self.contest.game(), callers, has_ended);
        }
        (self.seat, self.is_rewarded) = (callers.into_iter().next().unwrap_or_default(), false);
        self.advance_anew(plan, row, stop)
    }

    /// [`advance`](Self::advance), outside a step. An end is left for the next step to report.
    #[inline(never)]
    pub(super) fn advance_anew(
        &mut self,
        plan: &Plan,
        row: &mut Row<'_>,
        stop: &impl Fn() -> bool,
    ) -> Result<(), Error> {
        row.bits.fill(0);
        self.advance(plan, &mut Vec::new(), row, stop)?;
        row.fill_empty_mask(plan);
        Ok(())
    }

    /// Writes what `viewer` knows, or else the seat that was asked last.
    #[inline]
    pub(super) fn observe<E: Entry>(
        &mut self,
        encoding: &Encoding,
        viewer: Option<Seat>,
        board: &mut BoardCache,
        out: &mut [E],
    ) -> Result<(), Error> {
        let (game, seat) = (self.contest.game(), viewer.unwrap_or(self.seat));
        let view = game.view(seat);
        encoding.observe_cached(&view, board, out)?;
        if encoding.parts().is_empty() {
            return Ok(());
        }
        let draft = if seat == self.seat { self.draft() } else { Draft::default() };
        let mut context = Context::default().game(game);
        if let Some(tracker) = self.notes.as_mut().and_then(|notes| notes.counting.tracker(seat)) {
            context = context.tracker(tracker);
        }
        encoding.write_parts(&view, &context, &draft, out)
    }

    /// The winner gets 1, and the others share -1. A game is rewarded once.
    pub(super) fn write_rewards(&mut self, rewards: Option<&mut [f32]>) {
        let is_due = !core::mem::replace(&mut self.is_rewarded, true);
        if let Some((winner, rewards)) = self.contest.game().winner().zip(rewards)
            && is_due
        {
            rewards.fill(-1.0 / (rewards.len() - 1) as f32);
            rewards[winner.index()] = 1.0;
        }
    }
}
