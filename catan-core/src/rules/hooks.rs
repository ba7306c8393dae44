//! The places where a module can change the rules.
//!
//! Each hook is a method of [`Rules`] that does nothing by default, and a function of the same name
//! that the base rules call. The function asks the modules that are on, in the order of their
//! list, until one has an answer. It is all dispatched statically: the modules that leave a hook
//! alone drop out of it at compile time, and in a base game all of it does.

use alloc::vec::Vec;

use super::{base::longest_road::Network, chance::Odds, modules::each_module, prelude::*};
use crate::{
    ActionKind, Counter, Error, Placed,
    board::{self, Layout, Taste},
    cards::Developments,
    random::Random,
    state::{AfterRoll, BeforeEnd},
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

            /// The stages for which it wants `after_roll` and `before_end`.
            const AFTER_ROLL: &[AfterRoll] = &[];
            const BEFORE_END: &[BeforeEnd] = &[];

            /// Whether it wants `ship_sites` and `ship_moves`.
            const LIMITS_SHIPS: bool = false;

            /// Whether it needs a board with sea, and whether a printed one.
            const NEEDS_SEA: bool = false;
            const NEEDS_PRINTED_BOARD: bool = false;

            fn is_on(rules: &Ruleset) -> bool;

            /// Changes the board, the components or the set-up script, or refuses the config.
            fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
                Ok(())
            }

            /// Changes the rest of the ruleset, or refuses the config. The board is known by now.
            fn configure(rules: &mut Ruleset) -> Result<(), Error> {
                Ok(())
            }

            /// Works out the module's tables, once the places of the board are numbered.
            fn survey(rules: &mut Ruleset) {}

            /// Whether these shuffled terrains may stand. If not, they are dealt again.
            fn accepts_terrains<W: Width>(rules: &Ruleset, layout: &Layout<W>) -> bool {
                true
            }

            /// Changes which hexes may not keep the numbers they were dealt.
            fn misnumbered<W: Width>(rules: &Ruleset, layout: &Layout<W>, hexes: &mut HexSet<W>) {}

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
                    if const { (W::SEA || !M::NEEDS_SEA) && (W::PRINTED || !M::NEEDS_PRINTED_BOARD) } {
                        let answer = M::$name($state $(, $arg)*);
                        if !answer.is_silence() {
                            return answer;
                        }
                    }
                });
                Answer::SILENCE
            }
            if const { W::MODULAR } { ask($state $(, $arg)*) } else { Answer::SILENCE }
        })*
    };
}

hooks! {
    // A module's own actions, questions and steps.

    /// Lists the module's actions of the seat on turn, before the roll or in the main phase.
    fn list_turn(state: &State<W>, out: &mut impl Sink);
    /// Checks and plays an action of the seat on turn, if it is the module's to play.
    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict>;
    /// Lists the answers that the module takes to a question, its own or the base game's.
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink);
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
    /// Does the module's share of one stage of a turn's end.
    fn before_end(state: &mut State<W>, stage: BeforeEnd, log: &mut Events);
    /// A better reason for a refusal that the module has caused.
    fn explain(state: &State<W>, action: Action, refusal: IllegalAction) -> Option<IllegalAction>;

    // Data that the base rules read.

    /// Works out the module's derived data afresh, and its share of the base game's.
    fn derive(state: &mut State<W>);
    /// Adds the module's points.
    fn points(state: &State<W>, seat: Seat, points: &mut i16);
    /// Changes the points with which `seat` wins.
    fn target(state: &State<W>, seat: Seat, target: &mut u8);
    /// Lowers a seat's rates at the bank.
    fn rates(state: &State<W>, seat: Seat, rates: &mut Hand);
    /// Raises the hand that a seat keeps whole on a 7.
    fn hand_limit(state: &State<W>, seat: Seat, limit: &mut u32);
    /// The price of something that depends on the buyer.
    fn price(state: &State<W>, seat: Seat, purchase: Purchase) -> Option<Hand>;
    /// A seat's gold.
    fn gold(state: &State<W>, seat: Seat) -> Option<u16>;
    /// The buildings that give no points and open no harbor for now.
    fn ruins(state: &State<W>) -> Option<CornerSet<W>>;
    /// Adds what counts for Longest Road besides the roads.
    fn network(state: &State<W>, seat: Seat, network: &mut Network<W>);
    /// Changes the corners from which `seat` may lay a road.
    fn road_starts(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
    /// Changes the corners to which `seat` is connected for a settlement.
    fn settlement_reach(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
    /// Changes where `seat` may build a city.
    fn city_sites(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
    /// Changes where a starting settlement may go.
    fn start_sites(state: &State<W>, corners: &mut CornerSet<W>);
    /// How many development cards can be bought.
    fn deck_size(state: &State<W>) -> Option<u32>;
    /// Takes away the development cards that the seat on turn may not play now.
    fn playable(state: &State<W>, cards: &mut Developments);
    /// Changes what a roll owes each seat, before any shortage.
    fn production(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>);
    /// Whether these dice do not count, and are rolled again.
    fn rerolls(state: &State<W>, dice: [u8; 2]) -> bool;
    /// Whether the module can still change somebody's points, when nothing can be built or drawn.
    fn can_change_points(state: &State<W>) -> bool;
    /// Whether nobody can win any more, whatever is built.
    fn is_hopeless(state: &State<W>) -> bool;
    /// Whether the module has ended the game, so that its winner may be short of the target.
    fn has_ended(state: &State<W>) -> bool;
    /// Takes away the land on which the robber never stands.
    fn robber_land(state: &State<W>, hexes: &mut HexSet<W>);
    /// Changes where the robber may go on this move.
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
    /// What a knight card does.
    fn knight_card(state: &mut State<W>, log: &mut Events) -> bool;
    /// Drawing a development card for the seat on turn.
    fn deal_card(state: &mut State<W>) -> bool;

    // Notifications.

    /// The board is dealt, and the module deals whatever else lies on it.
    fn dealt(state: &mut State<W>, random: &mut Random);
    /// The set-up is about to begin. A position has no set-up.
    fn set_up(state: &mut State<W>, log: &mut Events);
    /// `seat` has taken the starting cards of its building on `corner`.
    fn started(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events);
    /// A turn, or a part of one, has begun.
    fn turn_began(state: &mut State<W>);
    /// A roll has paid these seats.
    fn produced(state: &mut State<W>, roll: u8, paid: Seats);
    /// A piece has gone on the board, and has been scored.
    fn built(state: &mut State<W>, seat: Seat, piece: Piece, place: Place, log: &mut Events);
    /// A trade between players has `giver` pay `receiver` this much gold.
    fn gold_traded(state: &mut State<W>, giver: Seat, receiver: Seat, count: u8, log: &mut Events);
    /// The board has changed in some other way than by building, and has been scored afresh.
    fn recounted(state: &mut State<W>, log: &mut Events);

    // What Seafarers asks of its scenarios and of other modules.

    /// Changes where `seat`, which has these ships, may put another.
    fn ship_sites(state: &State<W>, seat: Seat, ships: &EdgeSet<W>, edges: &mut EdgeSet<W>);
    /// Changes where the ship on `edge` may go.
    fn ship_moves(state: &State<W>, seat: Seat, edge: EdgeId, edges: &mut EdgeSet<W>);
    /// Adds the corners that close a shipping route of `seat`.
    fn anchors(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>);
    /// A road or a ship has been taken off `edge`, and goes nowhere else.
    fn withdrawn(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events);
    /// A road, ship or bridge has been built on `edge`, or moved there from `left`.
    fn arrived(state: &mut State<W>, seat: Seat, piece: Piece, edge: EdgeId, left: Option<EdgeId>, log: &mut Events);
    /// Whether the module keeps roads off `edge`, which a ship has just left.
    fn bars_road(state: &State<W>, edge: EdgeId) -> bool;
    /// Whether the seat on turn may not move the pirate.
    fn bars_pirate(state: &State<W>) -> bool;
    /// The slot of the pirate's theft.
    fn plunder(state: &mut State<W>) -> bool;

    // Queries, storage and checks.

    /// Adds the module's pieces.
    fn pieces(state: &State<W>, out: &mut Vec<Placed>);
    /// The value of one of the module's counters.
    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32>;
    /// How many a seat holds of one of the module's cards.
    fn held(state: &State<W>, seat: Seat, card: Card) -> Option<u8>;
    /// The opponent whose hand the seat on turn is being shown.
    fn shown_hand(state: &State<W>) -> Option<Seat>;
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

pub(crate) fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
    each_module!(M, rules => M::lay_out(rules)?);
    Ok(())
}

pub(crate) fn configure(rules: &mut Ruleset) -> Result<(), Error> {
    each_module!(M, rules => {
        rules.actions.extend(M::ACTIONS);
        rules.pieces.extend(M::PIECES);
        M::AFTER_ROLL.iter().for_each(|&stage| rules.after_roll |= 1 << stage as u8);
        M::BEFORE_END.iter().for_each(|&stage| rules.before_end |= 1 << stage as u8);
        rules.limits_ships |= M::LIMITS_SHIPS;
        M::configure(rules)?;
    });
    Ok(())
}

pub(crate) fn survey(rules: &mut Ruleset) {
    each_module!(M, rules => M::survey(rules));
}

impl<W: Width> Taste<W> for Ruleset {
    fn accepts_terrains(&self, layout: &Layout<W>) -> bool {
        let mut accepted = true;
        if W::MODULAR {
            each_module!(M, self => accepted &= M::accepts_terrains(self, layout));
        }
        accepted
    }

    fn misnumbered(&self, layout: &Layout<W>) -> HexSet<W> {
        let mut hexes = board::touching_reds(&self.topology, layout);
        if W::MODULAR {
            each_module!(M, self => M::misnumbered(self, layout, &mut hexes));
        }
        hexes
    }
}
