//! The rules of one game, as worked out from its config and modules. They never change in play.

use alloc::{sync::Arc, vec::Vec};
use core::{
    hash::{Hash, Hasher},
    ops::Deref,
};

use crate::{
    ActionKind, Award, Board, Card, Piece, Question, QuestionKind, Seat, Seats, Terrain,
    board::{Plan, Topology},
    cards::{Developments, Hand},
    config::PublicConfig,
    rules::AllParams,
    vocab::BeforeEnd,
};

/// A minimum that nobody reaches.
pub(crate) const NO_AWARD: u8 = u8::MAX;

/// Goes up whenever a rule is corrected in a way that can change a game.
pub(crate) const RULES_REVISION: u32 = 2;

#[derive(Debug)]
pub(crate) struct Ruleset {
    pub(crate) config: PublicConfig,
    /// It is [`RULES_REVISION`], unless the game replays an older record. A correction that forbids
    /// a move, or changes what it does, leaves such a game alone.
    pub(crate) revision: u32,
    /// The printed board, unless the game is on a map.
    pub(crate) board: Option<Board>,
    /// A bit for each line of the registry that is on.
    pub(crate) extensions: u64,
    pub(crate) players: Seats,
    /// The colors that can own pieces: the players, then any neutral ones.
    pub(crate) owners: Seats,
    pub(crate) plan: Plan,
    pub(crate) topology: Topology,
    /// The placements of the set-up, in order.
    pub(crate) script: Vec<Placement>,
    /// All the cards that the game has.
    pub(crate) bank: Hand,
    /// How many cards of a kind the bank takes for one, without a harbor.
    pub(crate) bank_rate: u8,
    pub(crate) deck: Developments,
    pub(crate) supply: Supply,
    pub(crate) target: u8,
    /// The most points that one player can hold.
    pub(crate) most_points: u8,
    /// What an award takes. [`NO_AWARD`] puts it out of the game.
    pub(crate) road_minimum: u8,
    pub(crate) army_minimum: u8,
    /// The number of the last turn in which a 7 is rolled again.
    pub(crate) turns_without_seven: u32,
    /// The number of the turn after which the game is given up.
    pub(crate) last_turn: u32,
    pub(crate) has_robber: bool,

    /// A bit for each stage of a roll, and of a turn's end, that a rule listens to.
    pub(crate) after_roll: u64,
    pub(crate) before_end: u64,
    pub(crate) params: AllParams,
    /// Whether the extensions can list a turn's actions out of order.
    pub(crate) sorts_turn_actions: bool,
    /// The kinds of question that can be asked, in ascending order.
    pub(crate) questions: Vec<QuestionKind>,
    /// The terrains and the awards that the extensions add.
    pub(crate) terrains: Vec<Terrain>,
    pub(crate) awards: Vec<Award>,
    /// The kinds of action that a seat can be offered, in ascending order.
    pub(crate) actions: Vec<ActionKind>,
    /// The kinds of piece that can be on the board, in ascending order.
    pub(crate) pieces: Vec<Piece>,
    /// The cards other than resources that a seat can hold, in ascending order.
    pub(crate) cards: Vec<Card>,
}

/// One line of the set-up script.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) seat: Seat,
    pub(crate) question: Question,
}

/// One color's pieces that are not on the board. Only an impossible position makes a count
/// negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Supply {
    pub(crate) roads: i8,
    pub(crate) settlements: i8,
    pub(crate) cities: i8,
}

impl Ruleset {
    /// Whether anything is on besides the base game.
    #[inline]
    pub(crate) fn has_extensions(&self) -> bool {
        self.extensions != 0
    }

    /// Leaves out a stage of a turn's end at which this game has nothing to do.
    pub(crate) fn skip_before_end(&mut self, stage: BeforeEnd) {
        self.before_end &= !(1 << stage as u8);
    }

    /// The seat `steps` places to the left of `seat`.
    #[inline]
    pub(crate) fn left_of(&self, seat: Seat, steps: u8) -> Seat {
        let (ahead, count) = (seat.0 + steps, self.config.players);
        Seat(if ahead >= count { ahead - count } else { ahead })
    }
}

/// The one pointer that a game shares with its copies.
#[derive(Debug)]
pub(crate) struct Shared(Arc<Ruleset>);

impl Clone for Shared {
    #[inline]
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }

    /// Counting references costs more than copying the whole state, so an equal pointer is kept.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.0, &source.0) {
            *self = source.clone();
        }
    }
}

impl Shared {
    pub(crate) fn new(rules: Ruleset) -> Self {
        Self(Arc::new(rules))
    }
}

impl Deref for Shared {
    type Target = Ruleset;

    #[inline]
    fn deref(&self) -> &Ruleset {
        &self.0
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.config == other.config
    }
}

impl Eq for Shared {}

/// A position's key is only compared within one ruleset.
impl Hash for Shared {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
