use super::{HookResult, Rule};
use crate::{geometry::Large, random::Random, rules::prelude::*};

role! {
    /// What an extension does when something has happened.
    trait Reactions {
        /// The board is dealt, and the extension deals whatever else lies on it.
        fn dealt(state: &mut State<W>, random: &mut Random);
        /// The set-up is about to begin. A position has no set-up.
        fn set_up(state: &mut State<W>, log: &mut Events);
        /// `seat` has taken the starting cards of its building on `corner`.
        fn started(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events);

        /// A turn, or a part of one, has begun.
        fn turn_began(state: &mut State<W>);
        /// The game has been given up, and what was pending is dropped.
        fn abandoned(state: &mut State<W>);
        /// The seat on turn has chosen the dice in place of rolling.
        fn dice_set(state: &mut State<W>);
        /// A roll has paid these seats.
        fn produced(state: &mut State<W>, roll: u8, paid: Seats, log: &mut Events);
        /// The event die shows the barbarians' ship.
        fn ship_rolled(state: &mut State<W>, log: &mut Events);
        /// The seat on turn has reached the next level of a track.
        fn improved(state: &mut State<W>);
        /// The seat on turn has played a progress card.
        fn progress_card_played(state: &mut State<W>, card: Card, log: &mut Events);
        /// The barbarians on `hex` have become more or fewer.
        fn barbarians_changed(state: &mut State<W>, hex: HexId, by: i8, log: &mut Events);
        /// The robber is dormant no longer.
        fn robber_woken(state: &mut State<W>, log: &mut Events);

        /// A new piece has gone on the board, and has been scored.
        fn built(state: &mut State<W>, seat: Seat, piece: Piece, place: Place, log: &mut Events);
        /// A road, ship or bridge has been built on `edge`, or moved there from `left`.
        fn arrived(state: &mut State<W>, seat: Seat, piece: Piece, edge: EdgeId, left: Option<EdgeId>, log: &mut Events);
        /// A road or a ship has been taken off `edge`, and goes nowhere else.
        fn withdrawn(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events);
        /// The seat on turn has promoted one of its knights.
        fn promoted(state: &mut State<W>);
        /// The board has changed in some other way than by building, and has been scored afresh.
        fn recounted(state: &mut State<W>, log: &mut Events);

        /// A trade between players has `giver` pay `receiver` this much gold.
        fn gold_traded(state: &mut State<W>, giver: Seat, receiver: Seat, count: u8, log: &mut Events);
        /// Somebody's gold has changed.
        fn gold_changed(state: &mut State<W>, log: &mut Events);
        /// `seat` has been paid for a lost knight, or for a prisoner that went to another.
        fn compensated(state: &mut State<W>, seat: Seat, log: &mut Events);
    }
    also {
        /// Its stages of what follows a roll, and what it does at each.
        const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] = &[];
        /// The same for the end of a turn.
        const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] = &[];
    }
}

/// Declares the functions for the stages in one of those two lists.
macro_rules! stages {
    ($run:ident, $in_use:ident, $list:ident: $stage:ty) => {
        /// Runs one stage.
        pub(crate) fn $run<W: Width>(state: &mut State<W>, stage: $stage, log: &mut Events) {
            each_extension!(E as Reactions, state.rules.extensions => for &(own, rule) in E::$list {
                if own == stage {
                    rule(state, log);
                }
            });
        }

        /// A bit for each stage at which some extension does anything.
        pub(crate) fn $in_use(rules: &Ruleset) -> u64 {
            let mut stages = 0;
            each_extension!(E, rules.extensions => stages |= const {
                let (mut bits, mut list) = (0_u64, <E as Reactions<Large>>::$list);
                while let [(stage, _), rest @ ..] = list {
                    (bits, list) = (bits | 1 << *stage as u8, rest);
                }
                bits
            });
            stages
        }
    };
}

stages!(after_roll, stages_after_roll, AFTER_ROLL: AfterRoll);
stages!(before_end, stages_before_end, BEFORE_END: BeforeEnd);
