//! [`Game`]: starting a game, listing its actions and playing them.

mod board;
#[cfg(feature = "agents")]
mod changes;
mod clients;
#[cfg(feature = "agents")]
mod facts;
mod save;
mod secrets;
mod standing;
mod status;
mod table;
mod ticket;

use alloc::vec::Vec;
use core::{fmt, ops::Deref};

pub use clients::Payout;
pub use status::Offer;
pub use table::Table;
#[cfg(not(catan_small_code))]
pub(crate) use table::is_large;
pub(crate) use table::{AnyState, is_plain, is_small, new_state, with_state};

use crate::{
    Chance, Config, Error, Setting,
    random::{Random, Stream},
    rules::{
        self,
        base::{components, setup},
        chance, flow,
        keys::Source,
        prelude::*,
        secrets::Sight,
    },
    state::{Generators, Shared},
    store,
};

/// One game, with everything that is hidden in it. It derefs to [`Table`] for the public queries.
///
/// A game is a small plain value: clone it to search. `clone_from` copies under 1 KiB for the base
/// game, and allocates nothing. Its JSON form is a save, which holds every hand and the dice to
/// come, and so is for trusted parties only.
///
/// ```
/// # use catan_core::*;
/// let mut game = Game::new(Config::new(4).seed(7))?;
/// while !game.is_over() {
///     let actions = game.legal_actions();
///     game.apply(actions[0])?;
/// }
/// assert!(game.victory_points(game.winner().unwrap()) >= 10);
/// assert_eq!(Game::from_json(&game.to_json())?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game(Table);

impl Game {
    /// Deals the board and starts a game.
    ///
    /// # Errors
    /// `invalid_config` or `invalid_position`, with the cause.
    ///
    /// ```
    /// # use catan_core::*;
    /// let error = Game::new(Config::new(4).victory_point_target(30)).unwrap_err();
    /// assert_eq!(error.to_string(), "invalid config: options.victory_point_target: expected 3 to 22, found 30");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(config: Config) -> Result<Self, Error> {
        Self::start(Shared::new(rules::prepare(&config.public)?), &config)
    }

    /// Becomes a new game, as from [`new`](Self::new). It is quicker when the rules stay the same.
    ///
    /// # Errors
    /// Those of [`new`](Self::new). The game is then as it was.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4))?;
    /// game.reset(&Config::new(4).seed(2))?;
    /// assert_eq!(game, Game::new(Config::new(4).seed(2))?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reset(&mut self, config: &Config) -> Result<(), Error> {
        let is_same = self.rules().config == config.public
            && self.rules().revision == crate::state::RULES_REVISION;
        let rules = if is_same {
            self.rules().clone()
        } else {
            Shared::new(rules::prepare(&config.public)?)
        };
        *self = Self::start(rules, config)?;
        Ok(())
    }

    fn start(rules: Shared, config: &Config) -> Result<Self, Error> {
        Ok(Self::of(new_state!(rules, start(rules, config)?)))
    }

    /// What the seat to move may do, or what manual chance may. The list is in a fixed order, has
    /// no duplicates, and is empty only when the game is over. [`apply`](Self::apply) accepts all
    /// of it.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// assert_eq!(game.legal_actions().len(), 54);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.legal_actions_into(&mut actions);
        actions
    }

    /// [`legal_actions`](Self::legal_actions) into a buffer, which is cleared first.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let mut actions = Vec::new();
    /// game.legal_actions_into(&mut actions);
    /// assert_eq!(actions, [Action::Roll]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions_into(&self, actions: &mut Vec<Action>) {
        actions.clear();
        match self.state() {
            AnyState::Plain(state) => flow::list(state, actions),
            other => with_state!(other, state => outlined(move || flow::list(state, actions))),
        }
    }

    /// Hands each legal action to `visit` with its position, unless there are more than `room`, and
    /// returns their number. This is for the C ABI: once `visit` is inlined, it converts each action
    /// where its kind is a constant.
    #[doc(hidden)]
    #[inline]
    pub fn visit_legal_actions(
        &self,
        room: usize,
        scratch: &mut Vec<Action>,
        mut visit: impl FnMut(usize, Action),
    ) -> usize {
        if let AnyState::Plain(state) = self.state()
            && room >= rules::base::turn::longest_list(state)
        {
            let mut visitor = rules::sink::Visitor { visit, count: 0 };
            flow::list(state, &mut visitor);
            return visitor.count;
        }
        outlined(|| {
            self.legal_actions_into(scratch);
            if scratch.len() <= room {
                scratch.iter().enumerate().for_each(|(at, &action)| visit(at, action));
            }
            scratch.len()
        })
    }

    /// What one seat may do now, whether or not it is the first to move.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert_eq!(game.legal_actions_for(Seat::new(1)), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions_for(&self, seat: Seat) -> Vec<Action> {
        let mut actions = Vec::new();
        with_state!(self.state(), state => flow::list_for(state, seat, &mut actions));
        actions
    }

    /// Plays an action for the seat to move, or an outcome of manual chance.
    ///
    /// Beyond what is listed it accepts a whole discard, several bank trades at once or one at a
    /// worse rate, any well-formed offer or counter-offer, and throwing any freight away.
    ///
    /// # Errors
    /// Why the action is illegal. The game is then as it was.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let events = game.apply(Action::Roll)?;
    /// assert_eq!(events[0].kind(), EventKind::Rolled);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, action: Action) -> Result<Events, IllegalAction> {
        let mut events = Events::default();
        self.apply_into(action, &mut events)?;
        Ok(events)
    }

    /// [`apply`](Self::apply) with the events put into a buffer, which is cleared first.
    ///
    /// # Errors
    /// Those of [`apply`](Self::apply).
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let mut events = Events::default();
    /// game.apply_into(Action::Roll, &mut events)?;
    /// assert!(!events.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply_into(&mut self, action: Action, events: &mut Events) -> Result<(), IllegalAction> {
        events.clear();
        match self.state_mut() {
            AnyState::Plain(state) => flow::apply(state, None, &action, events),
            _ => self.play(None, &action, events),
        }
    }

    /// Plays an action that `seat` has asked for. This is the call for a server: it refuses a seat
    /// that may not act, and any outcome of chance.
    ///
    /// # Errors
    /// Why the action is illegal. The reason depends on nothing that is hidden from `seat`.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// assert!(game.apply_as(Seat::new(1), Action::Roll).is_err());
    /// game.apply_as(Seat::new(0), Action::Roll)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply_as(&mut self, seat: Seat, action: Action) -> Result<Events, IllegalAction> {
        let mut events = Events::default();
        self.play(Some(seat), &action, &mut events)?;
        Ok(events)
    }

    /// Asks what [`apply_as`](Self::apply_as) would say, and changes nothing.
    ///
    /// # Errors
    /// Why the action is illegal.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let refusal = game.check(Seat::new(0), Action::EndTurn).unwrap_err();
    /// assert_eq!(refusal.to_string(), "seat 0 must roll the dice first");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), IllegalAction> {
        self.clone().apply_as(seat, action).map(drop)
    }

    /// Replaces the generator, so that a copy does not know the original's dice.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).board(Board::Beginner))?;
    /// let mut copy = game.clone();
    /// copy.reseed(1);
    /// assert_ne!(copy, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reseed(&mut self, seed: u64) {
        with_state!(self.state_mut(), state => state.generators = Generators::new(seed));
    }

    /// Switches between seeded and manual chance. If the game was waiting on chance, the generator
    /// now decides it, and those events are returned.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).chance(Chance::Manual))?;
    /// game.apply(Action::Roll)?;
    /// let events = game.set_chance(Chance::Seeded);
    /// assert_eq!(events[0].kind(), EventKind::Rolled);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_chance(&mut self, chance: Chance) -> Events {
        let mut events = Events::default();
        if chance == Chance::Seeded {
            while self.let_generator_decide(&mut events).is_some() {}
        }
        with_state!(self.state_mut(), state => state.chance = chance);
        events
    }

    /// Checks all that must be true of any game: cards and pieces are conserved, the pieces obey
    /// the distance rule, the awards are in the right hands, and all that the engine keeps up as
    /// it goes equals a count from scratch. It is for tests and fuzzers.
    ///
    /// # Errors
    /// `broken_invariant`, which is a fault of the engine.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4))?;
    /// game.check_invariants()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_invariants(&self) -> Result<(), Error> {
        with_state!(self.state(), state => rules::check_invariants(state))
            .map_err(|error| error.coded("broken_invariant"))
    }
}

impl Game {
    pub(crate) fn of(state: AnyState) -> Self {
        Self(Table(state))
    }

    #[inline]
    pub(crate) fn state(&self) -> &AnyState {
        &self.0.0
    }

    #[inline]
    pub(crate) fn state_mut(&mut self) -> &mut AnyState {
        &mut self.0.0
    }

    /// Plays an action, adding its events to those in the buffer.
    #[inline]
    pub(crate) fn play(
        &mut self,
        actor: Option<Seat>,
        action: &Action,
        events: &mut Events,
    ) -> Verdict {
        #[inline(never)]
        fn apply<W: Width>(
            state: &mut State<W>,
            actor: Option<Seat>,
            action: &Action,
            events: &mut Events,
        ) -> Verdict {
            flow::apply(state, actor, action, events)
        }
        with_state!(self.state_mut(), state => apply(state, actor, action, events))
    }

    /// Plays the generator's outcome for the pending node of manual chance, and returns it.
    pub(crate) fn let_generator_decide(&mut self, events: &mut Events) -> Option<Action> {
        let outcome = with_state!(self.state_mut(), state => chance::draw_pending(state))?;
        self.play(None, &outcome, events).ok().map(|()| outcome)
    }
}

/// Keeps the modules' code out of the base game's move generator, where it would take registers.
#[inline(never)]
fn outlined<T>(work: impl FnOnce() -> T) -> T {
    work()
}

fn start<W: Width>(rules: Shared, config: &Config) -> Result<State<W>, Error> {
    let (random, log) = (&mut Random::new(config.seed, Stream::Board), &mut Events::default());
    let board = config.position.as_ref().map(|position| store::own_board(&rules, &position.0));
    let mut state = match board.transpose().map_err(|error| error.coded("invalid_position"))? {
        Some(Some(layout)) => setup::deal_onto(rules, layout, random),
        _ => setup::deal(rules, random),
    };
    (state.chance, state.generators) = (config.chance, Generators::new(config.seed));
    if let Some(position) = &config.position {
        let started = store::read_position(&mut state, &position.0, Sight::All, Source::Position)
            .and_then(|_| {
                flow::settle(&mut state, log);
                rules::check_invariants(&state)
            });
        started.map_err(|error| error.coded("invalid_position"))?;
    } else {
        rules::derive(&mut state);
        setup::start(&mut state, random, log).map_err(|error| error.coded("invalid_config"))?;
        flow::settle(&mut state, log);
    }
    state.revealed = Default::default();
    Ok(state)
}

impl Config {
    /// Asks whether these players, modules, board and options make a game, without dealing one.
    ///
    /// # Errors
    /// `invalid_config`, with the reason.
    ///
    /// ```
    /// # use catan_core::*;
    /// let error = Config::new(3).module(Module::CatanForTwo).check().unwrap_err();
    /// assert_eq!(error.to_string(), "invalid config: catan_for_two is for 2 players, not 3");
    /// ```
    pub fn check(&self) -> Result<(), Error> {
        let rules = rules::prepare(&self.public)?;
        let starts =
            if self.position.is_none() { components::check_starts(&rules) } else { Ok(()) };
        starts.map_err(|error| error.coded("invalid_config"))
    }

    /// The options that apply with these players, modules and board, for a lobby.
    ///
    /// # Errors
    /// `invalid_config` if those do not make a game.
    ///
    /// ```
    /// # use catan_core::*;
    /// let settings = Config::new(4).module(Module::Harbormaster).settings()?;
    /// assert_eq!(settings[0].name, "victory_point_target");
    /// assert_eq!(settings[0].default, schema::Value::Int(11));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settings(&self) -> Result<Vec<Setting>, Error> {
        rules::settings(&self.public)
    }
}

impl Deref for Game {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.0
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self::of(self.state().clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.state_mut().clone_from(source.state());
    }
}

/// Equal games have equal saves, and so the same future.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state() == other.state()
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({})", self.to_json())
    }
}
