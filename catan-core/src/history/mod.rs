//! A game with its past: undo, and records.

mod record;

use alloc::{vec, vec::Vec};
use core::{mem, ops::Deref};

pub use record::Record;

use crate::{
    Action, Chance, Event, Events, Game, IllegalAction, Seat,
    cards::Kind,
    game::{AnyState, with_state},
    rules::{Verdict, chance},
};

/// Undo replays at most this many steps.
const CHECKPOINT_EVERY: usize = 64;

/// One step of a game's past. See [`History::moves`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who acted, or `None` for an outcome of manual chance.
    pub seat: Option<Seat>,
    /// What was played.
    pub action: Action,
    /// What seeded chance then decided, in order.
    pub chance: Vec<Action>,
}

#[cfg(any(feature = "agents", feature = "render"))]
impl Move {
    /// Plays a step of a record that is known to replay, on the game that its earlier steps left.
    pub(crate) fn play_on(&self, game: &mut Game) -> Events {
        let mut events = Events::default();
        repeat(game, self, &mut events).expect("a move that was accepted is accepted again");
        events
    }
}

/// A [`Game`] that remembers its steps. It derefs to the game for all queries, and a search clones
/// that alone. Undo lets a player see the dice to come, so it is for trusted parties.
///
/// ```
/// # use catan_core::*;
/// let start = Game::new(Config::new(4).board(Board::Beginner))?;
/// let mut history = History::new(start.clone());
/// history.apply(Action::Roll)?;
/// history.undo();
/// assert_eq!(*history, start);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History {
    game: Game,
    moves: Vec<Move>,
    /// The game after so many moves, in ascending order. The first is the start.
    checkpoints: Vec<(usize, Game)>,
}

impl History {
    /// Remembers all that happens to `game` from now on.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// assert_eq!(history.moves(), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(game: Game) -> Self {
        Self { checkpoints: vec![(0, game.clone())], moves: Vec::new(), game }
    }

    /// As [`Game::apply`].
    ///
    /// # Errors
    /// Why the action is illegal. Nothing is remembered then.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert_eq!(history.step(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, action: Action) -> Result<Events, IllegalAction> {
        self.play(None, action)
    }

    /// As [`Game::apply_as`].
    ///
    /// # Errors
    /// Why the action is illegal. Nothing is remembered then.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply_as(Seat::new(0), Action::Roll)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply_as(&mut self, seat: Seat, action: Action) -> Result<Events, IllegalAction> {
        self.play(Some(seat), action)
    }

    /// Takes back the last step, generator included, and returns it. At the start there is none.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert_eq!(history.undo().unwrap().action, Action::Roll);
    /// assert_eq!(history.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        while self.checkpoints.pop_if(|(count, _)| *count > self.moves.len()).is_some() {}
        let (count, checkpoint) = self.checkpoints.last()?;
        self.game.clone_from(checkpoint);
        for step in &self.moves[*count..] {
            repeat(&mut self.game, step, &mut Events::default())
                .expect("a move that was accepted is accepted again");
        }
        Some(undone)
    }

    /// The steps so far.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert!(matches!(history.moves()[0].chance[..], [Action::Dice { .. }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// As [`Game::reseed`]. Undoing an earlier step brings the earlier generator back.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.reseed(5);
    /// assert_eq!(history.moves(), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
        self.checkpoint();
    }

    /// As [`Game::set_chance`]. What the generator decides is remembered as steps of chance.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// history.set_chance(Chance::Manual);
    /// assert_eq!(history.chance(), Chance::Manual);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_chance(&mut self, chance: Chance) -> Events {
        let mut events = Events::default();
        while chance == Chance::Seeded
            && let Some(action) = self.game.let_generator_decide(&mut events)
        {
            self.moves.push(Move { seat: None, action, chance: Vec::new() });
        }
        self.game.set_chance(chance);
        self.checkpoint();
        events
    }

    /// The game without its past.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(4).board(Board::Beginner))?);
    /// let game: Game = history.into_game();
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_game(self) -> Game {
        self.game
    }

    fn play(&mut self, actor: Option<Seat>, action: Action) -> Result<Events, IllegalAction> {
        let (mut step, mut events) = (
            Move { seat: actor.or(self.to_move()), action, chance: Vec::new() },
            Events::default(),
        );
        let is_seeded = self.chance() == Chance::Seeded;
        if is_seeded && actor.is_none() && matches!(self.game.state(), AnyState::Plain(_)) {
            // Stopping at a roll costs several times the roll itself.
            self.game.apply_into(action, &mut events)?;
            step.chance.extend(events.iter().filter_map(base_outcome));
        } else {
            witness(&mut self.game, actor, action, &mut events, |drawn| {
                is_seeded.then(|| step.chance.push(drawn)).map(|()| drawn)
            })?;
        }
        self.remember(step);
        Ok(events)
    }

    fn remember(&mut self, step: Move) {
        self.moves.push(step);
        if self.moves.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoint();
        }
    }

    fn checkpoint(&mut self) {
        self.checkpoints.pop_if(|(count, _)| *count == self.moves.len());
        self.checkpoints.push((self.moves.len(), self.game.clone()));
    }
}

/// The outcome of chance that an event tells of. In the base game each has one event.
#[inline]
fn base_outcome(event: &Event) -> Option<Action> {
    match *event {
        Event::Rolled { dice, .. } | Event::Rerolled { dice, .. } => Some(Action::Dice { dice }),
        Event::Stole { resource, .. } => Some(Action::Draw { card: resource?.card() }),
        Event::Drew { card, .. } => Some(Action::Draw { card: card? }),
        _ => None,
    }
}

/// Plays a move again, with the outcomes that it had. It returns how many of those were used.
fn repeat(game: &mut Game, step: &Move, log: &mut Events) -> Verdict<usize> {
    let mut outcomes = step.chance.iter().copied();
    witness(game, step.seat, step.action, log, |_| outcomes.next())?;
    Ok(step.chance.len() - outcomes.len())
}

/// Plays an action as one step, stopping at each node of chance. `decide` is shown what the
/// generator draws there, and gives the outcome to play, or none to leave the node pending.
fn witness(
    game: &mut Game,
    actor: Option<Seat>,
    action: Action,
    log: &mut Events,
    mut decide: impl FnMut(Action) -> Option<Action>,
) -> Verdict {
    let mut mode =
        with_state!(game.state_mut(), state => mem::replace(&mut state.chance, Chance::Manual));
    let mut verdict = game.play(actor, &action, log);
    let step = game.step();
    while verdict.is_ok() && game.to_move().is_none() {
        let generators = with_state!(game.state(), state => state.generators);
        let Some(drawn) = with_state!(game.state_mut(), state => chance::draw_pending(state))
        else {
            break;
        };
        let Some(outcome) = decide(drawn) else {
            // Only manual chance waits, even if a record switched to it unannounced.
            mode = Chance::Manual;
            with_state!(game.state_mut(), state => state.generators = generators);
            break;
        };
        verdict = game.play(None, &outcome, log);
    }
    with_state!(game.state_mut(), state => (state.step, state.chance) = (step, mode));
    verdict
}

impl Deref for History {
    type Target = Game;

    #[inline]
    fn deref(&self) -> &Game {
        &self.game
    }
}
