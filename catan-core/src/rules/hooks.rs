//! The places where a module can change the rules.
//!
//! Each hook is a method of [`Rules`] that does nothing by default, and a function of the same name
//! that the base rules call. The function asks the modules that are on, in the order of their
//! list, until one has an answer. It is all dispatched statically: the modules that leave a hook
//! alone drop out of it at compile time, and in a base game all of it does.

use alloc::vec::Vec;

use super::{chance::Odds, modules::each_module, prelude::*};
use crate::{
    ActionKind, Counter, Error, Placed,
    board::Layout,
    random::Random,
    state::AfterRoll,
    store::{Reader, Sight, Writer},
};

/// What a hook returns.
pub(crate) trait Answer {
    /// The answer of a module that has nothing to say.
    const SILENCE: Self;

    fn is_silence(&self) -> bool;
}

impl Answer for () {
    const SILENCE: Self = ();

    fn is_silence(&self) -> bool {
        true
    }
}

impl Answer for bool {
    const SILENCE: Self = false;

    fn is_silence(&self) -> bool {
        !self
    }
}

impl<T> Answer for Option<T> {
    const SILENCE: Self = None;

    fn is_silence(&self) -> bool {
        self.is_none()
    }
}

impl<E> Answer for Result<(), E> {
    const SILENCE: Self = Ok(());

    fn is_silence(&self) -> bool {
        self.is_ok()
    }
}

macro_rules! hooks {
    ($(
        $(#[doc = $doc:literal])*
        fn $name:ident($state:ident: $state_type:ty $(, $arg:ident: $type:ty)*) $(-> $answer:ty)?;
    )*) => {
        /// How a module differs from the base game.
        #[allow(unused_variables, clippy::ptr_arg)]
        pub(crate) trait Rules {
            /// The actions that it can list, beyond the base game's.
            const ACTIONS: &[ActionKind] = &[];
            /// The pieces that it adds.
            const PIECES: &[Piece] = &[];

            fn is_on(rules: &Ruleset) -> bool;

            /// Changes the ruleset, or refuses the config with the reason.
            fn configure(rules: &mut Ruleset) -> Result<(), Error> {
                Ok(())
            }

            /// Whether these shuffled terrains may stand. If not, they are dealt again.
            fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
                true
            }

            $($(#[doc = $doc])*
            #[inline(always)]
            fn $name<W: Width>($state: $state_type $(, $arg: $type)*) $(-> $answer)? {
                Answer::SILENCE
            })*
        }

        $($(#[doc = $doc])*
        #[inline(always)]
        pub(crate) fn $name<W: Width>($state: $state_type $(, $arg: $type)*) $(-> $answer)? {
            fn ask<W: Width>($state: $state_type $(, $arg: $type)*) $(-> $answer)? {
                each_module!(M, &$state.rules => {
                    let answer = M::$name($state $(, $arg)*);
                    if !answer.is_silence() {
                        return answer;
                    }
                });
                Answer::SILENCE
            }
            if W::MODULAR { ask($state $(, $arg)*) } else { Answer::SILENCE }
        })*
    };
}

hooks! {
    // A module's own actions, questions and steps.

    /// Lists the module's actions of the seat on turn, before the roll or in the main phase.
    fn list_turn(state: &State<W>, out: &mut dyn Sink);
    /// Checks and plays an action of the seat on turn, if it is the module's to play.
    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict>;
    /// Lists the answers that the module takes to a question, its own or the base game's.
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut dyn Sink);
    /// Plays an answer that some module has listed.
    fn answer(state: &mut State<W>, question: Question, seat: Seat, action: Action, log: &mut Events);
    /// The odds of the module's chance node.
    fn odds(state: &State<W>, question: Question) -> Option<Odds>;
    /// Plays an outcome of the module's chance node.
    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events);
    /// Runs one of the module's steps.
    fn run(state: &mut State<W>, step: Step, log: &mut Events);
    /// Does the module's share of one stage of what follows a roll.
    fn after_roll(state: &mut State<W>, stage: AfterRoll, log: &mut Events);
    /// A better reason for a refusal that the module has caused.
    fn explain(state: &State<W>, action: Action, refusal: IllegalAction) -> Option<IllegalAction>;

    // Data that the base rules read.

    /// Works out the module's derived data afresh, and its share of the base game's.
    fn derive(state: &mut State<W>);
    /// Adds the module's points.
    fn points(state: &State<W>, seat: Seat, points: &mut i16);
    /// Changes the corners from which `seat` may lay a road.
    fn road_starts(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
    /// Changes where `seat` may build a settlement.
    fn settlement_sites(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
    /// Changes what a roll owes each seat, before any shortage.
    fn production(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>);
    /// Whether these dice do not count, and are rolled again.
    fn rerolls(state: &State<W>, dice: [u8; 2]) -> bool;
    /// Whether the module can still change somebody's points, when nothing can be built or drawn.
    fn can_change_points(state: &State<W>) -> bool;
    /// Changes where the robber may go.
    fn robber_targets(state: &State<W>, hexes: &mut HexSet<W>);
    /// Changes whom the robber may rob.
    fn robber_victims(state: &State<W>, victims: &mut Seats);

    // Slots: the first module to answer `true` has done it, in place of the base rule.

    /// The production roll.
    fn roll(state: &mut State<W>, log: &mut Events) -> bool;
    /// Beginning what comes after the turn that has just ended.
    fn pass_turn(state: &mut State<W>, log: &mut Events) -> bool;
    /// The robber's move after a 7 or a knight.
    fn summon_robber(state: &mut State<W>, log: &mut Events) -> bool;

    // Notifications.

    /// The board is dealt, and the set-up is about to begin. A position has no set-up.
    fn set_up(state: &mut State<W>, log: &mut Events);
    /// A turn, or a part of one, has begun.
    fn turn_began(state: &mut State<W>);
    /// A piece has gone on the board, and the base rules have scored it.
    fn built(state: &mut State<W>, seat: Seat, piece: Piece, place: crate::Place, log: &mut Events);

    // Queries, storage and checks.

    /// Adds the module's pieces.
    fn pieces(state: &State<W>, out: &mut Vec<Placed>);
    /// The value of one of the module's counters.
    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32>;
    /// Who holds one of the module's awards.
    fn holder(state: &State<W>, award: Award) -> Option<Seat>;
    /// Reads the module's keys of a position. The base game's have been read.
    fn read_position(state: &mut State<W>, position: &mut Reader<'_>) -> Result<(), Error>;
    /// Writes the module's keys of a position.
    fn write_position(state: &State<W>, position: &mut Writer);
    /// Makes up the module's secrets that `sight` does not see. The hands have been dealt.
    fn redeal(state: &mut State<W>, sight: Sight, random: &mut Random);
    /// Checks the module's invariants, other than that derived data is up to date.
    fn check(state: &State<W>) -> Result<(), Error>;
}

pub(crate) fn configure(rules: &mut Ruleset) -> Result<(), Error> {
    each_module!(M, rules => {
        rules.actions.extend(M::ACTIONS);
        rules.pieces.extend(M::PIECES);
        M::configure(rules)?;
    });
    rules.actions.sort_unstable();
    rules.actions.dedup();
    rules.pieces.sort_unstable();
    rules.pieces.dedup();
    rules.cards.sort_unstable();
    Ok(())
}

pub(crate) fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
    let mut accepted = true;
    each_module!(M, rules => accepted &= M::accepts_terrains(rules, layout));
    accepted
}
