//! What a game still has to do before the turn goes on. It is a stack of plain data, so that a
//! rule can pause for an answer and the game can be saved meanwhile.

use alloc::{boxed::Box, vec::Vec};
use core::hash::{Hash, Hasher};

use crate::{Question, Seat, Seats, seat::BySeat, vocab::Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Frame {
    Ask(Pending),
    Chance(Question),
    Do(Step),
}

impl Frame {
    pub(crate) fn question(self) -> Option<Question> {
        match self {
            Self::Ask(Pending { question, .. }) | Self::Chance(question) => Some(question),
            Self::Do(_) => None,
        }
    }

    pub(crate) fn asks(self, question: Question) -> bool {
        matches!(self, Self::Ask(pending) if pending.question == question)
    }
}

/// One question, put to any number of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pending {
    pub(crate) question: Question,
    /// How many answers each seat still owes.
    pub(crate) owed: BySeat<u8>,
    /// Who answers next. It is right while the frame is on top and waiting.
    pub(crate) seat: Seat,
}

impl Pending {
    pub(crate) fn new(question: Question, owed: BySeat<u8>) -> Self {
        Self { question, owed, seat: Seat(0) }
    }

    /// The first who owes an answer, clockwise from the seat on turn.
    #[inline]
    pub(crate) fn first(&self, on_turn: Seat) -> Option<Seat> {
        let turned = self.owed.bytes().rotate_right(8 * u32::from(on_turn.0));
        (turned != 0).then(|| Seat((on_turn.0 + turned.trailing_zeros() as u8 / 8) % 8))
    }

    /// Who may answer now: everybody where the answers do not bear on each other, else the first.
    pub(crate) fn open_to(&self) -> Seats {
        if self.question.takes_any_order() { self.owed.seats() } else { self.seat.into() }
    }
}

/// Only to fill the unused slots of the stack.
impl Default for Frame {
    fn default() -> Self {
        Self::Do(Step::Robber)
    }
}

/// The base game never needs more than three frames.
const INLINE: usize = 3;

/// A stack of frames. They stay where they are pushed, since copying a frame that has just been
/// written stalls the processor.
#[derive(Debug, Default)]
pub(crate) struct Agenda {
    /// The upper frames. There are some unless the whole stack is empty.
    upper: [Frame; INLINE],
    count: u8,
    #[allow(clippy::box_collection)] // A base game has no room for three more words.
    lower: Option<Box<Vec<Frame>>>,
}

impl Agenda {
    #[inline]
    pub(crate) fn top(&self) -> Option<&Frame> {
        self.upper.get(usize::from(self.count).wrapping_sub(1))
    }

    #[inline]
    pub(crate) fn top_mut(&mut self) -> Option<&mut Frame> {
        self.upper.get_mut(usize::from(self.count).wrapping_sub(1))
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline]
    fn lower(&self) -> &[Frame] {
        self.lower.as_ref().map_or(&[], |frames| frames)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.lower().len() + usize::from(self.count)
    }

    /// From the bottom up.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Frame> {
        self.lower().iter().chain(&self.upper[..self.count.into()]).copied()
    }

    pub(crate) fn contains(&self, frame: Frame) -> bool {
        self.iter().any(|other| other == frame)
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, frame: Frame) {
        if usize::from(self.count) >= INLINE {
            self.spill();
            self.count = 0;
        }
        self.upper[usize::from(self.count)] = frame;
        self.count += 1;
    }

    #[cold]
    fn spill(&mut self) {
        self.lower.get_or_insert_default().extend(self.upper);
    }

    /// Drops the top frame. There must be one.
    #[inline(always)]
    pub(crate) fn pop(&mut self) {
        self.count -= 1;
        if self.count == 0
            && let Some(frame) = self.lower.as_mut().and_then(|frames| frames.pop())
        {
            (self.upper[0], self.count) = (frame, 1);
        }
    }

    /// Puts `frame` beneath all that has been pushed since the stack was `depth` deep.
    #[inline(always)]
    pub(crate) fn insert(&mut self, depth: usize, frame: Frame) {
        if depth == self.len() { self.push(frame) } else { self.insert_below(depth, frame) }
    }

    #[inline(never)]
    fn insert_below(&mut self, depth: usize, frame: Frame) {
        let Some(&top) = self.top() else { return };
        self.pop();
        self.insert(depth, frame);
        self.push(top);
    }

    #[inline]
    pub(crate) fn ask(&mut self, seat: Seat, question: Question) {
        self.ask_times(seat, 1, question);
    }

    #[inline]
    pub(crate) fn ask_times(&mut self, seat: Seat, count: u8, question: Question) {
        self.ask_each(BySeat::from_bytes(u64::from(count) << (8 * seat.0)), question);
    }

    /// Puts one question to each of `seats`, in turn order.
    pub(crate) fn ask_all(&mut self, seats: Seats, question: Question) {
        self.ask_each(BySeat::of(seats, |_| 1), question);
    }

    /// Out of line, it writes the question whole. Reading back one written in parts would stall.
    #[inline(never)]
    pub(crate) fn ask_each(&mut self, owed: BySeat<u8>, question: Question) {
        self.push(Frame::Ask(Pending::new(question, owed)));
    }

    /// Pushes a node of chance.
    #[inline(never)]
    pub(crate) fn draw(&mut self, question: Question) {
        self.push(Frame::Chance(question));
    }

    /// Pushes a step. It runs after the frames that are pushed later, so a rule pushes it first.
    #[inline]
    pub(crate) fn then(&mut self, step: Step) {
        self.push(Frame::Do(step));
    }
}

impl Clone for Agenda {
    #[inline]
    fn clone(&self) -> Self {
        let lower = self.lower.as_ref().filter(|frames| !frames.is_empty()).cloned();
        Self { lower, ..*self }
    }
}

impl PartialEq for Agenda {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Agenda {}

impl Hash for Agenda {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.len().hash(hasher);
        self.iter().for_each(|frame| frame.hash(hasher));
    }
}
