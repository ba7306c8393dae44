//! Why players, modules, a board and options do not go together.

use super::{Board, Color, Module};
use crate::{
    Error,
    wording::{Filler, Wording, reasons},
};

reasons! {
    /// Why a config's choices make no game, for a lobby. See [`Error::conflict`].
    ///
    /// ```
    /// # use catan_core::*;
    /// let error = Config::new(3).module(Module::CatanForTwo).check().unwrap_err();
    /// let conflict = error.conflict().unwrap();
    /// assert_eq!(conflict.code(), "module_players");
    /// assert_eq!(conflict.to_string(), "Catan for Two is for 2 players, not 3");
    /// ```
    pub enum Conflict as "conflict" {
        Players { least: u8, most: u8, players: u8 } => "a game has {least} to {most} players, not {players}";
        ModulePlayers { module: Module, least: u8, most: u8, players: u8 } => "{module} is for {least} to {most} players, not {players}";
        ModulePair { module: Module, other: Module } => "{module} cannot be played with {other}: the pair is not supported";
        PairPlayers { module: Module, other: Module } => "there are no rules for {module} with {other} for 5 or 6 players";
        PairBoard { module: Module, other: Module, board: Board } => "{module} cannot be played with {other} on the board {board}";
        PairNeedsBoard { module: Module, other: Module, board: Board } => "{module} with {other} has rules only for the board {board}";
        ThreeModules { module: Module, other: Module, third: Module } => "there are no rules for {module} with both {other} and {third}";
        BoardNeedsModule { board: Board, module: Module } => "the board {board} needs the module {module}";
        ModuleNeedsBoard { module: Module, example: Board, board: Board } => "{module} needs one of its scenarios as the board, such as {example}, not {board}";
        ModuleBoard { module: Module, board: Board } => "{module} cannot be played on the board {board}";
        ModuleMap { module: Module } => "{module} cannot be played on a map";
        BoardPlayers { board: Board, most: u8, players: u8 } => "the board {board} is for up to {most} players, not {players}";
        BeginnerPlayers => "the beginners' pieces need 3 players or more; give 2 players a position or another board";

        OptionNeedsModule { module: Module } => "this option needs the module {module}";
        OptionNeedsPlayers { least: u8 } => "this option needs {least} players or more";
        OptionRange { least: i32, most: i32, found: i32 } => "expected {least} to {most}, found {found}";
        NoFrame => "only the island for up to 4 players has a frame to shuffle";
        NoVariableSetup => "only a printed scenario for up to 4 players has a variable set-up";
        FixedIsland { board: Board } => "the island of the board {board} is never shuffled";
        SevenOnLair => "a lair token cannot show a 7";

        ColorsUnused => "colors are only for the starting pieces of the beginner board";
        ColorCount { players: u8, found: i32 } => "{players} players need {players} colors, not {found}";
        ColorTwice { color: Color } => "two seats have the color {color}";
        ColorAbsent { color: Color, players: u8 } => "{color} is not used with {players} players";
    }
}

impl Conflict {
    /// The error's own message spells modules and boards as a config does.
    #[cold]
    pub(crate) fn into_error(self) -> Error {
        let english = Wording::new();
        let mut filler = Filler::new(&english);
        filler.spells_words = true;
        Error::new(filler.tell(&self.into())).with_conflict(self)
    }
}

/// Returns the error of a [`Conflict`] unless the condition holds.
macro_rules! conflict_unless {
    ($condition:expr, $($conflict:tt)*) => {
        if !$condition {
            return Err($crate::Conflict::$($conflict)*.into_error());
        }
    };
}
pub(crate) use conflict_unless;
