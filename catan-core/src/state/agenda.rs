//! What a game still has to do before the turn goes on. It is a stack of plain data, so that a
//! rule can pause for an answer and the game can be saved meanwhile.

use tinyvec::TinyVec;

use crate::{
    Question, Seat, Seats,
    seat::BySeat,
    wire::{kinds, names},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Frame {
    Ask(Pending),
    Chance(Question),
    Do(Step),
}

impl Frame {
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
        /// Go on ending the turn, from this stage.
        BeforeEnd = 4 "before_end" { stage: BeforeEnd, },
        /// Settle Longest Road. It stays where it is while this is on the agenda.
        JudgeRoads = 5 "judge_roads",
        /// Good Neighbors: all have chosen, so the cards move.
        PassGifts = 300 "pass_gifts",
        /// The barbarians have landed, and the defenders are known.
        Attack = 500 "attack",
        /// The fleet attacks one player.
        Raid = 600 "raid" { seat: Seat, },
        /// A player turns up a harbor to place, if any is left.
        NextHarbor = 601 "next_harbor" { seat: Seat, },
        /// Too few villages have cloth, so the game ends.
        OutOfCloth = 602 "out_of_cloth",
        /// A player draws fish tokens, or swaps one.
        Catch = 800 "catch" { seat: Seat, count: u8, },
        /// Hold a vote if a camel is due.
        Vote = 1000 "vote" { seat: Seat, },
        /// All have bid.
        CountVotes = 1001 "count_votes" { seat: Seat, },
        /// All bidders have named a placement.
        CountNames = 1002 "count_names" { seat: Seat, },
        /// Check the coast for victories, from this hex of the battle order on.
        Battles = 1100 "battles" { index: u8, },
        /// These players, and perhaps the foreign knight, have rolled for so many prisoners.
        RollOff = 1101 "roll_off" { seats: Seats, foreign: bool, prisoners: u8, },
        /// A journey has ended.
        Arrival = 1200 "arrival",
    }
}

names! {
    /// All that follows a roll, in order.
    pub(crate) enum AfterRoll: u8 as "stage" {
        /// What an event card says.
        Incident = 0 "incident",
        /// The event die: barbarians, or progress cards.
        EventDie = 1 "event_die",
        /// The pirate fleet sails and attacks.
        Fleet = 2 "fleet",
        /// Production with its gold picks and Aqueducts, or the 7.
        Produce = 3 "produce",
        /// Villages pay cloth.
        Villages = 4 "villages",
        /// Fishing grounds and lakes pay fish.
        Fish = 5 "fish",
        /// The ecology die.
        Exhaustion = 6 "exhaustion",
        /// Axes and plows finish.
        FinishTools = 7 "finish_tools",
        /// A turn of two rolls goes back for its second.
        SecondRoll = 8 "second_roll",
    }
}

names! {
    /// All that closes a turn, in order.
    pub(crate) enum BeforeEnd: u8 as "stage" {
        /// Progress cards over the limit go.
        CardLimit = 0 "card_limit",
        /// The castle knights move.
        March = 1 "march",
        /// The wagon moves.
        Journey = 2 "journey",
        /// The castle knights fight.
        Battles = 3 "battles",
        /// A camel is placed.
        Camel = 4 "camel",
        /// The turn passes.
        Pass = 5 "pass",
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
    #[inline]
    pub(crate) fn insert(&mut self, depth: usize, frame: Frame) {
        if depth == self.len() { self.push(frame) } else { self.below.insert(depth, frame) }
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
        Self { top: self.top, below: self.below.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.top = source.top;
        self.below.clone_from(&source.below);
    }
}
