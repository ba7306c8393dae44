//! What a game still has to do before the turn goes on. It is a stack of plain data, so that a
//! rule can pause for an answer and the game can be saved meanwhile.

use tinyvec::TinyVec;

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
        let [a, b, c, d, e, f] = self.owed.0;
        let turned =
            u64::from_le_bytes([a, b, c, d, e, f, 0, 0]).rotate_right(8 * u32::from(on_turn.0));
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

/// A stack of frames. The base game never needs more than three, and deeper stacks go to the heap.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Agenda {
    /// Kept apart, since nearly every call looks at it alone.
    top: Option<Frame>,
    below: TinyVec<[Frame; 3]>,
}

impl Agenda {
    #[inline]
    pub(crate) fn top(&self) -> Option<&Frame> {
        self.top.as_ref()
    }

    #[inline]
    pub(crate) fn top_mut(&mut self) -> Option<&mut Frame> {
        self.top.as_mut()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.top.is_none()
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.below.len() + usize::from(self.top.is_some())
    }

    /// From the bottom up.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Frame> {
        self.below.iter().copied().chain(self.top)
    }

    pub(crate) fn contains(&self, frame: Frame) -> bool {
        self.iter().any(|other| other == frame)
    }

    #[inline]
    pub(crate) fn push(&mut self, frame: Frame) {
        if let Some(covered) = self.top.replace(frame) {
            self.below.push(covered);
        }
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Frame> {
        core::mem::replace(&mut self.top, self.below.pop())
    }

    /// Puts `frame` beneath all that has been pushed since the stack was `depth` deep.
    #[inline(always)]
    pub(crate) fn insert(&mut self, depth: usize, frame: Frame) {
        if depth == self.len() { self.push(frame) } else { self.insert_below(depth, frame) }
    }

    #[inline(never)]
    fn insert_below(&mut self, depth: usize, frame: Frame) {
        self.below.insert(depth, frame);
    }

    #[inline]
    pub(crate) fn ask(&mut self, seat: Seat, question: Question) {
        self.ask_times(seat, 1, question);
    }

    #[inline]
    pub(crate) fn ask_times(&mut self, seat: Seat, count: u8, question: Question) {
        let mut owed = BySeat::default();
        owed[seat] = count;
        self.ask_each(owed, question);
    }

    /// Puts one question to each of `seats`, in turn order.
    pub(crate) fn ask_all(&mut self, seats: Seats, question: Question) {
        self.ask_each(BySeat::of(seats, |_| 1), question);
    }

    #[inline]
    pub(crate) fn ask_each(&mut self, owed: BySeat<u8>, question: Question) {
        self.push(Frame::Ask(Pending::new(question, owed)));
    }

    /// Pushes a node of chance.
    #[inline]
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
        Self { top: self.top, below: self.below.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.top = source.top;
        self.below.clone_from(&source.below);
    }
}
