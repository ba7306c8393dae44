//! What an extension declares about itself. The allowed combinations, the action space and the
//! observation all follow from it.

use core::ops::RangeInclusive;

use crate::{Board, Module, QuestionKind, rules::prelude::*};

/// Rules that several modules share. One is on when something that is on needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mechanic {
    /// The questions that several modules ask.
    Prompts,
    /// Sea hexes, ships, the pirate, gold fields, fog and areas.
    Sea,
    /// The printed island of a scenario of Traders & Barbarians.
    Island,
    /// Gold as a currency.
    Gold,
}

/// When an extension is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum When {
    /// The config names this module.
    Module(Module),
    /// The game is on this board.
    Board(Board),
    /// There are at least this many players.
    Players(u8),
    /// Something that is on needs this mechanic.
    Needed(Mechanic),
    /// One module of the first list is on, and another of the second.
    Pair(&'static [Module], &'static [Module]),
}

pub(crate) struct Spec {
    pub(crate) when: When,
    pub(crate) needs: &'static [Mechanic],

    /// The modules that it goes with. A pair that neither side lists is refused.
    pub(crate) plays_with: &'static [Module],
    pub(crate) players: RangeInclusive<u8>,
    /// If it has boards of its own it needs one of them, or a map. The first is the default.
    pub(crate) boards: &'static [Board],
    /// Whether a user's map will do. If not, its rules are not compiled for the largest maps.
    pub(crate) plays_on_maps: bool,
    /// Whether its boards have water in play, though it does not need [`Mechanic::Sea`].
    pub(crate) has_own_water: bool,
    /// Whether it can be on a printed board of more than 256 edges. Its rules are then compiled
    /// for the largest maps too.
    pub(crate) has_wide_boards: bool,

    /// The words that it adds to the game. A map may use a mechanic's terrains, but no module's.
    pub(crate) terrains: &'static [Terrain],
    pub(crate) actions: &'static [ActionKind],
    pub(crate) questions: &'static [QuestionKind],
    pub(crate) pieces: &'static [Piece],
    pub(crate) awards: &'static [Award],
    /// Its fixed prices, in brick, lumber, wool, grain and ore.
    pub(crate) prices: &'static [(Purchase, [u8; 5])],

    /// The questions of others to which it adds answers.
    pub(crate) also_answers: &'static [QuestionKind],
}

impl Spec {
    /// A module that adds nothing, and goes with nothing until it says so.
    pub(crate) const fn module(module: Module) -> Self {
        Self { players: 2..=4, plays_on_maps: false, ..Self::when(When::Module(module)) }
    }

    pub(crate) const fn pair(one: &'static [Module], other: &'static [Module]) -> Self {
        Self::when(When::Pair(one, other))
    }

    /// Rules that add nothing and refuse nothing.
    pub(crate) const fn when(when: When) -> Self {
        Self {
            when,
            needs: &[],
            plays_with: &[],
            players: 2..=6,
            boards: &[],
            plays_on_maps: true,
            has_own_water: false,
            has_wide_boards: false,
            terrains: &[],
            actions: &[],
            questions: &[],
            pieces: &[],
            awards: &[],
            prices: &[],
            also_answers: &[],
        }
    }

    /// The module that it is, if it is one.
    pub(crate) const fn as_module(&self) -> Option<Module> {
        if let When::Module(module) = self.when { Some(module) } else { None }
    }

    /// Whether the water hexes of the board are in play while it is on.
    pub(crate) const fn has_water(&self) -> bool {
        let (mut found, mut needs) = (matches!(self.when, When::Needed(Mechanic::Sea)), self.needs);
        while let [first, rest @ ..] = needs {
            (found, needs) = (found || matches!(first, Mechanic::Sea), rest);
        }
        found || self.has_own_water
    }

    /// Whether it can be on in a state of this width.
    pub(crate) const fn fits<W: Width>(&self) -> bool {
        W::MODULAR
            && (W::SEA || !self.has_water())
            && (W::PRINTED || self.plays_on_maps || self.has_wide_boards)
    }
}
