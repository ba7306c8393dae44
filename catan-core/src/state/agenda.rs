//! What a game still has to do before the turn goes on. It is a stack of plain data, so that a
//! rule can pause for an answer and the game can be saved meanwhile.

use core::ops::{Deref, DerefMut};

use tinyvec::TinyVec;

use crate::{
    Question, Seat, Seats,
    seat::BySeat,
    wire::{kinds, names},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    Ask(Pending),
    Chance(Question),
    Do(Step),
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

kinds! {
    pub(crate) enum StepKind;

    /// Work that needs no answer.
    pub(crate) enum Step as "step", growing = any(), {
        /// Go on with the set-up script, from this line.
        Placement = 1 "placement" { line: u8, },
        /// Go on resolving the roll, from this stage.
        AfterRoll = 2 "after_roll" { stage: AfterRoll, },
        /// The robber's part of a 7, once the discards are done.
        Robber = 3 "robber",
        /// Good Neighbors: all have chosen, so the cards move.
        PassGifts = 300 "pass_gifts",
    }
}

names! {
    /// All that follows a roll, in order.
    pub(crate) enum AfterRoll: u8 as "stage" {
        /// What an event card says.
        Incident = 0 "incident",
        /// Production, or the 7.
        Produce = 1 "produce",
        /// The ecology die.
        Exhaustion = 2 "exhaustion",
        /// Axes and plows finish.
        FinishTools = 3 "finish_tools",
        /// A turn of two rolls goes back for its second.
        SecondRoll = 4 "second_roll",
    }
}

/// Only to fill the unused slots of the stack.
impl Default for Frame {
    fn default() -> Self {
        Self::Do(Step::Robber)
    }
}

/// The frames, with the one to run next at the end. The base game never needs more than three.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Agenda(TinyVec<[Frame; 4]>);

impl Agenda {
    #[inline]
    pub(crate) fn ask(&mut self, seat: Seat, question: Question) {
        let mut owed = BySeat::default();
        owed[seat] = 1;
        self.ask_each(owed, question);
    }

    #[inline]
    pub(crate) fn ask_each(&mut self, owed: BySeat<u8>, question: Question) {
        self.push(Frame::Ask(Pending::new(question, owed)));
    }

    #[inline]
    pub(crate) fn draw(&mut self, question: Question) {
        self.push(Frame::Chance(question));
    }

    #[inline]
    pub(crate) fn then(&mut self, step: Step) {
        self.push(Frame::Do(step));
    }
}

impl Clone for Agenda {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Deref for Agenda {
    type Target = TinyVec<[Frame; 4]>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Agenda {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
