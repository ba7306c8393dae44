//! What is fixed before a game starts.

mod conflict;
mod names;
mod options;
mod position;

use alloc::{boxed::Box, vec::Vec};

pub use conflict::Conflict;
pub(crate) use conflict::conflict_unless;
pub use names::{Board, Chance, Color, FiveSixTurn, HarborLayout, Module};
pub(crate) use options::Options;
pub use options::Setting;
pub use position::Position;

use crate::{
    Error, Map,
    limits::MAX_PLAYERS,
    wire::{Fields, Json, Object, Wire, text_form},
};

/// All that a game starts from. Nothing is checked until [`Game::new`](crate::Game::new).
///
/// ```
/// # use catan_core::*;
/// let config = Config::new(3).board(Board::Random).victory_point_target(12).seed(7);
/// let json = r#"{"players": 3, "board": "random", "options": {"victory_point_target": 12}, "seed": 7}"#;
/// assert_eq!(Config::from_json(json)?, config);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub(crate) public: PublicConfig,
    pub(crate) seed: u64,
    pub(crate) chance: Chance,
    pub(crate) position: Option<Position>,
}

/// The part of a config that is public and lasts the whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicConfig {
    pub(crate) players: u8,
    /// A bit for each [`Module`].
    modules: u32,
    pub(crate) board: BoardChoice,
    pub(crate) colors: Vec<Color>,
    pub(crate) options: Options,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardChoice {
    /// The ruleset's own default.
    Default,
    Named(Board),
    Custom(Box<Map>),
}

impl Config {
    /// The base game on a spiral board, with seeded chance and the seed 0.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(3))?.players(), 3);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(players: u8) -> Self {
        let board = BoardChoice::Default;
        PublicConfig { players, modules: 0, board, colors: Vec::new(), options: Options::default() }
            .into()
    }

    /// Adds a module.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).module(Module::FriendlyRobber))?;
    /// assert!(game.modules().eq([Module::FriendlyRobber]));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn module(mut self, module: Module) -> Self {
        self.public.modules |= 1 << module as u8;
        self
    }

    /// Plays on a board that comes with the rules. With Seafarers that chooses the scenario, and
    /// the default is New Shores.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.legal_actions(), [Action::Roll]);
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn board(mut self, board: Board) -> Self {
        self.public.board = BoardChoice::Named(board);
        self
    }

    /// Plays on a map. This also fixes the board while the seed varies the dice.
    ///
    /// ```
    /// # use catan_core::*;
    /// let map = Game::new(Config::new(4).seed(1))?.map();
    /// assert_eq!(Game::new(Config::new(4).map(map.clone()).seed(2))?.map(), map);
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn map(mut self, map: Map) -> Self {
        self.public.board = BoardChoice::Custom(Box::new(map));
        self
    }

    /// Says which color of the beginners' layout each seat takes.
    ///
    /// ```
    /// # use catan_core::{*, Color::*, Resource::*};
    /// let game = Game::new(Config::new(3).board(Board::Beginner).colors([Orange, Blue, White]))?;
    /// assert_eq!(game.hand(Seat::new(0)), Cards::from([Grain, Grain, Ore]));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn colors(mut self, colors: impl Into<Vec<Color>>) -> Self {
        self.public.colors = colors.into();
        self
    }

    /// Seeds the board, the dice and the draws. Whoever knows the seed knows them all, and a
    /// small one can be guessed from the board.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(4).seed(7))?, Game::new(Config::new(4).seed(7))?);
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Says who decides dice and draws. The seed deals the board either way.
    ///
    /// ```
    /// # use catan_core::*;
    /// assert_eq!(Game::new(Config::new(4).chance(Chance::Manual))?.chance(), Chance::Manual);
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn chance(mut self, chance: Chance) -> Self {
        self.chance = chance;
        self
    }

    /// Starts in the middle of a game, with no set-up.
    ///
    /// ```
    /// # use catan_core::*;
    /// let position = Position::from_json(r#"{"turn": 2, "rolled": true}"#)?;
    /// assert_eq!(Game::new(Config::new(4).position(position))?.to_move(), Some(Seat::new(2)));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn position(mut self, position: Position) -> Self {
        self.position = Some(position);
        self
    }
}

impl From<PublicConfig> for Config {
    fn from(public: PublicConfig) -> Self {
        Self { public, seed: 0, chance: Chance::Seeded, position: None }
    }
}

impl PublicConfig {
    #[inline]
    pub(crate) fn has(&self, module: Module) -> bool {
        self.modules >> module as u8 & 1 == 1
    }

    #[inline]
    pub(crate) fn has_modules(&self) -> bool {
        self.modules != 0
    }

    pub(crate) fn modules(&self) -> impl Iterator<Item = Module> {
        Module::ALL.iter().copied().filter(|&module| self.has(module))
    }

    fn read_fields(players: u8, fields: &mut Fields<'_>) -> Result<Self, Error> {
        let modules: Vec<Module> = fields.or_default("modules")?;
        let mut public = modules.into_iter().fold(Config::new(players), Config::module).public;
        public.board = fields.optional("board")?.unwrap_or(public.board);
        public.colors = fields.or_default("colors")?;
        public.options = fields.or_default("options")?;
        Ok(public)
    }

    fn write_fields(&self) -> Object {
        let mut object = Object::default();
        object.put("players", self.players).set("modules", Json::list_of(self.modules()));
        if self.board != BoardChoice::Default {
            object.set("board", self.board.write());
        }
        object.put_if_any("colors", self.colors.clone());
        object.put("options", self.options);
        object
    }
}

/// A count that fits is checked with the rest of the config.
fn read_players(json: &Json) -> Result<u8, Error> {
    u8::read(json).map_err(|_| json.is_not(format_args!("a whole number from 2 to {MAX_PLAYERS}")))
}

impl Wire for BoardChoice {
    fn read(json: &Json) -> Result<Self, Error> {
        match json {
            Json::Text(_) => Board::read(json).map(Self::Named),
            Json::Object(_) => Map::read(json).map(Box::new).map(Self::Custom),
            _ => Err(json.is_not("the name of a board, or a map")),
        }
    }

    fn write(&self) -> Json {
        match self {
            Self::Default => Json::Null,
            Self::Named(board) => board.write(),
            Self::Custom(map) => map.write(),
        }
    }
}

/// The config of a save, record or view, which must say how many play.
impl Wire for PublicConfig {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            Self::read_fields(fields.required_with("players", read_players)?, fields)
        })
    }

    fn write(&self) -> Json {
        self.write_fields().finish()
    }
}

impl Wire for Config {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let players = fields.optional_with("players", read_players)?.unwrap_or(4);
            Ok(Self {
                public: PublicConfig::read_fields(players, fields)?,
                seed: fields.or_default("seed")?,
                chance: fields.optional("chance")?.unwrap_or(Chance::Seeded),
                position: fields.optional("position")?,
            })
        })
    }

    fn write(&self) -> Json {
        let mut object = self.public.write_fields();
        object.put("seed", self.seed).put("chance", self.chance);
        object.put_if_any("position", self.position.clone()).finish()
    }
}

text_form!(Config, "invalid_config");
