//! Saving and loading.

use super::{Game, new_state, with_state};
use crate::{
    Error, Position,
    config::PublicConfig,
    rules::{self, secrets::Sight},
    state::{RULES_REVISION, Ruleset, Shared},
    store::{self, Format, snapshot},
    wire::{Fields, Json, Object, Wire, text_form},
};

impl Game {
    /// The board, pieces, cards and turn, to edit or to start a game from.
    ///
    /// It leaves out the generator and **all that is pending**: taken during the set-up or a
    /// discard, it starts a game in which the rest of those never happens. To go on from any game
    /// as it stands, clone it or load its save, and [`reseed`](Self::reseed) it for other dice.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).seed(1))?;
    /// let twin = Game::new(game.config().position(game.position()).seed(2))?;
    /// assert_eq!((twin.map(), twin.pieces()), (game.map(), game.pieces()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> Position {
        Position(with_state!(self.state(), state => store::write_with_board(state)))
    }

    pub(crate) fn write_snapshot(&self, sight: Sight, mut object: Object) -> Object {
        with_state!(self.state(), state => snapshot::write(state, sight, &mut object));
        object
    }

    /// Writes a document's first keys and the game.
    pub(crate) fn write_as(&self, format: Format, sight: Sight) -> Object {
        self.write_snapshot(sight, format.write(&self.rules().config))
    }

    pub(crate) fn read_snapshot(
        config: &PublicConfig,
        sight: Sight,
        fields: &mut Fields<'_>,
    ) -> Result<Self, Error> {
        Self::read_with(Self::rules_of(config, RULES_REVISION)?, sight, fields)
    }

    /// The ruleset of a stored config.
    pub(crate) fn rules_of(config: &PublicConfig, revision: u32) -> Result<Shared, Error> {
        let rules = rules::prepare(config).map_err(|error| error.at("config"))?;
        Ok(Shared::new(Ruleset { revision, ..rules }))
    }

    pub(crate) fn read_with(
        rules: Shared,
        sight: Sight,
        fields: &mut Fields<'_>,
    ) -> Result<Self, Error> {
        Ok(Self::of(new_state!(rules, snapshot::read(rules, sight, fields)?)))
    }

    /// A save for a reader that has `usual`. It has a config only if that differs.
    #[cfg(feature = "agents")]
    pub(crate) fn write_beside(&self, usual: &Self) -> Json {
        let mut object = Object::default();
        if self.rules() != usual.rules() {
            object.set("config", self.rules().config.write());
        }
        self.write_snapshot(Sight::All, object).finish()
    }

    /// Reads such a save. Without a config, the game shares the ruleset of `usual`.
    #[cfg(feature = "agents")]
    pub(crate) fn read_beside(json: &Json, usual: &Self) -> Result<Self, Error> {
        Fields::read_all(json, |fields| match fields.optional("config")? {
            Some(config) => Self::read_snapshot(&config, Sight::All, fields),
            None => Self::read_with(usual.rules().clone(), Sight::All, fields),
        })
    }
}

impl Wire for Game {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            Self::read_snapshot(&Format::SAVE.read(fields)?, Sight::All, fields)
        })
    }

    fn write(&self) -> Json {
        self.write_as(Format::SAVE, Sight::All).finish()
    }
}

text_form!(Game, "invalid_save");
