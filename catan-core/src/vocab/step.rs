//! The work that a game does between two answers. Saves name it, but the API does not.

use crate::{
    Seat, Seats, Track,
    wire::{kinds, names},
};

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
        /// The event die shows this track, and the red die is rolled if an event card was drawn.
        RedDie = 301 "red_die" { track: Track, },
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
        /// Go on settling the lairs that have been captured.
        SettleLairs = 1300 "settle_lairs",
    }
}

// A stage's number is its place in the order, counted from 0 with no gap. Saves go by name, so a
// new stage is put where it belongs, and those after it are numbered anew.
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
        /// A barbarian lands on the number of the roll.
        Landing = 8 "landing",
        /// A turn of two rolls goes back for its second.
        SecondRoll = 9 "second_roll",
    }
}

// As for `AfterRoll`, the numbers are the order.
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
        /// A line of ships attacks the fortress that it has reached.
        Fortress = 5 "fortress",
        /// The game ends if enough villages are out of cloth.
        Cloth = 6 "cloth",
        /// The ships of Explorers & Pirates move, and the lairs that they capture are settled.
        Voyage = 7 "voyage",
        /// The turn passes.
        Pass = 8 "pass",
    }
}
